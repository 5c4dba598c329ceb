"""The ```cards block: one group of cards a line, as in `9S/JS 9S/6H: caption`."""

import re
from typing import NamedTuple

from cardlore.core.notation import read_card, split_words
from cardlore_tutorials.pages.problems import Place

OPENING = "```cards"
FACE_DOWN = "?"
_CLAIM = re.compile(r"(?<!\])\{([^{}]*)\} *$")


class Group(NamedTuple):
    """Places on a table, each a card and any that cover it, and what they show.

    From format 2 a line has a `claim`, which is checked.
    """

    places: list[list[str]]
    caption: str
    claim: str = ""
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


def read_claimed(line: str, place: Place) -> list[Group]:
    """The group of a line that ends with its claim in braces."""
    rest, claim, *_ = *_CLAIM.split(line), ""
    return [group._replace(claim=claim.strip(), place=place) for group in read_diagram(rest)]
