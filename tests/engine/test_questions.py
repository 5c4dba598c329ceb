"""Computed keys, and the claims of an author's own answers."""

from collections import Counter

import pytest

from cardlore import CardloreError
from cardlore.teaching.answers import ClaimedQuestion
from cardlore.teaching.questions import read_question

DURAK = {"game": "durak-throw-in", "hands": "7S JS 6H | 9S 8C", "trump": "H"}
DEFENCE = DURAK | {"turn": "1", "played": "attack 9S"}
LAST_BOUT = DURAK | {"hands": "7S | 9S | 6C 8C", "moves": "attack 7S; beat 7S 9S"}
MATCH = LAST_BOUT | {"options": "deals=3"}
STOCK = DURAK | {"stock": "6C KD 8H"}
TRICK = {"game": "sixty-six", "hands": "AS 9D | KS 9C", "trump": "H", "moves": "play AS; play KS"}
HEARTS = {"game": "hearts", "ask": "fact", "rule": "deal"}


@pytest.mark.parametrize(
    ("fields", "right"),
    [
        (DEFENCE | {"ask": "allowed", "move": "beat 9S 6H"}, "Yes"),
        (DEFENCE | {"ask": "allowed", "move": "beat 9S 7S"}, "No"),
        (DURAK | {"ask": "which", "choices": "attack 7S JS; attack 6H; attack JS 6H"}, "6♥"),
        (MATCH | {"ask": "dealer"}, "Owl"),
        (STOCK | {"ask": "trumps", "rule": "trump"}, "Hearts"),
        (HEARTS | {"fact": "hand"}, "13"),
        (HEARTS | {"fact": "ranks[-1]"}, "Ace"),
        (HEARTS | {"fact": "opener"}, "2C"),
    ],
)
def test_the_key_is_computed(fields, right):
    (answer,) = (option for option in read_question(fields)["options"] if option["right"])
    assert (answer.get("card") or answer["label"]).endswith(right)


def test_the_table_does_not_name_the_trumps_that_it_asks_for():
    question = read_question(STOCK | {"ask": "trumps", "rule": "trump"})
    assert (question["table"]["trumps"], question["after"]["trumps"]) == ("", "H")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        (DURAK | {"ask": "which", "choices": "attack 7S; attack 6H"}, "Just one"),
        (DURAK | {"ask": "allowed", "move": "atack 7S"}, 'Did you mean "attack"'),
        (LAST_BOUT | {"ask": "dealer"}, "a match that goes on"),
        (HEARTS | {"fact": "ranks"}, "one number, rank or card"),
        (HEARTS | {"fact": "hand", "rule": ""}, 'needs the "rule"'),
    ],
)
def test_a_question_that_cannot_be_answered_says_why(fields, cause):
    with pytest.raises(CardloreError, match=cause):
        read_question(fields)


@pytest.mark.parametrize("fact", ["hand + {n}", "ranks[{rung}]"])
def test_the_right_answer_stands_anywhere(fact):
    places = Counter()
    for n in range(80):
        expression = fact.format(n=n, rung=n % 13)
        options = read_question(HEARTS | {"fact": expression, "seed": str(n)})["options"]
        places[[option["right"] for option in options].index(True)] += 1
    assert all(10 <= places[place] <= 30 for place in range(4)), places


@pytest.mark.parametrize(
    ("fields", "true", "false"),
    [
        (DEFENCE, "allowed beat 9S JS", "allowed beat 9S 7S"),
        (DEFENCE, "allowed beat 9S ?", "allowed attack"),
        (DEFENCE, "allowed take; pass", "allowed take; take"),
        (DEFENCE, "turn you and not over", "turn you and over"),
        (DEFENCE, "after take; pass: holds you 4", "after take; pass: holds Fox 9S"),
        (STOCK, "top stock 6C and in stock 3", "top stock 8H"),
        (STOCK, "trumps hearts", "trumps none"),
        (LAST_BOUT, "wins Fox you", "wins you"),
        (LAST_BOUT, "out Fox", "tie"),
        (LAST_BOUT, "rule last-one-in", "rule draw"),
        (MATCH | {"match": "on"}, "deals Owl and total Owl 0", "deals Fox"),
        (TRICK, "takes you", "takes Fox"),
        (TRICK, "scores you 15", "scores Fox 15"),
        (TRICK, 'says "AS"', 'says "9C"'),
        (DURAK, "fact hand", "fact pack"),
    ],
)
def test_a_claim_is_settled(fields, true, false):
    question = ClaimedQuestion(fields)
    assert [question.is_true("Six cards", claim) for claim in (true, false)] == [True, False]


@pytest.mark.parametrize(
    ("words", "claim", "cause"),
    [
        ("No", "alowed take", 'Did you mean "allowed"'),
        ("No", "allowed tak", 'Did you mean "take"'),
        ("No", "allowed beat 9S KS", "KS is not in this position"),
        ("No", "turn Owl", 'Unknown player "Owl"'),
        ("No", "holds you", "must end in a number"),
        ("Fox", "turn you", 'says "Fox"'),
        ("Four", "holds you 3", 'says "Four"'),
        ("Only JS", "allowed beat 9S 6H", 'says "JS"'),
    ],
)
def test_a_slip_does_not_pass_for_a_false_claim(words, claim, cause):
    with pytest.raises(CardloreError, match=cause):
        ClaimedQuestion(DEFENCE).is_true(words, claim)
