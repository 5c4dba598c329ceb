"""The two short Goats, which are played to 60 points."""

from dataclasses import replace
from itertools import permutations

from cardlore.authoring import FACES, STOCK, Card, Message, Option, ScoreLine, twist, without
from cardlore.families.goats.engine import JACK_ORDER, Goat, jacks_in
from cardlore.families.goats.state import GoatState, sole_top

HALF_THE_POINTS = 60
_SPARE_CARDS = FACES["7C"], FACES["7S"]
_JACK_ORDER = Option(
    "jack-order",
    Message("The jacks, from the highest"),
    {
        order: Message("{jacks:space}", jacks=jacks_in(order))
        for order in map("-".join, permutations(JACK_ORDER.split("-")))
    },
)
_WINS_NEEDED = Option.number("wins-needed", Message("Wins needed"), 1, 3, others=range(1, 100))
_WINS = Message("wins {n}")
_MARKS_OPTIONS = ("marks", "follow", "deal-winner", "teams")
_MARKS_RULES = ("follow-suit", "sixty-one", "marks")


def _end_deal(table: GoatState, winner: int | None, otherwise: Message) -> None:
    match = table.rules.match
    for seat, points in enumerate(table.points):
        won = [ScoreLine("sixty", Message("Won"), 1)] if seat == winner else []
        counted = ScoreLine("card-points", Message("{n} card points", n=points))
        match.score(table, seat, counted, *won)
    if winner is None:
        table.tell("no-winner", otherwise)
        match.end_deal(table, (), "no-winner")
        return
    message = Message("{who} has {n:points}.", you="You have {n:points}.")
    table.tell("sixty", message, who=winner, n=table.points[winner])
    if table.scores[winner] >= table.rules.options["wins-needed"]:
        match.win(table, [winner], Message("That is enough to win."))
    else:
        match.end_deal(table, [winner], "sixty")


def _deal_with_stock(table: GoatState, pack: list[Card]) -> None:
    table.deal_hands(pack)
    table.stock = [pack.pop(), *pack]
    table.rules.tricks.name_trumps(table, table.stock[0])


def _race_to_sixty(table: GoatState, winner: int) -> None:
    options = table.rules.options
    is_last = not (table.hands[winner] or table.stock)
    counted = is_last or options["count"] == "running"
    best = sole_top(table.points, options["target"]) if counted else None
    if best is None and not is_last:
        table.rules.tricks.refill(table, table.still_in(winner))
    else:
        table.standing_points = tuple(table.points) if best is None else ()
        _end_deal(table, best, Message("The cards are gone, and nobody has won. The totals stand."))


@twist(
    "goat-draw",
    adds=["refill"],
    endings=["sixty", "no-winner"],
    removes=[*_MARKS_RULES, "second-half"],
    options=[
        Option.number("target", Message("Points to win"), 60, 61),
        Option(
            "count",
            Message("Count"),
            {"running": Message("After every trick"), "end-of-deal": Message("At the end")},
        ),
        _JACK_ORDER,
        _WINS_NEEDED,
    ],
    drops=_MARKS_OPTIONS,
    facts={"spare_club": _SPARE_CARDS[0], "spare_spade": _SPARE_CARDS[1]},
    talk=(
        Message("Do you draw a card after every trick?"),
        Message("We play out our hands without drawing."),
        Message("We draw from a stock after every trick."),
    ),
)
def with_stock(rules: Goat) -> None:
    if len(rules.pack) % rules.players:
        rules.pack = [card for card in rules.pack if card not in _SPARE_CARDS]
    rules.player_counts = range(2, 7)
    rules.opening, rules.stock = _deal_with_stock, STOCK.but(face_up="bottom")
    rules.trick_taken, rules.score_badge = _race_to_sixty, _WINS


def _anticlockwise(table: GoatState) -> list[int]:
    return [(table.dealer - step) % table.rules.seats for step in range(table.rules.seats)]


def _deal_in_halves(table: GoatState, pack: list[Card]) -> None:
    rules, half = table.rules, len(pack) // 2
    hands = rules.options["hands-per-half"] if rules.players == 2 else 1
    unseen = half - rules.hand_size * rules.seats * hands
    table.aside = pack[:unseen] + pack[half : half + unseen]
    table.deal_first_half(without(pack, table.aside))


def _count_at_the_end(table: GoatState, winner: int) -> None:
    if table.stock and not table.hands[winner]:
        table.deal_next_hands()
    elif not table.hands[winner]:
        needed = HALF_THE_POINTS if table.rules.options["no-sixty"] == "redeal" else 0
        cancelled = Message("The cards are gone, and nobody has won. The deal is cancelled.")
        _end_deal(table, sole_top(table.points, needed), cancelled)


@twist(
    "goat-halves",
    endings=["sixty", "no-winner"],
    removes=_MARKS_RULES,
    options=[
        Option(
            "no-sixty",
            Message("If nobody has 60"),
            {
                "redeal": Message("Deal again"),
                "sole-highest-total-wins": Message("The most points win"),
            },
        ),
        Option.number("hands-per-half", Message("Hands in a half, for two players"), 2, 1),
        _JACK_ORDER,
        replace(_WINS_NEEDED, alias="target"),
    ],
    drops=[*_MARKS_OPTIONS, "count"],
    facts={"winning": HALF_THE_POINTS},
    talk=(
        Message("How is the game won?"),
        Message("We write down marks, over several deals."),
        Message("One deal with 60 points wins it."),
    ),
)
def in_halves(rules: Goat) -> None:
    rules.player_counts = range(2, 5)
    rules.dealing_order, rules.opening = _anticlockwise, _deal_in_halves
    rules.trick_taken, rules.score_badge = _count_at_the_end, _WINS
