"""In format 2, the words of steps and questions are true of their positions."""

import json

import pytest
from mkdocs.config import load_config

from cardlore_tutorials.configured import translations_of
from cardlore_tutorials.pages.book import check_book, open_book
from cardlore_tutorials.pages.library import built_in_docs
from tests.sites import write

PAGE = """---
format: 2
game: ours
title: Ours
extends: durak-throw-in
---

## Lesson

### Never mind [KH]{}

Fox led 9S, and the turn-up is 8H. Beat 9S with your spade. Only [AH]{} beats everything.

For children: Fox has 8C too. Tap JS.

Hint: Play JS, and keep your trump, 6H.

Done: That makes 1 + 1 = 2 cards.

```position
hands: 7S JS 6H | 9S 8C
stock: 6C 8H
turn: 1
played: attack 9S
do: beat 9S JS
```

## Quiz

### What beats 9S?

Rule: beat

```question
hands: 7S JS | 9S 8C
trump: H
turn: 1
played: attack 9S
```

- [x] JS {allowed beat 9S JS}
  > It is higher.
- [ ] 7S {allowed beat 9S 7S}
  > It is lower.
"""
GUARD = "\n### Is it a draw?\n\nRule: loop-guard\n\n- [x] Yes\n  > It is.\n- [ ] No\n  > It is.\n"


@pytest.fixture
def check(tmp_path, monkeypatch):
    (tmp_path / "docs/games").mkdir(parents=True)
    monkeypatch.chdir(tmp_path)

    def checked(text, language="en"):
        (tmp_path / "docs/games/ours.md").write_text(text, "utf-8")
        theme = f"{{name: material, language: {language}}}"
        write(tmp_path, {"mkdocs.yml": f"site_name: Ours\ntheme: {theme}\nplugins: [cardlore]"})
        into = translations_of(load_config("mkdocs.yml"))
        return check_book(open_book(tmp_path / "docs", translations=into))

    return checked


def test_true_words_pass_and_are_read_without_their_marks(check):
    book = check(PAGE)
    lesson_line = PAGE.splitlines().index("## Lesson")
    assert [p for p in book.problems.found if p.place.line > lesson_line] == []
    page = book.library.pages["ours"]
    assert page.steps[0].title == "Never mind KH"
    assert page.steps[0].wording.text.endswith("Only AH beats everything.")
    assert [choice.wording.text for choice in page.questions[0].choices] == ["JS", "7S"]
    assert "allowed" not in json.dumps(book.tutorials["ours"].keys)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("[KH]{}", "KH", "KH is not in this position"),
        ("Fox led 9S", "Fox led 7S", "7S is not Fox's"),
        ("Fox led 9S", "Fox led 8C", "8C is never played"),
        ("turn-up is 8H", "turn-up is 6H", "6H is not from the stock"),
        ("Beat 9S with", "Beat JS with", "JS is in the learner's own hand"),
        ("Tap JS", "Tap 6C", "6C is one that the learner cannot see"),
        ("Play JS", "Play 7S", "7S is in no move that reaches the goal"),
        ("trump, 6H", "trump, 7S", "7S is not a trump"),
        ("= 2", "= 3", "1 + 1 is 2, not 3"),
        ("What beats 9S", "What beats 9D", "9D is not in this position"),
        ("It is lower", "It is below 10S", "10S is not in this position"),
        ("[ ] 7S", "[x] 7S {allowed beat 9S 7S}\n  > No.\n- [ ] 7S", "marked right, but"),
        ("{allowed beat 9S 7S}", "{not allowed beat 9S 7S}", "marked wrong, but"),
        ("JS {allowed beat 9S JS}", "JS", "The right answer needs a claim"),
        ("## Quiz\n", f"## Quiz\n{GUARD}", '"loop-guard" is a safeguard'),
    ],
)
def test_a_lie_is_refused(check, old, new, cause):
    assert old in PAGE
    errors = check(PAGE.replace(old, new, 1)).problems.errors
    assert any(cause in error.cause for error in errors), errors


def found_in_ours(book):
    ours = (p for p in book.problems.found if p.place.file.endswith("ours.md"))
    return sorted((p.cause.partition(". ")[0], p.is_warning) for p in ours)


def test_an_english_page_is_warned_of_whatever_its_letters_and_still_builds(check):
    text = PAGE.replace("Tap JS", "Mind the smörgåsbord")
    text = text.replace("Fox led 9S,", "José saw that Fox led 7S,")
    assert found_in_ours(check(text)) == [
        ("7S is not Fox's", True),
        ('The children\'s wording has the hard word "smörgåsbord"', True),
    ]


def test_a_page_in_another_language_is_not_read_as_english(check):
    text = PAGE.replace("Fox has 8C too", "Der Fuchs hat 8C und 9D auf der Kartenhand")
    text = text.replace("Tap JS", "Eine Kleinigkeit")
    assert len(found_in_ours(check(text))) == 3
    assert found_in_ours(check(text, "de")) == [("9D is not in this position", False)]


def test_format_1_may_name_any_card_and_ask_about_a_safeguard(check):
    lesson = PAGE.partition("### What")[0].replace("format: 2", "format: 1")
    assert check(lesson.replace("Tap JS", "Tap QD") + GUARD).problems.errors == []


def test_the_library_types_at_most_one_key_in_ten():
    pages = [page for page in open_book(built_in_docs()).library.pages.values() if page.format > 1]
    questions = [question for page in pages for question in page.questions]
    typed = [q for q in questions if q.choices and not any(choice.claim for choice in q.choices)]
    assert len(typed) * 10 <= len(questions)
