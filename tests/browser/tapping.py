"""Using a rules page as a learner does, through what the site promises: cards, moves, status."""

import json
import re

from playwright.sync_api import expect

from cardlore.core.language import for_age
from cardlore.languages import built_in
from tests.endgame import endgame

KEEP = """async ([game, item, value]) => {
  const { Progress } = await import(new URL("progress.js", document.querySelector("[src$='boot.js']").src));
  new Progress(game).set(item, value);
  await new Promise((drawn) => setTimeout(drawn));
}"""
"""Stores an item of progress, which the page follows."""


def said(page, english, context="", **values):
    """Words of the interface, in the language of the page, for an adult."""
    language = built_in("ru" if "/ru/" in page.url else "en")
    words = language.pgettext(context, english) if context else language.gettext(english)
    return for_age(words, for_child=False).format(**values)


def widget(page, name):
    return page.locator(f"cardlore-{name}")


def status(element):
    return element.get_by_role("status")


def card(element, name):
    return element.locator(f'button[data-card="{name}"]').first


def move(element, name):
    return element.locator(f'button[data-move="{name}"]').last


def button(element, name):
    return element.get_by_role("button", name=name, exact=True)


def in_state(element, state):
    expect(element).to_have_attribute("data-state", state)


def shipped(page):
    return json.loads(page.locator("#cl-data").text_content())


def hand(table):
    return table.locator(".cl-own [data-face]").evaluate_all(
        "(cards) => cards.map((c) => c.dataset.face)"
    )


def make_move(element, frame, notation):
    for selector in taps_for(frame, notation):
        found = element.locator(selector)
        (found.last if "data-move" in selector else found.first).click()


def taps_for(frame, notation):
    """The cards of a move, and then its button unless the last tap played it."""
    offering = (
        (key.split(), tap)
        for key, tap in frame["taps"].items()
        if notation in [choice["move"] for choice in tap["choices"]]
    )
    cards, tap = next(offering, ([], None))
    order = _tappable_order(frame["taps"], [], cards)
    for name in order:
        yield f'button[data-card="{name}"]:not([aria-pressed])'
    if not tap or tap["more"] or len(tap["choices"]) > 1 or (cards[1:] and frame["names"][1:]):
        yield f'button[data-move="{notation}"]'


def _tappable_order(taps, chosen, rest):
    if not rest:
        return chosen
    for at, name in enumerate(rest):
        tap = taps.get(" ".join(sorted([*chosen, name])))
        if tap and (tap["more"] or len(rest) == 1):
            return _tappable_order(taps, [*chosen, name], rest[:at] + rest[at + 1 :])
    raise AssertionError(f"{chosen + rest} cannot be selected")


def finish_lesson(page):
    """Plays every step, with a mistake wherever one is possible. Returns how many were explained."""
    lesson, explained = widget(page, "lesson"), 0
    for step in shipped(page)["steps"]:
        expect(lesson.get_by_role("heading")).to_have_text(step["title"])
        table = step["frames"][""]["table"]
        refusals = (
            (k, t["refusal"])
            for k, t in table.get("taps", {}).items()
            if "refusal" in t and not t["more"]
        )
        missing = (path for path, frame in step["frames"].items() if frame["status"] == "missed")
        if wrong := next((pair for pair in refusals if " " not in pair[0]), None):
            card(lesson, wrong[0]).click()
            expect(status(lesson).locator(f'a[href="#{wrong[1]["rule"]}"]')).to_be_visible()
            explained += 1
        elif miss := next((path for path in missing if ";" not in path), None):
            make_move(lesson, table, miss)
            expect(status(lesson)).to_contain_text(said(page, "Allowed, but not the goal"))
            move(lesson, "retry").click()
            explained += 1
        moves = []
        while (frame := step["frames"][";".join(moves)])["status"] == "going":
            moves.append(frame["answer"]["move"])
            make_move(lesson, frame["table"], moves[-1])
            page.evaluate("new Promise((done) => setTimeout(done, 60))")
        move(lesson, "next").click()
    in_state(lesson, "over")
    return explained


def second_step(page):
    """Of Throw-in Durak's lesson."""
    lesson = widget(page, "lesson")
    card(lesson, "AH").click()
    move(lesson, "next").click()
    expect(lesson).to_contain_text("Step 2 of")
    return lesson


def answer(quiz, question, rightly):
    options = question["options"]
    if question.get("many"):
        for option in options:
            if option["right"] == rightly:
                card(quiz, option["card"]).click()
        move(quiz, "check").click()
    else:
        quiz.locator(".cl-answer").nth(
            [option["right"] for option in options].index(rightly)
        ).click()
    expect(status(quiz)).to_contain_text(said(quiz.page, "Right!" if rightly else "Not quite"))
    expect(status(quiz).locator('a.cl-cite[href^="#"]').first).to_be_visible()


def finish_quiz(page):
    """Answers the first question wrongly and the rest rightly, and then the first again."""
    quiz, questions = widget(page, "quiz"), shipped(page)["questions"]
    for at, question in enumerate([*questions, questions[0]]):
        answer(quiz, question, rightly=at > 0)
        move(quiz, "next").click()
    in_state(quiz, "over")
    expect(status(quiz)).to_contain_text(re.compile(rf"{len(questions) - 1} \S+ {len(questions)}"))


MATCH_LENGTHS = ("target", "marks", "deals", "rounds", "reigns")


def shorten_match(page):
    table = widget(page, "table")
    for option in shipped(page)["setups"][""]["options"]:
        if option["name"] in MATCH_LENGTHS and not page.url.endswith("/sixty-six/"):
            shortest = min(int(value) for value, _ in option["choices"] if value.isdecimal())
            table.get_by_text(said(page, "House rules")).click()
            table.get_by_role("combobox", name=option["label"], exact=True).select_option(
                str(shortest)
            )


def deal(page, **choices):
    table = widget(page, "table")
    for label, value in choices.items():
        table.get_by_role("combobox", name=label.replace("_", " ")).first.select_option(str(value))
    move(table, "deal").click()
    expect(table).to_have_attribute("data-state", re.compile("playing|over"))  # Luck may end it.
    return table


# Taps at random, from inside the page because a game may take thousands of taps. A tap drops the
# answer to the one before it, so the waits grow while the table stands still.
_TAP_TO_THE_END = """async (table) => {
  let seed = 1, shown, wait = 0;
  const pick = (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];
  const started = performance.now();
  while (table.dataset.state !== "over" && performance.now() - started < 240000) {
    const all = (selector) => [...table.querySelectorAll(selector)];
    const offered = all(".cl-main[data-move]");
    wait = table.textContent === shown ? wait + 1 : 0;
    shown = table.textContent;
    pick(offered.length && pick([1, 1, 1, 0]) ? offered : all("[data-card], [data-move]"))?.click();
    await new Promise((done) => setTimeout(done, wait));
  }
}"""


def finish_game(table):
    table.evaluate(_TAP_TO_THE_END)
    assert table.get_attribute("data-state") == "over", status(table).inner_text()


def dispute_a_throw_in(referee, press):
    """Lays out a bout and answers the referee, and gives its upshot. `press` taps by English label."""
    for laid in ("9C", "7S", "9S"):
        referee.locator(f'[data-pick="{laid}"]').click()
    press(referee, "Ask the referee")
    move(referee, "holds 1").click()
    move(referee, "seat 2").click()
    return referee.locator(".cl-upshot")


def open_position(page, text, seed=1):
    """Opens a position of the page's game on its table, through a link to a deal."""
    record = f"cardlore 1\ngame: {shipped(page)['game']}\n{text}"
    link = "(deal) => { location.hash = `deal=1.${btoa(JSON.stringify(deal))}` }"
    page.evaluate(link, [seed, record])
    in_state(widget(page, "table"), "playing")
    return widget(page, "table")


def through_a_review(page, words=said):
    """Throws a win away at Throw-in Durak. Gives the table at each stage of the coach's review."""
    table = open_position(page, endgame().record().split("\n", 2)[2])
    card(table, "JD").click()
    finish_game(table)
    button(table, words(page, "Review", "a deal")).click()
    expect(table).to_contain_text(words(page, "The coach is sure"))
    yield table
    card(table, "JD").click()
    expect(status(table).locator(".cl-near")).to_be_visible()
    yield table
    move(table, "retry").click()
    card(table, "9D").click()
    move(table, "play-out").click()
    expect(table.locator(".cl-own [data-face]")).to_have_count(0)
    yield table
    move(table, "next").click()
    button(table, words(page, "Back to the game")).click()
    expect(button(table, words(page, "Review", "a deal"))).to_be_visible()


def through_a_puzzle(page, words=said):
    """Solves the page's first puzzle by its answers. Gives it at the first answer, and at the end."""
    puzzles, is_first = widget(page, "puzzles"), True
    answer = status(puzzles).locator(".cl-help p")
    move(puzzles, "puzzle").click()
    in_state(puzzles, "playing")
    while puzzles.get_attribute("data-state") != "over":
        button(puzzles, words(page, "Show the answer")).click()
        offered = puzzles.locator(
            ".cl-way button", has_text=answer.text_content().removesuffix(".")
        )
        if is_first:
            yield puzzles
        is_first = False
        (offered if offered.count() else puzzles.locator(".cl-pointed[data-card]")).first.click()
        expect(answer).to_have_count(0)
        expect(puzzles.locator("[data-card], [data-move=next]").first).to_be_visible()
    yield puzzles


def coach_and_puzzle(page, words=said):
    yield from through_a_review(page, words)
    yield from through_a_puzzle(page, words)


_OUT_OF_SIGHT = """(widget) => {
  const stage = widget.querySelector(".cl-stage");
  stage.scrollIntoView();
  const { top, bottom } = stage.getBoundingClientRect();
  const bar = document.querySelector(".md-header").offsetHeight;
  const cut = [...stage.querySelectorAll(".cl-head, .cl-felt, .cl-play:not(.cl-patience *), .cl-way .cl-actions")]
    .filter((part) => part.scrollHeight > part.clientHeight + 4).map((part) => part.className);
  return [...cut, ...(top < bar || bottom > innerHeight ? ["the stage"] : [])];
}"""


_GARBLED = """(widget) => {
  const LABELS = ".cl-caption, .cl-name, .cl-badge, .cl-played > :first-child, .cl-note, .cl-button";
  const faults = [], range = new Range(), frame = widget.getBoundingClientRect();
  const boxes = () => [...range.getClientRects()].filter(({ width }) => width > 0.5);
  const wraps = (found) => found.some(({ top }) => top > found[0].bottom - 4);
  const texts = document.createTreeWalker(widget, NodeFilter.SHOW_TEXT), labels = [];
  for (let text; (text = texts.nextNode()); ) {
    const holder = text.parentElement, label = holder.closest(LABELS);
    if (!holder.checkVisibility()) continue;
    if (holder.closest("svg, .cl-unseen, .cl-strip > span, .cl-strip ~ .cl-aside")) continue;
    for (const word of text.data.matchAll(/[\\p{L}\\p{N}]+/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      if (wraps(boxes())) faults.push(`broken: ${word[0]}`);
      if (label && !label.closest(".cl-pad")) labels.push(...boxes().map((box) => ({ label, box, word: word[0] })));
    }
  }
  for (const badge of widget.querySelectorAll(".cl-badge")) {
    const own = labels.filter(({ label }) => label === badge);
    if (/^\\d+$/.test(own.at(-1)?.word) && wraps(own.slice(-2).map(({ box }) => box)))
      faults.push(`parted from its number: ${badge.textContent}`);
  }
  const pane = (label) => label.closest("[data-scrolls], .cl-actions");
  for (const [at, { label, box, word }] of labels.entries()) {
    const edge = label.closest(".cl-button, .cl-others .cl-seat")?.getBoundingClientRect() ?? frame;
    if (box.left < Math.max(edge.left, frame.left) || box.right > Math.min(edge.right, frame.right))
      faults.push(`clipped: ${word}`);
    for (const { label: other, box: its, word: next } of labels.slice(at + 1)) {
      const meets = box.left < its.right + 1 && its.left < box.right + 1
        && box.top < its.bottom - 4 && its.top < box.bottom - 4;
      if (meets && other !== label && pane(other) === pane(label)) faults.push(`overlap: ${word}, ${next}`);
    }
  }
  return faults;
}"""


def garbled(element):
    """The words that break in the middle, and the labels that collide or are cut off."""
    return element.evaluate(_GARBLED)


def out_of_sight(element):
    """The parts that do not show whole on one screen. A hand and an explanation may scroll."""
    return element.evaluate(_OUT_OF_SIGHT) + garbled(element)
