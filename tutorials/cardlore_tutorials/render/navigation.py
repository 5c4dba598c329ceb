"""The pages that are generated for a site, and their place in its navigation."""

import json
from collections.abc import Callable, Iterator
from html import escape
from typing import Any

from cardlore.core.messages import Message
from cardlore_tutorials.pages.library import GAMES_INDEX, Library, built_in_docs
from cardlore_tutorials.pages.model import Page
from cardlore_tutorials.pages.source import Line
from cardlore_tutorials.render.catalogue import Shelf
from cardlore_tutorials.render.kindreds import CHOOSER_PAGE, kindreds
from cardlore_tutorials.render.provenance import built_in_page, provenance_page
from cardlore_tutorials.render.site import Site

PLACEHOLDER = "games/*"
_TOOL_PAGES = ("find.md", "compare.md", "house-rules.md", "referee.md", "progress.md", CHOOSER_PAGE)
_GAMES, _ALL_GAMES = Message("Games"), Message("All the games")
_BOOST = 3
"""In search, a game comes before the variants that share words with it."""


def borrowed_pages(library: Library, has_tools: bool) -> dict[str, list[Line]]:
    """The library's ordinary pages that a site needs and lacks, as they were written."""
    contents = library.contents
    useful = [name for name in _TOOL_PAGES if name != CHOOSER_PAGE or kindreds(library)]
    lacking = (n for n in useful if has_tools and n not in contents.files and contents.publishes(n))
    return {name: built_in_page(name) for name in lacking} | provenance_page(library)


def borrowed_markdown(library: Library, has_tools: bool) -> dict[str, str]:
    """The same, in the language that is being built."""
    translated = library.translator.ordinary_page
    return {
        path: "\n".join(text for _, text in translated(path, built_in_docs(), lines))
        for path, lines in borrowed_pages(library, has_tools).items()
    }


def _overview(shelf: Shelf) -> str:
    title = Message("The {name} family", name=shelf.title)
    size = Message("Here is {n} way to play.", plural="Here are {n} ways to play.", n=shelf.size)
    advice = Message(
        "Learn a base game first. Every other game changes one of them, and stands here under "
        "what it changes."
    )
    return f"# {escape(str(title))}\n\n{size} {advice}\n\n::: cardlore family {shelf.name}\n"


def generated_pages(site: Site) -> Iterator[tuple[str, str]]:
    """Markdown by path: lists, tools, and stand-ins for the rules pages."""
    lists = {GAMES_INDEX: f"# {_ALL_GAMES}\n\n::: cardlore games\n"}
    lists |= {shelf.overview: _overview(shelf) for shelf in site.shelves if shelf.groups}
    own = site.book.library.contents.files
    yield from ((path, lists[path]) for path in site.lists if path not in own)
    yield from site.borrowed.items()
    yield from ((page.path, _front_matter(page)) for page in site.pages.values())


def _front_matter(page: Page) -> str:
    """A rules page's front matter as MkDocs is to read it. The author's keys come last, and win."""
    meta = {
        "title": escape(page.title),
        "description": escape(page.description or page.summary),
        "search": {"boost": _BOOST if page.base or not page.extends else 1},
    }
    lines = [f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in meta.items()]
    return "\n".join(["---", *lines, page.passed_on, "---", ""])


def placed_by_us(site: Site) -> set[str]:
    """The pages that `with_games` puts in the navigation."""
    shelved = (page.path for shelf in site.shelves for page in shelf.pages)
    return {GAMES_INDEX, *site.borrowed, *shelved, *(shelf.overview for shelf in site.shelves)}


def with_games(nav: list[Any], site: Site, in_nav: Callable[[str], bool]) -> list[Any]:
    """Navigation with the games in the place of `games/*`, or else at its end."""
    games: list[Any] = [{str(_ALL_GAMES): GAMES_INDEX}]
    for shelf in site.shelves:
        entries: list[Any] = [{str(Message("Overview")): shelf.overview}] if shelf.groups else []
        entries += [page.path for page in shelf.games]
        entries += [{escape(n): [page.path for page in pages]} for n, pages in shelf.groups.items()]
        games.append({escape(str(shelf.title)): entries})
    tools = [path for path in site.borrowed if path in _TOOL_PAGES]
    filled = _filled(nav, games := _pruned([*games, *tools], in_nav))
    return list(filled) if filled != nav or not games else [*nav, {str(_GAMES): games}]


def _pruned(nav: Any, keep: Callable[[str], bool]) -> Any:
    """Navigation with only some pages, and no section that is empty."""
    if isinstance(nav, list):
        return [kept for entry in nav if (kept := _pruned(entry, keep))]
    if isinstance(nav, dict):
        return {title: kept for title, entry in nav.items() if (kept := _pruned(entry, keep))}
    return nav if keep(nav) else None


def _filled(nav: Any, games: list[Any]) -> Any:
    if isinstance(nav, list):
        return [{str(_GAMES): games} if e == PLACEHOLDER else _filled(e, games) for e in nav]
    if isinstance(nav, dict):
        return {title: _filled(entry, games) for title, entry in nav.items()}
    return games if nav == PLACEHOLDER else nav
