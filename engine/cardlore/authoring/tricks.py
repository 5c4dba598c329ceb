"""Playing tricks: a card each, and the best takes them."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any

from cardlore.authoring.duties import FOLLOW_SUIT, MUST_HEAD, MUST_TRUMP, opening_with, until_broken
from cardlore.authoring.parts import Part
from cardlore.authoring.rankings import NATURAL, Ranking
from cardlore.authoring.table import Table
from cardlore.authoring.zones import Zone
from cardlore.core.actions import Action, Phase, Rule
from cardlore.core.cards import FACES, Card
from cardlore.core.errors import SetupError
from cardlore.core.facts import Facts
from cardlore.core.messages import Message
from cardlore.core.moves import Move
from cardlore.core.position import Position
from cardlore.core.seats import all_from, clockwise
from cardlore.core.verbatim import Text

_LEADS = Message("{who} leads {cards}.", you="You lead {cards}.")
_PLAYS = Message("{who} plays {cards}.", you="You play {cards}.")
_ANY_CARD = Message("Play any card to the trick.", child="Play any card you like.")


@dataclass(kw_only=True)
class TrickPlay(Part):
    """The phases "lead" and "follow". Their rule is `trick`, and `card-points` if cards have any.

    `after_trick(table, winner)` draws, scores or ends the deal; the winner has been given the
    lead. `lead` and `follow` limit the card played, and `with_lead` and `with_follow` are other
    moves on offer then. While `is_free(table)`, `follow` is waived, under the rule `free-play`.
    `trumps` is a suit letter, "" for none, or None where each deal names them. `on_card(table,
    card)` is called as a card is played. Those who hold cards at the lead take part, in the order
    of `around(table)`: by default, clockwise.

    Whoever holds the `opener` leads it, under the rule `first-lead`. The suit that one
    `must_break` is led only once a card of it, or one of the other `breakers`, has been played,
    or from a hand with nothing else: the rule `breaking`.
    """

    after_trick: Callable[[Any, int], None]
    ranking: Ranking = NATURAL
    trumps: str | None = None
    lead: Sequence[Rule[Any]] = ()
    follow: Sequence[Rule[Any]] = (FOLLOW_SUIT,)
    with_lead: Sequence[Action[Any]] = ()
    with_follow: Sequence[Action[Any]] = ()
    is_free: Callable[[Any], object] | None = None
    on_card: Callable[[Any, Card], None] | None = None
    around: Callable[[Any], tuple[int, ...] | range] | None = None
    opener: str = ""
    must_break: str = ""
    breakers: Collection[str] = ()

    def begin(self, table: Table) -> None:
        """Give the first lead to whoever holds the `opener`, or else to the seat to act."""
        holders = (seat for seat, hand in enumerate(table.hands) if self.opener in hand)
        table.turn, table.phase = next(holders, table.turn), "lead"

    def name_trumps(self, table: Table, card: Card, holder: int | None = None) -> None:
        """Make a card's suit trumps: a turn-up, or the last card dealt to its `holder`."""
        table.order = self.ranking.under(card.suit)
        if table.narration is None:
            return
        message = Message("{cards} is turned up. {suit:suits} are trumps.")
        if holder is not None:
            message = Message(
                "{who} shows {cards}. {suit:suits} are trumps.",
                you="You show {cards}. {suit:suits} are trumps.",
            )
        table.tell("deal", message, shows=True, who=holder, cards=[card], suit=card.suit)

    def play(self, table: Table, move: Move) -> None:
        """Lead or follow with a move's card."""
        seat, trick, card = table.turn, table.trick, move.cards[0]
        if self.on_card:
            self.on_card(table, card)
        if not trick:
            table.played_by = self.players(table)
        table.hands[seat].remove(card)
        if table.narration is not None:
            rule = table.rules.phases[table.phase].rule
            table.tell(rule, _PLAYS if trick else _LEADS, who=seat, cards=[card])
        if self.must_break and not table.is_broken:
            self._break_with(table, card)
        trick.append(card)
        if len(trick) < len(table.played_by):
            table.turn = table.played_by[len(trick)]
            table.phase = "answer" if self.is_free and self.is_free(table) else "follow"
            return
        winner = table.played_by[trick.index(table.order.best(trick))]
        table.last_trick, table.trick = (tuple(trick), table.played_by), []
        table.points[winner] += table.order.worth(trick)
        if table.narration is not None:
            self._tell_trick(table, winner, trick)
        self.gather(table, winner, trick)

    def players(self, table: Table) -> tuple[int, ...]:
        """Who plays to a trick that the seat to act leads, in order."""
        hands, leader = table.hands, table.turn
        if self.around:
            seats = clockwise(self.around(table), leader)
        else:
            seats = all_from(leader, len(hands))
        return seats if all(hands) else tuple(filter(hands.__getitem__, seats))

    def gather(self, table: Table, winner: int, cards: Sequence[Card]) -> None:
        """Give a trick's cards, and the lead, to its winner."""
        table.won[winner] += cards
        table.tricks[winner] += 1
        table.turn, table.phase = winner, "lead"
        self.after_trick(table, winner)

    def refill(self, table: Table, seats: Sequence[int]) -> None:
        """Draw one each in this order, under the rule `refill`. The last card is the turn-up."""
        for seat in seats[: len(table.stock)]:
            table.hands[seat].append(card := table.stock.pop())
            if table.narration is not None:
                table.tell_drawn(seat, [card], "refill", int(not table.stock))

    def _break_with(self, table: Table, card: Card) -> None:
        if table.order.suit[card] == self.must_break or card in self.breakers:
            table.is_broken = True
            table.tell(
                "breaking",
                "{suit:suits} are broken, and may be led from now on.",
                child="Now a trick may start with {suit:a_suit}.",
                suit=self.must_break,
            )

    def _tell_trick(self, table: Table, winner: int, trick: Sequence[Card]) -> None:
        order, points = table.order, table.order.worth(trick)
        best = order.best(trick)
        message = _why_taken(
            order.suit[best] == order.trump, order.of_suit(order.suit[best], trick)
        )
        table.tell("trick", message, takes=True, who=winner, cards=trick, best=best, suit=best.suit)
        if self.ranking.counts_ranks:
            message = Message(
                "It is worth {each:plus} = {points}. {who} has {total}.",
                you="It is worth {each:plus} = {points}. You have {total}.",
                each=[order.points[card] for card in trick],
            )
        elif points:
            message = Message(
                "It holds {points:points}. {who} has {total} in this deal.",
                you="It holds {points:points}. You have {total} in this deal.",
            )
        else:
            return
        table.tell("card-points", message, who=winner, points=points, total=table.points[winner])

    def phases(self) -> dict[str, Phase[Any]]:
        limits = [opening_with(self.opener)] if self.opener else []
        limits += [until_broken(self.must_break)] if self.must_break else []
        lead = Action("play", Message("Lead {cards}"), self.play, [*limits, *self.lead])
        follow = Action("play", Message("Play {cards}"), self.play, self.follow)
        asked = Message("It is your lead.", child="Your turn. Start a new trick.")
        following = "follow-suit" if self.is_free else "trick"
        phases = {
            "lead": Phase("trick", asked, [lead, *self.with_lead]),
            "follow": Phase(following, self._prompt(), [follow, *self.with_follow]),
        }
        free = Action("play", follow.label, self.play)
        answer = Phase("free-play", _ANY_CARD, [free, *self.with_follow])
        return phases | ({"answer": answer} if self.is_free else {})

    def _prompt(self) -> Message:
        if MUST_HEAD in self.follow:
            return Message(
                "Follow suit or trump, and win if you can.", child="Play the same suit. Try to win."
            )
        if MUST_TRUMP in self.follow:
            return Message(
                "Follow suit if you can; if not, trump.", child="Play the same suit if you can."
            )
        if any(rule.id == FOLLOW_SUIT.id for rule in self.follow):
            return Message("Follow suit if you can.", child="Play the same suit if you can.")
        return _ANY_CARD

    def facts(self) -> Facts:
        ranking, facts = self.ranking, Facts()
        facts |= {"points": ranking.points} if ranking.points else {}
        trump_points = dict([*ranking.points.items(), *ranking.trump_points.items()])
        facts |= {"opener": FACES[self.opener]} if self.opener else {}
        return facts | ({"trump_points": trump_points} if ranking.trump_points else {})

    def zones(self) -> Sequence[Zone]:
        return _ZONES

    def new_deal(self, table: Table) -> None:
        seats = len(table.hands)
        table.tricks, table.points = [0] * seats, [0] * seats
        table.last_trick, table.is_broken = ((), ()), False
        table.order = self.ranking.under(self.trumps or "")

    def lay_out(self, table: Table, position: Position) -> None:
        """Read `trump`, `points`, `tricks` and `broken`, for hands that are ready to be played."""
        if self.trumps is None:
            table.order = self.ranking.under(position.trump(table.stock))
        table.points = position.numbers("points", signed=True)
        given = position.has("tricks")
        table.tricks = position.numbers("tricks") if given else [int(p > 0) for p in table.points]
        table.is_broken = position.is_on("broken") and bool(self.must_break)
        sizes = [len(hand) for hand in table.hands if hand]
        if len(sizes) < 2 or len(set(sizes)) > 1 or not table.hands[table.turn]:
            why = Message("The leader and all who play must hold the same number of cards.")
            raise SetupError(why, "hands")

    def badges(self, table: Table, seat: int) -> Sequence[Text]:
        if self.ranking.counts_ranks:
            return [Message("{n:points}", n=table.points[seat])]
        if self.ranking.points:
            return [Message("{n} this deal", n=table.points[seat])]
        return [Message("{n:tricks}", n=table.tricks[seat])]

    def notes(self, table: Table) -> Sequence[Text]:
        if not self.must_break:
            return []
        if table.is_broken:
            return [Message("Anyone may lead {suit:suits}", suit=self.must_break)]
        return [Message("No {suit:suit} has been played yet", suit=self.must_break)]


def _why_taken(is_trump: bool, of_its_suit: Sequence[Card]) -> Message:
    if is_trump and len(of_its_suit) == 1:
        return Message(
            "{who} takes the trick: {best} is the only trump.",
            you="You take the trick: {best} is the only trump.",
        )
    if is_trump:
        return Message(
            "{who} takes the trick: {best} is the highest trump.",
            you="You take the trick: {best} is the highest trump.",
        )
    if len(of_its_suit) == 1:
        return Message(
            "{who} takes the trick: {best} is the only {suit:suit}, the suit led.",
            you="You take the trick: {best} is the only {suit:suit}, the suit led.",
        )
    return Message(
        "{who} takes the trick: {best} is the highest {suit:suit}, the suit led.",
        you="You take the trick: {best} is the highest {suit:suit}, the suit led.",
    )


_ZONES = (
    Zone("trick", Message("Trick"), "row", seen_by="everyone", by=lambda t, _: t.played_by),
    Zone(
        "last",
        Message("Last trick"),
        "row",
        cards=lambda table: table.last_trick[0],
        when=lambda table: table.last_trick[0],
        seen_by="everyone",
        by=lambda table, _: table.last_trick[1],
        echo=True,
    ),
    Zone("won", Message("Tricks"), "away", each="seat"),
)
