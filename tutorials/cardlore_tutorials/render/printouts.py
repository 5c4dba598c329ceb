"""Pages for paper: a rules card for each base, a worksheet, and its key."""

from collections.abc import Iterator

from cardlore.core.cards import RANKS
from cardlore.core.records import Header
from cardlore.core.views import Json
from cardlore.teaching.practice import practice
from cardlore_tutorials.pages.library import Rulebook
from cardlore_tutorials.pages.model import Page
from cardlore_tutorials.render import art
from cardlore_tutorials.render.page_data import quiz_data
from cardlore_tutorials.render.rules_page import Version, versions_of
from cardlore_tutorials.render.site import Site, print_path

_FEWEST_QUESTIONS = 3


def _drawn_from_play(book: Rulebook, wanted: int) -> Iterator[Json]:
    """Questions for a page that has few of its own."""
    asked: list[tuple[str, str]] = []
    for seed in () if book.page.rules_only else range(wanted):
        if question := practice(Header.from_fields(book.fields), seed, {}, asked):
            asked.append((question["rules"][0], question["key"]))
            yield question


def _spare_cards(version: Version) -> str:
    """Pictures of the cards that other house rules may put on a card's ladders."""
    suits = {rungs[0][0][-1] for rungs in version.ladders.values() if version.follows_options}
    return "".join(art.picture(rank + suit) for suit in suits for rank in RANKS)


def printouts(site: Site, page: Page) -> dict[str, bytes]:
    """A game's printable files, by path."""
    return {path: html.encode() for path, html in _printouts(site, page)}


def _printouts(site: Site, page: Page) -> Iterator[tuple[str, str]]:
    versions = versions_of(page, site.book.library)
    book = versions[0].book
    if book.recipe.family.is_primer or page.game not in site.prints:
        return
    for version in versions:
        context = {"version": version, "prose": site.prose(), "spare_cards": _spare_cards(version)}
        yield version.card_path, site.render("card", page=page, **context)
    for name in () if page.rules_only and not page.questions else ("worksheet", "key"):
        prose = site.prose()
        questions = quiz_data(page, site.book.tutorials[page.game], prose)
        questions = [q for q in questions if {*q["rules"]}.isdisjoint(book.recipe.safeguard_ids)]
        questions += _drawn_from_play(book, _FEWEST_QUESTIONS - len(questions))
        titles = {rule.id: rule.title for rule in book.rules}
        yield (
            print_path(page, name),
            site.render(name, page=page, questions=questions, titles=titles, prose=prose),
        )
