"""The public game: it validates moves, keeps history and undoes by snapshot."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Self

from cardlore.core.actions import Why
from cardlore.core.cards import Card
from cardlore.core.errors import CardloreError, IllegalMove, RecordError, SetupError, brief
from cardlore.core.events import Event, Teller
from cardlore.core.history import Turn
from cardlore.core.knowledge import Knowledge
from cardlore.core.luck import Outcome, RecordedLuck
from cardlore.core.moves import Move, read_move
from cardlore.core.position import GROUP_SEPARATOR, Position
from cardlore.core.records import Entry, Header, read_record
from cardlore.core.registry import recipe
from cardlore.core.rules import AnyRules
from cardlore.core.state import Result, State
from cardlore.core.steps import PICK, listed_moves
from cardlore.core.views import Json, view_of
from cardlore.core.words import with_symbols


class Game:
    """A game in progress. Make one with `start`, `setup` or `replay`."""

    def __init__(self, header: Header, seed: int | None, script: Iterable[Outcome] = ()) -> None:
        if seed is not None and not isinstance(seed, int):
            raise SetupError(f'A seed is a whole number, not "{brief(seed)}".')
        self._seed = Random().getrandbits(48) if seed is None else seed
        self._header, self._rules = _compiled(header)
        luck, tell = RecordedLuck(self._seed, 0, script), Teller()
        if header.position:
            position = Position(header.position, self._rules.pack, self._rules.seats)
            state = self._rules.arrange(position, luck, tell)
            position.check_all_read()
            state.aside += position.unused
        else:
            state = self._rules.start(luck, tell)
        self._turns = [Turn(None, None, luck.outcomes, tell.events, state)]
        self._listed: tuple[State, list[Move]] = state, []

    @property
    def turn(self) -> int | None:
        """The seat to act, from 0; None when the game is over."""
        state = self._turns[-1].state
        return None if state.result else state.turn

    @property
    def result(self) -> Result | None:
        """The winners, losers and scores; None until the game is over."""
        return self._state.result

    def legal_moves(self) -> list[Move]:
        """Every move that the seat to act may make. Empty only when the game is over."""
        state = self._turns[-1].state
        self._listed = state, listed_moves(self._rules, state, self._picks())
        return self._listed[1].copy()

    def play(self, move: Move | str) -> None:
        """Play a move or its notation. A refused move raises IllegalMove and changes nothing."""
        self._play(move if isinstance(move, Move) else read_move(move))

    def undo(self) -> None:
        """Take back the last move."""
        if len(self._turns) == 1:
            raise CardloreError("There is no move to undo.")
        self._turns.pop()

    def hand(self, seat: int) -> list[Card]:
        """A seat's cards; a face-down packet is listed top first."""
        return list(self._state.hands[self._checked(seat)])

    def view(self, seat: int) -> Json:
        """All that a seat may know, as plain data."""
        return view_of(self._rules, self._state, self._checked(seat))

    def record(self) -> str:
        """The whole game as text that `replay` reads. It shows every card."""
        lines = [*self._header.lines(), ""]
        for turn in self._turns:
            lines += [str(turn.move)] if turn.move else []
            lines += [f"~ {outcome}" for outcome in turn.outcomes]
        return "\n".join(lines).rstrip() + "\n"

    def __repr__(self) -> str:
        return f"<Game {self._header.game}, {len(self._turns) - 1} moves>"

    # What follows is for the rest of this package.

    @property
    def _state(self) -> State:
        return self._turns[-1].state

    def _fork(self) -> Self:
        """A game that goes its own way from here. States are never changed, so they are shared."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _turns=self._turns.copy())
        return twin

    def _after(self, turns: int) -> Self:
        """A fork of the game as it was after so many turns, the deal being the first."""
        earlier = self._fork()
        del earlier._turns[turns:]
        return earlier

    def _then(self, move: Move) -> Self:
        """A fork in which a move has been played."""
        later = self._fork()
        later.play(move)
        return later

    def _events(self, since: int = 0) -> Iterator[Event]:
        return (event for turn in self._turns[since:] for event in turn.events)

    def _knowledge(self, seat: int) -> Knowledge:
        return Knowledge(self._rules, self._turns, seat)

    def _refusal(self, move: Move) -> Why | None:
        if not move.verb.startswith(PICK) or self.result:
            return next(self._rules.objections(self._state, move), None)
        if move in self.legal_moves():
            return None
        phase = self._rules.phases[self._state.phase]
        return Why(f"That card can't be picked now. {phase.prompt.text}", rule=phase.rule)

    def _play(self, move: Move, script: Iterable[Outcome] = ()) -> None:
        before = self._turns[-1].state
        is_listed = self._listed[0] is before and move in self._listed[1]
        if not is_listed and (why := self._refusal(move)):
            sentence = why.text or f'The rule "{why.rule}" forbids that.'
            raise IllegalMove(why.rule, with_symbols(sentence), tuple(why.cards))
        state, seat = before.clone(), before.turn
        state.luck = luck = RecordedLuck(self._seed, len(self._turns), script)
        state.tell = tell = Teller()
        if not move.verb.startswith(PICK):
            self._rules.apply(state, move)
        self._turns.append(Turn(move, seat, luck.outcomes, tell.events, state))

    def _picks(self) -> Sequence[Move]:
        picks: list[Move] = []
        while (move := self._turns[-1 - len(picks)].move) and move.verb.startswith(PICK):
            picks.append(move)
        return picks[::-1]

    def _checked(self, seat: int) -> int:
        if not isinstance(seat, int) or seat not in range(self._rules.seats):
            last = self._rules.seats - 1
            raise SetupError(f"Seats run from 0 to {last}; there is no seat {brief(seat)}.")
        return seat


def _compiled(header: Header) -> tuple[Header, AnyRules]:
    """The header with its options checked and its players counted, and its rules."""
    chosen = recipe(header.game, header.twists)
    given = dict(header.options)
    players = header.players
    if "players" in given:
        named = brief(given.pop("players"))
        if not named.isdecimal() or players not in (None, int(named)):
            raise SetupError(f'Option "players" must be the number of players, not "{named}".')
        players = int(named)
    options = chosen.read_options(given)
    if header.position and "hands" not in header.position:
        raise SetupError(
            f'"{brief(next(iter(header.position)))}" belongs to a position: give "hands".'
        )
    if header.position and players is None:
        hands = header.position["hands"].count(GROUP_SEPARATOR) + 1
        players = chosen.compiled(None, options).players_holding(hands)
    rules = chosen.compiled(players, options)
    return replace(header, players=rules.players, options=options), rules


def replay(record: str, *, seed: int | None = None) -> Game:
    """The game that a record describes. `seed` decides whatever luck is still to come."""
    header, entries = read_record(record)
    entry = entries[0]
    try:
        game = Game(header, seed, entry.outcomes)
        _check_luck(game, entry)
        for entry in entries[1:]:
            game._play(read_move(entry.move), entry.outcomes)
            _check_luck(game, entry)
    except IllegalMove as error:
        raise RecordError(entry.line, f'{error} (rule "{error.rule}")') from error
    except CardloreError as error:
        raise RecordError(entry.line_of(str(error)), str(error)) from error
    return game


def _check_luck(game: Game, entry: Entry) -> None:
    used = game._turns[-1].outcomes
    if len(used) > len(entry.outcomes):
        raise CardloreError(f'A line "~ {used[len(entry.outcomes)].kind} …" is missing after this.')
    if len(used) < len(entry.outcomes):
        raise CardloreError(f'Nothing here calls for "~ {entry.outcomes[len(used)].kind}".')
