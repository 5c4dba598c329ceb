from functools import partial

import pytest

from cardlore.core.game import timeline_of
from tests.tables import cards, held, lay, legal, outcome, play, refusing_rule, zone

STOCK = "QC JC"
next_card_up = partial(lay, "next-card-up")


@pytest.mark.parametrize(
    ("turned", "shop", "forced"),
    [
        ("8H", "9C", "build"),
        ("8S", "9C", "give seat-1"),
        ("KS", "AD", "give seat-1"),
        ("AS", "KD", "home"),
    ],
)
def test_where_a_card_goes_in_pig(turned, shop, forced):
    assert legal(lay("pig", f"{turned} |", centre="7H", shops=f"6C | {shop}", stock=STOCK)) == [
        forced
    ]


def test_only_neighbours_take_cards_and_a_fitting_top_card_goes_first():
    game = lay("pig", "| | |", centre="6H", shops="8S | 9C | 9D | 9H", stock=STOCK)
    assert (legal(game), refusing_rule(game, "flip")) == (
        ["give seat-1", "give seat-3"],
        "must-place",
    )


def test_a_king_completes_the_pig_and_a_six_starts_the_next():
    game = lay("pig", "KH |", "build", centre="QH", shops="6C | 6D", stock=STOCK)
    assert (zone(game, "centre")["count"], legal(game)) == (0, ["build"])


def test_a_shop_turns_over_bottom_card_first():
    assert held(lay("pig", "|", "flip", centre="6H", shops="9C 10D JS | 6D"), 0) == ["JS"]


def test_nothing_but_aces_wins_pig():
    game = lay("pig", "7H |", "build", centre="6H", shops="AS | 6D", reserves="AD |")
    assert outcome(game) == ([0], [1])


def test_a_yawn_costs_the_callers_shop():
    game = lay("onlookers", "10S | |", centre="5C", shops="2C | 9D | 3H 4H", stock=STOCK)
    assert legal(game) == ["give seat-1", "home"]
    play(game, "home; pass; call")
    assert (timeline_of(game).state.shops[0], timeline_of(game).state.shops[2], game.turn) == (
        ["4H", "3H", "2C", "10S"],
        [],
        1,
    )


def test_a_wrong_call_costs_nothing():
    game = lay("onlookers", "10S |", "home; call", centre="5C", shops="| 2D", stock=STOCK)
    assert (timeline_of(game).state.shops, game.turn) == ([["10S"], ["2D"]], 1)


def wrong_call(hands, **position):
    options = {"wrong-call": "one-card"}
    return lay("onlookers", hands, "home; call", centre="5C", options=options, **position)


def test_a_wrong_call_may_cost_the_card_taken_home_and_end_the_calling():
    game = wrong_call("10S | |", shops="3C | 2D | 4H", stock=STOCK)
    assert timeline_of(game).state.shops == [["3C"], ["10S", "2D"], ["4H"]]
    assert (game.turn, "call" in legal(game)) == (1, False)


def test_a_wrong_call_that_takes_the_last_card_puts_its_owner_out():
    assert outcome(wrong_call("10S |", shops="| 2D")) == ([0], [1])
    game = wrong_call("10S | |", shops="| 2D | 4H")
    assert (timeline_of(game).state.out, game.turn, legal(game)) == ((0,), 1, ["flip"])


def test_a_right_call_costs_the_caller_nothing_where_a_wrong_one_would():
    game = wrong_call("10S |", shops="| 9D", stock=STOCK)
    assert timeline_of(game).state.shops == [["9D", "10S"], []]


def test_the_treasury_comes_first():
    game = lay("onlookers", "2D |", centre="KH", shops="| KS", stock=STOCK)
    assert (legal(game), refusing_rule(game, "give seat-1")) == (["build", "home"], "centre-first")


@pytest.mark.parametrize(("top", "fits"), [("10D", True), ("AD", True), ("JD", False)])
def test_anything_fits_an_ace(top, fits):
    game = lay("onlookers", "9C |", "build", centre="AS", shops=f"{top} | 2D", stock=STOCK)
    assert ("build" in legal(game)) == fits


def test_a_stuck_treasury_takes_any_card():
    assert "build" in legal(
        lay("onlookers", "KD |", centre="5C 6S 6H 6D 6C AS AH AD AC", shops="| 2D")
    )


def test_drawing_until_the_next_rank_comes():
    game = next_card_up("9D | 6C", "draw; draw; draw", pile="7S", stock="KC 6H 8D JC")
    assert (legal(game), held(play(game, "play 8D"), 0)) == (["play 8D"], cards("9D KC 6H"))


def test_with_no_stock_the_top_card_is_picked_up():
    game = next_card_up("QC | 6C", "take", pile="10H 9S")
    assert (held(game, 0), zone(game, "discard")["count"], game.turn) == (["10H", "QC"], 1, 1)


def test_an_ace_clears_the_pile():
    game = next_card_up("AC 7D | 6C", "play AC", pile="KD")
    assert (zone(game, "pile")["count"], game.turn, legal(game)) == (0, 0, ["play 7D"])


@pytest.mark.parametrize(("pick_ups", "hand"), [(9, ["10H", "QC"]), (10, ["QC"])])
def test_the_breaker(pick_ups, hand):
    assert held(next_card_up("QC | 6C", "take", pile="10H", pick_ups=pick_ups), 0) == hand
