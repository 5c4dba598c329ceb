"""An author's Python: the interface, and what is said when a file is wrong."""

import signal

import pytest

import cardlore
from cardlore import service
from cardlore.conformance import check_game
from cardlore.core.scripts import run_script
from cardlore_tutorials.bundle import compiling
from cardlore_tutorials.bundle.downloads import fetch
from cardlore_tutorials.pages import watchdog
from cardlore_tutorials.pages.book import check_book, open_book
from tests.frozen import RELEASE
from tests.sites import edit, examples, write
from tests.tables import lay, legal, play, refusing_rule

TUTORIAL = {  # As it was released, so that the lines that these tests spoil stay as they are.
    f"docs/games/{file.name}": file.read_text("utf-8")
    for file in (RELEASE / "examples/docs/games").glob("*.*")
}
EIGHTS = "docs/games/crazy_eights.py"


@pytest.fixture(autouse=True)
def site(tmp_path, monkeypatch):
    write(tmp_path, TUTORIAL)
    monkeypatch.chdir(tmp_path)
    yield tmp_path
    service.forget()


def problems(site):
    book = check_book(open_book(site / "docs"))
    return [str(problem) for problem in sorted(book.problems.found)]


def leave_out(site, *patterns):
    """Every game of a site is played through, which takes seconds."""
    for pattern in patterns:
        for file in (site / "docs/games").glob(pattern):
            file.unlink()


@pytest.mark.exhaustive
def test_the_manuals_examples_check_and_crazy_eights_is_short(site):
    write(site, examples("pages.md"))
    assert problems(site) == []
    assert (TUTORIAL[EIGHTS] + TUTORIAL["docs/games/crazy-eights.md"]).count("\n") < 150


def test_crazy_eights_follows_its_page(site):
    leave_out(site, "lucky*", "grannys*")
    open_book(site / "docs")
    game = lay("crazy-eights", "8S 4C 2H KC | 9D 2C", pile="KH", stock="3D")
    assert legal(game) == ["play 2H", "play 8S", "play KC"]
    assert (refusing_rule(game, "play 4C"), refusing_rule(game, "draw")) == ("match", "draw")
    assert refusing_rule(play(game, "play 8S"), "name trumps") == "eights"
    assert legal(play(game, "name hearts")) == ["draw"]
    assert legal(play(game, "draw")) == ["pass"]
    assert play(game, "pass; play 2H; play 2C; play 4C; pass; play KC").result.winners == (0,)


def test_a_twist_combines_with_built_in_ones(site):
    leave_out(site, "crazy*")
    open_book(site / "docs")
    twisted = {"trump": "H", "twists": ["lucky-sevens"]}
    game = lay("durak-transfer", "AH 6C 6D | 7S AS", "attack AH", **twisted)
    assert legal(game) == ["beat AH 7S", "take", "transfer AS"]


MORE = """
from cardlore.authoring import *

@twist("no-royal-leads", on="sixty-six", adds=["modesty"])
def modest(rules):
    def reason(state, cards):
        return cards[0].rank == 13 and "Kings marry nobody here."
    forbid(rules, "modesty", "marry", reason)

@twist("big-hands", on="durak-transfer", options=[Option("hand", "Hand", {7: "Seven", 8: "Eight"})])
def big(rules):
    rules.hand_size = rules.options["hand"]

def shed(table, cards):
    table.lay(cards, "pairs")
    table.finish([table.turn], "pairs")

@game("first-pair")
class FirstPair(CardGame):
    pack, player_counts, hand_size = pack_of(20), [2], 6
    rule_ids, ending_ids = "deal pairs", "pairs"

    def build_phases(self):
        same = lambda cards: cards[0].rank == cards[1].rank
        pair = set_move("shed", "Shed $cards", shed, rule="pairs", sizes=range(2, 3), fits=same, why="No pair.")
        return {"play": phase("pairs", "Shed a pair.", pair)}
"""


def test_forbidding_slots_options_and_sets():
    for game_id in run_script("more.py", MORE):
        check_game(cardlore.start(game_id, seed=1), 1)
    modest = lay("no-royal-leads", "KH QH | AS 9S", trump="H", stock="JC JH")
    assert (refusing_rule(modest, "marry KH"), "marry QH" in legal(modest)) == ("modesty", True)
    assert len(cardlore.start("big-hands", options={"hand": 8}).hand(0)) == 8
    pairs = lay("first-pair", "KH KS AS | 10S")
    assert (legal(pairs), refusing_rule(pairs, "shed KH AS")) == (["shed KH KS"], "pairs")


def line_of(text):
    return TUTORIAL[EIGHTS][: TUTORIAL[EIGHTS].index(text)].count("\n") + 1


@pytest.mark.parametrize(
    ("old", "new", "at", "cause"),
    [
        ("def fits(table, card):", "def fits(table, card)", "def fits", "Not Python"),
        ("from dataclasses", "from numpy", "from dataclasses", 'and not "numpy"'),
        ("table.named or", "table.nmaed or", "table.named or", "AttributeError"),
        ('@game("crazy-eights")', '@game("Crazy Eights")', "@game", "small Latin letters"),
        ("@dataclass(slots=True, kw_only=True)", "", "@game", "Put \"@dataclass"),
    ],
    ids=range(5),
)  # fmt: skip
def test_a_fault_is_given_with_its_line(site, old, new, at, cause):
    leave_out(site, "lucky*")
    edit(site / EIGHTS, old, new)
    (error,) = problems(site)
    assert error.startswith(f"{EIGHTS}:{line_of(at)}: ")
    assert cause in error


BROKEN_PAGE = 'docs/games/grannys-durak.md:5: Unknown twist "durak-kidn"'
SWALLOWED = "import time\nwhile True:\n  try: time.sleep(99)\n  except: pass"


@pytest.fixture
def impatient(site, monkeypatch):
    """The limit is short, and a page has an error of its own."""
    monkeypatch.setattr(watchdog, "MOST_SECONDS", 0.5)
    edit(site / "docs/games/grannys-durak.md", "durak-kind", "durak-kidn")


@pytest.mark.parametrize(
    ("source", "line", "cause"),
    [
        ("import sys; sys.exit()", 1, "ends the whole program"),
        ("import os\nos._exit(0)", 2, "ends the whole program"),
        ("raise SystemExit('Stop')", 1, "ends the whole program"),
        ("class Odd(BaseException): pass\nraise Odd", 2, "Odd"),
        ("raise ValueError('no ' * 99999)", 1, "ValueError: no no"),
        ("def again(): again()\nagain()", 1, "RecursionError"),
        ("x = 1\nwhile True: pass", 2, "still running"),
        ("def f(): pass\nwhile True: f()", 2, "still running"),
        ("import time\ntime.sleep(9999)", 2, "still running"),
        ("import re\nre.match('(a+)+b', 'a' * 99)", 2, "still running"),
        (SWALLOWED, 3, "still running"),
    ],
    ids=range(11),
)
def test_a_file_that_exits_raises_or_hangs_hides_no_pages_error(
    site, impatient, source, line, cause
):
    for example in ("crazy_eights.py", "crazy-eights.md", "lucky_sevens.py", "lucky-sevens.md"):
        (site / "docs/games" / example).unlink()
    write(site, {"docs/games/t.py": source})
    of_the_page, of_the_file = problems(site)
    assert of_the_page.startswith(BROKEN_PAGE)
    assert of_the_file.startswith(f"docs/games/t.py:{line}: ")
    assert cause in of_the_file
    assert len(of_the_file) < 600


@pytest.mark.exhaustive
def test_a_loop_is_stopped_on_a_system_with_no_timer(site, impatient, monkeypatch):
    monkeypatch.delattr(signal, "setitimer")
    write(site, {"docs/games/t.py": "while True: pass"})
    assert problems(site)[-1].startswith("docs/games/t.py:1: This was still running")


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("while True: pass", "still running"),
        ("raise SystemExit", "ends the whole"),
        ("1 / 0", "ZeroDivision"),
    ],
)
@pytest.mark.parametrize(
    "function",
    [
        "def fits(table, card):\n",
        "def build_phases(self):\n",
        "def lay_out(self, table, position):\n",  # Only a lesson calls it.
    ],
)
def test_a_rule_that_fails_later_is_given_with_its_line(site, impatient, function, fault, cause):
    leave_out(site, "lucky*")
    text = (
        TUTORIAL[EIGHTS]
        + "\n    def lay_out(self, table, position):\n        super().lay_out(table, position)\n"
    )
    start, _, rest = text.partition(function)
    indent = rest.removesuffix(rest.lstrip(" "))
    write(site, {EIGHTS: f"{start}{function}{indent}{fault}\n{rest}"})
    of_the_file, of_the_page = problems(site)
    assert of_the_file.startswith(f"{EIGHTS}:{start.count(chr(10)) + 2}: ")
    assert cause in of_the_file
    assert of_the_page.startswith(BROKEN_PAGE)


def test_honest_work_may_take_longer_than_the_limit(monkeypatch):
    monkeypatch.setattr(watchdog, "MOST_SECONDS", 0.5)
    exec(compile("import time\ndef rule(): time.sleep(0.01)", "t.py", "exec"), rules := {})
    with watchdog.watched({"t.py"}):
        calls = [rules["rule"]() for _ in range(100)]
    assert len(calls) == 100


def test_a_page_of_a_broken_file_gives_only_its_own_errors(site):
    leave_out(site, "crazy*")
    edit(site / "docs/games/lucky_sevens.py", "def lucky_sevens(rules):", "def lucky_sevens(rules)")
    mix = "---\ngame: mix\ntitle: Mix\nextends: durak-transfer\ntwists: lucky-sevens\n---\n"
    write(site, {"docs/games/mix.md": mix})
    assert [error.split(": ")[0] for error in problems(site)] == ["docs/games/lucky_sevens.py:5"]
    edit(
        site / "docs/games/lucky-sevens.md", "title: Lucky Sevens", "title: Lucky Sevens\nage: old"
    )
    places = [error.split(": ")[0] for error in problems(site)]
    assert places == ["docs/games/lucky-sevens.md:4", "docs/games/lucky_sevens.py:5"]


@pytest.mark.exhaustive
def test_checking_one_page_does_not_hide_a_failed_file(site):
    write(site, {"docs/games/t.py": "1 / 0"})
    book = check_book(open_book(site / "docs"), [site / "docs/games/grannys-durak.md"])
    assert [str(error.place) for error in book.problems.errors] == ["docs/games/t.py:1"]


def test_a_misspelt_slot_is_not_set_in_silence(site):
    leave_out(site, "crazy*", "grannys*")
    edit(site / "docs/games/lucky_sevens.py", "    beats(", "    rules.hand_sise = 7\n    beats(")
    assert problems(site) == [
        'docs/games/lucky_sevens.py:4: Unknown slot "hand_sise". Did you mean "hand_size"?'
    ]


def test_a_game_needs_its_page(site):
    leave_out(site, "lucky*", "grannys*")
    (site / "docs/games/crazy-eights.md").unlink()
    (error,) = problems(site)
    assert error.startswith(f'{EIGHTS}:{line_of("@game")}: "crazy-eights" has no page')


def test_only_an_import_beyond_the_trimmed_library_ships_all_of_it():
    runtime = fetch(compiling.PYODIDE)
    assert "fractions.py" not in compiling.standard_sources(runtime, {"dataclasses", "math"})
    assert "decimal.py" in compiling.standard_sources(runtime, {"fractions"})
