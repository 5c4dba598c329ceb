"""Onlookers: build upwards anywhere, and catch whoever misses a place."""

from collections.abc import Mapping

from cardlore.core.actions import Action, Phase
from cardlore.core.cards import ACE, KING, TWO, Card
from cardlore.core.errors import SetupError
from cardlore.core.former import Say, a_rank, count
from cardlore.core.moves import Move
from cardlore.core.options import Option, Value
from cardlore.core.packs import pack_of
from cardlore.core.position import Position
from cardlore.families.building.shops import ShopRules, Street

_ACES_AND_A_RANK = 8


def _rank_due(top: Card) -> int:
    return TWO if top.rank == KING else top.rank + 1


def _needs(top: Card, card: Card) -> str:
    fits = ACE in (top.rank, card.rank) or card.rank == _rank_due(top)
    return "" if fits else f"{a_rank(_rank_due(top))} or an ace"


def _is_stuck(street: Street) -> bool:
    wanted = ACE, _rank_due(street.centre[-1])
    return sum(card.rank in wanted for card in street.centre) == _ACES_AND_A_RANK


class Onlookers(ShopRules):
    """Overlooking a place is a legal move, and a yawn."""

    centre_name = "treasury"
    offered = (
        Option(
            "penalty",
            "A yawn costs",
            {
                "whole-shop": "The caller's whole shop",
                "one-card": "A card from everyone",
                "none": "Nothing: it is refused",
            },
        ),
    )
    rule_ids = (
        "goal", "pack", "deal", "centre", "stuck-treasury", "shops", "centre-first", "turn",
        "reserve", "yawn", "calling", "going-out", "last-one-in", "turn-cap",
    )  # fmt: skip
    ending_ids = ("going-out", "last-one-in", "turn-cap")

    def __init__(self, players: int, options: Mapping[str, Value]) -> None:
        super().__init__(players, options)
        self.pack = pack_of(52)
        self.player_counts = range(2, 5)

    def all_phases(self) -> dict[str, Phase[Street]]:
        if self.options["penalty"] == "none":
            return self.placing_phases([self.must_place("yawn")])
        prompt = Say("Did they miss a place in that turn?", "Did they miss a place?")
        answers = [
            Action("call", "Yawn!", self._call, bare=True),
            Action("pass", "No", self._call, bare=True),
        ]
        return self.placing_phases([]) | {"calling": Phase("calling", prompt, answers)}

    def deal(self, state: Street, pack: list[Card]) -> None:
        state.centre, state.stock = [pack.pop()], pack
        if state.teller:
            state.teller("deal", "$cards starts the treasury.", cards=state.centre, to="centre")

    def lay_out(self, state: Street, position: Position) -> None:
        super().lay_out(state, position)
        if not state.centre:
            raise SetupError('Give the treasury as "centre".')

    def centre_needs(self, street: Street, card: Card) -> str:
        needs = _needs(street.centre[-1], card)
        return "" if needs and _is_stuck(street) else needs

    def shop_needs(self, street: Street, card: Card, seat: int) -> str:
        if not street.shops[seat]:
            return "An empty shop takes nothing."
        needs = _needs(top := street.shops[seat][-1], card)
        return needs and f"{top} takes {needs}."

    def placed(self, street: Street) -> None:
        if not self._see_who_is_out(street) and street.turn in street.out:
            self.pass_turn(street, street.turn)

    def _see_who_is_out(self, street: Street) -> bool:
        empty = [] if street.stock else [s for s in street.still_in() if not street.cards_of(s)]
        return bool(empty) and street.go_out(empty)

    def turn_is_over(self, street: Street) -> None:
        if self.options["penalty"] == "none":
            self.pass_turn(street, street.turn)
        else:
            street.owner_of_turn = street.turn
            street.turn, street.phase = street.after(street.turn), "calling"

    def _call(self, street: Street, move: Move) -> None:
        caller, yawner = street.turn, street.owner_of_turn
        if street.teller:
            text = '$who call$s "Yawn!"' if move.verb == "call" else "$who say$s nothing."
            street.teller("calling", text, caller)
        if move.verb == "call" and street.has_yawned:
            self._punish(street, caller, yawner)
            return
        if move.verb == "call" and street.teller:
            street.teller("calling", "But $who missed nothing.", yawner, takes=True)
        street.turn = street.after(caller)
        if street.turn == yawner:
            self.pass_turn(street, yawner)

    def _punish(self, street: Street, caller: int, yawner: int) -> None:
        if self.options["penalty"] == "whole-shop":
            cards, street.shops[caller] = street.shops[caller], []
        else:
            givers = [seat for seat in street.still_in(yawner)[1:] if street.shops[seat]]
            cards = [street.shops[seat].pop() for seat in givers][::-1]
        street.shops[yawner][:0] = cards
        if street.teller:
            text = f"$who missed a place, and get$s {count(len(cards))}."
            street.teller("yawn", text, yawner, takes=True)
        if not self._see_who_is_out(street):
            self.pass_turn(street, yawner)

    def ladder(self) -> list[tuple[int, int | None]]:
        return super().ladder()[:-1]

    def notes(self, state: Street) -> list[str]:
        return ["Aces are wild", *["The treasury is stuck: any card fits"] * _is_stuck(state)]
