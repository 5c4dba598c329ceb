"""All that the rest of Cardlore asks of a game's rules."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from math import floor
from random import Random
from typing import Any, ClassVar, Generic

from cardlore.core.actions import Phase, Refusal, Rule, S
from cardlore.core.cards import SUITS, Card
from cardlore.core.errors import SetupError, UnknownName, brief
from cardlore.core.events import Event
from cardlore.core.facts import Facts, Rank
from cardlore.core.luck import Luck
from cardlore.core.messages import Message
from cardlore.core.moves import Move
from cardlore.core.options import Option, Value
from cardlore.core.position import Position
from cardlore.core.state import Result
from cardlore.core.strategy import Strategy
from cardlore.core.verbatim import Text
from cardlore.core.zones import ZoneState

_OUT_OF_PLAY = Message("Out of play")


class Rules(ABC, Generic[S]):
    """The rules of one game, for one player count and one set of options.

    Its attributes are its slots: `__init__` fills them with the family's plain game, twists
    change them, and `compile` turns them into phases. After that they never change.
    """

    shelf: ClassVar[Text]
    """The heading that the family's games stand under."""
    rule_ids: ClassVar[tuple[str, ...]]
    """Every rule that a page of the plain game must have."""
    ending_ids: ClassVar[tuple[str, ...]]
    """The rules among them that decide a result."""
    safeguard_ids: ClassVar[tuple[str, ...]] = ()
    """Those among them that only stop endless play, and that nobody need learn."""
    offered: ClassVar[tuple[Option, ...]] = ()
    dimensions: ClassVar[Mapping[Text, str]] = {}
    """Headings for the ways in which variants differ, each with the names of its slots."""
    table_talk: ClassVar[Mapping[str, tuple[Text, Text, Mapping[str, Text]]]] = {}
    """For the chooser, by twist or option: its topic, a question, and each answer by its value.

    One with no topic is asked of everyone. A twist's values are "on" and "off".
    """
    is_pure_luck = False
    """Nobody ever has a choice, so the table may play the game by itself."""
    has_order = True
    """False if no rank is above another, so that its `ladder` only lists points."""
    is_primer: ClassVar[bool] = False
    """A primer exists only to carry a lesson, and is not listed among the games."""
    strategy = Strategy()

    pack: list[Card]
    player_counts: Sequence[int]

    def __init__(self, players: int, options: Mapping[str, Value]) -> None:
        self.players = players
        self.seats = players
        self.options = options
        self.extra_checks: list[tuple[str, Rule[S]]] = []
        """More rules, each for every move that has a verb."""

    @abstractmethod
    def all_phases(self) -> dict[str, Phase[S]]:
        """Every phase, by the name that `state.phase` uses."""

    @abstractmethod
    def start(self, luck: Luck, narration: list[Event] | None) -> S:
        """Deal a new game."""

    @abstractmethod
    def arrange(self, position: Position, luck: Luck, narration: list[Event] | None) -> S:
        """Lay out one deal from a position."""

    @abstractmethod
    def zones(self, table: S) -> list[ZoneState]:
        """Where every card in play lies."""

    def seatable(self) -> bool:
        """Whether this many can play."""
        return self.players in self.player_counts

    def players_holding(self, hands: int) -> int:
        """How many players a position with so many hands has."""
        return hands - (self.seats - self.players)

    def controller(self, table: S, seat: int) -> int:
        """The player who moves for a seat: itself, unless it is a dummy."""
        return seat

    def circle(self, table: S) -> Sequence[int]:
        """Every seat, clockwise."""
        return range(self.seats)

    def side_of(self, player: int) -> Sequence[int]:
        """A player and any partners."""
        return (player,)

    def pegs(self, table: S) -> tuple[int, Sequence[int]] | None:
        """If the score is kept on a board: its holes, and each side's place on it."""
        return None

    def obvious_move(self, table: S) -> Move | None:
        """A move that the table makes for a person, since nothing is left to decide."""
        return None

    def badges(self, table: S, seat: int) -> Sequence[Text]:
        """Public words about a seat, such as its role and score."""
        return []

    def notes(self, table: S) -> Sequence[Text]:
        """Public words about the table, such as the number of the deal."""
        return []

    def private_notes(self, table: S, seat: int) -> Sequence[Text]:
        """Words for one seat alone, such as the total of its hand."""
        return []

    def totals(self, table: S) -> Sequence[int]:
        """The foot of the score sheet; empty if the game keeps none."""
        return ()

    def standing(self, table: S) -> Result:
        """How a match stands, for players who leave it between deals."""
        return Result.by_score(self.totals(table), self.phases[table.phase].rule)

    def was_cut_short(self, table: S) -> bool:
        """Whether a guard against endless play ended the game."""
        return table.result is not None and table.result.rule in self.safeguards()

    def trumps(self, table: S, seat: int) -> str:
        """The letters of the suits that are trumps for a seat."""
        return ""

    def ladder(self) -> list[tuple[int, int | None]]:
        """The ranks from low to high, each with its points if cards have any."""
        return [(rank, None) for rank in sorted({card.rank for card in self.pack})]

    def trump_ladder(self) -> list[tuple[Card, int]]:
        """With hearts trumps, the trumps from low to high, if they have an order of their own."""
        return []

    def facts(self) -> Facts:
        """The numbers and orders that its page may be bound to. An option's number is one too."""
        ladder = [(Rank(rank), points) for rank, points in self.ladder()]
        numbers = {name.replace("-", "_"): v for name, v in self.options.items() if type(v) is int}
        facts: Facts = {**numbers, "players": self.players, "pack": len(self.pack)}
        facts["ranks"] = [rank for rank, _ in ladder]
        if points := {rank: points for rank, points in ladder if points is not None}:
            facts["points"] = points
        return facts

    def hand_order(self, table: S, seat: int, card: Card) -> tuple[int, ...]:
        """The key that sorts a hand: low to high, trumps on the right."""
        return card.suit in self.trumps(table, seat), card.rank, SUITS.find(card.suit)

    def group_starts(self, table: S, seat: int) -> Sequence[Card]:
        """The cards of a sorted hand that begin a group, such as a meld."""
        return ()

    def forget(self, table: S) -> None:
        """Drop whatever the state remembers of hidden cards outside its zones."""

    def settle(self, table: S, free: list[tuple[list[Card], int]], generator: Random) -> None:
        """Mend a sampled state that could not arise, moving only the cards in `free` places."""

    def compile(self) -> None:
        """Compose the phases, once the twists have had their say."""
        self.phases = self.all_phases()
        for verb, check in self.extra_checks:
            verbs = {action.verb for phase in self.phases.values() for action in phase.actions}
            if verb not in verbs:
                raise UnknownName("verb", verb, sorted(verbs))
            self.phases = {name: phase.checked(verb, check) for name, phase in self.phases.items()}
        self._listers = {
            name: [action.lister() for action in phase.actions]
            for name, phase in self.phases.items()
        }
        self._plays = {
            name: {action.verb: action.play for action in phase.actions}
            for name, phase in self.phases.items()
        }

    def legal(self, table: S) -> list[Move]:
        """The moves of the seat to act, in a game that is not over."""
        moves: list[Move] = []
        for listed in self._listers[table.phase]:
            moves += listed(table)
        return moves

    def apply(self, table: S, move: Move) -> None:
        """Play a move that is known to be legal."""
        self._plays[table.phase][move.verb](table, move)

    def objections(self, table: S, move: Move) -> Iterator[Refusal]:
        """Every reason to refuse a move, earliest first. None means that it is legal."""
        if table.result:
            yield Refusal(Message("The game is over."), rule=table.result.rule)
            return
        phase = self.phases[table.phase]
        if action := phase.action(move.verb):
            yield from action.objections(table, move, phase.rule)
            return
        slip = Message('You can\'t "{verb}" now. {prompt}', child="{prompt}")
        if not any(other.action(move.verb) for other in self.phases.values()):
            slip = Message('This game has no "{verb}". {prompt}', child="{prompt}")
            for meant in get_close_matches(move.verb[:40], [a.verb for a in phase.actions], n=1):
                slip = Message(
                    'This game has no "{verb}". Did you mean "{meant}"? {prompt}',
                    child="{prompt}",
                    meant=meant,
                )
        yield Refusal(slip(verb=move.verb[:40], prompt=phase.asks(table)), rule=phase.rule)

    def checked_seat(self, seat: int, field: str = "") -> int:
        """A seat that a caller has named, which must be one of the game's."""
        if not isinstance(seat, int) or seat not in range(self.seats):
            why = Message("Seats run from 0 to {last}; there is no seat {n}.")
            raise SetupError(why(last=self.seats - 1, n=brief(seat)), field)
        return seat

    def refusing_ids(self) -> set[str]:
        """The rules that can refuse a move."""
        ids = {phase.rule for phase in self.phases.values() if not phase.pause}
        actions = [action for phase in self.phases.values() for action in phase.actions]
        return ids.union(*(action.rule_ids() for action in actions))

    def safeguards(self) -> set[str]:
        """The safeguards that it declares, with those of its parts."""
        return set(self.safeguard_ids)

    def all_zones(self, table: S) -> list[ZoneState]:
        """The game's zones, and the cards that are out of play."""
        return [*self.zones(table), ZoneState("aside", _OUT_OF_PLAY, table.aside, "away")]

    def playout(self, table: S, generator: Random) -> int:
        """Play random moves to the end, and count them."""
        plays, random, decisions = self._plays, generator.random, 0
        while table.result is None:
            moves = self.legal(table)
            move = moves[floor(random() * len(moves))]
            plays[table.phase][move.verb](table, move)
            decisions += 1
        return decisions


AnyRules = Rules[Any]
