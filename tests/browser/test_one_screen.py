"""At 360 x 640, what is asked, the cards, the answer and the way on are in sight together."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import (
    KEEP,
    button,
    card,
    deal,
    hand,
    move,
    open_position,
    out_of_sight,
    shipped,
    status,
    widget,
)

PHONE = {"viewport": {"width": 360, "height": 640}}
WIDE = {"viewport": {"width": 1280, "height": 720}}


def test_a_refusal_and_the_praise_come_into_sight_with_the_way_on_last(visit):
    page = visit("games/durak-throw-in/", **PHONE)
    page.get_by_role("link", name="Learn", exact=True).click()
    lesson = widget(page, "lesson")
    card(lesson, "AH").click()
    first_next = move(lesson, "next").bounding_box()
    move(lesson, "next").click()
    card_before = card(lesson, "JS").bounding_box()
    card(lesson, "7S").click()
    expect(status(lesson).get_by_text("Not allowed")).to_be_in_viewport(ratio=1)
    assert card(lesson, "JS").bounding_box() == card_before
    stop = "(verdict) => getComputedStyle(verdict, '::after').content"
    assert lesson.locator(".cl-verdict").evaluate(stop) == '"."'
    card(lesson, "JS").click()
    expect(lesson.locator(".cl-good")).to_have_text("Well done!")
    assert lesson.locator(".cl-verdict").evaluate(stop) == "none"
    for part in (lesson.get_by_role("heading"), status(lesson), move(lesson, "next")):
        expect(part).to_be_in_viewport(ratio=1)
    assert move(lesson, "next").bounding_box() == first_next
    assert status(lesson).bounding_box()["y"] < first_next["y"]


@pytest.mark.parametrize(
    ("name", "tool"), [("quiz", "More practice"), ("puzzles", "Skip"), ("lesson", "Back")]
)
def test_what_a_tool_asks_comes_out_from_under_the_bar(visit, name, tool):
    page = visit("games/briscola/", **PHONE)
    part = widget(page, name)
    head = part.locator(".cl-head")
    if name == "puzzles":
        move(part, "puzzle").click()
    elif name == "lesson":
        page.evaluate(KEEP, ["briscola", "step", 1])
    before = head.text_content()
    head.evaluate("(head) => scrollBy(0, head.getBoundingClientRect().top - 2)")
    button(part, tool).click()
    expect(head).not_to_have_text(before)
    assert head.bounding_box()["y"] >= page.locator(".md-header").bounding_box()["height"]


@pytest.mark.exhaustive
def test_cards_keep_their_size_while_they_travel(visit):
    lesson = widget(
        visit("games/durak-throw-in/", reduced_motion="no-preference", **WIDE), "lesson"
    )
    card(lesson, "AH").click()
    move(lesson, "next").click()
    width = "(card) => card.offsetWidth"
    before = card(lesson, "QD").evaluate(width)
    card(lesson, "JS").click()
    expect(move(lesson, "next")).to_be_visible()
    assert lesson.locator("[data-face=QD]").evaluate(width) == before


@pytest.mark.exhaustive
def test_a_huge_hand_scrolls_and_the_rest_stays(visit):
    page = visit("games/cheat/", **PHONE)
    held = " ".join(
        rank + suit
        for suit in "SH"
        for rank in ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
    )
    table = open_position(page, f"hands: {held} | 2C 3C | 2D 3D\nrank: queens")
    card(table, "AH").click()
    assert out_of_sight(table) == []
    assert table.locator(".cl-own").evaluate("(own) => own.scrollHeight > own.clientHeight")
    expect(table.locator(".cl-reminders")).to_be_in_viewport(ratio=1)


@pytest.mark.exhaustive
def test_a_player_sorts_the_hand_and_fills_the_screen(visit):
    page = visit("games/durak-throw-in/", **PHONE)
    table = open_position(page, "hands: 6H 7S 9C KS | 8D 9D\ntrump: H")
    assert hand(table) == ["7S", "9C", "KS", "6H"]
    order = table.get_by_role("combobox", name="Sort my hand")
    order.select_option(label="By suit")
    assert hand(table) == ["7S", "KS", "6H", "9C"]
    order.select_option(label="By rank")
    assert hand(table) == ["6H", "7S", "9C", "KS"]
    button(table, "Full screen").click()
    assert table.bounding_box() == {"x": 0, "y": 0, "width": 360, "height": 640}
    expect(button(table, "Undo")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    assert table.bounding_box()["width"] < 360


@pytest.mark.exhaustive
def test_on_a_wide_screen_the_words_are_beside_the_table_and_opponents_around_it(visit):
    table = deal(visit("games/hearts/", **WIDE))
    felt, words = (table.locator(part).bounding_box() for part in (".cl-felt", ".cl-status"))
    assert words["x"] >= felt["x"] + felt["width"] - 1
    left, across, right = (
        seat.bounding_box() for seat in table.locator(".cl-others .cl-seat").all()
    )
    assert left["x"] < across["x"] < right["x"]
    assert across["y"] < min(left["y"], right["y"])


@pytest.mark.exhaustive
def test_the_focus_goes_to_a_card_that_can_be_played(visit):
    lesson = widget(visit("games/durak-throw-in/"), "lesson")
    card(lesson, "AH").click()
    move(lesson, "next").press("Enter")
    expect(card(lesson, "JS")).to_be_focused()


def test_a_miss_is_played_out_and_then_taken_back(visit):
    page = visit("games/durak-throw-in/")
    last = len(shipped(page)["steps"]) - 1
    page.evaluate(KEEP, ["durak-throw-in", "step", last])
    lesson = widget(page, "lesson")
    card(lesson, "AS").click()
    expect(lesson.locator(".cl-prompt")).to_have_text(re.compile("Fox wins!|It's a draw."))
    expect(status(lesson)).to_contain_text("Fox beats 8♦ with A♦.")
    move(lesson, "retry").click()
    assert sorted(hand(lesson)) == ["8D", "AS", "QC"]


def test_a_childs_task_stays_beside_the_sentence_that_ends_it(visit):
    page = visit("games/go-fish/", settings={"child": True}, **PHONE)
    lesson = widget(page, "lesson")
    at, sentences = max(
        enumerate(step["text"]["child"] for step in shipped(page)["steps"]),
        key=lambda pair: len(pair[1]),
    )
    page.evaluate(KEEP, ["go-fish", "step", at])
    for _ in sentences[1:]:
        expect(lesson.locator(".cl-head .cl-says")).to_have_count(1)
        move(lesson, "more").click()
    expect(lesson.locator(".cl-head .cl-says")).to_have_count(2)
    assert out_of_sight(lesson) == []
