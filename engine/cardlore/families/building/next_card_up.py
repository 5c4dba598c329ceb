"""Next Card Up: cover the pile with the next rank, and draw until you can."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from cardlore.core.actions import Action, Phase, Rule
from cardlore.core.cards import ACE, Card
from cardlore.core.errors import SetupError
from cardlore.core.former import Say, Teller, Zone, a_rank, gate
from cardlore.core.luck import Luck
from cardlore.core.moves import Move
from cardlore.core.options import Option, Value
from cardlore.core.position import Position
from cardlore.core.rounds import BREAKER, BY_PLAYERS, Circle, CircleRules
from cardlore.core.runs import must_play_rank, rank_after

SMALL_TABLE = 4


@dataclass(slots=True, kw_only=True)
class Stairs(Circle):
    """Next Card Up's state."""

    pile: list[Card] = field(default_factory=list)


class NextCardUp(CircleRules[Stairs]):
    """Suits play no part."""

    offered = (
        Option(
            "start-hand", "Cards dealt", {BY_PLAYERS: "To suit the players", 0: "0", 1: "1", 2: "2"}
        ),
        Option(
            "after-ace",
            "After an ace",
            {"clear": "The pile is cleared", "wrap": "The lowest rank follows"},
        ),
        BREAKER,
    )
    rule_ids = (
        "goal", "pack", "deal", "lead", "next-rank", "draw", "pick-up", "ace", "breaker",
        "going-out", "last-one-in", "turn-cap",
    )  # fmt: skip
    ending_ids = ("going-out", "last-one-in", "turn-cap")

    def __init__(self, players: int, options: Mapping[str, Value]) -> None:
        super().__init__(players, options)
        self.pack = self.pack_for({36: SMALL_TABLE})
        self.player_counts = range(2, 16)

    def _due(self, stairs: Stairs) -> int:
        return rank_after(stairs.pile[-1], self.pack)

    def all_phases(self) -> dict[str, Phase[Stairs]]:
        lacks_it: Rule[Stairs] = gate(
            "next-rank",
            lambda stairs: all(
                card.rank != self._due(stairs) for card in stairs.hands[stairs.turn]
            ),
            lambda stairs: Say(f"You hold {a_rank(self._due(stairs))}, so you must play it."),
        )
        has_stock: Rule[Stairs] = gate(
            "draw", lambda stairs: stairs.stock, Say("The stock is empty.")
        )
        no_stock: Rule[Stairs] = gate(
            "pick-up", lambda stairs: not stairs.stock, Say("Draw while there is a stock.")
        )
        no_hand: Rule[Stairs] = gate(
            "lead",
            lambda stairs: not stairs.hands[stairs.turn],
            Say("Lead from your hand while you have one."),
        )
        cover = [
            Action("play", "Play $cards", self._play, [must_play_rank("next-rank", self._due)]),
            Action("draw", "Draw a card", self._draw, checks=[lacks_it, has_stock], bare=True),
            Action("take", "Take the top card", self._take, checks=[lacks_it, no_stock], bare=True),
        ]
        flip = Action("flip", "Turn up a card", self._play, checks=[no_hand], bare=True)
        return {
            "first": Phase("lead", Say("Turn up the first card."), [replace(flip, checks=[])]),
            "lead": Phase(
                "lead", Say("Start a new pile."), [Action("play", "Lead $cards", self._play), flip]
            ),
            "cover": Phase(
                "next-rank",
                Say("Play the next rank up, if you can.", "Do you have the next card up?"),
                cover,
            ),
        }

    def new_state(self, luck: Luck, tell: Teller | None) -> Stairs:
        return Stairs(luck=luck, narration=tell, hands=[])

    def deal(self, state: Stairs, pack: list[Card]) -> None:
        each = self.options["start-hand"]
        each = 2 * (self.players > SMALL_TABLE) if each == BY_PLAYERS else int(each)
        state.deal_out(pack, each * self.seats)
        state.stock, state.turn, state.phase = pack, state.dealer, "first"

    def lay_out(self, state: Stairs, position: Position) -> None:
        state.stock, state.pile = position.pile("stock"), position.pile("pile")
        state.phase, state.pick_ups = (
            "cover" if state.pile else "lead",
            position.number("pick-ups", 0),
        )
        self.seat_out_empty_hands(state)
        if state.pile and state.pile[-1].rank == ACE and self.options["after-ace"] == "clear":
            raise SetupError("An ace would have cleared this pile.")

    def _play(self, stairs: Stairs, move: Move) -> None:
        seat, card = stairs.turn, move.cards[0] if move.cards else stairs.stock[-1]
        (stairs.hands[seat] if move.cards else stairs.stock).remove(card)
        stairs.pile.append(card)
        if stairs.teller:
            text = "$who play$s $cards." if move.cards else "$who turn$s up $cards."
            stairs.teller(self.phases[stairs.phase].rule, text, seat, [card])
        is_cleared = card.rank == ACE and self.options["after-ace"] == "clear"
        if is_cleared:
            stairs.discard(stairs.pile, "ace", "An ace clears the pile.")
            stairs.pile = []
        stairs.empty_hands_go_out()
        stairs.end_turn(
            seat if is_cleared else stairs.after(seat), "cover" if stairs.pile else "lead"
        )

    def _draw(self, stairs: Stairs, move: Move) -> None:
        stairs.draw(stairs.turn, 1, "draw")
        stairs.empty_hands_go_out()

    def _take(self, stairs: Stairs, move: Move) -> None:
        seat = stairs.turn
        if not stairs.breaks(stairs.pile, bool(self.options["breaker"])):
            stairs.give(seat, [stairs.pile.pop()], "pick-up")
            stairs.discard(stairs.pile, "pick-up", "The rest of the pile is discarded.")
        stairs.pile = []
        stairs.end_turn(stairs.after(seat), "lead")

    def zones(self, state: Stairs) -> list[Zone]:
        tap = "draw" if state.pile else "flip"
        zones = [
            replace(z, tap=tap) if z.id == "stock" and z.cards else z for z in super().zones(state)
        ]
        return [*zones, Zone("pile", "Pile", state.pile, "pile", face_up=[len(state.pile) - 1])]
