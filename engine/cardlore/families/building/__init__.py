"""Games of building piles rank by rank."""

from cardlore.authoring import register
from cardlore.families.building.next_card_up import NextCardUp
from cardlore.families.building.onlookers import Onlookers
from cardlore.families.building.pig import Pig

register("next-card-up", NextCardUp)
register("pig", Pig)
register("onlookers", Onlookers)
