"""Twists on who sits at the table: partners and dummies."""

from cardlore.core.errors import SetupError
from cardlore.core.position import Position
from cardlore.core.twists import Twist, twist
from cardlore.families.durak.engine import Durak
from cardlore.families.durak.state import Table
from cardlore.families.durak.twists.bases import NEEDS_THROW_INS, ONE_SEATING


@twist("durak-2x2", adds=["partners"], traits=["seating"], refuses=ONE_SEATING)
def partnership(rules: Durak) -> None:
    rules.partners = True
    rules.seat_limits.append(lambda rules: rules.players >= 4 and rules.players % 2 == 0)
    rules.extra_badges.append(lambda table, seat: f"team {table.rules.side(seat) + 1}")


def _controller_attacks(table: Table) -> int:
    seat = table.controllers[-1]
    if table.teller:
        table.teller("first-attacker", "$who run$s the dummy, and so attack$s first.", seat)
    return seat


def _dummy(twist_id: str, *, only_throws: bool, refuses: dict[str, str]) -> Twist:
    def seat_dummy(table: Table, position: Position | None) -> None:
        players = tuple(range(dummy := table.rules.players))
        controller = position.seat("controller") if position else table.luck.lot(dummy)
        if controller == dummy:
            raise SetupError('The "controller" is a player, not the dummy itself.')
        table.controllers = (*players, controller)
        table.circle = (*players[:controller], dummy, *players[controller:])
        table.playing = players if only_throws else table.circle
        table.bystanders = (dummy,) if only_throws else ()
        if table.teller and not position:
            table.teller("dummy", "By lot, $who run$s the dummy.", controller)

    def change(rules: Durak) -> None:
        rules.seats = rules.players + 1
        rules.seating = seat_dummy
        rules.first_attackers.append(_controller_attacks)
        rules.extra_badges.append(
            lambda table, seat: "runs the dummy" if seat == table.controllers[-1] else ""
        )

    return Twist(
        twist_id,
        change,
        adds=["dummy"],
        drops=["first-attacker", "later-lead"],
        traits=["seating", "dummy"],
        refuses=ONE_SEATING | refuses,
    )


throwing_dummy = _dummy("durak-throwing-dummy", only_throws=True, refuses=NEEDS_THROW_INS)
playing_dummy = _dummy("durak-playing-dummy", only_throws=False, refuses={})
