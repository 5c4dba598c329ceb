"""The rules that every game of tricks starts from: one card each, and the best takes them."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, TypeVar

from cardlore.core.actions import Action, Phase, Rule
from cardlore.core.cards import Card
from cardlore.core.errors import SetupError
from cardlore.core.former import Say, Zone, hand_zones, suits_named
from cardlore.core.matches import MatchRules
from cardlore.core.moves import Move
from cardlore.core.options import Value
from cardlore.core.position import Position
from cardlore.core.seats import clockwise, deal_round
from cardlore.core.tricks import POLICIES, Order, Tricks, natural, tell_trick
from cardlore.core.zones import EVERYONE, hand_id

T = TypeVar("T", bound=Tricks)


class TrickRules(MatchRules[T]):
    """Their page has the rule `trick`, and `card-points` if cards have any."""

    shelf = "Trick games"
    LEAD = Say("It is your lead.", "Your turn. Start a new trick.")
    PROMPTS: ClassVar[dict[str, Say]] = {
        "free": Say("Play any card to the trick.", "Play any card you like."),
        "follow": Say("Follow suit if you can.", "Play the same suit if you can."),
        "trump": Say("Follow suit if you can; if not, trump.", "Play the same suit if you can."),
        "head": Say("Follow suit or trump, and win if you can.", "Play the same suit. Try to win."),
    }

    def __init__(self, players: int, options: Mapping[str, Value]) -> None:
        super().__init__(players, options)
        self.order_under: Callable[[str], Order] = natural

    def trick_phases(self, policy: str, *lead_rules: Rule[T]) -> dict[str, Phase[T]]:
        """Leading, following under one of the `POLICIES`, and the pause between deals."""
        follow = Action("play", "Play $cards", self.play_card, POLICIES[policy])
        return self.between_deals() | {
            "lead": Phase(
                "trick", self.LEAD, [Action("play", "Lead $cards", self.play_card, lead_rules)]
            ),
            "follow": Phase("trick", self.PROMPTS[policy], [follow]),
        }

    def after_trick(self, state: T, winner: int) -> None:
        """Draw, score or end the deal. The winner has been given the lead."""

    def around(self, state: T) -> tuple[int, ...] | range:
        """Every seat, in the order of play."""
        return range(self.seats)

    def play_card(self, state: T, move: Move) -> None:
        """Lead or follow. Those who hold cards at the lead take part."""
        seat, trick = state.turn, state.trick
        if not trick:
            state.played_by = tuple(
                s for s in clockwise(self.around(state), seat) if state.hands[s]
            )
        state.hands[seat].remove(move.cards[0])
        if state.teller:
            state.teller("trick", f"$who {'play' if trick else 'lead'}$s $cards.", seat, move.cards)
        trick += move.cards
        if len(trick) < len(state.played_by):
            state.turn, state.phase = state.played_by[len(trick)], "follow"
            return
        winner = state.played_by[trick.index(state.order.best(trick))]
        points = sum(map(state.order.points.__getitem__, trick))
        state.last_trick, state.trick = (tuple(trick), state.played_by), []
        state.won[winner] += trick
        state.tricks[winner] += 1
        state.points[winner] += points
        state.turn, state.phase = winner, "lead"
        if state.teller:
            tell_trick(state, winner, None if self.order_under is natural else points)
        self.after_trick(state, winner)

    def clear(self, match: T) -> None:
        match.won = [[] for _ in range(self.seats)]
        match.tricks, match.points = [0] * self.seats, [0] * self.seats
        match.stock, match.trick, match.last_trick, match.phase = [], [], ((), ()), "lead"

    def name_trumps(self, state: T, card: Card, holder: int | None = None) -> None:
        """Make a card's suit trumps: a turn-up, or the last card dealt to its `holder`."""
        state.order = self.order_under(card.suit)
        if state.teller:
            shown = "$cards is turned up." if holder is None else "$who show$s $cards."
            text = f"{shown} {suits_named(card.suit).capitalize()} are trumps."
            state.teller("deal", text, holder, [card], to="" if holder is None else hand_id(holder))

    def deal_showing_last(
        self, state: T, pack: list[Card], seats: Sequence[int], each: int
    ) -> None:
        """Deal to these seats in order. The last card is shown for trumps, and kept."""
        self.name_trumps(
            state, deal_round(pack, state.hands, seats, each * len(seats))[-1], seats[-1]
        )

    def lay_out_play(self, state: T, position: Position) -> None:
        """Read `stock`, `trump`, `points` and `tricks`, for hands that are ready to be played."""
        state.stock = position.pile("stock")
        state.order = self.order_under(position.trump(state.stock))
        state.points = position.numbers("points")
        given = position.has("tricks")
        state.tricks = position.numbers("tricks") if given else [int(p > 0) for p in state.points]
        sizes = [len(hand) for hand in state.hands if hand]
        if len(sizes) < 2 or len(set(sizes)) > 1 or not state.hands[state.turn]:
            raise SetupError("The leader and all who play must hold the same number of cards.")

    def stock_zone(self, state: T) -> Zone:
        """The stock, with its turn-up."""
        return Zone("stock", "Stock", state.stock, "stack", face_up=[0])

    def zones(self, state: T) -> list[Zone]:
        zones = [
            *hand_zones(state.hands),
            self.stock_zone(state),
            Zone("trick", "Trick", state.trick, "row", seen_by=EVERYONE, by=state.played_by),
        ]
        last, by = state.last_trick
        if last:
            zones.append(
                Zone("last", "Last trick", list(last), "row", None, EVERYONE, by=by, echo=True)
            )
        won = enumerate(state.won)
        return zones + [Zone(f"won-{seat}", "Tricks", cards, "away", seat) for seat, cards in won]

    def trumps(self, state: T, seat: int) -> str:
        return state.order.trump

    def ladder(self) -> list[tuple[int, int | None]]:
        rungs = self.order_under("H").rungs(self.pack, "D")
        return [
            (card.rank, None if self.order_under is natural else points) for card, points in rungs
        ]

    def trump_ladder(self) -> list[tuple[Card, int]]:
        rungs = self.order_under("H").rungs(self.pack, "H")
        return (
            [] if [card.rank for card, _ in rungs] == [rank for rank, _ in self.ladder()] else rungs
        )

    def hand_order(self, state: T, seat: int, card: Card) -> tuple[int, ...]:
        return state.order.sort_key(card)
