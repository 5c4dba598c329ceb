"""What a child reads in the Russian edition addresses them as a child."""

import re

import pytest
from babel.messages.pofile import read_po

from cardlore.core.language import for_age, speaking
from cardlore.languages import built_in
from cardlore_tutorials.render.examples import _own_hand
from tests.engine.test_russian import POLITE
from tests.sites import ROOT

POLITE_VERB = re.compile(r"\b\w+(?:[йьи]те|[аяу]ете|ёте|тесь)\b")
NOUNS = {"защите", "счёте", "подсчёте"}


def passages(key):
    """Each page's name, its age, and what a child reads of the passages with such a key."""
    for file in sorted((ROOT / "docs/translations/ru/games").glob("*.po")):
        page = (ROOT / "docs/games" / f"{file.stem}.md").read_text()
        age = int(re.search(r"(?m)^age: (\d+)", page)[1])
        with file.open("rb") as source:
            words = {entry.context: entry.string for entry in read_po(source) if entry.context}
        for name in filter(re.compile(key).fullmatch, words):
            yield file.stem, age, for_age(words.get(f"{name}: children", words[name]), True)


@pytest.mark.parametrize(
    ("key", "oldest"), [(".*: in short", 99), (r"question .*: answer \d+(: why)?", 99), ("tips", 7)]
)
def test_a_child_is_not_addressed_as_an_adult(key, oldest):
    read = [(page, words) for page, age, words in passages(key) if age <= oldest]
    assert len(read) > 50
    found = [(page, {*POLITE.findall(w), *POLITE_VERB.findall(w)} - NOUNS) for page, w in read]
    assert [each for each in found if each[1]] == []


def test_an_examples_hand_is_captioned_for_both_ages():
    with speaking(built_in("ru")):
        assert '<span class="cl-child">Твои карты</span>' in _own_hand(0)
        assert '<span class="cl-adult">Ваши карты и ещё 3</span>' in _own_hand(3)
    assert _own_hand(0) == "Your hand"
