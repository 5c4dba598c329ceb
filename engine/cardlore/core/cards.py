"""The cards."""

from collections.abc import Iterable, Sequence

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = "SHDC"
NO_SUIT = "*"
TWO, THREE, FOUR, FIVE, SIX, SEVEN, EIGHT, NINE, TEN, JACK, QUEEN, KING, ACE = range(2, 15)
JOKER, WILD, MEGA = 16, 18, 20
SUIT_SYMBOLS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}


class Card(str):
    """A face, equal to its notation. Two packs hold the same object twice."""

    __slots__ = ("rank", "rank_bit", "suit")
    rank: int
    rank_bit: int
    suit: str

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return _known_face, (str(self),)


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


def _known_face(notation: str) -> Card:
    return FACES[notation]


def without(cards: Sequence[Card], removed: Iterable[Card]) -> list[Card]:
    """`cards`, less one copy of each removed card that is among them."""
    rest = list(cards)
    for card in removed:
        if card in rest:
            rest.remove(card)
    return rest
