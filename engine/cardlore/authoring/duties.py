"""Duties: cards that must be played before others, as in following suit."""

from collections.abc import Callable, Sequence
from typing import Any

from cardlore.authoring.table import Table
from cardlore.core.actions import Refusal, Rule
from cardlore.core.cards import FACES, Card
from cardlore.core.messages import Message
from cardlore.core.moves import Move
from cardlore.core.verbatim import Text, as_message

Due = Callable[[Any, Sequence[Card]], Sequence[Card]]


def duty(rule: str, due: Due, because: Text | Callable[[Any], Text]) -> Rule[Any]:
    """Play one of the cards that are `due(table, cards)`, if you hold any.

    The other players learn from it: one who plays another card has none that is due.
    """

    def why(table: Table, move: Move) -> Refusal:
        held = due(table, table.hands[table.turn])
        reason = because if isinstance(because, Text) else because(table)
        # A later duty may rule some of these out, so several are not named one by one.
        return _refusal(move, as_message(reason), held, names_them=len(held) == 1)

    def keep(table: Table, cards: Sequence[Card]) -> Sequence[Card]:
        return (len(cards) > 1 and due(table, cards)) or cards

    return Rule(rule, keep, why, is_duty=True)


def _refusal(move: Move, because: Message, held: Sequence[Card], names_them: bool) -> Refusal:
    message = Message("You can't play {card}. {because}", child="Not {card}. {because}")
    if names_them:
        message = Message(
            "You can't play {card}. {because} Play {held:or}.", child="Not {card}. {because}"
        )
    return Refusal(message(card=move.cards[0], because=because, held=held), (*move.cards, *held))


def _following(table: Table, cards: Sequence[Card]) -> list[Card]:
    return table.order.of_suit(table.order.suit[table.trick[0]], cards)


def _was_led(table: Table) -> Message:
    led = table.order.suit[table.trick[0]]
    if led == table.order.trump:
        return Message(
            "A trump was led, and you hold one, so you must follow suit.",
            child="Play the same suit as the first card.",
        )
    return Message(
        "{suit:a_suit} was led, and you hold one, so you must follow suit.",
        child="Play the same suit as the first card.",
        suit=led,
    )


def _winning(table: Table, cards: Sequence[Card]) -> Sequence[Card]:
    if len(cards) < 2:
        return cards
    beaters = table.order.beaters[table.order.best(table.trick)]
    return [card for card in cards if card in beaters] or cards


def _why_not_headed(table: Table, move: Move) -> Refusal:
    allowed = MUST_TRUMP.keep(table, FOLLOW_SUIT.keep(table, table.hands[table.turn]))
    because = Message(
        "You can beat {best}, so you must.",
        child="You must play a card that wins.",
        best=table.order.best(table.trick),
    )
    return _refusal(move, because, _winning(table, allowed), names_them=True)


def opening_with(opener: str) -> Rule[Any]:
    """Whoever holds this card leads it."""
    because = Message(
        "The first trick must start with the {opener:name}.",
        child="The {opener:name} always goes first.",
        opener=FACES[opener],
    )
    return duty("first-lead", lambda _, cards: [card for card in cards if card == opener], because)


def until_broken(suit: str) -> Rule[Any]:
    """Lead another suit if you can, until this one is broken."""

    def others(table: Table, cards: Sequence[Card]) -> Sequence[Card]:
        return () if table.is_broken else [c for c in cards if table.order.suit[c] != suit]

    because = Message(
        "{suit:suits} are not broken yet, so you must lead another suit.",
        child="Nobody has played {suit:a_suit} yet. Start with another suit.",
        suit=suit,
    )
    return duty("breaking", others, because)


FOLLOW_SUIT = duty("follow-suit", _following, _was_led)
MUST_TRUMP = duty(
    "must-trump",
    lambda table, cards: () if _following(table, cards) else table.order.trumps_among(cards),
    Message("You can't follow suit, so you must trump.", child="You must play a trump now."),
)
MUST_HEAD = Rule[Any]("must-head", _winning, _why_not_headed, is_duty=True)
FOLLOWING: dict[str, tuple[Rule[Any], ...]] = {
    "free": (),
    "follow": (FOLLOW_SUIT,),
    "trump": (FOLLOW_SUIT, MUST_TRUMP),
    "head": (FOLLOW_SUIT, MUST_TRUMP, MUST_HEAD),
}
"""What may be played to a trick, from the freest to the strictest."""
