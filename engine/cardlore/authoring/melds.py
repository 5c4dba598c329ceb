"""Sets and runs: finding them in a hand, and leaving the least outside them."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import combinations, product
from typing import Literal, NamedTuple, TypeAlias

from cardlore.authoring.parts import Part
from cardlore.authoring.table import Table
from cardlore.core.cards import ACE, FACES, NO_SUIT, RANKS, SUITS, TEN, Card
from cardlore.core.facts import Facts
from cardlore.core.messages import Message
from cardlore.core.verbatim import Text

Meld: TypeAlias = tuple[Card, ...]
_SUIT_WIDTH = 20


@cache
def pips(card: Card) -> int:
    """An ace counts 1, a picture 10, and any other card its number."""
    return 1 if card.rank == ACE else min(card.rank, TEN)


class Arrangement(NamedTuple):
    """A hand as melds that share no card, cards laid off, and the deadwood with its `points`."""

    melds: tuple[Meld, ...]
    laid_off: tuple[Card, ...]
    deadwood: tuple[Card, ...]
    points: int

    def place_of(self, card: Card) -> tuple[int, ...]:
        """For `hand_order`: the melds, the cards laid off, and then the deadwood from the ace."""
        grouped = [each for group in (*self.melds, self.laid_off) for each in group]
        return (0, grouped.index(card)) if card in grouped else (1, pips(card), card.rank)

    def starts(self) -> list[Card]:
        """The first card of each meld, of the cards laid off and of the deadwood."""
        groups = (*self.melds, self.laid_off, self.deadwood)
        return [
            min(group, key=lambda card: (self.place_of(card), card)) for group in groups if group
        ]


@dataclass(frozen=True, kw_only=True, eq=False)
class Melds(Part):
    """What makes a meld of cards from one pack. Runs are given from low to high.

    A set is of one rank, in one of the `set_sizes`. A run has ranks in unbroken order, `in_suit`
    or not, and with no `shortest_run` there are none. An ace that is "either" may end a run at
    either end, but no run goes round it. `value(card)` is what a card counts as deadwood.
    Among a game's parts, it also sorts each hand so that its melds lie together.
    """

    set_sizes: Collection[int] = (3, 4)
    shortest_run: int | None = 3
    in_suit: bool = True
    ace: Literal["low", "high", "either"] = "low"
    value: Callable[[Card], int] = pips

    def facts(self) -> Facts:
        run = {"shortest_run": self.shortest_run} if self.shortest_run else {}
        return {"set_sizes": sorted(self.set_sizes), **run}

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
        return self.arrangements(hand, onto)[0] if onto else _arranged(self, tuple(hand))[0]

    def after_discard(self, hand: Sequence[Card]) -> Mapping[Card, int]:
        """For each card of a hand, the least deadwood that is left without it."""
        return _arranged(self, tuple(hand))[1]

    def show(self, table: Table, seat: int, way: Arrangement) -> None:
        """Tell everyone of a hand, under the rules `melds`, `lay-off` and `deadwood`."""
        table.arranged[seat] = way
        if way.melds:
            melds = [Message("{cards:space}", cards=meld) for meld in way.melds]
            message = Message("{who} melds {melds}.", you="You meld {melds}.")
            table.tell("melds", message, shows=True, who=seat, melds=melds)
        if way.laid_off:
            message = Message("{who} lays off {cards}.", you="You lay off {cards}.")
            table.tell("lay-off", message, shows=True, who=seat, cards=way.laid_off)
        message = Message("{who} has no deadwood.", you="You have no deadwood.")
        if len(way.deadwood) == 1:
            message = Message("{who:whose} deadwood is {cards}, which counts {points}.")
        elif way.deadwood:
            message = Message("{who:whose} deadwood is {cards}: {each:plus} = {points}.")
        cards = sorted(way.deadwood, key=way.place_of)
        message = message(cards=cards, each=[*map(self.value, cards)], points=way.points)
        table.tell("deadwood", message, shows=True, who=seat)

    def show_down(self, table: Table, knocker: int, defender: int) -> tuple[int, int]:
        """Show two hands, and give their deadwood.

        The knocker melds for the least, and of equal ways takes the worst for the defender, who
        may then lay off, unless the knocker has no deadwood.
        """
        ways, hand = self.arrangements(table.hands[knocker]), table.hands[defender]
        least = [way for way in ways if way.points == ways[0].points]
        answers = {way: self.best(hand, way.melds if way.points else ()) for way in least}
        chosen = max(least, key=lambda way: answers[way].points)
        self.show(table, knocker, chosen)
        self.show(table, defender, answers[chosen])
        return chosen.points, answers[chosen].points

    def as_held(self, table: Table, seat: int) -> Arrangement:
        """A seat's hand as it was shown, or else at its best."""
        return table.arranged.get(seat) or self.best(table.hands[seat])

    def new_deal(self, table: Table) -> None:
        table.arranged = {}

    def badges(self, table: Table, seat: int) -> Sequence[Text]:
        shown = table.arranged.get(seat)
        return [Message("deadwood {n}", n=shown.points)] if shown else []

    def ladder(self, pack: Sequence[Card]) -> list[tuple[int, int | None]]:
        """A pack's ranks from low to high, with what they count."""
        cards = sorted(pack, key=lambda card: (card.rank != ACE or self.ace == "high", card.rank))
        return list({card.rank: self.value(card) for card in cards}.items())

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


@lru_cache(maxsize=256)  # The rules and the rules of thumb ask about each card in turn.
def _arranged(melds: Melds, hand: tuple[Card, ...]) -> tuple[Arrangement, dict[Card, int]]:
    ways = melds.arrangements(hand)
    left = {card: way.points - melds.value(card) for way in ways[::-1] for card in way.deadwood}
    return ways[0], left
