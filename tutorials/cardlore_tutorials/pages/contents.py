"""What MkDocs knows of a site: its files, what it leaves out, and its Markdown."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from pathlib import Path
from posixpath import dirname, join, normpath
from urllib.parse import unquote, urlsplit

from markdown.util import AMP_SUBSTITUTE

from cardlore_tutorials.pages.dialect import Dialect

GLOSSARY = "glossary.md"


@dataclass(frozen=True)
class Contents:
    """`files` are published, and `pages` are those of them that are Markdown.

    `publishes` says whether a file would be, whoever made it. Paths start at the docs folder.
    """

    files: Collection[str]
    pages: Collection[str]
    publishes: Callable[[str], bool] = lambda _: True
    dialect: Dialect = field(default_factory=Dialect)

    @classmethod
    def of_folder(cls, docs: Path) -> "Contents":
        """The whole of a folder that no configuration speaks of."""
        files = {file.relative_to(docs).as_posix() for file in docs.rglob("[!.]*.*")}
        return cls(files, [path for path in files if path.endswith(".md")])


def target_of(url: str, page: str) -> tuple[str, str] | None:
    """The file that a page's link names, and the query and anchor after it; None off the site."""
    try:
        scheme, host, path, _, _ = urlsplit(url)
    except ValueError:
        return None
    if scheme or host or AMP_SUBSTITUTE in url:  # Markdown writes e-mail addresses with that.
        return None
    target = normpath(join(dirname(page), unquote(path))).lstrip("/") if path else page
    return target, url.partition(path)[2] if path else url
