"""What an author of a new game can do with `cardlore.authoring`."""

import pytest

import cardlore
from cardlore import service
from cardlore.authoring import SetupError, pack_of
from cardlore.conformance import check_game
from cardlore.core.game import timeline_of
from cardlore.core.scripts import run_script
from cardlore.teaching.frames import Viewer, playable
from tests.tables import lay, legal, play

SOURCE = """
from dataclasses import dataclass, field
from cardlore.authoring import *

@dataclass(slots=True, kw_only=True)
class Marks(Table):
    marks: list = field(default_factory=lambda: [[[]]])
    mood: str = ""

def shed(table, card):
    table.move_cards([card], table.hands[table.turn], table.pile)  # It announces nothing.
    table.marks[0][0].append(card.rank)
    if not table.hands[table.turn]:
        table.finish([table.turn], "goal", [-3] * len(table.hands))
    table.turn = table.after(table.turn)

def bid(table, number):
    table.tell("goal", "{who} bids {n}.", who=table.turn, n=number)

@game("quiet")
class Quiet(CardGame):
    table, pack, player_counts, hand_size = Marks, pack_of(24), [1, 2], 3
    rule_ids, ending_ids = "goal deal", "goal"
    strategy = Strategy(merit=lambda table, move: move.cards[0].rank if move.cards else 0, effort=0)

    def build_phases(self):
        return {"play": phase(
            "goal", Message("Shed a card.", child="Put one down."),
            card_move("shed", "Shed $cards", shed),
            typed_move("bid", "Bid {number}", bid, a_number([3]), rule="goal"),
            typed_move("ask", "Ask {whom}", lambda *_: None, a_seat(), rule="goal"),
            plain_move("bury", "Bury", lambda t: t.move_cards(t.pile, t.pile, t.discards)),
        )}

    def lay_out(self, table, position):
        super().lay_out(table, position)
        table.mood = position.word("mood", ["calm", "wild"])

    def hand_order(self, table, seat, card):
        return (-card.rank,)

@twist("short-schnapsen", on="schnapsen")
def short(rules):
    rules.target = 1

@twist("small-witch", on="witch")
def small(rules):
    rules.pack = pack_of(24)
"""


@pytest.fixture(autouse=True)
def own_games():
    run_script("own.py", SOURCE)
    yield
    service.forget()


def frame(game):
    return playable(timeline_of(game), Viewer.at(timeline_of(game), 0))


def test_a_move_that_announces_nothing_conforms_and_gives_questions():
    check_game(cardlore.start("quiet", 2, seed=1), 1, deep_checks=1)
    request = {"ask": "practice", "game": "quiet", "twists": [], "misses": {}}
    assert any(service.answer(request | {"seed": seed})["question"] for seed in range(4))
    fields = {"game": "quiet", "hands": "AS 9S | 9H", "moves": "shed AS", "ask": "next"}
    assert service.answer({"ask": "question", "fields": fields})["story"] == [
        {"text": "You: Shed A♠."}
    ]


def test_buttons_name_numbers_and_players_and_a_prompt_speaks_to_a_child():
    shown = frame(play(lay("quiet", "AS | 9H"), "bid 3"))
    assert [move["label"] for move in shown["moves"]] == ["Bid 3", "Ask Fox", "Bury"]
    assert shown["prompt"]["child"] == "Put one down."


def test_one_player_can_win_with_a_score_below_nothing():
    result = play(lay("quiet", "AS"), "shed AS").result
    assert (result.winners, result.scores) == ((0,), (-3,))


def test_cards_move_from_table_to_table():
    table = timeline_of(play(lay("quiet", "AS | 9H", pile="KS"), "bury")).state
    assert (table.pile, table.discards) == ([], ["KS"])


def test_a_list_three_deep_is_not_shared_between_copies():
    game = timeline_of(play(lay("quiet", "AS 9S | 9H 10H"), "shed AS; shed 9H"))
    assert [turn.state.marks for turn in game.turns()] == [[[[]]], [[[14]]], [[[14, 9]]]]


def test_a_word_that_a_position_leaves_out_is_empty():
    assert timeline_of(lay("quiet", "AS | 9H")).state.mood == ""
    with pytest.raises(cardlore.CardloreError, match='Did you mean "wild"'):
        lay("quiet", "AS | 9H", mood="wilde")


def test_a_game_orders_its_hands_and_gives_rules_of_thumb():
    game = lay("quiet", "10S AS QS | 9H 10H")
    assert game.view(0)["zones"][0]["cards"] == ["AS", "QS", "10S"]
    assert str(cardlore.suggest(game, level="normal", seed=1)) == "shed AS"
    assert "shed 10S" in legal(game)


def test_a_pack_has_jokers_or_says_which_sizes_there_are():
    assert sorted(set(pack_of(54)) - set(pack_of(52))) == ["BJ", "RJ"]
    with pytest.raises(SetupError, match="52"):
        pack_of(53)


def test_a_twist_changes_the_slots_of_any_family():
    for game_id, wins_match in (("short-schnapsen", True), ("schnapsen", False)):
        last_trick = lay(game_id, "AS | JS", trump="H", points="60 40")
        assert (play(last_trick, "play AS; play JS").result.rule == "match") == wins_match
    game = cardlore.start("small-witch", seed=1)
    check_game(game, 1, deep_checks=1)
    assert len(timeline_of(game).rules.pack) == 24
