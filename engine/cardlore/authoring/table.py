"""A game in progress, as its rules see it."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from cardlore.authoring.rankings import NATURAL, Order
from cardlore.core.cards import Card
from cardlore.core.events import Event
from cardlore.core.messages import Message
from cardlore.core.seats import all_from, deal_round, from_left_of
from cardlore.core.state import Result, State
from cardlore.core.verbatim import Text, Verbatim, as_message

_MOST_CARDS_NAMED = 6
_PLAYS = Message("{who} plays {cards}.", you="You play {cards}.")
_DISCARDED = Message("The pile is discarded.")


@dataclass(slots=True, kw_only=True)
class Table(State):
    """The top of a pile is its last card. The parts that a game lacks leave their fields alone."""

    rules: Any = field(compare=False, repr=False)
    dealer: int = 0
    stock: list[Card] = field(default_factory=list)
    pile: list[Card] = field(default_factory=list)
    discards: list[Card] = field(default_factory=list)
    out: tuple[int, ...] = ()
    """The seats that have gone out, or sit this deal out."""
    turns: int = 0
    pick_ups: int = 0
    """How many there have been since the last discard."""

    # Match.
    scores: list[int] = field(default_factory=list)
    deal_number: int = 0
    is_position: bool = False

    # TrickPlay.
    order: Order = field(default=NATURAL.under(""), repr=False)
    trick: list[Card] = field(default_factory=list)
    played_by: tuple[int, ...] = ()
    """Who plays to the trick, in order."""
    last_trick: tuple[tuple[Card, ...], tuple[int, ...]] = ((), ())
    """Its cards, and who played them."""
    won: list[list[Card]] = field(default_factory=list)
    tricks: list[int] = field(default_factory=list)
    points: list[int] = field(default_factory=list)
    is_broken: bool = False
    """Whether a suit that must first be broken may be led."""

    # Auction.
    bids: list[Any] = field(default_factory=list)
    """Each seat's latest bid, or None."""
    passers: tuple[int, ...] = ()
    maker: int | None = None
    """Who bid last."""

    # Passing.
    givers: tuple[int, ...] = ()
    passed: list[list[Card]] = field(default_factory=list)

    # Melds and DrawAndDiscard.
    arranged: dict[int, Any] = field(default_factory=dict)
    """The `Arrangement` of each seat that has shown its hand."""
    just_taken: Card | None = None

    # Patience.
    redeals: int = 0
    idle_redeals: int = 0
    """How many there have been since a card was last moved."""

    # Seats.

    def still_in(self, first: int = 0) -> list[int]:
        """The seats that are not out, clockwise from `first`."""
        seats = all_from(first, len(self.hands))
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

    # Telling.

    def tell(
        self,
        rule: str,
        text: str | Message,
        /,
        *,
        seen_by: Collection[int] | None = None,
        heard_by: Collection[int] | None = None,
        shows: bool = False,
        takes: bool = False,
        **arguments: Any,
    ) -> None:
        """Say what happened, and under which rule. The rest is as for a `Message`.

        Only `seen_by` hear which the `cards` are, and only `heard_by` hear of it at all. To name
        a card that lies hidden before and after the move, say that it `shows`. It `takes` if it
        settles a trick or the like. `who`, `whom` and `points` are what quizzes ask about.
        """
        if self.narration is not None:
            message = text(**arguments) if isinstance(text, Message) else Message(text, **arguments)
            outcomes = len(self.luck.outcomes)
            self.narration.append(Event(rule, message, seen_by, heard_by, shows, takes, outcomes))

    def say(self, rule: str, text: str, who: int | None = None, cards: Sequence[Card] = ()) -> None:
        """As `tell`, in one language only: "$who play$s $cards." Everyone is shown the cards."""
        self.tell(rule, Verbatim(text), shows=bool(cards), who=who, cards=cards)

    def tell_pass(self, rule: str) -> None:
        """Say that the seat to act passes."""
        self.tell(rule, "{who} passes.", you="You pass.", who=self.turn)

    # Moving cards.

    @staticmethod
    def move_cards(cards: Iterable[Card], source: list[Card], target: list[Card]) -> None:
        """Take cards out of one zone, and put them on top of another."""
        moved = [*cards]
        for card in moved:
            source.remove(card)
        target += moved

    def deal_out(self, pack: list[Card], cards: int) -> list[Card]:
        """Deal this many cards in all, singly, from the dealer's left. Returns them in order."""
        seats = from_left_of(range(len(self.hands)), self.dealer)
        return deal_round(pack, self.hands, [s for s in seats if s not in self.out], cards)

    def deal_packets(self, pack: list[Card], *sizes: int) -> None:
        """Deal a round of packets of each size, from the dealer's left."""
        seats = self.still_in((self.dealer + 1) % len(self.hands))
        for size in sizes:
            for seat in seats:
                self.hands[seat] += pack[-size:]
                del pack[-size:]

    def lay(self, cards: Sequence[Card], rule: str) -> None:
        """Play cards from the hand of the seat to act to the pile."""
        self.play_to(self.pile, cards, rule, _PLAYS, shows=True)

    def play_to(
        self, target: list[Card], cards: Sequence[Card], rule: str, text: Text, **details: Any
    ) -> None:
        """Play cards from the hand of the seat to act to any zone, and say so.

        The sentence may name `who` and the `cards`. The details are as for `tell`.
        """
        self.move_cards(cards, self.hands[self.turn], target)
        if self.narration is not None:
            self.tell(rule, text, who=self.turn, cards=cards, **details)

    def draw(self, seat: int, cards: int, rule: str, bottom_shows: bool = False) -> None:
        """Draw so many, as far as the stock lasts. Others see only a bottom card that shows."""
        drawn = deal_round(self.stock, self.hands, [seat], max(0, cards))
        if self.narration is not None:
            self.tell_drawn(seat, drawn, rule, int(bottom_shows and not self.stock))

    def tell_drawn(
        self, seat: int, cards: Sequence[Card], rule: str, face_up: int, *onlookers: int
    ) -> None:
        """Say that cards were drawn, of which the last few lay face up."""
        unseen = max(0, len(cards) - face_up)
        if unseen:
            message = Message("{who} draws {cards}.", you="You draw {cards}.")
            seen_by = seat, *onlookers
            self.tell(rule, message, shows=True, seen_by=seen_by, who=seat, cards=cards[:unseen])
        if cards[unseen:]:
            message = Message("{who} draws {cards}, face up.", you="You draw {cards}, face up.")
            self.tell(rule, message, shows=True, who=seat, cards=cards[unseen:])

    def give(self, seat: int, cards: Sequence[Card], rule: str, verb: Text = "") -> None:
        """Add face-up cards, which have been taken off the table, to a hand.

        A `verb` such as "keep$s" words it otherwise, as `say` does. So does a whole message,
        which may name `who`, the `cards` and their number `n`.
        """
        self.hands[seat] += cards
        if cards and self.narration is not None:
            message = verb if isinstance(verb, Message) else _picking_up(verb, len(cards))
            self.tell(rule, message, shows=True, takes=True, who=seat, cards=cards, n=len(cards))

    def hand_over(self, giver: int, receiver: int, cards: Sequence[Card], rule: str) -> None:
        """Pass cards from one hand to another, unseen by the rest."""
        self.move_cards(cards, self.hands[giver], self.hands[receiver])
        message = Message("{who} gives {whom} {cards}.", you="You give {whom} {cards}.")
        self.tell(rule, message, seen_by=(giver, receiver), who=giver, whom=receiver, cards=cards)

    def discard(self, cards: Sequence[Card], rule: str, text: Text = _DISCARDED) -> None:
        """Put face-up cards, which have been taken off the table, out of the game."""
        if cards:
            self.discards += cards
            self.pick_ups = 0
            self.tell(rule, as_message(text), shows=True, cards=cards)

    # Ending.

    def finish(self, winners: Iterable[int], rule: str, scores: Sequence[int] = ()) -> None:
        """End a game of one deal. By default a winner scores 1.

        If all or none win it is a draw, but one who plays alone wins or loses.
        """
        seats, won = range(len(self.hands)), tuple(sorted(winners))
        if len(seats) > 1 and len(won) == len(seats):
            won = ()
        scored = tuple(scores or [int(seat in won) for seat in seats])
        is_lost = len(seats) == 1 and not won
        self.result = (
            Result((), (0,), scored, rule) if is_lost else Result.won_by(won, scored, rule)
        )


def _picking_up(verb: str, cards: int) -> Message:
    if cards > _MOST_CARDS_NAMED:
        counted = Message("{who} picks up {n:cards}.", you="You pick up {n:cards}.")
        return Verbatim(f"$who {verb} {cards} cards.") if verb else counted
    named = Message("{who} picks up {cards}.", you="You pick up {cards}.")
    return Verbatim(f"$who {verb} $cards.") if verb else named


T = TypeVar("T", bound=Table)
