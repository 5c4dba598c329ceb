"""Questions for games in which one seat attacks and the next defends, as in Durak."""

from collections.abc import Iterator, Sequence

from cardlore.authoring.table import Table
from cardlore.core.cards import Card
from cardlore.core.errors import CardloreError
from cardlore.core.events import Event
from cardlore.core.messages import Message
from cardlore.core.moves import Move
from cardlore.core.verbatim import Text
from cardlore.teaching.referee.circumstances import (
    circumstances,
    how_many,
    players_among,
    table_in,
)
from cardlore.teaching.referee.disputes import (
    NO_OR_YES,
    YES,
    Dispute,
    Finding,
    Place,
    Question,
    Unknown,
    World,
    refused,
)
from cardlore.teaching.referee.hands import HAND, try_from_hand, try_move
from cardlore.teaching.referee.stage import Stage, force

ATTACKER, DEFENDER = 0, 1
BEATS_IT = Message("Does this beat it?")
BEATS = Message("{card} beats {low}.")
LOW = Place("low", Message("The card to beat"))
COVER = Place("cards", Message("Your card"))
MAY_LEAD = Message("You may lead {cards}.")
_MOST_CARDS = 8
_YOURS = Place("cards", Message("Your card"), 1, _MOST_CARDS, is_open_ended=True)
_TABLE = Place("table", Message("On the table"), 1, 18, pairs=True)
_DEAD = Place("dead", Message("Dead cards, if any"), 0, 24)
_DEFENDER_HOLDS = Message("How many cards has the defender left in hand?")
_DUMMY = "dummy"
_LAST_THROW_IN = "last-throw-in"


def bout_questions(stage: Stage) -> Iterator[Question]:
    """Those that the game has the moves for."""
    beat = stage.action("defend", "beat")
    if not (beat and beat.targets and stage.action("lead", "attack")):
        return
    places = [_YOURS, _TABLE, *([_DEAD] if _DEAD.id in stage.keywords else [])]
    if stage.action("throw-in", "attack"):
        title = Message("May I throw this in?")
        yield Question("throw-in", title, places, _throw_in, _before_a_throw_in)
    yield Question("beat", BEATS_IT, [LOW, COVER], _beat, _about_the_deal)
    if stage.action("defend", "transfer"):
        title = Message("May I transfer with this?")
        yield Question("transfer", title, places, _transfer, _before_a_transfer)
    led = Place("cards", Message("What you would lead"), 1, _MOST_CARDS)
    yield Question("lead", Message("May I attack with these?"), [led, HAND], _lead, _before_a_lead)


def _about_the_deal(dispute: Dispute, seat: int = DEFENDER) -> list[Unknown]:
    return circumstances(dispute.stage, "trump", "discard", "bouts", "stock", seat=seat)


def _seated(dispute: Dispute, world: World) -> Table | None:
    """A table before the lead, where everyone has some cards."""
    table = table_in(dispute.stage, world, dead=" ".join(dispute.cards.get(_DEAD.id, ())))
    if table:
        spare = dispute.stage.spare(dispute.in_sight(), _MOST_CARDS + len(dispute.covers))
        table.hands = [spare.copy() for _ in table.hands]
    return table


def _cover(table: Table, low: Card, card: Card) -> list[Event]:
    table.turn, table.phase = DEFENDER, "defend"
    table.hands[DEFENDER].append(card)
    return force(table, Move("beat", (low, card)))


def _lay_bout(table: Table, attacks: Sequence[Card], covers: Sequence[Card | None]) -> list[Event]:
    """Play up to the table as it lies. Who laid which card, and when, changes no ruling."""
    table.hands[ATTACKER] += attacks
    events = force(table, Move("attack", tuple(attacks)))
    for low, card in zip(attacks, covers, strict=True):
        events += _cover(table, low, card) if card else []
    return events


def _unbeaten(dispute: Dispute) -> list[Card]:
    pairs = zip(dispute.cards[_TABLE.id], dispute.covers, strict=True)
    return [card for card, cover in pairs if not cover]


def _is_on(table: Table) -> bool:
    """Whether the bout is still being played."""
    pairs = [zone for zone in table.rules.zones(table) if zone.layout == "pairs" and not zone.echo]
    return not table.result and any(zone.cards for zone in pairs)


def _beat(dispute: Dispute, world: World) -> list[Finding]:
    (low,), (card,) = dispute.cards[LOW.id], dispute.cards[COVER.id]
    if not (table := _seated(dispute, world)):
        return []
    _lay_bout(table, [low], [None])
    table.turn, table.phase = DEFENDER, "defend"
    table.hands[DEFENDER].append(card)
    return [try_move(table, Move("beat", (low, card)), BEATS(card=card, low=low))]


def _check_covers(dispute: Dispute) -> None:
    """Refuse a table with a cover that does not beat its card, whatever trumps are."""
    trumps = circumstances(dispute.stage, "trump", seat=DEFENDER)
    worlds = [{"trump": value} for each in trumps for value in each.choices] or [{}]
    for low, card in zip(dispute.cards[_TABLE.id], dispute.covers, strict=True):
        if card:
            pair = Dispute(dispute.stage, {LOW.id: [low], COVER.id: [card]}, (), {})
            if all(found.verdict == "no" for world in worlds for found in _beat(pair, world)):
                why = Message("{card} lies on {low}, but can't beat it.", card=card, low=low)
                raise CardloreError(why, "cards")


def _before_a_lead(dispute: Dispute) -> list[Unknown]:
    holds = how_many("holds", _DEFENDER_HOLDS, 1, len(dispute.cards["cards"]) + 1)
    return [*circumstances(dispute.stage, "took"), holds, *_about_the_deal(dispute, ATTACKER)]


def _lead(dispute: Dispute, world: World) -> list[Finding]:
    cards = tuple(dispute.cards["cards"])
    if not (table := _seated(dispute, world)):
        return []
    table.hands[DEFENDER] = dispute.stage.spare(cards, int(world["holds"]))
    return try_from_hand(dispute, table, Move("attack", cards), MAY_LEAD(cards=cards))


def _before_a_transfer(dispute: Dispute) -> list[Unknown]:
    _check_covers(dispute)
    asks = Message("How many cards does the player hold who would have to defend?")
    enough = len(_unbeaten(dispute)) + len(dispute.cards["cards"])
    return [how_many("holds", asks, 0, enough), *_about_the_deal(dispute)]


def _transfer(dispute: Dispute, world: World) -> list[Finding]:
    cards = tuple(dispute.cards["cards"])
    if not (table := _seated(dispute, world)):
        return []
    if not _unbeaten(dispute):
        return [refused("transfer", Message("Every card is beaten, so none is left to transfer."))]
    _lay_bout(table, dispute.cards[_TABLE.id], dispute.covers)
    table.hands = [dispute.stage.spare(cards, int(world["holds"])) for _ in table.hands]
    table.turn, table.phase, table.hands[DEFENDER] = DEFENDER, "defend", list(cards)
    yes = Message("You may transfer with {cards}.", cards=cards)
    return [try_move(table, Move("transfer", cards), yes)]


def _before_a_throw_in(dispute: Dispute) -> list[Unknown]:
    _check_covers(dispute)
    stage, unbeaten = dispute.stage, _unbeaten(dispute)
    enough = len(unbeaten) + len(dispute.cards["cards"])
    taking = Unknown("taking", Message("Is the defender taking the cards?"), NO_OR_YES)
    return [
        how_many("holds", _DEFENDER_HOLDS, len(unbeaten), enough),
        Unknown("seat", Message("Who wants to throw it in?"), _throwers(stage)),
        *([taking] if unbeaten else []),
        players_among(stage.counts),
        *_about_the_deal(dispute),
    ]


def _throwers(stage: Stage) -> dict[str, Text]:
    """The seats that the rules can tell apart, counted from the attacker's."""
    seats: dict[str, Text] = {
        "0": Message("The attacker"),
        "2": Message("The defender's other neighbour"),
        "3": Message("Someone further away"),
    }
    if getattr(stage.rules, "partners", False):
        seats["3"] = Message("A partner of the defender")
        seats["4"] = Message("A partner of the attacker, further away")
    return seats | (
        {_DUMMY: Message("The dummy")} if stage.rules.seats > stage.rules.players else {}
    )


def _throw_in(dispute: Dispute, world: World) -> list[Finding]:
    players, cards = int(world["players"]), tuple(dispute.cards["cards"])
    seat = players if world["seat"] == _DUMMY else int(world["seat"])
    table = _seated(dispute, world)
    if not table or (seat >= players and world["seat"] != _DUMMY):
        return []
    events = _lay_bout(table, dispute.cards[_TABLE.id], dispute.covers)
    if not _is_on(table):
        return [_bout_over(events)]
    is_taking = world.get("taking") == YES
    table.hands[DEFENDER] = dispute.stage.spare(dispute.in_sight(), int(world["holds"]))
    table.hands[seat] += cards
    in_turn = table.clone()
    is_last = is_taking and _LAST_THROW_IN in table.rules.phases
    in_turn.turn, in_turn.phase = seat, _LAST_THROW_IN if is_last else "throw-in"
    move, yes = Move("attack", cards), Message("You may throw in {cards}.", cards=cards)
    if (found := try_move(in_turn, move, yes)).verdict == "no":
        return [found]
    if is_taking:
        table.turn, table.phase = DEFENDER, "defend"
        events += force(table, Move("take"))
    else:
        for low in _unbeaten(dispute):
            events += _cover(table, low, table.hands[DEFENDER].pop())
    first = _passes_before(table, seat, move)
    if first is None:
        return [_no_turn(table, events, is_taking)]
    return [_in_turn(found, first, [] if is_taking else _unbeaten(dispute))]


def _passes_before(table: Table, seat: int, move: Move) -> list[tuple[int, str]] | None:
    """Have others pass until a seat may make a move: who did, and by which rule. Or never."""
    passes: list[tuple[int, str]] = []
    while _is_on(table):
        phase = table.rules.phases[table.phase]
        if table.turn == seat and phase.action(move.verb):
            return passes
        if not phase.action("pass"):
            break
        passes.append((table.turn, phase.rule))
        force(table, Move("pass"))
    return None


def _in_turn(
    found: Finding, passes: Sequence[tuple[int, str]], unbeaten: Sequence[Card]
) -> Finding:
    rule, said = found.said[0][0], []
    if unbeaten:
        why = Message("First the defender must answer {cards}. Then it is allowed in your turn.")
        return Finding("later", Message("Not yet"), [(rule, why(cards=unbeaten))])
    if DEFENDER in dict(passes):
        why = Message("The defender has a move to make or pass up first.")
        said.append((dict(passes)[DEFENDER], why))
    if others := set(dict(passes)) - {DEFENDER}:
        why = Message("You may once the attacker has passed.")
        if others != {ATTACKER}:
            why = Message("You may once the attacker has passed, and everyone else before you.")
        said.append((rule, why))
    return Finding("later", Message("Yes, in your turn"), said) if said else found


def _stopped(events: Sequence[Event]) -> Finding | None:
    """A card may have stopped the throwing in, which the table then announces."""
    blocks = [event for event in events if event.who is None and "card" in event.message.arguments]
    return refused(blocks[0].rule, blocks[0].message) if blocks else None


def _bout_over(events: Sequence[Event]) -> Finding:
    why = Message("The bout is full, and every card is beaten, so it is over.")
    return _stopped(events) or refused("room", why)


def _no_turn(table: Table, events: Sequence[Event], is_taking: bool) -> Finding:
    if is_taking and _LAST_THROW_IN not in table.rules.phases:
        return refused("take", Message("Nothing may be added once the defender is taking."))
    why = Message("That player never gets a turn to throw in during this bout.")
    return _stopped(events) or refused("throw-in", why)
