"""Reasons that several families give. Each is "" where it would not be true."""

from collections.abc import Callable, Sequence

from cardlore.core.cards import NO_SUIT, Card
from cardlore.core.former import ranks_named
from cardlore.core.moves import Move
from cardlore.core.state import State


def for_cover(card: Card, low: Card, covers: Sequence[Card], cost: Callable[[Card], float]) -> str:
    """For beating `low` with one of the cards that can."""
    if set(covers) == {card}:
        return f"{card} is your only card that beats {low}."
    if cost(card) == min(map(cost, covers)):
        return f"{card} is the cheapest of your cards that beat {low}."
    return ""


def for_taking(low: Card, covers: Sequence[Card], plain: Sequence[Card]) -> str:
    """For not beating `low`. `plain` are the cards in hand that are not trumps."""
    if not covers:
        return f"No card in your hand beats {low}."
    if set(covers).isdisjoint(plain):
        cost = "a trump" if all(card.suit != NO_SUIT for card in covers) else "a strong card"
        return f"Beating {low} would cost you {cost}, and taking keeps it."
    return ""


def for_shedding(cards: Sequence[Card], hand: Sequence[Card], plain: Sequence[Card]) -> str:
    """For playing these cards from a hand, of which `plain` are not trumps."""
    if len(cards) == len(hand):
        return "It empties your hand."
    if not all(card in plain for card in cards):
        is_lowest = not plain and cards[0].rank == min(card.rank for card in hand)
        return "You hold only strong cards, and none is lower than this." * is_lowest
    if len(cards) > 1:
        return f"It sheds {len(cards)} cards at once, and none of them is a trump."
    return for_lowest(cards[0], plain) or "It sheds a card, and costs you no trump."


def for_lowest(card: Card, plain: Sequence[Card]) -> str:
    """For playing one of the cards in hand that are not trumps."""
    is_lowest = card.rank == min(other.rank for other in plain)
    return "You hold nothing lower outside trumps, so it saves your better cards." * is_lowest


def for_any_suit(state: State, move: Move, legal: Sequence[Move]) -> str:
    """For a game in which suits play no part."""
    ranks = {other.cards[0].rank if other.cards else 0 for other in legal}
    if move.cards and len(ranks) == 1:
        return f"Suits don't matter, so any of your {ranks_named(move.cards[0].rank)} will do."
    return ""
