"""Rules of thumb for Hearts: pass your dangers, duck under the best card, and dump the queen.

They count the cards that are still to come, and never ask who holds which.
"""

from collections.abc import Sequence
from functools import lru_cache

from cardlore.authoring import BETWEEN_DEALS, FACES, QUEEN, Card, Message, Move, Strategy, Table

_QUEEN = FACES["QS"]
_CATCHERS = (FACES["AS"], FACES["KS"])
"""The cards that may win a trick with the queen in it."""
_ENOUGH_GUARDS = 4
"""So many low spades let the high ones sit out the others' spade leads."""


def _unseen(table: Table) -> list[Card]:
    """The cards that another player may hold."""
    hands = [hand for seat, hand in enumerate(table.hands) if seat != table.turn]
    return [card for cards in (*hands, table.aside) for card in cards]


def _is_queen_out(table: Table) -> bool:
    """Whether another player may yet play her."""
    return any(_QUEEN in hand for hand in table.hands) and _QUEEN not in table.hands[table.turn]


def _is_last(table: Table) -> bool:
    return len(table.trick) + 1 == len(table.played_by)


@lru_cache(maxsize=16)
def _dangers(hand: tuple[Card, ...]) -> dict[Card, int]:
    """How glad one is to pass each card: high ones most, and sooner from a short suit."""
    suits = [card.suit for card in hand]
    guards = [card for card in hand if card.suit == "S" and card.rank < QUEEN]

    def danger(card: Card) -> int:
        if card.suit == "S":
            return 40 + card.rank if card not in guards and len(guards) < _ENOUGH_GUARDS else 0
        return 2 * card.rank + (0 if card.suit == "H" else 3 * (3 - suits.count(card.suit)))

    return {card: danger(card) for card in hand}


def _lead_merit(table: Table, card: Card) -> float:
    """Lead what the others must beat, and keep away from the queen's suit if she can hurt."""
    rivals = [
        other.rank
        for seat, hand in enumerate(table.hands)
        if seat != table.turn
        for other in hand
        if other.suit == card.suit
    ]
    risk = sum(rank < card.rank for rank in rivals) / len(rivals) if rivals else 2
    merit = -30 * risk - 2 * abs(table.order.points[card])
    if card.suit != "S":
        return merit
    hand = table.hands[table.turn]
    if _is_queen_out(table) and card not in _CATCHERS:
        return -10 if any(high in hand for high in _CATCHERS) else 5
    return merit - 30 * (_is_queen_out(table) or _QUEEN in hand)


def _follow_merit(table: Table, card: Card) -> float:
    order, trick = table.order, table.trick
    points, catches = order.points[card], card in _CATCHERS and _is_queen_out(table)
    if not order.beats(card, order.best(trick)):
        return 20 + card.rank + 4 * points + 20 * catches
    taken = order.worth(trick) + points
    if _is_last(table) or trick[0] == table.rules.opener:
        return 20 + card.rank - 20 * taken
    return -card.rank - 10 * points - 30 * catches


def merit(table: Table, move: Move) -> float:
    """How good a move looks."""
    if move.verb == "give":
        dangers, points = _dangers(tuple(table.hands[table.turn])), table.order.points
        return sum([dangers[card] + 5 * min(0, points[card]) for card in move.cards])
    if move.verb != "play":
        return 0
    return (_follow_merit if table.trick else _lead_merit)(table, move.cards[0])


def standing(table: Table) -> list[int]:
    """Few penalties, counting those of a deal that is not scored yet."""
    if table.phase == BETWEEN_DEALS:
        return [-10 * score for score in table.scores]
    return [-10 * (score + n) for score, n in zip(table.scores, table.points, strict=True)]


def reason(table: Table, move: Move, legal: Sequence[Move]) -> Message | None:
    """A fact that speaks for a move."""
    if move.verb == "give":
        return _for_giving(table, move.cards)
    if move.verb != "play" or len(legal) == 1:
        return None
    if not table.trick:
        return _for_leading(table, move.cards[0])
    if table.order.beats(move.cards[0], table.order.best(table.trick)):
        return _for_winning(table, move.cards[0], [other.cards[0] for other in legal])
    return _for_ducking(table, move.cards[0])


def _for_giving(table: Table, cards: Sequence[Card]) -> Message | None:
    kept = [card for card in table.hands[table.turn] if card not in cards]
    if _QUEEN in cards:
        return Message("It gets rid of QS, who costs {n:points}.", n=table.order.points[_QUEEN])
    if catchers := [card for card in _CATCHERS if card in cards and _QUEEN not in kept]:
        return Message("{cards:or} could win you a trick with QS in it.", cards=catchers)
    for card in cards:
        if not table.order.of_suit(card.suit, kept):
            message = Message(
                "It gives away all your {suit:suits}, which can free you to throw bad cards."
            )
            return message(suit=card.suit)
    top = max(cards, key=lambda card: card.rank)
    message = Message("High cards win tricks, and {card} is your highest {suit:suit}.")
    return message(card=top, suit=top.suit) if table.order.beaters[top].isdisjoint(kept) else None


def _for_leading(table: Table, card: Card) -> Message | None:
    unseen = table.order.of_suit(card.suit, _unseen(table))
    if _QUEEN in unseen and card.rank < QUEEN:
        return Message("{card} is too low to win QS, and may force her out.", card=card)
    if unseen and all(other.rank > card.rank for other in unseen):
        message = Message(
            "Nobody else holds a lower {suit:suit}, so whoever follows suit beats it."
        )
        return message(suit=card.suit)
    own = table.order.of_suit(card.suit, table.hands[table.turn])
    if any(other.rank > card.rank for other in unseen) and card == min(own, key=lambda c: c.rank):
        message = Message("It is your lowest {suit:suit}, and a higher one is yet to be played.")
        return message(suit=card.suit)
    return None


def _for_winning(table: Table, card: Card, playable: Sequence[Card]) -> Message | None:
    order, best = table.order, table.order.best(table.trick)
    taken = order.worth([*table.trick, card])
    if _is_last(table) and taken < 0:
        return Message("It takes the trick, which takes {n} off your score.", n=-taken)
    if _is_last(table) and not taken:
        message = Message("You play last and the trick holds no points, so {card} costs nothing.")
        return message(card=card)
    if table.trick[0] == table.rules.opener and not taken:
        message = Message("The first trick hardly ever holds points, so {card} is cheap to use.")
        return message(card=card)
    if not order.beaters[best].issuperset(playable):
        return None
    if _is_last(table):
        message = Message("You take this trick whatever you play, so be rid of {card} now.")
        return message(card=card) if order.points[card] <= 1 else None
    if card.rank == min(other.rank for other in playable):
        return Message("You can't play under {best}, and this is the easiest to beat.", best=best)
    return None


def _for_ducking(table: Table, card: Card) -> Message | None:
    points = table.order.points[card]
    if points > 0:
        message = Message("{card} can't take this trick, so someone else gets its {n:points}.")
        return message(card=card, n=points)
    message = Message("{card} can't take this trick, so it is a safe time to be rid of it.")
    return None if points else message(card=card)


STRATEGY = Strategy(merit, standing, reason, is_blind=True)
