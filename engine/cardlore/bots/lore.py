"""What each family tells the bots: rules of thumb, how a game stands, and reasons for hints."""

from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import Any, NamedTuple, get_args

from cardlore.core.matches import Match
from cardlore.core.moves import Move
from cardlore.core.state import State
from cardlore.core.strategy import Strategy

_SCHOOLS = ("family", "marriage", "tricks", "counting")
"""Modules whose `LORE` is keyed by the class of a game's state. The first that fits is used."""


def _fewest_cards(state: State) -> list[int]:
    return [0 if state.result else -10 * len(hand) for hand in state.hands]


def by_scores(match: Match) -> list[int]:
    """A `standing` for any match."""
    return [100 * score for score in match.scores]


class Lore(NamedTuple):
    """`merit` rates a move. `standing` rates each seat where a playout stops, against 1,000 for
    a win. `reason` says something true and in favour of a move among the legal ones, or nothing.
    """

    merit: Callable[[Any, Move], float] | None = None
    standing: Callable[[Any], Sequence[int]] = _fewest_cards
    reason: Callable[[Any, Move, Sequence[Move]], str] = lambda state, move, legal: ""


def former_strategy(rules: Any) -> Strategy:
    """The strategy of a family that does not yet keep its own."""
    kind = get_args(next(b for c in type(rules).__mro__ for b in getattr(c, "__orig_bases__", ())))[
        0
    ]
    schools = [name for name in _SCHOOLS if find_spec(f"{__package__}.{name}")]
    known = [
        each for name in schools for each in import_module(f"{__package__}.{name}").LORE.items()
    ]
    known += [(Match, Lore(standing=by_scores)), (State, Lore())]
    return Strategy(*next(lore for base, lore in known if issubclass(kind, base)))
