"""Choosing trumps."""

from collections.abc import Sequence

from cardlore.core.actions import Action, Phase, Rule
from cardlore.core.cards import SUITS
from cardlore.core.former import Say, Why, listed, suits_named
from cardlore.core.moves import Move
from cardlore.core.notation import read_suit
from cardlore.core.state import ScoreLine as Line
from cardlore.core.tricks import jass
from cardlore.core.zones import hand_id
from cardlore.families.jass.melds import begin_play
from cardlore.families.jass.state import Contest

ROUND = 2


def make_trumps(contest: Contest, maker: int, suit: str) -> None:
    """End the bidding, and pick up the extra cards."""
    contest.maker, contest.order = maker, jass(suit)
    if contest.teller:
        contest.teller(
            "bidding",
            f"{suits_named(suit).capitalize()} are trumps, and $who $is the maker.",
            maker,
        )
    for seat, extra in enumerate(contest.extra):
        contest.hands[seat] += extra
        if extra and contest.teller:
            text, hand = "$who pick$s up $cards.", hand_id(seat)
            contest.teller("deal", text, seat, extra, seen_by=(seat,), to=hand)
    contest.extra = [[], []]
    for hook in contest.rules.after_pick_up:
        hook(contest)
    begin_play(contest)


def void_deal(contest: Contest, rule: str, why: str) -> None:
    """Throw the cards in."""
    contest.score(contest.dealer, Line(rule, "Not played", 0))
    if contest.teller:
        contest.teller(rule, f"{why} The deal is void.", contest.turn)
    contest.end_deal((), rule)


def _pass(contest: Contest, move: Move) -> None:
    contest.passes += 1
    if contest.teller:
        contest.teller("bidding", "$who pass$es.", contest.turn)
    contest.turn, contest.phase = 1 - contest.turn, "accept" if contest.passes < ROUND else "name"
    if contest.passes == 2 * ROUND:
        void_deal(contest, "bidding", "Nobody has chosen trumps.")


def _other_suits(contest: Contest, bare: Sequence[Move]) -> list[Move]:
    return [Move("name", word=suits_named(s)) for s in SUITS if s != contest.shown[0].suit]


def _why_not_named(contest: Contest, move: Move) -> Why:
    others = listed((other.word for other in _other_suits(contest, ())), "or")
    return Why(f"The suit of {contest.shown[0]} has been turned down. Name {others}.")


NAME = Action[Contest](
    "name",
    "Name $word",
    lambda contest, move: make_trumps(contest, contest.turn, read_suit(move.word)),
    shape=Rule("bidding", _other_suits, _why_not_named),
    bare=True,
)
_ACCEPT = Action[Contest](
    "accept",
    "Accept",
    lambda contest, move: make_trumps(contest, contest.turn, contest.shown[0].suit),
    bare=True,
)
_PASS = Action("pass", "Pass", _pass, bare=True)


def bidding_phases(more: Sequence[Action[Contest]]) -> dict[str, Phase[Contest]]:
    """The two rounds, with any bids that a twist adds."""
    first = Say("Will you take the turn-up's suit as trumps?", "Do you want that suit as trumps?")
    second = Say("Will you name another suit as trumps?", "Pick a suit for trumps, or tap Pass.")
    return {
        "accept": Phase("bidding", first, [_ACCEPT, *more, _PASS]),
        "name": Phase("bidding", second, [NAME, *more, _PASS]),
    }
