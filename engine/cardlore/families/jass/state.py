"""Klabor's cards, and a match in progress."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from cardlore.authoring import ACE_TEN, JACK, NINE, Card, Table

RANKING = replace(
    ACE_TEN, top_trumps=lambda suit: ("J" + suit, "9" + suit), trump_points={JACK: 20, NINE: 14}
)


class ShownMeld(NamedTuple):
    """A run or a bella. One that was outranked has no points."""

    seat: int
    rule: str
    cards: tuple[Card, ...]
    points: int


@dataclass(slots=True, kw_only=True)
class JassState(Table):
    """`shown` holds the turn-up, and any other card that lies face up unplayed."""

    extra: list[list[Card]] = field(default_factory=list)
    shown: list[Card] = field(default_factory=list)
    melds: tuple[ShownMeld, ...] = ()
    half_bella: int | None = None
    """Who has played one of the two cards of bella."""
    held: int = 0
    """Points from level deals, waiting for a winner."""

    def melds_of(self, seat: int) -> list[ShownMeld]:
        """What a seat has shown."""
        return [meld for meld in self.melds if meld.seat == seat]
