"""Games in a terminal: playing one, explaining a record, and simulating many."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from random import Random
from statistics import quantiles

import click

from cardlore import CardloreError, IllegalMove
from cardlore.bots import advise
from cardlore.bots.hints import reason_for
from cardlore.bots.simulation import QuickPlayers, likely_range, shuffled_moves
from cardlore.bots.slices import finished
from cardlore.conformance import no_move_in
from cardlore.core.game import Game, timeline_of
from cardlore.core.messages import Message, Voice
from cardlore.core.moves import Move
from cardlore.core.records import Header
from cardlore.core.timeline import MOST_MOVES, Mishap, Timeline, about
from cardlore.core.views import Json
from cardlore.teaching.frames import Viewer, actor_of, picture, told, verdict_of
from cardlore.teaching.free_play import undone
from cardlore.teaching.names import seat_names
from cardlore.teaching.scenes import whole_plays

QUICK = "quick"
_MOST_LISTED = 30
_MOVES_BEFORE_A_FAULT = 12
_HELP = Message(
    'Type a move or its number, or "{hint}", "{undo}" or "{quit}".',
    hint="hint",
    undo="undo",
    quit="quit",
)


def _news(game: Timeline, viewer: Viewer, since: int) -> Iterator[str]:
    return (f"  {said['text']} [{said['rule']}]" for said in told(game.events_since(since), viewer))


def _zone(zone: Json, names: list[str]) -> str:
    covers = zone.get("covers") or [None] * len(zone["cards"])
    cards = [f"{a}/{b}" if b else a for a, b in zip(zone["cards"], covers, strict=False) if a]
    hidden = zone["count"] - len(cards)
    owner = "" if zone["owner"] is None else f" ({names[zone['owner']]})"
    unseen = [str(Message("[{n} unseen]", n=hidden))] if hidden else []
    return f"{zone['label']}{owner}: {' '.join([*cards, *unseen])}"


def _table(game: Timeline, viewer: Viewer) -> Iterator[str]:
    frame = picture(game, viewer)
    if frame["trumps"]:
        yield str(Message("Trumps: {suits:suits}", suits=frame["trumps"]))
    yield from frame["notes"]
    for name, seat in zip(frame["names"], frame["seats"], strict=True):
        yield from [f"{name}: {', '.join(seat['badges'])}"] * bool(seat["badges"])
    yield from (_zone(z, frame["names"]) for z in frame["zones"] if z["count"] and "echo" not in z)


def _ending(game: Timeline, viewer: Viewer) -> str:
    if not game.result:
        name = viewer.voice.name(game.state.turn)
        return str(Message("The game is not over: {name} to move.", name=name))
    return f"{verdict_of(game.result, viewer.voice)['text']} [{game.result.rule}]"


def _take_turn(played: Game, viewer: Viewer, generator: Random) -> None:
    """Ask until the person has moved, or taken a move back."""
    game = timeline_of(played)
    moves = whole_plays(game)
    moves = sorted(moves[:_MOST_LISTED], key=lambda move: (not move.cards, move))
    click.echo(viewer.voice.say(game.phase.asks(game.state)))
    click.echo("  ".join(f"{number}) {move}" for number, move in enumerate(moves, 1)))
    by_number = {str(number): str(move) for number, move in enumerate(moves, 1)}
    while (typed := click.prompt(str(Message("Your move"))).strip().lower()) != "quit":
        try:
            if typed == "hint":
                advice = finished(advise(game, "strong", generator))
                reason = reason_for(game.knowledge(game.state.turn), advice)
                click.echo(f"{advice.move}: {viewer.voice.say(reason)}")
            elif typed == "undo":
                if not (earlier := undone(game, [viewer.seat])):
                    raise CardloreError(Message("There is no move to undo."))
                for _ in range(game.length - earlier.length):
                    played.undo()
                return
            else:
                return played.play(by_number.get(typed, typed))
        except IllegalMove as refusal:
            click.echo(f"{refusal} [{refusal.rule}]")
        except CardloreError as error:
            click.echo(f"{error} {_HELP}")
    raise click.Abort


def play(played: Game, level: str, seat: int) -> None:
    """Play against the computer, until the game ends or the person leaves."""
    game = timeline_of(played)
    viewer, generator = Viewer.at(game, game.rules.checked_seat(seat)), Random(game.seed)
    click.echo("\n".join([str(_HELP), *_news(game, viewer, 0)]))
    try:
        while game.turn is not None:
            since = game.length
            if actor_of(game) == seat:
                click.echo("\n".join(["", *_table(game, viewer)]))
                _take_turn(played, viewer, generator)
            else:
                played.play(finished(advise(game, level, generator)).move)
            game = timeline_of(played)
            for line in _news(game, viewer, since):
                click.echo(line)
    except click.Abort:
        click.echo()
    click.echo(_ending(game, viewer))


def explain(game: Timeline) -> Iterator[str]:
    """The deal, and each move with all that it set off and the rules behind that."""
    numbered = [str(Message("Seat {n}", n=seat)) for seat in range(game.rules.players)]
    names = seat_names(game, numbered)
    for number, turn in enumerate(game.turns()):
        if turn.seat is not None:
            yield f"{number}. {names[turn.seat]}: {turn.move}"
        for event in turn.events:
            yield f"  {Voice(names).say(event.message)} [{event.rule}]"
        if not turn.earlier or game.rules.phases[turn.earlier.state.phase].pause:
            yield from _table(game.cut(number + 1), Viewer(0, names, ["hand"]))
    yield _ending(game, Viewer(0, names))


def lead_up(mishap: Mishap) -> Iterator[str]:
    """The last moves before a fault, and where the cards lay. None of it is the game's wording."""
    if not (game := mishap.game):
        return
    for turn in game.turns(max(1, game.length - _MOVES_BEFORE_A_FAULT)):
        yield f"{turn.number}. Seat {turn.seat}: {turn.move}"
    yield from (f"hands[{seat}]: {' '.join(hand)}" for seat, hand in enumerate(game.state.hands))
    if mishap.move:
        yield f"{game.length}. Seat {game.turn}: {mishap.move}"


def _move(game: Timeline, level: str, generator: Random, quick: QuickPlayers) -> Move:
    if not (moves := shuffled_moves(game.rules, game.state, generator)):
        raise no_move_in(game)
    if level == QUICK:
        return quick.choose(game.state, moves)
    return finished(advise(game, level, generator)).move


def simulate(
    header: Header, seeds: range, level: str, watch: Callable[[range], Iterable[int]]
) -> Iterator[str]:
    """A report on games between computers, one for each seed."""
    lengths, guarded, wins, endings = [], [], [], Counter[str]()
    for seed in watch(seeds):
        game, generator = Timeline.begin(header, seed), Random(seed)
        quick = QuickPlayers(game.rules, generator)
        while game.turn is not None and game.length <= MOST_MOVES:
            with about(game):
                game = game.then_legal(_move(game, level, generator, quick))
        result = game.result
        lengths.append(game.length - 1)
        wins.append(result.winners if result else ())
        endings[result.rule if result else "never ended"] += 1
        if not result or game.rules.was_cut_short(game.state):
            guarded.append(str(seed))
    low, median, high = quantiles(lengths, n=4, method="inclusive")
    yield f"{len(seeds)} games, {game.rules.players} players, level {level}"
    yield f"Moves: median {median:.0f}, half take {low:.0f} to {high:.0f}, longest {max(lengths)}"
    for seat in range(game.rules.seats):
        hits = sum(seat in won for won in wins)
        least, most = likely_range(hits, len(wins))
        yield f"Seat {seat} wins: {hits / len(wins):.0%}, and in the long run {least}% to {most}%"
    yield f"Nobody wins: {wins.count(())}"
    yield "Endings: " + ", ".join(f"{rule} {times}" for rule, times in endings.most_common())
    first = f" (seeds {' '.join(guarded[:10])}{' …' * (len(guarded) > 10)})" if guarded else ""
    yield f"Stopped by the loop guard: {len(guarded)}{first}"
