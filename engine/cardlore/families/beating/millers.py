"""Millers: first collect cards in tricks, and then get rid of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cardlore.core.actions import Action, Phase, Rule
from cardlore.core.cards import Card
from cardlore.core.errors import SetupError
from cardlore.core.former import SUIT_NAMES, Say, Teller, Why, Zone, count, gate
from cardlore.core.luck import Luck
from cardlore.core.moves import Move
from cardlore.core.options import Option, Value
from cardlore.core.position import Position
from cardlore.core.rounds import BREAKER
from cardlore.core.zones import hand_id
from cardlore.families.beating.common import ANSWER, LEAD, Beating, BeatingRules

HAND_SIZE = 3
_COLLECTING = ("collect", "respond")


@dataclass(slots=True, kw_only=True)
class Mill(Beating):
    """Millers' state. `target` is the size at which the pile is cleared."""

    stores: list[list[Card]]
    leader: int = 0
    first_emptied: int | None = None
    target: int = 0


def _of_suit_led(mill: Mill) -> list[Card]:
    return [card for card in mill.hands[mill.turn] if card.suit == mill.pile[0].suit]


def _responses(mill: Mill, cards: Sequence[Card]) -> list[Card]:
    return _of_suit_led(mill) or [card for card in cards if card.suit == mill.trumps[0]]


def _must_follow(mill: Mill) -> Say:
    return Say(f"You hold a {SUIT_NAMES[mill.pile[0].suit]}, so you must follow suit.")


def _why_not_response(mill: Mill, move: Move) -> Why:
    advice = _must_follow(mill).text if _of_suit_led(mill) else "Play a trump, or accept the card."
    return Why(f"You can't play {move.cards[0]}. {advice}", cards=move.cards)


def _with_hands(mill: Mill, first: int) -> list[int]:
    return [seat for seat in mill.still_in(first) if mill.hands[seat]]


class Millers(BeatingRules[Mill]):
    """One trump suit serves both stages."""

    offered = (
        Option("max-target", "Most cards in a pile", {"none": "One a player", 4: "4"}),
        BREAKER,
    )
    rule_ids = (
        "goal", "pack", "deal", "beat", "collect", "respond", "store", "accept", "refill",
        "second-stage", "lead", "pick-up", "target", "breaker", "going-out", "last-one-in",
        "turn-cap",
    )  # fmt: skip
    ending_ids = ("going-out", "last-one-in", "turn-cap")

    def __init__(self, players: int, options: Mapping[str, Value]) -> None:
        super().__init__(players, options)
        self.pack = self.pack_for({36: 5})
        self.player_counts = range(2, 11)

    def all_phases(self) -> dict[str, Phase[Mill]]:
        void = gate("respond", lambda mill: not _of_suit_led(mill), _must_follow)
        responses = [
            Action(
                "play",
                "Play $cards",
                self._respond,
                [Rule("respond", _responses, _why_not_response)],
            ),
            Action("take", "Accept the card", self._accept, checks=[void], bare=True),
        ]
        respond = Say(
            "Follow suit. If you can't, trump or accept.", "Play the same suit if you can."
        )
        return {
            "collect": Phase("collect", LEAD, [Action("play", "Lead $cards", self._lead_to_trick)]),
            "respond": Phase("respond", respond, responses),
            "lead": Phase("lead", LEAD, [Action("play", "Lead $cards", self._add)]),
            "answer": Phase("beat", ANSWER, self.answers(self._add, self._take)),
        }

    def new_state(self, luck: Luck, tell: Teller | None) -> Mill:
        stores: list[list[Card]] = [[] for _ in range(self.seats)]
        return Mill(luck=luck, narration=tell, hands=[], phase="collect", trumps=[], stores=stores)

    def deal(self, state: Mill, pack: list[Card]) -> None:
        self.deal_and_turn_up(state, pack, HAND_SIZE)

    def lay_out(self, state: Mill, position: Position) -> None:
        super().lay_out(state, position)
        state.stores, state.pick_ups = position.by_seat("stores"), position.number("pick-ups", 0)
        if position.word("phase", ["collecting", "playing-off"]) == "playing-off":
            state.phase = "lead"
            if state.stock or any(state.stores):
                raise SetupError("In playing off there is no stock, and the stores are the hands.")
            return
        state.out, state.first_emptied = (), next(iter(state.out), None)
        if len(_with_hands(state, 0)) < 2 or not state.hands[state.turn]:
            raise SetupError("The leader and one more player must hold cards.")

    def _lead_to_trick(self, mill: Mill, move: Move) -> None:
        mill.leader, responder = mill.turn, _with_hands(mill, mill.turn)[1]
        mill.lay(move, "collect", "lead$s")
        mill.turn, mill.phase = responder, "respond"

    def _respond(self, mill: Mill, move: Move) -> None:
        mill.lay(move, "respond", "play$s")
        led, card = mill.pile
        winner = mill.turn if self.beats(mill, card, led) else mill.leader
        self._store(mill, winner, "store")
        self._after_trick(mill, winner)

    def _accept(self, mill: Mill, move: Move) -> None:
        if mill.stock:
            mill.give(mill.turn, mill.pile, "accept", "accept$s")
        else:
            self._store(mill, mill.turn, "accept")
        self._after_trick(mill, mill.turn)

    @staticmethod
    def _store(mill: Mill, seat: int, rule: str) -> None:
        mill.stores[seat] += mill.pile
        if mill.teller:
            mill.teller(
                rule, "$who store$s $cards.", seat, mill.pile, to=f"store-{seat}", takes=True
            )

    def _after_trick(self, mill: Mill, next_leader: int) -> None:
        mill.pile = []
        for seat in (mill.leader, mill.turn):
            mill.draw(seat, HAND_SIZE - len(mill.hands[seat]), "refill", bottom_shows=True)
            if mill.first_emptied is None and not mill.hands[seat]:
                mill.first_emptied = seat
        holding = _with_hands(mill, next_leader)
        if len(holding) > 1:
            held = [len(hand + store) for hand, store in zip(mill.hands, mill.stores, strict=True)]
            mill.end_turn(holding[0], "collect", held)
            return
        if mill.teller:
            mill.teller(
                "second-stage", "The collecting is over. The stores become hands.", takes=True
            )
        for seat, store in enumerate(mill.stores):
            mill.hands[seat] += store
            if store and mill.teller:
                text = f"$who pick$s up {count(len(store))}."
                mill.teller("second-stage", text, seat, store, to=hand_id(seat))
        mill.stores = [[] for _ in mill.stores]
        mill.empty_hands_go_out()
        mill.end_turn(mill.first_emptied or 0, "lead")

    def _add(self, mill: Mill, move: Move) -> None:
        seat, most = mill.turn, self.options["max-target"]
        if mill.pile:
            mill.lay(move, "beat", f"beat$s {mill.pile[-1]} with")
        else:
            mill.target = min(len(mill.still_in()), most if isinstance(most, int) else self.seats)
            mill.lay(move, "lead", "lead$s")
        if len(mill.pile) == mill.target:
            mill.discard(
                mill.pile, "target", f"The pile has its {mill.target} cards, and is discarded."
            )
            mill.pile = []
        mill.empty_hands_go_out()
        mill.end_turn(mill.after(seat) if mill.pile else seat, "answer" if mill.pile else "lead")

    def _take(self, mill: Mill, move: Move) -> None:
        if not mill.breaks(mill.pile, bool(self.options["breaker"])):
            mill.give(mill.turn, [mill.pile.pop()], "pick-up")
        mill.end_turn(mill.after(mill.turn), "answer" if mill.pile else "lead")

    def zones(self, state: Mill) -> list[Zone]:
        stores = enumerate(state.stores)
        return super().zones(state) + [
            Zone(f"store-{s}", "Store", cards, "stack", s) for s, cards in stores
        ]

    def notes(self, state: Mill) -> list[str]:
        if state.phase in _COLLECTING:
            return ["Collecting"]
        return [
            f"Playing off: {state.target} cards clear the pile" if state.pile else "Playing off"
        ]
