"""Twists in which the defence scores points, and the points decide."""

from collections.abc import Callable, Sequence

from cardlore.core.cards import ACE, TEN, Card
from cardlore.core.former import count
from cardlore.core.position import Position
from cardlore.core.state import Result
from cardlore.core.twists import Twist
from cardlore.families.durak.aftermath import After, ranked
from cardlore.families.durak.dealing import Dealing
from cardlore.families.durak.engine import Durak
from cardlore.families.durak.state import Table
from cardlore.families.durak.twists.bases import NOT_JAPANESE, NOT_SIMPLE, ONE_VICTORY


def _judge_by_points(table: Table, fools: Sequence[int], rule: str) -> Result:
    side, seats = table.rules.side, range(table.rules.seats)
    totals = [sum(table.points[s] for s in seats if side(s) == side(seat)) for seat in seats]
    if table.teller:
        for seat in seats:
            if side(seat) == seat and seat not in table.bystanders:
                who = "$whose side has" if table.rules.partners else "$who $has"
                table.teller("top-score", f"{who} {count(totals[seat], 'point')}.", seat)
    return ranked(table, totals, "top-score")


def _arrange_points(table: Table, position: Position) -> None:
    table.points = position.numbers("points")


def _scoring(twist_id: str, counts: Callable[[Card], bool], refuses: dict[str, str]) -> Twist:
    def score(table: Table) -> None:
        if table.taking:
            return
        points = sum(map(counts, table.attacks))
        table.points[table.defender] += points
        if table.teller:
            total = table.points[table.defender]
            text = f"$who score$s {count(points, 'point')}, for a total of {total}."
            table.teller("bout-points", text, table.defender, points=points)

    def change(rules: Durak) -> None:
        rules.after_bout.append((After.SCORE, score))
        rules.judge, rules.gone = _judge_by_points, "out"
        rules.arrangers.append((Dealing.EXTRA_CARDS, _arrange_points))
        rules.extra_badges.append(
            lambda table, seat: (
                "" if seat in table.bystanders else count(table.points[seat], "point")
            )
        )

    return Twist(
        twist_id,
        change,
        adds=["bout-points"],
        endings=["top-score"],
        drops=["draw"],
        traits=["victory"],
        refuses=ONE_VICTORY | refuses,
    )


points = _scoring("durak-points", lambda card: True, {})
figures = _scoring("durak-figures", lambda card: TEN <= card.rank <= ACE, NOT_SIMPLE | NOT_JAPANESE)
