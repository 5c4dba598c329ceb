"""Where the rules come from, on a site that borrows them, and terms that mean something else."""

import re

import pytest
from markdown import Markdown

from cardlore_tutorials.pages.book import open_book
from cardlore_tutorials.pages.library import built_in_docs
from cardlore_tutorials.render.glossary import Glossary
from cardlore_tutorials.render.inline import Terms
from tests.club import config, variant
from tests.sites import examples, succeed, write

PAGE = "basics/where-our-rules-come-from/"
LINKED = rf'<a href="\.\./\.\./{PAGE}#the-traditional-account">traditional\s+account</a>'


def built(folder, files, settings="{}", more=""):
    write(folder, {"mkdocs.yml": config(more, settings), "docs/index.md": "# Club", **files})
    succeed(folder, "cardlore", "build", "--strict")
    return lambda path: (folder / "site" / path / "index.html").read_text("utf-8")


@pytest.mark.exhaustive
def test_borrowed_pages_lead_to_it(tmp_path):
    ours = {"docs/games/ours.md": variant("ours", "witch", body="Gran's traditional account.")}
    read = built(tmp_path, ours, "{games: [flocked, three-leaves], tools: false}")
    assert 'id="the-traditional-account"' in read(PAGE)
    assert PAGE not in read("")
    flocked = read("games/flocked").partition('id="cl-data"')[0]
    assert (
        len(re.findall(LINKED, flocked)) == len(re.findall(r"traditional\s+account", flocked)) > 1
    )
    assert re.search(LINKED, read("games/ours"))
    assert "s traditional account." in read("games/ours")
    for game, has_none in (("witch", False), ("three-leaves", True), ("ours", True)):
        sources = read(f"games/{game}").partition('id="sources"')[2]
        assert f'href="../../{PAGE}"' in sources
        assert ("no source of its own" in sources) == has_none


def test_a_site_may_leave_it_out(tmp_path):
    read = built(tmp_path, {}, "{games: [witch]}", "exclude_docs: basics/")
    assert "traditional account" in read("games/witch")
    assert PAGE not in read("games/witch")


def test_a_site_of_its_own_games_does_not_get_it(tmp_path):
    name = "docs/games/spoons.md"
    read = built(tmp_path, {name: examples("adding-a-game.md")[name]})
    assert 'id="sources"' not in read("games/spoons")
    assert not (tmp_path / "site" / PAGE).exists()


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("The turn of a card wins the\nlot.", []),
        ("Win lots of them, with a lot of luck.", []),
        ("The second lot comes back.", []),
        ("That suits you, and it suits the very young.", []),
        ("There is a new trick: taking on purpose.", []),
        ("It wins the lot, so choose by lot.", ["lot"]),
        ("Draw lots for the dummy.", ["lots", "dummy"]),
        ("In other suits you may lose the trick.", ["suits", "trick"]),
    ],
)
def test_a_term_is_not_marked_where_it_means_something_else(tmp_path, text, marked):
    write(tmp_path, {"glossary.md": (built_in_docs() / "basics/glossary.md").read_text("utf-8")})
    Terms(Glossary(open_book(tmp_path).library), md := Markdown()).begin("glossary.md")
    assert re.findall(r">(\w+)</a>", md.convert(text)) == marked
