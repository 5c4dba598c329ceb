"""Finding a moment at which related games part ways, where anyone can see it."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise
from random import Random
from typing import NamedTuple

from cardlore.core.cards import NO_SUIT, SUITS, Card
from cardlore.core.errors import CardloreError, UnknownKeyword
from cardlore.core.events import Event
from cardlore.core.moves import Move, read_move
from cardlore.core.notation import find_card
from cardlore.core.records import Header
from cardlore.core.registry import recipe
from cardlore.core.rules import AnyRules
from cardlore.core.timeline import Timeline
from cardlore.teaching.examples import EXAMPLE_KEYS, rules_at_work
from cardlore.teaching.frames import actor_of
from cardlore.teaching.scenes import Scene, split_moves, whole_plays

Fields = Mapping[str, str]
_WORD = re.compile(r"\w+")
_RANDOM_MOVES = 8
_TRUMPS = "D"  # The one suit that is trumps even where nothing is turned up.


@dataclass(frozen=True)
class Side:
    """One game, `before` the parting and `after` it. A game that refuses the move stays put.

    `stand_ins` take the places of cards that its pack lacks.
    """

    before: Timeline
    after: Timeline
    stand_ins: Mapping[Card, Card]
    refuses: bool = False

    @property
    def events(self) -> list[Event]:
        """What happened in between."""
        return list(self.after.events_since(self.before.length))

    def own(self, move: Move) -> Move:
        """A move with this game's cards."""
        return move._replace(cards=tuple(self.stand_ins.get(card, card) for card in move.cards))

    def original(self, card: Card) -> Card:
        """The card that one stands in for, or else itself."""
        return next((real for real, used in self.stand_ins.items() if used == card), card)

    def gist(self, event: Event) -> object:
        """What an event says, in terms that other games share."""
        numbers = [value for value in event.message.arguments.values() if type(value) is int]
        return event.message.text, *numbers, *sorted(map(self.original, event.cards))

    @property
    def change(self) -> set[object]:
        """All that looks different on the table afterwards."""
        return self._look(self.before) ^ self._look(self.after)

    def _look(self, game: Timeline) -> set[object]:
        rules, state = game.rules, game.state
        seen: set[object] = {*map(str, rules.notes(state)), game.result and game.result.winners}
        for zone in rules.zones(state):
            cards = [*zone.cards, *filter(None, zone.covers)]
            seen.update((zone.id, self.original(card)) for card in cards)
        for seat in range(rules.seats):
            seen.update((seat, str(badge)) for badge in rules.badges(state, seat))
        return seen


class Parting(NamedTuple):
    """A `move` by a `seat` that some `sides` refuse, or that ends differently, under `rules`."""

    sides: list[Side]
    move: Move
    seat: int
    rules: set[str]

    @property
    def is_ruling(self) -> bool:
        """Whether a game refuses the move."""
        return any(side.refuses for side in self.sides)

    @property
    def is_new_move(self) -> bool:
        """Whether it is refused only by games that have no such move."""
        refusing = [side.before for side in self.sides if side.refuses]
        return bool(refusing) and not any(has_verb(game, self.move) for game in refusing)

    @property
    def is_faint(self) -> bool:
        """Whether all that a game has to show for itself is a pass."""
        later = [s.after.last.move for s in self.sides if s.after.length > s.before.length + 1]
        return any(move and not move.cards for move in later)


def unshared(side: Side, sides: Sequence[Side]) -> list[Event]:
    """The events of one side that some other lacks."""
    shared = set.intersection(*({*map(each.gist, each.events)} for each in sides))
    return [event for event in side.events if side.gist(event) not in shared]


def rules_of(header: Header) -> AnyRules:
    """A game's rules, for its players or else the fewest."""
    return recipe(header.game, header.twists).compiled(header.players, header.options)


def player_counts(header: Header) -> Sequence[int]:
    """How many can play a game."""
    chosen = recipe(header.game, header.twists)
    return chosen.player_counts(chosen.read_options(header.options))


def _stand_ins(texts: Iterable[str], pack: Collection[Card], trumps: str = "") -> dict[Card, Card]:
    """For each card in some texts that a pack lacks, its lowest spare one that is most like it."""
    used = [card for text in texts for card in _cards_in(text)]
    spare = sorted(card for card in set(pack) - set(used) if card.suit != NO_SUIT)
    chosen = {}
    for card in sorted({card for card in used if card not in pack}, key=lambda c: (c.rank, c)):
        if not spare:
            raise CardloreError("The pack is too small for this position.")
        chosen[card] = min(spare, key=lambda c: (c.suit != card.suit, c.suit in trumps, c.rank))
        spare.remove(chosen[card])
    return chosen


def _recast(fields: Fields, stand_ins: Mapping[Card, Card]) -> dict[str, str]:
    words = {str(card): str(stand_in) for card, stand_in in stand_ins.items()}
    return {key: _WORD.sub(lambda w: words.get(w[0], w[0]), text) for key, text in fields.items()}


def _cards_in(text: str) -> list[Card]:
    return [*filter(None, map(find_card, _WORD.findall(text)))]


def _laid_out(header: Header, model: Timeline, trump: str) -> Side:
    """A game in another's position, with this `trump` suit if none is given and it can be."""
    stand_ins = _stand_ins(model.header.position.values(), rules_of(header).pack, trump)
    position = _recast(model.header.position, stand_ins)
    try:
        side = _begun(replace(header, position={"trump": trump} | position), model.seed)
    except CardloreError:
        side = _begun(replace(header, position=position), model.seed)
    return replace(side, stand_ins=stand_ins)


def _layouts(headers: Sequence[Header], model: Timeline) -> Iterator[list[Side]]:
    """The games in one's position. They borrow its trumps, or if it has none, try each suit."""
    trumps = "".join(model.rules.trumps(model.state, seat) for seat in range(model.rules.seats))
    for trump in dict.fromkeys(trumps or SUITS):
        sides = [_laid_out(header, model, trump) for header in headers if model.header.position]
        yield from filter(None, [sides])
        if all(side.before.header.position.get("trump") != trump for side in sides):
            return


def _begun(header: Header, seed: int) -> Side:
    """A game in its position, less the parts that it does not have, such as a secret card."""
    try:
        game = Timeline.begin(header, seed)
    except UnknownKeyword as error:
        rest = {key: text for key, text in header.position.items() if key != error.field}
        return _begun(replace(header, position=rest), seed)
    return Side(game, game, {})


def _idle_move(game: Timeline) -> Move | None:
    idle = [] if game.result else [Move(a.verb) for a in game.phase.actions if a.idle and a.bare]
    return next((move for move in idle if not game.refusal(move)), None)


def has_verb(game: Timeline, move: Move) -> bool:
    return any(phase.action(move.verb) for phase in game.rules.phases.values())


def _following(side: Side, model: Timeline, after: Timeline) -> Side:
    """A side once it has tried the model's next move. A chance that only one has is passed up."""
    game, made = side.after, after.last.move
    assert made
    is_in_step = (game.turn, game.state.phase) == (model.turn, model.state.phase)
    if not is_in_step and made == _idle_move(model) and model.state.phase not in game.rules.phases:
        return replace(side, before=game)
    for _ in range(game.rules.seats):
        is_extra = game.state.phase not in model.rules.phases or game.turn != model.turn
        if is_extra and has_verb(game, made) and (idle := _idle_move(game)):
            game = game.then_legal(idle)
    if game.turn != model.turn or game.refusal(side.own(made)):
        return Side(game, game, side.stand_ins, refuses=True)
    with suppress(CardloreError):  # The model's luck may not fit this game.
        return Side(game, game.then_legal(side.own(made), after.last.outcomes), side.stand_ins)
    return Side(game, game.then_legal(side.own(made)), side.stand_ins)


def _one_more_move(side: Side, sides: Sequence[Side]) -> Side:
    """A game that lags behind the others, with nothing of its own yet, shows what it allows."""
    game = side.after
    is_level = all(other.after.state.phase == game.state.phase for other in sides)
    if is_level or game.result or unshared(side, sides):
        return side
    return replace(side, after=game.then_legal(max(whole_plays(game), key=lambda m: bool(m.cards))))


def _owes_to_stand_ins(sides: Sequence[Side], move: Move) -> bool:
    """A stand-in may show that a special card can do what no other can, and nothing else."""
    if any(card.suit == NO_SUIT for card in move.cards):
        return any(side.own(move) != move and not side.refuses for side in sides)
    named = {*move.cards, *(c for side in sides for e in unshared(side, sides) for c in e.cards)}
    return any(not named.isdisjoint([*side.stand_ins, *side.stand_ins.values()]) for side in sides)


def _parting(sides: list[Side], move: Move, seat: int) -> Parting | None:
    refusing = [side for side in sides if side.refuses]
    # A move that only comes too early or too late is not forbidden.
    is_untimely = any(has_verb(s.before, move) and actor_of(s.before) != seat for s in refusing)
    if is_untimely or len(refusing) == len(sides):
        return None
    if refusing:
        objections = (
            side.before.refusal(side.own(move)) for side in refusing if has_verb(side.before, move)
        )
        cited = {why.rule for why in objections if why}
        cited.update(e.rule for side in sides for e in side.events)
        return Parting(sides, move, seat, cited)
    if all(side.change == sides[0].change for side in sides):
        return None
    cited = {e.rule for side in sides for e in unshared(side, sides) if e.reaches(seat)}
    if not cited:
        return None
    at_work = [rules_at_work(side.before, side.after) for side in sides]
    cited |= set.union(*at_work) - set.intersection(*at_work)
    later = [_one_more_move(side, sides) for side in sides]
    return Parting(later, move, seat, cited) if any(unshared(s, later) for s in later) else None


def _along(sides: list[Side], line: Sequence[Timeline], refused: Move | None) -> Iterator[Parting]:
    """Follow one game's moves in all, and then try a move that it refuses.

    Once the tables have parted, all that can still be shown is a move that a game does not have.
    """
    have_parted = False
    for model, after in pairwise(line):
        sides = [_following(side, model, after) for side in sides]
        assert after.last.move
        found = _parting(sides, after.last.move, actor_of(model) or 0)
        if found and (found.is_new_move or not have_parted):
            yield found
        if any(side.refuses for side in sides):
            return
        have_parted = have_parted or bool(found)
    if refused and not have_parted:
        tried = [_trying(side, refused, line[-1].turn) for side in sides]
        yield from filter(None, [_parting(tried, refused, actor_of(line[-1]) or 0)])


def _trying(side: Side, move: Move, turn: int | None) -> Side:
    game, move = side.after, side.own(move)
    if game.turn != turn or game.refusal(move):
        return Side(game, game, side.stand_ins, refuses=True)
    return Side(game, game.then_legal(move), side.stand_ins)


def lines_of(header: Header, example: Fields) -> Iterator[tuple[list[Timeline], Move | None]]:
    """Each way through an example: the game after each move, and a move that it then refuses."""
    fields = {"game": header.game, "twists": " ".join(header.twists)}
    fields["options"] = " ".join(f"{name}={value}" for name, value in header.options.items())
    scene = Scene.read(fields | dict(example), EXAMPLE_KEYS)

    def steps(game: Timeline) -> list[Timeline]:
        return [game.cut(length + 1) for length in range(game.length)]

    onward = split_moves(example.get("then", ""))
    for move in split_moves(example.get("allowed", "")):
        yield steps(scene.after(scene.game, [move, *onward])), None
        onward = []
    for move in split_moves(example.get("refused", "")):
        yield steps(scene.game), read_move(move)


def _ways_to_cast(example: Fields, pack: Collection[Card]) -> Iterator[Fields]:
    with suppress(CardloreError):
        if stand_ins := _stand_ins(example.values(), pack):
            yield _recast(example, stand_ins)
    yield example


def in_examples(
    headers: Sequence[Header], owner: Header, examples: Iterable[Fields]
) -> Iterator[Parting]:
    """Where games part in the examples of one of them, first with plain cards that all have."""
    packs = [{*rules_of(header).pack} for header in headers]
    shared = set.intersection(*packs) | {c for c in rules_of(owner).pack if c.suit == NO_SUIT}
    for example in (way for each in examples for way in _ways_to_cast(each, shared)):
        with suppress(Exception):  # A game may refuse, or fail in, a position not made for it.
            for line, refused in lines_of(owner, example):
                for sides in _layouts(headers, line[0]):
                    found = _along(sides, line, refused)
                    yield from (f for f in found if not _owes_to_stand_ins(f.sides, f.move))


def _random_position(rules: Sequence[AnyRules], generator: Random) -> dict[str, str]:
    seats, size = max(each.seats for each in rules), generator.choice([2, 3, 4])
    shared = sorted(set.intersection(*(set(each.pack) for each in rules)))
    if len(shared) < seats * (size + 2):
        raise CardloreError("These games share too few cards.")
    cards = generator.sample(shared, seats * (size + 2))
    hands = {"hands": " | ".join(" ".join(cards[seat * size :][:size]) for seat in range(seats))}
    stock = {"stock": " ".join(cards[seats * size :])} if generator.random() < 0.5 else {}
    return hands | stock | {"trump": _TRUMPS}


def _at_random(headers: Sequence[Header], seed: int) -> Parting | None:
    """Play a small position in step, trying at each turn every move that any game allows."""
    generator = Random(seed)
    position = _random_position([*map(rules_of, headers)], generator)
    sides = [_begun(replace(header, position=position), seed) for header in headers]
    for _ in range(_RANDOM_MOVES):
        first = sides[0].after
        moves = list(dict.fromkeys(move for side in sides for move in whole_plays(side.after)))
        tries = [[_trying(side, move, first.turn) for side in sides] for move in moves]
        for move, tried in zip(moves, tries, strict=True):
            if found := _parting(tried, move, actor_of(first) or 0):
                return found
        if not (onward := [tried for tried in tries if not any(side.refuses for side in tried)]):
            break
        sides = generator.choice(onward)
    return None


def search(headers: Sequence[Header], seeds: range) -> Iterator[Parting]:
    """Where games part in random positions. A search goes on with the next seeds."""
    for seed in seeds:
        with suppress(Exception):  # A game may refuse, or fail in, a position not made for it.
            yield from filter(None, [_at_random(headers, seed)])


def most_telling(partings: Iterable[Parting], wanted: Sequence[str], owner: int) -> Parting | None:
    """The parting under the earliest of some rules. A move that the `owner` allows tells more."""
    best, best_rank = None, (len(wanted) + 1, True, True)
    for found in partings:
        rank = rank_of(found.rules, wanted), found.is_faint, found.sides[owner].refuses
        if rank < best_rank:
            best, best_rank = found, rank
        if not any(best_rank):
            break
    return best


def rank_of(rules: Iterable[str], wanted: Sequence[str]) -> int:
    """The place among the `wanted` of the best of some rules."""
    return min((wanted.index(rule) for rule in rules if rule in wanted), default=len(wanted))
