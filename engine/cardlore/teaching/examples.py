"""A worked example: a small position, and claims about it that the engine must bear out."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from cardlore.core.errors import CardloreError, reading
from cardlore.core.moves import Move, read_move
from cardlore.core.notation import split_words
from cardlore.core.timeline import Timeline
from cardlore.teaching.frames import Viewer, actor_of
from cardlore.teaching.scenes import Scene, split_moves

OUTCOMES = ("taker", "score", "winner", "next", "holds")
EXAMPLE_KEYS = ("allowed", "refused", "then", "rule", *OUTCOMES)
_NOBODY = "none"


def rules_at_work(before: Timeline, after: Timeline) -> set[str]:
    """The rules that act between two moments: in what happens, on the score sheet, at the end."""
    cited = {event.rule for event in after.events_since(before.length)}
    entries = after.state.sheet[len(before.state.sheet) :]
    cited.update(line.rule for _, _, lines in entries for line in lines)
    return cited | ({after.result.rule} if after.result else set())


class Example:
    """Runs an example of a `rule`. A false claim is an error, which names its field.

    The reader is the player to move. `outcome` is the game after the first allowed move and `then`.
    """

    def __init__(self, fields: Mapping[str, str]) -> None:
        self.rule = fields["rule"]
        scene = Scene.read(fields, EXAMPLE_KEYS)
        self.game = game = scene.game
        if (actor := actor_of(game)) is None:
            raise CardloreError('The game is over already. Leave its last move to "allowed".')
        self.scene = replace(scene, viewer=Viewer.at(game, actor, scene.viewer.shown))
        with reading("allowed"):
            self.allowed = [scene.after(game, [m]) for m in split_moves(fields.get("allowed", ""))]
        with reading("refused"):
            self.refused = [*map(read_move, split_moves(fields.get("refused", "")))]
        if not self.allowed:
            raise CardloreError('An example needs a move that is "allowed".')
        with reading("then"):
            self.outcome = scene.after(self.allowed[0], split_moves(fields.get("then", "")))
        for move in self.refused:
            self._check_refused(move)
        for key in filter(fields.__contains__, OUTCOMES):
            self._check_outcome(key, split_words(fields[key].lower().replace("−", "-")))

    @property
    def shows_its_rule(self) -> bool:
        """Whether its rule refuses a move, acts, or is what the player is asked about."""
        endings = (self.outcome, *self.allowed)
        acts = any(self.rule in rules_at_work(self.game, after) for after in endings)
        return bool(self.refused) or acts or self.game.phase.rule == self.rule

    def _check_refused(self, move: Move) -> None:
        why = self.game.refusal(move)
        if why is None:
            raise CardloreError(f'"{move}" is not refused: the engine allows it.', "refused")
        said = self.scene.viewer.voice.say(why.message)
        if why.rule != self.rule:
            cause = f'"{move}" is refused by the rule "{why.rule}", not by "{self.rule}": {said}'
            raise CardloreError(cause, "refused")
        if is_slip(self.game, move):
            raise CardloreError(f'"{move}" is no move that could be tried: {said}', "refused")

    def _check_outcome(self, key: str, claimed: list[str]) -> None:
        true = [str(number) for number in self._outcome(key, len(claimed))] or [_NOBODY]
        if (sorted(claimed) != sorted(true)) if key == "winner" else (claimed != true):
            said, found = " ".join(claimed), " ".join(true)
            raise CardloreError(f'The page says "{key}: {said}", but the engine has {found}.', key)

    def _outcome(self, key: str, length: int) -> Iterator[int]:
        before, after = self.game, self.outcome
        events = list(after.events_since(before.length))
        if key == "taker":
            yield from [e.who for e in events if e.takes and e.who is not None][-1:]
        elif key == "score" and length > 1:
            totals = after.rules.totals
            pairs = zip(totals(before.state), totals(after.state), strict=True)
            yield from (now - was for was, now in pairs)
        elif key == "score":
            scored = [(e.rule != self.rule, e.points) for e in events if e.points is not None]
            yield from [points for _, points in sorted(scored, key=lambda each: each[0])][:1]
        elif key == "winner":
            if after.result is None:
                raise CardloreError("The game is not over after these moves.", key)
            yield from after.result.winners
        elif key == "next":
            yield from [] if after.turn is None else [after.turn]
        else:
            yield from map(len, after.state.hands)


def is_slip(game: Timeline, move: Move) -> bool:
    """Whether a move has a verb that the game lacks, or cards that the player cannot pick up."""
    if action := game.phase.action(move.verb):
        return not {*action.picked(move)} <= {*action.within_reach(game.state)}
    return not any(phase.action(move.verb) for phase in game.rules.phases.values())
