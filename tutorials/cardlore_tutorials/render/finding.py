"""What leads a reader to a game: the list of names, and the page for a wrong address."""

import json
import re
from importlib.resources import files

import yaml
from markupsafe import Markup, escape

from cardlore.core.messages import Message
from cardlore.core.views import Json
from cardlore_tutorials.pages.library import GAMES_INDEX
from cardlore_tutorials.pages.model import Page
from cardlore_tutorials.render import urls
from cardlore_tutorials.render.site import Site

NOT_FOUND = "404.html"
FINDER = "find.md"
_ONWARD = {FINDER: Message("Find a game"), GAMES_INDEX: Message("All the games")}
_THEMES_APOLOGY = re.compile(
    r'<h1>404 - Not found</h1>|<h1 id="404-page-not-found".*?</p>', re.DOTALL
)
_COMMENT = re.compile(r"^//.*\n|/\*\*.*?\*/", re.MULTILINE)


def _onward(site: Site) -> list[Json]:
    links = ((path, title) for path, title in _ONWARD.items() if site.exists(path))
    return [{"title": str(title), "url": urls.to(path)} for path, title in links]


def _named(page: Page) -> Json:
    settings = (yaml.safe_load(page.passed_on) or {}).get("search")
    # A name that we translated back is shown only where the page can say so.
    return {
        "id": page.game,
        "title": page.title,
        "url": urls.to(page.path),
        "summary": page.summary,
        "names": [*filter(None, [page.russian]), *page.names],
        "search": [*page.search, *filter(None, [page.back_translation])],
        "isUnsearched": isinstance(settings, dict) and bool(settings.get("exclude")),
    }


def names_file(site: Site) -> str:
    """The games' names as JSON, with the main games before their variants."""
    ordered = sorted(site.book.library.in_order(), key=lambda page: bool(page.group))
    listing = {"games": [*map(_named, ordered)], "onward": _onward(site)}
    return json.dumps(listing, separators=(",", ":"), ensure_ascii=False)


def unshown_names(page: Page) -> str:
    """HTML for MkDocs' own search to index. Under a heading with no id, it is in no excerpt."""
    return f"<h6></h6><p>{escape(', '.join(page.search))}</p>" if page.search else ""


def with_way_on(html: str, site: Site, root: str) -> str:
    """A theme's 404 page with ours for its text. One that an author has written stays as it is."""
    finder = urls.to(FINDER) if site.exists(FINDER) else ""
    ours = site.render("lost", onward=_onward(site), finder=finder, root=root)
    return _THEMES_APOLOGY.sub(lambda _: ours, html, count=1)


def root_finder(known: str) -> str:
    """A script that finds where a site lies, by a file that is `known` to be in it."""
    source = (files("cardlore_tutorials") / "web" / "find-root.js").read_text("utf-8")
    opening = Markup('<script data-root="/" data-known="{}">').format(known)
    return f"{opening}{_COMMENT.sub('', source)}</script>"
