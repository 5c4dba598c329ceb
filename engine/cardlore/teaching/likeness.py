"""Which rules of two related games play alike, found by giving both the same tables."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import pairwise
from random import Random

from cardlore.core.events import Event
from cardlore.core.moves import Move
from cardlore.core.records import Header
from cardlore.core.registry import recipe
from cardlore.core.timeline import Timeline
from cardlore.teaching.differences import lines_of, player_counts, rules_of
from cardlore.teaching.examples import rules_at_work

_MOVES_OF_RANDOM_PLAY = 80
"""For each game and each player count."""
_MOST_MOVES_TRIED = 4


def dealing_gist(event: Event) -> object:
    """What an event of a deal says, whichever cards and seats the shuffle has picked."""
    arguments = event.message.arguments.items()
    numbers = [v for name, v in arguments if type(v) is int and name not in ("who", "whom")]
    return event.rule, event.message.text, len(event.cards), *numbers


@dataclass
class Likeness:
    """The rules that were `seen` at work, and those under which the games were seen to `differ`.

    A difference that a rule of one game `alone` explains is not held against the others.
    """

    alone: set[str]
    seen: set[str] = field(default_factory=set)
    differ: set[str] = field(default_factory=set)

    def _blame(self, rules: Iterable[str]) -> None:
        cited = set(rules)
        self.differ |= cited & self.alone or cited

    def compare_deals(self, one: Timeline, other: Timeline) -> None:
        """Note how two games were dealt."""
        ours, theirs = ({dealing_gist(e): e.rule for e in game.events} for game in (one, other))
        self.seen.update(ours.values(), theirs.values())
        self.differ.update((ours | theirs)[gist] for gist in ours.keys() ^ theirs.keys())

    def compare_turn(self, game: Timeline, after: Timeline, other: Timeline) -> None:
        """Note what another game allows at one game's table, and what it makes of its move."""
        state = game.state.clone()
        state.rules = other.rules  # type: ignore[attr-defined]
        twin, move = replace(game, rules=other.rules, state=state), after.last.move
        ours, theirs = set(game.rules.legal(game.state)), set(twin.rules.legal(state))
        self.seen.update(rule for action in game.phase.actions for rule in action.rule_ids())
        for disputed in sorted(ours ^ theirs)[:_MOST_MOVES_TRIED]:
            self._compare_rulings(*((game, twin) if disputed in ours else (twin, game)), disputed)
        if move and not twin.refusal(move):
            self._compare_outcomes(game, after, twin.then_legal(move))

    def _compare_rulings(self, allowing: Timeline, refusing: Timeline, move: Move) -> None:
        if why := refusing.refusal(move):
            cited = [event.rule for event in allowing.then_legal(move).events[:1]]
            self._blame([*cited, why.rule] if refusing.phase.action(move.verb) else cited)

    def _compare_outcomes(self, before: Timeline, one: Timeline, other: Timeline) -> None:
        if before.phase.pause and one.rules.pack != other.rules.pack:
            return self.compare_deals(one, other)
        self.seen |= rules_at_work(before, one)
        ours, theirs = _outcome(before, one), _outcome(before, other)
        for at in range(max(len(ours), len(theirs))):
            pair = [*ours[at : at + 1], *theirs[at : at + 1]]
            if len(pair) < 2 or pair[0][1] != pair[1][1]:
                return self._blame(rule for rule, _ in pair)
        is_in_step = one.turn == other.turn or one.result or other.result
        return None if is_in_step else self._blame([one.phase.rule, other.phase.rule])


def _outcome(before: Timeline, after: Timeline) -> list[tuple[str, object]]:
    """All that a move led to, in order, each part with its rule."""
    parts: list[tuple[str, object]] = [
        (event.rule, (event.who, event.whom, event.points, sorted(event.cards)))
        for event in after.events
    ]
    entries = after.state.sheet[len(before.state.sheet) :]
    parts += [(line.rule, (seat, line.points)) for _, seat, lines in entries for line in lines]
    return parts + ([(after.result.rule, after.result.winners)] if after.result else [])


def _random_play(header: Header) -> Iterator[tuple[Timeline, Timeline]]:
    generator = Random(0)
    game = Timeline.begin(header, 0)
    for seed in range(1, _MOVES_OF_RANDOM_PLAY):
        if game.result:
            game = Timeline.begin(header, seed)
        after = game.then_legal(generator.choice(game.rules.legal(game.state)))
        yield game, after
        game = after


def _taught_play(
    header: Header, examples: Iterable[Mapping[str, str]]
) -> Iterator[tuple[Timeline, Timeline]]:
    for example in examples:
        with suppress(Exception):  # It was written for a relative.
            for line, _ in lines_of(header, example):
                yield from pairwise(line)


def likeness(headers: Sequence[Header], examples: Sequence[Mapping[str, str]]) -> Likeness:
    """Compare two games in their deals, in some examples, and in seeded random play."""
    recipes = [recipe(header.game, header.twists) for header in headers]
    found = Likeness(set(recipes[0].rule_ids) ^ set(recipes[1].rule_ids))
    ours, theirs = map(player_counts, headers)
    counts = [count for count in ours if count in theirs]
    for players in counts[:2]:
        found.compare_deals(*(Timeline.begin(replace(h, players=players), 0) for h in headers))
    if type(rules_of(headers[0])) is not type(rules_of(headers[1])):
        return replace(found, seen=set())
    for own, other in (headers, headers[::-1]):
        dealt = {n: Timeline.begin(replace(other, players=n), 0) for n in counts}
        plays = [_random_play(replace(own, players=players)) for players in counts[:2]]
        for play in (_taught_play(own, examples), *plays):
            for game, after in play:
                # A table with a card, a seat or a phase that the other game lacks proves nothing.
                with suppress(Exception):
                    twin = dealt[game.rules.players]
                    if _fits(game, twin):
                        found.compare_turn(game, after, twin)
    return found


def _fits(game: Timeline, other: Timeline) -> bool:
    held = {card for hand in game.state.hands for card in hand}
    return game.rules.seats == other.rules.seats and held.issubset(other.rules.pack)
