from functools import partial

import pytest

import cardlore
from cardlore.core.game import timeline_of
from tests.tables import (
    cards,
    dealt,
    finish,
    held,
    lay,
    legal,
    outcome,
    pack,
    play,
    refusing_rule,
    zone,
)

sixty_six = partial(lay, "sixty-six", trump="H")
SIX_CARDS = "JC QC KC 10C AC JH"


def points(game):
    return list(timeline_of(game).state.points)


def test_the_deal_is_in_threes():
    game = dealt("sixty-six", pack("9"))
    assert held(game, 0) == cards("9S 9H 9D 10D 10C JS")
    assert (zone(game, "stock")["count"], zone(game, "stock")["cards"], game.turn) == (
        12,
        ["QS"],
        0,
    )


def test_play_is_free_only_while_the_stock_is_open():
    assert legal(sixty_six("9D JS | AD 9S", "play 9D", stock="QC JH")) == ["play 9S", "play AD"]
    assert refusing_rule(sixty_six("9D JS | AD 9S", "play 9D"), "play 9S") == "follow-suit"


def test_after_closing_you_follow_but_need_not_head():
    game = sixty_six("KS 9D JD | AS 9S 9H", "close; play KS", stock=SIX_CARDS)
    assert legal(game) == ["play 9S", "play AS"]


def test_without_the_suit_you_must_trump():
    assert refusing_rule(sixty_six("AS 9D | JH 10C", "play AS"), "play 10C") == "must-trump"


def test_the_winner_draws_first():
    game = sixty_six("KS 9D | 10S 9C", "play KS; play 10S", stock="QC JH")
    assert (points(game), held(game, 1), held(game, 0), game.turn) == (
        [0, 14],
        ["9C", "QC"],
        ["9D", "JH"],
        1,
    )


@pytest.mark.parametrize(
    ("theirs", "tricks", "scored"), [(33, 2, 1), (30, 2, 2), (0, 1, 2), (0, 0, 3)]
)
def test_a_marriage_wins_at_once(theirs, tricks, scored):
    game = sixty_six("KH QH | 9S 9C", "marry KH", points=[28, theirs], tricks=[2, tricks])
    assert game.result.scores == (scored, 0)


def test_a_marriage_waits_for_a_trick_and_either_card_may_lead():
    game = sixty_six("KS QS AD | 9S 9C 9D")
    assert {"marry KS", "marry QS"} <= set(legal(game))
    assert points(play(game, "marry QS")) == [0, 0]
    assert points(play(game, "play 9S")) == [23, 0]


@pytest.mark.parametrize(("stock", "allowed"), [(SIX_CARDS, True), ("KC 10C AC JH", False)])
def test_closing_needs_five_cards(stock, allowed):
    assert ("close" in legal(sixty_six("KS | AS", stock=stock))) == allowed


@pytest.mark.parametrize(("tricks", "scored"), [(1, 2), (0, 3)])
def test_a_failed_close(tricks, scored):
    game = sixty_six("KS | AS", "close; play KS; play AS", stock=SIX_CARDS, tricks=[1, tricks])
    assert game.result.scores == (0, scored)


@pytest.mark.parametrize(("bonus", "winners"), [(False, [1]), (True, [0])])
def test_the_last_trick_after_closing(bonus, winners):
    options = {"last-trick-when-closed": bonus}
    game = sixty_six(
        "AS | 9S", "close; play AS; play 9S", stock=SIX_CARDS, points=[45, 20], options=options
    )
    assert outcome(game)[0] == winners


def test_sixty_five_all_scores_nothing():
    game = sixty_six("AS | 9S", "play AS; play 9S", points=[44, 65])
    assert (points(game), outcome(game), game.result.scores) == ([65, 65], ([], []), (0, 0))


def test_a_dealer_who_sits_out_scores_but_never_wins():
    game = sixty_six("KH QH | 9S 9C |", "marry KH", points=[28, 0, 0], scores=[0, 0, 6])
    assert game.result.scores == (3, 0, 7)


def test_cards_and_last_trick_make_130():
    played_out = 0
    for seed in range(60):
        game = cardlore.start("sixty-six", seed=seed)
        while legal(game) != ["deal"]:
            game.play(next(move for move in legal(game) if move.startswith("play")))
        if not game.hand(0):
            played_out += 1
            assert sum(points(game)) == 130
    assert played_out


@pytest.mark.parametrize("target", [7, 8])
def test_the_match_runs_to_its_target(target):
    result = finish(cardlore.start("sixty-six", seed=2, options={"target": target})).result
    assert result.scores[result.winners[0]] >= target > result.scores[result.losers[0]]
