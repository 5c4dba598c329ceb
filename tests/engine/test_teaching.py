"""Lessons and questions, through the service door."""

import json

import pytest

from cardlore.core.events import Event
from cardlore.core.messages import Message
from cardlore.leaks import cards_named
from cardlore.service import handle
from cardlore.teaching.frames import Viewer, told
from cardlore.teaching.lessons import Step
from tests.tables import asked

DEFENCE = {
    "game": "durak-throw-in",
    "hands": "7S JS 6H | 9S 8C",
    "trump": "H",
    "turn": "1",
    "played": "attack 9S",
}
ENDGAME = {"game": "durak-throw-in", "hands": "8D AS QC | 8S AD QH", "trump": "H", "until": "win"}
TRICK = {"game": "sixty-six", "hands": "AS 9D | KS 9C", "trump": "H", "moves": "play AS; play KS"}


def ask(kind, **request):
    return asked({"ask": kind, **request})[0]


def status(fields, *moves):
    return ask("step", fields=fields, moves=moves)["status"]


def key(**fields):
    options = ask("question", fields=fields)["options"]
    return [o.get("card") or o.get("rule") or o["label"] for o in options if o["right"]]


def test_every_move_that_meets_the_goal_is_accepted():
    step = DEFENCE | {"do": "beat"}
    assert [status(step, move) for move in ("beat 9S JS", "beat 9S 6H", "take")] == [
        "done",
        "done",
        "missed",
    ]


def test_a_lesson_allows_no_illegal_move():
    assert (
        "can't beat" in ask("step", fields=DEFENCE | {"do": "beat"}, moves=["beat 9S 7S"])["error"]
    )


def test_an_endgame_is_missed_as_soon_as_it_cannot_be_forced():
    assert [status(ENDGAME, f"attack {card}") for card in ("8D", "AS", "QC")] == [
        "going",
        "missed",
        "missed",
    ]


def test_following_the_answers_finishes_a_step():
    moves = []
    while (frame := ask("step", fields=ENDGAME, moves=moves))["status"] == "going":
        moves.append(frame["answer"]["move"])
    assert (frame["status"], frame["table"]["result"]["winners"]) == ("done", [0])


def test_an_answer_of_several_cards_reads_as_its_button_does():
    hands = "7S 7C 6D QS | 9S 8C QD 6H"
    step = {"game": "durak-pairs", "hands": hands, "trump": "H", "do": "attack 7S 7C 6D"}
    frame = ask("step", fields=step, moves=[])
    [button] = frame["table"]["taps"]["6D 7C 7S"]["choices"]
    assert button.items() <= frame["answer"].items()


@pytest.mark.parametrize("moves", [[], ["beat 9S JS"], ["take"]])
def test_a_frame_names_the_other_hand_only_when_it_is_shown(moves):
    def named(**more):
        frame = ask("step", fields=DEFENCE | {"do": "beat"} | more, moves=moves)
        del frame["record"]
        return cards_named(json.dumps(frame, ensure_ascii=False))

    assert named(show="hands") - named() == {"8C"}


def test_the_engine_finds_each_kind_of_key():
    assert key(**DEFENCE, ask="playable") == ["JS", "6H"]
    assert key(**DEFENCE, ask="forbids", move="beat 9S 7S") == ["beat"]
    assert key(**DEFENCE, ask="next", moves="take; pass") == ["Fox"]
    assert key(**DEFENCE, ask="count", moves="take; pass") == ["4"]
    assert key(**DEFENCE, ask="winner", moves="take; pass; attack 8C; take") == ["Fox wins!"]
    assert key(**TRICK, ask="trick") == ["AS"]
    assert key(**TRICK, ask="score") == ["15"]


def test_a_story_does_not_give_its_answer_away():
    fields = {"game": "durak-transfer", "hands": "9D KS | 6C 7C | 9C JS", "trump": "H", "turn": "2"}
    question = ask(
        "question", fields=fields | {"played": "attack 9C", "ask": "next", "moves": "transfer 9D"}
    )
    assert question["story"] == [{"text": "You: Transfer with 9♦."}]


def table(record=None, **request):
    game = (
        {"record": record}
        if record
        else {"fields": {"game": "durak-throw-in", "hands": "7S 9C | 9S KD", "trump": "H"}}
    )
    return ask("table", **game, **{"seat": 0, "people": ["You"]} | request)


def test_undo_takes_back_the_computers_reply_too():
    start = table()
    answered = table(table(start["record"], move="attack 7S")["record"], bot="strong")
    assert (start["canUndo"], table(answered["record"], undo=True)["record"]) == (
        False,
        start["record"],
    )


def test_a_curtain_hides_every_hand_when_the_device_changes_hands():
    frame = table(move="attack 7S", people=["Ann", "Bo"])
    assert (frame["curtain"], frame["seat"], "taps" in frame) == (True, 1, False)
    assert [zone["cards"] for zone in frame["zones"] if zone["layout"] == "fan"] == [[], []]


def test_a_name_is_never_read_as_a_template_or_a_card():
    frame = table(move="attack 7S", people=["$cards AS", "Bo"])
    assert frame["said"][0]["text"] == "$cards AS attacks Bo with 7♠."


@pytest.mark.parametrize("request_text", ["{", "[]", '{"ask": "tabel"}', '{"ask": "table"}'])
def test_a_bad_request_is_answered_with_an_error(request_text):
    assert json.loads(handle(request_text)).keys() - {"plain"} == {"error"}


def test_what_happened_comes_with_its_wording_for_children():
    event = Event("deal", Message("{who} leads.", child="{who} goes first.", who=1))
    (sentence,) = told([event], Viewer(0, ["You", "Fox"]))
    assert (sentence["text"], sentence["child"]) == ("Fox leads.", "Fox goes first.")


def test_playing_out_a_miss_never_makes_a_step_too_big(monkeypatch):
    fields = {"game": "socks", "hands": "AS 7D 6C | KS 8D 7C", "trump": "H", "until": "trick"}
    fields |= {"within": "2"}
    miss = next(path for path, frame in Step(fields).frames() if frame.get("sequel"))
    step = Step(fields)
    step.node(miss)
    monkeypatch.setattr("cardlore.teaching.lessons.MOST_POSITIONS", 0)
    assert step.frame(miss)["status"] == "missed"
