"""Rules of thumb for the building games."""

from collections.abc import Sequence

from cardlore.authoring import Message, Move, Strategy, Table, reasons
from cardlore.families.building.shops import ShopState


def _shop_merit(table: ShopState, move: Move) -> float:
    """Place a card wherever it fits, and call every yawn."""
    return {"build": 2, "give": 1, "call": 1 if table.has_yawned else -1}.get(move.verb, 0)


def _shop_standing(table: ShopState) -> list[int]:
    return [-20 * cards for cards in table.held()]


def _shop_reason(table: ShopState, move: Move, legal: Sequence[Move]) -> Message | None:
    if move.verb in ("build", "give"):
        return Message("{card} fits there, and you are rid of it.", card=table.source[-1])
    if move.verb == "home" and all(other.verb not in ("build", "give") for other in legal):
        return Message("Your card fits nowhere else.")
    if move.verb == "call" and table.has_yawned:
        return Message("They missed a place in that turn.")
    if move.verb == "pass" and not table.has_yawned:
        return Message("They missed nothing in that turn.")
    return None


def _next_card_reason(table: Table, move: Move, legal: Sequence[Move]) -> Message | None:
    if table.phase == "cover" or not move.cards:
        return reasons.for_any_suit(table, move, legal)
    above = move.cards[0].rank + 1
    held = sum(card.rank == above for card in table.hands[table.turn])
    message = Message("You hold {n} {rank:ranks}, so the next player may well lack one.")
    if held > 1:
        return message(n=held, rank=above)
    alike = sum(card.rank == move.cards[0].rank for card in table.hands[table.turn])
    message = Message(
        "It is your only {rank:rank}.", plural="You hold {n} {rank:ranks}, so you can spare one."
    )
    return message(n=alike, rank=move.cards[0].rank)


SHOPS = Strategy(
    _shop_merit, _shop_standing, _shop_reason, effort=0, is_blind=True, levels=("easy", "normal")
)
"""No trials, even for the coach: they are so noisy here that they can favour a yawn."""
NEXT_CARD_UP = Strategy(reason=_next_card_reason)
