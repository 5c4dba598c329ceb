"""Games of matching ranks or suits."""

from cardlore.authoring import register
from cardlore.families.matching.eroshki import Eroshki
from cardlore.families.matching.witch import Witch, fofany, old_maid

register("witch", Witch)
register("fofany", Witch, fofany)  # The chooser must ask of the hidden card before the queens.
register("old-maid", Witch, old_maid)
register("eroshki", Eroshki)
