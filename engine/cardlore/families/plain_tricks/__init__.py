"""Trick games in which only the number of tricks counts."""

from cardlore.authoring import register
from cardlore.families.plain_tricks.kings import Kings
from cardlore.families.plain_tricks.socks import Socks
from cardlore.families.plain_tricks.three_leaves import ThreeLeaves

register("three-leaves", ThreeLeaves)
register("socks", Socks)
register("kings", Kings)
