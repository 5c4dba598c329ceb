"""The review of a deal, puzzles, and the lesson for a newcomer."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import (
    KEEP,
    button,
    card,
    finish_game,
    hand,
    in_state,
    make_move,
    move,
    open_position,
    status,
    through_a_puzzle,
    through_a_review,
    widget,
)
from tests.endgame import endgame

ON_DAY = "Date.now = () => %d * 86400000 + %d"


def data_file(built, name):
    (file,) = built.glob(f"data/*/{name}.json")
    return json.loads(file.read_text("utf-8"))


def test_the_coach_sets_a_thrown_win_again_and_plays_out_the_better_line(visit):
    record = endgame().record().split("\n", 2)[2]
    table = open_position(visit("games/durak-throw-in/"), record)
    card(table, "JD").click()
    finish_game(table)
    button(table, "Review").click()
    expect(table).to_contain_text("You chose “Attack with J♦”")
    expect(table).to_contain_text("The coach is sure")
    assert hand(table) == ["9D", "JD"]
    card(table, "JD").click()
    expect(status(table)).to_contain_text("That is the move you made.")
    move(table, "retry").click()
    card(table, "9D").click()
    expect(status(table)).to_contain_text("“Attack with 9♦” wins against any play")
    move(table, "play-out").click()
    expect(table.locator(".cl-prompt")).to_have_text("You win!")
    button(table, "Back to the game").click()
    expect(button(table, "Review")).to_be_visible()


def test_the_coach_points_at_the_better_move_and_waits(visit):
    table = next(through_a_review(visit("games/durak-throw-in/")))
    move(table, "better").click()
    expect(status(table)).to_contain_text("Better: Attack with 9♦")
    table.page.wait_for_timeout(500)
    expect(table.locator(".cl-own .cl-pointed")).to_have_attribute("data-face", "9D")
    move(table, "play-out").click()
    expect(table.locator(".cl-prompt")).to_have_text("You win!")


@pytest.mark.exhaustive
def test_the_coach_says_when_the_deal_was_just_unlucky(visit):
    table = open_position(visit("games/durak-throw-in/"), "hands: 6S 7C | AH KH\ntrump: H\nturn: 1")
    finish_game(table)
    button(table, "Review").click()
    expect(status(table)).to_contain_text("Just unlucky")


def test_the_puzzle_of_the_day_needs_no_engine_and_counts_in_progress(visit, built):
    puzzle = data_file(built, "puzzles/daily/0")
    page = visit("", script=ON_DAY % (60 * 400, 86_399_000), timezone_id="Asia/Tokyo")
    daily = widget(page, "daily")
    expect(daily.get_by_role("heading")).to_have_text(puzzle["title"])
    moves = []
    while (frame := puzzle["frames"][";".join(moves)])["status"] == "going":
        moves.append(frame["answer"]["move"])
        make_move(daily, frame["table"], moves[-1])
        page.evaluate("new Promise((done) => setTimeout(done, 60))")
    in_state(daily, "over")
    assert not [worker for worker in page.workers if "cardlore" in worker.url]
    page.goto(f"{page.url}progress/")
    learners = widget(page, "learners")
    expect(learners).to_contain_text("1 puzzle solved")
    expect(learners.get_by_role("link", name=f"Take the lesson: {puzzle['title']}")).to_be_visible()


@pytest.mark.exhaustive
def test_a_games_puzzles_start_at_the_first_unsolved_and_give_their_answers(visit, built):
    page = visit("games/sixty-six/")
    page.evaluate(KEEP, ["sixty-six", "puzzles", [data_file(built, "puzzles/sixty-six")[0]["id"]]])
    for puzzles in through_a_puzzle(page):
        expect(puzzles.get_by_role("heading")).to_have_text("Puzzle 2")
    expect(widget(page, "puzzles")).to_contain_text("Solved: 2 of 20")


@pytest.mark.exhaustive
def test_a_newcomer_gets_the_goal_and_the_inherited_steps_and_keeps_the_place(visit):
    page = visit("games/klaberjass/")
    lesson = widget(page, "lesson")
    button(lesson, "I am new to this").click()
    expect(lesson.get_by_role("heading")).to_have_text("Outscore your opponent")
    move(lesson, "next").click()
    card(lesson, "AS").click()
    move(lesson, "next").click()
    expect(lesson.get_by_role("heading")).to_have_text("Follow suit")
    page.reload()
    expect(lesson.get_by_role("heading")).to_have_text("Follow suit")
    button(lesson, "Restart").click()
    button(lesson, "Skip the basics").click()
    expect(lesson).to_contain_text("Step 1 of 8")


def test_a_newcomer_is_given_no_step_that_the_variant_breaks(built):
    def titles(game):
        steps = data_file(built, f"newcomer/{game}")
        return [step["title"] for step in steps if isinstance(step, dict)]

    assert "Trumps beat other suits" in titles("durak-japanese") + titles("durak-transfer")
    assert "Trumps beat other suits" not in titles("durak-no-trump")
    assert "Throw in" not in titles("durak-simple")
    assert "Win the endgame" not in titles("durak-transfer")


def test_the_lesson_answers_after_at_most_fifteen_requests(visit):
    page = visit("games/durak-throw-in/", search=True)
    card(widget(page, "lesson"), "AH").click()
    expect(status(widget(page, "lesson"))).to_contain_text("Well done!")
    fetched = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert 1 + len(fetched) <= 15, fetched
