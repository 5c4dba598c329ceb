"""An example as a page shows it: a small still picture, and the frames for trying it."""

from collections.abc import Iterator, Mapping

from cardlore.core.cards import Card
from cardlore.core.events import Event
from cardlore.core.messages import Message
from cardlore.core.moves import Move
from cardlore.core.notation import read_cards
from cardlore.core.timeline import Timeline
from cardlore.core.verbatim import as_message
from cardlore.core.views import Json, ladder_view
from cardlore.core.words import with_symbols
from cardlore.core.zones import hand_id
from cardlore.teaching.examples import OUTCOMES, Example
from cardlore.teaching.frames import picture, playable, told, verdict_of
from cardlore.teaching.lessons import offered_moves
from cardlore.teaching.taps import plays_with, refusal_of, tap, within_reach

_MOST_CARDS = 7
"""A bigger hand is drawn with only the cards that matter."""
_MOST_ZONES = 3
_FEW = 4
"""Up to so many cards or moves, every way to go on is worked out beforehand."""


def answer_example(request: Json) -> Json:
    """What some `cards` mean in an example, or where a `move` leads, or else all of it."""
    example = Example(request["fields"])
    if "cards" in request:
        return tap(example.game, read_cards(request["cards"]), example.scene.viewer.voice)
    if "move" in request:
        return _result(example, request["move"])
    if not example.shows_its_rule and request.get("mustShow"):
        return {}
    return {"sketch": sketch(example, request["fields"]), **frames(example)}


def sketch(example: Example, fields: Mapping[str, str]) -> Json:
    """The cards that matter, and what the engine says of each allowed and refused move."""
    game, viewer = example.game, example.scene.viewer
    claims_more = any(key in fields for key in OUTCOMES)
    endings = [example.outcome, *example.allowed[1:]]
    lines = [_allowed(example, after, claims_more and after is endings[0]) for after in endings]
    marks = {card: "right" for after in example.allowed for card in _picked(game, after.last.move)}
    table = picture(game, viewer)
    touched = _touched(example, table)
    _turn_up(example, table, _cards_in(game, lines))
    named: set[str] = {c for end in endings for e in end.events_since(game.length) for c in e.cards}
    for move in example.refused:
        why = game.refusal(move)
        assert why
        said = refusal_of(why, viewer.voice)
        cards = [with_symbols(card) for card in _picked(game, move)]
        names_it = cards and all(c in said[key] for c in cards for key in ("text", "child"))
        lines.append({"allowed": False, "label": "" if names_it else _label(example, move), **said})
        marks = dict.fromkeys(_to_blame(game, move), "wrong") | marks
        named.update(move.cards, why.cards)
    zones = [*_zones(table, {*named, *marks, *_cards_in(game, lines)}, touched)]
    return {"trumps": table["trumps"], "zones": zones, "marks": marks, "lines": lines}


def frames(example: Example) -> Json:
    """The table to try it on, the moves that it is about, and where moves lead."""
    game = example.game
    table = playable(game, example.scene.viewer, whole=len(within_reach(game)) <= _FEW)
    allowed = [after.last.move for after in example.allowed if after.last.move]
    for move in example.refused:
        why = game.refusal(move)
        assert why
        table["refusals"][str(move)] = refusal_of(why, example.scene.viewer.voice)
    others = offered_moves(table)
    shipped = dict.fromkeys([*map(str, allowed), *(others if len(others) <= _FEW else [])])
    moves = sorted([*allowed, *example.refused])
    return {
        "table": table | {"said": []},
        "ladder": ladder_view(game.rules),
        "offers": [{"move": str(move), "label": _label(example, move)} for move in moves],
        "results": {move: _result(example, move) for move in shipped},
    }


def _result(example: Example, move: str) -> Json:
    """The table after a move, and after the replies if the example has any for it."""
    game = example.game
    after = example.scene.after(game, [move])
    if after.last.move == example.allowed[0].last.move:
        after = example.outcome
    table = picture(after, example.scene.viewer, game.length)
    return table | {"said": _story(example, after, [*after.events_since(game.length)])}


def _story(example: Example, after: Timeline, events: list[Event]) -> list[Json]:
    """A position is over with its last card, which is news only if its own rule decides that."""
    said = told(events, example.scene.viewer)
    if after.result and after.result.rule == example.rule:
        said.append(verdict_of(after.result, example.scene.viewer.voice))
    return said


def _allowed(example: Example, after: Timeline, in_full: bool) -> Json:
    """Each move, and what the rule does. Children get only the first sentence of each kind."""
    turns = after.turns(example.game.length)
    moves = [event for turn in turns for event in turn.events[:1]]
    events = [event for turn in turns for event in turn.events]
    own = [event for event in events if event.rule == example.rule and event not in moves]
    is_short = example.refused and not in_full
    takes = [] if is_short else [event for event in events if event.takes]
    kept = [*moves, *own, *takes]
    said = _story(example, after, [e for e in events if in_full or e in kept])
    simple = _story(example, after, [*moves[:1], *(e for e in events if e in takes[:1] + own[:1])])
    text = " ".join(dict.fromkeys(sentence["text"] for sentence in said))
    child = " ".join(dict.fromkeys(each.get("child") or each["text"] for each in simple))
    move = turns[0].move
    is_untold = move and not told(turns[0].events[:1], example.scene.viewer)
    label = f"{Message('{move}.', move=_label(example, move))} " if move and is_untold else ""
    return {"allowed": True, "label": "", "text": f"{label}{text}", "child": f"{label}{child}"}


def _picked(game: Timeline, move: Move | None) -> tuple[Card, ...]:
    action = move and game.phase.action(move.verb)
    return action.picked(move) if move and action else move.cards if move else ()


def _label(example: Example, move: Move) -> str:
    """A move as its button has it, in whichever phase offers it."""
    game = example.game
    actions = (phase.action(move.verb) for phase in (game.phase, *game.rules.phases.values()))
    action = next(filter(None, actions), None)
    label = action.label_of(game.state, move) if action else as_message(str(move))
    return example.scene.viewer.voice.say(label).strip()


def _to_blame(game: Timeline, move: Move) -> tuple[Card, ...]:
    """The cards of a refused move. Of a set, only those that are in no legal play of its kind."""
    cards, action = _picked(game, move), game.phase.action(move.verb)
    if len(cards) < 2 or not action:
        return cards
    return tuple(card for card in cards if not any(plays_with(game, action, [card])))


def _cards_in(game: Timeline, lines: list[Json]) -> set[str]:
    """The cards that some sentences name."""
    text = " ".join(f"{line['label']} {line['text']}" for line in lines)
    return {card for card in game.rules.pack if with_symbols(card) in text}


def _faces(zone: Json) -> set[str]:
    return set(filter(None, [*zone["cards"], *zone.get("covers", ())]))


def _touched(example: Example, table: Json) -> set[str]:
    """The zones that show other cards after an allowed move, or that a refused one aims at."""
    words = {word for move in example.refused for word in str(move).split()}
    aimed_at = {z["id"] for z in table["zones"] if f"seat-{z['owner']}" in words and _faces(z)}
    before = {zone["id"]: _faces(zone) for zone in table["zones"]}
    tables = (picture(after, example.scene.viewer) for after in example.allowed)
    zones = (zone for each in tables for zone in each["zones"])
    return aimed_at | {zone["id"] for zone in zones if _faces(zone) != before.get(zone["id"])}


def _turn_up(example: Example, table: Json, spoken: set[str]) -> None:
    """Show the hidden cards that the story brings to light, with one back for any others."""
    game, zones = example.game, {zone["id"]: zone for zone in table["zones"]}
    hidden = spoken.difference(*map(_faces, zones.values()))
    for zone in game.rules.zones(game.state):
        if hidden.isdisjoint(zone.cards) or not (view := zones.get(zone.id)):
            continue
        known = hidden | _faces(view)
        cards = [str(card) if card in known else None for card in zone.cards]
        if zone.layout not in ("row", "column"):
            top_first = cards if zone.id.startswith("hand-") else cards[::-1]
            cards = [*filter(None, top_first), *[None] * (None in cards)]
        view["cards"] = cards


def _zones(table: Json, named: set[str], touched: set[str]) -> Iterator[Json]:
    """Each zone that is touched or holds a named card, and others if few. The hand is last."""
    hand = hand_id(table["turn"])
    zones = [zone for zone in table["zones"] if "echo" not in zone]
    zones = [zone for zone in zones if zone["layout"] != "fan" or _faces(zone)]
    needed = [zone for zone in zones if zone["id"] in touched or named & _faces(zone)]
    seen = [z for z in zones if z in needed or (_faces(z) and z["layout"] != "stack")]
    if len(seen) > _MOST_ZONES:
        shared = [zone for zone in seen if zone["owner"] is None]
        kept = [*needed, *(shared if len(shared) < _MOST_ZONES else [])]
        seen = [zone for zone in seen if zone in kept] or seen[:_MOST_ZONES]
    for zone in sorted(seen, key=lambda zone: zone["id"] == hand):
        cards = zone["cards"] or [None] * bool(zone["count"])
        covers = zone.get("covers") or [None] * len(cards)
        places = [[card, *filter(None, [c])] for card, c in zip(cards, covers, strict=True)]
        if len(places) > _MOST_CARDS:
            places = [place for place in places if named & {*place}] or places[-_MOST_CARDS:]
        owner = "" if zone["owner"] in (None, table["seat"]) else table["names"][zone["owner"]]
        yield {
            "label": zone["label"],
            "owner": owner,
            "isHand": zone["id"] == hand and zone["layout"] == "fan",
            "places": places,
            "more": zone["count"] - len(places) if zone["layout"] == "fan" else 0,
        }
