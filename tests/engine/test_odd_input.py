"""Whatever is typed or sent, a refusal is short and names the cause."""

import json

import pytest

import cardlore
from cardlore.service import handle
from tests.tables import held, lay

DURAK = "durak-throw-in"
ODD_VALUES = {
    "5,000 digits": 10**5000,
    "5,000 digits as text": "9" * 5000,
    "600,000 cards": "7S " * 600_000,
    "a long word": "x" * 100_000,
    "a list of huge numbers": [10**5000] * 3,
    "infinity": float("inf"),
}


def position(**changes):
    return cardlore.setup(DURAK, **{"hands": ["7S 9C", "9S KD"], "trump": "H"} | changes)


def text(value):
    return value if isinstance(value, str) else "9" * 5000


def record(line):
    return cardlore.replay(f"cardlore 1\ngame: {DURAK}\nhands: 7S | 8S\ntrump: H\n{line}")


PLACES = {
    "game": cardlore.start,
    "players": lambda odd: cardlore.start(DURAK, odd),
    "seed": lambda odd: cardlore.start(DURAK, seed=[odd]),
    "option": lambda odd: cardlore.start("goat", options={"marks": odd}),
    "option's name": lambda odd: cardlore.start(DURAK, options={text(odd): 1}),
    "players as an option": lambda odd: cardlore.start(DURAK, options={"players": odd}),
    "twist": lambda odd: cardlore.start(DURAK, twists=[text(odd)]),
    "hand": lambda odd: position(hands=[odd, "9S"]),
    "stock": lambda odd: position(stock=odd),
    "trump": lambda odd: position(trump=odd),
    "turn": lambda odd: position(turn=odd),
    "keyword": lambda odd: position(**{text(odd): "1"}),
    "move": lambda odd: position().play(odd),
    "cards of a move": lambda odd: position().play(f"attack {text(odd)}"),
    "seat": lambda odd: position().view(odd),
    "level": lambda odd: cardlore.suggest(position(), odd),
    "record": cardlore.replay,
    "record's move": lambda odd: record(f"attack {text(odd)}"),
    "record's option": lambda odd: record(f"options: players={text(odd)}"),
    "record's key": lambda odd: record(f"{text(odd)}: 1"),
    "record's luck": lambda odd: record(f"~ {text(odd)}"),
}


@pytest.mark.parametrize("place", PLACES)
def test_a_huge_value_gets_a_short_refusal(place):
    for name, odd in ODD_VALUES.items():
        with pytest.raises(cardlore.CardloreError) as refusal:
            PLACES[place](odd)
        assert len(str(refusal.value)) < 300, name


def test_a_missing_card_is_named_once():
    with pytest.raises(cardlore.IllegalMove, match=r"^You don't hold 8♠\.$"):
        position().play("attack" + " 8S" * 200)


def table_request(field):
    return (
        f'{{"ask": "table", "fields": {{"game": "witch"}}, "people": ["You"], "seat": 0, {field}}}'
    )


@pytest.mark.parametrize(
    ("request_text", "cause"),
    [
        (table_request('"seed": 1e999'), '"seed" must be a whole number'),
        (table_request('"seed": NaN'), '"seed" must be a whole number'),
        (table_request('"seat": "' + "x" * 5000 + '"'), '"seat" must be a whole number'),
        (table_request('"seed": ' + "9" * 5000), "could not be read"),
        (table_request('"move": "draw' + " 7S" * 600_000 + '"'), "too long to be a move"),
        ("[" * 100_000, "could not be read"),
        ("[]", "could not be read"),
        ('{"ask": "difference", "games": [], "seeds": [0, 1e999]}', "could not be answered"),
    ],
    ids=range(8),
)
def test_the_service_refuses_briefly(request_text, cause):
    error = json.loads(handle(request_text))["error"]
    assert cause in error
    assert len(error) < 300


def test_the_service_takes_a_whole_number_as_javascript_writes_it():
    assert handle(table_request('"seed": 1e+21')) == handle(table_request(f'"seed": {10**21}'))
    assert "error" not in json.loads(handle(table_request('"seed": 1e+21')))


def test_russian_ranks_are_read_beside_a_suit_symbol():
    game = lay(DURAK, "В♠ д♥ К♦\ufe0f Т♣ T♣ | 6S", "attack т♣\ufe0f", trump="H")
    assert held(game, 0) == ["10C", "JS", "KD", "QH"]


@pytest.mark.parametrize(
    ("typed", "letter"), [("9С", "С"), ("10н", "н"), ("КD", "К"), ("ТS", "Т"), ("А♠", "А")]
)
def test_a_mix_of_alphabets_is_told_which_letter_is_cyrillic(typed, letter):
    for attempt in (lambda: position(stock=typed), lambda: position().play(f"attack {typed}")):
        with pytest.raises(cardlore.CardloreError, match=f'the letter "{letter}" is Cyrillic'):
            attempt()


def test_a_cyrillic_suit_is_told_so():
    with pytest.raises(cardlore.CardloreError, match='the letter "С" is Cyrillic'):
        position(trump="С")
