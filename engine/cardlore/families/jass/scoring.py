"""The scoring of a deal."""

from typing import Any

from cardlore.authoring import Message, ScoreLine, Text
from cardlore.families.jass.state import JassState, ShownMeld

LAST_TRICK = 10
_MOST_IN_MELDS = 200


def total(lines: list[ScoreLine]) -> int:
    """What some lines come to."""
    return sum(line.points or 0 for line in lines)


def verdict(made: int, against: int) -> str:
    """The rule that decides a deal in which the makers have so many points."""
    return "maker-wins" if made > against else "maker-fails" if made < against else "level"


def after_trick(table: JassState, winner: int) -> None:
    """Score the deal, if that was its last trick."""
    if table.hands[winner]:
        return
    message = Message(
        "{who} scores {points} for the last trick.", you="You score {points} for the last trick."
    )
    table.tell("last-trick", message, who=winner, points=LAST_TRICK)
    assert table.maker is not None
    _settle(table, table.maker, [_sum(table, seat, winner) for seat in table.still_in()])


def score_hand(count: Any) -> tuple[Text, list[tuple[Text, list[ScoreLine]]]]:
    """Score a deal that was played at a real table."""
    table, won = count.table(), [count.cards["won"], count.cards["lost"]]
    table.points, table.tricks = [*map(table.order.worth, won)], [*map(bool, won)]
    either = {"0": Message("I did"), "1": Message("They did")}
    maker = int(count.choice("maker", Message("Who made trumps?"), either))
    last = int(count.choice("last", Message("Who took the last trick?"), either))
    melded = [
        count.number("melds", Message("What did your runs and bella count?"), _MOST_IN_MELDS),
        count.number("theirs", Message("What did their runs and bella count?"), _MOST_IN_MELDS),
    ]
    sums = [_sum(table, seat, last) for seat in table.still_in()]
    for seat, lines in enumerate(sums):
        table.melds += (ShownMeld(seat, "runs", (), melded[seat]),)
        if won[seat]:
            lines[:1] = count.items("card-points", won[seat], table.order.points.__getitem__)
        if won[seat] and melded[seat]:
            lines.append(ScoreLine("runs", Message("Runs and bella"), melded[seat]))
    _settle(table, maker, sums)
    own, other = table.scores
    upshot = Message("You score {own}, and they score {other}", own=own, other=other)
    return upshot, [(Message("Your score"), sums[0]), (Message("Their score"), sums[1])]


def _sum(table: JassState, seat: int, last_winner: int) -> list[ScoreLine]:
    if not table.tricks[seat]:
        return [ScoreLine("totals", Message("No trick"), 0)]
    lines = [ScoreLine("card-points", Message("Cards"), table.points[seat])]
    if seat == last_winner:
        lines.append(ScoreLine("last-trick", Message("Last trick"), LAST_TRICK))
    for _, rule, cards, points in table.melds_of(seat):
        run = Message("Run {low} to {high}", low=cards[0], high=cards[-1])
        lines.append(ScoreLine(rule, Message("Bella") if rule == "bella" else run, points))
    return lines


def _settle(table: JassState, maker: int, sums: list[list[ScoreLine]]) -> None:
    match, defender = table.rules.match, table.after(maker)
    totals = [*map(total, sums)]
    made, against = totals[maker], totals[defender]
    rule = verdict(made, against)
    winners = [] if rule == "level" else [totals.index(max(totals))]
    if rule == "maker-fails":
        wasted = 0 if table.tricks[maker] else sum(meld.points for meld in table.melds_of(maker))
        sums[maker].append(ScoreLine(rule, Message("Lost to the defender"), -made))
        sums[defender].append(ScoreLine(rule, Message("Won from the maker"), made + wasted))
    if rule == "level" and table.rules.holds_level_points:
        table.held += made
        sums[maker].append(ScoreLine(rule, Message("Held over"), -made))
    elif rule == "level":
        sums[maker].append(ScoreLine(rule, Message("Lost"), -made))
        winners = [defender]
    else:
        sums[winners[0]] += table.release_held()
    scored = [match.score(table, seat, *lines) for seat, lines in enumerate(sums)]
    message = Message(
        "{who} made trumps and has {made}, against {against}.",
        you="You made trumps and have {made}, against {against}.",
    )
    table.tell("totals", message, who=maker, made=made, against=against)
    for seat in (defender, maker) if rule == "maker-wins" else (maker, defender):
        message = Message("{who} scores {points}.", you="You score {points}.")
        table.tell(rule, message, who=seat, points=scored[seat])
    match.end_deal(table, winners, rule)
