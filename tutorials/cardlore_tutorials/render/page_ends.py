"""What a page has once, however many excerpts of others it shows: Settings, and the card art."""

from collections.abc import Sequence

from markupsafe import Markup

from cardlore import languages
from cardlore.core.language import lore, speaking
from cardlore_tutorials.pages.library import built_in_docs
from cardlore_tutorials.render.art import sprite
from cardlore_tutorials.render.provenance import PROVENANCE
from cardlore_tutorials.render.site import Site

_END = "<!--cardlore-end-->"
_DRAWS_CARDS = ('"#cl-', "<cardlore-")


def _of_a_whole_page() -> str:
    return lore(
        "notice",
        "This is a translation.",
        "Stands under a translated page. Say who made the translation, and who has checked it.",
    )


def _sources(site: Site, path: str) -> set[str]:
    """Whose prose a page has: the "site"'s, the "library"'s, or both."""
    library = site.book.library
    if page := site.pages.get(path):
        drawn_on = library.rulebook(page).layers
    elif path in site.lists and path not in library.ordinary_pages:
        drawn_on = tuple(site.pages.values())
    else:
        is_library = library.docs.resolve() == built_in_docs().resolve()
        return {"library" if is_library or path in site.borrowed else "site"}
    return {"site" if library.is_own(each) else "library" for each in drawn_on}


def _notice(site: Site, path: str) -> str:
    """Who translated a page, as far as anyone did. Cardlore answers only for its own words."""
    into, sources = site.book.library.translations, _sources(site, path)
    is_translated, sites = into.code != into.own, _of_a_whole_page()
    if into.code not in languages.codes():
        return (is_translated and sites) or _of_cardlores_words(sources)
    with speaking(languages.built_in(into.code)):
        has_own = is_translated and "site" in sources and sites != _of_a_whole_page()
        return f"{sites * has_own} {_of_cardlores_words(sources)}".strip()


def _of_cardlores_words(sources: set[str]) -> str:
    if "site" not in sources:
        return _of_a_whole_page()
    if "library" in sources:
        return lore(
            "notice",
            "The interface and the passages from Cardlore's library are a translation.",
            "Stands under a site's own page that has some. Say who translated and checked those.",
        )
    return lore(
        "notice",
        "The interface is a translation.",
        "Stands under a site's own page. Say who translated the interface, and who has checked it.",
    )


def with_notice(content: str, site: Site, path: str) -> str:
    """A page's content, with what a reader of a translation should know of it."""
    into = site.book.library.translations
    source = into.own * (into.own != into.code and path.startswith(into.untranslated))
    notice = _notice(site, path)
    if not (source or notice):
        return content
    context = {"source": source, "notice": notice, "provenance": PROVENANCE}
    return str(site.render("translated", content=Markup(content), **context))


def with_settings(content: str, site: Site, others: Sequence[tuple[str, str, str]] = ()) -> str:
    """A page's content under Settings, with a place at its end for `with_sprite`."""
    return f"{site.render('settings', others=others)}\n{content}{_END}"


def with_sprite(html: str) -> str:
    """A whole page with the pictures of the cards, if it may show any."""
    drawing = html.replace("<cardlore-settings", "")
    is_needed = any(sign in drawing for sign in _DRAWS_CARDS)
    return html.replace(_END, sprite() if is_needed else "", 1)
