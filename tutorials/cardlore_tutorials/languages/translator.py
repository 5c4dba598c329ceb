"""Putting a site's pages, once they are read, into the language that is being built."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from cardlore.core.registry import BUILT_IN
from cardlore_tutorials.languages.blocks import alphabetical, translated_lines
from cardlore_tutorials.languages.passages import Passage, translated
from cardlore_tutorials.languages.translations import Translations
from cardlore_tutorials.pages.contents import GLOSSARY
from cardlore_tutorials.pages.memory import Memory, digest
from cardlore_tutorials.pages.model import BODY, Page
from cardlore_tutorials.pages.problems import Problems
from cardlore_tutorials.pages.source import Line


class Translator:
    """Gives each page of a docs folder in translation, or as it is if it needs none."""

    def __init__(self, into: Translations, memory: Memory, problems: Problems) -> None:
        self._into, self._memory, self._problems = into, memory, problems
        self.passages: dict[str, list[Passage]] = {}
        """Those of each translated rules page, as translated."""
        self.stamps: dict[str, str] = {}
        """For each of those pages, what changes with its catalogues."""

    def ordinary_page(self, path: str, docs: Path, lines: list[Line]) -> list[Line]:
        """A glossary is also put in the language's own order."""
        if not (source := self._into.source_of(path, docs)):
            return lines
        work = partial(translated_lines, lines, source=source)
        lines = self._into.apply(path, docs, work, self._problems)[0]
        return alphabetical(lines) if Path(path).name == GLOSSARY else lines

    def rules_page(self, page: Page, docs: Path, stamp: str) -> Page:
        """`stamp` changes with the page's source."""
        into, path = self._into, page.path.replace(BUILT_IN, "")
        if not (source := into.source_of(path, docs)):
            return page

        def work() -> tuple[Page, list[Passage], Problems]:
            walk, problems = partial(translated, page, source=source), Problems()
            return *into.apply(path, docs, walk, problems), problems

        self.stamps[page.game] = digest([file.read_bytes() for file in into.files(path, docs)])
        depends_on = into, stamp, self.stamps[page.game], vars(page) | dict.fromkeys(BODY)
        new, self.passages[page.game], problems = self._memory.recall(work, *depends_on)
        self._problems.found |= problems.found
        return replace(new, group=into.labels.get(page.group, page.group))
