"""The examples that a page draws beside its rules, and the files that bring them to life."""

import json
import re
from collections.abc import Iterator
from hashlib import sha256
from posixpath import dirname
from typing import NamedTuple

from markupsafe import Markup, escape

from cardlore.core.cards import SUIT_SYMBOLS
from cardlore.core.messages import Message, Voice
from cardlore.core.views import Json
from cardlore.core.words import SHOWN_CARD, shown_cards
from cardlore.teaching.sketches import frames, sketch
from cardlore_tutorials.pages.library import Rulebook
from cardlore_tutorials.pages.model import Page
from cardlore_tutorials.render import art, urls
from cardlore_tutorials.render.site import Site

_DIGITS = 12


class Drawn(NamedTuple):
    """An example's HTML, and the file that "Try it" fetches. Pages share a file that is alike."""

    html: Markup
    path: str
    data: bytes


def drawn_examples(site: Site, page: Page) -> dict[str, dict[str, list[Drawn]]]:
    """A page's examples, by the game that each version is played on and then by rule."""
    library = site.book.library
    books = [library.rulebook(page, base) for base in (None, *library.other_bases(page))]
    drawn: dict[str, dict[str, list[Drawn]]] = {book.fields["game"]: {} for book in books}
    for book in books:
        for rule, example in _of(site, book):
            found = drawn[book.fields["game"]].setdefault(rule, [])
            if example.path not in (other.path for other in found):
                found.append(example)
    return drawn


def example_files(drawn: dict[str, dict[str, list[Drawn]]]) -> dict[str, bytes]:
    """The files of a page's examples, by path."""
    return {e.path: e.data for rules in drawn.values() for each in rules.values() for e in each}


def _of(site: Site, book: Rulebook) -> Iterator[tuple[str, Drawn]]:
    """Each with its rule. Those that look just as they did in an earlier setting are left out."""
    sketches: list[object] = []
    for turn, game, rule, examples, must_show in site.book.examples.to_show(book):
        runs = [site.book.examples.run(game | fields) for fields in examples]
        pictures = [sketch(run, game | fields) for run, fields in zip(runs, examples, strict=True)]
        if (examples, pictures) not in sketches:
            sketches.append((examples, pictures))
            for fields, run, picture in zip(examples, runs, pictures, strict=True):
                shown = {"sketch": picture, **frames(run), "fields": fields, "mustShow": must_show}
                yield rule, _drawn(site, shown, turn)


def _drawn(site: Site, shown: Json, turn: int) -> Drawn:
    data = json.dumps(shown, separators=(",", ":"), ensure_ascii=False).encode()
    path = f"{dirname(site.library_data)}/examples/{sha256(data).hexdigest()[:_DIGITS]}.json"
    helpers = {"chips": _chips, "own_hand": _own_hand, "symbols": SUIT_SYMBOLS}
    html = site.render("example", src=urls.to(path), turn=turn, **helpers, **shown["sketch"])
    return Drawn(Markup(re.sub(r"\n *", "", html)), path, data)


def _own_hand(more: int) -> Markup:
    """The caption of the reader's cards, of which so many `more` are not drawn."""
    partly = Message("Your hand, with {n} more", plural="Your hand, with {n} more", n=more)
    text, child = Voice().with_child(partly if more else Message("Your hand")).values()
    both = Markup('<span class="cl-adult">{}</span><span class="cl-child">{}</span>')
    return both.format(text, child) if child else escape(text)


def _chips(sentence: str) -> Markup:
    """A sentence of the engine's, with its cards drawn."""
    cards = shown_cards()
    return Markup(
        SHOWN_CARD.sub(lambda c: art.chip(cards[c[0]]) if c[0] in cards else c[0], escape(sentence))
    )
