"""Which rules differ between relatives, and the difference in play that each variant ships."""

from dataclasses import replace
from functools import cache

import pytest

import cardlore
from cardlore.core.records import Header
from cardlore.service import answer
from cardlore.teaching.likeness import likeness
from cardlore_tutorials.pages.book import open_book
from cardlore_tutorials.pages.library import built_in_docs
from cardlore_tutorials.pages.tutorial import run_tutorial
from cardlore_tutorials.render.comparison import Comparisons, _playing_alike
from cardlore_tutorials.render.site import Site
from cardlore_tutorials.render.traits import traits_of


@pytest.fixture(scope="module")
def book():
    return open_book(built_in_docs(), tries_games=False)


@pytest.fixture(scope="module")
def file_of(book):
    comparisons, library = Comparisons(Site(book, "assets")), book.library

    @cache
    def file_of(game):
        for layer in library.rulebook(library.pages[game]).layers[1:]:
            if layer.game not in book.tutorials:
                book.tutorials[layer.game] = run_tutorial(library.rulebook(layer))
        return comparisons.of(library.pages[game])

    return file_of


@pytest.mark.parametrize(
    ("games", "rules"),
    [
        ("durak-throw-in durak-simple", "throw-in last-throw-in no-throw-ins"),
        ("durak-throw-in durak-single-joker", "pack joker"),
        ("drunkard war", "deal"),
        ("believe-it-or-not cheat", "pack fours claim believe doubt going-out"),
        (
            "durak-throw-in durak-points",
            "goal bout-points going-out last-one-in draw top-score later-deals",
        ),
        # A marriage is as in Sixty-Six again, though the game between them restricts it.
        (
            "sixty-six schnapsen",
            "pack deal exchange closing must-head last-trick game-points level match",
        ),
    ],
)
def test_a_rule_differs_only_if_it_plays_differently(file_of, games, rules):
    ours, theirs = (file_of(game)["versions"] for game in games.split())
    assert {rule for rule in ours | theirs if ours.get(rule) != theirs.get(rule)} == {
        *rules.split()
    }


def test_a_rule_marked_same_still_differs_if_it_plays_differently(book, monkeypatch):
    page = book.library.pages["cheat"]
    rulebook = book.library.rulebook(page)
    marked = [replace(rule, is_same=True) for rule in rulebook.rules]
    monkeypatch.setitem(vars(rulebook), "rules", marked)
    parent, rules = book.library.pages[page.extends], ["pack", "doubt", "going-out"]
    assert _playing_alike(Site(book, "assets"), page, parent, rules) == {"going-out"}


def test_every_game_has_a_kind_of_play(book):
    games = [page for page in book.library.in_order() if page.path.startswith("games/")]
    kinds = {page.game: traits_of(book.library.rulebook(page), None).mechanisms for page in games}
    assert "gin-rummy" in kinds
    assert [game for game in kinds if not kinds[game]] == []


def test_the_engine_finds_the_rule_that_plays_differently():
    found = likeness([Header("durak-throw-in"), Header("durak-kind")], [])
    assert found.differ == {"next-attacker"}
    assert {"beat", "take", "refill"} <= found.seen


def test_a_joker_is_set_against_a_plain_card_in_its_place(file_of):
    difference = file_of("durak-single-joker")["fromParent"]
    plain, joker = difference["sides"]
    assert "with the red joker” is allowed in One-Joker Durak" in difference["sentence"]
    assert (plain["allowed"], joker["allowed"]) == (False, True)
    assert "stands in for the red joker" in plain["note"]


def test_games_without_examples_are_searched():
    games = [{"game": "durak-throw-in"}, {"game": "durak-suitless"}]
    found = answer({"ask": "difference", "games": games, "titles": ["A", "B"], "seeds": [0, 6]})
    assert found["sentence"].startswith("“Beat")
    assert found["sentence"].endswith("is allowed in B, but not in A.")


# What these are known for, by their summaries: a rule that one of the tables must cite.
KNOWN_FOR = {
    "durak-baltic": "counter-attack",
    "durak-capital": "mega-joker",
    "durak-double-joker": "colour-jokers",
    "durak-estonian": "low-cards-beat-jokers",
    "durak-japanese": "spades",
    "durak-kind": "next-attacker",
    "durak-magic": "magic-jokers",
    "durak-novosibirsk": "ace-jokers",
    "durak-reserve": "reserve",
    "durak-secret": "secret-trump",
    "durak-simple": "throw-in",
    "durak-single-joker": "joker",
    "durak-transfer-3": "light-transfer",
    "durak-wild": "blocking-joker",
    "old-maid": "pairs",
    "schnapsen": "exchange",
}


def what_shows(frame):
    """All that the viewer sees of a table, without its words."""
    zones = [zone | {"label": ""} for zone in frame["zones"]]
    return zones, frame["seats"], frame["notes"], frame["turn"], frame["result"]


@pytest.mark.exhaustive
def test_every_variant_parts_visibly_from_its_parent(book, file_of):
    variants = [page for page in book.library.in_order() if page.extends]
    assert KNOWN_FOR.keys() <= {page.game for page in variants}
    for page in variants:
        difference = file_of(page.game)["fromParent"]
        sides, sentence = difference["sides"], difference["sentence"]
        assert page.title in sentence or book.library.pages[page.extends].title in sentence
        assert what_shows(sides[0]["frame"]) != what_shows(sides[1]["frame"]), page.game
        assert "at the deal" in sentence or sides[0]["said"] != sides[1]["said"], page.game
        for side, game in zip(sides, (page.extends, page.game), strict=True):
            record = side["frame"]["record"]
            assert f"game: {game}\n" in record
            assert cardlore.replay(record, seed=side["seed"]).record() == record
        if rule := KNOWN_FOR.get(page.game):
            assert "at the deal" not in sentence
            assert rule in {said["rule"] for side in sides for said in side["said"]}, page.game
