"""Games of turning up cards from a face-down packet."""

from cardlore.authoring import register
from cardlore.families.flipping.drunkard import Drunkard, war
from cardlore.families.flipping.paying import Giveaway, beggar_my_neighbour
from cardlore.families.flipping.shedding import Shedding

register("drunkard", Drunkard)
register("war", Drunkard, war)
register("drunkard-shedding", Shedding)
register("giveaway", Giveaway)
register("beggar-my-neighbour", Giveaway, beggar_my_neighbour)
