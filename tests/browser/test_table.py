"""Free play."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import (
    button,
    card,
    deal,
    finish_game,
    hand,
    in_state,
    move,
    open_position,
    status,
    widget,
)

DURAK = "games/durak-throw-in/"
DEFENCE = "hands: 8D JS 6H | 9S KC QC\ntrump: H\nturn: 1\nattack 9S"


@pytest.mark.exhaustive
def test_a_refusal_speaks_of_the_cards_and_shows_the_rule(visit):
    page = visit(DURAK)
    table = open_position(page, DEFENCE)
    assert hand(table) == ["8D", "JS", "6H"]
    card(table, "8D").click()
    expect(status(table)).to_contain_text("8♦ can't beat 9♠. You need a higher spade or a heart.")
    expect(status(table)).to_contain_text("Only a higher trump beats a trump.")
    status(table).get_by_role("link", name="Beat with a higher card").click()
    expect(page.locator("#beat")).to_be_in_viewport()


def test_undo_the_log_and_the_reminders(visit):
    table = open_position(visit(DURAK), DEFENCE)
    expect(table).to_contain_text(re.compile(r"Trumps\s+♥\s+Low to high:\s+6 7 8 9 10 J Q K A"))
    card(table, "JS").click()
    expect(status(table)).to_contain_text("You attack next.")
    table.get_by_text("Moves so far").click()
    entry = table.get_by_role("listitem").filter(has_text="You beat 9♠ with J♠.")
    expect(entry.get_by_role("link")).to_have_attribute("href", "#beat")
    button(table, "Undo").click()
    expect(card(table, "JS")).to_be_visible()


@pytest.mark.exhaustive
def test_the_table_passes_for_a_player_who_can_only_pass(visit):
    table = open_position(visit(DURAK), "hands: AS 6C | 7D 8D\ntrump: H")
    card(table, "AS").click()
    expect(status(table)).to_contain_text("You pass. Fox picks up A♠.")


@pytest.mark.exhaustive
def test_the_computer_waits_at_the_chosen_pace(visit):
    page = visit(DURAK)
    table = open_position(page, "hands: AS 6C | 7D 8D\ntrump: H")
    table.get_by_label("Pace").select_option("slow")
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    card(table, "AS").click()
    expect(table).to_contain_text("Fox is thinking")
    page.clock.run_for(1500)
    expect(table).to_contain_text("Fox is thinking")
    page.clock.run_for(500)
    expect(status(table)).to_contain_text("Fox will take the cards.")


@pytest.mark.exhaustive
def test_several_cards_are_played_together_and_cards_travel(visit):
    page = visit(DURAK, reduced_motion="no-preference", script=COUNT_ANIMATIONS)
    table = open_position(page, "hands: 7S 7C 7D KD | 6S 6C 6D\ntrump: H")
    card(table, "7S").click()
    card(table, "KD").click()
    expect(status(table)).to_contain_text("are not of one rank")
    card(table, "7C").click()
    page.evaluate("animated = []")
    move(table, "attack 7S 7C").click()
    expect(status(table)).to_contain_text("You attack Fox with 7♠ and 7♣.")
    assert {"7S", "7C"} <= set(page.evaluate("animated"))


COUNT_ANIMATIONS = """window.animated = [];
Element.prototype.animate = function () { animated.push(this.dataset.face) }"""


@pytest.mark.exhaustive
def test_nothing_moves_under_reduced_motion(visit):
    page = visit(DURAK, script=COUNT_ANIMATIONS)
    table = open_position(page, DEFENCE)
    card(table, "8D").click()
    card(table, "JS").click()
    expect(status(table)).to_contain_text("You attack next.")
    assert page.evaluate("animated") == []


@pytest.mark.exhaustive
def test_an_option_changes_how_many_can_play(visit):
    page = visit(DURAK)
    widget(page, "table").get_by_text("House rules").click()
    table = deal(page, Pack=52, Players=8)
    expect(table.locator(".cl-seat")).to_have_count(8)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


@pytest.mark.exhaustive
def test_a_hidden_card_is_not_on_the_page(visit):
    page = visit(DURAK)
    table = open_position(page, DEFENCE)
    table.get_by_text("Moves so far").click()
    expect(table.get_by_role("listitem")).to_have_count(1)
    assert not re.search("KC|QC|king of clubs|K♣", table.inner_html() + table.aria_snapshot())
    assert "deal=" not in page.url


def test_people_share_a_device_behind_a_curtain(visit, everything):
    page = visit(DURAK)
    table = widget(page, "table")
    table.get_by_label("People on this device").select_option("2")
    table.get_by_label("Player 1").fill("<b>Ann</b>")
    deal(page)
    expect(status(table)).to_contain_text("Pass it on to")
    assert table.locator(".cl-seat [data-face]").count() == 0
    move(table, "reveal").click()
    expect(table.locator("[data-card]")).to_have_count(6)
    expect(table).to_contain_text("<b>Ann</b>")
    page.reload()
    expect(move(table, "reveal")).to_be_visible()
    assert table.locator(".cl-seat [data-face]").count() == 0
    if everything:
        finish_game(table)


@pytest.mark.exhaustive
def test_a_link_reopens_the_same_deal(visit):
    table = deal(visit(DURAK))
    table.get_by_text("Link to this deal").click()
    field = table.get_by_label("Everyone who opens this link")
    expect(field).to_have_value(re.compile(r"#deal=1\."))
    pupil = widget(visit(field.input_value()), "table")
    in_state(pupil, "playing")
    assert hand(pupil) == hand(table) != []
    cut_off = widget(visit(field.input_value()[:-9]), "table")
    expect(status(cut_off)).to_contain_text("cut off, changed, or for another game")
    elsewhere = widget(visit(field.input_value().replace("durak-throw-in/", "witch/")), "table")
    expect(status(elsewhere)).to_contain_text("for another game")


@pytest.mark.exhaustive
def test_the_reader_switches_a_variant_to_another_base(visit):
    page = visit("games/durak-poker/")
    expect(page.locator("#spades")).to_have_count(0)
    page.get_by_label("Play it on").select_option(label="Japanese Durak")
    expect(page.locator("#spades")).to_be_visible()
    expect(page.locator("#trump")).to_have_count(0)
    page.reload()
    expect(status(deal(page))).to_contain_text("Diamonds are trumps.")
    page.go_back()
    expect(page.locator("#trump")).to_be_visible()


@pytest.mark.exhaustive
def test_a_score_opens_into_its_sum(visit):
    position = "hands: 7S | 8S\ntrump: H\npoints: 50 52"
    table = open_position(visit("games/klabor/"), position)
    card(table, "7S").click()
    in_state(table, "over")
    table.locator(".cl-sheet summary", has_text="112").click()
    lines = table.locator(".cl-sheet details[open] li")
    expect(lines).to_contain_text(["Cards: 52", "Last trick: 10", "Won from the maker: 50"])
    expect(lines.last.get_by_role("link")).to_have_attribute("href", "#maker-fails")


@pytest.mark.exhaustive
def test_bids_melds_and_the_last_trick_stay_in_sight(visit):
    table = open_position(visit("games/klabor/"), "hands: JH QH KH | 7S 8S AD\ntrump: H")
    move(table, "meld JH QH KH").click()
    card(table, "JH").click()
    expect(table.get_by_role("group", name="Last trick, 2 cards")).to_be_visible()
    expect(table.locator(".cl-own")).to_contain_text(
        re.compile("maker.*run J♥ to K♥:\u00a020", re.DOTALL)
    )


@pytest.mark.exhaustive
def test_a_game_of_luck_plays_itself_pauses_and_skips(visit):
    page = visit("games/war/", settings={"pace": "fast"})
    table = deal(page)
    button(table, "Auto-play").click()
    expect(table.get_by_role("group", name="Last trick")).to_be_visible()
    button(table, "Pause").click()
    expect(move(table, "flip")).to_be_visible()
    button(table, "Skip to the end").click()
    in_state(table, "over")


@pytest.mark.exhaustive
def test_a_pile_is_tapped_and_a_wrong_one_says_why(visit):
    table = open_position(visit("games/pig/"), "hands: 8S |\ncentre: 7H\nshops: | 9C\nstock: QC JC")
    move(table, "build").click()
    expect(status(table)).to_contain_text("The pig needs the eight of hearts.")
    move(table, "give seat-1").click()
    expect(status(table)).to_contain_text("You give 8♠ to Fox.")


@pytest.mark.exhaustive
def test_fifteen_seats_fit_a_phone(visit):
    page = visit("games/fofany/")
    table = deal(page, Players=15)
    expect(table.locator(".cl-seat")).to_have_count(15)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert table.locator(".cl-felt").bounding_box()["height"] < 780
