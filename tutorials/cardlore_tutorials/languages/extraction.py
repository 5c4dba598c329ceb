"""Finding every message in the engine, the generator, the templates and the scripts."""

import ast
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import IO, Any

from babel.messages import Catalog
from babel.messages.extract import extract, extract_from_dir

import cardlore
from cardlore_tutorials.pages.source import shown, text_of

NOTE = "Translators:"
"""Begins a comment, in a script or a template, that goes into the catalogue."""
Found = tuple[int, str, tuple[str, ...], list[str]]
"""A line, the gettext function that would ask for a message, its arguments, and comments."""
_VOICES = {"you": "Said to the player whom it is about", "child": "Said to a child"}
_TEXT_AT = {"Message": 0, "tell": 1}


def _literal(wording: ast.expr) -> str:
    if isinstance(wording, ast.Constant) and isinstance(wording.value, str):
        return wording.value
    raise ValueError(f"line {wording.lineno}: A wording must be a literal: {ast.unparse(wording)}")


def _is_built_text(node: ast.expr) -> bool:
    """Whether it makes a string, where a ready message could also stand."""
    match node:
        case ast.Constant(str()) | ast.JoinedStr() | ast.BinOp():
            return True
        case ast.IfExp(body=one, orelse=other):
            return _is_built_text(one) or _is_built_text(other)
        case ast.Call(func=ast.Attribute(value=text)) | ast.Subscript(value=text):
            return _is_built_text(text)
        case ast.BoolOp(values=texts) | ast.Tuple(elts=texts) | ast.Dict(values=texts):
            return any(map(_is_built_text, texts))
    return False


def _wordings(call: ast.Call, text: ast.expr) -> Iterator[Found]:
    general = _literal(text)
    named = {keyword.arg: keyword.value for keyword in call.keywords}
    if "plural" in named:
        yield call.lineno, "ngettext", (general, _literal(named["plural"])), []
    elif "context" in named and "{context" not in general:
        yield call.lineno, "pgettext", (_literal(named["context"]), general), []
    else:
        yield call.lineno, "gettext", (general,), []
    for voice, note in _VOICES.items():
        if voice in named:
            yield call.lineno, "pgettext", (voice, _literal(named[voice])), [f"{note}: {general}"]


def _found_in(call: ast.Call) -> Iterator[Found]:
    name = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
    if name == "_form":
        form = _literal(call.args[0])
        for word in call.args[2:]:
            yield word.lineno, "pgettext", (form, _literal(word)), [f"Fills {{…:{form}}}."]
    elif name == "lore":
        context, english, note = map(_literal, call.args)
        yield call.lineno, "pgettext", (context, english), [note]
    elif name in _TEXT_AT and len(call.args) > _TEXT_AT[name]:
        text = call.args[_TEXT_AT[name]]
        passes_on = any(keyword.arg is None for keyword in call.keywords)
        if _is_built_text(text) or (name == "Message" and not passes_on):
            yield from _wordings(call, text)


def extract_messages(file: IO[bytes], *_: Any, **__: Any) -> Iterator[Found]:
    """Babel's extraction method for `Message`, `tell` and the forms of words.

    It raises ValueError at a wording that is not a literal.
    """
    calls = (node for node in ast.walk(ast.parse(file.read())) if isinstance(node, ast.Call))
    return iter(sorted(found for call in calls for found in _found_in(call)))


_METHODS: list[tuple[str, Any]] = [
    ("**.py", extract_messages),
    ("render/templates/*.html", "jinja2.ext:babel_extract"),
    ("web/**.js", "javascript"),
]
_OPTIONS = {"render/templates/*.html": {"trimmed": "true", "silent": "false"}}


def template(scripts: Path | None = None) -> Catalog:
    """Every message, untranslated, with those in a folder of an author's Python."""
    catalogue = Catalog(project="Cardlore", version=cardlore.__version__, charset="utf-8")
    for package in Path(cardlore.__file__).parent, Path(__file__).parents[1]:
        found = extract_from_dir(
            package, _METHODS, _OPTIONS, comment_tags=[NOTE], strip_comment_tags=True
        )
        for file, line, message, comments, context in found:
            place = f"{package.name}/{file}", line
            catalogue.add(message, locations=[place], auto_comments=comments, context=context)
    for script in sorted(scripts.glob("[!.]*.py")) if scripts else ():
        try:
            own = list(extract(_METHODS[0][1], BytesIO(text_of(script.read_bytes()).encode())))
        except ValueError as error:
            raise cardlore.CardloreError(f"{shown(script)}: {error}") from error
        for line, message, comments, context in own:
            place = script.name, line
            catalogue.add(message, locations=[place], auto_comments=comments, context=context)
    return catalogue
