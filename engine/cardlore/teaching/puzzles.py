"""Playing a puzzle. Its frames are a lesson step's, and every card that matters is in sight."""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import accumulate

from cardlore.bots.exact import SURE_WIN, OutOfReach, Solver, is_won_low, wins
from cardlore.bots.playouts import is_deal_over
from cardlore.bots.puzzles import EFFORT, Puzzle, best_line, plays, to_lay_open
from cardlore.bots.slices import finished
from cardlore.core.errors import CardloreError
from cardlore.core.messages import Message
from cardlore.core.moves import Move, read_move
from cardlore.core.records import Header
from cardlore.core.timeline import Timeline
from cardlore.core.views import Json
from cardlore.teaching.frames import Viewer, forced_idle_move, picture, playable
from cardlore.teaching.lessons import Status, answer_in, offered_moves

_EFFORT_IN_PLAY = 20 * EFFORT
"""A learner can go where the proof did not."""
Line = tuple[Move, ...]


@dataclass
class Findings:
    """What the search has found in one puzzle, by the line of play that leads to each position.

    It has no words, so it serves any language.
    """

    best: dict[Line, Move] = field(default_factory=dict)
    spoils: dict[Line, bool] = field(default_factory=dict)
    sequel: dict[Line, Line] = field(default_factory=dict)


class Solving:
    """One puzzle, against opponents who put up the hardest defence."""

    def __init__(self, header: Header, puzzle: Puzzle, findings: Findings | None = None) -> None:
        self.findings = findings or Findings()
        self._start = game = puzzle.game(header)
        self._player = game.actor
        opened = ["hand", *(zone.id for zone in to_lay_open(game))]
        self._viewer = Viewer.at(game, self._player, opened)

    def _solver(self) -> Solver:
        start = self._start
        return Solver.for_a_win(start.rules, start.state, self._player, _EFFORT_IN_PLAY)

    def _task(self) -> Message:
        if is_won_low(self._start.rules):
            return Message("Play to end this deal with the fewest points against you.")
        return Message("Play and win this deal.")

    def _is_over(self, game: Timeline) -> bool:
        return is_deal_over(game.rules, game.state)

    def _line_to(self, game: Timeline) -> Line:
        return tuple(turn.move for turn in game.turns(self._start.length) if turn.move)

    def _best(self, game: Timeline) -> Move:
        if (line := self._line_to(game)) not in self.findings.best:
            self.findings.best[line] = self._search_for_best(game)
        return self.findings.best[line]

    def _search_for_best(self, game: Timeline) -> Move:
        """A side that cannot win makes the other think longest."""
        solver, moves, resistance = self._solver(), plays(game), {}
        with suppress(OutOfReach):
            if solver.is_ours(game.state):
                return finished(solver.best(game.state, moves))[0]
            for move in moves:
                effort = solver.effort
                if finished(solver.value(game.state, move)) != SURE_WIN:
                    return move
                resistance[move] = effort - solver.effort
        return max(resistance, key=resistance.__getitem__, default=moves[0])

    def _spoils(self, game: Timeline, move: Move) -> bool:
        """Where that is out of reach, play goes on, and the end decides."""
        known, line = self.findings.spoils, (*self._line_to(game), move)
        if line not in known:
            try:
                known[line] = finished(self._solver().value(game.state, move)) != SURE_WIN
            except OutOfReach:
                known[line] = False
        return known[line]

    def _sequel(self, game: Timeline) -> list[Timeline]:
        """The rest of the deal with the best play on both sides, unless that is out of reach."""
        known, line = self.findings.sequel, self._line_to(game)
        if line not in known:
            try:
                end = [game, *finished(best_line(game, self._solver()))][-1]
            except OutOfReach:
                end = game
            known[line] = self._line_to(end)[len(line) :]
        return [*accumulate(known[line], Timeline.then_legal, initial=game)][1:]

    def _advance(self, game: Timeline, move: Move) -> tuple[Status, list[Timeline]]:
        games = [game.then(move)]
        if self._spoils(game, move):
            return "missed", games
        while not self._is_over(game := games[-1]):
            if game.actor == self._player and not forced_idle_move(game):
                return "going", games
            games.append(game.then_legal(self._best(game)))
        is_won = wins(game.rules, self._start.state, self._player, game.state)
        return "done" if is_won else "missed", games

    def frame(self, moves: Sequence[str]) -> Json:
        """What shows after these moves of the learner. A miss has a `sequel`, which tells why."""
        status: Status = "going"
        games, viewer = [self._start], self._viewer
        for move in moves:
            if status != "going":
                raise CardloreError(Message("This step is finished."))
            status, games = self._advance(games[-1], read_move(move))
        *passing, game = games
        since = games[0].length - 1
        frame: Json = {"status": status, "passing": [picture(each, viewer) for each in passing]}
        if not moves:
            frame["task"] = viewer.voice.with_child(self._task())
        if status == "going":
            table = playable(game, viewer, since, whole=True)
            answer = answer_in(table, game, self._best(game), viewer)
            return frame | {"table": table, "answer": answer, "record": game.record()}
        sequel = [picture(each, viewer) for each in self._sequel(game)]
        return frame | {"table": picture(game, viewer, since), "sequel": sequel}

    def frames(self) -> Iterator[tuple[list[str], Json]]:
        """Every frame that the learner can reach by tapping: the solution, then the nearest."""
        paths: deque[list[str]] = deque([[]])
        while paths:
            frame = self.frame(path := paths.popleft())
            yield path, frame
            for move in offered_moves(frame["table"]):
                is_answer = move == frame["answer"]["move"]
                (paths.appendleft if is_answer else paths.append)([*path, move])
