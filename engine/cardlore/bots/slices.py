"""Long work that yields often, so that a browser's worker can take a break."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Slices = Generator[None, None, T]


def finished(work: Slices[T]) -> T:
    """Work to the end without a break."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        found: T = end.value
        return found
