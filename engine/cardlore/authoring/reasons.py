"""Reasons for hints that suit many games. Each is None where it would not be true."""

from collections.abc import Callable, Sequence

from cardlore.authoring.table import Table
from cardlore.core.cards import NO_SUIT, Card
from cardlore.core.messages import Message
from cardlore.core.moves import Move


def for_cover(
    card: Card, low: Card, covers: Sequence[Card], cost: Callable[[Card], float]
) -> Message | None:
    """For beating `low` with one of the cards that can."""
    if set(covers) == {card}:
        return Message("{card} is your only card that beats {low}.", card=card, low=low)
    if cost(card) == min(map(cost, covers)):
        return Message("{card} is the cheapest of your cards that beat {low}.", card=card, low=low)
    return None


def for_taking(low: Card, covers: Sequence[Card], plain: Sequence[Card]) -> Message | None:
    """For not beating `low`. `plain` are the cards in hand that are not trumps."""
    if not covers:
        return Message("No card in your hand beats {low}.", low=low)
    if not set(covers).isdisjoint(plain):
        return None
    if all(card.suit != NO_SUIT for card in covers):
        return Message("Beating {low} would cost you a trump, and taking keeps it.", low=low)
    return Message("Beating {low} would cost you a strong card, and taking keeps it.", low=low)


def for_shedding(
    cards: Sequence[Card], hand: Sequence[Card], plain: Sequence[Card]
) -> Message | None:
    """For playing these cards from a hand, of which `plain` are not trumps."""
    if len(cards) == len(hand):
        return Message("It empties your hand.")
    if not all(card in plain for card in cards):
        if plain or cards[0].rank > min(card.rank for card in hand):
            return None
        return Message("You hold only strong cards, and none is lower than this.")
    if len(cards) > 1:
        return Message("It sheds {n:cards} at once, and none of them is a trump.", n=len(cards))
    return for_lowest(cards[0], plain) or Message("It sheds a card, and costs you no trump.")


def for_lowest(card: Card, plain: Sequence[Card]) -> Message | None:
    """For playing one of the cards in hand that are not trumps."""
    if card.rank > min(other.rank for other in plain):
        return None
    return Message("You hold nothing lower outside trumps, so it saves your better cards.")


def for_any_suit(table: Table, move: Move, legal: Sequence[Move]) -> Message | None:
    """For a game in which suits play no part."""
    ranks = {other.cards[0].rank if other.cards else 0 for other in legal}
    if not move.cards or len(ranks) > 1:
        return None
    message = Message("Suits don't matter, so any of your {rank:ranks} will do.")
    return message(rank=move.cards[0].rank)
