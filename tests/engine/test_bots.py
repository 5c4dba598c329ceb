"""The opponents and their hints."""

import re
from random import Random

import pytest

import cardlore
from cardlore.bots import advise
from cardlore.bots.hints import reason_for
from cardlore.bots.search import Advice
from cardlore.bots.slices import finished
from cardlore.core.game import timeline_of
from cardlore.core.moves import read_move
from cardlore.core.words import with_symbols
from tests.tables import asked, lay


def midgame(game_id, seed, moves):
    game = cardlore.start(game_id, seed=seed)
    for number in range(moves):
        if game.turn is not None:
            game.play(cardlore.suggest(game, "easy", seed + number))
    return game


@pytest.mark.parametrize("level", ["easy", "normal", "strong"])
def test_a_seed_repeats_a_suggestion(level):
    game = midgame("durak-throw-in", 3, 4)
    moves = [cardlore.suggest(copy, level, 5) for copy in (game, cardlore.replay(game.record()))]
    assert moves[0] == moves[1]
    assert moves[0] in game.legal_moves()


def can_win(game, seat):
    """Plain minimax through the public interface."""
    if game.result:
        return seat in game.result.winners
    is_ours = game.turn == seat
    for move in game.legal_moves():
        game.play(move)
        wins = can_win(game, seat)
        game.undo()
        if wins == is_ours:
            return wins
    return not is_ours


@pytest.mark.exhaustive
def test_strong_never_lets_a_won_endgame_go():
    could_have_erred = 0
    for seed in range(60):
        game = cardlore.start("durak-throw-in", seed=seed)
        while game.turn is not None:
            seat, held = game.turn, len(game.hand(0)) + len(game.hand(1))
            if held <= 6 and not timeline_of(game).state.stock and can_win(game, seat):
                outcomes = {}
                for move in game.legal_moves():
                    game.play(move)
                    outcomes[move] = can_win(game, seat)
                    game.undo()
                assert outcomes[cardlore.suggest(game, "strong", seed)], game.record()
                could_have_erred += not all(outcomes.values())
            game.play(cardlore.suggest(game, "easy", seed))
    assert could_have_erred >= 10


def guessed_hands(game, seat, other):
    knowledge = timeline_of(game).knowledge(seat)
    return [set(knowledge.sample(Random(seed)).hands[other]) for seed in range(40)]


def test_guesses_keep_the_cards_that_were_seen_taken():
    game = lay("durak-throw-in", "7S 9C | 6C 6D", "attack 7S; take; pass", trump="H")
    hands = guessed_hands(game, 0, 1)
    assert all("7S" in hand for hand in hands)
    assert len(set(map(frozenset, hands))) > 20


def test_guesses_give_nobody_a_suit_that_they_failed_to_follow():
    game = lay("sixty-six", "AS 9S JC | 9C 9D JD", "play AS; play 9C", trump="H")
    assert {card[-1] for hand in guessed_hands(game, 0, 1) for card in hand} == {"C", "D"}


def hint(game):
    advice = finished(advise(timeline_of(game), "strong", Random(1), 3000))
    return str(advice.move), str(reason_for(timeline_of(game).knowledge(game.turn), advice))


def test_hints_state_facts_of_the_position():
    stuck = lay("durak-throw-in", "AS 6C | 7C 8D", "attack AS", trump="H", stock="6D 7H")
    assert hint(stuck) == ("take", "No card in your hand beats A♠.")
    royal = lay(
        "sixty-six", "KH QH 9C | AS 9S 9D", trump="H", stock="JC JH", points=[30, 0], tricks=[2, 0]
    )
    assert hint(royal)[1] == "This marriage is worth 40."


@pytest.mark.parametrize(
    ("game_id", "hands", "position", "before", "move", "fact"),
    [
        ("durak-throw-in", "7S 7C AD | 9S 6D 8D", {"trump": "H"}, "", "attack 7S 7C", "It sheds 2 cards"),
        ("durak-throw-in", "AS 6C | 7H 8D", {"trump": "H"}, "attack AS", "take", "Beating AS would cost"),
        ("durak-throw-in", "7S 7C 6D | 6H 8D", {"trump": "H"}, "attack 7S 7C", "take", "but not all"),
        ("durak-throw-in", "7S 6C | 8S KS", {"trump": "H"}, "attack 7S", "beat 7S 8S", "is the cheapest"),
        ("durak-throw-in", "7S 6C | 8S KS", {"trump": "H"}, "attack 7S", "beat 7S KS", "costs you no trump"),
        ("kralya", "7S 6C | 8S 9D", {"trump": "H"}, "attack 7S", "beat 7S 8S", "your only card"),
        ("cheat", "AS 2S | AH AD AC | 5C", {}, "lay 2S", "doubt", "only if they had all the aces"),
        ("cheat", "AS 2S | AH AD AC | 5C", {}, "lay 2S", "pass", "It could be true"),
        ("sixty-six", "JS KS AH | 9C AS 10H", {"trump": "H"}, "", "play JS", "risks only 2 points"),
        ("butterfly", "5S 7S 9S | KD | QD", {"table": "5H 7H"}, "", "capture 5S 5H", "for your 7S"),
        # At 17 the 36 cards hold 12 safe pictures. Of the other 24, two are in the hand.
        ("twenty-one", "10S 7S | 6C", {"stock": "KD"}, "", "stand", "22 of the 34 cards"),
    ],
)  # fmt: skip
def test_each_family_has_facts(game_id, hands, position, before, move, fact):
    game = lay(game_id, hands, before, **position)
    assert with_symbols(fact) in str(
        reason_for(timeline_of(game).knowledge(game.turn), Advice(read_move(move), 1))
    )


@pytest.mark.parametrize("info", cardlore.games(), ids=lambda info: info.id)
def test_a_fact_holds_wherever_the_hidden_cards_are(info):
    """Compared as they are read, with the real table and with three that the seat cannot tell from it."""
    game, generator, facts = timeline_of(cardlore.start(info.id, seed=1)), Random(1), 0
    reason = game.rules.strategy.reason
    while game.turn is not None and game.length < 80:
        legal = game.rules.legal(game.state)
        if game.length < 8 or game.length % 5 == 0:
            knowledge = game.knowledge(game.turn)
            states = [game.state, *(knowledge.sample(generator) for _ in range(3))]
            for move in legal[:8]:
                (fact,) = {str(reason(state, move, legal) or "") for state in states}
                facts += bool(fact)
        game = game.then(game.rules.strategy.ranked(game.state, legal)[0])
    assert facts or game.rules.is_pure_luck


@pytest.mark.exhaustive
def test_what_a_durak_hint_claims_is_true():
    checked = 0
    for seed in range(12):
        game = cardlore.start("durak-throw-in", seed=seed)
        while game.turn is not None:
            move, reason = hint(game)
            reason = reason.translate(str.maketrans("♠♥♦♣", "SHDC"))
            covers = [str(m).split()[1:] for m in game.legal_moves() if m.verb == "beat"]
            if stuck := re.match(r"No card in your hand beats (\w+)", reason):
                assert stuck[1] not in [attack for attack, _ in covers]
            if sole := re.match(r"(\w+) is your only card that beats (\w+)", reason):
                assert [cover for attack, cover in covers if attack == sole[2]] == [sole[1]]
            if "whatever they play" in reason and len(game.hand(0) + game.hand(1)) <= 6:
                assert can_win(game, game.turn)
            checked += bool(stuck or sole)
            game.play(move)
    assert checked > 30


@pytest.mark.parametrize("info", cardlore.games(), ids=lambda info: info.id)
def test_a_hint_can_be_played_and_its_reason_tells_no_secret(info):
    for moves in (0, 3, 11):
        game = midgame(info.id, moves, moves)
        past = timeline_of(game)
        if game.turn is not None and not past.picks():
            move, reason = hint(game)
            twin = past.supposing(past.knowledge(game.turn).sample(Random(moves)))
            assert hint(cardlore.Game(twin)) == (move, reason)
            assert re.fullmatch(r"[^a-z{}$][^{}$]{10,}[.!]", reason)
            assert "your only move" not in reason or len(game.legal_moves()) == 1
            game.play(move)


def test_thinking_in_slices_gives_the_move_of_one_long_think(monkeypatch):
    game = midgame("durak-throw-in", 3, 0)
    request = {"ask": "hint", "record": game.record(), "seed": 4}
    monkeypatch.setattr("cardlore.teaching.slicing._SECONDS_IN_A_SLICE", 0)
    sliced, slices = asked(request)
    monkeypatch.setattr("cardlore.teaching.slicing._SECONDS_IN_A_SLICE", 1e9)
    assert (sliced, 1) == asked(request)
    assert slices > 10
