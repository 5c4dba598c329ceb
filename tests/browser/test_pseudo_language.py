"""A small site built in the pseudo-language shows no raw string, in its text or its labels."""

import re

import pytest
from filelock import FileLock
from playwright.sync_api import expect

from tests.browser import tapping
from tests.browser.tapping import card, in_state, make_move, move, shipped, status, widget
from tests.browser.watching import WATCH
from tests.pseudo import NUMBER_OR_RANK, pseudo
from tests.serving import serving
from tests.sites import ROOT, succeed, write

GAMES = "durak-throw-in, durak-transfer, durak-kind, durak-boring, sixty-six"
TOOLS = {"find": "finder", "progress": "learners", "which": "chooser"}
TOOLS |= {"which-version": "chooser all"}
TOOLS |= {name: name for name in ("compare", "house-rules", "referee")}
FILES = {
    "mkdocs.yml": f"site_name: Ｓ\ntheme: {{name: material, font: false}}\nplugins: [cardlore: {{games: [{GAMES}]}}]",
    "docs/which-version.md": "# Ｔ\n\n::: cardlore chooser all\n",
    "docs/index.md": "# Ｈ\n\n::: cardlore by-age\n",
    **{f"docs/{page}.md": f"# Ｔ\n\n::: cardlore {tool}\n" for page, tool in TOOLS.items()},
}
NOTATION = re.compile(rf'"[\w-]+"|\b(10|[2-9JQKA])[SHDC]\b|\b[JQKA]\b|{NUMBER_OR_RANK.pattern}')


@pytest.fixture(scope="module")
def site(tmp_path_factory, worker_id):
    base = tmp_path_factory.getbasetemp()
    folder = (base if worker_id == "master" else base.parent) / "pseudo"
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            write(folder, FILES)
            succeed(ROOT, "python", "-m", "tests.pseudo_site", folder / "mkdocs.yml")
    with serving(folder) as address:
        yield f"{address}/site/"


def raw_in(page):
    shown = page.evaluate("[...shown]")
    assert any(re.search("[ａ-ｚ]", text) for text in shown)
    return [text for text in shown if re.search("[A-Za-z]", NOTATION.sub("", text))]


@pytest.fixture
def watch(visit, site):
    """Opens a page, in one tab. The test fails if it ever shows a raw string."""
    pages = []

    def open_page(path, **options):
        if pages:
            assert raw_in(pages[0]) == []
            pages[0].goto(site + path)
        else:
            pages.append(visit(path, script=WATCH, **options))
        return pages[0]

    yield open_page
    assert raw_in(pages[0]) == []


def press(element, label):
    element.get_by_role("button", name=pseudo(label), exact=True).first.click()


def box(element, label):
    return element.get_by_role("textbox", name=pseudo(label))


@pytest.mark.parametrize("child", [False, True])
def test_the_lesson_and_the_quiz(watch, child):
    page = watch("games/durak-transfer/", settings={"child": child})
    lesson, quiz, data = widget(page, "lesson"), widget(page, "quiz"), shipped(page)
    for step in data["steps"]:
        expect(lesson.get_by_role("heading")).to_have_text(step["title"])
        taps = step["frames"][""]["table"]["taps"]
        for refused in [
            name
            for name, tap in taps.items()
            if "refusal" in tap and " " not in name and not tap["more"]
        ][:1]:
            card(lesson, refused).click()
            expect(status(lesson)).to_contain_text(pseudo("Not allowed"))
        moves = []
        while (frame := step["frames"][";".join(moves)])["status"] == "going":
            moves.append(frame["answer"]["move"])
            make_move(lesson, frame["table"], moves[-1])
            page.evaluate("new Promise((done) => setTimeout(done, 60))")
        move(lesson, "next").click()
    in_state(lesson, "over")
    while quiz.get_attribute("data-state") != "over":
        quiz.locator(".cl-answer, [data-move=check]").first.click()
        move(quiz, "next").click()
        page.evaluate("new Promise((done) => setTimeout(done, 60))")
    expect(status(quiz)).not_to_be_empty()


@pytest.mark.exhaustive
def test_the_table_practice_and_settings(watch):
    page = watch("games/sixty-six/")
    table = tapping.deal(page)
    expect(table.get_by_role("group", name=pseudo("Your hand"))).to_be_visible()
    tapping.finish_game(table)
    press(widget(page, "quiz"), "More practice")
    expect(widget(page, "quiz")).to_contain_text(pseudo("Practice"))
    page.get_by_text(pseudo("Settings"), exact=True).click()
    expect(widget(page, "offline").get_by_role("button")).to_be_visible()
    assert page.evaluate("Object.keys(localStorage).some((key) => key.includes('learner:Me:'))")


@pytest.mark.exhaustive
def test_the_coach_and_a_puzzle(watch):
    page = watch("games/durak-throw-in/")
    *_, puzzles = tapping.coach_and_puzzle(page, lambda _page, english, *_: pseudo(english))
    expect(status(puzzles)).to_contain_text(pseudo("You found the win."))


@pytest.mark.exhaustive
def test_finding_by_name(watch):
    expect(
        watch("404.html", faulty=True).get_by_role("link", name=pseudo("Home page"))
    ).to_have_attribute("href", "/site/")
    finder = widget(watch("find/?name=sixty-sux"), "finder")
    expect(status(finder)).to_have_text(pseudo("Did you mean:"))
    finder.get_by_role("searchbox").fill("canasta")
    expect(status(finder)).to_have_text(pseudo("No game here has that name."))


@pytest.mark.exhaustive
def test_lists_printouts_and_learners(watch):
    for path in ("", "games/", "families/durak/", "games/durak-kind/"):
        expect(watch(path).get_by_text(pseudo("Settings"), exact=True)).to_be_visible()
    for name in ("card", "on-durak-transfer-card", "worksheet", "key"):
        expect(watch(f"print/durak-kind-{name}.html").locator("html")).to_have_attribute(
            "lang", "eo"
        )
    finder = widget(watch("find/?play=Tricks&pack=24+cards"), "finder")
    expect(status(finder)).to_have_text(pseudo("1 game"))
    learners = widget(watch("progress/"), "learners")
    press(learners, "Reset Me")
    box(learners, "New learner's name").fill("Ася")
    press(learners, "Add")
    expect(learners).to_contain_text(pseudo("Me 0 stars"))


@pytest.mark.exhaustive
def test_the_comparison(watch):
    expect(widget(watch("compare/?games=durak-throw-in,durak-transfer"), "table")).to_have_count(2)
    compare = widget(watch("compare/?games=durak-transfer,durak-kind,sixty-six"), "compare")
    expect(widget(compare, "table")).to_have_count(3)
    press(compare, "Add a game")
    compare.get_by_role("searchbox").fill("?!x")
    expect(compare).to_contain_text(pseudo("This site has no game of that name"))
    expect(
        watch("compare/?games=durak-kind,sixty-six").get_by_text(pseudo("part by part"))
    ).to_be_visible()


def test_the_chooser(watch):
    chooser = widget(watch("which/"), "chooser")
    for label in ("The defender can pass it on, with a card of the same rank.", *["Not sure"] * 3):
        press(chooser, label)
    chooser.get_by_role("button", name=re.compile(f"^{pseudo('The attack')}")).click()
    chooser.get_by_role("button", name=pseudo("Six cards.")).click()
    press(chooser, "Next")
    expect(chooser.get_by_role("textbox")).to_have_attribute("aria-invalid", "true")
    clash = "which/?base=durak-transfer&twists=durak-kind,durak-boring&options=cap=7&topic=done"
    ending = widget(watch(clash), "chooser")
    expect(ending.get_by_role("heading", name=pseudo("Left out"))).to_be_visible()
    expect(widget(watch("which-version/"), "chooser").get_by_role("heading")).to_be_visible()


@pytest.mark.exhaustive
def test_house_rules_and_a_clash_among_them(watch):
    link = "house-rules/?game=durak-throw-in&twists=durak-kind,durak-boring,odd&options=deals=0&v=1"
    tool = widget(watch(link), "house-rules")
    expect(tool.get_by_role("heading", name=pseudo("Our rules"))).to_be_visible()
    press(tool, "Share")
    press(tool, "Change these rules")
    marked = tool.locator("[aria-invalid=true]")
    expect(marked).to_have_count(1)
    press(tool, "Use it instead")
    expect(marked).to_have_count(0)
    tool.get_by_role("searchbox").fill("ъъ")
    expect(tool).to_contain_text(pseudo("No switch or choice has those words."))


@pytest.mark.exhaustive
def test_the_referee(watch):
    tool = widget(watch("referee/?game=durak-throw-in&v=1"), "referee")
    press(tool, "May I throw this in?")
    press(tool, "Ask the referee")
    upshot = tapping.dispute_a_throw_in(tool, press)
    expect(upshot).to_have_text(pseudo("Yes, in your turn"))
    known = "marriages=20,closer=nobody,last=no,trick=yes"
    page = watch(f"referee/?game=sixty-six&ask=score&in-won=AS,10S,AH,10H,KS&known={known}&v=1")
    move(tool := widget(page, "referee"), "points 0").click()
    expect(tool.locator(".cl-sum")).to_have_count(2)


@pytest.mark.exhaustive
def test_a_page_whose_scripts_do_not_load(watch):
    page = watch("games/durak-kind/", faulty=True)
    page.route("**/main.js", lambda route: route.abort())
    page.reload()
    expect(page.get_by_role("button", name=pseudo("Try again")).first).to_be_visible()


def test_a_raw_text_or_label_is_found_even_once_it_has_gone(visit):
    page = visit("games/durak-kind/", script=WATCH)
    lesson = widget(page, "lesson")
    lesson.evaluate(
        "(part) => part.insertAdjacentHTML('beforeend', '<p id=raw aria-label=Label>Text</p>')"
    )
    page.locator("#raw").evaluate("(raw) => raw.remove()")
    assert raw_in(page) == ["Label", "Text"]
