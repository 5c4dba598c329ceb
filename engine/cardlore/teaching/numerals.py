"""Numbers and ranks in prose: reading one, and writing another in the same way."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from cardlore.core.cards import ACE, FACES, RANKS, TWO
from cardlore.core.facts import Rank
from cardlore.core.words import CARD_IN_TEXT, FORMS


def _counted(words: str) -> dict[int, str]:
    return dict(enumerate(words.split(), 1))


_WORDS = {0: "no"} | _counted(
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
)
_ORDINALS = _counted(
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth"
)
_NUMBER_STYLES = (_WORDS, _ORDINALS, _counted("once twice"), {0: "nothing", 100: "hundred"})
_RANK_STYLES = (
    *({rank: FORMS[form][rank] for rank in range(TWO, ACE + 1)} for form in ("rank", "ranks")),
    dict(enumerate(RANKS, TWO)),
)
_TOKEN = re.compile(
    rf"{CARD_IN_TEXT.pattern}|(?<![\w,.])[-−]?[0-9]+(?:,[0-9]{{3}})*(?!\w)|[^\W\d]+"
)
_MUST_BE_BOUND = {word for number, word in _WORDS.items() if number > 1} | {"hundred"}


class Token(NamedTuple):
    """A word or a numeral of some prose, and where it starts."""

    text: str
    start: int

    @property
    def number(self) -> int | None:
        """The number that it says."""
        digits = self.text.replace(",", "").replace("−", "-")
        is_numeral = re.fullmatch("-?[0-9]{1,9}", digits)
        return int(digits) if is_numeral else self._read(_NUMBER_STYLES)[0]

    @property
    def rank(self) -> int | None:
        """The rank that it names."""
        return self._read(_RANK_STYLES)[0]

    @property
    def is_card(self) -> bool:
        """Whether it is a card's notation."""
        return self.text in FACES

    @property
    def is_numeral(self) -> bool:
        """Whether it is a number beyond doubt. "One", "no" and "first" are often just words."""
        is_digits = self.text[-1].isdecimal()
        return self.text.lower() in _MUST_BE_BOUND or (is_digits and not self.is_card)

    def saying(self, value: int) -> str:
        """Another number or rank, written as this one is."""
        style = self._read(_RANK_STYLES if isinstance(value, Rank) else _NUMBER_STYLES)[1]
        numeral = f"{value:,}".replace("-", "−") + "th" * (style is _ORDINALS)
        word = style.get(value, numeral)
        return word.capitalize() if self.text[0].isupper() else word

    def _read(self, styles: tuple[Mapping[int, str], ...]) -> tuple[int | None, Mapping[int, str]]:
        text = self.text if self.text in RANKS else self.text.lower()
        found = ((value, style) for style in styles for value in style if style[value] == text)
        return next(found, (None, {}))


def tokens(prose: str) -> Iterator[Token]:
    """Its words, numerals and cards. "A" is an ace only in a list that has other such letters."""
    found = [Token(match[0], match.start()) for match in _TOKEN.finditer(prose)]
    has_letters = any(token.text in ("J", "Q", "K") for token in found)
    return (token for token in found if token.text != "A" or has_letters)


def replaced(prose: str, changes: Mapping[Token, str]) -> str:
    """Prose with some tokens changed, and "a" or "an" before them made to suit."""
    for token in sorted(changes, key=lambda token: -token.start):
        word, before = changes[token], prose[: token.start]
        takes_an = word.lower().startswith(("ace", "eigh", "eleven", "8")) or word in ("11", "18")
        before = re.sub(r"\b([Aa])n? $", r"\1n " if takes_an else r"\1 ", before)
        prose = before + word + prose[token.start + len(token.text) :]
    return prose
