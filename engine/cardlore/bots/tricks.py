"""Rules of thumb for trick games: win cheaply when it pays, and otherwise give little away."""

from collections.abc import Sequence

from cardlore.bots import facts
from cardlore.bots.lore import Lore
from cardlore.core.cards import Card, without
from cardlore.core.former import SUIT_NAMES, count, listed
from cardlore.core.moves import Move
from cardlore.core.tricks import Tricks, trumps_among
from cardlore.families.goats.kozel import Sets
from cardlore.families.plain_tricks.quotas import Quota

_TRICK = 12


def _cost(state: Tricks, card: Card) -> float:
    order = state.order
    return order.points[card] + card.rank / 2 + 8 * (order.suit[card] == order.trump)


def merit(state: Tricks, move: Move) -> float:
    """How good a move looks. Passing is 0."""
    cost = sum(_cost(state, card) for card in move.cards)
    if move.verb == "exchange":
        return _TRICK - cost
    if move.verb != "play":
        return -cost
    order, card = state.order, move.cards[0]
    if state.phase != "lead" and not state.trick:  # Beating a whole set.
        return _TRICK - cost / 4
    if not state.trick:
        unseen = [
            other for seat, hand in enumerate(state.hands) if seat != state.turn for other in hand
        ]
        return cost if not any(order.beats(other, card) for other in unseen) else -cost
    if not order.beats(card, order.best(state.trick)):
        return -cost
    return _TRICK + sum(order.points[other] for other in (*state.trick, card)) - cost


def standing(state: Tricks) -> list[int]:
    """The score, and a little for card points, which steadies a short search."""
    return [200 * score + 2 * won for score, won in zip(state.scores, state.points, strict=True)]


def kozel_standing(state: Tricks) -> list[int]:
    """Few penalties, and a little for card points."""
    worth = state.order.points.__getitem__
    taken = zip(state.scores, state.won, strict=True)
    return [2 * sum(map(worth, won)) - 100 * penalties for penalties, won in taken]


def quota_standing(state: Quota) -> list[int]:
    """Tricks towards retiring, and retiring early."""
    early = {seat: 200 * (len(state.tally) - place) for place, seat in enumerate(state.retired)}
    return [50 * tricks + early.get(seat, 0) for seat, tricks in enumerate(state.tally)]


def _least(state: Tricks, move: Move, legal: Sequence[Move]) -> str:
    """For parting with cards that are no trumps and count for little."""
    order = state.order
    plays = [other.cards for other in legal if other.verb == move.verb and other.cards]
    plain = [cards for cards in plays if not trumps_among(state, cards)]
    if move.cards not in plain:
        return ""
    if not any(order.points.values()):
        hand = state.hands[state.turn]
        return facts.for_lowest(move.cards[0], without(hand, trumps_among(state, hand)))
    points = sum(map(order.points.__getitem__, move.cards))
    if points > min(sum(map(order.points.__getitem__, cards)) for cards in plain):
        return ""
    return f"It risks {f'only {points}' if points else 'no'} points, and costs you no trump."


def kozel_reason(sets: Sets, move: Move, legal: Sequence[Move]) -> str:
    """A fact that speaks for a lead or an answer."""
    if move.verb == "play" and sets.face_up:
        return f"It beats {listed(sets.laid[sets.face_up[-1]])}, so for now the trick is yours."
    if len(move.cards) > 1 and not sets.face_up:
        return f"To take the trick, they must beat all {len(move.cards)} cards."
    return _least(sets, move, legal)


def reason(state: Tricks, move: Move, legal: Sequence[Move]) -> str:
    """A fact that speaks for playing a card."""
    if move.verb == "discard":
        return _least(state, move, legal)
    if move.verb != "play":
        return ""
    order, card = state.order, move.cards[0]
    if not state.trick:
        unseen = [c for seat, hand in enumerate(state.hands) if seat != state.turn for c in hand]
        unseen += state.stock + state.aside
        if any(order.suit[c] == order.suit[card] and order.beats(c, card) for c in unseen):
            return _least(state, move, legal)
        kind = "trump" if order.suit[card] == order.trump else SUIT_NAMES[card.suit]
        return f"Nobody else can hold a higher {kind} than {card}."
    best = order.best(state.trick)
    if order.beats(card, best):
        if len(state.trick) + 1 < len(state.played_by):
            return f"{card} beats {best}, the best card so far."
        points = sum(order.points[other] for other in (*state.trick, card))
        return f"It takes the trick{f', which is worth {points}' if points else ''}."
    playable = [other.cards[0] for other in legal if other.verb == "play"]
    if any(order.beats(other, best) for other in playable):
        winners = [other for other in playable if order.beats(other, best)]
        return f"It lets the trick go, and keeps {listed(winners)} for later."
    points = order.points[card]
    is_cheapest = min(map(order.points.__getitem__, playable)) == points
    gives = f", and this gives away {count(points, 'point') if points else 'no points'}"
    has_points = any(order.points.values())
    return f"You have no play that beats {best}{gives * (is_cheapest and has_points)}."


LORE = {
    Sets: Lore(merit, kozel_standing, kozel_reason),
    Quota: Lore(merit, quota_standing, reason),
    Tricks: Lore(merit, standing, reason),
}
