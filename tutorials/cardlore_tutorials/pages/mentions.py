"""Whether the cards that a step or a question names are where its words say.

The words before a card, as in "Fox led" or "Tap", say where that is. Other wordings claim only that
the card is in the position.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cardlore.core.words import CARD_IN_TEXT
from cardlore.teaching.bindings import BINDING
from cardlore_tutorials.pages.casts import Cast
from cardlore_tutorials.pages.plain_words import sentences

_CARD = CARD_IN_TEXT.pattern
_NOT_NAMED = re.compile(rf"\\(?:{_CARD})|`[^`]*`|\]\([^)]*\)")
_LISTED = re.compile(rf"(?:(?:{_CARD})(?:,? and|,? or|,? then|,)? )*$")
_ADVERBS = r"(?:(?:only|just|also|still|now|then|first|both|already|the other) )*"
_MAY = r"(?:(?P<may>can|can't|cannot|could|may|must|will|would) |has |have )?"
_WHO = rf"\b(?P<who>\w+) {_ADVERBS}{_MAY}{_ADVERBS}"
_ORDER = r"(?:^|[,:;] |\b(?:so|then|now|but) )(?:and )?"
_BEATS = r"(?:beat(?:s|en)?|cover(?:s|ed)?|trump(?:s|ed)|take|takes|took)"
_PLAYS = (
    r"(?:leads?|led|play(?:s|ed)?|thr[eo]w[sn]? in|lays?|laid|add(?:s|ed)?|piled? on|"
    rf"flip(?:s|ped)?|(?:attack(?:s|ed)?|transfer(?:s|red)?|{_BEATS})(?: [\w'’]+){{0,2}} with)"
)


def _ending(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?:{pattern}) {_ADVERBS}$", re.IGNORECASE)


_OWNS = _ending(r"\b(?P<who>\w+(?=['’]s)|you(?=r))(?:['’]s|r)(?:(?: \w+){1,2}(?<!s),| own| trump)?")
_HOLDS = _ending(rf"{_WHO}(?:has|have|holds?)")
_PLAYED = _ending(_WHO + _PLAYS)
_BEATEN_BY = _ending(_WHO + rf"(?:{_BEATS}|is taking)")
_BEATEN = _ending(r"\b(?:beat(?:s|en)?|stuck on)")
_TAP = _ending(rf"{_ORDER}tap(?: your)?")
_TRY = _ending(rf"{_ORDER}(?:try|keep|leave|use|exchange)(?: your(?:(?: \w+){{1,2}},)?)?")
_PLAY = _ending(rf"{_ORDER}(?:give|{_PLAYS})(?<!s)(?<!ed)(?: your(?:(?: \w+){{1,2}},)?)?")
_DRAWN = _ending(
    r"\b(?:turn-up is|under the stock is|swap (?:will )?brings?(?: you)?|swap brought|drew)"
)
_IN_STOCK = re.compile(r" (?:lies |is )?(?:under the (?:stock|pile)|left (?:to draw|in the stock))")
_OF_HIDDEN_CARDS = re.compile(r"\b(?:stock|hidden|secret|face down|packet)\b", re.IGNORECASE)
_AN_EXPERIMENT = re.compile(r"\b(?:see|try|watch|or)\b", re.IGNORECASE)


class _Mention(NamedTuple):
    """A card, the cards `listed` just before it, the words `before` those, and its passage."""

    card: str
    listed: list[str]
    before: str
    after: str
    label: str


def misnamed(prose: str, cast: Cast, label: str = "") -> Iterator[str]:
    """What is wrong with the cards in a passage. Those in a binding are only mentioned."""
    plain = _NOT_NAMED.sub("…", BINDING.sub("…", prose)).replace("*", "")
    for sentence in sentences(plain):
        for found in CARD_IN_TEXT.finditer(sentence):
            start = sentence[: found.start()]
            before = _LISTED.sub("", start, count=1)
            listed = [card[0] for card in CARD_IN_TEXT.finditer(start[len(before) :])]
            mention = _Mention(found[0], listed, before, sentence[found.end() :], label)
            for fault in _faults(mention, cast):
                yield f'{found[0]} {fault}. If it is only mentioned, write "[{found[0]}]{{}}".'
                break


def _faults(at: _Mention, cast: Cast) -> Iterator[str]:
    if at.card not in cast.present:
        yield "is not in this position"
    if at.card in at.listed and at.card not in cast.twins:
        yield "is listed twice"
    if at.label == "answer":  # It may be wrong on purpose, or suppose another move.
        return
    yield from _faults_of_owner(at, cast)
    yield from _faults_of_order(at, cast)
    is_drawn = _DRAWN.search(at.before) or _IN_STOCK.match(at.after)
    if is_drawn and cast.stock and at.card not in cast.stock:
        yield "is not from the stock"
    is_placed = _HOLDS.search(at.before) or _OF_HIDDEN_CARDS.search(at.before + at.after)
    if at.card not in cast.seen and not is_placed:
        yield "is hidden from the learner. Say who holds it, or show it"


def _named(pattern: re.Pattern[str], at: _Mention, cast: Cast) -> str:
    """The player who is the subject of such words, if they stand before the card."""
    found = pattern.search(at.before)
    return found["who"].lower() if found and found["who"].lower() in cast.held else ""


def _faults_of_owner(at: _Mention, cast: Cast) -> Iterator[str]:
    card, is_first = at.card, not at.label
    is_in_hand = card in cast.hand and card not in cast.twins
    for pattern in (_OWNS, _HOLDS, _PLAYED):
        is_to_beat = pattern is _HOLDS and at.after.startswith(" to ")
        is_flipped = pattern is _PLAYED and card in cast.stock
        who = _named(pattern, at, cast)
        if who and card not in cast.held[who] and not is_to_beat and not is_flipped:
            yield "is not the learner's" if who == "you" else f"is not {who.capitalize()}'s"
    if _named(_HOLDS, at, cast) == "you" and card not in cast.reach:
        yield "is not in the learner's hand"
    played = _PLAYED.search(at.before)
    if played and _named(_PLAYED, at, cast) and not played["may"] and card not in cast.moved:
        yield "is never played"
    who = _named(_BEATEN_BY, at, cast)
    if who not in ("", "you") and is_first and card not in cast.moved:
        yield "is never played"
    if _BEATEN.search(at.before) and who in ("", "you") and "Fox" not in at.before:
        if is_in_hand and is_first:
            yield "is in the learner's own hand"
        if card in cast.stock and card not in cast.moved:
            yield "is still in the stock"


def _faults_of_order(at: _Mention, cast: Cast) -> Iterator[str]:
    is_order = _TAP.search(at.before) or _PLAY.search(at.before)
    if not is_order and not _TRY.search(at.before):
        return
    if at.card not in cast.seen:
        yield "is one that the learner cannot see"
    if at.card not in cast.reach | cast.good and not _TAP.search(at.before):
        yield "is not the learner's to play"
    is_advice = at.label == "hint" or not _AN_EXPERIMENT.search(at.before + at.after)
    if is_order and is_advice and at.label != "done" and cast.good and at.card not in cast.good:
        yield "is in no move that reaches the goal"
