"""The House rules tool, on a phone."""

import json
import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from cardlore_tutorials.pages.book import check_book, open_book
from tests.browser.tapping import button, deal, in_state, status, widget

KIND = "Whether you beat off the attack or took"
CLASH = "Boring Durak does not go with Kind Durak: together they go round for ever."
FOR_AUTHORS = re.compile(r'durak-|=|"|\b(line|[Ss]eat) \d')


def opened(visit, query="", **options):
    tool = widget(visit(f"house-rules/{query}", **options), "house-rules")
    expect(tool.locator("#goal")).to_be_attached()
    return tool


def row(tool, title):
    return tool.locator(".cl-house-row").filter(has=tool.page.get_by_text(title, exact=True)).first


def saved(tool, label, folder):
    with tool.page.expect_download() as download:
        button(tool, label).tap()
    download.value.save_as(file := folder / download.value.suggested_filename)
    return file


@pytest.mark.exhaustive
def test_a_shared_link_opens_on_its_rules_whatever_was_added_to_it(visit):
    link = f"?name={quote('Дача')}&game=durak-transfer&twists=durak-royal&options=pack=52&v=1"
    tool = opened(
        visit,
        f"{link}&utm_source=x&fbclid={'x' * 5000}",
        permissions=["clipboard-read", "clipboard-write"],
    )
    page = tool.page
    expect(tool.get_by_role("textbox")).to_have_count(0)
    expect(tool.get_by_role("heading", name="Дача")).to_be_in_viewport()
    for label in ("Play", "Print", "Download", "Share", "Change these rules"):
        expect(button(tool, label)).to_be_in_viewport(ratio=1)
    changes = tool.locator(".cl-changes")
    expect(changes).to_be_in_viewport()
    # Royal Durak's own page speaks of sixes, which are not the lowest of 52 cards.
    expect(changes.locator("b")).to_have_text(["Royal Durak", "Pack: 52 cards"])
    expect(changes.get_by_role("link")).to_contain_text("A two beats its own ace.")
    expect(changes).not_to_contain_text("six")
    expect(tool.locator(".cl-summary")).to_contain_text("Deal six each from 52 cards")
    expect(tool.locator("#pack h4")).to_have_text("Use 52 cards House rule")
    expect(tool.locator("#goal .cl-mark")).to_have_count(0)
    guard = tool.locator(".cl-safeguards .cl-rule").first
    expect(guard).to_be_attached()
    expect(guard).to_be_hidden()
    expect(tool.locator(f".cl-rulebook #{guard.get_attribute('id')}")).to_have_count(0)
    button(tool, "Share").click()
    expect(tool).to_contain_text("The link is copied")
    assert page.evaluate("navigator.clipboard.readText()").endswith(link.replace("k=52", "k%3D52"))
    button(tool, "Play").click()
    table, quiz = deal(page), widget(page, "quiz")
    expect(table).to_contain_text("40")
    button(quiz, "More practice").click()
    in_state(quiz, "playing")
    page.emulate_media(media="print")
    expect(tool.locator("#beat")).to_be_visible()
    for unprinted in (table, button(tool, "Download"), tool.locator(".cl-safeguards")):
        expect(unprinted).to_be_hidden()


@pytest.mark.exhaustive
def test_the_first_tap_after_typing_downloads_the_rulebook_under_that_name(visit, tmp_path):
    tool = opened(visit, "?utm_source=x", has_touch=True)
    expect(tool.locator(".cl-notice")).to_have_count(0)
    tool.get_by_role("searchbox").fill("kind turn")
    tool.get_by_label("Kind Durak").check()
    name = tool.get_by_role("textbox", name="Name")
    name.press_sequentially("Бабушкин дурак, как играют у нас на даче")
    file = saved(tool, "Download", tmp_path)
    assert file.name == "Бабушкин дурак, как играют у нас на даче.html"
    source = saved(tool, "Page source, for a site of your own", tmp_path / "games")
    assert source.name == "our-babushkin-durak-kak-igrayut-u-nas-na-dache.md"
    source.unlink()

    name.fill(title := '<b>Gran\'s</b>: "best" #1')
    source = saved(tool, "Page source, for a site of your own", tmp_path / "games")
    book = check_book(open_book(tmp_path), only=[source])
    ours = book.library.pages[source.stem]
    assert (book.problems.found, ours.title, ours.format) == (set(), title, 2)
    assert (ours.extends, ours.twists) == ("durak-throw-in", ["durak-kind"])

    page = visit(saved(tool, "Download", tmp_path).as_uri(), offline=True)
    expect(page.get_by_role("heading", level=1)).to_have_text(title)
    expect(page.locator("#next-attacker")).to_contain_text(KIND)
    expect(page.locator(".cl-summary li").first).to_contain_text("Get rid of your cards")
    expect(page.locator(".cl-safeguards, script, link[rel=stylesheet]")).to_have_count(0)
    assert page.locator(".cl-ladder use").last.evaluate("(card) => card.getBBox().width") > 90
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    (link,) = page.locator('a:not([href^="#"])').all()
    assert "twists=durak-kind" in link.get_attribute("href")
    assert 1 <= len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) <= 2


@pytest.mark.exhaustive
def test_a_clash_is_told_by_title_beside_its_cause_and_the_rulebook_stays(visit):
    tool = opened(visit, "?game=durak-throw-in&twists=durak-kind&options=pack=52&v=1")
    rule = tool.locator("#next-attacker")
    button(tool, "Change these rules").click()
    tool.get_by_text("The attack", exact=True).click()
    tool.get_by_label("Boring Durak").check()
    clash = row(tool, "Boring Durak").locator(".cl-clash")
    expect(clash).to_contain_text(f"{CLASH} Your rules leave out Boring Durak.")
    expect(clash).to_be_in_viewport(ratio=1)
    expect(rule).to_contain_text(KIND)
    button(clash, "Use it instead").click()
    expect(rule).not_to_contain_text(KIND)
    expect(tool.locator(".cl-clash")).to_have_count(0)
    tool.page.go_back()
    button(clash, "Take it off").click()
    expect(tool.get_by_label("Boring Durak")).not_to_be_checked()

    tool.get_by_role("searchbox").fill("joker")
    tool.get_by_label(joker := "One-Joker Durak").check()
    expect(row(tool, joker)).to_contain_text(f"“Pack: 52 cards” does not go with {joker}.")
    tool.get_by_role("searchbox").fill("deals")
    deals = row(tool, "Deals")
    deals.get_by_role("spinbutton").fill("7")
    tool.page.keyboard.press("Enter")
    expect(tool.locator(".cl-changes")).to_contain_text("Deals: 7")
    assert not FOR_AUTHORS.search(tool.inner_text().replace('"I take"', ""))
    expect(rule).to_contain_text(KIND)


@pytest.mark.exhaustive
def test_a_link_with_a_clash_or_an_unknown_rule_still_opens_on_the_rest(visit):
    link = "?game=durak-throw-in&twists=durak-kind,durak-odd,durak-boring&options=odd=1,deals=0&v=1"
    tool = opened(visit, link)
    expect(tool.locator(".cl-clash")).to_contain_text(["not offered here", CLASH, "from 1 to 100"])
    expect(tool.locator("#next-attacker")).to_contain_text(KIND)
    expect(tool).not_to_contain_text("odd")


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("game=durak-throw-in&twists=durak-ki", "cut off"),
        ("game=durak-throw-in&v=2", "newer Cardlore"),
        (f"game=durak-throw-in&name={'x' * 5000}&v=1", "cut off"),
        ("game=<img>&v=1", "not here"),
    ],
    ids=range(4),
)
def test_a_bad_link_gets_a_plain_message_and_the_form(visit, query, message):
    page = visit(f"house-rules/?{query}")
    expect(page.locator(".cl-notice")).to_contain_text(message)
    expect(page.locator(".cl-notice")).to_be_in_viewport()
    expect(page.get_by_label("Start from")).to_be_visible()


@pytest.mark.exhaustive
def test_a_rules_page_and_its_table_refuse_a_set_up_in_a_players_words(visit):
    game = {"people": ["You"], "seed": 1, "level": "easy", "open": False}
    item = {"v": 1, "value": game | {"record": "cardlore 1\ngame: durak-throw-in\nhands: 7S | 8S"}}
    key = "cardlore:learner:Me:durak-throw-in:game"
    page = visit("games/durak-throw-in/", script=f"localStorage[{key!r}] ??= {json.dumps(item)!r}")
    table = widget(page, "table")
    expect(status(table)).to_have_text("The saved game could not be opened.")
    page.goto(f"{page.url}?options=deals=500")
    for part in (widget(page, "options"), table):
        expect(part).to_contain_text("For “Deals”, choose a number from 1 to 100.")


@pytest.mark.exhaustive
def test_someone_who_seeks_transfers_is_led_to_the_game_that_has_them(visit):
    tool = opened(visit)
    tool.get_by_label("Find a rule").fill("transfer")
    button(tool, "Start from Transfer Durak").click()
    expect(tool.locator("#transfer")).to_be_attached()


@pytest.mark.exhaustive
@pytest.mark.parametrize("path", ["games/hearts/", "house-rules/?game=hearts&v=1"])
def test_a_card_in_a_rules_title_has_its_symbol(visit, path):
    expect(visit(path).get_by_role("heading", name="2♣ starts")).to_be_visible()
