"""Reading aloud, with voices that misbehave as real ones do."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import button, card, in_state, move, open_position, status, widget

DURAK = "games/durak-throw-in/"
# Whatever its habit, `cancel` drops what was queued without an event.
VOICE = """window.heard = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
{
  const [habit, local, languages] = %s;
  let timer;
  const voice = {
    speaking: false,
    getVoices: () => local.map((localService, at) => ({ name: `Voice ${at}`, voiceURI: `urn:${at}`, lang: languages[at] ?? "en-GB", localService })),
    speak(said) {
      heard.push([said.voice.name, said.text]);
      if (habit === "fails") return void setTimeout(() => said.onerror({}));
      voice.speaking = habit !== "never starts";
      if (habit === "never ends" || habit === "never starts") return;
      timer = setTimeout(() => { voice.speaking = false; if (habit === "sound") said.onend({}) }, habit === "sound" ? 0 : 450);
    },
    cancel() { clearTimeout(timer); voice.speaking = false },
  };
  Object.defineProperty(window, "speechSynthesis", { value: voice });
}"""


def voice(habit="sound", local=(True,), languages=()):
    return VOICE % json.dumps([habit, local, languages])


def attacked(page):
    """A table at which Fox has to answer a card, and cannot."""
    table = open_position(page, "hands: 9S 6C 8C | 8D 7D 10D\ntrump: H")
    card(table, "9S").click()
    return table


@pytest.mark.exhaustive
def test_a_tap_while_it_reads_does_not_stop_the_game(visit):
    page = visit(DURAK, script=voice("never ends"), settings={"readAloud": True})
    page.evaluate("setInterval = () => 0")  # Only the tap can end the wait.
    table = attacked(page)
    expect(table).to_contain_text("Fox is thinking")
    page.wait_for_function("speechSynthesis.speaking")
    table.locator(".cl-reminders").click()
    expect(status(table)).to_contain_text("Fox will take the cards")


@pytest.mark.parametrize("habit", ["drops its events", "never starts", "never ends", "fails"])
@pytest.mark.exhaustive
def test_play_goes_on_whatever_the_voice_does(visit, habit):
    page = visit(DURAK, script=voice(habit), settings={"readAloud": True})
    table = attacked(page)
    expect(status(table)).to_contain_text("Fox picks up")
    in_state(table, "playing")
    assert any("nine of spades" in text for _, text in page.evaluate("heard"))


@pytest.mark.parametrize(("habit", "goes_on"), [("drops its events", True), ("fails", False)])
def test_a_child_is_moved_on_only_by_a_sentence_that_was_read(visit, habit, goes_on):
    page = visit(DURAK, script=voice(habit), settings={"child": True})
    lesson = widget(page, "lesson")
    expect(move(lesson, "more")).to_be_visible()
    button(lesson, "Read aloud").click()
    page.wait_for_function("heard.length && !speechSynthesis.speaking")
    expect(move(lesson, "more")).to_have_count(0 if goes_on else 1)


@pytest.mark.exhaustive
def test_a_voice_that_may_be_remote_reads_only_once_it_is_chosen(visit):
    page = visit(DURAK, script=voice(local=[False, False]))
    lesson = widget(page, "lesson")
    button(lesson, "Read aloud").click()
    expect(status(lesson)).to_contain_text("over the internet")
    assert page.evaluate("heard") == []
    lesson.get_by_role("combobox", name="Voice").select_option(label="Voice 1 (may be remote)")
    page.wait_for_function("heard[0]?.[0] === 'Voice 1'")
    expect(button(lesson, "Read aloud")).to_have_attribute("aria-pressed", "true")

    page.reload()
    page.locator("cardlore-settings summary").click()
    chosen = widget(page, "settings").get_by_role("combobox", name="Voice")
    expect(chosen).to_have_value("urn:1")
    chosen.select_option(label="No voice")
    card(lesson, "AH").click()
    expect(lesson.locator(".cl-verdict")).to_be_visible()
    assert page.evaluate("heard") == []


def test_a_browser_with_no_voice_says_so(visit):
    lesson = widget(visit(DURAK, script=voice(local=[])), "lesson")
    button(lesson, "Read aloud").click()
    expect(status(lesson)).to_contain_text("no English voice")


def test_leaving_the_page_ends_the_reading(visit):
    page = visit(DURAK, script=voice("never ends"))
    page.evaluate("setInterval = () => 0")
    button(widget(page, "lesson"), "Read aloud").click()
    page.wait_for_function("speechSynthesis.speaking")
    page.locator("article").get_by_role("link", name="Transfer Durak").last.click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Transfer Durak")
    page.wait_for_function("!speechSynthesis.speaking")
