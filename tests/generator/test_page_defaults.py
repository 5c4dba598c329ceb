"""The page of a game that the engine has may set options of its own."""

import re

import pytest

from cardlore_tutorials.pages.book import check_book, open_book
from cardlore_tutorials.pages.library import built_in_docs
from tests.sites import succeed, write

ONLOOKERS = (built_in_docs() / "games/onlookers.md").read_text("utf-8")


def checked(site, game, text):
    write(site, {f"docs/games/{game}.md": text})
    return check_book(open_book(site / "docs"))


def test_its_lesson_and_table_use_them_and_call_them_no_house_rule(tmp_path):
    config = "site_name: Ours\nplugins:\n  - cardlore:\n      games: [onlookers]\n"
    write(tmp_path, {"mkdocs.yml": config, "docs/index.md": "# Ours\n"})
    succeed(tmp_path, "cardlore", "build")
    page = (tmp_path / "site/games/onlookers/index.html").read_text("utf-8")
    assert '"fixed":{"wrong-call":"one-card"}' in page
    assert "for the wrong call" in page
    printed = [file.read_text("utf-8") for file in (tmp_path / "site/print").rglob("*.html")]
    assert printed
    assert not any("A wrong call costs: " in text for text in printed)


@pytest.mark.parametrize(("format", "options"), [(1, None), (2, "wrong-call=one-card")])
def test_only_a_house_variant_of_format_2_inherits_them(tmp_path, format, options):
    text = f"---\nformat: {format}\ngame: ours\ntitle: Ours\nextends: onlookers\n---\n"
    library = checked(tmp_path, "ours", text).library
    assert library.rulebook(library.pages["ours"]).fields.get("options") == options


@pytest.mark.parametrize(
    ("line", "cause"),
    [("options: wrong-call=two", 'cannot be "two"'), ("twists: durak-poker", "Use a new id")],
)
def test_what_the_engine_cannot_play_is_refused(tmp_path, line, cause):
    text = ONLOOKERS.replace("options: wrong-call=one-card", line)
    [error] = checked(tmp_path, "onlookers", text).problems.errors
    assert cause in error.cause


def test_a_page_of_format_1_need_not_describe_an_option_that_is_newer(tmp_path):
    front = "---\ngame: onlookers\ntitle: Ours\n---\n\n## House rules\n\n"
    causes = [error.cause for error in checked(tmp_path, "onlookers", front).problems.errors]
    assert re.findall('option "(.*?)" is not described', " ".join(causes)) == ["penalty"]
