"""A rule as it reads under some twists and options."""

import re
from collections.abc import Callable
from dataclasses import replace

from cardlore import CardloreError
from cardlore.core.registry import Recipe
from cardlore.core.verbatim import as_message
from cardlore.core.words import with_symbols
from cardlore.teaching.bindings import Setting
from cardlore_tutorials.pages.model import Rule, Wording

_CODE = re.compile(r"`([a-z0-9-]+)`")


def holds(conditions: str, setting: Setting) -> bool:
    """Whether they hold. They do not if they are about an option that this game lacks."""
    try:
        return setting.holds(conditions)
    except CardloreError:
        return False


def applies(rule: Rule, setting: Setting) -> bool:
    """Whether a rule is in play."""
    return holds(rule.when, setting)


def wording_for(rule: Rule, setting: Setting) -> Rule:
    """The rule or the rewording that is true in a setting, still with its bindings."""
    if not rule.rewordings:
        return rule
    chosen = next((r for r in reversed(rule.rewordings) if holds(r.when, setting)), rule)
    return replace(chosen, when=rule.when, rewordings=())


def as_read(rule: Rule, setting: Setting) -> Rule:
    """A rule in plain Markdown that is true in a setting."""
    if not rule.is_bound:
        return rule
    read = reworded(wording_for(rule, setting), setting.worded)
    return replace(read, title=with_symbols(read.title), is_idle=not applies(rule, setting))


def with_labels(rule: Rule, recipe: Recipe) -> Rule:
    """In format 2, a ruling's `option` reads as the label that the House rules panel has for it."""
    offered = {option.name: option for option in recipe.family.offered} | recipe.options

    def label(code: re.Match[str]) -> str:
        option = offered.get(code[1])
        return f"“{as_message(option.label)}”" if option else code[0]

    rulings = [replace(each, text=_CODE.sub(label, each.text)) for each in rule.rulings]
    rewordings = [with_labels(each, recipe) for each in rule.rewordings]
    labelled = replace(rule, rulings=tuple(rulings), rewordings=tuple(rewordings))
    return labelled if rule.is_bound else rule


def reworded(rule: Rule, change: Callable[[str], str]) -> Rule:
    """A rule with all its prose changed."""

    def changed(wording: Wording) -> Wording:
        diagrams = tuple(g._replace(caption=change(g.caption)) for g in wording.diagrams)
        text, child = change(wording.text), change(wording.child)
        return replace(wording, text=text, child=child, diagrams=diagrams)

    return replace(
        rule,
        title=change(rule.title),
        wording=changed(rule.wording),
        rulings=tuple(map(changed, rule.rulings)),
        in_short=rule.in_short and changed(rule.in_short),
    )
