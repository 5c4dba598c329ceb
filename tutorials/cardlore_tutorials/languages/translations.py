"""A site's pages in one language, from the catalogues in its `translations` folder."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import TypeVar

from babel.messages import Catalog

from cardlore.core.language import for_age
from cardlore_tutorials.languages.catalogues import (
    has_our_header,
    is_another_programs,
    is_done,
    read_catalogue,
)
from cardlore_tutorials.languages.fidelity import infidelities, stray_bars
from cardlore_tutorials.languages.passages import Passage, Translate
from cardlore_tutorials.pages.problems import Place, Problems, count
from cardlore_tutorials.pages.source import shown

T = TypeVar("T")
FOLDER = "translations"
MESSAGES, LABELS = "messages.po", "site.po"
"""The interface's words, and those of `mkdocs.yml` and of the groups of games."""
_MOST_NAMED = 3
_Entries = dict[tuple[str | None, str | None], tuple[str, bool, Place]]


@dataclass(frozen=True)
class Translations:
    """Into the language `code`. The site's own pages are written in the language `own`.

    Those whose paths start with one of `untranslated` are left as they are. A site that is not
    translated at all passes for English, and gives its pages' true language as `written`.
    """

    docs: Path
    built_in: Path
    code: str = "en"
    own: str = "en"
    untranslated: tuple[str, ...] = ()
    written: str = ""

    def written_in(self, is_own: bool) -> str:
        """The language that a page was written in, less any region."""
        return (self.written or self.own).partition("-")[0] if is_own else "en"

    def source_of(self, path: str, docs: Path) -> str:
        """The language of a page in a docs folder, or "" if it needs no translation."""
        source = "en" if docs.resolve() == self.built_in.resolve() else self.own
        return "" if source == self.code or path.startswith(self.untranslated) else source

    def own_file(self, name: str) -> Path:
        """Where the site keeps a catalogue, or that of the page with this path."""
        return self.docs / FOLDER / self.code / PurePosixPath(name).with_suffix(".po")

    def files(self, name: str, docs: Path) -> list[Path]:
        """The catalogues that there are for a page of a docs folder. The last one counts most."""
        own = self.own_file(name)
        files = {file.resolve(): file for file in (docs / own.relative_to(self.docs), own)}
        return [file for file in files.values() if file.is_file()]

    def catalogues(self, codes: Sequence[str], pages: Iterable[str]) -> Iterator[str]:
        """The paths of the catalogues of a site with these pages and languages, its own first.

        Others may lie there for readers to fetch. In the site's own language, a name as common as
        `messages.po` proves nothing.
        """
        names = {PurePosixPath(page).with_suffix(".po").as_posix() for page in pages}
        for file in (self.docs / FOLDER).glob("*/**/*.po"):
            path = file.relative_to(self.docs).as_posix()
            _, code, name = path.split("/", 2)
            is_of_words = name in (MESSAGES, LABELS) and code != codes[0]
            is_read = code in codes and (name in names or is_of_words)
            if (
                file.is_file()
                and (has_our_header(file) or is_read)
                and not is_another_programs(file)
            ):
                yield from (path, path.removesuffix(".po") + ".mo")  # Poedit saves both.

    def apply(
        self, path: str, docs: Path, work: Callable[[Translate], T], problems: Problems
    ) -> tuple[T, list[Passage]]:
        """What some work makes of a page with its catalogues, and the passages that it got."""
        unread = Problems()
        lookup = _Lookup({f: read_catalogue(f, self.code, unread) for f in self.files(path, docs)})
        result = work(lookup.translate)
        problems.found |= unread.found | lookup.problems.found
        if lookup.missing and not unread.errors:
            keys = ", ".join(f'"{passage.key}"' for passage in lookup.missing[:_MOST_NAMED])
            keys += " and more" * (len(lookup.missing) > _MOST_NAMED)
            problems.warn(
                lookup.missing[0].place,
                f"{shown(self.own_file(path))} lacks {count(len(lookup.missing), 'passage')} of "
                f'this page: {keys}. "cardlore translate {self.code}" lists them there.',
            )
        return result, lookup.found

    @cached_property
    def labels(self) -> dict[str, str]:
        """The words of the site's configuration and of its games' groups."""
        files = self.files(LABELS, self.built_in)
        entries = (e for f in files for e in read_catalogue(f, self.code, Problems()))
        return {
            str(entry.id): str(entry.string) for entry in entries if entry.id and is_done(entry)
        }


@dataclass
class _Lookup:
    """`found` has each translation with its own place."""

    catalogues: dict[Path, Catalog]
    problems: Problems = field(default_factory=Problems)
    missing: list[Passage] = field(default_factory=list)
    found: list[Passage] = field(default_factory=list)

    @cached_property
    def _entries(self) -> _Entries:
        """By key and original, and by each alone: the words, whether they are done, and where."""
        entries: _Entries = {}
        for file, catalogue in self.catalogues.items():
            name = shown(file)
            for entry in catalogue:
                if entry.id and entry.string:
                    found = (
                        str(entry.string).strip(),
                        is_done(entry),
                        Place(name, entry.lineno or 1),
                    )
                    key, text = entry.context, str(entry.id)
                    entries |= dict.fromkeys([(key, text), (None, text), (key, None)], found)
        return entries

    def translate(self, passage: Passage) -> str:
        key, text = passage.key, passage.text
        same = self._entries.get((key, text)) or self._entries.get((None, text))
        if same and same[1]:
            for cause in infidelities(text, same[0]):
                self.problems.error(same[2], cause)
            for cause in () if "|" in text else stray_bars(for_age(same[0], for_child=False)):
                self.problems.warn(same[2], cause)
            self.found.append(passage._replace(text=same[0], place=same[2]))
            return same[0]
        if stale := same or self._entries.get((key, None)):
            cause = (
                f'"{key}" is stale, or marked as needing work. Its original is at {passage.place}.'
            )
            self.problems.warn(stale[2], f"{cause} Until it is revised, readers see the original.")
        else:
            self.missing.append(passage)
        return ""
