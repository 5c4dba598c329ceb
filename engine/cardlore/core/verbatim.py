"""Sentences that an author gives as plain strings, in the author's own language."""

import re
from typing import TypeAlias

from cardlore.core.messages import Message, Voice

Text: TypeAlias = Message | str
_FIELD = re.compile(r"\$(whom|whose|who|word|cards|rest|1|2|has|is|es|s)")
_DOUBLED = re.compile(r"\{\{(\w+)(:[\w ]+)?\}\}")
_FOR_YOU = {"has": "have", "is": "are", "es": "", "s": ""}
_ARGUMENTS = {"whose": "who:whose", "1": "first", "2": "second"}


class Verbatim(Message):
    """Text that is never translated. It may have fields, as in "$who play$s $cards.".

    A name in braces, as in "Bid {number}", is filled if it is an argument, and else is text.
    """

    __slots__ = ()

    def placeholders(self) -> set[str]:
        fields = set(_FIELD.findall(self.text)) - set(_FOR_YOU)
        return {_ARGUMENTS.get(field, field).partition(":")[0] for field in fields}

    def template(self, voice: Voice) -> str:
        is_you = voice.is_reader(self.arguments.get("who"))

        def filled(field: re.Match[str]) -> str:
            if field[1] in _FOR_YOU and "cards" in self.arguments:
                return _FOR_YOU[field[1]] if is_you else field[1]
            argument = _ARGUMENTS.get(field[1], field[1])
            is_given = self.arguments.get(argument.partition(":")[0]) is not None
            return f"{{{argument}}}" if is_given else field[0]

        def opened(field: re.Match[str]) -> str:
            return field[0][1:-1] if self.arguments.get(field[1]) is not None else field[0]

        text = self.child if voice.for_child and self.child else self.text
        return _FIELD.sub(filled, _DOUBLED.sub(opened, text.replace("{", "{{").replace("}", "}}")))


def as_message(text: Text) -> Message:
    """A message for either way of giving a sentence."""
    return text if isinstance(text, Message) else Verbatim(str(text))
