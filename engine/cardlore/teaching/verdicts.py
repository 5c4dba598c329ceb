"""A ruling on one move, for the referee and for a difference in play."""

from cardlore.core.errors import CardloreError
from cardlore.core.moves import Move
from cardlore.core.records import Header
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


def rules_otherwise(game: Timeline, move: Move, other: Header) -> bool:
    """Whether another game, having come to the same position, treats this move differently."""
    header = game.header
    lines = game.record().splitlines()[len(list(header.lines())) :]
    moved = Header(other.game, header.players, other.twists, other.options, header.position)
    try:
        games = [game, Timeline.replay("\n".join([*moved.lines(), *lines]), seed=game.seed)]
    except CardloreError:  # It could never come to this position.
        return False
    refusals = [bool(each.refusal(move)) for each in games]
    if any(refusals):
        return not all(refusals)
    ours, theirs = (_consequence(each.then(move)) for each in games)
    return ours != theirs


def _consequence(game: Timeline) -> object:
    return game.turn, game.result and game.result.winners, *map(len, game.state.hands)
