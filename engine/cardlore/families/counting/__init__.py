"""Games of adding up."""

from cardlore.authoring import register
from cardlore.families.counting.butterfly import Butterfly
from cardlore.families.counting.twenty_one import TwentyOne

register("twenty-one", TwentyOne)
register("butterfly", Butterfly)
