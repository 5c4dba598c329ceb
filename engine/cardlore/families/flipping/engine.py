"""Drunkard and War: both turn up a card, and the higher takes them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cardlore.core.actions import Action, Phase
from cardlore.core.cards import ACE, Card
from cardlore.core.former import Say, Teller, Zone, count
from cardlore.core.luck import Luck
from cardlore.core.moves import Move
from cardlore.core.options import Option, Value
from cardlore.core.packs import pack_of
from cardlore.core.twists import twist
from cardlore.core.zones import EVERYONE, hand_id
from cardlore.families.flipping.packets import FLIP, LIMIT, PacketRules, Packets


@dataclass(slots=True, kw_only=True)
class Duel(Packets):
    """Drunkard's state. `laid` holds each seat's cards in the trick, face up and down."""

    laid: list[list[Card]] = field(default_factory=lambda: [[], []])
    last_trick: tuple[Card, ...] = ()


class Drunkard(PacketRules[Duel]):
    """Two packets, no choices."""

    offered = (
        Option.switch("low-beats-ace", "The lowest card beats an ace"),
        Option(
            "return-order",
            "Won cards go under the packet",
            {"fixed": "In a fixed order", "shuffled": "Shuffled"},
        ),
        LIMIT,
    )
    rule_ids = (
        "goal", "deal", "flip", "higher-card", "dispute", "under-the-packet", "out-of-cards",
        "short-dispute", "repeat-guard", "trick-limit",
    )  # fmt: skip
    ending_ids = ("out-of-cards", "short-dispute", "repeat-guard", "trick-limit")

    def __init__(self, players: int, options: Mapping[str, Value]) -> None:
        super().__init__(players, options)
        self.pack = pack_of(36)
        self.player_counts = (2,)
        self.can_repeat = options["return-order"] == "fixed"
        self.tie_name, self.cards_down = "dispute", 1

    def all_phases(self) -> dict[str, Phase[Duel]]:
        text = f"A {self.tie_name}: lay {count(self.cards_down)} face down and turn up the next."
        action = Action("flip", "Flip", self._flip, bare=True)
        return {
            "flip": Phase("flip", FLIP, [action]),
            "dispute": Phase("dispute", Say(text, "A tie! Tap your cards again."), [action]),
        }

    def new_state(self, luck: Luck, tell: Teller | None) -> Duel:
        return Duel(luck=luck, narration=tell, hands=[])

    def deal(self, state: Duel, pack: list[Card]) -> None:
        state.deal_out(pack, len(pack))
        self.begin_trick(state, state.turn)

    def held(self, state: Duel) -> list[int]:
        return [len(hand) + len(laid) for hand, laid in zip(state.hands, state.laid, strict=True)]

    def _flip(self, duel: Duel, move: Move) -> None:
        seat, down = duel.turn, self.cards_down * (duel.phase == "dispute")
        packet, laid = duel.hands[seat], duel.laid[seat]
        laid += packet[: down + 1]
        del packet[: down + 1]
        if duel.teller:
            text = f"$who lay$s {count(down)} face down and turn$s" if down else "$who turn$s"
            source = hand_id(seat) if down else ""
            duel.teller(
                duel.phase, f"{text} up {laid[-1]}.", seat, () if down else laid, source=source
            )
        if seat == duel.leader:
            duel.turn = 1 - seat
        elif duel.laid[0][-1].rank == duel.laid[1][-1].rank:
            self._dispute(duel)
        else:
            self._take(duel)

    def _dispute(self, duel: Duel) -> None:
        duel.turn, duel.phase = duel.leader, "dispute"
        if duel.teller:
            duel.teller(
                "dispute", f"{duel.laid[0][-1]} and {duel.laid[1][-1]} tie: a {self.tie_name}!"
            )
        sizes = [len(packet) for packet in duel.hands]
        if min(sizes) <= self.cards_down:
            who = "Both have" if sizes[0] == sizes[1] else "$who $has"
            text = f"{who} too few cards left for the {self.tie_name}."
            self.end(duel, "short-dispute", text, sizes.index(min(sizes)), sizes)

    def _take(self, duel: Duel) -> None:
        shown = duel.laid[0][-1], duel.laid[1][-1]
        taker = int(shown[1].rank > shown[0].rank)
        upset = shown[taker].rank == ACE and shown[1 - taker].rank == self.pack[0].rank
        if upset and self.options["low-beats-ace"]:
            taker = 1 - taker
        won = duel.laid[taker] + duel.laid[1 - taker]
        if not self.can_repeat:
            duel.luck.shuffle(won)
        duel.hands[taker] += won
        duel.laid, duel.last_trick = [[], []], (shown[duel.leader], shown[1 - duel.leader])
        duel.turns += 1
        if duel.teller:
            text = f"{shown[taker]} beats {shown[1 - taker]}. $who take$s {count(len(won))}."
            duel.teller("higher-card", text, taker, shown, to=hand_id(taker), takes=True)
        if duel.hands[1 - taker]:
            self.begin_trick(duel, duel.leader)
        else:
            self.end(duel, "out-of-cards", "$who $has all the cards.", taker, self.held(duel))

    def zones(self, state: Duel) -> list[Zone]:
        zones, seats = super().zones(state), (state.leader, 1 - state.leader)
        for seat in seats:
            laid = state.laid[seat]
            face_up = range(0, len(laid), self.cards_down + 1)
            zones.append(Zone(f"laid-{seat}", "Turned up", laid, "row", seat, face_up=face_up))
        if not any(state.laid):
            last = list(state.last_trick)
            zones.append(
                Zone("last", "Last trick", last, "row", None, EVERYONE, by=seats, echo=True)
            )
        return zones


@twist("war", options=[Option("war-cards", "Cards face down in a war", {1: "1", 3: "3"})])
def war(rules: Drunkard) -> None:
    rules.pack = pack_of(52)
    rules.tie_name, rules.cards_down = "war", int(rules.options["war-cards"])
