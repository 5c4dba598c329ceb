"""Patience Durak: no bouts at all, only one pile that climbs rank by rank."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from cardlore.core.actions import Action, Phase
from cardlore.core.cards import Card
from cardlore.core.errors import SetupError
from cardlore.core.former import EVERY_ZONE, Say, Teller, Zone, a_rank, count, gate, hand_zones
from cardlore.core.luck import Luck
from cardlore.core.matches import BETWEEN_DEALS, NEXT_DEAL
from cardlore.core.moves import Move
from cardlore.core.options import Option, Value
from cardlore.core.packs import pack_of
from cardlore.core.position import Position
from cardlore.core.rules import Rules
from cardlore.core.runs import must_play_rank, rank_after
from cardlore.core.seats import deal_round, from_left_of
from cardlore.core.state import Result, State
from cardlore.core.zones import hand_id
from cardlore.families.durak.aftermath import deal_entries
from cardlore.families.durak.options import DEALS, PACK

MOST_TURNS = 1000


@dataclass(slots=True, kw_only=True)
class Climb(State):
    """Patience's state. `misses` counts the turns missed in a row."""

    tally: list[int]
    deals_left: int
    dealer: int = 0
    pile: list[Card] = field(default_factory=list)
    misses: int = 0
    turns: int = 0


class Patience(Rules[Climb]):
    """Everyone is asked in turn, even for the first card, so that no hand is given away."""

    shelf = "Durak"
    offered = (PACK, Option.switch("forfeit", "Animal forfeit for a missed turn"), DEALS)
    rule_ids = (
        "goal", "pack", "deal", "first-card", "next-rank", "miss", "first-out", "later-deals",
        "loop-guard", "forfeit",
    )  # fmt: skip
    ending_ids = ("first-out", "later-deals", "loop-guard")

    def __init__(self, players: int, options: Mapping[str, Value]) -> None:
        super().__init__(players, options)
        self.pack = pack_of(int(options["pack"]))
        self.player_counts = range(2, 9 if options["pack"] == 52 else 7)

    def all_phases(self) -> dict[str, Phase[Climb]]:
        lowest = a_rank(self.pack[0].rank)
        first = Say(f"Start the pile with {lowest}, or pass.", f"Find {lowest}, or tap Pass.")
        climb = Say("Play the next rank up, or pass.", "Play the next card up, or tap Pass.")
        judge = Say("The player before you acts an animal. Did anybody laugh?", "Did you laugh?")
        verdicts = [
            Action("laugh", "Somebody laughed", self._judge, bare=True),
            Action("straight-face", "Nobody laughed", self._judge, bare=True),
        ]
        deal = Action("deal", "Next deal", self._deal, bare=True)
        phases = {
            "first-card": Phase("first-card", first, self._turn("first-card")),
            "next-rank": Phase("next-rank", climb, self._turn("next-rank")),
            BETWEEN_DEALS: Phase("later-deals", NEXT_DEAL, [deal], pause=True),
        }
        forfeit = {"forfeit": Phase("forfeit", judge, verdicts)} if self.options["forfeit"] else {}
        return phases | forfeit

    def _turn(self, rule: str) -> list[Action[Climb]]:
        def lacks_card(climb: Climb) -> bool:
            return all(card.rank != self._due(climb) for card in climb.hands[climb.turn])

        def why(climb: Climb) -> Say:
            return Say(f"You hold {a_rank(self._due(climb))}, so you must play it.")

        return [
            Action("play", "Play $cards", self._play, [must_play_rank(rule, self._due)]),
            Action(
                "pass",
                "Pass",
                self._miss,
                checks=[gate("miss", lacks_card, why)],
                bare=True,
                idle=True,
            ),
        ]

    def _due(self, climb: Climb) -> int:
        return rank_after(climb.pile[-1], self.pack) if climb.pile else self.pack[0].rank

    def start(self, luck: Luck, tell: Teller | None) -> Climb:
        deals = int(self.options["deals"])
        climb = Climb(luck=luck, narration=tell, hands=[], tally=[0] * self.seats, deals_left=deals)
        climb.dealer = luck.lot(self.seats)
        self._deal(climb)
        return climb

    def _deal(self, climb: Climb, move: Move | None = None) -> None:
        pack, climb.hands = self.pack.copy(), [[] for _ in range(self.seats)]
        climb.pile, climb.misses, climb.turns = [], 0, 0
        climb.luck.shuffle(pack)
        deal_round(pack, climb.hands, from_left_of(range(self.seats), climb.dealer), len(pack))
        if climb.teller:
            climb.teller("deal", "$who deal$s the whole pack.", climb.dealer, source=EVERY_ZONE)
        self._give_turn(climb, climb.dealer + 1)

    def arrange(self, position: Position, luck: Luck, tell: Teller | None) -> Climb:
        hands = position.by_seat("hands")
        if not all(hands):
            raise SetupError("Every player must hold a card.")
        climb = Climb(luck=luck, narration=tell, hands=hands, tally=[0] * self.seats, deals_left=1)
        climb.pile = position.pile("pile")
        self._give_turn(climb, position.seat("turn"))
        return climb

    def _give_turn(self, climb: Climb, seat: int) -> None:
        climb.turn, climb.phase = seat % self.seats, "next-rank" if climb.pile else "first-card"
        climb.turns += 1
        if climb.misses >= self.seats or climb.turns > MOST_TURNS:
            if climb.teller:
                climb.teller("loop-guard", "Play is going nowhere, so the deal stops here.")
            self._end_deal(climb, [], "loop-guard")

    def _play(self, climb: Climb, move: Move) -> None:
        seat = climb.turn
        climb.hands[seat].remove(move.cards[0])
        climb.pile += move.cards
        climb.misses = 0
        if climb.teller:
            climb.teller(climb.phase, "$who play$s $cards.", seat, move.cards, to="pile")
        if climb.hands[seat]:
            self._give_turn(climb, seat + 1)
            return
        if climb.teller:
            climb.teller("first-out", "$who $has no cards left.", seat)
        self._end_deal(climb, [seat], "first-out")

    def _miss(self, climb: Climb, move: Move) -> None:
        climb.misses += 1
        if climb.teller:
            climb.teller("miss", "$who miss$es the turn.", climb.turn)
        if self.options["forfeit"] and climb.pile:
            climb.turn, climb.phase = (climb.turn + 1) % self.seats, "forfeit"
        else:
            self._give_turn(climb, climb.turn + 1)

    def _judge(self, climb: Climb, move: Move) -> None:
        actor, pile = (climb.turn - 1) % self.seats, climb.pile
        if move.verb == "straight-face":
            climb.hands[actor] += pile
            climb.pile, climb.misses = [], 0
            if climb.teller:
                text = f"Nobody laughs. $who take$s {count(len(pile))}."
                climb.teller("forfeit", text, actor, pile, to=hand_id(actor), takes=True)
        elif climb.teller:
            climb.teller("forfeit", "Somebody laughs, so $who $is let off.", actor)
        self._give_turn(climb, climb.turn)

    def _end_deal(self, climb: Climb, winners: list[int], rule: str) -> None:
        climb.tally = [score + (seat in winners) for seat, score in enumerate(climb.tally)]
        climb.deals_left -= 1
        won = Result.won_by(winners, [int(seat in winners) for seat in range(self.seats)], rule)
        climb.sheet += deal_entries(int(self.options["deals"]) - climb.deals_left, won)
        if climb.deals_left:
            climb.turn = climb.dealer = (climb.dealer + 1) % self.seats
            climb.phase = BETWEEN_DEALS
        elif self.options["deals"] == 1:
            climb.result = Result.won_by(winners, climb.tally, rule)
        else:
            climb.result = Result.by_score(climb.tally, "later-deals")

    def zones(self, state: Climb) -> list[Zone]:
        pile = Zone("pile", "Pile", state.pile, "pile", face_up=[len(state.pile) - 1])
        return [*hand_zones(state.hands), pile]

    def badges(self, state: Climb, seat: int) -> list[str]:
        return [] if self.options["deals"] == 1 else [f"score {state.tally[seat]}"]

    def totals(self, state: Climb) -> Sequence[int]:
        return () if self.options["deals"] == 1 else state.tally
