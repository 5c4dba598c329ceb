"""The coach at the table: a deal's mistakes, another try at one, and the better line."""

from random import Random

from cardlore.bots import advise
from cardlore.bots.exact import OutOfReach, Solver, play_of
from cardlore.bots.mistakes import MOST_SHOWN, Choice, Finding, Inquest, bad_luck, choices_of
from cardlore.bots.playouts import is_deal_over
from cardlore.bots.puzzles import best_line
from cardlore.bots.slices import Slices
from cardlore.core.messages import Message
from cardlore.core.moves import read_move
from cardlore.core.timeline import Timeline
from cardlore.core.views import Json
from cardlore.teaching.coach import reason_of
from cardlore.teaching.deals import deal_starts
from cardlore.teaching.frames import Viewer, picture, playable
from cardlore.teaching.free_play import game_of, voice_of
from cardlore.teaching.slicing import THINKING, advance, keep, resume
from cardlore.teaching.taps import offer_of

_SEED = 1
_EFFORT_OF_A_LINE = 300_000
_LONGEST_GUESSED_LINE = 4


class _Review:
    """That of one player's last deal."""

    def __init__(self, game: Timeline, viewer: Viewer, for_child: bool) -> None:
        self._voice = viewer.voice._replace(for_child=for_child)
        self._game, self._viewer, self._start = game, viewer, deal_starts(game)[-1]
        self._inquest = Inquest(choices_of(game, viewer.seat, self._start, _SEED))
        self._work = self._judge()
        self._worded: dict[tuple[object, ...], Json] = {}
        self._ending: Json | None = None

    def report(self) -> Json:
        """Work on for a slice, and say what has been found so far."""
        self._ending = self._ending or advance(self._work)
        found = {(f.before.length, *f[1:]): f for f in self._inquest.findings[:MOST_SHOWN]}
        self._worded = {key: self._worded.get(key) or self._mistake(f) for key, f in found.items()}
        so_far = {"mistakes": list(self._worded.values()), "progress": self._inquest.progress}
        return so_far | (self._ending or THINKING)

    def _judge(self) -> Slices[Json]:
        yield from self._inquest.work()
        dealt, seat = self._game.cut(self._start), self._viewer.seat
        lost, trials = yield from bad_luck(dealt, self._game, seat, _SEED)
        luck = Message(
            "The cards were against you. Given your hand and the same deal, the computer lost "
            "{lost} times out of {n}."
        )
        return {"luck": self._voice.say(luck(lost=lost, n=trials)) if lost else ""}

    def _mistake(self, finding: Finding) -> Json:
        before, voice = finding.before, self._voice
        played, better = (
            offer_of(before, move, voice) | {"cards": list(move.cards)}
            for move in (finding.played, finding.better)
        )
        return {
            "index": before.length - 1,
            "played": played,
            "better": better,
            "reason": reason_of(finding, voice),
            "certain": finding.is_certain,
            "record": before.record(),
            "table": playable(before, self._viewer),
        }


_reviews: dict[str, _Review] = {}


def forget_reviews() -> None:
    """Drop all that is kept between requests."""
    _reviews.clear()


def _viewer(game: Timeline, request: Json) -> Viewer:
    return Viewer(game.rules.checked_seat(request["seat"]), voice_of(game, request).names)


def review_so_far(request: Json) -> Json:
    """The `mistakes` of a `seat` in a record's last deal. Its last answer tells of bad `luck`."""
    if not (review := _reviews.get(key := repr(request))):
        game = game_of(request)
        review = _Review(game, _viewer(game, request), bool(request.get("child")))
    keep(_reviews, key, review)
    return review.report()


def second_try(request: Json) -> Json:
    """How a `move` at the end of a record compares with the one `played` and the `better` one."""

    def judge() -> Slices[Json]:
        game, move = game_of(request), read_move(request["move"])
        table = picture(game.then(move), _viewer(game, request))
        for known in ("better", "played"):
            if play_of(move) == play_of(read_move(request[known])):
                return {"table": table, "verdict": known}
        finding = yield from Choice(game, move, _SEED).judge()
        return {"table": table, "verdict": "poor" if finding else "sound"}

    return resume(repr(request), judge) or THINKING


def better_line(request: Json) -> Json:
    """The pictures of a `move` and what follows: to the end if it is `certain`, else a few."""

    def play() -> Slices[Json]:
        game = game_of(request)
        viewer, after = _viewer(game, request), game.then(read_move(request["move"]))
        line = (yield from _proved(game, after, viewer.seat)) if request["certain"] else None
        if line is None:
            line = yield from _likely(after)
        else:
            viewer = Viewer(viewer.seat, viewer.names, ["hand"])
        return {"pictures": [picture(each, viewer) for each in (after, *line)]}

    return resume(repr(request), play) or THINKING


def _proved(before: Timeline, after: Timeline, player: int) -> Slices[list[Timeline] | None]:
    rules = before.rules
    winning = Solver.for_a_win(rules, before.state, player, _EFFORT_OF_A_LINE)
    for solver in (Solver(rules, player, _EFFORT_OF_A_LINE), winning):
        try:
            return (yield from best_line(after, solver))
        except OutOfReach:
            continue
    return None


def _likely(game: Timeline) -> Slices[list[Timeline]]:
    line: list[Timeline] = []
    while len(line) < _LONGEST_GUESSED_LINE and not is_deal_over(game.rules, game.state):
        advice = yield from advise(game, "normal", Random(_SEED))
        line.append(game := game.then_legal(advice.move))
    return line
