"""Where a text's headings, fences, lists and Cardlore's own lines are, as a parser finds them.

Python-Markdown, which renders them, keeps no line numbers. markdown-it does.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock

OwnLines = Mapping[str, Callable[[str], object]]
"""Kinds of line that stand alone even within a paragraph, each with the test for one."""
_KINDS = {"list_item_open": "item", "blockquote_open": "quote", "comment": "comment"}
_MARGINS = ("", " ", "  ", "   ")
_DEEPEST = 100


class Part(NamedTuple):
    """A "heading", "fence", "item", "quote", "comment" or own line, from `start` up to `end`.

    `mark` is a heading's hashes or a fence's ticks, and `text` is what they hold.
    """

    kind: str
    start: int
    end: int
    mark: str = ""
    text: str = ""

    @property
    def is_closed(self) -> bool:
        """Whether a fence has its last line."""
        return self.text.count("\n") == self.end - self.start - 2


def _own_line(state: StateBlock, at: int, _end: int, silent: bool) -> bool:
    line = state.env["lines"][at]
    kind = next((kind for kind, fits in state.env["own"].items() if fits(line)), None)
    if kind and not silent:
        state.push(kind, "", 0).map = [at, at + 1]
        state.line = at + 1
    return bool(kind)


def _comment(state: StateBlock, at: int, _end: int, silent: bool) -> bool:
    """Whole lines from `<!--` to `-->`, whatever they hold."""
    lines, closings = state.env["lines"], state.env["closings"]
    if not lines[at].startswith("<!--") or not closings or closings[-1] < at:
        return False
    last = closings[bisect_left(closings, at)]
    if lines[last].partition("-->")[2]:
        return False
    if not silent:
        state.push("comment", "", 0).map = [at, last + 1]
        state.line = last + 1
    return True


@cache
def _parser(indented_code: bool) -> MarkdownIt:
    parser = MarkdownIt("zero", {"maxNesting": _DEEPEST}).disable(["inline", "text_join"])
    parser.enable(["heading", "fence", "list", "blockquote", "hr", *["code"] * indented_code])
    ends = ["paragraph", "blockquote", "list"]
    parser.block.ruler.before("blockquote", "own", _own_line, {"alt": ends})
    parser.block.ruler.before("blockquote", "comment", _comment, {"alt": ends})
    return parser


def parts_of(
    lines: Sequence[str], own: OwnLines | None = None, *, indented_code: bool = False
) -> Iterator[Part]:
    """The parts in the order of their first lines. Indented headings and fences are only text."""
    own = own or {}
    closings = [at for at, line in enumerate(lines) if "-->" in line]
    known = {"lines": lines, "own": own, "closings": closings}
    tokens = _parser(indented_code).parse("\n".join([*lines, ""]), known)
    for at, token in enumerate(tokens):
        if not token.map:
            continue
        start, end = token.map
        if token.type == "heading_open":
            if lines[start].startswith("#") and (title := tokens[at + 1].content):
                yield Part("heading", start, end, token.markup, title)
        elif token.type == "fence":
            if lines[start].partition(token.markup)[0] in _MARGINS:
                yield Part("fence", start, end, token.markup, token.content)
        elif token.type in _KINDS or token.type in own:
            yield Part(_KINDS.get(token.type, token.type), start, end)
