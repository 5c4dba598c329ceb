"""Leaving out the lines of an inherited diagram that are untrue where it is shown."""

from collections.abc import Mapping
from dataclasses import replace

from cardlore.teaching.bindings import Setting
from cardlore.teaching.diagram_claims import untruths
from cardlore_tutorials.pages.diagrams import Group
from cardlore_tutorials.pages.model import Rule, Wording
from cardlore_tutorials.pages.rewording import applies, wording_for


def with_true_diagrams(rule: Rule, game: Mapping[str, str], setting: Setting) -> Rule:
    """A rule whose wording for this setting has lost the lines that are untrue in it."""

    def holds(group: Group) -> bool:
        try:
            return not group.line or not any(untruths(group.line, game, setting))
        except Exception:  # An author's twist may fail in a position that was not made for it.
            return False

    def kept(wording: Wording) -> Wording:
        return replace(wording, diagrams=tuple(filter(holds, wording.diagrams)))

    def true(each: Rule) -> Rule:
        return replace(each, wording=kept(each.wording), rulings=tuple(map(kept, each.rulings)))

    if not rule.is_bound or not applies(rule, setting):
        return rule
    shown = wording_for(rule, setting).wording
    rewordings = tuple(true(each) if each.wording is shown else each for each in rule.rewordings)
    return replace(true(rule) if rule.wording is shown else rule, rewordings=rewordings)
