"""Whether the cards that a step or a question names are where its words say.

The words before a card, as in "Fox led" or "Tap", say where that is. Other wordings, and
pages in other languages, claim only that the card is in the position.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cardlore.core.cards import SUITS
from cardlore.core.words import CARD_IN_TEXT
from cardlore.teaching.bindings import BINDING
from cardlore_tutorials.pages.casts import Cast
from cardlore_tutorials.pages.plain_words import sentences

_CARD = CARD_IN_TEXT.pattern
_NOT_NAMED = re.compile(rf"\\(?:{_CARD})|`[^`]*`|\]\([^)]*\)")
_LISTED = re.compile(rf"(?:(?:{_CARD})(?: and| or|,? then|,)? )*$")
_ADVERBS = r"(?:(?:only|just|also|still|now|then|first|both|already|the other) )*"
_MAY = r"(?:(?P<may>can|can't|cannot|could|may|must|will|would) |has |have )?"
_WHO = rf"\b(?P<who>\w+) {_ADVERBS}{_MAY}{_ADVERBS}"
_ORDER = r"(?:^|[,:;] |\b(?:so|then|now|but) )(?:and )?"
_BEATS = r"(?:beat(?:s|en)?|cover(?:s|ed)?|trump(?:s|ed)|take|takes|took)"
_PLAYS = (
    r"(?:leads?|led|play(?:s|ed)?|thr[eo]w[sn]? in|lays?|laid|puts?|knocks? with|"
    r"add(?:s|ed)?|piled? on|"
    rf"flip(?:s|ped)?|(?:attack(?:s|ed)?|transfer(?:s|red)?|{_BEATS})(?: [\w'’]+){{0,2}} with)"
)


def _ending(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?:{pattern}) {_ADVERBS}$", re.IGNORECASE)


_YOUR = r"(?: your(?:(?: \w+){1,2},)?)?"
_OWNS = _ending(r"\b(?P<who>\w+(?=['’]s)|you(?=r))(?:['’]s|r)(?:(?: \w+){1,2}(?<!s),| own| trump)?")
_HOLDS = _ending(rf"{_WHO}(?:has|have|holds?|keeps?|were dealt)")
_PLAYED = _ending(_WHO + _PLAYS)
_IN_THE_PAST = _ending(r"\b(?:led|played|flipped|threw in|took|picked|drew|stuck on)")
_BEATS_IT = _ending(_WHO + rf"(?:{_BEATS}|is taking)")
_TO_BEAT = _ending(r"\b(?:beat(?:s|en)?|covers?|stuck on|no card for)")
_TAP = _ending(rf"{_ORDER}tap{_YOUR}")
_TRY = _ending(
    rf"{_ORDER}(?:try|keep|save|leave|use|exchange|swap|look for){_YOUR}|"
    r"\b(?:you find|get rid of|last of all|"
    r"you (?:may|can|could) (?:add|play|throw in)|your (?:last|only) card is)"
)
_PLAY = _ending(rf"{_ORDER}(?:give|discard|(?:block|start) with|{_PLAYS})(?<!s)(?<!ed){_YOUR}")
_DRAWN = _ending(
    r"\b(?:(?:turn-up|the stock) is|turn-up,|swap (?:will )?br(?:ings?|ought)(?: you)?|drew|draw)"
)
_IN_STOCK = re.compile(r" (?:lies |is )?(?:under|left (?:to draw|in)) ?(?:the (?:stock|pile)|\W)")
_TURNED_UP = _ending(
    r"\b(?:(?:turned|bottom|secret) card(?: is| was|,)|target is|(?:goes|fits) on)"
)
_A_TRUMP = _ending(r"\b(?:trump,|(?:the|your|\w+['’]s) trump|trump(?:s|ed)? (?:[\w'’]+ ){1,2}with)")
_IS_A_TRUMP = re.compile(r", a trump\b")
_OF_HIDDEN_CARDS = re.compile(r"\b(?:stock|hidden|secret|face down|packet)\b", re.IGNORECASE)
_OF_THE_STOCK = re.compile(
    r"stock|pile|turn|swap|exchang|dr[ae]w|flip|trump|under|secret|hidden|top|last|get|ring",
    re.IGNORECASE,
)
_SUPPOSING = re.compile(
    r"(?i)\b(?:if|when|unless|before|make|let|watch|can|could|may|must|will|would)\b"
)
_BEYOND_ASCII = re.compile(r"(?![a-zA-Z])[^\W\d_]")
_AN_EXPERIMENT = re.compile(r"\b(?:see|try|watch|or)\b", re.IGNORECASE)


class _Mention(NamedTuple):
    """A card, the cards `listed` just before it, the words `before` those, and its passage."""

    card: str
    listed: list[str]
    before: str
    after: str
    label: str

    @property
    def others(self) -> str:
        """The other words of its sentence."""
        return self.before + self.after


class Misnaming(NamedTuple):
    """What is wrong with a card, and whether the page builds all the same."""

    cause: str
    is_warning: bool


def misnamed(prose: str, cast: Cast, label: str, language: str) -> Iterator[Misnaming]:
    """What is wrong with the cards in a passage. Those in a binding are only mentioned."""
    plain = _NOT_NAMED.sub("…", BINDING.sub("…", prose)).replace("*", "")
    for sentence in sentences(plain):
        for found in CARD_IN_TEXT.finditer(sentence):
            start = sentence[: found.start()]
            before = _LISTED.sub("", start, count=1)
            listed = [card[0] for card in CARD_IN_TEXT.finditer(start[len(before) :])]
            mention = _Mention(found[0], listed, before, sentence[found.end() :], label)
            fault, is_warning = next(_faults_of_presence(mention, cast), ""), False
            if not fault and language == "en":
                fault = next(_faults_of_wording(mention, cast), "")
                # Sites have been published with such sentences unchecked, and must still build.
                is_warning = bool(_BEYOND_ASCII.search(mention.others))
            if fault:
                way_out = f'If it is only mentioned, write "[{found[0]}]{{}}".'
                yield Misnaming(f"{found[0]} {fault}. {way_out}", is_warning)


def _faults_of_presence(at: _Mention, cast: Cast) -> Iterator[str]:
    card = at.card
    if card not in cast.present:
        yield "is not in this position"
    if card not in cast.twins and (card in at.listed or _is_against_itself(at)):
        yield "is named twice"


def _faults_of_wording(at: _Mention, cast: Cast) -> Iterator[str]:
    if at.label == "answer":  # It may be wrong on purpose, or suppose another move.
        return
    for faults in (_faults_of_owner, _faults_of_order, _faults_of_target, _faults_of_place):
        yield from faults(at, cast)


def _is_against_itself(at: _Mention) -> bool:
    return bool(re.search(rf"\b{at.card}\b[^.;:,]*$", at.before))


def _named(pattern: re.Pattern[str], at: _Mention, cast: Cast) -> str:
    """The player who is the subject of such words, if they stand before the card."""
    found = pattern.search(at.before)
    return found["who"].lower() if found and found["who"].lower() in cast.held else ""


def _names_another(words: str, cast: Cast) -> bool:
    return any(word in cast.held and word != "you" for word in re.findall(r"\w+", words.lower()))


def _faults_of_owner(at: _Mention, cast: Cast) -> Iterator[str]:
    card = at.card
    for pattern in (_OWNS, _HOLDS, _PLAYED):
        is_to_beat = pattern is _HOLDS and at.after.startswith(" to ")
        is_flipped = pattern is _PLAYED and card in cast.stock and card in cast.moved
        who = _named(pattern, at, cast)
        is_to_come = card in cast.stock and (pattern is _PLAYED or card not in cast.seen)
        is_so_far = not at.label and cast.had.get(who) and not is_to_come
        if (
            who
            and card not in (cast.had if is_so_far else cast.held)[who]
            and not is_to_beat
            and not is_flipped
        ):
            yield "is not the learner's" if who == "you" else f"is not {who.capitalize()}'s"
    is_current = re.search(r"(?:have|hold) $", at.before)
    if is_current and _named(_HOLDS, at, cast) == "you" and card not in cast.reach:
        yield "is not in the learner's hand"
    played = _PLAYED.search(at.before)
    if played and _named(_PLAYED, at, cast) and not played["may"] and card not in cast.moved:
        yield "is never played"
    others = {_named(_PLAYED, at, cast), _named(_BEATS_IT, at, cast)} - {"", "you"}
    is_told = others and cast.good and not _SUPPOSING.search(at.before)
    is_past = is_told or _IN_THE_PAST.search(at.before)
    if not at.label and is_past and cast.past and card not in cast.past:
        yield "has not been played when this starts"


def _faults_of_order(at: _Mention, cast: Cast) -> Iterator[str]:
    is_order = _TAP.search(at.before) or _PLAY.search(at.before)
    if not is_order and not _TRY.search(at.before):
        return
    if at.card not in cast.seen:
        yield "is one that the learner cannot see"
    if at.card not in cast.reach | cast.good and not _TAP.search(at.before):
        yield "is not the learner's to play"
    if not at.label and at.card in cast.idle - cast.good and not _TAP.search(at.before):
        yield "is not the learner's to play"
    if not at.label and at.card in cast.past - cast.hand - cast.good and not is_order:
        yield "has been played already"
    is_advice = at.label == "hint" or not _AN_EXPERIMENT.search(at.others)
    if is_order and is_advice and at.label != "done" and cast.good and at.card not in cast.good:
        yield "is in no move that reaches the goal"


def _faults_of_target(at: _Mention, cast: Cast) -> Iterator[str]:
    card, who = at.card, _named(_BEATS_IT, at, cast)
    if card in cast.twins:
        return
    if who not in ("", "you") and card in cast.idle and card in cast.held[who] - cast.moved:
        yield f"is in {who.capitalize()}'s own hand"
    if _TO_BEAT.search(at.before) and not _names_another(at.before, cast):
        is_own = card in cast.hand and not at.before.lower().endswith(("cover ", "covers "))
        if is_own and (not at.label or at.before.endswith("Beat ")):
            yield "is in the learner's own hand"
        if card in cast.stock | cast.idle and card not in cast.moved:
            yield "is never played"


def _faults_of_place(at: _Mention, cast: Cast) -> Iterator[str]:
    card = at.card
    is_drawn = _DRAWN.search(at.before) or _IN_STOCK.match(at.after)
    if is_drawn and cast.stock and card not in cast.stock:
        yield "is not from the stock"
    is_in_a_hand = card in (cast.hand | cast.idle) - cast.twins - cast.stock - cast.past
    if is_in_a_hand and (_TURNED_UP.search(at.before) or at.after.startswith(" was turned")):
        yield "is in a hand"
    is_trump = _A_TRUMP.search(at.before) or _IS_A_TRUMP.match(at.after)
    if is_trump and card[-1] in SUITS and card[0] != "J" and card[-1] not in cast.trumps:
        yield "is not a trump"
    is_placed = _HOLDS.search(at.before) or _OF_HIDDEN_CARDS.search(at.others)
    if card not in cast.seen and not is_placed:
        yield "is hidden from the learner. Say who holds it, or show it"
    if card not in cast.moved | cast.twins:
        if card in cast.stock and not _OF_THE_STOCK.search(at.others):
            yield "stays in the stock, and this sentence does not say so"
        if card in cast.idle and not at.label and not _names_another(at.others, cast):
            yield "stays in another hand, and this sentence does not say whose"
