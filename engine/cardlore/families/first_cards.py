"""Not a game: a hand to pick cards from, for the lesson of someone who has never held any."""

from collections.abc import Mapping

from cardlore.core.actions import Action, Phase
from cardlore.core.errors import SetupError
from cardlore.core.former import RANK_NAMES, SUIT_NAMES, Say, Teller, Zone, hand_zones
from cardlore.core.luck import Luck
from cardlore.core.moves import Move
from cardlore.core.options import Value
from cardlore.core.packs import pack_of
from cardlore.core.position import Position
from cardlore.core.registry import register
from cardlore.core.rules import Rules
from cardlore.core.state import State
from cardlore.core.zones import EVERYONE


def _pick(state: State, move: Move) -> None:
    (card,) = move.cards
    state.hands[0].remove(card)
    state.hands[1].append(card)
    if state.teller:
        state.teller(
            "names",
            f"$cards is the {RANK_NAMES[card.rank]} of {SUIT_NAMES[card.suit]}s.",
            cards=move.cards,
        )


class FirstCards(Rules[State]):
    """One seat. Its second list of cards is the table."""

    shelf = "Basics"
    is_primer = True
    rule_ids = ("suits", "ranks", "names", "packs")
    ending_ids = ()

    def __init__(self, players: int, options: Mapping[str, Value]) -> None:
        super().__init__(players, options)
        self.pack = pack_of(52)
        self.player_counts = (1,)

    def all_phases(self) -> dict[str, Phase[State]]:
        return {"": Phase("names", Say("Tap a card."), [Action("play", "Pick $cards", _pick)])}

    def start(self, luck: Luck, tell: Teller | None) -> State:
        raise SetupError('This lesson has no deal. Give "hands".')

    def arrange(self, position: Position, luck: Luck, tell: Teller | None) -> State:
        return State(
            luck=luck, narration=tell, hands=[position.cards("hands"), position.cards("table")]
        )

    def zones(self, state: State) -> list[Zone]:
        table = Zone("table", "Table", state.hands[1], "row", seen_by=EVERYONE)
        return [*hand_zones(state.hands[:1]), table]

    def ladder(self) -> list[tuple[int, int | None]]:
        return []


register("first-cards", FirstCards)
