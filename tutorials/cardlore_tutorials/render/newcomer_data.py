"""The file that a variant's lesson loads for someone who is new to the whole family."""

import json

from cardlore.core.messages import Message
from cardlore.core.views import Json
from cardlore.teaching.lessons import Step
from cardlore_tutorials.pages.library import Rulebook
from cardlore_tutorials.pages.model import Page
from cardlore_tutorials.pages.newcomers import Inherited, inherited_steps
from cardlore_tutorials.render.page_data import step_data
from cardlore_tutorials.render.prose import Prose
from cardlore_tutorials.render.site import Site


def newcomer_file(site: Site, page: Page) -> dict[str, bytes]:
    """By its path, if there is one: the steps that come before the page's own.

    Where one of its own replaces one of them, that one's index stands in its place.
    """
    if not (path := site.newcomer_data(page)):
        return {}
    book = site.book.library.rulebook(page)
    prose = site.prose("newcomer").beside(book)
    kept: list[Inherited] = []
    for later in inherited_steps(site.book, page):  # One that replaces another keeps its own place.
        replaced = next((each for each in kept if later.step.replaces(each.step)), None)
        kept = [*(each for each in kept if each is not replaced), later]
    steps: list[Json | int] = [*_goal(book, prose)]
    for step, fields, frames in kept:
        own = [at for at, own in enumerate(page.steps) if own.replaces(step) and at not in steps]
        steps += own[:1] or [step_data(step, prose) | {"fields": fields, "frames": frames}]
    return {path: json.dumps(steps, separators=(",", ":"), ensure_ascii=False).encode()}


def _goal(book: Rulebook, prose: Prose) -> list[Json]:
    """The page's first rule under Goal, over a fresh deal."""
    fields, chapter = book.fields | {"seed": "1"}, str(Message("Goal"))
    return [
        {
            "chapter": chapter,
            "title": rule.title,
            "text": prose.spoken(rule.wording),
            "points": [],
            "fields": fields,
            "frames": {"": Step(fields).frame([])},
        }
        for rule in book.rules
        if rule.section == "Goal" and not rule.is_idle
    ][:1]
