"""What a script needs to word a rulebook for one setting. The build ships the commonest."""

from collections.abc import Iterable, Sequence

from cardlore.core.errors import CardloreError
from cardlore.core.messages import Message
from cardlore.core.rules import AnyRules
from cardlore.core.views import Json, ladder_view
from cardlore.core.words import with_symbols
from cardlore.teaching.bindings import Setting, unbound


def counts_in_words(counts: Sequence[int]) -> str:
    """Ascending player counts, as in "2–6" or "4 or 6"."""
    unbroken = len(counts) == counts[-1] - counts[0] + 1 > 1
    return f"{counts[0]}–{counts[-1]}" if unbroken else str(Message("{counts:or}", counts=counts))


def ladders_of(rules: AnyRules) -> dict[str, list[tuple[str, int | None]]]:
    """Cards from low to high with their points, by caption."""
    plain = [(rung["rank"] + "C", rung["points"]) for rung in ladder_view(rules)]
    caption = Message("From low to high")
    if any(points for _, points in plain):
        caption = Message("From low to high, with the points for each card")
    of_trumps = Message("The trumps from low to high, when hearts are trumps")
    ladders = {str(caption): plain, str(of_trumps): [*rules.trump_ladder()]}
    return {title: rungs for title, rungs in ladders.items() if rungs}


def reading_of(setting: Setting, conditions: Iterable[str], bindings: Iterable[str]) -> Json:
    """Which conditions hold, the words of the bindings that change, and what heads a page."""
    rules = setting.recipe.compiled(setting.players, dict(setting.options))
    counts = setting.recipe.player_counts(dict(setting.options))
    worded = {binding: setting.worded(binding) for binding in bindings}
    return {
        "holds": [condition for condition in conditions if _holds(condition, setting)],
        "words": {b: with_symbols(words) for b, words in worded.items() if words != unbound(b)},
        "players": counts,
        "counts": counts_in_words(counts),
        "pack": len(rules.pack),
        "ladders": ladders_of(rules),
    }


def _holds(condition: str, setting: Setting) -> bool:
    try:
        return setting.holds(condition)
    except CardloreError:  # It is about an option that this game lacks.
        return False
