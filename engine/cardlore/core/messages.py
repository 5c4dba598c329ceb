"""What the engine says: whole sentences with typed arguments, worded only when they are read."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from gettext import NullTranslations
from string import Formatter
from typing import Any, NamedTuple, Self

from cardlore.core.cards import NO_SUIT, SUIT_SYMBOLS, Card
from cardlore.core.faults import Fault
from cardlore.core.language import ENGLISH, agreeing, cases, inflected, spoken
from cardlore.core.words import FORMS, index_of, starts_sentence, with_symbols, word_for

YOU = "You"
"""Among the names of the seats, this one stands for the reader in any language."""
_SAY_FIELD = re.compile(r"\$(who|whom|whose|cards|word)\b")


class WordingError(Fault):
    """A message cannot be put into words."""


class Message:
    """A sentence, as in `Message("{who} leads {cards}.", you="You lead {cards}.", who=0, …)`.

    `you` words it for the seat `who`, `child` for children, and `plural` for an `n` other than 1.
    A `context` lets a language translate a label apart from others that read the same.
    The other keywords are its arguments. Calling it gives the same message with more of them.
    """

    __slots__ = ("arguments", "child", "plural", "text", "you")

    def __init__(
        self, text: str, /, *, you: str = "", child: str = "", plural: str = "", **arguments: Any
    ) -> None:
        self.text, self.you, self.child, self.plural = text, you, child, plural
        if "$" in text and type(self) is Message and (field := _SAY_FIELD.search(text)):
            name = "who:whose" if field[1] == "whose" else field[1]
            raise WordingError(
                f'"{field[0]}" belongs to "say". In "tell" and in a Message, write "{{{name}}}", '
                'and give the wording for that player as you="You …".'
            )
        for name, value in arguments.items():
            if type(value) is list:  # A hand may change before the sentence is read.
                arguments[name] = tuple(value)
        self.arguments = arguments

    def __call__(self, **arguments: Any) -> Self:
        wordings = {"you": self.you, "child": self.child, "plural": self.plural}
        return type(self)(self.text, **wordings | self.arguments | arguments)

    def __str__(self) -> str:
        return Voice().say(self)

    def __repr__(self) -> str:
        return f"Message({self.text!r}, {self.arguments})"

    def __eq__(self, other: object) -> bool:
        same_text = isinstance(other, Message) and self.text == other.text
        return same_text and self.arguments == getattr(other, "arguments", None)

    def __hash__(self) -> int:
        return hash(self.text)

    def check(self) -> None:
        """Raise a WordingError unless each of its wordings can be said."""
        who = self.arguments.get("who")
        names = [YOU] * (who + 1) if type(who) is int else []
        for voice in (Voice(), Voice(for_child=True), Voice(names)):
            voice.say(self)

    def named_cards(self) -> list[Card]:
        """The cards among its arguments."""
        values = [item for value in self.arguments.values() for item in _items(value)]
        nested = [card for v in values if isinstance(v, Message) for card in v.named_cards()]
        return [value for value in values if isinstance(value, Card)] + nested

    def placeholders(self) -> set[str]:
        """The arguments that its wording asks for."""
        return {field.name for _, field in _pieces(self.text, spoken()) if field}

    def _number(self) -> Any:
        if "n" not in self.arguments:
            raise WordingError(f'"{self.text}" has a plural, so it needs n=….', self.text)
        return abs(n) if isinstance(n := self.arguments["n"], int) else n

    def template(self, voice: "Voice") -> str:
        """The wording that suits a reader, in their language."""
        language = spoken()
        text = self._wording(voice, language)
        return text if language is ENGLISH else voice.inflect(text)

    def _wording(self, voice: "Voice", language: NullTranslations) -> str:
        if self.you and voice.is_reader(self.arguments.get("who")):
            return language.pgettext("you", self.you)
        if self.child and voice.for_child:
            return language.pgettext("child", self.child)
        if self.plural:
            return language.ngettext(self.text, self.plural, self._number())
        if "context" in self.arguments and "{context" not in self.text:
            return language.pgettext(self.arguments["context"], self.text)
        return language.gettext(self.text)


class Unseen(NamedTuple):
    """So many cards, in place of those that a reader did not see."""

    number: int


_COUNTED = {
    "cards": Message("{n} card", plural="{n} cards"),
    "points": Message("{n} point", plural="{n} points"),
    "tricks": Message("{n} trick", plural="{n} tricks"),
    "counters": Message("{n} counter", plural="{n} counters"),
}
_LAST_JOINED = {
    "and": Message("{others} and {last}"),
    "or": Message("{others} or {last}"),
}
_CARD_NAMES = {
    "S": Message("{rank:rank} of spades"),
    "H": Message("{rank:rank} of hearts"),
    "D": Message("{rank:rank} of diamonds"),
    "C": Message("{rank:rank} of clubs"),
}
_SEPARATORS = {"comma": ", ", "plus": " + ", "space": " "}
_SEQUENCES = (tuple, list, range)
_SEAT_FORMS = ("seat", "whose")
_SEAT = Message("seat {n}")
_WORD_FORMS = FORMS.keys() - {"companion", "dummy"}
FORM_NAMES = sorted({*_WORD_FORMS, *_COUNTED, *_LAST_JOINED, *_SEPARATORS, *_SEAT_FORMS, "symbol"})
"""Those that a placeholder may ask for."""


class _Placeholder(NamedTuple):
    """An argument's name, the `forms` that a wording asks for, and those sorted by their kind."""

    name: str
    forms: list[str]
    form: str
    joiner: str
    case: int | None
    plurals: str


class Voice(NamedTuple):
    """Words messages for one reader, who knows the seats by these names."""

    names: Sequence[str] = ()
    for_child: bool = False
    case: int = 0

    def inflect(self, translation: str) -> str:
        """A catalogue's words, for this reader and in the case that their place asks for."""
        return inflected(translation, self.case, self.for_child)

    def is_reader(self, seat: object) -> bool:
        """Whether a seat is the one that is called "you"."""
        return isinstance(seat, int) and seat < len(self.names) and self.names[seat] == YOU

    def name(self, seat: int) -> str:
        """A seat's name, standing alone."""
        return self._seat(seat, "seat", is_first=True)

    def say(self, message: Message, *, is_first: bool = True) -> str:
        """The words. Unless it `is_first`, it stands inside a sentence and takes no capital."""
        said = ""
        for literal, field in _pieces(message.template(self), spoken()):
            said += literal
            if field:
                is_start = starts_sentence(said) if said else is_first
                try:
                    said += self._argument(message.arguments[field.name], field, is_start)
                except (LookupError, TypeError) as error:
                    raise WordingError(_why_unsaid(message, field), message.text) from error
        return said

    def _argument(self, value: Any, field: _Placeholder, is_first: bool) -> str:
        if field.plurals:
            return agreeing(field.plurals, value)
        voice = self if field.case is None else Voice(self.names, self.for_child, field.case)
        is_spelt = type(value) is str and field.form in ("suits", "symbol")
        if type(value) not in _SEQUENCES and not is_spelt:
            return voice._item(value, field.form, is_first)
        words = [
            voice._item(item, field.form, is_first and not at) for at, item in enumerate(value)
        ]
        if field.joiner in _SEPARATORS or len(words) == 1:
            return _SEPARATORS.get(field.joiner, "").join(words)
        if not words:
            return voice.say(Message("nothing"))
        return voice.say(_LAST_JOINED[field.joiner](others=", ".join(words[:-1]), last=words[-1]))

    def _item(self, value: Any, form: str, is_first: bool) -> str:
        if form in _SEAT_FORMS:
            return self._seat(value, form, is_first)
        if isinstance(value, Unseen):
            value = Message("a card") if value.number == 1 else _COUNTED["cards"](n=value.number)
        if isinstance(value, Message):
            words = self.say(value, is_first=is_first)
        elif form in _COUNTED:
            words = self.say(_COUNTED[form](n=value))
        elif form == "symbol":
            words = SUIT_SYMBOLS[value]
        elif isinstance(value, Card):
            words = self._card(value, form)
        elif form == "word" and value not in FORMS[form]:
            words = str(value)
        elif form:
            words = self.inflect(word_for(form, value))
        else:
            return str(value)
        return words[:1].upper() + words[1:] if is_first else words

    def _card(self, card: Card, form: str) -> str:
        if card.suit == NO_SUIT:
            return self.inflect(word_for(form or "special", card))
        if form == "name":
            return self.say(_CARD_NAMES[card.suit](rank=card.rank), is_first=False)
        return index_of(card[:-1]) + SUIT_SYMBOLS[card.suit]

    def _seat(self, seat: int, form: str, is_first: bool) -> str:
        if self.is_reader(seat):
            words = self.say(Message("your") if form == "whose" else Message("you"))
        elif seat < len(self.names):
            if form != "whose":
                return self._declined(self.names[seat])
            words = self.say(Message("{name:seat}'s", name=seat))
            is_first &= not words.startswith(self.names[seat])
        else:
            words = self.say(Message("seat {n}'s", n=seat) if form == "whose" else _SEAT(n=seat))
        return words[:1].upper() + words[1:] if is_first else words

    def _declined(self, name: str) -> str:
        """A name that a person typed stays as it is, and one of the computer's takes its case."""
        forms = ("companion", "dummy") if self.case else ()
        known = (word_for(form, each) for form in forms for each in FORMS[form])
        return next((self.inflect(word) for word in known if inflected(word) == name), name)

    def with_child(self, message: Message) -> Mapping[str, str]:
        """The wording for everyone, and that for children where it differs."""
        text, child = self.say(message), Voice(self.names, True, self.case).say(message)
        return {"text": text, "child": child if child != text else ""}


def _why_unsaid(message: Message, field: _Placeholder) -> str:
    name, forms = field.name, field.forms
    where = f'"{message.text}" has {{{name}}}'
    if name not in message.arguments:
        return f"{where}, but is given no such argument. Add {name}=…, or take it out."
    if odd := [form for form in forms if form not in FORM_NAMES]:
        return f'{where} in the unknown form "{odd[0]}". The forms are: {", ".join(FORM_NAMES)}.'
    return f'{where} in the form "{" ".join(forms)}", which {message.arguments[name]!r} lacks.'


def name_of(card: Card) -> str:
    """A card in words, such as "seven of spades"."""
    return Voice().say(Message("{card:name}", card=card), is_first=False)


def _items(value: Any) -> list[Any]:
    return list(value) if type(value) in _SEQUENCES else [value]


def _placeholder(name: str, asked: str) -> _Placeholder:
    forms, known = asked.split() + ["seat"] * (name in ("who", "whom")), cases()
    named = [known.index(form) for form in dict.fromkeys(forms) if form in known]
    rest = [form for form in forms if form not in known]
    joiner = next((form for form in rest if form in _LAST_JOINED | _SEPARATORS), "and")
    form = next((form for form in rest if form != joiner), "")
    plurals = asked if "|" in asked else ""
    return _Placeholder(name, forms, form, joiner, named[-1] if named else None, plurals)


@lru_cache(maxsize=4096)
def _pieces(template: str, _language: NullTranslations) -> list[tuple[str, _Placeholder | None]]:
    """A template as its literal texts, each with the placeholder that follows it."""
    try:
        parsed = list(Formatter().parse(template))
    except ValueError as error:
        raise WordingError(f'"{template}" has a brace that is not paired.', template) from error
    return [
        (with_symbols(text), _placeholder(name, form or "") if name else None)
        for text, name, form, _ in parsed
    ]
