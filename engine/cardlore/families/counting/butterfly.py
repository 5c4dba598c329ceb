"""Butterfly: capture from the table with each of your three cards."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from cardlore.core.actions import Action, Phase, Rule
from cardlore.core.cards import ACE, TEN, Card
from cardlore.core.errors import SetupError
from cardlore.core.former import RANK_NAMES, Say, Teller, Why, Zone, count, gate, hand_zones, listed
from cardlore.core.luck import Luck
from cardlore.core.matches import Match, MatchRules
from cardlore.core.moves import Move, moves_of
from cardlore.core.options import Option, Value
from cardlore.core.packs import pack_of
from cardlore.core.position import Position
from cardlore.core.seats import deal_round, from_left_of
from cardlore.core.state import ScoreLine as Line
from cardlore.core.zones import EVERYONE

HAND_SIZE = 3
COUNTERS = 20
TABLE_CARDS = {3: 7, 4: 4}


@dataclass(slots=True, kw_only=True)
class Meadow(Match):
    """Butterfly's state. Scores are counters, not counting those in the box."""

    table: list[Card] = field(default_factory=list)
    last_capture: tuple[Card, ...] = ()
    box: int = 0
    round: int = 0


def value(card: Card) -> int:
    """What a card counts in a sum. A picture counts nothing, and is in no sum."""
    return 1 if card.rank == ACE else card.rank if card.rank <= TEN else 0


_VALUES = {card: value(card) for card in pack_of(52)}


def _sums(cards: Sequence[Card], top: int, most: int) -> list[tuple[int, tuple[Card, ...]]]:
    """The sets of at most so many cards that add up to `top` or less, with their totals."""
    sums: list[tuple[int, tuple[Card, ...]]] = [(0, ())]
    for card in cards:
        if 0 < (worth := _VALUES[card]) <= top:
            for total, taken in sums.copy():
                if total + worth <= top and len(taken) < most:
                    sums.append((total + worth, (*taken, card)))
    return sums


@lru_cache(maxsize=1)  # Dropping out asks again, to see that there is none.
def _captures(hand: tuple[Card, ...], table: tuple[Card, ...], most: int) -> list[Move]:
    sums = _sums(table, max(map(_VALUES.__getitem__, hand), default=0), most)
    plays = []
    for card in hand:
        if worth := _VALUES[card]:
            plays += [(card, *taken) for total, taken in sums if total == worth]
        else:
            plays += [(card, other) for other in table if other.rank == card.rank]
    return moves_of("capture", plays)


class Butterfly(MatchRules[Meadow]):
    """A round lasts until someone takes the box, which may need several deals."""

    shelf = "Counting games"
    offered = (
        Option("max-sum-cards", "Most cards in a sum", {3: "3", "any": "Any number"}),
        Option.switch("restake", "Fill the box again at each fresh deal"),
        Option(
            "rounds",
            "Rounds",
            {"one-per-player": "One for each player", 1: "1", 10: "10"},
            range(1, 100),
        ),
    )
    rule_ids = (
        "goal", "pack", "values", "box", "deal", "capture", "must-capture", "dropping-out",
        "taking-the-box", "fresh-deal", "match",
    )  # fmt: skip
    ending_ids = ("taking-the-box", "fresh-deal", "match")

    def __init__(self, players: int, options: Mapping[str, Value]) -> None:
        super().__init__(players, options)
        self.pack = pack_of(52)
        self.player_counts = tuple(TABLE_CARDS)
        self.longest_sum = TEN if options["max-sum-cards"] == "any" else 3
        self.rounds = players if options["rounds"] == "one-per-player" else int(options["rounds"])

    def _captures(self, meadow: Meadow, hand: Sequence[Card]) -> list[Move]:
        return _captures(tuple(hand), tuple(meadow.table), self.longest_sum)

    def _why_not(self, meadow: Meadow, move: Move) -> Why:
        card, *taken = move.cards
        needs = f"another {RANK_NAMES[card.rank]}"
        if value(card) > 1:
            some = "up to three cards" if self.longest_sum == 3 < value(card) else "cards"
            needs += f", or {some} that add up to {value(card)}"
        text = f"{card} can't take {listed(taken) if taken else 'anything here'}. It needs {needs}."
        return Why(text, text, move.cards)

    def _why_must_capture(self, meadow: Meadow) -> Say:
        card, *taken = self._captures(meadow, meadow.hands[meadow.turn])[0].cards
        return Say(f"You must capture while you can, and {card} takes {listed(taken)}.")

    def all_phases(self) -> dict[str, Phase[Meadow]]:
        stuck = gate(
            "must-capture",
            lambda meadow: not self._captures(meadow, meadow.hands[meadow.turn]),
            self._why_must_capture,
        )
        shape = Rule("capture", self._captures, self._why_not)
        actions = [
            Action("capture", "Take $rest with $1", self._capture, shape=shape, captures=True),
            Action("drop", "Lay my hand down", self._drop, checks=[stuck], bare=True),
        ]
        prompt = Say("Capture with one card, if you can.", "Find a match, or cards that add up.")
        return self.between_deals() | {"": Phase("capture", prompt, actions)}

    def new_match(self, luck: Luck, tell: Teller | None) -> Meadow:
        return Meadow(luck=luck, narration=tell, hands=[], scores=[COUNTERS] * self.seats)

    def clear(self, match: Meadow) -> None:
        match.table, match.last_capture, match.phase = [], (), ""

    def _fill_box(self, meadow: Meadow) -> None:
        meadow.round += not meadow.box
        if not meadow.box or self.options["restake"]:
            line = Line("box", "Into the box", -1)
            meadow.box -= sum(meadow.score(seat, line) for seat in range(self.seats))

    def deal(self, match: Meadow, pack: list[Card]) -> None:
        self._fill_box(match)
        seats = from_left_of(range(self.seats), match.dealer)
        deal_round(pack, match.hands, seats, HAND_SIZE * self.seats)
        deal_round(pack, [match.table], [0], TABLE_CARDS[self.seats])
        match.turn, match.aside = seats[0], pack

    def lay_out(self, match: Meadow, position: Position) -> None:
        match.table = position.cards("table")
        self._fill_box(match)
        if not match.hands[match.turn]:
            raise SetupError(f"Seat {match.turn} is to play, and must hold a card.")

    def _capture(self, meadow: Meadow, move: Move) -> None:
        seat, (card, *taken) = meadow.turn, move.cards
        meadow.hands[seat].remove(card)
        meadow.table = [other for other in meadow.table if other not in taken]
        meadow.aside += move.cards
        meadow.last_capture = move.cards
        if meadow.teller:
            text = f"$who take$s {listed(taken)} with {card}."
            meadow.teller("capture", text, seat, move.cards, to="aside")
        if meadow.hands[seat]:
            self._pass_turn(meadow)
            return
        won, meadow.box = meadow.score(seat, Line("taking-the-box", "The box", meadow.box)), 0
        if meadow.teller:
            text = f"$who $has no cards left, and take$s the box: {count(won, 'counter')}."
            meadow.teller("taking-the-box", text, seat, points=won, takes=True)
        if meadow.round == self.rounds:
            meadow.end_on_scores("That was the last round. The most counters win.")
        else:
            meadow.end_deal([seat], "taking-the-box")

    def _drop(self, meadow: Meadow, move: Move) -> None:
        seat, cards = meadow.turn, meadow.hands[meadow.turn]
        meadow.hands[seat] = []
        meadow.table += cards
        meadow.box -= meadow.score(seat, Line("dropping-out", "Cards laid down", -len(cards)))
        if meadow.teller:
            meadow.teller("dropping-out", "$who lay$s down $cards.", seat, cards)
            text = f"$who put$s {count(len(cards), 'counter')} in the box."
            meadow.teller("dropping-out", text, seat, points=len(cards))
        self._pass_turn(meadow)

    def _pass_turn(self, meadow: Meadow) -> None:
        for seat in from_left_of(range(self.seats), meadow.turn):
            if meadow.hands[seat]:
                meadow.turn = seat
                return
        if meadow.teller:
            meadow.teller(
                "fresh-deal", "Everyone has dropped out. The box stays for the next deal."
            )
        meadow.end_deal((), "fresh-deal")

    def zones(self, state: Meadow) -> list[Zone]:
        return [
            *hand_zones(state.hands),
            Zone("table", "Table", state.table, "row", seen_by=EVERYONE),
            Zone(
                "last", "Last capture", list(state.last_capture), "row", None, EVERYONE, echo=True
            ),
        ]

    def badges(self, state: Meadow, seat: int) -> list[str]:
        return [count(state.scores[seat], "counter")]

    def notes(self, state: Meadow) -> list[str]:
        return [f"Round {state.round} of {self.rounds}", f"Box: {state.box}", "An ace counts 1"]

    def ladder(self) -> list[tuple[int, int | None]]:
        return []

    def hand_order(self, state: Meadow, seat: int, card: Card) -> tuple[int, ...]:
        return (value(card) or card.rank,)
