"""Which card beats which in a trick, and what cards are worth."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from cardlore.core.cards import ACE, FACES, JACK, KING, NO_SUIT, QUEEN, SUITS, TEN, TWO, Card

_CARDS = [card for card in FACES.values() if card.suit != NO_SUIT]


@dataclass(frozen=True, eq=False)
class Order:
    """The cards under one trump suit: the suit each counts as, its height there, and its points."""

    trump: str
    suit: Mapping[Card, str]
    height: Mapping[Card, int]
    points: Mapping[Card, int]

    def beats(self, card: Card, best: Card) -> bool:
        """Whether a card takes over a trick from its best card so far."""
        if self.suit[card] == self.suit[best]:
            return self.height[card] > self.height[best]
        return self.suit[card] == self.trump

    def best(self, trick: Sequence[Card]) -> Card:
        """The card that is winning."""
        best, beaters = trick[0], self.beaters
        for card in trick:
            if card in beaters[best]:
                best = card
        return best

    def of_suit(self, suit: str, cards: Sequence[Card]) -> list[Card]:
        """Those of some cards that count as a suit."""
        suits = self.suit
        return [card for card in cards if suits[card] == suit]

    def trumps_among(self, cards: Sequence[Card]) -> list[Card]:
        """Those of some cards that count as trumps."""
        return self.of_suit(self.trump, cards)

    def worth(self, cards: Sequence[Card]) -> int:
        """The points in some cards."""
        total = 0
        for card in cards:  # For the few cards of a trick, this is quicker than `sum`.
            total += self.points[card]
        return total

    @cached_property
    def beaters(self) -> dict[Card, set[Card]]:
        """For each card, those that beat it."""
        return {best: {card for card in _CARDS if self.beats(card, best)} for best in _CARDS}

    @cached_property
    def higher(self) -> dict[Card, set[Card]]:
        """For each card, those of its own suit that beat it."""
        return {c: set(self.of_suit(self.suit[c], [*self.beaters[c]])) for c in _CARDS}

    def sort_key(self, card: Card) -> tuple[int, ...]:
        """Sorts a hand by suit, low to high, with trumps on the right."""
        return self.suit[card] == self.trump, SUITS.find(self.suit[card]), self.height[card]

    def rungs(self, pack: Sequence[Card], suit: str) -> list[tuple[Card, int]]:
        """A suit's cards from low to high, with their points."""
        cards = sorted(self.of_suit(suit, pack), key=self.sort_key)
        return [(card, self.points[card]) for card in cards]


@dataclass(frozen=True, eq=False)
class Ranking:
    """How cards rank and count, whichever suit is trumps.

    `high_ranks` come first, highest first, and the others follow in their natural order. `points`
    are by card, else by rank, else by suit letter. `top_trumps(suit)` are the cards above all
    others, highest first, and `trump_points` are for ranks that count otherwise as trumps.
    """

    high_ranks: Sequence[int] = ()
    points: Mapping[int | str, int] = field(default_factory=dict)
    top_trumps: Callable[[str], Sequence[str]] = lambda trump: ()
    trump_points: Mapping[int, int] = field(default_factory=dict)

    def under(self, trump: str) -> Order:
        """The order with a suit as trumps, or with "" none."""
        if trump not in self._orders:
            self._orders[trump] = self._order(trump)
        return self._orders[trump]

    @cached_property
    def counts_ranks(self) -> bool:
        """Whether its points go by rank, and so belong beside the ranks on the table."""
        return any(isinstance(key, int) for key in self.points)

    @cached_property
    def _orders(self) -> dict[str, Order]:
        return {}

    def _order(self, trump: str) -> Order:
        low_ranks = [rank for rank in range(TWO, ACE + 1) if rank not in self.high_ranks]
        ranks, top = [*low_ranks, *self.high_ranks[::-1]], self.top_trumps(trump)[::-1]
        suits = {card: trump if card in top else card.suit for card in _CARDS}
        height = {c: len(ranks) + top.index(c) if c in top else ranks.index(c.rank) for c in _CARDS}

        def points(card: Card) -> int:
            if card.suit == trump and card.rank in self.trump_points:
                return self.trump_points[card.rank]
            keys: list[int | str] = [card, card.rank, card.suit]
            return next((self.points[key] for key in keys if key in self.points), 0)

        return Order(trump, suits, height, {card: points(card) for card in _CARDS})


NATURAL = Ranking()
"""A K Q J 10 downwards, with no points."""
ACE_TEN = Ranking((ACE, TEN), {ACE: 11, TEN: 10, KING: 4, QUEEN: 3, JACK: 2})
"""A 10 K Q J downwards, worth 11, 10, 4, 3 and 2."""
