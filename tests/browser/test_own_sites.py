"""An author's site in the browser: the themes, features and plugins that the manual lists."""

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import deal, finish_game, finish_lesson, finish_quiz, widget
from tests.club import CLUB, config
from tests.frozen import RELEASE
from tests.sites import succeed, write


def published(folder, files, serve):
    write(folder, files)
    succeed(folder, "cardlore", "build", "--strict")
    return f"{serve(folder)}/site"


@pytest.mark.exhaustive
def test_a_club_with_a_blog_tabs_and_pictures(visit, serve, tmp_path):
    address = published(tmp_path, CLUB, serve)
    page = visit(f"{address}/games/ours/")
    rule, lesson = page.locator("#next-attacker"), widget(page, "lesson")
    expect(lesson.get_by_text("Sit facing.")).to_be_visible()
    rule.get_by_text("Three players").click()
    expect(rule.get_by_text("Sit in a ring.")).to_be_visible()
    expect(lesson.get_by_alt_text("Our table")).to_have_js_property("naturalWidth", 120)
    rule.locator("abbr", has_text="AGM").hover()
    expect(page.get_by_role("tooltip").get_by_text("Annual General Meeting")).to_be_visible()
    finish_lesson(page)
    finish_quiz(page)
    expect(rule.get_by_text("Sit in a ring.")).to_be_visible()

    for path in ("blog/", "blog/2026/05/01/may-night/"):
        page.goto(f"{address}/{path}")
        expect(page.get_by_text("Settings", exact=True)).to_have_count(1)
        assert page.locator(".cl-face use").evaluate("card => card.getBBox().width") > 0


@pytest.mark.parametrize(
    "theme", ["{name: mkdocs, highlightjs: false}", "{name: readthedocs, highlightjs: false}"]
)
@pytest.mark.exhaustive
def test_mkdocs_own_themes(visit, serve, tmp_path, theme):
    files = {"mkdocs.yml": config("", "{games: [witch]}", theme), "docs/index.md": "# Club"}
    page = visit(f"{published(tmp_path, files, serve)}/games/witch/")
    assert "frames" not in (tmp_path / "site/search/search_index.json").read_text("utf-8")
    finish_lesson(page)
    finish_quiz(page)
    deal(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_worker_plays_a_sites_own_game_in_place_of_the_built_in_one(visit, serve, tmp_path):
    files = {"mkdocs.yml": config("", "{games: [hearts]}"), "docs/index.md": "# Club"}
    for old, new in (("crazy-eights.md", "hearts.md"), ("crazy_eights.py", "hearts.py")):
        text = (RELEASE / "examples/docs/games" / old).read_text("utf-8")
        files[f"docs/games/{new}"] = text.replace("crazy-eights", "hearts")
    table = deal(visit(f"{published(tmp_path, files, serve)}/games/hearts/"))
    expect(table).to_contain_text("Suit to play")
    finish_game(table)
