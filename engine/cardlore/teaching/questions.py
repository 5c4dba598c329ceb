"""Questions whose key comes from the engine. The author gives only a position and a kind."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import takewhile
from random import Random

from cardlore.core.cards import Card
from cardlore.core.errors import CardloreError, UnknownName, reading
from cardlore.core.events import Event
from cardlore.core.messages import Message
from cardlore.core.moves import Move, read_move
from cardlore.core.registry import recipe
from cardlore.core.timeline import Timeline
from cardlore.core.verbatim import as_message
from cardlore.core.views import Json
from cardlore.teaching.frames import Viewer, actor_of, picture, told, verdict_of
from cardlore.teaching.scenes import Scene, split_moves, whole_number
from cardlore.teaching.taps import (
    card_actions,
    label_of,
    plays_with,
    refusal_of,
    untyped_refusal,
    why_not,
    within_reach,
)

QUESTION_KEYS = ("ask", "move", "moves", "verb", "rule", "seat")
_OPTIONS = 4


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


def read_question(fields: Mapping[str, str]) -> Json:
    """The question that a block of fields describes."""
    scene = Scene.read(fields, QUESTION_KEYS)
    moves = split_moves(fields.get("moves", ""))
    with reading("moves"):
        after = scene.after(scene.game, moves) if moves else None
    with reading("move"):
        move = read_move(fields["move"]) if "move" in fields else None
    verb, rule = fields.get("verb", "").lower(), fields.get("rule", "").lower()
    seat = scene.game.rules.checked_seat(whole_number(fields, "seat", scene.viewer.seat), "seat")
    case = Case(scene.game, scene.viewer, after, move, verb, rule, seat)
    return ask(fields.get("ask", "").lower(), case)


def ask(kind: str, case: Case) -> Json:
    """A question with its options, each marked right or wrong, and the reasons."""
    if kind not in _KINDS:
        raise UnknownName('kind of question ("ask")', kind, _KINDS, "ask")
    question: Json = _KINDS[kind](case) | {"kind": kind, "table": picture(case.before, case.viewer)}
    verdicts = {option["right"] for option in question["options"]}
    if verdicts != {True, False}:
        raise CardloreError(
            f"This question has no {'wrong' if True in verdicts else 'right'} answer."
        )
    return question


def rules_explained(question: Json) -> set[str]:
    """The rules that a question's explanations cite."""
    reasons = [*question["why"], *(option.get("why") for option in question["options"])]
    return {reason["rule"] for reason in reasons if reason}


def _check_to_move(case: Case) -> None:
    if actor_of(case.before) != case.viewer.seat:
        raise CardloreError(f"It must be the move of the learner, seat {case.viewer.seat}.")


def _playable(case: Case) -> Json:
    _check_to_move(case)
    game = case.before
    if case.verb and not card_actions(game, case.verb):
        raise UnknownName("verb", case.verb, [a.verb for a in card_actions(game)], "verb")
    hand = dict.fromkeys(within_reach(game) or game.state.hands[game.state.turn])
    options: list[Json] = [_card_verdict(case, card) | {"card": card} for card in hand]
    refusing = [option["why"]["rule"] for option in options if not option["right"]]
    return {
        "many": True,
        "options": options,
        "story": [],
        "why": [],
        "rules": sorted(set(refusing)),
    }


def _card_verdict(case: Case, card: Card) -> Json:
    game = case.before
    for action in card_actions(game, case.verb):
        plays, grows = plays_with(game, action, [card])
        legal = game.rules.legal(game.state) if grows and not plays else []
        plays = plays or [m for m in legal if m.verb == action.verb and card in action.picked(m)]
        if plays:
            rule = _first_rule(game, game.then(plays[0]))
            text = str(Message("{move}.", move=_named(case, game, plays[0])))
            return {"right": True, "why": {"rule": rule, "text": text}}
    return {"right": False, "why": refusal_of(why_not(game, [card], case.verb), case.viewer.voice)}


def _first_rule(before: Timeline, after: Timeline) -> str:
    """The rule that a move is made under."""
    return after.events[0].rule if after.events else before.phase.rule


def _named(case: Case, game: Timeline, move: Move) -> str:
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


def _forbids(case: Case) -> Json:
    _check_to_move(case)
    game, move = case.before, case.move
    if move is None:
        raise CardloreError('This kind of question needs the "move" that is refused.')
    whys = list(game.rules.objections(game.state, move))
    if not whys:
        raise CardloreError(f'"{move}" is legal, so this question has no right answer.', "move")
    phase = game.phase
    action = phase.action(move.verb)
    layered = action.shape.also if action and action.shape else ()
    arguable = {move.verb, *(why.rule for why in whys)} | set(
        layered if whys[0].rule in layered else ()
    )
    arguable |= {p.rule for p in game.rules.phases.values() if p is phase or p.action(move.verb)}
    refusing = game.rules.refusing_ids()
    newest_first = reversed(recipe(game.header.game, game.header.twists).rule_ids)
    others = [rule for rule in newest_first if rule not in arguable]
    others = sorted(others, key=lambda rule: rule not in refusing)[: _OPTIONS - 2]
    options = [{"rule": rule, "right": rule == whys[0].rule} for rule in (whys[0].rule, *others)]
    generator = Random(len(game.record()) + len(str(move)))
    return {
        "options": sorted(options, key=lambda _: generator.random()),
        "story": [str(Message("You try: {move}.", move=_named(case, game, move)))],
        "why": [refusal_of(untyped_refusal(game, move) or whys[0], case.viewer.voice)],
        "rules": [whys[0].rule],
    }


def _outcome(case: Case, deciding: Event | None, options: Sequence[Json]) -> Json:
    """A question about what moves lead to. Its story stops short of the `deciding` event."""
    events = case.events
    known = list(takewhile(lambda event: event is not deciding, events))
    story = [sentence["text"] for sentence in told(known, case.viewer)]
    for turn in case.outcome.turns(case.before.length):
        if turn.move and (not turn.events or turn.events[0] is deciding):
            move = _named(case, case.outcome.cut(turn.number), turn.move)
            story.append(case.viewer.voice.say(Message("{who}: {move}.", who=turn.seat, move=move)))
    return {
        "options": list(options),
        "story": story,
        "why": told(events[len(known) :], case.viewer),
        "rules": [deciding.rule] if deciding else [],
        "after": picture(case.outcome, case.viewer),
    }


def _first_consequence(case: Case) -> Event | None:
    """What the last move set off, after the move itself."""
    return next(iter(case.outcome.events[1:]), None)


def _seats(case: Case, right: int | None) -> list[Json]:
    voice = case.viewer.voice
    return [{"label": voice.name(seat), "right": seat == right} for seat in range(len(voice.names))]


def _numbers(right: int, near: Sequence[int]) -> list[Json]:
    numbers = [number for number in dict.fromkeys((right, *near)) if number >= 0 or right < 0][
        :_OPTIONS
    ]
    return [{"label": str(number), "right": number == right} for number in sorted(numbers)]


def _trick(case: Case) -> Json:
    taken = next((event for event in reversed(case.events) if event.takes), None)
    if taken is None:
        raise CardloreError("Nobody takes any cards after these moves.")
    earlier = [e for e in case.outcome.events_since() if e.who is not None and not e.takes]
    players = {card: event.who for event in earlier for card in event.cards}
    options = _seats(case, taken.who)
    owners = [players.get(card) for card in taken.cards]
    if taken.who in owners and None not in owners and len(set(owners)) == len(owners) > 1:
        pairs = zip(taken.cards, owners, strict=True)
        options = [options[seat] | {"card": card} for card, seat in pairs if seat is not None]
    return _outcome(case, taken, options)


def _score(case: Case) -> Json:
    scoring = [e for e in case.events if e.points is not None and case.rule in ("", e.rule)]
    if not scoring:
        raise CardloreError("Nothing is scored after these moves.")
    points = scoring[-1].points or 0
    near = [points - 1, points + 1, points - 2, points + 2, points + 3]
    if points > 5:
        near = [points - 4, *near[1:]] if points % 10 else [points // 2, points * 2, points + 10]
    return _outcome(case, scoring[-1], _numbers(points, near))


def _next(case: Case) -> Json:
    game = case.outcome
    if game.turn is None:
        raise CardloreError("The game is over after these moves, so nobody moves next.")
    move, consequences = game.last.move, game.events[1:]
    names_them = move and move.cards and game.events and game.events[0].whom == game.turn
    deciding = game.events[0] if names_them else _first_consequence(case)
    question = _outcome(case, deciding, _seats(case, game.turn))
    last = consequences[-1] if consequences else None
    if last and last.who == game.turn and not last.cards and last.points is None:
        question["rules"] = [last.rule]
    else:
        turn = Event(game.phase.rule, Message("It is {who:whose} turn.", who=game.turn))
        question["why"] += told([turn], case.viewer)
        question["rules"] = [turn.rule]
    return question


def _winner(case: Case) -> Json:
    result, names = case.outcome.result, case.viewer.names
    if result is None:
        raise CardloreError("The game is not over after these moves.")
    turned = [sorted((seat + by) % len(names) for seat in result.winners or [0]) for by in range(3)]
    endings = sorted({result.winners, *map(tuple, turned), ()}, key=lambda won: (not won, won))
    options = [
        {
            "label": verdict_of(replace(result, winners=won), case.viewer.voice)["text"],
            "right": won == result.winners,
        }
        for won in endings
    ]
    question: Json = _outcome(case, _first_consequence(case), options) | {"rules": [result.rule]}
    question["why"].append(verdict_of(result, case.viewer.voice))
    return question


def _count(case: Case) -> Json:
    seat = case.viewer.seat if case.seat is None else case.seat
    held, had = len(case.outcome.state.hands[seat]), len(case.before.state.hands[seat])
    last_move = case.outcome.events
    options = _numbers(held, (had, held + 1, held - 1, held + 2, held + 3))
    question = _outcome(case, _first_consequence(case), options)
    holds = Message("{who} now holds {n}.", you="You now hold {n}.", who=seat, n=held)
    total = Event(last_move[-1].rule if last_move else case.before.phase.rule, holds)
    question["why"] += told([total], case.viewer)
    return question | {"rules": question["rules"] or [total.rule]}


_KINDS: dict[str, Callable[[Case], Json]] = {
    "playable": _playable,
    "forbids": _forbids,
    "trick": _trick,
    "score": _score,
    "next": _next,
    "winner": _winner,
    "count": _count,
}
