"""Cards, packs and their notation."""

import re
from collections.abc import Iterable, Sequence

from cardlore.core.errors import CardloreError, UnknownName

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = "SHDC"
NO_SUIT = "*"
TWO, THREE, FOUR, FIVE, SIX, SEVEN, EIGHT, NINE, TEN, JACK, QUEEN, KING, ACE = range(2, 15)
JOKER, WILD, MEGA = 16, 18, 20
SUIT_NAMES = {"S": "spade", "H": "heart", "D": "diamond", "C": "club"}
SUIT_SYMBOLS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
RANK_NAMES = {
    TWO: "two", THREE: "three", FOUR: "four", FIVE: "five", SIX: "six", SEVEN: "seven",
    EIGHT: "eight", NINE: "nine", TEN: "ten", JACK: "jack", QUEEN: "queen", KING: "king",
    ACE: "ace", JOKER: "joker", WILD: "wild card", MEGA: "mega joker",
}  # fmt: skip
SPECIAL_NAMES = {"RJ": "red joker", "BJ": "black joker", "W": "wild card", "MJ": "mega joker"}


class Card(str):
    """A face, equal to its notation. Two packs hold the same object twice."""

    __slots__ = ("rank", "rank_bit", "suit")
    rank: int
    rank_bit: int
    suit: str

    @property
    def name(self) -> str:
        """The card in words, such as "seven of spades"."""
        return SPECIAL_NAMES.get(self) or f"{RANK_NAMES[self.rank]} of {SUIT_NAMES[self.suit]}s"

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return read_card, (str(self),)


def _face(notation: str, rank: int, suit: str) -> Card:
    card = Card(notation)
    card.rank, card.rank_bit, card.suit = rank, 1 << rank, suit
    return card


_ORDINARY = [_face(name + suit, rank, suit) for suit in SUITS for rank, name in enumerate(RANKS, 2)]
_SPECIAL = [
    _face(notation, rank, NO_SUIT)
    for notation, rank in (("RJ", JOKER), ("BJ", JOKER), ("W", WILD), ("MJ", MEGA))
]
FACES: dict[str, Card] = {str(card): card for card in _ORDINARY + _SPECIAL}
_SUIT_LETTERS = str.maketrans("♠♥♦♣♤♡♢♧❤", "SHDCSHDCH", "\ufe0e\ufe0f")
_RUSSIAN_RANKS = str.maketrans("ВДКТ", "JQKA")
_LOWEST_RANK = {52: TWO, 36: SIX, 32: SEVEN, 24: NINE, 20: TEN}


def pack_of(size: int) -> list[Card]:
    """The standard pack of 20, 24, 32, 36 or 52 cards."""
    return [card for card in _ORDINARY if card.rank >= _LOWEST_RANK[size]]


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
        _refuse_cyrillic(text, 'Write a card as "KC" in Latin letters, or as "К♣".')
        written = text.upper().translate(_SUIT_LETTERS)
        same_suit = [face for face in FACES if face[-1] == written[-1:]]
        raise UnknownName("card", text, same_suit or FACES)
    return card


def _refuse_cyrillic(text: str, advice: str) -> None:
    """A Cyrillic letter may look just like a Latin one, so that no spelling advice would help."""
    letters = re.findall("[а-яё]", text, re.IGNORECASE)
    if letters and len(text) <= len("10♥\ufe0f"):
        raise CardloreError(f'In "{text}", the letter "{letters[-1]}" is Cyrillic. {advice}')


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
    for letter, name in SUIT_NAMES.items():
        if written in (letter, name.upper(), name.upper() + "S"):
            return letter
    _refuse_cyrillic(text, 'Write a suit as "C" in Latin letters, or as "♣".')
    raise UnknownName("suit", text, [f"{name}s" for name in SUIT_NAMES.values()])


def without(cards: Sequence[Card], removed: Iterable[Card]) -> list[Card]:
    """`cards`, less one copy of each removed card that is among them."""
    rest = list(cards)
    for card in removed:
        if card in rest:
            rest.remove(card)
    return rest
