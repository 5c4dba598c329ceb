"""Stepping through a record, with every hand open."""

from cardlore.core.errors import reading
from cardlore.core.moves import read_move
from cardlore.core.views import Json, ladder_view
from cardlore.teaching.frames import Viewer, picture
from cardlore.teaching.free_play import game_of
from cardlore.teaching.names import seat_names
from cardlore.teaching.verdicts import moves_to_try, verdict_on


def step_through(request: Json) -> Json:
    """A record's position after so many `turns`, and a ruling on a `move`."""
    whole = game_of(request)
    game = whole.cut(max(1, request.get("turns", whole.length)))
    viewer = Viewer(game.turn or 0, seat_names(game, [""] * game.rules.players), ["hand"])
    step: Json = {
        "game": game.header.game,
        "fields": dict(line.split(": ") for line in game.header.lines() if _is_setting(line)),
        "frame": picture(game, viewer),
        "ladder": ladder_view(game.rules),
        "turns": game.length,
        "length": whole.length,
        "tries": moves_to_try(game, viewer),
        "record": game.record(),
    }
    if not request.get("move"):
        return step
    with reading("move"):
        move = read_move(request["move"])
    return step | {"verdict": verdict_on(game, move, viewer, is_typed=False)}


def _is_setting(line: str) -> bool:
    return line.startswith(("game: ", "players: ", "twists: ", "options: "))
