"""Trick games with marriages."""

from cardlore.authoring import register
from cardlore.families.marriage.engine import SixtySix
from cardlore.families.marriage.twists import santase, schnapsen, standard

register("sixty-six", SixtySix)
register("sixty-six-standard", SixtySix, standard)
register("schnapsen", SixtySix, schnapsen)
register("santase", SixtySix, santase)
