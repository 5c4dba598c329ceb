"""The glossary: a page whose `##` headings list a term's forms, each above its definition."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from posixpath import basename, dirname
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.extensions.toc import render_inner_html
from markupsafe import Markup

from cardlore.core.language import lore
from cardlore.core.words import CARD_IN_TEXT, with_symbols
from cardlore_tutorials.pages.contents import GLOSSARY
from cardlore_tutorials.pages.dialect import Watcher
from cardlore_tutorials.pages.library import Library
from cardlore_tutorials.pages.source import split_front_matter

NOT_A_CARD = re.compile(rf"\\({CARD_IN_TEXT.pattern})")
r"""A backslash keeps what looks like a card as it is, as in `Room \2C`."""
_OTHER_SENSES = re.compile(r"<!-- *not:(.*?)-->", re.IGNORECASE | re.DOTALL)
_SHIELD = "_\ufdd3"
_BEFORE_SMART_QUOTES = 6.5
_SHORTEST_STEM = 3


@dataclass(frozen=True)
class Term:
    """A heading's anchor, and its first paragraph as plain text."""

    anchor: str
    definition: str


class Glossary:
    """The terms of a site's first `glossary.md`. There may be none.

    `other_senses` are phrases in which a term means something else, as in "wins the lot".
    """

    def __init__(self, library: Library) -> None:
        named = (path for path in library.ordinary_pages if basename(path) == GLOSSARY)
        self.path = min(named, default="")
        self.terms: dict[str, Term] = {}
        self.other_senses: list[str] = []
        if self.path:
            _, body = split_front_matter(library.ordinary_pages[self.path])
            md = library.contents.dialect.for_pages(dirname(self.path))
            text = "\n".join(line.text for line in body)
            listed = ",".join(_OTHER_SENSES.findall(text)).split(",")
            self.other_senses = [phrase for phrase in listed if phrase.strip()]
            for heading, forms, definition in _entries(md, _OTHER_SENSES.sub("", text)):
                term = Term(heading.get("id", ""), _spelt_out(definition))
                self.terms |= {self._stem(f.strip()): term for f in forms.split(",") if f.strip()}

    @cached_property
    def _endings(self) -> list[str]:
        endings = lore("endings", "s", "Those that a word may take, with spaces between them.")
        return sorted(endings.split(), key=len, reverse=True)

    def _stem(self, form: str) -> str:
        stems = (form.removesuffix(ending) for ending in self._endings if form.endswith(ending))
        return next((stem for stem in stems if len(stem) >= _SHORTEST_STEM), form)

    @cached_property
    def pattern(self) -> str:
        """Matches any term, with or without an ending. Before a capital, it is part of a name.

        A phrase with another sense is matched whole, and leaves the group empty.
        """
        phrases = (r"\s+".join(map(re.escape, each.split())) for each in self.other_senses)
        others = "|".join(sorted(phrases, key=len, reverse=True)) or "(?!)"
        forms = "|".join(map(re.escape, sorted(self.terms, key=len, reverse=True))) or "(?!)"
        endings = "|".join(map(re.escape, self._endings)) or "s"
        return rf"(?<![\w-])(?i:(?:{others})\b|({forms})(?:{endings})?(?![\w-]|(?-i: [A-Z][a-z])))"


def _entries(md: Markdown, source: str) -> list[tuple[Element, str, str]]:
    """Each heading, with the id that the page gives it, its words, and those that follow."""
    found: list[tuple[Element, str, str]] = []

    def words(element: Element) -> str:
        return Markup(render_inner_html(element, md)).striptags()

    def note(root: Element) -> None:
        pairs = (pair for pair in pairwise(root) if pair[0].tag == "h2" and pair[1].tag != "h2")
        found.extend((heading, words(heading).lower(), words(text)) for heading, text in pairs)

    md.treeprocessors.register(Watcher(note), "cardlore", _BEFORE_SMART_QUOTES)
    md.convert(source)
    return found


def _spelt_out(text: str) -> str:
    """Text with suit symbols for its cards."""
    shielded = NOT_A_CARD.sub(rf"\1{_SHIELD}", text)
    return with_symbols(shielded).replace(_SHIELD, "")
