"""A game with no engine, and a table custom, as the manual has an author write them."""

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import finish_quiz, widget
from tests.club import config, variant
from tests.serving import serving
from tests.sites import examples, succeed, write

MANUAL = examples("adding-a-game.md")
NOSES = "## Play\n\n### Touch your nose {#grab}\n\nThere are no spoons."


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    files = {name: MANUAL[name] for name in MANUAL if "spoons" in name or "kitchen" in name}
    files |= {"mkdocs.yml": config(), "docs/index.md": "# Club"}
    files["docs/games/noses.md"] = variant("noses", "spoons", body=NOSES)
    write(folder := tmp_path_factory.mktemp("club"), files)
    succeed(folder, "cardlore", "build", "--strict")
    with serving(folder) as address:
        yield f"{address}/site/"


def test_a_child_reads_and_is_quizzed_without_the_engine(visit):
    page = visit("games/spoons/", settings={"child": True}, save_data=False)
    expect(page.get_by_text("cannot be played on this site")).to_be_visible()
    expect(page.get_by_text("Pass one card on.")).to_be_visible()
    finish_quiz(page)
    page.reload(wait_until="networkidle")
    expect(widget(page, "quiz")).to_have_attribute("data-state", "over")
    buttons = widget(page, "quiz").get_by_role("button")
    expect(buttons).to_have_text(["Try the quiz again", "Restart", "Read aloud"])
    assert page.workers == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


@pytest.mark.exhaustive
def test_tools_leave_it_out_or_cope(visit):
    page = visit("find/?players=8")
    expect(page.locator(".cl-tiles a:visible")).to_have_text(["Noses", "Spoons"])
    page = visit("compare/?games=spoons,noses")
    page.locator(".cl-line > summary", has_text="Touch your nose").click()
    expect(page.get_by_text("There are no spoons.").first).to_be_visible()
    expect(page.get_by_role("heading", name="Play the difference")).to_have_count(0)
    page = visit("compare/?games=spoons,kitchen-durak")
    page.locator(".cl-line", has_text="makes the tea").locator("summary").click()
    expect(page.get_by_text("Table custom.")).to_be_visible()
    games = visit("house-rules/").locator(".cl-tool-page select").first
    expect(games.locator("option")).to_have_text(["Kitchen Durak", "Throw-in Durak"])
    games = visit("referee/").locator(".cl-menu button")
    expect(games).to_have_text(["Throw-in Durak", "Kitchen Durak"])


@pytest.mark.exhaustive
def test_house_rules_can_start_from_a_house_variant_and_keep_its_customs(visit):
    page = visit("house-rules/?game=kitchen-durak&options=pack=52&v=1")
    expect(page.locator("#tea")).to_contain_text("Table custom.")
    expect(page.locator("#pack h4")).to_contain_text("52")


def test_a_custom_is_marked_and_its_question_cites_it(visit):
    page = visit("games/kitchen-durak/")
    expect(page.locator("#tea")).to_contain_text("the table here does not enforce it")
    quiz = widget(page, "quiz")
    quiz.get_by_role("button", name="The first player out").click()
    expect(quiz.get_by_role("link", name="The last one in makes the tea")).to_be_visible()
