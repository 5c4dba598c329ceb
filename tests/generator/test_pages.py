"""Reading a page, and the checks that make text and engine agree."""

import codecs
from dataclasses import replace
from random import Random

import pytest
import yaml

import cardlore
from cardlore_tutorials.pages import tutorial
from cardlore_tutorials.pages.book import check_book, open_book
from cardlore_tutorials.pages.contents import Contents
from cardlore_tutorials.pages.dialect import Dialect
from cardlore_tutorials.pages.figures import write_figures
from cardlore_tutorials.pages.library import Library, built_in_docs
from cardlore_tutorials.pages.problems import Problems
from tests.saving import as_people_save

PAGE = """---
format: 1
game: durak-kind
title: Kind Durak
extends: durak-throw-in
---

## Play

### A taker attacks next {#next-attacker}

If you take, you still attack next.

## Lesson

### Take, then attack

Fox attacks with AH. Take it.

```position
hands: 7S 9C | AH KD
trump: H
turn: 1
played: attack AH
do: take
then: pass
```

## Quiz

### Which card beats 8S?

```question
hands: 7S 9S | 8S KD
trump: H
turn: 1
played: attack 8S
ask: playable
```
"""


@pytest.fixture
def docs(tmp_path, monkeypatch):
    (tmp_path / "docs/games").mkdir(parents=True)
    monkeypatch.chdir(tmp_path)
    return tmp_path / "docs"


def checked(docs, content, name="durak-kind"):
    (docs / f"games/{name}.md").write_bytes(
        content.encode() if isinstance(content, str) else content
    )
    return check_book(open_book(docs))


def problems_of(book):
    return [str(problem) for problem in sorted(book.problems.found)]


def test_a_variant_merges_into_its_parents_rules(docs):
    book = checked(docs, PAGE)
    rules = {
        rule.id: rule for rule in book.library.rulebook(book.library.pages["durak-kind"]).rules
    }
    assert problems_of(book) == []
    assert (rules["next-attacker"].title, rules["beat"].page) == (
        "A taker attacks next",
        "durak-throw-in",
    )


@pytest.mark.parametrize(
    "saved",
    [
        PAGE.replace("\n", "\r\n"),
        codecs.BOM_UTF8 + PAGE.encode(),
        PAGE.encode("utf-16"),
        "\n\n" + PAGE.replace("\n", "  \n"),
        PAGE.replace(": ", ":\t").replace("7S 9C", "7S\u00a09C"),
        PAGE.replace("Kind Durak", "“Kind Durak”"),
        PAGE.replace("hands: 7S 9C", "HANDS: 7♠\ufe0f, 9c").replace("title:", "Title:"),
        PAGE.replace("```position", " ```Position```").replace("pass\n```", "pass\n\t```"),
        PAGE.replace("### Take", "\u200b### Take").replace("7S 9C", "7S \ufeff9C"),
        PAGE.replace("{#next-attacker}", "{: #next-attacker }"),
    ],
    ids=["crlf", "bom", "utf-16", "spaces", "tabs", "quotes", "case", "fences", "pasted", "id"],
)
def test_a_page_reads_the_same_however_it_was_saved(docs, saved):
    def taught(book):
        ((_, frames),) = book.tutorials["durak-kind"].steps
        tables = [frame["table"] for frame in frames.values()]
        return book.library.pages["durak-kind"].title, tables, problems_of(book)

    assert taught(checked(docs, saved)) == taught(checked(docs, PAGE))


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("title:", "titel:", 4, 'Unknown key "titel". Did you mean "title"?'),
        ("{#next-attacker}", "{#next-attacker} again", 10, "an id last in its heading"),
        ("format: 1", "sumary: Kind", 2, 'Did you mean "summary"?'),
        ("format: 1", "date: 2026-13-45", 1, "Broken front matter"),
        ("If you take", "![A table](../gone.svg)", 10, 'Unknown file to link to "gone.svg"'),
        ("If you take", "```cards\n11S\n```\n", 12, 'Unknown card "11S"'),
        ("format: 1", "format: 3", 2, "A newer Cardlore"),
        ("format: 1", "game: witch", 3, '"game" is given twice'),
        ("Kind Durak", "Kind: Durak", 4, "Broken front matter"),
        ("extends: durak-throw-in", "extends: durak-throwin", 5, 'Did you mean "durak-throw-in"?'),
        ("## Play", "## Playing", 8, 'Did you mean "Play"?'),
        ("{#next-attacker}", "{#next-atacker}", 10, 'Did you mean "next-attacker"?'),
        (" {#next-attacker}", "", 10, "A rule needs an id"),
        ("still attack", "[still](#nope) attack", 10, 'Unknown rule to link to "nope"'),
        ("7S 9C", "11S 9C", 21, 'Unknown card "11S"'),
        ("7S 9C", "7S 9С", 21, 'the letter "С" is Cyrillic'),
        ("do: take", "do: beat AH КD", 25, 'the letter "К" is Cyrillic'),
        ("If you take", "```cards\n9С\n```\n", 12, 'the letter "С" is Cyrillic'),
        ("7S 9C", "KD 9C", 21, "KD is used twice"),
        ("then: pass", "than: pass", 26, 'Did you mean "then"?'),
        ("do: take", "do: beat AH 7S", 25, "7♠ can't beat A♥"),
        ("do: take\nthen: pass", "until: rule draw", 20, "No move reaches the goal"),
        ("then: pass\n", "", 20, 'would run just the same under "durak-throw-in"'),
        ("7S 9S |", "10S 9S |", 33, "no wrong answer"),
        ("7S 9S |", "7S 6S |", 33, "no right answer"),
        ("playable\n```", "playable", 33, "never closed"),
        ("If you take", ">" * 500, 12, "nest at most 20"),
        ("If you take", "[" * 500, 12, "nest at most 20"),
        ("If you take", "*a" * 6000, 12, "at most 10,000 characters"),
        ("If you take", "a\n\n" * 400_000, 1, "at most 1,000,000 bytes"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_error_gives_file_line_and_cause(docs, old, new, line, cause):
    errors = problems_of(checked(docs, PAGE.replace(old, new)))
    assert any(e.startswith(f"docs/games/durak-kind.md:{line}: ") and cause in e for e in errors), (
        errors
    )


def test_a_page_may_have_russian_ranks(docs):
    page = PAGE.replace("AH KD", "Т♥ К♦").replace("attack AH", "attack Т♥")
    assert (
        problems_of(checked(docs, page.replace("If you", "```cards\nВ♠ Д♥\n```\n\nIf you"))) == []
    )


def kind(docs, old, new):
    book = checked(docs, PAGE.replace(old, new))
    return book.library.pages["durak-kind"], problems_of(book)


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ('"Durak, “Dacha”, 2024"', "Durak, “Dacha”, 2024"),
        ("Durak, “Dacha”, 2024", "Durak, “Dacha”, 2024"),
        ("Durak - “Dacha”", "Durak - “Dacha”"),
        ("“Dacha” or “Town”", "“Dacha” or “Town”"),
        ("“Durak: “Dacha” #1”", "Durak: “Dacha” #1"),
        ("‘Gran’s Durak’", "Gran’s Durak"),
        ('“The "Kind" one”', 'The "Kind" one'),
        ('"Durak #1"  # Not shown', "Durak #1"),
        ("Durak in C#", "Durak in C#"),
        ("off", "off"),
        ("066", "066"),
    ],
)
def test_a_title_is_read_as_written(docs, typed, title):
    page, problems = kind(docs, "Kind Durak", typed)
    assert (page.title, problems) == (title, [])


def test_curly_quotes_in_a_list(docs):
    page, _ = kind(docs, "format: 1", "names: [“One, two”, 'a, “b”, c', The “Kind” one, ‘Gran’s’]")
    assert page.names == ["One, two", "a, “b”, c", "The “Kind” one", "Gran’s"]


@pytest.mark.parametrize("key", ["title", "summary", "teaches", "description"])
def test_words_lost_to_a_comment_are_warned_of(docs, key):
    old = "title: Kind Durak" if key == "title" else "format: 1"
    _, (warning,) = kind(docs, old, f"{key}: Durak #1")
    assert f'warning: "#1" is read as a comment. To keep it, put the {key} in quotes' in warning


def test_other_keys_are_left_to_mkdocs(docs):
    keys = "Tags: [club, 66]\nsearch: {exclude: true}\nimage: a.png\nhero:\n  text: “Hi: you”"
    page, (warning,) = kind(docs, "format: 1", keys)
    assert 'does not use the key "hero"' in warning
    assert yaml.safe_load(page.passed_on) == {
        "tags": ["club", 66],
        "search": {"exclude": True},
        "image": "a.png",
        "hero": {"text": "Hi: you"},
    }


def test_what_is_in_a_code_block_is_only_text(docs):
    sample = "````text\n## Quiz\nRuling: no\n```cards\n11S\n```\n[a](nowhere.md)\n````"
    page, problems = kind(docs, "next.\n", f"next.\nFor children: Go.\n\nRuling: So.\n\n{sample}\n")
    assert (page.rules[0].rulings[0].text, problems) == (f"So.\n\n{sample}", [])


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("###Draw {#draw}", "### "),
        (" ## Tips", "## "),
        ("Ruling : So.", "Ruling: "),
        ("For children:Go.", "For children: "),
        (" for children: Go.", "For children: "),
        ("``` cards\n7S\n```", "```cards"),
    ],
)
def test_a_slip_that_is_read_as_text_is_warned_of(docs, typed, meant):
    page, (warning,) = kind(docs, "next.\n", f"next.\n\n{typed}\n")
    assert "durak-kind.md:14: warning" in warning
    assert warning.endswith(f'tart the line with exactly "{meant}".')
    assert page.rules[0].wording.text.endswith(typed)


@pytest.mark.parametrize("name", ["ours.MD", "ours.markdown", "ours.md.txt"])
def test_a_page_with_another_ending_is_warned_of(docs, name):
    (docs / "games" / name).write_text(PAGE.replace("durak-kind", "ours"), "utf-8")
    (warning,) = problems_of(checked(docs, PAGE))
    assert warning.startswith(f"docs/games/{name}:1: warning")
    assert warning.endswith('name it "games/ours.md".')


def test_comments_are_not_shown(docs):
    step = "<!--\n### An old step\n\n```position\nhands: 11S\n```\n-->\n\n## Quiz"
    text = PAGE.replace("## Quiz", step).replace("attacker}", "attacker} <!-- Ask Gran -->")
    text = text.replace("next.\n", "next. <!-- Ask Gran --> Type `<!-- so -->`.\n<!-- Or not -->\n")
    book = checked(docs, text)
    page = book.library.pages["durak-kind"]
    assert page.rules[0].wording.text == "If you take, you still attack next. Type `<!-- so -->`."
    assert [step.wording.text for step in page.steps] == ["Fox attacks with AH. Take it."]
    assert book.problems.errors == []


def test_a_comment_that_is_never_closed_hides_nothing(docs):
    page, problems = kind(docs, "next.\n", "next.\n\n<!-- Oops\n")
    assert (len(page.steps), problems) == (1, [])


@pytest.mark.parametrize(
    ("right", "wrong"), [("+ [x]", "+ [ ]"), ("1. [X]", "2. [ ]"), ("- [ х ]", "- []")]
)
def test_answers_as_people_tick_them(docs, right, wrong):
    answers = f"{right} You\n  > Yes.\n{wrong} Fox\n  > No.\n- [ ] Owl\n  > No."
    page, _ = kind(docs, "## Quiz\n", f"## Quiz\n### Who?\nRule: next-attacker\n{answers}\n")
    ticked = [(choice.wording.text, choice.right) for choice in page.questions[0].choices]
    assert ticked == [("You", True), ("Fox", False), ("Owl", False)]


def test_an_answer_and_its_feedback_may_be_wrapped(docs):
    answers = (
        "- [x] The one\n  who took\n  > That is\n  kind.\n- [ ] Fox\n      > No.\nWhy: It is so."
    )
    page, problems = kind(
        docs, "## Quiz\n", f"## Quiz\n### Who? ###\nRule: next-attacker\n{answers}\n"
    )
    question = page.questions[0]
    said = [(choice.wording.text, choice.feedback.text) for choice in question.choices]
    assert said == [("The one who took", "That is kind."), ("Fox", "No.")]
    assert (question.wording.text, question.why.text, problems) == ("Who?", "It is so.", [])


@pytest.mark.parametrize(
    "link", ['[a](gone.md "A title")', "[a][b]\n\n[b]: gone.md", "[a](/gone/)"]
)
def test_a_dead_link_that_format_1_allows_is_a_warning(docs, link):
    _, (warning,) = kind(docs, "If you take, you still attack next.", link)
    assert "durak-kind.md:10: warning: Unknown file to link to" in warning


def test_a_snippets_faults_are_blamed_on_the_line_that_includes_it(docs):
    (docs / "part.txt").write_text("One\n\n```cards\n11S\n```\n")
    settings = {"pymdownx.snippets": {"base_path": [docs], "check_paths": True}}

    def errors(name):
        text = PAGE.replace("If you take", f'--8<-- "{name}"\n\nIf').replace("7S 9C", "12S")
        (docs / "games/durak-kind.md").write_text(text, "utf-8")
        dialect = Dialect([*settings], lambda _: settings)
        contents = replace(Contents.of_folder(docs), dialect=dialect)
        found = check_book(open_book(docs, contents=contents)).problems.errors
        return [(error.place.line, error.cause[:18]) for error in found]

    assert errors("part.txt") == [(12, 'Unknown card "11S"'), (23, 'Unknown card "12S"')]
    assert errors("gone.txt")[0] == (12, "Snippet at path 'g")


def test_all_errors_come_at_once(docs):
    broken = (
        PAGE.replace("{#next-attacker}", "{#nope}").replace("7S 9C", "11S").replace("playable", "x")
    )
    assert len(checked(docs, broken).problems.errors) == 3


def test_an_unknown_encoding(docs):
    (error,) = problems_of(checked(docs, PAGE.replace("Kind", "Добрый").encode("cp1251")))
    assert error.startswith("docs/games/durak-kind.md:4: This file's encoding is unknown")


def test_a_rule_or_an_option_that_the_page_lacks(docs):
    page = "---\ngame: durak-armenian\ntitle: Armenian\nextends: durak-throw-in\n---\n"
    rule, option = problems_of(checked(docs, page, "durak-armenian"))
    assert ('the rule "blind-lead", which this page lacks' in rule, '"unlimited"' in option) == (
        True,
        True,
    )


def test_a_refusing_rule_must_be_shown(docs):
    page = "---\ngame: durak-poker\ntitle: Poker\nextends: durak-throw-in\n---\n## Play\n### Swap {#swap}\nSwap."
    (error,) = problems_of(checked(docs, page, "durak-poker"))
    assert error.startswith('docs/games/durak-poker.md:7: The rule "swap" can refuse a move')


def test_the_budget(docs, monkeypatch):
    monkeypatch.setattr(tutorial, "BUDGET_BYTES", 500)
    assert any(
        "durak-kind.md:20: The lesson and quiz come to" in e
        for e in problems_of(checked(docs, PAGE))
    )


@pytest.mark.parametrize(
    ("wording", "fault"),
    [
        ("Go " * 15, "15 words"),
        ("Go. " * 6, "6 sentences"),
        ("Go counterclockwise.", "hard word"),
        ("You fool.", '"fool"'),
    ],
)
def test_hard_wording_for_children_is_a_warning(docs, wording, fault):
    book = checked(docs, PAGE.replace("attack next.\n", f"attack next.\nFor children: {wording}\n"))
    (warning,) = book.problems.warnings
    assert (warning.place.line, fault in warning.cause, book.problems.errors) == (13, True, [])


@pytest.mark.exhaustive
def test_a_mangled_page_is_read_or_refused_and_never_crashes(docs):
    generator, refused = Random(1), 0
    for _ in range(150):
        text = list(PAGE)
        at = generator.randrange(len(text))
        text[at : at + generator.randrange(9)] = generator.choices("#`:|[]{}-*&!>\n", k=3)
        (docs / "games/durak-kind.md").write_text("".join(text), "utf-8")
        Library(docs, problems := Problems())
        refused += bool(problems.errors)
    assert refused > 50


@pytest.mark.exhaustive
def test_any_mix_of_ways_to_save_gives_the_same_page(docs):
    def read(content):
        book = checked(docs, content)
        page, found = book.library.pages["durak-kind"], book.tutorials["durak-kind"]
        tables = [frame["table"] for _, frames in found.steps for frame in frames.values()]
        return page.title, page.rules[0].wording.text, tables, found.keys, problems_of(book)

    expected = read(PAGE)
    for seed in range(15):
        assert read(as_people_save(PAGE, Random(seed))) == expected, seed


def test_a_long_line_of_pages_is_refused(docs):
    for number in range(40):
        parent = f"g{number - 1}" if number else "witch"
        (docs / f"games/g{number}.md").write_text(
            f"---\ngame: g{number}\ntitle: G\nextends: {parent}\n---\n"
        )
    Library(docs, problems := Problems())
    assert "At most 30 pages may extend one another" in problems.errors[0].cause


def test_the_built_in_library_is_whole():
    book = check_book(open_book(built_in_docs()))
    pages = book.library.pages
    assert problems_of(book) == []
    for info in cardlore.games():
        page = pages[info.id]
        assert len(page.steps) >= 3, page.game
        assert len(page.questions) >= (3 if page.game.startswith("durak-") else 5), page.game
        assert all((page.summary, page.age, page.minutes, page.teaches)), page.game
        assert [rule.id for rule in page.rules if not rule.wording.child] == [], page.game


def test_stale_figures_are_reported_and_not_shown(docs):
    library = checked(docs, PAGE).library
    write_figures(library, list)
    assert set(check_book(open_book(docs)).figures) == {"durak-kind", "durak-throw-in"}
    house_variant = PAGE.replace("game: durak-kind", "game: ours\ntwists: durak-kind")
    stored = (docs / "figures.json").read_text().replace("durak-throw-in", "ours")
    (docs / "figures.json").write_text(stored)
    book = checked(docs, house_variant, "ours")
    (warning,) = book.problems.warnings
    assert ("ours" in book.figures, '"ours" are stale' in warning.cause) == (False, True)
