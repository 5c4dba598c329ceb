"""`cardlore.review`, and the coach's answers to the browser."""

from random import Random

import pytest

import cardlore
from cardlore.core.game import timeline_of
from cardlore.service import answer
from tests.endgame import endgame


def test_a_thrown_win_is_proved():
    index = timeline_of(endgame()).length - 1
    worst = cardlore.review(endgame("attack JD", "beat JD JH"))[0]
    assert (worst.index, str(worst.played), str(worst.better)) == (index, "attack JD", "attack 9D")
    assert worst.certain
    assert "“Attack with 9♦” wins against any play" in worst.reason


def test_the_winning_line_is_no_mistake():
    index = timeline_of(endgame()).length - 1
    mistakes = cardlore.review(endgame("attack 9D", "beat 9D JH", "attack JD"))
    assert [mistake for mistake in mistakes if mistake.index >= index] == []


def test_it_judges_only_on_what_the_player_knew():
    reviews = []
    for theirs, stock in (("9S 8C QD 6D", "AC KC 10D JD"), ("9S AC KC 10D", "8C QD 6D JD")):
        position = {"hands": ["AH KH 6S 7C", theirs], "stock": f"{stock} 6C 7D 8D 9D 8H"}
        game = cardlore.setup("durak-throw-in", **position)
        game.play("attack AH")
        reviews.append(cardlore.review(game, seed=2))
    assert reviews[0] == reviews[1]
    assert [(str(each.played), each.certain) for each in reviews[0]] == [("attack AH", False)]


@pytest.mark.parametrize("wrong", [{"seat": 2}, {"seat": "0"}, {"seed": "one"}])
def test_a_wrong_argument_is_named(wrong):
    with pytest.raises(cardlore.CardloreError, match=next(iter(wrong))):
        cardlore.review(cardlore.start("durak-throw-in", seed=1), **wrong)


def to_the_end(request):
    while (found := answer(request)).get("thinking"):
        pass
    return found


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    "game_id",
    [
        "durak-playing-dummy",
        "durak-groups",
        "eroshki",
        "onlookers",
        "cheat",
        "believe-it-or-not",
        "kralya",
        "kings",
        "schnapsen",
        "kozel",
        "klabor",
        "hearts",
        "twenty-one",
        "butterfly",
        "gin-rummy",
        "klondike",
    ],
)
def test_any_finding_of_a_careless_deal_can_be_shown_and_its_better_move_played(game_id):
    game, generator = cardlore.start(game_id, seed=1), Random(1)
    for _ in range(120):
        if game.turn is not None and not timeline_of(game).phase.pause:
            game.play(generator.choice(game.legal_moves()))
    common = {"record": game.record(), "seed": 1, "people": ["You"], "seat": 0}
    mistakes = to_the_end(common | {"ask": "review"})["mistakes"]
    assert [m["index"] for m in mistakes] == [m.index for m in cardlore.review(game)]
    for mistake in mistakes:
        line = {"record": mistake["record"], "move": mistake["better"]["move"]}
        line |= {"ask": "better-line", "certain": mistake["certain"]}
        assert to_the_end(common | line)["pictures"]
        cardlore.replay(mistake["record"]).play(mistake["played"]["move"])
