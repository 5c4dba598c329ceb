"""Rules of thumb for the family games."""

from collections.abc import Sequence
from functools import partial

from cardlore.bots import facts
from cardlore.bots.lore import Lore
from cardlore.core.cards import Card
from cardlore.core.moves import Move
from cardlore.core.notation import read_suit
from cardlore.families.beating.attacks import Attack
from cardlore.families.beating.common import QUEEN_OF_SPADES, Beating

_TRUMP_COST = 14


def _cost(state: Beating, card: Card) -> int:
    return card.rank + _TRUMP_COST * (card.suit == state.trumps[state.turn])


def beating_merit(state: Beating, move: Move) -> float:
    """Play low, save trumps, and pick up only when you must."""
    if not move.cards or state.phase == "collect":  # A fixed choice there can go round for ever.
        return -100 if move.verb == "take" else 0
    played = move.cards[-1:] if move.verb == "beat" else move.cards
    costs = [_cost(state, card) for card in played]
    return 2 * len(costs) - max(costs) - (QUEEN_OF_SPADES in played and bool(state.stock))


def beating_reason(state: Beating, move: Move, legal: Sequence[Move]) -> str:
    """A fact that speaks for a move."""
    hand, trump = state.hands[state.turn], state.trumps[state.turn]
    plain = [card for card in hand if card.suit != trump]
    if move.verb == "name":
        held = {m: sum(card.suit == read_suit(m.word) for card in hand) for m in legal}
        is_longest = held[move] == max(held.values())
        return f"You hold {held[move]} of that suit, and no suit on offer is longer." * is_longest
    if isinstance(state, Attack) and state.phase == "defend":
        covers = {
            low: [m.cards[1] for m in legal if m.cards[:1] == (low,)] for low in state.unbeaten
        }
    elif state.phase == "answer":
        covers = {state.pile[-1]: [m.cards[0] for m in legal if m.verb == "beat"]}
    else:
        is_shed = move.cards and state.phase not in ("collect", "respond")
        return facts.for_shedding(move.cards, hand, plain) if is_shed else ""
    if move.verb == "beat":
        low, card = move.cards[0] if move.cards[1:] else state.pile[-1], move.cards[-1]
        fact = facts.for_cover(card, low, covers[low], partial(_cost, state))
        return fact or f"It beats {low}, and costs you no trump." * (card in plain)
    costly = (facts.for_taking(low, cards, plain) for low, cards in covers.items() if cards)
    return next(filter(None, costly), "")


LORE = {
    Beating: Lore(beating_merit, reason=beating_reason),
}
