from collections import Counter

import cardlore
from cardlore.core.game import timeline_of
from tests.tables import finish, held, lay, legal, outcome, with_luck, zone


def test_pairs_go_at_once_but_the_witch_never_pairs():
    hand = held(lay("witch", "QS QH 7C 7D 7S | 7H QD"), 0)
    assert ([card[0] for card in hand], hand[1:]) == (["7", "Q", "Q"], ["QH", "QS"])


def test_whoever_is_left_with_the_witch_loses():
    game = lay("witch", "QS 9H | 9C", turn=1)
    assert outcome(with_luck(game, "draw", "~ pick 9H")) == ([1], [0])
    assert with_luck(game, "draw", "~ pick QS").turn == 0


def test_a_player_who_is_out_is_skipped():
    game = with_luck(lay("witch", "9H | 9C 8C | 8D QS", turn=1), "draw", "~ pick 9H")
    assert outcome(with_luck(game, "draw", "~ pick 8C")) == ([0, 1], [2])


def test_the_last_hand_in_witch():
    for remove_queen, ranks in ((True, "Q"), (False, "QQ")):
        game = finish(cardlore.start("witch", 4, seed=1, options={"remove-queen": remove_queen}))
        hand = game.hand(game.result.losers[0])
        assert ("QS" in hand, "".join(card[0] for card in hand)) == (True, ranks)


def test_in_old_maid_any_two_queens_pair():
    assert held(lay("old-maid", "QS QH 7C | 7D QD"), 0) == ["7C"]


def test_fofanys_loser_holds_the_hidden_cards_rank():
    assert held(lay("fofany", "9S 9H 7C | 9C 7D", hidden="9D"), 0) == ["7C"]
    game = with_luck(lay("fofany", "KH 8S | 8D", hidden="KC", turn=1), "draw", "~ pick 8S")
    assert (outcome(game), zone(game, "hidden")["cards"]) == (([1], [0]), ["KC"])


def test_fofanys_pack_suits_the_players():
    assert [len(timeline_of(cardlore.start("fofany", n)).rules.pack) for n in (3, 4, 6, 7, 15)] == [
        32,
        36,
        36,
        52,
        52,
    ]


def test_eroshkis_pack_for_three():
    game = cardlore.start("eroshki", 3)
    assert Counter(card[-1] for seat in range(3) for card in game.hand(seat)) == {
        "S": 3,
        "H": 4,
        "D": 1,
        "C": 1,
    }


def test_three_of_a_suit_is_out():
    game = lay("eroshki", "6H 9H 7C | KH 6S 7S | 8S 6D 7H", "ask seat-1; give 7C; give KH")
    assert (game.hand(0), game.turn) == ([], 1)
    assert outcome(lay("eroshki", "6S 7S 8D | 8S 9H 9C", "ask seat-1; give 8D; give 8S")) == (
        [0],
        [1],
    )


def test_a_stuck_swap_is_blind():
    game = lay("eroshki", "6S 7S 8D | 8S 9H 9C", "ask seat-1; give 8D", swaps=4)
    assert (game.turn, legal(game)) == (0, ["draw"])
