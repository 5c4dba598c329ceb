"""Whether the diagrams of a page of format 2 are true as they are written."""

from collections.abc import Iterator

from cardlore.teaching.bindings import Setting
from cardlore.teaching.diagram_claims import untruths
from cardlore_tutorials.pages.claims import nearest
from cardlore_tutorials.pages.examples import game_fields
from cardlore_tutorials.pages.library import Rulebook
from cardlore_tutorials.pages.model import Wording
from cardlore_tutorials.pages.problems import Problems


def check_diagrams(book: Rulebook, problems: Problems) -> None:
    """Check every line of the book's own page, in the nearest setting in which it is shown."""
    for wording, setting in _passages(book) if book.page.format > 1 else ():
        for group in wording.diagrams if wording else ():
            game = game_fields(book, setting)
            for cause in untruths(group.line, game, setting) if group.line else ():
                problems.error(group.place or book.page.place, cause)


def _passages(book: Rulebook) -> Iterator[tuple[Wording | None, Setting]]:
    page = book.page
    plain = [page.intro, page.tips, page.sources]
    plain += [each for step in page.steps for each in (step.wording, *step.replies.values())]
    plain += [each for question in page.questions for each in (question.wording, question.why)]
    yield from ((wording, book.setting) for wording in plain)
    for rule in page.rules:
        for each in (rule, *rule.rewordings):
            setting = nearest(book.setting, f"{rule.when} {each.when}")
            yield from ((wording, setting) for wording in (each.wording, *each.rulings))
