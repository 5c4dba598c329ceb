"""Rules of thumb for Kozel: beat what you can, and otherwise lay down what counts least."""

from collections.abc import Sequence

from cardlore.authoring import Message, Move, Strategy, trick_taking
from cardlore.families.goats.kozel_play import KozelState


def _merit(table: KozelState, move: Move) -> float:
    if move.verb == "play" and table.face_up:
        return trick_taking.TRICK - sum(trick_taking.cost(table, card) for card in move.cards) / 4
    return trick_taking.merit(table, move)


def _standing(table: KozelState) -> list[int]:
    """Few penalties, and a little for card points."""
    taken = zip(table.scores, table.won, strict=True)
    return [2 * table.order.worth(won) - 100 * penalties for penalties, won in taken]


def _reason(table: KozelState, move: Move, legal: Sequence[Move]) -> Message | None:
    if move.verb == "play" and table.face_up:
        return Message("It beats {best}, so for now the trick is yours.", best=table.best())
    if len(move.cards) > 1 and not table.face_up:
        return Message("To take the trick, they must beat all {n:cards}.", n=len(move.cards))
    return trick_taking.for_least(table, move, legal)


STRATEGY = Strategy(_merit, _standing, _reason)
