"""Whether a question can be answered from what it shows."""

from collections.abc import Collection
from dataclasses import replace
from random import Random

from cardlore.core.cards import Card
from cardlore.core.errors import CardloreError
from cardlore.core.timeline import Timeline
from cardlore.core.views import Json
from cardlore.core.words import with_symbols
from cardlore.teaching.cases import Case
from cardlore.teaching.questions import ask

_REDEALS = 12


def key_of(question: Json) -> str:
    """Its right answers, as one text."""
    right = (option for option in question["options"] if option["right"])
    return " ".join(sorted(o.get("card") or o.get("rule") or o["label"] for o in right))


def is_fair(question: Json, case: Case, told: Collection[Card] = (), tries: int = _REDEALS) -> bool:
    """Whether its key stays the same as the cards that it neither shows nor tells are redealt."""
    story = " ".join(sentence["text"] for sentence in question["story"])
    known = {*told, *(card for card in case.before.rules.pack if with_symbols(card) in story)}
    generator = Random(0)
    for _ in range(tries):
        try:
            other = ask(question["kind"], redealt(case, known, generator))
        except CardloreError:  # The story could not have happened with these cards.
            continue
        if other["story"] == question["story"] and key_of(other) != key_of(question):
            return False
    return True


def redealt(case: Case, known: Collection[Card], generator: Random) -> Case:
    """The same moves, with the cards that the viewer cannot see changed among themselves."""
    rules, viewer, state = case.before.rules, case.viewer, case.before.state.clone()
    places = [
        (zone.cards, index)
        for zone in rules.all_zones(state)
        if not zone.echo and not viewer.opens(zone)
        for index in zone.hidden_from(viewer.seat)
        if zone.cards[index] not in known
    ]
    hidden = [cards[index] for cards, index in places]
    shuffled = generator.sample(hidden, len(hidden))
    for (cards, index), card in zip(places, shuffled, strict=True):
        cards[index] = card
    rules.settle(state, places, generator)
    before = case.before.supposing(state)
    swaps = dict(zip(hidden, shuffled, strict=True))
    return replace(case, before=before, after=case.after and _replayed(case, before, swaps))


def _replayed(case: Case, game: Timeline, swaps: dict[Card, Card]) -> Timeline:
    for turn in case.outcome.turns(case.before.length):
        assert turn.move
        cards = tuple(swaps.get(card, card) for card in turn.move.cards)
        game = game.then(turn.move._replace(cards=cards))
    return game
