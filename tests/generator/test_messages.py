"""The extraction of messages, and the catalogue that it makes."""

import json
import re
import subprocess
from io import BytesIO
from string import Formatter

import pytest
from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import read_po

from cardlore.core.language import for_age
from cardlore_tutorials.languages.extraction import extract_messages
from cardlore_tutorials.languages.language import Language, built_in_messages
from tests.pseudo import extracted
from tests.sites import ROOT

WEB = ROOT / "tutorials/cardlore_tutorials/web"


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


def test_the_template_holds_the_messages_of_every_kind_of_file():
    catalogue = extracted()
    assert catalogue.get("You win!", "you").auto_comments
    assert catalogue.get("{n} card").id == ("{n} card", "{n} cards")
    assert catalogue.get("sevens", "ranks") is not None
    assert catalogue.get("Learn by playing") is not None
    assert catalogue.get("Back to %(game)s") is not None
    assert catalogue.get("Step {at} of {of}") is not None


def test_every_placeholder_has_a_name():
    texts = [text for m in extracted() if m.id for text in (m.id if m.pluralizable else [m.id])]
    names = {
        name for text in texts for _, name, _, _ in Formatter().parse(text) if name is not None
    }
    assert "who" in names
    assert [name for name in names if not re.fullmatch(r"[a-z_][a-z_0-9]*", name)] == []


def test_the_scripts_look_up_only_literals_and_only_where_the_build_finds_them():
    calls = re.compile(r"(?<![\w.])(_|ngettext|pgettext)\(")
    literal = r'\s*"[^"]*"\s*'
    whole = re.compile(rf"\b_\({literal}[,)]|\b[np]gettext\({literal},{literal}[,)]")
    sources = {file.name: file.read_text("utf-8") for file in WEB.rglob("*.js")}
    users = {name for name in sources if calls.search(sources[name])}
    assert users == {name for name in sources if name.endswith("words.js")} | {"boot.js"}
    for name in users:
        found = list(extract("javascript", BytesIO(sources[name].encode())))
        assert len(calls.findall(sources[name])) == len(whole.findall(sources[name])) == len(found)


@pytest.mark.parametrize("file", sorted(WEB.rglob("*words.js")), ids=lambda file: file.name)
def test_every_word_of_the_scripts_is_looked_up(file):
    source = re.split(r"export const \w+ = byAge\(", file.read_text("utf-8"))[-1]
    rest = re.sub(r'\b(_|[np]gettext)\((\s*"[^"]*",?)+|\.join\("\W*"\)|//.*', "", source)
    assert re.findall('["`].*', rest) == []


def printed(program, catalogue, tmp_path):
    scripts = {file.name: file.read_bytes() for file in WEB.glob("*.js")}
    for name, script in (scripts | Language(catalogue).written_into(scripts)).items():
        (tmp_path / name).write_bytes(script)
    (tmp_path / "package.json").write_text('{"type": "module"}')
    said = subprocess.check_output(["node", "--input-type=module", "-e", program], cwd=tmp_path)
    return json.loads(said)


def test_the_scripts_take_a_languages_plurals_and_english_for_what_it_lacks(tmp_path):
    catalogue = Catalog(locale="ru")
    catalogue.add(("{n} card", "{n} cards"), ("{n} карта", "{n} карты", "{n} карт"))
    catalogue.add("Deal", "Раздать", context="button")
    catalogue.add("Hint", "Намёк", flags=["fuzzy"])
    program = """const { WORDS: w } = await import("./words.js");
        console.log(JSON.stringify([...[1, 3, 11, 21, 112, 1022].map(w.cards), w.deal, w.dealNumber, w.hint, w.stars(21), w.passTo("{name}")]))"""
    cards = ["1 карта", "3 карты", "11 карт", "21 карта", "112 карт", "1022 карты"]
    assert printed(program, catalogue, tmp_path) == [
        *cards,
        "Раздать",
        "Deal",
        "Hint",
        "21 stars",
        "Pass it on to {name}.",
    ]


def test_the_scripts_address_a_child_apart_and_leave_a_name_as_it_is(tmp_path):
    catalogue = Catalog(locale="ru")
    catalogue.add("Tap your answer.", "<Нажмите|Нажми>.")
    catalogue.add("Gentle", "<Мягкий|Добрый>", context="opponent")
    catalogue.add("Pass it on to {name}.", "<Передайте|Передай>: {name}")
    catalogue.add(("{n} star", "{n} stars"), ("<Ваша|Твоя> {n}", "<Ваши|Твои> {n}", "{n}"))
    program = """const { WORDS: w } = await import("./words.js"), { addressChild } = await import("./gettext.js");
        const said = (isChild) => (addressChild(isChild), [w.tapOne, w.levels.easy, w.passTo("<a|b>"), w.stars(2), w.hint]);
        console.log(JSON.stringify([false, true, false].map(said)))"""
    adult = ["Нажмите.", "Мягкий", "Передайте: <a|b>", "Ваши 2", "Hint"]
    child = ["Нажми.", "Добрый", "Передай: <a|b>", "Твои 2", "Hint"]
    assert printed(program, catalogue, tmp_path) == [adult, child, adult]


def test_no_script_of_a_game_page_is_formal_with_a_russian_child():
    formal = re.compile(r"(?i)\b(вы|вас|вам|вами|ваш\w*|\w+[ийьеё]те(?<!сайте)(?<!валете)(сь)?)\b")
    with built_in_messages("ru").open("rb") as file:
        ours = [e for e in read_po(file) if re.search(r"web/[\w-]+\.js", str(e.locations))]
    said = [str(e.string) for e in ours if e.context not in ("cases after", "small words")]
    assert any(formal.search(for_age(text, for_child=False)) for text in said)
    assert [text for text in said if formal.search(for_age(text, for_child=True))] == []
