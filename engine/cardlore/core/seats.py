"""Going round the table."""

from collections.abc import Sequence
from functools import lru_cache

from cardlore.core.cards import Card


@lru_cache(maxsize=1024)
def clockwise(circle: tuple[int, ...] | range, first: int) -> tuple[int, ...]:
    """The seats of a circle, starting with `first`."""
    at = circle.index(first)
    return (*circle[at:], *circle[:at])


@lru_cache(maxsize=1024)
def all_from(first: int, seats: int) -> tuple[int, ...]:
    """All of so many seats, starting with `first`. It is quicker to look up than `clockwise`."""
    return clockwise(range(seats), first)


@lru_cache(maxsize=1024)
def from_left_of(circle: tuple[int, ...] | range, seat: int) -> tuple[int, ...]:
    """The seats of a circle, starting left of `seat` and ending with it."""
    return (*clockwise(circle, seat)[1:], seat)


def deal_round(
    pile: list[Card], hands: list[list[Card]], order: Sequence[int], cards: int
) -> list[Card]:
    """Deal this many cards in all from the top of a pile, one at a time. Returns them in order."""
    dealt = pile[: -cards - 1 : -1]
    del pile[len(pile) - len(dealt) :]
    for place, seat in enumerate(order):
        hands[seat] += dealt[place :: len(order)]
    return dealt
