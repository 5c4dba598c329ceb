"""Sixty-Six: its slots, its deal, its phases and how it looks on a table."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from cardlore.core.actions import Action, Phase
from cardlore.core.cards import SUIT_SYMBOLS, Card
from cardlore.core.errors import SetupError
from cardlore.core.former import Say, Teller, Zone, count
from cardlore.core.luck import Luck
from cardlore.core.options import Option, Value
from cardlore.core.packs import pack_of
from cardlore.core.position import Position
from cardlore.core.trick_games import TrickRules
from cardlore.core.tricks import POLICIES, ace_ten
from cardlore.families.marriage import play
from cardlore.families.marriage.scoring import WINNING_POINTS, draw_deal
from cardlore.families.marriage.state import Race

_RIVALS_BY_DEALER = ((0, 2, 1), (2, 1, 0), (1, 0, 2))
TARGET = Option("target", "Game points to win", {8: "8", 7: "7", 3: "3"}, range(1, 100))


class SixtySix(TrickRules[Race]):
    """A race to 66 card points, over deals, to a target of game points."""

    offered = (TARGET, Option.switch("last-trick-when-closed", "Last trick earns 10 after closing"))
    rule_ids = (
        "goal", "pack", "card-points", "deal", "three-players", "trick", "free-play", "refill",
        "marriage", "closing", "follow-suit", "must-trump", "last-trick", "sixty-six",
        "game-points", "failed-close", "level", "match",
    )  # fmt: skip
    ending_ids = ("sixty-six", "game-points", "failed-close", "level", "match")

    def __init__(self, players: int, options: Mapping[str, Value]) -> None:
        super().__init__(players, options)
        self.pack = pack_of(24)
        self.player_counts = (2, 3)
        self.order_under = ace_ten
        self.target = int(options["target"])
        self.turn_up_at = 12
        """How many cards are dealt before the turn-up."""
        self.second_packet = 3
        self.late_play = "trump"
        self.leads: Sequence[Action[Race]] = (play.LEAD, play.MARRY, play.CLOSE)
        self.fewest_to_close: int = 5
        self.closing_freezes_score = False
        self.last_trick_points = 10
        self.undecided: Callable[[Race, int], None] = draw_deal
        self.draw_bonus = 0
        self.deal_alternates = False

    def all_phases(self) -> dict[str, Phase[Race]]:
        answer = Say("Play any card to the trick.", "Play any card you like.")
        late = replace(play.ANSWER, rules=POLICIES[self.late_play])
        return self.between_deals() | {
            "lead": Phase("trick", self.LEAD, list(self.leads)),
            "answer": Phase("free-play", answer, [play.ANSWER]),
            "follow": Phase("follow-suit", self.PROMPTS[self.late_play], [late]),
        }

    def new_match(self, luck: Luck, tell: Teller | None) -> Race:
        return Race(rules=self, luck=luck, narration=tell, hands=[], scores=[0] * self.players)

    def clear(self, race: Race) -> None:
        super().clear(race)
        race.waiting, race.marriages, race.closer = [0] * self.players, (), None
        self._pair_off(race)

    def _pair_off(self, race: Race) -> None:
        race.rival = (1, 0) if self.players == 2 else _RIVALS_BY_DEALER[race.dealer]

    def deal(self, race: Race, pack: list[Card]) -> None:
        race.turn = eldest = (race.dealer + 1) % self.players
        turn_up = pack.pop(-1 - self.turn_up_at)
        for size in (3, self.second_packet):
            for seat in (eldest, race.rival[eldest]):
                race.hands[seat] += pack[-size:]
                del pack[-size:]
        race.stock = [turn_up, *pack]
        self.name_trumps(race, turn_up)

    def lay_out(self, race: Race, position: Position) -> None:
        idle = [seat for seat, hand in enumerate(race.hands) if not hand]
        race.dealer = idle[0] if idle else race.dealer
        self._pair_off(race)
        self.lay_out_play(race, position)
        if position.has("closed"):
            race.closer = position.seat("closed")
            rival = race.rival[race.closer]
            race.rival_at_close = race.tricks[rival], race.points[rival]
        race.carried = position.number("carried", 0)
        if len(idle) != self.players - 2 or race.closer in idle:
            raise SetupError("Two seats play, the leader among them. A third has an empty hand.")
        if len(race.stock) % 2:
            raise SetupError("The stock must hold an even number of cards, counting the turn-up.")
        if max(race.points) >= WINNING_POINTS or max(race.scores) >= self.target:
            raise SetupError(f"Points must be under 66, and scores under {self.target}.")

    def stock_zone(self, state: Race) -> Zone:
        is_closed = state.closer is not None
        return (
            Zone("stock", "Closed stock", state.stock, "stack")
            if is_closed
            else super().stock_zone(state)
        )

    def badges(self, state: Race, seat: int) -> list[str]:
        total = [f"game points {state.scores[seat]} of {self.target}"]
        if state.rival[seat] == seat:
            return ["sits out", *total]
        points = count(state.points[seat], "point")
        if state.waiting[seat]:
            points += f" (+{state.waiting[seat]} waiting)"
        married = [f"{SUIT_SYMBOLS[suit]} marriage" for who, suit in state.marriages if who == seat]
        closed = ["closed the stock"] if state.closer == seat else []
        return [points, count(state.tricks[seat], "trick"), *total, *married, *closed]

    def notes(self, state: Race) -> list[str]:
        return [f"The next winner gets {state.carried} more"] if state.carried else []
