"""Questions about which moves the rules allow."""

from collections.abc import Callable

from cardlore.core.cards import Card
from cardlore.core.errors import CardloreError, UnknownName
from cardlore.core.messages import Message
from cardlore.core.moves import Move
from cardlore.core.registry import recipe
from cardlore.core.timeline import Timeline
from cardlore.core.views import Json
from cardlore.teaching.cases import MOST_ANSWERS, Case, check_offered, named, worded
from cardlore.teaching.frames import actor_of
from cardlore.teaching.taps import (
    card_actions,
    plays_with,
    refusal_of,
    untyped_refusal,
    why_not,
    within_reach,
)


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
            text = str(Message("{move}.", move=named(case, game, plays[0])))
            return {"right": True, "why": {"rule": rule, "text": text}}
    return {"right": False, "why": refusal_of(why_not(game, [card], case.verb), case.viewer.voice)}


def _first_rule(before: Timeline, after: Timeline) -> str:
    """The rule that a move is made under."""
    return after.events[0].rule if after.events else before.phase.rule


def _tried(case: Case, move: Move) -> Json:
    return worded(case, Message("You try: {move}.", move=named(case, case.before, move)))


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
    played = recipe(game.header.game, game.header.twists)
    unfit = arguable.union(played.safeguard_ids)
    others = [rule for rule in reversed(played.rule_ids) if rule not in unfit]
    others = sorted(others, key=lambda rule: rule not in refusing)[: MOST_ANSWERS - 2]
    options = [{"rule": rule, "right": rule == whys[0].rule} for rule in (whys[0].rule, *others)]
    return {
        "options": options,
        "story": [_tried(case, move)],
        "why": [refusal_of(untyped_refusal(game, move) or whys[0], case.viewer.voice)],
        "rules": [whys[0].rule],
    }


def _verdict(case: Case, move: Move) -> tuple[bool, Json]:
    """Whether a move is allowed, and why."""
    game = case.before
    check_offered(game, move)
    if why := game.refusal(move):
        return False, refusal_of(untyped_refusal(game, move) or why, case.viewer.voice)
    text = str(Message("This is allowed: {move}.", move=named(case, game, move)))
    return True, {"rule": _first_rule(game, game.then(move)), "text": text}


def _allowed(case: Case) -> Json:
    _check_to_move(case)
    if case.move is None:
        raise CardloreError('This kind of question needs the "move" to ask about.')
    is_allowed, why = _verdict(case, case.move)
    return {
        "options": [
            {"label": str(Message("Yes")), "right": is_allowed},
            {"label": str(Message("No")), "right": not is_allowed},
        ],
        "story": [_tried(case, case.move)],
        "why": [why],
        "rules": [case.topic if case.rule and is_allowed else why["rule"]],
    }


def _which(case: Case) -> Json:
    _check_to_move(case)
    verdicts = {move: _verdict(case, move) for move in case.choices}
    if sum(is_allowed for is_allowed, _ in verdicts.values()) != 1:
        raise CardloreError('Just one of the "choices" must be allowed.', "choices")
    options: list[Json] = [
        {"label": named(case, case.before, move), "right": is_allowed}
        for move, (is_allowed, _) in verdicts.items()
    ]
    reasons = list({why["text"]: why for allowed, why in verdicts.values() if not allowed}.values())
    rules = list(dict.fromkeys(why["rule"] for why in reasons))
    return {"options": options, "story": [], "why": reasons, "rules": rules}


KINDS: dict[str, Callable[[Case], Json]] = {
    "playable": _playable,
    "forbids": _forbids,
    "allowed": _allowed,
    "which": _which,
}
