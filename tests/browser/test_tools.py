"""The finder, the comparison, the chooser, house rules and the referee, on a phone."""

import pytest
from playwright.sync_api import expect


def choose(page, label, text):
    page.get_by_role("combobox", name=label).first.select_option(label=text)


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("compare/?games=witch,<img>", "not here"),
        ("referee/#deal=1.WzEsImNhcmRs", "cut off"),
    ],
    ids=range(2),
)
def test_a_bad_link_gets_a_plain_message(visit, path, message):
    expect(visit(path).locator(".cl-notice")).to_contain_text(message)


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
