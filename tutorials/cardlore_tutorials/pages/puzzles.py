"""A site's puzzles, kept in a file because finding them takes long."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path

from cardlore import CardloreError
from cardlore.bots.mining import mine
from cardlore.bots.puzzles import Puzzle
from cardlore.core.records import Header
from cardlore.core.views import Json
from cardlore_tutorials.bundle.cache import store
from cardlore_tutorials.pages.figures import fingerprint_of, playable_pages
from cardlore_tutorials.pages.library import Library, built_in_docs
from cardlore_tutorials.pages.memory import Memory
from cardlore_tutorials.pages.model import Page
from cardlore_tutorials.pages.problems import Place, Problems
from cardlore_tutorials.pages.source import shown, text_of

FILE = "cardlore-puzzles.json"
VERSION = 1
FOR_A_GAME, FOR_A_VARIANT = 20, 5
Stored = dict[str, tuple[str, list[Puzzle]]]
"""By game, the fingerprint of its rules and its puzzles."""


def _stored(docs: Path) -> Stored | None:
    def read(entry: Json) -> tuple[str, list[Puzzle]]:
        puzzles = [Puzzle(int(p["seed"]), str(p["played"]), int(p["grade"])) for p in entry["all"]]
        return entry["fingerprint"], puzzles

    try:
        data = json.loads(text_of((docs / FILE).read_bytes()))
        games = {game: read(entry) for game, entry in data["games"].items()}
        return games if data["version"] == VERSION else None
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return None


def current_puzzles(
    library: Library, memory: Memory, problems: Problems
) -> dict[str, list[Puzzle]]:
    """Those whose games have not changed, from the site's own file or else the library's."""
    own, built_in = (_stored(docs) for docs in (library.docs, built_in_docs()))
    place, current = Place(f"{library.docs.name}/{FILE}", 1), {}
    if own is None and (library.docs / FILE).exists():
        problems.warn(place, 'This cannot be read. Delete it, and run "cardlore puzzles".')
    for page in playable_pages(library):
        stored = [each[page.game] for each in (own, built_in) if each and page.game in each]
        now = fingerprint_of(library.rulebook(page), memory) if stored else None
        if holding := [puzzles for fingerprint, puzzles in stored if fingerprint == now]:
            current[page.game] = holding[0]
        elif own and page.game in own:
            problems.warn(place, f'The puzzles of "{page.game}" are stale. Run "cardlore puzzles".')
    return current


def write_puzzles(library: Library, watched: Callable[[list[Page]], Iterable[Page]]) -> list[str]:
    """Keep the puzzles that hold, and find more. Returns a line for each game that has too few."""
    file, own = library.docs / FILE, _stored(library.docs)
    if file.exists() and own is None:
        raise CardloreError(
            f"{shown(file)}:1: This is no file of puzzles that this Cardlore can read, so it "
            "was left as it is. Move it away, or delete it."
        )
    known = (_stored(built_in_docs()) or {}) | (own or {})
    pages = [p for p in playable_pages(library) if not library.rulebook(p).compiled.is_pure_luck]
    rows, shortfalls = [], []
    for page in watched(pages):
        book, wanted = library.rulebook(page), FOR_A_VARIANT if page.extends else FOR_A_GAME
        _, kept = known.get(page.game, ("", []))
        if puzzles := mine(Header.from_fields(book.fields), wanted, kept):
            lines = ",\n".join(json.dumps(puzzle._asdict()) for puzzle in puzzles)
            stamp = fingerprint_of(book, Memory(None))
            rows.append(f'"{page.game}": {{"fingerprint": "{stamp}", "all": [\n{lines}\n]}}')
        if len(puzzles) < wanted:
            shortfalls.append(f"{page.game}: play gave {len(puzzles)} of {wanted} puzzles.")
    games = ",\n".join(rows)
    store(file.resolve(), f'{{"version": {VERSION}, "games": {{\n{games}\n}}}}\n'.encode())
    return shortfalls
