"""From a shuffled pack, or a given position, to the first bout."""

from collections.abc import Sequence
from enum import IntEnum

from cardlore.authoring import NO_SUIT, Message, Position, SetupError, deal_round, from_left_of
from cardlore.families.durak.aftermath import end_if_decided, go_out
from cardlore.families.durak.roles import begin_bout, count_position
from cardlore.families.durak.state import DurakState, sides_among


class Dealing(IntEnum):
    """When a twist acts on the cards after the hands are dealt."""

    EXTRA_CARDS = 0
    STOCK_ORDER = 1
    AFTER_TRUMP = 2


def shuffle_and_deal(table: DurakState) -> None:
    """Gather the cards and deal, or start whatever a twist does instead."""
    table.rules.clear_table(table)
    if table.rules.seating:
        table.rules.seating(table, None)
    table.stock = table.rules.pack.copy()
    table.luck.shuffle(table.stock)
    table.rules.opening(table)


def deal_hands(table: DurakState) -> None:
    """The plain `opening`: a hand each, and the rest is the stock."""
    message = Message("{who} deals {n:cards} each.", you="You deal {n:cards} each.")
    table.tell("deal", message, who=table.dealer, n=table.hand_size)
    deal_out(table, table.hand_size * table.rules.seats)


def deal_out(table: DurakState, cards: int) -> None:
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


def _run(table: DurakState, step: Dealing) -> None:
    for when, hook in table.rules.after_deal:
        if when is step:
            hook(table)


def begin_play(table: DurakState) -> None:
    """Start the first bout, among those who hold cards."""
    table.phase, table.taking = "lead", False
    go_out(table)
    end_if_decided(table)
    if table.phase == "lead":
        begin_bout(table, _first_attacker(table))
        count_position(table)


def _first_attacker(table: DurakState) -> int:
    for choose in table.rules.first_attackers:
        if (seat := choose(table)) is not None:
            return table.still_in(seat)[0]
    options, fool = table.rules.options, table.last_fool
    if fool is not None and options["later-lead"] != "lowest-trump":
        return _neighbour_of(table, fool)
    seats = [seat for seat in from_left_of(table.circle, table.dealer) if seat not in table.out]
    if fool is None and options["first-attacker"] == "dealers-left":
        table.tell(
            "first-attacker",
            "{who} sits left of the dealer and attacks first.",
            you="You sit left of the dealer and attack first.",
            who=seats[0],
        )
        return seats[0]
    return _lowest_card_holder(table, seats)


def _neighbour_of(table: DurakState, fool: int) -> int:
    others = [seat for seat in table.still_in(fool) if seat != fool]
    if table.rules.options["later-lead"] == "fools-left":
        seat = others[0]
        message = Message(
            "{who} sits left of the dealer and attacks.",
            you="You sit left of the dealer and attack.",
        )
    else:
        seat = others[-1]
        message = Message(
            "{who} sits right of the dealer and attacks.",
            you="You sit right of the dealer and attack.",
        )
    table.tell("later-deals", message, who=seat)
    return seat


def _lowest_card_holder(table: DurakState, seats: Sequence[int]) -> int:
    held = [(card, seat) for seat in seats for card in table.hands[seat] if card.suit != NO_SUIT]
    trumps = [(card, seat) for card, seat in held if card.suit in table.trumps[seat]]
    by_lot = table.rules.options["first-attacker"] == "lowest-trump-else-by-lot"
    if not trumps and (by_lot or not held):
        seat = seats[table.luck.lot(len(seats))]
        message = Message("{who} attacks first, by lot.", you="You attack first, by lot.")
        if any(table.trumps):
            message = Message(
                "Nobody shows a trump, so {who} attacks first, by lot.",
                you="Nobody shows a trump, so you attack first, by lot.",
            )
        table.tell("first-attacker", message, who=seat)
        return seat
    card, seat = min(trumps or held, key=lambda pair: pair[0].rank)
    if trumps:
        message = Message(
            "{who} shows the lowest trump, {cards}, and attacks first.",
            you="You show the lowest trump, {cards}, and attack first.",
        )
    else:
        message = Message(
            "{who} shows the lowest card, {cards}, and attacks first.",
            you="You show the lowest card, {cards}, and attack first.",
        )
    table.tell("first-attacker", message, shows=True, who=seat, cards=[card])
    return seat


def arrange(table: DurakState, position: Position) -> None:
    """Finish a position whose zones are filled, with `turn` about to lead."""
    rules = table.rules
    if rules.seating:
        rules.seating(table, position)
    table.dealer = position.seat("dealer", table.still_in(table.turn)[-1])
    if rules.arrange_opening and rules.arrange_opening(table, position):
        return
    _arrange_steps(table, position, before_trump=True)
    rules.trump.arrange(table, position.suits("trump"))
    _arrange_steps(table, position, before_trump=False)
    empty = [seat for seat in table.still_in() if not table.hands[seat]]
    table.out = tuple(sorted((*table.out, *empty)))
    if empty and table.stock:
        why = Message("Seat {n} has no cards, which cannot be while there is a stock.", n=empty[0])
        raise SetupError(why, "hands")
    if table.turn in table.out or sides_among(table, table.still_in()) < 2:
        why = Message("Seat {n} must be able to lead, and an opponent to defend.", n=table.turn)
        raise SetupError(why, "hands")
    table.cap = rules.cap if table.discards else table.cap
    table.bouts = position.number("bouts", 0)
    begin_bout(table, table.turn)
    count_position(table)


def _arrange_steps(table: DurakState, position: Position, *, before_trump: bool) -> None:
    for when, hook in table.rules.arrangers:
        if (when < Dealing.AFTER_TRUMP) == before_trump:
            hook(table, position)
