"""Questions about what moves lead to."""

from collections.abc import Callable
from dataclasses import replace

from cardlore.core.cards import SUITS
from cardlore.core.errors import CardloreError
from cardlore.core.events import Event
from cardlore.core.messages import Message
from cardlore.core.views import Json
from cardlore.teaching.cases import Case, about_outcome, answer, first_consequence, numbers, seats
from cardlore.teaching.frames import picture, told, verdict_of


def _trick(case: Case) -> Json:
    taken = next((event for event in reversed(case.events) if event.takes), None)
    if taken is None:
        raise CardloreError("Nobody takes any cards after these moves.")
    earlier = [e for e in case.outcome.events_since() if e.who is not None and not e.takes]
    players = {card: event.who for event in earlier for card in event.cards}
    options = seats(case, taken.who)
    owners = [players.get(card) for card in taken.cards]
    if taken.who in owners and None not in owners and len(set(owners)) == len(owners) > 1:
        pairs = zip(taken.cards, owners, strict=True)
        options = [options[seat] | {"card": card} for card, seat in pairs if seat is not None]
    return about_outcome(case, taken, options)


def scoring_event(case: Case) -> Event:
    """The one that a question about a score means."""
    scoring = [e for e in case.events if e.points is not None and case.rule in ("", e.rule)]
    scoring = [event for event in scoring if case.seat == event.who] or scoring
    if not scoring:
        raise CardloreError("No sentence tells of such a score after these moves.")
    return scoring[-1]


def _score(case: Case) -> Json:
    event = scoring_event(case)
    points = event.points or 0
    near = [points - 1, points + 1, points - 2, points + 2, points + 3]
    if points > 5:
        near = [points - 4, *near[1:]] if points % 10 else [points // 2, points * 2, points + 10]
    return about_outcome(case, event, numbers(case, points, near))


def _next(case: Case) -> Json:
    game = case.outcome
    if game.turn is None:
        raise CardloreError("The game is over after these moves, so nobody moves next.")
    move, consequences = game.last.move, game.events[1:]
    names_them = move and move.cards and game.events and game.events[0].whom == game.turn
    deciding = game.events[0] if names_them else first_consequence(case)
    question = about_outcome(case, deciding, seats(case, game.turn))
    last = consequences[-1] if consequences else None
    if last and last.who == game.turn and not last.cards and last.points is None:
        question["rules"] = [last.rule]
    else:
        turn = Event(game.phase.rule, Message("It is {who:whose} turn.", who=game.turn))
        question["why"] += told([turn], case.viewer)
        question["rules"] = [turn.rule]
    return question


def _winner(case: Case) -> Json:
    result, names, voice = case.outcome.result, case.viewer.names, case.viewer.voice
    if result is None:
        raise CardloreError("The game is not over after these moves.")
    turned = [sorted((seat + by) % len(names) for seat in result.winners or [0]) for by in range(3)]
    endings = sorted({result.winners, *map(tuple, turned), ()}, key=lambda won: (not won, won))
    options = [
        answer(case, replace(result, winners=won).announcement(voice), won == result.winners)
        for won in endings
    ]
    question: Json = about_outcome(case, first_consequence(case), options) | {
        "rules": [result.rule]
    }
    question["why"].append(verdict_of(result, voice))
    return question


def _count(case: Case) -> Json:
    seat = case.viewer.seat if case.seat is None else case.seat
    held, had = len(case.outcome.state.hands[seat]), len(case.before.state.hands[seat])
    last_move = case.outcome.events
    options = numbers(case, held, (had, held + 1, held - 1, held + 2, held + 3))
    question = about_outcome(case, first_consequence(case), options)
    holds = Message("{who} now holds {n}.", you="You now hold {n}.", who=seat, n=held)
    total = Event(last_move[-1].rule if last_move else case.before.phase.rule, holds)
    question["why"] += told([total], case.viewer)
    return question | {"rules": question["rules"] or [total.rule]}


def _dealer(case: Case) -> Json:
    game = case.outcome
    if game.turn is None or not game.phase.action("deal"):
        raise CardloreError("These moves must end a deal, in a match that goes on.", "moves")
    question = about_outcome(case, first_consequence(case), seats(case, game.turn))
    deals = Message("{who} deals next.", you="You deal next.", who=game.turn)
    said = " ".join(each["text"] for each in question["why"])
    more = told([Event(game.phase.rule, deals)], case.viewer)
    question["why"] += [each for each in more if each["text"] not in said]
    return question | {"rules": [game.phase.rule]}


def _trumps(case: Case) -> Json:
    game, seat = case.latest, case.viewer.seat if case.seat is None else case.seat
    trumps = game.rules.trumps(game.state, seat)
    options = [
        {
            "label": str(Message("{suits:suits}", suits=suits) if suits else Message("No trumps")),
            "right": suits == trumps,
        }
        for suits in dict.fromkeys((*SUITS, "", trumps))
    ]
    question: Json = {"options": options, "story": [], "why": []}
    if case.after:
        question = about_outcome(case, first_consequence(case), options)
    unmarked = picture(case.before, case.viewer) | {"trumps": ""}
    question.setdefault("after", picture(game, case.viewer))
    return question | {"rules": [case.topic], "table": unmarked}


def _happens(case: Case) -> Json:
    """What the case's rule does, said of each seat in turn."""
    events = [e for e in case.outcome.events[1:] if e.rule == case.rule and e.who is not None]
    if not events or len({event.who for event in events}) > 1:
        raise CardloreError("The rule must do something to just one player.")
    event, viewer = events[0], case.viewer
    message = event.told_to(viewer.eyes)
    options = [
        answer(case, message(who=seat), seat == event.who)
        for seat in range(len(viewer.names))
        if seat != event.whom
    ]
    return about_outcome(case, event, options)


PRACTICE_KINDS: dict[str, Callable[[Case], Json]] = {"happens": _happens}
KINDS: dict[str, Callable[[Case], Json]] = {
    "trick": _trick,
    "score": _score,
    "next": _next,
    "winner": _winner,
    "count": _count,
    "dealer": _dealer,
    "trumps": _trumps,
}
