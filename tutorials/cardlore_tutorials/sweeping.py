"""How often Python collects garbage, in the processes that are Cardlore's own."""

import atexit
import gc


def sweep_seldom() -> None:
    """A build keeps most of what it makes, so sweeping often is waste."""
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)  # Nor need it take all that apart as the process ends.
