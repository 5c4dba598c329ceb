"""The body of a rules page: its rules, lesson and quiz."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from markdown.extensions.toc import slugify_unicode

from cardlore.core.errors import unknown
from cardlore.teaching.bindings import unbound
from cardlore_tutorials.pages.front import ID, page_of
from cardlore_tutorials.pages.limits import within_limits
from cardlore_tutorials.pages.model import (
    RULE_SECTIONS,
    Choice,
    LessonStep,
    Origin,
    Page,
    Question,
    Rule,
    Wording,
)
from cardlore_tutorials.pages.outline import SYNTAX, Block, Node, Passage, outline
from cardlore_tutorials.pages.problems import Problems
from cardlore_tutorials.pages.source import Line, split_front_matter
from cardlore_tutorials.pages.structure import parts_of
from cardlore_tutorials.pages.unmarking import unmark

# The page's own headings have these anchors.
RESERVED_IDS = (
    "title",
    "lesson",
    "rules",
    "quiz",
    "table",
    "tips",
    "sources",
    "differences",
    "figures",
)
_SECTIONS = {
    title.lower(): title for title in (*RULE_SECTIONS, "Tips", "Sources", "Lesson", "Quiz")
}
_FIRST_RULE_MARKS = re.compile(rf" *#(?P<id>{ID.pattern})(?: +after=(?P<after>{ID.pattern}))? *")
_WHEN = re.compile(r" *when +(?P<when>\S.*)")
_RULE_MARKS = re.compile(
    rf"{_FIRST_RULE_MARKS.pattern}(?P<custom>\bcustom *)?(?P<same>\bsame *)?"
    rf"(?:\b{_WHEN.pattern})?"
)
_OPTION_NOTE = re.compile(r"[-*+] +`([\w-]+)`:? *(.*)")
_CHOICE = re.compile(r"(?:[-*+]|\d+\.) +\[ *([xXхХ]?) *\] +(.*)")  # Latin or Cyrillic
_CLAIM = re.compile(r"(?<!\])\{([^{}]*)\}$")


def read_page(
    path: str, lines: list[Line], defines: Callable[[str], bool], problems: Problems
) -> Page | None:
    """The page in these lines; None if not even its game can be told."""
    if not within_limits(lines, problems):
        return None
    front, body = split_front_matter(lines)
    if front is None:
        problems.error(lines[0].place, 'A rules page opens with front matter between two "---".')
        return None
    if page := page_of(path, front, problems):
        root, definitions = outline(body, front[-1].place, SYNTAX[page.format], defines, problems)
        _Reader(page, Origin(path, tuple(definitions)), problems).read(root)
    return page


class _Reader:
    def __init__(self, page: Page, origin: Origin, problems: Problems) -> None:
        self.page = page
        self.origin = origin
        self.error = problems.error

    def _wording(self, passage: Passage) -> Wording:
        first = next((line.place for line in passage.lines if line.text), passage.place)
        return Wording(first, self.origin, passage.text, tuple(passage.diagrams))

    def read(self, root: Node) -> None:
        self.page.intro = self._prose(root)
        seen: set[str] = set()
        for node in root.children:
            title = _SECTIONS.get(node.title.lower())
            if node.level != 2:
                self.error(node.place, 'A section starts with "##". The title is in front matter.')
            elif title is None:
                cause = unknown("section", node.title, _SECTIONS.values())
                self.error(node.place, f"{cause} The sections are {', '.join(_SECTIONS.values())}.")
            elif title in seen:
                self.error(node.place, f'The section "{title}" comes twice.')
            else:
                seen.add(title)
                self._section(title, node)
        if self.page.format > 1:
            unmark(self.page)

    def _title(self, node: Node) -> str:
        """A heading's words. Braces at its end may belong to a binding."""
        is_bound = self.page.format > 1 and node.title.endswith("]") and "#" not in node.attributes
        return f"{node.title}{{{node.attributes}}}" if is_bound else node.title

    def _id(self, node: Node) -> str:
        """That of a step or a question: as its heading gives it, or else made of its words."""
        given = _FIRST_RULE_MARKS.fullmatch(node.attributes.lower())
        title = unbound(self._title(node))
        return given["id"] if given else slugify_unicode(title, "-") or title

    def _section(self, title: str, node: Node) -> None:
        page, prose = self.page, self._prose(node)
        if title in ("Tips", "Sources"):
            setattr(page, title.lower(), prose)
            self._no_headings(node)
            return
        if title == "House rules":
            self._option_notes(node.passages[0].lines)
        elif prose:
            self.error(prose.place, f'Text in "{title}" belongs under a "###" heading.')
        for child in node.children:
            if title == "Lesson":
                self._chapter(child)
            elif title == "Quiz":
                self._question(child)
            else:
                self._rule(title, child)

    def _prose(self, node: Node) -> Wording | None:
        self._blocks(node, None)
        opening = self._passages(node, ())[0][1]
        return opening or None

    def _no_headings(self, node: Node) -> None:
        for child in node.children:
            self.error(child.place, f'No heading can stand under "{node.title}".')

    def _passages(self, node: Node, labels: Sequence[str]) -> list[tuple[str, Wording]]:
        """A node's passages. Each "For children:" belongs to the one before it."""
        found: list[tuple[str, Wording]] = []
        for passage in node.passages:
            if passage.label == "for children" and not found[-1][1].child:
                label, last = found.pop()
                last = replace(last, diagrams=(*last.diagrams, *passage.diagrams))
                found.append((label, replace(last, child=passage.text, child_place=passage.place)))
            elif passage.label in ("", *labels):
                found.append((passage.label, self._wording(passage)))
            else:
                self.error(passage.place, f'"{passage.label.capitalize()}:" does not belong here.')
        return found

    def _labelled(self, node: Node, labels: Sequence[str]) -> dict[str, Wording]:
        once: dict[str, Wording] = {}
        for label, wording in self._passages(node, labels):
            if once.setdefault(label, wording) is not wording:
                self.error(wording.place, f'"{label.capitalize()}:" comes twice.')
        return once

    def _blocks(self, node: Node, kind: str | None) -> Block | None:
        fitting = [block for block in node.blocks if block.kind == kind][:1]
        for block in node.blocks:
            if block not in fitting:
                self.error(block.place, f'This "{block.kind}" block does not belong here.')
        return fitting[0] if fitting else None

    def _rule(self, section: str, node: Node) -> None:
        is_later = self.page.format > 1
        found = (_RULE_MARKS if is_later else _FIRST_RULE_MARKS).fullmatch(node.attributes.lower())
        marks = found.groupdict("") if found else {}
        if not found and _RULE_MARKS.fullmatch(node.attributes.lower()):
            self.error(node.place, 'A rule with "custom", "same" or "when" needs "format: 2".')
        elif not found:
            self.error(node.place, 'A rule needs an id last in its heading: "### Beat it {#beat}".')
        elif marks["id"] in RESERVED_IDS or any(r.id == marks["id"] for r in self.page.rules):
            self.error(node.place, f'The id "{marks["id"]}" is in use on this page already.')
        elif not is_later:
            self._no_headings(node)
            self.page.rules.append(self._worded(section, node, marks))
        else:
            rewordings = tuple(self._rewording(section, child, marks) for child in node.children)
            rule = self._worded(section, node, marks)
            self.page.rules.append(replace(rule, rewordings=rewordings))

    def _rewording(self, section: str, node: Node, marks: dict[str, str]) -> Rule:
        self._no_headings(node)
        if not (found := _WHEN.fullmatch(node.attributes.lower())):
            cause = 'A heading under a rule rewords it, and says when: "#### Title {when cap=off}".'
            self.error(node.place, cause)
        return self._worded(section, node, marks | {"when": found["when"] if found else ""})

    def _worded(self, section: str, node: Node, marks: dict[str, str]) -> Rule:
        examples = tuple(block for block in node.blocks if block.kind == "example")
        self._blocks(replace(node, blocks=[b for b in node.blocks if b not in examples]), None)
        (_, wording), *labelled = self._passages(node, ["ruling", "in short"])
        if not wording:
            self.error(node.place, f'The rule "{marks["id"]}" has no text.')
        in_short = [each for label, each in labelled if label == "in short"]
        drawn = tuple(group for each in (wording, *in_short) for group in each.diagrams)
        if marks.get("custom"):  # The engine has no say in a line that claims nothing.
            drawn = tuple(g if g.line and g.line.claim else g._replace(line=None) for g in drawn)
        for each in in_short[1:]:
            self.error(each.place, '"In short:" comes twice.')
        return Rule(
            marks["id"],
            node.title,
            section,
            replace(wording, place=node.place, diagrams=drawn),
            tuple(each for label, each in labelled if label == "ruling"),
            marks["after"],
            self.page.game,
            marks.get("when", "").strip(),
            next(iter(in_short), None),
            examples,
            custom=bool(marks.get("custom")),
            is_bound=self.page.format > 1,
            is_same=bool(marks.get("same")),
        )

    def _option_notes(self, lines: list[Line]) -> None:
        notes, name = self.page.option_notes, ""
        items = [part for part in parts_of([line.text for line in lines]) if part.kind == "item"]
        starts = {part.start for part in items}
        listed = {at for part in items for at in range(part.start + 1, part.end)}
        for at, (place, text) in enumerate(lines):
            if at in starts and (item := _OPTION_NOTE.match(text)):
                name = item[1].lower()
                if name in notes:
                    self.error(place, f'The option "{name}" is described twice.')
                notes[name] = Wording(place, self.origin, item[2])
            elif name and text and (at in listed or text.startswith(" ")):
                notes[name] = replace(notes[name], text=f"{notes[name].text}\n{text.strip()}")
            elif text:
                self.error(place, 'Describe each option in a list item, as in "- `cap`: …".')

    def _chapter(self, chapter: Node) -> None:
        """A heading with steps under it is a chapter. One without is a step of its own."""
        if chapter.children and (prose := self._prose(chapter)):
            self.error(prose.place, 'Text in a chapter belongs under a "####" step.')
        for node in chapter.children or [chapter]:
            self._no_headings(node)
            replies = self._labelled(node, ["hint", "done", "missed"])
            wording, position = replies.pop(""), self._blocks(node, "position")
            if position and wording:
                titles = self._title(chapter), self._title(node)
                step = LessonStep(*titles, wording, replies, position, self._id(node))
                is_given = _FIRST_RULE_MARKS.fullmatch(node.attributes.lower())
                named_by = "" if is_given else unbound(step.title)
                self.page.steps.append(replace(step, named_by=named_by))
            else:
                self.error(node.place, "A step needs its text, and a ```position block.")

    def _question(self, node: Node) -> None:
        self._no_headings(node)
        choices = [choice for passage in node.passages for choice in self._choices(passage)]
        parts, position = self._labelled(node, ["why", "rule"]), self._blocks(node, "question")
        opening, rule = parts[""], parts["rule"].text.strip("`").lower() if "rule" in parts else ""
        asked = f"{opening.text}\n\n{self._title(node)}".strip()
        is_claimed = any(choice.claim for choice in choices)
        if position and choices and not is_claimed and self.page.format > 1:
            self.error(node.place, 'Beside a ```question block, the "- [x]" answer needs a claim.')
        elif bool(position) == bool(choices) and not is_claimed:
            self.error(node.place, 'A question has either a ```question block or "- [x]" answers.')
        elif choices and len({choice.right for choice in choices}) < 2:
            lacking = "wrong" if choices[0].right else "right"
            self.error(node.place, f"This question has no {lacking} answer.")
        elif bool(choices) != bool(rule):
            self.error(
                node.place, 'A question has "Rule: its-id" when, and only when, it has "- [x]".'
            )
        else:
            wording = replace(opening, place=node.place, text=asked)
            self.page.questions.append(
                Question(wording, parts.get("why"), position, tuple(choices), rule, self._id(node))
            )

    def _choices(self, passage: Passage) -> list[Choice]:
        """Take the answers, and the feedback quoted under each, out of a passage."""
        # Feedback may be indented however far, as it is when lined up with its answer's words.
        texts = [re.sub("^ +>", ">", line.text) for line in passage.lines]
        answers: dict[int, list[int]] = {}
        quoted: set[int] = set()
        for part in parts_of(texts):
            if part.kind == "item" and _CHOICE.match(texts[part.start]):
                answers[part.start] = [*range(part.start, part.end)]
            elif part.kind == "quote" and answers:
                quoted.update(span := range(part.start, part.end))
                answers[max(answers)] += span
        choices = [
            self._choice(passage.lines, sorted(set(span)), quoted) for span in answers.values()
        ]
        taken = {at for span in answers.values() for at in span}
        passage.lines = [line for at, line in enumerate(passage.lines) if at not in taken]
        return choices

    def _choice(self, lines: list[Line], span: list[int], quoted: set[int]) -> Choice:
        place, first = lines[span[0]]
        tick, start = _CHOICE.findall(first)[0]
        more = [lines[at].text.strip() for at in span[1:] if at not in quoted]
        feedback = [lines[at].text.lstrip("> ") for at in span[1:] if at in quoted]
        if not feedback:
            self.error(place, 'Explain this answer on a line under it that starts with ">".')
        answer, why = (" ".join(filter(None, part)) for part in ([start, *more], feedback))
        claim = ""
        if self.page.format > 1 and (found := _CLAIM.search(answer)):
            answer, claim = answer[: found.start()], found[1]
        says, explains = (Wording(place, self.origin, text.strip()) for text in (answer, why))
        return Choice(says, bool(tick), explains, claim.strip())
