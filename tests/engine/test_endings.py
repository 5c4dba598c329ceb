"""Bots finish their games by the rules, and seldom by a guard against endless play."""

from random import Random

import pytest

import cardlore
from cardlore.bots import advise
from cardlore.bots.hints import reason_for
from cardlore.bots.slices import finished
from cardlore.core.game import timeline_of
from tests.endings import ending
from tests.tables import lay, play


@pytest.mark.parametrize(("players", "level"), [(3, "easy"), (3, "normal"), (4, "strong")])
def test_bots_finish_cheat(players, level):
    assert {ending("cheat", players, level, seed).result.rule for seed in range(4)} == {"going-out"}


@pytest.mark.parametrize(
    ("hands", "laid", "answer"),
    [("AS AH AD AC 5C | 2S 2H | 6C", "AS AH AD AC", "pass"), ("2S 3S 5C | AS AH AD | 6C", "2S 3S", "doubt")],
)  # fmt: skip
def test_in_cheat_only_a_sure_bluff_is_challenged(hands, laid, answer):
    assert str(cardlore.suggest(lay("cheat", hands, f"lay {laid}"), seed=1)) == answer


@pytest.mark.parametrize("level", ["easy", "normal", "strong"])
def test_a_bot_leads_another_card_when_play_has_come_round(level):
    game = lay("durak-kind", "6C AS | 7D 8D", trump="H")
    past = timeline_of(play(game, "attack 6C; take; pass; attack 6C; take"))
    advice = finished(advise(past, level, Random(1), 500))
    assert str(advice.move) == "attack AS"
    assert "circle" in str(reason_for(past.knowledge(0), advice))


@pytest.mark.parametrize(("shop", "answer"), [("9D", "call"), ("2D", "pass")])
@pytest.mark.parametrize("level", ["normal", "strong"])
def test_in_onlookers_a_bot_calls_only_a_yawn(level, shop, answer):
    position = {"centre": "5C", "shops": f"3C | {shop} 4H KD", "stock": "QC JC"}
    game = lay("onlookers", "10S |", "home", options={"wrong-call": "one-card"}, **position)
    assert str(finished(advise(timeline_of(game), level, Random(1), 20_000)).move) == answer
