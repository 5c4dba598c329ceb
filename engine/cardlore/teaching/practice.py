"""Fresh questions, drawn from simulated play of any game."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random

from cardlore.core.errors import CardloreError
from cardlore.core.messages import Message, Voice
from cardlore.core.records import Header
from cardlore.core.registry import recipe
from cardlore.core.timeline import Timeline
from cardlore.core.views import Json
from cardlore.teaching.fairness import is_fair, key_of
from cardlore.teaching.outcome_questions import scoring_event
from cardlore.teaching.practice_cases import LARGEST_HAND, Candidate, candidates
from cardlore.teaching.questions import Case, ask, rules_explained

_MOST_SEATS = 3
_LENGTHS_OF_SIMULATIONS = (60, 60, *[500] * 6)
_TRIES_OF_A_RULE = 4
_PULL_OF_A_MISS = 6
_PULL_OF_A_PLAIN_RULE = 0.1
_ASKS = {
    "playable": Message("Which of your cards can you play?"),
    "forbids": Message("Which rule says no?"),
    "allowed": Message("Is this allowed?"),
    "trick": Message("Which card wins?"),
    "happens": Message("What happens now?"),
    "score": Message("How many points does {who} score?", you="How many points do you score?"),
    "next": Message("Who moves next?"),
    "winner": Message("How does the game end?"),
    "count": Message(
        "How many cards will {who} hold after this?", you="How many cards will you hold after this?"
    ),
}
Asked = Sequence[Sequence[str]]
"""Questions in order, each as its rule and its key."""


def practice(
    header: Header, seed: int, misses: Mapping[str, int], asked: Asked = ()
) -> Json | None:
    """A question that differs from those lately `asked`, or None if play showed nothing to ask.

    The rule is chosen first, so rare rules come up as often as common ones, and those that the
    learner has missed come up more.
    """
    generator = Random(seed)
    stale = []
    for moves in _LENGTHS_OF_SIMULATIONS:
        for question in _questions(header, moves, misses, generator):
            if not _staleness(question, asked):
                return question
            stale.append(question)
    return min(stale, key=lambda question: _staleness(question, asked), default=None)


def _staleness(question: Json, asked: Asked) -> int:
    """Any ten in a row are to cover three rules, with no answer right more than six times."""
    rule, lately = question["rules"][0], {rule for rule, _ in asked[-6:]}
    repeats = sum(key == question["key"] for _, key in asked[-9:])
    return 2 * max(0, repeats - 4) + (rule in lately and len(lately) < 3)


def _questions(
    header: Header, moves: int, misses: Mapping[str, int], generator: Random
) -> Iterator[Json]:
    """From one simulation, a question about each rule that has one."""
    chosen = recipe(header.game, header.twists)
    counts = chosen.player_counts(chosen.read_options(header.options))
    players = generator.choice([count for count in counts if count <= _MOST_SEATS] or counts[:1])
    game = Timeline.begin(replace(header, players=players), generator.getrandbits(32))
    guards = chosen.safeguard_ids
    by_rule: dict[str, list[Candidate]] = {}
    for rule, candidate in candidates(game, moves, generator):
        if rule not in guards:
            by_rule.setdefault(rule, []).append(candidate)
    while by_rule:
        weights = [_pull(by_rule[rule], misses.get(rule, 0)) for rule in by_rule]
        (rule,) = generator.choices(list(by_rule), weights)
        found = by_rule.pop(rule)
        kinds = Counter(kind for kind, _ in found)
        evenly = [1 / kinds[kind] for kind, _ in found]
        for kind, case in generator.choices(found, evenly, k=min(len(found), _TRIES_OF_A_RULE)):
            question = _fairly_asked(kind, case)
            is_about_it = question and rule in question["rules"]
            if question and is_about_it and rules_explained(question).isdisjoint(guards):
                yield question | {"rules": list(dict.fromkeys([rule, *question["rules"]]))}
                break


def _pull(found: Sequence[Candidate], misses: int) -> float:
    """A rule that only ever allows a move makes a poor question."""
    is_plain = all(kind == "allowed" for kind, _ in found)
    return (_PULL_OF_A_PLAIN_RULE if is_plain else 1) + _PULL_OF_A_MISS * misses


def _fairly_asked(kind: str, case: Case) -> Json | None:
    """The question, with the cards that its answer hangs on laid open if they are few."""
    for laid_open in (False, True):
        each = _with_small_zones_open(case) if laid_open else case
        try:
            question = ask(kind, each)
        except CardloreError:  # It has no wrong answer, or no right one: nothing to learn.
            return None
        if kind == "trick" and "card" not in question["options"][0]:
            return None
        if is_fair(question, each):
            return question | {"asks": _asks(kind, case), "key": key_of(question)}
    return None


def _asks(kind: str, case: Case) -> Json:
    text, child = (
        _asked_by(case.viewer.voice._replace(for_child=c), kind, case) for c in (False, True)
    )
    return {"text": text} | ({"child": child} if child != text else {})


def _asked_by(voice: Voice, kind: str, case: Case) -> str:
    """A score is asked in the game's own sentence, which says whose it is and what it counts."""
    asks = _ASKS[kind](who=case.seat)
    if kind == "score":
        event = scoring_event(case)
        number = re.compile(rf"\b{event.points}\b(?![♠♥♦♣])")
        said = voice.say(event.told_to(case.viewer.eyes)).split(". ")
        sentence, gaps = number.subn("___", next(filter(number.search, said), "").rstrip("."))
        if gaps == 1 and "=" not in sentence:  # A sum would give the answer away.
            asks = Message("{sentence}. Which number is missing?", sentence=sentence)
    return voice.say(asks)


def _with_small_zones_open(case: Case) -> Case:
    """Those that the moves change, and that are small enough to read."""
    before, after = (game.rules.zones(game.state) for game in (case.before, case.latest))
    now = {zone.id: zone.cards for zone in after}
    shown = [z.id for z in before if z.cards != now.get(z.id) and len(z.cards) <= LARGEST_HAND]
    return replace(case, viewer=replace(case.viewer, shown=shown))
