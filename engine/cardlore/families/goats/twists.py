"""The two short Goats, which are played to 60 points."""

from itertools import permutations

from cardlore.core.cards import Card
from cardlore.core.options import Option
from cardlore.core.seats import clockwise, deal_round
from cardlore.core.state import ScoreLine as Line
from cardlore.core.tricks import draw_one_each
from cardlore.core.twists import twist
from cardlore.core.words import with_symbols
from cardlore.families.goats.engine import (
    HAND_SIZE,
    JACK_ORDER,
    Goat,
    Herd,
    deal_next_hands,
    sole_top,
)

HALF_THE_POINTS = 60
_OPTIONS = (
    Option(
        "jack-order",
        "The jacks, from the highest",
        {
            "-".join(jacks): with_symbols(" ".join(jacks).upper())
            for jacks in permutations(JACK_ORDER.split("-"))
        },
    ),
    Option("wins-needed", "Wins needed", {1: "1", 3: "3"}, range(1, 100)),
)
_MARKS_OPTIONS = ("marks", "follow", "deal-winner", "teams")
_MARKS_RULES = ("follow-suit", "sixty-one", "marks")


def _end_deal(herd: Herd, winner: int | None, otherwise: str) -> None:
    for seat, points in enumerate(herd.points):
        won = [Line("sixty", "Won", 1)] * (seat == winner)
        herd.score(seat, Line("card-points", f"{points} card points"), *won)
    if winner is None:
        if herd.teller:
            herd.teller("no-winner", f"The cards are gone, and nobody has won. {otherwise}")
        herd.end_deal((), "no-winner")
        return
    if herd.teller:
        herd.teller("sixty", f"$who $has {herd.points[winner]} points.", winner)
    if herd.scores[winner] >= int(herd.rules.options["wins-needed"]):
        herd.win([winner], "That is enough to win.")
    else:
        herd.end_deal([winner], "sixty")


def _deal_with_stock(herd: Herd, pack: list[Card]) -> None:
    deal_round(pack, herd.hands, herd.rules.dealing_order(herd), HAND_SIZE * herd.rules.seats)
    herd.stock = [pack.pop(), *pack]
    herd.rules.name_trumps(herd, herd.stock[0])


def _race_to_sixty(herd: Herd, winner: int) -> None:
    options = herd.rules.options
    is_last = not (herd.hands[winner] or herd.stock)
    counted = is_last or options["count"] == "running"
    best = sole_top(herd.points, int(options["target"])) if counted else None
    if best is None and not is_last:
        draw_one_each(herd, clockwise(range(herd.rules.seats), winner))
    else:
        herd.standing_points = tuple(herd.points) if best is None else ()
        _end_deal(herd, best, "The totals stand.")


@twist(
    "goat-draw",
    adds=["refill"],
    endings=["sixty", "no-winner"],
    removes=[*_MARKS_RULES, "second-half"],
    options=[
        Option("target", "Points to win", {60: "60", 61: "61"}),
        Option("count", "Count", {"running": "After every trick", "end-of-deal": "At the end"}),
        *_OPTIONS,
    ],
    drops=_MARKS_OPTIONS,
)
def with_stock(rules: Goat) -> None:
    if len(rules.pack) % rules.players:
        rules.pack = [card for card in rules.pack if card not in ("7C", "7S")]
    rules.player_counts = range(2, 7)
    rules.opening, rules.has_turn_up = _deal_with_stock, True
    rules.trick_taken, rules.score_name = _race_to_sixty, "wins"


def _anticlockwise(herd: Herd) -> list[int]:
    return [(herd.dealer - step) % herd.rules.seats for step in range(herd.rules.seats)]


def _deal_in_halves(herd: Herd, pack: list[Card]) -> None:
    rules, half = herd.rules, len(pack) // 2
    hands = int(rules.options["hands-per-half"]) if rules.players == 2 else 1
    unseen = half - HAND_SIZE * rules.seats * hands
    herd.aside = pack[:unseen] + pack[half : half + unseen]
    herd.stock = pack[unseen:half] + pack[half + unseen :]
    rules.deal_showing_last(herd, herd.stock, _anticlockwise(herd), HAND_SIZE)


def _count_at_the_end(herd: Herd, winner: int) -> None:
    if herd.stock and not herd.hands[winner]:
        deal_next_hands(herd)
    elif not herd.hands[winner]:
        needed = HALF_THE_POINTS if herd.rules.options["no-sixty"] == "redeal" else 0
        _end_deal(herd, sole_top(herd.points, needed), "The deal is cancelled.")


@twist(
    "goat-halves",
    endings=["sixty", "no-winner"],
    removes=_MARKS_RULES,
    options=[
        Option(
            "no-sixty",
            "If nobody has 60",
            {"redeal": "Deal again", "sole-highest-total-wins": "The most points win"},
        ),
        Option("hands-per-half", "Hands in a half, for two players", {2: "2", 1: "1"}),
        *_OPTIONS,
    ],
    drops=[*_MARKS_OPTIONS, "count"],
)
def in_halves(rules: Goat) -> None:
    rules.player_counts = range(2, 5)
    rules.dealing_order, rules.opening = _anticlockwise, _deal_in_halves
    rules.trick_taken, rules.score_name = _count_at_the_end, "wins"
