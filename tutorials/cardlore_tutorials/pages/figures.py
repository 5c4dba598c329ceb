"""The simulated figures of a site's games, kept in a file so that no build waits for them."""

import json
from collections.abc import Callable, Container, Iterable
from pathlib import Path

from cardlore import CardloreError
from cardlore.bots.simulation import figures, fingerprint
from cardlore.core.views import Json
from cardlore_tutorials.bundle.cache import store
from cardlore_tutorials.pages.library import Library, Rulebook, built_in_docs
from cardlore_tutorials.pages.memory import Memory
from cardlore_tutorials.pages.model import Page
from cardlore_tutorials.pages.problems import Place, Problems
from cardlore_tutorials.pages.source import shown, text_of

FILE = "figures.json"
VERSION = 2
"""Figures of version 1 have no `minutes`, and their players saw every card."""
GAMES = 200


def _stored(docs: Path, versions: Container[int] = (1, VERSION)) -> dict[str, Json] | None:
    try:
        data = json.loads(text_of((docs / FILE).read_bytes()))
        return dict(data["games"]) if data["version"] in versions else None
    except (OSError, ValueError, KeyError, TypeError):
        return None


def playable_pages(library: Library) -> list[Page]:
    """Those of games that have an engine."""
    pages = [page for page in library.in_order() if not page.rules_only]
    return [p for p in pages if not library.rulebook(p).recipe.family.is_primer]


def fingerprint_of(book: Rulebook, memory: Memory) -> str:
    """By which what is stored about a game is known to hold still."""
    return memory.share(lambda: fingerprint(book.compiled), "fingerprint", book.fields)


def current_figures(library: Library, memory: Memory, problems: Problems) -> dict[str, Json]:
    """Figures that still hold, the site's or the library's. Only a site with a file is warned.

    A file of version 1 is the last resort, and brings no warning: other bots made it.
    """
    former = _stored(library.docs, [1])
    sources = [_stored(docs, [VERSION]) or {} for docs in (library.docs, built_in_docs())]
    sources.append(former or {})
    current: dict[str, Json] = {}
    for page in playable_pages(library):
        book = library.rulebook(page)
        stored = [found[page.game] for found in sources if isinstance(found.get(page.game), dict)]
        now = fingerprint_of(book, memory) if stored else None
        if holding := [found for found in stored if found.get("fingerprint") == now]:
            current[page.game] = holding[0]
        elif former is None and (library.docs / FILE).exists():
            cause = f'The figures of "{page.game}" are stale or missing. Run "cardlore figures".'
            problems.warn(Place(f"{library.docs.name}/{FILE}", 1), cause)
    return current


def write_figures(library: Library, watched: Callable[[list[Page]], Iterable[Page]]) -> None:
    """Simulate every game, and store the figures."""
    file = library.docs / FILE
    if file.exists() and _stored(library.docs) is None:
        raise CardloreError(
            f"{shown(file)}:1: This is no file of figures that this Cardlore can read, so it "
            "was left as it is. Move it away, or delete it."
        )
    pages = watched(playable_pages(library))
    rows = [
        f'"{p.game}": {json.dumps(figures(library.rulebook(p).compiled, GAMES))}' for p in pages
    ]
    games = ",\n".join(rows)
    store(file.resolve(), f'{{"version": {VERSION}, "games": {{\n{games}\n}}}}\n'.encode())
