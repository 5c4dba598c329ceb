"""Rules as filters. One list of them yields the legal moves and explains every refusal.

An action's candidates start as the hand of the seat to act. They pass through its card rules,
become moves in its shape, and pass through its checks. A move is refused by the first stage
that loses it.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from typing import Any, Generic, NamedTuple, TypeVar

from cardlore.core.cards import Card, without
from cardlore.core.moves import Move, singles
from cardlore.core.sets import any_sets, sets_by_kind
from cardlore.core.state import State
from cardlore.core.unrolling import unrolled
from cardlore.core.words import Say, listed

S = TypeVar("S", bound=State)
Keep = Callable[[S, Sequence[Any]], Sequence[Any]]


class Why(NamedTuple):
    """Why a move is refused: a sentence, the same for children, and the cards to point at.

    An empty sentence falls back to the page's text. `rule` defaults to the refusing rule's id.
    """

    text: str = ""
    child: str = ""
    cards: Sequence[Card] = ()
    rule: str = ""


@dataclass(frozen=True)
class Rule(Generic[S]):
    """An id, a filter, and the wording for what the filter drops.

    `also` lists other ids that `why` may cite, where one filter serves layered rules.
    A `gate` also keeps its test as `is_open`, which is quicker to ask.
    A duty forces some cards out before others, so playing the others shows that a hand lacks them.
    """

    id: str
    keep: Keep[S]
    why: Callable[[S, Move], Why] = lambda state, move: Why()
    also: tuple[str, ...] = ()
    is_open: Callable[[S], object] | None = None
    is_duty: bool = False


def gate(rule: str, is_open: Callable[[S], object], why: Say | Callable[[S], Say]) -> Rule[S]:
    """A rule that allows everything or nothing, whichever cards are played."""
    return Rule(
        rule,
        lambda state, items: items if is_open(state) else (),
        lambda state, move: Why(*(why(state) if callable(why) else why)),
        is_open=is_open,
    )


@dataclass(frozen=True)
class AnySet(Generic[S]):
    """The shape of a play of any allowed cards whose number is in `sizes`, and that `fits`.

    Give a card's `kind` if all that `fits` asks is which cards are of one kind.
    """

    id: str
    sizes: Callable[[S], range]
    why: Callable[[S, Move], Why]
    also: tuple[str, ...] = ()
    fits: Callable[[Sequence[Card]], bool] = bool
    kind: Callable[[Card], Any] | None = None


def can_complete(
    shape: AnySet[S], state: S, chosen: Sequence[Card], allowed: Sequence[Card]
) -> bool:
    """Whether `chosen` is a play of this shape, or can become one with more allowed cards."""
    rest = without(allowed, chosen)
    return not without(chosen, allowed) and any(
        shape.fits((*chosen, *more))
        for size in shape.sizes(state)
        if size >= len(chosen)
        for more in combinations(rest, size - len(chosen))
    )


@dataclass(frozen=True)
class Action(Generic[S]):
    """One kind of move.

    `label` is its button: `$cards` stands for the move's cards, `$1` and `$2` for the first
    two. With no `shape` it plays one card, or none if it is `bare`. Where a move names a
    card on the table first, `targets` lists the ones it may name. An `idle` move changes no
    cards, so the table may play it for someone who has no other. With `any_first`, the order of
    a set has an effect, so the table offers each of its cards as the first. A move that
    `captures` names a card from the hand and then cards on the table, which are `$rest`. A move
    `by_zone` has no button: it is made by touching the zone that stands for it.
    """

    verb: str
    label: str
    play: Callable[[S, Move], None]
    rules: Sequence[Rule[S]] = ()
    shape: Rule[S] | AnySet[S] | None = None
    checks: Sequence[Rule[S]] = ()
    targets: Callable[[S], Sequence[Card]] | None = None
    bare: bool = False
    ordered: bool = False
    idle: bool = False
    any_first: bool = False
    captures: bool = False
    by_zone: bool = False

    def from_hand(self, move: Move) -> tuple[Card, ...]:
        """The cards of a move that come from the hand."""
        if self.captures:
            return move.cards[:1]
        return () if self.bare else move.cards[1:] if self.targets else move.cards

    def key(self, move: Move) -> tuple[object, ...]:
        """What makes two moves the same move."""
        cards = move.cards if self.ordered or self.targets else tuple(sorted(move.cards))
        return move.verb, cards, move.word, self.captures and move.cards[:1]

    def listing(self, name: Callable[[object], str]) -> str:
        """A line of source that adds its legal moves to `moves`. `name` names what the line uses.

        It reads `if gate(state) and (items := keep(state, items)) and …: moves += items`.
        """
        tests = [f"{name(r.is_open)}(state)" for r in (*self.rules, *self.checks) if r.is_open]
        before = [rule.keep for rule in self.rules if not rule.is_open]
        after = [rule.keep for rule in self.checks if not rule.is_open]
        is_offered = self.shape is not None or (bool(after) and not self.bare)
        items = name((Move(self.verb),)) if self.bare else "state.hands[state.turn]"
        for keep in (*before, *[self._offer()] * is_offered, *after):
            tests.append(f"(items := {name(keep)}(state, {items}))")
            items = "items"
        if not (is_offered or self.bare):
            items = f"map({name(singles(self.verb).__getitem__)}, {items})"
        return f"if {' and '.join(tests) or True}: moves += {items}"

    def rule_ids(self) -> list[str]:
        """The ids under which this action can be refused."""
        rules = [*self.rules, *filter(None, [self.shape]), *self.checks]
        return [rule_id for rule in rules for rule_id in (rule.id, *rule.also)]

    def allowed_cards(self, state: S) -> Sequence[Card]:
        """The cards in hand that pass the card rules."""
        cards: Sequence[Card] = state.hands[state.turn]
        for rule in self.rules:
            cards = cards and rule.keep(state, cards)
        return cards

    def objections(self, state: S, move: Move, fallback: str) -> Iterator[Why]:
        """Every rule that the move breaks, earliest first. `fallback` is cited for a slip."""
        played = self.from_hand(move)
        cards: Sequence[Card] = state.hands[state.turn]
        if slip := self._slip(move, played, cards):
            yield Why(slip, slip, rule=fallback)
            return
        for rule in self.rules:
            kept = rule.keep(state, cards)
            if without(played, kept):
                yield _cited(rule, state, move)
            else:
                cards = kept
        if self.shape and not self._has_shape(self.shape, state, move, cards):
            yield _cited(self.shape, state, move)
        for rule in self.checks:
            if not rule.keep(state, [move]):
                yield _cited(rule, state, move)

    def _slip(self, move: Move, played: Sequence[Card], hand: Sequence[Card]) -> str:
        """What is wrong with a move before any rule is asked."""
        if move.word and not isinstance(self.shape, Rule):
            return f'"{move.word}" is not a card.'
        if self.bare:
            named = move.cards and self.shape is None
            return f'"{self.verb}" is played without naming a card.' if named else ""
        if not played:
            aim = "the card on the table and then " if self.targets else ""
            return f'After "{self.verb}", name {aim}a card from your hand.'
        if missing := without(played, hand):
            return f"You don't hold {listed(dict.fromkeys(missing), 'or')}."
        return "Play one card at a time." if self.shape is None and len(played) > 1 else ""

    def _has_shape(
        self, shape: Rule[S] | AnySet[S], state: S, move: Move, cards: Sequence[Card]
    ) -> bool:
        if isinstance(shape, AnySet):
            return len(move.cards) in shape.sizes(state) and shape.fits(move.cards)
        offered = shape.keep(state, [Move(self.verb)] if self.bare else cards)
        return self.key(move) in map(self.key, offered)

    def _offer(self) -> Keep[S]:
        verb, single = self.verb, singles(self.verb).__getitem__
        if self.shape is None:
            return lambda state, cards: [*map(single, cards)]
        if isinstance(self.shape, AnySet):
            sizes, fits, kind = self.shape.sizes, self.shape.fits, self.shape.kind
            sets = sets_by_kind(verb, fits, kind) if kind else any_sets(verb, fits)
            return lambda state, cards: sets(cards, sizes(state))
        return self.shape.keep


def _cited(rule: Rule[S] | AnySet[S], state: S, move: Move) -> Why:
    why = rule.why(state, move)
    return why._replace(rule=why.rule or rule.id)


@dataclass(frozen=True)
class Phase(Generic[S]):
    """A moment in a game: its rule, what the seat to act is asked, and the moves it may make.

    The prompt also refuses any other kind of move. At a `pause`, such as the end of a deal,
    the table waits for a person even when the move is the computer's.
    """

    rule: str
    prompt: Say
    actions: list[Action[S]]
    pause: bool = False

    def checked(self, verb: str, check: Rule[S]) -> "Phase[S]":
        """The same phase, with one more check on the moves of a verb."""
        return replace(
            self,
            actions=[
                replace(action, checks=[*action.checks, check]) if action.verb == verb else action
                for action in self.actions
            ],
        )

    def lister(self) -> Callable[[S], list[Move]]:
        """The function that lists its legal moves."""
        names: dict[str, object] = {}

        def name(value: object) -> str:
            names[key := f"_{len(names)}"] = value
            return key

        lines = [action.listing(name) for action in self.actions]
        return unrolled(["moves = []", *lines, "return moves"], **names)

    @cached_property
    def has_shapes(self) -> bool:
        """Whether any of its moves is more than a verb and at most one card."""
        return any(action.shape for action in self.actions)

    def action(self, verb: str) -> Action[S] | None:
        """The action with this verb, if the phase has one."""
        for action in self.actions:
            if action.verb == verb:
                return action
        return None
