"""Variants: small changes to a game's slots."""

from collections.abc import Callable, Sequence
from typing import Any

from cardlore.authoring.games import as_ids
from cardlore.core import registry
from cardlore.core.actions import Refusal, Rule
from cardlore.core.cards import Card
from cardlore.core.errors import SetupError
from cardlore.core.options import Option
from cardlore.core.rules import AnyRules
from cardlore.core.twists import Twist
from cardlore.core.verbatim import Text, as_message


def twist(
    twist_id: str,
    *,
    on: str | None = None,
    adds: Sequence[str] = (),
    options: Sequence[Option] = (),
    **details: Any,
) -> Callable[[Callable[[Any], None]], Twist]:
    """Make a twist of a function that changes the slots. `adds` are the ids of its new rules.

    It is registered as the game `on`, so changed. Without that, give it to `register`. The other
    details are those of a `Twist`.
    """
    details["safeguards"] = as_ids(details.get("safeguards", ()))

    def made(change: Callable[[Any], None]) -> Twist:
        if on is None:
            return Twist(twist_id, change, adds=as_ids(adds), options=options, **details)
        base = registry.recipe(on)
        parts = (*base.twists, *details.pop("parts", ()))
        whole = Twist(twist_id, change, parts, as_ids(adds), options=options, **details)
        registry.register(twist_id, base.family, whole)
        return whole

    return made


def forbid(
    rules: AnyRules, rule: str, verb: str, reason: Callable[[Any, Sequence[Card]], Text | None]
) -> None:
    """In any game, refuse the moves of a verb for which `reason(table, cards)` gives a sentence."""
    check = Rule[Any](
        rule,
        lambda table, moves: [move for move in moves if not reason(table, move.cards)],
        lambda table, move: Refusal(as_message(reason(table, move.cards) or ""), move.cards),
    )
    rules.extra_checks.append((verb, check))


def beats(rules: Any, rule: str, verdict: Callable[[Card, Card, str], bool | None]) -> None:
    """In Durak, let `verdict(attack, cover, trumps)` decide a cover, unless it gives None."""
    if not hasattr(rules, "add_verdict"):
        raise SetupError('"beats" is for twists on a Durak.')
    rules.add_verdict(rule, verdict)
