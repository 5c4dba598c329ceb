"""Shedding Drunkard: the highest card takes the trick, and nobody wants it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from cardlore.core.actions import Action, Phase
from cardlore.core.cards import ACE, Card
from cardlore.core.former import Say, Teller, Zone, count, listed
from cardlore.core.luck import Luck
from cardlore.core.moves import Move
from cardlore.core.options import Option, Value
from cardlore.core.rounds import PLAY_ON
from cardlore.core.zones import EVERYONE, hand_id
from cardlore.families.flipping.packets import FLIP, LIMIT, PacketRules, Packets


@dataclass(slots=True, kw_only=True)
class Heap(Packets):
    """`by` names who turns each card of the trick, and the present round starts at `round_at`."""

    trick: list[Card] = field(default_factory=list)
    by: tuple[int, ...] = ()
    round_at: int = 0
    last_trick: tuple[tuple[Card, ...], tuple[int, ...]] = ((), ())


class Shedding(PacketRules[Heap]):
    """The first with no cards win."""

    wants_cards = False
    offered = (
        Option(
            "ties",
            "A tie for highest",
            {"replay": "Is played again", "earliest": "Goes to the first card"},
        ),
        PLAY_ON,
        LIMIT,
    )
    rule_ids = (
        "goal", "pack", "deal", "flip", "highest-card", "tied-aces", "tie", "under-the-packet",
        "going-out", "last-one-in", "repeat-guard", "trick-limit",
    )  # fmt: skip
    ending_ids = ("going-out", "last-one-in", "repeat-guard", "trick-limit")

    def __init__(self, players: int, options: Mapping[str, Value]) -> None:
        super().__init__(players, options)
        self.pack = self.pack_for({32: 2, 36: 3})
        self.player_counts = range(2, 7)

    def all_phases(self) -> dict[str, Phase[Heap]]:
        flip = Action("flip", "Flip", self._flip, bare=True)
        again = Say("You are tied. Turn up one more card.", "A tie! Tap your cards again.")
        return {"flip": Phase("flip", FLIP, [flip]), "tie": Phase("tie", again, [flip])}

    def new_state(self, luck: Luck, tell: Teller | None) -> Heap:
        return Heap(luck=luck, narration=tell, hands=[])

    def deal(self, state: Heap, pack: list[Card]) -> None:
        state.deal_out(pack, len(pack) - len(pack) % self.seats)
        state.aside = pack
        self.begin_trick(state, state.dealer)

    def _flip(self, heap: Heap, move: Move) -> None:
        if not heap.trick:
            heap.by, heap.round_at = tuple(heap.still_in(heap.leader)), 0
        heap.trick.append(heap.hands[heap.turn].pop(0))
        if heap.teller:
            heap.teller(heap.phase, "$who turn$s up $cards.", heap.turn, heap.trick[-1:])
        if len(heap.trick) < len(heap.by):
            heap.turn = heap.by[len(heap.trick)]
            return
        turned = list(zip(heap.trick, heap.by, strict=True))[heap.round_at :]
        top = max(card.rank for card, _ in turned)
        cards, seats = zip(*[pair for pair in turned if pair[0].rank == top], strict=True)
        able = tuple(seat for seat in seats if heap.hands[seat])
        if len(seats) == 1:
            self._take(heap, seats[0], "highest-card", f"{cards[0]} is highest.")
        elif top == ACE or self.options["ties"] == "earliest":
            self._take(
                heap, seats[0], "tied-aces", f"{listed(cards)} tie, and {cards[0]} came first."
            )
        elif len(able) < 2:
            who = "Only one player" if able else "Nobody"
            why = f"{listed(cards)} tie. {who} can flip again."
            self._take(heap, able[0] if able else None, "tie", why)
        else:
            heap.turn, heap.phase, heap.round_at = able[0], "tie", len(heap.trick)
            heap.by += able
            if heap.teller:
                heap.teller("tie", f"{listed(cards)} tie for highest.")

    def _take(self, heap: Heap, taker: int | None, rule: str, why: str) -> None:
        trick, heap.trick = heap.trick, []
        heap.last_trick = tuple(trick), heap.by
        heap.turns += 1
        if taker is None:
            heap.discard(trick, rule, f"{why} Nobody takes the trick.")
        else:
            heap.hands[taker] += trick
            if heap.teller:
                text = f"{why} $who take$s {count(len(trick))}."
                heap.teller(rule, text, taker, trick, to=hand_id(taker), takes=True)
        heap.empty_hands_go_out(first_out_wins=not self.options["play-on"])
        if heap.result:
            heap.result = replace(heap.result, scores=tuple(self.held(heap)))
        else:
            self.begin_trick(heap, heap.leader if taker is None else taker)

    def zones(self, state: Heap) -> list[Zone]:
        last, by = ((), ()) if state.trick else state.last_trick
        return [
            *super().zones(state),
            Zone("trick", "Trick", state.trick, "row", None, EVERYONE, by=state.by),
            Zone("last", "Last trick", list(last), "row", None, EVERYONE, by=by, echo=True),
            Zone("discard", "Discards", state.discards, "stack"),
        ]
