"""Wandering Queen: gather a hand from the ring, and then beat what you draw blind."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from cardlore.core.actions import Action, Phase
from cardlore.core.cards import Card
from cardlore.core.errors import SetupError
from cardlore.core.former import Say, Teller, Zone, hand_zones
from cardlore.core.luck import Luck
from cardlore.core.moves import Move
from cardlore.core.options import Value
from cardlore.core.position import Position
from cardlore.core.zones import EVERYONE
from cardlore.families.beating.common import MUST_BEAT, QUEEN_OF_SPADES, Beating, BeatingRules


@dataclass(slots=True, kw_only=True)
class Ring(Beating):
    """The stock is the ring. `leader` has led from it, or is offering a hand to draw from."""

    middle: list[Card] = field(default_factory=list)
    leader: int = 0
    last: tuple[Card, ...] = ()


class WanderingQueen(BeatingRules[Ring]):
    """The queen of spades never leaves the game."""

    unbeatable = powerless = QUEEN_OF_SPADES
    offered = (MUST_BEAT,)
    rule_ids = (
        "goal", "pack", "deal", "queen", "gather", "keepers", "gathering-trick", "ring-ends",
        "offer", "beat", "pick-up", "going-out", "last-one-in", "turn-cap",
    )  # fmt: skip
    ending_ids = ("going-out", "last-one-in", "turn-cap")

    def __init__(self, players: int, options: Mapping[str, Value]) -> None:
        super().__init__(players, options)
        self.pack = self.pack_for({36: 4})
        self.player_counts = range(2, 9)

    def all_phases(self) -> dict[str, Phase[Ring]]:
        gather = Say("Draw a card from the ring.", "Pick a card from the ring.")
        offer = Say(
            "Draw a card, unseen, from the player on your right.", "Pick one of the hidden cards."
        )
        answer = Say("Beat the card that you drew, or keep it.", "Beat the card, or keep it.")
        return {
            "gather": Phase(
                "gather", gather, [Action("draw", "Draw a card", self._gather, bare=True)]
            ),
            "offer": Phase("offer", offer, [Action("draw", "Draw a card", self._draw, bare=True)]),
            "answer": Phase("beat", answer, self.answers(self._beat, self._keep, "Keep it")),
        }

    def new_state(self, luck: Luck, tell: Teller | None) -> Ring:
        return Ring(luck=luck, narration=tell, hands=[], phase="gather", trumps=[])

    def deal(self, state: Ring, pack: list[Card]) -> None:
        while pack[-1] is QUEEN_OF_SPADES:
            state.luck.shuffle(pack)
        state.middle, state.stock, state.turn = [pack.pop()], pack, state.dealer
        self.name_trumps(state, state.middle[0])

    def lay_out(self, state: Ring, position: Position) -> None:
        """With a `stock`, the ring, play starts in the gathering. Otherwise `turn` draws blind."""
        state.stock, state.middle = position.pile("stock"), position.cards("middle")
        state.trumps = [position.trump(state.middle)] * self.seats
        self.seat_out_empty_hands(state)
        if not state.stock:
            if state.middle or state.turn in state.out:
                raise SetupError(
                    "With no ring there is no middle card, and the drawer holds cards."
                )
            state.phase, state.leader = "offer", state.still_in(state.turn)[-1]

    def _gather(self, ring: Ring, move: Move) -> None:
        seat, card = ring.turn, ring.stock.pop()
        if ring.teller:
            ring.teller("gather", "$who draw$s $cards.", seat, [card])
        if card.suit == ring.trumps[seat] or card is QUEEN_OF_SPADES:
            ring.give(seat, [card], "keepers", "keep$s")
        elif not ring.pile:
            ring.pile, ring.leader, ring.turn = [card], seat, ring.after(seat)
        else:
            winner = seat if self.beats(ring, card, ring.pile[0]) else ring.leader
            ring.last, ring.pile = (*ring.pile, card), []
            ring.give(winner, ring.last, "gathering-trick", "win$s")
            ring.end_turn(seat, "gather")
        if not ring.stock:
            ring.give(ring.leader, ring.pile, "ring-ends", "keep$s")
            ring.give(seat, ring.middle, "ring-ends", "also take$s")
            ring.pile, ring.middle = [], []
            self._offer(ring, ring.dealer)

    @staticmethod
    def _offer(ring: Ring, offerer: int) -> None:
        ring.empty_hands_go_out()
        ring.leader = ring.or_next(offerer)
        ring.end_turn(ring.after(ring.leader), "offer")

    def _draw(self, ring: Ring, move: Move) -> None:
        ring.pile, ring.phase = [ring.luck.pick(ring.hands[ring.leader])], "answer"
        ring.hands[ring.leader].remove(ring.pile[0])
        if ring.teller:
            ring.teller(
                "offer", "$who draw$s $cards from $whom.", ring.turn, ring.pile, whom=ring.leader
            )

    def _beat(self, ring: Ring, move: Move) -> None:
        ring.lay(move, "beat", f"beat$s {ring.pile[0]} with")
        ring.last, ring.pile = tuple(ring.pile), []
        ring.discard(ring.last, "beat", "Both are discarded.")
        self._offer(ring, ring.turn)

    def _keep(self, ring: Ring, move: Move) -> None:
        ring.give(ring.turn, ring.pile, "pick-up", "keep$s")
        ring.last, ring.pile = (), []
        self._offer(ring, ring.after(ring.turn))

    def zones(self, state: Ring) -> list[Zone]:
        hands = hand_zones(state.hands)
        if state.phase == "offer" and state.result is None:
            hands[state.leader] = replace(hands[state.leader], tap="draw")
        return [
            *hands,
            Zone("stock", "Ring", state.stock, "stack", tap="draw" * bool(state.stock)),
            Zone("discard", "Discards", state.discards, "stack"),
            Zone("middle", "Middle card", state.middle, "row", None, EVERYONE),
            Zone("pile", "Drawn", state.pile, "row", None, EVERYONE),
            Zone(
                "last",
                "Last pair",
                [] if state.pile else list(state.last),
                "row",
                None,
                EVERYONE,
                echo=True,
            ),
        ]
