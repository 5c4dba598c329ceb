"""Not making the same move again when play comes round in a circle."""

from collections import Counter
from collections.abc import Hashable
from itertools import islice

from cardlore.core.moves import Move
from cardlore.core.state import State
from cardlore.core.strategy import Strategy
from cardlore.core.timeline import Timeline

_TURNS_RECALLED = 150


class Habits:
    """How often each move has been made at each `sight` of a strategy."""

    def __init__(self, strategy: Strategy) -> None:
        self._sight = strategy.sight
        self._made: dict[Hashable, Counter[Hashable]] = {}

    @classmethod
    def of(cls, game: Timeline) -> "Habits":
        """Those of a game's latest turns."""
        habits = cls(game.rules.strategy)
        if habits._sight(game.state) is not None:
            for turn in islice(game.last.backwards(), _TURNS_RECALLED):
                if turn.earlier and turn.move:
                    habits.note(turn.earlier.state, turn.move)
        return habits

    def note(self, state: State, move: Move) -> None:
        """Count a move that is made from this state."""
        if (sight := self._sight(state)) is not None:
            self._made.setdefault(sight, Counter())[_kind(move)] += 1

    def freshest(self, state: State, moves: list[Move]) -> list[Move]:
        """The moves that have been made least often from here."""
        if not (made := self._made.get(self._sight(state))):
            return moves
        fewest = min(made[_kind(move)] for move in moves)
        return [move for move in moves if made[_kind(move)] == fewest]


def _kind(move: Move) -> Hashable:
    """Other cards of the same ranks would mostly lead round the same circle."""
    return move.verb, frozenset(card.rank for card in move.cards), move.word
