"""Briscola. Hearts are trumps."""

from itertools import pairwise

import pytest

import cardlore
from cardlore.core.errors import SetupError
from cardlore.service import answer
from tests.engine.test_referee import ask
from tests.tables import cards, held, lay, legal, outcome, play, refusing_rule

EXCHANGE = {"exchange": True}


def briscola(hands, played="", **position):
    moves = "; ".join(f"play {card}" for card in played.split())
    return lay("briscola", hands, moves, trump="H", **position)


@pytest.mark.parametrize(("players", "size"), [(2, 40), (3, 39), (4, 40)])
def test_a_deal_uses_every_card(players, size):
    game, seen = cardlore.start("briscola", players=players, seed=1), set()
    assert [len(game.hand(seat)) for seat in range(players)] == [3] * players
    while (move := game.legal_moves()[0]).verb == "play":
        seen.update(move.cards)
        game.play(move)
    assert (len(seen), "2C" in seen) == (size, players != 3)
    assert not {"8S", "9S", "10S"} & seen


@pytest.mark.parametrize(("high", "low"), list(pairwise("A3KQJ76542")))
def test_the_order_of_a_suit(high, low):
    assert briscola(f"{low}S 4D | {high}S 5D", f"{low}S {high}S").turn == 1


@pytest.mark.parametrize(
    ("trick", "taker", "points"), [("KS 3S", 1, 14), ("2C AD", 0, 11), ("QS JH", 1, 5)]
)
def test_who_takes_a_trick_and_what_it_is_worth(trick, taker, points):
    start = [points, points]
    start[taker] = 0
    assert outcome(briscola(trick.replace(" ", "|"), trick, points=start))[0] == []
    start[taker] = 1
    assert outcome(briscola(trick.replace(" ", "|"), trick, points=start))[0] == [taker]


@pytest.mark.parametrize("stock", [[], ["5D", "4H"]])
def test_any_card_may_be_played_to_the_very_end(stock):
    assert len(legal(briscola("KS 4D 6D | AS 2H 5C", "KS", stock=stock))) == 3


def test_the_winner_draws_first_and_the_turn_up_goes_last():
    game = briscola("4S 4D | KS 5D | 5S 6D", "4S KS 5S", stock=["AC", "3C", "7H"])
    assert [held(game, s) for s in range(3)] == [cards("4D 7H"), cards("5D AC"), cards("6D 3C")]
    assert game.turn == 1


def test_a_stock_must_go_round():
    with pytest.raises(SetupError):
        briscola("4S | KS", stock=["7H"])


@pytest.mark.parametrize(
    ("points", "scores"),
    [
        ([61, 59], [1, 0]), ([60, 60], [0, 0]), ([39, 41, 40], [0, 1, 0]),
        ([50, 50, 20], [0, 0, 0]), ([30, 30, 60], [0, 0, 1]), ([31, 59, 30, 0], [1, 0, 1, 0]),
        ([10, 30, 50, 30], [0, 0, 0, 0]),
    ],
)  # fmt: skip
def test_the_most_points_score_and_a_tie_for_most_does_not(points, scores):
    trick = ["2S", "4S", "5S", "6S"][: len(points)]
    game = briscola("|".join(trick), " ".join(trick), points=points)
    assert (list(game.result.scores), game.result.rule) == (scores, "most-points")


def test_a_leader_with_a_trick_may_exchange_the_seven():
    hands, stock = "7H 4S | 5S 6D", ["5D", "AH"]
    assert "exchange" not in legal(briscola(hands, stock=stock, tricks=[1, 0]))
    game = play(briscola(hands, stock=stock, tricks=[1, 0], options=EXCHANGE), "exchange")
    assert legal(game) == ["play 4S", "play AH"]
    assert held(play(game, "play AH; play 5S"), 1) == cards("6D 7H")


@pytest.mark.parametrize(
    ("hand", "stock", "tricks"), [("7H", "5D AH", 0), ("7H", "", 1), ("2H", "5D AH", 1)]
)
def test_an_exchange_needs_a_trick_the_turn_up_and_the_seven(hand, stock, tricks):
    game = briscola(f"{hand} | 5S", stock=stock.split(), tricks=[tricks, 0], options=EXCHANGE)
    assert refusing_rule(game, "exchange") == "exchange"


@pytest.mark.parametrize("target", [1, 2, 3])
def test_the_match_ends_at_the_target(target):
    game = cardlore.start("briscola", seed=1, options={"target": target})
    while game.turn is not None:
        game.play(game.legal_moves()[0])
    assert (game.result.rule, game.result.scores[outcome(game)[0][0]]) == ("match", target)


def test_the_referee_counts_card_points():
    assert ask("briscola", "score", won="AS 3H KD QD JC 7C")["ruling"]["headline"] == "30 points"


def test_a_deal_ends_by_naming_its_winner_and_the_score_counts_deals():
    record = briscola("KS | 3S", "KS 3S", points=[58, 48]).record()
    view = answer({"ask": "table", "record": record, "seat": 0, "people": ["You", ""]})
    said = [each["text"] for each in view["said"] if each["rule"] == "most-points"]
    assert said == [
        "Fox wins the deal with 62 points.",
        "You score 0 towards the match.",
        "Fox scores 1 towards the match.",
    ]
    assert view["seats"][1]["badges"] == ["62 points", "1 deal won"]
    assert view["notes"] == ["First to win 2 deals"]
