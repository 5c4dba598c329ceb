"""Prose that is bound to the engine, as in `Deal [six]{hand} cards`."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from cardlore.core.cards import Card
from cardlore.core.errors import CardloreError, UnknownName
from cardlore.core.facts import Fact, Facts, Rank, value_of
from cardlore.core.language import understood
from cardlore.core.options import Option, Value, written
from cardlore.core.records import Header
from cardlore.core.registry import Recipe, is_registered, recipe
from cardlore.teaching.numerals import Token, agreed, replaced, tokens

BINDING = re.compile(r"\[([^\[\]]+)\]\{([^{}]*)\}")
_CONDITION = re.compile(r"(not-)?([a-z0-9-]+)(?:(!?=)([a-z0-9|-]+))?")
_FALLEN_AWAY = re.compile(r"(?:^|(?<=\n\n))(?:\0[ \n]?)+|[ \n]?\0")


def unbound(prose: str) -> str:
    """Prose as it was written, without its bindings or the words that have a condition."""
    return _unbound(prose, understood()) if "]{" in prose else prose


@lru_cache(maxsize=4096)
def _unbound(prose: str, _languages: object) -> str:
    return _with_words(prose, lambda words, claim: "" if condition_of(claim) else agreed(words))


@lru_cache(maxsize=4096)
def condition_of(claim: str) -> str:
    """What follows `if` in a binding's braces."""
    return " ".join(f" {claim}".partition(" if ")[2].split())


@lru_cache(maxsize=4096)
def fact_of(claim: str) -> str:
    """What comes before that."""
    return f" {claim}".partition(" if ")[0].strip()


def _with_words(prose: str, words_for: Callable[[str, str], str]) -> str:
    """Words that fall away take the space before them along, or at a paragraph's start after."""
    marked = BINDING.sub(lambda found: words_for(found[1], found[2]) or "\0", prose)
    return _FALLEN_AWAY.sub("", marked) if "\0" in marked else marked


@dataclass(frozen=True)
class Setting:
    """A game with its twists and options, as the words of its rules depend on them."""

    recipe: Recipe
    options: tuple[tuple[str, Value], ...] = ()
    players: int | None = None

    @classmethod
    def of(cls, header: Header) -> "Setting":
        """The setting that a header starts."""
        chosen = recipe(header.game, header.twists)
        return cls(chosen, tuple(chosen.read_options(header.options).items()), header.players)

    def but(self, changes: Mapping[str, str]) -> "Setting":
        """The same with other options, or with other `players`."""
        given = dict(self.options) | dict(changes)
        players = str(given.pop("players", self.players or ""))
        options = tuple(self.recipe.read_options(given).items())
        return Setting(self.recipe, options, int(players) if players.isdecimal() else None)

    def with_twist(self, twist_id: str) -> list["Setting"]:
        """The same with one more twist, if there is such a twist and it can be played here."""
        try:
            ids = [twist.id for twist in self.recipe.twists if is_registered(twist.id)]
            other = Setting(recipe(self.recipe.game, [*ids, twist_id]), self.options, self.players)
            return [other] if other.facts else []
        except CardloreError:
            return []

    @cached_property
    def facts(self) -> Facts:
        """Its facts, by default for the fewest players."""
        return _facts(self)

    def holds(self, conditions: str) -> bool:
        """Whether all of these hold: `cap=5|6`, `cap!=off`, a switch, a twist, or `not-` one."""
        return all(map(self._holds, conditions.split()))

    def _holds(self, condition: str) -> bool:
        if not (found := _CONDITION.fullmatch(condition)):
            raise CardloreError(f'Write a condition as "name=value", unlike "{condition}".')
        negated, name, sign, values = found.groups()
        offered, twist_ids = _names_in(self.recipe)
        if name not in offered:
            if sign or not is_registered(name):
                raise UnknownName("option or twist", name, offered)
            return (name in twist_ids) != bool(negated)
        value = written(dict(self.options).get(name, offered[name].default))
        return (value in (values or "on").split("|")) != bool(negated or sign == "!=")

    def value(self, claim: str) -> Fact:
        """What stands in a binding's braces: a sum of facts, perhaps `when` options are others."""
        expression, _, changes = claim.partition(" when ")
        pairs = (change.partition("=") for change in changes.split())
        setting = self.but({name: value or "on" for name, _, value in pairs}) if changes else self
        return value_of(expression, setting.facts)

    def true_words(self, words: str, claim: str) -> str:
        """The words of one binding, changed as far as they must be to be true here.

        There are none unless its condition holds.
        """
        if not self.holds(condition_of(claim)):
            return ""
        return agreed(_made_true(words, self.value(fact)) if (fact := fact_of(claim)) else words)

    def worded(self, prose: str) -> str:
        """Prose that says what is true here. A binding that cannot be worked out stays as it is."""

        def true_words(words: str, claim: str) -> str:
            try:
                return self.true_words(words, claim)
            except CardloreError:
                return "" if condition_of(claim) else agreed(words)

        return _with_words(prose, true_words) if "]{" in prose else prose


@lru_cache(maxsize=512)
def _names_in(chosen: Recipe) -> tuple[dict[str, Option], list[str]]:
    """The options and the twists that a condition can be about."""
    offered = {option.name: option for option in chosen.family.offered}
    # An option that a twist withdraws keeps the default that the twist gave it.
    given = (option for twist in chosen.all_twists for option in twist.options)
    offered |= {option.name: option for option in given if option.name in offered}
    return offered | chosen.options, chosen.twist_ids


@lru_cache(maxsize=8192)
def _facts(setting: Setting) -> Facts:
    chosen, options = setting.recipe, dict(setting.options)
    counts = chosen.player_counts(options)
    facts = chosen.compiled(setting.players, options).facts()
    added = {name: fact for twist in chosen.all_twists for name, fact in twist.facts.items()}
    return {"fewest_players": counts[0], "most_players": counts[-1]} | facts | added


def _made_true(words: str, fact: Fact) -> str:
    return (
        _with_number(words, fact, understood())
        if isinstance(fact, int)
        else _with_fact(words, fact)
    )


@lru_cache(maxsize=4096, typed=True)
def _with_number(words: str, number: int, _languages: object) -> str:
    """Variants and their options ask for the same words thousands of times."""
    return _with_fact(words, number)


def _with_fact(words: str, fact: Fact) -> str:
    found = list(tokens(words))
    if isinstance(fact, Mapping):
        changes = dict(_values(found, fact))
    elif isinstance(fact, Card):
        changes = {token: str(fact) for token in found if token.is_card}
    else:
        values = [fact] if isinstance(fact, int) else list(fact)
        said = _said(found, values)
        if said and len(said) != len(values) and not isinstance(fact, int):
            return _relisted(words, said, values)
        if len(said) > len(values):
            raise CardloreError(f'"{words}" has several numbers. Bind each one by itself.')
        changes = {token: _saying(token, value) for token, value in zip(said, values, strict=False)}
    if not changes:
        raise CardloreError(f'"{words}" has nothing that this fact could be about.')
    return replaced(words, changes)


def _said(found: Sequence[Token], values: Sequence[int]) -> list[Token]:
    """The tokens that stand for such values."""
    if values and isinstance(values[0], Rank):
        return [token for token in found if token.rank]
    numbers = [token for token in found if token.number is not None]
    return (
        [token for token in numbers if token.is_numeral] or numbers if len(values) < 2 else numbers
    )


def _saying(token: Token, value: int) -> str:
    is_true = value == (token.rank if isinstance(value, Rank) else token.number)
    return token.text if is_true else token.saying(value)


def _relisted(words: str, said: Sequence[Token], values: Sequence[int]) -> str:
    """A list of another length, in the style of the one that was written."""
    last, gap = said[-1], " "
    if len(said) > 1:
        gap = words[said[-2].start + len(said[-2].text) : last.start]
    *first, final = [said[0].saying(values[0]), *map(last.saying, values[1:])]
    listed = (" " if gap == " " else ", ").join(first) + gap * bool(first) + final
    return words[: said[0].start] + listed + words[last.start + len(last.text) :]


def _values(found: Sequence[Token], fact: Mapping[object, int]) -> Iterator[tuple[Token, str]]:
    """In "an ace is 11, a ten 10", each number follows the rank, card or suit that it is for."""
    keys: list[object] = []
    for token in found:
        if keys and token.number is not None and not (token.rank and token.text.isalpha()):
            worths = {fact.get(key, 0) for key in keys}
            if len(worths) > 1:
                raise CardloreError("These cards do not all count the same.")
            yield token, _saying(token, worths.pop())
            keys = []
        elif key := token.text if token.is_card else token.rank or token.suit:
            keys.append(key)
