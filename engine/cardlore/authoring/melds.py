"""Sets and runs: finding them in a hand, and leaving the least outside them."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, product
from typing import Literal, NamedTuple, TypeAlias

from cardlore.core.cards import ACE, FACES, NO_SUIT, RANKS, SUITS, TEN, Card

Meld: TypeAlias = tuple[Card, ...]
_SUIT_WIDTH = 20


def pips(card: Card) -> int:
    """An ace counts 1, a picture 10, and any other card its number."""
    return 1 if card.rank == ACE else min(card.rank, TEN)


class Arrangement(NamedTuple):
    """A hand as melds that share no card, cards laid off, and the deadwood with its `points`."""

    melds: tuple[Meld, ...]
    laid_off: tuple[Card, ...]
    deadwood: tuple[Card, ...]
    points: int


@dataclass(frozen=True, kw_only=True, eq=False)
class Melds:
    """What makes a meld of cards from one pack. Runs are given from low to high.

    A set is of one rank, in one of the `set_sizes`. A run has ranks in unbroken order, `in_suit`
    or not, and with no `shortest_run` there are none. An ace that is "either" may end a run at
    either end, but no run goes round it. `value(card)` is what a card counts as deadwood.
    """

    set_sizes: Collection[int] = (3, 4)
    shortest_run: int | None = 3
    in_suit: bool = True
    ace: Literal["low", "high", "either"] = "low"
    value: Callable[[Card], int] = pips

    def is_meld(self, cards: Sequence[Card]) -> bool:
        """Whether these cards, in any order, are one set or one run."""
        return any(len(meld) == len(cards) for meld in self.within(cards))

    def within(self, hand: Sequence[Card]) -> list[Meld]:
        """Every run and set, even those that are part of another."""
        return self.runs(hand) + self.sets(hand)

    def sets(self, hand: Sequence[Card]) -> list[Meld]:
        """Every set."""
        by_rank: dict[int, list[Card]] = {}
        for card in sorted(hand):
            by_rank.setdefault(card.rank, []).append(card)
        return [
            meld
            for size in self.set_sizes
            for cards in by_rank.values()
            if len(cards) >= size
            for meld in combinations(cards, size)
        ]

    def runs(self, hand: Sequence[Card]) -> list[Meld]:
        """Every run."""
        if self.shortest_run is None:
            return []
        held: dict[int, list[Card]] = {}
        for card in hand:
            for place in self._places[card]:
                held.setdefault(place, []).append(card)
        runs: list[Meld] = []
        for start in sorted(place for place in held if place + self.shortest_run - 1 in held):
            steps: list[list[Card]] = []
            while start + len(steps) in held and len(steps) < len(RANKS):
                steps.append(held[start + len(steps)])
                if len(steps) >= self.shortest_run:
                    runs += product(*steps)
        return runs

    def whole_runs(self, hand: Sequence[Card]) -> list[Meld]:
        """The runs that are no part of a longer one."""
        runs = self.runs(hand)
        return [run for run in runs if not any(set(run) < set(other) for other in runs)]

    def arrangements(
        self, hand: Sequence[Card], onto: Sequence[Sequence[Card]] = ()
    ) -> list[Arrangement]:
        """Every way to meld a hand: the least deadwood first, and then the fewest melds.

        Cards may also be laid off `onto` melds that are down already, in chains too.
        """
        own = self.within(hand)
        longer = [m for down in onto for m in self.within([*down, *hand]) if set(down) < set(m)]
        ways: list[tuple[tuple[Meld, ...], set[Card]]] = [((), set())]
        for meld in own + longer:
            ways += [((*ms, meld), {*used, *meld}) for ms, used in ways if used.isdisjoint(meld)]
        found = []
        for melds, used in ways:
            kept = tuple([meld for meld in melds if meld not in longer])
            laid_off = tuple([c for meld in melds if meld in longer for c in meld if c in hand])
            deadwood = tuple([card for card in hand if card not in used])
            found.append(Arrangement(kept, laid_off, deadwood, sum(map(self.value, deadwood))))
        return sorted(found, key=lambda way: (way.points, len(way.melds)))

    def best(self, hand: Sequence[Card], onto: Sequence[Sequence[Card]] = ()) -> Arrangement:
        """The first of the `arrangements`."""
        return self.arrangements(hand, onto)[0]

    @cached_property
    def _places(self) -> dict[Card, list[int]]:
        """Numbers for each card, such that neighbours in a run have the next one."""
        aces = {"low": [1], "high": [ACE], "either": [1, ACE]}[self.ace]
        return {
            card: [
                height + _SUIT_WIDTH * SUITS.index(card.suit) * self.in_suit
                for height in (aces if card.rank == ACE else [card.rank])
                if card.suit != NO_SUIT
            ]
            for card in FACES.values()
        }
