"""Witch and its kin: draw blind, lay down pairs, and don't be left with the odd card."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from random import Random

from cardlore.core.actions import Action, Phase
from cardlore.core.cards import FACES, Card
from cardlore.core.errors import SetupError
from cardlore.core.former import Say, Teller, Zone, hand_zones
from cardlore.core.luck import Luck
from cardlore.core.moves import Move
from cardlore.core.options import Option, Value
from cardlore.core.packs import pack_of
from cardlore.core.position import Position
from cardlore.core.rounds import Circle, CircleRules, pack_option
from cardlore.core.seats import clockwise, deal_round
from cardlore.core.twists import twist
from cardlore.core.zones import EVERYONE, hand_id

_MOST_MENDING_SWAPS = 2000


@dataclass(slots=True, kw_only=True)
class Pairing(Circle):
    """Witch's state. The pairs laid down are its discards."""

    hidden: list[Card] = field(default_factory=list)
    last_pair: tuple[Card, ...] = ()


class Witch(CircleRules[Pairing]):
    """`lonely` is the card that never pairs. Seats are counted from the dealer's."""

    is_pure_luck = True
    offered = (
        Option("pack", "Pack", {36: "36 cards", 32: "32 cards", 52: "52 cards"}),
        Option.switch("remove-queen", "Take out the queen of clubs", on=True),
    )
    rule_ids = (
        "goal", "pack", "deal", "pairs", "witch", "draw", "going-out", "last-one-in", "turn-cap",
    )  # fmt: skip
    ending_ids = ("going-out", "last-one-in", "turn-cap")

    def __init__(self, players: int, options: Mapping[str, Value]) -> None:
        super().__init__(players, options)
        removed = "QC" if options["remove-queen"] else None
        self.pack = [card for card in self.pack_for({32: 3, 36: 6}) if card != removed]
        self.player_counts = range(2, 7)
        self.lonely: Card | None = FACES["QS"]
        self.hides_a_card = False
        self.first_dealt, self.first_to_draw = 0, 1

    def all_phases(self) -> dict[str, Phase[Pairing]]:
        prompt = Say(
            "Draw a card, unseen, from the player on your right.", "Pick one of their cards."
        )
        return {
            "draw": Phase("draw", prompt, [Action("draw", "Draw a card", self._draw, bare=True)])
        }

    def new_state(self, luck: Luck, tell: Teller | None) -> Pairing:
        return Pairing(luck=luck, narration=tell, hands=[], phase="draw")

    def deal(self, state: Pairing, pack: list[Card]) -> None:
        if self.hides_a_card:
            state.hidden = [pack.pop()]
            if state.teller:
                state.teller("hidden-card", "One card is set aside, unseen.")
        seats = clockwise(range(self.seats), (state.dealer + self.first_dealt) % self.seats)
        deal_round(pack, state.hands, seats, len(pack))
        self._begin(state, (state.dealer + self.first_to_draw) % self.seats)

    def lay_out(self, state: Pairing, position: Position) -> None:
        state.hidden = position.cards("hidden") if self.hides_a_card else []
        self.seat_out_empty_hands(state)
        if len(state.still_in()) < 2:
            raise SetupError("At least two players must hold cards.")
        self._begin(state, state.turn)

    def _begin(self, state: Pairing, first: int) -> None:
        for seat in state.still_in(first):
            held, state.hands[seat] = state.hands[seat], []
            for card in held:
                self._receive(state, seat, card)
        self._see_who_is_out(state)
        state.turn = state.or_next(first)

    def _match_for(self, card: Card, hand: list[Card]) -> Card | None:
        for held in hand:
            if held.rank == card.rank and held is not card and self.lonely not in (card, held):
                return held
        return None

    def _receive(self, state: Pairing, seat: int, card: Card) -> None:
        hand = state.hands[seat]
        match = self._match_for(card, hand)
        if match is None:
            hand.append(card)
            return
        hand.remove(match)
        state.last_pair = match, card
        state.discards += state.last_pair
        if state.teller:
            state.teller(
                "pairs", "$who lay$s down a pair: $cards.", seat, state.last_pair, to="pairs"
            )

    def _draw(self, state: Pairing, move: Move) -> None:
        seat, giver = state.turn, state.still_in(state.turn)[-1]
        card = state.luck.pick(state.hands[giver])
        state.hands[giver].remove(card)
        state.last_pair = ()
        if state.teller:
            text, both = "$who draw$s $cards from $whom.", (seat, giver)
            source, to = hand_id(giver), hand_id(seat)
            state.teller("draw", text, seat, [card], whom=giver, seen_by=both, source=source, to=to)
            if card is self.lonely:
                state.teller("witch", "That is the witch. She never pairs.", heard_by=both)
        self._receive(state, seat, card)
        self._see_who_is_out(state)
        state.end_turn(state.after(seat), "draw")

    @staticmethod
    def _see_who_is_out(state: Pairing) -> None:
        if state.empty_hands_go_out() and state.teller:
            for seat in state.still_in():
                state.teller("last-one-in", "$who $is left with $cards.", seat, state.hands[seat])
            if state.hidden:
                state.teller("hidden-card", "The hidden card was $cards.", cards=state.hidden)

    def zones(self, state: Pairing) -> list[Zone]:
        zones = hand_zones(state.hands)
        if state.result is None:
            giver = state.still_in(state.turn)[-1]
            zones[giver] = replace(zones[giver], tap="draw")
        last = Zone("last", "Last pair", list(state.last_pair), "row", seen_by=EVERYONE, echo=True)
        hidden = Zone(
            "hidden", "Hidden card", state.hidden, "row", seen_by=EVERYONE if state.result else ()
        )
        return [*zones, last, hidden, Zone("pairs", "Pairs", state.discards, "stack")]

    def ladder(self) -> list[tuple[int, int | None]]:
        return []

    def settle(self, state: Pairing, free: list[tuple[list[Card], int]], generator: Random) -> None:
        """Swap cards about until no hand holds a pair."""
        in_hands = [place for place in free if any(place[0] is hand for hand in state.hands)]
        for _ in range(_MOST_MENDING_SWAPS):
            paired = [(hand, at) for hand, at in in_hands if self._match_for(hand[at], hand)]
            if not paired:
                return
            hand, at = paired[int(generator.random() * len(paired))]
            other, other_at = free[int(generator.random() * len(free))]
            hand[at], other[other_at] = other[other_at], hand[at]


@twist("old-maid", removes=["witch"], drops=["pack", "remove-queen"])
def old_maid(rules: Witch) -> None:
    rules.pack = [card for card in pack_of(52) if card != "QC"]
    rules.player_counts = range(2, 9)
    rules.lonely, rules.first_dealt = None, 1


@twist(
    "fofany",
    adds=["hidden-card"],
    removes=["witch"],
    options=[pack_option(32, 36, 52)],
    drops=["remove-queen"],
)
def fofany(rules: Witch) -> None:
    rules.pack = rules.pack_for({32: 3, 36: 6})
    rules.player_counts = range(2, 16)
    rules.lonely, rules.hides_a_card = None, True
    rules.first_dealt, rules.first_to_draw = 1, 2
