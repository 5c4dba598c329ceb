"""Games for one player."""

from cardlore.authoring import register
from cardlore.families.patience.klondike import Klondike

register("klondike", Klondike)
