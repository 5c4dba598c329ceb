"""What the comparison loads for each game: how its rules play, and its difference in play."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial

from cardlore import CardloreError
from cardlore.core.records import Header
from cardlore.core.registry import is_registered
from cardlore.core.views import Json
from cardlore.service import answer
from cardlore.teaching.bindings import BINDING, condition_of, fact_of
from cardlore.teaching.lessons import STEP_KEYS
from cardlore.teaching.likeness import likeness
from cardlore.teaching.questions import QUESTION_KEYS
from cardlore.teaching.scenes import split_moves
from cardlore_tutorials.pages.example_search import Fields
from cardlore_tutorials.pages.library import Library, Rulebook
from cardlore_tutorials.pages.model import Page, Rule
from cardlore_tutorials.pages.rewording import holds, wording_for
from cardlore_tutorials.render.site import Site

_SEEDS_AT_BUILD = 60
_FACT_NAME = re.compile(r"[a-z_]+(?![\w(])")


def _in_play(book: Rulebook) -> dict[str, Rule]:
    """Its rules as they read, less those that are idle or only stop endless play."""
    guards = book.recipe.safeguard_ids
    return {rule.id: rule for rule in book.rules if not rule.is_idle and rule.id not in guards}


def _said(rule: Rule) -> object:
    return rule.title, _flat(rule)


def _flat(rule: Rule) -> str:
    return " ".join(rule.wording.text.split())


def _changed_facts(prose: str, books: tuple[Rulebook, Rulebook]) -> set[str]:
    """The facts behind the bound words that would read differently in the two games."""
    changed: set[str] = set()
    for words, claim in BINDING.findall(prose):
        fact = fact_of(claim)
        if fact and any(holds(condition_of(claim), book.setting) for book in books):
            ours, theirs = (book.setting.worded(f"[{words}]{{{fact}}}") for book in books)
            changed.update(_FACT_NAME.findall(fact) if ours != theirs else ())
    return changed


def _follows_a_changed_option(rule: Rule, books: tuple[Rulebook, Rulebook]) -> bool:
    whens = [each.when for each in rule.rewordings]
    for book in books:
        text = wording_for(rule, book.setting).wording.text
        whens += (condition_of(claim) for _, claim in BINDING.findall(text))
    for condition in " ".join(whens).split():
        with suppress(CardloreError):  # Only one of the games has this option.
            ours, theirs = (book.setting.holds(condition) for book in books)
            if ours != theirs and not is_registered(condition.removeprefix("not-")):
                return True
    return False


def _bound_facts(rule: Rule) -> set[str]:
    return {fact_of(claim) for _, claim in BINDING.findall(rule.title + rule.wording.text)} - {""}


def _with_other_values(books: tuple[Rulebook, Rulebook], shared: list[str]) -> set[str]:
    """The rules whose bound values differ. A value counts where it is in a title, or first said."""
    written = [rule for book in books for rule in book.written if rule.is_bound]
    found = {rule.id for rule in written if _follows_a_changed_option(rule, books)}
    worded = [wording_for(rule, book.setting) for book in books for rule in book.written]
    worded = [rule for rule in worded if rule.is_bound and rule.id in shared]
    told: set[str] = set()
    for rule in worded:
        if facts := _changed_facts(rule.title, books):
            found.add(rule.id)
            told |= facts
    for rule in worded:
        if (facts := _changed_facts(rule.wording.text, books)) and told.isdisjoint(facts):
            found.add(rule.id)
            told |= facts
    return found


def _marked_same(books: tuple[Rulebook, Rulebook]) -> set[str]:
    """The rules that a variant marks `same`, less any with a changed value that no other tells."""
    marked = {r.id for r in books[0].rules if r.is_same and r.page == books[0].page.game}
    if not marked:
        return marked
    worded = [wording_for(rule, book.setting) for book in books for rule in book.written]
    changes = [
        (rule.id, _changed_facts(rule.title + rule.wording.text, books))
        for rule in worded
        if rule.is_bound and all(rule.id in book.recipe.rule_ids for book in books)
    ]
    told = {fact for rule, facts in changes if rule not in marked for fact in facts}
    return marked - {rule for rule, facts in changes if facts - told}


def _lesson(site: Site, page: Page) -> Iterator[Fields]:
    """Its steps and questions, as examples."""
    tutorial = site.book.tutorials.get(page.game)
    ways = tutorial.right_ways.items() if tutorial else ()
    blocks = [page.steps[at].position.fields | {"moves": way} for at, way in ways]
    blocks += [question.position.fields for question in page.questions if question.position]
    for fields in blocks:
        first, *rest = split_moves(fields.get("moves", "")) or [""]
        start = {k: v for k, v in fields.items() if k not in (*STEP_KEYS, *QUESTION_KEYS, "you")}
        if first and "options" not in fields:
            yield start | {"allowed": first, "then": "; ".join(rest)}


def _examples(site: Site, page: Page, rules: list[str]) -> list[Fields]:
    """The examples beside some of a page's rules, and then those of the lessons that teach them."""
    book = site.book.library.rulebook(page)
    beside = site.book.examples.of(book, book.setting, only=rules) if rules else {}
    teaching = {page.game, *(rule.page for rule in book.rules if rule.id in rules)}
    layers = [layer for layer in book.layers[:0:-1] if layer.game in teaching] or [page]
    lessons = [fields for layer in layers for fields in _lesson(site, layer)]
    return [*(fields for rule in rules for fields in beside.get(rule, [])), *lessons]


def _playing_alike(site: Site, page: Page, above: Page, rules: list[str]) -> set[str]:
    """Those of some rules that a page has from an ancestor, in the same words or in others.

    Other words are the same rule if no bound value changes and the engine plays it alike. One that
    is never seen at work, or that has a new title, must also be bound to the same facts, or be
    marked `same`.
    """
    books = site.book.library.rulebook(page).original, site.book.library.rulebook(above).original
    ours, theirs = map(_in_play, books)
    alike = {rule for rule in rules if _said(ours[rule]) == _said(theirs[rule])}
    if page.rules_only:
        return alike
    reworded = {r for r in rules if r not in alike and not (ours[r].custom or theirs[r].custom)}
    if books[0].fields == books[1].fields or not reworded:
        return alike | reworded
    vouched = reworded & _marked_same(books) if above.game == page.extends else set()
    reworded -= _with_other_values(books, [rule for rule in ours if rule in theirs])
    new, old = ({rule.id: wording_for(rule, b.setting) for rule in b.written} for b in books)
    pinned = {r for r in reworded if set() != _bound_facts(new[r]) == _bound_facts(old[r])}
    reworded = {r for r in reworded if r in pinned or ours[r].title == theirs[r].title} | vouched
    if not reworded:
        return alike
    # A goal, an inherited rule with a clause for a twist, and a shortened one say nothing new.
    echoes = {r for r in reworded if ours[r].section == "Goal" or ours[r].page == theirs[r].page}
    echoes |= {r for r in reworded if _flat(ours[r]) in _flat(theirs[r])}
    echoes |= {r for r in pinned if ours[r].section == "Set-up"}
    games, lesson = [book.fields for book in books], [*_lesson(site, page)]
    work = partial(likeness, [*map(Header.from_fields, games)], lesson)
    found = site.book.memory.share(work, "likeness", games, lesson)
    return alike | reworded.intersection(found.seen | echoes | vouched).difference(found.differ)


def _places(rules: dict[str, Rule], others: dict[str, Rule]) -> dict[tuple[str, str], str]:
    """The first rule that the others lack, by its section and the shared rule that it follows."""
    places, before = dict[tuple[str, str], str](), ""
    for rule in rules.values():
        if rule.id in others:
            before = rule.id
        else:
            places.setdefault((rule.section, before), rule.id)
    return places


def _replacements(library: Library, page: Page) -> dict[str, str]:
    """For each rule that its line put where it dropped another, the rule that first stood there."""
    parent = library.pages.get(page.extends)
    if not parent:
        return {}
    ours, theirs = (_in_play(library.rulebook(each)) for each in (page, parent))
    added, dropped = _places(ours, theirs), _places(theirs, ours)
    earlier = _replacements(library, parent)
    new = {rule: dropped[place] for place, rule in added.items() if place in dropped}
    found = earlier | {rule: earlier.get(old, old) for rule, old in new.items()}
    return {rule: old for rule, old in found.items() if rule in ours and old not in ours}


def _known_for(book: Rulebook, versions: dict[str, str], parent: dict[str, str]) -> list[str]:
    """The rules that set a variant apart, from the one that its page makes most of."""
    rules = [r for r in _in_play(book).values() if versions[r.id] != book.layers[0].game]

    def prominence(rule: Rule) -> tuple[bool, ...]:
        is_own = versions[rule.id] == book.page.game, rule.page == book.page.game
        is_summed_up = bool(rule.in_short), bool(rule.in_short) and rule.section == "Play"
        return *is_own, rule.id not in parent, *is_summed_up

    return [rule.id for rule in sorted(rules, key=prominence, reverse=True)]


class Comparisons:
    """The files of a site's games."""

    def __init__(self, site: Site) -> None:
        self._site, self._library = site, site.book.library
        self._versions = cache(self._find_versions)

    def of(self, page: Page) -> Json:
        """A game's rules by how they play, and for a variant, how it parts from its parent."""
        work = partial(self._comparison, page)
        return self._site.book.memory.recall(work, "comparison", self._library.stamp(page))

    def _find_versions(self, game: str) -> dict[str, str]:
        """For each rule, the first game of its line in which it plays as it does here."""
        page, found = self._library.pages[game], dict[str, str]()
        rules = _in_play(self._library.rulebook(page))
        for above in reversed(self._library.ancestors(page)):
            theirs = self._versions(above.game)
            if open_ := [rule for rule in rules if rule in theirs and rule not in found]:
                found |= {r: theirs[r] for r in _playing_alike(self._site, page, above, open_)}
        return {rule: found.get(rule, game) for rule in rules}

    def _comparison(self, page: Page) -> Json:
        book, parent = self._library.rulebook(page), self._library.pages.get(page.extends)
        versions, before = self._versions(page.game), self._versions(parent.game) if parent else {}
        known = _known_for(book, versions, before)
        examples = _examples(self._site, page, known) if parent and not page.rules_only else []
        data: Json = {
            "root": book.layers[0].game,
            "versions": versions,
            "replaces": _replacements(self._library, page),
            "knownFor": known,
            "examples": examples,
        }
        if parent and self._library.publishes(parent) and not page.rules_only:
            games = [self._library.rulebook(parent).fields, book.fields]
            request = {
                "ask": "difference",
                "games": games,
                "titles": [parent.title, page.title],
                "rules": [r for r in [*known, *before] if versions.get(r) != before.get(r)],
                "examples": examples,
                "seeds": [0, 0 if games[0] == games[1] else _SEEDS_AT_BUILD],
                "orDeal": True,
            }
            data["fromParent"] = answer(request)
        return data
