"""What these games share: trumps, what beats what, and a pile whose top card is to be beaten."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import TypeVar

from cardlore.core.actions import Action, Rule
from cardlore.core.cards import ACE, FACES, Card
from cardlore.core.former import SUIT_NAMES, Say, Why, Zone, gate, hand_zones, listed, suits_named
from cardlore.core.moves import Move
from cardlore.core.options import Option
from cardlore.core.position import Position
from cardlore.core.rounds import Circle, CircleRules
from cardlore.core.tricks import natural

QUEEN_OF_SPADES = FACES["QS"]
MUST_BEAT = Option.switch("must-beat", "You must beat a card if you can")


@dataclass(slots=True, kw_only=True)
class Beating(Circle):
    """`trumps` has each seat's trump suit, or nothing while it has none."""

    trumps: list[str]
    pile: list[Card] = field(default_factory=list)

    def lay(self, move: Move, rule: str, verb: str) -> None:
        """Put a card from the hand on the pile."""
        self.hands[self.turn].remove(move.cards[0])
        self.pile += move.cards
        if self.teller:
            self.teller(rule, f"$who {verb} $cards.", self.turn, move.cards)


@cache
def _beaters(trump: str, unbeatable: Card | None, powerless: Card | None) -> dict[Card, set[Card]]:
    plain = natural(trump).beaters
    return {low: set() if low is unbeatable else plain[low] - {powerless} for low in plain}


B = TypeVar("B", bound=Beating)


class BeatingRules(CircleRules[B]):
    """Their page has the rule `beat`, and `queen` if a card is `unbeatable`."""

    unbeatable: Card | None = None
    powerless: Card | None = None
    has_turn_up = True

    def beats(self, state: B, card: Card, other: Card) -> bool:
        """Whether the seat to act can beat `other` with `card`."""
        return card in self.beaters(state.trumps[state.turn])[other]

    def beaters(self, trump: str) -> dict[Card, set[Card]]:
        """For each card, those that beat it for a seat with this trump."""
        return _beaters(trump, self.unbeatable, self.powerless)

    def why_not_beaten(self, state: B, card: Card, other: Card) -> Why:
        """The refusal of a card that does not beat."""
        trump, rule = state.trumps[state.turn], "beat"
        needs = [f"a higher {SUIT_NAMES[other.suit]}"] * (other.rank != ACE)
        needs += [f"a {SUIT_NAMES[trump]}"] * (other.suit != trump)
        reason = f"You need {listed(needs, 'or')}." if needs else "No card beats it."
        if other is self.unbeatable or card is self.powerless:
            rule = "queen"
            reason = f"Nothing beats {other}." if other is self.unbeatable else "She beats nothing."
        text = f"{card} can't beat {other}. {reason}"
        return Why(
            text,
            text.replace("a higher", "a bigger").replace("You need", "Find"),
            (card, other),
            rule,
        )

    def answers(
        self, beat: Callable[[B, Move], None], take: Callable[[B, Move], None], label: str = "Take"
    ) -> list[Action[B]]:
        """Beating the pile's top card, or else taking, as far as `must-beat` allows."""

        def beaters(state: B, cards: Sequence[Card]) -> list[Card]:
            return [card for card in cards if self.beats(state, card, state.pile[-1])]

        def why_must(state: B) -> Say:
            return Say(f"You can beat {state.pile[-1]}, so you must.")

        also = ("queen",) if self.unbeatable else ()
        beats = Rule[B](
            "beat", beaters, lambda s, move: self.why_not_beaten(s, move.cards[0], s.pile[-1]), also
        )
        must: Rule[B] = gate("pick-up", lambda s: not beaters(s, s.hands[s.turn]), why_must)
        return [
            Action("beat", "Beat it with $cards", beat, [beats]),
            Action(
                "take",
                label,
                take,
                checks=[must] if self.options.get("must-beat") else [],
                bare=True,
            ),
        ]

    def name_trumps(self, state: B, card: Card) -> None:
        """Make a card's suit everyone's trumps."""
        state.trumps = [card.suit] * self.seats
        if state.teller:
            state.teller(
                "deal", f"{card} is shown. {suits_named(card.suit).capitalize()} are trumps."
            )

    def deal_and_turn_up(self, state: B, pack: list[Card], each: int) -> None:
        """Deal, and turn up the next card under the stock. With none left, the last one shows."""
        dealt = state.deal_out(pack, each * self.seats)
        state.stock = pack[-1:] + pack[:-1]
        self.name_trumps(state, state.stock[0] if pack else dealt[-1])

    def lay_out(self, state: B, position: Position) -> None:
        state.stock = position.pile("stock")
        state.trumps = [position.trump(state.stock)] * self.seats
        self.seat_out_empty_hands(state)

    def zones(self, state: B) -> list[Zone]:
        return [
            *hand_zones(state.hands),
            Zone("stock", "Stock", state.stock, "stack", face_up=[0] if self.has_turn_up else []),
            Zone("discard", "Discards", state.discards, "stack"),
            Zone("pile", "Pile", state.pile, "pile", face_up=[len(state.pile) - 1]),
        ]

    def trumps(self, state: B, seat: int) -> str:
        return state.trumps[seat]


LEAD = Say("Lead any card.", "Your turn. Play any card.")
ANSWER = Say("Beat the top card, or take.", "Beat the card, or tap Take.")
