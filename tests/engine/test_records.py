from random import Random

import pytest

import cardlore
from tests.saving import typed_by_people
from tests.tables import finish, held, outcome

# Records as format 1 wrote them. They must open in every later release.
POSITION = """cardlore 1
game: durak-transfer
players: 2
twists: durak-kind
options: cap=5 show-trump=on
hands: 7C 9S | 7D 8S KC
trump: H

attack 7C
transfer 7D
"""
WITH_LUCK = "cardlore 1\ngame: witch\nplayers: 2\nhands: 9C | QS 9H\n\ndraw\n~ pick 9H\n"


def test_format_one_opens():
    assert outcome(cardlore.replay(WITH_LUCK)) == ([0], [1])
    game = cardlore.replay(POSITION.replace("7C 9S |", "7C 9S 6D |"))
    assert (game.turn, held(game, 1)) == (0, ["8S", "KC"])


def test_a_record_needs_no_seed():
    game = finish(cardlore.start("sixty-six", 3, seed=5))
    copy = cardlore.replay(game.record(), seed=99)
    assert (copy.record(), copy.result) == (game.record(), game.result)


@pytest.mark.parametrize(
    "saved",
    [
        WITH_LUCK.replace("\n", "\r\n"),
        "\ufeff\n\n" + WITH_LUCK,
        WITH_LUCK.replace(" ", "\t"),
        WITH_LUCK.replace(" ", "\u00a0").replace("\n", "  \n"),
        WITH_LUCK.upper(),
        WITH_LUCK.replace("QS 9H", "Q♠, 9♥"),
        WITH_LUCK.replace("draw", "draw  # a comment"),
    ],
)
def test_records_as_people_save_them(saved):
    assert outcome(cardlore.replay(saved)) == ([0], [1])


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ("", 'line 1: A record starts with "cardlore 1"'),
        (WITH_LUCK.replace("cardlore 1", "cardlore 2"), "line 1: .*newer Cardlore"),
        (WITH_LUCK.replace("~ pick 9H\n", ""), 'line 6: A line "~ pick …" is missing'),
        (WITH_LUCK.replace("pick 9H", "pick 7H"), "line 7: 7H is not among"),
        (WITH_LUCK + "draw", "line 8: The game is over"),
        (POSITION, 'line 10: .*they hold only 1. \\(rule "room"\\)'),
        ("x" * 2_000_001, "at most 2,000,000"),
        (WITH_LUCK.replace("QS", "9C"), "line 4: 9C is used twice"),
        (WITH_LUCK.replace("witch", "wich"), 'line 2: .*Did you mean "witch"'),
    ],
    ids=range(9),
)
def test_a_bad_record_gives_its_line_and_cause(record, cause):
    with pytest.raises(cardlore.CardloreError, match=cause):
        cardlore.replay(record)


def test_a_mangled_record_is_read_or_refused_and_never_crashes():
    generator = Random(1)
    records = [finish(cardlore.start(g, seed=1)).record() for g in ("durak-magic", "witch")]
    refused = 0
    for _ in range(300):
        text = list(generator.choice([*records, POSITION])[:700])
        at = generator.randrange(len(text))
        text[at : at + generator.randrange(4)] = generator.choices("7S|:~=, \n²-", k=2)
        try:
            cardlore.replay("".join(text))
        except cardlore.CardloreError:
            refused += 1
    assert refused > 150


def test_any_mix_of_ways_to_type_gives_the_same_game():
    expected = cardlore.replay(WITH_LUCK)
    for seed in range(200):
        game = cardlore.replay(typed_by_people(WITH_LUCK, Random(seed)))
        assert (game.view(0), game.view(1)) == (expected.view(0), expected.view(1)), seed


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("~ shuffle ", "~ shuffle 7X ", 6, "Unknown card"),
        ("~ shuffle ", "~ shuffle 7S ", 6, "must list exactly"),
        ("~ shuffle ", "# A note.\n\n~ shuffle 7X ", 8, "Unknown card"),
        ("~ lot ", "~ lot 9", 5, "This lot must be"),
        ("~ shuffle ", "~ pick ", 6, 'needs a "shuffle" here'),
        ("~ shuffle ", "# ", 5, "is missing after this"),
    ],
)
def test_wrong_chance_is_given_at_its_own_line(old, new, line, cause):
    record = cardlore.start("schnapsen", seed=1).record()
    with pytest.raises(cardlore.CardloreError, match=f"line {line}: .*{cause}"):
        cardlore.replay(record.replace(old, new))
    with pytest.raises(cardlore.CardloreError, match="line 7: Nothing here calls"):
        cardlore.replay(f"{record}~ lot 0\n")
