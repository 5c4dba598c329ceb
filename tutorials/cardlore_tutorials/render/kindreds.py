"""The families that have variants, which are those that the chooser can ask about."""

from typing import NamedTuple

from cardlore.core.verbatim import as_message
from cardlore.teaching.kin import essence_of
from cardlore_tutorials.pages.library import Library
from cardlore_tutorials.pages.model import Page

CHOOSER_PAGE = "which-version.md"


class Kindred(NamedTuple):
    """Games of one engine. The first of its `pages` is the one that the others add to."""

    title: str
    pages: list[Page]

    @property
    def id(self) -> str:
        """What an address calls it."""
        return self.pages[0].game


def kindreds(library: Library) -> list[Kindred]:
    """In the engine's order. One with base games goes by the name of its shelf."""
    by_engine: dict[type, list[Page]] = {}
    for page in library.in_order():
        family = library.rulebook(page).recipe.family
        if not page.rules_only and not family.is_primer:
            by_engine.setdefault(family, []).append(page)
    found = []
    for pages in by_engine.values():
        essences = {page.game: essence_of(library.rulebook(page).recipe.twists) for page in pages}
        plain = min(pages, key=lambda page: len(essences[page.game]))
        variants = [p for p in pages if p is not plain and essences[p.game] >= essences[plain.game]]
        shelf = as_message(library.rulebook(plain).recipe.family.shelf)
        if variants:
            found.append(Kindred(str(shelf) if plain.base else plain.title, [plain, *variants]))
    return found
