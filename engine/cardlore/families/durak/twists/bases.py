"""The base games other than Throw-in, and the names by which twists speak of each other."""

from collections.abc import Sequence
from dataclasses import replace

from cardlore.authoring import Card, Message, Move, Option, Rule, twist
from cardlore.families.durak.beating import guarded_suit
from cardlore.families.durak.bout import LEAD, ROOM
from cardlore.families.durak.engine import Durak
from cardlore.families.durak.options import LOWEST_BEATS_ACE, SPADES_ON_SPADES
from cardlore.families.durak.state import DurakState, room
from cardlore.families.durak.trumps import FixedTrumps

NOT_JAPANESE = {"durak-japanese": Message("Japanese Durak has its own rule for trumps and spades")}
NOT_SIMPLE = {
    "durak-simple": Message("this twist is not played on Simple Durak, which has no throw-ins")
}
NEEDS_THROW_INS = {
    "no-throw-ins": Message("one takes away the throw-ins that the other is built on")
}
NEEDS_TRANSFER = {"durak-transfer": Message("it is played only with transfers")}
NEEDS_STOCK = {"no-stock": Message("one leaves no stock, and the other needs it")}
ONE_TRUMP_RULE = {"trump-rule": Message("both decide how trumps are named")}
ONE_DEAL = {"deal": Message("both decide how the cards are dealt")}
ONE_PACK = {"pack": Message("both decide which cards are in the pack")}
ONE_ACE_RULE = {"ace-rule": Message("both decide what beats an ace")}
ONE_REFILL = {"refill": Message("both decide how hands are refilled")}
ONE_SEATING = {"seating": Message("both decide who sits at the table")}
ONE_VICTORY = {"victory": Message("both decide who wins")}

WHOLE_GROUP = Option.switch("whole-group", Message("Lead every card of the rank"))
SPADES_RULE, ACE_RULE = SPADES_ON_SPADES.name, LOWEST_BEATS_ACE.name
"""Each names both an option and its rule, which a twist withdraws together."""
THROW_IN_OPTIONS = ("throwers", "throw-ranks", "throw-after-take")


def leaves_a_stock(rules: Durak) -> bool:
    """A seat limit for twists that do nothing without a stock."""
    return rules.stock_size() > 0


def _held_back(table: DurakState, move: Move) -> list[Card]:
    rank = move.cards[0].rank
    same = [card for card in table.hands[table.turn] if card.rank == rank]
    return same if len(move.cards) < min(len(same), room(table)) else []


def _whole_groups(table: DurakState, moves: Sequence[Move]) -> list[Move]:
    return [move for move in moves if not _held_back(table, move)]


def _why_split(table: DurakState, move: Move) -> Message:
    return Message(
        "Cards of one rank go together, as many as fit. You hold {cards}.",
        child="{cards} match. Play them together.",
        cards=_held_back(table, move),
    )


def without_throw_ins(rules: Durak) -> None:
    """The lead is the whole attack, unless another twist's option restores throw-ins."""
    rules.throw_ins = bool(rules.options.get("throw-ins"))
    if rules.options["whole-group"]:
        whole = Rule("no-throw-ins", _whole_groups, _why_split)
        rules.leads = (replace(LEAD, checks=[ROOM, whole]),)


simple = twist(
    "durak-simple",
    adds=["no-throw-ins"],
    removes=["throw-in", "last-throw-in"],
    options=[WHOLE_GROUP],
    drops=THROW_IN_OPTIONS,
    traits=["no-throw-ins"],
)(without_throw_ins)


GUARDED_SPADES = guarded_suit("S", "spades")


@twist(
    "durak-japanese",
    adds=["diamond-trumps", "spades"],
    removes=["trump", SPADES_RULE],
    drops=["ace-turn-up", SPADES_RULE],
    traits=["trump-rule"],
    refuses=ONE_TRUMP_RULE,
)
def japanese(rules: Durak) -> None:
    rules.trump = FixedTrumps("D", "diamond-trumps")
    rules.beats.append(GUARDED_SPADES)
