"""The `cardlore` command."""

import logging
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import Any

import click
from mkdocs.commands.build import build as build_site
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, MkDocsException

import cardlore
from cardlore.conformance import check_last_turn
from cardlore.core.errors import RecordError
from cardlore.core.facts import in_words
from cardlore.core.records import MOST_CHARACTERS, Header
from cardlore.core.strategy import LEVELS
from cardlore.core.timeline import Timeline, mishap_of
from cardlore.teaching.bindings import Setting
from cardlore.teaching.drafts import draft_step
from cardlore_tutorials import terminal
from cardlore_tutorials.configured import book_of, languages_of, speaking_for, translations_of
from cardlore_tutorials.languages.editions import name_of_language
from cardlore_tutorials.output import preview
from cardlore_tutorials.output.site_folder import built_aside
from cardlore_tutorials.pages.aliases import has_modest_aliases
from cardlore_tutorials.pages.book import Book, check_book
from cardlore_tutorials.pages.claims import advice_for
from cardlore_tutorials.pages.figures import write_figures
from cardlore_tutorials.pages.library import built_in_docs
from cardlore_tutorials.pages.problems import Problems, count
from cardlore_tutorials.pages.puzzles import write_puzzles
from cardlore_tutorials.pages.source import decode, shown
from cardlore_tutorials.progress import watching
from cardlore_tutorials.render.rehearsal import rehearse
from cardlore_tutorials.streams import write_plainly_where_needed
from cardlore_tutorials.sweeping import sweep_seldom
from cardlore_tutorials.translating import bring_up_to_date, problems_in

CONFIG = "mkdocs.yml"
_CONFIGS = (CONFIG, "mkdocs.yaml", "properdocs.yml", "properdocs.yaml")
_STARTER = Path(__file__).parent / "starter"


@contextmanager
def _plain_errors() -> Iterator[None]:
    """End with the cause alone, so that each line of it starts with `file:line:`."""
    try:
        yield
    except (cardlore.CardloreError, OSError) as error:
        sys.exit(str(error))
    except MkDocsException as error:
        sys.exit(error.message)


def _config_file() -> str:
    """The site's own configuration; "" outside a site."""
    return next((name for name in _CONFIGS if Path(name).is_file()), "")


def _loaded(**overrides: Any) -> MkDocsConfig:
    file, problems = _config_file(), Problems()
    has_modest_aliases(decode(Path(file).read_bytes(), file, Problems()) or [], problems)
    if problems.errors:
        raise Abort(str(problems.errors[0]))
    return load_config(file, **overrides)


def _config(**overrides: Any) -> MkDocsConfig:
    if not _config_file():
        raise Abort(
            f'There is no {CONFIG} here. Go to a site\'s folder, or run "cardlore new DIR".'
        )
    config = _loaded(**overrides)
    if "cardlore" not in config.plugins:
        raise Abort(f'{_config_file()}:1: Add "cardlore" to the list of "plugins".')
    return config


@contextmanager
def _own_games(*, tries_them: bool = True) -> Iterator[Book | None]:
    """Inside a site, its games can be played, and a crash in one is blamed on its line."""
    with _plain_errors():
        if not _config_file():
            yield None
            return
        book, problems = book_of(_loaded(), tries_games=tries_them), Problems()
        if any(error.place.file in book.scripts.files for error in book.problems.errors):
            book.problems.raise_errors()
        with book.scripts.blamed(problems):
            yield book
        problems.raise_errors()


@click.group()
@click.version_option(cardlore.__version__, prog_name="cardlore")
def main() -> None:
    """Make a site that teaches card games from their rules."""
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    sweep_seldom()
    write_plainly_where_needed()


def _tidy_up_when_terminated() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)


@main.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def new(folder: Path) -> None:
    """Write a small site with one house variant. Nothing is overwritten."""
    files = [file.relative_to(_STARTER) for file in sorted(_STARTER.rglob("*")) if file.is_file()]
    wanted = dict.fromkeys(folder / name for name in [*files, *map(Path, _CONFIGS)])
    if taken := [str(file) for file in wanted if os.path.lexists(file)]:
        sys.exit(f"Nothing was written, because this is there already: {', '.join(taken)}.")
    with _plain_errors():
        for file in files:
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
        for file in files:
            (folder / file).write_bytes((_STARTER / file).read_bytes())
    click.echo(f'Wrote {folder}. Run "cardlore serve" there to see it.')


@main.command()
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
def check(files: tuple[Path, ...]) -> None:
    """Check that the pages and the engine agree: all pages, or only FILES."""
    with _plain_errors():
        config = _config()
        further = [] if files else languages_of(config)[1:]
        found = [problem for code in further for problem in problems_in(config, code)]
        with speaking_for(into := translations_of(config)):
            book = book_of(config, drafts=bool(files), translations=into)
            check_book(book, files, watching("Checking")).problems.found.update(found)
            for warning in book.problems.warnings:
                click.echo(warning, err=True)
            book.problems.raise_errors()
            rehearse(book)
            book.problems.raise_errors()
    for advice in advice_for(book.library, files):
        click.echo(advice, err=True)
    click.echo(f"{count(len(files or book.tutorials), 'page')} checked, no errors.")


@main.command()
@click.argument("language")
def translate(language: str) -> None:
    """Start the catalogues of LANGUAGE, such as "ru", or bring them up to date."""
    with _plain_errors():
        name, config = name_of_language(language), _config()
        lacking = bring_up_to_date(config, language)
    for file in filter(lacking.get, lacking):
        click.echo(f"{shown(file)}: {lacking[file]} to translate")
    if not any(lacking.values()):
        click.echo(f"{name} is up to date.")
    if language not in languages_of(config):
        click.echo(f'To publish it, add "languages: [{language}]" under "cardlore" in {CONFIG}.')


@main.command()
def figures() -> None:
    """Simulate every game, and store the figures that its page shows."""
    with _plain_errors():
        book = book_of(_config())
        book.problems.raise_errors()
        with book.scripts.blamed(book.problems):
            write_figures(book.library, watching("Simulating"))
        book.problems.raise_errors()


@main.command()
def puzzles() -> None:
    """Find positions in play where just one move wins, and store them as puzzles."""
    with _plain_errors():
        book = book_of(_config())
        book.problems.raise_errors()
        with book.scripts.blamed(book.problems):
            for shortfall in write_puzzles(book.library, watching("Searching")):
                click.echo(shortfall)
        book.problems.raise_errors()


@main.command()
@click.option("-d", "--site-dir", type=click.Path(file_okay=False), help="Where to write the site.")
@click.option("-s", "--strict", is_flag=True, default=None, help="Fail on warnings from MkDocs.")
def build(site_dir: str | None, strict: bool | None) -> None:
    """Build the site as static files. A failed build leaves the last good site in place."""
    logging.basicConfig(format="%(message)s")
    logging.getLogger("mkdocs.plugins").setLevel(logging.INFO)
    _tidy_up_when_terminated()
    with _plain_errors():
        config = _config(site_dir=site_dir, strict=strict)
        target = Path(config.site_dir).resolve()
        if Path.cwd().is_relative_to(target):
            sys.exit(f"The site cannot replace {target}, which holds its sources.")
        with built_aside(target) as fresh:
            config.site_dir = str(fresh)
            config.plugins.on_startup(command="build", dirty=False)
            try:
                build_site(config)
            finally:
                config.plugins.on_shutdown()
    click.echo(f"Built {target}.")


@main.command()
@click.option("-a", "--dev-addr", metavar="HOST:PORT", help="Where to listen.")
def serve(dev_addr: str | None) -> None:
    """Preview the site, and rebuild it on a change. Outside a site, serve the built-in library."""
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    _tidy_up_when_terminated()
    load = _loaded if _config_file() else partial(load_config, str(built_in_docs().parent / CONFIG))
    with _plain_errors():
        preview.serve(partial(load, dev_addr=dev_addr))


def _game_options(command: Callable[..., None]) -> Callable[..., None]:
    for decorate in (
        click.option("-t", "--twist", multiple=True, metavar="ID", help="A twist to add."),
        click.option("-o", "--option", multiple=True, metavar="NAME=VALUE", help="An option."),
        click.option("-p", "--players", type=int, help="By default, the fewest."),
        click.argument("game"),
    ):
        command = decorate(command)
    return command


def _header(
    book: Book | None, game: str, players: int | None, option: list[str], twist: list[str]
) -> Header:
    """A game of the engine's, or a house variant of the site's, with more twists and options."""
    page = book and book.library.pages.get(game.lower())
    if book and not page and book.library.has_page(game):
        book.problems.raise_errors()
    if page and page.rules_only:
        raise cardlore.CardloreError(f'"{page.game}" is rules only: it has no engine to run.')
    own = Header.from_fields(
        book.library.rulebook(page).fields if book and page else {"game": game}
    )
    more = Header.from_fields(
        {"game": game, "options": " ".join(option), "twists": " ".join(twist)}
    )
    return Header(own.game, players, own.twists + more.twists, {**own.options, **more.options})


@main.command()
@_game_options
def facts(**chosen: Any) -> None:
    """List the numbers and orders that the page of GAME can be bound to."""
    with _own_games() as book:
        for name, fact in Setting.of(_header(book, **chosen)).facts.items():
            click.echo(f"{name}: {in_words(fact)}")


@main.command()
@_game_options
@click.option("--level", type=click.Choice(LEVELS), default="normal", help="The computer's level.")
@click.option("--seat", default=0, help="Your seat, counted from 0.")
@click.option("--seed", type=int, help="The same seed gives the same deal.")
@click.option(
    "--save", type=click.Path(dir_okay=False, path_type=Path), help="Write the record here."
)
def play(level: str, seat: int, seed: int | None, save: Path | None, **chosen: Any) -> None:
    """Play GAME against the computer."""
    if save and (os.path.lexists(save) or not save.parent.is_dir()):
        sys.exit(f"The record cannot go to {save}: name a new file in a folder that exists.")
    with _own_games() as book:
        game = cardlore.Game(Timeline.begin(_header(book, **chosen), seed))
        game.view(seat)  # A wrong seat is refused before the file is made.
        _tidy_up_when_terminated()
        with _saving(game, save) if save else nullcontext():
            terminal.play(game, level, seat)


@contextmanager
def _saving(game: cardlore.Game, save: Path) -> Iterator[None]:
    """Claim a new file now, and write the game to it however the game ends."""
    with save.open("x", encoding="utf-8") as file:
        try:
            yield
        finally:
            file.write(game.record())
            click.echo(f"Saved {save}.")


@contextmanager
def _showing_the_way_to_a_fault() -> Iterator[None]:
    try:
        yield
    except BaseException as error:
        if mishap := mishap_of(error):
            click.echo("\n".join(terminal.lead_up(mishap)))
        raise


@main.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--step", type=int, metavar="SEAT", help="Write a lesson step for this seat instead.")
def replay(file: Path, step: int | None) -> None:
    """Explain the record in FILE, move by move. In a game of your own, check its last move."""
    with _own_games(tries_them=False) as book, _showing_the_way_to_a_fault():
        lines = decode(file.read_bytes(), str(file), problems := Problems(), 2 * MOST_CHARACTERS)
        problems.raise_errors()
        try:
            game = Timeline.replay("\n".join(line.text for line in lines or []))
        except RecordError as error:
            sys.exit(f"{file}:{error.line}: {error.cause}")
        if book and {game.header.game, *game.header.twists} & set(book.scripts.games):
            check_last_turn(game)
        told = (
            terminal.explain(game)
            if step is None
            else [draft_step(game, game.rules.checked_seat(step))]
        )
        click.echo("\n".join(told))


@main.command()
@_game_options
@click.option("-n", "--games", type=click.IntRange(2), default=200, help="How many. [200]")
@click.option(
    "--level",
    type=click.Choice([terminal.QUICK, *LEVELS]),
    default=terminal.QUICK,
    help="Quick follows the rules of thumb, or plays at random in a game that has none.",
)
@click.option("--seed", default=0, help="The first game's seed.")
def simulate(games: int, level: str, seed: int, **chosen: Any) -> None:
    """Have the computer play GAME many times, and report how it went."""
    with _own_games() as book:
        header, seeds = _header(book, **chosen), range(seed, seed + games)
        Timeline.begin(header, seed)  # A wrong request is refused before the bar is drawn.
        click.echo("\n".join(terminal.simulate(header, seeds, level, watching("Simulating"))))
