"""Magic Durak: jokers that make players give cards away."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cardlore.core.actions import Action, AnySet, Phase
from cardlore.core.cards import JOKER, Card
from cardlore.core.former import Say, Why, count
from cardlore.core.moves import Move
from cardlore.core.options import Option
from cardlore.core.packs import pack_of
from cardlore.core.twists import twist
from cardlore.core.zones import hand_id
from cardlore.families.durak.aftermath import After, end_deal
from cardlore.families.durak.beating import Precedence
from cardlore.families.durak.bout import PASS, proceed
from cardlore.families.durak.engine import Durak
from cardlore.families.durak.state import Table, draw_to_hand, witnesses
from cardlore.families.durak.twists.bases import ONE_PACK, ONE_VICTORY
from cardlore.families.durak.twists.jokers import BLACK_JOKER, JOKERS, beats_and_is_beaten

SMALL_GIFT, BIG_GIFT, SHIELD_SIZE = 2, 5, 5


class Gift(NamedTuple):
    """A gift that is due. It is `settled` once the receiver has had the chance of a shield."""

    rule: str
    giver: int
    receiver: int
    size: int
    settled: bool = False


def _gift_for_cover(table: Table, index: int, card: Card) -> None:
    joker = table.attacks[index] if table.rules.options["beaten-joker-gifts"] else card
    seats = table.defender, table.owners[index]
    if joker.rank == JOKER and seats[0] != seats[1]:
        giver, receiver = seats if joker is BLACK_JOKER else seats[::-1]
        table.bout_marks["gift"] = Gift("gift", giver, receiver, SMALL_GIFT)


def _gift_for_both_jokers(table: Table, cards: Sequence[Card]) -> None:
    if any(card.rank == JOKER for card in cards) and all(joker in table.laid for joker in JOKERS):
        table.bout_marks["gift"] = Gift("big-gift", table.attacker, table.defender, BIG_GIFT)


def _ask_for_gift(table: Table) -> bool:
    gift: Gift | None = table.bout_marks.get("gift")
    if gift is None:
        return False
    short = gift.size - len(table.hands[gift.giver])
    if short > len(table.stock):
        del table.bout_marks["gift"]
        if table.teller:
            table.teller(
                gift.rule, "$who $has too few cards to give, so there is no gift.", gift.giver
            )
        return False
    may_shield = table.rules.options["shield"] and len(table.hands[gift.receiver]) >= SHIELD_SIZE
    if may_shield and not gift.settled:
        table.bout_marks["gift"] = gift._replace(settled=True)
        table.turn, table.phase = gift.receiver, "shield"
        return True
    if table.teller:
        text = f"$who must give $whom {count(gift.size)}."
        table.teller(gift.rule, text, gift.giver, whom=gift.receiver)
    if short > 0:
        draw_to_hand(table, gift.giver, short, gift.rule)
    table.turn, table.phase = gift.giver, gift.rule
    return True


def _give(table: Table, move: Move) -> None:
    rule, giver, receiver, *_ = table.bout_marks.pop("gift")
    for card in move.cards:
        table.hands[giver].remove(card)
    table.hands[receiver] += move.cards
    if table.teller:
        table.teller(
            rule,
            "$who give$s $whom $cards.",
            giver,
            move.cards,
            whom=receiver,
            seen_by=(*witnesses(table, giver), *witnesses(table, receiver)),
            source=hand_id(giver),
            to=hand_id(receiver),
        )
    proceed(table)


def _gift_phase(rule: str, size: int) -> Phase[Table]:
    prompt = Say(f"Choose {count(size)} to give away.", f"Pick {count(size)} to give away.")
    why = Why(f"This gift is exactly {count(size)}.")
    shape = AnySet[Table](rule, lambda table: range(size, size + 1), lambda table, move: why)
    return Phase(rule, prompt, [Action("give", "Give $cards", _give, shape=shape)])


def _is_shield(cards: Sequence[Card]) -> bool:
    return sorted(Counter(card.rank for card in cards).values()) == [1, 1, 3]


def _shield(table: Table, move: Move) -> None:
    del table.bout_marks["gift"]
    if table.teller:
        text = "$who show$s $cards: a shield. There is no gift."
        table.teller("shield", text, table.turn, move.cards, to=hand_id(table.turn))
    proceed(table)


_SHIELD = Action[Table](
    "shield",
    "Show $cards as a shield",
    _shield,
    shape=AnySet(
        "shield",
        lambda table: range(SHIELD_SIZE, SHIELD_SIZE + 1),
        lambda table, move: Why("A shield is three of a kind and two odd cards.", cards=move.cards),
        fits=_is_shield,
    ),
)


def _lose_by_lone_joker(table: Table) -> None:
    hands = {seat: table.hands[seat] for seat in table.playing if table.hands[seat]}
    stuck = [seat for seat, hand in hands.items() if all(card.rank == JOKER for card in hand)]
    if stuck and not table.stock:
        if table.teller:
            for seat in stuck:
                text = "$who $is left with only $cards, so the deal is over."
                table.teller("lone-joker", text, seat, hands[seat], to=hand_id(seat))
        end_deal(table, stuck, "lone-joker")


@twist(
    "durak-magic",
    adds=["magic-jokers", "gift", "big-gift", "shield"],
    endings=["lone-joker"],
    options=[
        Option.switch("beaten-joker-gifts", "Gifts follow beating a joker"),
        Option.switch("shield", "A shield cancels a gift"),
    ],
    drops=["pack"],
    traits=["pack", "victory"],
    refuses=ONE_PACK | ONE_VICTORY,
)
def magic(rules: Durak) -> None:
    rules.pack = [*pack_of(52), *JOKERS]
    rules.beats.append(beats_and_is_beaten("magic-jokers", JOKER, Precedence.SPECIAL))
    rules.after_cover.append(_gift_for_cover)
    rules.after_lead.append(_gift_for_both_jokers)
    rules.interruptions.insert(0, _ask_for_gift)
    rules.extra_phases["gift"] = _gift_phase("gift", SMALL_GIFT)
    rules.extra_phases["big-gift"] = _gift_phase("big-gift", BIG_GIFT)
    if rules.options["shield"]:
        prompt = Say("Show a shield to refuse the gift, or pass.", "Show a shield, or tap Pass.")
        rules.extra_phases["shield"] = Phase("shield", prompt, [_SHIELD, PASS])
    rules.after_bout.append((After.LAST_CARD_LOSS, _lose_by_lone_joker))
