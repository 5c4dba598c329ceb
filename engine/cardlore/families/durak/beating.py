"""What beats what: layers of verdicts, of which the first to speak decides."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache

from cardlore.core.cards import ACE, NO_SUIT, Card
from cardlore.core.former import SUIT_NAMES, Why, a_rank, listed
from cardlore.core.moves import Move

Verdict = Callable[[Card, Card, str], bool | None]


class Precedence(IntEnum):
    """The order in which layers are asked."""

    TOP_SPECIAL = 0
    SPECIAL = 1
    GUARDED_SUIT = 2
    TWIN = 3
    RANK = 4
    SUIT = 5
    PLAIN = 6


@dataclass(frozen=True)
class Layer:
    """A rule's verdict on (attack, cover, trumps), or None where it has nothing to say.

    `reason` finishes a refusal. Without one, the refusal lists what would beat the card.
    """

    rule: str
    precedence: Precedence
    verdict: Verdict
    reason: Callable[[Card, Card], str] | None = None


def _plain_verdict(attack: Card, cover: Card, trumps: str) -> bool:
    if cover.suit in trumps:
        return attack.suit not in trumps or cover.rank > attack.rank
    return cover.suit == attack.suit and cover.rank > attack.rank


PLAIN = Layer("beat", Precedence.PLAIN, _plain_verdict)


class Beating:
    """A game's layers, and the tables that they make."""

    def __init__(self, layers: Sequence[Layer], pack: Sequence[Card]) -> None:
        self.layers = sorted(layers, key=lambda layer: layer.precedence)
        self._faces = list(dict.fromkeys(pack))
        self.under = cache(self._table)

    def _table(self, trumps: str) -> dict[Card, dict[Card, Move]]:
        """For each attack card, the cards that beat it under these trumps, with that move."""
        return {
            attack: {
                cover: Move("beat", (attack, cover))
                for cover in self._faces
                if self.decide(attack, cover, trumps)[1]
            }
            for attack in self._faces
        }

    def decide(self, attack: Card, cover: Card, trumps: str) -> tuple[Layer, bool]:
        """The layer that settles a cover, and its verdict."""
        for layer in self.layers:
            if (beats := layer.verdict(attack, cover, trumps)) is not None:
                return layer, beats
        raise AssertionError("The plain layer always has a verdict.")

    def why_not(self, attack: Card, cover: Card, trumps: str) -> Why:
        """The refusal of a cover that does not beat."""
        layer = self.decide(attack, cover, trumps)[0]
        reason = layer.reason(attack, cover) if layer.reason else self._advice(attack, trumps)
        text = f"{cover} can't beat {attack}. {reason}"
        child = text.replace("a higher", "a bigger").replace("You need", "Find")
        return Why(text, child, (cover, attack), layer.rule)

    def _advice(self, attack: Card, trumps: str) -> str:
        """What would beat a card, worked out from the table so that it holds for any layers."""
        beaters = self.under(trumps)[attack]
        left, needs = set(beaters), []
        for name, cards in self._groups(attack, trumps).items():
            if left.intersection(cards) and all(card in beaters for card in cards):
                needs.append(name)
                left.difference_update(cards)
        needs += [card for card in beaters if card in left]
        return f"You need {listed(needs, 'or')}." if needs else "No card beats it."

    def _groups(self, attack: Card, trumps: str) -> dict[str, list[Card]]:
        """Sets of cards that have a short name, in the order to mention them."""
        faces = self._faces
        higher = [card for card in faces if card.suit != NO_SUIT and card.rank > attack.rank]
        groups = {"a higher card": higher, "its twin": [attack] * (attack.suit != NO_SUIT)}
        groups["any card lower than an ace"] = [card for card in faces if card.rank < ACE]
        for suit in dict.fromkeys(attack.suit + trumps):
            if name := SUIT_NAMES.get(suit):
                groups[f"a {name}"] = [card for card in faces if card.suit == suit]
                groups[f"a higher {name}"] = [card for card in higher if card.suit == suit]
        for rank in sorted({card.rank for card in faces}):
            groups[a_rank(rank)] = [card for card in faces if card.rank == rank]
        return groups
