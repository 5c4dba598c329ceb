"""Finding a game: search, the finder, tiles and the page for a wrong address."""

import re

from playwright.sync_api import expect

import cardlore
from cardlore.core.registry import recipe
from tests.browser.tapping import status, widget


def choose(page, label, text):
    page.get_by_role("combobox", name=label).first.select_option(label=text)


def test_the_finder_filters_and_back_works(visit):
    page = visit("")
    page.get_by_role("link", name="Learn a game").click()
    finder = widget(page, "finder")
    listed = [info for info in cardlore.games() if not recipe(info.id).family.is_primer]
    expect(status(finder)).to_have_text(f"{len(listed)} games")
    choose(page, "Players", "6")
    expect(finder.get_by_role("link", name="Throw-in Durak")).to_be_visible()
    expect(finder.get_by_role("link", name="Poker Durak", exact=True)).to_be_hidden()
    choose(page, "Kind of play", "Bluffing")
    choose(page, "The pack you own", "36 cards")
    expect(finder.get_by_role("link")).to_have_text(["Believe It or Not"])
    page.go_back()
    page.reload()
    expect(finder.get_by_role("link")).to_have_text(["Believe It or Not", "Cheat"])
    page.goto(page.url.split("?")[0] + "?age=4&minutes=5&luck=All+luck&family=Family+games")
    expect(finder.get_by_role("link", name="Witch")).to_be_visible()
    expect(finder.get_by_role("link", name="Eroshki")).to_be_hidden()


def test_search_finds_a_game_by_any_of_its_names(visit):
    page = visit("games/witch/", search=True, viewport={"width": 1280, "height": 800})
    names = {
        "подкидной дурак": "durak-throw-in",
        "дурак": "durak-",
        "podkidnoy": "durak-throw-in",
        "flip fool": "durak-throw-in",
        "66": "sixty-six",
        "Mastless": "durak-suitless",
    }
    for name, game in names.items():
        page.get_by_role("textbox", name="Search").fill("")
        page.get_by_role("textbox", name="Search").press_sequentially(name)
        page.keyboard.press("End")  # Cyrillic is typed here with no key events.
        best = page.locator(".md-search-result a").first
        expect(best).to_have_attribute("href", re.compile(f"/games/{game}"))
