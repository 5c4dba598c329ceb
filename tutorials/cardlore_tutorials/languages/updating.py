"""Starting a language, and bringing its catalogues up to date with what they translate."""

from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from babel.messages import Catalog
from babel.messages import Message as Entry

from cardlore_tutorials.languages.blocks import translated_lines
from cardlore_tutorials.languages.catalogues import (
    empty_catalogue,
    is_done,
    read_catalogue,
    write_catalogue,
)
from cardlore_tutorials.languages.extraction import template
from cardlore_tutorials.languages.language import built_in_messages, site_language
from cardlore_tutorials.languages.passages import Passage, passages_in, passages_of
from cardlore_tutorials.languages.translations import LABELS, MESSAGES, Translations
from cardlore_tutorials.pages.library import GAMES_FOLDER, Library
from cardlore_tutorials.pages.problems import Place, Problems, count
from cardlore_tutorials.pages.source import Line, shown


def catalogues_due(
    library: Library, borrowed: dict[str, list[Line]], labels: Iterable[str], into: Translations
) -> Iterator[tuple[Path, str, list[Entry]]]:
    """Each file that a site should have, what it is about, and the entries that it needs.

    What Cardlore has translated itself is left out, unless the site corrects it.
    """
    code, is_library = into.code, into.docs.resolve() == into.built_in.resolve()
    messages = [entry for entry in template(into.docs / GAMES_FOLDER) if entry.id]
    if is_library:
        yield built_in_messages(code), "Cardlore's own words", messages
    elif code != "en":
        done = read_catalogue(built_in_messages(code), code, Problems())
        own = read_catalogue(into.own_file(MESSAGES), code, Problems())
        due = [e for e in messages if not is_done(_same(e, done)) or _is_written(_same(e, own))]
        yield into.own_file(MESSAGES), "The words of the engine and the interface", due
    groups = [page.group for page in library.in_order() if library.is_own(page) or code != "en"]
    known = {} if is_library else Translations(into.built_in, into.built_in, code).labels
    own = read_catalogue(into.own_file(LABELS), code, Problems())
    corrected = [word for word in known if _is_written(own.get(word))]
    words = [word for word in dict.fromkeys([*labels, *groups]) if word and word not in known]
    words += corrected
    yield into.own_file(LABELS), "The words of mkdocs.yml, and groups", [*map(Entry, words)]
    for path, docs, passages in _pages(library, borrowed, into):
        if into.source_of(path, docs) and into.files(path, docs)[:1] in ([], [into.own_file(path)]):
            entries = [Entry(passage.text, context=passage.key) for passage in passages]
            yield into.own_file(path), f"The prose of {path}", entries


def report_messages(into: Translations, problems: Problems) -> None:
    """Warn if the language that is spoken lacks some words of the engine or the interface."""
    language = site_language()
    done = language.messages if language else Catalog()
    lacking = [e for e in template(into.docs / GAMES_FOLDER) if e.id and not _same(e, done)]
    if lacking and into.code != "en":
        problems.warn(
            Place(shown(into.own_file(MESSAGES)), 1),
            f'This lacks {count(len(lacking), "message")}, such as "{lacking[0].id}". '
            f'"cardlore translate {into.code}" lists them.',
        )


def _pages(
    library: Library, borrowed: dict[str, list[Line]], into: Translations
) -> Iterator[tuple[str, Path, list[Passage]]]:
    for page in library.pages.values():
        yield page.path, into.docs if library.is_own(page) else into.built_in, passages_of(page)
    for docs, pages in ((into.docs, library.ordinary_pages), (into.built_in, borrowed)):
        for path, lines in pages.items():
            yield path, docs, passages_in(partial(translated_lines, lines, source=""))


def _same(entry: Entry, catalogue: Catalog) -> Entry | None:
    return catalogue.get(entry.id if isinstance(entry.id, str) else entry.id[0], entry.context)


def _is_written(entry: Entry | None) -> bool:
    return entry is not None and any(entry.string or ())


def update(file: Path, about: str, entries: list[Entry], code: str) -> int:
    """Give a file these entries, and say how many lack a translation. No translation is lost.

    That of a passage whose original has changed is marked fuzzy, beside the old original. That of
    one that has gone stays at the end as a comment.
    """
    old = read_catalogue(file, code, problems := Problems())
    problems.raise_errors()
    written = [e for e in (*old.obsolete.values(), *old) if e.id and _is_written(e)]
    by_text = {entry.id: entry for entry in written}
    by_both = {(entry.context, entry.id): entry for entry in written}
    texts = {entry.id for entry in entries}
    by_key = {entry.context: entry for entry in written if entry.id not in texts}
    people = {"last_translator": old.last_translator, "language_team": old.language_team}
    new, used = empty_catalogue(code, **people), set()
    for entry in entries:
        was = by_both.get((entry.context, entry.id))
        if entry.context and not entry.locations:
            was = was or by_text.get(entry.id) or by_key.get(entry.context)
        new[entry.id] = entry = entry.clone()
        entry.flags.clear()
        if was:
            used.add(id(was))
            entry.string, entry.user_comments = was.string, was.user_comments
            if was.fuzzy or was.id != entry.id:
                entry.flags.add("fuzzy")
                entry.previous_id = was.previous_id or [str(was.id)]
    new.obsolete.update({str(at): e for at, e in enumerate(written) if id(e) not in used})
    if entries or written:
        kept = old.header_comment.removeprefix("# ") if file.is_file() else ""
        write_catalogue(file, new, kept or about)
    return sum(not is_done(entry) for entry in new if entry.id)
