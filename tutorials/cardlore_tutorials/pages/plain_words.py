"""Whether what children are shown is short and easy enough."""

import re
from collections.abc import Iterator

from cardlore.teaching.bindings import unbound
from cardlore_tutorials.pages.model import Page, Wording
from cardlore_tutorials.pages.problems import Problems

MOST_WORDS = 14
MOST_SENTENCES = 5
MOST_LETTERS = 10
_HARD = re.compile(rf"[^\W\d]{{{MOST_LETTERS + 1},}}")
"""In English. Other languages have long words that are easy."""
_UNKIND = re.compile(r"\b(fools?|losers?|drunkards?|stupid|idiots?)\b", re.IGNORECASE)
_NOT_READ = re.compile(r"```.*?```|\]\([^)]*\)|[*_`\[]", re.DOTALL)
# Not within the brackets of a link or an image.
_BETWEEN_SENTENCES = re.compile(
    r"(?:(?<=[.!?])|(?<=[.!?]\*\*)|(?<=[.!?][\"”»]))\s+(?![^\[\]]*\][(\[])|\n\n+"
)


def sentences(text: str) -> list[str]:
    """Markdown cut at the ends of its sentences."""
    parts = _BETWEEN_SENTENCES.split(text)
    return [" ".join(part.split()) for part in parts if part.strip()]


def _faults(text: str, language: str) -> Iterator[str]:
    said = sentences(_NOT_READ.sub("", text))
    if len(said) > MOST_SENTENCES:
        yield f"has {len(said)} sentences. Keep to {MOST_SENTENCES}"
    for sentence in said:
        if (words := len(sentence.split())) > MOST_WORDS:
            yield f'has {words} words in "{sentence[:40]}…". Keep to {MOST_WORDS} a sentence'
        for word in _HARD.findall(sentence) if language == "en" else ():
            yield f'has the hard word "{word}". Keep to {MOST_LETTERS} letters'
        for word in _UNKIND.findall(sentence):
            yield f'says "{word}". Say who wins instead'


def _shown_to_children(page: Page) -> Iterator[Wording]:
    yield from filter(None, [page.intro])
    yield from (each.wording for rule in page.rules for each in (rule, *rule.rewordings))
    for step in page.steps:
        yield from (step.wording, *step.replies.values())
    for question in page.questions:
        yield from filter(None, [question.wording, question.why])
        for choice in question.choices:
            yield from (choice.wording, choice.feedback)


def check_plain_words(page: Page, problems: Problems) -> None:
    """Warn of each passage that a child of six would stumble on."""
    for wording in _shown_to_children(page):
        for fault in _faults(unbound(wording.child or wording.text), page.language):
            if wording.child:
                problems.warn(
                    wording.child_place or wording.place, f"The children's wording {fault}."
                )
            else:
                problems.warn(
                    wording.place, f'Children see this too, and it {fault}, or add "For children:".'
                )
