"""Mistakes in a game's own code, and the clues that lead to their line."""

import inspect
from collections.abc import Callable
from dataclasses import replace
from types import FrameType
from typing import Any, Self, TypeVar

SCRIPT = "_cardlore_script_"
"""How the name of an author's module begins."""
Line = tuple[str, int]


class Fault(ValueError):
    """A game's code is wrong. No player can cause this, so it is no `CardloreError`.

    The line at fault is the one in the last move after which `shows(table)` came to hold. Failing
    that, it is that of the first of the `suspects` which an author wrote: a function, something
    `Declared`, or a name or string in the source.
    """

    def __init__(
        self, cause: str, *suspects: object, shows: Callable[[Any], object] | None = None
    ) -> None:
        super().__init__(cause)
        self.suspects, self.shows = suspects, shows


def is_authors(frame: FrameType) -> bool:
    """Whether an author's code runs in a frame."""
    return str(frame.f_globals.get("__name__")).startswith(SCRIPT)


def authors_line() -> Line | None:
    """The author's file and line that led here, other than by an import."""
    frame = inspect.currentframe()
    while frame and not is_authors(frame):
        frame = None if frame.f_code.co_name == "<module>" else frame.f_back
    return (frame.f_code.co_filename, frame.f_lineno) if frame else None


class Declared:
    """Something that knows the line at which an author made it."""

    declared_at: Line | None = None

    def __new__(cls, *_: Any, **__: Any) -> Self:
        made = super().__new__(cls)
        if line := authors_line():
            object.__setattr__(made, "declared_at", line)
        return made


D = TypeVar("D", bound=Declared)


def changed(declared: D, **changes: Any) -> D:
    """A copy of a dataclass with some changes, which is still declared where it was."""
    copy = replace(declared, **changes)  # type: ignore[type-var]
    object.__setattr__(copy, "declared_at", declared.declared_at)
    return copy
