"""A checked book, and all that rendering any of its pages needs."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property, partial
from posixpath import basename
from typing import TypeVar

from markupsafe import Markup

from cardlore_tutorials.languages.language import site_language
from cardlore_tutorials.pages.book import Book
from cardlore_tutorials.pages.directives import Directive, split_directives
from cardlore_tutorials.pages.library import GAMES_INDEX
from cardlore_tutorials.pages.memory import digest
from cardlore_tutorials.pages.model import Page
from cardlore_tutorials.render import art
from cardlore_tutorials.render.catalogue import Players, Shelf, player_counts, shelves
from cardlore_tutorials.render.glossary import Glossary
from cardlore_tutorials.render.kindreds import Kindred, kindreds
from cardlore_tutorials.render.pictures import pictures
from cardlore_tutorials.render.prose import Converter, Prose, converter
from cardlore_tutorials.render.templating import TEMPLATES
from cardlore_tutorials.render.traits import Traits, traits_of

T = TypeVar("T")


def print_path(page: Page, kind: str) -> str:
    """Where a game's printable card, worksheet or key is."""
    return f"print/{page.game}-{kind}.html"


@dataclass
class Site:
    """`assets` is the folder of scripts and styles, as a path in the built site.

    `borrowed` are pages that the site does not have itself, with their Markdown.
    `is_further` says whether it is the edition in one of a site's further languages.
    """

    book: Book
    assets: str
    borrowed: dict[str, str] = field(default_factory=dict)
    is_further: bool = False
    _players: dict[str, Players] = field(default_factory=dict)

    def recall(self, work: Callable[["Site", Page], T], page: Page) -> T:
        """What a function makes of a page, from the last build if nothing it reads has changed."""
        stamps = work.__name__, self._stamp, self.book.library.stamp(page)
        return self.book.memory.recall(partial(work, self, page), *stamps)

    def from_its_end(self, items: Iterable[T]) -> list[T]:
        """Things to work through. Editions start at opposite ends, and so halve what they share."""
        return [*items][:: -1 if self.is_further else 1]

    @cached_property
    def _stamp(self) -> str:
        terms = self.glossary.path, self.glossary.terms, self.glossary.other_senses
        stored = self.book.figures, self.book.puzzles
        return digest(self.assets, self.borrowed, self.lists, self.prints, terms, stored)

    @property
    def library_data(self) -> str:
        """Where the tools' data lies. Data for one engine is never served to another."""
        return f"data/{basename(self.assets)}/library.json"

    @property
    def chooser_data(self) -> str:
        """Where the chooser's data lies."""
        return f"data/{basename(self.assets)}/chooser.json"

    @property
    def names_data(self) -> str:
        """Where the games' names lie."""
        return f"data/{basename(self.assets)}/names.json"

    def options_data(self, page: Page) -> str:
        """Where the wordings of a page's rules lie."""
        return f"data/{basename(self.assets)}/options/{page.game}.json"

    def newcomer_data(self, page: Page) -> str:
        """Where the steps lie that lead up to a variant's own. Other pages have none."""
        has_some = page.extends and page.steps and not page.rules_only
        return f"data/{basename(self.assets)}/newcomer/{page.game}.json" if has_some else ""

    def puzzle_data(self, name: str) -> str:
        """Where a game's puzzles lie, or a day's."""
        return f"data/{basename(self.assets)}/puzzles/{name}.json"

    @cached_property
    def shows_daily_puzzle(self) -> bool:
        """Whether any page has the puzzle of the day."""
        pages = self.book.library.ordinary_pages.values()
        parts = (part for lines in pages for part in split_directives([text for _, text in lines]))
        return any(isinstance(part, Directive) and part.kind == "puzzle" for part in parts)

    @cached_property
    def glossary(self) -> Glossary:
        """The site's terms."""
        return Glossary(self.book.library)

    @cached_property
    def shelves(self) -> list[Shelf]:
        """The site's games, by family."""
        return shelves(self.book.library)

    @cached_property
    def kindreds(self) -> list[Kindred]:
        """The families that have variants."""
        return kindreds(self.book.library)

    def kindred_of(self, page: Page) -> Kindred | None:
        """A game's family, if that has variants."""
        return next((k for k in self.kindreds if any(p is page for p in k.pages)), None)

    @cached_property
    def pages(self) -> dict[str, Page]:
        """The published rules pages, by path."""
        library = self.book.library
        return {page.path: page for page in library.pages.values() if library.publishes(page)}

    @cached_property
    def thumbnails(self) -> dict[str, Markup]:
        """Each game's small picture. Games that are listed together lie on the same cloth."""
        cards = pictures(self.book.library, (p for shelf in self.shelves for p in shelf.pages))
        return {
            page.game: art.thumbnail(cards[page.game], cloth)
            for first, shelf in enumerate(self.shelves)
            for cloth, pages in enumerate((shelf.games, *shelf.groups.values()), first)
            for page in pages
        }

    @cached_property
    def lists(self) -> list[str]:
        """The paths of the pages that list the games."""
        paths = [GAMES_INDEX, *(shelf.overview for shelf in self.shelves if shelf.groups)]
        return [*filter(self.book.library.contents.publishes, paths)]

    @cached_property
    def prints(self) -> list[str]:
        """The games that have pages for paper: all of them, unless the site leaves those out."""
        publishes = self.book.library.contents.publishes
        return [page.game for page in self.pages.values() if publishes(print_path(page, "card"))]

    @cached_property
    def _convert(self) -> Converter:
        return converter(self.book.library, self.glossary, self.exists)

    @cached_property
    def _other_languages(self) -> dict[str, str]:
        library, interface = self.book.library, getattr(site_language(), "code", "en")
        code, pages = library.translations.code, library.pages.values()
        shown = {page.path: code if page.original else page.language for page in pages}
        return {
            path: of for path, of in shown.items() if of not in (interface, interface.split("-")[0])
        }

    def exists(self, path: str) -> bool:
        """Whether the site has this file."""
        kinds = self.pages, self.borrowed, self.lists, self.book.library.contents.files
        return any(path in paths for paths in kinds)

    def players(self, page: Page) -> Players:
        """How many can play a game."""
        if page.game not in self._players:
            counts = player_counts(self.book.library.rulebook(page))
            self._players[page.game] = Players.of(counts)
        return self._players[page.game]

    def traits(self, page: Page) -> Traits:
        """What a game is like."""
        return traits_of(self.book.library.rulebook(page), self.book.figures.get(page.game))

    def offers(self, page: Page) -> list[str]:
        """What a star can be earned for on a page."""
        is_primer = self.book.library.rulebook(page).recipe.family.is_primer
        is_played = not (page.rules_only or is_primer)
        offered = {"lesson": page.steps, "quiz": page.questions, "game": is_played}
        return [kind for kind, is_there in offered.items() if is_there]

    def children(self, page: Page) -> list[Page]:
        """The games that extend this one."""
        return [other for other in self.pages.values() if other.extends == page.game]

    def roots(self, shelf: Shelf) -> list[Page]:
        """A family's games that extend no page of the site."""
        published = {page.game for page in self.pages.values()}
        return [page for page in shelf.pages if page.extends not in published]

    def relatives(self, page: Page) -> list[Page]:
        """A game's parent, its variants, and those that change the same thing, nearest first."""
        parent = self.book.library.pages.get(page.extends)
        alike = [
            p for p in self.pages.values() if p.group == page.group and p.extends == page.extends
        ]
        children = sorted(self.children(page), key=lambda child: not child.base)
        near = {p.game: p for p in (*filter(None, [parent]), *children, *(alike if parent else []))}
        return [other for other in near.values() if other is not page and other.path in self.pages]

    def prose(self, name: str = "") -> Prose:
        """A renderer of passages, for one page."""
        return Prose(self._convert, name=name, languages=self._other_languages)

    def render(self, template: str, **context: object) -> Markup:
        """A template, whose links are marks for `urls.resolved`."""
        found = TEMPLATES.get_template(f"{template}.html")
        return Markup(found.render(site=self, print_path=print_path, **context).strip())
