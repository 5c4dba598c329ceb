"""Moves and their notation."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import repeat
from typing import NamedTuple

from cardlore.core.cards import Card
from cardlore.core.errors import CardloreError, brief
from cardlore.core.messages import Message
from cardlore.core.notation import find_card, read_card, split_words

_LONGEST = 1000


class Move(NamedTuple):
    """A verb, its cards, and in `word` whatever is not a card: a number, a rank, a suit, a seat."""

    verb: str
    cards: tuple[Card, ...] = ()
    word: str = ""

    def __str__(self) -> str:
        return " ".join(filter(None, (self.verb, *self.cards, self.word)))


@cache
def at_seat(verb: str, seat: int) -> Move:
    """A move that names a seat, as in `give seat-2`."""
    return Move(verb, word=f"seat-{seat}")


def seat_in(move: Move) -> int | None:
    """The seat that a move names, if it names one."""
    named = re.fullmatch(r"seat-([0-9]{1,2})", move.word)
    return int(named[1]) if named else None


def moves_of(verb: str, sets: Iterable[tuple[Card, ...]]) -> list[Move]:
    """A move for each set of cards. Some games list dozens a turn, so `Move` is not called."""
    return [*map(tuple.__new__, repeat(Move), zip(repeat(verb), sets, repeat("")))]


class _Singles(dict[Card, Move]):
    def __init__(self, verb: str) -> None:
        self.verb = verb

    def __missing__(self, card: Card) -> Move:
        move = self[card] = Move(self.verb, (card,))
        return move


@cache
def singles(verb: str) -> dict[Card, Move]:
    """A verb's one-card moves by card, made once because playouts list millions."""
    return _Singles(verb)


def read_move(notation: object) -> Move:
    """The move written as `beat 7S 9S`. Numbers and words after its cards are its `word`."""
    text = notation if isinstance(notation, str) else brief(notation)
    words = split_words(text)
    if not words:
        raise CardloreError(Message('A move starts with a verb, as in "{move}".', move="attack 7S"))
    if len(" ".join(words)) > _LONGEST:
        raise CardloreError(Message('"{move}" is too long to be a move.', move=brief(text)))
    verb, *rest = words
    others: list[str] = []
    while rest and _is_word(rest[-1]):
        others.insert(0, rest.pop().lower())
    return Move(verb.lower(), tuple(read_card(card) for card in rest), brief(" ".join(others)))


def _is_word(text: str) -> bool:
    """Whether it is a number, or a word that is no slip for a card."""
    is_number = text.removeprefix("-").isdecimal()
    return is_number or (len(text) > 2 and text[0].isalpha() and find_card(text) is None)
