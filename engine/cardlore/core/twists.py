"""Twists: small changes to a family's slots that combine, or say why they cannot."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import permutations
from typing import Any

from cardlore.core.errors import SetupError, UnknownName, plainly
from cardlore.core.facts import Fact
from cardlore.core.messages import Message
from cardlore.core.options import Option
from cardlore.core.rules import AnyRules
from cardlore.core.verbatim import Text


class ConflictError(SetupError):
    """Two twists cannot be played together."""

    @classmethod
    def between(
        cls, first: str, second: str, reason: Text, plain_reason: Text = ""
    ) -> "ConflictError":
        """The error for two ids. Players get the `plain_reason`, if the other is not for them."""
        why = Message(
            '"{first}" and "{second}" cannot be combined: {reason}. Leave one of them out.'
        )
        return _because(plain_reason or reason, why(first=first, second=second, reason=reason))


def _because(reason: Text, why: Message) -> ConflictError:
    plain = Message("These house rules do not go together: {reason}.", reason=reason)
    return plainly(ConflictError(why, "twists"), plain)


@dataclass(frozen=True, eq=False)
class Twist:
    """A change to a family's rules.

    `change` assigns slots that take one value, and appends to those that stack. Two twists that
    assign one slot conflict, unless one is built on the other: its `parts` are applied first.

    `adds` and `removes` are rule ids; `endings` are added ids that decide a result. `options`
    add to the family's or replace them by name, and `drops` withdraws some. A twist answers to
    its id and its `traits`. `refuses` and `needs` map such names to a reason. Where its
    needs are not met, its `fallback` is played instead, if it has one. `idle_with` are player
    counts at which it makes little or no difference, so that the finder does not suggest them.
    `facts` are the numbers that it uses, for its page. `safeguards` are added ids that only stop
    endless play. `talk` is for the chooser: a question, and its answers without it and with it.
    """

    id: str
    change: Callable[[Any], None] = lambda rules: None
    parts: Sequence["Twist"] = ()
    adds: Sequence[str] = ()
    endings: Sequence[str] = ()
    removes: Sequence[str] = ()
    options: Sequence[Option] = ()
    drops: Sequence[str] = ()
    traits: Sequence[str] = ()
    refuses: Mapping[str, Text] = field(default_factory=dict)
    needs: Mapping[str, Text] = field(default_factory=dict)
    fallback: "Twist | None" = None
    idle_with: Sequence[int] = ()
    facts: Mapping[str, Fact] = field(default_factory=dict)
    safeguards: Sequence[str] = ()
    talk: tuple[Text, Text, Text] | None = None

    def unfolded(self) -> list["Twist"]:
        """Its parts, and theirs, and then itself."""
        return [*unfold(self.parts), self]

    def answers_to(self, name: str) -> bool:
        """Whether `name` is its id or one of its traits."""
        return name == self.id or name in self.traits


def twist(twist_id: str, **details: Any) -> Callable[[Callable[[Any], None]], Twist]:
    """Make a twist of the function that changes the slots."""
    return lambda change: Twist(twist_id, change, **details)


def unfold(twists: Iterable[Twist]) -> list[Twist]:
    """Twists in the order they apply, each once."""
    return list(dict.fromkeys(part for chosen in twists for part in chosen.unfolded()))


def with_fallbacks(chosen: Sequence[Twist]) -> list[Twist]:
    """The chosen twists, each replaced by its fallback where its needs are not met."""
    twists = unfold(chosen)
    return [
        one.fallback if one.fallback and _unmet(one.unfolded(), twists) else one for one in chosen
    ]


def _unmet(needy: Sequence[Twist], twists: Sequence[Twist]) -> list[tuple[Twist, str]]:
    needs = [(one, name) for one in needy for name in one.needs]
    return [(one, name) for one, name in needs if not any(t.answers_to(name) for t in twists)]


def apply_twists(rules: AnyRules, chosen: Sequence[Twist]) -> None:
    """Change the slots of rules that are not yet compiled."""
    filled_by: dict[str, Twist] = {}
    for applied in _in_order(tuple(chosen)):
        before = dict(vars(rules))
        applied.change(rules)
        for slot, value in vars(rules).items():
            if slot in before and value is before[slot]:
                continue
            if slot not in before and not hasattr(type(rules), slot) and slot[0] != "_":
                slots = [name for name in dir(rules) if name != slot and name[0] != "_"]
                raise UnknownName("slot", slot, slots)
            earlier = filled_by.get(slot)
            if earlier and value != before[slot] and not _related(earlier, applied, chosen):
                raise _conflict(earlier, applied, chosen, *_both_fill(rules, slot))
            filled_by[slot] = applied


@lru_cache(maxsize=256)
def _in_order(chosen: tuple[Twist, ...]) -> list[Twist]:
    """Unfolded, and checked against what they refuse and need."""
    _check_declared(chosen, twists := unfold(chosen))
    return twists


def _both_fill(rules: AnyRules, slot: str) -> list[Message]:
    """The reason, and another for players if it has to name the slot."""
    if slot == "pack":
        return [Message("both decide the pack")]
    for part, slots in rules.dimensions.items():
        if slot in slots.split():
            return [Message("both change the same part of the game ({part})", part=part)]
    named = Message("both decide the {slot}", slot=slot.replace("_", " "))
    return [named, Message("both change the same part of the game")]


def _check_declared(chosen: Sequence[Twist], twists: Sequence[Twist]) -> None:
    for one, other in permutations(twists, 2):
        for name, reason in one.refuses.items():
            if other.answers_to(name) and not _related(one, other, chosen):
                raise _conflict(one, other, chosen, reason)
    for one, name in _unmet(twists, twists):
        why = Message(
            '"{twist}" needs "{name}": {reason}. Start from "{name}", or add it as a twist.'
        )
        asked = _asked_for(one, chosen).id
        raise _because(one.needs[name], why(twist=asked, name=name, reason=one.needs[name]))


def _related(one: Twist, other: Twist, chosen: Sequence[Twist]) -> bool:
    return any(one in whole.unfolded() and other in whole.unfolded() for whole in chosen)


def _asked_for(part: Twist, chosen: Sequence[Twist]) -> Twist:
    return next(whole for whole in chosen if part in whole.unfolded())


def _conflict(one: Twist, other: Twist, chosen: Sequence[Twist], *reasons: Text) -> ConflictError:
    return ConflictError.between(_asked_for(one, chosen).id, _asked_for(other, chosen).id, *reasons)
