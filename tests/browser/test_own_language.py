"""A site in a language that Cardlore lacks: its own lessons, beside Cardlore's English."""

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import KEEP, button, in_state, move, widget
from tests.browser.test_speech import voice
from tests.club import config, variant
from tests.serving import serving
from tests.sites import succeed, write

STEP = "### {}\n\n{}\n\n```position\nhands: 7S JS | 9S 8C\n```\n\n"


def page_of(game, extends, **steps):
    lesson = "".join(STEP.format(title, f"{text}: JS.") for text, title in steps.items())
    return variant(game, extends, "format: 2", f"## Lesson\n\n{lesson}")


FILES = {
    "mkdocs.yml": config(theme="{name: material, font: false, language: de}"),
    "docs/index.md": "# Verein",
    "docs/games/alt.md": page_of(
        "alt", "war", Eins="Krieg", Zwei="Krieg!", Drei="Sieg", Vier="Ende", Fünf="Mehr"
    ),
    "docs/games/neu.md": page_of(
        "neu", "alt", Sechs="Sieg?", Sieben="Ende", Acht="Noch {#mehr}", Neun="Noch", Zehn="Noch"
    ),
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    write(folder := tmp_path_factory.mktemp("german"), FILES)
    succeed(folder, "cardlore", "build", "--strict")
    with serving(folder) as address:
        yield f"{address}/site/"


def test_a_step_is_replaced_only_by_another_pages_with_its_very_title_or_id(visit):
    page = visit("games/neu/")
    lesson = widget(page, "lesson")
    leading = page.evaluate(
        "(url) => fetch(url).then((r) => r.json())", lesson.get_attribute("data-newcomer")
    )
    of_war = next(at for at, step in enumerate(leading) if step["title"].startswith("Krieg"))
    page.evaluate(KEEP, ["neu", "newcomer-step", of_war + 1])
    for text in ("Eins", "Zwei", "Drei", "Sieben", "Acht", "Sechs", "Neun", "Zehn"):
        expect(lesson.locator(".cl-says")).to_contain_text(text)
        move(lesson, "next").dispatch_event("click")
    in_state(lesson, "over")


def test_each_phrase_is_read_by_a_voice_of_its_own_language(visit):
    page = visit("games/neu/", script=voice(local=[True] * 2, languages=["de_DE", "en-GB"]))
    lesson = widget(page, "lesson")
    button(lesson, "Read aloud").click()
    page.wait_for_function("heard.length > 1")
    assert page.evaluate("heard.splice(0)") == [
        ["Voice 0", "Sechs:"],
        ["Voice 1", "jack of spades ."],
    ]
    button(lesson, "I am new to this").click()
    page.wait_for_function("heard.length")
    assert page.evaluate("heard[0][0]") == "Voice 1"  # War's goal, as Cardlore words it.
