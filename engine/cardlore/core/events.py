"""What happened, under which rule, and who saw it."""

from collections.abc import Collection
from typing import NamedTuple

from cardlore.core.cards import Card
from cardlore.core.messages import Message, Unseen


class Event(NamedTuple):
    """One thing that happened.

    Only those in `seen_by` are told which its `cards` are, and one with `heard_by` is kept from
    others altogether. It `shows` cards that lie hidden both before and after the move. The event
    that `takes` is the one that settles a trick or a bout. `outcomes` counts the uses of chance
    that came before it in its move.
    """

    rule: str
    message: Message
    seen_by: Collection[int] | None = None
    heard_by: Collection[int] | None = None
    shows: bool = False
    takes: bool = False
    outcomes: int = 0

    @property
    def who(self) -> int | None:
        """The seat that it is about."""
        return self._number("who")

    @property
    def whom(self) -> int | None:
        """The seat that it was done to."""
        return self._number("whom")

    @property
    def points(self) -> int | None:
        """What it scores."""
        return self._number("points")

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards that it moves or shows."""
        cards = self.message.arguments.get("cards", ())
        return (cards,) if isinstance(cards, Card) else tuple(cards)

    def reaches(self, seat: int) -> bool:
        """Whether this seat knows that the event happened."""
        return self.heard_by is None or seat in self.heard_by

    def shows_cards_to(self, seat: int) -> bool:
        """Whether this seat saw the event's cards."""
        return self.reaches(seat) and (self.seen_by is None or seat in self.seen_by)

    def told_to(self, seat: int) -> Message:
        """The message as one seat may hear it."""
        if self.shows_cards_to(seat):
            return self.message
        return self.message(cards=Unseen(len(self.cards)))

    def _number(self, name: str) -> int | None:
        value = self.message.arguments.get(name)
        return value if isinstance(value, int) else None
