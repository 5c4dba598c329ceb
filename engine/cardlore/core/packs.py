"""The standard packs, and choosing one to suit the players."""

from collections.abc import Mapping

from cardlore.core.cards import ACE, EIGHT, FACES, JOKER, NINE, SEVEN, SIX, TEN, TWO, Card
from cardlore.core.errors import SetupError, brief
from cardlore.core.messages import Message
from cardlore.core.options import Option, Value
from cardlore.core.verbatim import Text

_BY_PLAYERS = "by-players"
_RANKS = {
    20: {*range(TEN, ACE + 1)},
    24: {*range(NINE, ACE + 1)},
    32: {*range(SEVEN, ACE + 1)},
    36: {*range(SIX, ACE + 1)},
    40: {*range(TWO, ACE + 1)} - {EIGHT, NINE, TEN},
    52: {*range(TWO, ACE + 1)},
    54: {*range(TWO, ACE + 1), JOKER},
}


def pack_of(size: int) -> list[Card]:
    """The standard pack of so many cards. That of 40 has no 8, 9 or 10, and that of 54 jokers."""
    if size not in _RANKS:
        raise SetupError(f"A pack has {', '.join(map(str, _RANKS))} cards, not {brief(size)}.")
    return [card for card in FACES.values() if card.rank in _RANKS[size]]


def pack_option(*sizes: int, by_players: bool = False) -> Option:
    """A choice of packs. `by_players`, the default is one that suits the number of players."""
    choices: dict[Value, Text] = {_BY_PLAYERS: Message("To suit the players")} if by_players else {}
    return Option("pack", Message("Pack"), choices | {n: Message("{n:cards}", n=n) for n in sizes})


def pack_for(options: Mapping[str, Value], players: int, most: Mapping[int, int]) -> list[Card]:
    """The chosen pack, or else the first size whose `most` players are enough, or else 52."""
    chosen = options.get("pack", _BY_PLAYERS)
    fitting = (size for size in most if players <= most[size])
    return pack_of(next(fitting, 52) if chosen == _BY_PLAYERS else int(chosen))
