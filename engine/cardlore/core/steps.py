"""Steps that pick one card at a time, listed where every set of cards would be too long."""

from collections.abc import Sequence

from cardlore.core.actions import Action, AnySet, can_complete
from cardlore.core.cards import without
from cardlore.core.moves import Move
from cardlore.core.rules import AnyRules
from cardlore.core.sets import too_many_sets
from cardlore.core.state import State

PICK = "pick-"


def listed_moves(rules: AnyRules, state: State, picks: Sequence[Move]) -> list[Move]:
    """The legal moves as `Game` lists them, each once, after the `picks` made so far."""
    if state.result:
        return []
    phase = rules.phases[state.phase]
    whole = [] if picks else rules.legal(state)
    if not phase.has_shapes:
        return list(dict.fromkeys(whole))
    moves: list[Move] = []
    for action in phase.actions:
        own = [move for move in whole if move.verb == action.verb]
        if picks:
            moves += _steps(action, state, picks) if picks[0].verb == PICK + action.verb else []
        elif own and _is_long(action, state):
            moves += _steps(action, state, picks)
        elif len(own) > 1:
            moves += {action.key(move): move for move in own}.values()
        else:
            moves += own
    return moves


def _is_long(action: Action[State], state: State) -> bool:
    shape = action.shape
    return isinstance(shape, AnySet) and too_many_sets(
        len(action.allowed_cards(state)), shape.sizes(state), shape.most_listed
    )


def _steps(action: Action[State], state: State, picks: Sequence[Move]) -> list[Move]:
    shape, allowed = action.shape, action.allowed_cards(state)
    assert isinstance(shape, AnySet)
    picked = tuple(pick.cards[0] for pick in picks)
    finished = len(picked) in shape.sizes(state) and shape.fits(picked)
    return [Move(action.verb, picked)] * finished + [
        Move(PICK + action.verb, (card,))
        for card in dict.fromkeys(without(allowed, picked))
        if can_complete(shape, state, (*picked, card), allowed)
    ]
