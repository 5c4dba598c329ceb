"""A whole game at the table: people's moves, the computer's, undo and hints."""

from collections.abc import Sequence
from random import Random
from time import perf_counter
from typing import TypeVar

from cardlore.bots import advise
from cardlore.bots.hints import reason_for
from cardlore.bots.search import Advice, Thought
from cardlore.core.game import Game, replay
from cardlore.core.records import Header
from cardlore.core.views import Json, ladder_view, sheet_view
from cardlore.teaching.deals import deal_starts, play_at_table
from cardlore.teaching.frames import Viewer, actor_of, forced_idle_move, playable, told
from cardlore.teaching.names import seat_names
from cardlore.teaching.taps import offer_of

K = TypeVar("K")
V = TypeVar("V")
_THINKING = {"thinking": True}
_MOVES_IN_A_SLICE = 150
_SECONDS_IN_A_SLICE = 0.02
_MOST_KEPT = 4
_latest: dict[tuple[str, int], Game] = {}
_thoughts: dict[tuple[str, int, str], Thought] = {}


def forget_games() -> None:
    """Drop all that is kept between requests."""
    _latest.clear()
    _thoughts.clear()


def game_of(request: Json) -> Game:
    """The game of `record`, or a new one from `fields`. The last games served are not replayed."""
    seed = int(request.get("seed", 0))
    if "record" not in request:
        return Game(Header.from_fields(request["fields"]), seed)
    known = _latest.get((request["record"], seed))
    return known._fork() if known else replay(request["record"], seed=seed)


def _keep(kept: dict[K, V], key: K, value: V) -> None:
    kept.pop(key, None)
    kept[key] = value
    if len(kept) > _MOST_KEPT:
        del kept[next(iter(kept))]


def _think(game: Game, level: str) -> Advice | None:
    """Think for one slice. None means that the same request must be made again, to go on."""
    record, deadline = game.record(), perf_counter() + _SECONDS_IN_A_SLICE
    _keep(_latest, (record, game._seed), game._fork())
    generator = Random(game._seed * 1009 + len(game._turns))
    key = record, game._seed, level
    thought = _thoughts.pop(key, None) or advise(game._fork(), level, generator)
    try:
        next(thought)
        while perf_counter() < deadline:
            next(thought)
    except StopIteration as end:
        advice: Advice = end.value
        return advice
    _keep(_thoughts, key, thought)
    return None


def hint(request: Json) -> Json:
    """The strong player's move for the seat to act, and why."""
    game = game_of(request)
    if not (advice := _think(game, "strong")):
        return _THINKING
    reason = reason_for(game._knowledge(game._state.turn), advice)
    return offer_of(game, advice.move) | {"cards": list(advice.move.cards), "reason": reason}


def undone(game: Game, people: Sequence[int]) -> Game | None:
    """The game before a person's last real choice, if they have made one."""
    earlier = game._fork()
    while len(earlier._turns) > 1:
        earlier.undo()
        if actor_of(earlier) in people and not (len(people) == 1 and forced_idle_move(earlier)):
            return earlier
    return None


def table(request: Json) -> Json:
    """Free play. `people` names each seat that a person plays, and leaves the others blank."""
    game = game_of(request)
    named = [*request["people"], *[""] * game._rules.players][: game._rules.players]
    people = [seat for seat, name in enumerate(named) if name]
    if "move" in request:
        play_at_table(game, request["move"])
    elif "bot" in request:
        if not (advice := _think(game, request["bot"])):
            return _THINKING
        play_at_table(game, advice.move)
    elif request.get("skip") and game._rules.is_pure_luck:
        for _ in range(_MOVES_IN_A_SLICE):
            if game.turn is not None:
                play_at_table(game, game.legal_moves()[0])
    elif request.get("undo"):
        game = undone(game, people) or game
    record, actor, seat = game.record(), actor_of(game), game._checked(request["seat"])
    _keep(_latest, (record, game._seed), game)
    shown = ["hand"] if request.get("open") and _has_secrets(game) else []
    is_shared = len(people) > 1 and _has_secrets(game) and not shown
    curtain = is_shared and actor is not None and bool(request.get("curtain"))
    if actor in people and actor != seat:
        seat, curtain = actor, is_shared
    viewer = Viewer(seat, seat_names(game, named), shown, curtain)
    since = min(request.get("since", len(game._turns)), len(game._turns) - 1)
    idle = forced_idle_move(game) if len(people) == 1 else None
    pause = actor is not None and game._rules.phases[game._state.phase].pause
    frame = playable(game, viewer, since) | {
        "game": game._header.game,
        "twists": list(game._header.twists),
        "record": record,
        "deal": game._after(deal_starts(game)[-1]).record(),
        "turns": len(game._turns),
        "actor": actor,
        "curtain": viewer.curtain,
        "pause": pause,
        "standing": game._rules.standing(game._state).announced(viewer.names) if pause else None,
        "sheet": sheet_view(game._rules, game._state),
        "idle": str(idle) if idle and actor in people else None,
        "ladder": ladder_view(game._rules),
        "isPureLuck": game._rules.is_pure_luck,
        "canUndo": undone(game, people) is not None,
    }
    return frame | ({"log": told(game._events(), viewer)} if request.get("log") else {})


def _has_secrets(game: Game) -> bool:
    zones = game._rules.zones(game._state)
    return any(zone.owner in zone.seen_by and len(zone.seen_by) <= 2 for zone in zones)
