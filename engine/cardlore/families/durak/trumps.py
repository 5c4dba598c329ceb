"""Ways of naming trumps."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from cardlore.authoring import ACE, NO_SUIT, SUITS, Card, Message, SetupError
from cardlore.families.durak.state import DurakState


class TrumpRule(Protocol):
    """The `trump` slot."""

    def name(self, table: DurakState, dealt: Sequence[Card]) -> None:
        """Name trumps after a deal. `dealt` are the cards given out, in order."""

    def arrange(self, table: DurakState, given: list[str]) -> None:
        """Name trumps in a position that lists these suits."""


def set_trumps(table: DurakState, suits: str) -> None:
    """Give every seat the same trumps."""
    table.trumps = [suits] * table.rules.seats


def trumps_in_words(trumps: str) -> Message:
    """A sentence that says what trumps are."""
    if suits := [suit for suit in trumps if suit in SUITS]:
        return Message("{suits:suits} are trumps.", suits=suits)
    return Message("There are no trumps.")


@dataclass(frozen=True)
class TurnUp:
    """A card under the stock names trumps. A special card stands only if `special` reads it."""

    special: Callable[[Card], str] | None = None
    special_rule: str = ""

    def name(self, table: DurakState, dealt: Sequence[Card]) -> None:
        stock = table.stock
        ordinary = [card for card in stock if card.suit != NO_SUIT or self.special]
        replace_aces = table.rules.options["ace-turn-up"] == "replace"
        fit = [card for card in ordinary if card.rank != ACE or not replace_aces] or ordinary
        while fit and stock[0] not in fit:
            table.tell(
                "trump", "{cards} is turned up, and shuffled back.", shows=True, cards=stock[:1]
            )
            table.luck.shuffle(stock)
        shown = stock[0] if fit else next(c for c in reversed(dealt) if c.suit != NO_SUIT)
        table.bottom = 1 if fit else 0
        set_trumps(table, self._suits(shown))
        message = Message("{card} is turned up. {trumps}")
        if not fit:
            message = Message("{card} was the last card. {trumps}")
        rule = self.special_rule if shown.suit == NO_SUIT else "trump"
        table.tell(rule, message, shows=True, card=shown, trumps=trumps_in_words(table.trumps[0]))

    def arrange(self, table: DurakState, given: list[str]) -> None:
        turn_up = table.stock[0] if table.stock else None
        table.bottom = 1 if turn_up else 0
        if turn_up and turn_up.suit == NO_SUIT and self.special:
            set_trumps(table, self.special(turn_up))
        elif len(given) == 1 or (self.special and len(given) == 2):
            set_trumps(table, "".join(given))
        elif turn_up and turn_up.suit != NO_SUIT and not given:
            set_trumps(table, turn_up.suit)
        else:
            why = Message('Name one trump suit, as in trump="H", or end the stock with one.')
            raise SetupError(why, "trump")

    def _suits(self, shown: Card) -> str:
        return self.special(shown) if self.special and shown.suit == NO_SUIT else shown.suit


@dataclass(frozen=True)
class FixedTrumps:
    """Trumps are always the same, or there are none. Nothing is turned up."""

    suits: str
    rule: str

    def name(self, table: DurakState, dealt: Sequence[Card]) -> None:
        set_trumps(table, self.suits)
        table.tell(self.rule, trumps_in_words(self.suits))

    def arrange(self, table: DurakState, given: list[str]) -> None:
        set_trumps(table, self.suits)
