"""The ```cards block: one group of cards a line, as in `9S/JS 9S/6H: caption`."""

from typing import NamedTuple

from cardlore.core.notation import read_card, split_words

OPENING = "```cards"
FACE_DOWN = "?"


class Group(NamedTuple):
    """Places on a table, each a card and any that cover it, and what they show."""

    places: list[list[str]]
    caption: str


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
