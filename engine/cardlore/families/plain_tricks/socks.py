"""Socks: take seven tricks and you are safe."""

from collections.abc import Mapping

from cardlore.core.actions import Phase
from cardlore.core.cards import Card
from cardlore.core.errors import SetupError
from cardlore.core.former import Teller
from cardlore.core.luck import Luck
from cardlore.core.options import Option, Value
from cardlore.core.packs import pack_of
from cardlore.core.position import Position
from cardlore.core.state import ScoreLine as Line
from cardlore.families.plain_tricks.quotas import Quota, QuotaRules

HAND_SIZE = 7
FOLLOW = Option(
    "follow", "You must", {"head": "Win the trick if you can", "trump": "Follow or trump"}
)


class Socks(QuotaRules[Quota]):
    """Scores are tricks."""

    offered = (
        Option("tricks", "Tricks needed", {7: "7", 5: "5"}),
        FOLLOW,
        Option(
            "end",
            "The game ends",
            {
                "last-player-loses": "With one player left",
                "first-to-seven-wins": "With the first one safe",
            },
        ),
    )
    rule_ids = (
        "goal", "pack", "deal", "trick", "follow-suit", "must-trump", "must-head", "tally",
        "retiring", "match",
    )  # fmt: skip
    ending_ids = ("retiring", "match")

    def __init__(self, players: int, options: Mapping[str, Value]) -> None:
        super().__init__(players, options)
        self.pack = pack_of(36)
        self.player_counts = range(2, 6)
        self.quota = int(options["tricks"])

    def all_phases(self) -> dict[str, Phase[Quota]]:
        return self.trick_phases(str(self.options["follow"]))

    def new_match(self, luck: Luck, tell: Teller | None) -> Quota:
        return Quota(
            luck=luck, narration=tell, hands=[], scores=[0] * self.seats, tally=[0] * self.seats
        )

    def deal(self, match: Quota, pack: list[Card]) -> None:
        seats = self.after_dealer(match)
        self.deal_showing_last(match, pack, seats, HAND_SIZE)
        match.turn, match.aside = seats[0], pack

    def lay_out(self, match: Quota, position: Position) -> None:
        super().lay_out(match, position)
        match.scores = match.tally.copy()
        if any(match.tally[seat] >= self.quota for seat in self.active(match, 0)):
            raise SetupError(f"Whoever holds cards must have fewer than {self.quota} tricks.")

    def after_trick(self, state: Quota, winner: int) -> None:
        state.tally[winner] += 1
        if state.tally[winner] == self.quota:
            self.retire(state, winner, "retiring", f"$who $has {self.quota} tricks and $is safe.")
        active = self.active(state, winner)
        is_won = len(active) == 1 or (state.retired and self.options["end"] != "last-player-loses")
        state.turn = active[0]
        if not is_won and state.hands[state.turn]:
            return
        for seat, tricks in enumerate(state.tricks):
            state.score(seat, Line("tally", "Tricks", tricks))
        if is_won:
            state.win(sorted(state.retired), "That ends the game.")
        else:
            if state.teller:
                state.teller("tally", "The hands are played out. The tallies carry on.")
            state.end_deal(sorted(state.retired), "retiring", self.after_dealer(state)[0])

    def badges(self, state: Quota, seat: int) -> list[str]:
        return ["safe" if seat in state.retired else f"tricks {state.tally[seat]} of {self.quota}"]
