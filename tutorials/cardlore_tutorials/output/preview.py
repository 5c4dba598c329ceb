"""The preview server, which shows a failed build in the browser until it is mended."""

import logging
import os
import re
from collections.abc import Callable
from contextlib import suppress
from logging.handlers import BufferingHandler
from pathlib import Path
from sys import maxsize
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from jinja2 import Environment, PackageLoader
from mkdocs.commands.build import build
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, MkDocsException
from mkdocs.livereload import LiveReloadServer

from cardlore_tutorials.output.site_folder import lend_to_mkdocs
from cardlore_tutorials.pages.problems import NOT_BUILT, Problems
from cardlore_tutorials.pages.source import decode

_PLACED = re.compile(r"(.+?):([0-9]+): (.*)")
_NOT_FOUND = "404.html"
log = logging.getLogger("mkdocs.plugins.cardlore")


def serve(load: Callable[..., MkDocsConfig]) -> None:
    """As `mkdocs serve`, except that the first build may fail too."""
    with TemporaryDirectory(prefix="cardlore-preview-") as folder:
        config = load(site_dir=folder)

        def rebuild(loaded: MkDocsConfig | None = None) -> None:
            loaded = loaded or load(site_dir=folder)
            loaded.site_url = server.url
            build(loaded, serve_url=server.url)

        host, port = config.dev_addr
        server = LiveReloadServer(
            rebuild, host, port, folder, urlsplit(config.site_url or "/").path
        )
        not_found = Path(folder, _NOT_FOUND)
        server.error_handler = lambda _: not_found.read_bytes() if not_found.exists() else None
        config.plugins.on_startup(command="serve", dirty=False)
        try:
            showing_errors(lambda: rebuild(config), folder)()
            for path in (config.docs_dir, config.config_file_path, *config.watch):
                server.watch(path)
            server = config.plugins.on_serve(server, config=config, builder=rebuild)
            with suppress(KeyboardInterrupt):
                server.serve()  # type: ignore[no-untyped-call]
        finally:
            server.shutdown()
            config.plugins.on_shutdown()


def showing_errors(builder: Callable[[], None], folder: str) -> Callable[[], None]:
    """A builder that never fails, since MkDocs would then answer no request until it succeeds."""

    def build_or_show() -> None:
        logged = BufferingHandler(maxsize)
        logged.setLevel(logging.WARNING)
        logging.getLogger("mkdocs").addHandler(logged)
        try:
            builder()
        except Exception as error:
            if not isinstance(error, MkDocsException):
                log.exception("%s: %s", type(error).__name__, error)
            elif not (isinstance(error, Abort) and logged.buffer):
                log.error(error.message)
            gravest = max(record.levelno for record in logged.buffer)
            said = [record.getMessage() for record in logged.buffer if record.levelno == gravest]
            _show([line for text in said for line in text.splitlines()], Path(folder))
        finally:
            logging.getLogger("mkdocs").removeHandler(logged)

    return build_or_show


def _show(lines: list[str], folder: Path) -> None:
    """Put the errors in the place of every page. The next good build replaces them."""
    errors = [_with_source(line) for line in lines if line not in ("", NOT_BUILT)]
    templates = Environment(loader=PackageLoader(__package__, "."), autoescape=True)
    lend_to_mkdocs(folder)
    for file in {*folder.rglob("*.html"), folder / "index.html", folder / _NOT_FOUND}:
        # The server adds its script for reloading to every page but that one.
        page = templates.get_template("errors.html").render(
            errors=errors, refreshes=file == folder / _NOT_FOUND
        )
        file.write_text(page, "utf-8", "replace")
        os.utime(file, (0, 0))  # With --dirty, only pages older than their sources are built.


def _with_source(error: str) -> dict[str, object]:
    placed = _PLACED.fullmatch(error)
    if not placed or not os.path.isfile(placed[1]):
        return {"cause": error}
    file, at, cause = placed[1], int(placed[2]), placed[3]
    lines = decode(Path(file).read_bytes(), file, Problems()) or []
    return {"file": file, "at": at, "cause": cause, "lines": lines[max(0, at - 2) : at + 1]}
