"""The cards on a game's tile."""

import pytest

from cardlore_tutorials.pages.book import open_book
from cardlore_tutorials.render.pictures import pictures
from tests.sites import write

PAGE = "---\ngame: %s\ntitle: Ours\nrules-only: yes\nplayers: 2\npack: 36\n%s\n---\n\n%s"
RULE = "## Play\n\n### Cover it {#cover}\n\nCover it.\n\n```cards\n7S/9S: Covered\n```\n"


def book_of(folder, **pages):
    write(folder, {f"games/{game}.md": PAGE % (game, *page) for game, page in pages.items()})
    return open_book(folder)


def test_a_page_chooses_or_its_diagram_does_and_no_two_are_alike(tmp_path):
    library = book_of(tmp_path, a=("", RULE), b=("", RULE), c=('picture: "? QS/KS"', RULE)).library
    found = pictures(library, library.in_order())
    assert (found["a"], found["c"]) == ((("7S", "9S"),), (("?",), ("QS", "KS")))
    assert len(found["b"]) == 3


@pytest.mark.parametrize("cards", ["6S 7S 8S 9S 10S", "tile.png", '""'])
def test_a_picture_that_cannot_be_drawn_is_refused(tmp_path, cards):
    [error] = book_of(tmp_path, a=(f"picture: {cards}", RULE)).problems.errors
    assert 'a.md:7: "picture" takes up to 4 cards' in str(error)
