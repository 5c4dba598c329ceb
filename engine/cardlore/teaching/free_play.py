"""A whole game at the table: people's moves, the computer's, undo and hints."""

from collections.abc import Sequence
from random import Random

from cardlore.bots import advise
from cardlore.bots.hints import reason_for
from cardlore.bots.search import Advice
from cardlore.core.messages import Voice
from cardlore.core.moves import Move, read_move
from cardlore.core.options import written
from cardlore.core.records import Header
from cardlore.core.timeline import Timeline
from cardlore.core.views import Json, ladder_view, sheet_view
from cardlore.teaching.deals import deal_starts, play_at_table
from cardlore.teaching.frames import Viewer, actor_of, forced_idle_move, playable, told, verdict_of
from cardlore.teaching.names import seat_names
from cardlore.teaching.slicing import THINKING, forget_work, keep, resume
from cardlore.teaching.taps import offer_of

_MOVES_IN_A_SLICE = 150
_latest: dict[tuple[str, int], Timeline] = {}


def forget_games() -> None:
    """Drop all that is kept between requests."""
    _latest.clear()
    forget_work()


def game_of(request: Json) -> Timeline:
    """The game of `record`, or a new one from `fields`. The last games served are not replayed."""
    seed = int(request.get("seed", 0))
    if "record" not in request:
        return Timeline.begin(Header.from_fields(request["fields"]), seed)
    known = _latest.get((request["record"], seed))
    return known or Timeline.replay(request["record"], seed=seed)


def _people(game: Timeline, request: Json) -> list[str]:
    """The name of each seat that a person plays, and blanks for the others."""
    return [*request["people"], *[""] * game.rules.players][: game.rules.players]


def voice_of(game: Timeline, request: Json) -> Voice:
    """The seats' names: from `people`, or else as the seat to act knows them in a lesson."""
    if "people" in request:
        return Voice(seat_names(game, _people(game, request)))
    return Viewer.at(game, actor_of(game) or 0).voice


def _think(game: Timeline, level: str) -> Advice | None:
    """Think for one slice. None means that the same request must be made again, to go on."""
    record, generator = game.record(), Random(game.seed * 1009 + game.length)
    keep(_latest, (record, game.seed), game)
    return resume((record, game.seed, level), lambda: advise(game, level, generator))


def hint(request: Json) -> Json:
    """The strong player's move for the seat to act, and why."""
    game = game_of(request)
    if not (advice := _think(game, "strong")):
        return THINKING
    voice = voice_of(game, request)._replace(for_child=bool(request.get("child")))
    reason = voice.say(reason_for(game.knowledge(game.state.turn), advice))
    return offer_of(game, advice.move, voice) | {"cards": list(advice.move.cards), "reason": reason}


def _needless_move(game: Timeline) -> Move | None:
    return None if game.result else forced_idle_move(game) or game.rules.obvious_move(game.state)


def undone(game: Timeline, people: Sequence[int]) -> Timeline | None:
    """The game before a person's last real choice, if they have made one."""
    earlier = game
    while earlier.length > 1:
        earlier = earlier.cut(earlier.length - 1)
        if actor_of(earlier) in people and not (len(people) == 1 and _needless_move(earlier)):
            return earlier
    return None


def table(request: Json) -> Json:
    """Free play. `people` names each seat that a person plays, and leaves the others blank."""
    game = game_of(request)
    named = _people(game, request)
    people = [seat for seat, name in enumerate(named) if name]
    if "move" in request:
        game = play_at_table(game, read_move(request["move"]))
    elif "bot" in request:
        if not (advice := _think(game, request["bot"])):
            return THINKING
        game = play_at_table(game, advice.move)
    elif request.get("skip") and game.rules.is_pure_luck:
        for _ in range(_MOVES_IN_A_SLICE):
            if game.turn is not None:
                game = play_at_table(game, game.legal_moves()[0])
    elif request.get("undo"):
        game = undone(game, people) or game
    record, actor, seat = game.record(), actor_of(game), game.rules.checked_seat(request["seat"])
    keep(_latest, (record, game.seed), game)
    shown = ["hand"] if request.get("open") and _has_secrets(game) else []
    is_shared = len(people) > 1 and _has_secrets(game) and not shown
    curtain = is_shared and actor is not None and bool(request.get("curtain"))
    if actor in people and actor != seat:
        seat, curtain = actor, is_shared
    viewer = Viewer(seat, seat_names(game, named), shown, curtain)
    since = min(request.get("since", game.length), game.length - 1)
    idle = _needless_move(game) if len(people) == 1 else None
    pause = actor is not None and game.phase.pause
    frame = playable(game, viewer, since) | {
        "game": game.header.game,
        "twists": list(game.header.twists),
        "options": {name: written(value) for name, value in game.rules.options.items()},
        "record": record,
        "deal": game.cut(deal_starts(game)[-1]).record(),
        "turns": game.length,
        "actor": actor,
        "curtain": viewer.curtain,
        "pause": pause,
        "standing": verdict_of(game.rules.standing(game.state), viewer.voice) if pause else None,
        "sheet": sheet_view(game.rules, game.state, viewer.voice),
        "idle": str(idle) if idle and actor in people else None,
        "ladder": ladder_view(game.rules),
        "isPureLuck": game.rules.is_pure_luck,
        "canUndo": undone(game, people) is not None,
    }
    return frame | ({"log": told(game.events_since(), viewer)} if request.get("log") else {})


def _has_secrets(game: Timeline) -> bool:
    zones = game.rules.zones(game.state)
    return any(zone.owner in zone.seen_by and len(zone.seen_by) <= 2 for zone in zones)
