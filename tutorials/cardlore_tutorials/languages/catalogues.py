"""Reading and writing the .po files that hold a translation."""

import re
from codecs import BOM_UTF8
from io import BytesIO, StringIO
from pathlib import Path
from typing import Any

from babel import UnknownLocaleError
from babel.messages import Catalog
from babel.messages import Message as Entry
from babel.messages.pofile import PoFileError, read_po, unescape, write_po

from cardlore_tutorials.pages.problems import Place, Problems
from cardlore_tutorials.pages.source import decode, shown

_MOST_BYTES = 10_000_000
_CHARSET = re.compile(r"charset=[\w-]+")
_STRING = re.compile(r'(#.*|(msg(ctxt|id|id_plural|str(\[\d+\])?) +)?"(\\.|[^"\\])*")?')
_UNFILLED = re.compile(
    rb'^"(Project-Id|Report-Msgid|POT-Creation|PO-Revision|Generated|L.*<(EMAIL@|LL@li)).*\n',
    re.MULTILINE,
)
_OUR_HEADER = re.compile(rb"# (The prose of \S+\.md|The words of (the engine and|mkdocs\.yml))")
_SOURCES = re.compile(rb"^#: (.*)", re.MULTILINE)


def has_our_header(file: Path) -> bool:
    """Whether a file begins as those of `cardlore translate` do."""
    return bool(_OUR_HEADER.match(file.read_bytes().removeprefix(BOM_UTF8)))


def is_another_programs(file: Path) -> bool:
    """Whether a file says where its messages come from, and that is not Cardlore."""
    sources = b" ".join(_SOURCES.findall(file.read_bytes()))
    return bool(sources) and b"cardlore" not in sources and not has_our_header(file)


def empty_catalogue(code: str, **details: Any) -> Catalog:
    """One for a language, whose region may follow a hyphen, as in "pt-BR"."""
    return Catalog(code.replace("-", "_"), **details)


def read_catalogue(file: Path, code: str, problems: Problems) -> Catalog:
    """A file's entries. There are none if it is not there or cannot be read."""
    empty = empty_catalogue(code)
    lines = decode(file.read_bytes(), shown(file), problems, _MOST_BYTES) if file.is_file() else []
    for place, text in lines or ():
        if not _STRING.fullmatch(text.strip()):
            problems.error(place, 'Each text stands in "quotes", with \\" for one inside it.')
            return empty
    source = _CHARSET.sub("charset=utf-8", "\n".join(line.text for line in lines or ()), count=1)
    try:
        catalogue = read_po(StringIO(source), empty.locale, abort_invalid=True) if source else empty
    except (PoFileError, ValueError, UnknownLocaleError) as error:
        place = Place(shown(file), getattr(error, "lineno", 0) + 1)
        problems.error(place, f"This catalogue cannot be read: {error}.")
        return empty
    for entry in catalogue:  # Babel takes a fuzzy entry's old original for a translator's comment.
        quoted = [line for line in entry.user_comments if line.startswith("|")]
        entry.user_comments = [line for line in entry.user_comments if line not in quoted]
        old = "".join(unescape(line[line.find('"') :]) for line in quoted if "msgctxt" not in line)
        entry.previous_id = [old] if old else []
    return catalogue


def is_done(entry: Entry | None) -> bool:
    """Whether an entry has a translation that no tool has marked as doubtful."""
    if entry is None or entry.fuzzy or not entry.string:
        return False
    return isinstance(entry.string, str) or all(entry.string)


def write_catalogue(file: Path, catalogue: Catalog, about: str) -> None:
    """Write a file that changes only when its entries do."""
    catalogue.fuzzy, catalogue.header_comment = False, f"# {about}"
    for entry in catalogue:  # Babel guesses at formats, by which editors would refuse our grammar.
        entry.flags &= {"fuzzy"}
    write_po(data := BytesIO(), catalogue, width=100, include_previous=True, include_lineno=False)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(_UNFILLED.sub(b"", data.getvalue()))
