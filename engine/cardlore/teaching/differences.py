"""Finding a small position in which two related games part ways."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from operator import sub
from random import Random
from typing import NamedTuple

from cardlore.core.errors import CardloreError, UnknownKeyword
from cardlore.core.moves import Move
from cardlore.core.records import Header
from cardlore.core.registry import recipe
from cardlore.core.timeline import Timeline
from cardlore.teaching.scenes import whole_plays

_MOST_MOVES = 8
_TRUMPS = "D"  # The one suit that is trumps even where nothing is turned up.


class Difference(NamedTuple):
    """Two games in one position, and a move that is legal in only one or has two outcomes."""

    games: list[Timeline]
    move: Move


def _stocks(game: Timeline) -> list[int]:
    return [len(zone.cards) for zone in game.rules.zones(game.state) if zone.id == "stock"]


def _outcome(game: Timeline, odd_cards: bool) -> object:
    """With `odd_cards`, such as a secret one, stocks start unequal, and only draws are compared."""
    result, stocks = game.result and (game.result.winners, game.result.scores), _stocks(game)
    drawn = [*map(sub, _stocks(game.cut(1)), stocks)] if odd_cards else stocks
    return [sorted(hand) for hand in game.state.hands], drawn, game.turn, result


def _laid_out(header: Header, position: Mapping[str, str], seed: int) -> Timeline:
    """A game in a position, less the parts that it does not have, such as a secret card."""
    try:
        return Timeline.begin(replace(header, position=position), seed)
    except UnknownKeyword as error:
        return _laid_out(header, {k: v for k, v in position.items() if k != error.field}, seed)


def walk(headers: Sequence[Header], position: Mapping[str, str], seed: int) -> Difference | None:
    """Play a position at random under both rules, in step, until they disagree."""
    try:
        games = [_laid_out(header, position, seed) for header in headers]
    except CardloreError:  # One of the games cannot have this position.
        return None
    generator = Random(seed)
    odd_cards = games[0].header.position != games[1].header.position

    def agree(both: Sequence[Timeline]) -> bool:
        return _outcome(both[0], odd_cards) == _outcome(both[1], odd_cards)

    for _ in range(_MOST_MOVES if agree(games) else 0):
        plays = [move for game in games for move in whole_plays(game)]
        for move in plays:
            if any(game.refusal(move) for game in games):
                return Difference(games, move)
        if not plays:
            break
        move = generator.choice(plays)
        later = [game.then(move) for game in games]
        if not agree(later):
            return Difference(games, move)
        games = later
    return None


def _random_position(headers: Sequence[Header], seed: int) -> dict[str, str]:
    generator, recipes = Random(seed), [recipe(header.game, header.twists) for header in headers]
    rules = [chosen.compiled(None, {}) for chosen in recipes]
    seats, size = max(each.seats for each in rules), generator.choice([1, 2, 3, 4])
    shared = sorted(set(rules[0].pack) & set(rules[1].pack))
    if len(shared) < seats * (size + 2):
        return {"hands": ""}
    cards = generator.sample(shared, seats * (size + 2))
    hands = {"hands": " | ".join(" ".join(cards[seat * size :][:size]) for seat in range(seats))}
    stock = {"stock": " ".join(cards[seats * size :])} if seed % 2 else {}
    return hands | stock | {"trump": _TRUMPS}


def search(headers: Sequence[Header], seeds: range) -> Difference | None:
    """Try some random positions. A search goes on by asking again with the next seeds."""
    tries = (walk(headers, _random_position(headers, seed), seed) for seed in seeds)
    return next(filter(None, tries), None)
