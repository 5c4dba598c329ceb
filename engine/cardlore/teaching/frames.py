"""A frame: everything the table needs to draw one moment for one viewer."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from cardlore.core.actions import Refusal
from cardlore.core.events import Event
from cardlore.core.language import ENGLISH, spoken
from cardlore.core.messages import Message, Voice
from cardlore.core.moves import Move, read_move
from cardlore.core.state import Result
from cardlore.core.timeline import Timeline
from cardlore.core.views import Json, labels, view_of, zone_view
from cardlore.core.zones import EVERYONE, ONLOOKER, ZoneState, hand_id
from cardlore.teaching.names import names_for
from cardlore.teaching.taps import offer_of, refusal_of, taps_of, untyped_refusal

_NUMBERS_TRIED = 6


@dataclass(frozen=True)
class Viewer:
    """Who is looking, what the seats are called, and which hidden zones are laid open.

    `shown` holds zone ids, or their part before the seat number. Behind a `curtain` the viewer
    sees only what everyone sees.
    """

    seat: int
    names: Sequence[str]
    shown: Sequence[str] = ()
    curtain: bool = False

    @classmethod
    def at(cls, game: Timeline, seat: int, shown: Sequence[str] = ()) -> "Viewer":
        """One person, called "You", among the computer's players."""
        return cls(seat, names_for(game, seat), shown)

    @property
    def eyes(self) -> int:
        """The seat whose secrets may be shown."""
        return ONLOOKER if self.curtain else self.seat

    @property
    def voice(self) -> Voice:
        """How things are worded for them."""
        return Voice(self.names)

    def opens(self, zone: ZoneState) -> bool:
        """Whether a zone is laid open."""
        return zone.id in self.shown or zone.id.rpartition("-")[0] in self.shown


def told(events: Iterable[Event], viewer: Viewer) -> list[Json]:
    """Events as sentences with their rules. The `main` ones settle a trick or a score."""
    return [_sentence(event, viewer) for event in events if event.reaches(viewer.eyes)]


def _sentence(event: Event, viewer: Viewer) -> Json:
    message = event.told_to(viewer.eyes)
    may_differ = message.child or spoken() is not ENGLISH  # A language may address a child apart.
    words = viewer.voice.with_child(message) if may_differ else {"text": viewer.voice.say(message)}
    return {"rule": event.rule, **words} | ({"main": True} if event.takes else {})


def actor_of(game: Timeline) -> int | None:
    """The player who must move now, for their own seat or a dummy's."""
    return None if game.turn is None else game.actor


def forced_idle_move(game: Timeline) -> Move | None:
    """The move of a seat that can do nothing but pass."""
    moves = [] if game.result else game.rules.legal(game.state)
    action = game.phase.action(moves[0].verb) if moves else None
    return moves[0] if action and action.idle and len(moves) == 1 else None


def picture(game: Timeline, viewer: Viewer, since: int | None = None) -> Json:
    """A frame to look at. It says what happened from turn `since`: by default, in the last."""
    rules, state = game.rules, game.state
    frame = view_of(rules, state, viewer.seat, viewer.voice, zones=False)
    frame["zones"] = [
        _zone(game, zone, viewer)
        for zone in rules.zones(state)
        if zone.layout != "away" and not (zone.id == "discard" and not zone.cards)
    ]
    if viewer.curtain:
        frame["notes"] = labels(rules.notes(state), viewer.voice)
    frame["names"] = [viewer.voice.name(seat) for seat in range(len(viewer.names))]
    frame["said"] = told(game.events_since(game.length - 1 if since is None else since), viewer)
    if partners := [seat for seat in rules.side_of(viewer.seat) if seat != viewer.seat]:
        frame["partners"] = partners
    if pegs := rules.pegs(state):
        frame["pegs"] = {"holes": pegs[0], "places": list(pegs[1])}
    if game.result:
        frame["verdict"] = verdict_of(game.result, viewer.voice)
    return frame


def verdict_of(result: Result, voice: Voice) -> Json:
    """Who won, and under which rule."""
    words = voice.with_child(result.announcement(voice))
    return {"rule": result.rule} | {age: text for age, text in words.items() if text}


def _zone(game: Timeline, zone: ZoneState, viewer: Viewer) -> Json:
    if viewer.opens(zone) and zone.cards and zone.hidden_from(viewer.eyes):
        if zone.spot and zone.layout == "stack":
            zone = replace(zone, spot=None)
        top_first = zone.cards if zone.id.startswith("hand-") else zone.cards[::-1]
        if zone.layout != "fan" and not zone.spot:
            label = Message("{zone}, top first", zone=zone.label)
            zone = replace(zone, cards=top_first, layout="row", label=label)
        zone = replace(zone, seen_by=EVERYONE)
    view = zone_view(game.rules, game.state, zone, viewer.eyes, viewer.voice)
    if (
        zone.owner is not None
        and zone.id == hand_id(zone.owner)
        and view["cards"]
        and not zone.hidden_from(viewer.eyes)
    ):
        starts = game.rules.group_starts(game.state, zone.owner)
        view |= {"gaps": [card for card in view["cards"][1:] if card in starts]} if starts else {}
    view |= {"spot": list(zone.spot)} if zone.spot else {}
    return view | ({"echo": True} if zone.echo else {}) | ({"tap": zone.tap} if zone.tap else {})


def playable(
    game: Timeline, viewer: Viewer, since: int | None = None, *, whole: bool = False
) -> Json:
    """A picture, and what the viewer can do if it is their move. `whole` lists every selection."""
    frame = picture(game, viewer, since)
    if actor_of(game) != viewer.seat or viewer.curtain:
        return frame
    phase = game.phase
    bare = {action.verb: action for action in phase.actions if action.bare and not action.by_card}
    offers = [
        offer_of(game, move, viewer.voice) | ({"byZone": True} if bare[move.verb].by_zone else {})
        for move in game.rules.legal(game.state)
        if move.verb in bare
    ]
    tapped = [zone["tap"] for zone in frame["zones"] if "tap" in zone]
    tried = {move: untyped_refusal(game, read_move(move)) for move in tapped}
    tried |= _numbers_refused(game, [read_move(o["move"]) for o in offers if "number" in o])
    return frame | {
        "prompt": {"rule": phase.rule, **viewer.voice.with_child(phase.asks(game.state))},
        "moves": offers,
        "refusals": {move: refusal_of(why, viewer.voice) for move, why in tried.items() if why},
        "taps": taps_of(game, viewer.voice, selections=whole),
    }


def _numbers_refused(game: Timeline, offered: Sequence[Move]) -> dict[str, Refusal]:
    """Numbers among or next to those on offer, which a rule of their own forbids."""
    numbers = [int(move.word) for move in offered]
    near = range(max(0, min(numbers) - 1), max(numbers) + _NUMBERS_TRIED) if offered else ()
    moves = [Move(offered[0].verb, word=str(n)) for n in near if n not in numbers]
    whys = {str(move): game.refusal(move) for move in moves}
    return {move: why for move, why in whys.items() if why and why.rule != game.phase.rule}
