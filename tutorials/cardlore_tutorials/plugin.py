"""The MkDocs plugin: it checks the book, and gives MkDocs the navigation and the extra files."""

import re
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files, InclusionLevel, file_sort_key, set_exclusions
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url, nest_paths

from cardlore import CardloreError
from cardlore_tutorials.bundle import offline
from cardlore_tutorials.bundle.assets import MAIN_SCRIPT, gather_assets
from cardlore_tutorials.configured import (
    book_of,
    file_at,
    languages_of,
    own_extensions,
    speaking_for,
    translations_of,
)
from cardlore_tutorials.languages.alternates import Editions
from cardlore_tutorials.languages.editions import Edition, theme_language, turn_into
from cardlore_tutorials.output import preview, site_folder
from cardlore_tutorials.pages import figures, puzzles
from cardlore_tutorials.pages.book import check_book
from cardlore_tutorials.pages.library import GAMES_FOLDER, GAMES_INDEX
from cardlore_tutorials.pages.problems import NOT_BUILT, count
from cardlore_tutorials.pages.source import text_of
from cardlore_tutorials.progress import watching
from cardlore_tutorials.render import finding, folds, navigation, urls
from cardlore_tutorials.render.chooser_data import chooser_file
from cardlore_tutorials.render.examples import drawn_examples, example_files
from cardlore_tutorials.render.extension import CardloreExtension, locate
from cardlore_tutorials.render.library_data import TOOL_PAGE, data_files
from cardlore_tutorials.render.newcomer_data import newcomer_file
from cardlore_tutorials.render.options_data import options_file
from cardlore_tutorials.render.page_ends import with_notice, with_settings, with_sprite
from cardlore_tutorials.render.printouts import printouts
from cardlore_tutorials.render.provenance import PROVENANCE
from cardlore_tutorials.render.puzzle_data import puzzle_files
from cardlore_tutorials.render.rules_page import rules_page
from cardlore_tutorials.render.site import Site

__all__ = ["CardlorePlugin", "Settings", "book_of"]
_NEED_THE_ENGINE = ("table", "compare", "referee", "chooser")
_RULE_ANCHOR = re.compile(r'<section class="cl-rule[^"]*" id="([^"]+)"')
_IN_NAV: Callable[[InclusionLevel], bool] = InclusionLevel.is_in_nav
_BEFORE_SEARCH, _AFTER_SEARCH = 0.5, -0.5
_FIRST, _AFTER_THE_LAST = 100, -101
log = get_plugin_logger("cardlore")


class Settings(base.Config):  # type: ignore[no-untyped-call]
    """`games` are built-in games to include, or "all". `tools` adds the finder and its like.

    `draw_cards` says whether `2C` is a card on an ordinary page. Each of `languages` gets an
    edition, in which the pages whose paths start with one of `untranslated` stay as they are.
    """

    games = config_options.Type[Any]((list, str), default=[])
    tools = config_options.Type(bool, default=True)
    draw_cards = config_options.Type(bool, default=True)
    languages = config_options.ListOfItems(config_options.Type(str), default=[])
    untranslated = config_options.ListOfItems(config_options.Type(str), default=[])


class CardlorePlugin(BasePlugin[Settings]):  # type: ignore[no-untyped-call]
    """Adding it to `plugins` is all that a site needs.

    Another plugin may build a site several times over, from the same configuration.
    """

    _is_preview = False
    _lent: Path | None = None
    _during_build: ExitStack | None = None
    _tell_checked: Callable[[], None] | None = None
    _further_code = ""
    own_language = ""
    """While a further edition is built, the language of the site's root."""

    def become_edition(self, config: MkDocsConfig, code: str, checked: Callable[[], None]) -> None:
        """Build the site in one of its further languages, and say when it has been `checked`."""
        self._tell_checked, self._further_code = checked, code
        labels = translations_of(config, code).labels
        self.own_language = theme_language(config)
        turn_into(config, code, labels)

    def on_startup(self, *, command: str, dirty: bool) -> None:
        """Only the preview has drafts."""
        self._is_preview = command == "serve"

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        """Do all that can fail now: after this, MkDocs empties the last good site."""
        self._end_build()
        self._during_build = during = ExitStack()
        try:
            codes, code = languages_of(config), self._further_code or theme_language(config)
            self._editions = Editions(codes, code, config.site_url or "")
            self._further = [
                during.enter_context(closing(Edition(config, other, self._is_preview)))
                for other in codes[1:] * (not self.own_language)
            ]
            during.enter_context(speaking_for(into := translations_of(config, code)))
            # Only `check` refuses a sentence that leaks a card, since release 0.1.0 built those.
            book = book_of(config, drafts=self._is_preview, translations=into, finds_leaks=False)
            check_book(book, watch=watching("Checking"))
            book.problems.raise_errors()
            scripts, is_further = book.scripts, self._editions.is_further
            self._assets = assets = gather_assets(scripts.sources, scripts.imports, is_further)
            borrowed = navigation.borrowed_markdown(book.library, self.config.tools)
            self._site = site = Site(book, assets.folder, borrowed, is_further)
            self._pages = dict(navigation.generated_pages(site))
            self._page_files: dict[str, bytes] = {}
            with book.scripts.blamed(book.problems):
                for page in watching("Rendering")(site.from_its_end(site.pages.values())):
                    site.recall(rules_page, page)
                    self._page_files |= site.recall(printouts, page)
                    self._page_files |= site.recall(options_file, page)
                    self._page_files |= site.recall(newcomer_file, page)
                    self._page_files |= example_files(site.recall(drawn_examples, page))
                self._page_files.update(puzzle_files(site))
                self._data = dict(data_files(site)) | chooser_file(site)
            book.problems.raise_errors()
            if self._tell_checked:
                self._tell_checked()
            for edition in self._further:
                edition.wait_until_checked()
            site_folder.lend_to_mkdocs(Path(config.site_dir))
            self._lent = Path(config.site_dir)
        except CardloreError as error:
            raise PluginError(f"{NOT_BUILT}\n{error}") from error
        if warnings := book.problems.warnings:
            log.info('%s: see "cardlore check".', count(len(warnings), "warning"))
        self._draws_cards: dict[str, bool] = {}
        extension = CardloreExtension(site, draws_cards=lambda p: self._draws_cards.get(p, True))
        config.markdown_extensions = [*own_extensions(config), extension]  # type: ignore[list-item]
        if (styles := f"{site.assets}/cardlore.css") not in config.extra_css:
            config.extra_css.insert(0, styles)

    def _add_pages(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        """Add the generated pages for other plugins to see, and leave out what is only read."""
        scripts = self._site.book.scripts.sources
        read = [figures.FILE, puzzles.FILE, *(f"{GAMES_FOLDER}/{name}" for name in scripts)]
        pages = [*(file.src_uri for file in files.documentation_pages()), *self._pages]
        read += self._site.book.library.translations.catalogues(self._editions.codes, pages)
        for path in read:
            if file := files.src_uris.get(path):
                files.remove(file)
        for path, markdown in self._pages.items():
            if path not in files.src_uris:
                files.append(file := File.generated(config, path, content=markdown))
                if path == PROVENANCE:
                    file.inclusion = InclusionLevel.NOT_IN_NAV
                if "i18n" in config.plugins:  # It takes only pages that lie in the docs folder.
                    file.abs_src_path = str(Path(config.docs_dir, path))
        self._own_nav = config.nav
        if config.nav:
            config.nav = self._with_games(config.nav, config)
        return files

    @event_priority(_AFTER_THE_LAST)
    def _add_the_rest(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        """Other plugins have moved and removed what they will, so every address is known."""
        site = self._site
        for path, markdown in self._pages.items():
            if file := files.src_uris.get(path):
                _supply(file, markdown)
                if path not in site.book.library.contents.files:
                    file.abs_src_path, file.generated_by = None, "cardlore"
        self._file = cache(lambda path: files.get_file_from_path(path) or file_at(config, path))
        self._add_assets(files, config)
        set_exclusions(files, config)
        if not config.nav:
            config.nav = self._with_games(self._nav_of_others(files), config)
        return files

    on_files = CombinedEvent(_add_pages, _add_the_rest)

    def _nav_of_others(self, files: Files) -> list[Any]:
        """The navigation that MkDocs would give a site without games."""
        pages = sorted(files.documentation_pages(inclusion=_IN_NAV), key=file_sort_key)
        ours = navigation.placed_by_us(self._site)
        # In a site of several languages, a page goes by its path without the language.
        paths = [getattr(f, "norm_src_uri", f.src_uri) for f in pages if f.src_uri not in ours]
        return list(nest_paths(paths))  # type: ignore[no-untyped-call]

    def _with_games(self, nav: list[Any], config: MkDocsConfig) -> list[Any]:
        return navigation.with_games(
            nav, self._site, lambda path: _IN_NAV(file_at(config, path).inclusion)
        )

    def _add_assets(self, files: Files, config: MkDocsConfig) -> None:
        """Add the scripts at the site's root, and what links to pages under this language's."""
        site = self._site

        def add(path: str, content: str | bytes, under: str = "") -> File:
            if old := files.src_uris.get(path):
                files.remove(old)
            file = File.generated(config, path, content=content, inclusion=InclusionLevel.INCLUDED)
            file.dest_uri = under + path
            files.append(file)
            return file

        for path, content in self._assets.files.items():
            add(path, content)
        if not site.exists(offline.MANIFEST):
            add(offline.MANIFEST, offline.web_manifest(config.site_name, site.assets))
        language = self._file(GAMES_INDEX).dest_uri.rpartition(f"{GAMES_FOLDER}/")[0]
        for path, text in self._data.items():
            add(path, self._resolved(text, self._file(TOOL_PAGE).url).encode(), language)
        self._names = language + site.names_data
        names = self._resolved(finding.names_file(site), self._names)
        add(site.names_data, names.encode(), language)
        while self._page_files:
            path, html = self._page_files.popitem()
            add(path, self._resolved(html.decode(), language + path).encode(), language)

    def _resolved(self, text: str, here: str) -> str:
        return urls.resolved(text, lambda path: get_relative_url(self._file(path).url, here))

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, **_: Any) -> Navigation:
        """Leave the configuration as the next language needs it."""
        config.nav = self._own_nav
        return nav

    def on_pre_page(self, page: Page, /, **_: Any) -> Page:
        """Read an ordinary page however it was saved, as a rules page is."""
        library, path = self._site.book.library, page.file.src_uri
        if path in library.ordinary_pages:
            is_translated = library.translations.source_of(path, library.docs)
            translated = "\n".join(line.text for line in library.ordinary_pages[path])
            _supply(page.file, translated if is_translated else text_of(page.file.content_bytes))
        return page

    @event_priority(_AFTER_THE_LAST)
    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: Any) -> str:
        """Tell the extension which page it is given."""
        path = page.file.src_uri
        self._draws_cards[path] = bool(page.meta.get("draw_cards", self.config.draw_cards))
        return locate(path) + markdown

    @event_priority(_FIRST)
    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        """Give links their addresses, and tell MkDocs of the rules that can be linked to."""
        if page.present_anchor_ids is not None:
            page.present_anchor_ids.update(_RULE_ANCHOR.findall(html))
        html = with_notice(html, self._site, page.file.src_uri)
        html = with_settings(html, self._site, self._editions.others(page.url))
        return self._resolved(html, page.url)

    @event_priority(_BEFORE_SEARCH)
    def _fold(self, _context: Any, /, *, page: Page, config: MkDocsConfig, **_: Any) -> None:
        page.content, self._folded = folds.fold(page.content or "")
        if self.own_language:  # Every edition keeps the theme's light or dark in one place.
            config.extra["scope"] = f"{get_relative_url('.', page.url)}/.."
            if page.file.src_uri.startswith(tuple(self.config.untranslated)):
                page.meta["search"] = {"exclude": True}
        # Material's search would quote these names, so our script finds them for it.
        game = self._site.pages.get(page.file.src_uri)
        is_wanted = game and "material/search" not in config.plugins
        self._unshown = finding.unshown_names(game) if game and is_wanted else ""
        page.content += self._unshown

    @event_priority(_AFTER_SEARCH)
    def _unfold(self, _context: Any, /, *, page: Page, **_: Any) -> None:
        page.content = folds.unfold((page.content or "").replace(self._unshown, ""), self._folded)

    on_page_context = CombinedEvent(_fold, _unfold)

    @event_priority(_FIRST)
    def on_post_page(self, output: str, /, *, page: Page, **_: Any) -> str:
        """Add our scripts and cards. Excerpts of other pages still hold their marks."""
        output = self._with_scripts(output, lambda url: get_relative_url(url, page.url))
        output = output.replace("</head>", f"{self._editions.alternates(page.url)}</head>", 1)
        return self._resolved(with_sprite(output), page.url)

    @event_priority(_FIRST)
    def on_post_template(self, output: str, /, *, template_name: str, config: MkDocsConfig) -> str:
        """Give the 404 page a way on. It is shown at any depth, so its links start at the root."""
        if template_name != finding.NOT_FOUND:
            return output
        root = urlsplit(config.site_url or "/").path
        output = finding.with_way_on(output, self._site, root)
        output = self._with_scripts(output, lambda url: root + url)
        if not config.site_url:
            output = output.replace("</head>", f"{finding.root_finder(self._names)}</head>", 1)
        return urls.resolved(output, lambda path: root + self._file(path).url)

    def _with_scripts(self, output: str, address: Callable[[str], str]) -> str:
        """Start our scripts from the head, so that children's mode is on at first paint."""
        folder = address(self._site.assets)
        plays = " data-plays" * any(f"<cardlore-{name}" in output for name in _NEED_THE_ENGINE)
        head = f'<script src="{folder}/boot.js"{plays}></script>'
        head += f'<link rel="modulepreload" href="{folder}/{MAIN_SCRIPT}">'
        head += f'<link rel="cardlore-names" href="{address(self._names)}">'
        if 'rel="manifest"' not in output:
            head += f'<link rel="manifest" href="{urls.to(offline.MANIFEST)}">'
        return output.replace("</head>", f"{head}</head>", 1)

    @event_priority(_AFTER_THE_LAST)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        """List the finished site, once other plugins have written their files."""
        further = [edition.code for edition in self._further]
        offline.write_list(Path(config.site_dir), self._site.assets, self._assets.shared, further)
        for edition in self._further:
            try:
                for warning in edition.wait():
                    log.info(warning)
            except CardloreError as error:
                raise PluginError(f"{NOT_BUILT}\n{error}") from error
            edition.publish(Path(config.site_dir))
        site_folder.take_stock(Path(config.site_dir))
        self._lent = None
        self._site.book.memory.forget_the_rest()
        self._end_build()

    def _end_build(self) -> None:
        if self._during_build:
            self._during_build.close()

    def on_build_error(self, **_: Any) -> None:
        """List what a failed build wrote, so that nothing put there later is taken for it."""
        if self._lent:
            site_folder.take_stock(self._lent)
        self._lent = None
        self._end_build()

    def on_serve(self, server: LiveReloadServer, /, **_: Any) -> LiveReloadServer:
        """Show a failed rebuild in the browser."""
        server.builder = preview.showing_errors(server.builder, server.root)
        return server


def _supply(file: File, markdown: str) -> None:
    """Give a page its text. It keeps its file, by which plugins find its history."""
    source = file.abs_src_path
    file.content_string = markdown
    file.abs_src_path = source
