"""What Pig and Onlookers share: a centre pile, and for each player a shop and a reserve."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from cardlore.core.actions import Action, Phase, Rule
from cardlore.core.cards import Card
from cardlore.core.errors import SetupError
from cardlore.core.former import Say, Teller, Why, Zone, gate
from cardlore.core.luck import Luck
from cardlore.core.moves import Move, at_seat, seat_in
from cardlore.core.position import Position
from cardlore.core.rounds import Circle, CircleRules
from cardlore.core.seats import clockwise
from cardlore.core.zones import EVERYONE, hand_id


@dataclass(slots=True, kw_only=True)
class Street(Circle):
    """A hand holds only the card just turned up. Each pile's top card is its last."""

    centre: list[Card] = field(default_factory=list)
    shops: list[list[Card]]
    reserves: list[list[Card]]
    owner_of_turn: int = 0
    has_yawned: bool = False

    @property
    def source(self) -> list[Card]:
        """Where the card to be placed lies on top: the hand, or else the seat's own shop."""
        return self.hands[self.turn] or self.shops[self.turn]

    def cards_of(self, seat: int) -> list[Card]:
        """All that a seat has."""
        return self.hands[seat] + self.shops[seat] + self.reserves[seat]


class ShopRules(CircleRules[Street]):
    """Their page has the rules `centre`, `shops`, `centre-first`, `turn` and `reserve`."""

    centre_name: str

    @abstractmethod
    def centre_needs(self, street: Street, card: Card) -> str:
        """What the centre needs instead of this card; empty if the card fits."""

    @abstractmethod
    def shop_needs(self, street: Street, card: Card, seat: int) -> str:
        """A sentence on why a seat's shop will not take this card; empty if it fits."""

    @abstractmethod
    def placed(self, street: Street) -> None:
        """See to what follows from a card's being put down anywhere."""

    @abstractmethod
    def turn_is_over(self, street: Street) -> None:
        """Go on, after a card has gone home."""

    def fits_somewhere(self, street: Street) -> bool:
        """Whether the card to be placed can go to the centre or another's shop."""
        return self._fits_centre(street) or bool(self._to_shops(street, ()))

    def _fits_centre(self, street: Street) -> bool:
        source = street.source
        return bool(source) and not self.centre_needs(street, source[-1])

    def _to_shops(self, street: Street, bare: Sequence[Move]) -> list[Move]:
        moves: list[Move] = []
        if source := street.source:
            for seat in self.others[street.turn]:
                if seat not in street.out and not self.shop_needs(street, source[-1], seat):
                    moves.append(at_seat("give", seat))
        return moves

    @cached_property
    def others(self) -> list[Sequence[int]]:
        """For each seat, the others clockwise."""
        return [clockwise(range(self.seats), seat)[1:] for seat in range(self.seats)]

    def _why_not(self, street: Street, move: Move) -> Why:
        if not street.source:
            return Why("You have no card to place yet. Turn one up.", rule="turn")
        card, seat = street.source[-1], seat_in(move)
        if move.verb == "build":
            reason = f"The {self.centre_name} needs {self.centre_needs(street, card)}."
        elif seat in street.still_in(street.turn)[1:]:
            reason = self.shop_needs(street, card, seat or 0)
        else:
            reason = "Name another player who is still in."
        return Why(f"{card} can't go there. {reason}", cards=[card])

    def placing_phases(self, must_place: Sequence[Rule[Street]]) -> dict[str, Phase[Street]]:
        """A turn. `must_place` refuses a flip or a going home that overlooks a place."""
        centre_first: Rule[Street] = gate(
            "centre-first",
            lambda street: not self._fits_centre(street),
            lambda street: Say(
                f"{street.source[-1]} fits the {self.centre_name}, so it must go there."
            ),
        )
        places = [
            Action(
                "build",
                f"Put it on the {self.centre_name}",
                self._place,
                checks=[replace(gate("centre", self._fits_centre, Say("")), why=self._why_not)],
                bare=True,
                by_zone=True,
            ),
            Action(
                "give",
                "Give it to $whom",
                self._place,
                shape=Rule("shops", self._to_shops, self._why_not, ("turn",)),
                checks=[centre_first],
                bare=True,
                by_zone=True,
            ),
        ]
        flip = Action("flip", "Turn up a card", self._flip, checks=must_place, bare=True)
        home = Action("home", "Home!", self._go_home, checks=must_place, bare=True)
        before = Say(
            "Tap a pile for your shop's top card, or turn up a card.",
            "Does your top card fit? If not, turn one up.",
        )
        after = Say(
            "Tap the pile where your card goes, or take it home.",
            "Tap the pile where it fits. Or tap Home.",
        )
        return {
            "shop": Phase("turn", before, [*places, flip]),
            "turned": Phase("turn", after, [*places, home]),
        }

    def must_place(self, rule: str) -> Rule[Street]:
        """A card that fits somewhere may not be overlooked."""
        return gate(
            rule,
            lambda street: not self.fits_somewhere(street),
            lambda street: Say(
                f"Look again: {street.source[-1]} fits somewhere, so you must place it."
            ),
        )

    def new_state(self, luck: Luck, tell: Teller | None) -> Street:
        seats = range(self.seats)
        return Street(
            luck=luck,
            narration=tell,
            hands=[],
            phase="shop",
            shops=[[] for _ in seats],
            reserves=[[] for _ in seats],
        )

    def lay_out(self, state: Street, position: Position) -> None:
        state.stock, state.centre = position.pile("stock"), position.pile("centre")
        state.shops = [cards[::-1] for cards in position.by_seat("shops")]
        state.reserves = [cards[::-1] for cards in position.by_seat("reserves")]
        if any(len(hand) > (seat == state.turn) for seat, hand in enumerate(state.hands)):
            raise SetupError('A hand is only the card just turned up. Put the others in "shops".')
        state.phase = "turned" if state.hands[state.turn] else "shop"
        state.out = tuple(s for s in range(self.seats) if not (state.cards_of(s) or state.stock))
        state.turn = state.or_next(state.turn)

    def _place(self, street: Street, move: Move) -> None:
        card, seat = street.source.pop(), seat_in(move)
        (street.centre if seat is None else street.shops[seat]).append(card)
        street.phase = "shop"
        if street.teller and seat is None:
            text = f"$who put$s $cards on the {self.centre_name}."
            street.teller("centre", text, street.turn, [card], to="centre")
        elif street.teller:
            street.teller("shops", "$who give$s $cards to $whom.", street.turn, [card], whom=seat)
        self.placed(street)

    def _flip(self, street: Street, move: Move) -> None:
        seat = street.turn
        street.has_yawned |= self.fits_somewhere(street)
        if not (street.stock or street.reserves[seat]):
            street.reserves[seat], street.shops[seat] = street.shops[seat][::-1], []
            if street.teller:
                street.teller("reserve", "$who turn$s the shop over, as a reserve.", seat)
        street.hands[seat], street.phase = [(street.stock or street.reserves[seat]).pop()], "turned"
        if street.teller:
            street.teller("turn", "$who turn$s up $cards.", seat, street.hands[seat])

    def _go_home(self, street: Street, move: Move) -> None:
        seat = street.turn
        street.has_yawned |= self.fits_somewhere(street)
        street.shops[seat].append(street.hands[seat].pop())
        if street.teller:
            street.teller("turn", "$who take$s $cards home.", seat, street.shops[seat][-1:])
        self.placed(street)
        if street.result is None:
            self.turn_is_over(street)

    def pass_turn(self, street: Street, seat: int) -> None:
        """Start the turn after this seat's."""
        street.has_yawned = False
        street.end_turn(
            street.after(seat), "shop", [len(street.cards_of(s)) for s in range(self.seats)]
        )

    def zones(self, state: Street) -> list[Zone]:
        is_placing = state.phase in ("shop", "turned") and state.result is None
        flip = "flip" * (is_placing and state.phase == "shop")
        centre, label = state.centre, self.centre_name.capitalize()
        zones = [
            Zone(
                "stock",
                "Stock",
                state.stock,
                "stack",
                tap=flip * bool(state.stock),
            ),
            Zone(
                "centre", label, centre, "pile", face_up=[len(centre) - 1], tap="build" * is_placing
            ),
            Zone("discard", "Discards", state.discards, "stack"),
        ]
        for seat, shop in enumerate(state.shops):
            tap = str(at_seat("give", seat)) if is_placing and seat != state.turn and shop else ""
            zones += [
                Zone(f"shop-{seat}", "Shop", shop, "pile", seat, face_up=[len(shop) - 1], tap=tap),
                Zone(
                    f"reserve-{seat}",
                    "Reserve",
                    state.reserves[seat],
                    "stack",
                    seat,
                    tap=flip * (seat == state.turn and not state.stock),
                ),
                Zone(hand_id(seat), "Turned up", state.hands[seat], "row", seat, EVERYONE),
            ]
        return zones
