"""A pseudo-language: English in full-width letters, so that any plain letter shows a raw string."""

import re
from functools import cache
from gettext import NullTranslations
from string import ascii_letters

from babel.messages import Catalog

from cardlore.core.words import CARD_IN_TEXT
from cardlore.teaching.numerals import _NUMBER_STYLES, _RANK_STYLES
from cardlore_tutorials.languages.extraction import template
from cardlore_tutorials.languages.language import Language

_WIDE = {ord(letter): ord(letter) + ord("Ａ") - ord("A") for letter in ascii_letters}
_NOT_WORDS = re.compile(rf"\{{[^}}]*\}}|%\(\w+\)s|<[^>]*>|{CARD_IN_TEXT.pattern}")
_CARD = re.compile(r"\b[JQKA][♠♥♦♣]")
_SAID = "|".join(word for style in (*_NUMBER_STYLES, *_RANK_STYLES) for word in style.values())
NUMBER_OR_RANK = re.compile(rf"\b(?i:{_SAID})\b")
extracted = cache(template)


def pseudo(text, kept=_NOT_WORDS):
    """A text in the pseudo-language, with its placeholders, tags and cards as they are."""
    spans = {at for found in kept.finditer(text) for at in range(*found.span())}
    return "".join(c if at in spans else c.translate(_WIDE) for at, c in enumerate(text))


def is_raw(text):
    return bool(re.search("[A-Za-z]", _CARD.sub("", text)))


class _Misses(NullTranslations):
    """Notes the wordings that are asked for, and are not in the catalogue."""

    def __init__(self):
        super().__init__()
        self.asked = set()

    def gettext(self, message):
        self.asked.add(message)
        return message

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, one, many, number):
        return self.gettext(one if number == 1 else many)


def pseudo_language(without=()):
    """Every extracted message, less some. Its `misses` are the wordings that it lacked."""
    catalogue = Catalog(locale="eo", fuzzy=False)
    for message in extracted():
        if message.id and message.id not in without:
            words = tuple(map(pseudo, message.id)) if message.pluralizable else pseudo(message.id)
            catalogue.add(message.id, words, context=message.context)
    language = Language(catalogue)
    language.add_fallback(misses := _Misses())
    language.misses = misses.asked
    return language
