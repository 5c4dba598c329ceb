"""No link, lesson, second tab, reload or other site loses or mixes what a learner has."""

import json
import re

import pytest
from playwright.sync_api import expect

import cardlore
from tests.browser.tapping import (
    answer,
    button,
    card,
    deal,
    hand,
    in_state,
    move,
    open_position,
    second_step,
    shipped,
    status,
    widget,
)
from tests.frozen import frozen

DURAK = "games/durak-throw-in/"
FRIENDS = "hands: 9C 10C | JC QC\ntrump: H"


def expect_hand(table, cards):
    expect(table.locator("[data-card]")).to_have_count(len(cards.split()))
    for name in cards.split():
        expect(card(table, name)).to_be_attached()


def lead(table, name):
    """The computer holds nothing that beats it."""
    card(table, name).click()
    expect(card(table, name)).to_have_count(0)


def unfinished_game(page):
    table = open_position(page, "hands: AS KC QD 6C | 7D 8D 7C\ntrump: H")
    lead(table, "AS")
    expect_hand(table, "KC QD 6C")
    return table


def second_tab(page, address=None):
    other = page.context.new_page()
    other.goto(address or page.url)
    return other


@pytest.mark.exhaustive
def test_a_link_and_a_lesson_keep_the_unfinished_game_with_a_way_back(visit):
    page = visit(DURAK)
    table = unfinished_game(page)
    expect_hand(open_position(page, FRIENDS), "9C 10C")
    page.reload()
    expect_hand(table, "9C 10C")
    button(table, "Back to that game").click()
    expect_hand(table, "KC QD 6C")
    for _ in range(2):
        button(widget(page, "lesson"), "Play on from here").click()
        expect_hand(table, "AH")
    table.get_by_text("Unfinished games (2)").click()
    button(table, "Delete").last.click()
    expect(button(table, "Delete")).to_have_count(2)
    page.once("dialog", lambda dialog: dialog.accept())
    button(table, "Delete").last.click()
    expect(button(table, "Delete")).to_have_count(1)
    button(table, "Continue").click()
    expect_hand(table, "KC QD 6C")
    button(table, "New game").click()
    deal(page)
    expect(table.get_by_text("Unfinished games (2)")).to_be_visible()


@pytest.mark.exhaustive
def test_an_older_tab_follows_and_writes_over_nothing(visit):
    # A tab that is asleep, or in the browser's memory for Back, hears of no change.
    deafen = "addEventListener('storage', (e) => window.isAsleep && e.stopImmediatePropagation())"
    older = visit(DURAK, script=deafen)
    old_table = unfinished_game(older)
    newer = second_tab(older)
    table = widget(newer, "table")
    lead(table, "KC")
    expect_hand(old_table, "QD 6C")
    older.evaluate("isAsleep = true")
    lead(table, "QD")
    expect_hand(table, "6C")
    old_table.get_by_text("Moves so far").click()
    expect_hand(old_table, "6C")
    newer.reload()
    expect_hand(table, "6C")


@pytest.mark.exhaustive
def test_two_tabs_keep_two_games_and_share_the_lesson_and_the_quiz(visit):
    page = visit(DURAK)
    table = unfinished_game(page)
    other = second_tab(page)
    expect_hand(open_position(other, FRIENDS), "9C 10C")
    second_step(other)
    answer(widget(other, "quiz"), shipped(other)["questions"][0], rightly=True)
    expect(widget(page, "lesson")).to_contain_text("Step 2 of")
    expect(status(widget(page, "quiz"))).to_contain_text("Right!")
    for tab in (page, other):
        tab.reload()
    expect_hand(table, "KC QD 6C")
    expect_hand(widget(other, "table"), "9C 10C")


@pytest.mark.exhaustive
def test_a_quiz_keeps_its_place_verdict_and_result_and_restart_can_be_undone(visit):
    page = visit(DURAK)
    quiz, questions = widget(page, "quiz"), shipped(page)["questions"]
    answer(quiz, questions[0], rightly=False)
    page.reload()
    expect(status(quiz)).to_contain_text("Not quite")
    move(quiz, "next").click()
    button(quiz, "More practice").click()
    expect(quiz.locator(".cl-head")).to_contain_text("Practice")
    practice = quiz.locator(".cl-head").inner_text()
    page.reload()
    expect(quiz.locator(".cl-head")).to_have_text(practice, use_inner_text=True)
    button(quiz, "Return there").click()
    button(quiz, "Restart").click()
    expect(quiz).to_contain_text("Question 1 of")
    button(quiz, "Return there").click()
    for question in [*questions[1:], questions[0]]:
        answer(quiz, question, rightly=True)
        page.reload()
        move(quiz, "next").click()
    page.reload()
    expect(status(quiz)).to_contain_text(f"You got {len(questions) - 1} of {len(questions)} right.")
    lesson = second_step(page)
    button(lesson, "Restart").click()
    button(lesson, "Return there").click()
    expect(lesson).to_contain_text("Step 2 of")


@pytest.mark.exhaustive
def test_a_result_and_the_peoples_names_survive_a_reload(visit, site):
    page = visit(DURAK)
    table = widget(page, "table")
    table.get_by_label("People on this device").select_option("2")
    table.get_by_label("Player 1").press_sequentially("Ann Lee")
    table.get_by_label("Player 2").fill("ann lee")
    open_position(page, "hands: AS | 7D 8D\ntrump: H\nattack AS")
    expect(move(table, "reveal")).to_contain_text("I am ann lee (2)")
    move(table, "reveal").click()
    move(table, "take").click()
    in_state(table, "over")
    page.reload()
    expect(status(table)).to_contain_text("Ann Lee wins")
    button(table, "New game").first.click()
    expect(table.get_by_label("Player 1")).to_have_value("Ann Lee")
    page.goto(f"{site}games/witch/")
    table.get_by_label("People on this device").select_option("2")
    expect(table.get_by_label("Player 1")).to_have_value("Ann Lee")


@pytest.mark.exhaustive
def test_a_game_by_house_rules_survives_a_rename_a_reload_and_a_change_of_mind(visit):
    page = visit("house-rules/?game=durak-throw-in&twists=durak-kind&v=1")
    tool, table = widget(page, "house-rules"), deal(page)
    expect(table.locator("[data-card]").first).to_be_visible()
    dealt = " ".join(hand(table))
    button(tool, "Change these rules").click()
    tool.get_by_role("textbox", name="Name").fill("Dacha")
    expect(page).to_have_url(re.compile("name=Dacha"))
    expect(tool.get_by_role("heading", name="Dacha")).to_be_visible()
    expect_hand(table, dealt)
    page.reload()
    expect_hand(table, dealt)
    button(tool, "Change these rules").click()
    tool.get_by_text("After a bout", exact=True).click()
    tool.get_by_label("Kind Durak").uncheck()
    in_state(table, "idle")
    tool.get_by_label("Kind Durak").check()
    expect_hand(table, dealt)


@pytest.mark.exhaustive
def test_each_base_has_its_own_game(visit, site):
    page = visit("games/durak-poker/")
    table = deal(page)
    expect(table.locator("[data-card]").first).to_be_visible()
    dealt = " ".join(hand(table))
    page.goto(f"{site}games/durak-poker/?base=durak-japanese")
    expect(status(deal(page))).to_contain_text("Diamonds are trumps.")
    table.get_by_text("Unfinished games (1)").click()
    button(table, "Continue").click()
    expect(page.locator("#trump")).to_be_visible()
    expect_hand(table, dealt)
    page.get_by_label("Play it on").select_option(label="Japanese Durak")
    expect(page.locator("#spades")).to_be_visible()
    expect(table.locator(".cl-reminders").get_by_role("img", name="diamonds")).to_be_visible()


def to_the_end_of_a_deal(table):
    while not button(table, "Stop here").is_visible():
        table.evaluate("(t) => t.querySelector('[data-move=stand], [data-move=draw]')?.click()")


@pytest.mark.exhaustive
def test_stopping_a_match_asks_first_and_it_stays_over(visit):
    page = visit("games/twenty-one/")
    table = deal(page)
    to_the_end_of_a_deal(table)
    page.once("dialog", lambda dialog: dialog.dismiss())
    button(table, "Stop here").click()
    expect(move(table, "deal")).to_be_visible()
    page.once("dialog", lambda dialog: dialog.accept())
    button(table, "Stop here").click()
    expect(status(table)).to_contain_text(re.compile("wins?!"))
    table.get_by_text("Moves so far").click()
    expect(table.locator("ol li").first).to_be_attached()
    assert table.get_attribute("data-state") == "over"
    expect(button(table, "Undo")).to_be_disabled()
    page.reload()
    in_state(table, "over")


def link_of(table):
    table.get_by_text("Link to this deal").click()
    field = table.get_by_label("Everyone who opens this link")
    expect(field).to_have_value(re.compile("#deal="))
    return field.input_value()


@pytest.mark.exhaustive
def test_a_class_gets_the_same_later_deal_and_a_link_is_to_the_deal_on_the_table(visit):
    def second_deal(table):
        expect(table.locator("[data-card]")).to_have_count(6)
        expect(table.locator(".cl-sheet tbody summary").first).to_be_attached()
        return hand(table)

    hands = []
    for choice in (0, -1):
        game = cardlore.start("sixty-six", seed=7)
        while str(chosen := game.legal_moves()[choice]) != "deal":
            game.play(chosen)
        _, played = game.record().split("game: sixty-six\n")
        table = open_position(visit("games/sixty-six/"), played)
        move(table, "deal").click()
        expect(move(table, "deal")).to_have_count(0)
        hands.append(second_deal(table))
    assert hands == [second_deal(widget(visit(link_of(table)), "table"))] * 2


@pytest.mark.exhaustive
def test_no_tool_shows_a_hidden_card_on_a_shared_device(visit):
    page = visit(DURAK)
    table = widget(page, "table")
    table.get_by_label("People on this device").select_option("2")
    open_position(page, "hands: 7S 6C | 9S KC\nstock: QC AD 8H")
    anyones = "7S|6C|9S|KC|QC|AD|7♠|6♣|9♠|K♣|Q♣|A♦"

    def shows(cards):
        typed = table.locator("textarea").evaluate_all("(all) => all.map((t) => t.value).join()")
        return re.search(cards, re.sub("<!--.*?-->", "", table.inner_html()) + typed)

    table.get_by_text("Moves so far").click()
    link = link_of(table)
    expect(button(table, "Copy as a lesson step")).to_have_count(0)
    expect(button(table, "Hint")).to_be_disabled()
    expect(table.get_by_role("link", name="Step through")).to_have_count(0)
    assert not shows(anyones)
    for way_round in (
        lambda: (button(table, "New game").click(), button(table, "Back to the game").click()),
        lambda: (card(table, "7S").click(), button(table, "Undo").click()),
    ):
        move(table, "reveal").click()
        button(table, "Hint").click()
        expect(move(table, "hint")).to_be_visible()
        assert not shows("9S|KC|QC|AD|9♠|K♣|Q♣|A♦")
        way_round()
        expect(move(table, "reveal")).to_contain_text("Player 1")
        assert not shows(anyones)
    expect(move(widget(second_tab(page, link), "table"), "reveal")).to_be_visible()


def test_a_lesson_step_is_copied_unseen_during_a_game(visit):
    page = visit(DURAK, permissions=["clipboard-read", "clipboard-write"])
    table = open_position(page, "hands: AS | 7D 8D\ntrump: H")
    link_of(table)
    button(table, "Copy as a lesson step").click()
    expect(table).to_contain_text("Copied.")
    assert "hands: AS | 7D 8D" in page.evaluate("navigator.clipboard.readText()")
    expect(table.locator("textarea")).to_have_count(0)
    card(table, "AS").click()
    in_state(table, "over")
    button(table, "Copy as a lesson step").click()
    expect(table.locator("textarea")).to_have_value(re.compile("do: attack AS"))


@pytest.mark.exhaustive
def test_two_sites_on_one_origin_inherit_the_releases_progress_and_then_part(
    visit, built, serve, tmp_path
):
    for name in ("club", "school"):
        (tmp_path / name).symlink_to(built)
    host, stored = serve(tmp_path), frozen("storage.json")
    once = f"if (!localStorage.filled) Object.assign(localStorage, {json.dumps(stored)}, {{filled: 1}})"
    club = visit(f"{host}/club/{DURAK}", script=once)
    expect_hand(widget(club, "table"), "6C KD")
    button(widget(club, "lesson"), "Restart").click()
    expect_hand(open_position(club, FRIENDS), "9C 10C")
    school = second_tab(club, f"{host}/school/{DURAK}")
    expect_hand(widget(school, "table"), "6C KD")
    expect(widget(school, "lesson")).to_contain_text("Step 2 of")
    expect(school.get_by_text("Unfinished games")).to_have_count(0)
    school.goto(f"{host}/school/progress/")
    school.once("dialog", lambda dialog: dialog.accept())
    button(school, "Reset Me").click()
    school.goto(f"{host}/school/{DURAK}")
    expect(widget(school, "lesson")).to_contain_text("Step 1 of")
    expect(school.locator(".cl-earned")).to_have_count(0)
    club.reload()
    expect(club.locator(".cl-jumps .cl-earned")).to_have_count(2)
    assert stored.items() <= club.evaluate("({...localStorage})").items()
