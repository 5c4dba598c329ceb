"""The prose of a rules page, passage by passage: listing it, and putting other words in its place.

A passage's key is made of ids, as in `rule beat: children`.
"""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from cardlore.core.language import for_age
from cardlore.teaching.bindings import unbound
from cardlore_tutorials.pages.diagrams import Group
from cardlore_tutorials.pages.model import LessonStep, Page, Question, Rule, Wording
from cardlore_tutorials.pages.problems import Place

_SOFT_BREAK = re.compile(
    r"^(?![#|]|!!!|\?\?\?|===)(.*\S)(?<!\\)\n {0,3}(?![-*+] |[|>#:]|\d+\. |\s|$)", re.MULTILINE
)
_HAS_WORDS = re.compile(r"[^\W\d_]{2}(?<![0-9JQKA][SHDC])")
_MOST_IN_A_KEY = 6


class Passage(NamedTuple):
    """Words to translate. If they may hold bindings, `when` is the conditions of their rule."""

    key: str
    text: str
    place: Place
    when: str | None = None


Translate = Callable[[Passage], str]
"""Gives a passage's translation, or "" if it has none."""


def unwrapped(markdown: str) -> str:
    """The same with each paragraph on one line, so that wrapping it afresh changes nothing."""
    while "```" not in markdown and (joined := _SOFT_BREAK.sub(r"\1 ", markdown)) != markdown:
        markdown = joined
    return markdown


def translated(page: Page, translate: Translate, source: str) -> Page:
    """A page in other words. What has none stays in its `source` language, and says so."""
    return _Walk(page, translate, source).page()


def passages_of(page: Page) -> list[Passage]:
    """All that there is to translate."""
    return passages_in(lambda note: translated(page, note, ""))


def passages_in(walk: Callable[[Translate], object]) -> list[Passage]:
    """Those that some work asks to have translated."""
    found: list[Passage] = []

    def note(passage: Passage) -> str:
        found.append(passage)
        return ""

    walk(note)
    return found


class _Walk:
    def __init__(self, page: Page, translate: Translate, source: str) -> None:
        self._page, self._translate, self._source = page, translate, source
        self._keys: Counter[str] = Counter()
        self._has_bindings = page.format > 1 and not page.rules_only

    def _ask(self, key: str, text: str, place: Place, when: str | None = None) -> str:
        if not _HAS_WORDS.search(text):
            return text
        when = when if self._has_bindings else None
        words = self._translate(Passage(key, unwrapped(text), place, when))
        return unbound(words) if when is None and "]{" not in text else words

    def _line(self, key: str, text: str, place: Place, when: str | None = None) -> str:
        """Plain text, which can be marked only by more text."""
        words = for_age(self._ask(key, text, place, when), for_child=False)
        return words or (text and f"{text} ({self._source})")

    def _wording(self, key: str, wording: Wording, when: str | None = None) -> Wording:
        text = self._ask(key, wording.text, wording.place, when)
        child = self._ask(
            f"{key}: children", wording.child, wording.child_place or wording.place, when
        )
        captions = [
            self._ask(f"{key}: caption {at}", group.caption, group.place or wording.place, when)
            for at, group in enumerate(wording.diagrams, 1)
        ]
        originals = wording.text, wording.child, *(group.caption for group in wording.diagrams)
        if any(
            old and not new for old, new in zip(originals, (text, child, *captions), strict=True)
        ):
            return replace(wording, language=self._source)
        adult, child = for_age(text, for_child=False), for_age(child or text, for_child=True)
        groups = zip(wording.diagrams, captions, strict=True)
        diagrams: list[Group] = [g._replace(caption=for_age(c, False)) for g, c in groups]
        return replace(
            wording, text=adult, child=child * (child != adult), diagrams=tuple(diagrams)
        )

    def _optional(
        self, key: str, wording: Wording | None, when: str | None = None
    ) -> Wording | None:
        return wording and self._wording(key, wording, when)

    def _key(self, kind: str, name: str) -> str:
        key = f"{kind} {'-'.join(name.split('-')[:_MOST_IN_A_KEY])}"
        self._keys[key] += 1
        return key if self._keys[key] == 1 else f"{key}-{self._keys[key]}"

    def page(self) -> Page:
        page = self._page

        def front(key: str, text: str) -> str:
            return self._line(key, text, page.places.get(key, page.place))

        title = front("title", page.title)
        names = self._ask("names", ", ".join(page.names), page.places.get("names", page.place))
        return replace(
            page,
            original=page,
            title=title,
            names=[name for name in map(str.strip, names.split(",")) if name not in ("", title)],
            russian=page.russian * (page.russian.casefold() not in title.casefold()),
            search=[*page.search, page.title, *page.names],
            summary=front("summary", page.summary),
            description=front("description", page.description),
            teaches=front("teaches", page.teaches),
            intro=self._optional("introduction", page.intro),
            rules=[self._rule(f"rule {rule.id}", rule, "") for rule in page.rules],
            option_notes={n: self._wording(f"option {n}", w) for n, w in page.option_notes.items()},
            tips=self._optional("tips", page.tips),
            sources=self._optional("sources", page.sources),
            steps=self._steps(),
            questions=[self._question(question) for question in page.questions],
        )

    def _rule(self, key: str, rule: Rule, above: str) -> Rule:
        when = f"{above} {rule.when}".strip()
        return replace(
            rule,
            title=self._line(f"{key}: title", rule.title, rule.wording.place, when),
            wording=self._wording(key, rule.wording, when),
            in_short=self._optional(f"{key}: in short", rule.in_short, when),
            rulings=tuple(
                self._wording(f"{key}: ruling {at}", ruling, when)
                for at, ruling in enumerate(rule.rulings, 1)
            ),
            rewordings=tuple(self._rule(f"{key} when {r.when}", r, when) for r in rule.rewordings),
        )

    def _steps(self) -> list[LessonStep]:
        steps: list[LessonStep] = []
        chapters: dict[str, str] = {}
        for step in self._page.steps:
            written, key, place = (
                step.marked or step,
                self._key("step", step.id),
                step.wording.place,
            )
            title = self._line(f"{key}: title", written.title, place, "")
            if written.chapter == written.title:
                chapters[written.chapter] = title
            elif written.chapter not in chapters:
                chapters[written.chapter] = self._line(
                    f"{key}: chapter", written.chapter, place, ""
                )
            steps.append(
                replace(
                    step,
                    chapter=unbound(chapters[written.chapter]),
                    title=unbound(title),
                    wording=self._told(key, written.wording),
                    replies={n: self._told(f"{key}: {n}", w) for n, w in written.replies.items()},
                )
            )
        return steps

    def _question(self, question: Question) -> Question:
        written, key = question.marked or question, self._key("question", question.id)
        return replace(
            question,
            wording=self._told(key, written.wording),
            why=written.why and self._told(f"{key}: why", written.why),
            choices=tuple(
                replace(
                    choice,
                    wording=self._told(f"{key}: answer {at}", choice.wording),
                    feedback=self._told(f"{key}: answer {at}: why", choice.feedback),
                )
                for at, choice in enumerate(written.choices, 1)
            ),
        )

    def _told(self, key: str, wording: Wording) -> Wording:
        """A passage of a lesson or a quiz, which is read without its bindings."""
        told = self._wording(key, wording, "")
        return replace(told, text=unbound(told.text), child=unbound(told.child))
