"""What trick games share: orders of cards, who wins a trick, and the duties in following."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any

from cardlore.core.actions import Rule
from cardlore.core.cards import ACE, JACK, KING, NINE, QUEEN, SUITS, TEN, Card
from cardlore.core.former import SUIT_NAMES, Why, listed
from cardlore.core.matches import Match
from cardlore.core.moves import Move
from cardlore.core.packs import pack_of
from cardlore.core.zones import hand_id

_CARDS = pack_of(52)
_ACE_TEN = {ACE: 11, TEN: 10, KING: 4, QUEEN: 3, JACK: 2}
_ABOVE_ACES = 1000


@dataclass(frozen=True, eq=False)
class Order:
    """The cards under one trump suit: the suit each counts as, its height there, and its points."""

    trump: str
    suit: Mapping[Card, str]
    height: Mapping[Card, int]
    points: Mapping[Card, int]

    def beats(self, card: Card, best: Card) -> bool:
        """Whether a card takes over a trick from its best card so far."""
        if self.suit[card] == self.suit[best]:
            return self.height[card] > self.height[best]
        return self.suit[card] == self.trump

    @cached_property
    def members(self) -> dict[str, set[Card]]:
        """For each suit, the cards that count as it."""
        return {suit: {card for card in _CARDS if self.suit[card] == suit} for suit in SUITS}

    @cached_property
    def followers(self) -> dict[Card, Callable[[Card], bool]]:
        """For each card, the test of whether another follows suit to it."""
        return {card: self.members[self.suit[card]].__contains__ for card in _CARDS}

    @cached_property
    def beaters(self) -> dict[Card, set[Card]]:
        """For each card, those that beat it."""
        return {best: {card for card in _CARDS if self.beats(card, best)} for best in _CARDS}

    def best(self, trick: Sequence[Card]) -> Card:
        """The card that is winning."""
        best = trick[0]
        for card in trick[1:]:
            if self.beats(card, best):
                best = card
        return best

    def why_best(self, trick: Sequence[Card]) -> str:
        """Why that card wins."""
        best = self.best(trick)
        is_alone = sum(map(self.followers[best], trick)) == 1
        kind = (
            "trump" if self.suit[best] == self.trump else f"{SUIT_NAMES[best.suit]}, the suit led"
        )
        return f"{best} is the {'only' if is_alone else 'highest'} {kind}"

    def sort_key(self, card: Card) -> tuple[int, ...]:
        """Sorts a hand by suit, low to high, with trumps on the right."""
        return self.suit[card] == self.trump, SUITS.index(self.suit[card]), self.height[card]

    def rungs(self, pack: Sequence[Card], suit: str) -> list[tuple[Card, int]]:
        """A suit's cards from low to high, with their points."""
        cards = sorted((card for card in pack if self.suit[card] == suit), key=self.sort_key)
        return [(card, self.points[card]) for card in cards]


@cache
def natural(trump: str) -> Order:
    """A K Q J 10 downwards, with no points."""
    ranks = {card: card.rank for card in _CARDS}
    return Order(trump, {card: card.suit for card in _CARDS}, ranks, dict.fromkeys(_CARDS, 0))


@cache
def ace_ten(trump: str, top_trumps: tuple[Card, ...] = ()) -> Order:
    """A 10 K Q J downwards, worth 11, 10, 4, 3 and 2. `top_trumps` are above all, highest first."""
    points = {card: _ACE_TEN.get(card.rank, 0) for card in _CARDS}
    height = {card: points[card] * 16 + card.rank for card in _CARDS}
    height |= {card: _ABOVE_ACES - at for at, card in enumerate(top_trumps)}
    return Order(trump, {c: trump if c in top_trumps else c.suit for c in _CARDS}, height, points)


@cache
def jass(trump: str) -> Order:
    """As `ace_ten`, but the jack of trumps is highest and worth 20, and then its nine, worth 14."""
    worth = {JACK: 20, NINE: 14}
    top = tuple(
        card for rank in worth for card in _CARDS if (card.rank, card.suit) == (rank, trump)
    )
    plain = ace_ten(trump, top)
    return Order(
        trump, plain.suit, plain.height, {**plain.points, **{c: worth[c.rank] for c in top}}
    )


@dataclass(slots=True, kw_only=True)
class Tricks(Match):
    """The state of any game of tricks. A stock's first card is its turn-up, if it has one."""

    order: Order = field(default_factory=lambda: natural(""))
    stock: list[Card] = field(default_factory=list)
    trick: list[Card] = field(default_factory=list)
    played_by: tuple[int, ...] = ()
    """Who plays to the trick, in order."""
    last_trick: tuple[tuple[Card, ...], tuple[int, ...]] = ((), ())
    won: list[list[Card]] = field(default_factory=list)
    tricks: list[int] = field(default_factory=list)
    points: list[int] = field(default_factory=list)


def tell_trick(state: Tricks, winner: int, points: int | None) -> None:
    """Say who took the last trick and why, and what it is worth if cards have points."""
    assert state.teller
    trick = state.last_trick[0]
    text = f"$who take$s the trick: {state.order.why_best(trick)}."
    state.teller("trick", text, winner, trick, to=f"won-{winner}", takes=True)
    if points is not None:
        worth = " + ".join([str(state.order.points[card]) for card in trick])
        text = f"It is worth {worth} = {points}. $who $has {state.points[winner]}."
        state.teller("card-points", text, winner, points=points)


def draw_one_each(state: Tricks, seats: Sequence[int]) -> None:
    """Refill in this order, while the stock lasts. Everyone sees who gets the turn-up."""
    for seat in seats[: len(state.stock)]:
        card = state.stock.pop()
        state.hands[seat].append(card)
        if state.teller:
            seen_by, hand = (seat,) if state.stock else None, hand_id(seat)
            state.teller("refill", "$who draw$s $cards.", seat, [card], seen_by=seen_by, to=hand)


Duty = Callable[[Any, Sequence[Card]], Sequence[Card]]


def duty(rule: str, due: Duty, because: Callable[[Any], str], child: str) -> Rule[Any]:
    """Play one of the cards that are `due`, if there is any."""

    def why(state: Tricks, move: Move) -> Why:
        held: Sequence[Card] = state.hands[state.turn]
        if due is _winning:
            held = MUST_TRUMP.keep(state, FOLLOW_SUIT.keep(state, held))
        held = due(state, held)
        # A later duty may rule some of these out, so several are not named one by one.
        advice = f" Play {listed(held, 'or')}." if len(held) == 1 or due is _winning else ""
        text = f"You can't play {move.cards[0]}. {because(state)}{advice}"
        return Why(text, f"Not {move.cards[0]}. {child}", (*move.cards, *held))

    return Rule(
        rule, lambda s, cards: (len(cards) > 1 and due(s, cards)) or cards, why, is_duty=True
    )


def trumps_among(state: Tricks, cards: Sequence[Card]) -> list[Card]:
    """The cards that count as trumps."""
    return [*filter(state.order.members[state.order.trump].__contains__, cards)]


def _following(state: Tricks, cards: Sequence[Card]) -> list[Card]:
    return [*filter(state.order.followers[state.trick[0]], cards)]


def _winning(state: Tricks, cards: Sequence[Card]) -> list[Card]:
    order, trick = state.order, state.trick
    best = trick[0] if len(trick) == 1 else order.best(trick)
    return [*filter(order.beaters[best].__contains__, cards)]


def _was_led(state: Tricks) -> str:
    led = state.order.suit[state.trick[0]]
    kind = "trump" if led == state.order.trump else SUIT_NAMES[led]
    return f"A {kind} was led, and you hold one, so you must follow suit."


FOLLOW_SUIT = duty("follow-suit", _following, _was_led, "Play the same suit as the first card.")
MUST_TRUMP = duty(
    "must-trump",
    lambda state, cards: () if _following(state, cards) else trumps_among(state, cards),
    lambda state: "You can't follow suit, so you must trump.",
    "You must play a trump now.",
)
MUST_HEAD = duty(
    "must-head",
    _winning,
    lambda state: f"You can beat {state.order.best(state.trick)}, so you must.",
    "You must play a card that wins.",
)
POLICIES: dict[str, tuple[Rule[Any], ...]] = {
    "free": (),
    "follow": (FOLLOW_SUIT,),
    "trump": (FOLLOW_SUIT, MUST_TRUMP),
    "head": (FOLLOW_SUIT, MUST_TRUMP, MUST_HEAD),
}
"""What may be played to a trick, from the freest to the strictest."""
