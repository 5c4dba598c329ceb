"""Where Durak's cards lie."""

from operator import attrgetter

from cardlore.authoring import HANDS, STOCK, Message, Zone
from cardlore.families.durak.state import DurakState, witnesses


def while_filled(zone: Zone) -> Zone:
    """The same zone, drawn only where it holds cards."""
    cards_of = attrgetter(zone.field or zone.id)

    def holders(table: DurakState) -> list[int]:
        return [seat for seat, cards in enumerate(cards_of(table)) if cards]

    return zone.but(listed=holders) if zone.each else zone.but(when=cards_of)


_BOUT = Zone(
    "table",
    Message("Table"),
    "pairs",
    field="attacks",
    seen_by="everyone",
    covers=lambda table, _: table.covers,
)
_LAST_BOUT = Zone(
    "last",
    Message("Last bout"),
    "pairs",
    cards=lambda table: table.last_bout[0],
    when=lambda table: table.last_bout[0] and not table.attacks,
    seen_by="everyone",
    covers=lambda table, _: table.last_bout[1],
    echo=True,
)
ZONES = (
    HANDS.but(seen_by=witnesses),
    STOCK.but(face_up=lambda table, _: [table.bottom - 1] if table.bottom else []),
    _BOUT,
    _LAST_BOUT,
    while_filled(Zone("dead", Message("Dead cards"), "row", seen_by="everyone")),
)
