"""Pig: build up in the middle, and down on your neighbours."""

from collections.abc import Mapping

from cardlore.core.actions import Phase
from cardlore.core.cards import ACE, KING, Card
from cardlore.core.former import RANK_NAMES, SUIT_NAMES, a_rank
from cardlore.core.options import Option, Value
from cardlore.core.seats import deal_round, from_left_of
from cardlore.families.building.shops import ShopRules, Street


class Pig(ShopRules):
    """Placing is compulsory."""

    centre_name = "pig"
    offered = (Option("pig-suit", "The pig takes", {"same": "Its own suit", "any": "Any suit"}),)
    rule_ids = (
        "goal", "pack", "deal", "centre", "new-pig", "shops", "centre-first", "must-place", "turn",
        "reserve", "only-aces", "turn-cap",
    )  # fmt: skip
    ending_ids = ("only-aces", "turn-cap")

    def __init__(self, players: int, options: Mapping[str, Value]) -> None:
        super().__init__(players, options)
        self.pack = self.pack_for({36: 4})
        self.player_counts = range(2, 9)
        self.lowest = self.pack[0].rank

    def all_phases(self) -> dict[str, Phase[Street]]:
        return self.placing_phases([self.must_place("must-place")])

    def deal(self, state: Street, pack: list[Card]) -> None:
        state.centre = [state.luck.pick([card for card in self.pack if card.rank == self.lowest])]
        pack.remove(state.centre[0])
        deal_round(pack, state.shops, from_left_of(range(self.seats), state.dealer), self.seats)
        state.stock = pack

    def centre_needs(self, street: Street, card: Card) -> str:
        if not street.centre:
            return "" if card.rank == self.lowest else f"{a_rank(self.lowest)} to start it"
        top, any_suit = street.centre[-1], self.options["pig-suit"] == "any"
        if card.rank == top.rank + 1 != ACE and (any_suit or card.suit == top.suit):
            return ""
        due = min(top.rank + 1, KING)
        return a_rank(due) if any_suit else f"the {RANK_NAMES[due]} of {SUIT_NAMES[top.suit]}s"

    def shop_needs(self, street: Street, card: Card, seat: int) -> str:
        shop = street.shops[seat]
        if (seat - street.turn) % self.seats not in (1, self.seats - 1):
            return "Only your two neighbours take cards from you."
        if not shop or shop[-1].rank == self.lowest:
            return "That shop takes nothing now."
        return (
            ""
            if card.rank == shop[-1].rank - 1
            else f"{shop[-1]} takes {a_rank(shop[-1].rank - 1)}."
        )

    def placed(self, street: Street) -> None:
        if street.centre and street.centre[-1].rank == KING:
            street.discard(
                street.centre, "new-pig", "The king completes the pig, and it is put away."
            )
            street.centre = []
        seats = [] if street.stock else street.still_in()
        if winners := [s for s in seats if all(card.rank == ACE for card in street.cards_of(s))]:
            street.finish(winners, "only-aces")
            if street.teller:
                for seat in winners:
                    left = "nothing but aces" if street.cards_of(seat) else "no cards left"
                    street.teller("only-aces", f"$who $has {left}.", seat)

    def turn_is_over(self, street: Street) -> None:
        self.pass_turn(street, street.turn)
