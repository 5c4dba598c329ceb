"""In format 2, examples and diagrams are run by the engine, and an untrue one is never shown."""

import re

import pytest

from cardlore.core.records import Header
from cardlore.service import answer
from cardlore.teaching.bindings import Setting
from cardlore.teaching.diagram_claims import untruths
from cardlore.teaching.examples import Example
from cardlore_tutorials.pages.book import check_book, open_book
from cardlore_tutorials.pages.diagrams import read_claimed
from cardlore_tutorials.pages.example_search import in_lesson
from cardlore_tutorials.pages.examples import needing_examples
from cardlore_tutorials.pages.library import built_in_docs
from tests.sites import succeed, write

HEARTS = (built_in_docs() / "games/hearts.md").read_text("utf-8")
VARIANT = "---\ngame: ours\ntitle: Ours\nextends: hearts\noptions: {}\n---\n"


@pytest.fixture
def check(tmp_path, monkeypatch):
    (tmp_path / "docs/games").mkdir(parents=True)
    monkeypatch.chdir(tmp_path)

    def checked(text, name="hearts"):
        (tmp_path / f"docs/games/{name}.md").write_text(text, "utf-8")
        return check_book(open_book(tmp_path / "docs"))

    return checked


def examples_of(book, game):
    rulebook = book.library.rulebook(book.library.pages[game])
    return rulebook, book.examples.of(rulebook, rulebook.setting)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("allowed: play 4D", "allowed: play QS", '"play QS" cannot be played'),
        ("refused: play QS; play 4H", "refused: play 9D", "is not refused"),
        ("refused: play QS; play 4H", "refused: play 5H", 'not by "first-trick"'),
        ("taker: 0", "taker: 1", "the engine has 0"),
        ("score: 0 26 26 26", "score: 0 25 26 26", "the engine has 0 26 26 26"),
        ("winner: 1", "winner: 0", "the engine has 1"),
        ("taker: 0", "takr: 0", '"taker"'),
        ("QS: 13 points {points}", "QS: 12 points {points}", "that is 13"),
        ("QS: 13 points {points}", "QS: 13 points", "End this line with"),
        ("QS: 13 points {points}", "QS: 13 points {picture}", "Nothing proves the 13"),
        ("5C AH 8C QS: 8C", "AH 5C 8C QS: 8C", "AH takes this trick"),
    ],
)
def test_a_false_claim_fails_at_its_line(check, old, new, cause):
    line = HEARTS[: HEARTS.index(old)].count("\n") + 1
    errors = check(HEARTS.replace(old, new, 1)).problems.errors
    assert any(cause in e.cause and e.place.line == line for e in errors), errors


def test_every_rule_that_refuses_scores_or_decides_has_an_example_that_shows_it(check):
    rulebook, examples = examples_of(check(HEARTS), "hearts")
    assert needing_examples(rulebook.setting) | {"card-points"} <= set(examples)
    assert all(Example(rulebook.fields | found[0]).shows_its_rule for found in examples.values())
    assert examples["breaking"][0]["refused"] in ("play 2H", "play 4H", "play 7H", "play JH")


def test_play_finds_what_no_lesson_shows_and_a_rule_with_nothing_is_an_error(check):
    bare = re.sub(r"(?s)```example.*?```", "", HEARTS[: HEARTS.index("## Lesson")])
    book = check(bare)
    assert "seed" in examples_of(book, "hearts")[1]["follow-suit"][0]
    assert any('"match"' in e.cause and "no example" in e.cause for e in book.problems.errors)


def test_what_a_variant_inherits_is_shown_only_where_it_is_true(check):
    check(HEARTS.replace("QD: No points, even for AS, KS or QD", "JD: No points"))
    book = check(VARIANT.format("target=200 jack-of-diamonds=off"), "ours")
    assert book.problems.found == set()
    assert "match" not in examples_of(book, "ours")[1]
    rulebook, examples = examples_of(
        check(VARIANT.format("moon=subtract jack-of-diamonds=on"), "ours"), "ours"
    )
    assert examples["moon"][0]["score"] == "-26 0 0 0"
    trick = next(rule for rule in rulebook.rules if rule.id == "trick")
    assert [group.places[0] for group in trick.wording.diagrams] == [["5C"]]


@pytest.mark.parametrize(
    ("game", "true", "false"),
    [
        ("durak-throw-in", "9S/JS: Higher {beats}", "JS/9S: Higher {beats}"),
        ("durak-throw-in", "AC/6H: If hearts are trumps {beats}", "AC/6H: Any card {beats}"),
        ("durak-throw-in", "7S AH: No {not beats}", "7S AS: No {not beats}"),
        ("durak-throw-in", "9S/JS: A spade {beats}", "9C/JC: A spade {beats}"),
        ("durak-throw-in", "9S JS: Cards {picture}", "9S/JS: Cards {picture}"),
        ("durak-throw-in", "6S: A card {picture}", "5S: A card {picture}"),
        ("durak-throw-in", "6S 7S: The [ace]{} {picture}", "6S 7S: The ace {picture}"),
        ("durak-throw-in", "6S 7S: Cards {picture}", "6S 7S: 7S wins {picture}"),
        ("durak-throw-in", "7S 7C: A lead {attack}", "7S 8C: A lead {attack}"),
        ("durak-throw-in", "? ? ? ? ? ?: A hand {hand}", "? ? ? ? ?: A hand {hand}"),
        ("durak-transfer", "7S 7C: No {not beats}", "7S/7C: Yes {beats}"),
        ("sixty-six", "KS/10S: It takes {beats}", "10S/KS: It takes {beats}"),
        ("sixty-six", "KS 10S: The ten takes 14 {trick}", "KS 10S: The king takes 14 {trick}"),
        ("sixty-six", "KS 10S: The ten takes 14 {trick}", "QS 10S: The ten takes 14 {trick}"),
        ("sixty-six", "KS QS: 20 points {marry}", "KS QS: 40 points {marry}"),
        ("sixty-six", "KC 10C AC: Up {ranks and suit}", "10C KC AC: Up {ranks and suit}"),
        ("sixty-six", "KC 10C AC: Up {ranks and suit}", "KC 10D AC: Up {ranks and suit}"),
        ("sixty-six", "AS 10S: 11 + 10 = 21 {points}", "10S AS: 11 + 10 = 21 {points}"),
        ("goat", "JC JS JH JD: Down {trumps[::-1]}", "JS JC JH JD: Down {trumps[::-1]}"),
        ("gin-rummy", "AS 2S 3S: A run {run}", "QS KS AS: A run {run}"),
        ("gin-rummy", "9S 9D 9C: A set {set}", "9S 8D 9C: A set {set}"),
    ],
)
def test_a_line_of_a_diagram_cannot_lie(game, true, false):
    fields = {"game": game}
    setting = Setting.of(Header.from_fields(fields))

    def faults(line):
        return list(untruths(read_claimed(line, None)[0].line, fields, setting))

    assert faults(true) == []
    assert faults(false)


def test_the_manuals_example_is_true():
    manual = (built_in_docs() / "manual/claims.md").read_text("utf-8")
    lines = re.search(r"(?s)```example\n(.*?)```", manual)[1].splitlines()
    fields = dict(line.split(": ") for line in lines)
    assert Example(fields | {"game": "durak-throw-in", "rule": "beat"}).refused


def sketch_of(**fields):
    return answer({"ask": "example", "fields": fields})["sketch"]


def drawn(sketch):
    return {(zone["owner"], zone["label"]): zone["places"] for zone in sketch["zones"]}


def test_a_refused_set_crosses_no_card_that_is_legal_alone():
    position = {"game": "durak-throw-in", "hands": "7S 8S | 9C 9D", "trump": "H"}
    sketch = sketch_of(**position, rule="lead", allowed="attack 7S", refused="attack 7S 8S")
    assert sketch["marks"] == {"7S": "right"}


def test_the_place_that_a_card_goes_to_is_drawn_even_if_it_is_empty():
    position = {"game": "pig", "shops": "QD | 9C | 7D", "stock": "JD QC"}
    gift = sketch_of(**position, hands="8S | |", centre="6H", rule="shops", allowed="give seat-1")
    assert drawn(gift)["Fox", "Shop"] == [["9C"]]
    assert drawn(gift)["", "Turned up"] == [["8S"]]
    assert not any(zone["isHand"] for zone in gift["zones"])
    start = sketch_of(**position, hands="6S | |", centre="", rule="new-pig", allowed="build")
    assert drawn(start)["", "Pig"] == []


def test_a_hidden_card_is_drawn_only_if_the_story_names_it():
    position = {"game": "witch", "hands": "QH 7S | QD 7H QS", "luck": "pick QS"}
    sketch = sketch_of(**position, rule="witch", allowed="draw")
    assert drawn(sketch)["Fox", "Hand"] == [["QS"], [None]]


def test_a_refusal_beside_a_like_move_is_chosen_before_one_beside_a_pass():
    bout = {"game": "durak-throw-in", "trump": "H", "played": "attack 7S; beat 7S 9S"}
    blocks = [bout | {"hands": f"7S AD {more} | 9S 6C 8C", "moves": "pass"} for more in ("", "9C")]
    found = [each.fields for each in in_lesson(blocks) if each.fields["rule"] == "throw-in"]
    assert (found[0]["allowed"], found[0]["refused"]) == ("attack 9C", "attack AD")


def test_a_shorter_match_has_an_example_of_its_own(tmp_path):
    config = "site_name: Ours\ntheme: {name: material, font: false}\n"
    config += "plugins:\n  - cardlore: {games: [sixty-six], tools: false}\n"
    write(tmp_path, {"mkdocs.yml": config, "docs/index.md": "# Home"})
    succeed(tmp_path, "cardlore", "build", "--strict")
    page = (tmp_path / "site/games/sixty-six/index.html").read_text("utf-8")
    assert set(re.findall(r"reach(?:es)? (\d+) and wins? the match", page)) == {"3", "7", "8"}


@pytest.mark.exhaustive
def test_a_house_variant_that_writes_no_rule_is_asked_for_no_example(check):
    mix = "extends: durak-throw-in\ntwists: durak-double durak-threes"
    options = "options: throwers=attacker lowest-beats-ace=on ace-turn-up=allow"
    page = f"---\nformat: 2\ngame: ours\ntitle: Ours\n{mix}\n{options}\n---\n"
    assert check(page, "ours").problems.errors == []
