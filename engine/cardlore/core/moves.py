"""Moves and their notation."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import repeat
from typing import NamedTuple

from cardlore.core.cards import Card, find_card, read_card, split_words
from cardlore.core.errors import CardloreError, brief

_LONGEST = 1000


class Move(NamedTuple):
    """A verb, its cards, and a word for what is not a card (a rank, a suit, a seat)."""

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
    """A move for each set of cards, made without a Python call for each."""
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
    """The move written as `beat 7S 9S`. A last word that starts like no card is its `word`."""
    text = notation if isinstance(notation, str) else brief(notation)
    words = split_words(text)
    if not words:
        raise CardloreError('A move starts with a verb, as in "attack 7S" or "pass".')
    if len(" ".join(words)) > _LONGEST:
        raise CardloreError(f'"{brief(text)}" is too long to be a move.')
    verb, *rest = words
    word = ""
    if rest and find_card(rest[-1]) is None and len(rest[-1]) > 2 and rest[-1][0].isalpha():
        word = brief(rest.pop().lower())
    return Move(verb.lower(), tuple(read_card(card) for card in rest), word)
