"""The oldest browsers that are supported: the check that holds us to them, and those below."""

import json
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import deal, finish_lesson, in_state, status, widget
from tests.sites import ROOT, write

WEB = "tutorials/cardlore_tutorials/web"
TOO_NEW = {
    "group.js": "Map.groupBy([], String);",
    "static.js": "URL.canParse('a');",
    "global.js": "requestIdleCallback(String);",
    "member.js": "document.body.ariaLabel;",
    "flag.js": "/a/v;",
    "boot.js": "window?.name;",
    "mask.css": "a { mask: none; }",
    "has.css": "a:has(b) { color: red; }",
    "nested.css": "a { & b { color: red; } }",
}
OLD_ENOUGH = {
    "fine.js": "[].toSorted(); Object.hasOwn({}, 'a'); document.body.inert;",
    "fine.css": "a { -webkit-mask: none; } @supports selector(:has(*)) { a:has(b) { color: red; } }",
}


def check(folder, sources, *command):
    """Runs a checker with the project's own settings, on other sources."""
    for name in ("eslint.config.js", "tsconfig.json", "package.json"):
        shutil.copy(ROOT / name, folder)
    (folder / "node_modules").symlink_to(ROOT / "node_modules")
    write(folder / WEB, sources)
    return subprocess.run(["npx", *command], cwd=folder, capture_output=True, text=True).stdout


@pytest.mark.exhaustive
def test_the_check_catches_what_they_lack_and_no_more(tmp_path):
    files = json.loads(check(tmp_path, TOO_NEW | OLD_ENOUGH, "eslint", "--format=json"))
    assert {f["filePath"].rpartition("/")[2] for f in files if f["errorCount"]} == set(TOO_NEW)


def test_the_type_check_catches_newer_methods(tmp_path):
    assert "'toWellFormed' does not exist" in check(tmp_path, {"a.js": "''.toWellFormed();"}, "tsc")


@pytest.mark.parametrize(
    "lack",
    [
        "delete Array.prototype.toSorted",
        "CSS.supports = () => false",
        """window.RegExp = new Proxy(RegExp, { construct: (real, [text, flags]) =>
          new real(`${text}`.includes("(?<=") ? "(" : text, flags) })""",
    ],
    ids=["Firefox 114", "Chrome 110", "Safari 16.3"],
)
def test_an_older_browser_is_told_so_and_can_read_the_rules(visit, lack):
    page = visit("games/durak-throw-in/", script=lack)
    for name in ("lesson", "quiz", "table"):
        in_state(widget(page, name), "failed")
        expect(status(widget(page, name))).to_contain_text("too old")
        expect(widget(page, name).get_by_role("button")).to_have_count(0)
    expect(page.locator("#beat")).to_contain_text("higher card of the same suit")
    expect(page.locator("#beat").get_by_role("img", name="jack of spades").first).to_be_visible()
    page.set_viewport_size({"width": 1280, "height": 800})
    for title, name in [("Referee", "referee"), ("Your stars", "learners")]:
        page.locator(".md-sidebar--primary").get_by_role("link", name=title).click()
        expect(status(widget(page, name))).to_contain_text("Safari 16.4, Chrome 112, Firefox 115")


@pytest.mark.exhaustive
def test_what_came_after_the_oldest_is_not_missed(visit):
    lack = """delete Map.groupBy; delete Object.groupBy; delete String.prototype.toWellFormed;
      delete Promise.withResolvers; delete URL.canParse; delete AbortSignal.any"""
    page = visit("games/witch/", script=lack)
    finish_lesson(page)
    deal(page)
    page = visit("house-rules/?game=durak-throw-in&v=1", script=lack)
    expect(widget(page, "house-rules").locator("#beat")).to_be_visible()


@pytest.mark.parametrize(
    ("path", "name", "script"),
    [("games/witch/", "lesson", "main.js"), ("referee/", "referee", "tools/index.js")],
)
def test_a_script_that_does_not_arrive_is_not_blamed_on_the_browser(visit, path, name, script):
    page = visit("", faulty=True)
    page.context.route(f"**/{script}", lambda route: route.abort())
    page.goto(page.url + path)
    expect(status(widget(page, name))).to_contain_text("Check your connection")
    page.context.unroute(f"**/{script}")
    widget(page, name).get_by_role("button", name="Try again").click()
    expect(page.locator(".cl-fallback")).to_have_count(0)
