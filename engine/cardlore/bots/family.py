"""Rules of thumb for the family games."""

from collections.abc import Sequence
from functools import partial

from cardlore.bots import facts
from cardlore.bots.lore import Lore
from cardlore.core.cards import Card
from cardlore.core.former import ranks_named
from cardlore.core.moves import Move
from cardlore.core.notation import read_suit
from cardlore.families.beating.attacks import Attack
from cardlore.families.beating.common import QUEEN_OF_SPADES, Beating
from cardlore.families.bluffing.engine import OF_A_RANK, RANK_OF, Claims
from cardlore.families.building.next_card_up import Stairs
from cardlore.families.building.shops import Street

_TRUMP_COST = 14


def _cost(state: Beating, card: Card) -> int:
    return card.rank + _TRUMP_COST * (card.suit == state.trumps[state.turn])


def beating_merit(state: Beating, move: Move) -> float:
    """Play low, save trumps, and pick up only when you must."""
    if not move.cards or state.phase == "collect":  # A fixed choice there can go round for ever.
        return -100 if move.verb == "take" else 0
    played = move.cards[-1:] if move.verb == "beat" else move.cards
    costs = [_cost(state, card) for card in played]
    return 2 * len(costs) - max(costs) - (QUEEN_OF_SPADES in played and bool(state.stock))


def beating_reason(state: Beating, move: Move, legal: Sequence[Move]) -> str:
    """A fact that speaks for a move."""
    hand, trump = state.hands[state.turn], state.trumps[state.turn]
    plain = [card for card in hand if card.suit != trump]
    if move.verb == "name":
        held = {m: sum(card.suit == read_suit(m.word) for card in hand) for m in legal}
        is_longest = held[move] == max(held.values())
        return f"You hold {held[move]} of that suit, and no suit on offer is longer." * is_longest
    if isinstance(state, Attack) and state.phase == "defend":
        covers = {
            low: [m.cards[1] for m in legal if m.cards[:1] == (low,)] for low in state.unbeaten
        }
    elif state.phase == "answer":
        covers = {state.pile[-1]: [m.cards[0] for m in legal if m.verb == "beat"]}
    else:
        is_shed = move.cards and state.phase not in ("collect", "respond")
        return facts.for_shedding(move.cards, hand, plain) if is_shed else ""
    if move.verb == "beat":
        low, card = move.cards[0] if move.cards[1:] else state.pile[-1], move.cards[-1]
        fact = facts.for_cover(card, low, covers[low], partial(_cost, state))
        return fact or f"It beats {low}, and costs you no trump." * (card in plain)
    costly = (facts.for_taking(low, cards, plain) for low, cards in covers.items() if cards)
    return next(filter(None, costly), "")


def _accounted_for(claims: Claims) -> int:
    """How many cards of the claimed rank there would be, with those in the hand to act."""
    return len(claims.batch) + sum(card.rank == claims.rank for card in claims.hands[claims.turn])


def bluffing_merit(claims: Claims, move: Move) -> float:
    """Tell the truth when you can, and doubt when your own cards make a claim unlikely."""
    if move.verb == "name":
        return sum(card.rank == RANK_OF[move.word] for card in claims.batch)
    if move.verb == "doubt":
        known = _accounted_for(claims)
        if known > OF_A_RANK:
            return 10
        return 0.5 if known == OF_A_RANK and len(claims.batch) > 2 else -1.5
    if not move.cards:
        return 0
    rank = claims.rank or move.cards[0].rank
    lies = sum(card.rank != rank for card in move.cards)
    risk = 2 * lies + (len(claims.pile) > 4 and lies > 0)
    return len(move.cards) - risk + _wait(claims, move) / 100 + 8 * _sets_up_a_win(claims, move)


def _sets_up_a_win(claims: Claims, move: Move) -> bool:
    """Where the rank rises by itself: whether all that is left is due on this seat's next turn."""
    hand = claims.hands[claims.turn]
    if not claims.rules.first_rank or not 0 < len(hand) - len(move.cards) <= OF_A_RANK:
        return False
    due = (claims.rank - 2 + len(claims.still_in())) % len(RANK_OF) + 2
    return all(card.rank == due or card in move.cards for card in hand)


def bluffing_reason(claims: Claims, move: Move, legal: Sequence[Move]) -> str:
    """A fact that speaks for a move."""
    cards = claims.batch if move.verb == "name" else move.cards
    rank = RANK_OF[move.word] if move.verb == "name" else claims.rank or cards[0].rank
    name, known = ranks_named(rank), _accounted_for(claims)
    if cards and all(card.rank == rank for card in cards):
        if claims.rank or move.verb == "name":
            return "It is the truth, so whoever doubts it takes the pile."
        return f"You can call that {name} and be telling the truth."
    if move.verb == "doubt" and known >= OF_A_RANK:
        if known > OF_A_RANK:
            return f"With yours that would make over four {name}, so it is a bluff."
        return f"It is true only if they had all the {name} that you lack."
    if move.verb == "pass":
        return "It could be true, and a wrong challenge costs you the pile." * (known <= OF_A_RANK)
    if move.verb == "name" or any(card.rank == rank for card in claims.hands[claims.turn]):
        return ""
    if move.verb == "lay":
        return f"You hold no {name}, so any cards that you lay are a bluff."
    may_lay = any(other.verb == "lay" for other in legal)
    return f"You hold no {name}, so your only other choice is to bluff." * may_lay


def _wait(claims: Claims, move: Move) -> int:
    """Where the rank rises by itself: how many of this seat's turns away a card's own rank is."""
    step, ranks = len(claims.still_in()), len(RANK_OF)
    away = (move.cards[0].rank - claims.rank) % ranks
    turns = (turn for turn in range(ranks) if turn * step % ranks == away)
    return next(turns, ranks) if claims.rules.first_rank else 0


def shop_merit(street: Street, move: Move) -> float:
    """Place a card wherever it fits, and call every yawn."""
    return {"build": 2, "give": 1, "call": 1 if street.has_yawned else -1}.get(move.verb, 0)


def shop_standing(street: Street) -> list[int]:
    """The fewer cards the better."""
    return [-20 * len(street.cards_of(seat)) for seat in range(len(street.hands))]


def shop_reason(street: Street, move: Move, legal: Sequence[Move]) -> str:
    """A fact that speaks for a move."""
    if move.verb in ("build", "give"):
        return f"{street.source[-1]} fits there, and you are rid of it."
    if move.verb == "home" and all(other.verb not in ("build", "give") for other in legal):
        return "Your card fits nowhere else."
    if street.phase == "calling" and (move.verb == "call") == street.has_yawned:
        return f"They {'missed a place' if street.has_yawned else 'missed nothing'} in that turn."
    return ""


def stairs_reason(stairs: Stairs, move: Move, legal: Sequence[Move]) -> str:
    """A fact that speaks for a move."""
    if stairs.phase == "cover" or not move.cards:
        return facts.for_any_suit(stairs, move, legal)
    above = move.cards[0].rank + 1
    held = sum(card.rank == above for card in stairs.hands[stairs.turn])
    if held > 1:
        return f"You hold {held} {ranks_named(above)}, so the next player may well lack one."
    return ""


LORE = {
    Stairs: Lore(reason=stairs_reason),
    Beating: Lore(beating_merit, reason=beating_reason),
    Claims: Lore(bluffing_merit, reason=bluffing_reason),
    Street: Lore(shop_merit, shop_standing, shop_reason),
}
