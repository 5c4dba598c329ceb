"""The small mutable state that rules act on."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, fields
from functools import cache
from operator import attrgetter
from typing import Any, NamedTuple, Self

from cardlore.core.cards import Card
from cardlore.core.events import Event
from cardlore.core.luck import Luck
from cardlore.core.messages import Message, Voice
from cardlore.core.verbatim import Text

_CONTAINERS = {list, dict, set}


@dataclass(frozen=True, slots=True)
class Result:
    """How a game ended. Winners and losers are both empty in a draw."""

    winners: tuple[int, ...]
    losers: tuple[int, ...]
    scores: tuple[int, ...]
    rule: str

    @classmethod
    def by_score(cls, scores: Sequence[int], rule: str) -> "Result":
        """The top score wins and the bottom one loses; all level is a draw."""
        top, bottom = max(scores), min(scores)
        if top == bottom:
            return cls((), (), tuple(scores), rule)
        winners = tuple(seat for seat, score in enumerate(scores) if score == top)
        losers = tuple(seat for seat, score in enumerate(scores) if score == bottom)
        return cls(winners, losers, tuple(scores), rule)

    @classmethod
    def won_by(cls, winners: Iterable[int], scores: Sequence[int], rule: str) -> "Result":
        """Everyone else loses; with no winner it is a draw."""
        won = tuple(winners)
        lost = tuple(seat for seat in range(len(scores)) if won and seat not in won)
        return cls(won, lost, tuple(scores), rule)

    def announced(self, names: Sequence[str]) -> str:
        """The `announcement` in words, for seats of these names."""
        return Voice(names).say(self.announcement(Voice(names)))

    def announcement(self, voice: Voice) -> Message:
        """Who won, in a sentence that calls nobody a loser."""
        if len(self.winners) > 1:
            in_order = sorted(self.winners, key=lambda seat: not voice.is_reader(seat))
            return Message("{winners:seat} win!", winners=in_order)
        if self.winners:
            return Message("{who} wins!", you="You win!", who=self.winners[0])
        if len(self.scores) == 1:
            return Message("It didn't come out this time.")
        return Message("Nobody wins.") if self.losers else Message("It's a draw.")


class ScoreLine(NamedTuple):
    """A line of a sum on the score sheet. One with no `points` only explains."""

    rule: str
    text: Text
    points: int | None = None


class DealScore(NamedTuple):
    """What a seat scored in a deal, line by line."""

    deal: int
    seat: int
    lines: tuple[ScoreLine, ...]


@dataclass(slots=True, kw_only=True)
class State:
    """What every game's state holds. A family subclasses it as a dataclass with slots.

    Fields that change in place must be lists, dicts or sets, which `clone` copies.
    `aside` holds the cards that are out of play. The `narration` collects a move's events;
    a trial has none, and so builds no sentences.
    """

    luck: Luck = field(compare=False)
    narration: list[Event] | None = field(compare=False)
    hands: list[list[Card]]
    aside: list[Card] = field(default_factory=list)
    turn: int = 0
    phase: str = ""
    result: Result | None = None
    sheet: tuple[DealScore, ...] = ()

    def clone(self) -> Self:
        """A copy that shares nothing mutable, apart from `luck` and `narration`."""
        kind: type = type(self)
        names, values_of = _fields_of(kind)
        twin: Self = object.__new__(kind)
        for name, value in zip(names, values_of(self), strict=True):
            setattr(twin, name, _copied(value) if type(value) in _CONTAINERS else value)
        twin.narration = self.narration
        return twin


@cache
def _fields_of(kind: type[State]) -> tuple[list[str], Callable[[State], Any]]:
    names = [each.name for each in fields(kind) if each.name != "narration"]
    return names, attrgetter(*names)


def _copied(container: Any) -> Any:
    """Copy a list, dict or set, and any that it holds."""
    items = container.values() if type(container) is dict else container
    if not items or _CONTAINERS.isdisjoint(map(type, items)):
        return container.copy()
    copies = [_copied(item) if type(item) in _CONTAINERS else item for item in items]
    return dict(zip(container, copies, strict=True)) if type(container) is dict else copies
