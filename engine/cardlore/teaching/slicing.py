"""Answering a request over several calls, so that the worker is never busy for long."""

from collections.abc import Callable, Hashable
from time import perf_counter
from typing import Any, TypeVar

from cardlore.bots.slices import Slices
from cardlore.core.views import Json

K = TypeVar("K")
V = TypeVar("V")
THINKING: Json = {"thinking": True}
"""An answer that says that the same request must be made again, to go on."""
_SECONDS_IN_A_SLICE = 0.02
_MOST_KEPT = 4
_unfinished: dict[Hashable, Slices[Any]] = {}


def forget_work() -> None:
    """Drop all that is unfinished."""
    _unfinished.clear()


def keep(kept: dict[K, V], key: K, value: V) -> None:
    """Keep a value among the latest few."""
    kept.pop(key, None)
    kept[key] = value
    if len(kept) > _MOST_KEPT:
        del kept[next(iter(kept))]


def advance(work: Slices[V]) -> V | None:
    """Work for one slice. None means that there is more to do."""
    deadline = perf_counter() + _SECONDS_IN_A_SLICE
    try:
        next(work)
        while perf_counter() < deadline:
            next(work)
    except StopIteration as end:
        found: V = end.value
        return found
    return None


def resume(key: Hashable, begin: Callable[[], Slices[V]]) -> V | None:
    """Advance the work that goes by this key, beginning it if need be."""
    work: Slices[V] = _unfinished.pop(key) if key in _unfinished else begin()
    if (found := advance(work)) is None:
        keep(_unfinished, key, work)
    return found
