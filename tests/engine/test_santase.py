from functools import partial

import pytest

import cardlore
from cardlore.core.game import timeline_of
from cardlore.teaching.scenes import Scene
from tests.tables import cards, dealt, held, lay, legal, outcome, pack, refusing_rule

santase = partial(lay, "santase", trump="H")
HANDS = "9H KS QS | AS QC 10D"


def state(game):
    return timeline_of(game).state


def test_two_play_and_the_turn_up_comes_between_the_packets():
    game = dealt("santase", pack("9"))
    assert held(game, 0) == cards("9S 9H 9D 10C JS JH")
    assert state(game).stock[0] == "10D"
    with pytest.raises(cardlore.CardloreError, match="takes 2 players"):
        cardlore.start("santase", 3)


@pytest.mark.parametrize("move", ["marry KS", "exchange", "close"])
def test_the_first_lead_is_plain(move):
    assert refusing_rule(santase(HANDS, stock="JC JS 9D AH"), move) == "first-lead"
    assert move in legal(santase(HANDS, stock="JC JS 9D AH", tricks="1 0"))


def test_with_two_cards_in_the_stock_it_is_too_late_for_all_but_a_marriage():
    game = santase(HANDS, stock="JC AH", tricks="3 2")
    assert [refusing_rule(game, move) for move in ("exchange", "close")] == ["exchange", "closing"]
    assert "marry KS" in legal(game)


def test_a_marriage_outlasts_the_stock():
    assert "marry KS" in legal(santase(HANDS, tricks="5 4"))
    closed = santase(HANDS, "close", stock="JC JS 9D AH", tricks="2 2")
    assert "marry KS" in legal(closed)
    assert refusing_rule(closed, "exchange") == "exchange"


def test_with_no_stock_a_trick_must_be_won():
    assert legal(santase("KS 9D | AS JS", "play KS", tricks="5 5")) == ["play AS"]


@pytest.mark.parametrize(
    ("options", "tricks", "cost"),
    [
        ({}, "5 3", 3),
        ({}, "5 0", 3),
        ({"failed-close": 2}, "5 3", 2),
        ({"failed-close": 2}, "5 0", 3),
    ],
)
def test_a_failed_close(options, tricks, cost):
    position = {"stock": "JD KC JC QH", "points": "39 0", "tricks": tricks, "closed": "0"}
    game = santase("AS | JS", "play AS; play JS", options=options, **position)
    assert (outcome(game), list(state(game).scores)) == (([1], [0]), [0, cost])


def in_a_match(hands, moves, **position):
    fields = {"game": "santase", "hands": hands, "trump": "H", "dealer": "1"} | position
    scene = Scene.read(fields, (), in_match=True)
    return scene.after(scene.game, moves.split(";"))


def test_the_winner_deals_and_eleven_win_the_match():
    position = {"points": "55 40", "tricks": "3 2"}
    game = in_a_match("AS | JS", "play AS; play JS; deal", scores="9 0", **position)
    assert (game.result, game.state.dealer, game.turn) == (None, 0, 1)
    game = in_a_match("AS | JS", "play AS; play JS", scores="10 0", **position)
    assert list(game.result.winners) == [0]


def test_a_draw_leaves_nothing_over_and_the_same_player_deals():
    after = in_a_match("JS | 9S", "play JS; play 9S; deal", points="53 65", tricks="5 6").state
    assert (list(after.scores), after.carried, after.dealer) == ([0, 0], 0, 1)
