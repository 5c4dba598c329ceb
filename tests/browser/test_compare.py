"""The comparison and a family's matrix, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import button, finish_game, in_state, move, status, widget

SCREEN = 780


def lines(page):
    return page.locator(".cl-line > summary")


def faces(table):
    return table.locator("[data-face]").evaluate_all("(all) => all.map((c) => c.dataset.face)")


def test_a_page_has_its_figures_and_leads_to_its_difference(visit):
    page = visit("games/durak-japanese/")
    expect(page.locator(".cl-figures")).to_contain_text(
        re.compile(r"Typical length\s*\d+ moves.*± \d+", re.DOTALL)
    )
    page.get_by_role("link", name="Play the difference").click()
    expect(widget(page, "table")).to_have_count(2)
    expect(page.locator(".cl-parting")).to_be_in_viewport()
    assert [worker for worker in page.workers if "cardlore" in worker.url] == []


def test_relatives_differ_in_short_lines_that_are_true_of_each(visit):
    page = visit("compare/?games=sixty-six,schnapsen")
    expect(page.get_by_role("heading", name="9 rules differ")).to_be_visible()
    pack = lines(page).first
    expect(pack.locator("b")).to_have_text([re.compile("Use 24 cards"), re.compile("Use 20 cards")])
    expect(lines(page).filter(has_text="A bigger win")).to_contain_text("when you closed")
    expect(pack.locator("mark")).to_have_text(["24", "20"])
    expect(lines(page).filter(has_text=re.compile("Marry|Every card scores"))).to_have_count(0)
    assert page.locator(".cl-lines").bounding_box()["height"] < 2 * SCREEN
    lines(page).last.click()
    expect(page.get_by_text("Take turns to deal, whoever wins.")).to_be_visible()
    for name in ("Sixty-Six", "Schnapsen"):
        expect(page.locator(".cl-compared").get_by_role("link", name=name)).to_be_in_viewport()


@pytest.mark.parametrize(
    ("games", "title", "said", "marks"),
    [
        ("sixty-six,schnapsen", "Close the stock", "at least five cards", "five"),
        (
            "klabor,klaberjass",
            "Show your runs",
            "Three cards score 20, and four or more 50",
            "four",
        ),
        ("cheat,believe-it-or-not", "An empty hand wins", "by discarding four", "four"),
    ],
)
def test_a_closed_line_has_the_sentence_with_the_value_that_differs(
    visit, games, title, said, marks
):
    page = visit(f"compare/?games={games}")
    line = lines(page).filter(has_text=title)
    expect(line).to_contain_text(said)
    expect(line.locator("mark")).to_contain_text([marks])
    expect(line.locator("b mark")).to_have_count(0)
    assert line.evaluate("(line) => getComputedStyle(line, '::after').borderBottomWidth") == "2px"
    assert (
        page.get_by_text("Tap a line").bounding_box()["y"] < lines(page).first.bounding_box()["y"]
    )


@pytest.mark.exhaustive
def test_a_rule_shares_a_line_with_the_one_that_it_replaces(visit):
    page = visit("compare/?games=durak-simple,durak-throw-in,durak-transfer,durak-japanese")
    for old, new in [
        ("Turn up trumps", "Diamonds are always"),
        ("Throw in matching", "whole attack"),
    ]:
        line = lines(page).filter(has_text=new)
        expect(line).to_contain_text(old)
        expect(line).not_to_contain_text("No such rule")
    expect(page.get_by_text("Choose whose change to try")).to_be_visible()
    button(widget(page, "compare"), "Simple Durak").click()
    expect(page.locator(".cl-parting")).to_contain_text("throw")


def test_unrelated_games_are_told_in_whole_sentences(visit):
    page = visit("compare/?games=durak-throw-in,gin-rummy")
    expect(lines(page).last).to_contain_text("that player loses and everyone else wins.")
    expect(lines(page).last).to_contain_text("If you knock but")
    expect(page.get_by_role("row", name="Kind of play")).to_contain_text("Melds")


def test_a_number_finds_the_games_that_go_by_it(visit):
    tool = widget(visit("compare/?games=war"), "compare")
    tool.get_by_role("searchbox").fill("66")
    expect(tool.locator(".cl-game-offers button")).to_contain_text(["Sixty-Six", "Schnapsen"])
    tool.get_by_role("searchbox").fill("Bataille")
    expect(tool).to_contain_text("You have already chosen that game.")


def test_a_difference_is_shown_on_two_live_tables(visit):
    page = visit("compare/?games=durak-transfer,durak-throw-in")
    transfer, plain = widget(page, "table").first, widget(page, "table").last
    expect(page.locator(".cl-parting")).to_contain_text(
        "is allowed in Transfer Durak, but not in Throw-in Durak."
    )
    expect(status(plain)).to_contain_text("Not allowed")
    expect(status(transfer).get_by_role("link").first).to_have_attribute(
        "href", "../games/durak-transfer/#transfer"
    )
    move(transfer, "play-on").click()
    finish_game(transfer)
    in_state(plain, "playing")


@pytest.mark.parametrize(
    ("games", "how"),
    [
        ("durak-throw-in,durak-baltic", "Counter with"),
        ("durak-transfer,durak-transfer-3", "must be beaten"),
        ("durak-throw-in,durak-novosibirsk", "joker"),
        ("durak-throw-in,durak-simple", "throws in"),
    ],
)
def test_the_tables_part_ways_over_what_a_variant_is_known_for(visit, games, how):
    page = visit(f"compare/?games={games}")
    expect(page.locator(".cl-parting")).to_contain_text(how)
    first, second = widget(page, "table").all()
    assert status(first).inner_text() != status(second).inner_text()
    assert first.locator(".cl-felt").inner_html() != second.locator(".cl-felt").inner_html()


@pytest.mark.exhaustive
def test_three_and_four_games_each_get_a_table(visit):
    page = visit("compare/?games=durak-kind,durak-suitless,durak-baltic")
    tool, tables = widget(page, "compare"), widget(page, "table")
    expect(tool.locator(".cl-parting")).to_contain_text(
        "is allowed in Baltic Durak, but not in Kind Durak or Suitless Durak."
    )
    expect(tables).to_have_count(3)
    assert faces(tables.nth(0)) == faces(tables.nth(1)) != faces(tables.nth(2))
    button(tool, "Suitless Durak").click()
    expect(tool.locator(".cl-parting")).to_contain_text("is allowed in Suitless Durak")
    tables.last.scroll_into_view_if_needed()
    expect(tool.locator(".cl-compared")).to_be_in_viewport(ratio=1)
    button(tool, "Add a game").click()
    tool.get_by_role("searchbox").fill("witch")
    button(tool, "Witch").click()
    expect(tables).to_have_count(4)
    expect(page.get_by_role("heading", name="The rules, part by part")).to_be_visible()
    expect(page.get_by_role("row", name="Cards 36")).to_have_text(re.compile(r"(36\s*){3}35"))
    page.go_back()
    expect(page.get_by_role("heading", name="rules differ")).to_be_visible()


def test_games_are_chosen_by_a_tap_or_a_part_of_any_name(visit):
    page = visit("compare/")
    tool = widget(page, "compare")
    button(tool, "Throw-in Durak").click()
    tool.get_by_role("searchbox").fill("no such game")
    expect(tool).to_contain_text("This site has no game of that name")
    tool.get_by_role("searchbox").fill("Переводной")
    button(tool, "Transfer Durak").click()
    expect(page).to_have_url(re.compile(r"games=durak-throw-in,durak-transfer$"))
    expect(lines(page)).to_have_text([re.compile("No such rule.*Transfer with", re.DOTALL)])
    button(tool, "Take out Throw-in Durak").click()
    expect(button(tool, "Late Transfer Durak")).to_be_visible()


def test_the_family_has_a_map_and_a_matrix_whose_headings_stay(visit):
    page = visit("families/durak/")
    expect(page.locator(".cl-map li:has(> a:text-is('Chinese Durak')) li")).to_have_text(
        re.compile("Nameless")
    )
    matrix = widget(page, "matrix")
    expect(matrix.get_by_role("row")).to_have_count(59)
    page.wait_for_function("!!customElements.get('cardlore-matrix')")
    button(matrix, "Cards").click()
    expect(matrix.get_by_role("row").nth(1)).to_contain_text("72")
    matrix.evaluate("(m) => { m.scrollIntoView({block: 'end'}); m.scrollTo(1e4, 1e4) }")
    expect(matrix.get_by_role("rowheader").last).to_be_in_viewport()
    expect(matrix.get_by_role("columnheader").last).to_be_in_viewport()
