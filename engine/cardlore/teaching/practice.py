"""Fresh questions, drawn from simulated play of any game."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from random import Random

from cardlore.core.cards import without
from cardlore.core.errors import CardloreError
from cardlore.core.messages import Message
from cardlore.core.moves import read_move
from cardlore.core.records import Header
from cardlore.core.registry import recipe
from cardlore.core.timeline import Timeline
from cardlore.core.views import Json
from cardlore.teaching.frames import Viewer, actor_of
from cardlore.teaching.questions import Case, ask, rules_explained
from cardlore.teaching.scenes import whole_plays
from cardlore.teaching.taps import attempts, card_actions

_MOST_MOVES = 60
_MOST_SEATS = 3
_LARGEST_HAND = 9
_PULL_OF_A_MISS = 6
_ASKS = {
    "playable": Message("Which of your cards can you play?"),
    "forbids": Message("Which rule says no?"),
    "trick": Message("Which card wins?"),
    "score": Message("How many points does this score?"),
    "next": Message("Who moves next?"),
    "winner": Message("How does the game end?"),
    "count": Message("How many cards will {who} hold after this?"),
}
Candidate = tuple[str, Case]


def practice(header: Header, seed: int, misses: Mapping[str, int]) -> Json | None:
    """A question from one short simulation, or None if it showed nothing worth asking.

    The rule is chosen first, so rare rules come up as often as common ones, and those that the
    learner has missed come up more.
    """
    generator = Random(seed)
    chosen = recipe(header.game, header.twists)
    counts = chosen.player_counts(chosen.read_options(header.options))
    players = generator.choice([count for count in counts if count <= _MOST_SEATS] or counts[:1])
    by_rule: dict[str, list[Candidate]] = {}
    for rule, candidate in _simulate(
        Timeline.begin(replace(header, players=players), seed), generator
    ):
        if rule not in chosen.safeguard_ids:
            by_rule.setdefault(rule, []).append(candidate)
    while by_rule:
        weights = [1 + _PULL_OF_A_MISS * misses.get(rule, 0) for rule in by_rule]
        (rule,) = generator.choices(list(by_rule), weights)
        kind, case = generator.choice(by_rule.pop(rule))
        try:
            question = ask(kind, case)
        except CardloreError:  # It has no wrong answer, or no right one: nothing to learn.
            continue
        if not rules_explained(question).isdisjoint(chosen.safeguard_ids):
            continue
        if kind == "trick" and "card" not in question["options"][0]:
            continue
        return question | {"rules": sorted({rule, *question["rules"]}), "asks": _asks(kind, case)}
    return None


def _asks(kind: str, case: Case) -> str:
    return case.viewer.voice.say(_ASKS[kind](who=case.seat))


def _simulate(game: Timeline, generator: Random) -> Iterator[tuple[str, Candidate]]:
    for _ in range(_MOST_MOVES):
        seat = actor_of(game)
        if seat is None:
            return
        before, moves = game, whole_plays(game)
        game = before.then(moves[0] if generator.random() < 0.6 else generator.choice(moves))
        viewer = Viewer.at(before, seat)
        readable = len(before.state.hands[before.state.turn]) <= _LARGEST_HAND
        if readable:
            yield from _refusals(before, viewer, generator)
        yield from _outcomes(Case(before, viewer, game), readable)


def _refusals(game: Timeline, viewer: Viewer, generator: Random) -> Iterator[tuple[str, Candidate]]:
    """Questions about a card or a pile, picked at random, that a rule refuses."""
    if taps := [read_move(zone.tap) for zone in game.rules.zones(game.state) if zone.tap]:
        tried = generator.choice(taps)
        if game.phase.action(tried.verb) and (why := game.refusal(tried)):
            yield why.rule, ("forbids", Case(game, viewer, move=tried))
    if not (actions := [each for each in card_actions(game) if each.within_reach(game.state)]):
        return
    action = generator.choice(actions)
    move = next(attempts(game, action, [generator.choice(action.within_reach(game.state))]), None)
    if move and (why := game.refusal(move)) and why.cards:
        yield why.rule, ("forbids", Case(game, viewer, move=move))
        yield why.rule, ("playable", Case(game, viewer))


def _outcomes(case: Case, readable: bool) -> Iterator[tuple[str, Candidate]]:
    """Questions about a move that does more than lay a card down."""
    events, consequences = case.events, case.events[1:]
    rules, after = case.outcome.rules, case.outcome.state
    if case.outcome.result:
        yield case.outcome.result.rule, ("winner", case)
        return
    scoring = [event for event in events if event.points is not None]
    if scoring:
        yield scoring[-1].rule, ("score", replace(case, rule=scoring[-1].rule))
    for event in events:
        if event.takes and events[0].cards and len(event.cards) == rules.seats > 1:
            yield event.rule, ("trick", case)
    if not consequences or rules.phases[after.phase].pause:
        return
    if not consequences[-1].cards and consequences[-1].who == case.outcome.turn:
        yield consequences[-1].rule, ("next", case)
    gain = consequences[0]
    held = after.hands[gain.who] if gain.who is not None else []
    if readable and gain.cards and not without(gain.cards, held):
        yield gain.rule, ("count", replace(case, seat=gain.who))
