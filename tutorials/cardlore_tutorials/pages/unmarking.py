"""Steps and questions as they are read: without the marks that bind their cards and numbers."""

from dataclasses import replace

from cardlore.teaching.bindings import unbound
from cardlore_tutorials.pages.model import Page, Wording


def unmark(page: Page) -> None:
    """Take the marks out of a page's lesson and quiz. Each part keeps itself as `marked`."""
    page.steps = [
        replace(
            step,
            chapter=unbound(step.chapter),
            title=unbound(step.title),
            wording=_plain(step.wording),
            replies={label: _plain(reply) for label, reply in step.replies.items()},
            marked=step,
        )
        for step in page.steps
    ]
    page.questions = [
        replace(
            question,
            wording=_plain(question.wording),
            why=question.why and _plain(question.why),
            choices=tuple(
                replace(choice, wording=_plain(choice.wording), feedback=_plain(choice.feedback))
                for choice in question.choices
            ),
            marked=question,
        )
        for question in page.questions
    ]


def _plain(wording: Wording) -> Wording:
    return replace(wording, text=unbound(wording.text), child=unbound(wording.child))
