"""The questions that lead to a family's own game, on a phone."""

import re
from statistics import fmean

from playwright.sync_api import expect

import cardlore
from tests.browser.tapping import button, widget

# Tries every answer to every question, and gives the fewest answers that lead to each game.
WALK = """async () => {
  const chooser = document.querySelector("cardlore-chooser"), depths = {};
  let address;
  history.pushState = (state, title, url) => { address = url };
  window.URLSearchParams = class extends URLSearchParams {
    constructor(given) { super(given === location.search ? address : given) }
  };
  async function visit(here, depth) {
    for (let at = 0; ; at++) {
      address = here;
      await chooser.refresh();
      const link = chooser.querySelector("a"), answer = chooser.querySelectorAll("button")[at];
      const game = link?.href.match(/games\\/([^/]+)/)?.[1];
      if (game) depths[game] = Math.min(depth, depths[game] ?? depth);
      if (link || !answer) return;
      answer.click();
      await visit(address, depth + 1);
    }
  }
  await visit("?", 0);
  return depths;
}"""


def test_the_questions_lead_to_every_durak(visit):
    page = visit("which-durak/")
    chooser = widget(page, "chooser")
    chooser.get_by_role("button", name="Diamonds are always trumps").click()
    button(chooser, "After a bout").click()
    chooser.get_by_role("button", name="cost you your turn").click()
    expect(chooser.get_by_role("link")).to_have_attribute(
        "href", "../games/durak-kind/?base=durak-japanese"
    )
    button(chooser, "We do something else as well").click()
    button(chooser, "None of these").click()
    expect(chooser.get_by_role("link")).to_have_attribute(
        "href", re.compile("house-rules/.*twists=durak-kind")
    )
    depths = page.evaluate(WALK)
    assert set(depths) == {info.id for info in cardlore.games() if info.id.startswith("durak-")}
    assert depths["durak-throw-in"] == 2 < fmean(depths.values()) <= 6
