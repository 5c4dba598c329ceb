"""Rules of thumb for Eroshki."""

from collections.abc import Sequence

from cardlore.authoring import Message, Move, Strategy, Table


def _merit(table: Table, move: Move) -> float:
    """Keep the suit of which you hold most."""
    suits = [card.suit for card in table.hands[table.turn]]
    return -suits.count(move.cards[0].suit) if move.cards else 0


def _reason(table: Table, move: Move, legal: Sequence[Move]) -> Message | None:
    kept = [card.suit for card in table.hands[table.turn] if card not in move.cards]
    if move.cards and len(kept) == 2 and kept[0] == kept[1]:
        return Message("It keeps your two {suit:suits} together.", suit=kept[0])
    if move.cards and len({*kept, move.cards[0].suit}) == 3:
        return Message("Your cards are of three different suits, so this breaks up no pair.")
    return None


STRATEGY = Strategy(_merit, reason=_reason, is_blind=True)
