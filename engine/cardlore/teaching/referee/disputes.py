"""What can be asked of the referee, what is laid out for it, and what it finds."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from cardlore.core.cards import Card
from cardlore.core.messages import Message
from cardlore.core.verbatim import Text
from cardlore.teaching.referee.stage import Stage

World = Mapping[str, str]
"""An answer for every unknown."""
Verdict = Literal["yes", "no", "later", "told"]
YES, NO = "yes", "no"
YES_OR_NO = {YES: Message("Yes"), NO: Message("No")}
NO_OR_YES = dict(reversed(YES_OR_NO.items()))


class Place(NamedTuple):
    """Where cards are laid out. Each card of a place of `pairs` may have a cover."""

    id: str
    label: Text
    least: int = 1
    most: int = 1
    pairs: bool = False
    is_open_ended: bool = False
    """It usually takes `least` cards, so the next tap goes to the next place."""


class Unknown(NamedTuple):
    """A plain question. Its first choice is the one that forbids least."""

    key: str
    asks: Text
    choices: Mapping[str, Text]
    cards: Sequence[Card] = ()
    most: int = 0
    """Any number up to this is an answer too."""


class Finding(NamedTuple):
    """What the engine makes of one world: sentences with their rules.

    It stands only if the player holds none of the cards that it `hinges` on.
    """

    verdict: Verdict
    headline: Message
    said: Sequence[tuple[str, Message]]
    hinges: tuple[Card, ...] = ()


@dataclass(frozen=True)
class Dispute:
    """The cards in each place, the covers on the pairs, and the answers given so far."""

    stage: Stage
    cards: Mapping[str, Sequence[Card]]
    covers: Sequence[Card | None]
    known: World

    def in_sight(self) -> list[Card]:
        """Every card that is laid out."""
        placed = [card for cards in self.cards.values() for card in cards]
        return [*placed, *filter(None, self.covers)]


class Question(NamedTuple):
    """`find` gives what follows in a world: nothing, if the table could not be so."""

    id: str
    title: Message
    places: Sequence[Place]
    find: Callable[[Dispute, World], Sequence[Finding]]
    unknowns: Callable[[Dispute], Sequence[Unknown]] = lambda dispute: ()


def allowed(rule: str, message: Message) -> Finding:
    """A yes."""
    return Finding("yes", YES_OR_NO[YES], [(rule, message)])


def refused(rule: str, message: Message) -> Finding:
    """A no."""
    return Finding("no", YES_OR_NO[NO], [(rule, message)])
