"""The steps of other pages' lessons that still hold in a variant, for someone who starts there."""

from collections.abc import Iterator
from typing import NamedTuple

from cardlore import CardloreError
from cardlore.core.views import Json
from cardlore.teaching.lessons import Step
from cardlore_tutorials.pages.book import Book
from cardlore_tutorials.pages.library import Rulebook
from cardlore_tutorials.pages.model import LessonStep, Page
from cardlore_tutorials.pages.teaching_claims import is_true_of
from cardlore_tutorials.pages.tutorial import fields_of, frames_if_alike


class Inherited(NamedTuple):
    """A step, as it runs under the variant's rules."""

    step: LessonStep
    fields: dict[str, str]
    frames: dict[str, Json]


def inherited_steps(book: Book, page: Page) -> Iterator[Inherited]:
    """Those that go just the same way here, and whose words pass this game's checks.

    A lesson that ends by playing a deal out has that step left off, since more is to come.
    """
    for above in book.library.ancestors(page):
        if above.format > 1 and above.game in book.tutorials:
            steps = list(zip(above.steps, book.tutorials[above.game].steps, strict=True))
            has_finale = len(steps) > 1 and "until" in above.steps[-1].position.fields
            for step, (_, frames) in steps[: len(steps) - has_finale]:
                yield from _if_it_holds(step, frames, book.library.rulebook(page))


def _if_it_holds(step: LessonStep, theirs: dict[str, Json], book: Rulebook) -> Iterator[Inherited]:
    try:
        fields = fields_of(book, step.position)
        frames = frames_if_alike(Step(fields), theirs)
    except CardloreError:  # Its position cannot arise here, or its goal cannot be reached.
        return
    if frames and is_true_of(step, fields, frames, book):
        yield Inherited(step, fields, frames)
