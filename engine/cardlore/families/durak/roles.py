"""Who attacks, who defends, and who may throw in."""

from typing import NamedTuple

from cardlore.authoring import clockwise
from cardlore.families.durak.state import DurakState

NO_CAP = 999


class Roles(NamedTuple):
    """The other seats' parts in a bout."""

    defender: int
    throwers: tuple[int, ...]
    draw_order: tuple[int, ...]


def _roles(table: DurakState, attacker: int, defender: int) -> Roles:
    rules, around = table.rules, clockwise(table.circle, attacker)
    others = tuple(seat for seat in around if seat != defender)
    allied = [seat for seat in others if not rules.partners or seat in rules.sides.of(attacker)]
    beside = [seat for seat in table.still_in(defender) if seat != defender]
    allowed = {
        "all": allied,
        "neighbours": (attacker, beside[0], beside[-1]),
        "attacker": (attacker,),
        "nobody": (),
    }[rules.options["throwers"] if rules.throw_ins else "nobody"]
    draw_order = around if rules.options["refill-order"] == "clockwise" else (*others, defender)
    throwers = tuple(seat for seat in allied if seat in allowed or seat in rules.bystanders)
    return Roles(defender, throwers, draw_order)


def usual_roles(table: DurakState, attacker: int) -> Roles:
    """The roles when a seat attacks the next opponent still in. Remembered, for speed."""
    key = attacker, table.out, table.circle
    roles: Roles | None = table.rules.known_roles.get(key)
    if roles is None:
        side = table.rules.sides.of(attacker)
        defender = next(seat for seat in table.still_in(attacker) if seat not in side)
        roles = table.rules.known_roles[key] = _roles(table, attacker, defender)
    return roles


def target_of(table: DurakState, attacker: int) -> int:
    """The seat that this one attacks."""
    return usual_roles(table, attacker).defender


def set_roles(table: DurakState, attacker: int, defender: int) -> None:
    """Make these two the attacker and the defender."""
    table.attacker = attacker
    table.defender, table.throwers, table.draw_order = _roles(table, attacker, defender)


def begin_bout(table: DurakState, attacker: int) -> None:
    """Give a seat the lead."""
    table.turn = table.attacker = attacker
    table.defender, table.throwers, table.draw_order = usual_roles(table, attacker)
    table.covered = table.taking = table.blocked = False
    table.bout_marks = {}
    table.bouts += 1
    table.phase = "lead"


def count_position(table: DurakState) -> int:
    """Note the position at the start of a bout, and say how often it has arisen."""
    position = (table.attacker, *[tuple(sorted(hand)) for hand in table.hands], *table.stock)
    times = table.positions[position] = table.positions.get(position, 0) + 1
    return times
