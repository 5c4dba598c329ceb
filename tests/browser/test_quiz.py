"""A quiz's star is earned, and what was missed comes back."""

import json
import re
from collections import Counter
from datetime import datetime

from playwright.sync_api import expect

from tests.browser.tapping import answer, button, in_state, move, shipped, status, widget

DATA = re.compile(r'id="cl-data"[^>]*>(.*?)</div>', re.DOTALL)
DURAK = "games/durak-throw-in/"


def test_a_star_takes_most_of_it_right_and_missed_questions_come_round(visit):
    page = visit(DURAK)
    quiz, questions = widget(page, "quiz"), shipped(page)["questions"]
    enough = len(questions) // 2 + 1
    for right, stars in ((enough - 1, 0), (enough, 1)):
        for at, question in enumerate(questions):
            answer(quiz, question, rightly=at < right)
            move(quiz, "next").click()
        for at in range(right, len(questions)):
            expect(quiz).to_contain_text(f"Once more: question {at + 1}")
            answer(quiz, questions[at], rightly=True)
            move(quiz, "next").click()
        in_state(quiz, "over")
        expect(status(quiz)).to_contain_text(f"You got {right} of")
        expect(widget(page, "stars").locator(".cl-earned")).to_have_count(stars)
        if not stars:
            expect(status(quiz)).to_contain_text(f"Get {enough} right to earn the star.")
            button(quiz, "Try the quiz again").click()


def test_a_missed_rule_is_offered_for_review_on_a_later_day(visit, site):
    page = visit(DURAK)
    page.clock.set_system_time(datetime(2030, 1, 31, 23))
    quiz, first = widget(page, "quiz"), shipped(page)["questions"][0]
    answer(quiz, first, rightly=False)
    move(quiz, "next").click()
    expect(button(quiz, "Review")).to_have_count(0)
    page.clock.set_system_time(datetime(2030, 2, 1, 8))
    page.goto(site + "progress/")
    expect(widget(page, "learners")).to_contain_text("You missed 1 rule on an earlier day.")
    widget(page, "learners").get_by_role("link", name="Throw-in Durak", exact=True).click()
    button(quiz, "Review").click()
    expect(quiz).to_have_attribute("data-rule", "beat")
    answer(quiz, first, rightly=True)
    button(quiz, "Return there").click()
    expect(quiz).to_contain_text("Question 2 of")
    expect(button(quiz, "Review")).to_have_count(0)


def test_the_right_answer_is_at_any_place(built):
    places = Counter()
    for file in built.glob("games/*/index.html"):
        for question in json.loads(DATA.search(file.read_text("utf-8"))[1])["questions"]:
            if len(question["options"]) in (3, 4) and not question.get("many"):
                rights = [option["right"] for option in question["options"]]
                places[len(rights), rights.index(True)] += 1
    for size in (3, 4):
        counts = [places[size, place] for place in range(size)]
        assert min(counts) > sum(counts) / size / 2


def test_a_worksheet_says_who_has_no_cards_and_when_several_answers_are_right(visit):
    sheet = visit("print/durak-throw-in-worksheet.html").locator(".cl-questions")
    expect(sheet).to_contain_text("Fox, hand: 0 cards.")
    expect(sheet.locator("> li").first).to_contain_text("Tick every card that fits.")
