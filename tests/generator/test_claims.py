"""In format 2, the numbers of a rule are the engine's, and follow the options."""

import pytest

from cardlore_tutorials.pages.book import check_book, open_book
from cardlore_tutorials.pages.claims import advice_for
from cardlore_tutorials.pages.library import Library, built_in_docs
from cardlore_tutorials.pages.problems import Problems
from cardlore_tutorials.render.rules_page import versions_of
from tests.club import variant

HEARTS = (built_in_docs() / "games/hearts.md").read_text("utf-8")
SHORT = "---\ngame: short\ntitle: Short\nextends: hearts\noptions: target=50 moon=subtract\n---\n"


@pytest.fixture
def check(tmp_path, monkeypatch):
    (tmp_path / "docs/games").mkdir(parents=True)
    monkeypatch.chdir(tmp_path)

    def checked(text, name="hearts"):
        (tmp_path / f"docs/games/{name}.md").write_text(text, "utf-8")
        return check_book(open_book(tmp_path / "docs"))

    return checked


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Deal [thirteen]{hand} each", "Deal [seven]{hand} each", 'says "seven", but'),
        ("Everyone gets [13]{hand}", "Everyone gets [12]{hand}", 'says "12", but'),
        ("Deal [thirteen]{hand} each", "Deal seven each", '"seven" is not bound'),
        ("[A heart costs 1]", "[A heart costs 2]", 'is "A heart costs 1"'),
        ("[two]{ranks[0]}", "[six]{ranks[0]}", 'is "two"'),
        ("There are no trumps.", "[10 + 10 = 21]{}.", "10 + 10 is 20, not 21"),
        ("{when queen-breaks}", "{when queen-brakes}", 'Did you mean "queen-breaks"'),
        ("{#passing when passing}", "{#passing}", 'No rule reads otherwise with "passing=off"'),
        ("{when moon=subtract}", "", "says when"),
    ],
)
def test_a_lie_is_refused(check, old, new, cause):
    assert check(HEARTS).problems.found == set()
    assert old in HEARTS
    errors = check(HEARTS.replace(old, new, 1)).problems.errors
    assert any(cause in error.cause for error in errors), errors


def test_a_house_variant_inherits_rules_that_say_what_it_plays(check):
    book = check(SHORT, "short")
    rules = {rule.id: rule for rule in book.library.rulebook(book.library.pages["short"]).rules}
    assert book.problems.found == set()
    assert rules["match"].title == "The lowest score wins at 50"
    assert "someone has 50 points" in " ".join(rules["match"].wording.child.split())
    assert "comes off your score" in " ".join(rules["moon"].wording.text.split())


def test_format_1_reads_as_it_always_did_and_gets_advice(check):
    text = "Deal [seven]{hand}.\n\nIn short: seven.\n\n```example\nhands: 7S\n```"
    book = check(f"{SHORT}\n## Set-up\n\n### Deal {{#deal}}\n\n{text}\n", "short")
    rules = {rule.id: rule for rule in book.library.rulebook(book.library.pages["short"]).rules}
    assert rules["deal"].wording.text == text
    assert book.problems.found == set()
    (advice,) = advice_for(book.library, ())
    assert advice.startswith("docs/games/short.md:2: advice: ")


def test_every_page_of_the_library_is_bound_and_opens_with_a_short_summary():
    """A variant of a variant keeps the line of each, so it may have one or two more."""
    library = Library(built_in_docs(), Problems())
    for page in library.in_order():
        version = versions_of(page, library)[0]
        assert page.format == 2, page.game
        if not version.book.recipe.family.is_primer:
            is_stacked = len(version.book.layers) > 2
            assert 5 <= len(version.in_short) <= (8 if is_stacked else 6), page.game


def test_a_ruling_names_an_option_as_readers_know_it_and_a_rule_restated_is_not_changed():
    library = Library(built_in_docs(), Problems())
    version = versions_of(library.pages["durak-two-jokers"], library)[0]
    rulings = " ".join(ruling.text for rule in version.book.rules for ruling in rule.rulings)
    assert ("`" in rulings, "“An ace turned up for trumps”" in rulings) == (False, True)
    assert "deal" not in version.marks


@pytest.mark.parametrize("words", ["thirty-six", "twenty six", "sechs"])
def test_a_number_that_is_no_known_word_is_asked_for_in_digits_once(check, words):
    rule = f"## Set-up\n\n### The pack {{#pack}}\n\nUse [{words}]{{pack}} cards."
    book = check(variant("ours", front="format: 2", body=rule), "ours")
    errors = [error.cause for error in book.problems.errors]
    assert sum("Write a number in digits" in cause for cause in errors) == 1
    assert sum("cannot be worded" in cause for cause in errors) <= 1
