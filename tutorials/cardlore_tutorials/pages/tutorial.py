"""Runs a page's lesson and quiz through the engine, for the frames that ship with the page."""

import gzip
import json
from dataclasses import dataclass

from cardlore import CardloreError
from cardlore.core.errors import unknown
from cardlore.core.language import ENGLISH, spoken
from cardlore.core.views import Json
from cardlore.service import answer
from cardlore.teaching.answers import ClaimedQuestion
from cardlore.teaching.lessons import Step, course_of, rules_shown
from cardlore.teaching.questions import rules_explained
from cardlore_tutorials.pages.library import Rulebook
from cardlore_tutorials.pages.model import Question
from cardlore_tutorials.pages.outline import Block
from cardlore_tutorials.pages.problems import Problems

BUDGET_BYTES = 25_000
PATH_SEPARATOR = ";"


Steps = list[tuple[dict[str, str], dict[str, Json]]]


@dataclass(frozen=True)
class Tutorial:
    """A page's lesson and quiz, gzipped, since a big site could not hold them all."""

    packed_steps: bytes
    packed_keys: bytes
    rules_taught: set[str]
    problems: Problems
    right_ways: dict[int, str]
    """By the index of each step, the moves of both sides that reach its goal."""

    @property
    def steps(self) -> Steps:
        """For each step, its fields and its frames by the moves played."""
        return list(json.loads(gzip.decompress(self.packed_steps)))

    @property
    def keys(self) -> list[Json | None]:
        """Each question's key, unless it is typed."""
        return list(json.loads(gzip.decompress(self.packed_keys)))


def _packed(data: object) -> bytes:
    return gzip.compress(json.dumps(data, separators=(",", ":")).encode(), 6)


def fields_of(book: Rulebook, block: Block) -> dict[str, str]:
    """A block's fields, in the page's game. Its options join the page's."""
    for key in ("game", "twists"):
        if key in block.fields:
            raise CardloreError(f'"{key}" comes from the front matter, so leave it out here.')
    own = [word.partition("=")[0] for word in block.fields.get("options", "").split()]
    kept = [
        pair for pair in book.fields.get("options", "").split() if pair.split("=")[0] not in own
    ]
    options = " ".join([*kept, block.fields.get("options", "")]).strip()
    return book.fields | block.fields | ({"options": options} if options else {})


def _frames(step: Step) -> dict[str, Json]:
    return {PATH_SEPARATOR.join(path): frame for path, frame in step.frames()}


def _without_sequels(frames: dict[str, Json]) -> dict[str, Json]:
    """They are outside the budget, so that a page that fitted it in release 0.1.0 still does."""
    return {path: {k: v for k, v in f.items() if k != "sequel"} for path, f in frames.items()}


def _right_way(step: Step, frames: dict[str, Json]) -> str:
    path: list[str] = []
    while answer := frames.get(PATH_SEPARATOR.join(path), {}).get("answer"):
        path.append(answer["move"])
    turns = step.node(path).games[-1].turns(step.scene.game.length)
    return "; ".join(str(turn.move) for turn in turns)


def _key(book: Rulebook, question: Question, problems: Problems) -> Json | None:
    fields = fields_of(book, question.position) if question.position else book.fields
    if not question.choices:
        return answer({"ask": "question", "fields": fields})
    if not any(choice.claim for choice in question.choices):
        return None
    claimed = ClaimedQuestion(fields)
    for choice in question.choices:
        place, claim = choice.wording.place, choice.claim
        try:
            if choice.right and not claim:
                problems.error(place, "The right answer needs a claim, since another has one.")
            elif claim and claimed.is_true(choice.wording.text, claim) != choice.right:
                marked, found = ("right", "false") if choice.right else ("wrong", "true")
                problems.error(place, f"This is marked {marked}, but {{{claim}}} is {found}.")
        except CardloreError as error:
            problems.error(place, error)
    return claimed.shown()


def run_tutorial(book: Rulebook) -> Tutorial:
    """Replay every step and find every key, noting what does not work."""
    page, problems, taught = book.page, Problems(), set[str]()
    steps: Steps = []
    keys: list[Json | None] = []
    right_ways: dict[int, str] = {}
    for at, step in enumerate(() if page.rules_only else page.steps):
        try:
            fields = fields_of(book, step.position)
            steps.append((fields, frames := _frames(solved := Step(fields))))
            right_ways[at] = _right_way(solved, frames)
            taught.update(*map(rules_shown, frames.values()))
        except CardloreError as error:
            problems.error(step.position.place_of(error.field), error)
    for question in (page.original or page).questions:
        key = None
        if question.choices and question.rule not in book.rule_ids:
            problems.error(question.wording.place, unknown("rule", question.rule, book.rule_ids))
        try:
            if not page.rules_only:
                key = _key(book, question, problems)
                taught |= {question.rule} if question.choices else rules_explained(key or {})
        except CardloreError as error:
            block = question.position
            problems.error(block.place_of(error.field) if block else question.wording.place, error)
        keys.append(key)
    packed = _packed(steps), _packed(keys)
    counted = [(fields, _without_sequels(frames)) for fields, frames in steps]
    # Other letters take more bytes, so the budget is for English.
    may_exceed = sum(map(len, packed)) > BUDGET_BYTES // 2 and spoken() is ENGLISH
    size = len(_packed([counted, keys])) if may_exceed else 0
    if size > BUDGET_BYTES and not problems.errors:
        sizes = [len(_packed(step)) for step in counted]
        problems.error(
            page.steps[sizes.index(max(sizes))].position.place if sizes else page.place,
            f"The lesson and quiz come to {size:,} bytes gzipped, and the budget is "
            f"{BUDGET_BYTES:,}. This is the largest step: give it fewer cards.",
        )
    return Tutorial(*packed, taught, problems, right_ways)


def frames_if_alike(step: Step, others: dict[str, Json]) -> dict[str, Json] | None:
    """A step's frames, if it goes every way just as these other frames do."""
    frames = {}
    for moves, frame in step.frames():
        path = PATH_SEPARATOR.join(moves)
        if path not in others or course_of(frame) != course_of(others[path]):
            return None
        frames[path] = frame
    return frames if len(frames) == len(others) else None


def runs_the_same(book: Rulebook, tutorial: Tutorial, parent: Rulebook) -> bool:
    """Whether every step goes just the same way under the parent's rules."""
    try:
        return all(
            frames_if_alike(Step(fields_of(parent, step.position)), frames)
            for step, (_, frames) in zip(book.page.steps, tutorial.steps, strict=True)
        )
    except CardloreError:
        return False
