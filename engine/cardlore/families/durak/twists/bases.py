"""The base games other than Throw-in, and the names by which twists speak of each other."""

from collections.abc import Sequence
from dataclasses import replace

from cardlore.core.actions import Rule
from cardlore.core.cards import Card
from cardlore.core.former import SUIT_NAMES, Why, listed
from cardlore.core.moves import Move
from cardlore.core.options import Option
from cardlore.core.twists import twist
from cardlore.families.durak.beating import Layer, Precedence
from cardlore.families.durak.bout import LEAD, ROOM
from cardlore.families.durak.engine import Durak
from cardlore.families.durak.state import Table, room
from cardlore.families.durak.trumps import FixedTrumps

NOT_JAPANESE = {"durak-japanese": "Japanese Durak has its own rule for trumps and spades"}
NOT_SIMPLE = {"durak-simple": "this twist is not played on Simple Durak, which has no throw-ins"}
NEEDS_THROW_INS = {"no-throw-ins": "one takes away the throw-ins that the other is built on"}
NEEDS_TRANSFER = {"durak-transfer": "it is played only with transfers"}
NEEDS_STOCK = {"no-stock": "one leaves no stock, and the other needs it"}
ONE_TRUMP_RULE = {"trump-rule": "both decide how trumps are named"}
ONE_DEAL = {"deal": "both decide how the cards are dealt"}
ONE_PACK = {"pack": "both decide which cards are in the pack"}
ONE_ACE_RULE = {"ace-rule": "both decide what beats an ace"}
ONE_REFILL = {"refill": "both decide how hands are refilled"}
ONE_SEATING = {"seating": "both decide who sits at the table"}
ONE_VICTORY = {"victory": "both decide who wins"}

WHOLE_GROUP = Option.switch("whole-group", "Lead every card of the rank")
THROW_IN_OPTIONS = ("throwers", "throw-ranks", "throw-after-take")


def leaves_a_stock(rules: Durak) -> bool:
    """A seat limit for twists that do nothing without a stock."""
    return rules.stock_size() > 0


def _held_back(table: Table, move: Move) -> list[Card]:
    rank = move.cards[0].rank
    same = [card for card in table.hands[table.turn] if card.rank == rank]
    return same if len(move.cards) < min(len(same), room(table)) else []


def _whole_groups(table: Table, moves: Sequence[Move]) -> list[Move]:
    return [move for move in moves if not _held_back(table, move)]


def _why_split(table: Table, move: Move) -> Why:
    same = _held_back(table, move)
    text = f"Cards of one rank go together, as many as fit. You hold {listed(same)}."
    return Why(text, f"{listed(same)} match. Play them together.", same)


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


def guarded_suit(suit: str, rule: str) -> Layer:
    """Only a higher card of this suit beats a card of it."""

    def verdict(attack: Card, cover: Card, trumps: str) -> bool | None:
        higher = cover.suit == suit and cover.rank > attack.rank
        return False if attack.suit == suit and not higher else None

    reason = f"Only a higher {SUIT_NAMES[suit]} beats a {SUIT_NAMES[suit]}."
    return Layer(rule, Precedence.GUARDED_SUIT, verdict, lambda attack, cover: reason)


GUARDED_SPADES = guarded_suit("S", "spades")


@twist(
    "durak-japanese",
    adds=["diamond-trumps", "spades"],
    removes=["trump"],
    drops=["ace-turn-up"],
    traits=["trump-rule"],
    refuses=ONE_TRUMP_RULE,
)
def japanese(rules: Durak) -> None:
    rules.trump = FixedTrumps("D", "diamond-trumps")
    rules.beats.append(GUARDED_SPADES)
