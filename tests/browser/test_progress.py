"""What the browser keeps."""

import json
import re

import pytest
from playwright.sync_api import expect

import cardlore
from tests.browser.tapping import (
    button,
    card,
    finish_lesson,
    finish_quiz,
    in_state,
    open_position,
    second_step,
    status,
    widget,
)

DURAK = "games/durak-throw-in/"
OWN = "cardlore@/club/rules/:"
STEP_KEY = f"{OWN}learner:Me:durak-throw-in:step"
# A file as format 1 wrote it. It must open in every later release.
EXPORT = {
    "format": "cardlore-progress",
    "version": 1,
    "learners": [{"name": "Zoë", "items": [{"game": "witch", "item": "star-quiz", "value": True}]}],
}


def upload(page, text):
    file = {"name": "progress.json", "mimeType": "application/json", "buffer": text.encode()}
    page.get_by_label("Import a file").set_input_files(file)


@pytest.mark.exhaustive
def test_stars_the_step_and_the_game_survive_a_reload(visit):
    page = visit(DURAK)
    lesson = second_step(page)
    finish_quiz(page)
    table = open_position(page, "hands: AS 6C KD | 7D 8D\ntrump: H")
    card(table, "AS").click()
    expect(status(table)).to_contain_text("You attack next.")
    page.reload()
    expect(lesson).to_contain_text("Step 2 of")
    expect(page.get_by_role("link", name="Quiz 1 star")).to_be_visible()
    expect(table.locator("[data-card]")).to_have_count(2)


@pytest.mark.exhaustive
def test_each_learner_has_their_own_and_tabs_lose_nothing(visit, site):
    page = visit(DURAK)
    other = page.context.new_page()
    other.goto(f"{site}games/witch/")
    finish_quiz(other)
    page.bring_to_front()
    lesson = second_step(page)
    finish_quiz(page)
    other.bring_to_front()
    other.goto(f"{site}progress/")
    expect(other.get_by_role("img", name="1 star")).to_have_count(2)
    other.get_by_label("New learner's name").fill("<i>Ann:1</i>")
    button(other, "Add").click()
    expect(other.get_by_text("No stars yet")).to_be_visible()
    expect(lesson).to_contain_text("Step 1 of")
    widget(other, "learners").get_by_role("combobox").select_option("Me")
    expect(lesson).to_contain_text("Step 2 of")
    expect(widget(other, "learners").get_by_role("option")).to_have_text(["Me", "<i>Ann:1</i>"])


def test_import_export_and_reset(visit):
    page = visit("progress/")
    learners = widget(page, "learners")
    for text, told in (
        ("{", "not a Cardlore"),
        (json.dumps(EXPORT | {"version": 2}), "newer"),
        (json.dumps(EXPORT), "added"),
    ):
        upload(page, text)
        expect(status(learners)).to_contain_text(told)
    learners.get_by_role("combobox").select_option("Zoë")
    expect(learners.get_by_role("link", name="Witch", exact=True)).to_be_visible()
    with page.expect_download() as download:
        button(learners, "Export to a file").click()
    assert EXPORT["learners"][0] in json.loads(download.value.path().read_text("utf-8"))["learners"]
    page.on("dialog", lambda dialog: dialog.accept())
    button(learners, "Reset Zoë").click()
    expect(learners.get_by_role("option")).to_have_text(["Me"])


def test_the_field_names_the_learner_who_is_chosen(visit):
    page = visit("progress/")
    learners = widget(page, "learners")
    for name in ("Anna", "Ben", "Abe"):
        page.get_by_label("New learner's name").fill(name)
        page.keyboard.press("Enter")
        expect(learners.get_by_role("combobox")).to_have_value(name)
    for name in ("Anna", "Ben", "Me", "Anna"):
        learners.get_by_role("combobox").select_option(name)
        expect(button(learners, f"Reset {name}")).to_be_visible()
        for field in page.locator("cardlore-learners select, cardlore-settings select").all()[-2:]:
            expect(field).to_have_value(name)


def test_a_class_comes_in_with_one_redraw_and_is_named(visit):
    games = [info.id for info in cardlore.games()[:20]]
    stars = [
        {"game": game, "item": f"star-{kind}", "value": True}
        for game in games
        for kind in ("lesson", "quiz", "game")
    ]
    names = [f"Pupil {number}" for number in range(1, 31)]
    page = visit("progress/")
    learners = widget(page, "learners")
    expect(learners).to_contain_text("No stars yet")
    learners.evaluate(
        "(it) => { const draw = it.template; window.draws = 0; it.template = () => (draws++, draw.call(it)) }"
    )
    upload(page, json.dumps(EXPORT | {"learners": [{"name": n, "items": stars} for n in names]}))
    expect(status(learners)).to_contain_text(", ".join(names))
    expect(learners.get_by_role("listitem")).to_contain_text([f"{n} 60 stars" for n in names])
    expect(learners).not_to_contain_text("No stars yet")
    assert 1 <= page.evaluate("draws") <= 3


@pytest.mark.exhaustive
def test_an_imported_game_is_kept_beside_the_one_that_is_here(visit, site):
    page = visit("progress/")
    for hands in ("AS 6C | 7D", "KS 6C | 7D", "KS 6C | 7D"):
        record = f"cardlore 1\ngame: durak-throw-in\nhands: {hands}\ntrump: H"
        game = {"record": record, "people": ["You"], "seed": 1, "level": "easy", "open": False}
        items = [{"game": "durak-throw-in", "item": "game", "value": game}]
        page.reload()
        upload(page, json.dumps(EXPORT | {"learners": [{"name": "Me", "items": items}]}))
        expect(status(widget(page, "learners"))).to_contain_text("added for Me")
    page.goto(site + DURAK)
    in_state(widget(page, "table"), "playing")
    expect(page.get_by_text("Unfinished games (1)")).to_be_visible()


PERSISTENCE = """navigator.storage.persisted = async () => Boolean(localStorage.granted);
navigator.storage.persist = async () => (localStorage.asked = Number(localStorage.asked ?? 0) + 1, false)"""


@pytest.mark.exhaustive
def test_it_asks_the_browser_to_keep_progress_and_else_reminds_people_to_export(visit, site):
    page = visit(DURAK, script=PERSISTENCE)
    finish_lesson(page)
    finish_quiz(page)
    reminders = page.get_by_text("keep a copy")
    expect(reminders).to_have_count(0)
    table = open_position(page, "hands: AS | 7D 8D\ntrump: H")
    card(table, "AS").click()
    expect(table).to_contain_text("keep a copy")
    assert page.evaluate("localStorage.asked") == "1"
    other = page.context.new_page()
    other.goto(f"{site}progress/")
    learners = widget(other, "learners")
    expect(learners).to_contain_text(re.compile("seven days.*not yet exported: 3", re.DOTALL))
    with page.expect_download():
        button(table, "Export to a file").click()
    expect(reminders).to_have_count(0)
    other.evaluate("localStorage.granted = 1")
    other.reload()
    expect(learners).to_contain_text("has agreed to keep")


@pytest.mark.parametrize("stored", ["{oops", '{"v":2,"value":3}', '{"v":1,"value":"x"}', "null"])
@pytest.mark.exhaustive
def test_what_cannot_be_read_is_not_overwritten(visit, stored):
    page = visit(DURAK, script=f"localStorage[{STEP_KEY!r}] ??= {stored!r}")
    lesson = second_step(page)
    page.reload()
    expect(lesson).to_contain_text("Step 2 of")
    assert page.evaluate(f"localStorage[{STEP_KEY!r}]") == stored


@pytest.mark.exhaustive
def test_a_saved_game_that_will_not_open_is_kept(visit):
    game = {"record": "cardlore 9", "people": ["You"], "seed": 1, "level": "easy", "open": False}
    item = json.dumps({"v": 1, "value": game})
    page = visit(
        DURAK, script=f"localStorage['cardlore:learner:Me:durak-throw-in:game'] = {item!r}"
    )
    expect(status(widget(page, "table"))).to_contain_text("could not be opened")
    in_state(widget(page, "table"), "idle")
    assert "cardlore 9" in page.evaluate(
        f"localStorage['{OWN}learner:Me:durak-throw-in:unopened-games']"
    )


@pytest.mark.parametrize(
    "script",
    [
        "Object.defineProperty(window, 'localStorage', {configurable: true, get() { throw new DOMException('', 'SecurityError') }})",
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
    ],
    ids=["blocked", "full"],
)
@pytest.mark.exhaustive
def test_without_storage_the_page_works_and_says_so(visit, script):
    page = visit(DURAK, script=script)
    second_step(page)
    expect(page.get_by_text("not letting Cardlore save")).to_be_visible()
