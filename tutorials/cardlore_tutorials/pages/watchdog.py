"""Stopping an author's function that does not return, and saying where it was."""

import _thread
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import NoReturn

from cardlore_tutorials.pages.problems import Place

MOST_SECONDS = 10.0
_TICK = 0.25


class Stuck(BaseException):
    """One call ran for too long. It is no `Exception`, so that an author's `except` misses it."""

    def __init__(self, place: Place) -> None:
        super().__init__(
            f"This was still running after {MOST_SECONDS:g} seconds. Does a loop here never end?"
        )
        self.place = place


@contextmanager
def watched(files: Collection[str]) -> Iterator[None]:
    """Code in these files can neither hang the process nor end it: it raises instead.

    Time is counted for each call, so that any amount of honest work can go on meanwhile.
    """
    if not files or threading.current_thread() is not threading.main_thread():
        yield
        return
    ages: dict[FrameType, float] = {}

    def look(_signal: int, top: FrameType | None) -> None:
        nonlocal ages
        stack = traceback.walk_stack(top) if top else ()
        ages = {f: ages.get(f, 0) + _TICK for f, _ in stack if f.f_code.co_filename in files}
        if overdue := [frame for frame, age in ages.items() if age > MOST_SECONDS]:
            _stop(overdue)

    exit_at_once, tracer = os._exit, sys.gettrace()
    os._exit = sys.exit  # type: ignore[assignment]
    try:
        with _ticking(look):
            yield
    finally:
        os._exit = exit_at_once
        sys.settrace(tracer)


def _stop(frames: list[FrameType]) -> NoReturn:
    """Raise now, and again on the frames' next line, in case a bare `except` lies in wait."""
    innermost = frames[0]
    stuck = Stuck(Place(innermost.f_code.co_filename, innermost.f_lineno or 1))

    def raise_again(_frame: FrameType, event: str, _argument: object) -> None:
        if event == "line":
            raise stuck

    for frame in frames:
        frame.f_trace = raise_again
    sys.settrace(lambda *_: None)
    raise stuck


@contextmanager
def _ticking(handler: Callable[[int, FrameType | None], None]) -> Iterator[None]:
    """Call a handler in the main thread on every tick. A timer, where there is one, ends a wait."""
    has_timer = hasattr(signal, "setitimer")
    number, done = signal.SIGALRM if has_timer else signal.SIGABRT, threading.Event()

    def tick() -> None:
        while not done.wait(_TICK):
            _thread.interrupt_main(number)

    earlier, ticker = signal.signal(number, handler), threading.Thread(target=tick)
    if has_timer:
        timer = signal.setitimer(signal.ITIMER_REAL, _TICK, _TICK)
    else:
        ticker.start()
    try:
        yield
    finally:
        if has_timer:
            signal.setitimer(signal.ITIMER_REAL, *timer)
        else:
            done.set()
            ticker.join()
        signal.signal(number, earlier)
