"""The extraction of messages, and the catalogue that it makes."""

import re
from io import BytesIO
from string import Formatter

import pytest
from babel.messages.extract import extract
from babel.messages.pofile import read_po

from cardlore_tutorials.languages.extraction import extract_messages
from tests.pseudo import extracted
from tests.sites import ROOT, succeed


def found_in(source):
    return [
        (text, context)
        for _, text, _, context in extract(extract_messages, BytesIO(source.encode()))
    ]


def test_every_wording_of_a_message_is_found():
    source = """
table.tell("lead", "{who} leads.", you="You lead.", child="{who} starts.", who=0)
table.tell("lead", ready, who=0)
Message("{n} " "pip", plural="{n} pips")
_form("suit", SUITS, "spade")
"""
    assert set(found_in(source)) == {
        ("{who} leads.", None),
        ("You lead.", "you"),
        ("{who} starts.", "child"),
        (("{n} pip", "{n} pips"), None),
        ("spade", "suit"),
    }


@pytest.mark.parametrize(
    "source",
    [
        'Message(f"{n} pips")',
        'Message("One" if n else "None")',
        'Message("One", you="You " + verb)',
        "Message(text)",
        'table.tell(rule, "A " + noun)',
        'table.tell(rule, "A {}".format(noun))',
        'table.tell(rule, "Yes" if so else ready)',
    ],
)
def test_a_wording_that_is_not_a_literal_is_refused(source):
    with pytest.raises(ValueError, match="line 1: A wording must be a literal"):
        found_in(source)


def test_the_template_holds_the_engine_the_generator_and_the_templates(tmp_path):
    succeed(ROOT, "python", "-m", "cardlore_tutorials.languages.extraction", tmp_path / "all.pot")
    with (tmp_path / "all.pot").open("rb") as file:
        catalogue = read_po(file)
    assert catalogue.get("You win!", "you").auto_comments
    assert catalogue.get("{n} card").id == ("{n} card", "{n} cards")
    assert catalogue.get("sevens", "ranks") is not None
    assert catalogue.get("Learn by playing") is not None
    assert catalogue.get("Back to %(game)s") is not None


def test_every_placeholder_has_a_name():
    texts = [text for m in extracted() if m.id for text in (m.id if m.pluralizable else [m.id])]
    names = {
        name for text in texts for _, name, _, _ in Formatter().parse(text) if name is not None
    }
    assert "who" in names
    assert [name for name in names if not re.fullmatch(r"[a-z_][a-z_0-9]*", name)] == []
