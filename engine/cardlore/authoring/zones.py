"""Declaring where cards lie. Views, positions, a seat's memory and the checks all follow."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from operator import attrgetter
from typing import Any, Literal, Self, TypeAlias, TypeVar, get_args

from cardlore.authoring.table import Table
from cardlore.core.cards import Card
from cardlore.core.errors import unknown
from cardlore.core.faults import Declared, Fault
from cardlore.core.messages import Message
from cardlore.core.position import Position
from cardlore.core.verbatim import Text, as_message
from cardlore.core.zones import EVERYONE, Layout, ZoneState

V = TypeVar("V")
Varying: TypeAlias = V | Callable[[Any, int], V]
"""A value, or a function that gives it from the table and the zone's seat or number."""
Audience: TypeAlias = Literal["nobody", "owner", "everyone"] | Collection[int]
Faces: TypeAlias = Literal["top", "bottom"] | Collection[int]


@dataclass(frozen=True)
class Zone(Declared):
    """A place for cards. It is hidden unless it says otherwise.

    Its cards are the table's `field`, by default named after its id. With `each="seat"` that
    holds a list for every seat, and with a number so many lists; `listed(table)` then says which
    of them are drawn, in order. `cards(table)` stands in for a field.

    `face_up` are the cards that everyone sees: the "top", the "bottom", or some by their index.
    `keyword` names it in a position, where stacks and piles are written top first. `tap` is the
    move that touching it stands for. `by` says who played each card of a row, and `covers` lie
    on the cards of "pairs". An `echo` repeats cards that have moved on, as the last trick does.
    It is left out unless `when(table)` holds. Its `spot` is a fixed place on the table, in
    cards across and down.
    """

    id: str
    label: Varying[Text]
    layout: Layout = "stack"
    field: str = ""
    cards: Callable[[Any], Any] | None = None
    each: Literal["seat"] | int | None = None
    listed: Callable[[Any], Sequence[int]] | None = None
    when: Callable[[Any], object] | None = None
    owner: Varying[int | None] = None
    seen_by: Varying[Audience] = "nobody"
    face_up: Varying[Faces] = ()
    keyword: str = ""
    tap: Varying[str] = ""
    by: Varying[Sequence[int]] = ()
    covers: Varying[Sequence[Card | None]] = ()
    echo: bool = False
    spot: Varying[tuple[float, float] | None] = None

    def but(self, **changes: Any) -> Self:
        """The same zone with some of this changed."""
        return replace(self, **changes)

    def while_filled(self) -> Self:
        """The same zone, left out wherever it holds no cards."""
        held = self.cards or attrgetter(self._field)
        if self.each is None:
            return self.but(when=held)
        return self.but(listed=lambda table: [at for at, cards in enumerate(held(table)) if cards])

    @cached_property
    def _field(self) -> str:
        return self.field or self.id.replace("-", "_")

    def check(self, table: type[Table]) -> None:
        """Refuse a zone that this kind of table cannot hold."""
        if self.cards is None and not hasattr(table, self._field):
            raise Fault(
                f'The zone "{self.id}" keeps its cards in the field "{self._field}", which '
                f'{table.__name__} lacks. Add "{self._field}: list = field(default_factory=list)" '
                'to your own table, and name that in the game\'s "table".',
                self,
            )
        choices = {
            "layout": get_args(Layout),
            "each": ("seat",),
            "seen_by": ("nobody", "owner", "everyone"),
            "face_up": ("top", "bottom"),
        }
        for name, words in choices.items():
            if isinstance(word := getattr(self, name), str) and word not in words:
                raise Fault(unknown(f'"{name}"', word, words), self)

    def clear(self, table: Table, seats: int) -> None:
        """Empty it, for a new deal."""
        if self.cards is None:
            count = seats if self.each == "seat" else self.each
            setattr(table, self._field, [[] for _ in range(count)] if count else [])

    def lay_out(self, table: Table, position: Position) -> None:
        """Fill it from its keyword."""
        step = 1 if self.layout in ("fan", "row", "pairs") else -1
        if self.each is None:
            setattr(table, self._field, position.cards(self.keyword)[::step])
        else:
            key, each = self.keyword, self.each
            groups = position.by_seat(key) if each == "seat" else position.groups(key, each)
            setattr(table, self._field, [cards[::step] for cards in groups])

    def states(self, table: Table) -> list[ZoneState]:
        """How it lies now."""
        if self.when and not self.when(table):
            return []
        held = self.cards(table) if self.cards else getattr(table, self._field)
        if self.each is None:
            return [self._state(table, self.id, [*held] if self.echo else held, 0)]
        listed = self.listed(table) if self.listed else range(len(held))
        return [self._state(table, f"{self.id}-{at}", held[at], at) for at in listed]

    def _state(self, table: Table, zone_id: str, cards: list[Card], at: int) -> ZoneState:
        label, owner, seen_by, face_up, tap, by, covers = [
            value(table, at) if callable(value) and not isinstance(value, Message) else value
            for value in self._varying()
        ]
        owner = at if self.each == "seat" else owner
        if isinstance(seen_by, str):
            seen_by = {"nobody": (), "owner": (owner,), "everyone": EVERYONE}[seen_by]
        if isinstance(face_up, str):
            face_up = {"top": [len(cards) - 1], "bottom": [0]}[face_up]
        label = as_message(label)
        state = ZoneState(
            zone_id, label, cards, self.layout, owner, seen_by, face_up, covers, by, self.echo, tap
        )
        state.spot = self.spot(table, at) if callable(self.spot) else self.spot
        return state

    def _varying(self) -> tuple[Any, ...]:
        return self.label, self.owner, self.seen_by, self.face_up, self.tap, self.by, self.covers


HANDS = Zone("hand", Message("Hand"), "fan", field="hands", each="seat", seen_by="owner")
STOCK = Zone("stock", Message("Stock"), keyword="stock")
PILE = Zone("pile", Message("Pile"), "pile", face_up="top", keyword="pile")
DISCARDS = Zone("discard", Message("Discards"), field="discards")
