"""The library's questions can be answered from what they show, on screen and on paper."""

import pytest

from cardlore.core.words import CARD_IN_TEXT
from cardlore.teaching.fairness import is_fair
from cardlore.teaching.questions import read_case, read_question, rules_explained
from cardlore_tutorials.pages.book import open_book
from cardlore_tutorials.pages.library import built_in_docs
from cardlore_tutorials.pages.tutorial import fields_of


@pytest.mark.exhaustive
def test_no_key_hangs_on_a_hidden_card_and_each_explanation_cites_its_rule():
    library, faults, count = open_book(built_in_docs()).library, [], 0
    for page in library.in_order():
        for written in (question for question in page.questions if not question.choices):
            fields = fields_of(library.rulebook(page), written.position)
            question, count = read_question(fields), count + 1
            told = [card[0] for card in CARD_IN_TEXT.finditer(written.wording.text)]
            is_cited = {*question["rules"]} <= rules_explained(question) or not question["why"]
            if not (is_cited and is_fair(question, read_case(fields)[1], told, tries=30)):
                faults.append(written.wording.text)
            if "moves" in fields and fields.get("rule", "") not in ("", *question["rules"]):
                faults.append(written.wording.text)
    assert (faults, count > 300) == ([], True)
