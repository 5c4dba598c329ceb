"""Every known game, and the compiling of a game's rules."""

import re
from collections import ChainMap
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from importlib import import_module

from cardlore.core.errors import SetupError, UnknownName, brief, plainly
from cardlore.core.faults import Declared
from cardlore.core.messages import Message
from cardlore.core.options import Option, Value
from cardlore.core.rules import AnyRules
from cardlore.core.twists import ConflictError, Twist, apply_twists, unfold, with_fallbacks

MOST_PLAYERS = 15
BUILT_IN = "built-in-"
"""Before an id, this names the built-in game even where an author's stands in for it."""
_NOT_OFFERED = Message("One of the house rules is not offered in this game.")


@dataclass(frozen=True)
class GameInfo:
    """A registered game: its id, and the player counts it allows with its default options."""

    id: str

    @cached_property
    def players(self) -> tuple[int, ...]:
        """The allowed counts, ascending."""
        return recipe(self.id).player_counts({})


@dataclass(frozen=True)
class Recipe(Declared):
    """A family engine and the twists over it."""

    game: str
    family: type[AnyRules]
    twists: tuple[Twist, ...] = ()

    @property
    def all_twists(self) -> list[Twist]:
        """Its twists and their parts, in the order they apply."""
        return list(unfold(self.twists))

    @property
    def twist_ids(self) -> list[str]:
        """The ids of `all_twists`."""
        return list(dict.fromkeys(map(_id_of, self.all_twists)))

    @cached_property
    def options(self) -> dict[str, Option]:
        """The options on offer, by name."""
        offered = {option.name: option for option in self.family.offered}
        dropped: set[str] = set()
        for twist in unfold(self.twists):
            # Only a twist built on the one that withdrew an option can offer it again.
            restored = {name for part in unfold(twist.parts) for name in part.drops}
            dropped -= restored.intersection(option.name for option in twist.options)
            dropped.update(twist.drops)
            offered |= {option.name: option for option in twist.options}
        return {name: option for name, option in offered.items() if name not in dropped}

    @property
    def rule_ids(self) -> list[str]:
        """The rules that its page must have."""
        ids = list(self.family.rule_ids)
        for twist in unfold(self.twists):
            ids = [rule for rule in ids if rule not in twist.removes]
            added = dict.fromkeys((*twist.adds, *twist.endings, *twist.safeguards))
            ids += [rule for rule in added if rule not in ids]
        return ids

    @property
    def ending_ids(self) -> list[str]:
        """The rules that decide a result."""
        added = [rule for twist in unfold(self.twists) for rule in twist.endings]
        return [rule for rule in (*self.family.ending_ids, *added) if rule in self.rule_ids]

    @cached_property
    def safeguard_ids(self) -> list[str]:
        """The rules that only stop endless play, and that nobody need learn."""
        added = (twist.safeguards for twist in unfold(self.twists))
        declared = self.compiled(None, {}).safeguards().union(*added)
        return [rule for rule in self.rule_ids if rule in declared]

    def read_options(self, given: Mapping[str, object]) -> dict[str, Value]:
        """The given options, checked, in the order they are offered."""
        offered = self.options
        names = {option.alias: name for name, option in offered.items() if option.alias}
        for name in given:
            if name not in offered and name not in names:
                kind = Message('Unknown {game} option "{name}".', game=self.game)
                raise plainly(UnknownName(kind, name, offered, "options"), _NOT_OFFERED)
        given = {name if name in offered else names[name]: given[name] for name in given}
        return {name: option.read(given[name]) for name, option in offered.items() if name in given}

    @cached_property
    def _defaults(self) -> dict[str, Value]:
        added = (option for twist in unfold(self.twists) for option in twist.options)
        return {option.name: option.default for option in (*self.family.offered, *added)}

    def draft(self, players: int, options: Mapping[str, Value]) -> AnyRules:
        """Rules with their slots filled, but neither checked for the seats nor compiled."""
        rules = self.family(players, {**self._defaults, **options})
        apply_twists(rules, self.twists)
        return rules

    def player_counts(self, options: Mapping[str, Value]) -> tuple[int, ...]:
        """How many can play with these options."""
        return _player_counts(self, tuple(options.items()))

    def compiled(self, players: int | None, options: Mapping[str, object]) -> AnyRules:
        """Rules ready to play. With no count given, the fewest play."""
        if players is not None and type(players) is not int:
            why = Message('The number of players is a whole number, not "{word}".')
            raise SetupError(why(word=brief(players)), "players")
        return _compiled(self, players, tuple(self.read_options(options).items()))


@lru_cache(maxsize=8192)
def _player_counts(recipe: Recipe, options: tuple[tuple[str, Value], ...]) -> tuple[int, ...]:
    counts = range(1, MOST_PLAYERS + 1)
    return tuple(players for players in counts if recipe.draft(players, dict(options)).seatable())


@lru_cache(maxsize=256)
def _compiled(
    recipe: Recipe, players: int | None, options: tuple[tuple[str, Value], ...]
) -> AnyRules:
    allowed = recipe.player_counts(dict(options))
    if not allowed:
        why = Message("No number of players can play this: the pack has too few cards.")
        raise plainly(SetupError(why, "options"), why)
    if players is None:  # The same rules as for that count, so that their tables compare equal.
        return _compiled(recipe, allowed[0], options)
    if players not in allowed:
        closest = min(allowed, key=lambda count: abs(count - players))
        why = Message(
            "{game} takes {allowed:or} players as set up here, not {n}. The nearest is {closest}."
        )
        why = why(game=recipe.game, allowed=allowed, n=brief(players), closest=closest)
        plain = Message("By these rules, the number of players must be {allowed:or}.")
        raise plainly(SetupError(why, "players"), plain(allowed=allowed))
    rules = recipe.draft(players, dict(options))
    rules.compile()
    return rules


_built_in: dict[str, Recipe] = {}
_own: dict[str, Recipe] = {}
"""The authors' games. One with a built-in game's id stands in for it."""
_packages: list[str] = []
_homes: dict[str, str] = {}


def find_games_in(packages: Iterable[str]) -> None:
    """Name packages that register games. The browser starts sooner for not importing them all."""
    _packages.extend(packages)


def expect_games_in(homes: Mapping[str, str]) -> None:
    """Say which package has each game, so that no other need be at hand."""
    _homes.update(homes)


def homes() -> dict[str, str]:
    """The package of each built-in game."""
    _known()
    return {game: _packages[_place(known)] for game, known in _built_in.items()}


def _known() -> Mapping[str, Recipe]:
    for package in _packages:
        import_module(package)
    return ChainMap(_own, _built_in)


def _found(game_id: str) -> Recipe | None:
    """A game's recipe, from as few packages as it takes."""
    if game_id in _own:
        return _own[game_id]
    plain = game_id.removeprefix(BUILT_IN)
    for package in filter(None, [_homes.get(plain)]) if _homes else _packages:
        if plain not in _built_in:
            import_module(package)
    return _built_in.get(plain)


def _id_of(twist: Twist) -> str:
    """A built-in twist whose id an author has taken goes by its longer one."""
    is_displaced = twist.id in _own and twist.id in _built_in and _is_built_in(twist)
    return BUILT_IN * is_displaced + twist.id


def _is_built_in(twist: Twist) -> bool:
    return any(twist in unfold(known.twists) for known in _built_in.values())


def _place(known: Recipe) -> int:
    module = known.family.__module__
    return next(
        (at for at, name in enumerate(_packages) if f"{module}.".startswith(f"{name}.")),
        len(_packages),
    )


def register(game_id: str, family: type[AnyRules], *twists: Twist) -> None:
    """Add a game. If its last twist has the game's id, other games of the family can take it."""
    if not re.fullmatch("[a-z0-9]+(-[a-z0-9]+)*", game_id):
        raise SetupError(f'An id has small Latin letters, digits and hyphens, unlike "{game_id}".')
    makers = [family, *(twist.change for twist in unfold(twists))]
    is_built_in = all(getattr(each, "__module__", "").startswith("cardlore.") for each in makers)
    made = Recipe(game_id, family, twists)
    recipes = _built_in if is_built_in and not made.declared_at else _own
    if game_id in recipes:
        raise SetupError(f'A game called "{game_id}" is already registered.')
    recipes[game_id] = made


def own_games() -> list[str]:
    """The ids that authors have registered."""
    return list(_own)


def unregister(game_id: str) -> None:
    """Take an author's game away, so that a new version of it can be registered."""
    del _own[game_id]


def is_registered(game_id: str) -> bool:
    """Whether the engine has a game or a primer of this id."""
    return _found(game_id) is not None


def games() -> list[GameInfo]:
    """Every game, family by family."""
    ordered = sorted(_known().values(), key=_place)
    return [GameInfo(known.game) for known in ordered if not known.family.is_primer]


def twists_of(family: type[AnyRules]) -> dict[str, Twist]:
    """The twists that a family's games can take, by id, in the order they apply."""
    return {
        known.game: known.twists[-1]
        for known in (_built_in | _own).values()
        if known.family is family and known.twists and known.twists[-1].id == known.game
    }


def recipe(game_id: str, twist_ids: Iterable[str] = ()) -> Recipe:
    """A registered game with more twists. The order they are named in makes no difference."""
    if not isinstance(game_id, str) or not (base := _found(game_id)):
        ids = [*_own, *_homes] if _homes else _known()
        error = UnknownName(Message('Unknown game "{name}".'), game_id, ids, "game")
        raise plainly(error, Message("That game is not on this site."))
    named: Sequence[str] = [twist_ids] if isinstance(twist_ids, str) else list(twist_ids)
    if not named:
        return base
    known = twists_of(base.family)
    for name in named:
        if name not in known and name != game_id and is_registered(name):
            raise ConflictError.between(game_id, name, Message("they are games of their own"))
        if name not in known and name != game_id:
            error = UnknownName(Message('Unknown twist "{name}".'), name, known, "twists")
            raise plainly(error, _NOT_OFFERED)
    private = [twist for twist in base.twists if known.get(twist.id) is not twist]
    shared = [twist for twist in known.values() if twist.id in named or twist in base.twists]
    return Recipe(game_id, base.family, tuple(with_fallbacks([*private, *shared])))
