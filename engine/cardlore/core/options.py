"""The choices a game leaves to its players."""

from collections.abc import Mapping
from dataclasses import dataclass

from cardlore.core.errors import SetupError, brief, nearest
from cardlore.core.words import listed

Value = bool | int | str


def written(value: object) -> str:
    """An option's value as records and pages write it."""
    if isinstance(value, bool):
        return "on" if value else "off"
    text = (value if isinstance(value, str) else brief(value)).strip().lower()
    return {"true": "on", "false": "off"}.get(text, text)


@dataclass(frozen=True, slots=True)
class Option:
    """An option, with a label for each choice. The first choice is the default.

    `numbers` are allowed besides the listed choices.
    """

    name: str
    label: str
    choices: Mapping[Value, str]
    numbers: range = range(0)

    @classmethod
    def switch(cls, name: str, label: str, *, on: bool = False) -> "Option":
        """An option that is either on or off."""
        return cls(name, label, {value: "Yes" if value else "No" for value in (on, not on)})

    @property
    def default(self) -> Value:
        """The value used when none is given."""
        return next(iter(self.choices))

    def defaulting_to(self, value: Value) -> "Option":
        """The same option with another of its choices as the default."""
        choices = {value: self.choices[value], **self.choices}
        return Option(self.name, self.label, choices, self.numbers)

    def read(self, value: object) -> Value:
        """The choice that `value` names."""
        text = written(value)
        by_text = {written(choice): choice for choice in self.choices}
        if text in by_text:
            return by_text[text]
        if text.isdecimal() and len(text) < 10 and int(text) in self.numbers:
            return int(text)
        allowed = list(by_text)
        if self.numbers:
            allowed.append(f"any number from {self.numbers[0]} to {self.numbers[-1]}")
        raise SetupError(
            f'Option "{self.name}" cannot be "{brief(text)}". It takes {listed(allowed, "or")}. '
            f'Did you mean "{nearest(text, by_text)}"?'
        )
