"""Short packs, any limit on a bout, spades on spades, and the lowest card on its ace."""

import re

import pytest

import cardlore
from cardlore.conformance import check_game
from cardlore.core.registry import recipe
from tests.engine.test_durak_beating import verdicts
from tests.tables import lay, legal, play, refusing_rule, zone

SPADES, ACE = {"spades-on-spades": True}, {"lowest-beats-ace": True}


@pytest.mark.parametrize(("size", "lowest", "most"), [(24, "9", 4), (32, "7", 5)])
def test_a_short_pack_seats_as_many_as_it_can_deal(size, lowest, most):
    ranks = ["7", "8", "9", "10", "J", "Q", "K", "A"]
    game = cardlore.start("durak-piled", 2, seed=1, options={"pack": size})
    whole = {rank + suit for rank in ranks[ranks.index(lowest) :] for suit in "SHDC"}
    assert sorted([*game.hand(0), *game.hand(1)]) == sorted(whole)
    game = cardlore.start("durak-throw-in", most, seed=1, options={"pack": size})
    assert [len(game.hand(seat)) for seat in range(most)] == [6] * most
    with pytest.raises(cardlore.CardloreError, match=f"The nearest is {most}"):
        cardlore.start("durak-throw-in", most + 1, options={"pack": size})


@pytest.mark.parametrize(
    ("name", "players"),
    [("2x2", (4,)), ("secret", (2, 3)), ("reserve", (2, 3)), ("playing-dummy", (2, 3))],
)
def test_a_twist_that_needs_more_cards_seats_fewer_with_24(name, players):
    assert recipe(f"durak-{name}").player_counts({"pack": 24}) == players


@pytest.mark.parametrize(
    ("size", "card", "badges"), [(24, "9S", 1), (32, "7S", 1), (32, "9S", 0), (52, "6S", 1)]
)
def test_in_a_pack_with_no_sixes_the_lowest_cards_are_epaulettes(size, card, badges):
    game = lay("durak-throw-in", f"{card} | KD QD", trump="H", options={"pack": size})
    play(game, f"attack {card}; take")
    assert ("1 epaulette" in str(game.view(0))) == badges


@pytest.mark.parametrize(
    ("cap", "at_first", "later"), [(2, 2, 2), (4, 4, 4), (5, 5, 6), ("always-5", 5, 5), (7, 7, 7)]
)
def test_a_bout_holds_as_many_cards_as_its_limit(cap, at_first, later):
    hands = "6S 6C 6D 6H 7C 7D 7H 8C | 7S 9S 9C 9D 10S 10C 10D JS JC"
    for discard, most in (({}, at_first), ({"discard": "AS AC"}, later)):
        game = lay("durak-throw-in", hands, trump="H", options={"cap": cap}, **discard)
        play(game, "attack 6S; beat 6S 7S")
        added = ["6C", "6D", "6H", "7C", "7D", "7H"]
        assert f"attack {' '.join(added[: most - 1])}" in map(str, game.legal_moves())
        if most <= len(added):
            assert refusing_rule(game, f"attack {' '.join(added[:most])}") == "room"


def test_a_transfer_cannot_pass_the_limit():
    hands = "7S 7C KD KS KC | 7D 9S 9C 9D"
    for cap, is_allowed in ((2, False), (3, True)):
        game = lay("durak-transfer", hands, "attack 7S 7C", trump="H", options={"cap": cap})
        assert ("transfer 7D" in legal(game)) == is_allowed


@pytest.mark.parametrize("cap", [0, 1, 37, "five"])
def test_a_limit_that_makes_no_game_is_refused(cap):
    with pytest.raises(cardlore.CardloreError, match="any number from 2 to 36"):
        cardlore.start("durak-throw-in", options={"cap": cap})


@pytest.mark.parametrize(
    ("name", "trump", "options", "expected"),
    [
        ("throw-in", "H", SPADES, "AH/6S 7S>6S 6S/7S 6H>AC AS/6C AS/6H"),
        ("throw-in", "S", SPADES, "6S>AH 7S>6S AH/6S"),
        ("single-joker", "H", SPADES, "RJ>AS AH/2S"),
        ("throw-in", "H", ACE, "6C>AC 6H>AH 6C/AS 6C/AH 6C/KC 7C/AC AC>6C 7C>6C 7H>AC"),
        ("throw-in", "H", ACE | {"pack": 52}, "2C>AC 6C/AC"),
        ("throw-in", "H", ACE | {"pack": 32}, "7C>AC 8C/AC"),
        ("throw-in", "H", ACE | {"pack": 24}, "9C>AC 9H>AH 10C/AC"),
        ("single-joker", "H", ACE, "2C>AC 6C/AC 2C/RJ"),
        ("big", "H", ACE, "6C>AC AC/AC"),
        ("no-trump", "H", ACE, "6C>AC 6H/AC"),
        ("throw-in", "H", SPADES | ACE, "6S>AS 6H/AS 6S/KS"),
        ("japanese", "D", ACE, "6S>AS 6D>AD 6D/AS"),
    ],
)
def test_what_beats_what(name, trump, options, expected):
    assert verdicts(f"durak-{name}", expected, trump=trump, options=options) == expected


def test_a_turned_up_spade_stands():
    usual = [cardlore.start("durak-throw-in", seed=seed) for seed in range(12)]
    ours = [cardlore.start("durak-throw-in", seed=seed, options=SPADES) for seed in range(12)]
    assert [zone(game, "stock") for game in ours] == [zone(game, "stock") for game in usual]
    assert any(re.search(r"[0-9JQK]S\b", str(zone(game, "stock"))) for game in ours)


def test_a_refusal_names_the_low_spade_that_would_do():
    game = lay("durak-throw-in", "AS 7C | 7H KD", "attack AS", trump="H", options=SPADES | ACE)
    with pytest.raises(cardlore.IllegalMove, match="You need 6♠") as refusal:
        game.play("beat AS 7H")
    assert refusal.value.rule == "spades-on-spades"


@pytest.mark.parametrize(
    ("option", "names"),
    [
        (
            "spades-on-spades",
            "ace capital cross double double-trump estonian japanese no-trump royal suitless",
        ),
        ("lowest-beats-ace", "ace capital estonian novosibirsk royal suitless"),
    ],
)
def test_a_game_with_its_own_way_of_beating_has_neither_the_option_nor_its_rule(option, names):
    family = recipe("durak-throw-in").family
    duraks = [each for info in cardlore.games() if (each := recipe(info.id)).family is family]
    expected = [f"durak-{name}" for name in names.split()]
    assert sorted(each.game for each in duraks if option not in each.options) == expected
    assert sorted(each.game for each in duraks if option not in each.rule_ids) == expected


@pytest.mark.parametrize("name", ["transfer", "threes", "groups", "cunning", "nameless", "baltic"])
def test_they_can_all_be_played_at_once(name):
    options = SPADES | ACE | {"pack": 24, "cap": 2}
    check_game(cardlore.start(f"durak-{name}", 3, seed=1, options=options), 1, deep_checks=1)
