"""The choices a game leaves to its players."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from cardlore.core.errors import SetupError, brief, nearest, plainly
from cardlore.core.messages import Message
from cardlore.core.verbatim import Text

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

    `numbers` are allowed besides the listed choices. It also answers to its `alias`.
    """

    name: str
    label: Text
    choices: Mapping[Value, Text]
    numbers: range = range(0)
    alias: str = ""

    @classmethod
    def switch(cls, name: str, label: Text, *, on: bool = False) -> "Option":
        """An option that is either on or off."""
        return cls(name, label, {v: Message("Yes") if v else Message("No") for v in (on, not on)})

    @classmethod
    def number(
        cls, name: str, label: Text, *choices: int, others: range = range(0), alias: str = ""
    ) -> "Option":
        """An option whose choices are numbers. `others` are allowed besides."""
        return cls(name, label, {n: Message("{n}", n=n) for n in choices}, others, alias)

    @property
    def default(self) -> Value:
        """The value used when none is given."""
        return next(iter(self.choices))

    def defaulting_to(self, value: Value) -> "Option":
        """The same option with another of its choices as the default."""
        return replace(self, choices={value: self.choices[value], **self.choices})

    def read(self, value: object) -> Value:
        """The choice that `value` names."""
        text = written(value)
        by_text = {written(choice): choice for choice in self.choices}
        if text in by_text:
            return by_text[text]
        if text.isdecimal() and len(text) < 10 and int(text) in self.numbers:
            return int(text)
        allowed: list[Text] = list(by_text)
        if self.numbers:
            span = Message("any number from {low} to {high}")
            allowed.append(span(low=self.numbers[0], high=self.numbers[-1]))
        why = Message(
            'Option "{name}" cannot be "{value}". It takes {allowed:or}. Did you mean "{closest}"?'
        )
        closest = nearest(text, by_text)
        why = why(name=self.name, value=brief(text), allowed=allowed, closest=closest)
        raise plainly(SetupError(why, "options"), self._what_it_takes())

    def _what_it_takes(self) -> Message:
        if not self.numbers:
            return Message("“{option}” has no such choice.", option=self.label)
        why = Message("For “{option}”, choose a number from {low} to {high}.")
        return why(option=self.label, low=self.numbers[0], high=self.numbers[-1])
