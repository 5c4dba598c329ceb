"""Columns and foundations."""

from dataclasses import dataclass, field
from functools import cache

from cardlore.authoring import ACE, SUITS, Card, Table, deal_round, pack_of

COLUMNS, RED = 7, "HD"
HEIGHT = {card: 1 if card.rank == ACE else card.rank for card in pack_of(52)}
ASCENDING = {
    suit: sorted((c for c in HEIGHT if c.suit == suit), key=HEIGHT.__getitem__) for suit in SUITS
}


@cache
def goes_on(card: Card) -> tuple[Card, ...]:
    """The cards of the next rank up and the other colour."""
    others = "SC" if card.suit in RED else RED
    return tuple(ASCENDING[suit][HEIGHT[card]] for suit in others if HEIGHT[card] < 13)


def deal_columns(pack: list[Card], columns: list[list[Card]]) -> None:
    """Deal row by row, so that each column has one card more than the last."""
    for row in range(COLUMNS):
        deal_round(pack, columns, range(row, COLUMNS), COLUMNS - row)


@dataclass(slots=True, kw_only=True)
class Tableau(Table):
    """The first so many cards of each column are `hidden`."""

    columns: list[list[Card]] = field(default_factory=list)
    hidden: list[int] = field(default_factory=list)
    foundations: list[list[Card]] = field(default_factory=list)

    def loose_cards(self) -> list[Card]:
        """The face-up cards that are not yet home."""
        runs = (cards[hidden:] for cards, hidden in zip(self.columns, self.hidden, strict=True))
        return self.pile[-1:] + [card for run in runs for card in run]

    def foundation(self, card: Card) -> list[Card]:
        """Where a card goes home to."""
        return self.foundations[SUITS.index(card.suit)]

    def holder(self, card: Card) -> list[Card]:
        """The column or pile that a card lies in."""
        return next(c for c in (*self.columns, self.pile, self.foundation(card)) if card in c)

    def is_due(self, card: Card) -> bool:
        """Whether a card is the next of its suit to go home."""
        return len(self.foundation(card)) == HEIGHT[card] - 1

    def cards_home(self) -> int:
        """The score."""
        return sum(map(len, self.foundations))
