"""Who plays with whom."""

from collections.abc import Sequence

from cardlore.authoring.parts import Part
from cardlore.authoring.table import Table
from cardlore.core.messages import Message
from cardlore.core.verbatim import Text


class Sides(Part):
    """So many seats in so many sides, sitting alternately. By default each plays alone."""

    def __init__(self, seats: int, sides: int | None = None) -> None:
        count = sides or seats
        self.all = tuple(tuple(range(first, seats, count)) for first in range(count))
        self.has_partners = count < seats

    def index(self, seat: int) -> int:
        """A number that partners share."""
        return seat % len(self.all)

    def of(self, seat: int) -> tuple[int, ...]:
        """A seat and its partners."""
        return self.all[self.index(seat)]

    def against(self, seat: int) -> list[int]:
        """A seat's opponents."""
        return sorted(other for side in self.all if seat not in side for other in side)

    def total(self, values: Sequence[int], seat: int) -> int:
        """The sum for a seat's side, of values that are listed by seat."""
        return sum(values[partner] for partner in self.of(seat))

    def badges(self, table: Table, seat: int) -> Sequence[Text]:
        return [Message("team {n}", n=self.index(seat) + 1)] if self.has_partners else []
