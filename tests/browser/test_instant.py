"""Material's instant navigation: on our site, which has no `site_url`, and on one that has."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import (
    card,
    deal,
    finish_lesson,
    finish_quiz,
    in_state,
    move,
    shipped,
    status,
    widget,
)
from tests.serving import serving
from tests.sites import succeed, write

SETTINGS = """site_name: Club
site_url: %s
theme:
  name: material
  font: false
  features: [navigation.instant, navigation.instant.prefetch, navigation.tracking]
plugins:
  - search
  - cardlore:
      games: [durak-throw-in, durak-transfer, durak-japanese, durak-poker, witch]
"""


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    with serving(folder) as address:
        home = "# Club\n\n::: cardlore games\n"
        write(folder, {"mkdocs.yml": SETTINGS % f"{address}/site/", "docs/index.md": home})
        succeed(folder, "cardlore", "build")
        yield f"{address}/site/"


@pytest.fixture(params=["site", "club"])
def arrive(request, visit):
    """Opens a page, and fails the test if the browser ever loads another."""
    root, pages = request.getfixturevalue(request.param), []

    def open_page(path, **options):
        pages.append(page := visit(root + path, **options))
        page.wait_for_load_state("networkidle")  # The theme has its sitemap.
        page.evaluate("(root) => { window.root = root }", root)
        return page

    yield open_page
    for page in pages:
        assert page.evaluate("window.root") == root


def follow(page, path):
    """Follows a link in the page's text, and waits until that text has gone."""
    page.evaluate(
        """(path) => document.querySelector("article").append(
          Object.assign(document.createElement("a"), { id: "on", href: root + path, text: "On" }))""",
        path,
    )
    page.locator("#on").click()
    expect(page.locator("#on")).to_have_count(0)


def engines(page):
    return [worker for worker in page.workers if "cardlore" in worker.url]


@pytest.mark.exhaustive
def test_every_widget_works_and_one_engine_serves_every_game(arrive):
    page = arrive("")
    page.locator("article").get_by_role("link", name="Throw-in Durak").first.click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Throw-in Durak")
    finish_lesson(page)
    finish_quiz(page)
    expect(deal(page).locator("[data-card]").first).to_be_visible()
    (engine,) = engines(page)
    drawn = page.locator("cardlore-table [data-card] use").first
    assert drawn.evaluate("(use) => use.getBBox().width") > 90

    follow(page, "games/witch/")
    expect(widget(page, "lesson").get_by_role("heading")).to_have_text(
        shipped(page)["steps"][0]["title"]
    )
    deal(page)
    page.go_back()
    expect(page.get_by_role("heading", level=1)).to_have_text("Throw-in Durak")
    in_state(widget(page, "table"), "playing")
    expect(page.locator("cardlore-stars .cl-earned").first).to_be_visible()
    assert engines(page) == [engine]


@pytest.mark.exhaustive
def test_every_tool_works_and_back_undoes_a_choice(arrive):
    page = arrive("games/witch/")
    follow(page, "compare/?games=durak-throw-in,durak-transfer")
    expect(widget(page, "table")).to_have_count(2)
    for path, name in [("house-rules/", "house-rules"), ("referee/", "referee")]:
        follow(page, path)
        expect(widget(page, name).locator("select, input").first).to_be_visible()
    follow(page, "find/")
    finder = widget(page, "finder")
    everything = status(finder).inner_text()
    finder.locator("select[name=players]").select_option("6")
    finder.locator("select[name=age]").select_option(index=1)
    expect(status(finder)).not_to_have_text(everything)
    page.go_back()
    page.go_back()
    expect(status(finder)).to_have_text(everything)
    page.go_back()
    expect(widget(page, "referee").get_by_role("searchbox")).to_be_visible()


def test_our_own_tools_work_too(visit):
    page = visit("", viewport={"width": 1280, "height": 800})
    page.evaluate("window.isSameVisit = true")
    for title, part in [
        ("Which Durak do we play?", "cardlore-chooser button"),
        ("Your stars", "cardlore-learners button"),
    ]:
        page.locator(".md-sidebar--primary").get_by_role("link", name=title).click()
        expect(page.locator(part).first).to_be_visible()
        expect(page.get_by_role("heading", level=1)).to_be_focused()
    assert page.evaluate("window.isSameVisit")


@pytest.mark.parametrize("is_first_page", [True, False])
def test_a_link_within_the_page_disturbs_nothing(arrive, is_first_page):
    page = arrive("games/durak-throw-in/" if is_first_page else "")
    if not is_first_page:
        follow(page, "games/durak-throw-in/")
    lesson = widget(page, "lesson")
    card(lesson, "AH").click()
    expect(status(lesson)).to_contain_text("Well done!")
    said = status(lesson).inner_text()
    fetched = []
    page.on("request", lambda request: fetched.append(request.resource_type))
    page.locator(".cl-jumps").get_by_role("link", name="Quiz").click()
    expect(page.locator("#quiz")).to_be_in_viewport()
    page.go_back()
    expect(page.locator("#quiz")).not_to_be_in_viewport()
    assert "xhr" not in fetched
    assert status(lesson).inner_text() == said


def test_a_link_within_the_page_keeps_the_chosen_base(arrive):
    page = arrive("")
    follow(page, "games/durak-poker/")
    widget(page, "bases").get_by_role("combobox").select_option("durak-transfer")
    page.locator(".cl-jumps").get_by_role("link", name="Play").click()
    assert page.url.endswith("/durak-poker/?base=durak-transfer#table")
    page.go_back()
    page.go_back()
    expect(widget(page, "bases").get_by_role("combobox")).to_have_value("")


def test_a_tap_on_a_term_explains_it_and_stays(visit):
    page = visit("games/durak-throw-in/")
    expect(move(widget(page, "table"), "deal")).to_be_visible()
    page.locator("a.cl-term:visible").first.click()
    expect(page.get_by_role("tooltip")).to_be_visible()
    assert page.url.endswith("/games/durak-throw-in/")


@pytest.mark.exhaustive
def test_a_page_of_a_newer_build_is_loaded_with_its_own_scripts(visit, serve, built, tmp_path):
    shutil.copytree(built, host := tmp_path / "host")
    page = visit(f"{serve(host)}/", faulty=True)
    expect(page.locator("cardlore-settings summary")).to_be_visible()
    (old,) = (boot.parent for boot in host.glob("assets/cardlore/*/boot.js"))
    old.rename(old.with_name("0123456789ab"))
    witch = host / "games/witch/index.html"
    witch.write_text(witch.read_text("utf-8").replace(old.name, "0123456789ab"), "utf-8")
    with page.expect_event("load"):
        page.locator("article").get_by_role("link", name="Witch").first.click()
    deal(page)
    assert "0123456789ab" in engines(page)[0].url


def test_a_link_followed_straight_after_a_scroll_still_leads_to_its_anchor(visit):
    page = visit("basics/customs/")
    page.route("**/glossary/", lambda route: (page.wait_for_timeout(500), route.continue_()))
    term = page.locator("a.cl-term:visible", has_text="stock").first
    term.evaluate("(link) => { scrollBy(0, 40); link.click() }")
    expect(page.get_by_role("heading", name="Stock")).to_be_in_viewport()
