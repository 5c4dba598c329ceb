"""Giveaway and Beggar-my-neighbour: a high card makes the other player pay."""

from dataclasses import dataclass

from cardlore.authoring import (
    ACE,
    JACK,
    KING,
    PILE,
    QUEEN,
    Card,
    Facts,
    Message,
    Option,
    Rank,
    Text,
    Zone,
    pack_of,
    pack_option,
    twist,
)
from cardlore.families.flipping.packets import (
    LIMIT,
    PACKETS,
    TURNS_UP,
    Flipping,
    Guards,
    PacketState,
)

_WINNER = Option(
    "winner",
    Message("The winner is"),
    {"emptied": Message("Whoever runs out"), "collector": Message("Whoever has cards left")},
)
_INTERRUPT = Option.switch("interrupt", Message("A high card stops a payment"))
_PAYS = Message("{who} pays {cards}.", you="You pay {cards}.")
_MUST_PAY = Message("{who} must pay {points:cards}.", you="You must pay {points:cards}.")
_COLLECTS = Message("{who} collects {n:cards}.", you="You collect {n:cards}.")


@dataclass(slots=True, kw_only=True)
class GiveawayState(PacketState):
    """`owed` is how many cards the seat to act has still to pay."""

    last_paid: tuple[Card, ...] = ()
    owed: int = 0


class Giveaway(Flipping[GiveawayState]):
    """Each pile is one trick."""

    shelf = Message("Flipping games")
    table = GiveawayState
    has_ladder = False
    offered = (
        _WINNER,
        _INTERRUPT,
        Option("pack", Message("Each player's pack"), pack_option(52, 36).choices),
        LIMIT,
    )
    rule_ids = (
        "goal", "deal", "flip", "penalty", "paying", "collect", "out-of-cards", "repeat-guard",
        "trick-limit",
    )  # fmt: skip
    ending_ids = ("out-of-cards", "repeat-guard", "trick-limit")

    def configure(self) -> None:
        self.pack = pack_of(int(self.options["pack"])) * 2
        self.player_counts = (2,)
        self.penalties = {ACE: 3, KING: 2}
        self.has_a_pack_each = True
        wants_cards = self.options["winner"] == "collector"
        self.guards = Guards(int(self.options["limit"]), wants_cards, worth=self._penalty)

    def _penalty(self, card: Card) -> int:
        return self.penalties.get(card.rank, 0)

    def facts(self) -> Facts:
        penalty_ranks = [Rank(rank) for rank in self.penalties]
        return super().facts() | {"penalties": self.penalties, "penalty_ranks": penalty_ranks}

    def build_zones(self) -> list[Zone]:
        last = Zone("last", Message("Last card paid"), "row", seen_by="everyone", echo=True)
        return [PACKETS, PILE, last.but(cards=lambda table: () if table.pile else table.last_paid)]

    def later_prompts(self) -> dict[str, Message]:
        return {
            "paying": Message("You owe cards. Pay the next one.", child="Tap your cards to pay.")
        }

    def deal(self, table: GiveawayState, pack: list[Card]) -> None:
        if self.has_a_pack_each:
            for card in pack:
                table.hands[card in table.hands[0]].append(card)
            for packet in table.hands:
                table.luck.shuffle(packet)
        else:
            table.deal_out(pack, len(pack))
        self.guards.begin_trick(table, table.turn)

    def flip(self, table: GiveawayState) -> None:
        seat, card = table.turn, table.hands[table.turn].pop(0)
        table.pile.append(card)
        table.tell(table.phase, _PAYS if table.owed else TURNS_UP, who=seat, cards=[card])
        if (penalty := self._penalty(card)) and (self.options["interrupt"] or not table.owed):
            table.turn, table.phase, table.owed = 1 - seat, "paying", penalty
            table.tell("penalty", _MUST_PAY, takes=True, who=table.turn, points=penalty)
        elif table.owed:
            table.owed -= 1
            if not table.owed:
                self._collect(table, 1 - seat)
                return
        else:
            table.turn = 1 - seat
        if not table.hands[table.turn]:
            table.turns += 1
            self._run_out(table, table.turn)

    def _collect(self, table: GiveawayState, seat: int) -> None:
        table.give(seat, table.pile, "collect", _COLLECTS)
        table.pile, table.last_paid = [], (table.pile[-1],)
        table.turns += 1
        if table.hands[1 - seat]:
            self.guards.begin_trick(table, seat)
        else:
            self._run_out(table, 1 - seat)

    def _run_out(self, table: GiveawayState, emptied: int) -> None:
        merit = [(seat == emptied) != self.guards.wants_cards for seat in range(self.seats)]
        message = Message("{who} has no cards left.", you="You have no cards left.", who=emptied)
        table.end("out-of-cards", message, merit)

    def badges(self, table: GiveawayState, seat: int) -> list[Text]:
        return [Message("owes {n}", n=table.owed)] if table.owed and seat == table.turn else []

    def notes(self, table: GiveawayState) -> list[Text]:
        costs = [Message("{rank:rank} {n}", rank=rank, n=n) for rank, n in self.penalties.items()]
        return [Message("Cards to pay: {costs:comma}", costs=costs), *super().notes(table)]


@twist(
    "beggar-my-neighbour",
    options=[_WINNER.defaulting_to("collector"), _INTERRUPT.defaulting_to(True)],
    drops=["pack"],
    talk=(
        Message("Do you share one pack?"),
        Message("Each player has a whole pack."),
        Message("We deal one pack out between us."),
    ),
)
def beggar_my_neighbour(rules: Giveaway) -> None:
    rules.pack, rules.has_a_pack_each = pack_of(52), False
    rules.penalties = {ACE: 4, KING: 3, QUEEN: 2, JACK: 1}
