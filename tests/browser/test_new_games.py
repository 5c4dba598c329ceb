"""What Klondike, Hearts and Gin Rummy ask of the table, on a phone."""

from itertools import pairwise

from playwright.sync_api import expect

from tests.browser.tapping import button, card, deal, move, open_position, status, widget

LONG_RUN = "3S 4H 5C 6D 7S 8H 9C 10D JS QH KC 2D 5D"
LAYOUT = f"""hands:
columns: {LONG_RUN} | 8S 3C | 7H QD | 8C 3D | 5S | | 2H 4C
hidden: 2 1 1 1 0 0 1
stock: 9D JC 9H
foundations: AH
"""


def faces(table, zone):
    cards = table.locator(f'[data-zone="{zone}"] [data-face]')
    return cards.evaluate_all("(cards) => cards.map((card) => card.dataset.face)")


def test_a_card_with_one_place_goes_there_and_one_with_two_waits_for_a_second_tap(visit):
    table = open_position(visit("games/klondike/"), LAYOUT)
    card(table, "2H").click()
    expect(table.locator(".cl-prompt")).to_have_text("Tap where it goes.")
    move(table, "home 2H").click()
    expect(status(table)).to_contain_text("goes home")
    card(table, "7H").click()
    card(table, "8C").click()
    expect(status(table)).to_contain_text("goes on")
    assert faces(table, "columns-3") == ["8C", "7H"]
    card(table, "KC").click(position={"x": 20, "y": 10})
    expect(status(table)).to_contain_text("fills a space")
    assert faces(table, "columns-5") == LONG_RUN.split()[10::-1]


def test_a_patience_fits_a_phone_and_every_card_can_be_touched(visit):
    page = visit("games/klondike/")
    table = open_position(page, LAYOUT)
    boxes = [card(table, name).bounding_box() for name in LONG_RUN.split()[10::-1]]
    assert all(box["width"] >= 44 for box in boxes)
    assert all(lower["y"] - upper["y"] >= 24 for upper, lower in pairwise(boxes))
    last = card(table, "2H").bounding_box()
    assert last["x"] + last["width"] <= 360
    assert table.locator(".cl-felt").bounding_box()["height"] < page.viewport_size["height"]
    assert not table.locator('[data-face="QD"]').count()


def test_the_stock_of_a_patience_can_be_turned_quickly(visit):
    table = open_position(visit("games/klondike/"), LAYOUT)
    table.locator('[data-zone="stock"] button').dblclick(delay=120)
    expect(table.locator('[data-zone="waste"] [data-face="JC"]')).to_be_visible()


def test_a_game_for_one_does_not_ask_who_plays(visit):
    page = visit("games/klondike/")
    expect(move(widget(page, "table"), "deal")).to_be_visible()
    assert not widget(page, "table").get_by_role("combobox", name="Players").count()
    table = deal(page)
    move(table, "give-up").click()
    expect(table).to_have_attribute("data-state", "over")
    button(table, "Undo").click()
    expect(table).to_have_attribute("data-state", "playing")


def test_several_cards_wait_for_their_button(visit):
    table = open_position(visit("games/durak-throw-in/"), "hands: 7S 7C 9D | 8S 8C AD\ntrump: H\n")
    card(table, "7S").click()
    card(table, "7C").click()
    expect(table.locator(".cl-prompt")).to_contain_text("tap one to put it back")
    card(table, "9D").click()
    card(table, "7S").click()
    move(table, "attack 7C").click()
    expect(status(table)).to_contain_text("You attack Fox with 7♣")
