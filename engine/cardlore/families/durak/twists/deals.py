"""Twists on the deal and the stock."""

from cardlore.core.former import EVERY_ZONE, count
from cardlore.core.options import Option
from cardlore.core.position import Position
from cardlore.core.seats import deal_round, from_left_of
from cardlore.core.twists import twist
from cardlore.core.zones import hand_id
from cardlore.families.durak.aftermath import After, discard_all, draw_up_to_hand_size
from cardlore.families.durak.dealing import Dealing, deal_out
from cardlore.families.durak.engine import Durak, Heap
from cardlore.families.durak.state import (
    Table,
    draw,
    draw_to_hand,
    shuffle_into_stock,
    table_cards,
    witnesses,
)
from cardlore.families.durak.twists.bases import (
    NEEDS_STOCK,
    ONE_DEAL,
    ONE_REFILL,
    leaves_a_stock,
)

NO_STOCK_OPTIONS = ("refill-order",)
WHOLE_PACK_OPTIONS = ("refill-order", "ace-turn-up")


def drop_stock(table: Table, position: Position | None = None) -> None:
    """Put the stock out of play."""
    table.aside += table.stock
    table.stock, table.bottom = [], 0


def _put_stock_away(table: Table) -> None:
    drop_stock(table)
    if table.teller:
        table.teller("no-stock", "The undealt cards are put away.", source="stock")


@twist(
    "durak-chukchi",
    idle_with=[6],
    adds=["no-stock"],
    removes=["refill"],
    drops=NO_STOCK_OPTIONS,
    traits=["deal", "no-stock"],
    refuses=ONE_DEAL,
)
def chukchi(rules: Durak) -> None:
    rules.after_deal.append((Dealing.AFTER_TRUMP, _put_stock_away))
    rules.arrangers.append((Dealing.AFTER_TRUMP, drop_stock))


def _deal_everything(table: Table) -> None:
    if table.teller:
        table.teller("deal", "$who deal$s the whole pack.", table.dealer, source=EVERY_ZONE)
    deal_out(table, len(table.stock))


@twist(
    "durak-piled",
    idle_with=[6],
    removes=["refill"],
    drops=WHOLE_PACK_OPTIONS,
    traits=["deal", "no-stock", "whole-pack"],
    refuses=ONE_DEAL,
)
def piled(rules: Durak) -> None:
    rules.opening = _deal_everything
    rules.arrangers.append((Dealing.AFTER_TRUMP, drop_stock))


def _sort_stock(table: Table, position: Position | None = None) -> None:
    table.stock[table.bottom :] = sorted(table.stock[table.bottom :], key=lambda card: card.rank)


def _sort_and_say(table: Table) -> None:
    _sort_stock(table)
    if table.teller:
        table.teller("sorted-stock", "The stock is sorted by rank, with the highest cards on top.")


@twist(
    "durak-albanian",
    adds=["sorted-stock"],
    drops=["ace-turn-up"],
    refuses=NEEDS_STOCK | {"shuffles-stock": "one shuffles the stock that the other keeps sorted"},
)
def albanian(rules: Durak) -> None:
    rules.after_deal.append((Dealing.STOCK_ORDER, _sort_and_say))
    rules.arrangers.append((Dealing.STOCK_ORDER, _sort_stock))
    rules.settlers.append(_sort_stock)
    rules.seat_limits.append(leaves_a_stock)


def _refill_if_empty(table: Table, seat: int) -> None:
    if not table.hands[seat]:
        draw_up_to_hand_size(table, seat)


@twist("durak-empty", idle_with=[6], traits=["refill"], refuses=NEEDS_STOCK | ONE_REFILL)
def empty(rules: Durak) -> None:
    rules.refill = _refill_if_empty


def _grow_hands(table: Table) -> None:
    table.hand_size += 1
    if table.teller and table.stock:
        table.teller("growing-hands", f"A full hand is now {count(table.hand_size)}.")


def _arrange_hand_size(table: Table, position: Position) -> None:
    table.hand_size = position.number("hand-size", table.hand_size)


@twist(
    "durak-progression",
    adds=["growing-hands"],
    traits=["deal", "refill"],
    refuses=NEEDS_STOCK | ONE_DEAL | ONE_REFILL,
)
def progression(rules: Durak) -> None:
    rules.hand_size = 1
    rules.after_bout.append((After.BEFORE_REFILL, _grow_hands))
    rules.arrangers.append((Dealing.EXTRA_CARDS, _arrange_hand_size))
    rules.extra_notes.append(
        lambda table: f"Next refill: up to {table.hand_size + 1}" if table.stock else ""
    )


def _recycles_next(table: Table) -> bool:
    return bool(table.stock and table.marks.get("beat-offs", 0) % 2)


def _discard_or_recycle(table: Table) -> None:
    if _recycles_next(table):
        cards = table_cards(table)
        shuffle_into_stock(table, cards)
        if table.teller:
            text = "$who beat$s off the attack. The cards are shuffled into the stock."
            table.teller("recycling", text, table.defender, cards, to="stock")
    else:
        discard_all(table)
    table.marks["beat-offs"] = table.marks.get("beat-offs", 0) + 1


def _arrange_beat_offs(table: Table, position: Position) -> None:
    table.marks["beat-offs"] = position.number("beat-offs", 0)


@twist(
    "durak-recycling",
    idle_with=[5],
    adds=["recycling"],
    traits=["shuffles-stock"],
    refuses=NEEDS_STOCK,
)
def recycling(rules: Durak) -> None:
    rules.beat_off = _discard_or_recycle
    rules.arrangers.append((Dealing.EXTRA_CARDS, _arrange_beat_offs))
    rules.seat_limits.append(leaves_a_stock)
    rules.extra_notes.append(
        lambda table: "The next beaten cards return to the stock" if _recycles_next(table) else ""
    )


# Face-down packets that join a hand later.


def add_packets(rules: Durak, name: str, heap: Heap) -> None:
    """Give each seat a packet, which a position lists under `name`, top first."""

    def arrange(table: Table, position: Position) -> None:
        table.packets[name] = [cards[::-1] for cards in position.by_seat(name)]

    rules.packets[name] = heap
    rules.arrangers.append((Dealing.EXTRA_CARDS, arrange))


def _take_from_packet(table: Table, name: str, seat: int, most: int, rule: str, verb: str) -> None:
    packet = table.packets[name][seat]
    cards = packet[: -most - 1 : -1]
    del packet[len(packet) - len(cards) :]
    table.hands[seat] += cards
    if cards and table.teller:
        seen_by = witnesses(table, seat)
        table.teller(rule, f"$who {verb}.", seat, cards, seen_by=seen_by, to=hand_id(seat))


def _lock_dealt_cards(table: Table) -> None:
    for seat, hand in enumerate(table.hands):
        table.packets["locked"][seat] = hand[:0:-1]
        del hand[1:]
    if table.teller:
        table.teller("locked-cards", "Everyone holds one card. The other five are locked.")


def _unlock(table: Table, most: int = 1) -> None:
    for seat in table.circle:
        _take_from_packet(table, "locked", seat, most, "unlock", "unlock$s $cards")


def _unlock_all_at_the_end(table: Table) -> None:
    if not table.stock:
        _unlock(table, len(table.rules.pack))


def _refill_and_lock(table: Table, seat: int) -> None:
    if table.hands[seat]:
        return
    if len(table.stock) <= table.hand_size:
        draw_up_to_hand_size(table, seat)
        return
    draw_to_hand(table, seat, 1, "refill")
    table.packets["locked"][seat] = draw(table, table.hand_size - 1)[::-1]
    if table.teller:
        table.teller("locked-cards", "$who lock$s five more, unseen.", seat, source="stock")


@twist(
    "durak-magadan",
    adds=["locked-cards", "unlock"],
    traits=["deal", "refill"],
    refuses=NEEDS_STOCK | ONE_DEAL | ONE_REFILL,
)
def magadan(rules: Durak) -> None:
    add_packets(rules, "locked", Heap("Locked", "stack"))
    rules.after_deal.append((Dealing.EXTRA_CARDS, _lock_dealt_cards))
    rules.refill = _refill_and_lock
    rules.after_bout.append((After.BEFORE_REFILL, _unlock))
    rules.after_bout.append((After.AFTER_REFILL, _unlock_all_at_the_end))
    rules.seat_limits.append(leaves_a_stock)


def _deal_reserves(table: Table) -> None:
    size, order = int(table.rules.options["reserve-size"]), from_left_of(table.circle, table.dealer)
    deal_round(table.stock, table.packets["reserve"], order, size * len(order))
    if table.teller:
        table.teller("reserve", f"Everyone gets a reserve of {count(size)}, unseen.")


def _pick_up_reserves(table: Table) -> None:
    for seat in table.playing:
        if not table.hands[seat]:
            everything = len(table.rules.pack)
            _take_from_packet(
                table, "reserve", seat, everything, "reserve", "pick$s up $cards from the reserve"
            )


@twist(
    "durak-reserve",
    adds=["reserve"],
    options=[Option("reserve-size", "Cards in reserve", {2: "2", 1: "1", 3: "3"}, range(1, 21))],
    refuses={"whole-pack": "one gives out the whole pack, which leaves nothing for reserves"},
)
def reserve(rules: Durak) -> None:
    add_packets(rules, "reserve", Heap("Reserve", "stack"))
    rules.extra_cards_each.append(int(rules.options["reserve-size"]))
    rules.after_deal.append((Dealing.EXTRA_CARDS, _deal_reserves))
    rules.after_bout.append((After.AFTER_REFILL, _pick_up_reserves))
