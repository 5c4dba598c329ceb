"""Addresses, links and progress of the release open whole."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import button, in_state, status, widget
from tests.frozen import RELEASE, frozen

LINKS = frozen("links.json")
ZOE = "Zoë: 2"


def test_every_page_and_rule_is_at_its_address(built):
    for address, anchors in frozen("addresses.json").items():
        page = (built / address / "index.html").read_text("utf-8")
        assert set(anchors.split()) <= set(re.findall(r' id="([^"]+)"', page)), address
        for element in ("lesson", "quiz", "table") * bool(anchors):
            assert f"<cardlore-{element}" in page, address


def expect_hand(page, cards):
    table = widget(page, "table")
    in_state(table, "playing")
    for card in cards.split():
        expect(table.locator(f'[data-card="{card}"]').first).to_be_attached()


def test_a_link_to_a_deal_deals_the_same_cards(visit):
    # The last seat deals, one card at a time, so seat 0 has every third card of the shuffle.
    expect_hand(visit(LINKS["deal"]), "9D AS AC 10C QD 9H")


def test_links_to_the_referee_hold_their_game(visit):
    tool = widget(visit(LINKS["ruling"]), "referee")
    expect(tool).to_contain_text("Not allowed")
    expect(tool.locator('a[href$="#beat"]').first).to_be_attached()
    expect(widget(visit(LINKS["finished game"]), "referee")).to_contain_text("Move 0 of 2")


def test_a_link_to_house_rules_has_their_name_twist_and_option(visit):
    tool = widget(visit(LINKS["house rules"]), "house-rules")
    expect(tool.get_by_role("heading", name="Бабушка & Co")).to_be_visible()
    expect(tool).to_contain_text("Kind Durak")
    expect(tool.locator("#next-attacker")).to_contain_text(
        "Whether you beat off the attack or took"
    )
    expect(tool).to_contain_text(re.compile("bout: No limit|no limit"))


def test_a_link_to_the_finder_filters(visit):
    finder = widget(visit(LINKS["finder"]), "finder")
    expect(finder.get_by_role("link", name="Cheat")).to_be_hidden()
    expect(finder.get_by_role("link", name="Believe It or Not")).to_be_visible()


def test_a_link_to_the_chooser_leads_to_a_variant_on_its_base(visit):
    chooser = widget(visit(LINKS["chooser"]), "chooser")
    expect(chooser.locator(f'a[href$="{LINKS["base"]}"]').first).to_be_visible()
    page = visit(LINKS["base"])
    expect(page.locator('option[value="durak-japanese"]:checked').first).to_be_attached()


def test_a_link_to_a_comparison_shows_two_tables(visit):
    expect(widget(visit(LINKS["comparison"]), "table")).to_have_count(2)


def from_storage(visit):
    items = json.dumps(frozen("storage.json"))
    once = f"if (!localStorage.filled) Object.assign(localStorage, {items}, {{filled: 1}})"
    page = visit("progress/", script=once)
    expect(page.locator("html[data-cl-four-colours]")).to_be_attached()
    return page


def from_file(visit):
    page = visit("progress/")
    page.get_by_label("Import a file").set_input_files(RELEASE / "progress.json")
    expect(status(widget(page, "learners"))).not_to_be_empty()
    return page


@pytest.mark.parametrize("opened", [from_storage, from_file])
def test_two_learners_find_their_stars_steps_misses_and_games(visit, site, opened):
    page = opened(visit)
    learners = widget(page, "learners")

    def expect_stars(name, game, stars):
        page.goto(f"{site}progress/")
        learners.get_by_role("combobox").select_option(name)
        expect(learners.get_by_role("link", name=game).first).to_be_visible()
        expect(learners.get_by_role("img", name=stars)).to_have_count(1)

    expect_stars("Me", "Throw-in Durak", "2 stars")
    with page.expect_download() as download:
        button(learners, "Export to a file").click()
    assert re.search(r'"beat":\s*1\b', download.value.path().read_text("utf-8"))
    page.goto(f"{site}games/durak-throw-in/")
    expect(widget(page, "lesson")).to_contain_text("Step 2 of")
    expect_hand(page, "6C KD")

    expect_stars(ZOE, "Witch", "1 star")
    page.goto(f"{site}games/sixty-six/")
    in_state(widget(page, "table"), "playing")
    expect(widget(page, "table")).to_contain_text("Иван")
    page.goto(f"{site}games/schnapsen/")
    expect_hand(page, "JS AC JC QS 10S")
