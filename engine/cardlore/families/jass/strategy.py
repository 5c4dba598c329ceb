"""Rules of thumb: bid on good trumps, show every meld, and take tricks cheaply."""

from collections.abc import Sequence

from cardlore.authoring import JACK, NINE, Card, Message, Move, Strategy, trick_taking
from cardlore.families.jass.bidding import CALLING
from cardlore.families.jass.state import RANKING, JassState

_BIDS = ("accept", "name")
_WORTH_A_BID = 38
_BY_VERB = {"meld": 100, "exchange": 200, "schmeiss": -1}


def _trumps_after(table: JassState, bid: Move) -> list[Card]:
    return RANKING.under(CALLING.suit_of(table, bid)).trumps_among(table.hands[table.turn])


def _merit(table: JassState, move: Move) -> float:
    if move.verb not in _BIDS:
        return _BY_VERB.get(move.verb) or trick_taking.merit(table, move)
    points, trumps = RANKING.under(CALLING.suit_of(table, move)).points, _trumps_after(table, move)
    aces = sum(points[card] > 10 for card in table.hands[table.turn] if card not in trumps)
    return sum(points[card] + 4 for card in trumps) + 6 * aces - _WORTH_A_BID


def _reason(table: JassState, move: Move, legal: Sequence[Move]) -> Message | None:
    if move.verb == "meld":
        return Message("{cards:space} can score only if you show them now.", cards=move.cards)
    if move.verb == "exchange":
        return Message("It turns the lowest trump into {card}.", card=table.shown[0])
    bids = [other for other in legal if other.verb in _BIDS]
    if move.verb == "pass" and bids:
        most = max(len(_trumps_after(table, bid)) for bid in bids)
        few = Message("You hold at most {n:cards} of any suit on offer, which is few.", n=most)
        return few if most < 3 else None
    if move not in bids:
        return trick_taking.reason(table, move, legal)
    trumps = _trumps_after(table, move)
    if top := [card for card in trumps if card.rank in (JACK, NINE)]:
        why = Message("You hold {n:cards} of that suit, with {top}, which would then beat the ace.")
        return why(n=len(trumps), top=top)
    return Message("You hold {n:cards} of that suit.", n=len(trumps)) if len(trumps) > 2 else None


STRATEGY = Strategy(_merit, lambda table: [3 * score for score in table.scores], _reason)
