"""The built-in games, in order. Importing a family registers its games."""

from cardlore.core.registry import find_games_in

_FAMILIES = (
    "durak", "matching", "flipping", "building", "bluffing", "beating", "plain_tricks", "marriage",
    "goats", "jass", "hearts", "counting", "rummy", "patience", "first_cards",
)  # fmt: skip
find_games_in(f"{__name__}.{family}" for family in _FAMILIES)
