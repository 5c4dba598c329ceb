"""The errors a caller can cause."""

from collections.abc import Iterable
from difflib import get_close_matches

_LONGEST_QUOTE = 80


class CardloreError(Exception):
    """Something was asked that cannot be done. The message says why."""


class UnknownName(CardloreError):
    """No game, option, twist, card or keyword has this name."""

    def __init__(self, kind: str, name: object, known: Iterable[str]) -> None:
        self.name = name
        self._asked = kind, name, list(known)
        super().__init__(unknown(*self._asked))

    def also_knowing(self, keywords: Iterable[str]) -> "UnknownName":
        """The same error from a caller that has keywords of its own to suggest."""
        kind, name, known = self._asked
        return UnknownName(kind, name, [*known, *keywords]) if kind == "keyword" else self


class SetupError(CardloreError):
    """A game cannot start with these players, options, twists or cards."""


class RecordError(CardloreError):
    """A record cannot be read or replayed. `line` counts from 1."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")
        self.line = line
        self.cause = cause


class IllegalMove(CardloreError):
    """The rules forbid a move. `rule` is the id of the rule that does."""

    def __init__(self, rule: str, sentence: str, cards: tuple[str, ...] = ()) -> None:
        super().__init__(sentence)
        self.rule = rule
        self.cards = cards


def brief(value: object) -> str:
    """A caller's value as a message quotes it, however long it is."""
    try:
        text = str(value)
    except ValueError:  # Python refuses to write out thousands of digits.
        return "a huge number"
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name most like `name`; None when nothing is known."""
    by_lower = {choice.lower(): choice for choice in known}
    name = name.lower()[:80]
    matches = get_close_matches(name, by_lower, n=1, cutoff=0.75)
    matches = matches or [choice for choice in by_lower if len(name) > 2 and name in choice]
    matches = matches or get_close_matches(name, by_lower, n=1, cutoff=0)
    return by_lower[matches[0]] if matches else None


def unknown(kind: str, name: object, known: Iterable[str]) -> str:
    """A sentence that rejects a name and offers the nearest valid one."""
    closest = nearest(brief(name), known)
    advice = f'Did you mean "{closest}"?' if closest else "There is none to choose from."
    return f'Unknown {kind} "{brief(name)}". {advice}'
