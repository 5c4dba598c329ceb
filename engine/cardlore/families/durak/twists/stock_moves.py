"""Twists that let a player reach for the stock during a bout."""

from collections.abc import Sequence

from cardlore.core.actions import Action, AnySet, Phase, Rule
from cardlore.core.cards import Card
from cardlore.core.former import Say, Why, gate, listed
from cardlore.core.moves import Move
from cardlore.core.options import Option
from cardlore.core.twists import Twist, twist
from cardlore.core.zones import hand_id
from cardlore.families.durak import bout
from cardlore.families.durak.engine import Durak
from cardlore.families.durak.state import Table, draw, draw_to_hand, shuffle_into_stock, witnesses
from cardlore.families.durak.twists.bases import NEEDS_STOCK

SWAP_SIZE = 2


def _has_stock(rule: str) -> Rule[Table]:
    return gate(rule, lambda table: table.stock, Say("The stock is empty: no card can be flipped."))


def _flip(table: Table, rule: str, text: str) -> Card:
    (card,) = draw(table, 1)
    if table.teller:
        table.teller(rule, text, table.turn, [card], whom=table.defender)
    return card


def _keep(table: Table, card: Card, rule: str, because: str) -> None:
    table.hands[table.turn].append(card)
    if table.teller:
        text = f"{because} $who keep$s $cards."
        table.teller(rule, text, table.turn, [card], to=hand_id(table.turn))


# Armenian: attack with the stock's top card.


def _lead_blind(table: Table, move: Move) -> None:
    card = _flip(table, "blind-lead", "$who attack$s $whom with $cards from the stock.")
    bout.lay(table, table.turn, [card])
    bout.send_on(table, [card])


def _throw_in_blind(table: Table, move: Move) -> None:
    card = _flip(table, "blind-lead", "$who flip$s $cards from the stock.")
    if bout.matching(table, [card]):
        bout.lay(table, table.turn, [card])
    else:
        _keep(table, card, "blind-lead", "It does not match.")
    bout.proceed(table)


_BLIND_LEAD = Action(
    "flip", "Lead from the stock", _lead_blind, checks=[_has_stock("blind-lead")], bare=True
)
_BLIND_THROW_IN = Action(
    "flip",
    "Flip from the stock",
    _throw_in_blind,
    checks=[
        _has_stock("blind-lead"),
        gate(
            "blind-lead",
            lambda table: not table.taking or table.rules.last_throw is bout.THROW_IN,
            Say("In this game, cards added after a take must come from your hand."),
        ),
    ],
    bare=True,
)


@twist(
    "durak-armenian",
    idle_with=[6],
    adds=["blind-lead"],
    options=[Option.switch("unlimited", "Flip for throw-ins too")],
    refuses=NEEDS_STOCK,
)
def armenian(rules: Durak) -> None:
    rules.leads = (bout.LEAD, _BLIND_LEAD)
    if rules.options["unlimited"]:
        rules.extra_moves += [("throw-in", _BLIND_THROW_IN), ("last-throw-in", _BLIND_THROW_IN)]


# Second try: defend with the stock's top card.


def _unbeatable(table: Table) -> list[Card]:
    hand = table.hands[table.turn]
    return [card for card in dict.fromkeys(table.open) if not bout.covers_for(table, hand, [card])]


def _tries(table: Table, bare: Sequence[Move]) -> Sequence[Move]:
    """A plain `flip`, or with several cards to try for, a `flip` that names each."""
    stuck = _unbeatable(table)
    return bare if len(stuck) == 1 else [Move("flip", (card,)) for card in stuck]


def _why_no_try(table: Table, move: Move) -> Why:
    if stuck := _unbeatable(table):
        ways = listed((f'"{way}"' for way in _tries(table, [Move("flip")])), "or")
        return Why(f"A second try is for one card that you can't beat: {ways}.", cards=stuck)
    covers = bout.covers_for(table, table.hands[table.turn])
    attack, card = covers[0].cards
    return Why(
        f"A second try is only for a card you can't beat, and {card} beats {attack}.",
        f"No flip now. Your {card} beats {attack}.",
        (attack, card),
    )


def _second_try(table: Table, move: Move) -> None:
    attack = (move.cards or _unbeatable(table))[0]
    card = _flip(table, "second-try", "$who flip$s $cards from the stock.")
    if bout.covers_for(table, [card], [attack]):
        if table.teller:
            table.teller("second-try", f"It beats {attack}.")
        bout.cover(table, attack, card)
        bout.proceed(table)
    else:
        _keep(table, card, "second-try", f"It does not beat {attack}.")
        table.phase = "must-take"


_SECOND_TRY = Action(
    "flip",
    "Second try $cards",
    _second_try,
    shape=Rule("second-try", _tries, _why_no_try),
    checks=[_has_stock("second-try")],
    bare=True,
)


@twist("durak-second-try", idle_with=[6], adds=["second-try"], refuses=NEEDS_STOCK)
def second_try(rules: Durak) -> None:
    prompt = Say("Your second try failed, so you must take.", "No luck this time. Tap Take.")
    rules.extra_moves.append(("defend", _SECOND_TRY))
    rules.extra_phases["must-take"] = Phase("second-try", prompt, [bout.TAKE])


# Poker: swap two cards with the stock.


def _end_swapping(table: Table, *_: object) -> None:
    table.bout_marks["swapped"] = (*table.bout_marks.get("swapped", ()), table.defender)


def _swap(table: Table, move: Move) -> None:
    seat = table.turn
    draw_to_hand(table, seat, SWAP_SIZE, "swap")
    for card in move.cards:
        table.hands[seat].remove(card)
    shuffle_into_stock(table, move.cards)
    _end_swapping(table)
    if table.teller:
        text, seen_by = "$who shuffle$s $cards into the stock.", witnesses(table, seat)
        table.teller(
            "swap", text, seat, move.cards, seen_by=seen_by, source=hand_id(seat), to="stock"
        )


_SWAP = Action[Table](
    "swap",
    "Swap $cards",
    _swap,
    rules=[
        gate(
            "swap",
            lambda table: table.turn not in table.bout_marks.get("swapped", ()),
            Say("You may swap once in a bout, before you beat a card.", "It is too late to swap."),
        ),
        gate(
            "swap",
            lambda table: len(table.stock) - table.bottom >= SWAP_SIZE,
            Say(
                "A swap needs two face-down cards in the stock.", "The stock is too small to swap."
            ),
        ),
    ],
    shape=AnySet(
        "swap",
        lambda table: range(SWAP_SIZE, SWAP_SIZE + 1),
        lambda table, move: Why("A swap is exactly two cards.", cards=move.cards),
    ),
)


@twist("durak-poker", idle_with=[6], adds=["swap"], traits=["shuffles-stock"], refuses=NEEDS_STOCK)
def poker(rules: Durak) -> None:
    rules.extra_moves.append(("defend", _SWAP))
    rules.after_cover.append(_end_swapping)


armenian_second_try = Twist(
    "durak-armenian-second-try", idle_with=[6], parts=[armenian, second_try]
)
armenian_poker = Twist("durak-armenian-poker", idle_with=[6], parts=[armenian, poker])
poker_second_try = Twist("durak-poker-second-try", idle_with=[6], parts=[poker, second_try])
all_three = Twist(
    "durak-armenian-poker-second-try", idle_with=[6], parts=[armenian, poker, second_try]
)
