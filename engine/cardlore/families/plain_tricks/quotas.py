"""Games in which tricks add up over deals, and a player who has enough retires."""

from dataclasses import dataclass, field
from typing import TypeVar

from cardlore.core.errors import SetupError
from cardlore.core.position import Position
from cardlore.core.seats import clockwise, from_left_of
from cardlore.core.trick_games import TrickRules
from cardlore.core.tricks import Tricks
from cardlore.core.zones import hand_id


@dataclass(slots=True, kw_only=True)
class Quota(Tricks):
    """`tally` carries from deal to deal, where `tricks` does not."""

    tally: list[int]
    retired: list[int] = field(default_factory=list)


Q = TypeVar("Q", bound=Quota)


class QuotaRules(TrickRules[Q]):
    """Their page has the rule `retiring`."""

    def active(self, state: Q, first: int) -> list[int]:
        """Those still in, in the order of play. A turn due to someone retired goes to the first."""
        return [s for s in clockwise(self.around(state), first) if s not in state.retired]

    def after_dealer(self, state: Q) -> list[int]:
        """Those still in, from the dealer's left."""
        return self.active(state, from_left_of(self.around(state), state.dealer)[0])

    def retire(self, state: Q, seat: int, rule: str, text: str) -> None:
        """Put a seat's cards aside."""
        state.retired.append(seat)
        state.aside += state.hands[seat]
        state.hands[seat] = []
        if state.teller:
            state.teller(rule, text, seat, source=hand_id(seat))

    def lay_out(self, match: Q, position: Position) -> None:
        """`tricks` gives the tallies, and a seat with no cards has retired."""
        self.lay_out_play(match, position)
        if match.stock:
            raise SetupError("This game has no stock.")
        match.tally, match.tricks = match.tricks, [0] * self.seats
        match.retired = [seat for seat, hand in enumerate(match.hands) if not hand]
