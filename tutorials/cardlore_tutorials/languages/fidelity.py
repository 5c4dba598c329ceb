"""Whether a translation keeps what its original is checked for: bindings, cards, numbers, links."""

import re
from collections.abc import Iterable, Iterator

from babel.messages import Message as Entry

from cardlore.core.language import cases, for_age
from cardlore.core.messages import FORM_NAMES
from cardlore.core.words import CARD_IN_TEXT
from cardlore.teaching.bindings import BINDING
from cardlore.teaching.numerals import tokens

_LINK = re.compile(r"\]\(([^)]*)\)")
_ENDING = re.compile(r"(\d|teen)(?:st|nd|rd|th|s)\b")
_CODE = re.compile(r"`([^`\n]+)`")
_PLACEHOLDER = re.compile(r"\{(\w+)(?::([^{}]*))?\}|%\((\w+)\)s")
_BARRED = re.compile(r"<?\w+(?:\|\w+)+>?")
_TAG = re.compile(r"</?[a-z][^<>|]*>")


def infidelities(original: str, translation: str) -> Iterator[str]:
    """What is wrong with the translation of a page's passage."""
    for words in {for_age(translation, False), for_age(translation, True)}:
        for kind, find in (("binding", _claims), ("card", _cards), ("link to", _LINK.findall)):
            yield from _differences(kind, find(original), find(words))
        yield from _differences("code", _CODE.findall(original), _CODE.findall(words))
        said = tokens(_ENDING.sub(r"\1", _unmarked(original, r"\1")))
        known = {value for token in said for value in (token.number, token.rank)}
        for token in tokens(_unmarked(words, " ")):
            # A word for one or two often stands for "a", "both" or "the other".
            is_number = token.number is not None and (token.is_numeral or token.number > 2)
            if is_number and token.number not in known:
                yield f'It says "{token.text}", a number that the original does not.'


def stray_bars(prose: str) -> Iterator[str]:
    """Words of a passage that look like grammar, but would reach its readers as they stand."""
    for words in _BARRED.findall(_CODE.sub("", _unmarked(prose, ""))):
        yield (
            f'Readers would see "{words}" as it stands. "<adult|child>" works in a translation, '
            "with both its brackets, and plural forms only inside a binding."
        )


def _unmarked(prose: str, bound: str) -> str:
    return BINDING.sub(bound, _LINK.sub("]", prose))


def _claims(prose: str) -> list[str]:
    return [
        f"{{{' '.join(claim.split())}}}" for _, claim in BINDING.findall(prose) if claim.strip()
    ]


def _cards(prose: str) -> list[str]:
    return [card[0] for card in CARD_IN_TEXT.finditer(_unmarked(prose, r"\1"))]


def _differences(kind: str, theirs: Iterable[str], ours: Iterable[str]) -> Iterator[str]:
    wanted, found = set(theirs), set(ours)
    how = " Write it just so, in Latin letters." * (kind == "card")
    yield from (f"It lacks the original's {kind} {each}.{how}" for each in sorted(wanted - found))
    yield from (f"The original has no {kind} {each}." for each in sorted(found - wanted))


def message_faults(entry: Entry) -> Iterator[str]:
    """What would keep the translation of a message from being said."""
    ids = [entry.id] if isinstance(entry.id, str) else list(entry.id)
    given = _PLACEHOLDER.findall(" ".join([*ids, *entry.auto_comments]))
    names = {braced or named for braced, _, named in given} | ({"n", "num"} if ids[1:] else set())
    for text in [entry.string] if isinstance(entry.string, str) else entry.string or ():
        for braced, form, named in _PLACEHOLDER.findall(text):
            if (braced or named) not in names:
                yield f'The original has nothing named "{braced or named}".'
            for word in () if "|" in form else set(form.split()).difference(FORM_NAMES, cases()):
                yield f'"{word}" is no form or case. The cases are: {", ".join(cases())}.'
        if re.search(r"[{}]" if "{" in ids[0] else r"%\(|\{", _PLACEHOLDER.sub("", text)):
            yield "It has a placeholder that is not whole."
        if "%(" in ids[0] and "%" in _PLACEHOLDER.sub("", text).replace("%%", ""):
            yield 'Write "%" as "%%" here.'
        yield from _differences("tag", _TAG.findall(ids[0]), _TAG.findall(text))
