"""Playing Goat for marks."""

from collections.abc import Sequence

from cardlore.authoring import Message, ScoreLine
from cardlore.families.goats.state import GoatState, sole_top

MORE_THAN_HALF = 61
MARKS_LOST, DEALERS_MARKS_LOST = 2, 1
_TAKEN = Message("Marks, from the opponent who has lost most")


def play_for_marks(table: GoatState, winner: int) -> None:
    """The plain `trick_taken`."""
    rules = table.rules
    if table.hands[winner]:
        return
    if not table.stock or rules.options["count"] == "each-half":
        takers = _take_marks(table)
        if max(table.scores) >= rules.options["marks"]:
            message = Message(
                "{who} has taken all the marks of an opponent, and wins the goat.",
                you="You have taken all the marks of an opponent, and win the goat.",
            )
            rules.match.win(table, takers, message)
            return
        if not table.stock:
            rules.match.end_deal(table, takers, "sixty-one")
            return
        table.points = [0] * rules.seats
    table.deal_next_hands()


def _marks_lost(table: GoatState, seat: int) -> int:
    return DEALERS_MARKS_LOST if table.dealer in table.rules.sides.of(seat) else MARKS_LOST


def _take_marks(table: GoatState) -> Sequence[int]:
    rules, sides = table.rules, table.rules.sides
    totals = [sides.total(table.points, side[0]) for side in sides.all]
    best = sole_top(totals, MORE_THAN_HALF if rules.options["deal-winner"] == MORE_THAN_HALF else 0)
    takers: Sequence[int] = () if best is None else sides.all[best]
    for seat in range(rules.seats):
        points = Message("{n} card points", n=totals[sides.index(seat)])
        lines = [ScoreLine("sixty-one", points)]
        if seat in takers:
            for other in sides.against(seat):
                table.marks[seat][other] += _marks_lost(table, other)
            lines.append(ScoreLine("marks", _TAKEN, max(table.marks[seat]) - table.scores[seat]))
        rules.match.score(table, seat, *lines)
    if takers:
        _tell_marks(table, takers[0], max(totals))
    else:
        table.tell("sixty-one", "Nobody has enough points, so nobody scores.", points=0)
    return takers


def _tell_marks(table: GoatState, taker: int, total: int) -> None:
    sides = table.rules.sides
    has = Message("{who} has {n:points}.", you="You have {n:points}.")
    if sides.has_partners:
        has = Message("{who:whose} side has {n:points}.", you="Your side has {n:points}.")
    table.tell("sixty-one", has, who=taker, n=total)
    takes = Message("{who} takes {marks} from {whom}.", you="You take {marks} from {whom}.")
    for other in (side[0] for side in sides.all if taker not in side):
        lost = _marks_lost(table, other)
        marks = Message("{n} mark", plural="{n} marks", n=lost)
        table.tell("marks", takes, who=taker, whom=other, marks=marks, points=lost)
