"""A rule's example is drawn beside it, can be tried at once, and is never untrue."""

import json

import pytest
from playwright.sync_api import expect

from tests.sites import succeed, write

CONFIG = "site_name: Hearts\ntheme: {name: material, font: false}\n"
CONFIG += "plugins:\n  - cardlore: {games: [hearts], tools: false}\n"
ANNOUNCE = "options => dispatchEvent(new CustomEvent('cardlore-options', {detail: {options}}))"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    site = tmp_path_factory.mktemp("examples")
    write(site, {"mkdocs.yml": CONFIG, "docs/index.md": "# Home"})
    succeed(site, "cardlore", "build", "--strict")
    return site / "site"


@pytest.fixture
def site(folder, serve):
    return f"{serve(folder)}/"


def test_an_example_is_drawn_without_scripts(visit):
    rule = visit("games/hearts/", java_script_enabled=False).locator("#follow-suit")
    expect(rule.locator(".cl-sketch [data-mark=right] svg")).to_have_accessible_name(
        "four of diamonds"
    )
    expect(rule.locator(".cl-sketch [data-mark=wrong] svg")).to_have_accessible_name(
        "queen of spades"
    )
    expect(rule.locator("p[data-mark=wrong]")).to_contain_text("you must follow suit")
    expect(rule.get_by_role("button")).to_have_count(0)


def test_both_moves_can_be_tried_without_the_engine(visit):
    page = visit("games/hearts/")
    rule = page.locator("#follow-suit")
    rule.get_by_role("button", name="Try it").click()
    status = rule.get_by_role("status")
    rule.locator("[data-move='play QS']").click()
    expect(status).to_contain_text("you must follow suit")
    rule.locator("[data-card='4D']").click()
    expect(status).to_contain_text("You play 4♦")
    rule.locator("[data-move=retry]").click()
    rule.locator("[data-card=QS]").click()
    expect(status).to_contain_text("Not allowed")
    assert not page.workers
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    for name in ("lesson", "quiz", "table"):
        expect(page.locator(f"cardlore-{name}")).to_have_count(1)
    rule.get_by_role("button", name="Close").click()
    expect(rule.get_by_role("button", name="Try it")).to_be_focused()


def test_a_refusal_in_the_lesson_links_to_the_rule_and_its_example(visit):
    page = visit("games/hearts/")
    lesson = page.locator("cardlore-lesson")
    for control in ("[data-card='4H']", "[data-move=next]", "[data-card=AH]", ".cl-cite"):
        lesson.locator(control).click()
    expect(page.locator("#follow-suit .cl-example")).to_be_in_viewport()


def test_a_file_that_fails_to_load_can_be_asked_for_again(visit):
    page = visit("games/hearts/", faulty=True)
    page.route("**/examples/*.json", lambda route: route.abort(), times=1)
    rule = page.locator("#follow-suit")
    rule.get_by_role("button", name="Try it").click()
    expect(rule.get_by_role("status")).to_contain_text("could not be loaded")
    rule.get_by_role("button", name="Try again").click()
    expect(rule.locator("[data-card='4D']")).to_be_visible()


@pytest.mark.exhaustive
def test_under_house_rules_only_what_is_true_is_shown(visit):
    page = visit("games/hearts/", save_data=False)
    moon, lines = page.locator("#moon .cl-example:visible"), page.locator("#trick figure:visible")
    expect(moon).to_contain_text("Fox scores 26")
    expect(page.locator("cardlore-lesson")).to_have_attribute("data-state", "playing")
    page.evaluate(ANNOUNCE, {"moon": "subtract", "jack-of-diamonds": "on", "target": "200"})
    expect(moon).to_contain_text("Fox scores 0")
    expect(page.locator("#follow-suit .cl-example")).to_be_visible()
    expect(page.locator("#match .cl-example:visible")).to_have_count(0)
    expect(lines).to_have_count(1)
    expect(lines).to_contain_text("14 points")
    page.evaluate(ANNOUNCE, {})
    expect(moon).to_contain_text("Fox scores 26")
    expect(lines).to_have_count(2)


def test_the_files_are_saved_for_use_offline(folder):
    saved = json.loads((folder / "cardlore-offline.json").read_text("utf-8"))["files"]
    files = [file.relative_to(folder).as_posix() for file in folder.glob("data/*/examples/*")]
    assert files
    assert set(files) <= set(saved)
