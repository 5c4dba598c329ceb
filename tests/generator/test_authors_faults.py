"""A fault in an author's game is given at its own line, with a record that repeats it."""

import re
import shutil

import pytest
from click.testing import CliRunner

from cardlore import conformance, service
from cardlore_tutorials.cli import main
from cardlore_tutorials.pages.book import open_book
from tests.frozen import RELEASE
from tests.sites import contents, edit

EIGHTS = "docs/games/crazy_eights.py"
IMPORTS = "from dataclasses import dataclass"
PLAYED = 'table.named, table.passes = "", 0'
NAMED = 'table.say("eights", f"$who name$s {suit}.", table.turn)'
NOTES = "def notes(self, table):"
NOTE = 'f"Suit to play: {suit_due(table)}"'
SECRET = "table.hands[table.after(table.turn)]"


@pytest.fixture(autouse=True)
def site(tmp_path, monkeypatch):
    folder = tmp_path / "site"
    shutil.copytree(RELEASE / "starter", folder, ignore=shutil.ignore_patterns("our-durak.md"))
    for name in ("crazy_eights.py", "crazy-eights.md"):
        shutil.copy(RELEASE / "examples/docs/games" / name, folder / "docs/games")
    edit(folder / EIGHTS, IMPORTS, f"{IMPORTS}; import random; from cardlore.authoring import *")
    monkeypatch.chdir(folder)
    monkeypatch.setenv("CARDLORE_CACHE", str(tmp_path / "the cache"))
    yield folder
    service.forget()


def cardlore(*command):
    done = CliRunner().invoke(main, command, catch_exceptions=False)
    return done.exit_code, [line for line in done.output.splitlines() if line != "Checking"]


def line_of(site, text):
    source = (site / EIGHTS).read_text("utf-8")
    return source[: source.index(text)].count("\n") + 1


def method(text):
    return NOTES, f"{text}\n\n    {NOTES}"


IN_PLAY = {
    "a lost card": (PLAYED, f"{PLAYED}\n    table.stock.pop()\n    table.passes = 0", "table.stock.pop()\n", "were lost"),
    "a copied card": ("table.stock.pop())", "table.stock[0])", "table.pile.append", "were copied"),
    "a card lost in the deal": ("table.pile.append(table.stock.pop())", "table.stock.pop()", "table.stock.pop()", "were lost"),
    "no stock": ("super().deal(table, pack)\n        table.pile.append(table.stock.pop())", "table.pile.append(pack.pop())", "def deal", "were lost"),
    "a secret in a note": (NOTE, f"str(sorted({SECRET}))", NOTES, "hidden cards show"),
    "a secret in a badge": (*method("def badges(self, table, seat):\n        return [str(sorted(table.hands[seat]))]"), "def badges", "hidden cards show"),
    "a secret in a prompt": ('"Match the top card, or play an eight."', f"\n                lambda table: str(sorted({SECRET}))", "lambda table: str", "hidden cards show"),
    "a secret in a refusal": ("Play {suit_due(table)},", f"Play {{sorted({SECRET})}},", 'only_cards("match"', "hidden cards change"),
    "a secret in a sentence": (PLAYED, f'{PLAYED}\n    table.tell("match", "Next is {{card}}.", card=table.stock[-1])', "Next is", "told of the hidden"),
    "an undeclared rule that refuses": ('only_cards("match"', 'only_cards("matching"', 'only_cards("matching"', '"matching" is not declared'),
    "an undeclared rule that is told": ('table.say("eights"', 'table.say("wild"', 'table.say("wild"', '"wild" is not declared'),
    "an undeclared ending": ('[table.turn], "goal")', '[table.turn], "out")', '"out")', '"out" is not declared'),
    "a winner who has no seat": ("finish([table.turn]", "finish([7]", "finish([7]", "names seats from 0 to 1"),
    "no legal move": ("lambda table: table.stock,", "lambda table: False,", '"play": phase(', "no legal move"),
    "no end": ("table.draw(table.turn, 1, \"draw\")", "None", 'plain_move("draw"', "does not end"),
    "chance of its own": ("        super().deal", "        random.shuffle(pack)\n        super().deal", "def deal", "deal goes differently"),
    "a crash in a move": (NAMED, "table.luck.lot(3); table.turn / 0", "table.turn / 0", "ZeroDivisionError"),
    "a crash in the deal": ("table.stock.pop())", "table.stock.pop(99))", "pop(99)", "IndexError"),
    "a crash in a note": (NOTE, "table.pile[-2]", "table.pile[-2]", "IndexError"),
    "a note that is no list": (f"[{NOTE}]", 'Message("Go on.")', NOTES, "must return a list"),
    "an unknown phase": ('table.phase = "name"', 'table.phase = "naming"', '"naming"', 'Unknown phase "naming". Did you mean "name"?'),
    "a turn that is no seat": ("table.turn = table.after(table.turn)", "table.turn += 1", "table.turn += 1", "a seat from 0 to 1, not 2"),
    "no argument": (NAMED, 'table.tell("eights", "{who} names {suit}.", who=table.turn)', "{who} names", "Add suit=…"),
    "no argument for you": (NAMED, 'table.tell("eights", "Named.", you="You name {suit}.", who=0)', "You name", "Add suit=…"),
    "no argument for a child": (NAMED, 'table.tell("eights", "Named.", child="Now {suit}.")', "Now {suit}", "Add suit=…"),
    "no argument in a note": (NOTE, 'Message("Play {suit}")', "Play {suit}", "Add suit=…"),
    "no argument in a prompt": ('"Name the next suit."', 'Message("Name {n}.")', "Name {n}", "Add n=…"),
    "an unknown form": (NAMED, 'table.tell("eights", "{s:siuts}.", s="H")', "siuts", 'unknown form "siuts"'),
    "a form that does not fit": (NAMED, 'table.tell("eights", "{s:rank}.", s=suit)', "{s:rank}", 'in the form "rank", which'),
    "an open brace": (NAMED, 'table.tell("eights", "{who names.", who=0)', "{who names", "not paired"),
    "$who in tell": ('table.say("eights", f"$who name$s {suit}.", table.turn)', 'table.tell("eights", "$who name$s.", who=0)', "$who name$s", 'write "{who}"'),
}  # fmt: skip


@pytest.mark.parametrize(("old", "new", "at", "cause"), IN_PLAY.values(), ids=IN_PLAY)
def test_a_fault_has_its_line_its_seed_and_a_record_that_repeats_it(
    site, monkeypatch, old, new, at, cause
):
    monkeypatch.setattr(conformance, "MOST_MOVES", 500)
    edit(site / EIGHTS, old, new)
    before, place = contents(site), f"{EIGHTS}:{line_of(site, at)}: "
    code, (error,) = cardlore("check")
    assert (code, error[: len(place)]) == (1, place)
    assert cause in error
    found = re.search(r'\d players, seed \d\)\. To repeat it: cardlore replay "(.+)"$', error)
    code, (*moves, again) = cardlore("replay", found[1])
    assert (code, again[: len(place)]) == (1, place)
    assert cause in again
    assert len(moves) < 20
    assert contents(site) == before


ZONE = 'def build_zones(self):\n        return [*super().build_zones(), Zone("crib", "Crib", {})]'
DECLARED = {
    "a zone with no field": (*method(ZONE.format("")), "Zone(", 'field "crib", which Eights lacks'),
    "a zone's word": (*method(ZONE.format('field="won", seen_by="all"')), "Zone(", 'Unknown "seen_by" "all"'),
    "an auction with no phase": (*method("def build_parts(self):\n        return [Auction(then=print)]"), "Auction(", 'needs a phase "bidding"'),
    "a verb with a capital": ('card_move("play"', 'card_move("Play"', "card_move(", "one word in small letters"),
    "a function for a rule": ("pass_turn, stuck", "pass_turn, is_stuck", 'plain_move("pass"', 'Make each rule of "pass"'),
    "moves in a tuple": ("*moves", "moves", '"play": phase(', "one by one"),
    "a class for a part": (*method("def build_parts(self):\n        return [Match]"), "def build_parts", "lists parts"),
    "$cards in a message": ('"Play $cards"', 'Message("Play $cards")', "Play $cards", 'write "{cards}"'),
}  # fmt: skip


@pytest.mark.parametrize(("old", "new", "at", "cause"), DECLARED.values(), ids=DECLARED)
def test_a_slip_with_the_parts_is_given_at_its_declaration(site, old, new, at, cause):
    edit(site / EIGHTS, old, new)
    code, (error,) = cardlore("check")
    assert (code, error.split(": ")[0]) == (1, f"{EIGHTS}:{line_of(site, at)}")
    assert cause in error


def test_a_fault_hides_no_error_of_its_games_page(site):
    edit(site / EIGHTS, NOTE, f"str(sorted({SECRET}))")
    edit(site / "docs/games/crazy-eights.md", "age: 5", "age: five")
    edit(site / "docs/games/crazy-eights.md", "{#goal}", "{#goal after=drwa}")
    places = [error.split(": ")[0] for error in cardlore("check")[1]]
    assert places == [
        *(f"docs/games/crazy-eights.md:{n}" for n in (5, 11)),
        f"{EIGHTS}:{line_of(site, NOTES)}",
    ]


def test_a_game_is_placed_where_it_is_registered(site):
    edit(site / EIGHTS, IMPORTS, f'NAME = "crazy-eights"; {IMPORTS}')
    (site / "docs/games/crazy-eights.md").rename(site / "aside.md")
    assert cardlore("check")[1][0].startswith(f"{EIGHTS}:{line_of(site, '@game')}: ")


def test_a_sentence_needs_no_wording_for_you_and_a_plain_label_may_have_braces(site):
    edit(site / EIGHTS, NAMED, 'table.tell("eights", "{who}: {suit}.", who=table.turn, suit=suit)')
    edit(site / EIGHTS, '"Play $cards"', '"Play {cards} {now}"')
    edit(site / EIGHTS, "fits, why_not)", 'fits, "No match.")')
    assert cardlore("check")[0] == 0
    fields = {"game": "crazy-eights", "hands": "8S 4C | 9D", "pile": "KH", "ask": "playable"}
    question = service.answer({"ask": "question", "fields": fields})
    assert question["options"][0]["why"]["text"] == "Play 8♠ {now}."
    assert question["options"][1]["why"]["text"] == "No match."


def test_simulate_counts_an_authors_own_guard(site):
    edit(
        site / EIGHTS,
        '    ending_ids = ("goal",)',
        '    ending_ids, safeguard_ids = "goal draw", "draw"',
    )
    edit(site / EIGHTS, '[table.turn], "goal")', '[], "draw")')
    edit(site / EIGHTS, 'fewest], "goal")', 'fewest and False], "draw")')
    report = cardlore("simulate", "crazy-eights", "-n", "10")[1]
    assert "loop guard: 10" in report[-1]
    assert "Seat 0 wins: 0%, and in the long run 0% to 28%" in report


@pytest.mark.parametrize(("match", "stopped"), [("target=99, most_deals=2", 3), ("deals=2", 0)])
def test_simulate_counts_a_match_that_runs_out_of_deals(site, match, stopped):
    edit(site / EIGHTS, "SUITS = {", f'MATCH = Match({match}, rule="goal")\nSUITS = {{')
    edit(site / EIGHTS, "table.finish(", "MATCH.end_deal(table, ")
    edit(site / EIGHTS, *method("def build_parts(self):\n        return [MATCH]"))
    edit(site / EIGHTS, *method(f"def new_deal(self, table):\n        {PLAYED}"))
    assert f"loop guard: {stopped}" in cardlore("simulate", "crazy-eights", "-n", "3")[1][-1]


def variant(site, front, body=""):
    text = f"---\ngame: ours\ntitle: Ours\n{front}\n---\n{body}"
    (site / "docs/games/ours.md").write_text(text, "utf-8")


def test_a_lesson_that_wins_a_shorter_match_is_not_just_the_same(site):
    position = "hands: AS | JS\ntrump: H\npoints: 60 40\nscores: 4 0\nuntil: win"
    lesson = f"## Lesson\n\n### Win\n\nWin the match.\n\n```position\n{position}\n```\n"
    variant(site, "extends: schnapsen\noptions: target=5", lesson)
    assert cardlore("check")[0] == 0
    edit(site / "docs/games/ours.md", "scores: 4 0", "scores: 0 0")
    assert "just the same" in cardlore("check")[1][-1]


def test_a_variant_has_its_parents_age_and_minutes_unless_it_gives_its_own(site):
    variant(site, "extends: crazy-eights\nminutes: 3")
    page = open_book(site / "docs", tries_games=False).library.pages["ours"]
    assert (page.age, page.minutes) == (5, 3)


def test_what_only_the_build_would_run_fails_the_check(site):
    edit(site / EIGHTS, *method("def trump_ladder(self):\n        return 1 / 0"))
    code, said = cardlore("check")
    assert (code, said[-1].split(": ")[0]) == (1, f"{EIGHTS}:{line_of(site, '1 / 0')}")


@pytest.mark.parametrize("line", ["import pwd", "open('mkdocs.yml').close()"])
def test_what_the_browser_lacks_is_warned_of(site, line):
    (site / "docs/games/more.py").write_text(f"\n{line}\n", "utf-8")
    (warning,) = open_book(site / "docs", tries_games=False).problems.warnings
    assert str(warning).startswith("docs/games/more.py:2: warning: The browser has no")


@pytest.mark.exhaustive
def test_a_sentence_that_leaks_fails_the_check_but_builds_as_it_did_in_the_release(site):
    edit(
        site / EIGHTS, PLAYED, f'{PLAYED}\n    table.say("match", f"Next is {{table.stock[-1:]}}.")'
    )
    code, said = cardlore("check")
    assert (code, "told of the hidden" in said[0]) == (1, True)
    assert cardlore("build", "--strict")[0] == 0
