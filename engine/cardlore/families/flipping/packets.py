"""What the flipping games share: face-down packets, and the guards against endless play."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from cardlore.core.cards import Card
from cardlore.core.former import Say, Zone, count
from cardlore.core.options import Option
from cardlore.core.position import Position
from cardlore.core.rounds import Circle, CircleRules
from cardlore.core.state import Result
from cardlore.core.zones import hand_id

FLIP = Say("Turn up your top card.", "Tap your cards to flip one.")
LIMIT = Option(
    "limit",
    "Stop after",
    {False: "No limit", 20: "20 tricks", 50: "50 tricks", 100: "100 tricks"},
    range(1, 100_001),
)


@dataclass(slots=True, kw_only=True)
class Packets(Circle):
    """A packet's top card is its first. `turns` counts tricks."""

    leader: int = 0
    positions: dict[Hashable, None] = field(default_factory=dict)


P = TypeVar("P", bound=Packets)


class PacketRules(CircleRules[P]):
    """Scores are cards held. Their page has `repeat-guard` and `trick-limit`."""

    is_pure_luck = True
    wants_cards = True
    """Whether more cards are better."""
    can_repeat = True

    def worth(self, card: Card) -> int:
        """All that matters about a card."""
        return card.rank

    def held(self, state: P) -> list[int]:
        """How many cards each seat has."""
        return [len(packet) for packet in state.hands]

    def lay_out(self, state: P, position: Position) -> None:
        self.seat_out_empty_hands(state)
        self.begin_trick(state, state.turn)

    def end(self, state: P, rule: str, text: str, who: int | None, by: Sequence[int] = ()) -> None:
        """End the game, ranking the seats `by` these numbers. With none it is a draw."""
        state.result = replace(Result.by_score(by or [0], rule), scores=tuple(self.held(state)))
        if state.teller:
            state.teller(rule, text, who)

    def begin_trick(self, state: P, leader: int) -> None:
        """Give a seat the lead, unless the limit is reached or play has come full circle."""
        state.turn = state.leader = state.or_next(leader)
        state.phase, limit = "flip", self.options["limit"]
        if limit and state.turns >= int(limit):
            sign, best = (1, "most") if self.wants_cards else (-1, "fewest")
            text = f"That was trick {limit}. The {best} cards win."
            self.end(state, "trick-limit", text, None, [sign * n for n in self.held(state)])
        elif self.can_repeat:
            position = state.leader, *(bytes(map(self.worth, packet)) for packet in state.hands)
            if position in state.positions:
                text = "The cards are back as they were before, so this would never end."
                self.end(state, "repeat-guard", text, None)
            state.positions[position] = None

    def zones(self, state: P) -> list[Zone]:
        to_act = None if state.result else state.turn
        return [
            Zone(hand_id(seat), "Packet", packet, "stack", seat, tap="flip" * (seat == to_act))
            for seat, packet in enumerate(state.hands)
        ]

    def notes(self, state: P) -> list[str]:
        limit = self.options["limit"]
        return [f"{count(state.turns, 'trick')} of {limit} played"] if limit else []

    def forget(self, state: P) -> None:
        state.positions = {}
