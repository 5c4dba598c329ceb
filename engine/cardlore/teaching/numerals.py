"""Numbers and ranks in prose: reading one, and writing another in the same way."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from gettext import NullTranslations
from typing import NamedTuple

from cardlore.core.cards import ACE, FACES, RANKS, SUITS, TWO
from cardlore.core.facts import Rank
from cardlore.core.language import (
    ENGLISH,
    agreeing,
    cases,
    inflected,
    lore,
    speaking,
    spoken,
    understood,
)
from cardlore.core.words import CARD_IN_TEXT, FORMS, word_for

Style = Mapping[int, str]
"""One way of saying each number, or each rank."""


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
_AGREEING = re.compile(r"\w+(?:\|\w+)+")
_DIGITS = re.compile("-?[0-9]{1,9}")
_NO_WORD = "-"


class _Lexicon(NamedTuple):
    """For each word of a language or of English, its value in each style that has it."""

    numbers: dict[str, list[tuple[int, Style]]]
    ranks: dict[str, list[tuple[int, Style]]]
    suits: dict[str, str]


def _by_word(*styles: Style) -> dict[str, list[tuple[int, Style]]]:
    found: dict[str, list[tuple[int, Style]]] = {}
    for style in styles:
        for value, word in style.items():
            found.setdefault(word, []).append((value, style))
    return found


@lru_cache(maxsize=8)
def _lexicon(languages: tuple[NullTranslations, NullTranslations]) -> _Lexicon:
    first, other = map(_lexicon_of, languages)
    return _Lexicon(
        other.numbers | first.numbers, other.ranks | first.ranks, other.suits | first.suits
    )


def _lexicon_of(language: NullTranslations) -> _Lexicon:
    with speaking(language):
        return _spoken_lexicon()


def _spoken_lexicon() -> _Lexicon:
    lines = lore(
        "number words",
        "no one two three",
        "A line for each way of saying the numbers, counting from 0, with “-” for a gap. The "
        "bound numbers of a page can be written in any of them.",
    ).splitlines()
    numbers = [{n: w for n, w in enumerate(line.split()) if w != _NO_WORD} for line in lines]
    every_case = range(len(cases()) or 1)
    ranks = [
        {rank: inflected(word_for(form, rank), case).lower() for rank in range(TWO, ACE + 1)}
        for form in ("rank", "ranks")
        for case in every_case
    ]
    suits = {
        inflected(word, case).lower(): str(suit)
        for form in ("suit", "suits")
        for suit in SUITS
        for word in (FORMS[form][suit], word_for(form, suit))
        for case in every_case
    }
    return _Lexicon(
        _by_word(*numbers) | _by_word(*_NUMBER_STYLES),
        _by_word(*ranks) | _by_word(*_RANK_STYLES),
        suits,
    )


class Token(NamedTuple):
    """A word or a numeral of some prose, and where it starts."""

    text: str
    start: int

    @property
    def number(self) -> int | None:
        """The number that it says."""
        digits = self.text.replace(",", "").replace("−", "-")
        if _DIGITS.fullmatch(digits):
            return int(digits)
        return next((value for value, _ in self._readings(is_rank=False)), None)

    @property
    def rank(self) -> int | None:
        """The rank that it names."""
        return next((value for value, _ in self._readings(is_rank=True)), None)

    @property
    def suit(self) -> str | None:
        """The suit that it names."""
        return _lexicon(understood()).suits.get(self.text.lower())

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
        """Another number or rank, written as this one is.

        A number is given in digits if this word could be any of several forms that differ there.
        """
        styles = [style for _, style in self._readings(isinstance(value, Rank))]
        words = {s.get(value, "") for s in (styles[:1] if isinstance(value, Rank) else styles)}
        digits = f"{value:,}" if spoken() is ENGLISH else str(value)
        numeral = digits.replace("-", "−") + "th" * (_ORDINALS in styles)
        word = (len(words) == 1 and words.pop()) or numeral
        return word.capitalize() if self.text[0].isupper() else word

    def _readings(self, is_rank: bool) -> list[tuple[int, Style]]:
        lexicon, text = (
            _lexicon(understood()),
            self.text if self.text in RANKS else self.text.lower(),
        )
        return (lexicon.ranks if is_rank else lexicon.numbers).get(text, [])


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


def agreed(words: str) -> str:
    """A binding's words. In `6 карта|карты|карт`, the form follows the number before it."""
    return _agreed(words, understood()) if "|" in words else words


@lru_cache(maxsize=4096)
def _agreed(words: str, languages: tuple[NullTranslations, NullTranslations]) -> str:
    def form(forms: re.Match[str]) -> str:
        numbers = [t.number for t in tokens(words[: forms.start()]) if t.number is not None]
        return agreeing(forms[0], numbers[-1]) if numbers else forms[0]

    if not (others := [each for each in languages if each is not ENGLISH]):
        return words
    with speaking(others[0]):
        return _AGREEING.sub(form, words)
