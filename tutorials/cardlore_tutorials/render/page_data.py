"""What a rules page hands to its scripts: the lesson's frames, the quiz's keys, the set-ups."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from cardlore.core.records import Header
from cardlore.core.views import Json, ladder_view
from cardlore.core.words import CARD_IN_TEXT
from cardlore.teaching.rulebooks import setup_of
from cardlore_tutorials.pages.library import Rulebook
from cardlore_tutorials.pages.model import LessonStep, Page, Question
from cardlore_tutorials.pages.tutorial import Tutorial
from cardlore_tutorials.render.glossary import NOT_A_CARD
from cardlore_tutorials.render.prose import Prose


def page_data(versions: Mapping[str, Rulebook], tutorial: Tutorial, prose: Prose) -> Json:
    """`versions` are the page's rules by base, with its usual one under the empty name."""
    book = versions[""]
    page = book.page
    return {
        "game": page.game,
        "playable": not (book.recipe.family.is_primer or page.rules_only),
        "ladder": ladder_view(book.recipe.compiled(None, {})),
        "setups": {
            base: setup_of(Header.from_fields(version.fields))
            for base, version in versions.items()
            if not page.rules_only
        },
        "steps": [
            step_data(step, prose) | {"fields": fields, "frames": frames}
            for step, (fields, frames) in zip(page.steps, tutorial.steps, strict=True)
        ],
        "questions": quiz_data(page, tutorial, prose),
    }


def quiz_data(page: Page, tutorial: Tutorial, prose: Prose) -> list[Json]:
    """A page's questions, each with its key."""
    keyed = zip(page.questions, tutorial.keys, strict=True)
    lots = Random(page.game)
    return [_question(_shuffled(q, lots) if page.format > 1 else q, key, prose) for q, key in keyed]


def _shuffled(question: Question, lots: Random) -> Question:
    """Its own answers, in an order that is the same in every build."""
    return replace(question, choices=tuple(lots.sample(question.choices, len(question.choices))))


def step_data(step: LessonStep, prose: Prose) -> Json:
    """The words of a step."""
    wording = step.wording
    named = CARD_IN_TEXT.finditer(NOT_A_CARD.sub("", f"{wording.text} {wording.child}"))
    return {
        "chapter": step.chapter,
        "title": step.title,
        "text": prose.spoken(wording),
        "points": sorted({card[0] for card in named}),
        **{label: prose.spoken(reply) for label, reply in step.replies.items()},
    }


def _question(question: Question, key: Json | None, prose: Prose) -> Json:
    options = [
        {
            "says": prose.spoken_line(choice.wording),
            "right": choice.right,
            "feedback": prose.spoken_line(choice.feedback),
        }
        | {
            name: prose.spoken_line(wording, wording.child)
            for name, wording in (("child", choice.wording), ("childFeedback", choice.feedback))
            if wording.child
        }
        for choice in question.choices
    ]
    typed = {"kind": "typed", "story": [], "why": []}
    own = {"options": options, "rules": [question.rule]} if options else {}
    more = {"more": prose.spoken(question.why)} if question.why else {}
    return (key or typed) | own | {"text": prose.spoken(question.wording)} | more
