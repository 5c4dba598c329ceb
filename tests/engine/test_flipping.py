import pytest

import cardlore
from cardlore.core.game import timeline_of
from tests.tables import lay, outcome, pack, zone

TRICK, DISPUTE = "flip; flip", "flip; flip; flip; flip"


def test_a_dispute_and_the_order_of_won_cards():
    game = lay("drunkard", "9S 6H KD | 9C AD 7S", DISPUTE)
    assert (outcome(game), game.hand(0)) == (([0], [1]), ["9S", "6H", "KD", "9C", "AD", "7S"])


@pytest.mark.parametrize(
    ("hands", "ending"),
    [("8S 6C | 8D 7H KH", ([1], [0])), ("8S | 8D 7H", ([1], [0])), ("8S 6C | 8D 7H", ([], []))],
)
def test_too_few_cards_for_a_dispute(hands, ending):
    assert outcome(lay("drunkard", hands, TRICK)) == ending


@pytest.mark.parametrize(
    ("hands", "low_beats_ace", "winner"),
    [("6S | AH", False, 1), ("6S | AH", True, 0), ("6S | KH", True, 1)],
)
def test_the_six_and_the_ace(hands, low_beats_ace, winner):
    assert outcome(lay("drunkard", hands, TRICK, options={"low-beats-ace": low_beats_ace}))[0] == [
        winner
    ]


def test_suits_break_no_tie_and_the_card_laid_down_stays_hidden():
    game = lay("drunkard", "AH 6C 7C | AS 8C 9C", "flip; flip; flip")
    assert zone(game, "laid-0")["cards"] == ["AH", None, "7C"]


def test_a_trick_limit_scores_on_cards():
    game = lay("drunkard", "9S 6H | 7C 8D", TRICK, options={"limit": 1})
    assert (outcome(game), game.result.scores) == (([0], [1]), (3, 1))


def test_tricks_already_played_count_towards_the_limit():
    def after(played):
        position = {"tricks-played": played}
        return lay("drunkard", "9S 6H | 7C 8D", TRICK, options={"limit": 20}, **position)

    assert after("18").result is None
    assert after("19").result.rule == "trick-limit"


def flips(count):
    return "flip;" * count


def test_war():
    assert outcome(lay("war", "2S | AH", TRICK))[0] == [1]
    assert outcome(lay("war", "5S 2C 3C 4C | 5H 2D 3D 4D 6D", TRICK, options={"war-cards": 3}))[
        0
    ] == [1]


def test_shedding_ties():
    game = lay("drunkard-shedding", "9S 6H | KD 7C 6D | KH 10D 6C", flips(5))
    assert (game.hand(2), game.turn) == (["6C", "9S", "KD", "KH", "7C", "10D"], 2)
    assert lay("drunkard-shedding", "AS 7H | AD 7C", TRICK).hand(0) == ["7H", "AS", "AD"]


def test_shedding_is_won_by_running_out():
    assert outcome(lay("drunkard-shedding", "7S | 8H 9H", TRICK)) == ([0], [1])


def test_cards_paid_in_giveaway_have_no_effect():
    game = lay("giveaway", "5S AH 2C | 9C 3D KS 4H 8D", flips(6))
    assert game.hand(0) == ["2C", "5S", "9C", "AH", "3D", "KS", "4H"]


def test_giveaway_is_won_by_running_out():
    assert outcome(lay("giveaway", "KD 2C | 7S", flips(2))) == ([1], [0])
    game = lay("giveaway", "AS | 2C 3C 4C 5C 6C", flips(4))
    assert (game.result, len(game.hand(0)), game.turn) == (None, 4, 0)


def published(first, second):
    """A deal written with a dash for any card from two to ten, played to its end."""
    unused = pack("2")

    def card_for(sign):
        card = next(card for card in unused if (card[0] if card[0] in "JQKA" else "-") == sign)
        unused.remove(card)
        return card

    game = cardlore.setup(
        "beggar-my-neighbour", [list(map(card_for, hand)) for hand in (first, second)]
    )
    while game.turn is not None:
        game.play("flip")
    return game, game.record().count("flip"), timeline_of(game).state.turns


def test_the_record_game_of_beggar_my_neighbour():
    game, cards, tricks = published("---AJ--Q---------QAKQJJ-QK", "-----A----KJ-K--------A---")
    assert (cards, tricks, outcome(game)) == (8344, 1164, ([1], [0]))


def test_the_endless_deal_is_a_draw():
    game, cards, tricks = published("---K---Q-KQAJ-----AAJ--J--", "----------Q----KQ-J-----KA")
    assert (cards, tricks, outcome(game), game.result.rule) == (474, 66, ([], []), "repeat-guard")
