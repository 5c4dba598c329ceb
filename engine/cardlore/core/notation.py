"""Reading cards and suits as people write them."""

import re
from collections.abc import Iterable

from cardlore.core.cards import FACES, SUITS, Card
from cardlore.core.errors import CardloreError, UnknownName
from cardlore.core.messages import Message
from cardlore.core.words import FORMS

_SUIT_LETTERS = str.maketrans("♠♥♦♣♤♡♢♧❤", "SHDCSHDCH", "\ufe0e\ufe0f")
_RUSSIAN_RANKS = str.maketrans("ВДКТ", "JQKA")


def find_card(text: str) -> Card | None:
    """The card written as `10H`, `th`, `10♥` or `Д♥`; None if the text is no card."""
    notation = text.strip().upper()
    if not notation.endswith(tuple(SUITS)):
        notation = notation.translate(_RUSSIAN_RANKS)
    notation = notation.translate(_SUIT_LETTERS)
    return FACES.get("10" + notation[1:] if notation.startswith("T") else notation)


def read_card(text: str) -> Card:
    """As `find_card`, but an unknown card is an error."""
    card = find_card(text)
    if card is None:
        advice = Message('Write a card as "{latin}" in Latin letters, or as "К♣".', latin="KC")
        _refuse_cyrillic(text, advice)
        written = text.upper().translate(_SUIT_LETTERS)
        same_suit = [face for face in FACES if face[-1] == written[-1:]]
        raise UnknownName(Message('Unknown card "{name}".'), text, same_suit or FACES)
    return card


def _refuse_cyrillic(text: str, advice: Message) -> None:
    """A Cyrillic letter may look just like a Latin one, so that no spelling advice would help."""
    letters = re.findall("[а-яё]", text, re.IGNORECASE)
    if letters and len(text) <= len("10♥\ufe0f"):
        why = Message('In "{word}", the letter "{letter}" is Cyrillic. {advice}')
        raise CardloreError(why(word=text, letter=letters[-1], advice=advice))


def split_words(text: str) -> list[str]:
    """The words of a list that is separated by spaces or commas."""
    return re.findall(r"[^\s,]+", text)


def read_cards(cards: str | Iterable[str]) -> list[Card]:
    """Cards given as one string, or one by one."""
    words = split_words(cards) if isinstance(cards, str) else cards
    return [read_card(str(word)) for word in words]


def read_suit(text: str) -> str:
    """The letter of the suit written as `H`, `♥` or `hearts`."""
    written = text.strip().upper().translate(_SUIT_LETTERS)
    for letter in SUITS:
        if written in (letter, FORMS["suit"][letter].upper(), FORMS["suits"][letter].upper()):
            return letter
    _refuse_cyrillic(text, Message('Write a suit as "C" in Latin letters, or as "♣".'))
    raise UnknownName(Message('Unknown suit "{name}".'), text, FORMS["suits"].values())
