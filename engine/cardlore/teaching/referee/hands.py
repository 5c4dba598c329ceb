"""Trying a move from a hand that is only partly known.

A duty puts some cards before others, so one card more is enough to show what a hand must not hold.
"""

from collections.abc import Sequence

from cardlore.authoring.table import Table
from cardlore.core.actions import Refusal
from cardlore.core.cards import FACES, SUITS, Card, without
from cardlore.core.messages import Message
from cardlore.core.moves import Move
from cardlore.teaching.referee.disputes import (
    NO,
    YES,
    YES_OR_NO,
    Dispute,
    Finding,
    Place,
    Unknown,
    allowed,
    refused,
)
from cardlore.teaching.referee.stage import force

HAND = Place("hand", Message("Your other cards, if you like"), 0, 20)
_HOLDS = "holds-"
_MOST_EXCEPTIONS = 2
_MOST_PICTURED = 4


def try_move(table: Table, move: Move, yes: Message) -> Finding:
    """The ruling on a move of the seat to act, whose hand is as it stands."""
    if why := _objection(table, move):
        return refused(why.rule, why.message)
    events = force(table.clone(), move)
    return allowed(events[0].rule if events else table.rules.phases[table.phase].rule, yes)


def try_from_hand(dispute: Dispute, table: Table, move: Move, yes: Message) -> list[Finding]:
    """As `try_move`, with whatever else the player may hold."""
    held = [*move.cards, *dispute.cards.get(HAND.id, ())]

    def holding(*more: Card) -> Table:
        table.hands[table.turn] = [*held, *more]
        return table

    alone = try_move(holding(), move, yes)
    by_rule: dict[str, list[Card]] = {}
    for card in _unseen(dispute):
        why = _objection(holding(card), move)
        if bool(why) != (alone.verdict == "no"):
            by_rule.setdefault(why.rule if why else "", []).append(card)
    action = table.rules.phases[table.phase].action(move.verb)
    for rule in dict.fromkeys([*(action.rule_ids() if action else ()), *by_rule]):
        cards = by_rule.get(rule, [])
        answer = dispute.known.get(_key(cards)) if cards else NO
        if answer == YES:
            return [try_move(holding(card), move, yes) for card in cards]
        if answer != NO:
            return [alone._replace(hinges=tuple(cards))]
    return [alone]


def holding_any(dispute: Dispute, cards: Sequence[Card]) -> Unknown:
    """Whether the player holds one of some cards, in the fewest words."""
    key, unseen = _key(cards), _unseen(dispute)
    wordings = [(unseen, Message("Do you hold any other card?"))]
    for suit in SUITS:
        of_suit = [card for card in unseen if card.suit == suit]
        wordings += [
            (of_suit, Message("Do you also hold {suit:a_suit}?", suit=suit)),
            (
                without(unseen, of_suit),
                Message("Do you hold anything but {suit:suits}?", suit=suit),
            ),
        ]
    if len(cards) == 1:
        return Unknown(key, Message("Do you hold {card}?", card=cards[0]), YES_OR_NO)
    for group, asks in wordings:
        if group == list(cards):
            return Unknown(key, asks, YES_OR_NO)
    if by_suits := _by_suits(dispute, cards):
        return Unknown(key, by_suits, YES_OR_NO)
    return Unknown(key, Message("Do you hold any of these?"), YES_OR_NO, cards)


def _by_suits(dispute: Dispute, cards: Sequence[Card]) -> Message | None:
    """The question in words, if the cards make whole suits or nearly."""
    suits = [suit for suit in SUITS if any(card.suit == suit for card in cards)]
    whole = [card for card in _unseen(dispute) if card.suit in suits]
    but = [card for card in whole if card not in cards]
    most = _MOST_EXCEPTIONS if len(cards) > _MOST_PICTURED else 0
    if len(but) > most or not set(cards) <= set(whole):
        return None
    own = {card.suit for place in ("cards", HAND.id) for card in dispute.cards.get(place, ())}
    kinds = [Message("any {suit:suit}", suit=suit) for suit in suits if suit not in own]
    kinds += [Message("another {suit:suit}", suit=suit) for suit in suits if suit in own]
    if but:
        return Message("Apart from {cards}, do you hold {kinds:or}?", cards=but, kinds=kinds)
    return Message("Do you hold {kinds:or}?", kinds=kinds)


def cards_asked(key: str) -> list[Card]:
    """The cards that a question of `holding_any` is about; none for any other question."""
    names = key.removeprefix(_HOLDS).split("-") if key.startswith(_HOLDS) else []
    return [FACES[name] for name in names if name in FACES]


def _key(cards: Sequence[Card]) -> str:
    return _HOLDS + "-".join(cards)


def _unseen(dispute: Dispute) -> list[Card]:
    rest = without(dispute.stage.pack, dispute.in_sight())
    return [card for card in dict.fromkeys(rest) if card != dispute.stage.opener]


def _objection(table: Table, move: Move) -> Refusal | None:
    return next(table.rules.objections(table, move), None)
