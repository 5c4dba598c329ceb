"""Durak's cousins: games in which a card must be beaten or picked up."""

from cardlore.authoring import register
from cardlore.families.beating.attacks import Kralya, flocked
from cardlore.families.beating.millers import Millers
from cardlore.families.beating.piling import OwnTrumps, navalka, open_navalka
from cardlore.families.beating.wandering_queen import WanderingQueen

register("wandering-queen", WanderingQueen)
register("kralya", Kralya)
register("flocked", Kralya, flocked)
register("own-trumps", OwnTrumps)
register("navalka", OwnTrumps, navalka)
register("navalka-open", OwnTrumps, open_navalka)
register("millers", Millers)
