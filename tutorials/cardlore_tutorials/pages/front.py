"""The front matter of a rules page.

MkDocs reads broken front matter as empty, and `off` as False, so Cardlore's keys are read here.
"""

import json
import re
from collections.abc import Callable
from difflib import get_close_matches

import yaml

from cardlore import CardloreError
from cardlore.core.errors import unknown
from cardlore.core.packs import pack_of
from cardlore.core.registry import MOST_PLAYERS
from cardlore_tutorials.pages.aliases import has_modest_aliases
from cardlore_tutorials.pages.diagrams import read_diagram
from cardlore_tutorials.pages.model import FORMAT, MOST_PICTURED, Page, Picture
from cardlore_tutorials.pages.problems import Place, Problems
from cardlore_tutorials.pages.source import Line

ID = re.compile(r"[a-z0-9]+(?:-[a-z0-9]+)*")
_KEY_AND_VALUE = re.compile(r"( *(?:- +|[\w-]+ *: +))(.*)")
_CURLY = r"[“‘]((?:[^“”‘]|“[^“”]*”|‘[^‘’]*’)*?)[”’]"
_CURLY_VALUE = re.compile(rf"{_CURLY}(?=(?: +#.*)?$)")
_QUOTED_ITEM = re.compile(rf"""(?<=[\[,]) *(?:"(?:[^"\\]|\\.)*"|'[^']*'|{_CURLY}(?= *[,\]]))""")
_COUNTS = re.compile(r"([0-9]{1,4})(?: *(?:[-–—]|to) *([0-9]{1,4}))?")
_A_SLIP = 0.8
"""A key this like one of Cardlore's was meant to be it."""


def _text(values: list[str]) -> str:
    if len(values) != 1:
        raise CardloreError("takes one value")
    return " ".join(values[0].split())


def _id(values: list[str]) -> str:
    if not ID.fullmatch(text := _text(values).lower()):
        raise CardloreError("takes an id of small Latin letters, digits and hyphens")
    return text


def _number(values: list[str]) -> int:
    if not re.fullmatch("[0-9]{1,4}", text := _text(values)):
        raise CardloreError(f'takes a whole number, not "{text[:40]}"')
    return int(text)


def _switch(values: list[str]) -> bool:
    if (text := _text(values).lower()) not in ("yes", "no", "true", "false"):
        raise CardloreError('takes "yes" or "no"')
    return text in ("yes", "true")


def _words(values: list[str]) -> list[str]:
    return [word.lower() for value in values for word in re.findall(r"[^\s,]+", value)]


def _players(values: list[str]) -> tuple[int, ...]:
    counts: set[int] = set()
    for part in re.split(r",? or |,", ",".join(values).lower()):
        found = _COUNTS.fullmatch(part.strip())
        if not found or not 1 <= int(found[1]) <= int(found[2] or found[1]) <= MOST_PLAYERS:
            raise CardloreError(f'takes counts from 1 to {MOST_PLAYERS}, as in "2-6" or "4, 6"')
        counts.update(range(int(found[1]), int(found[2] or found[1]) + 1))
    return tuple(sorted(counts))


def _pack(values: list[str]) -> tuple[int, ...]:
    sizes = tuple(_number([size]) for size in _text(values).split("+"))
    try:
        return tuple(len(pack_of(size)) for size in sizes)
    except CardloreError as error:
        raise CardloreError(f'takes standard packs. {error} Write two as "52 + 52"') from error


def _picture(values: list[str]) -> Picture:
    advice = f'takes up to {MOST_PICTURED} cards, as in "9S/JS 9D"'
    try:
        groups = read_diagram(" ".join(values))
    except CardloreError as error:
        raise CardloreError(f"{advice}. {error}".removesuffix(".")) from error
    places = tuple(tuple(place) for group in groups for place in group.places)
    if not 1 <= sum(map(len, places)) <= MOST_PICTURED:
        raise CardloreError(advice)
    return places


_KEYS: dict[str, Callable[[list[str]], object]] = {
    "format": _number, "game": _id, "title": _text, "summary": _text, "russian": _text,
    "back-translation": _text, "names": list, "search": list, "age": _number, "minutes": _number,
    "teaches": _text, "extends": _id, "group": _text, "base": _switch, "twists": _words,
    "options": _words, "description": _text, "rules-only": _switch, "picture": _picture,
}  # fmt: skip
_KEYS_IF_RULES_ONLY = _KEYS | {"players": _players, "pack": _pack}
"""Any other page may have these two for its theme."""
_KEYS_OF_MKDOCS = (
    "author", "authors", "categories", "comments", "date", "hide", "icon", "image", "keywords",
    "redirect", "revision_date", "social", "source", "status", "subtitle", "tags", "template",
)  # fmt: skip


def page_of(path: str, lines: list[Line], problems: Problems) -> Page | None:
    """A page with its front matter filled in; None if it cannot be told what the page is.

    `lines` start with the opening `---`.
    """
    texts = [_with_straight_quotes(line.text) for line in lines]
    straightened = [Line(line.place, text) for line, text in zip(lines, texts, strict=True)]
    if not has_modest_aliases(straightened, problems):
        return None
    if (root := _mapping(texts, lines, problems)) is None:
        return None
    page = Page(path, {}, game="", title="")
    passed_on: list[tuple[yaml.Node, yaml.Node]] = []
    is_rules_only = any(str(key.value).lower() == "rules-only" for key, _ in root.value)
    keys = _KEYS_IF_RULES_ONLY if is_rules_only else _KEYS
    for key, value in root.value:
        place = lines[min(key.start_mark.line, len(lines) - 1)].place
        if not isinstance(key, yaml.ScalarNode):
            problems.error(place, 'Front matter is made of "key: value" lines.')
            return None
        name = key.value.lower()
        if name in page.places:
            problems.error(place, f'"{name}" is given twice.')
        elif name not in keys or (name == "search" and isinstance(value, yaml.MappingNode)):
            key.value = name if name in (*_KEYS, *_KEYS_OF_MKDOCS) else key.value
            passed_on += [(key, value)] * _may_pass(name, place, problems)
        elif not _read_key(page, name, value, place, problems):
            return None
        elif keys[name] is _text and (lost := _comment_after(value, texts)):
            cause = f'"{lost[:40]}" is read as a comment. To keep it, put the {name} in quotes.'
            problems.warn(place, cause)
        page.places[name] = place
    stated = ("players", "pack") if page.rules_only and not page.extends else ()
    for name in ("game", "title", *stated):
        if name not in page.places:
            problems.error(lines[0].place, f'The front matter needs a line "{name}: …".')
    page.passed_on = _as_yaml(passed_on, lines[0].place, problems)
    if stated and not (page.players and page.pack):
        return None
    return page if page.game else None


def _with_straight_quotes(line: str) -> str:
    """Curly quotes round a whole value or item become YAML's. Any others are part of the text."""

    def straight(found: re.Match[str]) -> str:
        return found[0] if found[1] is None else json.dumps(found[1], ensure_ascii=False)

    if not (pair := _KEY_AND_VALUE.fullmatch(line)):
        return line
    start, value = pair.groups()
    if whole := _CURLY_VALUE.match(value):
        return start + straight(whole)
    return start + (_QUOTED_ITEM.sub(straight, value) if value.startswith("[") else value)


def _mapping(texts: list[str], lines: list[Line], problems: Problems) -> yaml.MappingNode | None:
    try:
        root = yaml.compose("\n".join(texts), yaml.SafeLoader)
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        place = lines[min(mark.line, len(lines) - 1) if mark else 0].place
        cause = getattr(error, "problem", None) or "it cannot be read"
        problems.error(place, f'Broken front matter: {cause}. Put a value with ":" in quotes.')
        return None
    if not isinstance(root, yaml.MappingNode):
        problems.error(lines[0].place, 'Front matter is made of "key: value" lines.')
        return None
    return root


def _read_key(page: Page, name: str, node: yaml.Node, place: Place, problems: Problems) -> bool:
    """Set one of a page's fields. False if the page is in a format that cannot be read."""
    items = node.value if isinstance(node, yaml.SequenceNode) else [node]
    try:
        if not all(isinstance(item, yaml.ScalarNode) for item in items):
            raise CardloreError("takes a value, or a list of values in [brackets]")
        value = _KEYS_IF_RULES_ONLY[name]([item.value.strip() for item in items if item.value])
    except CardloreError as error:
        problems.error(place, f'"{name}" {error}.')
        return True
    setattr(page, name.replace("-", "_"), value)
    if name == "format" and not 1 <= page.format <= FORMAT:
        problems.error(
            place,
            f"This page is in format {value}, and this Cardlore reads formats 1 to {FORMAT}. "
            "A newer Cardlore may open it.",
        )
        return False
    return True


def _comment_after(node: yaml.Node, texts: list[str]) -> str:
    """What YAML dropped from the end of a value with no quotes."""
    is_bare = isinstance(node, yaml.ScalarNode) and not node.style
    line = texts[min(node.end_mark.line, len(texts) - 1)]
    return line[node.end_mark.column :].strip() if is_bare else ""


def _may_pass(name: str, place: Place, problems: Problems) -> bool:
    """Whether a key that is not Cardlore's goes on to MkDocs, its theme and its plugins."""
    if name in (*_KEYS, *_KEYS_OF_MKDOCS):
        return True
    if get_close_matches(name[:80], _KEYS, cutoff=_A_SLIP):
        problems.error(place, unknown("key", name, _KEYS))
        return False
    cause = f'Cardlore does not use the key "{name[:80]}", and leaves it to MkDocs.'
    problems.warn(
        place, cause + ' It reads it beside "rules-only: yes".' * (name in _KEYS_IF_RULES_ONLY)
    )
    return True


def _as_yaml(pairs: list[tuple[yaml.Node, yaml.Node]], place: Place, problems: Problems) -> str:
    if not pairs:
        return ""
    try:
        text: str = yaml.serialize(
            yaml.MappingNode("tag:yaml.org,2002:map", pairs, flow_style=False)
        )
        yaml.safe_load(text)
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        problems.error(place, f"Broken front matter: {getattr(error, 'problem', error)}.")
        return ""
    return text
