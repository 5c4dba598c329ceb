"""A page's body as a tree of headings, each with its labelled passages and fenced blocks."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cached_property

from cardlore import CardloreError
from cardlore.core.errors import unknown
from cardlore.core.records import field_value
from cardlore_tutorials.pages.diagrams import OPENING, Group, read_claimed, read_diagram
from cardlore_tutorials.pages.problems import Place, Problems
from cardlore_tutorials.pages.slips import LABELS, warn_of_slips
from cardlore_tutorials.pages.source import Line
from cardlore_tutorials.pages.structure import OwnLines, Part, parts_of

DATA_FENCES = ("position", "question")
_ATTRIBUTES = re.compile(r"\{:?([^{}]*)\}$")
_CODE_OR_COMMENT = re.compile(r"(^    .*|`[^`]*`|\\<)| ?<!--.*?-->")
_STRAY_TICKS = re.compile(rf"^( *```+ *(?:{'|'.join(DATA_FENCES)}))`+$", re.IGNORECASE)
_LANGUAGE = re.compile(r" *[`~]+ *([\w-]*)")


@dataclass(frozen=True)
class Syntax:
    """The labels and the blocks of one format. To an earlier format, later ones are plain text."""

    labels: tuple[str, ...]
    fences: tuple[str, ...]
    has_claims: bool = False

    @cached_property
    def label(self) -> re.Pattern[str]:
        """Matches the start of a labelled passage."""
        return re.compile(rf"[*_]*({'|'.join(self.labels)})[*_]*:[*_]*(?: +|$)", re.IGNORECASE)


SYNTAX = {
    1: Syntax(LABELS, DATA_FENCES),
    2: Syntax((*LABELS, "in short"), (*DATA_FENCES, "example"), has_claims=True),
}


@dataclass
class Passage:
    """Markdown up to the next label. A node's opening passage has none."""

    label: str
    place: Place
    lines: list[Line] = field(default_factory=list)
    diagrams: list[Group] = field(default_factory=list)

    @property
    def text(self) -> str:
        """Its Markdown."""
        return "\n".join(line.text for line in self.lines).strip("\n")


@dataclass
class Block:
    """A fence of `key: value` lines."""

    kind: str
    place: Place
    fields: dict[str, str] = field(default_factory=dict)
    places: dict[str, Place] = field(default_factory=dict)

    def place_of(self, key: str) -> Place:
        """The line of a field, or else the block's first."""
        return self.places.get(key, self.place)


@dataclass
class Node:
    """A heading and all that stands under it."""

    level: int
    title: str
    attributes: str
    place: Place
    passages: list[Passage] = field(default_factory=list)
    blocks: list[Block] = field(default_factory=list)
    children: list["Node"] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.passages.append(Passage("", self.place))


def outline(
    lines: list[Line],
    start: Place,
    syntax: Syntax,
    defines: Callable[[str], bool],
    problems: Problems,
) -> tuple[Node, list[str]]:
    """The tree of a body, whose root holds what comes before any heading, and its definitions."""
    path, definitions, read = [Node(0, "", "", start)], [], 0
    own: OwnLines = {"label": syntax.label.match, "definition": defines}
    for part in parts_of([_STRAY_TICKS.sub(r"\1", line.text) for line in lines], own):
        if part.kind in ("item", "quote") or part.start < read:
            continue
        node, first = path[-1], lines[part.start]
        node.passages[-1].lines += _prose(lines[read : part.start], problems)
        read = part.end
        if part.kind == "comment":
            continue
        if part.kind == "fence":
            _add_fence(node, part, lines[part.start : part.end], syntax, problems)
        elif part.kind == "heading":
            title, attributes, *_ = *_ATTRIBUTES.split(_uncommented(part.text)), ""
            child = Node(len(part.mark), title.strip(), attributes, first.place)
            path = [above for above in path if above.level < child.level]
            path[-1].children.append(child)
            path.append(child)
        elif label := syntax.label.match(first.text):
            rest = first._replace(text=_uncommented(first.text[label.end() :]))
            node.passages.append(Passage(label[1].lower(), first.place, [rest]))
        else:
            read = _end_of_footnote(lines, read) if first.text.lstrip()[:2] == "[^" else read
            definitions.append("\n".join(line.text for line in lines[part.start : read]))
            node.passages[-1].lines.append(first._replace(text=""))
    path[-1].passages[-1].lines += _prose(lines[read:], problems)
    return path[0], definitions


def _prose(lines: list[Line], problems: Problems) -> list[Line]:
    warn_of_slips(lines, problems)
    return [line._replace(text=_uncommented(line.text)) for line in lines]


def _uncommented(text: str) -> str:
    return _CODE_OR_COMMENT.sub(r"\1", text).rstrip()


def _end_of_footnote(lines: list[Line], start: int) -> int:
    """A footnote goes on for as long as its lines are indented."""
    at_margin = (at for at in range(start, len(lines)) if lines[at].text[:1].strip())
    return next(at_margin, len(lines))


def _add_fence(
    node: Node, fence: Part, lines: list[Line], syntax: Syntax, problems: Problems
) -> None:
    (place, opening), passage = lines[0], node.passages[-1]
    kind, kinds = _LANGUAGE.findall(opening)[0].lower(), [*syntax.fences, "cards"]
    if not fence.is_closed:
        problems.error(place, f"This block is never closed. End it with a line of {fence.mark}.")
    elif kind in syntax.fences:
        node.blocks.append(_read_block(kind, lines, problems))
    elif opening.lower() == OPENING:
        passage.lines.append(Line(place, ""))
        try:
            for place, text in lines[1:-1] if syntax.has_claims else ():
                passage.diagrams += read_claimed(text, place)
            passage.diagrams += [] if syntax.has_claims else read_diagram(fence.text)
        except CardloreError as error:
            problems.error(place, error)
    elif passage.label and kind not in kinds and get_close_matches(kind, kinds, cutoff=0.75):
        problems.error(place, unknown("kind of block", kind, kinds))
    else:
        passage.lines += lines
        if kind == "cards":
            cause = f'This is shown as code. To draw it, start the line with exactly "{OPENING}".'
            problems.warn(place, cause)


def _read_block(kind: str, lines: list[Line], problems: Problems) -> Block:
    block = Block(kind, lines[0].place)
    for place, text in lines[1:-1]:
        key, colon, value = text.partition("#")[0].partition(":")
        key = key.strip().lower()
        if key and not colon:
            problems.error(place, f'Write each line of a {kind} as "key: value".')
        elif key in block.fields:
            problems.error(place, f'"{key}" is given twice.')
        elif key:
            block.fields[key] = field_value(value)
            block.places[key] = place
    return block
