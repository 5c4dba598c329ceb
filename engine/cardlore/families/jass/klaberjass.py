"""Klaberjass: Klabor as it is played in the West."""

from collections.abc import Sequence
from dataclasses import replace

from cardlore.authoring import (
    FOLLOWING,
    MUST_HEAD,
    SEVEN,
    Card,
    Message,
    Rank,
    only_if,
    pack_of,
    phase,
    plain_move,
    twist,
)
from cardlore.families.jass.bidding import CALLING
from cardlore.families.jass.engine import Klabor
from cardlore.families.jass.melds import SMALL_MELD, bella_of
from cardlore.families.jass.state import JassState, ShownMeld

_SWAPPED = Rank(SEVEN)
_SEVENS = {card.suit: card for card in pack_of(32) if card.rank == _SWAPPED}


def _schmeiss(table: JassState) -> None:
    message = Message(
        "{who} says schmeiss: shall we throw the cards in?",
        you="You say schmeiss: shall we throw the cards in?",
    )
    table.tell("schmeiss", message, who=table.turn)
    table.turn, table.phase = table.after(table.turn), "schmeiss"


def _agree(table: JassState) -> None:
    why = Message("{who} agrees. The deal is void.", you="You agree. The deal is void.")
    table.rules.match.void_deal(table, "schmeiss", why)


def _refuse(table: JassState) -> None:
    table.tell("schmeiss", "{who} says no.", you="You say no.", who=table.turn)
    table.turn, table.phase = table.after(table.turn), "must-name"
    if table.turn not in table.passers:  # It is still the first round.
        CALLING.accept(table)


_ANSWER = phase(
    "schmeiss",
    Message(
        "Throw the cards in, or make the caller play.", child="Start again, or make them play?"
    ),
    plain_move("agree", Message("Throw the cards in"), _agree),
    plain_move("refuse", Message("Make them play"), _refuse),
)
_MUST_NAME = phase("schmeiss", Message("You must name trumps."), CALLING.name_move())


def _show_bottom(table: JassState) -> None:
    if table.stock:
        table.shown.append(table.stock.pop(0))
        table.tell("bottom-card", "The bottom card is {cards}.", cards=table.shown[1:])


def _seven(table: JassState) -> Card:
    return _SEVENS[table.order.trump]


def _exchange(table: JassState) -> None:
    seat, taken, table.shown[0] = table.turn, table.shown[0], _seven(table)
    table.hands[seat].remove(table.shown[0])
    table.hands[seat].append(taken)
    laid = Message("{who} lays down {cards}.", you="You lay down {cards}.")
    table.tell("exchange", laid, who=seat, cards=table.shown[:1])
    took = Message("{who} takes {cards} for it.", you="You take {cards} for it.")
    table.tell("exchange", took, who=seat, cards=[taken])


_EXCHANGE = plain_move(
    "exchange",
    Message("Exchange the seven"),
    _exchange,
    only_if(
        "exchange",
        lambda table: table.order.trumps_among(table.shown[:1]),
        Message("There is no exchange unless the turn-up's suit is trumps."),
    ),
    only_if(
        "exchange",
        lambda table: _seven(table) in table.hands[table.turn],
        lambda t: Message("Only {card} can be exchanged, and you don't hold it.", card=_seven(t)),
    ),
    only_if(
        "exchange",
        lambda table: not table.melds_of(table.turn),
        Message("It is too late to exchange once you have shown a run."),
    ),
)


def _claim_bella(table: JassState, card: Card) -> None:
    if table.completes_bella(card):
        table.melds += (ShownMeld(table.turn, "bella", bella_of(table), SMALL_MELD),)
        claim = Message(
            "{who} claims bella, worth {points}.", you="You claim bella, worth {points}."
        )
        table.tell("bella", claim, who=table.turn, points=SMALL_MELD)


def _head_in_trumps(table: JassState, cards: Sequence[Card]) -> Sequence[Card]:
    return MUST_HEAD.keep(table, cards) if table.order.trumps_among(table.trick[:1]) else cards


@twist(
    "klaberjass",
    adds=["schmeiss", "bottom-card", "exchange"],
    removes=["klabor"],
    drops=["fifty-length", "runs"],
    facts={"swapped": _SWAPPED},
    talk=(
        Message('Can you call "schmeiss", to offer a new deal?'),
        Message("We have no such call."),
        Message("You can offer to throw the cards in."),
    ),
)
def klaberjass(rules: Klabor) -> None:
    rules.bids.append(plain_move("schmeiss", Message("Schmeiss"), _schmeiss))
    rules.extra_phases["schmeiss"] = _ANSWER
    rules.extra_phases["must-name"] = _MUST_NAME
    rules.after_pick_up, rules.on_card = _show_bottom, _claim_bella
    rules.declarations.insert(0, _EXCHANGE)
    rules.fifty_length, rules.best_run_only = 4, True
    rules.has_klabor = rules.bella_is_shown = rules.holds_level_points = False
    rules.following = (*FOLLOWING["trump"], replace(MUST_HEAD, keep=_head_in_trumps))
