"""Finding the line of an author's Python that is at fault, and saying how to repeat the fault."""

import ast
import sys
import traceback
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from textwrap import shorten
from types import FrameType, FunctionType, MethodType
from typing import Any

from cardlore import CardloreError
from cardlore.core.faults import Declared, Fault, is_authors
from cardlore.core.options import written
from cardlore.core.state import State
from cardlore.core.timeline import Mishap, Timeline, mishap_of
from cardlore_tutorials.bundle.cache import cache_folder, store
from cardlore_tutorials.pages.memory import digest
from cardlore_tutorials.pages.problems import Place, Problems
from cardlore_tutorials.pages.source import decode
from cardlore_tutorials.pages.watchdog import Stuck

_LONGEST_CAUSE = 500
_DEEPEST_WRAPPING = 3


def place_of(error: BaseException, files: Collection[str], near: Place | None) -> Place | None:
    """The line behind an error. Where a name stands several times, it is the one `near` here."""
    frames = traceback.extract_tb(error.__traceback__)
    if own := [Place(f.filename, f.lineno or 1) for f in frames if f.filename in files]:
        return own[-1]
    if not isinstance(error, Fault):
        return None
    game = mishap.game if (mishap := mishap_of(error)) else None
    if game and error.shows and (place := _line_that_made(error.shows, game)):
        return place
    return next((at for suspect in error.suspects for at in _places(suspect, files, near)), None)


def _places(
    suspect: object, files: Collection[str], near: Place | None, depth: int = 0
) -> Iterator[Place]:
    """Where an author wrote something, or a function that the engine has wrapped in it."""
    if isinstance(suspect, Declared) and suspect.declared_at and not depth:
        yield Place(*suspect.declared_at)
    elif isinstance(suspect, str) and near and not depth:
        yield from sorted(_mentions(suspect, near.file), key=lambda at: abs(at.line - near.line))
    elif isinstance(suspect, MethodType | partial):
        inner = suspect.func if isinstance(suspect, partial) else suspect.__func__
        yield from _places(inner, files, near, depth)
    elif isinstance(suspect, FunctionType):
        if (code := suspect.__code__).co_filename in files:
            yield Place(code.co_filename, code.co_firstlineno)
        for cell in (suspect.__closure__ or ()) if depth < _DEEPEST_WRAPPING else ():
            yield from _places(cell.cell_contents, files, near, depth + 1)


def _mentions(text: str, file: str) -> Iterator[Place]:
    """Where a text stands in a file as a whole string, or as a name that is being defined."""
    lines = decode(Path(file).read_bytes(), file, Problems()) or []
    for node in ast.walk(ast.parse("\n".join(line.text for line in lines))):
        match node:
            case (
                ast.Constant(value=name)
                | ast.Name(id=name, ctx=ast.Store())
                | ast.FunctionDef(name=name)
            ) if name == text:
                yield Place(file, node.lineno)


def _line_that_made(shows: Callable[[Any], object], game: Timeline) -> Place | None:
    """Play the last turn again line by line, and see after which one the fault came to stay."""
    table: State | None = None
    running: Place | None = None
    blamed: Place | None = None
    showed = True

    def look(frame: FrameType, event: str, _: object) -> Any:
        nonlocal table, running, blamed, showed
        if not is_authors(frame):
            return None
        table = table or next((v for v in frame.f_locals.values() if isinstance(v, State)), None)
        with suppress(Exception):  # Halfway through a move, the table may make no sense.
            showing = bool(shows(table))
            blamed, showed = (blamed if showed else running) if showing else None, showing
        stack = traceback.walk_stack(frame if event == "line" else frame.f_back)
        running = next((Place(f.f_code.co_filename, n) for f, n in stack if is_authors(f)), None)
        return look

    tracer = sys.gettrace()
    sys.settrace(look)
    try:
        with suppress(Exception):
            game.again()
    finally:
        sys.settrace(tracer)
    return blamed


def account_of(error: BaseException) -> str:
    """What went wrong; and if that was in a game, in which, and how to see it again."""
    cause = shorten(_cause(error), _LONGEST_CAUSE, placeholder=" …")
    if not (mishap := mishap_of(error)):
        return cause
    stop = "" if cause.rstrip('"').endswith((".", "?", "!", "…")) else "."
    return f"{cause}{stop} {_circumstances(mishap)} {_way_to_repeat(mishap)}"


def _cause(error: BaseException) -> str:
    if isinstance(error, SystemExit):
        return "This ends the whole program, and so the build. Take it out."
    if isinstance(error, CardloreError | Fault | Stuck):
        return str(error)
    return "".join(traceback.format_exception_only(error))


def _circumstances(mishap: Mishap) -> str:
    header, game = mishap.header, mishap.game
    options = [f"{name}={written(value)}" for name, value in header.options.items()]
    players = f"{header.players} player{'s' * (header.players != 1)}"
    dealt = "from a position" if header.position else f"seed {mishap.seed}"
    when = "at the deal"
    if game and mishap.move:
        when = f'in move {game.length}, "{mishap.move}"'
    elif game and game.last.move:
        when = f'at move {game.last.number}, "{game.last.move}"'
    return f"It happened {when} ({', '.join([header.game, players, *options, dealt])})."


def _way_to_repeat(mishap: Mishap) -> str:
    """The record is kept in the cache, named by its contents, where it can replace nothing."""
    record = mishap.record()
    file = cache_folder().resolve() / "faults" / f"{mishap.header.game}-{digest(record)[:8]}.txt"
    try:
        store(file, record.encode())
    except OSError as error:
        return f"Its record could not be saved: {error}."
    return f'To repeat it: cardlore replay "{file}"'
