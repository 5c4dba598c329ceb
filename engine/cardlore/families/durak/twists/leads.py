"""Twists on what may be led."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from cardlore.core.actions import Action, AnySet, Rule
from cardlore.core.cards import FACES, MEGA, NO_SUIT, Card
from cardlore.core.former import Say, Why, count, listed
from cardlore.core.moves import Move
from cardlore.core.options import Option
from cardlore.core.position import Position
from cardlore.core.sets import rank_of
from cardlore.core.twists import twist
from cardlore.families.durak.aftermath import After
from cardlore.families.durak.bout import LEAD, ROOM, why_no_room
from cardlore.families.durak.dealing import Dealing
from cardlore.families.durak.engine import Durak
from cardlore.families.durak.state import Table, room
from cardlore.families.durak.twists.bases import ONE_DEAL

_LONGEST_SHAPE = 5
_TALLY = {card: 256**card.rank for card in FACES.values()}
"""In a sum of these, each byte counts the cards of one rank."""


def _strongest(table: Table) -> list[Card]:
    def strength(card: Card) -> tuple[bool, int]:
        return card.suit in table.trumps[table.turn] + NO_SUIT, card.rank

    hand = table.hands[table.turn]
    top = max(map(strength, hand))
    return [card for card in hand if strength(card) == top]


def _with_strongest(table: Table, moves: Sequence[Move]) -> Sequence[Move]:
    if table.turn in table.marks.get("took", ()):
        return moves
    strongest = _strongest(table)
    return [move for move in moves if any(card in strongest for card in move.cards)]


def _why_weak(table: Table, move: Move) -> Why:
    cards = _strongest(table)
    return Why(
        f"Your lead must include your strongest card: {listed(cards, 'or')}.",
        f"Start with your best card: {listed(cards, 'or')}.",
        (*move.cards, *cards),
    )


def _note_taker(table: Table) -> None:
    others = tuple(seat for seat in table.marks.get("took", ()) if seat != table.defender)
    table.marks["took"] = (*others, table.defender) if table.taking else others


def _arrange_taker(table: Table, position: Position) -> None:
    table.marks["took"] = (position.seat("took"),) if position.has("took") else ()


@twist(
    "durak-boring",
    adds=["strongest-lead"],
    refuses=dict.fromkeys(["durak-kind", "durak-circular"], "together they go round for ever"),
)
def boring(rules: Durak) -> None:
    strongest = Rule("strongest-lead", _with_strongest, _why_weak)
    rules.leads = (replace(LEAD, checks=[ROOM, strongest]),)
    rules.after_bout.append((After.SCORE, _note_taker))
    rules.arrangers.append((Dealing.EXTRA_CARDS, _arrange_taker))
    rules.extra_badges.append(
        lambda table, seat: "leads freely" if seat in table.marks.get("took", ()) else ""
    )


def _three_or_fewer(table: Table) -> range:
    size = min(3, len(table.hands[table.turn]), room(table))
    return range(size, size + 1)


def _why_not_three(table: Table, move: Move) -> Why:
    size = _three_or_fewer(table)[0]
    if len(move.cards) > room(table) and len(move.cards) <= 3:
        return why_no_room(table, move)
    return Why(f"Lead exactly {count(size)}, of any ranks.", f"Pick {count(size)}.", move.cards)


@twist("durak-threes")
def threes(rules: Durak) -> None:
    shape = AnySet("lead", _three_or_fewer, _why_not_three, also=("room",))
    rules.leads = (replace(LEAD, shape=shape, checks=[]),)


@cache
def _shape(tally: int) -> tuple[int, ...]:
    """The sizes of the groups of equal rank, largest first, from a sum of `_TALLY`."""
    return tuple(sorted(filter(None, tally.to_bytes(MEGA + 1)), reverse=True))


def _lead_in_shapes(shapes: set[tuple[int, ...]], advice: Say) -> Action[Table]:
    """A lead whose groups of equal rank, largest first, have one of these shapes."""

    def fits(cards: Sequence[Card]) -> bool:
        return _shape(sum(map(_TALLY.__getitem__, cards))) in shapes

    def why(table: Table, move: Move) -> Why:
        if fits(move.cards):
            return why_no_room(table, move)
        return Why(f"You can't lead {listed(move.cards)}. {advice.text}", advice.child, move.cards)

    def sizes(table: Table) -> range:
        return range(1, min(_LONGEST_SHAPE, room(table)) + 1)

    return replace(LEAD, shape=AnySet("lead", sizes, why, ("room",), fits, rank_of), checks=[])


_PAIRS_LEAD = _lead_in_shapes(
    {(1,), (2, 1), (3,), (2, 2, 1), (3, 2), (4, 1), (5,)},
    Say(
        "Lead one card, a pair and any card, or two pairs and any card.",
        "Play one card. Or play a pair and one more.",
    ),
)
_GROUPS_LEAD = _lead_in_shapes(
    {(1,), (2,), (2, 1), (2, 2), (2, 2, 1), (3,), (4,), (4, 1)},
    Say(
        "Lead a single card, or three of a kind. A pair, two pairs or four of a kind may go alone "
        "or with one more card.",
        "Play cards that match. A pair may bring one more card.",
    ),
)


@twist(
    "durak-pairs",
    adds=["throw-in", "last-throw-in"],
    options=[Option.switch("throw-ins", "Allow throw-ins")],
    drops=["whole-group"],
    traits=["deal"],
    needs={"durak-simple": "it is played only on Simple Durak"},
    refuses=ONE_DEAL | {"durak-transfer": "leads of mixed ranks can't be transferred"},
)
def pairs(rules: Durak) -> None:
    rules.hand_size = 5
    rules.leads = (_PAIRS_LEAD,)


@twist("durak-groups", parts=[pairs])
def groups(rules: Durak) -> None:
    rules.leads = (_GROUPS_LEAD,)
