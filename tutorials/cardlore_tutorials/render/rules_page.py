"""A rules page: lesson, what differs, the merged rules, quiz, table and sources."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup

from cardlore.core.messages import Message
from cardlore.core.verbatim import Text
from cardlore.teaching.readings import ladders_of
from cardlore_tutorials.pages.library import Library, Rulebook
from cardlore_tutorials.pages.model import RULE_SECTIONS, Page, Rule
from cardlore_tutorials.render.examples import drawn_examples
from cardlore_tutorials.render.page_data import page_data
from cardlore_tutorials.render.provenance import PROVENANCE
from cardlore_tutorials.render.site import Site, print_path


class Heading(NamedTuple):
    """A heading that is left to Markdown, so that it joins the table of contents."""

    level: int
    text: Text
    anchor: str = ""


@dataclass(frozen=True)
class Version:
    """A page's rules on one base, beside those of the game that it changes."""

    base: Page | None
    is_usual: bool
    book: Rulebook
    parent: Rulebook | None
    is_house_variant: bool = False

    @property
    def sections(self) -> dict[str, list[Rule]]:
        """The rules under their headings."""
        rules = [r for r in self.book.rules if r.id not in self.book.recipe.safeguard_ids]
        return {title: [r for r in rules if r.section == title] for title in RULE_SECTIONS}

    @property
    def safeguards(self) -> list[Rule]:
        """What only stops endless play, and so stands under no heading."""
        return [rule for rule in self.book.rules if rule.id in self.book.recipe.safeguard_ids]

    @property
    def in_short(self) -> list[Rule]:
        """The rules that have a line in the summary."""
        in_play = (r for rules in self.sections.values() for r in rules if not r.is_idle)
        return [rule for rule in in_play if rule.in_short] if self.book.page.format > 1 else []

    @property
    def marks(self) -> dict[str, str]:
        """For each rule that differs from the parent's, whether it is "new" or "changed"."""
        before = {rule.id: _as_said(rule) for rule in (self.parent or self.book).original.rules}
        differing = [
            rule for rule in self.book.original.rules if before.get(rule.id) != _as_said(rule)
        ]
        return {rule.id: "changed" if rule.id in before else "new" for rule in differing}

    @property
    def removed(self) -> list[Rule]:
        """The parent's rules that do not apply."""
        parent = self.parent or self.book
        in_play = {rule.id for rule in self.book.rules if not rule.is_idle}
        unmissed = in_play.union(parent.recipe.safeguard_ids)
        return [rule for rule in parent.rules if rule.id not in unmissed and not rule.is_idle]

    @property
    def fixed_options(self) -> list[tuple[str, str, str]]:
        """The options that a house variant sets: each one's name, label and choice."""
        given = self.book.setting.options if self.is_house_variant else ()
        chosen = ((self.book.recipe.options[name], value) for name, value in given)
        return [(o.name, str(o.label), str(o.choices.get(v, v))) for o, v in chosen]

    @property
    def pack_size(self) -> int:
        """How many cards the fewest players use."""
        return len(self.book.compiled.pack)

    @property
    def ladders(self) -> dict[str, list[tuple[str, int | None]]]:
        """Cards from low to high with their points, by caption. A page's own diagram may do."""
        has_points = any(points for _, points in self.book.compiled.ladder())
        is_drawn = any(rule.wording.diagrams for rule in self.sections["Set-up"])
        return ladders_of(self.book.compiled) if has_points or not is_drawn else {}

    @property
    def key(self) -> str:
        """What the address calls its base."""
        return "" if self.is_usual or not self.base else self.base.game

    @property
    def follows_options(self) -> bool:
        """Whether the reader can set house rules, which needs all its pages in format 2."""
        return bool(self.book.recipe.options) and all(p.format > 1 for p in self.book.layers)

    @property
    def card_path(self) -> str:
        """Where its printable rules card is."""
        base = self.key and f"on-{self.key}-"
        return print_path(self.book.page, f"{base}card")


def _as_said(rule: Rule) -> object:
    """What a reader would notice a change in."""
    return rule.title, rule.wording.text.split(), rule.is_idle


def versions_of(page: Page, library: Library) -> list[Version]:
    """The page as written, and then on each other base."""
    parent = library.rulebook(library.pages[page.extends]) if page.extends else None
    return [
        Version(
            library.base_of(page),
            True,
            library.rulebook(page),
            parent,
            library.is_house_variant(page),
        ),
        *(
            Version(base, False, library.rulebook(page, base), library.rulebook(base))
            for base in library.other_bases(page)
        ),
    ]


def rules_page(site: Site, page: Page) -> list[Heading | Markup]:
    """The parts of a page, in order."""
    return list(_parts(site, page))


def _parts(site: Site, page: Page) -> Iterator[Heading | Markup]:
    versions = versions_of(page, site.book.library)
    usual = versions[0]
    prose = site.prose().beside(usual.book)
    is_game = not usual.book.recipe.family.is_primer

    examples = site.recall(drawn_examples, page)

    def part(template: str, **more: object) -> Markup:
        context = {"page": page, "versions": versions, "usual": usual, "is_game": is_game}
        return site.render(template, prose=prose, examples=examples, **context, **more)

    yield Heading(1, page.title, "title")
    yield part("top")
    if usual.in_short:
        yield from (Heading(2, Message("The rules in a minute"), "in-a-minute"), part("summary"))
    if usual.parent:
        yield from (Heading(2, Message("What is different"), "differences"), part("differences"))
    if page.steps:
        yield from (
            Heading(2, Message("Learn by playing"), "lesson"),
            part("widget", name="lesson"),
        )
    title = Message("The rules") if is_game else Message("In short")
    yield from (Heading(2, title, "rules"), part("rules"))
    if which := site.render("which", kindred=site.kindred_of(page)):
        yield which
    if tips := next((layer.tips for layer in reversed(usual.book.layers) if layer.tips), None):
        yield from (Heading(2, Message("Tips"), "tips"), part("tips", tips=tips))
    is_played = is_game and not page.rules_only
    if page.questions or is_played:
        yield from (Heading(2, Message("Quiz"), "quiz"), part("widget", name="quiz"))
    if is_played:
        yield from (Heading(2, Message("Play a game"), "table"), part("widget", name="table"))
    if page.game in site.book.puzzles:
        # A rule's id has no underscore, so no author has taken this anchor.
        yield from (Heading(2, Message("Puzzles"), "play_and_win"), part("widget", name="puzzles"))
    if is_game and (page.game in site.book.figures or site.relatives(page)):
        title = Message("Figures and relatives") if is_played else Message("Relatives")
        yield from (Heading(2, title, "figures"), part("figures"))
    family = usual.book.recipe.family
    kin = [p for p in usual.book.layers if site.book.library.rulebook(p).recipe.family is family]
    sources = [layer.sources for layer in reversed(kin) if layer.sources]
    is_of_the_library = not all(map(site.book.library.is_own, kin))
    provenance = PROVENANCE * (is_game and is_of_the_library and site.exists(PROVENANCE))
    if sources or provenance:
        yield Heading(2, Message("Sources"), "sources")
        yield part("sources", sources=sources, provenance=provenance)
    books = {version.key: version.book for version in versions}
    data = page_data(books, site.book.tutorials[page.game], prose)
    text = json.dumps(data, separators=(",", ":"), ensure_ascii=False)
    text = text.replace("<", "\\u003c").replace("&", "\\u0026")
    # Not a script, which Material's instant navigation would run whatever its type.
    yield Markup(f'<div hidden id="cl-data" data-search-exclude>{text}</div>')
