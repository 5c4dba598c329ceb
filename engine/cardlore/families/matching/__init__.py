"""Games of matching ranks or suits."""

from cardlore.authoring import register
from cardlore.families.matching.eroshki import Eroshki
from cardlore.families.matching.witch import Witch, fofany, old_maid

register("witch", Witch)
register("old-maid", Witch, old_maid)
register("fofany", Witch, fofany)
register("eroshki", Eroshki)
