"""The data that the comparison, the house rules and the referee load."""

import json
from collections.abc import Container, Iterator
from functools import partial
from posixpath import dirname

from cardlore.core.messages import Message
from cardlore.core.views import Json
from cardlore.service import answer
from cardlore_tutorials.pages.library import Library
from cardlore_tutorials.pages.model import Page, Rule, Wording
from cardlore_tutorials.render import urls
from cardlore_tutorials.render.comparison import Comparisons
from cardlore_tutorials.render.prose import Prose
from cardlore_tutorials.render.site import Site
from cardlore_tutorials.render.templating import TEMPLATES
from cardlore_tutorials.render.wordings import reading_for, wordings_of

TOOL_PAGE = "compare.md"
"""The tools' pages lie beside this one, so links in the data start from here."""
_READ_THE_DATA = (TOOL_PAGE, "house-rules.md", "referee.md")


def _rendered(prose: Prose, rule: Rule) -> Json:
    adult, child = prose.blocks(rule.wording), prose.blocks(rule.wording, rule.wording.child)
    short = {"short": prose.without_links(rule.in_short)} if rule.in_short else {}
    rulings = vars(TEMPLATES.get_template("parts.html").module)["rulings"](rule, prose).strip()
    return {"title": rule.title, "adult": adult, "child": child, "rulings": rulings, **short}


def _own_notes(library: Library, page: Page) -> dict[str, Wording]:
    layers = library.rulebook(page).layers
    own = (layer for layer in layers if layer is page or not library.publishes(layer))
    return {name: note for layer in own for name, note in layer.option_notes.items()}


def _game(site: Site, page: Page) -> Json:
    library = site.book.library
    book, base = library.rulebook(page), library.base_of(page)
    prose, traits = site.prose(page.game), site.traits(page)
    # What it takes from a page that the site leaves out counts as its own.
    taken = [r.id for r in book.written if not library.publishes(library.pages[r.page])]
    own = {
        rule.id: {"section": rule.section, "after": rule.after, "custom": rule.custom}
        | wordings_of(rule, partial(_rendered, prose))
        for rule in book.written
        if rule.id in taken or rule.page == page.game
    }
    reading = reading_for((wordings_of(rule, lambda _: {}) for rule in book.written), book.setting)
    is_twist = base and not page.base and not library.is_house_variant(page)
    is_twist = is_twist and page.game in book.recipe.twist_ids and not taken
    bases = [b for b in (base, *library.other_bases(page)) if b and library.publishes(b)]
    facts = {
        Message("Players"): site.players(page).words,
        Message("Cards"): len(book.compiled.pack),
        Message("Age"): page.age and f"{page.age}+",
        Message("Minutes"): page.minutes,
        Message("Luck or skill"): traits.luck and str(traits.luck),
        Message("Kind of play"): ", ".join(map(str, traits.mechanisms)),
    }
    return {
        "id": page.game,
        "title": page.title,
        "names": page.names,
        "searchedAs": [*filter(None, [page.russian, *page.search])],
        "summary": page.summary,
        "url": urls.to(page.path),
        "fields": book.fields,
        "rulesOnly": page.rules_only,
        "family": book.layers[0].game if page.rules_only else book.recipe.family.__name__,
        "shelf": str(book.recipe.family.shelf),
        "group": page.group,
        "isBase": page.base,
        "bases": [each.game for each in bases if is_twist],
        "ancestors": [above.game for above in library.ancestors(page) if library.publishes(above)],
        "relatives": [near.game for near in site.relatives(page)],
        "facts": {str(label): fact for label, fact in facts.items()},
        "own": own,
        "layers": [layer.game for layer in book.layers if library.publishes(layer)],
        "notes": {name: prose.line(note) for name, note in _own_notes(library, page).items()},
        "reading": {part: reading[part] for part in ("holds", "words")},
        "book": [[rule.id, page.game if rule.id in taken else rule.page] for rule in book.rules],
    }


def data_files(site: Site, only: Container[str] | None = None) -> Iterator[tuple[str, str]]:
    """The files by path, for all games or `only` some. A site without the tools has none."""
    if not any(map(site.exists, _READ_THE_DATA)):
        return
    pages = [page for shelf in site.shelves for page in shelf.pages]
    pages = [page for page in pages if only is None or page.game in only]
    games = [site.recall(_game, page) for page in pages]
    yield site.library_data, json.dumps(games, separators=(",", ":"), ensure_ascii=False)
    for page in (page for page in pages if not page.rules_only):
        if site.exists("referee.md"):
            request = {"ask": "disputes", "fields": site.book.library.rulebook(page).fields}
            disputes = site.book.memory.recall(partial(answer, request), request)
            path = f"{dirname(site.library_data)}/disputes/{page.game}.json"
            yield path, json.dumps(disputes, separators=(",", ":"), ensure_ascii=False)
    comparisons = Comparisons(site)
    for page in site.from_its_end(pages):
        path = f"{dirname(site.library_data)}/compare/{page.game}.json"
        yield path, json.dumps(comparisons.of(page), separators=(",", ":"))
