"""Games of claims and challenges."""

from cardlore.authoring import register
from cardlore.families.bluffing.bluff import Bluff
from cardlore.families.bluffing.cheat import cheat

register("believe-it-or-not", Bluff)
register("cheat", Bluff, cheat)
