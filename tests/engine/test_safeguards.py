"""A safeguard is declared by a game, a part or a twist, and nobody is asked about one."""

import pytest

from cardlore.core.registry import Recipe, recipe
from cardlore.core.twists import Twist
from cardlore.teaching.questions import read_question


@pytest.mark.parametrize(
    ("game", "safeguards"),
    [
        ("durak-transfer", ["loop-guard"]),
        ("millers", ["breaker", "turn-cap"]),
        ("war", ["repeat-guard"]),
        ("hearts", []),
    ],
)
def test_games_and_their_parts_declare_them(game, safeguards):
    assert recipe(game).safeguard_ids == safeguards


def test_a_twist_adds_and_removes_them():
    twist = Twist("timed", safeguards=["clock"], removes=["turn-cap"])
    assert Recipe("timed", recipe("millers").family, (twist,)).safeguard_ids == ["breaker", "clock"]


def test_none_is_offered_as_the_rule_that_forbids():
    fields = {"game": "witch", "hands": "7S QS | 7C", "ask": "forbids", "move": "take"}
    offered = [option["rule"] for option in read_question(fields)["options"]]
    assert len(offered) == 3
    assert "turn-cap" not in offered
