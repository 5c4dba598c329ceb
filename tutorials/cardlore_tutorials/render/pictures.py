"""The few cards that stand for each game on its tile."""

from collections.abc import Iterable, Iterator
from itertools import chain

from cardlore.core.cards import FACES
from cardlore.core.notation import split_words
from cardlore_tutorials.pages.library import Library
from cardlore_tutorials.pages.model import MOST_PICTURED, Page, Picture

_FEWEST, _FROM_A_HAND = 2, 3


def pictures(library: Library, pages: Iterable[Page]) -> dict[str, Picture]:
    """By game: its page's own choice, or else the first of its cards that no other game shows."""
    pages = list(pages)
    chosen = {page.game: page.picture for page in pages if page.picture}
    for page in (page for page in pages if not page.picture):
        taken = set(chosen.values())
        unused = (each for each in _candidates(library, page) if each not in taken)
        chosen[page.game] = next(chain(unused, _of_the_pack(library, page)))
    return chosen


def _candidates(library: Library, page: Page) -> Iterator[Picture]:
    """What a page adds to its parent comes first, since that is what the game is known for."""
    older = [rule for above in library.ancestors(page) for rule in above.rules]
    known = {rule.id for rule in older}
    added = [rule.wording for rule in page.rules if rule.id not in known]
    changed = [rule.wording for rule in page.rules if rule.id in known]
    drawn = [group.places for rule in older for group in rule.wording.diagrams]
    diagrams = (
        tuple(map(tuple, group.places))
        for wording in (*filter(None, [page.intro]), *added, *changed)
        for group in wording.diagrams
        if group.places not in drawn
    )
    for picture in chain(diagrams, _of_the_lesson(page), _of_the_pack(library, page)):
        cards = [card for place in picture for card in place]
        if _FEWEST <= len(cards) <= MOST_PICTURED and any(card in FACES for card in cards):
            yield picture


def _of_the_lesson(page: Page) -> Iterator[Picture]:
    """The learner's hand in each step."""
    for step in page.steps:
        hand = split_words(step.position.fields.get("hands", "").partition("|")[0])
        yield tuple((card,) for card in hand if card in FACES)[:_FROM_A_HAND]


def _of_the_pack(library: Library, page: Page) -> Iterator[Picture]:
    """Hands from all over the pack."""
    pack = library.rulebook(page).compiled.pack
    stride = len(pack) // _FROM_A_HAND + 1
    for start in range(len(pack)):
        yield tuple((str(pack[(start + at * stride) % len(pack)]),) for at in range(_FROM_A_HAND))
