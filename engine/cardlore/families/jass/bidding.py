"""Choosing trumps."""

from cardlore.authoring import (
    SUITS,
    Action,
    Auction,
    Message,
    Phase,
    ScoreLine,
    a_suit,
    only,
    phase,
    plain_move,
    typed_move,
)
from cardlore.families.jass.melds import begin_play
from cardlore.families.jass.state import RANKING, JassState


def make_trumps(table: JassState, suit: str) -> None:
    """End the bidding in favour of the seat to act."""
    table.order = RANKING.under(suit)
    message = Message(
        "{bid:suits} are trumps, and {who} is the maker.",
        you="{bid:suits} are trumps, and you are the maker.",
    )
    AUCTION.bid(table, suit, message)


def accept(table: JassState) -> None:
    """Make the turn-up's suit trumps."""
    make_trumps(table, table.shown[0].suit)


def _pick_up(table: JassState) -> None:
    for seat, extra in enumerate(table.extra):
        if extra:
            message = Message("{who} picks up {cards}.", you="You pick up {cards}.")
            table.tell("deal", message, seen_by=[seat], who=seat, cards=extra)
            table.move_cards(extra, extra, table.hands[seat])
    table.rules.after_pick_up(table)
    begin_play(table)


def void_deal(table: JassState, rule: str, why: Message) -> None:
    """Throw the cards in."""
    table.rules.match.score(table, table.dealer, ScoreLine(rule, Message("Not played"), 0))
    table.tell(rule, why, who=table.turn)
    table.rules.match.end_deal(table, (), rule)


def _all_passed(table: JassState) -> None:
    void_deal(table, "bidding", Message("Nobody has chosen trumps. The deal is void."))


def _why_not_named(table: JassState, suit: str) -> Message:
    message = Message("The suit of {card} has been turned down. Name {others:suits or}.")
    return message(card=table.shown[0], others=[other for other in SUITS if other != suit])


AUCTION = Auction(
    then=_pick_up, ends="first-bid", rounds=("accept", "name"), all_passed=_all_passed
)
NAME = typed_move(
    "name",
    Message("Name {suit:suits}"),
    make_trumps,
    a_suit(),
    only("bidding", lambda table, suit: suit != table.shown[0].suit, _why_not_named),
    rule="bidding",
)


def bidding_phases(more: list[Action[JassState]]) -> dict[str, Phase[JassState]]:
    """The two rounds, with any bids that a twist adds."""
    first = Message(
        "Will you take the turn-up's suit as trumps?", child="Do you want that suit as trumps?"
    )
    second = Message(
        "Will you name another suit as trumps?", child="Pick a suit for trumps, or tap Pass."
    )
    others = [*more, AUCTION.pass_move()]
    return {
        "accept": phase("bidding", first, plain_move("accept", Message("Accept"), accept), *others),
        "name": phase("bidding", second, NAME, *others),
    }
