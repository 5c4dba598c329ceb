"""A site's own game may take the id of a built-in one."""

import json
import shutil

import pytest
from click.testing import CliRunner

import cardlore
from cardlore import service
from cardlore_tutorials.cli import main
from cardlore_tutorials.pages.book import check_book, open_book
from cardlore_tutorials.pages.library import built_in_games
from tests.frozen import RELEASE
from tests.sites import edit, write

EXAMPLES = RELEASE / "examples/docs/games"
CONFIG = "site_name: Ours\ntheme: material\nplugins:\n  - cardlore:\n      games: [{}]\n{}"


@pytest.fixture(autouse=True)
def site(tmp_path, monkeypatch):
    shutil.copytree(RELEASE / "starter", tmp_path, dirs_exist_ok=True)
    write(tmp_path, {"docs/index.md": "# Ours\n"})
    (tmp_path / "docs/games/our-durak.md").unlink()
    monkeypatch.chdir(tmp_path)
    yield tmp_path
    service.forget()


def released(site, example, game):
    """One of the release's examples, under another id."""
    for old, new in (
        (f"{example}.md", f"{game}.md"),
        (f"{example}.py".replace("-", "_"), "own.py"),
    ):
        text = (EXAMPLES / old).read_text("utf-8")
        write(site, {f"docs/games/{new}": text.replace(example, game)})


def house(site, game, front):
    write(site, {f"docs/games/{game}.md": f"---\ngame: {game}\ntitle: Ours\n{front}\n---\n"})


def command(*words, typed=""):
    done = CliRunner().invoke(main, words, input=typed, catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done.output


def checked(site, includes):
    book = check_book(open_book(site / "docs", includes))
    assert book.problems.errors == []
    return book


@pytest.mark.parametrize("game", ["hearts", "gin-rummy", "klondike"])
def test_a_released_site_keeps_its_game_when_the_library_gains_that_id(site, game):
    released(site, "crazy-eights", game)
    library = open_book(site / "docs", built_in_games(), tries_games=False).library
    (page,) = [page for page in library.in_order() if page.game == game]
    assert (page.title, library.rulebook(page).recipe.family.__name__) == (
        "Crazy Eights",
        "CrazyEights",
    )
    assert len(library.in_order()) == len({*built_in_games(), game})


@pytest.mark.exhaustive
def test_the_whole_site_has_the_own_game_and_built_in_variants_keep_their_parent(site):
    released(site, "crazy-eights", "sixty-six")
    house(site, "hearts", "extends: schnapsen\noptions: target=5")
    games = "sixty-six, schnapsen, hearts"
    write(site, {"mkdocs.yml": CONFIG.format(games, 'exclude_docs: "*.py"\n')})
    command("build", "--strict")
    pages = {f.parent.name: f.read_text("utf-8") for f in site.glob("site/games/*/index.html")}
    assert sorted(pages) == ["hearts", "schnapsen", "sixty-six", "sixty-six-standard"]
    assert 'id="eights"' in pages["sixty-six"]
    assert all('id="marriage"' in pages[game] for game in ("hearts", "schnapsen"))
    assert 'id="eights"' not in pages["schnapsen"]
    (data,) = site.glob("site/data/*/library.json")
    listed = {game["id"]: game for game in json.loads(data.read_text("utf-8"))}
    assert listed["sixty-six"]["title"] == "Crazy Eights"
    assert not listed["sixty-six"]["facts"]["Luck or skill"]  # The library's figures are not its.
    assert listed["hearts"]["fields"] == {"game": "schnapsen", "options": "target=5"}
    assert "sixty-six" not in listed["schnapsen"]["ancestors"]
    (runtime,) = site.glob("site/assets/cardlore/*/runtime.json")
    assert [name for name, _ in json.loads(runtime.read_text("utf-8"))["scripts"]] == ["own.py"]
    assert [f for f in site.glob("site/**/*.html") if "built-in-" in f.read_text("utf-8")] == []
    assert "Suit to play" in command("play", "sixty-six", "--seed", "1", typed="quit\n")
    assert "Trumps: " in command("play", "hearts", "--seed", "1", typed="quit\n")


@pytest.mark.exhaustive
def test_a_twist_may_take_the_id_of_one_that_built_in_games_use(site):
    released(site, "lucky-sevens", "durak-poker")
    library = checked(site, ["durak-poker-second-try"]).library
    rules = library.rulebook(library.pages["durak-poker-second-try"]).rules
    assert "lucky-seven" not in [rule.id for rule in rules]
    assert "Lucky Sevens" not in [
        page.title for page in library.ancestors(library.pages["durak-poker-second-try"])
    ]
    game = cardlore.setup("durak-poker", ["AH 6C", "7S 9C"], trump="H")
    game.play("attack AH")
    assert "beat AH 7S" in map(str, game.legal_moves())


@pytest.mark.parametrize(
    ("game", "front", "fields"),
    [
        ("klondike", "extends: witch", {"game": "witch"}),
        ("schnapsen", "extends: schnapsen\noptions: target=5", {"game": "schnapsen", "options": "target=5"}),
        ("durak-kind", "extends: durak-transfer\ntwists: durak-kind", {"game": "durak-transfer", "twists": "durak-kind"}),
    ],
)  # fmt: skip
def test_a_house_variant_may_have_a_built_in_id(site, game, front, fields):
    house(site, game, front)
    library = checked(site, [game]).library
    assert library.rulebook(library.pages[game]).fields == fields
    assert [page.title for page in library.in_order() if page.game == game] == ["Ours"]


def test_the_built_in_page_does_not_stand_in_for_a_missing_one(site):
    released(site, "crazy-eights", "hearts")
    (site / "docs/games/hearts.md").unlink()
    (error,) = open_book(site / "docs", ["hearts"], tries_games=False).problems.errors
    assert error.cause.startswith('"hearts" has no page')


def test_the_page_of_a_broken_file_is_not_checked_against_the_built_in_game(site):
    released(site, "crazy-eights", "hearts")
    edit(site / "docs/games/own.py", "def fits(table, card):", "def fits(table, card)")
    errors = check_book(open_book(site / "docs")).problems.errors
    assert [error.place.file for error in errors] == ["docs/games/own.py"]


def test_a_page_with_a_new_id_cannot_extend_itself(site):
    house(site, "ours", "extends: ours")
    (error,) = open_book(site / "docs").problems.errors
    assert (error.place.line, "extends itself" in error.cause) == (4, True)
