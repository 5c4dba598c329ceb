"""A state as one seat may see it, in plain data."""

from collections.abc import Iterable
from typing import Any

from cardlore.core.cards import RANKS
from cardlore.core.messages import Voice
from cardlore.core.rules import AnyRules
from cardlore.core.state import State
from cardlore.core.verbatim import Text, as_message
from cardlore.core.zones import ZoneState

Json = dict[str, Any]


def labels(texts: Iterable[Text], voice: Voice) -> list[str]:
    """Badges or notes, in words."""
    return [voice.say(as_message(text), is_first=False) for text in texts]


def view_of(rules: AnyRules, state: State, seat: int, voice: Voice, *, zones: bool = True) -> Json:
    """All that a seat may know of the position, and nothing else. Its `zones` can be left empty."""
    result = state.result
    return {
        "seat": seat,
        "turn": None if result else state.turn,
        "phase": None if result else state.phase,
        "trumps": rules.trumps(state, seat),
        "notes": labels([*rules.notes(state), *rules.private_notes(state, seat)], voice),
        "circle": list(rules.circle(state)),
        "seats": [
            {
                "controller": rules.controller(state, other),
                "badges": labels(rules.badges(state, other), voice),
            }
            for other in range(rules.seats)
        ],
        "zones": [
            zone_view(rules, state, zone, seat, voice)
            for zone in (rules.zones(state) if zones else ())
            if not zone.echo and zone.layout != "away"
        ],
        "result": result
        and {
            "winners": list(result.winners),
            "losers": list(result.losers),
            "scores": list(result.scores),
        },
    }


def zone_view(rules: AnyRules, state: State, zone: ZoneState, seat: int, voice: Voice) -> Json:
    """A zone's size, and the cards in it that a seat sees. A fan is sorted."""
    hidden = set(zone.hidden_from(seat))
    cards = [card for index, card in enumerate(zone.cards) if index not in hidden]
    if zone.layout == "fan":
        owner = seat if zone.owner is None else zone.owner
        cards.sort(key=lambda card: (rules.hand_order(state, owner, card), card))
    view: Json = {
        "id": zone.id,
        "label": voice.say(zone.label),
        "layout": zone.layout,
        "owner": zone.owner,
        "count": len(zone.cards),
        "cards": [str(card) for card in cards],
    }
    if zone.layout in ("row", "column"):
        view["cards"] = [None if at in hidden else str(c) for at, c in enumerate(zone.cards)]
    if zone.layout == "stack" and cards and any(zone.face_up):
        view["under"] = min(zone.face_up)
    if zone.by:
        view["by"] = list(zone.by[: len(zone.cards)])
    if zone.layout == "pairs":
        view["covers"] = [cover and str(cover) for cover in zone.covers]
    return view


def ladder_view(rules: AnyRules) -> list[Json]:
    """The ordinary ranks from low to high, with their points."""
    return [
        {"rank": RANKS[rank - 2], "points": points}
        | ({} if rules.has_order else {"unranked": True})
        for rank, points in rules.ladder()
        if rank - 2 < len(RANKS)
    ]


def sheet_view(rules: AnyRules, state: State, voice: Voice) -> Json | None:
    """The score sheet: for each deal what each seat scored and why, and the totals."""
    deals: dict[int, list[list[Json]]] = {}
    for deal, seat, lines in state.sheet:
        cells = deals.setdefault(deal, [[] for _ in range(rules.seats)])
        cells[seat] += [
            line._asdict() | {"text": voice.say(as_message(line.text))} for line in lines
        ]
    rows = [{"deal": deal, "cells": cells} for deal, cells in deals.items()]
    return {"rows": rows, "totals": list(totals)} if (totals := rules.totals(state)) else None
