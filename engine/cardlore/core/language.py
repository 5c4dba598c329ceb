"""The language that is being spoken, and the grammar that its catalogue may use.

A translation may hold `[one form|for each|case]` and `<for adults|for children>`.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from gettext import NullTranslations

ENGLISH = NullTranslations()
_language = ContextVar("language", default=ENGLISH)
_original = ContextVar("original", default=ENGLISH)
_BY_CASE = re.compile(r"\[([^\[\]{}|]*(?:\|[^\[\]{}|]*)+)\]")
_BY_AGE = re.compile(r"<([^<>|]*)\|([^<>|]*)>")


def spoken() -> NullTranslations:
    """The catalogue that messages are worded from."""
    return _language.get()


@contextmanager
def speaking(language: NullTranslations) -> Iterator[None]:
    """Word every message from this catalogue."""
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


def understood() -> tuple[NullTranslations, NullTranslations]:
    """The languages that a page's words may be in: the one spoken, and that of the originals."""
    return _language.get(), _original.get()


@contextmanager
def understanding(original: NullTranslations) -> Iterator[None]:
    """Read numbers and ranks in the language that a site was written in, whichever is spoken."""
    token = _original.set(original)
    try:
        yield
    finally:
        _original.reset(token)


def lore(name: str, english: str, _note: str) -> str:
    """What a catalogue says of its language, or "" if nothing. The note is for its translator."""
    known = spoken().pgettext(name, english)
    return "" if known == english else known


def cases() -> list[str]:
    """The names of the language's cases."""
    return lore(
        "cases",
        "nom",
        "Names for the cases, the plain one first, as in “nom gen dat”. Then “[a|b|c]” is a word "
        "in each case, and “{who:dat}” asks for one.",
    ).split()


def for_age(text: str, for_child: bool) -> str:
    """A translation as it speaks to an adult or to a child."""
    return _BY_AGE.sub(r"\2" if for_child else r"\1", text)


@lru_cache(maxsize=8192)
def inflected(text: str, case: int = 0, for_child: bool = False) -> str:
    """A translation in one case. A word that lacks that case stays in the plain one."""

    def form(forms: re.Match[str]) -> str:
        each = forms[1].split("|")
        return each[case if case < len(each) else 0]

    return _BY_CASE.sub(form, for_age(text, for_child))


def agreeing(forms: str, number: int) -> str:
    """Of words such as `карта|карты|карт`, the one that goes with a number."""
    each, rule = forms.split("|"), getattr(spoken(), "plural", lambda n: int(n != 1))
    return str(each[min(rule(abs(number)), len(each) - 1)])
