"""A game of Durak in progress, and the small questions every part asks of it."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import Any

from cardlore.authoring import Card, Table, clockwise


@dataclass(slots=True, kw_only=True)
class DurakState(Table):
    """Twists keep their cards in fields of their own, and all else in the two kinds of marks."""

    # The match.
    last_fool: int | None = None
    epaulettes: list[int] = field(default_factory=list)

    # The deal.
    circle: tuple[int, ...] = ()
    """Every seat, clockwise."""
    controllers: tuple[int, ...] = ()
    trumps: list[str] = field(default_factory=list)
    """Each seat's trump suits."""
    bottom: int = 0
    """How many cards lie fixed under the stock. The uppermost of them is face up."""
    hand_size: int = 0
    bouts: int = 0
    positions: dict[Hashable, int] = field(default_factory=dict)
    marks: dict[str, Any] = field(default_factory=dict)
    """Public, immutable facts that last for the deal."""

    # The bout.
    attacker: int = 0
    defender: int = 0
    draw_order: tuple[int, ...] = ()
    throwers: tuple[int, ...] = ()
    waiting: tuple[int, ...] = ()
    """Throwers who have yet to be asked."""
    cap: int = 0
    attacks: list[Card] = field(default_factory=list)
    covers: list[Card | None] = field(default_factory=list)
    owners: list[int] = field(default_factory=list)
    open: list[Card] = field(default_factory=list)
    """The attack cards that the defender has not covered."""
    dead: list[Card] = field(default_factory=list)
    laid: list[Card] = field(default_factory=list)
    """The cards whose ranks may be thrown in, in the order played."""
    last_attack: Sequence[Card] = ()
    covered: bool = False
    taking: bool = False
    blocked: bool = False
    bout_marks: dict[str, Any] = field(default_factory=dict)
    last_bout: tuple[Sequence[Card], Sequence[Card | None]] = ((), ())

    # The zones of twists.
    locked: list[list[Card]] = field(default_factory=list)
    reserve: list[list[Card]] = field(default_factory=list)
    piles: list[list[Card]] = field(default_factory=list)
    centre: list[Card] = field(default_factory=list)
    target: list[Card] = field(default_factory=list)
    carried: list[Card] = field(default_factory=list)

    def still_in(self, first: int = 0) -> list[int]:
        """A dummy sits out of the order of the seats' numbers."""
        return [seat for seat in clockwise(self.circle, first) if seat not in self.out]


def sides_among(table: DurakState, seats: Sequence[int]) -> int:
    """How many sides these seats are of."""
    return len(set(map(table.rules.sides.index, seats)))


def room(table: DurakState) -> int:
    """How many more attack cards the defender can be given."""
    under_cap = table.cap - len(table.attacks)
    in_hand = len(table.hands[table.defender]) - len(table.open)
    return under_cap if under_cap < in_hand else in_hand


def table_cards(table: DurakState) -> list[Card]:
    """Every card of the bout."""
    cards = table.dead + table.attacks
    cards += filter(None, table.covers)
    return cards


def witnesses(table: DurakState, seat: int) -> tuple[int, ...]:
    """Who sees a seat's hand."""
    return seat, table.controllers[seat]


def take_from_stock(table: DurakState, count: int) -> list[Card]:
    """Take up to `count` cards off the stock."""
    for hook in table.rules.before_draw:
        hook(table, count)
    drawn = table.stock[: -count - 1 : -1]
    del table.stock[-count:]
    if len(table.stock) < table.bottom:
        table.bottom = len(table.stock)
    return drawn


def draw_to_hand(table: DurakState, seat: int, count: int, rule: str) -> None:
    """Draw into a hand. Others see only a card that lay face up."""
    face_down = len(table.stock) - table.bottom
    drawn = take_from_stock(table, count)
    table.hands[seat] += drawn
    if table.narration is not None:
        table.tell_drawn(seat, drawn, rule, len(drawn[face_down:]), table.controllers[seat])


def shuffle_into_stock(table: DurakState, cards: Sequence[Card]) -> None:
    """Mix cards into the stock, above the turn-up."""
    upper = [*table.stock[table.bottom :], *cards]
    table.luck.shuffle(upper)
    table.stock[table.bottom :] = upper
