"""Thousand. Seat 0 is the maker, unless a test bids."""

import pytest

import cardlore
from cardlore.core.game import timeline_of
from cardlore.core.moves import read_move
from cardlore.teaching.taps import label_of
from tests.tables import dealt, lay, legal, outcome, pack, play, refusing_rule

BIDDING = "AH KH QH | AS JC QD | JS 9C KC"
ACES = "AS AH AD AC | 9D JC 9S 9H | JD 9C 10S JH"


def bidding(moves="", hands=BIDDING, stock="9H JD KD", **position):
    return lay("thousand", hands, moves, phase="bidding", stock=stock, **position)


def scored(points, **position):
    """The scores once seat 0 has taken a last trick worth 13."""
    moves = "play AS; play 9S; play JS"
    return list(lay("thousand", "AS | 9S | JS", moves, points=points, **position).result.scores)


def test_eldest_stands_at_100_and_is_the_maker_if_the_others_pass():
    game = dealt("thousand", pack("9"), players=3)
    assert ([len(game.hand(seat)) for seat in range(3)], game.turn) == ([7] * 3, 1)
    play(game, "pass; pass")
    assert (game.turn, len(game.hand(0))) == (0, 10)
    one, other = game.hand(0)[:2]
    play(game, f"give {one} seat-1")
    assert refusing_rule(game, f"give {other} seat-1") == "giving"
    play(game, f"give {other} seat-2; bid 100")
    assert ([len(game.hand(seat)) for seat in range(3)], game.turn) == ([8] * 3, 0)


def test_bids_rise_in_fives_and_over_120_need_a_marriage():
    assert legal(bidding()) == [*(f"bid {n}" for n in range(105, 301, 5)), "pass"]
    assert legal(bidding("bid 115")) == ["bid 120", "pass"]
    assert refusing_rule(bidding("bid 120"), "bid 125") == "high-bids"


def test_a_pass_is_for_good():
    assert bidding("bid 105; pass; bid 110; bid 115").turn == 2


def test_a_maker_who_gives_a_marriage_away_can_only_keep_a_high_bid():
    game = bidding("bid 130; pass; pass; give KH seat-1; give 9H seat-2")
    assert legal(game) == ["bid 130"]


def test_a_marriage_from_the_stock_allows_a_high_final_bid():
    game = bidding("pass; bid 105; pass; give 9H seat-0; give JD seat-2")
    assert "bid 200" in legal(game)
    assert refusing_rule(game, "bid 100") == "final-bid"


def test_a_marriage_needs_a_trick():
    assert refusing_rule(lay("thousand", BIDDING), "marry KH") == "marriage"


@pytest.mark.parametrize(("suit", "worth"), [("H", 100), ("D", 80), ("C", 60), ("S", 40)])
def test_a_defenders_marriage_scores_though_it_loses_the_trick(suit, worth):
    hands = f"K{suit} Q{suit} | A{suit} 10{suit} | 9{suit} J{suit}"
    moves = f"marry Q{suit}; play A{suit}; play 9{suit}; play 10{suit}; play J{suit}; play K{suit}"
    game = lay("thousand", hands, moves, maker=1, tricks=[1, 0, 1])
    assert list(game.result.scores) == [worth, -100, 0]


def test_a_marriage_changes_trumps_at_once():
    game = lay("thousand", "KS QS | AH 9D | 9S 9C", "marry QS", trump="H", tricks=[1, 0, 0])
    assert legal(game) == ["play 9D", "play AH"]
    assert play(game, "play AH; play 9S").turn == 0


def test_one_must_follow_or_trump_but_need_not_win():
    hands = "KS 9D JD | 9S AS 10H | 9H AH 9C"
    game = lay("thousand", hands, "play KS", trump="H")
    assert legal(game) == ["play 9S", "play AS"]
    assert legal(play(game, "play 9S")) == ["play 9H", "play AH"]


@pytest.mark.parametrize(("took", "score"), [(118, -120), (120, 120), (190, 120)])
def test_the_maker_scores_the_bid_and_defenders_round(took, score):
    assert scored([took - 13, 47, 48], bid=120) == [score, 45, 50]


@pytest.mark.parametrize(
    ("before", "took", "position", "after"),
    [
        (860, 40, {}, 880),
        (860, 140, {}, 1000),
        (880, 140, {}, 880),
        (880, 40, {"barrel_deals": [0, 2, 0]}, 760),
        (880, 0, {"zeros": [0, 2, 0]}, 880),
        (1000, 40, {}, 1040),
        (880, 40, {"options": {"barrel": False}}, 920),
        (360, 40, {"options": {"target": 500}}, 380),
        (0, 0, {"zeros": [0, 1, 0]}, 0),
        (0, 0, {"zeros": [0, 2, 0]}, -120),
        (0, 0, {"zeros": [0, 2, 0], "tricks": [1, 1, 1]}, 0),
        (0, 0, {"zeros": [0, 2, 0], "options": {"zeros": False}}, 0),
        (515, 40, {}, 555),
        (515, 40, {"options": {"dump": True}}, 0),
        (375, 180, {"options": {"dump": True, "target": 500}}, 555),
    ],
)
def test_a_defenders_total(before, took, position, after):
    assert scored([100, took, 10], scores=[0, before, 0], **position)[1] == after


@pytest.mark.parametrize(
    ("bid", "took", "deals", "after"),
    [(120, 120, 2, 1000), (115, 130, 0, 880), (115, 130, 2, 760), (130, 120, 2, 750)],
)
def test_a_maker_on_the_barrel(bid, took, deals, after):
    totals = scored([took - 13, 5, 5], bid=bid, scores=[880, 880, 0], barrel_deals=[deals, 0, 0])
    assert totals[:2] == [after, 880]


def test_conceding_comes_before_giving():
    won, options = "bid 110; pass; pass", {"concede": True}
    assert "concede" not in legal(bidding(won))
    game = bidding(f"{won}; concede", options=options, zeros=[2, 2, 2])
    assert list(game.result.scores) == [-110, 60, 60]
    game = bidding(f"{won}; give 9H seat-1", options=options)
    assert refusing_rule(game, "concede") == "concede"


def test_four_aces_are_a_marriage_by_option():
    options = {"ace-marriage": True}
    assert "bid 125" not in legal(bidding(hands=ACES, stock="KH KD KC"))
    assert "bid 125" in legal(bidding(hands=ACES, stock="KH KD KC", options=options))
    assert "ace-marriage AS" not in legal(lay("thousand", ACES, options=options))
    game = lay("thousand", ACES, "ace-marriage AS", options=options, maker=1, tricks=[1, 1, 1])
    while game.result is None:
        game.play(legal(game)[0])
    assert game.result.scores[0] == 260


def test_the_highest_score_wins_a_match():
    game = cardlore.start("thousand", seed=1, options={"target": 500})
    while game.result is None:
        moves = legal(game)
        game.play("pass" if "pass" in moves else moves[0])
    best = max(game.result.scores)
    assert outcome(game)[0] == [list(game.result.scores).index(best)]


def test_a_bid_that_is_not_on_offer_still_has_a_label():
    game = timeline_of(cardlore.start("thousand", seed=1))
    assert str(label_of(game, read_move("bid 95"))) == "Bid 95"


@pytest.mark.parametrize(
    ("move", "needed"), [("pass", "promises 105."), ("bid 115", "promises 115.")]
)
def test_a_bidding_hint_sets_the_hand_beside_the_bid(move, needed):
    game = timeline_of(bidding())
    reason = str(game.rules.strategy.reason(game.state, read_move(move), []))
    assert reason.startswith("Your aces: 1. Your marriages are worth 100. With the stock, hope for")
    assert reason.endswith(needed)
