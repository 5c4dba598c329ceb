"""The planting of lies, whose full run is `make lies`."""

from random import Random

from cardlore_tutorials.pages.library import built_in_docs
from tests import lies

PAGE = built_in_docs() / "games/hearts.md"


def test_the_page_as_it_stands_is_not_counted_as_a_catch():
    assert not lies.is_caught(PAGE.name, PAGE.read_text("utf-8").splitlines())


def test_a_lie_of_each_kind_changes_the_page_and_is_caught():
    first = {spot.kind: spot for spot in reversed(list(lies.spots_in(PAGE)))}
    assert set(first) == {"number", "card in a diagram", "card in a step", "outcome"}
    for spot in first.values():
        lines = lies.planted(spot, Random(2))
        assert lines != PAGE.read_text("utf-8").splitlines()
        assert lies.is_caught(PAGE.name, lines), lines[spot.line]
