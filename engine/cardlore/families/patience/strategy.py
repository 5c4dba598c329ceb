"""Klondike's rules of thumb: uncover cards first, and send home what the columns no longer need.

There is no search: trials that fit in a second differ more by luck than by the move tried.
"""

from collections.abc import Sequence

from cardlore.authoring import KING, SUITS, Card, Message, Move, Strategy
from cardlore.families.patience.tableau import HEIGHT, RED, Tableau

_DRAW, _GIVE_UP, _POINTLESS = 0, -5, -10


def _is_spare(table: Tableau, card: Card) -> bool:
    """Whether every card that could be built on this one is home, or is an ace."""
    piles = zip(SUITS, table.foundations, strict=True)
    lowest = min(len(cards) for suit, cards in piles if (suit in RED) != (card.suit in RED))
    return HEIGHT[card] <= max(2, lowest + 1)


def _below(table: Tableau, card: Card) -> tuple[list[Card], int]:
    """The cards under one in its column, and how many of them are hidden."""
    for cards, hidden in zip(table.columns, table.hidden, strict=True):
        if card in cards:
            return cards[: cards.index(card)], hidden
    return [], 0


def _is_king_waiting(table: Tableau) -> bool:
    placed = [
        cards[0] for cards, n in zip(table.columns, table.hidden, strict=True) if cards and not n
    ]
    return all(table.columns) and any(
        c.rank == KING and c not in placed for c in table.loose_cards()
    )


def _judged(table: Tableau, move: Move) -> tuple[float, Message | None]:
    """A move's merit, and what speaks for it."""
    if move.verb == "draw":
        return _DRAW, _FOR_DRAWING if table.stock else _FOR_TURNING_OVER
    if move.verb == "give-up":
        return (1, _FOR_GIVING_UP) if table.idle_redeals > 1 else (_GIVE_UP, _NO_USE)
    card = move.cards[0]
    below, hidden = _below(table, card)
    if move.verb == "home" and _is_spare(table, card):
        return 90, _SPARE
    if below and len(below) == hidden:
        return 60 + hidden - (move.verb == "home"), _UNCOVERS
    if move.verb == "home":
        return 16, _SCORES
    if card in table.pile[-1:]:
        return 30, _FROM_WASTE
    if card in table.foundation(card):
        return _POINTLESS, None
    if below:
        return (15, _FREES) if table.is_due(below[-1]) else (_POINTLESS, None)
    return (40, _CLEARS) if _is_king_waiting(table) else (_POINTLESS, None)


def _reason(table: Tableau, move: Move, legal: Sequence[Move]) -> Message | None:
    reason = _judged(table, move)[1]
    return reason and reason(cards=move.cards[:1])


_FOR_DRAWING = Message("It shows you another card, and the columns stay as they are.")
_FOR_TURNING_OVER = Message(
    "The stock is empty. Turning the waste over brings its cards round again."
)
_FOR_GIVING_UP = Message("You have been right through the stock without moving a card.")
_NO_USE = Message("The moves that are left would get you no further.")
_SPARE = Message("The columns have no more use for {cards}, so it is safe at home.")
_UNCOVERS = Message("It uncovers a face-down card.")
_SCORES = Message("{cards} is the next card of its suit, and scores a point at home.")
_FROM_WASTE = Message("It brings {cards} out of the waste and into play.")
_FREES = Message("It frees a card that can then go home.")
_CLEARS = Message("It empties a column, and you have a king waiting for it.")
STRATEGY = Strategy(
    lambda table, move: _judged(table, move)[0], reason=_reason, effort=0, is_blind=True
)
