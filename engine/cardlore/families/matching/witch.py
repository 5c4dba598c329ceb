"""Witch and its kin: draw blind, lay down pairs, and don't be left with the odd card."""

from dataclasses import dataclass, field
from random import Random

from cardlore.authoring import (
    DISCARDS,
    FACES,
    HANDS,
    QUEEN,
    SUITS,
    Card,
    CardGame,
    Facts,
    Message,
    Option,
    Phase,
    Position,
    Rank,
    SetupError,
    Table,
    Zone,
    deal_round,
    going_out,
    pack_for,
    pack_of,
    pack_option,
    phase,
    plain_move,
    twist,
)

_REMOVED = FACES["QC"]
_MOST_PLAYERS_BY_PACK = {32: 3, 36: 6}
_MOST_MENDING_SWAPS = 2000
_PAIRS = Message("{who} lays down a pair: {cards}.", you="You lay down a pair: {cards}.")
_DRAWS = Message("{who} draws {cards} from {whom}.", you="You draw {cards} from {whom}.")


@dataclass(slots=True, kw_only=True)
class WitchState(Table):
    """The pairs laid down are its discards."""

    hidden: list[Card] = field(default_factory=list)
    last_pair: tuple[Card, ...] = ()

    @property
    def giver(self) -> int:
        """The seat that is drawn from."""
        return self.still_in(self.turn)[-1]


def _hand_tap(table: WitchState, seat: int) -> str:
    return "draw" if table.result is None and seat == table.giver else ""


def _see_who_is_out(table: WitchState) -> None:
    if going_out.empty_hands_go_out(table):
        for seat in table.still_in():
            left = Message("{who} is left with {cards}.", you="You are left with {cards}.")
            table.tell("last-one-in", left, shows=True, who=seat, cards=table.hands[seat])
        if table.hidden:
            table.tell("hidden-card", "The hidden card was {cards}.", cards=table.hidden)


class Witch(CardGame[WitchState]):
    """`lonely` is the card that never pairs. Seats are counted from the dealer's."""

    shelf = Message("Matching games")
    table = WitchState
    is_pure_luck = True
    has_ladder = False
    offered = (
        pack_option(36, 32, 52),
        Option.switch("remove-queen", Message("Take out the queen of clubs"), on=True),
    )
    rule_ids = (
        "goal", "pack", "deal", "pairs", "witch", "draw", "going-out", "last-one-in", "turn-cap",
    )  # fmt: skip
    ending_ids = ("going-out", "last-one-in", "turn-cap")
    safeguard_ids = ("turn-cap",)

    def configure(self) -> None:
        removed = _REMOVED if self.options["remove-queen"] else None
        pack = pack_for(self.options, self.players, _MOST_PLAYERS_BY_PACK)
        self.pack = [card for card in pack if card != removed]
        self.player_counts = range(2, 7)
        self.lonely: Card | None = FACES["QS"]
        self.hides_a_card = False
        self.first_dealt, self.first_to_draw = 0, 1

    def facts(self) -> Facts:
        facts: Facts = super().facts() | {
            "ranks": sorted({Rank(card.rank) for card in self.pack}),
            "suits": len(SUITS),
            "queens": sum(card.rank == QUEEN for card in self.pack),
            "removed": _REMOVED,
            "most_players_by_pack": list(_MOST_PLAYERS_BY_PACK.values()),
        }
        return facts | ({"witch": self.lonely} if self.lonely else {})

    def build_zones(self) -> list[Zone]:
        last = Zone("last", Message("Last pair"), "row", seen_by="everyone", echo=True)
        hidden = Zone(
            "hidden",
            Message("Hidden card"),
            "row",
            seen_by=lambda table, _: "everyone" if table.result else "nobody",
            keyword="hidden" if self.hides_a_card else "",
        )
        return [
            HANDS.but(tap=_hand_tap),
            last.but(cards=lambda table: table.last_pair),
            hidden,
            DISCARDS.but(id="pairs", label=Message("Paired cards")),
        ]

    def build_phases(self) -> dict[str, Phase[WitchState]]:
        prompt = Message(
            "Draw a card, unseen, from the player on your right.", child="Pick one of their cards."
        )
        draw = plain_move("draw", Message("Draw a card"), self._draw)
        return {"draw": phase("draw", prompt, draw)}

    def deal(self, table: WitchState, pack: list[Card]) -> None:
        if self.hides_a_card:
            table.hidden = [pack.pop()]
            table.tell("hidden-card", "One card is set aside, unseen.")
        seats = table.still_in((table.dealer + self.first_dealt) % self.seats)
        deal_round(pack, table.hands, seats, len(pack))
        self._begin(table, (table.dealer + self.first_to_draw) % self.seats)

    def lay_out(self, table: WitchState, position: Position) -> None:
        self.lay_out_zones(table, position)
        going_out.seat_out_empty_hands(table)
        if len(table.still_in()) < 2:
            raise SetupError(Message("At least two players must hold cards."), "hands")
        self._begin(table, table.turn)

    def _begin(self, table: WitchState, first: int) -> None:
        for seat in table.still_in(first):
            held, table.hands[seat] = table.hands[seat], []
            for card in held:
                self._receive(table, seat, card)
        _see_who_is_out(table)
        table.turn = table.or_next(first)

    def _match_for(self, card: Card, hand: list[Card]) -> Card | None:
        for held in hand:
            if held.rank == card.rank and held is not card and self.lonely not in (card, held):
                return held
        return None

    def _receive(self, table: WitchState, seat: int, card: Card) -> None:
        hand = table.hands[seat]
        match = self._match_for(card, hand)
        if match is None:
            hand.append(card)
            return
        hand.remove(match)
        table.last_pair = match, card
        table.discards += table.last_pair
        table.tell("pairs", _PAIRS, shows=True, who=seat, cards=table.last_pair)

    def _draw(self, table: WitchState) -> None:
        both = seat, giver = table.turn, table.giver
        card = table.luck.pick(table.hands[giver])
        table.hands[giver].remove(card)
        table.last_pair = ()
        table.tell("draw", _DRAWS, seen_by=both, who=seat, whom=giver, cards=[card])
        if card is self.lonely:
            table.tell("witch", "That is the witch. She never pairs.", heard_by=both)
        self._receive(table, seat, card)
        _see_who_is_out(table)
        going_out.end_turn(table, table.after(seat), "draw")

    def settle(
        self, table: WitchState, free: list[tuple[list[Card], int]], generator: Random
    ) -> None:
        """Swap cards about until no hand holds a pair."""
        in_hands = [place for place in free if any(place[0] is hand for hand in table.hands)]
        for _ in range(_MOST_MENDING_SWAPS):
            paired = [(hand, at) for hand, at in in_hands if self._match_for(hand[at], hand)]
            if not paired:
                return
            hand, at = paired[int(generator.random() * len(paired))]
            other, other_at = free[int(generator.random() * len(free))]
            hand[at], other[other_at] = other[other_at], hand[at]


@twist(
    "old-maid",
    removes=["witch"],
    drops=["pack", "remove-queen"],
    talk=(
        Message("Is it always the queen of spades that is left over?"),
        Message("The queen of spades never makes a pair."),
        Message("Any queen can be the one that is left over."),
    ),
)
def old_maid(rules: Witch) -> None:
    rules.pack = [card for card in pack_of(52) if card != _REMOVED]
    rules.player_counts = range(2, 9)
    rules.lonely, rules.first_dealt = None, 1


@twist(
    "fofany",
    adds=["hidden-card"],
    removes=["witch"],
    options=[pack_option(32, 36, 52, by_players=True)],
    drops=["remove-queen"],
    talk=(
        Message("Is one card hidden before the deal?"),
        Message("No card is a secret."),
        Message("One is put aside unseen, so nobody knows which card has no partner."),
    ),
)
def fofany(rules: Witch) -> None:
    rules.pack = pack_for(rules.options, rules.players, _MOST_PLAYERS_BY_PACK)
    rules.player_counts = range(2, 16)
    rules.lonely, rules.hides_a_card = None, True
    rules.first_dealt, rules.first_to_draw = 1, 2
