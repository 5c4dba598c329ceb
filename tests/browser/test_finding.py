"""Finding a game: search, the finder, tiles and the page for a wrong address."""

import json
import re
from collections import defaultdict
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

import cardlore
from cardlore.core.registry import recipe
from tests.browser.tapping import button, status, widget
from tests.serving import Quiet
from tests.sites import ROOT, succeed, write

DESK = {"width": 1280, "height": 800}
# Each goes into the real field. The theme's slow answer would come below, so it is not asked for.
FIRST_RESULTS = """async (queries) => {
  const field = document.querySelector(".md-search__input"), found = {};
  const theirs = (event) => event.stopImmediatePropagation();
  addEventListener("keyup", theirs, true);
  for (const query of queries) {
    field.value = query;
    field.dispatchEvent(new Event("input"));
    await new Promise((done) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = done;
      port2.postMessage("");
    });
    const links = [...document.querySelectorAll(".md-search-result__link")];
    found[query] = links.slice(0, 6).map((link) => link.pathname.split("/").at(-2));
  }
  removeEventListener("keyup", theirs, true);
  return found;
}"""
SPELLINGS = {
    "durak-throw-in": "durak, ДУРАК, podkidnoi, podkidnoj, подкидной, дурак подкидной, throwin durak, "
    "how to play durak, дурак правила, podkid",
    "durak-transfer": "perevodnoi, perevodnoj durak, переводной",
    "durak-japanese": "iaponskii durak, japonskij, yaponskiy",
    "durak-pairs": "five card durak",
    "durak-threes": "трешка, tryoshka, trëška",
    "drunkard": "p'yanitsa, pianitsa, pjanica",
    "kozel": "kozel, kozyol, kozjol, koziol",
    "cheat": "bs, B.S., i doubt it",
    "klondike": "solitaire, kosinka",
    "sixty-six": "66, sixtysix",
    "eroshki": "yeroshki",
    "schnapsen": "shnapsen",
    "santase": "Santase, сантасе",
}


def choose(page, label, text):
    page.get_by_role("combobox", name=label).first.select_option(label=text)


def plain(name):
    return re.sub(r"\W", "", name.lower().replace("ё", "е"))


def listed_names():
    """Every name in a page's front matter, with all the games that list it."""
    names, games = set(), defaultdict(set)
    for file in (ROOT / "docs/games").glob("*.md"):
        front = yaml.load(file.read_text("utf-8").split("---\n")[1], yaml.BaseLoader)
        own = [front[key] for key in ("title", "russian", "back-translation") if key in front]
        for name in (*own, *front.get("names", ()), *front.get("search", ())):
            names.add(name)
            games[plain(name)].add(file.stem)
    return {name: games[plain(name)] for name in names}


def search(page, text):
    """Types as a person does, and waits until the theme has answered too."""
    field = page.get_by_role("textbox", name="Search")
    if not page.locator("#__search").is_checked() and page.viewport_size != DESK:
        page.locator(".md-header__button[for=__search]").click()
    field.fill("")
    count = page.locator(".md-search-result > .md-search-result__meta")
    expect(count).to_have_text("Type to start searching")
    field.fill(text)
    expect(count).to_contain_text("matching")
    return page.locator(".md-search-result")


def titles(results):
    return results.locator("h1")


class WithNotFoundPage(Quiet):
    """Answers a wrong address with the site's 404 page, as hosts do."""

    def send_error(self, code, *_):
        page = next(Path(self.directory).rglob("404.html")).read_bytes()
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.send_header("Content-Length", str(len(page)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(page)


@pytest.mark.exhaustive
def test_the_finder_filters_and_back_works(visit):
    page = visit("")
    page.get_by_role("link", name="Learn a game").click()
    finder = widget(page, "finder")
    listed = [info for info in cardlore.games() if not recipe(info.id).family.is_primer]
    expect(status(finder)).to_have_text(f"{len(listed)} games")
    choose(page, "Players", "6")
    expect(finder.get_by_role("link", name="Throw-in Durak")).to_be_visible()
    expect(finder.get_by_role("link", name="Poker Durak", exact=True)).to_be_hidden()
    choose(page, "Kind of play", "Bluffing")
    choose(page, "The pack you own", "36 cards")
    expect(finder.get_by_role("link")).to_have_text(["Believe It or Not"])
    page.go_back()
    page.reload()
    expect(finder.get_by_role("link")).to_have_text(["Believe It or Not", "Cheat"])
    page.goto(page.url.split("?")[0] + "?age=4&minutes=5&luck=All+luck&family=Family+games")
    expect(finder.get_by_role("link", name="Witch")).to_be_visible()
    expect(finder.get_by_role("link", name="Eroshki")).to_be_hidden()


def test_every_name_puts_its_games_first_however_it_is_written(visit):
    page = visit("games/witch/", search=True, viewport=DESK)
    expect(titles(search(page, "Five-card Durak")).first).to_have_text("Pairs Durak")
    wanted = {}
    for name, games in listed_names().items():
        loosely = name.lower().replace("ё", "е").replace("-", " ")
        wanted |= dict.fromkeys((name, name.upper(), loosely), games)
    assert len(wanted["козел"]) == 4
    found = page.evaluate(FIRST_RESULTS, list(wanted))
    assert {text: set(found[text][: len(games)]) for text, games in wanted.items()} == wanted
    usual = {text: game for game, texts in SPELLINGS.items() for text in texts.split(", ")}
    found = page.evaluate(FIRST_RESULTS, list(usual))
    assert {text: games[0] for text, games in found.items()} == usual


@pytest.mark.exhaustive
def test_enter_and_a_tap_open_the_game_without_loading_a_page(visit):
    page = visit("games/witch/", search=True)
    page.evaluate("window.stayed = true")
    results = search(page, "durak")
    expect(titles(results).first).to_have_text("Throw-in Durak")
    expect(titles(results).filter(has_text=re.compile("^Throw-in Durak$"))).to_have_count(1)
    expect(titles(results).nth(3)).to_be_attached()
    page.keyboard.press("Enter")
    expect(page.locator(".md-content h1")).to_have_text("Throw-in Durak")
    titles(search(page, "I Doubt It")).first.click()
    expect(page.locator(".md-content h1")).to_have_text("Cheat")
    assert page.evaluate("window.stayed")


def test_an_empty_result_offers_a_way_on(visit):
    page = visit("basics/cards/", search=True)
    results = search(page, "klondkie")
    expect(results.get_by_text("Did you mean:")).to_be_visible()
    expect(titles(results)).to_have_text(["Klondike"])
    results = search(page, "canasta")
    expect(results.get_by_role("link")).to_have_text(["Find a game", "All the games"])
    page.keyboard.press("Enter")
    expect(widget(page, "finder")).to_be_visible()


@pytest.mark.exhaustive
def test_a_rude_name_is_found_and_never_shown(visit, built):
    page = visit("find/", search=True)
    page.get_by_label("Name of the game").fill("bullsh")
    expect(widget(page, "finder").get_by_role("link")).to_have_text(["Cheat"])
    for text in ("bulls", "bullshit", "bullshit card game"):
        expect(titles(search(page, text)).first).to_have_text("Cheat")
        assert "bulls" not in page.locator("body").inner_text().lower()
    # The theme's excerpts, suggestions and highlights are all made from these.
    for path in ("search/search_index.json", "games/cheat/index.html"):
        assert "bullshit" not in (built / path).read_text("utf-8").lower()


@pytest.mark.exhaustive
def test_the_finder_takes_a_name(visit):
    page = visit("find/")
    finder, name = widget(page, "finder"), page.get_by_label("Name of the game")
    games = finder.get_by_role("link")
    name.fill("пьяница")
    expect(games).to_have_text(["Drunkard", "Shedding Drunkard"])
    expect(games.first).to_be_in_viewport()
    page.reload()
    expect(games).to_have_text(["Drunkard", "Shedding Drunkard"])
    name.fill("shnapzen")
    expect(status(finder)).to_have_text("Did you mean:")
    expect(games).to_have_text(["Schnapsen"])
    name.fill("<canasta>")
    expect(status(finder)).to_have_text("No game here has that name.")
    button(finder, "Show every game").click()
    expect(games.filter(has_text="Witch")).to_be_visible()
    choose(page, "Players", "1")
    name.fill("hearts")
    expect(status(finder)).to_have_text("No game fits all of that.")
    choose(page, "Players", "Any")
    name.fill("durak")
    expect(games.nth(1)).to_have_text("Simple Durak")
    name.press("Enter")
    expect(page.locator(".md-content h1")).to_have_text("Throw-in Durak")


def test_every_tile_has_a_picture_of_its_own(visit):
    page = visit("find/")
    tiles = page.locator(".cl-tiles li").evaluate_all(
        """(tiles) => tiles.map((tile) => ({
          game: tile.dataset.game,
          picture: tile.querySelector(".cl-thumbnail").innerHTML,
          widths: [...tile.querySelectorAll(".cl-thumbnail use")].map((card) => card.getBBox().width),
        }))"""
    )
    assert len({tile["picture"] for tile in tiles}) == len(tiles) > 90
    strangers = {}
    for tile in tiles:
        assert len(tile["widths"]) > 1
        assert min(tile["widths"]) > 0
        pack = {*map(str, recipe(tile["game"]).compiled(None, {}).pack), "back"}
        strangers[tile["game"]] = set(re.findall(r"#cl-(\w+)", tile["picture"])) - pack
    assert {game: cards for game, cards in strangers.items() if cards} == {}


@pytest.mark.parametrize(("folders", "path"), [(2, "games/old/podkidnoi.html"), (0, "дурак/")])
@pytest.mark.exhaustive
def test_the_404_page_leads_on_wherever_the_site_lies(visit, serve, built, folders, path):
    host = built.parents[folders - 1] if folders else built
    root = f"{serve(host, WithNotFoundPage)}/{'club/rules/' * bool(folders)}"
    page = visit(root + path, faulty=True)
    guess = widget(page, "lost").get_by_role("link").first
    expect(guess).to_have_text("Throw-in Durak")
    expect(guess).to_have_js_property("href", f"{root}games/durak-throw-in/")
    library = page.locator(".cl-onward").get_by_role("link", name="All the games")
    expect(library).to_have_js_property("href", f"{root}games/")
    page.goto(f"{root}games/durak-tranfser/")
    expect(guess).to_have_text("Transfer Durak")
    page.get_by_label("Name of the game").fill("vedma")
    button(page, "Find").click()
    expect(widget(page, "finder").get_by_role("link")).to_have_text(["Witch"])


OWN_GAME = """---
game: noses
title: Noses
rules-only: yes
players: 3-8
pack: 52
names: [Носы]
search: [Snotty]
%s
---

Touch your nose.

## Play

### Pass a card {#pass}

Pass one card to your left.
"""


def own_site(folder, address, theme, plugins):
    secret = OWN_GAME.replace("search: [Snotty]", "search: {exclude: true}")
    secret = secret.replace("oses", "ails").replace("Носы", "Ногти")
    files = {
        "mkdocs.yml": f"site_name: Club\nsite_url: {address}/site/\ntheme: {theme}\nplugins: {plugins}",
        "docs/index.md": "# Club\n\n::: cardlore games\n",
        "docs/games/noses.md": OWN_GAME % "",
        "docs/games/nails.md": secret % "picture: AS/2H",
    }
    write(folder, files)
    succeed(folder, "cardlore", "build", "--strict")


@pytest.mark.exhaustive
def test_an_authors_games_are_found_and_pictured(visit, serve, tmp_path):
    address = serve(tmp_path, WithNotFoundPage)
    features = "[navigation.instant, search.suggest, search.highlight]"
    own_site(
        tmp_path,
        address,
        f"{{name: material, font: false, features: {features}}}",
        "[search, cardlore]",
    )
    page = visit(f"{address}/site/a/b/nosy", search=True, faulty=True)
    expect(widget(page, "lost").get_by_role("link").first).to_have_text("Noses")
    page.get_by_role("link", name="Home page").click()
    expect(page.locator(".cl-thumbnail")).to_have_count(2)
    expect(page.locator("li", has_text="Nails").locator(".cl-thumbnail use")).to_have_count(2)
    expect(titles(search(page, "nails"))).to_have_count(0)
    expect(titles(search(page, "snot"))).to_have_text(["Noses"])
    expect(page.locator(".md-search__suggest")).to_be_empty()
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{address}/site/games/noses/")


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("theme", "plugins"),
    [("mkdocs", "[search, cardlore]"), ("readthedocs", "[cardlore: {tools: false}]")],
)
def test_another_theme_with_or_without_search_and_tools(visit, serve, tmp_path, theme, plugins):
    address = serve(tmp_path, WithNotFoundPage)
    own_site(tmp_path, address, f"{{name: {theme}, highlightjs: false}}", plugins)
    page = visit(f"{address}/site/games/nosess/", faulty=True)
    expect(page.get_by_label("Name of the game")).to_have_count(int("search" in plugins))
    widget(page, "lost").get_by_role("link", name="Noses").click()
    expect(page.get_by_text("Touch your nose.")).to_be_visible()
    assert "Snotty" not in page.content()
    if "search" in plugins:
        index = json.loads((tmp_path / "site/search/search_index.json").read_text("utf-8"))
        [entry] = [entry for entry in index["docs"] if "Snotty" in entry["text"]]
        excerpt = entry["text"][:200]
        assert (entry["location"], "Snotty" in excerpt) == ("games/noses/", False)
