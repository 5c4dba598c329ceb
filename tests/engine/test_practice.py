"""Practice is varied, and asks only what can be answered."""

from collections import Counter

import pytest

import cardlore
from cardlore.core.registry import recipe
from cardlore.teaching.fairness import is_fair
from cardlore.teaching.questions import ask, read_case, rules_explained
from tests.tables import asked

SAMPLE = ("durak-throw-in", "cheat", "witch", "eroshki", "klaberjass", "klondike", "navalka-open")
GAMES = [
    pytest.param(info.id, marks=[] if info.id in SAMPLE else pytest.mark.exhaustive)
    for info in cardlore.games()
    if info.id != "clock"  # It has no choice to ask about.
]
FEWER_RULES = {"pyramid": 2}  # Only two of its rules are ever in doubt.


def practise(game, count, misses=None):
    questions = []
    for seed in range(count):
        lately = [[question["rules"][0], question["key"]] for question in questions[-9:]]
        request = {"game": game, "twists": [], "seed": seed, "misses": misses or {}}
        questions.append(asked({"ask": "practice", "asked": lately, **request})[0]["question"])
    return questions


@pytest.mark.parametrize("game", GAMES)
def test_any_ten_in_a_row_cover_three_rules_and_no_answer_is_right_seven_times(game):
    questions = practise(game, 14)
    for ten in (questions[at : at + 10] for at in range(5)):
        assert len({question["rules"][0] for question in ten}) >= FEWER_RULES.get(game, 3)
        rights = [str([o for o in question["options"] if o["right"]]) for question in ten]
        assert max(Counter(rights).values()) <= 6
    for question in questions:
        assert {option["right"] for option in question["options"]} == {True, False}
        assert question["rules"][0] in rules_explained(question) & {*recipe(game).rule_ids}


def test_it_favours_missed_rules():
    def times_asked(misses):
        return sum(q["rules"][0] == "take" for q in practise("durak-throw-in", 24, misses))

    assert times_asked({"take": 5}) > 2 * times_asked({}) > 0


@pytest.mark.parametrize(
    ("game", "asks"),
    [
        ("klaberjass", "How many points does Fox score?"),
        ("beggar-my-neighbour", "Fox must pay ___ cards. Which number is missing?"),
    ],
)
def test_a_score_says_whose_it_is_and_what_it_counts(game, asks):
    assert asks in {question["asks"]["text"] for question in practise(game, 20)}


@pytest.mark.parametrize(("shown", "is_answerable"), [("", False), ("hands", True)])
def test_a_question_whose_key_hangs_on_a_hidden_card_is_unfair(shown, is_answerable):
    # Fox lays off 7S and 8S, and undercuts. With other cards, the knock would win.
    fields = {"game": "gin-rummy", "hands": "4S 5S 6S 7D | 7S 8S 3H 4C", "stock": "KD 10C 9H 6D"}
    fields |= {"pile": "JH", "played": "draw", "moves": "knock KD", "show": shown}
    case = read_case(fields)[1]
    assert is_fair(ask("winner", case), case) == is_answerable
