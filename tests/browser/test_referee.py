"""The referee, on a phone."""

import re

from playwright.sync_api import expect

from tests.browser.tapping import button, card, open_position, widget


def choose(page, label, text):
    page.get_by_role("combobox", name=label).first.select_option(label=text)


def test_the_referee(visit):
    page = visit("referee/")
    tool = widget(page, "referee")
    tool.get_by_role("textbox", name="Player 1's hand").fill("8♠, 6c")
    tool.get_by_role("textbox", name="Player 2's hand").fill("7D")
    tool.get_by_text("Tap cards instead of typing").click()
    button(tool, "nine of clubs").click()
    choose(tool, "Trumps", "hearts")
    button(tool, "Lay it out").click()
    tool.get_by_role("button", name="Attack with eight of spades").click()
    button(tool, "Play it").click()
    tool.get_by_role("button", name="Beat eight of spades with nine of clubs").click()
    for ruling in (tool.locator(".cl-status"), visit(page.url).locator(".cl-status")):
        expect(ruling).to_contain_text("Only a higher trump beats a trump.")
        expect(ruling).to_contain_text(
            re.compile("would go otherwise in.*Suitless Durak", re.DOTALL)
        )
    button(tool, "Take?").click()
    button(tool, "Play it").click()
    button(tool, "Pass?").click()
    expect(tool.locator(".cl-status")).to_contain_text("Player 2 picks up 8♠.")


def test_a_finished_game_is_stepped_through(visit):
    page = visit("games/durak-throw-in/")
    table = open_position(page, "hands: AS | 7D 8D\ntrump: H")
    card(table, "AS").click()
    table.get_by_role("link", name="Step through this game").click()
    tool = widget(page, "referee")
    expect(tool).to_contain_text("Move 0 of 2")
    button(tool, "Next").click()
    expect(tool.locator(".cl-status")).to_contain_text("Player 1 attacks Player 2 with A♠.")
    page.go_back()
    expect(tool).to_contain_text("Move 0 of 2")
