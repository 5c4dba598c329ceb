"""The file that the chooser loads: each family that has variants, and its likeliest frames."""

import json
from functools import partial
from urllib.parse import urlencode

from cardlore.core.views import Json
from cardlore.teaching.chooser import Interview, Place
from cardlore.teaching.kin import Kin
from cardlore_tutorials.pages.model import Page
from cardlore_tutorials.render import urls
from cardlore_tutorials.render.kindreds import CHOOSER_PAGE, Kindred
from cardlore_tutorials.render.rules_page import versions_of
from cardlore_tutorials.render.site import Site

_MOST_SHIPPED = 160
"""For a family. Any other frame is asked of the engine, which has had time to load by then."""


def _named_game(site: Site, page: Page) -> Json:
    library, prose = site.book.library, site.prose("chooser")
    versions = {
        version.key: {
            "followsOptions": version.follows_options,
            "card": urls.to(version.card_path) if page.game in site.prints else "",
        }
        for version in versions_of(page, library)
    }
    return {
        "id": page.game,
        "title": page.title,
        "summary": page.summary,
        "group": page.group,
        "url": urls.to(page.path),
        "fields": library.rulebook(page).fields,
        "notes": {name: str(prose.without_links(note)) for name, note in page.option_notes.items()},
        "versions": versions,
    }


def _likeliest_frames(games: list[Json]) -> dict[str, Json]:
    """By their query strings. The fewer habits lead to a frame, the likelier it is."""
    kin = Kin(games)
    frames: dict[str, Json] = {}
    waiting: list[Place] = [{}]
    while waiting and len(frames) < _MOST_SHIPPED:
        waiting.sort(key=_rarity)
        if (key := urlencode(place := waiting.pop(0))) not in frames:
            frames[key] = frame = Interview(kin, place).frame()
            waiting += [answer["go"] for answer in frame.get("answers", [])]
            waiting += [frame["finish"]] if "finish" in frame else []
    return frames


def _rarity(place: Place) -> int:
    return sum(len(place[key].split(",")) for key in ("twists", "options") if key in place)


def _family(site: Site, kindred: Kindred) -> Json:
    games = [site.recall(_named_game, page) for page in kindred.pages]
    return {
        "id": kindred.id,
        "title": kindred.title,
        "hasBases": kindred.pages[0].base,
        "games": games,
        "frames": site.book.memory.recall(partial(_likeliest_frames, games), "chooser", games),
    }


def chooser_file(site: Site) -> dict[str, str]:
    """By its path, if the site has a use for it."""
    lines = (line.text for page in site.book.library.ordinary_pages.values() for line in page)
    is_asked_for = any("chooser" in line.lower() for line in lines)
    if not is_asked_for and not site.exists(CHOOSER_PAGE):
        return {}
    families = [_family(site, kindred) for kindred in site.kindreds]
    return {site.chooser_data: json.dumps(families, separators=(",", ":"), ensure_ascii=False)}
