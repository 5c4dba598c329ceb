"""A set-up that is refused is told to a player without ids, and to an author with them."""

import json
import re
from itertools import combinations
from random import Random

import pytest

import cardlore
from cardlore.core.options import written
from cardlore.core.registry import MOST_PLAYERS, recipe, twists_of
from cardlore.service import answer, handle

DURAK = "durak-throw-in"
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


@pytest.mark.exhaustive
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


def mixed(game, twists=(), options=None, fixed=""):
    pages = {each: {"title": f"«{at}»", "rules": []} for at, each in enumerate(GAMES)}
    request = {"base": {"game": game, "options": fixed}, "layers": [game], "pages": pages}
    return answer({"ask": "mix", "twists": twists, "options": options or {}} | request)


def test_any_mix_is_played_as_far_as_it_goes_and_the_rest_is_told_by_title(everything):
    lot, said = Random(1), []
    offered, twists = recipe(DURAK).options, list(twists_of(recipe(DURAK).family))
    for _ in range(200 if everything else 12):
        chosen = lot.sample(twists, 3)
        options = {n: written(lot.choice([*offered[n].choices])) for n in lot.sample([*offered], 3)}
        made = mixed(DURAK, chosen, options)
        kept, left_out = made["setup"], made["leftOut"]
        cardlore.start(DURAK, twists=kept["twists"], options=kept["fixed"])
        names = [*kept["twists"], *kept["fixed"], *(clash["name"] for clash in left_out)]
        assert sorted(names) == sorted([*chosen, *options])
        assert all(clash["title"] in clash["why"] for clash in left_out)
        said += [clash["why"] for clash in left_out]
    assert for_authors(said) == []


def test_a_twist_that_needs_a_later_one_is_kept_beside_a_clash():
    made = mixed(DURAK, ["durak-transfer-2", "durak-kind", "durak-boring", "durak-transfer"])
    (clash,) = made["leftOut"]
    assert (clash["name"], clash["rivals"]) == (
        "durak-boring",
        [{"name": "durak-kind", "isTwist": True}],
    )


def test_a_house_variants_own_options_are_the_usual_ones_of_a_mix():
    made = mixed(DURAK, options={"deals": "3"}, fixed="pack=52")
    usual = {option["name"]: option["choices"][0][0] for option in made["offered"]}
    assert made["setup"]["fixed"] == {"pack": "52", "deals": "3"}
    assert (usual["pack"], usual["deals"]) == ("52", "1")


def test_a_fault_of_the_programs_own():
    assert for_authors([told(ask="table")]) == []


def test_an_author_is_still_given_the_ids():
    with pytest.raises(cardlore.CardloreError) as caught:
        cardlore.start("durak-kind", twists=["durak-boring"])
    assert '"durak-boring" and "durak-kind"' in str(caught.value)
    assert for_authors([str(caught.value)]) != []
