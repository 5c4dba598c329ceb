"""Lessons, quizzes, children's mode, the glossary, search and print."""

import io
import json
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

import cardlore
from tests.browser.tapping import (
    answer,
    button,
    card,
    deal,
    finish_lesson,
    finish_quiz,
    move,
    second_step,
    shipped,
    status,
    widget,
)

DURAK = "games/durak-throw-in/"
# Stands in for the browser's voices, one of which would send the text to a server.
VOICES = """window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => %s.map((localService) => ({ lang: "en-GB", localService })),
  speak(said) { if (said.voice.localService) spoken.push(said.text); setTimeout(said.onend) },
  cancel() {},
}})"""


@pytest.mark.exhaustive
def test_wrong_tries_get_the_reason_then_a_hint_then_the_answer(visit):
    lesson = second_step(visit(DURAK))
    expect(lesson.locator(".cl-pointed")).to_have_attribute("data-face", "9S")
    card(lesson, "7S").click()
    expect(status(lesson)).to_contain_text(
        re.compile("Not allowed.*You need a higher spade", re.DOTALL)
    )
    expect(status(lesson)).not_to_contain_text("Hint")
    move(lesson, "take").click()
    expect(status(lesson)).to_contain_text(re.compile("Allowed, but not the goal.*Hint", re.DOTALL))
    move(lesson, "retry").click()
    card(lesson, "QD").click()
    expect(status(lesson)).to_contain_text(re.compile(r"Answer\s+Beat 9♠ with J♠"))


@pytest.mark.exhaustive
def test_back_restart_and_play_on(visit):
    page = visit(DURAK)
    lesson, table = second_step(page), widget(page, "table")
    button(lesson, "Play on from here").click()
    expect(card(table, "JS")).to_be_in_viewport()
    card(lesson, "JS").click()
    move(lesson, "next").click()
    button(lesson, "Back").click()
    expect(lesson).to_contain_text("Step 2 of")
    button(lesson, "Restart").click()
    expect(lesson).to_contain_text("Step 1 of")


@pytest.mark.exhaustive
def test_the_first_lesson_of_all(visit):
    page = visit("basics/cards/", settings={"child": True})
    assert finish_lesson(page)
    finish_quiz(page)


def test_more_practice_asks_for_the_rules_that_were_missed(visit):
    spy = """const post = Worker.prototype.postMessage; window.asked = [];
    Worker.prototype.postMessage = function (m) { asked.push(m.request); post.call(this, m) }"""
    page = visit(DURAK, script=spy)
    quiz = widget(page, "quiz")
    answer(quiz, shipped(page)["questions"][0], rightly=False)
    button(quiz, "More practice").click()
    expect(quiz.locator(".cl-head")).to_contain_text("Practice")
    assert json.loads(page.evaluate("asked.at(-1)"))["misses"]["beat"] == 1
    quiz.locator(".cl-answer, [data-move=check]").first.click()
    expect(status(quiz)).to_contain_text("Rule:")


def test_an_arrow_key_submits_no_answer(visit):
    page = visit(DURAK)
    quiz = widget(page, "quiz")
    card(quiz, "9D").focus()
    page.keyboard.press("ArrowRight")
    expect(card(quiz, "QD")).to_be_focused()
    expect(status(quiz)).to_be_empty()


@pytest.mark.exhaustive
def test_childrens_mode_is_one_switch_for_the_whole_site(visit):
    page = visit(DURAK)
    adult_width = card(widget(page, "lesson"), "AH").bounding_box()["width"]
    page.get_by_label("Children's mode").check()
    page.goto(page.url.replace("throw-in", "transfer"))
    expect(page.locator("#beat").get_by_text("Put a bigger card")).to_be_visible()
    expect(page.locator("#beat").get_by_text("To beat a card")).to_be_hidden()
    lesson = widget(page, "lesson")
    expect(lesson.locator(".cl-says p")).to_have_text("Fox plays 7♣.")
    move(lesson, "more").click()
    expect(lesson.locator(".cl-says p")).to_have_text("You can’t beat it.")
    expect(lesson.get_by_role("button", name="can be played")).to_have_attribute("data-card", "7D")
    assert card(lesson, "7D").bounding_box()["width"] > 1.2 * adult_width
    card(lesson, "KD").click()
    expect(status(lesson)).to_contain_text("Find a bigger club")
    table = widget(page, "table")
    expect(table.get_by_label("Computer")).to_have_value("easy")
    table.get_by_label("Play with open hands").check()
    expect(deal(page).locator(".cl-others [data-face]").first).to_be_visible()


def test_reading_aloud_uses_a_local_voice(visit):
    page = visit(DURAK, settings={"child": True}, script=VOICES % "[false, true]")

    def hears(text):
        page.wait_for_function("(text) => spoken.some((said) => said.includes(text))", arg=text)

    button(widget(page, "lesson"), "Read aloud").click()
    hears("Tap your last card, ace of hearts")
    move(widget(page, "quiz"), "check").click()
    hears("Which of your cards beat ten of diamonds")
    deal(page)
    hears("6 cards each")


def test_the_path_by_age_runs_from_matching_to_trumps(visit):
    text = visit("teach-children/").locator("article").inner_text()
    assert text.index("Teaches matching") < text.index("Throw-in Durak") < text.index("Sixty-Six")


@pytest.mark.parametrize("path", [DURAK, "basics/customs/"])
def test_a_term_explains_itself_by_tap_and_by_hover(visit, path):
    page = visit(path, has_touch=True)
    term, definition = (
        page.locator("a.cl-term:visible", has_text="stock").first,
        page.get_by_role("tooltip"),
    )
    for show in (term.tap, term.hover):
        page.mouse.move(0, 0)
        show()
        expect(definition).to_contain_text("The face-down pile left after the deal")
        page.keyboard.press("Escape")
        expect(definition).to_be_hidden()
    term.press("Enter")
    expect(page.get_by_role("heading", name="Stock")).to_be_in_viewport()


def test_search_finds_names_and_no_answers(built):
    index = (built / "search/search_index.json").read_text("utf-8")
    text = " ".join(entry["text"] for entry in json.loads(index)["docs"])
    assert all(name in text for name in ("Подкидной", "Throw-in Fool"))
    assert not any(
        leak in text for leak in ("Dealing is a chore, so", '"frames"', "needs JavaScript")
    )


def test_every_link_within_the_site_leads_somewhere(built):
    for page in built.rglob("*.html"):
        for href in set(re.findall(r'href="(?![a-z]+:|/|#)([^"#?]+)', page.read_text("utf-8"))):
            assert (page.parent / href).exists(), f"{page} links to {href}"


def printed(page):
    return [
        sheet.extract_text() for sheet in PdfReader(io.BytesIO(page.pdf(format="Letter"))).pages
    ]


def test_a_rules_card_is_one_sheet(visit, site, everything):
    page = visit(DURAK)
    page.get_by_role("link", name="a rules card").click()
    (sheet,) = printed(page)
    assert "Beat with a higher card" in sheet
    for game in [info.id for info in cardlore.games()] if everything else ["sixty-six", "witch"]:
        page.goto(f"{site}print/{game}-card.html")
        assert len(printed(page)) == 1, game


def test_a_worksheet_has_a_separate_key(visit):
    worksheet, key = (
        " ".join(printed(visit(f"print/durak-throw-in-{n}.html"))) for n in ("worksheet", "key")
    )
    assert ("Who attacks next?" in worksheet, "Owl attacks next." in worksheet) == (True, False)
    assert "Owl attacks next." in key


def test_the_quiz_reflects_its_question(visit):
    quiz = widget(visit(DURAK), "quiz")
    expect(quiz).to_have_attribute("data-ask", "playable")
    expect(quiz).to_have_attribute("data-rule", "beat")


def test_safeguards_are_folded_until_a_link_leads_to_one(visit):
    expect(visit(DURAK).locator("#loop-guard")).to_be_hidden()
    expect(visit(f"{DURAK}#loop-guard").locator("#loop-guard")).to_be_visible()
