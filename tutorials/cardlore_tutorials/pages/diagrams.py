"""The ```cards block: one group of cards a line, as in `9S/JS 9S/6H: caption`."""

import re
from typing import NamedTuple

from cardlore.core.notation import read_card, split_words
from cardlore.teaching.diagram_claims import FACE_DOWN, Line
from cardlore_tutorials.pages.problems import Place

OPENING = "```cards"
_CLAIM = re.compile(r"(?<!\])\{([^{}]*)\} *$")


class Group(NamedTuple):
    """Places on a table, each a card and any that cover it, and what they show.

    From format 2 it has its `line` as written, whose claim is checked.
    """

    places: list[list[str]]
    caption: str
    line: Line | None = None
    place: Place | None = None


def read_diagram(text: str) -> list[Group]:
    """The groups of a block. An unknown card is an error."""
    lines = [line.partition(":") for line in text.splitlines() if line.strip()]
    return [
        Group(
            [
                [card if card == FACE_DOWN else read_card(card) for card in place.split("/")]
                for place in split_words(cards)
            ],
            caption.strip(),
        )
        for cards, _, caption in lines
    ]


def read_claimed(text: str, place: Place) -> list[Group]:
    """The group of a line that ends with its claim in braces."""
    rest, claim, *_ = *_CLAIM.split(text), ""
    lines = (Line(group.places, group.caption, claim.strip()) for group in read_diagram(rest))
    return [Group(each.places, each.caption, each, place) for each in lines]
