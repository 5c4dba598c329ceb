"""The work that the editions of a site do once for all of them."""

import pickle
from itertools import islice

import pytest

from cardlore.bots.exact import Solver
from cardlore.core.language import speaking
from cardlore.core.records import Header
from cardlore.teaching.puzzles import Solving
from cardlore_tutorials.languages.language import language_of
from cardlore_tutorials.languages.translations import Translations
from cardlore_tutorials.pages import examples
from cardlore_tutorials.pages.book import check_book, open_book
from cardlore_tutorials.pages.library import built_in_docs
from cardlore_tutorials.pages.memory import Memory
from tests.sites import edit, write


@pytest.fixture
def docs(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDLORE_CACHE", str(tmp_path / "cache"))
    (tmp_path / "docs").mkdir()
    return tmp_path / "docs"


def in_russian(docs):
    return speaking(language_of("ru", docs / "none.po"))


def test_only_what_is_shared_passes_between_languages(docs):
    english = Memory(docs)
    with in_russian(docs):
        russian = Memory(docs)
    assert english.share(lambda: "first", "key") == "first"
    assert russian.share(lambda: "second", "key") == "first"
    assert russian.share(lambda: "other", "other key") == "other"
    assert english.recall(lambda: "word", "key") == "word"
    assert russian.recall(lambda: "слово", "key") == "слово"
    assert Memory(docs, "other Python").share(lambda: "afresh", "key") == "afresh"


def test_an_edition_keeps_what_it_took_when_the_other_forgets_it(docs):
    Memory(docs).share(lambda: "first", "key")
    with in_russian(docs):
        Memory(docs).share(lambda: "second", "key")
    Memory(docs).forget_the_rest()
    assert Memory(docs).share(lambda: "third", "key") == "first"


def chosen(docs, code="en", *, remember=True):
    into = Translations(docs, built_in_docs(), code)
    book = open_book(docs, ["santase"], remember=remember, translations=into)
    return book.examples.to_show(book.library.rulebook(book.library.pages["santase"]))


def test_an_edition_takes_the_examples_that_it_would_have_chosen(docs, monkeypatch):
    with in_russian(docs):
        its_own = chosen(docs, "ru", remember=False)
    assert its_own == chosen(docs) != []
    monkeypatch.delattr(examples.Examples, "of")
    with in_russian(docs):
        assert chosen(docs, "ru") == its_own


def test_examples_are_chosen_again_when_an_inherited_page_changes(docs, monkeypatch):
    parent = "games/sixty-six.md"
    write(docs, {parent: (built_in_docs() / parent).read_text("utf-8")})
    chosen(docs)
    edit(docs / parent, "## Goal", "One more line.\n\n## Goal")
    monkeypatch.setattr(examples.Examples, "of", lambda *_: {})
    assert chosen(docs) == []


def test_a_puzzle_is_worded_from_another_languages_findings_with_no_search(docs, monkeypatch):
    puzzle = check_book(open_book(docs, ["sixty-six"])).puzzles["sixty-six"][0]

    def solved(findings=None):
        solving = Solving(Header("sixty-six"), puzzle, findings)
        return [*islice(solving.frames(), 10)], solving.findings

    english, findings = solved()
    with in_russian(docs):
        russian, _ = solved()
        monkeypatch.delattr(Solver, "value")
        assert solved(pickle.loads(pickle.dumps(findings)))[0] == russian != english
    assert any(frame.get("sequel") for _, frame in russian)
