"""The House rules tool, on a phone."""

from playwright.sync_api import expect

from cardlore_tutorials.pages.book import check_book, open_book
from tests.browser.tapping import button, finish_game, in_state, move, widget


def choose(page, label, text):
    page.get_by_role("combobox", name=label).first.select_option(label=text)


def test_house_rules(visit, tmp_path):
    page = visit("house-rules/")
    tool = widget(page, "house-rules")
    tool.get_by_role("textbox", name="Name").fill('<b>Granny\'s</b>: "best"')
    tool.get_by_text("After a bout", exact=True).click()
    tool.get_by_label("Kind Durak").check()
    tool.get_by_text("The attack", exact=True).click()
    tool.get_by_label("Boring Durak").check()
    expect(tool).to_contain_text("together they go round for ever")
    page.go_back()
    tool.get_by_text("Options", exact=True).click()
    choose(tool, "Most attack cards", "No limit")
    expect(tool).to_contain_text("Most attack cards in a bout: No limit")
    page = visit(page.url)
    tool = widget(page, "house-rules")
    expect(tool.get_by_role("heading", name='<b>Granny\'s</b>: "best"')).to_be_visible()
    expect(tool.locator("#next-attacker")).to_contain_text(
        "Whether you beat off the attack or took"
    )
    table, quiz = widget(page, "table"), widget(page, "quiz")
    move(table, "deal").click()
    in_state(table, "playing")
    finish_game(table)
    button(quiz, "More practice").click()
    in_state(quiz, "playing")
    with page.expect_download() as download:
        button(tool, "Download as a rules page").click()
    download.value.save_as(tmp_path / "games" / download.value.suggested_filename)
    book = check_book(open_book(tmp_path))
    assert (book.problems.errors, book.library.in_order()[-1].title) == (
        [],
        '<b>Granny\'s</b>: "best"',
    )
    page.emulate_media(media="print")
    expect(tool.locator("#beat")).to_be_visible()
    expect(table).to_be_hidden()
