"""Chance: the only place where a game meets a random number."""

from collections.abc import Iterable, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from cardlore.core.cards import Card
from cardlore.core.errors import SetupError, reading
from cardlore.core.messages import Message
from cardlore.core.notation import read_card, read_cards


class Outcome(NamedTuple):
    """What one use of chance gave, as a record writes it. A shuffle is listed top first."""

    kind: str
    value: str

    def __str__(self) -> str:
        return f"{self.kind} {self.value}"

    @property
    def shuffled(self) -> list[Card]:
        """The cards that it shuffled."""
        return read_cards(self.value) if self.kind == "shuffle" else []


class Luck:
    """Plain chance. It uses `random()` alone, which is the same on every Python."""

    outcomes: Sequence[Outcome] = ()

    def __init__(self, generator: Random) -> None:
        self.random = generator.random

    def shuffle(self, cards: list[Card]) -> None:
        """Shuffle in place. The top of a pile is its last item."""
        # Each card's key is the next random number. This way no Python call is made for it.
        cards.sort(key=partial(next, iter(self.random, None)))

    def pick(self, cards: Sequence[Card]) -> Card:
        """One card, drawn blind."""
        return cards[int(self.random() * len(cards))]

    def lot(self, choices: int) -> int:
        """A number from 0 up to, but not including, `choices`."""
        return int(self.random() * choices)


class RecordedLuck(Luck):
    """The chance of one move: it follows a script while that lasts, and notes every outcome.

    The generator depends on the seed and the move's number only, so an undone move that is
    played again has the same luck, and a snapshot need not hold a generator.
    """

    def __init__(self, seed: int, move_number: int, script: Iterable[Outcome] = ()) -> None:
        self.script = list(script)
        self.outcomes: list[Outcome] = []
        self._seed, self._move_number = seed, move_number
        self._plain: Luck | None = None

    def shuffle(self, cards: list[Card]) -> None:
        scripted = self._scripted("shuffle")
        with reading("luck"):
            order = [] if scripted is None else read_cards(scripted)
        if scripted is None:
            self._unscripted().shuffle(cards)
        elif sorted(order) == sorted(cards):
            cards[:] = reversed(order)
        else:
            why = Message("This shuffle must list exactly the {n:cards} shuffled.", n=len(cards))
            raise SetupError(why, "luck")
        self.outcomes.append(Outcome("shuffle", " ".join(reversed(cards))))

    def pick(self, cards: Sequence[Card]) -> Card:
        scripted = self._scripted("pick")
        with reading("luck"):
            card = self._unscripted().pick(cards) if scripted is None else read_card(scripted)
        if card not in cards:
            raise SetupError(
                Message("{card} is not among the cards to pick from.", card=str(card)), "luck"
            )
        self.outcomes.append(Outcome("pick", card))
        return card

    def lot(self, choices: int) -> int:
        scripted = self._scripted("lot")
        if scripted is not None and scripted not in map(str, range(choices)):
            why = Message("This lot must be a number from 0 to {n}.", n=choices - 1)
            raise SetupError(why, "luck")
        number = self._unscripted().lot(choices) if scripted is None else int(scripted)
        self.outcomes.append(Outcome("lot", str(number)))
        return number

    def _scripted(self, kind: str) -> str | None:
        if not self.script:
            return None
        if self.script[0].kind != kind:
            why = Message('The game needs a "{kind}" here, not a "{given}".')
            raise SetupError(why(kind=kind, given=self.script[0].kind), "luck")
        return self.script.pop(0).value

    def _unscripted(self) -> Luck:
        unsigned = self._seed * 2 if self._seed >= 0 else -self._seed * 2 - 1
        self._plain = self._plain or Luck(Random(unsigned << 32 | self._move_number))
        return self._plain
