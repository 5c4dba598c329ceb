"""Hints, the strong opponent, and a worker that dies."""

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import (
    button,
    card,
    finish_game,
    in_state,
    move,
    open_position,
    status,
    widget,
)

DURAK = "games/durak-throw-in/"
MIDGAME = "hands: 6S 7C 9D JD QC AH | 7S 8S 9C 10C KD 6H\nstock: 6C 6D 7D 8D 8C 9S 10S JS 7H\n"
# Counts requests, and holds back the computer's so that it is always caught thinking.
WATCH_REQUESTS = """window.requests = [];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  requests.push(JSON.parse(message.request));
  setTimeout(() => post.call(this, message), requests.at(-1).bot ? 150 : 0);
};"""


@pytest.mark.exhaustive
def test_a_hint_points_at_a_card_gives_a_reason_and_can_be_played(visit):
    table = open_position(visit(DURAK), "hands: 7S 9C | 9S 6C AD\ntrump: H\nturn: 1\n\nattack 6C")
    button(table, "Hint").click()
    expect(status(table)).to_contain_text("is your only card that beats")
    expect(card(table, "9C")).to_contain_class("cl-pointed")
    move(table, "hint").click()
    expect(card(table, "9C")).to_have_count(0)


def strong_game(page):
    widget(page, "table").get_by_role("combobox", name="Computer").select_option("strong")
    return open_position(page, MIDGAME)


@pytest.mark.exhaustive
def test_the_strong_opponent_plays_a_whole_game(visit):
    finish_game(strong_game(visit(DURAK)))


def test_undo_stops_the_computer_thinking(visit):
    page = visit(DURAK, script=WATCH_REQUESTS)
    table = strong_game(page)
    card(table, "6S").click()
    page.wait_for_function("requests.filter((request) => request.bot === 'strong').length > 1")
    button(table, "Undo").click()
    expect(card(table, "6S")).to_be_visible()
    page.wait_for_timeout(600)
    assert page.evaluate("requests.at(-1).undo")
    expect(table.get_by_role("img", name="seven of spades")).to_have_count(0)


@pytest.mark.exhaustive
def test_a_worker_that_dies_in_mid_game_is_replaced(visit):
    page = visit(DURAK)
    table = open_position(page, MIDGAME)
    (worker,) = (worker for worker in page.workers if "cardlore" in worker.url)
    with worker.expect_event("close"):
        worker.evaluate("setTimeout(() => self.close())")
    card(table, "6S").click()
    expect(status(table)).to_contain_text("You attack")
    in_state(table, "playing")
    finish_game(table)
