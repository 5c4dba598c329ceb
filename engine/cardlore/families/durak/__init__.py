"""Durak and its variants. Twists apply in the order they are registered."""

from cardlore.authoring import register
from cardlore.families.durak.engine import Durak
from cardlore.families.durak.patience import Patience
from cardlore.families.durak.twists import (
    bases,
    deals,
    jokers,
    leads,
    magic,
    openings,
    ranks,
    scoring,
    seats,
    self_covers,
    stock_moves,
    takes,
    transfers,
    trumps,
)

_ON_TRANSFER = (
    transfers.late_transfer, transfers.light_transfer, transfers.transfer_only, magic.magic,
    jokers.estonian, jokers.capital,
)  # fmt: skip
_ON_THROW_IN = (
    trumps.no_trump, trumps.double_trump, trumps.secret,
    jokers.single_joker, jokers.double_joker, jokers.two_jokers, jokers.novosibirsk, jokers.wild,
    ranks.big, ranks.double, ranks.suitless, ranks.royal, ranks.weak_aces,
    deals.chukchi, deals.piled, deals.albanian, deals.empty, deals.progression, deals.recycling,
    deals.magadan, deals.reserve, openings.gathering,
    stock_moves.armenian, stock_moves.second_try, stock_moves.poker,
    stock_moves.armenian_second_try, stock_moves.armenian_poker, stock_moves.poker_second_try,
    stock_moves.all_three,
    leads.boring, leads.threes, transfers.baltic,
    self_covers.american, self_covers.cunning, self_covers.impudent,
    takes.kind, takes.circular, takes.chinese, takes.nameless,
    scoring.points, scoring.figures,
    seats.partnership, seats.throwing_dummy, seats.playing_dummy,
)  # fmt: skip

register("durak-throw-in", Durak)
for _base, _twists in (
    ((), (bases.simple, transfers.transfer, bases.japanese)),
    ((bases.simple,), (leads.pairs, leads.groups)),
    ((transfers.transfer,), _ON_TRANSFER),
    ((bases.japanese,), (openings.cross,)),
    ((), _ON_THROW_IN),
):
    for _twist in _twists:
        register(_twist.id, Durak, *_base, _twist)
register("durak-patience", Patience)
