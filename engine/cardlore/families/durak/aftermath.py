"""What follows a bout, step by step, up to the next lead or the end of the deal."""

from collections.abc import Sequence
from enum import IntEnum

from cardlore.core.cards import SIX
from cardlore.core.former import count
from cardlore.core.matches import BETWEEN_DEALS
from cardlore.core.seats import clockwise
from cardlore.core.state import DealScore as Entry
from cardlore.core.state import Result
from cardlore.core.state import ScoreLine as Line
from cardlore.core.zones import hand_id
from cardlore.families.durak.roles import begin_bout, count_position, in_play_from, usual_roles
from cardlore.families.durak.state import Table, draw_to_hand, table_cards

MOST_BOUTS = 1000
MOST_REPEATS = 3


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


def end_bout(table: Table) -> None:
    """Run the steps in order, until one of them ends the deal."""
    for step in table.rules.after_bout_steps:
        step(table)
        if table.phase == BETWEEN_DEALS:
            return


def clear_table(table: Table) -> None:
    """Hand the bout's cards to the taker, or discard them."""
    if table.taking:
        table.rules.pick_up(table)
    else:
        table.rules.beat_off(table)
        table.cap = table.rules.cap
    table.last_bout = table.attacks, table.covers
    table.attacks, table.covers, table.owners = [], [], []
    table.open, table.dead, table.laid = [], [], []


def pick_up_all(table: Table) -> None:
    """The plain `pick_up`."""
    cards, seat = table_cards(table), table.defender
    table.hands[seat] += cards
    if table.teller:
        table.teller("take", "$who pick$s up $cards.", seat, cards, to=hand_id(seat), takes=True)


def discard_all(table: Table) -> None:
    """The plain `beat_off`."""
    cards = table_cards(table)
    table.discard += cards
    table.positions = {}  # With fewer cards in play, no earlier position can come back.
    if table.teller:
        text = "$who beat$s off the attack. The cards are discarded."
        table.teller("beaten-off", text, table.defender, cards, to="discard")


def refill(table: Table) -> None:
    """Let each seat draw, in the order of the `refill-order` option."""
    for seat in table.draw_order:
        if not table.stock:
            return
        table.rules.refill(table, seat)


def draw_up_to_hand_size(table: Table, seat: int) -> None:
    """The plain `refill`."""
    short = table.hand_size - len(table.hands[seat])
    if short > 0:
        draw_to_hand(table, seat, short, "refill")


def go_out(table: Table) -> None:
    """Whoever has no cards is safe."""
    if all(table.hands):
        return
    leaving = [seat for seat in table.playing if not table.hands[seat]]
    table.playing = tuple(seat for seat in table.playing if seat not in leaving)
    if table.teller:
        for seat in leaving:
            table.teller("going-out", f"$who $has no cards left and $is {table.rules.gone}.", seat)


def test_end(table: Table) -> None:
    """End the deal once at most one side is still in."""
    playing, rules = table.playing, table.rules
    if len(playing) > 1 and not (rules.partners and len({seat % 2 for seat in playing}) == 1):
        return
    if playing:
        if table.teller:
            text = "Only $whose side still has" if rules.partners else "Only $who still $has"
            table.teller("last-one-in", f"{text} cards.", playing[0])
        _award_epaulettes(table)
        end_deal(table, playing, "last-one-in")
    elif rules.options["draw"] == "allowed":
        if table.teller:
            table.teller("draw", "The last cards went together.")
        end_deal(table, (), "draw")
    else:
        if table.teller:
            table.teller(
                "draw", "The last cards went together, and $who defended last.", table.defender
            )
        end_deal(table, (table.defender,), "draw")


def _award_epaulettes(table: Table) -> None:
    seat, final = table.defender, table.last_attack
    if table.taking and seat in table.playing and all(card.rank == SIX for card in final):
        plain = min(2, sum(card.suit not in table.trumps[seat] for card in final))
        table.epaulettes[seat] += plain
        if plain and table.teller:
            table.teller("epaulettes", f"$who $is given {count(plain, 'epaulette')}.", seat)


def next_bout(table: Table) -> None:
    """Pass the lead on, unless the game is going round in circles."""
    attacker, rule = table.rules.next_attacker(table)
    begin_bout(table, attacker)
    if table.bouts >= MOST_BOUTS or (table.rules.loops and count_position(table) == MOST_REPEATS):
        if table.teller:
            table.teller("loop-guard", "Play is going round in circles, so the deal stops here.")
        end_deal(table, (), "loop-guard")
    elif table.teller:
        table.teller(rule, "$who attack$s next.", attacker)


def plain_next_attacker(table: Table) -> tuple[int, str]:
    """The plain `next_attacker`, with its rule: the defender, or after a take the next one on."""
    defender, taking = table.defender, table.taking
    if not taking and defender in table.playing:
        return defender, "next-attacker"
    if taking and defender in table.playing:
        return usual_roles(table, defender).defender, "next-attacker"
    seats = in_play_from(table, defender)
    if table.rules.partners:
        seats = [seat for seat in seats if (seat % 2 == defender % 2) != taking]
    return seats[0], "next-attacker"


def plain_judge(table: Table, fools: Sequence[int], rule: str) -> Result:
    """The plain `judge`: the fools' side loses and everyone else wins a point."""
    side = table.rules.side
    seats = [seat for seat in range(table.rules.seats) if seat not in table.bystanders]
    losers = tuple(seat for seat in seats if side(seat) in map(side, fools))
    winners = tuple(seat for seat in seats if losers and seat not in losers)
    return Result(winners, losers, tuple(int(s in winners) for s in range(table.rules.seats)), rule)


def ranked(table: Table, scores: Sequence[int], rule: str) -> Result:
    """The result by score, among the seats that can win or lose."""
    seats = [seat for seat in range(table.rules.seats) if seat not in table.bystanders]
    among = Result.by_score([scores[seat] for seat in seats], rule)
    winners, losers = ([seats[at] for at in group] for group in (among.winners, among.losers))
    return Result(tuple(winners), tuple(losers), tuple(scores), rule)


def deal_entries(deal: int, result: Result) -> tuple[Entry, ...]:
    """A deal's result, for the score sheet."""
    return tuple(
        Entry(
            deal, seat, (Line(result.rule, "Won" if seat in result.winners else "Not won", score),)
        )
        for seat, score in enumerate(result.scores)
    )


def end_deal(table: Table, fools: Sequence[int], rule: str) -> None:
    """Score the deal, then end the match or choose the next dealer."""
    result = table.rules.judge(table, fools, rule)
    table.tally = [total + score for total, score in zip(table.tally, result.scores, strict=True)]
    table.phase = BETWEEN_DEALS
    if table.deals > 1:
        table.sheet += deal_entries(table.deal, result)
    if table.deal >= table.deals:
        table.result = result if table.deals == 1 else ranked(table, table.tally, "later-deals")
        return
    losers = [seat for seat in clockwise(table.circle, table.dealer) if seat in result.losers]
    one_side = len({table.rules.side(seat) for seat in losers}) == 1
    table.last_fool = losers[0] if one_side else None
    table.turn = table.dealer = losers[0] if one_side else table.dealer
    if table.teller:
        table.teller("later-deals", f"That was deal {table.deal}. $who deal$s next.", table.dealer)
