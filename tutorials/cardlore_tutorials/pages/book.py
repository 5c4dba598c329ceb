"""The checks that make text and engine agree, and the book that has passed them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path

from cardlore import CardloreError
from cardlore.bots.puzzles import Puzzle
from cardlore.core.errors import unknown
from cardlore.core.language import for_age
from cardlore.core.options import Value
from cardlore.core.views import Json
from cardlore_tutorials.languages.fidelity import stray_bars
from cardlore_tutorials.languages.language import site_language
from cardlore_tutorials.languages.passages import passages_of
from cardlore_tutorials.languages.translations import Translations
from cardlore_tutorials.pages.claims import check_claims, nearest, untruths
from cardlore_tutorials.pages.contents import Contents
from cardlore_tutorials.pages.diagram_checks import check_diagrams
from cardlore_tutorials.pages.directives import check_directives
from cardlore_tutorials.pages.examples import Examples
from cardlore_tutorials.pages.figures import current_figures
from cardlore_tutorials.pages.left_out import not_to_run, withhold
from cardlore_tutorials.pages.library import GAMES_FOLDER, Library, Rulebook
from cardlore_tutorials.pages.links import check_links
from cardlore_tutorials.pages.memory import Memory
from cardlore_tutorials.pages.model import Page
from cardlore_tutorials.pages.plain_words import check_plain_words
from cardlore_tutorials.pages.problems import Place, Problems
from cardlore_tutorials.pages.puzzles import current_puzzles
from cardlore_tutorials.pages.scripts import Scripts, check_conformance, load_scripts
from cardlore_tutorials.pages.slips import warn_of_file_names
from cardlore_tutorials.pages.source import shown
from cardlore_tutorials.pages.teaching_claims import check_teaching_claims
from cardlore_tutorials.pages.tutorial import Tutorial, run_tutorial, runs_the_same
from cardlore_tutorials.pages.unenforced import check_customs, check_rules_only

Watch = Callable[[Sequence[Page]], Iterable[Page]]
"""Goes through pages, and may show how far it has got."""
_NEWER_THAN_FORMAT_1 = ("wrong-call", "spades-on-spades", "lowest-beats-ace")
"""Options, and their rules, that a site's own page for one of the engine's games may leave out."""


@dataclass(frozen=True)
class Book:
    """A library, each page's tutorial, and what is wrong with them."""

    library: Library
    scripts: Scripts
    problems: Problems
    memory: Memory
    tutorials: dict[str, Tutorial] = field(default_factory=dict)
    figures: dict[str, Json] = field(default_factory=dict)
    puzzles: dict[str, list[Puzzle]] = field(default_factory=dict)

    @cached_property
    def examples(self) -> Examples:
        """The examples of its rules."""
        return Examples(self.library, self.memory, self.tutorials)


def open_book(
    docs: Path,
    includes: Iterable[str] = (),
    *,
    remember: bool = False,
    contents: Contents | None = None,
    tries_games: bool = True,
    finds_leaks: bool = True,
    translations: Translations | None = None,
) -> Book:
    """Run a site's Python and read its pages, with the built-in pages that it `includes`."""
    problems, contents = Problems(), contents or Contents.of_folder(docs)
    scripts = load_scripts(docs / GAMES_FOLDER, problems, but=not_to_run(docs, contents))
    memory = Memory(docs if remember else None, scripts.sources)
    if tries_games:
        check_conformance(scripts, memory, problems, finds_leaks)
    library = Library(docs, problems, includes, contents, memory, scripts, translations)
    if language := site_language():
        problems.found |= language.problems.found
    for game, place in scripts.games.items():
        if not library.has_page(game):
            problems.error(place, f'"{game}" has no page. Write {GAMES_FOLDER}/{game}.md.')
    withhold(scripts, library)
    return Book(library, scripts, problems, memory)


def check_book(book: Book, only: Iterable[Path] = (), watch: Watch = iter) -> Book:
    """Check a book; with `only`, just those files and what they are built on."""
    library, problems = book.library, book.problems
    wanted = {file.resolve() for file in only}
    pages = [
        page
        for page in library.pages.values()
        if library.publishes(page)
        and (not wanted or (library.docs / page.path).resolve() in wanted)
    ]
    for page in watch(pages):
        with book.scripts.blamed(problems, page.game):
            if any(layer.game in book.scripts.faulty for layer in library.rulebook(page).layers):
                problems.found |= _problems_of_its_text(page, library).found
                continue
            for layer in library.rulebook(page).layers:
                if layer.game not in book.tutorials:
                    work = partial(run_tutorial, library.rulebook(layer))
                    tutorial = book.memory.recall(work, "tutorial", library.own_stamp(layer))
                    book.tutorials[layer.game] = tutorial
                    problems.found |= tutorial.problems.found
            check = partial(_problems_of, page, book)
            problems.found |= book.memory.recall(check, "check", library.stamp(page)).found
    if not wanted and not book.scripts.faulty:
        with book.scripts.blamed(problems):
            book.figures.update(current_figures(library, book.memory, problems))
            book.puzzles.update(current_puzzles(library, book.memory, problems))
    warn_of_file_names(library.docs, library.contents.files, problems)
    for lines in library.ordinary_pages.values():
        check_directives(lines, library.families, problems)
    if wanted and len(pages) == len(wanted):
        wanted |= {Path(file).resolve() for file in book.scripts.files}
        problems.found = {p for p in problems.found if Path(p.place.file).resolve() in wanted}
    for file in wanted - {(library.docs / path).resolve() for path in library.contents.files}:
        if file.suffix == ".md":
            problems.warn(
                Place(shown(file), 1), "This is no page of the site, so it is not checked."
            )
    return book


def problems_of_translation(page: Page, library: Library) -> Problems:
    """Whether the numbers of a translated page are the engine's."""
    problems = Problems()
    for passage in library.translator.passages.get(page.game, ()):
        if passage.when is not None and "]{" in passage.text:
            setting = nearest(library.rulebook(page).setting, passage.when)
            for for_child in (False, True):
                for cause in untruths(for_age(passage.text, for_child), setting):
                    problems.error(passage.place, cause)
    return problems


def _problems_of(page: Page, book: Book) -> Problems:
    if page.original:  # The edition in its own language checks the rest.
        return problems_of_translation(page, book.library)
    problems = _problems_of_its_text(page, book.library)
    if page.rules_only:
        return problems
    library, rulebook = book.library, book.library.rulebook(page)
    _check_teaching(rulebook, library, book.tutorials, problems)
    check_claims(page, library, problems)
    check_diagrams(rulebook, problems)
    book.examples.check(page, problems)
    check_teaching_claims(rulebook, book.tutorials[page.game], problems)
    return problems


def _problems_of_its_text(page: Page, library: Library) -> Problems:
    """What can be found without playing its game."""
    rulebook, problems = library.rulebook(page), Problems()
    (check_rules_only if page.rules_only else _check_own_parts)(rulebook, problems)
    for version in (rulebook, *(library.rulebook(page, b) for b in library.other_bases(page))):
        _check_nothing_lacks(version, problems)
    check_links(page, library, problems)
    check_plain_words(page, problems)
    for passage in passages_of(page) if page.language != "en" else ():
        for cause in stray_bars(passage.text):
            problems.warn(passage.place, cause)
    return problems


def _check_own_parts(book: Rulebook, problems: Problems) -> None:
    known, offered = book.recipe.rule_ids, book.recipe.options
    written = [rule.id for layer in book.layers for rule in layer.rules]
    check_customs(book, problems)
    for rule in book.page.rules:
        if rule.id not in known and not rule.custom:
            cause = unknown(f"{book.page.game} rule", rule.id, known)
            cause += f' If no engine enforces it, write "{{#{rule.id} custom}}"'
            problems.error(
                rule.wording.place, cause + (' under "format: 2".' if book.page.format < 2 else ".")
            )
        if rule.after and rule.after not in written:
            problems.error(rule.wording.place, unknown("rule to stand after", rule.after, written))
    for name, note in book.page.option_notes.items():
        if name not in offered:
            problems.error(note.place, unknown(f"{book.page.game} option", name, offered))


def _check_nothing_lacks(book: Rulebook, problems: Problems) -> None:
    excused = _NEWER_THAN_FORMAT_1 if any(layer.format == 1 for layer in book.layers) else ()
    written = {rule.id for rule in book.rules}
    for rule_id in book.recipe.rule_ids:
        if rule_id not in written and rule_id not in excused:
            cause = f'The engine can cite the rule "{rule_id}", which this page lacks.'
            problems.error(book.page.place, f'{cause} Add "### Its title {{#{rule_id}}}".')
    for name in book.recipe.options:
        if name not in book.option_notes and name not in excused:
            cause = f'The option "{name}" is not described. Add "- `{name}`: …" to House rules.'
            problems.error(book.page.place, cause)


def _must_be_taught(book: Rulebook) -> set[str]:
    """The rules that decide a result, or refuse a move under any one option."""
    recipe, players = book.recipe, book.recipe.compiled(None, {}).players
    settings: list[dict[str, Value]] = [{}]
    settings += [{o.name: c} for o in recipe.options.values() for c in list(o.choices)[1:]]
    needed = set(recipe.ending_ids)
    for options in settings:
        try:
            rules = recipe.draft(players, options)
        except CardloreError:  # The option conflicts with one of the game's twists.
            continue
        rules.compile()
        needed |= rules.refusing_ids()
    return needed.difference(recipe.safeguard_ids)


def _check_teaching(
    book: Rulebook, library: Library, tutorials: dict[str, Tutorial], problems: Problems
) -> None:
    page, used = book.page, [tutorials[layer.game] for layer in book.layers]
    if any(tutorial.problems.errors for tutorial in used):
        return
    untaught = _must_be_taught(book).difference(*(tutorial.rules_taught for tutorial in used))
    for rule in book.rules:
        if rule.id in untaught:
            problems.error(
                rule.wording.place if rule.page == page.game else page.place,
                f'The rule "{rule.id}" can refuse a move or decide a result, but no lesson step '
                "or question shows it.",
            )
    parent = library.rulebook(library.pages[page.extends]) if page.extends else None
    differs = parent and book.fields not in (parent.fields, library.inherited_fields(page))
    if parent and differs and page.steps and runs_the_same(book, used[-1], parent):
        problems.error(
            page.steps[0].position.place,
            f'This lesson would run just the same under "{page.extends}". '
            "Add a step that shows what is different.",
        )
