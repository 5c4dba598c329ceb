"""What a deal of Belote is worth."""

from typing import Any

from cardlore.authoring import Card, Message, ScoreLine, Sides, Text, without
from cardlore.families.jass.melds import RUNS, SHOWS_RUN
from cardlore.families.jass.scoring import LAST_TRICK, total, verdict
from cardlore.families.jass.state import JassState, ShownMeld

SIDES = Sides(4, 2)
BELOTE, ALL_TRICKS = 20, 100
RUN_POINTS = {3: 20, 4: 50, 5: 100}
_MOST_IN_RUNS = 400
_VERDICTS = {
    "maker-wins": Message(
        "The makers are ahead, {made} to {against}, so each side scores its own."
    ),
    "maker-fails": Message(
        "The makers are behind, {made} to {against}, so their tricks count for the defenders."
    ),
    "level": Message(
        "Both sides have {made}, so the makers' points wait for the next deal's winners."
    ),
}


def note_belote(table: JassState, card: Card) -> None:
    """Announce it as the second of its two cards is played."""
    if table.completes_bella(card):
        table.melds += (ShownMeld(table.turn, "belote", (), BELOTE),)
        said = Message(
            "{who} had the king and queen of trumps: belote, worth {points}.",
            you="You had the king and queen of trumps: belote, worth {points}.",
        )
        table.tell("belote", said, who=table.turn, points=BELOTE)


def show_runs(table: JassState) -> None:
    """The side with the best run scores all its runs. If both have one as good, neither does."""
    runs = [
        ShownMeld(seat, "runs", cards, RUN_POINTS[min(len(cards), max(RUN_POINTS))])
        for seat, hand in enumerate(table.hands)
        for cards in RUNS.whole_runs(hand)
    ]
    best = set(map(SIDES.index, table.best_among(runs)))
    table.melds = tuple(run for run in runs if best == {SIDES.index(run.seat)})
    for run in table.melds:
        table.tell("runs", SHOWS_RUN, shows=True, who=run.seat, cards=run.cards, points=run.points)


def after_trick(table: JassState, winner: int) -> None:
    """Score the deal, if that was its last trick."""
    if not table.hands[winner]:
        rule, sums = _settled(table, winner)
        table.rules.match.score_deal(table, rule, sums)


def _sum(table: JassState, side: int, last: ScoreLine | None) -> list[ScoreLine]:
    names = {"belote": Message("Belote"), "runs": Message("Run")}
    melds = [meld for meld in table.melds if SIDES.index(meld.seat) == side]
    cards = ScoreLine("card-points", Message("Cards"), SIDES.total(table.points, side))
    return [
        cards,
        *filter(None, [last]),
        *(ScoreLine(m.rule, names[m.rule], m.points) for m in melds),
    ]


def _settled(table: JassState, winner: int) -> tuple[str, list[list[ScoreLine]]]:
    """The rule that decides the deal, and each side's lines."""
    last = ScoreLine("last-trick", Message("Last trick"), LAST_TRICK)
    said = Message("{who:whose} side took the last trick, which is worth {points}.")
    if not SIDES.total(table.tricks, winner + 1):
        last = ScoreLine("last-trick", Message("Every trick"), ALL_TRICKS)
        said = Message("{who:whose} side took every trick, which is worth {points}.")
    table.tell("last-trick", said, who=winner, points=last.points)
    sums = [_sum(table, side, last if SIDES.index(winner) == side else None) for side in range(2)]
    makers = SIDES.index(table.maker or 0)
    ours, theirs = sums[makers], sums[1 - makers]
    made, against = total(ours), total(theirs)
    rule = verdict(made, against)
    table.tell(rule, _VERDICTS[rule], made=made, against=against)
    at_stake = total([line for line in ours if line.rule != "belote"])
    if rule == "level":
        ours.append(ScoreLine(rule, Message("Held over"), -at_stake))
        table.held += at_stake
        return rule, sums
    if rule == "maker-fails":
        ours.append(ScoreLine(rule, Message("Lost to the defenders"), -at_stake))
        theirs.append(ScoreLine(rule, Message("Won from the makers"), at_stake))
    (ours if rule == "maker-wins" else theirs).extend(table.release_held())
    return rule, sums


def score_hand(count: Any) -> tuple[Text, list[tuple[Text, list[ScoreLine]]]]:
    """Score a deal that was played at a real table. The other side has the rest of the pack."""
    table, own = count.table(), count.cards["won"]
    won = [own, without(table.rules.pack, own), [], []]
    table.points, table.tricks = [*map(table.order.worth, won)], [*map(len, won)]
    either = {"0": Message("We did"), "1": Message("They did")}
    table.maker = int(count.choice("maker", Message("Who made trumps?"), either))
    last = int(not own)
    if own and won[1]:
        last = int(count.choice("last", Message("Who took the last trick?"), either))
    anyone = {"nobody": Message("Nobody")} | either
    if (side := count.choice("belote", Message("Who had belote?"), anyone)) in either:
        table.melds += (ShownMeld(int(side), "belote", (), BELOTE),)
    asks = Message("Who scored for runs?")
    if table.rules.options["runs"] and (side := count.choice("runs", asks, anyone)) in either:
        points = count.number("melds", Message("What did the runs count?"), _MOST_IN_RUNS)
        table.melds += (ShownMeld(int(side), "runs", (), points),)
    ours, theirs = _settled(table, last)[1]
    ours[:1] = count.items("card-points", own, table.order.points.__getitem__)
    upshot = Message(
        "You score {own}, and they score {other}", own=total(ours), other=total(theirs)
    )
    return upshot, [(Message("Your score"), ours), (Message("Their score"), theirs)]
