"""All the rules pages of a site, and the rulebooks that merging them gives."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf
from pathlib import Path

from cardlore import CardloreError, games
from cardlore.core.errors import UnknownName, unknown
from cardlore.core.records import Header
from cardlore.core.registry import BUILT_IN, Recipe, is_registered, recipe
from cardlore.core.rules import AnyRules
from cardlore.core.verbatim import as_message
from cardlore.teaching.bindings import Setting
from cardlore.teaching.rulebooks import merge
from cardlore_tutorials.languages.translations import Translations
from cardlore_tutorials.languages.translator import Translator
from cardlore_tutorials.pages.aliases import has_modest_aliases
from cardlore_tutorials.pages.contents import Contents
from cardlore_tutorials.pages.memory import Memory, digest
from cardlore_tutorials.pages.model import BODY, Page, Rule, Wording
from cardlore_tutorials.pages.problems import Problems
from cardlore_tutorials.pages.reader import read_page
from cardlore_tutorials.pages.rewording import as_read, with_labels
from cardlore_tutorials.pages.rules_only import RulesOnly
from cardlore_tutorials.pages.scripts import Scripts
from cardlore_tutorials.pages.source import Line, decode, shown, split_front_matter
from cardlore_tutorials.pages.true_diagrams import with_true_diagrams

GAMES_FOLDER = "games"
GAMES_INDEX = f"{GAMES_FOLDER}/index.md"
LONGEST_DESCENT = 30
WIDER_SHELVES = {
    "Family games": ("Matching games", "Flipping games", "Shedding games", "Beating games")
}
"""Names under which a page may list several shelves as one."""
_WAY_OUT = ' For a game with no engine, add "rules-only: yes", "players" and "pack".'


def built_in_docs() -> Path:
    """The library's own pages: inside an installed package, or beside a checkout's source."""
    package = Path(__file__).parents[1]
    return package / "docs" if (package / "docs").is_dir() else package.parents[1] / "docs"


@dataclass(frozen=True)
class Rulebook:
    """A page's whole rules on one base. `fields` start that game, and `layers` were merged."""

    page: Page
    fields: dict[str, str]
    layers: tuple[Page, ...]

    @cached_property
    def original(self) -> "Rulebook":
        """The same, with each page as it was written."""
        if not any(layer.original for layer in (*self.layers, self.page)):
            return self
        layers = tuple(layer.original or layer for layer in self.layers)
        return Rulebook(self.page.original or self.page, self.fields, layers)

    @cached_property
    def recipe(self) -> Recipe:
        """The game as the engine knows it."""
        if self.page.rules_only:
            return RulesOnly.of(self.page, self.layers)
        header = Header.from_fields(self.fields)
        return recipe(header.game, header.twists)

    @cached_property
    def setting(self) -> Setting:
        """What the words of its rules depend on."""
        if self.page.rules_only:
            return Setting(self.recipe)
        return Setting.of(Header.from_fields(self.fields))

    @cached_property
    def rule_ids(self) -> list[str]:
        """The engine's rules, and the customs that its pages add."""
        customs = (rule.id for layer in self.layers for rule in layer.rules if rule.custom)
        return [*dict.fromkeys([*self.recipe.rule_ids, *customs])]

    @cached_property
    def rules(self) -> list[Rule]:
        """Its rules as they read in its own setting."""
        return [as_read(rule, self.setting) for rule in self.written]

    @cached_property
    def written(self) -> list[Rule]:
        """The latest of each rule that it has, in reading order, with its bindings."""
        written = {(rule.id, rule.page): rule for layer in self.layers for rule in layer.rules}
        listed = ((rule.id, rule.after, rule.page) for rule in written.values())
        latest = (with_labels(written[pair], self.recipe) for pair in merge(listed, self.rule_ids))
        return [with_true_diagrams(rule, self.fields, self.setting) for rule in latest]

    @property
    def compiled(self) -> AnyRules:
        """Its rules in the engine, for the fewest players."""
        return self.recipe.compiled(None, Header.from_fields(self.fields).options)

    @property
    def option_notes(self) -> dict[str, Wording]:
        """The latest description of each option."""
        return {name: note for layer in self.layers for name, note in layer.option_notes.items()}


class Library:
    """A site's pages by game id, with the built-in pages that it `includes` or is built on.

    A page that the site leaves out is here only if another is built on it, and is not `in_order`.
    So is a built-in page whose id the site has taken, under that id with `BUILT_IN` before it.
    """

    def __init__(
        self,
        docs: Path,
        problems: Problems,
        includes: Iterable[str] = (),
        contents: Contents | None = None,
        memory: Memory | None = None,
        scripts: Scripts | None = None,
        translations: Translations | None = None,
    ) -> None:
        self.docs = docs
        self.translations = translations or Translations(docs, built_in_docs())
        self.contents = contents or Contents.of_folder(docs)
        self.pages: dict[str, Page] = {}
        self.ordinary_pages: dict[str, list[Line]] = {}
        self._problems = problems
        self._memory = memory or Memory(None)
        self.translator = Translator(self.translations, self._memory, problems)
        self._scripts = scripts or Scripts()
        self._broken: set[str] = set()
        self._digests: dict[str, str] = {}
        self._left_out: set[str] = set()
        self._rulebooks: dict[tuple[str, str], Rulebook] = {}
        self._house_ids: set[str] = set()
        self._taken: set[str] = set()
        for path in sorted(self.contents.pages, key=Path):
            self._read(docs, path)
        self._spread_rules_only()
        self._house_ids = {game for game, page in self.pages.items() if self._is_house(page)}
        own_ids = {*self._scripts.games, *self._scripts.unusable, *self._house_ids}
        self._taken = own_ids.intersection(built_in_games())
        for game in includes:
            if self.contents.publishes(page_path(game)):
                self._find(game)
        for page in list(self.pages.values()):
            self._resolve(page, ())
        self.pages = {game: page for game, page in self.pages.items() if game not in self._broken}
        for page in self.pages.values():
            page.language = self.translations.written_in(self.is_own(page))
            for above in reversed(self.ancestors(page)):
                page.age, page.minutes = page.age or above.age, page.minutes or above.minutes
        for game, page in self.pages.items():
            folder = docs if self.is_own(page) else built_in_docs()
            self.pages[game] = self.translator.rules_page(page, folder, self._digests[game])
        for path, lines in self.ordinary_pages.items():
            self.ordinary_pages[path] = self.translator.ordinary_page(path, docs, lines)

    def has_page(self, game: str) -> bool:
        """Whether a game has a page, even one that is broken or left out."""
        return game in self.pages or game in self._broken or (self.docs / page_path(game)).exists()

    def publishes(self, page: Page) -> bool:
        """Whether the site shows a page, rather than only building on it."""
        return page.game not in self._left_out

    def is_own(self, page: Page) -> bool:
        """Whether the site's author wrote a page."""
        return not Path(page.place.file).resolve().is_relative_to(built_in_docs().resolve())

    def is_house_variant(self, page: Page) -> bool:
        """Whether a page is no game of the engine's, but its parent with twists and options."""
        return page.game in self._house_ids or bool(page.extends and not is_registered(page.game))

    def _spread_rules_only(self) -> None:
        """A variant has no engine if its parent has none. Nothing binds the numbers of either."""
        for page in self.pages.values():
            above = page
            for _ in range(LONGEST_DESCENT):
                above = self.pages.get(above.extends, above)
                page.rules_only |= above.rules_only
                page.players, page.pack = page.players or above.players, page.pack or above.pack
            if page.rules_only:
                page.rules = [replace(rule, is_bound=False, custom=False) for rule in page.rules]

    def _is_house(self, page: Page) -> bool:
        """Whether a page with a built-in id does more than reword that game."""
        game = page.game
        if page.rules_only:
            return True
        if not page.extends or game in self._scripts.games or not is_registered(game):
            return False
        if page.twists or page.options or page.extends == BUILT_IN + game:
            return True
        above = page.extends
        for _ in range(LONGEST_DESCENT):
            if not is_registered(above) and above in self.pages:
                above = self.pages[above].extends
        is_kin = is_registered(above) and recipe(above).family is recipe(game).family
        return not is_kin and page.extends != _built_in_parent(game)

    def _built_in(self, game: str) -> str:
        """The id that a built-in game's page has here."""
        return BUILT_IN * (game in self._taken) + game

    def _twist_pages(self, recipe: Recipe) -> list[str]:
        return [self._built_in(t) if t in self._house_ids else t for t in recipe.twist_ids]

    def _read_displaced(self, game: str) -> None:
        file = built_in_docs() / page_path(game.removeprefix(BUILT_IN))
        lines = decode(file.read_bytes(), shown(file), self._problems) or []
        named = next(line for line in lines if line.text.startswith("game:"))
        lines[lines.index(named)] = Line(named.place, f"game: {game}")
        if page := self._parsed(page_path(game), lines):
            self.pages[game] = replace(page, extends=self._built_in(page.extends))
            self._left_out.add(game)

    def _read(self, docs: Path, path: str) -> Page | None:
        file, problems = docs / path, self._problems
        data = file.read_bytes()
        among_games = path.startswith(f"{GAMES_FOLDER}/") and file.stem not in ("index", "README")
        if not among_games or file.suffix != ".md":
            lines = decode(data, shown(file), problems, inf)
            names_a_game = any(line.text.lower().startswith("game:") for line in _front(lines))
            if not names_a_game or file.suffix != ".md":
                self.ordinary_pages[path] = lines or []
                if lines and lines[0].text == "---":
                    has_modest_aliases(lines, problems)
                return None
        lines = decode(data, shown(file), problems)
        page = self._parsed(path, lines) if lines else None
        if page and docs != self.docs:
            page = replace(page, extends=self._built_in(page.extends))
        elif page and page.extends == page.game and page.game in built_in_games():
            page = replace(page, extends=BUILT_IN + page.game)
        if page is None:
            self._broken.add(file.stem)
        elif self.pages.setdefault(page.game, page) is not page:
            other = self.pages[page.game].place.file
            cause = f'"{page.game}" already has a page, {other}. Keep one, for every language.'
            self._problems.error(page.place, cause)
        elif path.startswith(f"{GAMES_FOLDER}/") and path != page_path(page.game):
            self._problems.error(page.place, f'This file must be "{page_path(page.game)}".')
        return page

    def _parsed(self, path: str, lines: list[Line]) -> Page | None:
        dialect = self.contents.dialect
        lines = dialect.with_snippets(lines, path, self._problems)
        numbered = "\n".join(f"{place.line} {text}" for place, text in lines)
        stamp = digest(path, lines[0].place.file, numbered, dialect.stamp)

        def read() -> tuple[Page | None, Problems]:
            return read_page(path, lines, dialect.defines, problems := Problems()), problems

        page, problems = self._memory.recall(read, "page", stamp)
        self._problems.found |= problems.found
        if page:
            self._digests.setdefault(page.game, stamp)
        return page

    def _find(self, game: str) -> Page | None:
        """A game's page: one that was read, or that the site leaves out, or the built-in one."""
        path = page_path(game)
        if game not in self.pages and game.removeprefix(BUILT_IN) in self._taken - {game}:
            self._read_displaced(game)
        elif game not in self.pages and game not in self._broken:
            is_published = self.contents.publishes(path)
            folders = [built_in_docs()] if is_published else [self.docs, built_in_docs()]
            folders = folders[:-1] if game in self._taken else folders
            if docs := next((docs for docs in folders if (docs / path).is_file()), None):
                self._read(docs, path)
                self._left_out.update([] if is_published else [game])
        return self.pages.get(game)

    def _resolve(self, page: Page, below: tuple[str, ...]) -> bool:
        """Check what a page is built on, loading built-in pages. False if it cannot stand."""
        key = "extends" if page.extends else "game"
        try:
            if page.game in below:
                raise CardloreError(f"This page extends itself: {' → '.join((*below, page.game))}.")
            if len(below) > LONGEST_DESCENT:
                raise CardloreError(f"At most {LONGEST_DESCENT} pages may extend one another.")
            if page.extends and not self._stands(page.extends, (*below, page.game)):
                self._broken.add(page.game)
                return False
            key = next((key for key in ("twists", "options") if key in page.places), "game")
            if page.rules_only:
                self._require_no_engine(page, key)
            elif key == "twists" and is_registered(page.game) and page.game not in self._house_ids:
                raise CardloreError(f'The engine fixes the twists of "{page.game}". Use a new id.')
            book = Rulebook(page, self._fields(page), ())
            if not self._runs(book):
                self._broken.add(page.game)
                return False
            for twist in self._twist_pages(book.recipe):
                if twist not in self.pages and (used := self._find(twist)):
                    self._resolve(used, ())
        except CardloreError as error:
            is_unknown = isinstance(error, UnknownName) and error.field == "game"
            self._problems.error(page.places[key], f"{error}{_WAY_OUT * is_unknown}")
            self._broken.add(page.game)
        return page.game not in self._broken

    def _require_no_engine(self, page: Page, key: str) -> None:
        if key != "game":
            raise CardloreError(f"A game that is rules only has no engine to take {key}.")
        if page.game in self._scripts.games:
            raise CardloreError(f'"{page.game}" has an engine. Take out "rules-only".')
        if page.extends and not self.pages[page.extends].rules_only:
            raise CardloreError(
                f'"{page.extends}" has an engine, so its variants have one too. Take out '
                '"rules-only", and add what no engine enforces as "### Title {#id custom}".'
            )

    def _runs(self, book: Rulebook) -> bool:
        """False if it needs Python that has failed. That is reported at the Python's own line."""
        if self._scripts.unusable.isdisjoint([book.page.game, *book.page.twists]):
            with self._scripts.blamed(self._problems, book.page.game):
                return bool(book.compiled)
        return False

    def _stands(self, game: str, below: tuple[str, ...]) -> bool:
        parent = self._find(game)
        if parent is None and game not in self._broken:
            known = {*self.pages, *(info.id for info in games())} - {game}
            raise CardloreError(unknown("page", game, sorted(known)))
        return parent is not None and self._resolve(parent, below)

    def _fields(self, page: Page) -> dict[str, str]:
        """A page whose game the engine lacks is a house variant: its parent, twists and options."""
        if page.rules_only:
            return {"game": page.game}
        if not self.is_house_variant(page):
            plain = page.game.removeprefix(BUILT_IN)
            return {"game": plain if plain in self._house_ids else page.game} | _own_options(page)
        fields = self.inherited_fields(page)
        twists = [*fields.pop("twists", "").split(), *page.twists]
        pairs = [*fields.pop("options", "").split(), *page.options]
        options = {pair.partition("=")[0]: pair for pair in pairs}.values()
        extra = {"twists": " ".join(twists), "options": " ".join(options)}
        return fields | {key: value for key, value in extra.items() if value}

    def inherited_fields(self, page: Page) -> dict[str, str]:
        """Its parent's game. A page of format 1 starts from the engine's defaults."""
        parent = self.pages[page.extends]
        fields, is_plain = self._fields(parent), not self.is_house_variant(parent)
        return {"game": fields["game"]} if page.format == 1 and is_plain else fields

    def ancestors(self, page: Page) -> list[Page]:
        """The pages that this one extends, the furthest first."""
        parent = self.pages.get(page.extends)
        return [*self.ancestors(parent), parent] if parent else []

    def rulebook(self, page: Page, base: Page | None = None) -> Rulebook:
        """A page's rules: its ancestors', each twist's, and its own. `base` swaps the base game."""
        key = page.game, base.game if base else ""
        if key not in self._rulebooks:
            self._rulebooks[key] = self._merged(page, base)
        return self._rulebooks[key]

    def _merged(self, page: Page, base: Page | None) -> Rulebook:
        fields = {"game": base.game, "twists": page.game} if base else self._fields(page)
        parent = base or self.pages.get(page.extends)
        below = self.rulebook(parent).layers if parent else ()
        twists = self._twist_pages(Rulebook(page, fields, ()).recipe)
        used = [self.pages[twist] for twist in twists if twist in self.pages]
        layers = {layer.game: layer for layer in (*below, *used) if layer is not page}
        return Rulebook(page, fields, (*layers.values(), page))

    def base_of(self, page: Page) -> Page | None:
        """The base game that a variant is played on unless the reader chooses another."""
        return next((above for above in reversed(self.ancestors(page)) if above.base), None)

    def other_bases(self, page: Page) -> Iterator[Page]:
        """The other base games that a variant can be played on."""
        usual = self.base_of(page)
        for base in self._bases:
            if usual and base is not usual and not page.base and page.game not in self._house_ids:
                try:
                    recipe(base.game, [page.game]).compiled(None, {})
                except CardloreError:
                    continue
                yield base

    @cached_property
    def families(self) -> list[str]:
        """The headings that its games stand under."""
        families = [self.rulebook(page).recipe.family for page in self.in_order()]
        names = [as_message(family.shelf).text for family in families if not family.is_primer]
        wider = [name for name, shelves in WIDER_SHELVES.items() if set(shelves) & set(names)]
        return [*dict.fromkeys([*names, *wider])]

    @cached_property
    def _bases(self) -> list[Page]:
        return [page for page in self.in_order() if page.base and page.game not in self._house_ids]

    @cached_property
    def _outline(self) -> str:
        """All that a page can learn of those that it is not built on."""
        body = dict.fromkeys(BODY)
        fronts = [vars(page) | body for page in self.pages.values()]
        return digest(fronts, sorted(self.contents.files), sorted(self._left_out))

    def _source_stamp(self, page: Page) -> object:
        return self._digests[page.game], self.translator.stamps.get(page.game)

    def own_stamp(self, page: Page) -> object:
        """Changes when a page or its game does."""
        book = self.rulebook(page)
        return self._source_stamp(page), book.fields, book.rule_ids

    def original_stamp(self, book: Rulebook) -> object:
        """Changes with a book's pages and all that they are built on, but not with the language."""
        pages = list(book.layers)
        for page in pages:
            known = {each.game for each in pages}
            pages += [layer for layer in self.rulebook(page).layers if layer.game not in known]
        books = book, *map(self.rulebook, pages)
        return [(b.fields, [self._digests[layer.game] for layer in b.layers]) for b in books]

    def stamp(self, page: Page) -> object:
        """Changes with a page, with any that it draws on, and with the site's front matter."""
        drawn_on = [page, *self.ancestors(page), *(self._bases if self.base_of(page) else ())]
        layers = [layer for each in drawn_on for layer in self.rulebook(each).layers]
        return self._outline, [*map(self._source_stamp, layers)]

    def in_order(self) -> list[Page]:
        """The published pages in the engine's order of games, then house variants by title."""
        rank = {info.id: at for at, info in enumerate(games()) if info.id not in self._house_ids}
        pages = filter(self.publishes, self.pages.values())
        return sorted(pages, key=lambda p: (rank.get(p.game, len(rank)), p.title))


def _own_options(page: Page) -> dict[str, str]:
    return {"options": " ".join(page.options)} if page.options else {}


def _front(lines: list[Line] | None) -> list[Line]:
    return split_front_matter(lines or [])[0] or []


def _built_in_parent(game: str) -> str:
    file = built_in_docs() / page_path(game)
    front = _front(decode(file.read_bytes(), "", Problems())) if file.is_file() else []
    return next((text.split()[1] for _, text in front if text.startswith("extends: ")), "")


def page_path(game: str) -> str:
    """Where a game's page belongs."""
    return f"{GAMES_FOLDER}/{game}.md"


def built_in_games() -> list[str]:
    """The ids of the library's own pages."""
    return sorted(file.stem for file in (built_in_docs() / GAMES_FOLDER).glob("*.md"))
