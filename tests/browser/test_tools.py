"""The finder, the comparison, the chooser, house rules and the referee, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import (
    button,
    card,
    open_position,
    widget,
)


def choose(page, label, text):
    page.get_by_role("combobox", name=label).first.select_option(label=text)


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("house-rules/?game=durak-throw-in&twists=durak-ki", "cut off"),
        ("house-rules/?game=durak-throw-in&v=2", "newer Cardlore"),
        (f"house-rules/?game=durak-throw-in&name={'x' * 5000}&v=1", "cut off"),
        ("compare/?games=witch,<img>", "not here"),
        ("referee/#deal=1.WzEsImNhcmRs", "cut off"),
    ],
    ids=range(5),
)
def test_a_bad_link_gets_a_plain_message(visit, path, message):
    expect(visit(path).locator(".cl-notice")).to_contain_text(message)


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


MANGLED_LINKS = """async () => {
  const boot = document.querySelector("[src$='boot.js']").src;
  const [{ fragmentOf, linkedDeal }, { mixQuery, readMix }, { Rejection }] = await Promise.all(
    ["links.js", "tools/mixes.js", "engine.js"].map((file) => import(new URL(file, boot))));
  let seed = 1;
  const lot = (choices) => (seed = (seed * 48271) % 2147483647) % choices;
  const letters = [..."a7 ♠Я😀<>&=#%+/.,\\n\\"'"];
  const text = (most) => Array.from({ length: lot(most) }, () => letters[lot(letters.length)]).join("");
  const mangled = (link) => { const at = 7 + lot(link.length - 7); return link.slice(0, at) + text(3) + link.slice(at + lot(30)); };
  const opened = (fragment) => { history.replaceState(null, "", fragment); return linkedDeal(); };
  const tally = { changed: 0, malformed: 0, refused: 0 };
  for (let round = 0; round < 90; round++) {
    const deal = { seed: lot(1e9), record: text(80) };
    const link = fragmentOf(deal.seed, deal.record);
    tally.changed += JSON.stringify(opened(link)) !== JSON.stringify(deal);
    const read = opened(mangled(link));
    if (typeof read === "string") tally.refused++;
    else tally.malformed += !(Number.isInteger(read.seed) && typeof read.record === "string");
    const mix = { name: text(20), game: "a-game", twists: ["one", "two"], options: { cap: "5" } };
    const query = `${new URLSearchParams(mixQuery(mix))}`;
    tally.changed += JSON.stringify(readMix(new URLSearchParams(query))) !== JSON.stringify(mix);
    try { readMix(new URLSearchParams(mangled(query))); }
    catch (error) { tally[error instanceof Rejection ? "refused" : "malformed"]++; }
  }
  return tally;
}"""


def test_any_link_comes_back_whole_and_a_mangled_one_is_read_or_refused(visit):
    tally = visit("").evaluate(MANGLED_LINKS)
    assert (tally["changed"], tally["malformed"], tally["refused"] > 60) == (0, 0, True)
