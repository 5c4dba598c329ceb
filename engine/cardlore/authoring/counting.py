"""Scoring a hand that was played at a real table. This is private, for now."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from cardlore.authoring.table import Table
from cardlore.core.cards import Card
from cardlore.core.messages import Message
from cardlore.core.state import ScoreLine
from cardlore.core.verbatim import Text

Sheet = tuple[Text, Sequence[ScoreLine]]
"""A heading, and the lines of one sum."""
Score = tuple[Text, Sequence[Sheet]]
"""The upshot in a few words, and the sums that lead to it."""
Pile = tuple[Text, int, int]
"""Cards that a count needs: what they are called, the fewest and the most."""


@dataclass(frozen=True)
class Count:
    """What a game's `score_hand` works from. Seat 0 is the player who asks.

    Each question returns its answer. One that has none yet ends the count, which is made again
    once the player has answered. So only what matters is asked.
    """

    cards: Mapping[str, Sequence[Card]]
    table: Callable[[], Table]
    """A table between two tricks, with no scores. It asks for trumps if they change any points."""
    choice: Callable[[str, Text, Mapping[str, Text]], str]
    number: Callable[[str, Text, int], int]
    """From 0 to the most that is given."""

    def whether(self, key: str, asks: Text) -> bool:
        """Yes or no."""
        return self.choice(key, asks, {"yes": Message("Yes"), "no": Message("No")}) == "yes"

    @staticmethod
    def items(rule: str, cards: Sequence[Card], value: Callable[[Card], int]) -> list[ScoreLine]:
        """A line for the cards of each value, from the highest."""
        return [
            ScoreLine(rule, Message("{cards:space}", cards=alike), points * len(alike))
            for points in sorted(set(map(value, cards)), reverse=True)
            for alike in [[card for card in cards if value(card) == points]]
        ]

    @staticmethod
    def written(table: Table, seat: int) -> list[ScoreLine]:
        """What the game has put on a seat's score sheet."""
        return [line for entry in table.sheet if entry.seat == seat for line in entry.lines]
