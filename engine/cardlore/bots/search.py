"""One search for every game.

Each candidate is played out on the same guesses at the hidden cards, and the worse half drop out
round by round. Where nothing is hidden, the rest of the deal is first tried exactly. All sums are
whole numbers and effort is counted, never timed, so a seed gives the same move everywhere.
"""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from functools import partial
from math import sqrt
from random import Random
from typing import NamedTuple, NoReturn

from cardlore.core.knowledge import Knowledge
from cardlore.core.luck import Luck
from cardlore.core.moves import Move
from cardlore.core.rules import AnyRules
from cardlore.core.state import State

_WIN = 1000
_SURE_WIN = 1_000_000
_MOST_CANDIDATES = 6
_LONGEST_PLAYOUT = 1200
_MOST_GUESSES = 300
_DEEPEST = 80
_COST_OF_A_COPY = 6
_COST_OF_A_GUESS = 40
_SLIP = 0.08
"""How often a playout makes a random move, so that it does not count on one reply."""
_DOUBT = 0.6
"""By how many standard errors a move must beat the rule of thumb's, to be played instead."""


class Advice(NamedTuple):
    """A move, and what stands behind it: so many `guesses`, or an exact search.

    `sure_win` says that the exact search found a win of the game against any play. `is_a_change`
    says that play has come round in a circle, and the move is one not yet tried.
    """

    move: Move
    guesses: int = 0
    is_exact: bool = False
    sure_win: bool = False
    is_a_change: bool = False


Thought = Generator[None, None, Advice]


def cost(moves: Sequence[Move]) -> int:
    """The effort of listing and weighing these moves. It is roughly proportional to the time."""
    return 4 + len(moves)


def worth(rules: AnyRules, state: State, player: int, win: int = _WIN) -> int:
    """How well a player has done: the lead over the others, and the win or the loss."""
    standing, seats = rules.strategy.standing(state), rules.seats
    others = sum(standing[:seats]) - standing[player]
    lead = (standing[player] * (seats - 1) - others) // (seats - 1) if seats > 1 else standing[0]
    if state.result is None:
        return lead
    return lead + win * ((player in state.result.winners) - (player in state.result.losers))


def search(knowledge: Knowledge, ranked: list[Move], generator: Random, effort: int) -> Thought:
    """The best of some moves, which come in the order of the rules of thumb."""
    state = knowledge.sample(generator)
    player = knowledge.rules.controller(state, knowledge.seat)
    ranked = list({(m.verb, frozenset(m.cards), m.word): m for m in ranked[::-1]}.values())[::-1]
    ranked = knowledge.rules.strategy.ranked(state, ranked)
    if knowledge.is_complete and sum(map(bool, state.hands)) <= 2:
        solver = _Solver(knowledge.rules, player, effort // 2)
        try:
            if exact := (yield from solver.best(state, ranked)):
                return exact
        except _OutOfReach:
            pass
        effort -= effort // 2 - solver.effort
    first_of_verb = {move.verb: move for move in reversed(ranked)}.values()
    chosen = {*ranked[: _MOST_CANDIDATES - len(first_of_verb) + 1], *first_of_verb}
    candidates = [move for move in ranked if move in chosen]
    return (yield from _race(knowledge, player, candidates, generator, effort))


@dataclass
class _Rival:
    """A candidate, and its gains over the favourite, summed over the guesses."""

    move: Move
    gains: int = 0
    squares: int = 0

    def promise(self, guesses: int) -> float:
        spread = sqrt(self.squares * guesses - self.gains**2) / guesses
        return self.gains / guesses - _DOUBT * spread / sqrt(max(1, guesses - 1))


def _race(
    knowledge: Knowledge, player: int, candidates: list[Move], generator: Random, effort: int
) -> Thought:
    rules, favourite = knowledge.rules, candidates[0]
    rivals, guesses = [_Rival(move) for move in candidates[1:]], 0
    for rounds_left in range(len(rivals).bit_length(), 0, -1):
        stop = effort - effort // rounds_left
        while not guesses or (effort > stop and guesses < _MOST_GUESSES // rounds_left):
            guess, seed = knowledge.sample(generator), generator.getrandbits(32)
            worths = []
            for move in (favourite, *(rival.move for rival in rivals)):
                state = guess.clone()
                effort -= _play_out(rules, state, move, Random(seed))
                worths.append(worth(rules, state, player))
                yield
            for rival, value in zip(rivals, worths[1:], strict=True):
                rival.gains += value - worths[0]
                rival.squares += (value - worths[0]) ** 2
            guesses, effort = guesses + 1, effort - _COST_OF_A_GUESS
        rivals.sort(key=lambda rival: -rival.gains)
        del rivals[(len(rivals) + 1) // 2 :]
    best = max(rivals, key=lambda rival: rival.promise(guesses), default=None)
    return Advice(best.move if best and best.promise(guesses) > 0 else favourite, guesses)


def _play_out(rules: AnyRules, state: State, move: Move, generator: Random) -> int:
    """Play a move and then the rest of the deal by the rules of thumb. Returns the effort."""
    state.luck = Luck(generator)
    merit, random, spent = rules.strategy.merit, generator.random, _COST_OF_A_COPY
    rate = merit and partial(merit, state)
    while True:
        rules.apply(state, move)
        if state.result or rules.phases[state.phase].pause or spent > _LONGEST_PLAYOUT:
            return spent
        moves = rules.legal(state)
        spent += cost(moves)
        if len(moves) > 1 and rate and random() > _SLIP:
            move = max(moves, key=rate)
        else:
            move = moves[int(random() * len(moves))]


class _OutOfReach(Exception):
    """The rest of the deal is too long to try exactly, or has chance in it."""


class _NoChance(Random):
    def random(self) -> NoReturn:
        raise _OutOfReach


@dataclass
class _Solver:
    """Alpha-beta to the end of the deal, in which everyone else plays against `player`."""

    rules: AnyRules
    player: int
    effort: int

    def best(self, state: State, ranked: list[Move]) -> Generator[None, None, Advice | None]:
        """The best move. In a lost game there is none: playouts then look for a likely slip."""
        state.luck = Luck(_NoChance())
        best, top = ranked[0], -2 * _SURE_WIN
        for move in ranked:
            value = yield from self._after(state, move, top, 2 * _SURE_WIN, _DEEPEST)
            if value > top:
                best, top = move, value
            if value == _SURE_WIN:  # The game has no score by which a win could be better.
                break
        is_won = top > _SURE_WIN // 2
        return None if top == -_SURE_WIN else Advice(best, is_exact=True, sure_win=is_won)

    def _after(
        self, before: State, move: Move, low: int, high: int, depth: int
    ) -> Generator[None, None, int]:
        rules, state = self.rules, before.clone()
        rules.apply(state, move)
        if state.result or rules.phases[state.phase].pause:
            return worth(rules, state, self.player, _SURE_WIN)
        moves = rules.legal(state)
        self.effort -= cost(moves) + _COST_OF_A_COPY * len(moves)
        if self.effort < 0 or not depth:
            raise _OutOfReach
        yield
        is_ours = rules.controller(state, state.turn) == self.player
        for reply in rules.strategy.ranked(state, moves):
            value = yield from self._after(state, reply, low, high, depth - 1)
            low, high = (max(low, value), high) if is_ours else (low, min(high, value))
            if low >= high or value == (_SURE_WIN if is_ours else -_SURE_WIN):
                break
        return low if is_ours else high
