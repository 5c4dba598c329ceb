"""Whether the words of a page's steps and questions are true of their positions."""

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


def _check_wording(
    wording: Wording, label: str, cast: Cast, book: Rulebook, problems: Problems
) -> None:
    written_on = next((p for p in book.layers if p.path == wording.origin.path), book.page)
    passages = (wording.place, wording.text), (wording.child_place or wording.place, wording.child)
    for place, prose in passages:
        for cause, is_warning in misnamed(prose, cast, label, written_on.language):
            (problems.warn if is_warning else problems.error)(place, cause)
        for cause in untruths(prose, book.setting):
            problems.error(place, cause)


def _check_step(
    step: LessonStep,
    fields: dict[str, str],
    frames: dict[str, Json],
    book: Rulebook,
    problems: Problems,
) -> None:
    cast = Cast.of_step(fields, frames)
    titled = replace(step.wording, text=f"{step.title}\n\n{step.wording.text}")
    for label, wording in {"": titled, **step.replies}.items():
        _check_wording(wording, label, cast, book, problems)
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
    for wording in filter(None, (question.wording, question.why, *answers)):
        label = "" if wording is question.wording else "answer"
        _check_wording(wording, label, cast, book, problems)
    about = {question.rule} if question.choices else {*key["rules"], *rules_explained(key)}
    _check_no_safeguard(about, question.wording.place, book, problems)


def _check_no_safeguard(rules: set[str], place: Place, book: Rulebook, problems: Problems) -> None:
    for rule in rules.intersection(book.recipe.safeguard_ids):
        problems.error(place, f'"{rule}" is a safeguard, which nobody need learn. Take this out.')
