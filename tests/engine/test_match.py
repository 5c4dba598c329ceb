"""How a match of an author's own ends."""

import pytest

from cardlore.authoring import CardGame, Match, ScoreLine, Sides, TrickPlay, game, pack_of
from cardlore.core.registry import unregister
from cardlore.teaching.questions import read_question
from tests.tables import lay

LAST_TRICK = "AS | 2S | 3S | 4S"
PLAYED = "play AS; play 2S; play 3S; play 4S"


@pytest.fixture(autouse=True)
def sinking():
    @game("sinking")
    class Sinking(CardGame):
        """The side that takes the trick scores 10, and the other loses 50."""

        pack, player_counts, hand_size = pack_of(52), [4], 1
        rule_ids, ending_ids = "deal trick follow-suit score match", "score match"

        def build_parts(self):
            self.match = Match(target=500, floor=-200, sides=Sides(4, 2), decides_positions=True)
            return [self.match, TrickPlay(after_trick=self.score, trumps="")]

        def score(self, table, winner):
            lines = [[ScoreLine("score", "", 10 if s == winner % 2 else -50)] for s in (0, 1)]
            self.match.score_deal(table, "score", lines)

    yield
    unregister("sinking")


@pytest.mark.parametrize(("before", "rule"), [(-149, "score"), (-150, "match")])
def test_a_side_that_sinks_to_the_floor_ends_the_match(before, rule):
    result = lay("sinking", LAST_TRICK, PLAYED, scores=[0, before, 0, before]).result
    assert (result.rule, result.winners) == (rule, (0, 2))


@pytest.mark.parametrize(("seat", "key"), [("0", "10"), ("1", "-50")])
def test_a_question_can_say_whose_score_it_asks_for(seat, key):
    asked = {"game": "sinking", "hands": LAST_TRICK, "moves": PLAYED, "ask": "score", "seat": seat}
    assert [each["label"] for each in read_question(asked)["options"] if each["right"]] == [key]


def test_a_position_may_say_that_a_suit_is_broken_where_none_need_be():
    assert lay("sinking", LAST_TRICK, broken="on").turn == 0
