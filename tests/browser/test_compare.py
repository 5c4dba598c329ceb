"""The comparison and a family's matrix, on a phone."""

import json
import re

from playwright.sync_api import expect

import cardlore
from tests.browser.tapping import button, finish_game, in_state, status, widget


def choose(page, label, text):
    page.get_by_role("combobox", name=label).first.select_option(label=text)


def test_a_page_has_its_figures_and_leads_to_its_difference(visit):
    page = visit("games/durak-japanese/")
    expect(page.locator(".cl-figures")).to_contain_text(
        re.compile(r"Typical length\s*\d+ moves.*± \d+", re.DOTALL)
    )
    page.get_by_role("link", name="Play the difference").click()
    expect(widget(page, "table")).to_have_count(2)
    assert [worker for worker in page.workers if "cardlore" in worker.url] == []


def test_a_difference_is_shown_on_two_live_tables(visit):
    page = visit("compare/?games=durak-throw-in,durak-transfer")
    plain, transfer = widget(page, "table").first, widget(page, "table").last
    expect(status(plain)).to_contain_text("Not allowed")
    expect(status(transfer).get_by_role("link").first).to_have_attribute(
        "href", "../games/durak-transfer/#transfer"
    )
    expect(page.get_by_text("No such rule.")).to_be_visible()
    expect(page.get_by_text("Get rid of your cards", exact=True)).to_be_hidden()
    finish_game(transfer)
    in_state(plain, "playing")


def test_other_relatives_are_searched_and_strangers_compared_by_section(visit):
    page = visit("compare/?games=durak-kind,durak-suitless")
    expect(page.get_by_text("The same cards and the same move")).to_be_visible()
    choose(page, "Game 3", "Witch")
    expect(page.get_by_role("heading", name="The rules, part by part")).to_be_visible()
    expect(page.get_by_role("row", name="Cards 36")).to_have_text(re.compile(r"36\s*36\s*35"))
    page.go_back()
    expect(page.get_by_role("heading", name="Rules that differ")).to_be_visible()


def test_every_variant_differs_from_its_parent_in_both_engines(built):
    (data,) = (built / "data").iterdir()
    library = json.loads((data / "library.json").read_text("utf-8"))
    for game in [entry for entry in library if entry["ancestors"]]:
        difference = json.loads((data / f"differences/{game['id']}.json").read_text("utf-8"))
        seen = []
        for side, game_id in zip(
            difference["sides"], (game["ancestors"][-1], game["id"]), strict=True
        ):
            assert f"game: {game_id}\n" in side["frame"]["record"]
            replayed = cardlore.replay(side["frame"]["record"], seed=side["seed"])
            try:
                if "move" in difference:
                    replayed.play(difference["move"])
                seen.append([replayed.view(seat) for seat in range(2)])
            except cardlore.IllegalMove:
                seen.append(None)
            assert (seen[-1] is not None) == side.get("allowed", True)
        assert seen[0] != seen[1], game["id"]
        if game["id"] in ("durak-secret", "durak-reserve", "durak-double-trump"):
            assert "move" in difference, "These differ in play, not only in the deal."


def test_the_family_has_a_map_and_a_sortable_matrix(visit):
    page = visit("families/durak/")
    expect(page.locator(".cl-map li:has(> a:text-is('Chinese Durak')) li")).to_have_text(
        re.compile("Nameless")
    )
    matrix = widget(page, "matrix")
    expect(matrix.get_by_role("row")).to_have_count(59)
    page.wait_for_function("!!customElements.get('cardlore-matrix')")
    button(matrix, "Cards").click()
    expect(matrix.get_by_role("row").nth(1)).to_contain_text("72")
