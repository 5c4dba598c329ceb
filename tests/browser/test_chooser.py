"""The questions that lead to a family's own game, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import button, widget
from tests.club import config
from tests.sites import examples, succeed, write

THROW_IN, NO_THROW_IN = "can be thrown in", "Nobody throws in"
TRANSFER, UNSURE, ALL = "can pass it on", "Not sure", "No, that is all"
AFTER_THE_OPENING = "which-durak/?base=durak-throw-in"


def answer(page, *labels):
    chooser = widget(page, "chooser")
    for label in labels:
        way = chooser.get_by_role("button", name=label).first.element_handle()
        before, asked = page.url, page.query_selector("cardlore-chooser h2")
        way.dispatch_event("click")
        assert page.url != before, label
        if asked:
            asked.wait_for_element_state("hidden")
    return chooser


def heading(page):
    return widget(page, "chooser").get_by_role("heading", level=2)


def link(page, name):
    return widget(page, "chooser").get_by_role("link", name=name)


def test_a_family_that_throws_in_and_shows_a_trump_plays_transfer_durak(visit):
    page = visit("which-durak/")
    loaded = []
    page.on("request", lambda request: loaded.append(request.url))
    for label in (THROW_IN, TRANSFER, "show the trump", UNSURE, "Trumps change", "36 cards", ALL):
        way = widget(page, "chooser").get_by_role("button", name=label)
        expect(way).to_be_in_viewport()
        way.click()
    expect(heading(page)).to_have_text("You play Transfer Durak, with 1 change")
    expect(heading(page)).to_be_focused()
    expect(widget(page, "chooser").get_by_role("listitem")).to_contain_text(["and keep it"])
    assert not [url for url in loaded if "pyodide" in url]

    rules = "/games/durak-transfer/?options=show-trump=on"
    assert link(page, "Read the rules").get_attribute("href").endswith(rules)
    assert link(page, "Play it here").get_attribute("href").endswith(f"{rules}#table")
    link(page, "Print the rules").click()
    expect(page.locator("cardlore-card")).to_contain_text("Transfer by showing a trump: Yes")


def test_transfers_without_throwing_in_have_their_own_name(visit):
    page = visit("which-durak/")
    answer(page, NO_THROW_IN, UNSURE, TRANSFER, UNSURE, UNSURE, UNSURE, UNSURE, ALL)
    expect(heading(page)).to_have_text("You play Transfer-Only Durak")


def test_a_topic_says_what_lies_under_it_and_the_changes_so_far_are_named(visit):
    chooser = widget(visit(f"{AFTER_THE_OPENING}&options=pack=24"), "chooser")
    expect(chooser.get_by_role("listitem")).to_contain_text(["24 cards"])
    expect(chooser.get_by_role("button", name=re.compile("^Jokers"))).to_contain_text("Such as")


def test_back_and_start_again(visit):
    page = visit("which-durak/")
    chooser = answer(page, THROW_IN, TRANSFER)
    expect(heading(page)).to_contain_text("showing a trump")
    button(chooser, "Back").click()
    expect(heading(page)).to_contain_text("pass the attack on")
    answer(page, "must beat the cards", UNSURE, UNSURE, ALL)
    expect(heading(page)).to_have_text("You play Throw-in Durak")
    answer(page, "Start again")
    expect(heading(page)).to_contain_text("thrown in")
    expect(button(chooser, "Back")).to_have_attribute("aria-disabled", "true")


@pytest.mark.exhaustive
def test_a_mix_is_summed_up_and_house_rules_takes_it(visit):
    page = visit(AFTER_THE_OPENING)
    chooser = answer(page, "After a bout", "cost you your turn", "Trumps", "With no trumps")
    answer(page, "Trumps", "a trump suit of their own")
    answer(page, "The attack", "How many cards can one attack have")
    field = chooser.get_by_role("textbox", name="Another number")
    field.fill("99")
    field.press("Enter")
    expect(field).to_have_accessible_description("Give a whole number from 2 to 36.")
    field.fill("5")
    field.press("Enter")
    answer(page, ALL)
    expect(heading(page)).to_have_text("The nearest game is No-trump Durak")
    expect(chooser.get_by_role("listitem")).to_contain_text(
        ["cost you your turn", "all through the game", "together with No-trump Durak"]
    )
    assert not re.search(r"durak-|=", chooser.inner_text())
    link(page, "Read, play or print").click()
    expect(page.locator("#no-trumps")).to_be_visible()
    expect(page.locator("#room")).to_contain_text("at most five")


def test_a_damaged_link_offers_a_fresh_start(visit):
    page = visit("which-durak/?base=durak-thr")
    expect(widget(page, "chooser").get_by_role("status")).to_contain_text("cut off")
    answer(page, "Start again")
    expect(heading(page)).to_contain_text("thrown in")


@pytest.mark.exhaustive
def test_other_families_are_asked_about_from_their_pages(visit, site):
    page = visit("games/sixty-six/")
    page.get_by_role("link", name="which version you play").click()
    answer(page, "can be swapped for it", UNSURE, "24 cards", "right to the end")
    while not link(page, "Read the rules").count():
        answer(page, UNSURE)
    expect(heading(page)).to_have_text("You play Santase")
    page.goto(f"{site}families/durak/")
    page.get_by_role("link", name="which version you play").click()
    expect(heading(page)).to_contain_text("thrown in")
    page.goto(f"{site}which-version/")
    answer(page, "Santase")
    expect(heading(page)).to_have_text(
        "Can you swap the lowest trump for the card that is turned up?"
    )


@pytest.mark.exhaustive
def test_an_authors_own_twist_is_found_from_a_page_in_any_folder(visit, serve, tmp_path):
    files = {n: text for n, text in examples("adding-a-game.md").items() if "lucky" in n}
    files |= {"mkdocs.yml": config(), "docs/club/ours.md": "# Ours\n\n::: cardlore chooser\n"}
    write(tmp_path, files)
    succeed(tmp_path, "cardlore", "build", "--strict")
    page = visit(f"{serve(tmp_path)}/site/club/ours/")
    answer(page, "Lucky Sevens", "36 cards", ALL)
    expect(heading(page)).to_have_text("You play Lucky Sevens")
    link(page, "Read the rules").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Lucky")
