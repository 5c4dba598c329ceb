"""Goat: the four jacks are the top trumps, and any card may be played."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from cardlore.core.actions import Phase
from cardlore.core.cards import Card
from cardlore.core.errors import SetupError
from cardlore.core.former import Teller, Zone, count
from cardlore.core.luck import Luck
from cardlore.core.notation import read_cards
from cardlore.core.options import Option, Value
from cardlore.core.packs import pack_of
from cardlore.core.position import Position
from cardlore.core.seats import deal_round, from_left_of
from cardlore.core.state import ScoreLine as Line
from cardlore.core.trick_games import TrickRules
from cardlore.core.tricks import Tricks, ace_ten
from cardlore.core.words import with_symbols

HAND_SIZE = 4
MORE_THAN_HALF = 61
JACK_ORDER = "jc-js-jh-jd"


@dataclass(slots=True, kw_only=True)
class Herd(Tricks):
    """Goat's state. `marks[a][b]` is how many marks seat a has taken from seat b."""

    rules: "Goat" = field(compare=False)
    marks: list[list[int]]
    standing_points: tuple[int, ...] = ()
    """Card points that carry into the next deal."""


def sole_top(points: Sequence[int], at_least: int = 0) -> int | None:
    """The one place with the most points, if there is one and it has enough."""
    top = max(points)
    return points.index(top) if top >= at_least and points.count(top) == 1 else None


def clockwise_deal(herd: Herd) -> Sequence[int]:
    """The plain `dealing_order`."""
    return from_left_of(range(len(herd.hands)), herd.dealer)


def deal_next_hands(herd: Herd) -> None:
    """Deal four more cards each, showing nothing."""
    seats = herd.rules.dealing_order(herd)
    deal_round(herd.stock, herd.hands, seats, HAND_SIZE * len(seats))
    if herd.teller:
        herd.teller("second-half", "$who deal$s again from the rest of the pack.", herd.dealer)


def _deal_first_half(herd: Herd, pack: list[Card]) -> None:
    herd.rules.deal_showing_last(herd, pack, herd.rules.dealing_order(herd), HAND_SIZE)
    herd.stock = pack


def _play_for_marks(herd: Herd, winner: int) -> None:
    rules = herd.rules
    if herd.hands[winner]:
        return
    if not herd.stock or rules.options["count"] == "each-half":
        takers = _take_marks(herd)
        if max(herd.scores) >= int(rules.options["marks"]):
            herd.win(takers, "$who $has taken all the marks of an opponent, and win$s the goat.")
            return
        if not herd.stock:
            herd.end_deal(takers, "sixty-one")
            return
        herd.points = [0] * rules.seats
    deal_next_hands(herd)


def _take_marks(herd: Herd) -> list[int]:
    rules, seats = herd.rules, range(herd.rules.seats)
    sides = [[0, 2], [1, 3]] if rules.options["teams"] else [[seat] for seat in seats]
    totals = [sum(herd.points[seat] for seat in side) for side in sides]
    best = sole_top(totals, MORE_THAN_HALF if rules.options["deal-winner"] == MORE_THAN_HALF else 0)
    takers = [] if best is None else sides[best]
    dealt = next(side for side in sides if herd.dealer in side)
    for side, total in zip(sides, totals, strict=True):
        for seat in side:
            lines = [Line("sixty-one", f"{total} card points")]
            if seat in takers:
                for other in set(seats).difference(takers):
                    herd.marks[seat][other] += 1 if other in dealt else 2
                gain = max(herd.marks[seat]) - herd.scores[seat]
                lines.append(Line("marks", "Marks, from the opponent who has lost most", gain))
            herd.score(seat, *lines)
    if herd.teller and best is None:
        herd.teller("sixty-one", "Nobody has enough points, so nobody scores.", points=0)
    elif herd.teller:
        who = "$whose side has" if len(takers) > 1 else "$who $has"
        herd.teller("sixty-one", f"{who} {max(totals)} points.", takers[0])
        for other in (side[0] for side in sides if side is not takers):
            marks = 1 if other in dealt else 2
            text = f"$who take$s {count(marks, 'mark')} from $whom."
            herd.teller("marks", text, takers[0], whom=other, points=marks)
    return takers


class Goat(TrickRules[Herd]):
    """The plain game is dealt in two halves, and played for marks."""

    offered = (
        Option("marks", "Marks to take", {12: "12", 6: "6", 2: "2"}, range(1, 100)),
        Option("count", "Count", {"both-halves": "Both halves together", "each-half": "Each half"}),
        Option("follow", "Following suit", {"free": "Is free", "follow": "Is a duty"}),
        Option(
            "deal-winner",
            "A deal is won by",
            {61: "61 points", "sole-highest-total": "The most points"},
        ),
        Option.switch("teams", "Play in pairs"),
    )
    rule_ids = (
        "goal", "pack", "card-points", "jacks", "deal", "trick", "follow-suit", "second-half",
        "sixty-one", "marks", "match",
    )  # fmt: skip
    ending_ids = ("sixty-one", "marks", "match")

    def __init__(self, players: int, options: Mapping[str, Value]) -> None:
        super().__init__(players, options)
        self.jacks = tuple(read_cards(str(options.get("jack-order", JACK_ORDER)).split("-")))
        self.order_under = partial(ace_ten, top_trumps=self.jacks)
        self.pack = pack_of(32)
        self.player_counts = (4,)
        self.dealing_order: Callable[[Herd], Sequence[int]] = clockwise_deal
        self.opening: Callable[[Herd, list[Card]], None] = _deal_first_half
        self.has_turn_up = False
        self.trick_taken: Callable[[Herd, int], None] = _play_for_marks
        self.score_name = "marks"

    def all_phases(self) -> dict[str, Phase[Herd]]:
        return self.trick_phases(str(self.options["follow"]))

    def new_match(self, luck: Luck, tell: Teller | None) -> Herd:
        marks = [[0] * self.seats for _ in range(self.seats)]
        return Herd(
            rules=self, luck=luck, narration=tell, hands=[], scores=[0] * self.seats, marks=marks
        )

    def deal(self, match: Herd, pack: list[Card]) -> None:
        match.points = list(match.standing_points) or match.points
        match.turn = (match.dealer + 1) % self.seats
        self.opening(match, pack)

    def lay_out(self, match: Herd, position: Position) -> None:
        self.lay_out_play(match, position)
        seats = range(self.seats)
        match.marks = [[match.scores[seat] * (other != seat) for other in seats] for seat in seats]
        if len(match.stock) % self.seats or not all(match.hands):
            raise SetupError("Everyone must hold cards, and the stock must go round evenly.")
        if self.score_name == "marks" and max(match.scores) >= (
            marks := int(self.options["marks"])
        ):
            raise SetupError(f'"scores" must be below {marks}: so many marks have won the goat.')

    def after_trick(self, state: Herd, winner: int) -> None:
        self.trick_taken(state, winner)

    def stock_zone(self, state: Herd) -> Zone:
        return (
            super().stock_zone(state)
            if self.has_turn_up
            else Zone("stock", "To deal", state.stock, "stack")
        )

    def badges(self, state: Herd, seat: int) -> list[str]:
        badges = [count(state.points[seat], "point")]
        badges += [f"{self.score_name} {state.scores[seat]}"] * bool(state.scores[seat])
        badges += [f"team {seat % 2 + 1}"] * bool(self.options["teams"])
        return badges + ["dealer"] * (seat == state.dealer)

    def notes(self, state: Herd) -> list[str]:
        return [with_symbols(f"Top trumps: {' '.join(self.jacks)}")]
