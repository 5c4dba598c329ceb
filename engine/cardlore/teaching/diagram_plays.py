"""Playing the cards of a diagram in the engine, from a position that is made up for them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, product

from cardlore.core.cards import SUITS, Card, without
from cardlore.core.errors import CardloreError
from cardlore.core.events import Event
from cardlore.core.moves import Move
from cardlore.core.notation import split_words
from cardlore.core.records import Header
from cardlore.core.timeline import Timeline
from cardlore.teaching.bindings import Setting
from cardlore.teaching.scenes import whole_plays
from cardlore.teaching.taps import attempts, card_actions

_BEAT = "beat"


@dataclass(frozen=True)
class Stage:
    """A game, and the keywords of a position that a diagram gives, such as its `trump`."""

    game: Header
    setting: Setting
    keywords: Mapping[str, str]

    def beats(self, led: Card, answer: Card) -> bool:
        """Whether one card may be played on another, and in a trick game takes it."""
        for game in self._layouts([[led], [answer]]):
            if not (after := _playing(game, led)) or after.turn != 1:
                continue
            if not (answered := _playing(after, answer)):
                return False
            return "trick" not in self.setting.recipe.rule_ids or _taking(answered)[0].who == 1
        raise CardloreError(f"{led} cannot be led here for the next player to answer.")

    def trick(self, cards: Sequence[Card]) -> tuple[Card, int]:
        """The card that takes a trick, and the points in it."""
        game = next(self._layouts([[card] for card in cards], len(cards)))
        for card in cards:
            if not (after := _playing(game, card)):
                raise CardloreError(f"{card} cannot be played to this trick.")
            game = after
        taken, *rest = _taking(game)
        points = [event.points for event in rest if event.rule == "card-points"]
        return cards[taken.who or 0], next(filter(None, points), 0)

    def play(self, verb: str, cards: Sequence[Card]) -> Timeline | None:
        """The game after the first player makes one move of all these cards, if that is legal."""
        for game in self._layouts([list(cards)]):
            if not game.refusal(move := Move(verb, tuple(cards))):
                return game.then(move)
            for after in (game.then(m) for m in whole_plays(game) if m.verb == verb):
                if any(sorted(event.cards) == sorted(cards) for event in after.events):
                    return after
            if not game.phase.action(verb):
                raise CardloreError(f'"{verb}" is no move of the first player here.')
        return None

    def _layouts(self, hands: list[list[Card]], players: int | None = None) -> Iterator[Timeline]:
        """These hands, with low cards for the other seats; then with one more card each."""
        rules = self.setting.recipe.compiled(players or self.setting.players, self.game.options)
        shown = [card for hand in hands for card in hand]
        suits = {card.suit for card in shown}
        idle_suit = next((suit for suit in SUITS if suit not in suits), SUITS[-1])
        trump = self.keywords.get("trump", idle_suit)
        placed = split_words(" ".join(self.keywords.values()).upper())
        low = sorted(
            (card for card in without(rules.pack, shown) if card not in placed),
            key=lambda c: (c.suit == trump, c.rank < 7, c.rank, c.suit),
        )
        failure, is_laid = None, False
        for spare, guess in product((0, 1), ({"trump": idle_suit}, {})):
            free, size = iter(low), len(hands[0]) + spare
            dealt = [*hands, *([] for _ in range(rules.seats - len(hands)))]
            listed = " | ".join(" ".join([*h, *islice(free, size - len(h))]) for h in dealt)
            position = {"hands": listed, **guess, **self.keywords}
            game = self.game
            try:
                header = Header(game.game, rules.players, game.twists, game.options, position)
                laid = Timeline.begin(header, 0)
            except CardloreError as error:
                failure = failure or error
                continue
            is_laid = True
            yield laid
        if failure and not is_laid:
            raise failure


def _playing(game: Timeline, card: Card) -> Timeline | None:
    """The game after the seat to move plays a card in the usual way, or turns it up."""
    if game.result:
        return None
    actions = card_actions(game, _BEAT) or card_actions(game)[:1]
    moves = [move for action in actions for move in attempts(game, action, [card])]
    legal = [move for move in moves if not game.refusal(move)] if actions else whole_plays(game)
    return game.then(legal[0]) if legal else None


def _taking(game: Timeline) -> list[Event]:
    """The events from the one that settles the trick, once the other seats have played to it."""
    for _ in range(game.rules.seats):
        events = list(game.events_since(1))
        for at, event in enumerate(events):
            if event.takes:
                return events[at:]
        if not game.result:
            game = game.then(whole_plays(game)[0])
    raise CardloreError("Nobody takes these cards.")
