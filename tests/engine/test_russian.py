"""The engine in Russian: its grammar, its bound words, and all that it says in play."""

import re
from random import Random

import pytest

import cardlore
from cardlore.core.cards import FACES
from cardlore.core.language import speaking
from cardlore.core.messages import YOU, Message, Voice
from cardlore.core.records import Header
from cardlore.languages import built_in
from cardlore.service import answer
from cardlore.teaching.bindings import Setting
from tests.engine.test_practice import practise
from tests.engine.test_pseudo_language import GAMES, SAMPLE, words_in

POSITION = {"hands": ["QS 9C", "9S KD"], "trump": "H"}
POLITE = re.compile(r"(?i)\b(?:вы|вас|вам|вами|ваш(?:|[аеиу]|его|ему|ей|[её]м|им|ими|их))\b")


@pytest.fixture
def russian():
    with speaking(built_in("ru")):
        yield


def test_a_refusal_stays_russian_and_a_record_is_the_same():
    games = [cardlore.setup("durak-throw-in", **POSITION, seed=1, language=c) for c in ("ru", "en")]
    for game in games:
        game.play("attack QS")
    with pytest.raises(cardlore.IllegalMove) as refusal:
        games[0].play("beat QS KD")
    assert refusal.value.rule == "beat"
    assert re.fullmatch("[^a-zA-Z]*К♦[^a-zA-Z]*", str(refusal.value))
    assert games[0].record() == games[1].record()
    labels = [
        zone["label"] for zone in cardlore.replay(games[1].record(), language="ru").view(0)["zones"]
    ]
    assert "Колода" in labels
    assert "Stock" in [zone["label"] for zone in games[1].view(0)["zones"]]


def test_an_unknown_language_is_refused():
    with pytest.raises(cardlore.CardloreError, match=r'Unknown language "rus"\. Did you mean "ru"'):
        cardlore.start("war", language="rus")


@pytest.mark.parametrize(
    ("text", "value", "words"),
    [
        ("{x:name acc}", FACES["QH"], "даму червей"),
        ("{x:name ins}", FACES["KD"], "королём бубен"),
        ("{x:acc}", [FACES["RJ"], FACES["AS"]], "красного джокера и Т♠"),
        ("{x:cards acc}", 1, "1 карту"),
        ("{x:points}", 22, "22 очка"),
        ("{x:points gen}", 22, "22 очков"),
        ("{x:points}", -1, "-1 очко"),
        ("{x:tricks}", 11, "11 взяток"),
        ("{x:seat dat}", [0, 1, 2], "вам, Лису и Маша"),
        ("{x} {x:круг|круга|кругов}", 104, "104 круга"),
    ],
)
def test_words_take_their_cases_and_plurals(russian, text, value, words):
    assert Voice([YOU, "Лис", "Маша"]).say(Message(text, x=value), is_first=False) == words


def test_a_child_is_spoken_to_as_a_child(russian):
    assert Voice([YOU], for_child=True).say(Message("{who:dat}", who=0)) == "Тебе"


@pytest.mark.parametrize(
    ("written", "options", "read"),
    [
        ("[по шесть карте|карты|карт]{hand}", {}, "по шесть карт"),
        ("[до шести]{hand - 1}", {}, "до пяти"),
        ("[36 карта|карты|карт]{pack}", {"pack": "24"}, "24 карты"),
        ("[От шестёрки]{ranks[0]}", {"pack": "24"}, "От девятки"),
        ("[без шестёрок]{ranks[0]}", {"pack": "52"}, "без двоек"),
        ("[шесть]{hand - 4}", {}, "2"),
        ("[six]{hand - 1}", {}, "five"),
    ],
)
def test_a_bound_word_keeps_its_form(russian, written, options, read):
    assert Setting.of(Header("durak-throw-in", options=options)).worded(written) == read


@pytest.mark.parametrize(
    "game", [pytest.param(g, marks=[] if g in SAMPLE else pytest.mark.exhaustive) for g in GAMES]
)
def test_no_english_and_no_markup_is_left_in_play(russian, game):
    played, generator, heard = cardlore.start(game, seed=1), Random(1), set()
    for _ in range(25):
        if played.turn is not None:
            people = [YOU] + ["Маша"] * (len(played.view(0)["seats"]) - 1)
            people = people[: int(re.findall(r"players: (\d+)", played.record())[0])]
            request = {"record": played.record(), "seed": 1, "people": people, "level": "easy"}
            heard.update(words_in(answer({"ask": "table", "seat": played.turn, **request})))
            played.play(generator.choice(played.legal_moves()))
    assert len(heard) > 5
    assert [words for words in heard - {YOU} if re.search(r"[A-Za-z|{}<>\[\]]", words)] == []


@pytest.mark.parametrize("game", ["go-fish", "witch", "briscola", "durak-throw-in"])
def test_practice_never_calls_a_child_by_the_adults_word(russian, game):
    for_adults, for_children = "", ""
    for question in practise(game, 12):
        for said in (question["asks"], *question["story"], *question["options"]):
            words = said.get("text") or said.get("label", "")
            for_adults += f" {words}"
            for_children += f" {said.get('child', words)}"
    assert POLITE.search(for_adults)
    assert not POLITE.findall(for_children)


def test_a_stopped_matchs_standing_is_worded_for_a_child_too(russian):
    game = cardlore.start("briscola", players=2, seed=1)
    while (move := game.legal_moves()[0]).verb == "play":
        game.play(move)
    request = {"ask": "table", "record": game.record(), "seat": 0}
    either = [answer(request | {"people": p})["standing"] for p in ([YOU, ""], ["", YOU])]
    assert ("Ваша победа!", "Твоя победа!") in [(s["text"], s.get("child")) for s in either]


@pytest.mark.parametrize(("reply", "word"), [("beat 9S QS", "Бито"), ("take", "Всё")])
def test_an_attack_ends_with_the_word_that_players_say(russian, reply, word):
    game = cardlore.setup("durak-throw-in", hands=["9S 9C", "QS KD 6D"], trump="H")
    game.play("attack 9S")
    game.play(reply)
    frame = answer({"ask": "table", "record": game.record(), "seat": 0, "people": [YOU, ""]})
    assert [(offer["move"], offer["label"]) for offer in frame["moves"]] == [("pass", word)]
