"""Questions whose answer is one of a game's facts."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from cardlore.core.cards import Card
from cardlore.core.errors import CardloreError, reading
from cardlore.core.facts import Rank
from cardlore.core.messages import Message
from cardlore.core.views import Json
from cardlore.teaching.bindings import Setting
from cardlore.teaching.cases import (
    MOST_ANSWERS,
    Case,
    numbers,
)

T = TypeVar("T")


def _fact(case: Case) -> Json:
    if not case.fact:
        raise CardloreError('This kind of question needs the "fact" that answers it.')
    with reading("fact"):
        fact = Setting.of(case.before.header).value(case.fact)
    pack = case.before.rules.pack
    if isinstance(fact, Card):
        alike = [c for c in pack if c.rank == fact.rank or c.suit == fact.suit]
        options = [{"card": c, "label": "", "right": c == fact} for c in _among(case, fact, alike)]
    elif isinstance(fact, Rank):
        options = [
            {"label": str(Message("{rank:rank}", rank=rank)), "right": rank == fact}
            for rank in _among(case, int(fact), [card.rank for card in pack])
        ]
    elif isinstance(fact, int):
        options = numbers(case, fact, ())
    else:
        raise CardloreError("The answer must be one number, rank or card.", "fact")
    return {"options": options, "story": [], "why": [], "rules": [case.topic], "table": None}


def _among(case: Case, right: T, others: Sequence[T]) -> list[T]:
    wrong = [each for each in dict.fromkeys(others) if each != right]
    return [right, *case.lots().sample(wrong, min(len(wrong), MOST_ANSWERS - 1))]


KINDS: dict[str, Callable[[Case], Json]] = {"fact": _fact}
