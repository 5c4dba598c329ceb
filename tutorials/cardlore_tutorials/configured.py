"""A site's book, as its MkDocs configuration describes it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, partial
from math import inf
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, InclusionLevel, get_files, set_exclusions
from mkdocs.utils.yaml import RelativeDirPlaceholder

from cardlore import CardloreError
from cardlore.core.errors import unknown
from cardlore.core.language import ENGLISH, speaking, spoken, understanding
from cardlore_tutorials.languages.editions import name_of_language, theme_language
from cardlore_tutorials.languages.language import language_of
from cardlore_tutorials.languages.translations import MESSAGES, Translations
from cardlore_tutorials.pages.book import Book, open_book
from cardlore_tutorials.pages.contents import Contents
from cardlore_tutorials.pages.dialect import Dialect
from cardlore_tutorials.pages.library import built_in_docs, built_in_games
from cardlore_tutorials.pages.problems import Problems
from cardlore_tutorials.pages.source import decode, shown
from cardlore_tutorials.render.extension import CardloreExtension


def languages_of(config: MkDocsConfig) -> list[str]:
    """The language that a site is written in, and then those that it is translated into."""
    plugin = config.plugins.get("cardlore")
    own = getattr(plugin, "own_language", "") or theme_language(config)
    further = [str(code) for code in plugin.config["languages"]] if plugin else []
    for code in further:
        name_of_language(code)
    return [*dict.fromkeys([own, *further])]


def translations_of(config: MkDocsConfig, code: str = "") -> Translations:
    """Those of one of a site's editions. A language with no messages leaves the pages alone.

    So does the plugin `i18n`, whose builds share one set of scripts and one offline copy.
    """
    plugin, (own, *further) = config.plugins.get("cardlore"), languages_of(config)
    left = tuple(map(str, plugin.config["untranslated"])) if plugin else ()
    into = Translations(Path(config.docs_dir), built_in_docs(), code or own, own, left)
    is_known = into.code != own or further or language_of(own, into.own_file(MESSAGES))
    if is_known and "i18n" not in config.plugins:
        return into
    written = getattr(config.plugins.get("i18n"), "default_language", own)
    return Translations(into.docs, into.built_in, written=written.replace("_", "-"))


@contextmanager
def speaking_for(into: Translations) -> Iterator[None]:
    """Word all that is built in an edition's language, and understand the originals in theirs."""
    language, original = (
        language_of(code, replace(into, code=code).own_file(MESSAGES))
        for code in (into.code, into.own)
    )
    with speaking(language or spoken()), understanding(original or ENGLISH):
        yield


def book_of(
    config: MkDocsConfig,
    *,
    drafts: bool = True,
    translations: Translations | None = None,
    **checks: bool,
) -> Book:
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
    docs = Path(config.docs_dir)
    return open_book(
        docs, includes, remember=True, contents=contents, translations=translations, **checks
    )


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
