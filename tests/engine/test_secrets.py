"""Conformance finds a hidden card wherever a game says it, and however it is written."""

import pytest

import cardlore
from cardlore.authoring import (
    CardGame,
    Match,
    Message,
    ScoreLine,
    Strategy,
    card_move,
    game,
    only_cards,
    pack_of,
    phase,
)
from cardlore.conformance import check_game
from cardlore.core.faults import Fault
from cardlore.core.messages import name_of
from cardlore.core.registry import unregister

PLACES = ["event", "prompt", "label", "refusal", "note", "badge", "score", "reason"]
SYMBOLS = str.maketrans("SHDC", "♠♥♦♣")
NOTATIONS = {
    "typed": lambda card: Message("Next is {card}.", card=card),
    "letters": lambda card: f"Next is {card}.",
    "symbol first": lambda card: f"Next is {card[-1].translate(SYMBOLS)}{card[:-1]}.",
    "number": lambda card: f"Next is {card.rank}{card.suit.lower()}.",
    "words": lambda card: f"Next is the {name_of(card).title()}.",
}


@pytest.fixture
def telltale():
    """Checks a game that names the stock's top card in one place."""

    def check(place, notation):
        def says(where, table):
            return NOTATIONS[notation](table.stock[-1]) if where == place else Message("Hello.")

        def play(table, card):
            table.lay([card], "play")
            said = says("event", table)
            (table.tell if isinstance(said, Message) else table.say)("play", said)
            match.score(table, table.turn, ScoreLine("play", says("score", table), 1))
            table.turn = table.after(table.turn)
            if not table.hands[table.turn]:
                match.end_deal(table, [0], "play")

        match = Match(deals=1, rule="play")

        @game("telltale")
        class Telltale(CardGame):
            pack, player_counts, hand_size = pack_of(52), [2], 4
            rule_ids, ending_ids = "deal play", "play"
            strategy = Strategy(reason=lambda table, move, legal: says("reason", table))

            def build_parts(self):
                return [match]

            def build_phases(self):
                first = only_cards(
                    "play",
                    lambda t, card: card == min(t.hands[t.turn]),
                    lambda t, _: says("refusal", t),
                )
                move = card_move("play", lambda t, _: says("label", t), play, first)
                return {"play": phase("play", lambda t: says("prompt", t), move)}

            def notes(self, table):
                return [says("note", table)]

            def badges(self, table, seat):
                return [says("badge", table)]

        check_game(cardlore.start("telltale", seed=1), 1)

    yield check
    unregister("telltale")


def test_a_game_that_tells_nothing_conforms(telltale):
    assert telltale("nowhere", "typed") is None


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("notation", NOTATIONS)
def test_a_secret_is_caught(telltale, place, notation):
    with pytest.raises(Fault, match="hidden"):
        telltale(place, notation)
