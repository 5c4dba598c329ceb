"""Short ways to write the usual phases, moves and rules."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from cardlore.authoring.table import T
from cardlore.core.actions import Action, AnySet, Phase, Refusal, Rule
from cardlore.core.cards import Card
from cardlore.core.errors import SetupError
from cardlore.core.messages import Message
from cardlore.core.moves import Move, read_move
from cardlore.core.verbatim import Text, as_message


def phase(rule: str, prompt: Text | Callable[[T], Text], *moves: Action[T]) -> Phase[T]:
    """A moment in the game: its rule, what the player is asked, and the moves on offer."""
    return Phase(rule, prompt, list(moves))


def only_if(
    rule: str, test: Callable[[Any], object], why: Text | Callable[[Any], Text]
) -> Rule[Any]:
    """A rule that allows a move only while `test(table)` holds, whichever cards it plays."""
    return Rule(
        rule,
        lambda table, items: items if test(table) else (),
        lambda table, _: Refusal(as_message(why if isinstance(why, Text) else why(table))),
        is_open=test,
    )


def only_cards(
    rule: str, test: Callable[[Any, Card], object], why: Text | Callable[[Any, Card], Text]
) -> Rule[Any]:
    """A rule that allows only the cards for which `test(table, card)` holds."""

    def refusal(table: Any, move: Move) -> Refusal:
        card = next(card for card in move.cards if not test(table, card))
        return Refusal(as_message(why if isinstance(why, Text) else why(table, card)), [card])

    return Rule(rule, lambda table, cards: [card for card in cards if test(table, card)], refusal)


def card_move(
    verb: str, label: Text, play: Callable[[T, Card], None], *rules: Rule[T]
) -> Action[T]:
    """Playing one card from the hand."""
    return Action(verb, label, lambda table, move: play(table, move.cards[0]), rules)


def set_move(
    verb: str,
    label: Text,
    play: Callable[[T, Sequence[Card]], None],
    *rules: Rule[T],
    rule: str,
    sizes: range | Callable[[T], range],
    fits: Callable[[Sequence[Card]], bool],
    why: Text,
) -> Action[T]:
    """Playing several cards, which `rule` allows if their number is in `sizes` and they fit."""

    def refusal(table: T, move: Move) -> Refusal:
        return Refusal(as_message(why), move.cards)

    shape = AnySet[T](rule, sizes if callable(sizes) else lambda _: sizes, refusal, fits=fits)
    return Action(verb, label, lambda table, move: play(table, move.cards), rules, shape)


def plain_move(
    verb: str, label: Text, play: Callable[[T], None], *rules: Rule[T], idle: bool | None = None
) -> Action[T]:
    """A move that names no card. The table plays an `idle` one for a person who has no other.

    By default, only "pass" is idle.
    """
    idle = verb == "pass" if idle is None else idle
    return Action(verb, label, lambda table, _: play(table), checks=rules, bare=True, idle=idle)


def word_move(
    verb: str, label: Text, play: Callable[[T, str], None], *, rule: str, words: Iterable[str]
) -> Action[T]:
    """Naming one of some words of your own."""
    moves = [Move(verb, word=word) for word in words]
    for move in moves:
        if not move.word[2:] or " " in move.word or read_move(str(move)) != move:
            raise SetupError(f'"{move.word}" must be one word of three or more small letters.')
    why = Message("Choose from: {choices:comma}.", choices=[move.word for move in moves])
    shape = Rule[T](rule, lambda *_: moves, lambda *_: why)
    return Action(verb, label, lambda table, move: play(table, move.word), shape=shape, bare=True)
