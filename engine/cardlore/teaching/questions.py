"""Questions whose key comes from the engine. The author gives only a position and a kind."""

from collections.abc import Mapping

from cardlore.core.errors import CardloreError, UnknownName, reading
from cardlore.core.moves import read_move
from cardlore.core.views import Json
from cardlore.teaching import fact_questions, move_questions, outcome_questions
from cardlore.teaching.cases import (
    Case,
)
from cardlore.teaching.frames import picture
from cardlore.teaching.scenes import Scene, split_moves, whole_number

__all__ = ["QUESTION_KEYS", "Case", "ask", "read_case", "read_question", "rules_explained"]

QUESTION_KEYS = ("ask", "move", "moves", "verb", "rule", "seat", "choices", "fact", "match")
_KINDS = move_questions.KINDS | outcome_questions.KINDS | fact_questions.KINDS


def read_case(fields: Mapping[str, str]) -> tuple[Scene, Case]:
    """What a block of fields asks about."""
    if fields.get("match", "on").lower() != "on":
        raise CardloreError('Write "match: on", or leave it out.', "match")
    in_match = "match" in fields or fields.get("ask", "").lower() == "dealer"
    scene = Scene.read(fields, QUESTION_KEYS, in_match=in_match)
    moves = split_moves(fields.get("moves", ""))
    with reading("moves"):
        after = scene.after(scene.game, moves) if moves else None
    with reading("move"):
        move = read_move(fields["move"]) if "move" in fields else None
    with reading("choices"):
        choices = [read_move(each) for each in split_moves(fields.get("choices", ""))]
    verb, rule = fields.get("verb", "").lower(), fields.get("rule", "").lower()
    seat = scene.game.rules.checked_seat(whole_number(fields, "seat", scene.viewer.seat), "seat")
    whose = seat if "seat" in fields else None
    fact = fields.get("fact", "")
    return scene, Case(scene.game, scene.viewer, after, move, verb, rule, whose, choices, fact)


def read_question(fields: Mapping[str, str]) -> Json:
    """The question that a block of fields describes."""
    kind, case = fields.get("ask", "").lower(), read_case(fields)[1]
    if kind not in _KINDS:
        raise UnknownName('kind of question ("ask")', kind, _KINDS, "ask")
    question = ask(kind, case)
    if kind in outcome_questions.KINDS and case.rule in rules_explained(question):
        question["rules"] = [case.rule]
    return question


def ask(kind: str, case: Case) -> Json:
    """A question with its options, each marked right or wrong, and the reasons."""
    pose = (_KINDS | outcome_questions.PRACTICE_KINDS)[kind]
    question: Json = {"kind": kind, "table": picture(case.before, case.viewer)} | pose(case)
    if question["table"] is None:
        del question["table"]
    if not _has_own_order(question):
        case.lots().shuffle(question["options"])
    verdicts = {option["right"] for option in question["options"]}
    if verdicts != {True, False}:
        raise CardloreError(
            f"This question has no {'wrong' if True in verdicts else 'right'} answer."
        )
    return question


def _has_own_order(question: Json) -> bool:
    """A hand, a yes and a no, or numbers that ascend."""
    labels = (option.get("label", "").removeprefix("-") for option in question["options"])
    return question["kind"] in ("playable", "allowed") or all(map(str.isdecimal, labels))


def rules_explained(question: Json) -> set[str]:
    """The rules that a question's explanations cite."""
    reasons = [*question["why"], *(option.get("why") for option in question["options"])]
    return {reason["rule"] for reason in reasons if reason}
