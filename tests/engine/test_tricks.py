"""The trick and counting games other than plain Sixty-Six. Hearts are trumps unless stated."""

from random import Random

import pytest

import cardlore
from cardlore.core.game import timeline_of
from tests.tables import cards, dealt, held, lay, legal, outcome, pack, play, refusing_rule, zone

SIX_CARDS = "JC QC KC 10C AC QH"


def table(game_id, hands, moves="", **position):
    return lay(game_id, hands, moves, **{"trump": "H"} | position)


def trick(game_id, played, **position):
    """Who takes one trick, and its points. Each seat holds one spare card."""
    played, spares = played.split(), ["8S", "8D", "8C", "9S"]
    hands = " | ".join(f"{card} {spare}" for card, spare in zip(played, spares, strict=False))
    game = table(game_id, hands, ";".join(f"play {card}" for card in played), **position)
    return played[game.turn], timeline_of(game).state.points[game.turn]


def states_of(game_id, games=4, players=None, **options):
    """Every state of some random games."""
    for seed in range(games):
        game, generator = cardlore.start(game_id, players, seed=seed, options=options), Random(seed)
        while game.turn is not None:
            game.play(generator.choice(game.legal_moves()))
            yield timeline_of(game).state


# Sixty-Six's relatives


def test_standard_must_head():
    assert legal(
        table("sixty-six-standard", "KS 9D JD | AS 9S 9H", "close; play KS", stock=SIX_CARDS)
    ) == ["play AS"]


def test_standard_exchange_needs_a_trick_and_an_open_stock():
    assert (
        refusing_rule(table("sixty-six-standard", "9H | AS", stock="JC AH"), "exchange")
        == "exchange"
    )
    game = table("sixty-six-standard", "9H | AS", "exchange", stock="JC AH", tricks=[1, 0])
    assert (held(game, 0), zone(game, "stock")["cards"], "close" in legal(game)) == (
        ["AH"],
        ["9H"],
        True,
    )


def test_standard_allows_no_late_marriage_but_schnapsen_does():
    assert refusing_rule(table("sixty-six-standard", "KS QS | AD AC"), "marry KS") == "marriage"
    assert "marry KS" in legal(table("schnapsen", "KS QS | AD AC"))


def test_a_drawn_deal_adds_a_point_to_the_next():
    game = table("sixty-six-standard", "AS | 9S", "play AS; play 9S", points=[50, 40], carried=1)
    assert game.result.scores == (2, 0)
    assert (
        timeline_of(
            table("sixty-six-standard", "AS | 9S", "play AS; play 9S", points=[44, 65])
        ).state.carried
        == 1
    )


@pytest.mark.parametrize(("game_id", "scored"), [("schnapsen", 2), ("sixty-six-standard", 1)])
def test_schnapsen_scores_a_close_as_things_stood(game_id, scored):
    moves = "close; play JS; play AS; play JD; play QD; play 10S; play KS; play AH; play JH"
    game = table(game_id, "JS QD 10S AH | AS JD KS JH", moves, stock=SIX_CARDS, points=[40, 20])
    assert (timeline_of(game).state.points, game.result.scores) == ([72, 33], (scored, 0))


def test_schnapsens_deal_and_last_trick():
    game = dealt("schnapsen", pack("10"))
    assert (held(game, 0), zone(game, "stock")["cards"]) == (cards("10S 10H 10D JC QS"), ["JD"])
    assert table("schnapsen", "QS | JS", "play QS; play JS", points=[50, 65]).result.scores == (
        1,
        0,
    )


# Klabor and Klaberjass


def test_klabor_must_head():
    assert legal(table("klabor", "AH 8C | 9H 7H", "play AH")) == ["play 9H"]
    assert trick("klabor", "AH 9H") == ("9H", 25)
    assert legal(table("klabor", "KS 8C 9C | 10S 7S JH", "play KS")) == ["play 10S"]


def melded(game):
    return [
        sum(meld.points for meld in timeline_of(game).state.melds if meld.seat == seat)
        for seat in range(2)
    ]


def test_klabor_melds():
    assert melded(table("klabor", "JH QH KH | 7S 8S AD", "meld JH QH KH; meld KH QH")) == [40, 0]
    game = table("klabor", "7C 8C 9C 10C | 7S 8S AD KD")
    assert refusing_rule(game, "meld 7C 8C 9C") == "runs"
    assert melded(play(game, "meld 7C 8C 9C 10C")) == [20, 0]


def test_a_klabor_wins_the_match():
    run = "7C 8C 9C 10C JC QC KC"
    assert outcome(table("klabor", f"{run} | {run.replace('C', 'D')}", f"meld {run}")) == ([0], [1])


@pytest.mark.parametrize(
    ("points", "scores"), [([50, 52], (0, 112)), ([70, 52], (70, 62)), ([62, 52], (0, 62))]
)
def test_the_maker_must_outscore_the_defender(points, scores):
    assert table("klabor", "7S | 8S", "play 7S; play 8S", points=points).result.scores == scores


def test_held_points_and_a_trickless_makers_melds():
    assert table(
        "klabor", "7S | 8S", "play 7S; play 8S", points=[70, 52], held=30
    ).result.scores == (100, 62)
    game = table(
        "klabor",
        "7S 8S 9S | 7H 8H 10H",
        "meld 7S 8S 9S; play 7S; play 7H; play 8H; play 8S; play 10H; play 9S",
    )
    assert game.result.scores == (0, 40)


@pytest.mark.parametrize(("game_id", "held_over"), [("klabor", 62), ("klaberjass", 0)])
def test_level_totals(game_id, held_over):
    assert (
        timeline_of(table(game_id, "7S | 8S", "play 7S; play 8S", points=[62, 52])).state.held
        == held_over
    )


def test_klabors_bidding_and_pack():
    game = play(dealt("klabor", pack("7")), "pass; pass")
    assert legal(game) == ["name clubs", "name hearts", "name spades", "pass"]
    assert legal(play(game, "pass; pass")) == ["deal"]
    game.undo()
    play(game, "name clubs")
    assert (len(game.hand(0)), game.turn, timeline_of(game).state.maker) == (9, 0, 1)
    assert (
        sum(timeline_of(game).state.order.points[card] for card in timeline_of(game).rules.pack)
        == 152
    )


def test_klaberjass_scores_only_the_best_run():
    moves = "meld 7C 8C 9C 10C; pass; meld QS KS AS; pass"
    assert melded(table("klaberjass", "7C 8C 9C 10C | QS KS AS 7D", moves, phase="melds")) == [
        50,
        0,
    ]
    moves = "meld 7C 8C 9C; pass; meld 7S 8S 9S; pass"
    assert melded(table("klaberjass", "7C 8C 9C | 7S 8S 9S", moves, phase="melds")) == [0, 0]


def test_klaberjass_heads_only_in_trumps():
    assert legal(table("klaberjass", "KS 8C | 10S 7S", "play KS")) == ["play 10S", "play 7S"]
    assert legal(table("klaberjass", "AH 8C | 9H 7H", "play AH")) == ["play 9H"]


def test_klaberjass_bella_exchange_and_schmeiss():
    assert melded(table("klaberjass", "KH QH 7S | 7C 8C 9D", "play KH; play 7C; play QH")) == [
        20,
        0,
    ]
    assert held(table("klaberjass", "7H | 8S", "exchange", phase="melds", turn_up="JH"), 0) == [
        "JH"
    ]
    assert timeline_of(play(dealt("klaberjass", pack("7")), "schmeiss; refuse")).state.maker == 0
    assert legal(play(dealt("klaberjass", pack("7")), "schmeiss; agree")) == ["deal"]


# The Goats


@pytest.mark.parametrize(
    ("played", "taken"),
    [("AH JD JS 10H", ("JS", 25)), ("7S AD 10C KD", ("7S", 25)), ("9C JC AC 7H", ("JC", 13))],
)
def test_goat_tricks(played, taken):
    assert trick("goat", played) == taken


def test_goat_marks():
    game = table(
        "goat",
        "9S | 7S | 8S | 7D",
        "play 9S; play 7S; play 8S; play 7D",
        points=[64, 20, 20, 16],
        dealer=1,
    )
    assert (timeline_of(game).state.marks[0], outcome(game)) == ([0, 1, 2, 2], ([0], [1, 2, 3]))


def test_goat_has_eleven_trumps_and_120_points():
    ends = [state for state in states_of("goat", 1, marks=2) if state.phase == "next-deal"]
    assert {sum(state.points) for state in ends} == {120}
    assert [ends[0].order.suit[card] for card in pack("7")].count(ends[0].order.trump) == 11


def test_goat_with_a_stock():
    assert trick("goat-draw", "AS JD", trump="S") == ("JD", 13)
    assert trick("goat-draw", "JS JC", trump="S") == ("JC", 4)
    assert outcome(
        table("goat-draw", "AD 8C | 7D 9C", "play AD; play 7D", trump="S", points=[49, 0])
    ) == ([0], [1])


@pytest.mark.parametrize("players", range(2, 7))
def test_goat_with_a_stock_keeps_hands_equal(players):
    for state in states_of("goat-draw", 2, players):
        assert state.trick or len(set(map(len, state.hands))) == 1
        assert sum(map(state.order.points.get, state.rules.pack)) == 120


def test_goat_in_halves_shows_eldests_last_card():
    game = dealt(
        "goat-halves", pack("7", "7S 7H 7D 7C 8S 8H 8D 8C 9S 9H 9D 9C 10S 10H 10D JH"), players=4
    )
    assert ("JH" in game.hand(0), game.turn, game.view(0)["trumps"]) == (True, 0, "H")
    assert trick("goat-halves", "JH JS")[0] == "JS"


@pytest.mark.parametrize(
    ("points", "winners"), [([60, 40, 20, 0], [0]), ([59, 31, 20, 10], []), ([60, 60, 0, 0], [])]
)
def test_goat_in_halves_needs_a_sole_sixty(points, winners):
    game = table(
        "goat-halves", "9S | 7S | 8S | 7D", "play 9S; play 7S; play 8S; play 7D", points=points
    )
    assert outcome(game)[0] == winners


@pytest.mark.parametrize(("players", "unseen"), [(2, 0), (3, 8), (4, 0)])
def test_goat_in_halves_accounts_for_every_point(players, unseen):
    for state in states_of("goat-halves", 2, players):
        if state.phase == "next-deal":
            assert len(state.aside) == unseen
            assert sum(state.points) + sum(map(state.order.points.get, state.aside)) == 120


def test_kozel_beats_card_for_card():
    game = table("kozel", "KC 9C 7D 8D | 10C 6H AC 8C", "play KC 9C")
    assert refusing_rule(game, "play AC 8C") == "beat"
    assert play(game, "play 10C 6H").turn == 1
    assert refusing_rule(table("kozel", "6S 7S | AH 7D"), "play 6S 7S") == "lead"
    assert "play 6S" in legal(table("kozel", "AH | 6S", "play AH"))


@pytest.mark.parametrize(
    ("points", "tricks", "doubled", "penalty"),
    [(31, 1, False, 2), (30, 1, False, 4), (0, 0, False, 6), (59, 1, True, 4), (60, 1, False, 0)],
)
def test_kozel_penalties(points, tricks, doubled, penalty):
    position = {"points": [120 - points, points], "tricks": [1, tricks], "doubled": doubled}
    assert table("kozel", "8S | 7S", "play 8S; discard 7S", **position).result.scores == (
        0,
        penalty,
    )


def test_kozel_hides_cards_laid_face_down():
    game = table("kozel", "8S | AD | 9S | 7S", "play 8S; discard AD")
    assert zone(game, "laid-1", 2)["cards"] == [None]


# Kings, Socks and Three Leaves

ROUND = "play 9S; play 6S; play 7S; play 8S"


def test_kings_first_leads_are_trumps():
    assert legal(table("kings", "6H AS | 7S 8S | 7D 8D | 7C 8C")) == ["play 6H"]


def test_kings_titles_can_all_fall_at_once():
    game = table("kings", "9S | 6S | 7S | 8S", ROUND, tricks=[9, 8, 9, 3])
    assert game.result.scores == (3, 1, 2, 0)


def test_kings_tribute():
    hands = "6C 7C 8C | 6D 7D 8D | 6S 7S 8S | AH 9H 6H"
    game = table("kings", hands, "give AH", ranks=[0, 1, 2, 3], phase="tribute")
    assert refusing_rule(game, "give AH") == "tribute"
    assert legal(play(game, "give 6C")) == ["give 9H"]
    assert (play(game, "give 9H; give 6D").turn, held(game, 3)) == (0, cards("6H 6C 6D"))


def test_the_king_leads_whoever_won():
    game = table(
        "kings",
        "6S 6D | 7S 7D | 9S 8D | 8S 9D",
        "play 6S; play 7S; play 9S; play 8S",
        ranks=[0, 1, 2, 3],
    )
    assert game.turn == 0


def test_kings_active_hands_are_equal_between_tricks():
    for state in states_of("kings", 2):
        if state.phase == "lead":
            assert (
                len(
                    {
                        len(hand)
                        for seat, hand in enumerate(state.hands)
                        if seat not in state.retired
                    }
                )
                == 1
            )


@pytest.mark.parametrize(
    ("hands", "moves", "forced"),
    [
        ("10H 6C 7C | QH 6H AS", "play 10H", "QH"),
        ("10H 6C | 6H AS", "play 10H", "6H"),
        ("10H 6C 7C | 8S 6D 7D | 6S QS AC", "play 10H; play 8S", "QS"),
    ],
)
def test_socks_must_head(hands, moves, forced):
    assert legal(table("socks", hands, moves, trump="S")) == [f"play {forced}"]


def test_socks_ends_on_the_seventh_trick():
    assert outcome(table("socks", "9S 6D | 6S 7D", "play 9S; play 6S", tricks=[6, 6])) == ([0], [1])
    assert max(max(state.tally) for state in states_of("socks", players=5)) == 7


@pytest.mark.parametrize(
    ("led", "hand", "allowed", "winner"),
    [("KS", "6S AD 9C", "6S", 0), ("AS", "6D KH 9C", "6D", 1), ("7C", "AH KS 9H", "9H AH KS", 0)],
)
def test_three_leaves(led, hand, allowed, winner):
    game = table("three-leaves", f"{led} 7H 8H | {hand}", f"play {led}", trump="D")
    assert legal(game) == [f"play {card}" for card in allowed.split()]
    assert play(game, legal(game)[0]).turn == winner


def test_three_leaves_counters_and_pot_make_twenty():
    assert {sum(state.scores) + state.pot for state in states_of("three-leaves")} == {20}


# Twenty-One and Butterfly


@pytest.mark.parametrize(
    ("hands", "stock", "moves", "winner"),
    [
        ("AS |", "10H 6C", "draw", 0),
        ("AS |", "AD", "draw", 0),
        ("6C AS |", "AD", "draw", 1),
        ("KS QD JH 9C |", "10D 8S", "stand; draw; stand", 1),
    ],
)
def test_twenty_one(hands, stock, moves, winner):
    assert outcome(lay("twenty-one", hands, moves, stock=stock))[0] == [winner]


def test_twenty_ones_pack_and_options():
    rules = timeline_of(cardlore.start("twenty-one")).rules
    assert rules.total(rules.pack) == 240
    assert (
        lay("twenty-one", "6C AS |", "draw", stock="AD 7C", options={"ace": "1-or-11"}).result
        is None
    )
    assert legal(
        lay("twenty-one", "9C | 10D 6S", "stand", stock="7C", options={"banker": "draws-to-16"})
    ) == ["draw"]


def test_butterfly_captures():
    game = lay("butterfly", "9H | 5S | 5D", table="2C 3D 4H 9S")
    assert legal(game) == ["capture 9H 2C 3D 4H", "capture 9H 9S"]
    assert legal(lay("butterfly", "10H QH KH | 5S | 5D", table="4C 6D QS")) == [
        "capture 10H 4C 6D",
        "capture QH QS",
    ]


def test_butterfly_drops_out_and_pays():
    game = lay("butterfly", "2S 9H | 5S | 5D", "drop", table="5C KD")
    assert (timeline_of(game).state.scores, zone(game, "table")["cards"]) == (
        [17, 19, 19],
        ["5C", "KD", "2S", "9H"],
    )
    assert {sum(state.scores) + state.box for state in states_of("butterfly", players=4)} == {80}


def test_a_tie_in_klaberjass_is_the_defenders_deal():
    position = {"trump": "H", "maker": 0, "points": "70 50", "tricks": "4 4", "turn": 1}
    game = cardlore.setup("klaberjass", hands=["7S", "10S"], **position)
    game.play("play 10S")
    game.play("play 7S")
    assert (game.result.winners, game.result.scores) == ((1,), (0, 70))
