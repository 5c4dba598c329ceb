"""Twists that turn an attack on someone else."""

from collections.abc import Sequence

from cardlore.core.actions import Action, AnySet, Phase, Rule
from cardlore.core.cards import Card, without
from cardlore.core.former import Say, Why, a_rank, count, gate, listed
from cardlore.core.moves import Move
from cardlore.core.options import Option
from cardlore.core.twists import twist
from cardlore.core.zones import hand_id
from cardlore.families.durak.bout import PASS, lay, lay_from_hand, proceed, room_for, send_on
from cardlore.families.durak.engine import Durak
from cardlore.families.durak.roles import set_roles, target_of
from cardlore.families.durak.state import Table, table_cards
from cardlore.families.durak.twists.bases import (
    NEEDS_THROW_INS,
    NEEDS_TRANSFER,
    NOT_SIMPLE,
    THROW_IN_OPTIONS,
    WHOLE_GROUP,
    without_throw_ins,
)


def _same_rank(table: Table, cards: Sequence[Card]) -> Sequence[Card]:
    rank = table.open[0].rank
    return [card for card in cards if card.rank == rank]


def _why_other_rank(table: Table, move: Move) -> Why:
    rank = table.open[0].rank
    odd = next(card for card in move.cards if card.rank != rank)
    return Why(
        f"{odd} can't transfer {table.open[0]}. You need {a_rank(rank)}.",
        f"{odd} doesn't match {table.open[0]}. Find {a_rank(rank)} to pass it on.",
        (odd, table.open[0]),
    )


def _travelling(table: Table) -> int:
    """How many cards already on the table the receiver would have to beat."""
    return len(table.open) if table.rules.transfer_carries_cards else 0


def _receiver_room(table: Table) -> int:
    receiver = target_of(table, table.defender)
    return min(table.cap, len(table.hands[receiver])) - _travelling(table)


def _why_no_room(table: Table, move: Move) -> Why:
    holds = len(table.hands[target_of(table, table.defender)])
    facing = _travelling(table) + len(move.cards)
    limit = f"they hold only {holds}" if holds < table.cap else f"a bout holds at most {table.cap}"
    return Why(
        f"You can't transfer: the next player would face {count(facing)}, and {limit}.",
        "You can't pass it on. That is too many cards for them.",
        move.cards,
    )


_WHEN: list[Rule[Table]] = [
    Rule("transfer", _same_rank, _why_other_rank),
    gate(
        "transfer",
        lambda table: table.rules.transfer_after_cover or not table.covered,
        Say(
            "It is too late to transfer: a card has been beaten already.",
            "Too late to pass it on. A card was beaten already.",
        ),
    ),
    gate(
        "transfer",
        lambda table: len({card.rank for card in table.open}) == 1,
        Say(
            "An attack of mixed ranks can't be transferred.",
            "These cards don't all match, so you can't pass them on.",
        ),
    ),
    gate(
        "transfer",
        lambda table: table.bouts > 1 or not table.rules.options["no-first-bout-transfer"],
        Say("Nobody may transfer in the first bout.", "You can't pass on the very first attack."),
    ),
]


def _bury_covered_pairs(table: Table) -> None:
    """Leave only the uncovered cards in the attack."""
    owners = [seat for seat, cover in zip(table.owners, table.covers, strict=True) if not cover]
    beaten = without(table.attacks, table.open)
    table.dead += [*beaten, *filter(None, table.covers)]
    table.attacks, table.covers, table.owners = table.open[:], [None] * len(owners), owners
    if beaten and table.teller:
        table.teller("late-transfer", "The beaten cards stay behind as dead cards.")


def bury_table(table: Table) -> None:
    """Make every card on the table dead."""
    table.dead = table_cards(table)
    table.attacks, table.covers, table.owners, table.open = [], [], [], []


def _hand_over(table: Table) -> None:
    set_roles(table, table.defender, target_of(table, table.defender))


def _transfer(table: Table, move: Move) -> None:
    _hand_over(table)
    if table.teller:
        text = "$who transfer$s the attack to $whom with $cards."
        table.teller("transfer", text, table.turn, move.cards, whom=table.defender)
    _bury_covered_pairs(table)
    if not table.rules.transfer_carries_cards:
        bury_table(table)
        if table.teller:
            table.teller("light-transfer", f"Only {listed(move.cards)} must be beaten.")
    lay_from_hand(table, move.cards)
    send_on(table, table.open[:])


TRANSFER = Action(
    "transfer",
    "Transfer with $cards",
    _transfer,
    rules=_WHEN,
    shape=AnySet("room", lambda table: range(1, _receiver_room(table) + 1), _why_no_room),
)


def _unshown_trumps(table: Table, cards: Sequence[Card]) -> list[Card]:
    shown: tuple[Card, ...] = table.marks.get("shown", ())
    return [card for card in cards if card.suit in table.trumps[table.turn] and card not in shown]


def _show(table: Table, move: Move) -> None:
    table.marks["shown"] = (*table.marks.get("shown", ()), *move.cards)
    _hand_over(table)
    if table.teller:
        text, hand = "$who show$s $cards and transfer$s the attack to $whom.", hand_id(table.turn)
        table.teller("transfer", text, table.turn, move.cards, whom=table.defender, to=hand)
    _bury_covered_pairs(table)
    proceed(table)


def _fits_receiver(table: Table) -> bool:
    return len(table.open) <= len(table.hands[target_of(table, table.defender)])


_SHOW = Action(
    "show",
    "Show $cards to transfer",
    _show,
    rules=[
        *_WHEN,
        Rule(
            "transfer",
            _unshown_trumps,
            lambda table, move: Why("Only a trump can be shown, and each only once a deal."),
        ),
        gate("room", _fits_receiver, Say("The next player holds too few cards to face these.")),
    ],
)


@twist(
    "durak-transfer",
    adds=["transfer"],
    options=[
        Option.switch("show-trump", "Transfer by showing a trump"),
        Option.switch("no-first-bout-transfer", "No transfer in the first bout"),
    ],
)
def transfer(rules: Durak) -> None:
    rules.extra_moves.append(("defend", TRANSFER))
    if rules.options["show-trump"]:
        rules.extra_moves.append(("defend", _SHOW))


@twist("durak-transfer-2", adds=["late-transfer"], needs=NEEDS_TRANSFER, refuses=NEEDS_THROW_INS)
def late_transfer(rules: Durak) -> None:
    rules.transfer_after_cover = True


@twist("durak-transfer-3", adds=["light-transfer"], needs=NEEDS_TRANSFER, refuses=NOT_SIMPLE)
def light_transfer(rules: Durak) -> None:
    rules.transfer_carries_cards = False


transfer_only = twist(
    "durak-no-throw-in",
    adds=["no-throw-ins"],
    removes=["throw-in", "last-throw-in"],
    options=[WHOLE_GROUP],
    drops=THROW_IN_OPTIONS,
    traits=["no-throw-ins"],
    needs=NEEDS_TRANSFER,
    refuses={"durak-simple": "both take away the throw-ins"},
)(without_throw_ins)


# Baltic: a cover can become a counter-attack.


def _note_cover(table: Table, index: int, card: Card) -> None:
    table.bout_marks["counter"] = index


def _offer_counter(table: Table) -> bool:
    index = table.bout_marks.pop("counter", None)
    if index is None or table.open or not table.hands[table.defender]:
        return False
    target = table.owners[index]
    opposed = table.rules.side(target) != table.rules.side(table.defender)
    if not opposed or target not in table.playing or len(table.hands[target]) < 2:
        return False
    table.bout_marks["countering"] = table.covers[index], target
    table.turn, table.phase = table.defender, "counter"
    return True


def _cover_rank(table: Table, cards: Sequence[Card]) -> list[Card]:
    return [card for card in cards if card.rank == table.bout_marks["countering"][0].rank]


def _why_not_cover_rank(table: Table, move: Move) -> Why:
    cover = table.bout_marks["countering"][0]
    return Why(
        f"A counter-attack must match your cover, {cover}. You need {a_rank(cover.rank)}.",
        f"Find {a_rank(cover.rank)} to go with {cover}.",
        (*move.cards, cover),
    )


def _counter_sizes(table: Table) -> range:
    return range(1, min(table.cap, len(table.hands[table.bout_marks["countering"][1]])))


def _counter(table: Table, move: Move) -> None:
    cover, target = table.bout_marks["countering"]
    bury_table(table)
    table.dead.remove(cover)
    table.laid.remove(cover)
    set_roles(table, table.turn, target)
    lay(table, table.turn, [cover])
    lay_from_hand(table, move.cards)
    if table.teller:
        text = f"$who add$s $cards to {cover} and counter-attack$s $whom."
        table.teller("counter-attack", text, table.turn, move.cards, whom=target)
    proceed(table)


_COUNTER = Action(
    "counter",
    "Counter with $cards",
    _counter,
    rules=[Rule("counter-attack", _cover_rank, _why_not_cover_rank)],
    shape=AnySet(
        "room",
        _counter_sizes,
        lambda table, move: room_for(table, table.bout_marks["countering"][1], 1, 1),
    ),
)


@twist(
    "durak-baltic",
    adds=["counter-attack"],
    refuses={"durak-nameless": "both turn cards on the table into a new attack"},
)
def baltic(rules: Durak) -> None:
    prompt = Say(
        "Add a card of your cover's rank to counter-attack, or pass.",
        "Add a card like the one you just played, or tap Pass.",
    )
    rules.after_cover.append(_note_cover)
    rules.interruptions.append(_offer_counter)
    rules.extra_phases["counter"] = Phase("counter-attack", prompt, [_COUNTER, PASS])
