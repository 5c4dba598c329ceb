"""Klabor's cards, and a match in progress."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from cardlore.authoring import ACE_TEN, JACK, NINE, SPOUSE, Card, Message, ScoreLine, Table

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

    def best_among(self, runs: Sequence[ShownMeld]) -> set[int]:
        """Who has the best of some runs: by points, then by top card, and then a trump run."""

        def worth(run: ShownMeld) -> tuple[int, int, bool]:
            return run.points, run.cards[-1].rank, run.cards[-1].suit == self.order.trump

        return {run.seat for run in runs if worth(run) == max(map(worth, runs))}

    def completes_bella(self, card: Card) -> bool:
        """Note a card that is being played, and say whether its player played its partner."""
        if card.suit != self.order.trump or card not in SPOUSE:
            return False
        first, self.half_bella = self.half_bella, self.turn
        return first == self.turn

    def release_held(self) -> list[ScoreLine]:
        """The line that gives a deal's winner the points that were waiting, if any were."""
        held, self.held = self.held, 0
        return [ScoreLine("level", Message("Held over from before"), held)] if held else []

    def notes(self) -> list[Message]:
        """The words on the table."""
        held = [Message("{n} held over", n=self.held)] if self.held else []
        return [Message("Top trumps: jack (20), nine (14)"), *held]
