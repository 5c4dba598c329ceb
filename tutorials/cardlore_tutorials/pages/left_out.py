"""Python files that a site leaves out, as with `exclude_docs: "*.py"`.

A game that is published cannot do without its own.
"""

from math import inf
from pathlib import Path

from cardlore_tutorials.pages.contents import Contents
from cardlore_tutorials.pages.front import ID
from cardlore_tutorials.pages.library import GAMES_FOLDER, Library, built_in_games
from cardlore_tutorials.pages.problems import Problems
from cardlore_tutorials.pages.scripts import QUOTED_ID, REGISTERED, Scripts
from cardlore_tutorials.pages.source import Line, decode, shown, split_front_matter


def _lines(file: Path) -> list[Line]:
    return decode(file.read_bytes(), "", Problems(), inf) or []


def _left_out(docs: Path, contents: Contents) -> list[Path]:
    files = (docs / GAMES_FOLDER).glob("[!.]*.py")
    return [file for file in files if not contents.publishes(f"{GAMES_FOLDER}/{file.name}")]


def not_to_run(docs: Path, contents: Contents) -> list[Path]:
    """Those that name none of the site's own games. They may be unfinished."""
    files = _left_out(docs, contents)
    fronts = (split_front_matter(_lines(docs / path))[0] or [] for path in contents.pages if files)
    named = {word for front in fronts for _, text in front for word in ID.findall(text.lower())}
    own = named.difference(built_in_games())
    texts = {file: "\n".join(text for _, text in _lines(file)) for file in files}
    return [
        file
        for file, text in texts.items()
        if own.isdisjoint(QUOTED_ID.findall(text)) and named.isdisjoint(REGISTERED.findall(text))
    ]


def withhold(scripts: Scripts, library: Library) -> None:
    """Ship none of them but those that define a game which the site shows or builds on."""
    needed = {place.file for game, place in scripts.games.items() if game in library.pages}
    for file in _left_out(library.docs, library.contents):
        if shown(file) not in needed:
            scripts.sources.pop(file.name, None)
