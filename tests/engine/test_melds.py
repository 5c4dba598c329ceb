from itertools import combinations
from random import Random

import pytest

from cardlore.authoring import Melds, pack_of, pips, without
from cardlore.core.notation import read_cards

RUMMY = Melds()


def written(melds):
    return [" ".join(meld) for meld in melds]


@pytest.mark.parametrize(
    ("cards", "aces"),
    [
        ("7C 7D 7H", "low high either"),
        ("7C 7D 7H 7S", "low high either"),
        ("9C 7C 8C", "low high either"),
        ("AS 2S 3S", "low either"),
        ("QS KS AS", "high either"),
        ("KS AS 2S", ""),
        ("7C 7D", ""),
        ("7C 8C", ""),
        ("7C 8D 9C", ""),
        ("7C 8C 10C", ""),
        ("7C 8C 9C 9D", ""),
        ("KS AS RJ", ""),
    ],
)
def test_what_is_a_meld(cards, aces):
    allowed = [
        ace for ace in ("low", "high", "either") if Melds(ace=ace).is_meld(read_cards(cards))
    ]
    assert allowed == aces.split()


def test_an_ace_stands_at_one_end_of_a_whole_suit():
    assert max(map(len, Melds(ace="either").runs(pack_of(52)[:13]))) == 13


def test_whole_runs_come_suit_by_suit_and_low_to_high():
    hand = read_cards("AH KH QH JH 9H 9S 8S 7S")
    assert written(Melds(ace="high").whole_runs(hand)) == ["7S 8S 9S", "JH QH KH AH"]


def test_books_are_sets_alone():
    books = Melds(set_sizes=(4,), shortest_run=None)
    assert written(books.within(read_cards("7S 7H 7D 7C 8S 9S 9H 9D"))) == ["7C 7D 7H 7S"]


def test_a_double_double_run_is_four_runs_and_two_pairs():
    cribbage, hand = Melds(set_sizes=(2,), in_suit=False), read_cards("4S 4H 5D 6C 6S")
    assert [len(run) for run in cribbage.whole_runs(hand)] == [3, 3, 3, 3]
    assert written(cribbage.sets(hand)) == ["4H 4S", "6C 6S"]


def test_melds_share_no_card():
    best = RUMMY.best(read_cards("7C 7D 7H 8H 9H"))
    assert (written(best.melds), best.deadwood, best.points) == (["7H 8H 9H"], ("7C", "7D"), 14)


def test_a_long_run_stays_in_one_piece():
    assert len(RUMMY.best(read_cards("2H 3H 4H 5H 6H 7H")).melds) == 1


def test_cards_are_laid_off_in_chains_and_at_both_ends():
    best = RUMMY.best(read_cards("9S 3S 8S 7S JS"), [read_cards("4S 5S 6S")])
    assert (best.laid_off, best.deadwood) == (("3S", "7S", "8S", "9S"), ("JS",))


def test_a_card_goes_where_it_opens_a_chain():
    down = [read_cards("10S 10H 10D"), read_cards("7C 8C 9C")]
    assert RUMMY.best(read_cards("10C JC"), down).points == 0


def test_a_lay_off_is_not_made_at_the_cost_of_a_meld():
    best = RUMMY.best(read_cards("7S 7H 7D"), [read_cards("4S 5S 6S")])
    assert (best.laid_off, best.points) == ((), 0)


def least_by_brute_force(hand):
    def is_meld(cards):
        heights = sorted(card.rank % 14 or 1 for card in cards)
        is_run = heights == [*range(heights[0], heights[0] + len(cards))]
        return len(set(heights)) == 1 or (is_run and len({card.suit for card in cards}) == 1)

    melds = [cards for size in (3, 4, 5) for cards in combinations(hand, size) if is_meld(cards)]
    return min([sum(map(pips, hand))] + [least_by_brute_force(without(hand, m)) for m in melds])


def test_the_best_arrangement_leaves_the_least():
    generator, crowded = Random(1), [card for card in pack_of(52) if pips(card) < 6]
    for _ in range(60):
        hand = generator.sample(crowded, 10)
        assert RUMMY.best(hand).points == least_by_brute_force(hand), hand
