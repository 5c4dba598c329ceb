"""Programs, records and seeds of the release give what they gave. Only public names are used."""

import inspect
import pkgutil
import subprocess
import sys
from collections import defaultdict

import pytest

import cardlore
from tests.frozen import RELEASE, frozen, header_of, moves_of

OFFERS = frozen("offers.json")
GAMES, POSITIONS = defaultdict(list), defaultdict(list)
for by_game, file in ((GAMES, "games.jsonl"), (POSITIONS, "positions.jsonl")):
    for row in frozen(file):
        by_game[header_of(row["record"])["game"]].append(row)


def hands(game, like):
    return [sorted(game.hand(seat)) for seat in range(len(like))]


def split(written_hands):
    return [sorted(hand.split()) for hand in written_hands]


def assert_stands_as(game, then):
    if "result" in then:
        assert {key: list(getattr(game.result, key)) for key in then["result"]} == then["result"]
    else:
        assert (game.turn, game.result) == (then["turn"], None)
        assert hands(game, then["hands"]) == split(then["hands"])
        assert sorted(map(str, game.legal_moves())) == then["legal"]


def played(game, record):
    for move in moves_of(record):
        game.play(move)
    return game


def assert_seed_gives(then):
    game = cardlore.start(**then["start"])
    assert hands(game, then["dealt"]) == split(then["dealt"])
    assert_stands_as(played(game, then["record"]), then)


@pytest.mark.parametrize("game_id", OFFERS)
def test_a_record_opens_whole_and_can_be_saved_again(game_id):
    assert GAMES[game_id]
    for then in GAMES[game_id] + POSITIONS.get(game_id, []):
        game = cardlore.replay(then["record"])
        assert_stands_as(game, then)
        assert_stands_as(cardlore.replay(game.record()), then)


@pytest.mark.parametrize("game_id", OFFERS)
def test_a_seed_gives_the_same_deal_and_the_same_later_luck(game_id):
    for then in GAMES[game_id]:
        assert_seed_gives(then)


def test_setup_takes_the_keywords_that_it_took():
    for then in (row for rows in POSITIONS.values() for row in rows if "~" not in row["record"]):
        fields = {key.replace("-", "_"): value for key, value in header_of(then["record"]).items()}
        game = cardlore.setup(
            fields.pop("game"),
            fields.pop("hands").split("|"),
            players=int(fields.pop("players")),
            options=dict(pair.split("=") for pair in fields.pop("options", "").split()),
            twists=fields.pop("twists", "").split(),
            **fields,
        )
        assert_stands_as(played(game, then["record"]), then)


def test_every_game_is_still_offered_with_its_players_and_options():
    players = {info.id: set(info.players) for info in cardlore.games()}
    for game_id, offer in OFFERS.items():
        assert players[game_id] >= set(offer["players"])
        for name, values in offer["options"].items():
            for value in values:
                cardlore.start(game_id, seed=1, options={name: value})


@pytest.mark.parametrize(("name", "signature"), frozen("signatures.json").items())
def test_a_public_name_takes_every_call_that_it_took(name, signature):
    found = pkgutil.resolve_name(name)
    module, _, member = name.partition(":")
    assert member.partition(".")[0] in sys.modules[module].__all__
    if signature is None:
        return
    then = inspect.signature(eval(f"lambda {signature[1:-1]}: None")).parameters.values()
    now = inspect.signature(found)
    by_place = [p.name for p in then if p.kind is p.POSITIONAL_OR_KEYWORD]
    by_name = {p.name: p.name for p in then if p.kind is p.KEYWORD_ONLY}
    required = [p.name for p in then if p.default is p.empty]
    assert list(now.parameters)[: len(by_place)] == by_place
    now.bind(**{key: key for key in by_place}, **by_name)
    now.bind(**{key: key for key in [*by_place, *by_name] if key in required})
    kinds = {p.kind for p in now.parameters.values()}
    assert kinds >= {p.kind for p in then if p.kind in (p.VAR_POSITIONAL, p.VAR_KEYWORD)}


def test_a_refusal_is_still_an_error_with_a_rule():
    game = cardlore.setup("durak-throw-in", hands=["7S 9C", "9S KD"], stock="6C 8H", trump="H")
    game.play("attack 7S")
    with pytest.raises(cardlore.CardloreError) as refusal:
        game.play("beat 7S KD")
    assert (isinstance(refusal.value, cardlore.IllegalMove), refusal.value.rule) == (True, "beat")
    for level in ("easy", "normal", "strong"):
        assert str(cardlore.suggest(game, level, 1)) in ("beat 7S 9S", "take")


def test_an_authors_games_replay():
    """In a process of its own, since nothing public takes a registered game away again."""
    program = f"""
import crazy_eights, lucky_sevens, runpy, cardlore
tests = runpy.run_path({__file__!r})
for then in tests["frozen"]("examples/games.jsonl"):
    tests["assert_seed_gives"](then)
    tests["assert_stands_as"](cardlore.replay(then["record"]), then)
"""
    paths = [str(RELEASE / "examples/docs/games"), str(RELEASE.parents[1])]
    command = [sys.executable, "-B", "-c", f"import sys; sys.path += {paths!r}{program}"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
