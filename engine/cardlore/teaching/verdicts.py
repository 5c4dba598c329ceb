"""A ruling on one move, for the referee and for a difference in play."""

from cardlore.core.moves import Move
from cardlore.core.timeline import Timeline
from cardlore.core.views import Json
from cardlore.teaching.frames import Viewer, told, verdict_of
from cardlore.teaching.taps import attempts, card_actions, offer_of, refusal_of, untyped_refusal


def verdict_on(game: Timeline, move: Move, viewer: Viewer, *, is_typed: bool = True) -> Json:
    """Whether a move is allowed, and the sentences that say why not, or what it leads to."""
    if why := game.refusal(move) if is_typed else untyped_refusal(game, move):
        return {"allowed": False, "said": [refusal_of(why, viewer.voice)]}
    after = game.then(move)
    said = told(after.events, viewer)
    if after.result:
        said.append(verdict_of(after.result, viewer.voice))
    return {"allowed": True, "said": said}


def moves_to_try(game: Timeline, viewer: Viewer) -> list[Json]:
    """The legal moves, and a try with each card in hand, whether or not it is legal."""
    if game.result:
        return []
    tries = [
        move
        for action in card_actions(game)
        for card in action.within_reach(game.state)
        for move in attempts(game, action, [card])
    ]
    legal = [move for move in game.rules.legal(game.state) if len(move.cards) < 5]
    return [offer_of(game, move, viewer.voice) for move in dict.fromkeys([*tries, *legal])]
