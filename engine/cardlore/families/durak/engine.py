"""The Durak engine: its slots, filled with Throw-in Durak, and how it looks on a table."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import ClassVar

from cardlore.authoring import (
    BETWEEN_DEALS,
    DISCARDS,
    NO_SUIT,
    SIX,
    SUITS,
    Action,
    Card,
    CardGame,
    Facts,
    Message,
    Part,
    Phase,
    Position,
    Rank,
    Result,
    Sides,
    Text,
    Zone,
    pack_of,
)
from cardlore.families.durak import aftermath, bout, dealing
from cardlore.families.durak.aftermath import After
from cardlore.families.durak.beating import (
    PLAIN,
    Beating,
    Layer,
    Precedence,
    Verdict,
    guarded_suit,
    lowest_on_ace,
)
from cardlore.families.durak.dealing import Dealing
from cardlore.families.durak.match import DurakMatch
from cardlore.families.durak.options import LOWEST_BEATS_ACE, OPTIONS, PACKS, SPADES_ON_SPADES
from cardlore.families.durak.roles import NO_CAP, Roles
from cardlore.families.durak.state import DurakState
from cardlore.families.durak.strategy import STRATEGY
from cardlore.families.durak.table_talk import TABLE_TALK
from cardlore.families.durak.trumps import TrumpRule, TurnUp
from cardlore.families.durak.zones import ZONES

Hook = Callable[[DurakState], None]
Interruption = Callable[[DurakState], bool]
MOST_IN_A_BOUT = 6
_NAMED_CAPS: Mapping[object, tuple[int, int]] = {
    5: (5, MOST_IN_A_BOUT),
    "always-5": (5, 5),
    "none": (NO_CAP, NO_CAP),
}
"""The limit until the first discard, and after it. Any other number is the limit throughout."""
LED_RANK_FROM = 4
TEAMS = 2
_CANNOT_LOOP = {"pack", "player_counts", "hand_size", "trump", "beats", "leads", "throw_ins"}


class Durak(CardGame[DurakState]):
    """Every slot is listed in `configure`. Lists and dicts stack; the rest take one value."""

    shelf = Message("Durak")
    table = DurakState
    strategy = STRATEGY
    offered = OPTIONS
    table_talk = TABLE_TALK
    rule_ids = (
        "goal", "pack", "deal", "trump", "first-attacker", "lead", "defend", "beat",
        "spades-on-spades", "lowest-beats-ace", "throw-in", "room", "beaten-off", "take",
        "last-throw-in", "refill", "next-attacker", "open-cards", "going-out", "last-one-in",
        "draw", "epaulettes", "later-deals", "loop-guard",
    )  # fmt: skip
    ending_ids = ("last-one-in", "draw", "later-deals", "loop-guard")
    safeguard_ids = ("loop-guard",)
    dimensions: ClassVar[Mapping[Text, str]] = {
        Message("Seats"): "seats partners",
        Message("Deal"): "opening hand_size after_deal",
        Message("Trumps"): "trump before_draw",
        Message("Beating"): "beats",
        Message("Lead"): "leads",
        Message("Throw-in"): "throw_ins last_throw_ins last_turns last_words",
        Message("Defence"): "extra_moves interruptions after_cover",
        Message("After a bout"): "pick_up beat_off refill next_attacker after_bout",
        Message("Winning"): "judge",
    }

    def configure(self) -> None:
        options = self.options
        # Cards and seats.
        self.pack = pack_of(int(options["pack"]) if options["pack"] in PACKS else PACKS[0])
        self.epaulette = Rank(max(SIX, min(card.rank for card in self.pack)))
        self.player_counts = range(2, 9 if options["pack"] == 52 else 7)
        self.seat_limits: list[Callable[[Durak], bool]] = []
        self.seating: Callable[[DurakState, Position | None], None] | None = None
        self.partners = False
        self.bystanders: tuple[int, ...] = ()
        """Seats that hold cards but never lead, defend or lose."""
        self.extra_zones: list[Zone] = []
        # The deal.
        self.hand_size = 6
        self.extra_cards_each: list[int] = []
        self.opening: Hook = dealing.deal_hands
        self.after_deal: list[tuple[Dealing, Hook]] = []
        self.trump: TrumpRule = TurnUp()
        self.first_attackers: list[Callable[[DurakState], int | None]] = []
        self.arrange_opening: Callable[[DurakState, Position], bool] | None = None
        self.arrangers: list[tuple[Dealing, Callable[[DurakState, Position], None]]] = []
        # The bout.
        self.leads: Sequence[Action[DurakState]] = (bout.LEAD,)
        self.first_card_matters = False
        self.beats: list[Layer] = [PLAIN]
        self.throw_ins = True
        self.last_throw_ins = bool(options["throw-after-take"])
        self.last_throw: Action[DurakState] = bout.THROW_IN
        self.last_turns: Hook = bout.plain_last_turns
        self.transfer_after_cover = False
        self.transfer_carries_cards = True
        self.extra_moves: list[tuple[str, Action[DurakState]]] = []
        self.extra_phases: dict[str, Phase[DurakState]] = {}
        self.after_lead: list[Callable[[DurakState, Sequence[Card]], None]] = []
        self.after_cover: list[Callable[[DurakState, int, Card], None]] = []
        self.before_draw: list[Callable[[DurakState, int], None]] = []
        self.interruptions: list[Interruption] = []
        self.last_words: list[Interruption] = []
        # After the bout.
        self.pick_up: Hook = aftermath.pick_up_all
        self.beat_off: Hook = aftermath.discard_all
        self.refill: Callable[[DurakState, int], None] = aftermath.draw_up_to_hand_size
        self.after_bout: list[tuple[After, Hook]] = [
            (After.CLEAR, aftermath.clear_table),
            (After.REFILL, aftermath.refill),
            (After.GOING_OUT, aftermath.go_out),
            (After.END_TEST, aftermath.end_if_decided),
            (After.NEXT_BOUT, aftermath.next_bout),
        ]
        self.next_attacker: Callable[[DurakState], tuple[int, str]] = aftermath.plain_next_attacker
        self.judge: Callable[[DurakState, Sequence[int], str], Result] = aftermath.plain_judge
        self.out_is_safe = True
        # What twists add to the view, and to sampled states.
        self.extra_badges: list[Callable[[DurakState, int], Message | None]] = []
        self.extra_notes: list[Callable[[DurakState], Message | None]] = []
        self.settlers: list[Hook] = []

    def add_verdict(self, rule: str, verdict: Verdict) -> None:
        """For `beats`, in an author's twist."""
        self.beats.append(Layer(rule, Precedence.RANK, verdict))

    def seatable(self) -> bool:
        return (
            self.players in self.player_counts
            and self.seats in self.player_counts
            and self.stock_size() >= 0
            and all(allows(self) for allows in self.seat_limits)
        )

    def stock_size(self) -> int:
        """How many cards are left after the deal."""
        return len(self.pack) - self.seats * (self.hand_size + sum(self.extra_cards_each))

    def compile(self) -> None:
        options = self.options
        if options[SPADES_ON_SPADES.name]:
            self.beats.append(guarded_suit("S", SPADES_ON_SPADES.name))
        if options[LOWEST_BEATS_ACE.name]:
            self.beats.append(lowest_on_ace(self.pack, LOWEST_BEATS_ACE.name))
        self.beating = Beating(self.beats, self.pack)
        cap = options["cap"] if isinstance(options["cap"], int) else MOST_IN_A_BOUT
        self.first_cap, self.cap = _NAMED_CAPS.get(options["cap"], (cap, cap))
        self.led_rank_only = options["throw-ranks"] == "led-rank" and self.players >= LED_RANK_FROM
        self.largest_group = max(Counter(card.rank for card in self.pack).values())
        self.known_roles: dict[Hashable, Roles] = {}
        self.loops = self.players > 2 or self._has_other_bouts()
        self.after_bout_steps = [hook for _, hook in sorted(self.after_bout, key=lambda s: s[0])]
        super().compile()

    def _has_other_bouts(self) -> bool:
        """Between two, plain bouts cannot repeat: the attacker only sheds until a discard."""
        plain = vars(Durak(self.players, self.options))
        return any(vars(self)[slot] != plain[slot] for slot in plain.keys() - _CANNOT_LOOP)

    def build_parts(self) -> Sequence[Part]:
        self.sides = Sides(self.seats, TEAMS if self.partners else None)
        self.match = DurakMatch(deals=int(self.options["deals"]), bystanders=self.bystanders)
        return self.sides, self.match

    def build_zones(self) -> Sequence[Zone]:
        beaten = DISCARDS.but(label=Message("Discards", context="beaten"), keyword="discard")
        return *ZONES, *map(Zone.while_filled, self.extra_zones), beaten

    def build_phases(self) -> dict[str, Phase[DurakState]]:
        beat = bout.beat_action(tuple(layer.rule for layer in self.beats))
        leads = [replace(lead, any_first=self.first_card_matters) for lead in self.leads]
        phases = {
            "lead": Phase("lead", _LEAD, leads),
            "defend": Phase("defend", _DEFEND, [beat, bout.TAKE]),
        }
        if self.throw_ins:
            phases["throw-in"] = Phase("throw-in", _THROW_IN, [bout.THROW_IN, bout.ALL_BEATEN])
        if self.throw_ins and self.last_throw_ins:
            phases["last-throw-in"] = Phase("last-throw-in", _LAST, [self.last_throw, bout.NO_MORE])
        phases |= self.extra_phases
        for name, phase in phases.items():
            extra = [action for where, action in self.extra_moves if where == name]
            actions = sorted([*phase.actions, *extra], key=lambda action: action.bare)
            phases[name] = replace(phase, actions=actions)
        return phases

    def facts(self) -> Facts:
        """`specials` counts the cards with no suit, which have no place in `ranks`."""
        caps = {"cap": self.cap, "first_cap": self.first_cap} if self.cap != NO_CAP else {}
        suited = [card.rank for card in self.pack if card.suit != NO_SUIT]
        cards: Facts = {
            "ranks": [Rank(rank) for rank in sorted(set(suited))],
            "specials": len(self.pack) - len(suited),
            "epaulette": self.epaulette,
            "full_hand": self.hand_size,
        }
        return super().facts() | caps | cards | aftermath.FACTS | {"led_rank_from": LED_RANK_FROM}

    def new_deal(self, table: DurakState) -> None:
        table.positions, table.marks, table.last_bout = {}, {}, ((), ())
        table.points, table.trumps = [0] * self.seats, [""] * self.seats
        table.epaulettes = table.epaulettes or [0] * self.seats
        table.hand_size, table.bouts, table.bottom = self.hand_size, 0, 0
        table.circle = table.controllers = tuple(range(self.seats))
        table.out, table.cap = self.bystanders, self.first_cap

    def next_deal(self, table: DurakState) -> None:
        table.deal_number += 1
        dealing.shuffle_and_deal(table)

    def lay_out(self, state: DurakState, position: Position) -> None:
        super().lay_out(state, position)
        dealing.arrange(state, position)

    def controller(self, table: DurakState, seat: int) -> int:
        return table.controllers[seat]

    def circle(self, table: DurakState) -> Sequence[int]:
        return table.circle

    def badges(self, state: DurakState, seat: int) -> list[Text]:
        badges: list[Text | None] = [_role(state, seat)]
        badges += [badge(state, seat) for badge in self.extra_badges]
        badges += [*self.sides.badges(state, seat), *self.match.badges(state, seat)]
        if state.epaulettes[seat]:
            badges.append(aftermath.EPAULETTES(n=state.epaulettes[seat]))
        if len(set(state.trumps)) > 1:
            badges.append(Message("trumps: {suits:suits}", suits=state.trumps[seat]))
        return [badge for badge in badges if badge]

    def notes(self, state: DurakState) -> list[Text]:
        notes = [*(note(state) for note in self.extra_notes), *super().notes(state)]
        if self.throw_ins and state.blocked and state.attacks:
            notes.append(Message("No more throw-ins"))
        return [note for note in notes if note]

    def totals(self, table: DurakState) -> Sequence[int]:
        return table.scores if self.match.is_played(table) else ()

    def trumps(self, table: DurakState, seat: int) -> str:
        return "".join(suit for suit in table.trumps[seat] if suit in SUITS)

    def hand_order(self, table: DurakState, seat: int, card: Card) -> tuple[int, ...]:
        return card.suit == NO_SUIT, *super().hand_order(table, seat, card)

    def forget(self, table: DurakState) -> None:
        table.positions = {}

    def settle(
        self, table: DurakState, free: list[tuple[list[Card], int]], generator: Random
    ) -> None:
        for settle in self.settlers:
            settle(table)


def _role(table: DurakState, seat: int) -> Message | None:
    if seat in table.rules.bystanders:
        return None
    if seat in table.out:
        return Message("safe") if table.rules.out_is_safe else Message("out")
    if table.phase == BETWEEN_DEALS or not table.bouts:
        return None
    if seat == table.defender:
        return Message("taking") if table.taking else Message("defending")
    return Message("attacking") if seat == table.attacker else None


_LEAD = Message("Your attack: choose what to lead.", child="Your turn to attack. Pick a card.")
_DEFEND = Message("Beat the attack, or take.", child="Beat the card, or tap Take.")
_THROW_IN = Message(
    "Throw in a rank that is on the table, or pass.", child="Add a card that matches, or tap Pass."
)
_LAST = Message(
    "The defender is taking. Add matching cards now, or pass.",
    child="Last chance! Add a card that matches, or tap Pass.",
)
