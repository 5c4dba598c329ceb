"""Which examples stand beside each rule, and whether a page's own are true."""

from collections.abc import Collection, Iterator
from functools import cache, lru_cache, partial
from itertools import chain
from typing import NamedTuple

from cardlore import CardloreError
from cardlore.core.errors import unknown
from cardlore.core.options import written
from cardlore.teaching.bindings import Setting
from cardlore.teaching.examples import Example
from cardlore_tutorials.pages.claims import each_option_changed, nearest
from cardlore_tutorials.pages.example_search import Fields, Found, in_lesson, in_play
from cardlore_tutorials.pages.library import Library, Rulebook
from cardlore_tutorials.pages.memory import Memory
from cardlore_tutorials.pages.model import Page, Rule
from cardlore_tutorials.pages.outline import Block
from cardlore_tutorials.pages.problems import Problems
from cardlore_tutorials.pages.rewording import applies, as_read, wording_for
from cardlore_tutorials.pages.tutorial import Tutorial, fields_of, run_tutorial

_RUNS_KEPT = 256


def game_fields(book: Rulebook, setting: Setting) -> Fields:
    """The fields that start a book's game with a setting's options."""
    options = " ".join(f"{name}={written(value)}" for name, value in setting.options)
    fields = book.fields | {"options": options}
    if setting.recipe.twist_ids != book.recipe.twist_ids:
        added = setting.recipe.twists[-1].id
        fields["twists"] = f"{fields.get('twists', '')} {added}".strip()
    return {key: value for key, value in fields.items() if value}


def needing_examples(setting: Setting) -> set[str]:
    """The rules that can refuse a move or decide a result."""
    recipe = setting.recipe
    refusing = recipe.compiled(None, dict(setting.options)).refusing_ids()
    return {*refusing, *recipe.ending_ids}.difference(recipe.safeguard_ids)


def _settings_to_show(book: Rulebook) -> dict[Setting, list[str]]:
    """Its own setting and each that rewords a rule, with the rules to find examples of there."""
    rules = [rule for rule in book.written if rule.is_bound]
    settings = {book.setting: [rule.id for rule in rules]} if rules else {}
    for rule in rules:
        for each in (rule, *rule.rewordings):
            for own in dict.fromkeys(["", *(b.fields.get("options", "") for b in each.examples)]):
                other = nearest(book.setting, f"{rule.when} {each.when} {own}")
                if other != book.setting and other.recipe.twist_ids == book.recipe.twist_ids:
                    settings.setdefault(other, []).append(rule.id)
    endings = [rule for rule in rules if rule.id in book.recipe.ending_ids]
    usual = {rule.id: as_read(rule, book.setting) for rule in endings}
    for _, other in each_option_changed(book.setting) if endings else ():
        for rule in endings:
            if as_read(rule, other) != usual[rule.id]:
                settings.setdefault(other, []).append(rule.id)
    return settings


class Chosen(NamedTuple):
    """A rule's examples in one setting. `turn` numbers the settings, and `game` starts this one."""

    turn: int
    game: Fields
    rule: str
    examples: list[Fields]
    must_show: bool


class Examples:
    """The examples of a library's rules. Only a rule that is written in format 2 has any."""

    def __init__(self, library: Library, memory: Memory, tutorials: dict[str, Tutorial]) -> None:
        self._library, self._memory, self._tutorials = library, memory, tutorials
        self._in_lesson = cache(self._from_lesson)
        self._shown_on = cache(self._rules_shown_on)
        self._ran = lru_cache(_RUNS_KEPT)(lambda pairs: Example(dict(pairs)))

    def run(self, fields: Fields) -> Example:
        """An example as played. One that has just been chosen is not played again to be drawn."""
        return self._ran(tuple(fields.items()))

    def _from_lesson(self, game: str) -> list[Found]:
        page = self._library.pages[game]
        book = self._library.rulebook(page)
        tutorial = self._tutorials.get(game) or run_tutorial(book)
        if tutorial.problems.errors:
            return []
        ways = tutorial.right_ways.items()
        blocks = [fields_of(book, page.steps[at].position) | {"moves": way} for at, way in ways]
        blocks += [fields_of(book, each.position) for each in page.questions if each.position]
        return self._memory.share(partial(in_lesson, blocks), "in lesson", blocks)

    def to_show(self, book: Rulebook) -> list[Chosen]:
        """Those of a book's own setting, and then those that wait for the reader to change it."""
        work = partial(self._choose, book.original)
        return self._memory.share(work, "examples", self._library.original_stamp(book))

    def _choose(self, book: Rulebook) -> list[Chosen]:
        chosen = []
        for turn, (setting, ids) in enumerate(_settings_to_show(book).items()):
            game, needed = game_fields(book, setting), needing_examples(setting)
            for rule, examples in self.of(book, setting, ids).items():
                chosen.append(Chosen(turn, game, rule, examples, rule in needed))
        return chosen

    def of(
        self, book: Rulebook, setting: Setting, only: Collection[str] = ()
    ) -> dict[str, list[Fields]]:
        """Each rule's examples that hold: its author's, or a lesson's, or one from play."""
        game, needed = game_fields(book, setting), needing_examples(setting)
        rules = [rule for rule in book.written if rule.is_bound and applies(rule, setting)]
        rules = [rule for rule in rules if not only or rule.id in only]
        layers = [layer for layer in reversed(book.layers) if rules and layer.format > 1]
        taught = [found for layer in layers for found in self._in_lesson(layer.game)]
        needed.update(found.fields["rule"] for found in taught if found.scores)
        chosen: dict[str, list[Fields]] = {}
        for rule in rules:
            chosen[rule.id] = [
                *self._holding(_authored(rule, book, setting), game, rule.id in needed)
            ]
            if not chosen[rule.id] and rule.id in needed:
                used = {_moment(fields) for examples in chosen.values() for fields in examples}
                reused = [found for found in taught if found.fields["rule"] == rule.id]
                reused.sort(key=lambda found: (found.rank[0], _moment(found.fields) in used))
                first = next(self._holding((found.fields for found in reused), game), None)
                chosen[rule.id] = [first] if first else []
        lacking = {rule for rule in needed if chosen.get(rule) == []}
        lacking -= {r.id for r in rules if r.id in lacking and self._is_dormant(r, book)}
        if lacking and book.page.format > 1:
            players = setting.recipe.player_counts(dict(setting.options))[:2]
            for found in reversed(in_play(game, players, lacking)):
                chosen[found.fields["rule"]] = [_without_game(found.fields)]
        return {rule: examples for rule, examples in chosen.items() if examples}

    def _holding(
        self, examples: Iterator[Fields], game: Fields, must_show: bool = True
    ) -> Iterator[Fields]:
        for fields in map(_without_game, examples):
            try:
                example = self.run(game | fields)
            except Exception:  # An author's twist may fail in a position that was not made for it.
                continue
            if example.shows_its_rule or not must_show:
                yield fields

    def _is_dormant(self, rule: Rule, book: Rulebook) -> bool:
        """Whether a rule does nothing even on the page that it comes from, but for options."""
        first = next(page for page in book.layers if any(r.id == rule.id for r in page.rules))
        is_earlier = first is not book.page and first.format > 1
        return is_earlier and rule.id not in self._shown_on(first.game)

    def _rules_shown_on(self, game: str) -> set[str]:
        book = self._library.rulebook(self._library.pages[game])
        dormant = needing_examples(book.setting).difference(self.of(book, book.setting))
        return set(book.recipe.rule_ids) - dormant

    def check(self, page: Page, problems: Problems) -> None:
        """A page's own examples are true, and no rule that needs one goes without.

        A house variant that writes no rule has nowhere to put an example.
        """
        if page.format < 2 or (not page.rules and self._library.is_house_variant(page)):
            return
        book = self._library.rulebook(page)
        for rule in page.rules:
            for each in (rule, *rule.rewordings):
                setting = nearest(book.setting, f"{rule.when} {each.when}")
                for block in each.examples:
                    _check_as_written(block, rule, book, setting, problems)
        if any(self._tutorials[layer.game].problems.errors for layer in book.layers):
            return
        lacking = needing_examples(book.setting).difference(self.of(book, book.setting))
        for rule in book.written:
            is_own = rule.page == page.game
            is_due = rule.id in lacking and applies(rule, book.setting)
            if is_own and not applies(rule, book.setting):
                is_due = rule.id in needing_examples(nearest(book.setting, rule.when))
            is_due = is_due and rule.is_bound and not self._is_dormant(rule, book)
            if is_due and not self._has_one_under_an_option(rule, book):
                where = "under it" if is_own else f'with "rule: {rule.id}" under any rule'
                problems.error(
                    rule.wording.place if is_own else page.place,
                    f'The rule "{rule.id}" can refuse a move or decide a result, but no example '
                    f"of it holds here. Add an ```example block {where}.",
                )

    def _has_one_under_an_option(self, rule: Rule, book: Rulebook) -> bool:
        """A rule may do nothing until the reader chooses an option that rewords it."""
        usual = applies(rule, book.setting), as_read(rule, book.setting)
        others = (other for _, other in each_option_changed(book.setting))
        return any(
            (applies(rule, other), as_read(rule, other)) != usual
            and self.of(book, other, only=[rule.id])
            for other in chain([nearest(book.setting, rule.when)], others)
        )


def _moment(fields: Fields) -> tuple[str | None, ...]:
    return fields.get("hands"), fields.get("played")


def _authored(rule: Rule, book: Rulebook, setting: Setting) -> Iterator[Fields]:
    """Those under the rule as it is worded here, and those under other rules that name it."""
    for other in book.written:
        for block in wording_for(other, setting).examples if applies(other, setting) else ():
            if block.fields.get("rule", other.id).lower() == rule.id:
                yield block.fields | {"rule": rule.id}


def _without_game(fields: Fields) -> Fields:
    return {key: value for key, value in fields.items() if key not in ("game", "twists", "options")}


def _check_as_written(
    block: Block, rule: Rule, book: Rulebook, setting: Setting, problems: Problems
) -> None:
    rule_id = block.fields.get("rule", rule.id).lower()
    try:
        if rule_id not in setting.recipe.rule_ids:
            raise CardloreError(unknown("rule", rule_id, setting.recipe.rule_ids), "rule")
        here = Rulebook(book.page, game_fields(book, setting), ())
        example = Example(fields_of(here, block) | {"rule": rule_id})
        if rule_id in needing_examples(setting) and not example.shows_its_rule:
            raise CardloreError(f'The rule "{rule_id}" does nothing in this example.')
    except CardloreError as error:
        problems.error(block.place_of(error.field), error)
