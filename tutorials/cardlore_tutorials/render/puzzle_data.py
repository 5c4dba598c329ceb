"""The files of puzzles: each game's, which the engine plays, and the daily ones, as frames."""

import json
from collections.abc import Iterator
from functools import partial
from itertools import islice, zip_longest

from cardlore.bots.puzzles import Puzzle
from cardlore.core.records import Header
from cardlore.core.views import Json, ladder_view
from cardlore.teaching.puzzles import Findings, Solving
from cardlore_tutorials.pages.memory import Memory
from cardlore_tutorials.pages.model import Page
from cardlore_tutorials.pages.tutorial import PATH_SEPARATOR
from cardlore_tutorials.render import urls
from cardlore_tutorials.render.site import Site

_DAYS = 60
_MOST_FRAMES = 30
"""A daily puzzle that can go more ways than this has the others worked out by the engine."""


def _packed(data: object) -> bytes:
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False).encode()


def _entry(puzzle: Puzzle) -> Json:
    """Its `id` is what a learner's progress keeps."""
    return puzzle._asdict() | {"id": f"{puzzle.seed}-{puzzle.played.count(';')}"}


def daily_puzzles(site: Site) -> list[tuple[Page, Puzzle]]:
    """One for each day, until they come round again. The games take turns, hardest first."""
    if not site.shows_daily_puzzle:
        return []
    pages = [page for page in site.pages.values() if page.game in site.book.puzzles]
    pages = [page for page in pages if not page.extends] or pages
    by_game = [[(page, puzzle) for puzzle in site.book.puzzles[page.game][::-1]] for page in pages]
    return [each for turn in zip_longest(*by_game) for each in turn if each][:_DAYS]


def puzzle_files(site: Site) -> Iterator[tuple[str, bytes]]:
    """The files by path. The daily ones are made only for a site that shows them."""
    for game, puzzles in site.book.puzzles.items():
        yield site.puzzle_data(game), _packed([*map(_entry, puzzles)])
    for day, (page, puzzle) in site.from_its_end(enumerate(daily_puzzles(site))):
        book = site.book.library.rulebook(page)
        frames = partial(_frames, site.book.memory, book.fields, puzzle)
        daily = {
            "game": page.game,
            "title": page.title,
            "url": urls.to(page.path),
            "fields": book.fields,
            "ladder": ladder_view(book.compiled),
            "titles": {rule.id: rule.title for rule in book.rules},
            "frames": site.book.memory.recall(frames, "puzzle", book.fields, puzzle),
        }
        yield site.puzzle_data(f"daily/{day}"), _packed(daily | _entry(puzzle))


def _frames(memory: Memory, fields: dict[str, str], puzzle: Puzzle) -> dict[str, Json]:
    """The search that they need is shared with the other editions."""
    frames: dict[str, Json] = {}

    def solve(known: Findings | None = None) -> Findings:
        solving = Solving(Header.from_fields(fields), puzzle, known)
        for path, frame in islice(solving.frames(), _MOST_FRAMES):
            frames[PATH_SEPARATOR.join(path)] = frame
        return solving.findings

    findings = memory.share(solve, "findings", fields, puzzle)
    if not frames:
        solve(findings)
    return frames
