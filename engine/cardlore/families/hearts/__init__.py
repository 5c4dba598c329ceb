"""Trick games in which cards cost points."""

from cardlore.authoring import register
from cardlore.families.hearts.rules import Hearts

register("hearts", Hearts)
