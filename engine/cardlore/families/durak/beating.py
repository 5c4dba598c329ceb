"""What beats what: layers of verdicts, of which the first to speak decides."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, partial

from cardlore.authoring import ACE, NO_SUIT, SUITS, Card, Message, Move, Refusal

Verdict = Callable[[Card, Card, str], bool | None]


class Precedence(IntEnum):
    """The order in which layers are asked."""

    TOP_SPECIAL = 0
    SPECIAL = 1
    LOWEST_ON_ACE = 2
    GUARDED_SUIT = 3
    TWIN = 4
    RANK = 5
    SUIT = 6
    PLAIN = 7


@dataclass(frozen=True)
class Layer:
    """A rule's verdict on (attack, cover, trumps), or None where it has nothing to say.

    `reason` is a refusal's second sentence. Without one, it lists what would beat the card.
    """

    rule: str
    precedence: Precedence
    verdict: Verdict
    reason: Message | None = None


def _plain_verdict(attack: Card, cover: Card, trumps: str) -> bool:
    if cover.suit in trumps:
        return attack.suit not in trumps or cover.rank > attack.rank
    return cover.suit == attack.suit and cover.rank > attack.rank


PLAIN = Layer("beat", Precedence.PLAIN, _plain_verdict)


def guarded_suit(suit: str, rule: str) -> Layer:
    """Only a higher card of this suit beats a card of it."""

    def verdict(attack: Card, cover: Card, trumps: str) -> bool | None:
        higher = cover.suit == suit and cover.rank > attack.rank
        return False if attack.suit == suit and not higher else None

    reason = Message(
        "Only a higher {suit:suit} beats {suit:a_suit}.",
        child="Only a bigger {suit:suit} beats {suit:a_suit}.",
        suit=suit,
    )
    return Layer(rule, Precedence.GUARDED_SUIT, verdict, reason)


def lowest_on_ace(pack: Sequence[Card], rule: str) -> Layer:
    """The pack's lowest rank beats the ace of its own suit."""
    lowest = min(card.rank for card in pack if card.suit != NO_SUIT)

    def verdict(attack: Card, cover: Card, trumps: str) -> bool | None:
        return (attack.rank == ACE and cover.rank == lowest and cover.suit == attack.suit) or None

    return Layer(rule, Precedence.LOWEST_ON_ACE, verdict)


class _Rows(dict[Card, dict[Card, Move]]):
    """A table whose rows are worked out as they are needed. An example needs one or two."""

    def __init__(self, row: Callable[[Card], dict[Card, Move]]) -> None:
        self._row = row

    def __missing__(self, attack: Card) -> dict[Card, Move]:
        row = self[attack] = self._row(attack)
        return row


class Beating:
    """A game's layers, and the tables that they make."""

    def __init__(self, layers: Sequence[Layer], pack: Sequence[Card]) -> None:
        self.layers = sorted(layers, key=lambda layer: layer.precedence)
        self._faces = list(dict.fromkeys(pack))
        self.under = cache(self._table)

    def _table(self, trumps: str) -> dict[Card, dict[Card, Move]]:
        """For each attack card, the cards that beat it under these trumps, with that move."""
        return _Rows(partial(self._covers, trumps))

    def _covers(self, trumps: str, attack: Card) -> dict[Card, Move]:
        beaters = (cover for cover in self._faces if self.decide(attack, cover, trumps)[1])
        return {cover: Move("beat", (attack, cover)) for cover in beaters}

    def decide(self, attack: Card, cover: Card, trumps: str) -> tuple[Layer, bool]:
        """The layer that settles a cover, and its verdict."""
        for layer in self.layers:
            if (beats := layer.verdict(attack, cover, trumps)) is not None:
                return layer, beats
        raise AssertionError("The plain layer always has a verdict.")

    def why_not(self, attack: Card, cover: Card, trumps: str) -> Refusal:
        """The refusal of a cover that does not beat."""
        layer = self.decide(attack, cover, trumps)[0]
        # A guarded suit's reason asks for a higher card, and none is higher than an ace.
        is_guarded_ace = layer.precedence is Precedence.GUARDED_SUIT and attack.rank == ACE
        reason = (
            layer.reason if layer.reason and not is_guarded_ace else self._advice(attack, trumps)
        )
        why = Message("{cover} can't beat {attack}. {reason}")
        return Refusal(why(cover=cover, attack=attack, reason=reason), (cover, attack), layer.rule)

    def _advice(self, attack: Card, trumps: str) -> Message:
        """What would beat a card, worked out from the table so that it holds for any layers."""
        beaters = self.under(trumps)[attack]
        if not beaters:
            return Message("No card beats it.")
        left, names = set(beaters), []
        for name, cards in self._groups(attack, trumps):
            if left.intersection(cards) and all(card in beaters for card in cards):
                names.append(name)
                left.difference_update(cards)
        needs = [*names, *(card for card in beaters if card in left)]
        return Message("You need {needs:or}.", child="Find {needs:or}.", needs=needs)

    def _groups(self, attack: Card, trumps: str) -> Iterator[tuple[Message, list[Card]]]:
        """Sets of cards that have a short name, in the order to mention them."""
        faces = self._faces
        higher = [card for card in faces if card.suit != NO_SUIT and card.rank > attack.rank]
        yield Message("a higher card", child="a bigger card"), higher
        yield Message("its twin"), [attack] * (attack.suit != NO_SUIT)
        yield Message("any card lower than an ace"), [card for card in faces if card.rank < ACE]
        for suit in dict.fromkeys(attack.suit + trumps):
            if suit in SUITS:
                yield Message("{suit:a_suit}", suit=suit), [c for c in faces if c.suit == suit]
                name = Message("a higher {suit:suit}", child="a bigger {suit:suit}", suit=suit)
                yield name, [card for card in higher if card.suit == suit]
        for rank in sorted({card.rank for card in faces}):
            yield Message("{rank:a_rank}", rank=rank), [card for card in faces if card.rank == rank]
