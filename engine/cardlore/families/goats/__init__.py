"""The games called Goat."""

from cardlore.authoring import register
from cardlore.families.goats.engine import Goat
from cardlore.families.goats.kozel import Kozel
from cardlore.families.goats.twists import in_halves, with_stock

register("goat", Goat)
register("goat-draw", Goat, with_stock)
register("goat-halves", Goat, in_halves)
register("kozel", Kozel)
