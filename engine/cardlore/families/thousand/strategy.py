"""Rules of thumb for Thousand: bid on aces and marriages, cash an ace, and then marry."""

from collections.abc import Sequence
from functools import lru_cache

from cardlore.authoring import ACE, KING, SPOUSE, TEN, Card, Message, Move, Strategy, trick_taking
from cardlore.families.thousand.scoring import MARRIAGES, STEP, ThousandState

_FROM_THE_STOCK, _IN_A_TRICK = 25, 7
"""What a maker hopes for, and what the two other cards of a trick bring."""


@lru_cache(maxsize=8)
def _sure_points(hand: tuple[Card, ...]) -> int:
    """Aces and the tens under them, and the best marriage if there is an ace to get in with."""
    aces = [card.suit for card in hand if card.rank == ACE]
    tops = [card for card in hand if card.rank in (ACE, TEN) and card.suit in aces]
    married = sorted(MARRIAGES[c.suit] for c in hand if c.rank == KING and SPOUSE[c] in hand)
    marriages = sum(married[-1:]) + sum(married[:-1]) // 2 + 10 * len(married)
    return (11 + _IN_A_TRICK) * len(tops) + (marriages if aces else marriages // 2)


def _merit(table: ThousandState, move: Move) -> float:
    hand = table.hands[table.turn]
    if move.verb == "bid":
        number, sure = int(move.word), _sure_points(tuple(hand))
        if table.phase == "final-bid":
            return -abs(number - max(table.bid(), sure - 2 * STEP))
        return (1 if number <= sure + _FROM_THE_STOCK else -1) - (number - table.bid() - STEP)
    if not move.cards:
        is_hopeless = move.verb == "concede" and _sure_points(tuple(hand)) < table.bid() - 70
        return 500 if is_hopeless else -500 * (move.verb == "concede")
    card = move.cards[0]
    if move.verb in ("marry", "ace-marriage"):
        return (300 if card.rank == ACE else 100 + MARRIAGES[card.suit]) - table.order.points[card]
    breaks_up = 25 * (SPOUSE.get(card) in hand)
    if move.verb == "give":
        return -table.order.points[card] - len(table.order.of_suit(card.suit, hand)) - breaks_up
    return trick_taking.taking(table, card) - breaks_up


def _for_bidding(table: ThousandState, move: Move) -> Message:
    """What the hand promises, beside the bid that it would have to make."""
    hand, is_auction = table.hands[table.turn], table.phase == "bidding"
    needed = int(move.word) if move.word else table.bid() + STEP * is_auction
    message = Message("{held} That should bring about {hoped}, and you need {needed}.")
    if is_auction:
        message = Message(
            "{held} With the stock, hope for about {hoped}. A bid now promises {needed}."
        )
    held = Message("Your aces: {n}. Your marriages are worth {points}.")
    held = held(n=sum(card.rank == ACE for card in hand), points=sum(table.marriages()))
    hoped = _sure_points(tuple(hand)) + _FROM_THE_STOCK * is_auction
    return message(held=held, hoped=hoped // STEP * STEP, needed=needed)


def _reason(table: ThousandState, move: Move, legal: Sequence[Move]) -> Message | None:
    hand = table.hands[table.turn]
    if move.verb in ("bid", "pass", "concede"):
        return _for_bidding(table, move)
    if move.verb == "marry":
        message = Message("This marriage is worth {n}, and makes {suit:suits} trumps.")
        return message(n=MARRIAGES[move.cards[0].suit], suit=move.cards[0].suit)
    if move.verb == "give" and SPOUSE.get(move.cards[0]) not in hand:
        message = Message("{card} is in no marriage of yours, and counts {n:points}.")
        return message(card=move.cards[0], n=table.order.points[move.cards[0]])
    return trick_taking.reason(table, move, legal)


STRATEGY = Strategy(_merit, lambda table: [3 * n for n in table.scores], _reason, is_blind=True)
