"""Rules of thumb for the beating games."""

from collections.abc import Sequence
from functools import partial

from cardlore.authoring import SUITS_BY_WORD, Card, Message, Move, Strategy, reasons
from cardlore.families.beating.common import QUEEN_OF_SPADES, BeatingState

_TRUMP_COST = 14


def _cost(table: BeatingState, card: Card) -> int:
    return card.rank + _TRUMP_COST * (card.suit == table.trumps[table.turn])


def _merit(table: BeatingState, move: Move) -> float:
    """Play low, save trumps, and pick up only when you must."""
    if not move.cards or table.phase == "collect":  # A fixed choice there can go round for ever.
        return -100 if move.verb == "take" else 0
    played = move.cards[-1:] if move.verb == "beat" else move.cards
    costs = [_cost(table, card) for card in played]
    return 2 * len(costs) - max(costs) - (QUEEN_OF_SPADES in played and bool(table.stock))


def _reason(table: BeatingState, move: Move, legal: Sequence[Move]) -> Message | None:
    hand = table.hands[table.turn]
    plain = [card for card in hand if card.suit != table.trumps[table.turn]]
    if move.verb == "name":
        held = {m: sum(card.suit == SUITS_BY_WORD[m.word] for card in hand) for m in legal}
        longest = Message("You hold {n} of that suit, and no suit on offer is longer.")
        return longest(n=held[move]) if held[move] == max(held.values()) else None
    if table.phase in ("defend", "answer"):
        return _for_answer(table, move, legal, plain)
    is_shed = move.cards and table.phase not in ("collect", "respond")
    return reasons.for_shedding(move.cards, hand, plain) if is_shed else None


def _target(table: BeatingState, beat: Move) -> Card:
    return beat.cards[0] if beat.cards[1:] else table.pile[-1]


def _for_answer(
    table: BeatingState, move: Move, legal: Sequence[Move], plain: Sequence[Card]
) -> Message | None:
    covers: dict[Card, list[Card]] = {}
    for beat in [other for other in legal if other.verb == "beat"]:
        covers.setdefault(_target(table, beat), []).append(beat.cards[-1])
    if move.verb == "take":
        return next(filter(None, (reasons.for_taking(c, covers[c], plain) for c in covers)), None)
    low, card = _target(table, move), move.cards[-1]
    free = Message("It beats {low}, and costs you no trump.", low=low) if card in plain else None
    return reasons.for_cover(card, low, covers[low], partial(_cost, table)) or free


STRATEGY = Strategy(_merit, reason=_reason, is_blind=True)
