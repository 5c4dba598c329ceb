"""What a question is asked about, and the answers and stories that its kinds share."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile
from random import Random

from cardlore.core.errors import CardloreError, UnknownName
from cardlore.core.events import Event
from cardlore.core.messages import Message
from cardlore.core.moves import Move
from cardlore.core.registry import recipe
from cardlore.core.timeline import Timeline
from cardlore.core.verbatim import as_message
from cardlore.core.views import Json
from cardlore.teaching.frames import Viewer, picture, told
from cardlore.teaching.taps import (
    label_of,
)

MOST_ANSWERS = 4


@dataclass(frozen=True)
class Case:
    """A position, and for a question about an outcome, the game after the moves it asks about."""

    before: Timeline
    viewer: Viewer
    after: Timeline | None = None
    move: Move | None = None
    verb: str = ""
    rule: str = ""
    seat: int | None = None
    choices: Sequence[Move] = ()
    fact: str = ""

    @property
    def latest(self) -> Timeline:
        """The game after the moves, if there are any."""
        return self.after or self.before

    @property
    def topic(self) -> str:
        """The rule that the author says it is about."""
        if not self.rule:
            raise CardloreError('This kind of question needs the "rule" that it is about.')
        known = recipe(self.before.header.game, self.before.header.twists).rule_ids
        if self.rule not in known:
            raise UnknownName("rule", self.rule, known, "rule")
        return self.rule

    def lots(self) -> Random:
        """Chance for ordering its answers, which is the same in every build."""
        asked = self.move, self.fact, self.seat, *self.choices
        return Random(" ".join([self.latest.record(), *map(str, asked)]))

    @property
    def outcome(self) -> Timeline:
        """The game after the moves."""
        if self.after is None:
            raise CardloreError('This kind of question needs "moves" to ask about.')
        return self.after

    @property
    def events(self) -> list[Event]:
        """What the moves set off."""
        return list(self.outcome.events_since(self.before.length))


def worded(case: Case, message: Message, key: str = "text") -> Json:
    """A message's words under `key`, and those for children where they differ."""
    text, child = case.viewer.voice.with_child(message).values()
    return {key: text} | ({"child": child} if child else {})


def answer(case: Case, label: Message, right: bool) -> Json:
    """An answer in words."""
    return worded(case, label, "label") | {"right": right}


def named(case: Case, game: Timeline, move: Move) -> str:
    """A move as its button has it, to stand in a sentence."""
    label = label_of(game, move) if game.phase.action(move.verb) else _label_elsewhere(game, move)
    return case.viewer.voice.say(label).strip().rstrip("!")


def _label_elsewhere(game: Timeline, move: Move) -> Message:
    """Its label in another phase, or else its notation. A computed label may need that phase."""
    for phase in game.rules.phases.values():
        if (action := phase.action(move.verb)) and action.bare and not move.word:
            with suppress(LookupError, TypeError, ValueError, AttributeError):
                return action.label_of(game.state, move)
    return as_message(str(move))


def about_outcome(case: Case, deciding: Event | None, options: Sequence[Json]) -> Json:
    """A question about what moves lead to. Its story stops short of the `deciding` event."""
    events = case.events
    known = list(takewhile(lambda event: event is not deciding, events))
    story = told(known, case.viewer)
    for turn in case.outcome.turns(case.before.length):
        if turn.move and (not turn.events or turn.events[0] is deciding):
            move = named(case, case.outcome.cut(turn.number), turn.move)
            story.append(worded(case, Message("{who}: {move}.", who=turn.seat, move=move)))
    return {
        "options": list(options),
        "story": story,
        "why": told(events[len(known) :], case.viewer),
        "rules": [deciding.rule] if deciding else [],
        "after": picture(case.outcome, case.viewer),
    }


def first_consequence(case: Case) -> Event | None:
    """What the last move set off, after the move itself."""
    return next(iter(case.outcome.events[1:]), None)


def seats(case: Case, right: int | None) -> list[Json]:
    """An answer for each seat."""
    name, everyone = as_message("$who"), range(len(case.viewer.names))
    return [answer(case, name(who=seat), seat == right) for seat in everyone]


def numbers(case: Case, right: int, near: Sequence[int]) -> list[Json]:
    """Answers in ascending order, with the right one at any place. Those `near` it come first."""
    step = 10 if right >= 20 and right % 10 == 0 else 1
    around = (right + sign * by * step for by in range(1, MOST_ANSWERS) for sign in (-1, 1))
    wrong = [n for n in dict.fromkeys((*near, *around)) if n >= 0 or right < 0]
    lower, higher = [n for n in wrong if n < right], [n for n in wrong if n > right]
    place = case.lots().randint(0, min(len(lower), MOST_ANSWERS - 1))
    offered = sorted([*lower[:place], right, *higher[: MOST_ANSWERS - 1 - place]])
    return [{"label": str(number), "right": number == right} for number in offered]


def check_offered(game: Timeline, move: Move) -> None:
    """A misspelt move must not pass for one that the rules refuse."""
    verbs = {action.verb for phase in game.rules.phases.values() for action in phase.actions}
    if move.verb not in verbs:
        raise UnknownName("verb", move.verb, sorted(verbs))
    present = {
        card for zone in game.rules.zones(game.state) for card in (*zone.cards, *zone.covers)
    }
    if absent := [card for card in move.cards if card not in present]:
        raise CardloreError(f"{absent[0]} is not in this position.")
