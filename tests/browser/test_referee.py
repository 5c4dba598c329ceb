"""The referee, on a phone."""

import base64
import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import button, card, open_position, widget

MOST_TAPS = 8


def choose_game(page, typed, title):
    tool = widget(page, "referee")
    tool.get_by_role("searchbox").fill(typed)
    button(tool, title).click()
    return tool


def tap(tool, *taps):
    """Cards of the pack, and buttons by the start of their name. None may need scrolling to."""
    for name in taps:
        control = tool.locator(f'.cl-pack [data-pick="{name}"]')
        if not re.fullmatch(r"\w\w?[SHDC]", name):
            control = tool.get_by_role("button", name=re.compile(f"^\\s*{re.escape(name)}")).first
        expect(control).to_be_in_viewport()
        control.click()
    return len(taps)


def upshot(tool):
    return tool.locator(".cl-upshot")


def test_a_third_player_asks_to_throw_in_and_the_link_opens_on_the_ruling(visit):
    page = visit("referee/")
    tool = choose_game(page, "Podkidnoy", "Throw-in Durak")
    taps = tap(tool, "May I throw this in?", "9C", "7S", "9S")
    expect(tool.locator(".cl-pack button")).to_have_count(36)
    expect(tool.locator(".cl-pack [aria-disabled=true]")).to_have_count(3)
    taps += tap(tool, "Ask the referee", "1 or more")
    expect(upshot(tool)).to_have_text("Allowed")
    taps += tap(tool, "The defender's other neighbour")
    assert taps <= MOST_TAPS
    page.reload()
    expect(upshot(tool)).to_have_text("Yes, in your turn")
    expect(upshot(tool)).to_be_in_viewport()
    expect(tool.locator(".cl-quote")).to_contain_text("the others may add cards")
    expect(tool.locator(".cl-pack")).to_have_count(0)

    tool.get_by_text("The usual rules", exact=True).click()
    tool.get_by_role("combobox", name="Who may throw in").select_option(label="The attacker only")
    expect(upshot(tool)).to_have_text("No")
    expect(tool.locator(".cl-quote")).to_contain_text("only the attacker may add cards")
    button(tool, "Another question").click()
    tap(tool, "Another game", "Throw-in Durak")
    expect(tool.locator("summary")).to_contain_text("Who may throw in: The attacker only")


def test_sixty_six_asks_what_it_needs_and_scores_a_hand(visit):
    page = visit("referee/")
    tool = choose_game(page, "sixty", "Sixty-Six")
    assert tap(tool, "Who takes this?", "AS", "9H", "Hearts") <= MOST_TAPS
    expect(upshot(tool)).to_have_text("9♥ takes it")
    expect(tool).not_to_contain_text("draw")

    tap(tool, "Another question", "May I play this?", "9H", "AS", "Ask the referee")
    expect(tool).to_contain_text("Is there still a stock to draw from?")
    tap(tool, "No")
    expect(tool).to_contain_text("Do you also hold a spade?")
    tap(tool, "Yes")
    expect(upshot(tool)).to_have_text("No")
    tool.locator("li", has_text="stock").get_by_role("button", name="Change").click()
    tap(tool, "Yes")
    expect(upshot(tool)).to_have_text("Yes")

    tap(tool, "Another question", "Score a hand", "Ask the referee")
    expect(tool.locator(".cl-bad")).to_have_text("The cards in your tricks: 1 more card")
    expect(tool.locator(".cl-bad")).to_be_in_viewport()
    tap(tool, "AS", "10S", "AH", "10H", "KS", "Ask the referee", "20", "Nobody", "No", "Yes")
    tool.get_by_role("spinbutton").fill("30")
    tap(tool, "Go on")
    expect(upshot(tool)).to_have_text("You score 2 game points")
    expect(tool.get_by_role("row", name="Marriages 20")).to_be_visible()


def test_an_answer_is_set_apart_from_the_ruling_that_it_leads_to(visit):
    link = "game=durak-throw-in&ask=throw-in&v=1&in-cards=7H&in-table=7S/9S,9D&known=holds=2"
    answer = widget(visit(f"referee/?{link}"), "referee").locator('[data-move="taking no"]')
    expect(answer.locator("> *")).to_have_text(["No", "Ruling: Not yet"])


def test_a_ruling_comes_with_the_disputed_points_of_its_rule(visit):
    page = visit("referee/?game=sixty-six&ask=marry&v=1&in-cards=KH&known=holds-QH=yes")
    expect(upshot(page)).to_have_text("Yes")
    expect(page.locator(".cl-ruling")).to_contain_text("after the stock is gone or closed")
    expect(page.locator(".cl-ruling")).to_be_in_viewport()


def test_each_alphabet_of_games_has_a_heading_and_an_unknown_name_leaves_them_all(visit):
    tool = choose_game(visit("referee/"), "sixty", "Sixty-Six")
    tap(tool, "Another game")
    tool.get_by_role("searchbox").fill("zzzzqq")
    expect(tool).to_contain_text("No game here has that name. Yours may be in this list")
    headings = ["Your latest games", "Games, A to Z", "Variants, A to Z"]
    expect(tool.get_by_role("heading")).to_have_text(headings)
    for menu in tool.locator(".cl-menu").all():
        initials = [title[0].upper() for title in menu.locator("button").all_inner_texts()]
        assert initials == sorted(initials)


@pytest.mark.parametrize(
    ("link", "taps", "headline"),
    [
        ("hearts", ["Who takes this?", "2C", "AS", "KC", "3C"], "K♣ takes it"),
        (
            "durak-throw-in&options=pack=52",
            ["May I throw this in?", "9C", "2S", "9S", "Ask the", "1 or more", "The attacker"],
            "Yes",
        ),
    ],
    ids=range(2),
)
def test_a_full_pack_has_keys_for_a_finger(visit, link, taps, headline):
    tool = widget(visit(f"referee/?game={link}&v=1"), "referee")
    expect(tool).to_contain_text("What is the question?")
    tap(tool, taps[0])
    keys = tool.locator(".cl-pack button")
    expect(keys).to_have_count(52)
    sizes = keys.evaluate_all("keys => keys.flatMap(key => [key.offsetWidth, key.offsetHeight])")
    assert min(sizes) >= 40
    assert 1 + tap(tool, *taps[1:]) <= MOST_TAPS
    expect(upshot(tool)).to_have_text(headline)


def test_a_game_with_nothing_to_lay_out_offers_its_rules(visit):
    page = visit("referee/")
    choose_game(page, "witch", "Witch").get_by_role("link", name="Read the rules").click()
    expect(page).to_have_url(re.compile("/games/witch/$"))


def link_to(record):
    data = base64.urlsafe_b64encode(json.dumps([1, record]).encode()).decode().rstrip("=")
    return f"#deal=1.{data}"


@pytest.mark.parametrize(
    ("link", "message"),
    [
        ("?game=nothing&v=1", "names a game that is not here"),
        ("?game=witch&v=2", "newer Cardlore"),
        (
            link_to("cardlore 1\ngame: durak-throw-in\nhands: 7S | 8S\n"),
            "could not have been played",
        ),
    ],
    ids=range(3),
)
def test_a_bad_link_gets_plain_words_and_a_way_on(visit, link, message):
    tool = widget(visit(f"referee/{link}"), "referee")
    expect(tool.locator(".cl-bad")).to_contain_text(message)
    expect(tool.locator(".cl-bad")).to_be_in_viewport()
    expect(tool.get_by_role("searchbox")).to_be_visible()


@pytest.mark.exhaustive
def test_a_finished_game_is_stepped_through(visit):
    page = visit("games/durak-throw-in/")
    table = open_position(page, "hands: AS | 7D 8D\ntrump: H")
    card(table, "AS").click()
    table.get_by_role("link", name="Step through this game").click()
    tool = widget(page, "referee")
    expect(tool).to_contain_text("Move 0 of 2")
    button(tool, "Next").click()
    expect(tool.locator(".cl-status")).to_contain_text("Fox attacks Owl with A♠.")
    tool.get_by_role("button", name="Beat ace of spades with seven of diamonds").click()
    expect(tool.locator(".cl-status")).to_contain_text("Not allowed")
    expect(tool).not_to_contain_text("otherwise")
    page.go_back()
    page.go_back()
    expect(tool).to_contain_text("Move 0 of 2")


@pytest.mark.exhaustive
def test_a_move_that_is_refused_either_way_gets_its_no_before_the_question(visit):
    cards = "in-kept=QS,KS,AS,7H,7D,7C,2C,3C,4C,2D&in-cards=9H"
    tool = widget(visit(f"referee/?game=gin-rummy&ask=knock&v=1&{cards}"), "referee")
    expect(tool.locator(".cl-upshot")).to_have_text("Not allowed")
