"""The Russian edition: no English on the screen, nothing too wide, and one learner in both."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser import tapping
from tests.browser.tapping import card, in_state, said, status, widget
from tests.browser.test_every_page import GAMES, SAMPLE
from tests.browser.test_speech import voice
from tests.browser.watching import WATCH
from tests.endgame import endgame
from tests.serving import serving

PHONE = {"width": 360, "height": 640}
DURAK = "games/durak-throw-in/"
# Names, the link to the other edition, and the other letters.
NOT_RUSSIAN = re.compile(r"Cardlore|JavaScript|Safari|^English$|^J Q K A$")


def assert_russian_and_narrow(page):
    shown = page.evaluate("[...shown]")
    assert any(re.search("[а-я]", text) for text in shown)
    assert [text for text in shown if re.search("[A-Za-z]", NOT_RUSSIAN.sub("", text))] == []
    assert [text for text in shown if re.search(r"[{}|]", text)] == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def press(element, label):
    element.get_by_role("button", name=said(element.page, label), exact=True).first.click()


def switch(page):
    page.locator("a.cl-language").click()


@pytest.mark.parametrize(
    "game",
    [
        pytest.param(game, marks=[] if game == "durak-transfer" else pytest.mark.exhaustive)
        for game in sorted(SAMPLE)
    ],
)
def test_a_lesson_a_quiz_and_a_game_of_each_family(visit, game):
    page = visit(f"ru/games/{game}/", script=WATCH, save_data=False, viewport=PHONE)
    tapping.finish_lesson(page)
    tapping.finish_quiz(page)
    tapping.shorten_match(page)
    cramped = tapping.out_of_sight(table := tapping.deal(page))
    tapping.finish_game(table)
    assert_russian_and_narrow(page)
    assert cramped == []


def test_the_coach_and_a_puzzle_speak_to_a_child_as_soon_as_the_mode_is_on(visit):
    page = visit(f"ru/{DURAK}", script=WATCH, viewport=PHONE)
    quiz = widget(page, "quiz")
    expect(quiz).to_contain_text("Выберите все")
    widget(page, "settings").get_by_role("switch").first.check()
    expect(quiz).to_contain_text("Выбери все")
    expect(quiz.get_by_role("group", name="Ты: ")).to_be_visible()
    seen = ""
    for part in tapping.coach_and_puzzle(page):
        assert tapping.out_of_sight(part) == []
        seen += " ".join(part.locator(".cl-stage").all_inner_texts())
    assert all(words in seen for words in ("Найди ход", "Твоя победа", "Выиграй эту"))
    assert "тебе могут помешать" in seen  # The coach's reason.
    assert re.findall(r"(?i)\b(?:вы|вас|вам|ваш\w*)\b", seen) == []
    table = tapping.open_position(page, endgame().record().split("\n", 2)[2])
    press(table, "Hint")
    expect(status(table)).to_contain_text("ты выигрываешь")
    assert_russian_and_narrow(page)


def test_the_finder_guesses_from_a_stem_and_says_why_a_game_is_listed(visit):
    finder = widget(visit("ru/find/"), "finder")
    name, reasons = finder.get_by_role("searchbox"), finder.locator(".cl-found-as")
    name.fill("сундук")
    expect(finder.get_by_role("link")).to_have_text(["Лови рыбку"])
    expect(reasons).to_have_text(["Другое название — «Сундучки»."])
    name.fill("кинг")
    expect(reasons).to_contain_text(["по другому названию"] * 2)
    name.fill("краля")
    expect(finder.get_by_role("link")).to_have_text(["Краля"])
    expect(reasons).to_have_count(0)


@pytest.mark.parametrize(("locale", "is_named"), [("ru-RU", True), ("en-GB", False), ("de", False)])
def test_a_phone_names_the_edition_that_its_browser_prefers(visit, site, locale, is_named):
    page = visit("", locale=locale, viewport=PHONE)
    expect(page.locator("cardlore-settings summary")).to_be_visible()
    size = page.get_by_text("Русский").evaluate("(link) => getComputedStyle(link).fontSize")
    assert (size != "0px") == is_named
    assert page.locator(".cl-settings").bounding_box()["height"] == 44
    assert page.url == site


@pytest.mark.parametrize(
    ("game", "width", "position"),
    [
        ("witch", 360, "hands: 7H JH QD KC AC | 7S JS QS KS AS QH"),
        ("klondike", 360, ""),
        ("pyramid", 360, ""),
        ("hearts", 1280, ""),
    ],
)
def test_long_words_on_the_felt_stay_whole_and_apart(visit, game, width, position):
    page = visit(f"ru/games/{game}/", viewport={"width": width, "height": 640})
    table = tapping.open_position(page, position) if position else tapping.deal(page)
    assert tapping.garbled(table) + tapping.garbled(widget(page, "lesson")) == []


def test_a_heading_stays_whole_beside_a_long_aside(visit):
    page = visit(f"ru/{DURAK}", viewport=PHONE)
    table = next(tapping.through_a_review(page))
    estimate = "Ход 22 · Оценка, а не доказательство"
    table.locator(".cl-head > .cl-aside").evaluate("(p, text) => p.innerText = text", estimate)
    page.evaluate("dispatchEvent(new Event('resize'))")
    assert tapping.garbled(table) == []


def test_the_settings_keep_to_one_row(visit):
    page = visit(f"ru/{DURAK}", locale="ru-RU")
    expect(page.locator("cardlore-settings summary")).to_be_visible()
    for width in (360, 320):
        page.set_viewport_size({"width": width, "height": 640})
        assert page.locator(".cl-settings").bounding_box()["height"] == 44


@pytest.mark.exhaustive
def test_every_page_and_printout(visit, built):
    page = visit("ru/", script=WATCH, viewport=PHONE, settings={"child": True})
    root = page.url
    pages = [file.parent for file in (built / "ru").rglob("index.html")]
    paths = [f"{path.relative_to(built / 'ru')}/" for path in pages if "manual" not in path.parts]
    paths += [
        f"print/{game}-{kind}.html" for game in SAMPLE for kind in ("card", "worksheet", "key")
    ]
    assert len(paths) > len(GAMES)
    for path in paths:
        page.goto(root + path)
        expect(page.locator("html")).to_have_attribute("lang", "ru")
        assert not page.locator(".cl-original").count(), path
        assert_russian_and_narrow(page)


@pytest.mark.exhaustive
def test_each_tool(visit):
    def opened(path, tool):
        return widget(visit(f"ru/{path}", script=WATCH, viewport=PHONE), tool)

    finder = opened("find/", "finder")
    finder.get_by_role("searchbox").fill("тысяча")
    expect(finder.get_by_role("link")).to_have_text(["Тысяча"])
    compare = opened("compare/?games=durak-transfer,durak-kind,sixty-six", "compare")
    expect(widget(compare, "table")).to_have_count(3)
    chooser = opened("which-durak/", "chooser")
    for _ in range(4):
        press(chooser, "Not sure")
    link = "house-rules/?game=durak-throw-in&twists=durak-kind,durak-boring&options=cap=5&v=1"
    house = opened(link, "house-rules")
    house.get_by_role("button", name="Поделиться").click()
    press(house, "Change these rules")
    referee = opened("referee/?game=durak-throw-in&v=1", "referee")
    press(referee, "May I throw this in?")
    upshot = tapping.dispute_a_throw_in(referee, press)
    expect(upshot).to_have_text(said(referee.page, "Yes, in your turn"))
    learners = opened("progress/", "learners")
    expect(learners.get_by_role("textbox")).to_be_visible()
    daily = opened("", "daily")
    daily.scroll_into_view_if_needed()
    in_state(daily, "playing")
    for tool in (finder, compare, chooser, house, referee, learners, daily):
        assert_russian_and_narrow(tool.page)


def test_the_switch_keeps_the_page_the_lesson_and_the_game(visit, site):
    page = visit(f"{DURAK}?x=1")
    tapping.second_step(page)
    cards = tapping.hand(tapping.deal(page))
    asked = []
    page.on("request", lambda request: asked.append(request.url.removeprefix(site)))
    page.evaluate("location.hash = 'beat'")
    switch(page)
    expect(page).to_have_url(f"{site}ru/{DURAK}?x=1#beat")
    expect(widget(page, "lesson")).to_contain_text("Шаг 2 из")
    table = widget(page, "table")
    table.scroll_into_view_if_needed()
    in_state(table, "playing")
    assert tapping.hand(table) == cards
    shared = ("ru/", "assets/cardlore/pyodide-")
    assert [path for path in asked if not path.startswith(shared)] == []
    alternates = "(links) => links.map((link) => [link.hreflang, link.href])"
    assert page.locator("link[hreflang]").evaluate_all(alternates) == [
        ["en", site + DURAK],
        ["ru", f"{site}ru/{DURAK}"],
    ]
    expect(page.locator(".cl-notice")).to_contain_text("языковая модель")
    switch(page)
    expect(widget(page, "lesson")).to_contain_text("Step 2 of")


@pytest.mark.exhaustive
@pytest.mark.parametrize(("edition", "own", "other"), [("", "Q", "Д"), ("ru/", "Д", "Q")])
def test_a_reader_chooses_the_letters_on_the_cards(visit, edition, own, other):
    page = visit(edition + DURAK)
    drawn = """(texts) => texts.filter((text) => getComputedStyle(text).display !== "none")
      .map((text) => text.textContent)"""
    assert page.locator("#cl-QS text").evaluate_all(drawn) == [own, own]
    page.locator("cardlore-settings summary").click()
    page.get_by_role("combobox", name=said(page, "Letters on the cards")).select_option(index=1)
    expect(page.locator("html")).to_have_attribute("data-cl-other-letters", "")
    assert page.locator("#cl-QS text").evaluate_all(drawn) == [other, other]


@pytest.mark.exhaustive
def test_a_russian_voice_reads_and_declines_the_cards(visit):
    script = voice(languages=["ru-RU"])
    page = visit(f"ru/{DURAK}", script=script, settings={"readAloud": True, "child": True})
    table = tapping.open_position(page, "hands: QS 6C 8C | KS 7D 10D\ntrump: H")
    card(table, "QS").click()
    page.wait_for_function("heard.some(([, text]) => text.includes('даму пик'))")


def test_search_has_untranslated_pages_only_in_their_own_edition(built):
    def folders(edition):
        index = json.loads((built / edition / "search/search_index.json").read_text("utf-8"))
        return {entry["location"].partition("/")[0] for entry in index["docs"]}

    assert folders("") - folders("ru") == {"manual"}


@pytest.mark.exhaustive
def test_search_finds_a_word_in_another_case(visit):
    page = visit("ru/", search=True, viewport={"width": 1280, "height": 800})
    page.locator(".md-search__input").press_sequentially("погонами")
    expect(page.locator(".md-search-result__list").last).to_contain_text(re.compile("[Пп]огоны"))


@pytest.mark.exhaustive
def test_the_offline_copy_is_of_the_readers_language(visit, built):
    with serving(built.parent) as address:
        page = visit(root := f"{address}/{built.name}/ru/")
        page.locator("cardlore-settings summary").click()
        widget(page, "offline").get_by_role("button").click()
        saved = said(page, "The whole site is saved, and works offline.")
        expect(status(widget(page, "offline"))).to_have_text(saved, timeout=300_000)
    page.goto(f"{root}games/witch/")
    tapping.finish_game(tapping.deal(page))
    assert not page.evaluate(
        "(url) => caches.match(url)", root.removesuffix("ru/") + "games/witch/"
    )


def test_the_strip_of_ranks_says_no_more_than_matters(visit):
    strip = widget(visit("ru/games/briscola/", viewport=PHONE), "quiz").locator(".cl-ranks")
    expect(strip.locator("sub")).to_have_text(["2", "3", "4", "10", "11"])
    assert strip.bounding_box()["height"] < 24
    page = visit("ru/games/crazy-eights/", viewport=PHONE)
    strip = widget(page, "quiz").locator(".cl-ranks")
    expect(strip).to_contain_text("Очки карт:")
    widget(page, "settings").get_by_role("switch").first.check()
    expect(strip).to_have_count(0)
