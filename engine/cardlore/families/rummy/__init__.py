"""Games of drawing and discarding, to gather sets and runs."""

from cardlore.authoring import register
from cardlore.families.rummy.gin import GinRummy

register("gin-rummy", GinRummy)
