import pytest

import cardlore
from tests.tables import legal, play, refusing_rule, zone


def lay(columns, moves="", **position):
    return play(cardlore.setup("klondike", [""], columns=columns, **position), moves)


def column(game, at):
    """From the bottom up, with None for a face-down card."""
    return zone(game, f"columns-{at}")["cards"]


def test_the_deal_is_seven_columns_with_their_tops_face_up():
    game = cardlore.start("klondike", seed=1)
    for at in range(7):
        assert [card is None for card in column(game, at)] == [True] * at + [False]
    assert (zone(game, "stock")["count"], zone(game, "waste")["count"]) == (24, 0)


def test_a_card_goes_on_the_next_rank_up_of_the_other_colour():
    game = lay("8S | 7H | 7C | 6D | 8C")
    assert legal(game) == ["give-up", "move 6D 7C", "move 7H 8C", "move 7H 8S"]
    assert refusing_rule(game, "move 7C 8S") == refusing_rule(game, "move 6D 8S") == "build-down"


def test_the_ace_is_low():
    game = lay("AH | 2S | KC")
    assert "move AH 2S" in legal(game)
    assert refusing_rule(game, "move KC AH") == "build-down"


def test_a_hidden_card_cannot_move_and_the_refusal_does_not_give_it_away():
    games = [lay(f"3D {card} | 5H", hidden="1", stock="2S") for card in ("4C", "9C")]
    refusals = []
    for game in games:
        with pytest.raises(cardlore.IllegalMove) as refusal:
            game.play("move 4C 5H")
        refusals.append((refusal.value.rule, str(refusal.value)))
    assert refusals[0] == refusals[1]
    assert refusals[0][0] == "face-up"


def test_a_card_takes_those_on_it_along_and_what_it_uncovers_turns_up():
    game = lay("7H 8S 9D KS 2C | 10C | 9H", "move 9D 10C", hidden="2", stock="3C")
    assert (column(game, 0), column(game, 1)) == ([None, "KS"], ["10C", "9D", "8S", "7H"])
    assert column(play(game, "move 8S 9H"), 2) == ["9H", "8S", "7H"]


def test_a_card_cannot_go_on_one_that_lies_on_it():
    assert refusing_rule(lay("8S 7H", stock="2C"), "move 7H 8S") == "build-down"


def test_only_a_king_fills_a_space():
    game = lay("QS 3D | | JH QC KH 4C", hidden="1 0 1")
    assert refusing_rule(game, "move QS") == "spaces"
    assert column(play(game, "move KH"), 1) == ["KH", "QC", "JH"]
    assert (
        refusing_rule(lay("KH 2S | 3S | 4S | 5S | 6S | 7S | 8S", stock="2C"), "move KH") == "spaces"
    )


def test_top_cards_go_home_singly_in_suit_from_the_ace():
    game = lay("AS | 2H | 2S | 9C AD", foundations="AH")
    assert [move for move in legal(game) if "home" in move] == ["home 2H", "home AS"]
    assert refusing_rule(game, "home 2S") == refusing_rule(game, "home AD") == "home"
    assert "home 2S" in legal(play(game, "home AS"))


def test_a_card_comes_back_from_home_unless_the_house_forbids_it():
    game = lay("6S", "move 5H 6S", foundations="5H")
    assert zone(game, "foundations-1")["cards"] == ["4H"]
    strict = lay("6S", foundations="5H", stock="2C", options={"take-back": "off"})
    assert refusing_rule(strict, "move 5H 6S") == "take-back"


def test_with_no_stock_a_draw_only_turns_the_waste_over_in_order():
    game = lay("9S", "draw; draw; draw", stock="2C 4D")
    assert (zone(game, "stock")["count"], zone(game, "waste")["count"]) == (2, 0)
    assert zone(play(game, "draw"), "waste")["cards"] == ["2C"]


def test_only_the_top_of_the_waste_moves():
    game = lay("8S | 8H", waste="7C 7D")
    assert [move for move in legal(game) if "move" in move] == ["move 7C 8H"]


def test_of_three_cards_the_third_lies_on_top_and_a_short_stock_gives_fewer():
    game = lay("9S", "draw", stock="2C 3C 4C 5C 6C", options={"draw": 3})
    assert zone(game, "waste")["cards"] == ["4C"]
    assert zone(play(game, "draw"), "waste")["cards"] == ["6C"]


@pytest.mark.parametrize("passes", [1, 3])
def test_the_stock_is_gone_through_only_so_often(passes):
    game = lay("9S | 8H", stock="2C", options={"passes": passes})
    assert refusing_rule(play(game, "draw;" * (2 * passes - 1)), "draw") == "draw"


def test_all_cards_home_wins_and_each_scores_one():
    result = lay("KS", "home KS", foundations="QS KH KD KC").result
    assert (result.winners, result.losers, result.scores) == ((0,), (), (52,))


def test_giving_up_loses_and_so_does_having_no_other_move():
    given_up = lay("9S | 8H", "give-up", foundations="3C", scores="-1").result
    assert (given_up.winners, given_up.losers, given_up.scores) == ((), (0,), (2,))
    stuck = lay("AS 9C | 5D", "home AS", hidden="1").result
    assert (stuck.losers, stuck.scores, stuck.rule) == ((0,), (1,), "stuck")


def test_a_game_that_goes_round_and_round_is_stopped():
    game = lay("9S", "draw;" * 1999, stock="2C")
    assert game.result is None
    assert play(game, "draw").result.losers == (0,)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"columns": "9S", "hidden": "1"}, "top card"),
        ({"columns": "3H", "foundations": "5H"}, "3H is used twice"),
        ({"columns": "2S | 3S | 4S | 5S | 6S | 7S | 8S | 9S"}, "needs 7 entries"),
    ],
)
def test_an_impossible_layout_is_refused(position, cause):
    with pytest.raises(cardlore.CardloreError, match=cause):
        cardlore.setup("klondike", [""], **position)


def test_following_the_hints_wins_some_games_and_ends_them_all():
    results = []
    for seed in range(6):
        game = cardlore.start("klondike", seed=seed)
        for _ in range(400):
            if game.turn is not None:
                game.play(cardlore.suggest(game, "strong", seed=1))
        results.append(game.result)
    assert all(results)
    assert any(result.winners for result in results)
