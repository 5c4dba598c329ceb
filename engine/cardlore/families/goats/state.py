"""A match of Goat in progress."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from cardlore.authoring import Card, Message, Table, deal_round


@dataclass(slots=True, kw_only=True)
class GoatState(Table):
    """`marks[a][b]` is how many marks seat a has taken from seat b."""

    marks: list[list[int]] = field(default_factory=list)
    standing_points: tuple[int, ...] = ()
    """Card points that carry into the next deal."""

    def deal_hands(self, pile: list[Card]) -> list[Card]:
        """Deal a hand each from a pile. Returns the cards in order."""
        seats = self.rules.dealing_order(self)
        return deal_round(pile, self.hands, seats, self.rules.hand_size * len(seats))

    def deal_first_half(self, pile: list[Card]) -> None:
        """Deal a hand each, showing the last card for trumps. The rest wait as the stock."""
        self.stock, last_seat = pile, self.rules.dealing_order(self)[-1]
        self.rules.tricks.name_trumps(self, self.deal_hands(pile)[-1], last_seat)

    def deal_next_hands(self) -> None:
        """Deal again from the stock, showing nothing."""
        self.deal_hands(self.stock)
        message = Message(
            "{who} deals again from the rest of the pack.",
            you="You deal again from the rest of the pack.",
        )
        self.tell("second-half", message, who=self.dealer)


def sole_top(points: Sequence[int], at_least: int = 0) -> int | None:
    """The one place with the most points, if there is one and it has enough."""
    top = max(points)
    return points.index(top) if top >= at_least and points.count(top) == 1 else None
