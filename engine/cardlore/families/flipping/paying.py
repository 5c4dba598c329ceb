"""Giveaway and Beggar-my-neighbour: a high card makes the other player pay."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cardlore.core.actions import Action, Phase
from cardlore.core.cards import ACE, JACK, KING, QUEEN, RANKS, Card
from cardlore.core.former import Say, Teller, Zone, count
from cardlore.core.luck import Luck
from cardlore.core.moves import Move
from cardlore.core.options import Option, Value
from cardlore.core.packs import pack_of
from cardlore.core.position import Position
from cardlore.core.twists import twist
from cardlore.core.zones import EVERYONE
from cardlore.families.flipping.packets import FLIP, LIMIT, PacketRules, Packets

_WINNER = Option(
    "winner",
    "The winner is",
    {"emptied": "Whoever runs out", "collector": "Whoever has cards left"},
)
_INTERRUPT = Option.switch("interrupt", "A high card stops a payment")


@dataclass(slots=True, kw_only=True)
class Debt(Packets):
    """`owed` is how many cards the seat to act has still to pay."""

    pile: list[Card] = field(default_factory=list)
    last_card: tuple[Card, ...] = ()
    owed: int = 0


class Giveaway(PacketRules[Debt]):
    """Each pile is one trick."""

    offered = (
        _WINNER,
        _INTERRUPT,
        Option("pack", "Each player's pack", {52: "52 cards", 36: "36 cards"}),
        LIMIT,
    )
    rule_ids = (
        "goal", "deal", "flip", "penalty", "paying", "collect", "out-of-cards", "repeat-guard",
        "trick-limit",
    )  # fmt: skip
    ending_ids = ("out-of-cards", "repeat-guard", "trick-limit")

    def __init__(self, players: int, options: Mapping[str, Value]) -> None:
        super().__init__(players, options)
        self.pack = pack_of(int(options["pack"])) * 2
        self.player_counts = (2,)
        self.wants_cards = options["winner"] == "collector"
        self.penalties = {ACE: 3, KING: 2}
        self.has_a_pack_each = True

    def worth(self, card: Card) -> int:
        return self.penalties.get(card.rank, 0)

    def all_phases(self) -> dict[str, Phase[Debt]]:
        flip = Action("flip", "Flip", self._flip, bare=True)
        pay = Say("You owe cards. Pay the next one.", "Tap your cards to pay.")
        return {"flip": Phase("flip", FLIP, [flip]), "paying": Phase("paying", pay, [flip])}

    def new_state(self, luck: Luck, tell: Teller | None) -> Debt:
        return Debt(luck=luck, narration=tell, hands=[])

    def deal(self, state: Debt, pack: list[Card]) -> None:
        if self.has_a_pack_each:
            for card in pack:
                state.hands[card in state.hands[0]].append(card)
            for packet in state.hands:
                state.luck.shuffle(packet)
        else:
            state.deal_out(pack, len(pack))
        self.begin_trick(state, state.turn)

    def lay_out(self, state: Debt, position: Position) -> None:
        state.pile = position.pile("pile")
        super().lay_out(state, position)

    def _flip(self, debt: Debt, move: Move) -> None:
        seat, card = debt.turn, debt.hands[debt.turn].pop(0)
        debt.pile.append(card)
        if debt.teller:
            verb = "pay$s" if debt.owed else "turn$s up"
            debt.teller(debt.phase, f"$who {verb} $cards.", seat, [card], to="pile")
        if self.worth(card) and (self.options["interrupt"] or not debt.owed):
            debt.turn, debt.phase, debt.owed = 1 - seat, "paying", self.worth(card)
            if debt.teller:
                text = f"$who must pay {count(debt.owed)}."
                debt.teller("penalty", text, debt.turn, points=debt.owed, takes=True)
        elif debt.owed:
            debt.owed -= 1
            if not debt.owed:
                self._collect(debt, 1 - seat)
                return
        else:
            debt.turn = 1 - seat
        if not debt.hands[debt.turn]:
            debt.turns += 1
            self._run_out(debt, debt.turn)

    def _collect(self, debt: Debt, seat: int) -> None:
        pile, debt.pile = debt.pile, []
        debt.last_card = (pile[-1],)
        debt.give(seat, pile, "collect", "collect$s")
        debt.turns += 1
        if debt.hands[1 - seat]:
            self.begin_trick(debt, seat)
        else:
            self._run_out(debt, 1 - seat)

    def _run_out(self, debt: Debt, emptied: int) -> None:
        merit = [(seat == emptied) != self.wants_cards for seat in range(2)]
        self.end(debt, "out-of-cards", "$who $has no cards left.", emptied, merit)

    def zones(self, state: Debt) -> list[Zone]:
        last = [] if state.pile else list(state.last_card)
        return [
            *super().zones(state),
            Zone("pile", "Pile", state.pile, "pile", face_up=[len(state.pile) - 1]),
            Zone("last", "Last card paid", last, "row", None, EVERYONE, echo=True),
        ]

    def badges(self, state: Debt, seat: int) -> list[str]:
        return [f"owes {state.owed}"] * bool(state.owed and seat == state.turn)

    def notes(self, state: Debt) -> list[str]:
        costs = ", ".join(f"{RANKS[rank - 2]} {cost}" for rank, cost in self.penalties.items())
        return [f"Cards to pay: {costs}", *super().notes(state)]

    def ladder(self) -> list[tuple[int, int | None]]:
        return []


@twist(
    "beggar-my-neighbour",
    options=[_WINNER.defaulting_to("collector"), _INTERRUPT.defaulting_to(True)],
    drops=["pack"],
)
def beggar_my_neighbour(rules: Giveaway) -> None:
    rules.pack, rules.has_a_pack_each = pack_of(52), False
    rules.penalties = {ACE: 4, KING: 3, QUEEN: 2, JACK: 1}
