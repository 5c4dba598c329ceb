"""A site's book, as its MkDocs configuration describes it."""

from collections.abc import Callable
from functools import cache, partial
from math import inf
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, InclusionLevel, get_files, set_exclusions
from mkdocs.utils.yaml import RelativeDirPlaceholder

from cardlore import CardloreError
from cardlore.core.errors import unknown
from cardlore_tutorials.pages.book import Book, open_book
from cardlore_tutorials.pages.contents import Contents
from cardlore_tutorials.pages.dialect import Dialect
from cardlore_tutorials.pages.library import built_in_games
from cardlore_tutorials.pages.problems import Problems
from cardlore_tutorials.pages.source import decode, shown
from cardlore_tutorials.render.extension import CardloreExtension


def book_of(config: MkDocsConfig, *, drafts: bool = True, **checks: bool) -> Book:
    """A site's book, read but not yet checked. With `drafts` it is as the preview shows it."""
    plugin, known = config.plugins.get("cardlore"), built_in_games()
    named = plugin.config["games"] if plugin else []
    games = [str(game) for game in named] if isinstance(named, list) else named.split()
    for game in games:
        if game not in (*known, "all"):
            file = Path(config.config_file_path)
            lines = decode(file.read_bytes(), shown(file), Problems(), inf) or []
            number = max((place.line for place, text in lines if game in text), default=1)
            raise CardloreError(f"{shown(file)}:{number}: {unknown('game', game, [*known, 'all'])}")
    includes = known if "all" in games else games
    contents = _contents(
        config, InclusionLevel.is_in_serve if drafts else InclusionLevel.is_included
    )
    return open_book(Path(config.docs_dir), includes, remember=True, contents=contents, **checks)


def file_at(config: MkDocsConfig, path: str) -> File:
    """What MkDocs would make of a file at this path: its address, and whether it is left out."""
    file = File(path, None, config.site_dir, config.use_directory_urls)
    set_exclusions([file], config)
    return file


def own_extensions(config: MkDocsConfig) -> list[Any]:
    """The site's Markdown extensions, without Cardlore's."""
    listed: list[Any] = config.markdown_extensions
    return [e for e in listed if e != "cardlore" and not isinstance(e, CardloreExtension)]


def _contents(config: MkDocsConfig, is_published: Callable[[InclusionLevel], bool]) -> Contents:
    files = [file for file in get_files(config) if is_published(file.inclusion)]
    return Contents(
        {file.src_uri for file in files},
        [file.src_uri for file in files if file.is_documentation_page()],
        cache(lambda path: is_published(file_at(config, path).inclusion)),
        Dialect(own_extensions(config), partial(_in_folder, config, config.mdx_configs or {})),
    )


def _in_folder(config: MkDocsConfig, settings: Any, folder: str) -> Any:
    """Settings with each `!relative` as it is for the pages of a folder."""
    if isinstance(settings, dict):
        return {key: _in_folder(config, value, folder) for key, value in settings.items()}
    if isinstance(settings, list):
        return [_in_folder(config, value, folder) for value in settings]
    is_relative = isinstance(settings, RelativeDirPlaceholder)
    return str(Path(config.docs_dir, folder)) if is_relative else settings
