"""Rules of thumb where only the number of tricks counts."""

from cardlore.authoring import Move, Strategy, trick_taking
from cardlore.families.plain_tricks.quotas import QuotaState


def _merit(table: QuotaState, move: Move) -> float:
    """The turn-up, being a trump, is as good as a trick."""
    gain = trick_taking.TRICK if move.verb == "exchange" else 0
    return gain + trick_taking.merit(table, move)


def _standing(table: QuotaState) -> list[int]:
    """Tricks towards retiring, and retiring early."""
    early = {seat: 200 * (len(table.tally) - place) for place, seat in enumerate(table.retired)}
    return [50 * tricks + early.get(seat, 0) for seat, tricks in enumerate(table.tally)]


QUOTA_STRATEGY = Strategy(_merit, _standing, trick_taking.reason)
