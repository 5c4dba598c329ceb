"""Prose that is bound to the engine's facts."""

import pytest

from cardlore import CardloreError
from cardlore.core.facts import value_of
from cardlore.core.records import Header
from cardlore.teaching.bindings import Setting


def setting(game, options="", twists=""):
    return Setting.of(Header.from_fields({"game": game, "options": options, "twists": twists}))


@pytest.mark.parametrize(
    ("game", "options", "written", "read"),
    [
        ("hearts", "target=50", "Stop at [100]{target}.", "Stop at 50."),
        ("hearts", "", "[Seven]{hand} each, [2]{passed} passed", "Thirteen each, 3 passed"),
        ("hearts", "", "the [fifth]{hand} trick, [two cards]{pack}", "the thirteenth trick, 52 cards"),
        ("hearts", "", "[3C]{opener} leads", "2C leads"),
        ("hearts", "", "[Two hearts make 9]{3, 3 * points[hearts]}", "Three hearts make 3"),
        ("hearts", "", "[a heart costs 2 and QS 10]{points}", "a heart costs 1 and QS 13"),
        ("hearts", "", "[9]{points[JD] when jack-of-diamonds}", "−10"),
        ("hearts", "", "[7]{} as an illustration", "7 as an illustration"),
        ("hearts", "", "[Add]{if moon=add}\n[Take]{if moon=subtract}\nit[, or not]{if not-passing}.", "Add\nit."),
        ("hearts", "moon=subtract", "[Add]{if moon=add} [Take]{if moon=subtract} it.", "Take it."),
        ("hearts", "target=50", "Play. [Stop at 9.]{target if target!=100}", "Play. Stop at 50."),
        ("sixty-six", "", "[An ace is 10, a ten 11, a nine 1]{points}", "An ace is 11, a ten 10, a nine 0"),
        ("sixty-six", "", "[A nine is nothing]{points}", "A nine is nothing"),
        ("sixty-six", "", "a stock of [ten]{pack - 2 * hand}", "a stock of twelve"),
        ("sixty-six", "", "[Kings]{ranks[-2]} beat [a queen]{ranks[-1]}", "Tens beat an ace"),
        ("sixty-six", "", "[9 10 J Q K A]{ranks}", "9 J Q K 10 A"),
        ("schnapsen", "", "[nines, jacks and aces]{ranks}", "jacks, queens, kings, tens and aces"),
        ("durak-throw-in", "pack=52", "from a [six]{ranks[0]} up", "from a two up"),
        ("durak-throw-in", "", "below [a ten]{ranks[0] + 2}", "below an eight"),
    ],
)  # fmt: skip
def test_a_binding_says_what_is_true_in_the_style_that_was_written(game, options, written, read):
    assert setting(game, options).worded(written) == read


@pytest.mark.parametrize(
    ("words", "claim", "cause"),
    [
        ("13", "hnad", 'Did you mean "hand"'),
        ("13", "6 + 7", "names no fact"),
        ("13", "hand +", "cannot be worked out"),
        ("13", "hand.real", "cannot be worked out"),
        ("13", "ranks * 99", "cannot be worked out"),
        ("13", "hand // 0", "cannot be worked out"),
        ("all of them", "hand", "nothing that this fact"),
        ("13 or 14", "hand", "several numbers"),
        ("13", "hand when pack=36", "pack"),
    ],
)
def test_a_binding_that_proves_nothing_is_refused(words, claim, cause):
    with pytest.raises(CardloreError, match=cause):
        setting("hearts").true_words(words, claim)


def test_an_index_is_a_rank_even_where_a_fact_has_its_name():
    assert value_of("points[ace] + ace", {"points": {14: 11, 1: 0}, "ace": 1}) == 12


def test_conditions_are_about_options_and_twists():
    chosen = setting("durak-throw-in", "cap=5", "durak-kind")
    true = ["cap=5", "cap=5|6", "cap!=6", "durak-kind", "not-durak-poker", "cap=5 durak-kind", ""]
    false = ["cap=6", "cap!=5", "not-durak-kind", "durak-poker", "cap=5 durak-poker"]
    assert [condition for condition in true + false if chosen.holds(condition)] == true
    with pytest.raises(CardloreError, match='Did you mean "cap"'):
        chosen.holds("cpa=5")
