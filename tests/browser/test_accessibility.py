from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import (
    button,
    card,
    coach_and_puzzle,
    deal,
    move,
    open_position,
    status,
    widget,
)

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
# The rest of the page is Material's.
AUDIT = """async (part) => {
  const ours = part ?? document.querySelector("article") ?? document;
  const { violations } = await axe.run(ours, { rules: { "target-size": { enabled: true } } });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`);
}"""
PAGES = [
    "", "games/", "families/durak/", "teach-children/", "progress/", "basics/cards/",
    "basics/tricks/", "basics/glossary/", "games/durak-magic/", "games/sixty-six/",
    "find/", "compare/?games=durak-throw-in,durak-magic", "which-durak/", "house-rules/", "referee/",
    "print/durak-magic-card.html", "print/sixty-six-worksheet.html", "print/witch-key.html",
]  # fmt: skip


def audit(page):
    expect(page.locator(".cl-fallback")).to_have_count(0)
    expect(page.locator(".cl-starting")).to_have_count(0)  # The rules are not laid out until then.
    page.add_script_tag(path=AXE)
    # A control that lies under a sticky bar is not too small: it scrolls clear.
    page.add_style_tag(content=".cl-house-done { position: static !important }")
    assert page.evaluate(AUDIT) == [], page.url
    assert page.evaluate("document.documentElement.scrollWidth") <= 360, page.url


@pytest.mark.parametrize(
    ("scheme", "child"),
    [
        ("light", False),
        ("dark", True),
        pytest.param("light", True, marks=pytest.mark.exhaustive),
        pytest.param("dark", False, marks=pytest.mark.exhaustive),
    ],
)
def test_axe_finds_nothing_and_nothing_scrolls_sideways(visit, site, scheme, child, everything):
    page = visit("games/durak-throw-in/", color_scheme=scheme, settings={"child": child})
    card(widget(page, "quiz"), "AS").click()
    move(widget(page, "quiz"), "check").click()
    table = open_position(page, "hands: 8D JS | 9S KC | QC\nstock: 6C 8H\nturn: 2\nattack QC")
    card(table, "8D").click()
    table.get_by_text("Link to this deal").click()
    page.get_by_text("Settings", exact=True).click()
    expect(page.get_by_role("button", name="Save for offline use")).to_be_visible()
    audit(page)
    button(table, "Hint").click()
    button(table, "Copy as a lesson step").click()
    expect(move(table, "hint")).to_be_visible()
    audit(page)
    for part in coach_and_puzzle(page) if everything or child else ():
        assert part.evaluate(AUDIT) == []
    for path in PAGES if everything else PAGES[child::3]:
        page.goto(site + path)
        audit(page)


@pytest.mark.parametrize("game", ["durak-throw-in", "old-maid"])
@pytest.mark.exhaustive
def test_a_whole_game_by_keyboard_alone(visit, game):
    page, generator = visit(f"games/{game}/"), Random(1)
    table = widget(page, "table")
    if game == "durak-throw-in":  # Keys pressed at random take long over a whole pack.
        table.get_by_text("House rules").click()
        table.locator('select:has(option[value="24"])').select_option("24")
    move(table, "deal").press("Enter")
    expect(table).to_have_attribute("data-state", "playing")
    where = """(table) => ({
      isInside: table.contains(document.activeElement),
      isOnward: document.activeElement.matches(
        table.querySelector("[data-card][aria-pressed=true]") && table.querySelector(".cl-main[data-move]")
          ? "[data-move]" : "[data-card], [data-move]"),
      isPast: Boolean(document.activeElement.closest(".cl-tools")),
    })"""
    back = 0
    for _ in range(6000):
        if table.get_attribute("data-state") == "over":
            break
        focus = table.evaluate(where)
        assert focus["isInside"]
        if focus["isOnward"] and generator.random() < 0.5:
            page.keyboard.press(generator.choice(["Enter", "Space"]))
            back = 0
        else:
            is_first = table.evaluate(
                "(t) => !(t.querySelector('button').compareDocumentPosition(document.activeElement) & 4)"
            )
            back = not is_first and (back or focus["isPast"])
            page.keyboard.press("Shift+Tab" if back else "Tab")
    expect(status(table)).to_contain_text("Rule:")
    assert table.get_attribute("data-state") == "over", table.inner_text()


@pytest.mark.exhaustive
def test_zones_and_cards_are_named_and_focus_survives_a_redraw(visit):
    page = visit("games/durak-throw-in/")
    table = open_position(page, "hands: 8D JS | 9S KC\nstock: 6C 8H\nturn: 1\nattack 9S")
    for name in ("Your hand, 2 cards", "Fox's hand, 1 card", "Stock, 2 cards", "Table, 1 card"):
        expect(table.get_by_role("group", name=name)).to_be_visible()
    eight = table.get_by_role("button", name="eight of diamonds")
    eight.press("Enter")
    expect(status(table).get_by_role("img", name="nine of spades")).to_be_visible()
    expect(eight).to_be_focused()


@pytest.mark.exhaustive
def test_a_big_hand_wraps_and_every_card_shows_44_pixels(visit):
    table = deal(visit("games/durak-piled/"))
    expect(table.locator("[data-card]").first).to_be_visible()
    exposed = """(cards) => cards.map((card) => {
      card.scrollIntoView({ block: "center" });
      const { x, y } = card.getBoundingClientRect();
      return [[4, 4], [43, 4], [4, 48], [43, 48]].every(([a, b]) => card.contains(document.elementFromPoint(x + a, y + b)));
    })"""
    assert table.locator("[data-card]").evaluate_all(exposed) == [True] * 18


def test_the_four_colour_pack(visit):
    page = visit("basics/cards/")
    inks = "(faces) => new Set(faces.map((face) => getComputedStyle(face).color)).size"
    assert page.locator("#suits .cl-face").evaluate_all(inks) == 2
    page.get_by_text("Settings", exact=True).click()
    page.get_by_label("Four-colour pack").check()
    assert page.locator("#suits .cl-face").evaluate_all(inks) == 4
