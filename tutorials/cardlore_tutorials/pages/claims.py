"""Whether the numbers in a page's rules are the engine's, and whether its options reword them."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from cardlore import CardloreError
from cardlore.core.options import written
from cardlore.teaching.bindings import BINDING, Setting, condition_of, fact_of
from cardlore.teaching.numerals import agreed, tokens
from cardlore_tutorials.pages.library import Library, Rulebook
from cardlore_tutorials.pages.model import Page, Rule
from cardlore_tutorials.pages.problems import Place, Problems
from cardlore_tutorials.pages.rewording import applies, holds, wording_for

# A link's words, code, and a name such as Sixty-Six.
_NOT_CLAIMED = re.compile(r"\[[^\[\]]*\]\([^)]*\)|`[^`]*`|\b[A-Z][a-z]+-[A-Z][a-z]+")
_SUM = re.compile(r"(?<![-−×*,] )(?<![,.])\b([0-9]{1,9}(?: \+ [0-9]{1,9})+) = ([0-9]{1,9})\b")
_IN_DIGITS = (
    " Write a number in digits unless it is one word, and in a language of your own one of the "
    '"number words" in its messages.po.'
)


def claiming(rule: Rule) -> Iterator[tuple[Place, str]]:
    """The prose of a rule in which every number must be bound."""
    yield rule.wording.place, rule.title
    for wording in filter(None, (rule.wording, rule.in_short)):
        yield wording.place, wording.text
        yield wording.child_place or wording.place, wording.child


def loose_numbers(prose: str) -> list[str]:
    """The numbers that stand in no binding."""

    def unclaimed(binding: re.Match[str]) -> str:
        return binding[1] if condition_of(binding[2]) and not fact_of(binding[2]) else " "

    rest = _NOT_CLAIMED.sub(" ", BINDING.sub(unclaimed, prose))
    return [token.text for token in tokens(rest) if token.is_numeral]


def advice_for(library: Library, only: Sequence[Path]) -> Iterator[str]:
    """For each of a site's own pages of format 1, whether it has numbers that go unchecked."""
    wanted = [file.resolve() for file in only]
    for page in library.in_order():
        file = (library.docs / page.path).resolve()
        loose = [n for r in page.rules for _, prose in claiming(r) for n in loose_numbers(prose)]
        if (
            page.format < 2
            and not page.rules_only
            and loose
            and file.is_file()
            and (not wanted or file in wanted)
        ):
            yield (
                f'{page.place}: advice: Numbers in these rules, such as "{loose[0]}", are not '
                'checked. With "format: 2" they are bound to the engine.'
            )


def check_claims(page: Page, library: Library, problems: Problems) -> None:
    """Check a page of format 2."""
    if page.format < 2:
        return
    book = library.rulebook(page)
    for rule in page.rules:
        for each in (rule, *rule.rewordings):
            _check_as_written(each, rule, book, problems)
    for version in (book, *(library.rulebook(page, base) for base in library.other_bases(page))):
        # A built-in page may stand on a site's own of format 1, which follows no option.
        if library.is_own(page) or all(layer.format > 1 for layer in version.layers):
            _check_options(version, problems)


def each_option_changed(setting: Setting, so_that: str = "") -> Iterator[tuple[str, Setting]]:
    """The settings that differ in one option, each with its choice, as in `cap=5`."""
    chosen = dict(setting.options)
    for name, option in setting.recipe.options.items():
        for value in option.choices:
            if value != chosen.get(name, option.default):
                try:
                    other = setting.but({name: written(value)})
                    if holds(so_that, other) and other.facts:
                        yield f"{name}={written(value)}", other
                except CardloreError:  # It conflicts with one of the game's twists.
                    continue


def _check_as_written(each: Rule, rule: Rule, book: Rulebook, problems: Problems) -> None:
    """Its numbers are those of the nearest setting in which it is shown."""
    conditions = f"{rule.when} {each.when}"
    try:
        for condition in conditions.split():
            book.setting.holds(condition)
    except CardloreError as error:
        problems.error(each.wording.place, error)
        return
    setting = nearest(book.setting, conditions)
    rulings = [(ruling.place, ruling.text) for ruling in each.rulings]
    captions = [(g.place or each.wording.place, g.caption) for g in each.wording.diagrams]
    for place, prose in (*claiming(each), *rulings, *captions):
        for cause in untruths(prose, setting):
            problems.error(place, cause)
    for place, prose in () if rule.custom else claiming(each):
        for number in loose_numbers(prose):
            problems.error(
                place,
                f'"{number}" is not bound to the engine. Write "[{number}]{{its_fact}}", or '
                f'"[{number}]{{}}" if it is only an illustration. "cardlore facts" lists them.',
            )


def nearest(setting: Setting, conditions: str) -> Setting:
    """The setting, changed as little as it must be for some conditions to hold."""
    for condition in conditions.split():
        if not holds(condition, setting):
            others = [other for _, other in islice(each_option_changed(setting, condition), 1)]
            others = others or [o for o in setting.with_twist(condition) if holds(condition, o)]
            setting = next(iter(others), setting)
    return setting


def untruths(prose: str, setting: Setting) -> Iterator[str]:
    """What is wrong with the bindings and the sums of some prose."""
    for words, claim in BINDING.findall(prose):
        try:
            setting.holds(condition := condition_of(claim))
            true = nearest(setting, condition).true_words(words, claim)
            if true not in (agreed(words), ""):
                words, true = (" ".join(text.split()) for text in (agreed(words), true))
                untrue = f'The page says "{words}", but in the engine {{{claim}}} is "{true}".'
                yield untrue + _IN_DIGITS * (_has_digits(true) and not _has_digits(words))
        except CardloreError as error:
            yield str(error) + _IN_DIGITS * _is_number_in_words(words, claim, setting)
    for terms, total in _SUM.findall(BINDING.sub(r"\1", prose)):
        if (true_total := sum(map(int, terms.split(" + ")))) != int(total):
            yield f"{terms} is {true_total}, not {total}."


def _has_digits(words: str) -> bool:
    return any(map(str.isdecimal, words))


def _is_number_in_words(words: str, claim: str, setting: Setting) -> bool:
    try:
        return type(setting.value(fact_of(claim))) is int and not _has_digits(words)
    except CardloreError:
        return False


def _check_options(book: Rulebook, problems: Problems) -> None:
    """Each choice changes what some rule says, and leaves every binding something to say."""
    usual, told = _reading(book, book.setting), set()
    for choice, setting in (("", book.setting), *each_option_changed(book.setting)):
        under = f' with "{choice}"' * bool(choice)
        if choice and _reading(book, setting) == usual:
            note = book.option_notes.get(choice.partition("=")[0])
            is_own = note and note.origin.path == book.page.path
            problems.error(
                note.place if note and is_own else book.page.place,
                f"No rule reads otherwise{under}. Bind the number that it changes, or reword "
                f'its rule under "#### Title {{when {choice}}}".',
            )
        for rule in (r for r in book.written if r.is_bound and applies(r, setting)):
            for place, prose in claiming(wording_for(rule, setting)):
                for words, claim in BINDING.findall(prose):
                    try:
                        setting.true_words(words, claim)
                    except CardloreError as error:
                        here = place if rule.page == book.page.game else book.page.place
                        if (fault := (rule.id, str(error))) not in told:
                            told.add(fault)
                            cause = f'The rule "{rule.id}" cannot be worded{under}: {error}'
                            problems.error(here, cause)


def _reading(book: Rulebook, setting: Setting) -> list[tuple[str, str]]:
    rules = (wording_for(rule, setting) for rule in book.written if applies(rule, setting))
    return [(setting.worded(rule.title), setting.worded(rule.wording.text)) for rule in rules]
