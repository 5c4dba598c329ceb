"""The reader's house rules: the page, its card, its table and the tools all follow them."""

import re

import pytest
from playwright.sync_api import expect

from cardlore.core.words import with_symbols
from tests import pairs
from tests.sites import succeed, write

FILES = {
    "mkdocs.yml": """site_name: Club
theme: {name: material, font: false, palette: {scheme: default}, features: [navigation.instant]}
plugins:
  - cardlore: {games: [hearts, durak-throw-in, durak-transfer]}
""",
    "docs/index.md": "# Club\n",
    "docs/games/ours.py": """from cardlore.authoring import Twist, register
from cardlore.families.durak.engine import Durak

register("ours", Durak, Twist("ours"))
""",
    "docs/games/ours.md": "---\nformat: 2\ngame: ours\ntitle: Ours\nextends: durak-throw-in\n---\n",
    "docs/games/short.md": """---
format: 2
game: short
title: Short Hearts
extends: hearts
options: target=50 passing=off
---
""",
}
CHOOSE_AND_READ = """async (choice) => {
  history.pushState(null, "", `?options=${choice}`);
  await new Promise((worded) => {
    addEventListener("cardlore-options", worded);
    dispatchEvent(new PopStateEvent("popstate"));
  });
  const rules = [...document.querySelectorAll(".cl-rule[id]:not(.cl-idle)")];
  return Object.fromEntries(rules.map((r) => [r.id, r.querySelector(".cl-adult").textContent]));
}"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    write(folder, FILES)
    succeed(folder, "cardlore", "build", "--strict", "--site-dir", folder / "host/club")
    return folder / "host"


@pytest.fixture
def site(built, serve):
    return f"{serve(built)}/club/"


def choose(page, **options):
    if not page.locator("cardlore-options details[open]").count():
        page.click("cardlore-options summary:has(svg)")
    for name, value in options.items():
        page.check(f"cardlore-options [name=cl-{name.replace('_', '-')}][value='{value}']")


def deal(page):
    page.click("cardlore-table [data-move=deal]")
    expect(page.locator("cardlore-table")).to_have_attribute("data-state", "playing")


@pytest.mark.exhaustive
def test_one_change_rewords_the_page_without_the_engine(visit):
    page = visit("games/hearts/", script="delete window.WebAssembly")
    page.evaluate("addEventListener('cardlore-options', (e) => window.heard = e.detail.options)")
    choose(page, target=50)
    expect(page.locator("#match h4")).to_have_text("The lowest score wins at 50 House rule")
    expect(page.locator("#match > .cl-child")).to_contain_text("someone has 50 points")
    expect(page.locator(".cl-summary")).to_contain_text("Once somebody has 50,")
    assert page.url.endswith("/hearts/?options=target=50")
    assert page.evaluate("heard") == {"target": "50"}
    links = page.locator("fieldset:has([name=cl-target]) a[href^='#']")
    assert [link.get_attribute("href") for link in links.all()] == ["#goal", "#match"]
    assert [rule.get_attribute("id") for rule in page.locator(".cl-reworded").all()] == [
        "goal",
        "match",
    ]
    page.reload()
    expect(page.locator(".cl-facts")).to_contain_text("1 house rule")
    page.click("text=Back to the usual rules")
    expect(page.locator("#match h4")).to_have_text("The lowest score wins at 100")
    expect(page.locator(".cl-reworded")).to_have_count(0)


@pytest.mark.exhaustive
def test_any_limit_can_be_typed_and_one_out_of_range_is_not_taken(visit):
    page = visit("games/durak-throw-in/#house_rules")
    field = page.locator("fieldset:has([name=cl-cap])").get_by_label("Another number")
    for number in ("8", "99"):
        field.fill(number)
        field.press("Enter")
        expect(page.locator("#room > .cl-adult")).to_contain_text("at most eight attack cards")
        expect(page.locator("[name=cl-cap][value='8']")).to_be_checked()


@pytest.mark.exhaustive
def test_a_short_pack_keeps_its_examples_and_has_its_own_lowest_card(visit):
    page = visit("games/durak-throw-in/?options=pack=24,lowest-beats-ace=on", save_data=False)
    expect(page.locator("#lowest-beats-ace h4")).to_contain_text("A nine beats its ace")
    for rule in ("lowest-beats-ace", "lead", "beat", "throw-in", "room"):
        expect(page.locator(f"#{rule} .cl-example:visible")).to_have_count(1)
    expect(page.locator("#spades-on-spades h4")).to_be_hidden()
    choose(page, spades_on_spades="on")
    expect(page.locator("#spades-on-spades .cl-example:visible")).to_have_count(1)
    expect(
        page.locator("#spades-on-spades").get_by_text("If hearts are trumps").first
    ).to_be_visible()


@pytest.mark.exhaustive
def test_a_rule_that_is_not_in_play_keeps_only_its_anchor(visit):
    page = visit("games/hearts/?options=passing=off")
    expect(page.locator("#passing .cl-not-played")).to_be_visible()
    expect(page.locator("#passing > .cl-adult")).to_be_hidden()
    expect(page.locator(".cl-summary")).not_to_contain_text("Pass three")

    page = visit("games/short/")
    expect(page.locator("#passing h4")).to_be_hidden()
    expect(page.locator("[data-fixed=passing]")).to_be_visible()
    choose(page, passing="on")
    expect(page.locator("#passing > .cl-adult")).to_be_visible()
    expect(page.locator(".cl-summary li").nth(2)).to_contain_text("Pass three cards")
    expect(page.locator("[data-fixed=passing]")).to_be_hidden()


@pytest.mark.exhaustive
def test_a_combination_is_the_engines_and_has_gaps_until_it_answers(visit):
    path = "games/hearts/?options=target=75,moon=subtract,nonsense=1,passing=maybe"
    page = visit(path)
    expect(page.locator("#match h4")).to_contain_text("wins at 75")
    expect(page.locator("#moon > .cl-adult")).to_contain_text("26 comes off your score")
    expect(page.locator(".cl-facts")).to_contain_text("2 house rules")

    page = visit(path, script="delete window.WebAssembly")
    expect(page.locator("#match h4")).to_contain_text("wins at …")
    expect(page.locator("#moon > .cl-adult")).to_contain_text("… comes off your score")
    expect(page.locator("cardlore-options")).to_contain_text("Try again")


@pytest.mark.exhaustive
def test_rules_that_cannot_be_played_say_why(visit):
    page = visit("games/hearts/?options=target=999999999")
    expect(page.locator("cardlore-options")).to_contain_text("The usual rules are shown.")
    expect(page.locator("#match h4")).to_have_text("The lowest score wins at 100")


def test_it_follows_a_change_of_base(visit):
    page = visit("games/ours/?options=pack=52")
    expect(page.locator("#pack h4")).to_contain_text("52")
    page.select_option("cardlore-bases select", "durak-transfer")
    expect(page.locator("#transfer")).to_be_visible()
    expect(page.locator("#pack h4")).to_contain_text("52")
    expect(page.locator(".cl-facts")).to_contain_text("52 cards")
    choose(page, pack=36)
    expect(page.locator(".cl-facts")).to_contain_text("36 cards")
    page.select_option("cardlore-bases select", "")
    expect(page.locator("#pack h4")).to_contain_text("36")


@pytest.mark.exhaustive
def test_the_tables_form_is_the_same_choice_and_a_game_sets_the_page(visit):
    page = visit("games/hearts/")
    table = page.locator("cardlore-table")
    table.locator("summary", has_text="House rules").click()
    table.locator("select:has([value='50'])").select_option("50")
    expect(page.locator("#match h4")).to_contain_text("wins at 50")
    deal(page)
    table.locator("summary", has_text="Link to this deal").click()
    expect(table.locator("input[readonly]")).not_to_have_value("")
    link = table.locator("input[readonly]").input_value()

    choose(page, target=100)
    expect(table.locator("select:has([value='50'])")).to_have_value("100")
    table.locator("button", has_text="Back to the game").click()
    expect(page.locator("#match h4")).to_contain_text("wins at 50")

    page.goto(page.url.partition("?")[0])
    expect(table).to_have_attribute("data-state", "playing")
    expect(page.locator("#match h4")).to_contain_text("wins at 50")
    choose(page, target=100)
    page.reload()
    expect(table.locator("select:has([value='50'])")).to_have_value("100")

    page = visit(link.replace("?options=target=50", ""))
    expect(page.locator("#match h4")).to_contain_text("wins at 50")


def test_the_table_quotes_the_house_rule_and_the_lesson_the_usual_one(visit):
    page = visit("games/hearts/?options=queen-breaks=on")
    expect(page.locator("#breaking")).to_contain_text("a heart or Q♠")
    quoted = """async (widget) => {
      const module = new URL("page.js", document.querySelector("script[data-plays]").src);
      const { citing, ruleQuote } = await import(module);
      return JSON.stringify(citing(widget.cites, () => ruleQuote("breaking", false)));
    }"""
    assert "That card is said to" in page.locator("cardlore-table").evaluate(quoted).replace(
        "\\n", " "
    )
    assert "That first heart" in page.locator("cardlore-lesson").evaluate(quoted)


@pytest.mark.exhaustive
def test_the_card_prints_the_house_rules(visit):
    page = visit("games/hearts/")
    choose(page, target=50, passing="off")
    page.click("text=a rules card")
    card = page.locator("main")
    expect(card).to_contain_text("The lowest score wins at 50.")
    expect(card).to_contain_text("House rule. Pass three cards: No.")
    expect(page.locator("[data-rule=passing]")).to_be_hidden()
    page.click("nav a")
    expect(page.locator("#match h4")).to_contain_text("wins at 50")

    page = visit("print/short-card.html")
    expect(page.locator("main")).not_to_contain_text("choose any three")
    page = visit("print/short-card.html?options=passing=on")
    expect(page.locator("[data-rule=passing]")).to_contain_text("choose any three")


@pytest.mark.exhaustive
def test_the_tools_word_a_mix_and_a_variant(visit):
    page = visit("house-rules/?game=durak-throw-in&options=pack=52,cap=none&v=1")
    expect(page.locator("#pack h4")).to_contain_text("52")
    expect(page.locator("#throw-in")).not_to_contain_text("six")
    expect(page.locator("#room")).to_contain_text("no fixed limit")

    page = visit("compare/?games=hearts,short")
    row = page.locator(".cl-line > summary", has_text="The lowest score wins at 50")
    expect(row).to_contain_text("The lowest score wins at 100")
    passing = page.locator(".cl-line", has_text="Pass three cards")
    expect(passing.locator(".cl-in-full > *").last).not_to_contain_text("choose any")


@pytest.mark.exhaustive
def test_the_script_words_each_choice_as_the_build_would(visit):
    def letters(text):
        return re.sub(r"\]\([^)]*\)|[\W_]", "", text).lower()

    page = visit("games/durak-transfer/")
    singles = [mix for mix in pairs.mixes_with("durak-transfer") if len(mix.options) == 1]
    assert singles
    for mix in singles:
        shown = page.evaluate(CHOOSE_AND_READ, mix.options[0])
        rules = [rule for rule in pairs.rulebook(mix).rules if not rule.is_idle]
        assert {id: letters(text) for id, text in shown.items()} == {
            rule.id: letters(with_symbols(rule.wording.text)) for rule in rules
        }, mix
