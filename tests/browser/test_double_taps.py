"""The second half of a double tap, or of a repeated key, acts on nothing that has just appeared."""

import pytest
from playwright.sync_api import Locator, expect

from tests.browser.tapping import (
    button,
    card,
    coach_and_puzzle,
    deal,
    finish_lesson,
    finish_quiz,
    in_state,
    make_move,
    move,
    open_position,
    status,
    widget,
)

DURAK = "games/durak-throw-in/"
# However slow the machine, the second half comes after the page has answered the first, and yet in
# time: the wait for a double tap or a handover lasts until `timePasses()`. `frame` is the latest.
HOLD_TIME = """const later = setTimeout, held = new Map(), cancel = clearTimeout;
let asked = 0, lastId = 1e6;
window.setTimeout = (act, ms, ...rest) =>
  (ms >= 300 && ms <= 500) || ms === 1200 ? (held.set(++lastId, act), lastId) : later(act, ms, ...rest);
window.clearTimeout = (id) => held.delete(id) || cancel(id);
window.timePasses = () => { for (const [id, act] of held) { held.delete(id); act() } };
const post = Worker.prototype.postMessage, heard = new WeakSet();
Worker.prototype.postMessage = function (message) {
  if (!heard.has(this)) this.addEventListener("message", ({ data: { answer } }) => {
    if (answer) asked--;
    if (answer?.includes('"canUndo"')) window.frame = JSON.parse(answer);
  });
  heard.add(this);
  asked += "request" in message;
  post.call(this, message);
};
window.settled = async () => {
  for (let calm = 0; calm < 5; calm = asked ? 0 : calm + 1) await new Promise((on) => later(on, 2));
  return location.href + [...document.querySelectorAll(".cl-widget, .cl-tool-page")].map((w) => w.innerHTML);
};"""
CENTRE = """(control) => {
  control.scrollIntoView({ block: "center" });
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + Math.min(width / 2, 40), y + height / 2];
}"""


def halves(control, way):
    page = control.page
    x, y = control.evaluate(CENTRE)

    def click(count):
        page.mouse.move(x, y)
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)

    return {
        "finger": (lambda: page.touchscreen.tap(x, y), lambda: page.touchscreen.tap(x + 6, y - 5)),
        "mouse": (lambda: click(1), lambda: click(1)),
        "slow mouse": (lambda: click(1), lambda: (page.evaluate("timePasses()"), click(2))),
        "Enter": (lambda: control.press("Enter"), lambda: page.keyboard.press("Enter")),
        "Space": (lambda: control.press("Space"), lambda: page.keyboard.press("Space")),
        "held Enter": (
            lambda: (control.focus(), page.keyboard.down("Enter")),
            lambda: (
                page.evaluate("timePasses()"),
                page.keyboard.down("Enter"),
                page.keyboard.up("Enter"),
            ),
        ),
    }[way]


def twice(control, way="finger"):
    """Double-taps, and checks that the second half changed nothing."""
    page, (first, second) = control.page, halves(control, way)
    before = page.evaluate("settled()")
    first()
    once = page.evaluate("settled()")
    second()
    assert page.evaluate("settled()") == once, f"The second half acted: {control}"
    assert once != before, f"The first half did nothing: {control}"
    page.evaluate("timePasses()")


@pytest.fixture
def hasty(visit):
    return lambda path, **options: visit(path, script=HOLD_TIME, has_touch=True, **options)


def seat_people(page, people):
    table = widget(page, "table")
    for label in ("Players", "People on this device"):
        table.get_by_role("combobox", name=label, exact=True).select_option(str(people))
    return table


def faces_in_hands(table):
    return table.locator(".cl-seat [data-face]").count()


@pytest.mark.parametrize("way", ["finger", "mouse", "Enter"])
@pytest.mark.exhaustive
def test_every_control_through_a_whole_lesson_quiz_and_shared_game(hasty, monkeypatch, way):
    monkeypatch.setattr(Locator, "click", lambda control: twice(control, way))
    page = hasty(DURAK)
    assert finish_lesson(page)
    finish_quiz(page)
    table = seat_people(page, 3)
    deal(page)
    holder = None
    while not (frame := page.evaluate("frame"))["result"]:
        if frame["curtain"]:
            assert faces_in_hands(table) == 0
            move(table, "reveal").click()
            holder = frame["seat"]
            continue
        assert frame["seat"] == holder
        plays = [choice for tap in frame["taps"].values() for choice in tap["choices"]]
        make_move(table, frame, [*plays, *frame["moves"]][0]["move"])
    in_state(table, "over")
    assert widget(page, "stars").locator(".cl-earned").count() == 3


@pytest.mark.parametrize("way", ["finger", "Enter"])
@pytest.mark.exhaustive
def test_every_control_of_the_coach_and_of_a_puzzle(hasty, monkeypatch, way):
    monkeypatch.setattr(Locator, "click", lambda control: twice(control, way))
    *_, puzzles = coach_and_puzzle(hasty(DURAK))
    move(puzzles, "next").click()
    expect(puzzles.get_by_role("heading")).to_have_text("Puzzle 2")


@pytest.mark.exhaustive
def test_a_defender_who_takes_twice_is_not_shown_the_next_hand(hasty):
    page = hasty(DURAK)
    table = seat_people(page, 3)
    open_position(page, "hands: 9S 9C 7D | 6S 7C | KD AC\ntrump: H\nattack 9S")
    for way in ("finger", "mouse", "slow mouse", "Enter", "Space", "held Enter"):
        twice(move(table, "reveal"), way)
        twice(move(table, "take"), way)
        expect(status(table)).to_contain_text("Pass it on to Player 1")
        assert faces_in_hands(table) == 0
        button(table, "Undo").dispatch_event("click")
        expect(status(table)).to_contain_text("Pass it on to Player 2")


@pytest.mark.exhaustive
def test_stand_check_next_and_pass_act_once(hasty):
    page = hasty("games/twenty-one/", settings={"child": True})
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    table = deal(page)
    for _ in range(8):
        page.evaluate("timePasses(), settled()")
        twice(table.locator("[data-move=stand], [data-move=deal], .cl-button[data-move=draw]").last)
    in_state(table, "playing")
    assert asked == []
    page.goto(page.url.replace("twenty-one", "durak-throw-in"))
    twice(move(widget(page, "lesson"), "more"))
    twice(move(widget(page, "quiz"), "check"))
    expect(status(widget(page, "quiz"))).to_contain_text("Not quite")
    twice(move(widget(page, "quiz"), "next"))
    table = open_position(page, "hands: 7S 7C | 8S 9S\ntrump: H\nattack 7S\ntake")
    twice(move(table, "pass"))


def test_a_card_that_slides_under_the_finger_is_not_played(hasty):
    page = hasty(DURAK, reduced_motion="no-preference")
    table = open_position(page, "hands: AS KC | 7D 8D\ntrump: H")
    page.evaluate("settled().then(() => document.getAnimations().forEach((it) => it.finish()))")
    table.evaluate("(table) => table.scrollIntoView()")
    played, kept = (card(table, name).bounding_box() for name in ("AS", "KC"))
    inwards = 0.15 if kept["x"] > played["x"] else -0.15
    spot = [played["x"] + played["width"] * (0.5 + inwards), played["y"] + played["height"] / 2]
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    page.mouse.click(*spot)
    once = page.evaluate("settled()")
    page.evaluate("document.getAnimations().forEach((it) => it.finish())")
    beneath = "([x, y]) => document.elementsFromPoint(x, y).map((it) => it.dataset.card)"
    assert "KC" in page.evaluate(beneath, spot)
    page.mouse.click(*spot)
    assert page.evaluate("settled()") == once


@pytest.mark.exhaustive
def test_every_tool_that_brings_up_other_controls_acts_once(hasty):
    page = hasty(DURAK)
    lesson = widget(page, "lesson")
    table = open_position(page, "hands: AS KC QD 6C | 7D 8D 7C\ntrump: H")
    for control in (
        card(lesson, "AH"),
        move(lesson, "next"),
        button(lesson, "Restart"),
        button(lesson, "Return there"),
        button(table, "Hint"),
        move(table, "hint"),
        button(table, "New game"),
        button(table, "Back to the game"),
        button(lesson, "Play on from here"),
        button(table, "Back to that game"),
    ):
        twice(control)
    expect(lesson).to_contain_text("Step 2 of")
    expect(table.get_by_text("Unfinished games (1)")).to_be_visible()


@pytest.mark.exhaustive
def test_the_tools_answer_one_question_at_a_time(hasty, site):
    page = hasty("which-durak/")
    for _ in range(3):
        twice(button(widget(page, "chooser"), "Not sure"))
    page.goto(f"{site}referee/?game=durak-throw-in&ask=throw-in&in-cards=9C&in-table=7S/9S&v=1")
    twice(button(widget(page, "referee"), "1 or more"))


@pytest.mark.exhaustive
def test_quick_deliberate_play_is_not_held_up(hasty, site):
    """No time passes at all here."""
    page = hasty(DURAK)
    table = open_position(page, "hands: 7S 7C 7D 6D | 8S 8C 6C 9C\ntrump: H")

    def tap(control):
        halves(control, "finger")[0]()
        page.evaluate("settled()")

    # Centring each card puts the same height under the finger, but another place in the row.
    for control in (card(table, "7S"), card(table, "7C")):
        tap(control)
    expect(table.locator("[data-card][aria-pressed]")).to_have_count(2)
    move(table, "attack 7S 7C").evaluate("(button) => button.click()")
    expect(status(table)).to_contain_text("You attack Fox with 7♠ and 7♣.")
    page.goto(f"{site}games/war/")
    move(table, "deal").dispatch_event("click")
    for control in [move(table, "flip")] * 3 + [button(table, "Undo")] * 2:
        turns = page.evaluate("settled().then(() => frame.turns)")
        tap(control)
        assert page.evaluate("frame.turns") != turns
