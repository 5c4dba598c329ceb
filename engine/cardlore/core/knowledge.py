"""What one seat knows. It is all that a bot is given."""

from collections.abc import Collection, Sequence
from random import Random

from cardlore.core.cards import Card
from cardlore.core.history import Turn, remembered, shown_to_lack
from cardlore.core.luck import Luck
from cardlore.core.rules import AnyRules
from cardlore.core.state import State

Place = tuple[list[Card], int]
_MOST_PASSES = 50


class Knowledge:
    """A state with its secrets washed out: cards the seat cannot place lie in sorted order."""

    def __init__(self, rules: AnyRules, last: Turn, state: State, seat: int) -> None:
        self.rules = rules
        self.seat = seat
        self._state = state.clone()
        self._state.narration = None
        self._state.luck = Luck(Random(0))
        rules.forget(self._state)
        self._lacks = shown_to_lack(rules, last)
        where = remembered(rules, last, seat)
        hidden = self._hidden_places(self._state)
        unplaced = sorted(cards[index] for places in hidden.values() for cards, index in places)
        self._known: dict[str, int] = {}
        for zone_id, places in hidden.items():
            known = [card for card in sorted(where) if where[card] == zone_id and places]
            known = [card for card in known if card in unplaced]
            self._known[zone_id] = len(known)
            for (cards, index), card in zip(places, known, strict=False):
                cards[index] = card
                unplaced.remove(card)
        free = self._free_places(self._state)
        _fill([place for places in free.values() for place in places], unplaced)
        self.is_complete = self._is_complete(free)
        """Whether the seat can tell where every card that is still in play lies."""

    def sample(self, generator: Random) -> State:
        """A state that fits what the seat sees and remembers, with luck of its own."""
        state = self._state.clone()
        state.luck = Luck(generator)
        by_zone = self._free_places(state)
        free = [place for places in by_zone.values() for place in places]
        unplaced = [cards[index] for cards, index in free]
        state.luck.shuffle(unplaced)
        if self._lacks:
            barred = [self._lacks.get(zone, ()) for zone in by_zone for _ in by_zone[zone]]
            _mend(unplaced, barred, state.luck)
        _fill(free, unplaced)
        self.rules.settle(state, free, generator)
        return state

    def _is_complete(self, free: dict[str, list[Place]]) -> bool:
        zones = [zone for zone in self.rules.all_zones(self._state) if not zone.echo]
        unsure = [zone for zone in zones if free[zone.id]]
        in_unknown_order = [
            zone
            for zone in zones
            if zone.layout not in ("fan", "away")
            and zone.id != "discard"
            and len(zone.hidden_from(self.seat)) > 1
        ]
        return len(unsure) <= 1 and not in_unknown_order

    def _hidden_places(self, state: State) -> dict[str, list[Place]]:
        return {
            zone.id: [(zone.cards, index) for index in zone.hidden_from(self.seat)]
            for zone in self.rules.all_zones(state)
            if not zone.echo
        }

    def _free_places(self, state: State) -> dict[str, list[Place]]:
        hidden = self._hidden_places(state).items()
        return {zone_id: places[self._known[zone_id] :] for zone_id, places in hidden}


def guess_at_sight(rules: AnyRules, state: State, generator: Random) -> State:
    """A state that fits what the seat to act sees, with nothing remembered. It is quick."""
    guess = state.clone()
    rules.forget(guess)
    zones = [zone for zone in rules.all_zones(guess) if not zone.echo]
    free = [(zone.cards, index) for zone in zones for index in zone.hidden_from(state.turn)]
    unplaced = sorted(cards[index] for cards, index in free)
    guess.luck = Luck(generator)
    guess.luck.shuffle(unplaced)
    _fill(free, unplaced)
    rules.settle(guess, free, generator)
    return guess


def _fill(places: list[Place], cards: list[Card]) -> None:
    for (pile, index), card in zip(places, cards, strict=True):
        pile[index] = card


def _mend(cards: list[Card], barred: Sequence[Collection[Card]], luck: Luck) -> None:
    """Swap cards until none lies in a place that bars it. A swap may move the fault on."""
    for _ in range(_MOST_PASSES):
        faults = [at for at, card in enumerate(cards) if card in barred[at]]
        if not faults:
            return
        for at in faults:
            fitting = [other for other, card in enumerate(cards) if card not in barred[at]]
            fitting = [other for other in fitting if cards[at] not in barred[other]] or fitting
            other = fitting[luck.lot(len(fitting))]
            cards[at], cards[other] = cards[other], cards[at]
