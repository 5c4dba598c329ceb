"""Finding an example of a rule: in the position of a step or a question, or in seeded play."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import combinations, islice
from random import Random
from typing import NamedTuple

from cardlore import CardloreError
from cardlore.core.moves import Move, read_move
from cardlore.core.timeline import Timeline
from cardlore.teaching.examples import is_slip, rules_at_work
from cardlore.teaching.lessons import STEP_KEYS
from cardlore.teaching.questions import QUESTION_KEYS
from cardlore.teaching.scenes import Scene, split_moves, whole_plays
from cardlore.teaching.taps import attempts, card_actions

Fields = dict[str, str]
_MOST_TRIES = 40
_SEEDS = 4
_MOST_MOVES = 200
_LARGEST_HAND = 7
# What a rule does in an example, from the most telling down. It `_REFUSES` a move beside a like one
# that it allows, `_CONTRASTS` one with another kind of move that it governs, or only `_FORBIDS` it.
_REFUSES, _CONTRASTS, _SCORES, _DECIDES, _PLAYS, _ACTS, _FORBIDS, _PASSES, _ASKS = range(9)


class Found(NamedTuple):
    """An example. The lower its `rank`, the better it shows its rule."""

    rank: tuple[int, ...]
    fields: Fields

    @property
    def scores(self) -> bool:
        """Whether its rule scores in it."""
        return self.rank[0] == _SCORES


def in_lesson(blocks: Iterable[Fields]) -> list[Found]:
    """The examples along the `moves` of some steps and questions, the best first."""
    found: list[Found] = []
    own = (*STEP_KEYS, *QUESTION_KEYS)
    for fields in blocks:
        with suppress(CardloreError):  # The tutorial reports it.
            scene = Scene.read(fields, own)
            games = _through(scene, fields)
            start = {key: value for key, value in fields.items() if key not in own}
            tried = [read_move(fields["move"])] if "move" in fields else []
            for at, game in enumerate(games):
                found += _at(start, scene, game, games[at + 1 : at + 2], tried)
    return sorted(found, key=lambda each: each.rank)


def in_play(game: Fields, players: Sequence[int], wanted: Collection[str]) -> list[Found]:
    """Examples of the `wanted` rules from a few seeded games, the best first."""
    found: list[Found] = []
    lacking = set(wanted)
    for seed in range(_SEEDS):
        start = game | {"players": str(players[seed % len(players)]), "seed": str(seed)}
        scene, generator = Scene.read(start, ()), Random(seed)
        now = scene.game
        while lacking and not now.result and now.length < _MOST_MOVES:
            after = now.then_legal(generator.choice(whole_plays(now)[:2]))
            if not lacking.isdisjoint(_may_show(now, after)):
                found += (f for f in _at(start, scene, now, [after]) if f.fields["rule"] in wanted)
                lacking.difference_update(each.fields["rule"] for each in found)
            now = after
    return sorted(found, key=lambda each: each.rank)


def _may_show(game: Timeline, after: Timeline) -> set[str]:
    """The rules that act on a move, and if the hand is small, those that could have refused it."""
    is_small = len(game.state.hands[game.state.turn]) <= _LARGEST_HAND
    refusing = [rule for action in game.phase.actions if is_small for rule in action.rule_ids()]
    return {*rules_at_work(game, after), *refusing, game.phase.rule}


def _through(scene: Scene, fields: Mapping[str, str]) -> list[Timeline]:
    games = [scene.game]
    for move in split_moves(fields.get("moves", "")):
        games.append(scene.after(games[-1], [move]))
    return games


def _at(
    start: Fields, scene: Scene, game: Timeline, onward: list[Timeline], tried: Iterable[Move] = ()
) -> Iterator[Found]:
    """What one moment shows: each rule that refuses a move, and each that acts on the next."""
    if game.result:
        return
    after = onward[0] if onward else scene.after(game, whole_plays(game)[:1])
    played = "; ".join(str(turn.move) for turn in game.turns(1))
    fields = {key: value for key, value in start.items() if key != "you"}
    fields |= {"played": played, "allowed": str(after.last.move)}
    hand = game.state.hands[game.state.turn]
    size = bool(after.result), game.length - scene.game.length, len(hand)
    refusing: dict[str, Move] = {}
    for move in (*tried, *islice(_tries(game), _MOST_TRIES)):
        if (why := game.refusal(move)) and not is_slip(game, move):
            refusing.setdefault(why.rule, move)
    for rule, move in refusing.items():
        beside = _with_verb(scene, game, move.verb, after)
        claims = {"rule": rule, "allowed": str(beside.last.move), "refused": str(move)}
        rank = _kind_of_refusal(game, beside, move, rule), bool(beside.result), *size[1:]
        yield Found(rank, fields | claims)
    opening, plain = after.events[:1], _PASSES if _is_pass(game, after) else _ACTS
    kinds = {event.rule: _PLAYS if event.cards else plain for event in opening}
    kinds |= {event.rule: _DECIDES for event in after.events if event.takes or event not in opening}
    kinds |= {event.rule: _SCORES for event in after.events if event.points}
    for rule in sorted(rules_at_work(game, after)):
        yield Found((kinds.get(rule, _DECIDES), *size), fields | {"rule": rule})
    if not game.phase.pause:
        yield Found((_ASKS, *size), fields | {"rule": game.phase.rule})


def _with_verb(scene: Scene, game: Timeline, verb: str, after: Timeline) -> Timeline:
    """The game after a legal move with this verb. Failing one, it is `after`."""
    if after.last.move and after.last.move.verb == verb:
        return after
    like = [move for move in whole_plays(game) if move.verb == verb]
    with suppress(CardloreError):  # A lesson's scripted luck may not fit another move.
        return scene.after(game, like[:1]) if like else after
    return after


def _kind_of_refusal(game: Timeline, after: Timeline, refused: Move, rule: str) -> int:
    if _is_pass(game, after):
        return _PASSES
    if after.last.move and after.last.move.verb == refused.verb:
        return _REFUSES
    return _CONTRASTS if rule in rules_at_work(game, after) else _FORBIDS


def _is_pass(game: Timeline, after: Timeline) -> bool:
    action = after.last.move and game.phase.action(after.last.move.verb)
    return bool(action and action.idle)


def _tries(game: Timeline) -> Iterator[Move]:
    """What a player may try: a button, a pile, one card, or two."""
    yield from (Move(a.verb) for a in game.phase.actions if a.bare and not a.shape)
    yield from (read_move(zone.tap) for zone in game.rules.zones(game.state) if zone.tap)
    for count in (1, 2):
        for action in card_actions(game):
            if count == 1 or (action.shape and not action.targets):
                for cards in combinations(action.within_reach(game.state), count):
                    yield from attempts(game, action, cards)
