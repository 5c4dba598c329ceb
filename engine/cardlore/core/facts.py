"""The numbers and orders that a game's rules use, by name, and sums made of them."""

import ast
import operator
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, TypeAlias

from cardlore.core.cards import ACE, FACES, SUITS, TWO, Card
from cardlore.core.errors import CardloreError, UnknownName
from cardlore.core.words import FORMS


class Rank(int):
    """A fact that is a rank, and so reads as "queen" rather than as 12."""

    __slots__ = ()


Fact: TypeAlias = int | Card | Sequence[int] | Mapping[Any, int]
"""A number, a rank, a card, several numbers or ranks in order, or what cards count."""
Facts: TypeAlias = dict[str, Fact]

_KEYS: dict[str, object] = {FORMS["rank"][rank]: Rank(rank) for rank in range(TWO, ACE + 1)}
_KEYS |= {FORMS["suits"][suit]: suit for suit in SUITS} | FACES
_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.USub: operator.neg,
}
_FUNCTIONS: dict[str, Callable[[Any], Any]] = {"len": len, "sum": sum, "min": min, "max": max}
_LONGEST = 200


def in_words(fact: Fact) -> str:
    """A fact for an author to read."""
    if isinstance(fact, Mapping):
        keys = {key: Rank(key) if isinstance(key, int) else key for key in fact}
        return ", ".join(f"{in_words(keys[key])} {value}" for key, value in fact.items())
    if isinstance(fact, Rank):
        return FORMS["rank"][fact]
    if isinstance(fact, str):
        return FORMS["suits"].get(fact, fact)
    return str(fact) if isinstance(fact, int) else ", ".join(map(in_words, fact))


def value_of(expression: str, facts: Mapping[str, Fact]) -> Fact:
    """A fact, or a sum such as `pack - 2 * hand` or `points[ace] + points[ten]`."""
    try:
        value: Fact = _value(_parsed(expression), facts)
    except (SyntaxError, ValueError, TypeError, LookupError, ArithmeticError) as error:
        raise CardloreError(f'"{expression}" cannot be worked out from the facts.') from error
    return value


@lru_cache(maxsize=2048)
def _parsed(expression: str) -> ast.expr:
    tree = ast.parse(expression.strip()[:_LONGEST], mode="eval").body
    if not any(isinstance(n, ast.Name) and n.id not in _KEYS for n in ast.walk(tree)):
        raise CardloreError(f'"{expression}" names no fact, so it proves nothing.')
    return tree


def _value(node: ast.expr | None, facts: Mapping[str, Fact]) -> Any:
    match node:
        case None:
            return None
        case ast.Constant(value=int(number)):
            return number
        case ast.Name(id=name) if name in facts or name in _KEYS:
            return facts.get(name, _KEYS.get(name))
        case ast.Name(id=name):
            raise UnknownName("fact", name, facts)
        case ast.BinOp(left, sign, right):
            first, second = _value(left, facts), _value(right, facts)
            number = _OPERATORS[type(sign)](operator.index(first), operator.index(second))
            is_rank = isinstance(first, Rank) and not isinstance(second, Rank)
            return Rank(number) if is_rank and TWO <= number <= ACE else number
        case ast.UnaryOp(sign, operand):
            return _OPERATORS[type(sign)](_value(operand, facts))
        case ast.Tuple(items):
            return [_value(item, facts) for item in items]
        case ast.Subscript(whole, ast.Name(id=name)) if name in _KEYS:  # Not an option so named.
            return _value(whole, facts)[_KEYS[name]]
        case ast.Subscript(whole, part):
            return _value(whole, facts)[_value(part, facts)]
        case ast.Slice(lower, upper, step):
            return slice(*(_value(each, facts) for each in (lower, upper, step)))
        case ast.Call(ast.Name(id=name), [argument], []):
            values = _value(argument, facts)
            return _FUNCTIONS[name](values.values() if isinstance(values, Mapping) else values)
    raise TypeError(node)
