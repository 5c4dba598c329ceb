"""Translating a site: its catalogues, what `check` says of them, and what is built."""

import re
import shutil
from gettext import GNUTranslations

import pytest
from babel.messages.pofile import read_po, write_po
from mkdocs.config import load_config

from cardlore.languages import built_in
from cardlore_tutorials.languages.extraction import template
from cardlore_tutorials.languages.fidelity import infidelities
from cardlore_tutorials.languages.language import built_in_messages, language_of
from cardlore_tutorials.translating import problems_in
from tests.club import config, variant
from tests.sites import ROOT, contents, edit, examples, run, succeed, write

PAGE = """---
format: 2
game: our-war
title: Our War
extends: war
---

## Set-up

### Use [52]{pack} cards {#deal}

Take all [52]{pack} cards, even 2C.
"""
FILES = {
    "docs/index.md": "# Welcome\n\nPlay [our game](games/our-war.md).\n\n## At home\n\nBe kind.\n",
    "docs/minutes/may.md": "# May\n\nWe met.\n",
    "docs/games/our-war.md": PAGE,
}
RUSSIAN = {
    "Our War": "Наша война",
    "Use [52]{pack} cards": "Нужны [52 карта|карты|карт]{pack}",
    "Take all [52]{pack} cards, even 2C.": "Возьмите все [52]{pack} карты, даже 2C.",
    "Welcome": "Добро пожаловать",
    "Play [our game](games/our-war.md).": "Сыграйте в [нашу игру](games/our-war.md).",
    "At home": "Дома",
    "Be kind.": "Будьте добры.",
    "Our rules": "Наши правила",
}
OUR_WAR = "docs/translations/ru/games/our-war.po"
FAILS_LATE_IN_RUSSIAN = """from mkdocs.exceptions import PluginError

def on_post_page(output, page, config):
    if config.theme["language"] == "ru":
        raise PluginError("Out of ink.")
"""


def fill_in(file, words):
    with file.open("rb") as source:
        catalogue = read_po(source)
    for entry in catalogue:
        entry.string = words.get(entry.id, entry.string)
    with file.open("wb") as target:
        write_po(target, catalogue)


@pytest.fixture(scope="module")
def translated(tmp_path_factory):
    write(site := tmp_path_factory.mktemp("translated"), FILES | examples("languages.md"))
    assert f"{OUR_WAR}: 3 to translate" in succeed(site, "cardlore", "translate", "ru")
    for file in site.rglob("*.po"):
        fill_in(file, RUSSIAN)
    return site


@pytest.fixture
def site(translated, tmp_path):
    return shutil.copytree(translated, tmp_path / "site")


def test_a_site_is_asked_only_for_its_own_words(translated):
    folder = translated / "docs/translations/ru"
    names = {file.relative_to(folder).as_posix() for file in folder.rglob("*.po")}
    assert names == {"site.po", "index.po", "games/our-war.po"}


def test_an_edition_has_the_same_paths_and_anchors_and_marks_what_is_stale(site):
    edit(site / "docs/index.md", "Be kind.", "Be very kind.")
    edit(site / "docs/games/our-war.md", "Take all", "Shuffle all")
    succeed(site, "cardlore", "build", "--strict")
    home, war, may = (
        (site / "site/ru" / path / "index.html").read_text("utf-8")
        for path in ("", "games/our-war", "minutes/may")
    )
    assert '<h2 id="at-home">Дома' in home
    assert '<html lang="ru"' in home
    assert "Наши правила" in home
    assert notices(site / "site/ru", "") == ["Интерфейс перевела языковая модель"]
    assert re.search('<p class="cl-original" lang="en">Be very kind', home)
    assert "Нужны 52 карты" in war
    assert '<div class="cl-original" lang="en"><p>Shuffle all 52' in war
    assert war.count("cl-original") < 4  # The rules that it inherits are Russian.
    assert '<div lang="en">' in may
    assert 'hreflang="ru" href="ru/"' in (site / "site/index.html").read_text("utf-8")
    assert not [*(site / "site").rglob("*.po"), *(site / "site/ru").rglob("*.wasm")]


def notices(root, *paths):
    pages = ((root / path / "index.html").read_text("utf-8") for path in paths)
    return [re.findall(r'cl-notice"[^>]*>([^.<]*)', page)[0] for page in pages]


def test_the_notice_claims_only_cardlores_words_for_the_model(tmp_path):
    files = {
        "mkdocs.yml": config(cardlore="{games: [war]}", theme="{name: material, language: ru}")
    }
    files |= {"docs/index.md": "# Мы", "docs/games/ours.md": variant("ours", "war", body="Наша.")}
    write(tmp_path, files)
    succeed(tmp_path, "cardlore", "build", "--strict")
    assert notices(tmp_path / "site", "", "games/ours", "games", "games/war", "find") == [
        "Интерфейс перевела языковая модель",
        *["Интерфейс и тексты из библиотеки Cardlore перевела языковая модель"] * 2,
        *["Русский текст перевела языковая модель"] * 2,
    ]


@pytest.mark.exhaustive
def test_a_site_may_say_who_translated_its_pages(site):
    notice = 'msgctxt "notice"\nmsgid "This is a translation."\nmsgstr "Перевод Аси."\n'
    write(site, {"docs/translations/ru/messages.po": notice})
    succeed(site, "cardlore", "build", "--strict")
    assert notices(site / "site/ru", "", "games/our-war", "games/war") == [
        *["Перевод Аси"] * 2,
        "Русский текст перевела языковая модель",
    ]
    ours = (site / "site/ru/games/our-war/index.html").read_text("utf-8")
    assert "Перевод Аси. Интерфейс и тексты из библиотеки" in ours


def test_only_cardlores_own_catalogues_are_kept_from_readers(site):
    plain = 'msgid "Cart"\nmsgstr "Basket"\n'
    foreign = '#: shop/cart.py:7\nmsgid "%(n)d items"\nmsgstr "%(n)d things"\n'
    others = {"shop.po": plain, "ru/shop.po": plain, "de/messages.po": plain, "en/site.po": plain}
    others |= {"en/messages.po": foreign, "ru/messages.po": foreign}
    write(folder := site / "docs/translations", others)
    shutil.copy(folder / "ru/index.po", folder / "de")  # Started, but not yet in `languages`.
    edit(site / OUR_WAR, "# The prose of games/our-war.md\n", "")
    succeed(site, "cardlore", "build", "--strict")
    published = site / "site/translations"
    assert {file.relative_to(published).as_posix() for file in published.rglob("*.po")} == {*others}


def test_an_edition_that_fails_early_or_late_leaves_the_last_good_site(site):
    succeed(site, "cardlore", "build")
    good = contents(site / "site")
    edit(site / "mkdocs.yml", "plugins:", "hooks: [late.py]\nplugins:")
    write(site, {"late.py": FAILS_LATE_IN_RUSSIAN})
    late = run(site, "cardlore", "build")
    assert (late.returncode, contents(site / "site")) == (1, good)
    assert re.search('(?s)In the edition "ru":.*Out of ink', late.stderr)

    write(site, {"late.py": ""})
    edit(site / OUR_WAR, "все [52]", "все [шесть]")
    early = run(site, "mkdocs", "build")
    assert (early.returncode, contents(site / "site")) == (1, good)
    assert 'says "шесть"' in early.stderr


def test_what_is_stale_is_reported_and_kept_for_the_translator(site):
    edit(site / "docs/games/our-war.md", "Take all", "Shuffle all")
    edit(site / "docs/games/our-war.md", "## Set-up", "We love it.\n\n## Set-up")
    edit(site / "docs/index.md", "\n## At home\n\nBe kind.\n", "")
    said = run(site, "cardlore", "check").stderr
    assert re.search(rf'{OUR_WAR}:\d+: warning: "rule deal" is stale', said)
    assert 'lacks 1 passage of this page: "introduction"' in said
    assert f"{OUR_WAR}: 2 to translate" in succeed(site, "cardlore", "translate", "ru")
    text = (site / OUR_WAR).read_text("utf-8")
    assert re.search(r'#, fuzzy\n#\| msgid "Take all.*\n.*\n.*Shuffle all.*\n.*Возьмите все', text)
    assert '#~ msgstr "Будьте добры."' in (site / "docs/translations/ru/index.po").read_text(
        "utf-8"
    )
    succeed(site, "cardlore", "translate", "ru")
    assert (site / OUR_WAR).read_text("utf-8") == text


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("все [52]", "все [шесть]", 'says "шесть", but in the engine {pack} is "52"'),
        pytest.param("даже 2C.", 'даже "2C".', "Each text stands in", marks=pytest.mark.exhaustive),
    ],
)
def test_a_wrong_translation_is_refused_at_its_line(site, old, new, cause):
    edit(site / OUR_WAR, old, new)
    done = run(site, "cardlore", "check")
    assert done.returncode == 1
    assert re.search(rf"{OUR_WAR}:\d+: .*{re.escape(cause)}", done.stderr)
    assert "passages of this page" not in done.stderr


@pytest.mark.parametrize(
    ("translation", "cause"),
    [
        ("Сдайте шесть, см. [колоду](#pack) и AS.", "It lacks the original's binding {hand}."),
        ("Сдайте [6]{hand}, см. [колоду](#pack) и KS.", "The original has no card KS."),
        ("Сдайте [6]{hand}, см. [колоду](#deal) и AS.", "The original has no link to #deal."),
        (
            "По 7 или [6]{hand}, [колода](#pack), AS.",
            'It says "7", a number that the original does not.',
        ),
    ],
)
def test_a_translation_keeps_what_is_checked(translation, cause):
    assert cause in [*infidelities("Deal [six]{hand}, see [the pack](#pack) and AS.", translation)]


@pytest.mark.exhaustive
def test_a_catalogue_reads_the_same_however_it_is_saved(site):
    text = (site / OUR_WAR).read_text("utf-8").replace("\n", " \r\n")
    for encoding in ("utf-8-sig", "utf-16"):
        (site / OUR_WAR).write_bytes(text.encode(encoding))
        assert "our-war" not in run(site, "cardlore", "check").stderr


@pytest.mark.exhaustive
def test_a_compiled_catalogue_does_not_hold_the_time_of_its_build(tmp_path):
    made = language_of("ru", tmp_path / "none.po").info()["pot-creation-date"]
    assert made.startswith("1970-01-01")


def test_a_site_in_russian_alone_follows_its_theme(tmp_path):
    page = PAGE.replace("Our War", "Наша война").replace("Use [52]{pack} cards", "Колода")
    page = page.replace(
        "Take all [52]{pack} cards, even 2C.", "Карты [от двойки]{ranks[0]} и выше."
    )
    settings = (
        "site_name: Наши\ntheme: {name: material, language: ru}\nplugins: [search, cardlore]\n"
    )
    write(
        tmp_path, {"mkdocs.yml": settings, "docs/index.md": "# Мы\n", "docs/games/our-war.md": page}
    )
    succeed(tmp_path, "cardlore", "build", "--strict")
    html = (tmp_path / "site/games/our-war/index.html").read_text("utf-8")
    article = re.sub(r'<div hidden id="cl-data".*', "", html.partition("<article")[2], flags=re.S)
    assert "Карты от двойки и выше." in article
    assert (
        re.findall("[A-Za-z]{2,}", re.sub(r"<[^>]*>|^[^>]*>|&\w+;|JavaScript", "", article)) == []
    )
    edit(tmp_path / "docs/games/our-war.md", "от двойки", "от шестёрки")
    assert '{ranks[0]} is "от двойки"' in run(tmp_path, "cardlore", "check").stderr


@pytest.mark.exhaustive
def test_a_language_that_cardlore_lacks_can_be_started(site):
    said = succeed(site, "cardlore", "translate", "de")
    assert 'add "languages: [de]"' in said
    assert (site / "docs/translations/de/games/war.po").exists()
    fill_in(messages := site / "docs/translations/de/messages.po", {"The rules": "Die Regeln"})
    edit(site / "mkdocs.yml", "[ru]", "[de]")
    succeed(site, "cardlore", "build", "--strict")
    assert "Die Regeln" in (site / "site/de/games/war/index.html").read_text("utf-8")
    fill_in(messages, {"{who} bids {bid}.": "{wer} bietet {bid}."})
    assert 'nothing named "wer"' in run(site, "cardlore", "build").stderr
    assert 'Unknown language "xx"' in run(site, "cardlore", "translate", "xx").stderr


def test_every_message_is_in_russian_and_the_engine_reads_it_as_gettext_does(tmp_path):
    language = language_of("ru", tmp_path / "none.po")
    assert language.problems.errors == []
    with built_in_messages("ru").open("rb") as file:
        assert {(e.context, e.id) for e in read_po(file)} == {(e.context, e.id) for e in template()}
    assert len(language.messages) == len(template())
    assert isinstance(ours := built_in("ru"), GNUTranslations)
    assert vars(ours)["_catalog"] == {k: v for k, v in vars(language)["_catalog"].items() if k}


def test_the_library_has_no_passage_missing_or_stale():
    found = problems_in(load_config(str(ROOT / "mkdocs.yml")), "ru")
    assert sorted(map(str, found)) == []


def test_updating_keeps_a_sites_corrections_of_cardlores_words(site):
    folder = site / "docs/translations/ru"
    write(folder, {"messages.po": 'msgid "The rules"\nmsgstr "Как играть"\n'})
    edit(
        folder / "site.po", 'msgid "Our rules"', 'msgid "Home"\nmsgstr "Домой"\n\nmsgid "Our rules"'
    )
    succeed(site, "cardlore", "translate", "ru")
    assert '\nmsgstr "Как играть"' in (folder / "messages.po").read_text("utf-8")
    assert '\nmsgstr "Домой"' in (folder / "site.po").read_text("utf-8")


@pytest.mark.exhaustive
@pytest.mark.parametrize("code", ["pt-BR", "pt_BR"])
def test_a_language_may_have_a_region(site, code):
    succeed(site, "cardlore", "translate", code)
    fill_in(site / f"docs/translations/{code}/messages.po", {"The rules": "As regras"})
    edit(site / "mkdocs.yml", "[ru]", f"[{code}]")
    succeed(site, "cardlore", "build", "--strict")
    assert "As regras" in (site / f"site/{code}/games/war/index.html").read_text("utf-8")


@pytest.mark.exhaustive
def test_a_language_that_the_theme_lacks_is_named(site):
    edit(site / "mkdocs.yml", "[ru]", "[tt]")
    said = run(site, "cardlore", "build").stderr
    assert 'Unknown language of the theme "tt"' in said
    assert "Traceback" not in said


IN_RUSSIAN = """---
format: 2
game: dacha
title: Дача
extends: war
---

Игра на пять минут.

## Set-up

### Колода {#deal}

Нужны [52 карта|карты|карт]{pack}, [от двойки]{ranks[0]}.

## Quiz

### Сколько игроков?

Rule: deal

- [x] Два {fact players}
  > Верно.
- [ ] Шесть {fact players}
  > Меньше.
"""


def test_a_russian_site_can_be_translated_into_english(tmp_path):
    settings = config(cardlore="{languages: [en]}", theme="{name: material, language: ru}")
    files = {"mkdocs.yml": settings, "docs/index.md": "# Мы\n", "docs/games/dacha.md": IN_RUSSIAN}
    write(tmp_path, files)
    succeed(tmp_path, "cardlore", "translate", "en")
    english = {"Игра на пять минут.": "A game of five minutes.", "Шесть": "Six"}
    fill_in(tmp_path / "docs/translations/en/games/dacha.po", english)
    succeed(tmp_path, "cardlore", "build", "--strict")
    page = (tmp_path / "site/en/games/dacha/index.html").read_text("utf-8")
    assert "A game of five minutes." in page
    assert '<div class="cl-original" lang="ru"><p>Нужны 52 карты, от двойки.' in page
    edit(tmp_path / "docs/translations/en/games/dacha.po", "five minutes", "nine minutes")
    assert '"nine", a number that the original' in run(tmp_path, "cardlore", "check").stderr


def test_grammar_and_labels_that_would_be_printed_are_warned_of(site):
    edit(site / OUR_WAR, "Возьмите все", "<Возьмите|Возьми все")
    assert 'warning: Readers would see "<Возьмите|Возьми"' in run(site, "cardlore", "check").stderr
    own = IN_RUSSIAN.replace("Игра на", "<Играйте|Играй>.\n\nДля детей: игра на")
    write(
        site,
        {"mkdocs.yml": config(theme="{name: material, language: ru}"), "docs/games/dacha.md": own},
    )
    said = run(site, "cardlore", "check").stderr
    assert re.search(r'dacha.md:8: warning: Readers would see "<Играйте\|Играй>"', said)
    assert re.search('dacha.md:10: warning: .* exactly "For children: "', said)


@pytest.mark.exhaustive
def test_what_poedit_adds_is_kept_but_not_published(site):
    edit(site / OUR_WAR, "FULL NAME <EMAIL@ADDRESS>", "Ася")
    (site / OUR_WAR).with_suffix(".mo").write_bytes(b"compiled")
    succeed(site, "cardlore", "translate", "ru")
    assert "Last-Translator: Ася" in (site / OUR_WAR).read_text("utf-8")
    succeed(site, "cardlore", "build")
    assert not [*(site / "site").rglob("our-war.mo")]
