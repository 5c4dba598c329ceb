"""From a file's bytes to its text, its numbered lines and its front matter's lines."""

import os
import re
from pathlib import Path
from typing import NamedTuple

import webencodings

from cardlore_tutorials.pages.problems import Place, Problems

MOST_BYTES = 1_000_000
_ODD_SPACES = re.compile("[\u00a0\u2007\u202f]")
_UNSEEN = re.compile("[\u200b\u2060\ufeff]")
_NON_CHARACTERS = re.compile("[\ufdd0-\ufdef]")
"""Unicode keeps these for a program's own marks, and Cardlore has some."""


class Line(NamedTuple):
    """A line of text and where it stands."""

    place: Place
    text: str


def shown(file: Path) -> str:
    """A path as an error gives it: from the working folder, if the file is inside it."""
    return os.path.relpath(file) if file.resolve().is_relative_to(Path.cwd()) else str(file)


def text_of(data: bytes) -> str:
    """UTF-8, or what a byte-order mark says, with any line endings. All text is decoded here."""
    text, _ = webencodings.decode(data, "utf-8", "strict")
    return _NON_CHARACTERS.sub("", text).replace("\r\n", "\n").replace("\r", "\n")


def clean_lines(text: str) -> list[str]:
    """Lines with plain spaces, none at their ends, and none of no width, as pasting leaves."""
    plain = _ODD_SPACES.sub(" ", _UNSEEN.sub("", text))
    return [line.expandtabs(4).rstrip() for line in plain.split("\n")]


def decode(
    data: bytes, file: str, problems: Problems, most_bytes: float = MOST_BYTES
) -> list[Line] | None:
    """A file's lines, however an editor saved them; None if they cannot be read."""
    if len(data) > most_bytes:
        problems.error(Place(file, 1), f"This file may have at most {most_bytes:,} bytes.")
        return None
    try:
        text = text_of(data)
    except UnicodeDecodeError as error:
        place = Place(file, error.object.count(b"\n", 0, error.start) + 1)
        problems.error(place, "This file's encoding is unknown. Save it as UTF-8.")
        return None
    if "\0" in text:
        problems.error(Place(file, 1), "This file's encoding is unknown. Save it as UTF-8.")
        return None
    return [Line(Place(file, at), line) for at, line in enumerate(clean_lines(text), 1)]


def split_front_matter(lines: list[Line]) -> tuple[list[Line] | None, list[Line]]:
    """The lines between the first two `---`, if the file opens with them, and the rest."""
    filled = [at for at, line in enumerate(lines) if line.text]
    fences = [at for at in filled if lines[at].text.strip() == "---"][:2]
    if len(fences) < 2 or fences[0] != filled[0]:
        return None, lines
    return lines[fences[0] : fences[1]], lines[fences[1] + 1 :]
