"""The file that a page and its cards load once a reader sets house rules."""

import json
from functools import partial

from cardlore import CardloreError
from cardlore.core.records import Header
from cardlore.core.views import Json
from cardlore.teaching.rulebooks import setup_of
from cardlore_tutorials.pages.library import Rulebook
from cardlore_tutorials.pages.model import Page, Rule
from cardlore_tutorials.render.prose import Prose
from cardlore_tutorials.render.rules_page import versions_of
from cardlore_tutorials.render.site import Site
from cardlore_tutorials.render.templating import TEMPLATES
from cardlore_tutorials.render.wordings import reading_for, terms_of, wordings_of


def options_file(site: Site, page: Page) -> dict[str, bytes]:
    """By its path, if there is one: the `books` by base, and the `rules` that they share."""
    shared: list[Json] = []
    books = {}
    for version in versions_of(page, site.book.library):
        if version.follows_options:
            render = partial(_rendered, site.prose("house").beside(version.book))
            every = {rule.id: wordings_of(rule, render) for rule in version.book.written}
            rules = {rule_id: rule for rule_id, rule in every.items() if terms_of(rule)}
            shared += [rule for rule in rules.values() if rule not in shared]
            places = {rule_id: shared.index(rule) for rule_id, rule in rules.items()}
            books[version.key] = {"rules": places, **_readings(version.book, rules)}
    data = {"rules": shared, "books": books}
    text = json.dumps(data, separators=(",", ":"), ensure_ascii=False)
    return {site.options_data(page): text.encode()} if books else {}


def _rendered(prose: Prose, rule: Rule) -> Json:
    parts = vars(TEMPLATES.get_template("parts.html").module)
    return {
        "title": rule.title,
        "passage": parts["passage"](rule.wording, prose).strip(),
        "rulings": parts["rulings"](rule, prose).strip(),
        "short": prose.without_links(rule.in_short) if rule.in_short else "",
    }


def _readings(book: Rulebook, rules: dict[str, Json]) -> Json:
    """The `usual` reading, what each single choice `changes` in it, and what each option `rewords`.

    A choice that cannot be played is left to the engine, which says why.
    """
    usual = reading_for(rules.values(), book.setting)
    setup = setup_of(Header.from_fields(book.fields))
    changes, rewords = {}, {}
    for option in setup["options"]:
        name, touched = option["name"], set()
        for value, _ in option["choices"][1:]:
            try:
                reading = reading_for(rules.values(), book.setting.but({name: value}))
            except CardloreError:
                continue
            changes[f"{name}={value}"] = {k: v for k, v in reading.items() if v != usual[k]}
            touched |= {*reading["holds"]} ^ {*usual["holds"]}
            touched |= {binding for binding, _ in reading["words"].items() ^ usual["words"].items()}
        rewords[name] = [rule_id for rule_id, rule in rules.items() if touched & terms_of(rule)]
    return {"setup": setup, "usual": usual, "changes": changes, "rewords": rewords}
