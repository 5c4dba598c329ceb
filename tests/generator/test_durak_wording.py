"""Durak's rules read true under its house rules, and in mixes that reword the same rule."""

import re

import pytest

from cardlore_tutorials.pages.book import check_book, open_book
from cardlore_tutorials.pages.library import built_in_docs
from tests.pairs import Mix, rulebook
from tests.sites import write
from tests.tables import lay


def rules_of(base, twists="", options=""):
    mix = Mix(f"durak-{base}", tuple(f"durak-{t}" for t in twists.split()), tuple(options.split()))
    return {rule.id: rule for rule in rulebook(mix).rules if not rule.is_idle}


def said(*wordings):
    return " ".join(" ".join(f"{w.text} {w.child}" for w in wordings if w).split())


@pytest.mark.parametrize(
    ("options", "rule", "words"),
    [
        ("pack=24", "pack", "Take the twos to eights out"),
        ("pack=32", "pack", "the seven is lowest"),
        ("pack=24", "epaulettes", "nothing but nines"),
        ("cap=3", "room", "at most three attack cards. The defender"),
        ("cap=always-5", "room", "at most five attack cards. The defender"),
        ("cap=5", "room", "at most six attack cards. Until the first discard it holds only five"),
        ("lowest-beats-ace=on pack=52", "lowest-beats-ace", "The little two can beat the ace"),
        ("spades-on-spades=on", "spades-on-spades", "Only a spade can beat a spade"),
    ],
)
def test_a_house_rule_is_worded(options, rule, words):
    assert words in said(rules_of("throw-in", options=options)[rule].wording)


@pytest.mark.parametrize(
    ("twist", "has_turn_up", "has_refill"),
    [("", True, True), ("no-trump", False, True), ("empty", True, False)],
)
def test_the_summary_tells_of_trumps_and_drawing(twist, has_turn_up, has_refill):
    summary = said(*(rule.in_short for rule in rules_of("throw-in", twist).values()))
    assert ("turn up a card for trumps" in summary) == has_turn_up
    assert ("draw back up to six" in summary) == has_refill


@pytest.mark.parametrize("twist", ["2x2", "points", "figures"])
def test_the_nine_starts_every_deal_of_chinese_durak(twist):
    words = said(rules_of("throw-in", f"chinese {twist}")["later-deals"].wording)
    assert "The holder of 9D starts every time" in words
    assert "attacks first" not in words


@pytest.mark.parametrize("twist", ["2x2", "points"])
def test_the_lowest_trump_starts_every_deal_of_cross_durak(twist):
    words = said(rules_of("cross", twist)["later-deals"].wording)
    assert "holds the lowest trump attacks first" in words


@pytest.mark.parametrize("base", ["simple", "no-throw-in"])
@pytest.mark.parametrize("twist", ["wild", "double", "chinese"])
def test_nothing_blocks_where_nothing_is_thrown_in(base, twist):
    rules = [rule for rule in rules_of(base, twist).values() if rule.page == f"durak-{twist}"]
    words = said(*(each for rule in rules for each in (rule.wording, rule.in_short, *rule.rulings)))
    assert not re.search("throw|block|add more", words)


def test_nor_does_the_table_say_so():
    hands, moves = "7S 7C 9D | RJ 8C 9C", "attack 7S 7C; beat 7S RJ"
    for base, is_said in (("durak-simple", False), ("durak-throw-in", True)):
        view = str(lay(base, hands, moves, trump="H", twists=["durak-wild"]).view(0))
        assert ("No more throw-ins" in view) == is_said


def errors_of(site, game, text):
    write(site, {f"docs/games/{game}.md": text})
    return [error.cause for error in check_book(open_book(site / "docs")).problems.errors]


def test_an_authors_own_throw_in_page_need_not_have_the_newer_rules(tmp_path):
    ids = re.findall(
        r"\{#([a-z-]+)", (built_in_docs() / "games/durak-throw-in.md").read_text("utf-8")
    )
    rules = "".join(f"### A rule {{#{id}}}\n\nWords.\n\n" for id in ids[:8])
    front = "---\ngame: durak-throw-in\ntitle: Ours\n---\n\n## Play\n\n"
    causes = " ".join(errors_of(tmp_path, "durak-throw-in", front + rules))
    assert ('rule "room"' in causes, 'option "cap"' in causes) == (True, True)
    assert not re.search("spades-on-spades|lowest-beats-ace", causes)


def test_a_variant_of_format_2_that_rewords_the_pack_the_beating_and_the_limit_builds(tmp_path):
    text = """---
format: 2
game: ours
title: Ours
extends: durak-throw-in
---

## Play

### Our pack {#pack}

Use [36]{pack} cards.

### Our beating {#beat}

Cover with a higher card or a trump.

### Our limit {#room}

[Up to six.]{cap if cap=6} [At first five.]{cap - 1 if cap=5} [Any number.]{if cap=none}
"""
    assert errors_of(tmp_path, "ours", text) == []


def test_a_built_in_variant_may_stand_on_an_authors_page_of_format_1(tmp_path):
    front = "---\ngame: durak-throw-in\ntitle: Ours\n---\n"
    write(tmp_path, {"docs/games/durak-throw-in.md": front})
    book = check_book(open_book(tmp_path / "docs", includes=["durak-kind"]))
    assert "durak-kind" in book.library.pages
    assert not [error for error in book.problems.errors if "reads otherwise" in error.cause]
