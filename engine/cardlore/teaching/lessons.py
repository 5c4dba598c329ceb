"""A lesson step: a scene, a goal, and an opponent that resists as well as it can.

Nothing here holds a list of right answers. A move is right if the goal is met by it, or can
still be forced after it, so a second right answer cannot be refused.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from cardlore.core.errors import CardloreError, UnknownName, reading
from cardlore.core.messages import Message
from cardlore.core.moves import Move, read_move
from cardlore.core.registry import recipe
from cardlore.core.timeline import Timeline
from cardlore.core.views import Json
from cardlore.teaching.frames import Viewer, actor_of, forced_idle_move, picture, playable
from cardlore.teaching.scenes import Scene, matches, split_moves, whole_number, whole_plays
from cardlore.teaching.taps import offer_of

STEP_KEYS = ("do", "until", "within", "then")
MOST_POSITIONS = 20_000
_ENDINGS = ("win", "tie", "over")
_MOVES_TO_AN_ENDING = 20
_LONGEST_SEQUEL = 10
Status = Literal["going", "done", "missed"]


class Node(NamedTuple):
    """Where a step stands after the learner's moves, and each position shown on the way."""

    status: Status
    games: list[Timeline]
    moves_left: int


class Step:
    """Runs one step of a lesson. A step with no goal is only there to be looked at."""

    def __init__(self, fields: Mapping[str, str]) -> None:
        self.scene = Scene.read(fields, STEP_KEYS)
        self._patterns = [part for part in re.split(r"\s+or\s+", fields.get("do", "")) if part]
        self._until = fields.get("until", "").lower().split()
        self.then = split_moves(fields.get("then", ""))
        self._first_turn = self.scene.game.length
        self._forcible: dict[tuple[Move | None, ...], bool] = {}
        self._reached: dict[tuple[Move | None, ...], Node] = {}
        self.has_goal = bool(self._patterns or self._until)
        to_the_end = bool(self._until) and self._until[0] in _ENDINGS
        self._within = whole_number(fields, "within", _MOVES_TO_AN_ENDING if to_the_end else 1)
        self._check()

    def _check(self) -> None:
        game, until = self.scene.game, self._until
        if self._patterns and until:
            raise CardloreError('A step has "do" or "until", not both.', "until")
        rule_ids = recipe(game.header.game, game.header.twists).rule_ids
        conditions = [*_ENDINGS, "trick", *(f"rule {rule}" for rule in rule_ids)]
        if until and " ".join(until) not in conditions:
            raise UnknownName("condition", " ".join(until), conditions, "until")
        if not self.has_goal:
            if self.then:
                raise CardloreError('"then" follows a goal. Without one, use "played".', "then")
            return
        if actor_of(game) != self.scene.viewer.seat:
            raise CardloreError(
                f"The learner is seat {self.scene.viewer.seat}, but "
                + ("the game is over." if game.result else f"seat {game.turn} is to move.")
            )
        for pattern in self._patterns:
            with reading("do"):
                self.scene.after(game, [pattern])
        if not self._good_moves(game, self._within):
            raise CardloreError("No move reaches the goal against the opponent's best play.")

    def node(self, moves: Sequence[str]) -> Node:
        """Where these moves of the learner lead."""
        node = Node("going" if self.has_goal else "done", [self.scene.game], self._within)
        for move in moves:
            if node.status != "going":
                raise CardloreError(Message("This step is finished."))
            node = self._advance(node, read_move(move))
        return node

    def _path_to(self, game: Timeline) -> tuple[Move | None, ...]:
        return tuple(turn.move for turn in game.turns(self._first_turn))

    def _advance(self, node: Node, move: Move) -> Node:
        if (path := (*self._path_to(node.games[-1]), move)) not in self._reached:
            self._reached[path] = self._play(node, move)
        return self._reached[path]

    def _play(self, node: Node, move: Move) -> Node:
        before, left = node.games[-1], node.moves_left - 1
        games = [self.scene.after(before, [move])]
        met = any(matches(before, pattern, move) for pattern in self._patterns)
        if self._until:
            while not (met := self._is_met(games[-1])) and (reply := self._reply(games[-1], left)):
                games.append(self.scene.after(games[-1], [reply]))
        if not met:
            alive = self._until and self._can_force(games[-1], left)
            return Node("going" if alive else "missed", games, left)
        for reply_pattern in self.then:
            with reading("then"):
                games.append(self.scene.after(games[-1], [reply_pattern]))
        return Node("done", games, left)

    def _is_met(self, game: Timeline) -> bool:
        result, you = game.result, self.scene.viewer.seat
        kind, events = self._until[0], game.events_since(self._first_turn)
        if kind == "rule":
            # Declining a move cites its rule too, but is not that rule at work.
            turns = game.turns(self._first_turn)
            acts = (turn.events[turn.move == Move("pass") :] for turn in turns)
            return any(event.rule == self._until[1] for told in acts for event in told)
        if kind == "trick":
            return any(event.takes and event.who == you for event in events)
        if result is None:
            return False
        return kind == "over" or (you in result.winners if kind == "win" else not result.winners)

    def _reply(self, game: Timeline, left: int) -> Move | None:
        """The move that plays itself: an opponent's best, or the learner's forced pass."""
        if game.result or game.phase.pause:
            return None
        if actor_of(game) == self.scene.viewer.seat:
            return forced_idle_move(game)
        moves = whole_plays(game)
        spoilers = (m for m in moves if not self._can_force(self.scene.after(game, [m]), left))
        return next(spoilers, moves[0])

    def _can_force(self, game: Timeline, left: int) -> bool:
        if (path := self._path_to(game)) not in self._forcible:
            if len(self._forcible) > MOST_POSITIONS:
                raise CardloreError(
                    'This step has too many ways to go. Use fewer cards, or "within".'
                )
            self._forcible[path] = self._search(game, left)
        return self._forcible[path]

    def _search(self, game: Timeline, left: int) -> bool:
        if self._is_met(game):
            return True
        if game.result or game.phase.pause:
            return False
        futures = (self.scene.after(game, [move]) for move in whole_plays(game))
        if actor_of(game) != self.scene.viewer.seat or forced_idle_move(game):
            return all(self._can_force(future, left) for future in futures)
        return left > 0 and any(self._can_force(future, left - 1) for future in futures)

    def _sequel(self, node: Node) -> list[Timeline]:
        """How the goal slips away after a miss, though the learner plays on as well as may be."""
        games, left = [node.games[-1]], node.moves_left
        known = dict(self._forcible)
        with suppress(CardloreError):  # The step's luck and its size were not chosen for this.
            while len(games) <= _LONGEST_SEQUEL:
                game = games[-1]
                if not (move := self._reply(game, left)):
                    if not left or game.result or game.phase.pause:
                        break
                    move, left = whole_plays(game)[0], left - 1
                games.append(self.scene.after(game, [move]))
        self._forcible = known
        return games[1:]

    def _good_moves(self, game: Timeline, left: int) -> list[Move]:
        node = Node("going", [game], left)
        return [move for move in whole_plays(game) if self._advance(node, move).status != "missed"]

    def frame(self, moves: Sequence[str]) -> Json:
        """What the lesson shows after these moves: pictures on the way, then the table.

        A miss has a `sequel`, which plays out why.
        """
        node, viewer = self.node(moves), self.scene.viewer
        *passing, game = node.games
        since = node.games[0].length - 1
        going = node.status == "going"
        frame: Json = {
            "status": node.status,
            "passing": [picture(earlier, viewer) for earlier in passing],
            "table": playable(game, viewer, since, whole=True)
            if going
            else picture(game, viewer, since),
            "record": (self.scene.game if game.result else game).record(),
        }
        if going:
            best = self._good_moves(game, node.moves_left)[0]
            frame["answer"] = answer_in(frame["table"], game, best, viewer)
        elif node.status == "missed" and self._until:
            frame["sequel"] = [picture(each, viewer) for each in self._sequel(node)]
        return frame

    def frames(self) -> Iterator[tuple[list[str], Json]]:
        """Every frame that the learner can reach by tapping, with the moves that lead to it."""
        paths: list[list[str]] = [[]]
        for path in paths:
            frame = self.frame(path)
            yield path, frame
            paths += [[*path, move] for move in offered_moves(frame["table"])]
            if len(paths) > MOST_POSITIONS // 20:
                raise CardloreError("This step offers too many plays. Use fewer cards.")


def answer_in(table: Json, game: Timeline, best: Move, viewer: Viewer) -> Json:
    """A move as the answer to a frame. It names its cards in the order that its button does."""
    same = (move for move in offered_moves(table) if matches(game, move, best))
    best = next(map(read_move, same), best)
    events = game.then_legal(best).events
    rule = events[0].rule if events else table["prompt"]["rule"]
    return offer_of(game, best, viewer.voice) | {"cards": list(best.cards), "rule": rule}


def offered_moves(table: Json) -> list[str]:
    """The moves that a frame offers, by button or by tap."""
    choices = [offer for tap in table.get("taps", {}).values() for offer in tap["choices"]]
    return [*dict.fromkeys(offer["move"] for offer in (*table.get("moves", []), *choices))]


def rules_shown(frame: Json) -> set[str]:
    """The rules that a frame teaches: by what happens, what is asked, and what it refuses."""
    if frame["status"] == "missed":
        return set()
    table = frame["table"]
    refusals = [tap.get("refusal") for tap in table.get("taps", {}).values()]
    cited = [*table["said"], table.get("prompt"), table.get("verdict"), *refusals]
    cited += table.get("refusals", {}).values()
    return {item["rule"] for item in cited if item}


def course_of(frame: Json) -> object:
    """What happens in a frame, without its wording, for telling two games apart."""
    table = frame["table"]
    zones = [(z["id"], z["count"], z["cards"], z.get("covers")) for z in table["zones"]]
    ending = table["result"], table.get("verdict", {}).get("rule")
    cited = [said["rule"] for said in table["said"]]
    return frame["status"], zones, table["turn"], table["trumps"], ending, cited
