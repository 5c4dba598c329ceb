"""Three Leaves: three cards each, and two tricks take the pot."""

from collections.abc import Mapping
from dataclasses import dataclass

from cardlore.core.actions import Action, Phase
from cardlore.core.cards import Card
from cardlore.core.errors import SetupError
from cardlore.core.former import Say, Teller, count
from cardlore.core.luck import Luck
from cardlore.core.moves import Move
from cardlore.core.options import Option, Value
from cardlore.core.packs import pack_of
from cardlore.core.position import Position
from cardlore.core.seats import deal_round
from cardlore.core.state import ScoreLine as Line
from cardlore.core.trick_games import TrickRules
from cardlore.core.tricks import Tricks
from cardlore.core.zones import hand_id
from cardlore.families.plain_tricks.socks import FOLLOW

HAND_SIZE = 3
TRICKS_TO_WIN = 2


@dataclass(slots=True, kw_only=True)
class Leaves(Tricks):
    """Scores are counters, not counting those in the pot."""

    pot: int = 0


def _fill_pot(leaves: Leaves) -> None:
    leaves.pot = -sum(leaves.score(seat, Line("pot", "Into the pot", -1)) for seat in range(2))


def _discard(leaves: Leaves, move: Move) -> None:
    seat = leaves.turn
    leaves.hands[seat].remove(move.cards[0])
    leaves.aside += move.cards
    if leaves.teller:
        text = "$who discard$s $cards."
        leaves.teller("discard", text, seat, move.cards, seen_by=(seat,), source=hand_id(seat))
    leaves.turn, leaves.phase = 1 - seat, "lead"


class ThreeLeaves(TrickRules[Leaves]):
    """Two players, who deal in turn."""

    offered = (
        Option("deals", "Deals", {10: "10", 2: "2", 4: "4", 20: "20"}, range(2, 1000, 2)),
        FOLLOW.defaulting_to("trump"),
    )
    rule_ids = (
        "goal", "pack", "pot", "deal", "discard", "trick", "follow-suit", "must-trump", "must-head",
        "two-tricks", "match",
    )  # fmt: skip
    ending_ids = ("two-tricks", "match")

    def __init__(self, players: int, options: Mapping[str, Value]) -> None:
        super().__init__(players, options)
        self.pack = pack_of(36)
        self.player_counts = (2,)
        self.deals = int(options["deals"])

    def all_phases(self) -> dict[str, Phase[Leaves]]:
        prompt = Say("Discard one of your cards, face down.", "Put one card away.")
        discard = Phase("discard", prompt, [Action("discard", "Discard $cards", _discard)])
        return self.trick_phases(str(self.options["follow"])) | {"discard": discard}

    def new_match(self, luck: Luck, tell: Teller | None) -> Leaves:
        return Leaves(luck=luck, narration=tell, hands=[], scores=[self.deals] * 2)

    def deal(self, match: Leaves, pack: list[Card]) -> None:
        _fill_pot(match)
        deal_round(pack, match.hands, (1 - match.dealer, match.dealer), 2 * HAND_SIZE)
        self.deal_showing_last(match, pack, [match.dealer], 1)
        match.turn, match.phase, match.aside = match.dealer, "discard", pack

    def lay_out(self, match: Leaves, position: Position) -> None:
        """A seat that is to move with one card more is the dealer, about to discard."""
        hand = match.hands[match.turn]
        spare = [hand.pop()] if len(hand) == len(match.hands[1 - match.turn]) + 1 else []
        self.lay_out_play(match, position)
        hand += spare
        if spare:
            match.dealer, match.phase = match.turn, "discard"
        if max(match.tricks) >= TRICKS_TO_WIN or match.stock:
            raise SetupError("This game has no stock, and nobody can have two tricks yet.")
        _fill_pot(match)

    def after_trick(self, state: Leaves, winner: int) -> None:
        if state.tricks[winner] < TRICKS_TO_WIN:
            if not state.hands[winner]:  # Only in a position with too few cards.
                state.end_deal((), "two-tricks")
            return
        taken, state.pot = state.score(winner, Line("two-tricks", "The pot", state.pot)), 0
        if state.teller:
            state.teller(
                "two-tricks", "$who $has two tricks, and take$s the pot.", winner, points=taken
            )
        if state.deal == self.deals:
            state.end_on_scores("That was the last deal. The most counters win.")
        else:
            state.end_deal([winner], "two-tricks")

    def badges(self, state: Leaves, seat: int) -> list[str]:
        return [count(state.tricks[seat], "trick"), count(state.scores[seat], "counter")]

    def notes(self, state: Leaves) -> list[str]:
        return [f"Deal {state.deal} of {self.deals}", f"Pot: {state.pot}"]
