"""Checks of what no engine enforces: a page that is rules only, and a table custom.

Neither may seem to be checked where it is not.
"""

from collections.abc import Iterator

from cardlore.core.errors import unknown
from cardlore.teaching.bindings import BINDING
from cardlore_tutorials.pages.library import Rulebook
from cardlore_tutorials.pages.links import wordings_of_page
from cardlore_tutorials.pages.model import Page
from cardlore_tutorials.pages.problems import Place, Problems


def check_rules_only(book: Rulebook, problems: Problems) -> None:
    """Check a page that has no engine."""
    for place, what in _needing_an_engine(book.page):
        problems.error(place, f"{what} needs an engine, and this game is rules only.")
    for rule in book.page.rules:
        if rule.after and rule.after not in book.rule_ids:
            cause = unknown("rule to stand after", rule.after, book.rule_ids)
            problems.error(rule.wording.place, cause)
    if not book.written:
        problems.error(book.page.place, 'This game has no rules. Add "### Its title {#its-id}".')


def _needing_an_engine(page: Page) -> Iterator[tuple[Place, str]]:
    yield from ((step.position.place, "A lesson step") for step in page.steps)
    for name, note in page.option_notes.items():
        yield note.place, f'The option "{name}"'
    for question in page.questions:
        if question.position:
            yield question.position.place, 'A ```question block, unlike "- [x]" answers,'
        yield from ((c.wording.place, f"{{{c.claim}}}") for c in question.choices if c.claim)
    for rule in (each for own in page.rules for each in (own, *own.rewordings)):
        yield from ((block.place, "An ```example block") for block in rule.examples)
        if rule.when:
            yield rule.wording.place, f'"when {rule.when}"'
    if page.format > 1:
        yield from _claims(page)


def _claims(page: Page) -> Iterator[tuple[Place, str]]:
    texts = [(rule.wording.place, rule.title) for rule in page.rules]
    for wording in wordings_of_page(page):
        texts += [(wording.place, wording.text), (wording.place, wording.child)]
        for group in wording.diagrams:
            if group.line and group.line.claim not in ("", "picture"):
                yield group.place or wording.place, f"{{{group.line.claim}}}"
    for place, text in texts:
        yield from ((place, f'The binding "{found[0]}"') for found in BINDING.finditer(text))


def check_customs(book: Rulebook, problems: Problems) -> None:
    """A custom is none of the engine's rules, and nothing can run an example of it."""
    for rule in (rule for rule in book.page.rules if rule.custom):
        if rule.id in book.recipe.rule_ids:
            problems.error(
                rule.wording.place,
                f'The engine enforces the rule "{rule.id}". To reword it, take out "custom". '
                "To add a custom, give it an id of its own.",
            )
        for block in (block for each in (rule, *rule.rewordings) for block in each.examples):
            problems.error(block.place, "No engine can run an example of a custom. Use ```cards.")
