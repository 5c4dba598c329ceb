"""Twenty-One: draw towards 21, and don't go over."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from cardlore.core.actions import Action, Phase, Rule
from cardlore.core.cards import ACE, JACK, KING, QUEEN, Card
from cardlore.core.former import Say, Teller, Zone, count, gate, hand_zones
from cardlore.core.luck import Luck
from cardlore.core.matches import BETWEEN_DEALS, Match, MatchRules
from cardlore.core.moves import Move
from cardlore.core.options import Option, Value
from cardlore.core.packs import pack_of
from cardlore.core.position import Position
from cardlore.core.state import ScoreLine as Line
from cardlore.core.zones import EVERYONE, hand_id

BEST = 21
BANKER_STANDS_ON = 17
_FAIR_TOTAL, _TRIES_FOR_A_FAIR_TOTAL = 15, 40
_PICTURES = {ACE: 11, KING: 4, QUEEN: 3, JACK: 2}


@dataclass(slots=True, kw_only=True)
class Round(Match):
    """Twenty-One's state. The dealer is the banker."""

    rules: "TwentyOne" = field(compare=False)
    stock: list[Card] = field(default_factory=list)


def value(card: Card) -> int:
    """What a card counts."""
    return _PICTURES.get(card.rank, card.rank)


class TwentyOne(MatchRules[Round]):
    """Scores are counters, one for each round won."""

    shelf = "Counting games"
    offered = (
        Option("rounds", "Rounds", {10: "10", 2: "2", 4: "4", 20: "20"}, range(2, 1000, 2)),
        Option("ties", "A tie goes to", {"banker": "The banker", "nobody": "Nobody"}),
        Option("ace", "An ace counts", {11: "11", "1-or-11": "1 or 11"}),
        Option(
            "banker",
            "The banker",
            {"free": "Chooses freely", "draws-to-16": "Draws to 16, stands on 17"},
        ),
    )
    rule_ids = (
        "goal", "pack", "values", "deal", "draw-or-stand", "two-aces", "twenty-one", "too-many",
        "bankers-turn", "higher-total", "match",
    )  # fmt: skip
    ending_ids = ("two-aces", "twenty-one", "too-many", "higher-total", "match")

    def __init__(self, players: int, options: Mapping[str, Value]) -> None:
        super().__init__(players, options)
        self.pack = pack_of(36)
        self.player_counts = (2,)

    def total(self, hand: Sequence[Card]) -> int:
        """What a hand counts, with its aces at their best."""
        total = sum(map(value, hand))
        for card in hand:
            if total > BEST and card.rank == ACE and self.options["ace"] == "1-or-11":
                total -= 10
        return total

    def all_phases(self) -> dict[str, Phase[Round]]:
        def is_low(state: Round) -> bool:
            return bool(state.stock) and self.total(state.hands[state.turn]) < BANKER_STANDS_ON

        prompt = Say("Draw another card, or stand.", "Do you want one more card?")
        has_stock: Rule[Round] = gate(
            "draw-or-stand", lambda s: s.stock, Say("The stock is empty.")
        )
        draw = Action("draw", "Draw a card", self._draw, checks=[has_stock], bare=True)
        stand = Action("stand", "Stand", self._stand, bare=True)
        bankers = [draw, stand]
        if self.options["banker"] != "free":
            may_draw = gate("bankers-turn", is_low, Say("The banker must stand on 17 or more."))
            may_stand: Rule[Round] = gate(
                "bankers-turn", lambda s: not is_low(s), Say("The banker must draw to 16.")
            )
            bankers = [
                replace(draw, checks=[has_stock, may_draw]),
                replace(stand, checks=[may_stand]),
            ]
        return self.between_deals() | {
            "player": Phase("draw-or-stand", prompt, [draw, stand]),
            "banker": Phase("bankers-turn", prompt, bankers),
        }

    def new_match(self, luck: Luck, tell: Teller | None) -> Round:
        return Round(rules=self, luck=luck, narration=tell, hands=[], scores=[0, 0])

    def clear(self, match: Round) -> None:
        match.turn, match.phase = 1 - match.dealer, "player"

    def deal(self, match: Round, pack: list[Card]) -> None:
        match.stock = pack
        self._draw(match)

    def lay_out(self, match: Round, position: Position) -> None:
        match.stock = position.pile("stock")
        match.phase = "banker" if match.turn == match.dealer else "player"
        self._test(match)

    def _draw(self, state: Round, move: Move | None = None) -> None:
        seat, card = state.turn, state.stock.pop()
        state.hands[seat].append(card)
        if state.teller:
            rule, hand = self.phases[state.phase].rule, hand_id(seat)
            state.teller(rule, "$who draw$s $cards.", seat, [card], seen_by=(seat,), to=hand)
        self._test(state)

    def _test(self, state: Round) -> None:
        seat, hand = state.turn, state.hands[state.turn]
        if [card.rank for card in hand] == [ACE, ACE]:
            self._end_round(state, seat, "two-aces", "$who $has two aces.")
        elif (total := self.total(hand)) == BEST:
            self._end_round(state, seat, "twenty-one", "$who $has exactly 21.")
        elif total > BEST:
            self._end_round(state, 1 - seat, "too-many", f"$who $has {total}, which is too many.")

    def _stand(self, state: Round, move: Move) -> None:
        banker = state.dealer
        if state.teller:
            state.teller(self.phases[state.phase].rule, "$who stand$s.", state.turn)
        if state.turn != banker:
            state.turn, state.phase = banker, "banker"
            if state.stock and not state.hands[banker]:
                self._draw(state)
            return
        own, other = (self.total(state.hands[seat]) for seat in (banker, 1 - banker))
        tie = banker if self.options["ties"] == "banker" else None
        winner = tie if own == other else banker if own > other else 1 - banker
        self._end_round(state, winner, "higher-total", f"$who $has {own}, against {other}.")

    def _end_round(self, state: Round, winner: int | None, rule: str, text: str) -> None:
        for seat, hand in enumerate(state.hands):
            total = [Line("values", f"{' '.join(hand)}: {self.total(hand)}")] * bool(hand)
            state.score(
                seat,
                *total,
                Line(rule, "Won" if seat == winner else "Not won", int(seat == winner)),
            )
        if state.teller:
            state.teller(rule, text, state.turn, points=self.total(state.hands[state.turn]))
            won = "Nobody wins the round." if winner is None else "$who win$s the round."
            state.teller(rule, won, winner, takes=winner is not None)
        if state.deal == self.options["rounds"]:
            state.end_on_scores("That was the last round. The most counters win.")
        else:
            state.end_deal(() if winner is None else [winner], rule)

    def settle(self, state: Round, free: list[tuple[list[Card], int]], generator: Random) -> None:
        """A player who stood is under 21, and most stand only on a fair total."""
        stood = state.hands[1 - state.dealer]
        if state.phase != "banker" or not any(cards is stood for cards, _ in free):
            return
        for tries in range(10 * _TRIES_FOR_A_FAIR_TOTAL):
            if _FAIR_TOTAL * (tries < _TRIES_FOR_A_FAIR_TOTAL) <= self.total(stood) < BEST:
                return
            at, (cards, other) = state.luck.lot(len(stood)), free[state.luck.lot(len(free))]
            stood[at], cards[other] = cards[other], stood[at]

    def zones(self, state: Round) -> list[Zone]:
        hands, is_over = hand_zones(state.hands), state.phase == BETWEEN_DEALS
        stock = Zone("stock", "Stock", state.stock, "stack", tap="" if is_over else "draw")
        return [*(replace(hand, seen_by=EVERYONE) if is_over else hand for hand in hands), stock]

    def badges(self, state: Round, seat: int) -> list[str]:
        is_banker = seat == state.dealer and state.phase != BETWEEN_DEALS
        return [count(state.scores[seat], "counter"), *["banker"] * is_banker]

    def notes(self, state: Round) -> list[str]:
        return [f"Round {state.deal} of {self.options['rounds']}"]

    def private_notes(self, state: Round, seat: int) -> list[str]:
        return [f"Your total: {self.total(state.hands[seat])}"] * bool(state.hands[seat])

    def ladder(self) -> list[tuple[int, int | None]]:
        return [(card.rank, value(card)) for card in sorted(self.pack[:9], key=value)]
