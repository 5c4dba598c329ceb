"""From a shuffled pack, or a given position, to the first bout."""

from collections.abc import Sequence
from enum import IntEnum

from cardlore.core.cards import NO_SUIT, Card
from cardlore.core.errors import SetupError
from cardlore.core.former import EVERY_ZONE, count
from cardlore.core.moves import Move
from cardlore.core.position import Position
from cardlore.core.seats import deal_round, from_left_of
from cardlore.core.zones import hand_id
from cardlore.families.durak.aftermath import go_out, test_end
from cardlore.families.durak.roles import begin_bout, count_position, in_play_from
from cardlore.families.durak.state import Table
from cardlore.families.durak.trumps import arrange_trumps


class Dealing(IntEnum):
    """When a twist acts on the cards after the hands are dealt."""

    EXTRA_CARDS = 0
    STOCK_ORDER = 1
    AFTER_TRUMP = 2


def _clear(table: Table) -> None:
    rules = table.rules
    table.hands = [[] for _ in range(rules.seats)]
    table.packets = {name: [[] for _ in range(rules.seats)] for name in rules.packets}
    table.piles = {name: [] for name in rules.piles}
    table.stock, table.discard, table.aside = [], [], []
    table.positions, table.marks, table.last_bout = {}, {}, ((), ())
    table.points = [0] * rules.seats
    table.trumps = [""] * rules.seats
    table.hand_size, table.bouts, table.bottom = rules.hand_size, 0, 0
    table.circle = table.playing = table.controllers = tuple(range(rules.seats))
    table.bystanders, table.cap = (), 5 if rules.options["cap"] == 5 else rules.cap


def next_deal(table: Table, move: Move | None = None) -> None:
    """Start the match's next deal."""
    table.deal += 1
    shuffle_and_deal(table)


def shuffle_and_deal(table: Table) -> None:
    """Gather the cards and deal, or start whatever a twist does instead."""
    _clear(table)
    if table.rules.seating:
        table.rules.seating(table, None)
    table.stock = table.rules.pack.copy()
    table.luck.shuffle(table.stock)
    table.rules.opening(table)


def deal_hands(table: Table) -> None:
    """The plain `opening`: a hand each, and the rest is the stock."""
    if table.teller:
        text = f"$who deal$s {count(table.hand_size)} each."
        table.teller("deal", text, table.dealer, source=EVERY_ZONE)
    deal_out(table, table.hand_size * table.rules.seats)


def deal_out(table: Table, cards: int) -> None:
    """Deal this many cards in all, name trumps and begin."""
    rules, stock = table.rules, table.stock
    dealt = deal_round(stock, table.hands, from_left_of(table.circle, table.dealer), cards)
    _run(table, Dealing.EXTRA_CARDS)
    if stock:
        stock.insert(0, stock.pop())
    _run(table, Dealing.STOCK_ORDER)
    rules.trump.name(table, dealt)
    _run(table, Dealing.AFTER_TRUMP)
    begin_play(table)


def _run(table: Table, step: Dealing) -> None:
    for when, hook in table.rules.after_deal:
        if when is step:
            hook(table)


def begin_play(table: Table) -> None:
    """Start the first bout, among those who hold cards."""
    table.phase, table.taking = "lead", False
    go_out(table)
    test_end(table)
    if table.phase == "lead":
        begin_bout(table, _first_attacker(table))
        count_position(table)


def _first_attacker(table: Table) -> int:
    for choose in table.rules.first_attackers:
        if (seat := choose(table)) is not None:
            return in_play_from(table, seat)[0]
    options, fool = table.rules.options, table.last_fool
    if fool is not None and options["later-lead"] != "lowest-trump":
        others = [seat for seat in in_play_from(table, fool) if seat != fool]
        side = "left" if options["later-lead"] == "fools-left" else "right"
        seat = others[0 if side == "left" else -1]
        return _told(table, "later-deals", seat, f"$who sit$s {side} of the dealer and attack$s.")
    seats = [seat for seat in from_left_of(table.circle, table.dealer) if seat in table.playing]
    if fool is None and options["first-attacker"] == "dealers-left":
        text = "$who sit$s left of the dealer and attack$s first."
        return _told(table, "first-attacker", seats[0], text)
    return _lowest_card_holder(table, seats)


def _lowest_card_holder(table: Table, seats: Sequence[int]) -> int:
    held = [(card, seat) for seat in seats for card in table.hands[seat] if card.suit != NO_SUIT]
    trumps = [(card, seat) for card, seat in held if card.suit in table.trumps[seat]]
    by_lot = table.rules.options["first-attacker"] == "lowest-trump-else-by-lot"
    if not trumps and (by_lot or not held):
        text = "Nobody shows a trump, so $who attack$s first, by lot."
        return _told(table, "first-attacker", seats[table.luck.lot(len(seats))], text)
    card, seat = min(trumps or held, key=lambda pair: pair[0].rank)
    text = f"$who show$s the lowest {'trump' if trumps else 'card'}, $cards, and attack$s first."
    return _told(table, "first-attacker", seat, text, [card])


def _told(table: Table, rule: str, seat: int, text: str, shown: Sequence[Card] = ()) -> int:
    if table.teller:
        table.teller(rule, text, seat, shown, to=hand_id(seat))
    return seat


def arrange(table: Table, position: Position) -> None:
    """Lay out a position, with `turn` about to lead."""
    rules = table.rules
    _clear(table)
    table.deal = 1
    table.hands, table.stock = position.by_seat("hands"), position.pile("stock")
    table.discard = position.cards("discard")
    table.turn = position.seat("turn")
    if rules.seating:
        rules.seating(table, position)
    table.dealer = in_play_from(table, table.turn)[-1]
    if rules.arrange_opening and rules.arrange_opening(table, position):
        return
    _arrange_steps(table, position, before_trump=True)
    arrange_trumps(table, position)
    _arrange_steps(table, position, before_trump=False)
    empty = [seat for seat in table.playing if not table.hands[seat]]
    table.playing = tuple(seat for seat in table.playing if seat not in empty)
    if empty and table.stock:
        raise SetupError(f"Seat {empty[0]} has no cards, which cannot be while there is a stock.")
    if table.turn not in table.playing or len({rules.side(seat) for seat in table.playing}) < 2:
        raise SetupError(f"Seat {table.turn} must be able to lead, and an opponent to defend.")
    table.cap = rules.cap if table.discard else table.cap
    begin_bout(table, table.turn)
    count_position(table)


def _arrange_steps(table: Table, position: Position, *, before_trump: bool) -> None:
    for when, hook in table.rules.arrangers:
        if (when < Dealing.AFTER_TRUMP) == before_trump:
            hook(table, position)
