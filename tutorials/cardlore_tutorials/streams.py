"""Text on a terminal, or in a file, whose encoding has no suit symbols."""

import codecs
import sys
from io import TextIOWrapper

_HANDLER = "cardlore-plain"
_PLAIN = {
    "♠": "S", "♥": "H", "♦": "D", "♣": "C", "\ufe0f": "", "\u2060": "", "\xa0": " ",
    "±": "+/-", "×": "x", "→": "->", "…": "...", "−": "-", "–": "-", "—": "-",
    "“": '"', "”": '"', "‘": "'", "’": "'",
}  # fmt: skip


def _plainly(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    return "".join(_PLAIN.get(letter, "?") for letter in lacking), error.end


def write_plainly_where_needed() -> None:
    """From now on, Q♠ is written as QS where it must be, and no letter is an error."""
    codecs.register_error(_HANDLER, _plainly)
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, _HANDLER), (sys.stderr, _HANDLER)):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors=errors)
