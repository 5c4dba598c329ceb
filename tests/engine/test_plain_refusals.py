"""A set-up that is refused is told to a player without ids, and to an author with them."""

import json
import re
from itertools import combinations
from random import Random

import pytest

import cardlore
from cardlore.core.registry import MOST_PLAYERS, recipe, twists_of
from cardlore.service import handle

GAMES = [info.id for info in cardlore.games()]
OPTIONS = {name for game in GAMES for name in recipe(game).options}
# An id of one word, such as "war" or "pack", is also English. It is found by its quotes.
NOTATION = "|".join(name for name in {*GAMES, *OPTIONS} - {"throw-ins", "pick-up"} if "-" in name)
FOR_AUTHORS = re.compile(rf'["=_]|\b(line|[Ss]eat) \d|Error|\b({NOTATION})\b')


def told(**request):
    """What a player reads of a refusal, or None if there is none."""
    answer = json.loads(handle(json.dumps(request)))
    return answer.get("plain", answer.get("error"))


def refusal(game, **fields):
    return told(ask="setup", fields={"game": game, **fields})


def for_authors(sentences):
    said = set(sentences) - {None}
    assert said
    return [sentence for sentence in said if FOR_AUTHORS.search(sentence)]


def test_twists_that_clash(everything):
    first = {recipe(game).family: game for game in reversed(GAMES)}
    pairs = [
        (game, p) for family, game in first.items() for p in combinations(twists_of(family), 2)
    ]
    pairs = pairs if everything else Random(1).sample(pairs, 60)
    pairs += [("goat", ["goat-draw", "goat-halves"]), ("witch", ["war"]), ("witch", ["nonesuch"])]
    assert for_authors(refusal(game, twists=" ".join(pair)) for game, pair in pairs) == []


def test_options_that_a_game_lacks_or_that_cannot_be_so():
    wrong = [(game, f"{name}=9999") for game in GAMES for name in [*recipe(game).options, "odd"]]
    said = [refusal(game, options=pair) for game, pair in wrong]
    assert for_authors(said) == []
    assert "For “Deals”, choose a number from 1 to 100." in said


def test_too_many_players(everything):
    games = GAMES if everything else ["durak-throw-in", "durak-2x2", "sixty-six", "klondike"]
    deal = {"ask": "table", "people": ["You"], "seat": 0}
    crowds = [{"game": game, "players": str(MOST_PLAYERS + 1)} for game in games]
    said = [told(**deal, fields=fields) for fields in crowds]
    assert for_authors(said) == []
    assert "By these rules, the number of players must be 4 or 6." in said


@pytest.mark.parametrize(
    "record",
    [
        "cardlore 9",
        "cardlore 1\ngame: nonesuch",
        "cardlore 1\ngame: durak-single-joker\noptions: pack=52",
        "cardlore 1\ngame: durak-kind\ntwists: durak-boring",
        "cardlore 1\ngame: durak-kind\nplayers: 14",
    ],
    ids=range(5),
)
def test_a_record_whose_set_up_is_refused(record):
    assert for_authors([told(ask="table", record=record, people=["You"], seat=0)]) == []


def test_a_fault_of_the_programs_own():
    assert for_authors([told(ask="table")]) == []


def test_an_author_is_still_given_the_ids():
    with pytest.raises(cardlore.CardloreError) as caught:
        cardlore.start("durak-kind", twists=["durak-boring"])
    assert '"durak-boring" and "durak-kind"' in str(caught.value)
    assert for_authors([str(caught.value)]) != []
