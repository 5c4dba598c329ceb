"""Figures about a game, from seeded play between the computer's rules of thumb."""

from collections.abc import Collection
from hashlib import sha256
from math import sqrt
from random import Random
from statistics import fmean, median, quantiles
from typing import NamedTuple

from cardlore.bots.habits import Habits
from cardlore.core.faults import Fault
from cardlore.core.knowledge import guess_at_sight
from cardlore.core.luck import Luck
from cardlore.core.moves import Move
from cardlore.core.rules import AnyRules
from cardlore.core.state import State
from cardlore.core.timeline import MOST_MOVES
from cardlore.core.views import Json

_Z_95 = 1.96
_SECONDS_TO_DEAL, _SECONDS_TO_CHOOSE, _SECONDS_IF_FORCED = 60, 8, 2


class Run(NamedTuple):
    """One game. `edges` is each seat's share of the win, less an even share if several play."""

    moves: int
    choices: int
    first: int
    edges: list[float]
    seconds: int


def shuffled_moves(rules: AnyRules, state: State, generator: Random) -> list[Move]:
    """The legal moves in an order that is random, but the same on every Python."""
    return sorted(rules.legal(state), key=lambda _: generator.random())


class QuickPlayers:
    """The players of one game. They follow the rules of thumb, and see no hidden card."""

    def __init__(self, rules: AnyRules, generator: Random) -> None:
        self.rules, self._generator, self._habits = rules, generator, Habits(rules.strategy)

    def choose(self, state: State, legal: list[Move]) -> Move:
        """The first of the moves that they like best."""
        strategy = self.rules.strategy
        if len(legal) == 1 or not strategy.merit:
            return legal[0]
        seen = state if strategy.is_blind else guess_at_sight(self.rules, state, self._generator)
        move = strategy.ranked(seen, self._habits.freshest(state, legal))[0]
        self._habits.note(state, move)
        return move


class _SeeingPlayers(QuickPlayers):
    def choose(self, state: State, legal: list[Move]) -> Move:
        return self.rules.strategy.ranked(state, legal)[0]


def _seconds(rules: AnyRules, state: State, legal: list[Move]) -> int:
    """How long people take over a move."""
    if rules.phases[state.phase].pause:
        return _SECONDS_TO_DEAL
    return _SECONDS_TO_CHOOSE if len(legal) > 1 else _SECONDS_IF_FORCED


def _run(
    rules: AnyRules,
    seed: int,
    careless: Collection[int] = (),
    kind: type[QuickPlayers] = QuickPlayers,
) -> Run:
    generator = Random(seed)
    state, players = rules.start(Luck(generator), None), kind(rules, generator)
    first, moves, choices, seconds = rules.controller(state, state.turn), 0, 0, _SECONDS_TO_DEAL
    while state.result is None:
        if moves == MOST_MOVES:
            cause = f"A game between the computer's rules of thumb does not end (seed {seed})."
            raise Fault(cause, rules.strategy.merit)
        legal = shuffled_moves(rules, state, generator)
        is_careless = rules.controller(state, state.turn) in careless
        seconds += _seconds(rules, state, legal)
        rules.apply(state, legal[0] if is_careless else players.choose(state, legal))
        moves, choices = moves + 1, choices + len(legal)
    won = [float(seat in state.result.winners) for seat in range(rules.players)]
    even = fmean(won) if rules.players > 1 else 0
    return Run(moves, choices, first, [share - even for share in won], seconds)


def estimate(values: list[float]) -> list[int]:
    """A mean and its 95% margin, in percentage points."""
    mean = fmean(values)
    spread = sqrt(fmean([(value - mean) ** 2 for value in values]) / len(values))
    return [round(100 * mean), round(100 * _Z_95 * spread)]


def likely_range(hits: int, trials: int) -> list[int]:
    """The 95% Wilson interval of a share, in percent. It holds for few trials, and for no hits."""
    middle, total = hits + _Z_95**2 / 2, trials + _Z_95**2
    spread = _Z_95 * sqrt(hits * (trials - hits) / trials + _Z_95**2 / 4)
    return [round(100 * (middle + sign * spread) / total) for sign in (-1, 1)]


def fingerprint(rules: AnyRules) -> str:
    """Changes when the rules or the bots play a few seeded games differently.

    Every build works it out, so it spends no time on guessing hidden cards.
    """
    tables = enumerate([(), [0]])
    runs = [_run(rules, seed, careless, _SeeingPlayers)[:3] for seed, careless in tables]
    return sha256(repr(runs).encode()).hexdigest()[:12]


def figures(rules: AnyRules, games: int) -> Json:
    """Length, choice, the first player's edge, and the edge of skill over random play."""
    runs = [_run(rules, seed) for seed in range(games)]
    uneven = runs
    if rules.strategy.merit and rules.players > 1:
        uneven = [_run(rules, seed, range(1, rules.players)) for seed in range(games)]
    return {
        "fingerprint": fingerprint(rules),
        "games": games,
        "players": rules.players,
        "moves": [round(cut) for cut in quantiles([run.moves for run in runs], n=4)],
        "minutes": round(median(run.seconds for run in runs) / 60),
        "choices": round(sum(run.choices for run in runs) / sum(run.moves for run in runs), 1),
        "first": estimate([run.edges[run.first] for run in runs]),
        "skill": estimate([run.edges[0] for run in uneven]),
    }
