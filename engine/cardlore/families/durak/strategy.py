"""Rules of thumb for Durak: shed low cards early, and keep trumps for the end."""

from collections.abc import Hashable, Sequence
from functools import partial

from cardlore.authoring import (
    BETWEEN_DEALS,
    JACK,
    NO_SUIT,
    Card,
    Message,
    Move,
    Strategy,
    Table,
    reasons,
)
from cardlore.families.durak.bout import covers_for
from cardlore.families.durak.state import DurakState

_TRUMP_COST = 14
_SPECIAL_COST = 30
_WORTH_KEEPING = 13


def _cost(table: DurakState, card: Card) -> float:
    if card.suit == NO_SUIT:
        return _SPECIAL_COST
    return card.rank + (_TRUMP_COST if card.suit in table.trumps[table.turn] else 0)


def _can_cover_all(table: DurakState) -> bool:
    hand = sorted(table.hands[table.turn], key=lambda card: _cost(table, card))
    for attack in sorted(table.open, key=lambda card: -_cost(table, card)):
        covers = covers_for(table, hand, [attack])
        if not covers:
            return False
        hand.remove(covers[0].cards[1])
    return True


def merit(table: DurakState, move: Move) -> float:
    """How good a move looks. Passing is 0."""
    defending = table.phase == "defend"
    if not move.cards or move.verb == "flip":
        return {"take": -50, "flip": -10 if defending else -2, "shield": 1}.get(move.verb, 0)
    if move.verb == "beat" and defending:
        return -_cost(table, move.cards[1]) if _can_cover_all(table) else -60
    costs = [_cost(table, card) for card in move.cards]
    if defending:
        swapping = move.verb == "swap"
        return -max(costs) + len(costs) + (-12 if swapping else 4)
    if not table.stock:
        return _SPECIAL_COST + 2 * len(costs) - max(costs)
    return _WORTH_KEEPING + len(costs) - 1 - max(costs) - (0 if table.phase == "lead" else 0.5)


def standing(table: Table) -> list[int]:
    """Deals won; in mid-deal, the fewer cards the better."""
    if table.result or table.phase == BETWEEN_DEALS:
        return [0 if table.result else 1000 * won for won in table.scores]
    return [
        1000 * won - 30 * len(hand) for won, hand in zip(table.scores, table.hands, strict=True)
    ]


def reason(table: DurakState, move: Move, legal: Sequence[Move]) -> Message | None:
    """A fact that speaks for a move."""
    hand, trumps = table.hands[table.turn], table.trumps[table.turn]
    plain = [card for card in hand if card.suit != NO_SUIT and card.suit not in trumps]
    if table.phase == "defend":
        return _defence_reason(table, move, plain)
    if move.verb == "attack":
        return reasons.for_shedding(move.cards, hand, plain)
    added = [card for other in legal for card in other.cards]
    if move.verb == "pass" and added and all(card in hand for card in added):
        if all(card.suit in trumps for card in added):
            return Message("All that you could add are trumps, and passing keeps them.")
        if all(card.rank >= JACK or card.suit in trumps for card in added):
            return Message("All that you could add are strong cards, and passing keeps them.")
    return None


def _defence_reason(table: DurakState, move: Move, plain: Sequence[Card]) -> Message | None:
    hand = table.hands[table.turn]
    covers = {low: [m.cards[1] for m in covers_for(table, hand, [low])] for low in table.open}
    if move.verb == "transfer":
        return Message("It passes the attack on, so you need not beat it now.")
    if move.verb == "beat":
        low, card = move.cards
        if fact := reasons.for_cover(card, low, covers[low], partial(_cost, table)):
            return fact
        if table.rules.throw_ins and any(card.rank == laid.rank for laid in table.laid):
            fact = Message("There is {rank:a_rank} on the table, so it shows no new rank.")
            return fact(rank=card.rank)
        fact = Message("It beats {low}, and costs you no trump.", low=low)
        return fact if card in plain and any(table.trumps) else None
    if move.verb != "take":
        stuck = [low for low in covers if not covers[low]]
        fact = Message("As it is, no card in your hand beats {low}.")
        return fact(low=stuck[0]) if stuck else None
    of_use = [card for card in hand if any(card in cards for cards in covers.values())]
    if all(covers.values()) and len(of_use) < len(covers):
        return Message("You could beat some of these cards, but not all of them.")
    hardest_first = sorted(covers, key=lambda low: len(covers[low]))
    facts = (reasons.for_taking(low, covers[low], plain) for low in hardest_first)
    return next(filter(None, facts), None)


def _sight(table: DurakState) -> Hashable:
    if not table.rules.loops or table.phase == "defend":  # A take would only keep it going.
        return None
    counts = len(table.stock), *map(len, table.hands)
    bout = frozenset(table.laid), frozenset(table.open)
    return table.turn, table.phase, frozenset(table.hands[table.turn]), counts, bout


STRATEGY = Strategy(merit, standing, reason, is_blind=True, sight=_sight)
