"""The moments of a simulated game that a question could be asked about."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from random import Random

from cardlore.core.moves import read_move
from cardlore.core.timeline import Timeline
from cardlore.teaching.cases import Case
from cardlore.teaching.frames import Viewer, actor_of
from cardlore.teaching.scenes import whole_plays
from cardlore.teaching.taps import attempts, card_actions

_MOMENTS = 60
LARGEST_HAND = 9
Candidate = tuple[str, Case]
"""A kind of question, and what it asks about."""


def candidates(game: Timeline, moves: int, generator: Random) -> Iterator[tuple[str, Candidate]]:
    """Each with its rule, from the last moments of a game that is played for so many moves."""
    games = [game]
    while len(games) <= moves and (plays := whole_plays(game)):
        game = game.then(plays[0] if generator.random() < 0.6 else generator.choice(plays))
        games.append(game)
    for before, after in list(pairwise(games))[-_MOMENTS:]:
        viewer = Viewer.at(before, actor_of(before) or 0)
        yield from _refusals(before, viewer, generator)
        yield from _outcomes(Case(before, viewer, after))
        if after.events and after.last.move and after.last.move.cards:
            yield after.events[0].rule, ("allowed", Case(before, viewer, move=after.last.move))
        if after.result and after.rules.players > 1:
            anyone = Viewer.at(before, generator.randrange(after.rules.players))
            yield after.result.rule, ("winner", Case(before, anyone, after))


def _refusals(game: Timeline, viewer: Viewer, generator: Random) -> Iterator[tuple[str, Candidate]]:
    """Questions about a card or a pile, picked at random, and the rule that may refuse it."""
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
        if len(game.state.hands[game.state.turn]) <= LARGEST_HAND:
            yield why.rule, ("playable", Case(game, viewer))
        yield why.rule, ("allowed", Case(game, viewer, move=move))


def _outcomes(case: Case) -> Iterator[tuple[str, Candidate]]:
    """Questions about a move that does more than lay a card down."""
    before, game = case.before, case.outcome
    events, consequences = case.events, case.events[1:]
    if scoring := [event for event in events if event.points is not None and event.who is not None]:
        last = scoring[-1]
        yield last.rule, ("score", replace(case, rule=last.rule, seat=last.who))
    for event in consequences:
        is_of_another = event.who not in (None, before.turn) and event.points is None
        is_the_result = game.result and event.rule == game.result.rule
        if event.takes and events[0].cards and len(event.cards) == game.rules.seats > 1:
            yield event.rule, ("trick", case)
        elif ((event.takes and event.cards) or is_of_another) and not is_the_result:
            yield event.rule, ("happens", replace(case, rule=event.rule))
    if game.result or game.phase.pause:
        return
    if not consequences:
        if game.rules.seats > 2 and events and not events[0].cards:
            yield game.phase.rule, ("next", case)
        return
    first, last = consequences[0], consequences[-1]
    if last.who == game.turn and not last.cards and last.points is None:
        yield last.rule, ("next", case)
    if first.cards and first.who is not None:
        had, held = (len(each.state.hands[first.who]) for each in (before, game))
        if had <= LARGEST_HAND and (held > had or (held < had and not first.takes)):
            yield first.rule, ("count", replace(case, seat=first.who))
