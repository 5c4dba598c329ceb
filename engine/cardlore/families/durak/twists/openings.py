"""Twists with no deal: the hands are won from the stock in a game of their own."""

from collections.abc import Sequence

from cardlore.core.actions import Action, Phase
from cardlore.core.cards import NO_SUIT, Card
from cardlore.core.errors import SetupError
from cardlore.core.former import EVERY_ZONE, Say, a_rank, count, gate
from cardlore.core.moves import Move
from cardlore.core.options import Option
from cardlore.core.position import Position
from cardlore.core.runs import must_play_rank, rank_after
from cardlore.core.seats import clockwise, from_left_of
from cardlore.core.twists import twist
from cardlore.core.zones import hand_id
from cardlore.families.durak.dealing import Dealing, begin_play, shuffle_and_deal
from cardlore.families.durak.engine import Durak, Heap
from cardlore.families.durak.options import LATER_LEAD
from cardlore.families.durak.state import Table
from cardlore.families.durak.twists.bases import (
    GUARDED_SPADES,
    NOT_JAPANESE,
    NOT_SIMPLE,
    ONE_DEAL,
    guarded_suit,
)
from cardlore.families.durak.twists.deals import WHOLE_PACK_OPTIONS, drop_stock

_TRAITS = ("deal", "no-stock", "whole-pack")


def _announce(table: Table, rule: str) -> None:
    if table.teller:
        text = "$who shuffle$s. Nothing is dealt: the hands must be won."
        table.teller(rule, text, table.dealer, source=EVERY_ZONE)


def _flip(table: Table, seat: int, rule: str, text: str = "$who flip$s $cards.") -> Card:
    card = table.stock.pop()
    if card.suit != NO_SUIT:
        table.marks["last-flipped"] = card
    if table.teller:
        table.teller(rule, text, seat, [card])
    return card


def _collect(table: Table, seat: int, heaps: Sequence[list[Card]], rule: str) -> None:
    cards = [card for heap in heaps for card in heap]
    for heap in heaps:
        heap.clear()
    table.hands[seat] += cards
    if cards and table.teller:
        text = f"$who collect$s {count(len(cards))}."
        table.teller(rule, text, seat, cards, to=hand_id(seat), takes=True)


def _start_durak(table: Table, rule: str) -> None:
    if len({table.rules.side(seat) for seat in table.playing if table.hands[seat]}) < 2:
        if table.teller:
            table.teller(rule, "One side has every card, so the game starts again.")
        shuffle_and_deal(table)
        return
    table.rules.trump.name(table, [table.marks.get("last-flipped", table.rules.pack[0])])
    begin_play(table)


def _pass_turn(table: Table) -> None:
    table.turn = from_left_of(table.circle, table.turn)[0]


def _resume(table: Table, phase: str) -> bool:
    if not table.stock:
        raise SetupError("The opening needs a stock to flip from.")
    table.phase = phase
    return True


# Gathering: beat the target card to win the table.


def _new_target(table: Table) -> None:
    table.piles["centre"] += table.piles["target"]
    table.piles["target"] = [_flip(table, table.turn, "gather", "The new target is $cards.")]


def _open_gathering(table: Table) -> None:
    _announce(table, "gather")
    table.turn, table.phase = from_left_of(table.circle, table.dealer)[0], "gather"
    _new_target(table)


def _gather(table: Table, move: Move) -> None:
    seat, piles = table.turn, table.piles
    (target,), card = piles["target"], _flip(table, seat, "gather")
    piles["centre"].append(card)
    if card.suit == target.suit != NO_SUIT and card.rank > target.rank:
        _collect(table, seat, [piles["centre"], piles["target"]], "gather")
    if table.stock:
        _new_target(table)
    if table.stock:
        _pass_turn(table)
    else:
        _collect(table, seat, [piles["centre"], piles["target"]], "gathering-ends")
        _start_durak(table, "gathering-ends")


def _arrange_gathering(table: Table, position: Position) -> bool:
    table.piles["target"] = target = position.cards("target")
    if len(target) > 1:
        raise SetupError('"target" is one card.')
    table.piles["centre"] = position.pile("centre") if target else []
    return bool(target) and _resume(table, "gather")


@twist(
    "durak-gathering",
    idle_with=[4, 5, 6],
    adds=["gather", "gathering-ends"],
    removes=["deal", "refill"],
    drops=WHOLE_PACK_OPTIONS,
    traits=_TRAITS,
    refuses=ONE_DEAL | NOT_SIMPLE | NOT_JAPANESE | {"dummy": "a dummy can stall the gathering"},
)
def gathering(rules: Durak) -> None:
    prompt = Say("Flip a card. A higher one of the target's suit wins the table.", "Tap Flip.")
    rules.piles |= {"target": Heap("Target", "row"), "centre": Heap("On the table", "pile")}
    rules.opening, rules.arrange_opening = _open_gathering, _arrange_gathering
    rules.arrangers.append((Dealing.AFTER_TRUMP, drop_stock))
    rules.extra_phases["gather"] = Phase(
        "gather", prompt, [Action("flip", "Flip", _gather, bare=True)]
    )


# Clubs: build on the others' piles.


def _draw_for_start(table: Table, first: int, rule: str) -> dict[int, Card]:
    """Each seat turns up a card while the stock lasts."""
    seats = clockwise(table.circle, first)[: len(table.stock)]
    return {seat: _flip(table, seat, rule, "$who draw$s $cards.") for seat in seats}


def _open_piles(table: Table) -> None:
    _announce(table, "build-piles")
    drawn = _draw_for_start(table, table.dealer, "build-piles")
    for seat, card in drawn.items():
        table.packets["pile"][seat].append(card)
    table.turn, table.phase = max(drawn, key=lambda seat: drawn[seat].rank), "build"


def _build(table: Table, move: Move) -> None:
    seat, piles = table.turn, table.packets["pile"]
    card = _flip(table, seat, "build-piles")
    owner = next(
        other
        for other in from_left_of(table.circle, seat)
        if other == seat or rank_after(piles[other][-1], table.rules.pack) == card.rank
    )
    piles[owner].append(card)
    if table.teller:
        text = "$cards goes on $whose pile."
        table.teller("build-piles", text, owner, [card], to=f"pile-{owner}", takes=True)
    if not table.stock:
        for other in table.circle:
            _collect(table, other, [piles[other]], "piles-to-hands")
        _start_durak(table, "piles-to-hands")
    elif owner == seat:
        _pass_turn(table)


def _arrange_piles(table: Table, position: Position) -> bool:
    if not position.has("piles"):
        return False
    table.packets["pile"] = [cards[::-1] for cards in position.by_seat("piles")]
    if not all(table.packets["pile"]):
        raise SetupError('"piles" needs at least one card for each seat.')
    return _resume(table, "build")


# Its option: one pile in the middle, and whoever can't add to it picks up.


def _open_rounds(table: Table) -> None:
    _announce(table, "pick-up-rounds")
    _new_round(table, table.dealer)


def _new_round(table: Table, first: int) -> None:
    drawn = _draw_for_start(table, first, "pick-up-rounds")
    highest = max(drawn, key=lambda seat: drawn[seat].rank)
    table.piles["centre"] = [*(drawn[seat] for seat in drawn if seat != highest), drawn[highest]]
    table.turn, table.phase = from_left_of(table.circle, highest)[0], "build"
    if not table.stock:
        _end_round(table, list(drawn)[-1])


def _end_round(table: Table, taker: int) -> None:
    _collect(table, taker, [table.piles["centre"]], "pick-up-rounds")
    if table.stock:
        _new_round(table, taker)
    else:
        _start_durak(table, "pick-up-rounds")


def _due(table: Table) -> int:
    return rank_after(table.piles["centre"][-1], table.rules.pack)


def _add_from_hand(table: Table, move: Move) -> None:
    table.hands[table.turn].remove(move.cards[0])
    table.piles["centre"] += move.cards
    if table.teller:
        table.teller("pick-up-rounds", "$who add$s $cards.", table.turn, move.cards)
    _pass_turn(table)


def _add_from_stock(table: Table, move: Move) -> None:
    due, card = _due(table), _flip(table, table.turn, "pick-up-rounds")
    table.piles["centre"].append(card)
    if card.rank == due and table.stock:
        _pass_turn(table)
    else:
        _end_round(table, table.turn)


def _arrange_round(table: Table, position: Position) -> bool:
    table.piles["centre"] = position.pile("centre")
    return bool(table.piles["centre"]) and _resume(table, "build")


_ROUND = Phase[Table](
    "pick-up-rounds",
    Say("Add the next rank from your hand. If you have none, flip.", "Add the next card, or Flip."),
    [
        Action("play", "Add $cards", _add_from_hand, [must_play_rank("pick-up-rounds", _due)]),
        Action(
            "flip",
            "Flip",
            _add_from_stock,
            checks=[
                gate(
                    "pick-up-rounds",
                    lambda table: all(c.rank != _due(table) for c in table.hands[table.turn]),
                    lambda table: Say(f"You hold {a_rank(_due(table))}, so you must add it."),
                )
            ],
            bare=True,
        ),
    ],
)


@twist(
    "durak-cross",
    adds=["build-piles", "piles-to-hands", "clubs", "pick-up-rounds"],
    removes=["deal", "refill", "spades"],
    options=[
        Option.switch("pick-up-rounds", "Win the hands in pick-up rounds"),
        LATER_LEAD.defaulting_to("lowest-trump"),
    ],
    drops=[*WHOLE_PACK_OPTIONS, "later-lead"],
    traits=_TRAITS,
    needs={"durak-japanese": "it is played only on Japanese Durak"},
    refuses=ONE_DEAL,
)
def cross(rules: Durak) -> None:
    rules.beats[rules.beats.index(GUARDED_SPADES)] = guarded_suit("C", "clubs")
    rules.arrangers.append((Dealing.AFTER_TRUMP, drop_stock))
    if rules.options["pick-up-rounds"]:
        rules.piles["centre"] = Heap("On the table", "pile")
        rules.opening, rules.arrange_opening = _open_rounds, _arrange_round
        rules.extra_phases["build"] = _ROUND
    else:
        prompt, flip = (
            Say("Flip the stock's top card.", "Tap Flip."),
            Action("flip", "Flip", _build, bare=True),
        )
        rules.packets["pile"] = Heap("Pile", "pile")
        rules.opening, rules.arrange_opening = _open_piles, _arrange_piles
        rules.extra_phases["build"] = Phase("build-piles", prompt, [flip])
