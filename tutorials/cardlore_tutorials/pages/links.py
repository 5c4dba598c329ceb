"""Whether a page's links and images lead anywhere."""

from collections.abc import Iterator
from os.path import exists

from cardlore.core.errors import unknown
from cardlore_tutorials.pages.contents import target_of
from cardlore_tutorials.pages.library import GAMES_INDEX, Library, built_in_docs
from cardlore_tutorials.pages.model import Page, Wording
from cardlore_tutorials.pages.problems import Problems
from cardlore_tutorials.pages.reader import RESERVED_IDS


def wordings_of_page(page: Page) -> Iterator[Wording]:
    """Every passage of a page."""
    yield from filter(None, (page.intro, page.tips, page.sources, *page.option_notes.values()))
    for rule in (each for own in page.rules for each in (own, *own.rewordings)):
        yield from filter(None, (rule.wording, rule.in_short, *rule.rulings))
    for step in page.steps:
        yield from (step.wording, *step.replies.values())
    for question in page.questions:
        yield from filter(None, (question.wording, question.why))
        yield from (
            part for choice in question.choices for part in (choice.wording, choice.feedback)
        )


def check_links(page: Page, library: Library, problems: Problems) -> None:
    """Check a page's links to rules, pages and files."""

    def is_judged(path: str) -> bool:
        """A built-in page cannot know the rules of a site's page that replaces another."""
        return (
            library.is_own(page)
            or library.docs == built_in_docs()
            or not exists(library.docs / path)
        )

    for wording in wordings_of_page(page):
        text = f"{wording.text}\n\n{wording.child}"
        for url in library.contents.dialect.links(text, wording.origin):
            if not (target := target_of(url, page.path)):
                continue
            path, anchor = target[0], target[1].partition("#")[2]
            if cause := _leads_nowhere(path, anchor if is_judged(path) else "", library):
                # Format 1 refuses only the plain form, and leaves an absolute address to the host.
                is_refused = f"]({url})" in text and not url.startswith("/")
                (problems.error if is_refused else problems.warn)(wording.place, cause)
            elif not library.contents.publishes(path) and page.path in library.contents.files:
                problems.warn(
                    wording.place, f'"{path}" is left out of the site, so it is not linked.'
                )


def _leads_nowhere(path: str, anchor: str, library: Library) -> str:
    by_path = {page.path: page for page in library.pages.values()}
    if path in by_path:
        anchors = [*library.rulebook(by_path[path]).rule_ids, *RESERVED_IDS]
        return unknown("rule to link to", anchor, anchors) if anchor not in ("", *anchors) else ""
    # A built-in page may link to any other, and the link is text on a site that lacks that one.
    if path == GAMES_INDEX or any(exists(docs / path) for docs in (library.docs, built_in_docs())):
        return ""
    return unknown("file to link to", path, [*by_path, *sorted(library.contents.files)])
