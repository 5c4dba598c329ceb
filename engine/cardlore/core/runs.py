"""Building upwards: which rank comes next, and the duty to play it."""

from collections.abc import Callable, Sequence

from cardlore.core.actions import Rule, S
from cardlore.core.cards import ACE, Card
from cardlore.core.former import Why, a_rank
from cardlore.core.moves import Move


def rank_after(card: Card, pack: Sequence[Card]) -> int:
    """The next rank up. The pack's lowest follows an ace, or a card with no suit."""
    return card.rank + 1 if card.rank < ACE else min(other.rank for other in pack)


def must_play_rank(rule: str, rank_due: Callable[[S], int]) -> Rule[S]:
    """Only a card of the rank that is due may be played."""

    def keep(state: S, cards: Sequence[Card]) -> list[Card]:
        rank = rank_due(state)
        return [card for card in cards if card.rank == rank]

    def why(state: S, move: Move) -> Why:
        due = a_rank(rank_due(state))
        text = f"You can't play {move.cards[0]}. The next card must be {due}."
        return Why(text, f"Not {move.cards[0]}. Find {due}.", move.cards)

    return Rule(rule, keep, why)
