import doctest
import json
from pathlib import Path

import pytest

import cardlore
from tests.tables import finish, held, lay, legal

ROOT = Path(__file__).parents[2]


def test_the_package_docstring_runs():
    failed, attempted = doctest.testmod(cardlore)
    assert (failed, attempted > 0) == (0, True)


def test_the_manuals_examples_run():
    manual = ROOT / "docs/manual"
    failed, attempted = doctest.testfile(
        manual / "python.md", module_relative=False, encoding="utf-8"
    )
    assert (failed, attempted > 5) == (0, True)
    record = (manual / "records.md").read_text("utf-8").split("```text\n")[1].split("```")[0]
    assert cardlore.replay(record).result.losers == (1,)


def test_the_readmes_example_is_refused_as_it_says():
    example = (ROOT / "README.md").read_text("utf-8").split("```python\n")[1].split("```")[0]
    with pytest.raises(cardlore.IllegalMove) as refusal:
        exec(example, {})
    assert f"# IllegalMove: {refusal.value}" in example


def test_only_the_id_is_required():
    for info in cardlore.games():
        assert list(info.players) == sorted(set(info.players))
        game = cardlore.start(info.id)
        assert bool(game.legal_moves()) != bool(game.result)  # A hand of pairs can win at once.


def test_a_seed_fixes_the_game():
    records = [
        finish(cardlore.start("durak-transfer", 3, seed=seed)).record() for seed in (7, 7, 8)
    ]
    assert records[0] == records[1] != records[2]


@pytest.mark.parametrize("written", ["attack 10H", "ATTACK th", "attack 10♥", "attack 10♥\ufe0f"])
def test_cards_are_read_as_people_write_them(written):
    assert held(lay("durak-throw-in", "10H 6C | 7S 8S", written, trump="S"), 0) == ["6C"]


def test_a_refusal_names_the_rule_and_the_cards_and_changes_nothing():
    game = lay("durak-throw-in", "9S 6C | 8D 7C", "attack 9S", trump="H")
    before = game.record()
    with pytest.raises(cardlore.IllegalMove) as refusal:
        game.play("beat 9S 8D")
    assert refusal.value.rule == "beat"
    assert str(refusal.value) == "8♦ can't beat 9♠. You need a higher spade or a heart."
    assert game.record() == before


def test_a_play_is_all_or_nothing():
    game = lay("durak-throw-in", "7S 8C | 9S 9D", trump="H")
    with pytest.raises(cardlore.IllegalMove):
        game.play("attack 7S 8C")
    assert held(game, 0) == ["7S", "8C"]


def test_a_sole_move_is_listed_and_can_be_undone():
    game = lay("durak-throw-in", "AS 6C | 7D", "attack AS", trump="H")
    assert legal(game) == ["take"]
    game.undo()
    assert (game.turn, held(game, 0)) == (0, ["6C", "AS"])
    with pytest.raises(cardlore.CardloreError, match="no move to undo"):
        game.undo()


def test_a_view_shows_only_what_its_seat_may_know():
    view = json.dumps(lay("durak-throw-in", "7S 9C | 9S KD", stock="6C 8H").view(0))
    assert [card for card in ("7S", "9C", "8H", "9S", "KD", "6C") if card in view] == [
        "7S",
        "9C",
        "8H",
    ]


def test_long_lists_of_sets_become_steps():
    hand = "6S 7S 8S 9S 10S JS QS KS AS 6C 7C 8C 9C"
    game = lay("durak-threes", f"{hand} | 6D 7D 8D", "pick-attack 6S; pick-attack 9C", trump="H")
    game.play("pick-attack KS")
    assert legal(game) == ["attack 6S 9C KS"]


@pytest.mark.parametrize(
    ("ask", "advice"),
    [
        (lambda: cardlore.start("durak-trasnfer"), '"durak-transfer"'),
        (lambda: cardlore.start("durak-throw-in", options={"capp": 5}), '"cap"'),
        (
            lambda: cardlore.start("durak-throw-in", options={"throwers": "neighbors"}),
            '"neighbours"',
        ),
        (lambda: cardlore.start("durak-throw-in", twists=["durak-kindd"]), '"durak-kind"'),
        (lambda: cardlore.start("durak-throw-in", players=7), "nearest is 6"),
        (lambda: cardlore.start("durak-kind", twists=["durak-boring"]), "cannot be combined"),
        (lambda: lay("durak-throw-in", "11S | 7C", trump="H"), 'Unknown card "11S". Did you mean'),
        (lambda: lay("durak-throw-in", "7S | 7S", trump="H"), "7S is used twice"),
        (lambda: lay("durak-throw-in", "2S | 7S", trump="H"), "not in this game's pack"),
        (lambda: lay("durak-throw-in", "6S | 7S", trump="H", stok="8H"), '"stock"'),
        (lambda: cardlore.suggest(cardlore.start("witch"), level="stong"), '"strong"'),
    ],
)
def test_a_wrong_request_names_the_nearest_valid_choice(ask, advice):
    with pytest.raises(cardlore.CardloreError, match=advice):
        ask()
