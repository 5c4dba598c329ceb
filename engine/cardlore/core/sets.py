"""Listing the plays of several cards, quickly enough for playouts."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from itertools import chain, combinations, repeat
from math import comb
from operator import attrgetter, call, itemgetter
from typing import Any

from cardlore.core.cards import Card
from cardlore.core.moves import Move, moves_of, singles

MOST_SETS_LISTED = 200
_FEW_CARDS = 3
rank_of = attrgetter("rank")
Fits = Callable[[Sequence[Card]], bool]
Lister = Callable[[Sequence[Card], range], Sequence[Move]]


@cache
def too_many_sets(cards: int, sizes: range, most: int = MOST_SETS_LISTED) -> bool:
    """Whether listing every set of these sizes would be long."""
    return sum(comb(cards, size) for size in sizes) > most


def _every_set(items: Sequence[Any], sizes: range) -> Iterable[tuple[Any, ...]]:
    return chain.from_iterable(map(combinations, repeat(items), sizes))


def _spread(verb: str, fits: Fits, cards: Sequence[Card], sizes: range) -> list[Move]:
    """Plays for bots to choose from: any card, or a rank's cards made up with the next higher."""
    by_rank = tuple(sorted(cards, key=rank_of))
    ranks = [*map(rank_of, by_rank)]
    starts, most = [*map(ranks.index, dict.fromkeys(ranks))], len(cards)
    sets = [by_rank[at : at + n] for n in sizes if n > 1 for at in starts if at + n <= most]
    if fits is not bool:
        return moves_of(verb, filter(fits, [*zip(cards if 1 in sizes else ()), *sets]))
    return [*map(singles(verb).__getitem__, cards if 1 in sizes else ()), *moves_of(verb, sets)]


def any_sets(verb: str, fits: Fits, most: int) -> Lister:
    """Lists every set that fits; or, where that is too long, a spread of them."""

    def listed(cards: Sequence[Card], sizes: range) -> Sequence[Move]:
        if too_many_sets(len(cards), sizes, most):
            return _spread(verb, fits, cards, sizes)
        sets = _every_set(cards, sizes)
        return moves_of(verb, sets if fits is bool else filter(fits, sets))

    if fits is not bool:  # An author's test may not give the same answer twice.
        return listed
    known = lru_cache(maxsize=2048)(listed)
    return lambda cards, sizes: (
        known(tuple(cards), sizes) if len(cards) <= _FEW_CARDS else listed(cards, sizes)
    )


def sets_by_kind(verb: str, fits: Fits, kind: Callable[[Card], Any]) -> Lister:
    """As `any_sets`, where `fits` asks only which cards are of one kind.

    Hands with the same pattern of kinds then have their sets in the same places.
    """
    places: dict[object, list[Callable[[Any], Any]]] = {}

    def pickers(cards: Sequence[Card], sizes: range) -> list[Callable[[Any], Any]]:
        sets = _every_set(range(len(cards)), sizes)
        fitting = (at for at in sets if fits([cards[place] for place in at]))
        return [
            itemgetter(*at) if at[1:] else itemgetter(slice(at[0], at[0] + 1)) for at in fitting
        ]

    def listed(cards: Sequence[Card], sizes: range) -> Sequence[Move]:
        if too_many_sets(len(cards), sizes):
            return _spread(verb, fits, cards, sizes)
        hand = tuple(sorted(cards, key=kind))
        kinds = [*map(kind, hand)]
        pattern = sizes, *map(kinds.index, kinds)
        if pattern not in places:
            places[pattern] = pickers(hand, sizes)
        return moves_of(verb, map(call, places[pattern], repeat(hand)))

    return listed
