"""Rules as filters. One list of them yields the legal moves and explains every refusal.

An action's candidates start as the hand of the seat to act. They pass through its card rules,
become moves in its shape, and pass through its checks. A move is refused by the first stage
that loses it.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from itertools import combinations
from typing import Any, Generic, NamedTuple, TypeVar

from cardlore.core.cards import Card, without
from cardlore.core.faults import Declared, Fault, changed
from cardlore.core.messages import Message
from cardlore.core.moves import Move, seat_in, singles
from cardlore.core.sets import MOST_SETS_LISTED, any_sets, sets_by_kind
from cardlore.core.state import State
from cardlore.core.verbatim import Text, as_message

S = TypeVar("S", bound=State)
Keep = Callable[[S, Sequence[Any]], Sequence[Any]]


class Refusal(NamedTuple):
    """Why a move is refused, and the cards to point at. `rule` defaults to the refusing rule's.

    An empty sentence falls back to the page's text.
    """

    message: Message
    cards: Sequence[Card] = ()
    rule: str = ""

    def worded(self) -> Message:
        """The message, for a reader who has no page."""
        fallback = Message('The rule "{rule}" forbids that.', rule=self.rule)
        return self.message if self.message.text else fallback


@dataclass(frozen=True)
class Rule(Declared, Generic[S]):
    """An id, a filter, and the wording for what the filter drops.

    `why` gives a sentence, which points at the cards that it names, or a whole `Refusal`. `also`
    lists other ids that it may cite, where one filter serves layered rules. A rule that allows
    everything or nothing keeps its test as `is_open`, which is quicker to ask.
    A duty forces some cards out before others, so playing the others shows that a hand lacks them.
    """

    id: str
    keep: Keep[S]
    why: Callable[[S, Move], Text | Refusal] = lambda state, move: ""
    also: tuple[str, ...] = ()
    is_open: Callable[[S], object] | None = None
    is_duty: bool = False


@dataclass(frozen=True)
class AnySet(Declared, Generic[S]):
    """The shape of a play of any allowed cards whose number is in `sizes`, and that `fits`.

    Where there are more such sets than `most_listed`, they are picked a card at a time.
    Give a card's `kind` if all that `fits` asks is which cards are of one kind.
    """

    id: str
    sizes: Callable[[S], range]
    why: Callable[[S, Move], Text | Refusal]
    also: tuple[str, ...] = ()
    fits: Callable[[Sequence[Card]], bool] = bool
    kind: Callable[[Card], Any] | None = None
    most_listed: int = MOST_SETS_LISTED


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
class Action(Declared, Generic[S]):
    """One kind of move.

    `label` is its button. It may name the move's `cards`, the `first`, the `second` and the
    `rest` after the first, its `word` and the seat `whom`; or be a function of table and move.
    With no `shape` it plays one card, or none if it is `bare`. Its cards come from the hand, or
    from `source(table)`. Where a move names a card on the table first, `targets` lists the ones it
    may name. One that `captures` names the player's card and then cards on the table. An `idle`
    move changes no cards, so the table may play it for someone who has no other. With `any_first`,
    the order of a set has an effect, so the table offers each of its cards as the first. A move
    `by_zone` has no button: it is made by touching the zone that stands for it. Nor has one that
    is made `by_card`, by touching a card of the hand for which that holds.
    """

    verb: str
    label: Text | Callable[[S, Move], Text]
    play: Callable[[S, Move], None]
    rules: Sequence[Rule[S]] = ()
    shape: Rule[S] | AnySet[S] | None = None
    checks: Sequence[Rule[S]] = ()
    _: KW_ONLY
    source: Callable[[S], Sequence[Card]] | None = None
    targets: Callable[[S], Sequence[Card]] | None = None
    bare: bool = False
    ordered: bool = False
    idle: bool = False
    any_first: bool = False
    captures: bool = False
    by_zone: bool = False
    by_card: Callable[[Move, Card], bool] | None = None

    def __post_init__(self) -> None:
        if self.verb.lower().split() != [self.verb]:
            raise Fault(f'A verb is one word in small letters, unlike "{self.verb}".')
        if not all(isinstance(rule, Rule) for rule in (*self.rules, *self.checks)):
            raise Fault(f'Make each rule of "{self.verb}" with "only_if", "only_cards" or "duty".')

    def within_reach(self, state: S) -> Sequence[Card]:
        """The cards that the seat to act can pick up for it."""
        return self.source(state) if self.source else state.hands[state.turn]

    def picked(self, move: Move) -> tuple[Card, ...]:
        """The cards of a move that the player picks up."""
        if self.captures:
            return move.cards[:1]
        return () if self.bare else move.cards[1:] if self.targets else move.cards

    def key(self, move: Move) -> tuple[object, ...]:
        """What makes two moves the same move."""
        cards = move.cards if self.ordered or self.targets else tuple(sorted(move.cards))
        return move.verb, cards, move.word, self.captures and move.cards[:1]

    def label_of(self, state: S, move: Move) -> Message:
        """The words on a move's button."""
        text = self.label if isinstance(self.label, Text) else self.label(state, move)
        label, seat = as_message(text), seat_in(move)
        given: dict[str, Any] = dict(zip(("first", "second"), move.cards, strict=False))
        given |= {"rest": move.cards[1:]} if move.cards[1:] else {}
        given |= {"whom": seat} if seat is not None and seat < len(state.hands) else {}
        given |= {"cards": move.cards or "", "word": move.word} | label.arguments
        return (label if label.placeholders() <= set(given) else Message("Play {cards}"))(**given)

    def lister(self) -> Callable[[S], Sequence[Move]]:
        """The function that lists its legal moves."""
        gates = [rule.is_open for rule in (*self.rules, *self.checks) if rule.is_open]
        stages = [rule.keep for rule in self.rules if not rule.is_open]
        stages += [self._offer()] if self.shape or not self.bare else []
        stages += [rule.keep for rule in self.checks if not rule.is_open]
        bare, source = (Move(self.verb),) if self.bare else (), self.source
        if not gates and not stages:
            return lambda state: bare
        if len(gates) == 1 and not stages:
            return lambda state: bare if gates[0](state) else ()
        if not (self.rules or self.shape or self.checks or source):
            single = singles(self.verb).__getitem__
            return lambda state: [*map(single, state.hands[state.turn])]

        def listed(state: S) -> Sequence[Move]:
            for is_open in gates:
                if not is_open(state):
                    return ()
            items: Sequence[Any] = bare or (source(state) if source else state.hands[state.turn])
            for keep in stages:
                if not (items := keep(state, items)):
                    break
            return items

        return listed

    def rule_ids(self) -> list[str]:
        """The ids under which this action can be refused."""
        rules = [*self.rules, *filter(None, [self.shape]), *self.checks]
        return [rule_id for rule in rules for rule_id in (rule.id, *rule.also)]

    def allowed_cards(self, state: S) -> Sequence[Card]:
        """The cards within reach that pass the card rules."""
        cards = self.within_reach(state)
        for rule in self.rules:
            cards = cards and rule.keep(state, cards)
        return cards

    def objections(self, state: S, move: Move, fallback: str) -> Iterator[Refusal]:
        """Every rule that the move breaks, earliest first. `fallback` is cited for a slip."""
        played, cards = self.picked(move), self.within_reach(state)
        if slip := self._slip(move, played, cards):
            yield Refusal(slip, rule=fallback)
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

    def _slip(self, move: Move, played: Sequence[Card], cards: Sequence[Card]) -> Message | None:
        """What is wrong with a move before any rule is asked."""
        if move.word and not isinstance(self.shape, Rule):
            return Message('"{word}" is not a card.', word=move.word)
        if self.bare:
            without_card = Message('"{verb}" is played without naming a card.', verb=self.verb)
            return without_card if move.cards and self.shape is None else None
        if not played:
            message = Message('After "{verb}", name a card from your hand.')
            if self.targets:
                message = Message(
                    'After "{verb}", name the card on the table and then a card from your hand.'
                )
            return (Message('After "{verb}", name a card.') if self.source else message)(
                verb=self.verb
            )
        if missing := list(dict.fromkeys(without(played, cards))):
            message = Message("You don't hold {cards:or}.")
            return (Message("You can't pick up {cards:or}.") if self.source else message)(
                cards=missing
            )
        return Message("Play one card at a time.") if not self.shape and played[1:] else None

    def _has_shape(
        self, shape: Rule[S] | AnySet[S], state: S, move: Move, cards: Sequence[Card]
    ) -> bool:
        if isinstance(shape, AnySet):
            return len(move.cards) in shape.sizes(state) and shape.fits(move.cards)
        offered = shape.keep(state, [Move(self.verb)] if self.bare else cards)
        return self.key(move) in map(self.key, offered)

    def _offer(self) -> Keep[S]:
        shape, single = self.shape, singles(self.verb).__getitem__
        if shape is None:
            return lambda state, cards: [*map(single, cards)]
        if isinstance(shape, AnySet):
            sets = any_sets(self.verb, shape.fits, shape.most_listed)
            sets = sets_by_kind(self.verb, shape.fits, shape.kind) if shape.kind else sets
            return lambda state, cards: sets(cards, shape.sizes(state))
        return shape.keep


def _cited(rule: Rule[S] | AnySet[S], state: S, move: Move) -> Refusal:
    why = rule.why(state, move)
    if not isinstance(why, Refusal):
        why = Refusal(as_message(why), as_message(why).named_cards())
    return why._replace(rule=why.rule or rule.id)


@dataclass(frozen=True)
class Phase(Declared, Generic[S]):
    """A moment in a game: its rule, what the seat to act is asked, and the moves it may make.

    The prompt also refuses any other kind of move. At a `pause`, such as the end of a deal,
    the table waits for a person even when the move is the computer's.
    """

    rule: str
    prompt: Text | Callable[[S], Text]
    actions: list[Action[S]]
    pause: bool = False

    def __post_init__(self) -> None:
        if not all(isinstance(action, Action) for action in self.actions):
            raise Fault(
                'A phase takes its moves one by one, each made with "card_move" or the like.'
            )

    def asks(self, state: S) -> Message:
        """What the seat to act is asked."""
        return as_message(self.prompt if isinstance(self.prompt, Text) else self.prompt(state))

    def checked(self, verb: str, check: Rule[S]) -> "Phase[S]":
        """The same phase, with one more check on the moves of a verb."""
        actions = [
            changed(action, checks=[*action.checks, check]) if action.verb == verb else action
            for action in self.actions
        ]
        return changed(self, actions=actions)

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
