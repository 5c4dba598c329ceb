"""Games of one deal played round a table: who is still in, and the ways such a game ends."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from cardlore.core.cards import Card
from cardlore.core.errors import SetupError
from cardlore.core.former import Teller, Zone, count, hand_zones
from cardlore.core.luck import Luck
from cardlore.core.options import Option
from cardlore.core.packs import pack_of
from cardlore.core.position import Position
from cardlore.core.rules import Rules
from cardlore.core.seats import clockwise, deal_round, from_left_of
from cardlore.core.state import Result, State
from cardlore.core.zones import hand_id

MOST_TURNS = 1000
MOST_PICK_UPS = 10
BY_PLAYERS = "by-players"
PLAY_ON = Option.switch("play-on", "Play on until one player is left")
BREAKER = Option.switch("breaker", "Clear the pile after ten pick-ups", on=True)


def pack_option(*sizes: int) -> Option:
    """A pack that depends on the number of players, unless one of these is chosen."""
    return Option(
        "pack", "Pack", {BY_PLAYERS: "To suit the players"} | {n: f"{n} cards" for n in sizes}
    )


@dataclass(slots=True, kw_only=True)
class Circle(State):
    """`out` lists the seats that have gone out. A stock's first card is its bottom one."""

    dealer: int = 0
    turns: int = 0
    pick_ups: int = 0
    """How many there have been since the last discard."""
    out: tuple[int, ...] = ()
    stock: list[Card] = field(default_factory=list)
    discards: list[Card] = field(default_factory=list)

    def still_in(self, first: int = 0) -> list[int]:
        """The seats still in, clockwise from `first`."""
        seats = clockwise(range(len(self.hands)), first)
        return [seat for seat in seats if seat not in self.out] if self.out else [*seats]

    def after(self, seat: int) -> int:
        """The next seat that is still in; `seat` itself if there is none."""
        if not self.out:
            return (seat + 1) % len(self.hands)
        seats = from_left_of(range(len(self.hands)), seat)
        return next((other for other in seats if other not in self.out), seat)

    def or_next(self, seat: int) -> int:
        """This seat, or the next if it is out."""
        return self.after(seat) if seat in self.out else seat

    def deal_out(self, pack: list[Card], cards: int) -> list[Card]:
        """Deal this many cards in all, from the dealer's left. Returns them in order."""
        return deal_round(
            pack, self.hands, from_left_of(range(len(self.hands)), self.dealer), cards
        )

    def draw(self, seat: int, cards: int, rule: str, bottom_shows: bool = False) -> None:
        """Draw from the stock, as far as it lasts."""
        drawn = deal_round(self.stock, self.hands, [seat], max(0, cards))
        if drawn and self.teller:
            shown = drawn[-1:] if bottom_shows and not self.stock else []
            if unseen := drawn[: len(drawn) - len(shown)]:
                self.teller(
                    rule, "$who draw$s $cards.", seat, unseen, seen_by=(seat,), to=hand_id(seat)
                )
            if shown:
                self.teller(rule, "$who draw$s $cards, face up.", seat, shown, to=hand_id(seat))

    def give(self, seat: int, cards: Sequence[Card], rule: str, verb: str = "pick$s up") -> None:
        """Add face-up cards to a hand."""
        self.hands[seat] += cards
        if cards and self.teller:
            what = "$cards" if len(cards) <= 6 else count(len(cards))
            self.teller(rule, f"$who {verb} {what}.", seat, cards, to=hand_id(seat), takes=True)

    def discard(
        self, cards: Sequence[Card], rule: str, text: str = "The pile is discarded."
    ) -> None:
        """Put face-up cards out of the game."""
        if cards:
            self.discards += cards
            self.pick_ups = 0
            if self.teller:
                self.teller(rule, text, cards=cards, to="discard")

    def finish(self, winners: Iterable[int], rule: str) -> None:
        """End the game, with a point for each winner. If all or none win, it is a draw."""
        seats, won = range(len(self.hands)), sorted(winners)
        won = won if len(won) < len(seats) else []
        self.result = Result.won_by(won, [int(seat in won) for seat in seats], rule)

    def go_out(self, seats: Iterable[int], *, first_out_wins: bool = False) -> bool:
        """Let seats that are still in go out. Says whether that ends the game."""
        leaving = [seat for seat in seats if seat not in self.out]
        self.out += tuple(leaving)
        if self.teller:
            for seat in leaving:
                self.teller("going-out", "$who $has no cards left and $is out.", seat)
        left = self.still_in()
        if first_out_wins and self.out:
            self.finish(self.out, "going-out")
        elif len(left) < 2:
            self.finish(self.out, "last-one-in")
            if self.teller:
                text = "Only $who still $has cards." if left else "The last cards went together."
                self.teller("last-one-in", text, next(iter(left), None))
        return self.result is not None

    def empty_hands_go_out(self, *, first_out_wins: bool = False) -> bool:
        """As `go_out`, for everyone who has no cards and none to draw."""
        if self.stock or all(self.hands):
            return False
        empty = [seat for seat, hand in enumerate(self.hands) if not hand]
        return len(empty) > len(self.out) and self.go_out(empty, first_out_wins=first_out_wins)

    def end_turn(self, next_seat: int, phase: str, held: Sequence[int] = ()) -> None:
        """Count a turn and start the next, unless that was the last one allowed."""
        self.turn, self.phase = self.or_next(next_seat), phase
        self.turns += 1
        if self.turns >= MOST_TURNS and self.result is None:
            result = Result.by_score([-n for n in held or map(len, self.hands)], "turn-cap")
            won = tuple(int(seat in result.winners) for seat in range(len(self.hands)))
            self.result = replace(result, scores=won)
            if self.teller:
                self.teller("turn-cap", f"That was turn {MOST_TURNS:,}. The fewest cards win.")

    def breaks(self, pile: list[Card], is_on: bool) -> bool:
        """Count a pick-up. After too many, discard the pile instead, and say so."""
        if is_on and self.pick_ups >= MOST_PICK_UPS:
            self.discard(pile[:], "breaker", "After ten pick-ups, the pile is discarded instead.")
            pile.clear()
            return True
        self.pick_ups += 1
        return False


C = TypeVar("C", bound=Circle)


class CircleRules(Rules[C]):
    """Their page has the rule `deal`, and those of the endings that they use."""

    shelf = "Family games"

    @abstractmethod
    def new_state(self, luck: Luck, tell: Teller | None) -> C:
        """A state with no cards in it yet."""

    @abstractmethod
    def deal(self, state: C, pack: list[Card]) -> None:
        """Deal from a shuffled pack, whose top is its last card. Eldest has the turn so far."""

    @abstractmethod
    def lay_out(self, state: C, position: Position) -> None:
        """Read the rest of a position, once its hands and turn are in place."""

    def pack_for(self, most_players: Mapping[int, int]) -> list[Card]:
        """The chosen pack, or else the first size that is meant for this many players."""
        chosen = self.options.get("pack", BY_PLAYERS)
        fitting = (size for size, most in most_players.items() if self.players <= most)
        return pack_of(next(fitting, 52) if chosen == BY_PLAYERS else int(chosen))

    def start(self, luck: Luck, tell: Teller | None) -> C:
        state = self.new_state(luck, tell)
        state.dealer = luck.lot(self.seats)
        state.turn = (state.dealer + 1) % self.seats
        if state.teller:
            state.teller("deal", "$who shuffle$s and deal$s.", state.dealer)
        self.deal(state, self.gathered(state))
        return state

    def gathered(self, state: C) -> list[Card]:
        """Empty the hands, and shuffle the whole pack."""
        state.hands, pack = [[] for _ in range(self.seats)], self.pack.copy()
        state.luck.shuffle(pack)
        return pack

    def arrange(self, position: Position, luck: Luck, tell: Teller | None) -> C:
        state = self.new_state(luck, tell)
        state.hands, state.turn = position.by_seat("hands"), position.seat("turn")
        state.dealer = position.seat("dealer", (state.turn - 1) % self.seats)
        self.lay_out(state, position)
        if len(state.still_in()) < 2 and state.result is None:
            raise SetupError("At least two players must hold cards.")
        state.turn = state.or_next(state.turn)
        return state

    def seat_out_empty_hands(self, state: C) -> None:
        """In a position, a seat with no cards and none to draw is out already."""
        state.out = tuple(s for s, hand in enumerate(state.hands) if not hand and not state.stock)

    def zones(self, state: C) -> list[Zone]:
        return [
            *hand_zones(state.hands),
            Zone("stock", "Stock", state.stock, "stack"),
            Zone("discard", "Discards", state.discards, "stack"),
        ]

    def badges(self, state: C, seat: int) -> list[str]:
        return ["out"] * (seat in state.out)
