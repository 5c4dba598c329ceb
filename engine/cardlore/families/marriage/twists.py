"""The usual Western Sixty-Six, and its Austrian and Bulgarian cousins."""

from dataclasses import replace

from cardlore.authoring import (
    JACK,
    NINE,
    Message,
    Option,
    Rank,
    ScoreLine,
    exchange_move,
    only_if,
    pack_of,
    twist,
)
from cardlore.families.marriage.engine import TARGET, SixtySix
from cardlore.families.marriage.play import CLOSE, MARRY
from cardlore.families.marriage.scoring import (
    FAILED_CLOSE,
    FAILED_CLOSE_TO_NO_TRICK,
    PLAIN_WIN,
    award,
)
from cardlore.families.marriage.state import SixtySixState

_STANDARD_SWAP, _SCHNAPSEN_SWAP = Rank(NINE), Rank(JACK)
_WHILE_OPEN = only_if(
    "exchange", SixtySixState.is_open, Message("You can exchange only while the stock is open.")
)


@twist(
    "sixty-six-standard",
    adds=["must-head", "exchange"],
    options=[TARGET.defaulting_to(7)],
    facts={"swapped": _STANDARD_SWAP},
    talk=(
        Message("Can you swap the lowest trump for the card that is turned up?"),
        Message("The turned-up card cannot be swapped."),
        Message("The lowest trump can be swapped for it."),
    ),
)
def standard(rules: SixtySix) -> None:
    has_trick = only_if(
        "exchange",
        lambda table: table.tricks[table.turn],
        Message("Win a trick before you exchange."),
    )
    is_open = only_if(
        "marriage", SixtySixState.is_open, Message("You can marry only while the stock is open.")
    )
    rules.with_lead = (
        replace(MARRY, checks=[is_open]),
        exchange_move(_STANDARD_SWAP, _WHILE_OPEN, has_trick),
        CLOSE,
    )
    rules.late_play = "head"
    rules.fewest_to_close = 1
    rules.draw_bonus = 1
    rules.deal_alternates = True


def _last_trick_decides(table: SixtySixState, last_winner: int) -> None:
    why = Message("Nobody reached 66, so the last trick decides")
    award(table, last_winner, ScoreLine("last-trick", why, PLAIN_WIN))


@twist(
    "schnapsen",
    parts=[standard],
    endings=["last-trick"],
    removes=["level"],
    drops=["last-trick-when-closed"],
    facts={"swapped": _SCHNAPSEN_SWAP},
    talk=(
        Message("How many cards are in your pack?"),
        Message("24 cards, from the nines up."),
        Message("20 cards, with no nines."),
    ),
)
def schnapsen(rules: SixtySix) -> None:
    rules.pack = pack_of(20)
    rules.turn_up_at, rules.second_packet = 6, 2
    rules.with_lead = (MARRY, exchange_move(_SCHNAPSEN_SWAP, _WHILE_OPEN), CLOSE)
    rules.closing_freezes_score = True
    rules.last_trick_points = 0
    rules.undecided = _last_trick_decides


_FAILED_CLOSE_COST = Option(
    "failed-close",
    Message("A failed close costs"),
    {
        FAILED_CLOSE_TO_NO_TRICK: Message("Always 3 game points"),
        FAILED_CLOSE: Message("2, or 3 against no tricks"),
    },
)
_AFTER_FIRST_TRICK = only_if(
    "first-lead",
    lambda table: table.tricks[table.turn],
    Message(
        "The first lead is a plain one. Win a trick before you marry, exchange or close.",
        child="Not yet! Win a trick first.",
    ),
)


def _why_too_late(table: SixtySixState) -> Message:
    return Message(
        "Exchanging needs at least {needed:cards} in the stock. It has {n}.",
        child="The stock is too small to swap now.",
        needed=table.rules.fewest_to_close,
        n=len(table.stock),
    )


@twist(
    "santase",
    parts=[standard],
    adds=["first-lead"],
    removes=["three-players"],
    options=[
        Option.number("target", TARGET.label, 11, 7, 3, others=TARGET.numbers),
        _FAILED_CLOSE_COST,
    ],
    talk=(
        Message("Can you still show a king and queen once the stock is gone?"),
        Message("Marriages stop when the stock is gone or closed."),
        Message("After the first trick, you can marry right to the end."),
    ),
)
def santase(rules: SixtySix) -> None:
    in_time = only_if(
        "exchange", lambda table: len(table.stock) >= rules.fewest_to_close, _why_too_late
    )
    moves = MARRY, exchange_move(_STANDARD_SWAP, _WHILE_OPEN, in_time), CLOSE
    rules.with_lead = [replace(move, checks=[*move.checks, _AFTER_FIRST_TRICK]) for move in moves]
    rules.player_counts = (2,)
    rules.turn_up_at = 6
    rules.fewest_to_close = 4
    rules.failed_close = int(rules.options["failed-close"])
    rules.draw_bonus = 0
    rules.deal_alternates = False
