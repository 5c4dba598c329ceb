"""A difference in play, as a table for each game and a sentence that says how they part."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from cardlore.core.events import Event
from cardlore.core.messages import YOU, Message, Voice
from cardlore.core.records import Header
from cardlore.core.timeline import Timeline
from cardlore.core.views import Json
from cardlore.teaching.differences import (
    Parting,
    Side,
    has_verb,
    in_examples,
    most_telling,
    player_counts,
    rank_of,
    search,
    unshared,
)
from cardlore.teaching.frames import Viewer, actor_of, told, verdict_of
from cardlore.teaching.free_play import table
from cardlore.teaching.likeness import dealing_gist
from cardlore.teaching.taps import label_of, refusal_of

_DEAL_SEED = 1
_MOST_SAID_OF_A_DEAL = 5


def difference(request: Json) -> Json:
    """How the `games` of these `titles` part ways, under the earliest of some `rules` if they can.

    The `examples` of the game at `owner` are tried, then the deal, and then a range of `seeds`.
    Only the games at `related` share a position. With `orDeal`, the deal does if nothing is found.
    """
    headers = [Header.from_fields(fields) for fields in request["games"]]
    titles, wanted = request["titles"], request.get("rules", [])
    related = request.get("related", range(len(headers)))
    owner = related.index(request.get("owner", related[-1]))
    deals = _dealt(headers)
    kin, dealt = [headers[at] for at in related], [deals[at] for at in related]
    in_deal = rank_of((event.rule for game in dealt for event in _unlike(game, dealt)), wanted)
    found = None
    if len(kin) > 1 and len({type(game.rules) for game in dealt}) == 1:
        taught = in_examples(kin, kin[owner], request.get("examples", []))
        found = most_telling(taught, wanted, owner)
        if not found and (in_deal or not wanted):
            found = most_telling(search(kin, range(*request["seeds"])), wanted, owner)
            if not found and not request.get("orDeal"):
                return {"sides": None}
    seat, named = actor_of(dealt[owner]) or 0, [titles[at] for at in related]
    sides = [_deal_exhibit(game, seat) for game in deals]
    is_plain_ruling = found and found.is_ruling and not found.is_new_move
    if not found or (in_deal < rank_of(found.rules, wanted) and not is_plain_ruling):
        return {"sides": sides, "sentence": str(_how_dealt(dealt, seat, named, wanted))}
    for at, side in zip(related, found.sides, strict=True):
        sides[at] = _exhibit(side, found, wanted)
    return {"sides": sides, "sentence": str(_how_parted(found, named, wanted))}


def _dealt(headers: Sequence[Header]) -> list[Timeline]:
    """Each game from one shuffle, and for as many players if they can be."""
    counts = [*map(player_counts, headers)]
    players = min(set(counts[0]).intersection(*counts), default=None)
    return [Timeline.begin(replace(header, players=players), _DEAL_SEED) for header in headers]


def _dealing(game: Timeline) -> list[Event]:
    """What a deal says, the size of its pack, and what it asks first."""
    size = Message("The pack has {n} card.", plural="The pack has {n} cards.")
    asked = [] if game.result else [Event(game.phase.rule, game.phase.asks(game.state))]
    return [*game.events, Event("pack", size(n=len(game.rules.pack))), *asked]


def _unlike(game: Timeline, games: Sequence[Timeline]) -> list[Event]:
    """The events of a deal that some other lacks."""
    shared = set.intersection(*({*map(dealing_gist, _dealing(each))} for each in games))
    return [event for event in _dealing(game) if dealing_gist(event) not in shared]


def _table(game: Timeline, seat: int) -> Json:
    people = [*[""] * seat, YOU]
    frame = table({"record": game.record(), "seed": game.seed, "seat": seat, "people": people})
    return {"frame": frame, "people": people, "seed": game.seed}


def _deal_exhibit(game: Timeline, seat: int) -> Json:
    seat %= game.rules.players
    return _table(game, seat) | {
        "said": told(game.events, Viewer.at(game, seat))[:_MOST_SAID_OF_A_DEAL]
    }


def _exhibit(side: Side, parting: Parting, wanted: Sequence[str]) -> Json:
    game, viewer = side.after, Viewer.at(side.after, parting.seat)
    shown = _table(game, parting.seat)
    if side.stand_ins:
        note = Message(
            "Here {others} stands in for {cards}, which this pack lacks.",
            plural="Here {others} stand in for {cards}, which this pack lacks.",
        )
        cards, others = zip(*side.stand_ins.items(), strict=True)
        shown["note"] = viewer.voice.say(note(n=len(cards), cards=cards, others=others))
    if side.refuses:
        return shown | {"allowed": False, "said": [_refusal(side, parting, viewer.voice)]}
    said = told(side.events, viewer)
    said += [verdict_of(game.result, viewer.voice)] if game.result else []
    telling = _telling(told(unshared(side, parting.sides), viewer), wanted)
    rule = telling[0]["rule"] if telling else ""
    said = [each | {"rule": rule, "main": each in telling} for each in said]
    return shown | {"said": said} | ({"allowed": True} if parting.is_ruling else {})


def _refusal(side: Side, parting: Parting, voice: Voice) -> Json:
    """Why not, for a reader who never typed the move, and so does not know its verb."""
    game, move = side.before, side.own(parting.move)
    why = game.refusal(move)
    if not has_verb(game, move):
        return {"rule": "", "text": voice.say(Message("This game has no such move."))}
    if why and (game.result or game.phase.action(move.verb)):
        return refusal_of(why, voice)
    said = Message("You can't do that now. {prompt}", prompt=game.phase.asks(game.state))
    return {"rule": game.phase.rule, "text": voice.say(said)}


def _how_parted(parting: Parting, titles: Sequence[str], wanted: Sequence[str]) -> Message:
    sides, seat = parting.sides, parting.seat
    if refusing := [title for title, side in zip(titles, sides, strict=True) if side.refuses]:
        able = next(side.before for side in sides if not side.refuses)
        move = Viewer.at(able, seat).voice.say(label_of(able, parting.move)).strip()
        said = Message("“{move}” is allowed in {allowing}, but not in {refusing:or}.")
        return said(move=move, allowing=[t for t in titles if t not in refusing], refusing=refusing)
    outcomes = [_best_said(unshared(side, sides), side.after, seat, wanted) for side in sides]
    if len(told_of := set(outcomes) - {""}) > 1:
        return Message("The same move ends differently: {ways}.", ways=_by_game(titles, outcomes))
    games = [title for title, outcome in zip(titles, outcomes, strict=True) if outcome]
    said = Message("After the same move, this happens only in {games}: “{outcome}”.")
    return said(games=games, outcome=told_of.pop())


def _how_dealt(
    games: Sequence[Timeline], seat: int, titles: Sequence[str], wanted: Sequence[str]
) -> Message:
    if len(games) < 2:
        return Message("These games are too unlike to try one move, so here is how each begins.")
    outcomes = [_best_said(_unlike(g, games), g, seat % g.rules.players, wanted) for g in games]
    if not any(outcomes):
        return Message("No short position tells these games apart, so here is how each begins.")
    return Message("They part ways at the deal: {ways}.", ways=_by_game(titles, outcomes))


def _telling(sentences: Sequence[Json], wanted: Sequence[str]) -> list[Json]:
    """The first two sentences under the most wanted rule, or else the first of all."""
    best = min(sentences, key=lambda each: rank_of([each["rule"]], wanted), default={"rule": ""})
    under_it = [each for each in sentences if each["rule"] == best["rule"]]
    return under_it[: 2 if best["rule"] in wanted else 1]


def _best_said(events: Iterable[Event], game: Timeline, seat: int, wanted: Sequence[str]) -> str:
    telling = _telling(told(events, Viewer.at(game, seat)), wanted)
    return " ".join(each["text"] for each in telling).removesuffix(".")


def _by_game(titles: Sequence[str], outcomes: Sequence[str]) -> Message:
    """Each outcome once, with the games that have it."""
    *first, clauses = (
        Message(
            "in {games}, “{outcome}”",
            games=[title for title, own in zip(titles, outcomes, strict=True) if own == outcome],
            outcome=outcome,
        )
        for outcome in dict.fromkeys(filter(None, outcomes))
    )
    for clause in reversed(first):
        clauses = Message("{clause}; {others}", clause=clause, others=clauses)
    return clauses
