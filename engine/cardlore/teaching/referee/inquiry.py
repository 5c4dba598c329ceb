"""Ruling on what is known: the engine is asked in many worlds, and they must all agree."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, product
from math import prod
from random import Random

from cardlore.core.errors import CardloreError
from cardlore.core.messages import YOU, Message, Voice
from cardlore.core.views import Json
from cardlore.teaching.referee.disputes import Dispute, Finding, Question, Unknown, World
from cardlore.teaching.referee.hands import cards_asked, holding_any

_MOST_WORLDS = 40
_RANDOM_STARTS = 2
_SENTENCE_GAP = re.compile(r"(?<=[.!?]) ")
_PLAYERS = (
    Message("The first player"),
    Message("The second player"),
    Message("The third player"),
    Message("The fourth player"),
    Message("The fifth player"),
    Message("The sixth player"),
)
MOST_NAMED = len(_PLAYERS)

Values = tuple[str, ...]
"""A world's answers, in the order of the unknowns."""


class Inquiry:
    """One question about one table."""

    def __init__(self, question: Question, dispute: Dispute) -> None:
        self._question, self._dispute = question, dispute
        self._unknowns = question.unknowns(dispute)
        known = dispute.known
        self._given = {e.key: known[e.key] for e in self._unknowns if known.get(e.key) in e.choices}
        self._found: dict[Values, Sequence[Finding]] = {}

    def outcome(self) -> tuple[list[Unknown], Json]:
        """The questions that are answered, and either the `ruling` or what it `asks` next."""
        held = filter(None, map(cards_asked, self._dispute.known))
        answered = [each for each in self._unknowns if each.key in self._given]
        answered += [holding_any(self._dispute, cards) for cards in held]
        worlds = self._worlds(self._given)
        if not worlds:
            raise CardloreError(Message("The cards could not lie like this in this game."), "cards")
        findings = [finding for found in worlds.values() for finding in found]
        if len({_gist(found) for found in worlds.values()}) > 1:
            return answered, {"asks": self._telling_apart(worlds) | _anyway(findings)}
        if hinges := findings[0].hinges:
            return answered, {"asks": self._about_the_hand(holding_any(self._dispute, hinges))}
        return answered, {"ruling": _ruling(findings)}

    def _worlds(self, known: World) -> dict[Values, Sequence[Finding]]:
        """Those that could be so, with what the engine finds in each."""
        keys = [each.key for each in self._unknowns]
        choices = [
            [known[each.key]] if each.key in known else list(each.choices)
            for each in self._unknowns
        ]
        tried = list(dict.fromkeys(_covering(choices)))
        for values in tried:
            if values not in self._found:
                world = dict(zip(keys, values, strict=True))
                self._found[values] = self._question.find(self._dispute, world)
        return {values: self._found[values] for values in tried if self._found[values]}

    def _telling_apart(self, worlds: dict[Values, Sequence[Finding]]) -> Json:
        """Of the unknowns that change the ruling, the one whose answers most often settle it."""
        gists = {values: _gist(found) for values, found in worlds.items()}
        differences = [
            [at for at, value in enumerate(one) if value != other[at]]
            for one, other in combinations(gists, 2)
            if gists[one] != gists[other]
        ]
        fewest = min(map(len, differences))
        telling = sorted({at for each in differences if len(each) == fewest for at in each})

        def settled(at: int) -> dict[str, Finding | None]:
            groups: dict[str, list[Values]] = {}
            for values in worlds:
                groups.setdefault(values[at], []).append(values)
            return {value: _sole([worlds[v] for v in group]) for value, group in groups.items()}

        at = max(telling, key=lambda at: any(settled(at).values()))
        unknown, given = self._unknowns[at], self._given
        after = {value: self._worlds(given | {unknown.key: value}) for value in unknown.choices}
        leads_to = {value: _sole(list(found.values())) for value, found in after.items() if found}
        return asking(unknown, leads_to)

    def _about_the_hand(self, unknown: Unknown) -> Json:
        leads_to, dispute = {}, self._dispute
        for value in unknown.choices:
            known = {**dispute.known, unknown.key: value}
            after = Inquiry(self._question, replace(dispute, known=known))
            leads_to[value] = _sole(list(after._worlds(self._given).values()))
        return asking(unknown, leads_to)


def _covering(choices: Sequence[Sequence[str]]) -> Iterator[Values]:
    """Every world, or where they are too many, every change of one answer to several."""
    if prod(map(len, choices)) <= _MOST_WORLDS:
        yield from product(*choices)
        return
    generator = Random(0)
    starts = [[each[0] for each in choices], [each[-1] for each in choices]]
    starts += [[generator.choice(each) for each in choices] for _ in range(_RANDOM_STARTS)]
    for start in starts:
        for at, values in enumerate(choices):
            yield from ((*start[:at], value, *start[at + 1 :]) for value in values)


def _gist(found: Sequence[Finding]) -> object:
    """What worlds must agree on. A refusal must have one reason in them all."""
    verdict, headline, said, hinges = found[0]
    return verdict, str(headline), hinges, verdict == "no" and said[0][0]


def _anyway(findings: Sequence[Finding]) -> Json:
    """The verdict, if worlds differ only in why a move is refused, or in when it may be made."""
    verdicts = {finding.verdict for finding in findings}
    if verdicts == {"no"}:
        return {"anyway": "no"}
    is_allowed = verdicts <= {"yes", "later"} and not any(each.hinges for each in findings)
    return {"anyway": "later"} if is_allowed else {}


def _sole(worlds: Sequence[Sequence[Finding]]) -> Finding | None:
    """The finding of worlds that agree, and leave nothing to ask."""
    is_settled = len(set(map(_gist, worlds))) == 1 and not worlds[0][0].hinges
    return worlds[0][0] if is_settled else None


def _ruling(findings: Sequence[Finding]) -> Json:
    """It says only what is true in every world."""
    names = [*map(str, _PLAYERS)] if findings[0].verdict == "told" else [YOU]
    worded = [
        [words for _, message in finding.said for words in _sentences(message, names)]
        for finding in findings
    ]
    return {
        "verdict": findings[0].verdict,
        "headline": str(findings[0].headline),
        "said": [words for words in worded[0] if all(words in other for other in worded)],
        "rules": list(dict.fromkeys(rule for finding in findings for rule, _ in finding.said)),
    }


def _sentences(message: Message, names: Sequence[str]) -> list[str]:
    return [words for words in _SENTENCE_GAP.split(Voice(names).say(message)) if words]


def asking(unknown: Unknown, leads_to: dict[str, Finding | None]) -> Json:
    """A question with its possible answers, each with the ruling if it settles one."""
    values = sorted(leads_to, key=lambda value: int(value) if value.isdecimal() else 0)
    choices = [
        {"value": value, "label": str(unknown.choices[value])}
        | ({"verdict": then.verdict, "headline": str(then.headline)} if then else {})
        for value in values
        for then in [leads_to[value]]
    ]
    asks = {"key": unknown.key, "text": str(unknown.asks), "cards": list(unknown.cards)}
    return asks | {"choices": choices, "most": unknown.most}
