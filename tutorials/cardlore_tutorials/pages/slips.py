"""Slips of typing that format 1 reads as plain text, so that only a warning can tell of them."""

import re
from collections.abc import Iterable
from pathlib import Path

from cardlore.core.language import lore, speaking, understood
from cardlore_tutorials.pages.problems import Place, Problems
from cardlore_tutorials.pages.source import Line, shown

LABELS = ("for children", "ruling", "hint", "done", "missed", "why", "rule")
_HEADING = re.compile(r" {0,3}(#{2,4}) *([^#\s].*)")
_LABEL = re.compile(rf" {{0,3}}({'|'.join(LABELS)}) *:", re.IGNORECASE)
_MISNAMED = re.compile(r"(games/[^/]+?)\.(?:md|markdown|md\.txt)", re.IGNORECASE)


def _labels_in_the_sites_language() -> dict[str, str]:
    """The English label, by what an author might type for it."""
    with speaking(understood()[1]):
        theirs = lore(
            "labels",
            "for children, ruling, hint, done, missed, why, rule",
            "A page's labels stay English. An author who types one of these is told so.",
        )
    return dict(zip(theirs.lower().split(", "), LABELS, strict=False)) if theirs else {}


def warn_of_slips(prose: Iterable[Line], problems: Problems) -> None:
    """Warn of each line of prose that is nearly a heading or a label."""
    foreign = _labels_in_the_sites_language()
    for place, text in prose:
        if heading := _HEADING.match(text):
            meant = f"{heading[1]} "
        elif label := _LABEL.match(text):
            meant = f"{label[1].capitalize()}: "
        elif ":" in text and (keyword := foreign.get(text.partition(":")[0].strip().lower())):
            meant = f"{keyword.capitalize()}: "
        else:
            continue
        problems.warn(place, f'This is read as plain text. Start the line with exactly "{meant}".')


def warn_of_file_names(docs: Path, paths: Iterable[str], problems: Problems) -> None:
    """Warn of each file among the games whose ending keeps it from being a rules page."""
    for path in paths:
        if (found := _MISNAMED.fullmatch(path)) and path != (meant := f"{found[1]}.md"):
            cause = f'This is not read as a rules page. To make it one, name it "{meant}".'
            problems.warn(Place(shown(docs / path), 1), cause)
