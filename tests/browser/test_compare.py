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
    expect(pack.locator("mark")).to_have_text(["24", "20"])
    expect(lines(page).filter(has_text=re.compile("Marry|Every card scores"))).to_have_count(0)
    assert page.locator(".cl-lines").bounding_box()["height"] < 2 * SCREEN
    lines(page).last.click()
    expect(page.get_by_text("Take turns to deal, whoever wins.")).to_be_visible()
    for name in ("Sixty-Six", "Schnapsen"):
        expect(page.locator(".cl-compared").get_by_role("link", name=name)).to_be_in_viewport()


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
    expect(tool).to_contain_text("No game has that name")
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
