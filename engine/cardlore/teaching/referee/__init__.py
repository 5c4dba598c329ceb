"""The referee: rulings on a table as it lies, where much is unknown."""

from functools import lru_cache

from cardlore.authoring.games import CardGame
from cardlore.core.cards import Card, without
from cardlore.core.errors import CardloreError
from cardlore.core.messages import Message
from cardlore.core.notation import read_card
from cardlore.core.records import Header
from cardlore.core.registry import recipe
from cardlore.core.views import Json
from cardlore.teaching.referee.bouts import bout_questions
from cardlore.teaching.referee.disputes import Dispute, Place, Question, Unknown
from cardlore.teaching.referee.inquiry import Inquiry
from cardlore.teaching.referee.piles import pile_questions
from cardlore.teaching.referee.scores import Reckoning, Scoring, scorings
from cardlore.teaching.referee.stage import FAULTS, Stage
from cardlore.teaching.referee.tricks import trick_questions
from cardlore.teaching.rulebooks import setup_of

_COVERED_BY = "/"


@lru_cache(maxsize=2)
def _stage(fields: tuple[tuple[str, str], ...]) -> Stage:
    header = Header.from_fields(dict(fields))
    return Stage(recipe(header.game, header.twists), header.options)


forget_stages = _stage.cache_clear


def _questions(stage: Stage) -> list[Question | Scoring]:
    if not isinstance(stage.rules, CardGame) or not stage.keywords:
        return []
    kinds = (bout_questions, trick_questions, pile_questions, scorings)
    found: dict[str, Question | Scoring] = {}
    for question in (question for kind in kinds for question in kind(stage)):
        found.setdefault(question.id, question)
    return list(found.values())


def questions_for(request: Json) -> Json:
    """What can be asked about the game of `fields`, with its pack and its options."""
    stage = _stage(tuple(request["fields"].items()))
    questions = [
        {
            "id": question.id,
            "title": str(question.title),
            "places": [place._asdict() | {"label": str(place.label)} for place in question.places],
        }
        for question in _questions(stage)
    ]
    setup = setup_of(Header.from_fields(request["fields"]))
    return {"questions": questions, "pack": [*map(str, stage.pack)], "setup": setup}


def rule_on(request: Json) -> Json:
    """The `ruling` on a `question` about the `cards` in its places, or else what it `asks`.

    `known` has the answers so far. Those that it uses come back in words, as `answered`.
    """
    stage = _stage(tuple(request["fields"].items()))
    question = next((each for each in _questions(stage) if each.id == request["question"]), None)
    if question is None:
        raise CardloreError(Message("That question does not arise in this game."), "question")
    laid = {place: _read(place, request["cards"].get(place.id, [])) for place in question.places}
    cards = {place.id: [card for card, _ in pairs] for place, pairs in laid.items()}
    covers = [cover for place, pairs in laid.items() if place.pairs for _, cover in pairs]
    known = {str(key): str(value) for key, value in request.get("known", {}).items()}
    dispute = Dispute(stage, cards, covers, known)
    if extra := without(dispute.in_sight(), stage.pack):
        why = Message("This game's pack has no {card} to spare.", card=extra[0])
        raise CardloreError(why, "cards")
    answered, outcome = _outcome(question, dispute)
    in_words = [
        {
            "key": each.key,
            "text": str(each.asks),
            "cards": list(each.cards),
            "answer": str(each.choices.get(known[each.key], known[each.key])),
        }
        for each in answered
        if each.key in known
    ]
    return outcome | {"answered": in_words}


def _outcome(question: Question | Scoring, dispute: Dispute) -> tuple[list[Unknown], Json]:
    try:
        if isinstance(question, Scoring):
            return Reckoning(question, dispute).outcome()
        return Inquiry(question, dispute).outcome()
    except FAULTS as error:
        why = Message("The referee cannot rule on these cards. The game's rules will settle it.")
        raise CardloreError(why, "cards") from error


def _read(place: Place, written: list[str]) -> list[tuple[Card, Card | None]]:
    if not place.least <= len(written) <= place.most:
        raise CardloreError(Message("Some cards are missing, or there are too many."), "cards")
    parts = [text.partition(_COVERED_BY) for text in written]
    return [
        (read_card(card), read_card(cover) if cover and place.pairs else None)
        for card, _, cover in parts
    ]
