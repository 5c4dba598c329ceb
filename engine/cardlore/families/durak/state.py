"""A game of Durak in progress, and the small questions every part asks of it."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from cardlore.core.cards import Card
from cardlore.core.state import State
from cardlore.core.zones import hand_id

if TYPE_CHECKING:
    from cardlore.families.durak.engine import Durak


@dataclass(slots=True, kw_only=True)
class Table(State):
    """Durak's state. Twists keep theirs in `packets`, `piles` and the two kinds of marks."""

    rules: "Durak" = field(compare=False)

    # The match.
    deals: int
    deal: int = 0
    dealer: int = 0
    last_fool: int | None = None
    tally: list[int]
    epaulettes: list[int]

    # The deal.
    circle: tuple[int, ...] = ()
    """Every seat, clockwise."""
    bystanders: tuple[int, ...] = ()
    """Seats that hold cards but never lead, defend or lose."""
    playing: tuple[int, ...] = ()
    controllers: tuple[int, ...] = ()
    trumps: list[str] = field(default_factory=list)
    """Each seat's trump suits."""
    stock: list[Card] = field(default_factory=list)
    bottom: int = 0
    """How many cards lie fixed under the stock. The uppermost of them is face up."""
    discard: list[Card] = field(default_factory=list)
    hand_size: int = 0
    bouts: int = 0
    points: list[int] = field(default_factory=list)
    positions: dict[Hashable, int] = field(default_factory=dict)
    packets: dict[str, list[list[Card]]] = field(default_factory=dict)
    piles: dict[str, list[Card]] = field(default_factory=dict)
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


def room(table: Table) -> int:
    """How many more attack cards the defender can be given."""
    under_cap = table.cap - len(table.attacks)
    in_hand = len(table.hands[table.defender]) - len(table.open)
    return under_cap if under_cap < in_hand else in_hand


def table_cards(table: Table) -> list[Card]:
    """Every card of the bout."""
    cards = table.dead + table.attacks
    cards += filter(None, table.covers)
    return cards


def witnesses(table: Table, seat: int) -> tuple[int, ...]:
    """Who sees a seat's hand."""
    return seat, table.controllers[seat]


def draw(table: Table, count: int) -> list[Card]:
    """Take up to `count` cards off the stock."""
    for hook in table.rules.before_draw:
        hook(table, count)
    drawn = table.stock[: -count - 1 : -1]
    del table.stock[-count:]
    if len(table.stock) < table.bottom:
        table.bottom = len(table.stock)
    return drawn


def draw_to_hand(table: Table, seat: int, count: int, rule: str) -> None:
    """Draw into a hand. Others see only a card that lay face up."""
    unseen = len(table.stock) - table.bottom
    drawn = draw(table, count)
    table.hands[seat] += drawn
    if table.teller:
        hand, seen_by = hand_id(seat), witnesses(table, seat)
        if unseen:
            text = "$who draw$s $cards."
            table.teller(rule, text, seat, drawn[:unseen], seen_by=seen_by, source="stock", to=hand)
        if drawn[unseen:]:
            table.teller(rule, "$who draw$s $cards, face up.", seat, drawn[unseen:], to=hand)


def shuffle_into_stock(table: Table, cards: Sequence[Card]) -> None:
    """Mix cards into the stock, above the turn-up."""
    upper = [*table.stock[table.bottom :], *cards]
    table.luck.shuffle(upper)
    table.stock[table.bottom :] = upper
