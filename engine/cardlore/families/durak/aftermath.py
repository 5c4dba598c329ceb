"""What follows a bout, step by step, up to the next lead or the end of the deal."""

from collections.abc import Sequence
from enum import IntEnum

from cardlore.authoring import BETWEEN_DEALS, Facts, Message, Result, clockwise
from cardlore.families.durak.roles import begin_bout, count_position, usual_roles
from cardlore.families.durak.state import DurakState, draw_to_hand, sides_among, table_cards

MOST_BOUTS = 1000
MOST_REPEATS = 3
MOST_EPAULETTES = 2
FACTS: Facts = {
    "most_bouts": MOST_BOUTS,
    "most_repeats": MOST_REPEATS,
    "most_epaulettes": MOST_EPAULETTES,
}
EPAULETTES = Message("{n} epaulette", plural="{n} epaulettes")


class After(IntEnum):
    """The order of the steps after a bout."""

    SCORE = 0
    CLEAR = 1
    SUDDEN_LOSS = 2
    BEFORE_REFILL = 3
    REFILL = 4
    AFTER_REFILL = 5
    LAST_CARD_LOSS = 6
    GOING_OUT = 7
    END_TEST = 8
    PASS_HANDS = 9
    NEXT_BOUT = 10
    FORCED_LEAD = 11


def end_bout(table: DurakState) -> None:
    """Run the steps in order, until one of them ends the deal."""
    for step in table.rules.after_bout_steps:
        step(table)
        if table.phase == BETWEEN_DEALS:
            return


def clear_table(table: DurakState) -> None:
    """Hand the bout's cards to the taker, or discard them."""
    if table.taking:
        table.rules.pick_up(table)
    else:
        table.rules.beat_off(table)
        table.cap = table.rules.cap
    table.last_bout = table.attacks, table.covers
    table.attacks, table.covers, table.owners = [], [], []
    table.open, table.dead, table.laid = [], [], []


def pick_up_all(table: DurakState) -> None:
    """The plain `pick_up`."""
    cards, seat = table_cards(table), table.defender
    table.hands[seat] += cards
    if table.narration is not None:
        message = Message("{who} picks up {cards}.", you="You pick up {cards}.")
        table.tell("take", message, takes=True, who=seat, cards=cards)


def discard_all(table: DurakState) -> None:
    """The plain `beat_off`."""
    cards = table_cards(table)
    table.discards += cards
    table.positions = {}  # With fewer cards in play, no earlier position can come back.
    if table.narration is not None:
        message = Message(
            "{who} beats off the attack. The cards are discarded.",
            you="You beat off the attack. The cards are discarded.",
        )
        table.tell("beaten-off", message, who=table.defender, cards=cards)


def refill(table: DurakState) -> None:
    """Let each seat draw, in the order of the `refill-order` option."""
    for seat in table.draw_order:
        if not table.stock:
            return
        table.rules.refill(table, seat)


def draw_up_to_hand_size(table: DurakState, seat: int) -> None:
    """The plain `refill`."""
    short = table.hand_size - len(table.hands[seat])
    if short > 0:
        draw_to_hand(table, seat, short, "refill")


_IS_SAFE = Message(
    "{who} has no cards left and is safe.", you="You have no cards left and are safe."
)
_IS_OUT = Message("{who} has no cards left and is out.", you="You have no cards left and are out.")


def go_out(table: DurakState) -> None:
    """Whoever has no cards leaves the deal."""
    if all(table.hands):
        return
    for seat in table.still_in():
        if not table.hands[seat]:
            table.out = tuple(sorted((*table.out, seat)))
            table.tell("going-out", _IS_SAFE if table.rules.out_is_safe else _IS_OUT, who=seat)


def end_if_decided(table: DurakState) -> None:
    """End the deal once at most one side is still in."""
    if not table.out or sides_among(table, left := table.still_in()) > 1:
        return
    if left:
        message = Message("Only {who} still has cards.", you="Only you still have cards.")
        if table.rules.partners:
            message = Message("Only {who:whose} side still has cards.")
        table.tell("last-one-in", message, who=left[0])
        _award_epaulettes(table)
        end_deal(table, left, "last-one-in")
    elif table.rules.options["draw"] == "allowed":
        table.tell("draw", "The last cards went together.")
        end_deal(table, (), "draw")
    else:
        table.tell(
            "draw",
            "The last cards went together, and {who} defended last.",
            you="The last cards went together, and you defended last.",
            who=table.defender,
        )
        end_deal(table, (table.defender,), "draw")


def _award_epaulettes(table: DurakState) -> None:
    seat, final = table.defender, table.last_attack
    are_epaulettes = all(card.rank == table.rules.epaulette for card in final)
    if table.taking and seat not in table.out and are_epaulettes:
        plain = min(MOST_EPAULETTES, sum(card.suit not in table.trumps[seat] for card in final))
        table.epaulettes[seat] += plain
        if plain:
            message = Message("{who} is given {given}.", you="You are given {given}.")
            table.tell("epaulettes", message, who=seat, given=EPAULETTES(n=plain))


def next_bout(table: DurakState) -> None:
    """Pass the lead on, unless the game is going round in circles."""
    attacker, rule = table.rules.next_attacker(table)
    begin_bout(table, attacker)
    if table.bouts >= MOST_BOUTS or (table.rules.loops and count_position(table) == MOST_REPEATS):
        table.tell("loop-guard", "Play is going round in circles, so the deal stops here.")
        end_deal(table, (), "loop-guard")
    elif table.narration is not None:
        table.tell(rule, "{who} attacks next.", you="You attack next.", who=attacker)


def plain_next_attacker(table: DurakState) -> tuple[int, str]:
    """The plain `next_attacker`, with its rule: the defender, or after a take the next one on."""
    defender, taking = table.defender, table.taking
    if defender not in table.out:
        return usual_roles(table, defender).defender if taking else defender, "next-attacker"
    seats = table.still_in(defender)
    if table.rules.partners:
        seats = [seat for seat in seats if (seat in table.rules.sides.of(defender)) != taking]
    return seats[0], "next-attacker"


def plain_judge(table: DurakState, fools: Sequence[int], rule: str) -> Result:
    """The plain `judge`: the fools' side loses and everyone else wins a point."""
    rules, seats = table.rules, range(table.rules.seats)
    losers = tuple(sorted({seat for fool in fools for seat in rules.sides.of(fool)}))
    winners = tuple(s for s in seats if losers and s not in losers and s not in rules.bystanders)
    return Result(winners, losers, tuple(int(seat in winners) for seat in seats), rule)


def end_deal(table: DurakState, fools: Sequence[int], rule: str) -> None:
    """Score the deal. If one side lost it, one of them deals the next."""
    result = table.rules.judge(table, fools, rule)
    losers = [seat for seat in clockwise(table.circle, table.dealer) if seat in result.losers]
    table.last_fool = losers[0] if sides_among(table, losers) == 1 else None
    dealer = table.dealer if table.last_fool is None else table.last_fool
    table.rules.match.end_with(table, result, dealer)
