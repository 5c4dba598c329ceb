"""Running an author's Python files, at build time and in the browser alike."""

import sys
from types import ModuleType

from cardlore.core.faults import SCRIPT
from cardlore.core.registry import own_games, unregister

_registered: list[str] = []


def run_script(file: str, source: str) -> list[str]:
    """Run a file as a module of its own, and return the games that it registered."""
    module = ModuleType(f"{SCRIPT}{len(_registered)}")
    sys.modules[module.__name__] = module  # Dataclasses look for it there.
    before = own_games()
    try:
        exec(compile(source, file, "exec", optimize=0), vars(module))
    finally:
        _registered.extend(added := [game for game in own_games() if game not in before])
    return added


def forget_scripts() -> None:
    """Take away all that authors' files have registered."""
    while _registered:
        unregister(_registered.pop())
