"""Whether the words of a page's steps and questions are true of their positions."""

from collections.abc import Iterator
from dataclasses import replace

from cardlore.core.views import Json
from cardlore.teaching.questions import rules_explained
from cardlore_tutorials.pages.casts import Cast
from cardlore_tutorials.pages.claims import untruths
from cardlore_tutorials.pages.library import Rulebook
from cardlore_tutorials.pages.mentions import misnamed
from cardlore_tutorials.pages.model import LessonStep, Question, Wording
from cardlore_tutorials.pages.problems import Place, Problems
from cardlore_tutorials.pages.tutorial import Tutorial, fields_of

Passage = tuple[Place, str]


def check_teaching_claims(book: Rulebook, tutorial: Tutorial, problems: Problems) -> None:
    """Check the lesson and the quiz of a page of format 2, once they are known to run."""
    if book.page.format < 2 or tutorial.problems.errors:
        return
    for step, (fields, frames) in zip(book.page.steps, tutorial.steps, strict=True):
        _check_step(step.marked or step, fields, frames, book, problems)
    for question, key in zip(book.page.questions, tutorial.keys, strict=True):
        _check_question(question.marked or question, key or {}, book, problems)


def is_true_of(
    step: LessonStep, fields: dict[str, str], frames: dict[str, Json], book: Rulebook
) -> bool:
    """Whether the words of a step would pass the check in this book's game."""
    _check_step(step.marked or step, fields, frames, book, problems := Problems())
    return not problems.errors


def _passages(*wordings: Wording | None) -> Iterator[Passage]:
    for wording in filter(None, wordings):
        yield wording.place, wording.text
        yield wording.child_place or wording.place, wording.child


def _check_step(
    step: LessonStep,
    fields: dict[str, str],
    frames: dict[str, Json],
    book: Rulebook,
    problems: Problems,
) -> None:
    cast, setting = Cast.of_step(fields, frames), book.setting
    titled = replace(step.wording, text=f"{step.title}\n\n{step.wording.text}")
    for label, wording in {"": titled, **step.replies}.items():
        for place, prose in _passages(wording):
            for cause in (*misnamed(prose, cast, label), *untruths(prose, setting)):
                problems.error(place, cause)
    tables = [frame["table"] for frame in frames.values() if frame["status"] == "done"]
    shown = {said["rule"] for table in tables for said in table["said"]}
    _check_no_safeguard(shown, step.position.place, book, problems)


def _check_question(question: Question, key: Json, book: Rulebook, problems: Problems) -> None:
    block = question.position
    is_laid_out = block and not {"hands", "seed"}.isdisjoint(block.fields)
    cast = Cast.of_question(fields_of(book, block)) if block and is_laid_out else Cast()
    if "table" not in key:  # Its words are all that the learner has to go by.
        cast.seen = cast.present
    answers = [part for choice in question.choices for part in (choice.wording, choice.feedback)]
    for wording in (question.wording, question.why, *answers):
        label = "" if wording is question.wording else "answer"
        for place, prose in _passages(wording):
            for cause in (*misnamed(prose, cast, label), *untruths(prose, book.setting)):
                problems.error(place, cause)
    about = {question.rule} if question.choices else {*key["rules"], *rules_explained(key)}
    _check_no_safeguard(about, question.wording.place, book, problems)


def _check_no_safeguard(rules: set[str], place: Place, book: Rulebook, problems: Problems) -> None:
    for rule in rules.intersection(book.recipe.safeguard_ids):
        problems.error(place, f'"{rule}" is a safeguard, which nobody need learn. Take this out.')
