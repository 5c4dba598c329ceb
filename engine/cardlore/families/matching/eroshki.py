"""Eroshki: swap cards until you hold three of a suit."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from cardlore.core.actions import Action, Phase, Rule
from cardlore.core.cards import SUITS, Card
from cardlore.core.errors import SetupError
from cardlore.core.former import Say, Teller, Why, Zone, hand_zones
from cardlore.core.luck import Luck
from cardlore.core.moves import Move, at_seat, seat_in
from cardlore.core.options import Option, Value
from cardlore.core.packs import pack_of
from cardlore.core.position import Position
from cardlore.core.rounds import BY_PLAYERS, Circle, CircleRules, pack_option
from cardlore.core.state import Result
from cardlore.core.zones import hand_id

SET = 3


@dataclass(slots=True, kw_only=True)
class Market(Circle):
    """Eroshki's state. `offer` is the asker's card, face down, until the swap is made."""

    asker: int = 0
    partner: int = 0
    offer: list[Card] = field(default_factory=list)
    idle_swaps: int = 0


def _has_set(cards: Sequence[Card]) -> bool:
    return max(Counter(card.suit for card in cards).values(), default=0) >= SET


class Eroshki(CircleRules[Market]):
    """Its own pack always leaves just one player without a set."""

    offered = (
        Option("partner", "Swap with", {"any": "Anyone", "next-player-only": "The next player"}),
        Option(
            "blind",
            "Draw blind",
            {"when-stuck": "When stuck", "always": "Always", "never": "Never"},
        ),
        pack_option(36),
    )
    rule_ids = (
        "goal", "pack", "deal", "ask", "swap", "blind-swap", "three-of-a-suit", "going-out",
        "last-one-in", "turn-cap",
    )  # fmt: skip
    ending_ids = ("three-of-a-suit", "last-one-in", "turn-cap")

    def __init__(self, players: int, options: Mapping[str, Value]) -> None:
        super().__init__(players, options)
        self.player_counts = range(2, 11)
        wanted = Counter(SUITS[at % len(SUITS)] for at in range(players - 1))
        self.pack = pack_of(36)
        if options["pack"] == BY_PLAYERS:
            most = {suit: SET * wanted[suit] + (suit != "S") for suit in SUITS}
            self.pack = [
                card for card in self.pack if card.rank - self.pack[0].rank < most[card.suit]
            ]

    def _partners(self, market: Market, bare: Sequence[Move]) -> list[Move]:
        others = market.still_in(market.turn)[1:]
        return [
            at_seat("ask", s) for s in (others if self.options["partner"] == "any" else others[:1])
        ]

    def all_phases(self) -> dict[str, Phase[Market]]:
        whom = (
            "another player who is still in"
            if self.options["partner"] == "any"
            else "the next player"
        )
        shape = Rule[Market]("ask", self._partners, lambda market, move: Why(f"Swap with {whom}."))
        ask = Action("ask", "Swap with $whom", self._ask, shape=shape, bare=True, by_zone=True)
        choose = Say("Choose a card to swap.", "Pick a card to give away.")
        blind = Say("Draw one of their cards, unseen.", "Pick one of the hidden cards.")
        return {
            "ask": Phase(
                "ask",
                Say("Tap the cards of the player you will swap with.", "Tap a player's cards."),
                [ask],
            ),
            "offer": Phase("swap", choose, [Action("give", "Give $cards", self._offer)]),
            "answer": Phase("swap", choose, [Action("give", "Give $cards", self._swap)]),
            "blind": Phase(
                "blind-swap", blind, [Action("draw", "Draw a card", self._swap, bare=True)]
            ),
        }

    def new_state(self, luck: Luck, tell: Teller | None) -> Market:
        return Market(luck=luck, narration=tell, hands=[], phase="ask")

    def deal(self, state: Market, pack: list[Card]) -> None:
        state.deal_out(pack, SET * self.seats)
        if any(map(_has_set, state.hands)):
            self.deal(state, self.gathered(state))
        else:
            state.aside = pack
            self._end_if_hopeless(state)

    def arrange(self, position: Position, luck: Luck, tell: Teller | None) -> Market:
        """Ranks do not matter, so a position may use any cards."""
        position.widen(pack_of(36))
        state = super().arrange(position, luck, tell)
        position.unused.clear()
        return state

    def lay_out(self, state: Market, position: Position) -> None:
        self.seat_out_empty_hands(state)
        state.idle_swaps = position.number("swaps", 0)
        if any(len(hand) not in (0, SET) or _has_set(hand) for hand in state.hands):
            raise SetupError("Each player holds three cards, not all of one suit, or is out.")

    def _ask(self, market: Market, move: Move) -> None:
        market.asker, market.partner, market.phase = market.turn, seat_in(move) or 0, "offer"
        if market.teller:
            market.teller("ask", "$who ask$s $whom to swap.", market.turn, whom=market.partner)

    def _offer(self, market: Market, move: Move) -> None:
        seat, blind = market.turn, self.options["blind"]
        market.hands[seat].remove(move.cards[0])
        market.offer = [move.cards[0]]
        if market.teller:
            text = "$who put$s $cards face down."
            market.teller("swap", text, seat, move.cards, seen_by=(seat,), source=hand_id(seat))
        is_stuck = market.idle_swaps >= 2 * len(market.still_in())
        if blind == "always" or (blind == "when-stuck" and is_stuck):
            market.phase = "blind"
        else:
            market.turn, market.phase = market.partner, "answer"

    def _swap(self, market: Market, move: Move) -> None:
        both = asker, partner = market.asker, market.partner
        (card,) = move.cards or [market.luck.pick(market.hands[partner])]
        market.hands[partner].remove(card)
        for seat, other, got in ((asker, partner, card), (partner, asker, market.offer.pop())):
            market.hands[seat].append(got)
            if market.teller:
                rule, text = self.phases[market.phase].rule, "$who get$s $cards from $whom."
                source, to = hand_id(other), hand_id(seat)
                market.teller(
                    rule, text, seat, [got], whom=other, seen_by=both, source=source, to=to
                )
        market.idle_swaps += 1
        for seat in both:
            if _has_set(market.hands[seat]):
                if market.teller:
                    text = "$who show$s three of a suit: $cards."
                    market.teller(
                        "three-of-a-suit", text, seat, market.hands[seat], to="discard", takes=True
                    )
                market.discards += market.hands[seat]
                market.hands[seat], market.idle_swaps = [], 0
        if not market.empty_hands_go_out():
            self._end_if_hopeless(market)
        market.end_turn(market.after(asker), "ask")

    @staticmethod
    def _end_if_hopeless(market: Market) -> None:
        if not _has_set([card for hand in market.hands for card in hand]):
            scores = tuple(int(seat in market.out) for seat in range(len(market.hands)))
            winners, losers = tuple(sorted(market.out)), tuple(market.still_in())
            market.result = Result(winners, losers, scores, "last-one-in")
            if market.teller:
                market.teller("last-one-in", "No three of a suit are left, so the game is over.")

    def zones(self, state: Market) -> list[Zone]:
        hands = hand_zones(state.hands)
        for seat in [] if state.result else state.still_in(state.turn)[1:]:
            if state.phase == "ask":
                hands[seat] = replace(hands[seat], tap=str(at_seat("ask", seat)))
            elif state.phase == "blind" and seat == state.partner:
                hands[seat] = replace(hands[seat], tap="draw")
        offer = Zone("offer", "Offer", state.offer, "row", state.asker, seen_by=(state.asker,))
        return [*hands, offer, Zone("discard", "Sets", state.discards, "stack")]

    def ladder(self) -> list[tuple[int, int | None]]:
        return []

    def hand_order(self, state: Market, seat: int, card: Card) -> tuple[int, ...]:
        return SUITS.index(card.suit), card.rank
