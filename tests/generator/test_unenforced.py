"""Games that are rules only, and table customs: the manual's examples, and their authors' slips."""

import json
import re

import pytest

from cardlore_tutorials.pages.book import check_book, open_book
from tests.club import config, variant
from tests.sites import examples, run, succeed, write

MANUAL = examples("adding-a-game.md")
SPOONS, KITCHEN = MANUAL["docs/games/spoons.md"], MANUAL["docs/games/kitchen-durak.md"]
NOSES = "## Play\n\n### Touch your nose {#grab}\n\nNo spoons: see [the deal](#deal)."
KNOCK = "## House rules\n\n### Knock {#knock custom}\n\nKnock twice, before [tea](#tea).\n\n"
KNOCK += "```cards\n7S RJ: Two cards, and the seven wins\n```"
FILES = {
    "mkdocs.yml": config(),
    "docs/index.md": "# Club",
    "docs/games/spoons.md": SPOONS,
    "docs/games/noses.md": variant("noses", "spoons", "rules-only: yes\npack: 52 + 52", NOSES),
    "docs/games/kitchen-durak.md": KITCHEN,
    "docs/games/scullery.md": variant("scullery", "kitchen-durak", "format: 2", KNOCK),
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    write(folder := tmp_path_factory.mktemp("club"), FILES)
    succeed(folder, "cardlore", "build", "--strict")
    return folder


@pytest.fixture
def read(folder):
    return lambda path: (folder / "site" / path).read_text("utf-8")


@pytest.fixture
def check(tmp_path):
    def checked(**pages):
        write(tmp_path, {f"games/{n.replace('_', '-')}.md": text for n, text in pages.items()})
        return check_book(open_book(tmp_path))

    return checked


def test_the_examples_pass_without_a_word(folder):
    done = run(folder, "cardlore", "check")
    assert (done.returncode, done.stderr) == (0, "Checking\n")


def test_a_game_that_is_rules_only_has_all_but_a_table(read):
    page = read("games/spoons/index.html")
    for text in ("cannot be played", "<b>3–8</b> players", "<b>52</b> cards", "Pass one card on."):
        assert text in page
    for part in ("cl-summary", "cl-diagram", "<cardlore-quiz"):
        assert part in page
    for part in ("<cardlore-table", 'href="#table"', "data-plays", "cl-ladder"):
        assert part not in page
    assert "Grab a spoon" in read("print/spoons-card.html")
    assert "The first spoon frees" in read("print/spoons-key.html")
    assert 'data-players="3|4|5|6|7|8" data-pack="52 cards|' in read("find/index.html")
    assert "one fewer than" in json.dumps(json.loads(read("search/search_index.json")))


def test_its_variant_inherits_and_may_change_the_pack(read):
    page = read("games/noses/index.html")
    for text in ("cannot be played", "<b>3–8</b> players", "<b>104</b> cards", "Four cards each"):
        assert text in page
    assert "Touch your nose" in page.partition('id="differences"')[2].partition('id="rules"')[0]
    assert "worksheet" not in page
    assert 'href="#quiz"' not in page


@pytest.mark.parametrize("command", ["play", "simulate", "facts"])
def test_commands_say_that_it_has_no_engine(folder, command):
    assert '"noses" is rules only' in run(folder, "cardlore", command, "noses").stderr


def test_a_custom_is_marked_inherited_and_printed(read):
    for game, title in (("kitchen-durak", "The last one in makes the tea"), ("scullery", "Knock")):
        page = read(f"games/{game}/index.html")
        differences = page.partition('id="differences"')[2].partition('id="rules"')[0]
        assert title in differences
        assert "does not enforce" in differences
        assert "does not enforce" in re.search(r'(?s) id="tea".*?</section>', page)[0]
        assert re.search(f"{title}.</b> <i>Table custom", read(f"print/{game}-card.html"))
    assert '<a href="#tea">tea</a>' in page
    assert "Two cards" in page
    assert "Rule: The last one in makes the tea." in read("print/kitchen-durak-key.html")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("rules-only: yes\n", "", 'add "rules-only: yes"'),
        ("rules-only: yes", "rules-only: no", 'Unknown game "spoons"'),
        ("rules-only:", "rules_only:", 'Did you mean "rules-only"'),
        ("players: 3-8\n", "", 'needs a line "players'),
        ("players: 3-8", "players: 8-3", "counts from 1 to 15"),
        ("players: 3-8", "players: many", "counts from 1 to 15"),
        ("pack: 52", "pack: 104", '"52 + 52"'),
        ("pack: 52", "pack: 52\noptions: cap=5", "no engine to take options"),
        ("pack: 52", "pack: 52\nextends: witch", "{#id custom}"),
        ("Deal four", "Deal [four]{hand}", '"[four]{hand}" needs an engine'),
        ("Four of a kind\n```", "Four of a kind {set}\n```", "{set} needs an engine"),
        ("{#pass}", "{#pass when fast}", '"when fast" needs an engine'),
        ("{#pass}", "{#pass after=dael}", 'Did you mean "deal"'),
        ("Rule: grab", "Rule: garb", 'Did you mean "grab"'),
        ("- [ ] Never", "- [ ] Never {allowed}", "{allowed} needs an engine"),
        ("## Quiz", "## Lesson\n### Go\nGo.\n```position\nhands: 7S\n```\n## Quiz", "lesson step"),
        ("## Quiz", "## Quiz\n### Who?\n```question\nask: next\n```", "```question block"),
        ("## Quiz", "```example\nhands: 7S\n```\n## Quiz", "```example block"),
        ("## Quiz", "## House rules\n- `fast`: Hurry.\n## Quiz", 'option "fast" needs'),
    ],
)
def test_a_slip_on_a_page_that_is_rules_only(check, old, new, cause):
    assert old in SPOONS
    errors = check(spoons=SPOONS.replace(old, new, 1)).problems.errors
    assert any(cause in error.cause for error in errors), errors


@pytest.mark.parametrize("typed", ["2-4", "2 – 4", "2 to 4", "2, 3 or 4", "[4, 2, 3]"])
def test_players_as_people_type_them(check, typed):
    assert check(spoons=SPOONS.replace("3-8", typed)).library.pages["spoons"].players == (2, 3, 4)


def test_it_may_take_a_built_in_id_that_other_pages_build_on(check):
    own = SPOONS.replace("game: spoons", "game: durak-throw-in")
    book = check(durak_throw_in=own, ours=variant("ours", "durak-transfer"))
    ids = {
        game: book.library.rulebook(book.library.pages[game]).rule_ids
        for game in ("durak-throw-in", "ours")
    }
    assert book.problems.errors == []
    assert ids["durak-throw-in"] == ["deal", "pass", "grab"]
    assert "beat" in ids["ours"]
    assert "grab" not in ids["ours"]


def test_another_page_keeps_players_and_pack_for_its_theme(check):
    book = check(ours=variant("ours", "witch", "players: lots\npack: old"))
    assert book.problems.errors == []
    assert "players: lots" in book.library.pages["ours"].passed_on


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("#tea custom", "#tea", 'write "{#tea custom}".'),
        ("#tea custom", "#beat custom", 'enforces the rule "beat"'),
        ("format: 2\n", "", '"format: 2"'),
        ("five minutes", "[five]{hand} minutes", 'is "six"'),
        ("## Quiz", "```example\nhands: 7S | 8S\n```\n## Quiz", "example of a custom"),
    ],
)
def test_a_slip_in_a_custom(check, old, new, cause):
    errors = check(kitchen_durak=KITCHEN.replace(old, new, 1)).problems.errors
    assert any(cause in error.cause for error in errors), errors
