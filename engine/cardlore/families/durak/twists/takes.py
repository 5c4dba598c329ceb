"""Twists on what follows a bout: who picks up what, and who attacks next."""

from cardlore.core.cards import FACES, Card, without
from cardlore.core.former import EVERY_ZONE
from cardlore.core.options import Option
from cardlore.core.seats import from_left_of
from cardlore.core.twists import twist
from cardlore.core.zones import hand_id
from cardlore.families.durak.aftermath import After, plain_next_attacker
from cardlore.families.durak.bout import block, lay, send_on
from cardlore.families.durak.engine import Durak, Heap
from cardlore.families.durak.state import Table, room, table_cards
from cardlore.families.durak.twists.deals import piled

_NINE = FACES["9D"]


def _taker_attacks(table: Table) -> tuple[int, str]:
    return (table.defender, "next-attacker") if table.taking else plain_next_attacker(table)


@twist("durak-kind")
def kind(rules: Durak) -> None:
    rules.next_attacker = _taker_attacks


def _pass_hands(table: Table) -> None:
    hands = [table.hands[seat] for seat in table.playing]
    for seat, hand in zip(table.playing, [hands[-1], *hands[:-1]], strict=True):
        table.hands[seat] = hand
    if table.teller:
        table.teller("pass-hands", "Every hand moves one seat to the left.", source=EVERY_ZONE)


@twist(
    "durak-circular",
    adds=["pass-hands"],
    refuses={
        "durak-magadan": "locked cards can't travel with a hand",
        "seating": "hands can't be passed among partners or through a dummy",
    },
)
def circular(rules: Durak) -> None:
    rules.after_bout.append((After.PASS_HANDS, _pass_hands))


# Chinese: a taker picks up only the bout's first card.


def _holder_of_nine(table: Table) -> int:
    seat = next(s for s in from_left_of(table.circle, table.dealer) if _NINE in table.hands[s])
    if table.teller:
        text = "$who show$s $cards, which has the first attack."
        table.teller("first-attacker", text, seat, [_NINE], to=hand_id(seat))
    return seat


def _block_on_nine(table: Table, index: int, card: Card) -> None:
    if _NINE is (table.attacks[index] if table.rules.options["beaten-nine-blocks"] else card):
        block(table, "nine-blocks", _NINE)


def _pick_up_first(table: Table) -> list[Card]:
    """Give the taker the first card, and return the others."""
    first, seat = table.laid[0], table.defender
    table.hands[seat].append(first)
    if table.teller:
        table.teller(
            "take", "$who pick$s up only $cards.", seat, [first], to=hand_id(seat), takes=True
        )
    return without(table_cards(table), [first])


def _discard(table: Table, cards: list[Card], rule: str) -> None:
    table.discard += cards
    if cards and table.teller:
        table.teller(rule, "Discarded: $cards.", cards=cards, to="discard")


def _pick_up_one(table: Table) -> None:
    _discard(table, _pick_up_first(table), "take")


@twist(
    "durak-chinese",
    parts=[piled],
    adds=["nine-blocks"],
    removes=["last-throw-in"],
    options=[Option.switch("beaten-nine-blocks", "Beating the nine of diamonds blocks instead")],
    drops=["throw-after-take", "first-attacker", "later-lead"],
)
def chinese(rules: Durak) -> None:
    rules.first_attackers.insert(0, _holder_of_nine)
    rules.first_card_matters = True
    rules.after_cover.append(_block_on_nine)
    rules.last_throw_ins = False
    rules.pick_up = _pick_up_one


# Nameless: what a taker leaves becomes their attack.


def _note_first_cover(table: Table, index: int, card: Card) -> None:
    if index == 0 and not table.dead:
        table.bout_marks["first-covered-by"] = table.defender


def _pick_up_and_carry(table: Table) -> None:
    if table.bout_marks.get("first-covered-by") == table.defender:
        _pick_up_first(table)
        table.piles["carried"] = table.laid[1:]
    else:
        _pick_up_one(table)


def _carrier_attacks(table: Table) -> tuple[int, str]:
    return (table.defender, "carry-on") if table.piles["carried"] else plain_next_attacker(table)


def _lead_carried(table: Table) -> None:
    carried, table.piles["carried"], most = table.piles["carried"], [], room(table)
    if carried:
        lay(table, table.attacker, carried[:most])
        if table.teller:
            text = "The cards left over attack $whom: $cards."
            table.teller("carry-on", text, table.attacker, carried[:most], whom=table.defender)
        _discard(table, carried[most:], "carry-on")
        send_on(table, carried[:most])


@twist("durak-nameless", parts=[chinese], adds=["carry-on"])
def nameless(rules: Durak) -> None:
    rules.piles["carried"] = Heap("Left over", "row")
    rules.after_cover.append(_note_first_cover)
    rules.pick_up = _pick_up_and_carry
    rules.next_attacker = _carrier_attacks
    rules.after_bout.append((After.FORCED_LEAD, _lead_carried))
