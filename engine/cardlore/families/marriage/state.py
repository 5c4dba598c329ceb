"""A match of Sixty-Six in progress."""

from dataclasses import dataclass, field

from cardlore.authoring import Table


@dataclass(slots=True, kw_only=True)
class SixtySixState(Table):
    """With three players the dealer is `out`, so a seat's opponent is always the one `after` it."""

    waiting: list[int] = field(default_factory=list)
    """Marriage points that count once their owner wins a trick."""
    marriages: tuple[tuple[int, str], ...] = ()
    """Who has shown which suit."""
    closer: int | None = None
    rival_at_close: tuple[int, int] = (0, 0)
    """The tricks and points of the closer's opponent at that moment."""
    carried: int = 0
    """Game points that drawn deals have left for the next winner."""

    def is_open(self) -> bool:
        """Whether cards are still drawn."""
        return self.closer is None and bool(self.stock)

    def close(self, seat: int) -> None:
        """Close the stock for a seat."""
        rival = self.after(seat)
        self.closer, self.rival_at_close = seat, (self.tricks[rival], self.points[rival])
