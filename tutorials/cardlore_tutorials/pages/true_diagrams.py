"""Leaving out the lines of an inherited diagram that are untrue where it is shown."""

from collections.abc import Mapping
from dataclasses import replace

from cardlore.teaching.bindings import Setting
from cardlore.teaching.diagram_claims import untruths
from cardlore_tutorials.pages.diagrams import Group
from cardlore_tutorials.pages.model import Rule, Wording
from cardlore_tutorials.pages.rewording import wording_for


def with_true_diagrams(rule: Rule, game: Mapping[str, str], setting: Setting) -> Rule:
    """A rule as it is worded here, without the lines of its diagrams that are untrue."""

    def holds(group: Group) -> bool:
        try:
            return not group.line or not any(untruths(group.line, game, setting))
        except Exception:  # An author's twist may fail in a position that was not made for it.
            return False

    def kept(wording: Wording) -> Wording:
        return replace(wording, diagrams=tuple(filter(holds, wording.diagrams)))

    if not rule.is_bound:
        return rule
    rule = wording_for(rule, setting)
    return replace(rule, wording=kept(rule.wording), rulings=tuple(map(kept, rule.rulings)))
