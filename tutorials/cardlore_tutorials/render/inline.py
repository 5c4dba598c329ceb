"""Inline Markdown: cards drawn as chips, and glossary terms that explain themselves."""

import re
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.inlinepatterns import InlineProcessor
from markdown.util import AtomicString

from cardlore.core.words import CARD_IN_TEXT
from cardlore_tutorials.render.art import chip
from cardlore_tutorials.render.glossary import NOT_A_CARD, Glossary

_AFTER_LINKS = 65
_AFTER_EMPHASIS = 10
Replacement = tuple[Element | str | None, int | None, int | None]


class _Chips(InlineProcessor):
    ANCESTOR_EXCLUDES = ("h1", "h2", "h3", "h4")

    def handleMatch(self, m: re.Match[str], data: str) -> Replacement:  # type: ignore[override]
        return self.md.htmlStash.store(str(chip(m[0]))), m.start(), m.end()


class _NotCards(InlineProcessor):
    def handleMatch(self, m: re.Match[str], data: str) -> Replacement:  # type: ignore[override]
        return self.md.htmlStash.store(m[1]), m.start(), m.end()


class Terms(InlineProcessor):
    """Marks each term once in a text. `url` is the glossary's; without one, nothing is marked."""

    ANCESTOR_EXCLUDES = ("a", "h1", "h2", "h3", "h4", "th", "summary", "label")

    def __init__(self, glossary: Glossary, md: Markdown) -> None:
        super().__init__(glossary.pattern, md)
        self._terms = glossary.terms
        self.begin("")
        md.inlinePatterns.register(self, "cardlore-terms", _AFTER_EMPHASIS)

    def begin(self, url: str) -> None:
        """Start on a new text."""
        self._url = url
        self._marked: set[str] = set()

    def handleMatch(self, m: re.Match[str], data: str) -> Replacement:  # type: ignore[override]
        term = self._terms[m[1].lower()] if m[1] else None
        if not term or not self._url or term.anchor in self._marked:
            return None, None, None
        self._marked.add(term.anchor)
        link = Element("a", {"class": "cl-term", "data-says": term.definition})
        link.set("href", f"{self._url}#{term.anchor}")
        link.text = AtomicString(m[0])
        return link, m.start(), m.end()


def add_chips(md: Markdown, drawn: bool = True) -> None:
    """Teach a Markdown instance to draw cards, or not to. A backslash always keeps one as text."""
    patterns = md.inlinePatterns
    patterns.register(_NotCards(NOT_A_CARD.pattern, md), "cardlore-not-cards", _AFTER_LINKS + 1)
    patterns.deregister("cardlore-chips", strict=False)
    if drawn:
        patterns.register(_Chips(CARD_IN_TEXT.pattern, md), "cardlore-chips", _AFTER_LINKS)
