"""The Durak engine: its slots, filled with Throw-in Durak, and how it looks on a table."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import ClassVar, NamedTuple

from cardlore.core.actions import Action, Phase
from cardlore.core.cards import NO_SUIT, SUITS, Card
from cardlore.core.former import Say, Teller, Zone, count, hand_zones, suits_named
from cardlore.core.luck import Luck
from cardlore.core.matches import BETWEEN_DEALS, NEXT_DEAL
from cardlore.core.options import Value
from cardlore.core.packs import pack_of
from cardlore.core.position import Position
from cardlore.core.rules import Rules
from cardlore.core.state import Result
from cardlore.core.zones import EVERYONE, Layout
from cardlore.families.durak import aftermath, bout, dealing
from cardlore.families.durak.aftermath import After
from cardlore.families.durak.beating import PLAIN, Beating, Layer, Precedence, Verdict
from cardlore.families.durak.dealing import Dealing
from cardlore.families.durak.options import OPTIONS
from cardlore.families.durak.roles import NO_CAP, Roles
from cardlore.families.durak.state import Table, witnesses
from cardlore.families.durak.trumps import TrumpRule, TurnUp

Hook = Callable[[Table], None]
Interruption = Callable[[Table], bool]
_CANNOT_LOOP = {"pack", "player_counts", "hand_size", "trump", "beats", "leads", "throw_ins"}


class Heap(NamedTuple):
    """How a twist's own cards lie. A "stack" is hidden, and a "pile" shows its top card."""

    label: str
    layout: Layout


class Durak(Rules[Table]):
    """Every slot is listed in `__init__`. Lists and dicts stack; the rest take one value."""

    shelf = "Durak"
    offered = OPTIONS
    rule_ids = (
        "goal", "pack", "deal", "trump", "first-attacker", "lead", "defend", "beat", "throw-in",
        "room", "beaten-off", "take", "last-throw-in", "refill", "next-attacker", "open-cards",
        "going-out", "last-one-in", "draw", "epaulettes", "later-deals", "loop-guard",
    )  # fmt: skip
    ending_ids = ("last-one-in", "draw", "later-deals", "loop-guard")
    dimensions: ClassVar[Mapping[str, str]] = {
        "Seats": "seats partners",
        "Deal": "opening hand_size after_deal",
        "Trumps": "trump before_draw",
        "Beating": "beats",
        "Lead": "leads",
        "Throw-in": "throw_ins last_throw_ins last_turns last_words",
        "Defence": "extra_moves interruptions after_cover",
        "After a bout": "pick_up beat_off refill next_attacker after_bout",
        "Winning": "judge",
    }

    def __init__(self, players: int, options: Mapping[str, Value]) -> None:
        super().__init__(players, options)
        # Cards and seats.
        self.pack = pack_of(52 if options["pack"] == 52 else 36)
        self.player_counts = range(2, 9 if options["pack"] == 52 else 7)
        self.seat_limits: list[Callable[[Durak], bool]] = []
        self.seating: Callable[[Table, Position | None], None] | None = None
        self.partners = False
        self.packets: dict[str, Heap] = {}
        self.piles: dict[str, Heap] = {}
        # The deal.
        self.hand_size = 6
        self.extra_cards_each: list[int] = []
        self.opening: Hook = dealing.deal_hands
        self.after_deal: list[tuple[Dealing, Hook]] = []
        self.trump: TrumpRule = TurnUp()
        self.first_attackers: list[Callable[[Table], int | None]] = []
        self.arrange_opening: Callable[[Table, Position], bool] | None = None
        self.arrangers: list[tuple[Dealing, Callable[[Table, Position], None]]] = []
        # The bout.
        self.leads: Sequence[Action[Table]] = (bout.LEAD,)
        self.first_card_matters = False
        self.beats: list[Layer] = [PLAIN]
        self.throw_ins = True
        self.last_throw_ins = bool(options["throw-after-take"])
        self.last_throw: Action[Table] = bout.THROW_IN
        self.last_turns: Hook = bout.plain_last_turns
        self.transfer_after_cover = False
        self.transfer_carries_cards = True
        self.extra_moves: list[tuple[str, Action[Table]]] = []
        self.extra_phases: dict[str, Phase[Table]] = {}
        self.after_lead: list[Callable[[Table, Sequence[Card]], None]] = []
        self.after_cover: list[Callable[[Table, int, Card], None]] = []
        self.before_draw: list[Callable[[Table, int], None]] = []
        self.interruptions: list[Interruption] = []
        self.last_words: list[Interruption] = []
        # After the bout.
        self.pick_up: Hook = aftermath.pick_up_all
        self.beat_off: Hook = aftermath.discard_all
        self.refill: Callable[[Table, int], None] = aftermath.draw_up_to_hand_size
        self.after_bout: list[tuple[After, Hook]] = [
            (After.CLEAR, aftermath.clear_table),
            (After.REFILL, aftermath.refill),
            (After.GOING_OUT, aftermath.go_out),
            (After.END_TEST, aftermath.test_end),
            (After.NEXT_BOUT, aftermath.next_bout),
        ]
        self.next_attacker: Callable[[Table], tuple[int, str]] = aftermath.plain_next_attacker
        self.judge: Callable[[Table, Sequence[int], str], Result] = aftermath.plain_judge
        self.gone = "safe"
        # What twists add to the view, and to sampled states.
        self.extra_badges: list[Callable[[Table, int], str]] = []
        self.extra_notes: list[Callable[[Table], str]] = []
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

    def side(self, seat: int) -> int:
        """A number that partners share."""
        return seat % 2 if self.partners else seat

    def compile(self) -> None:
        options = self.options
        self.beating = Beating(self.beats, self.pack)
        self.cap = NO_CAP if options["cap"] == "none" else 6
        self.led_rank_only = options["throw-ranks"] == "led-rank" and self.players >= 4
        self.largest_group = max(Counter(card.rank for card in self.pack).values())
        self.known_roles: dict[Hashable, Roles] = {}
        self.loops = self.players > 2 or self._has_other_bouts()
        self.after_bout_steps = [hook for _, hook in sorted(self.after_bout, key=lambda s: s[0])]
        super().compile()

    def _has_other_bouts(self) -> bool:
        """Between two, plain bouts cannot repeat: the attacker only sheds until a discard."""
        plain = vars(Durak(self.players, self.options))
        return any(vars(self)[slot] != plain[slot] for slot in plain.keys() - _CANNOT_LOOP)

    def all_phases(self) -> dict[str, Phase[Table]]:
        beat = bout.beat_action(tuple(layer.rule for layer in self.beats))
        leads = [replace(lead, any_first=self.first_card_matters) for lead in self.leads]
        phases = {
            "lead": Phase("lead", _LEAD, leads),
            "defend": Phase("defend", _DEFEND, [beat, bout.TAKE]),
            BETWEEN_DEALS: Phase("later-deals", NEXT_DEAL, [_DEAL], pause=True),
        }
        if self.throw_ins:
            phases["throw-in"] = Phase("throw-in", _THROW_IN, [bout.THROW_IN, bout.PASS])
        if self.throw_ins and self.last_throw_ins:
            phases["last-throw-in"] = Phase("last-throw-in", _LAST, [self.last_throw, bout.PASS])
        phases |= self.extra_phases
        for name, phase in phases.items():
            extra = [action for where, action in self.extra_moves if where == name]
            actions = sorted([*phase.actions, *extra], key=lambda action: action.bare)
            phases[name] = replace(phase, actions=actions)
        return phases

    def start(self, luck: Luck, tell: Teller | None) -> Table:
        table = self._empty(luck, tell, int(self.options["deals"]))
        table.dealer = luck.lot(self.players)
        dealing.next_deal(table)
        return table

    def arrange(self, position: Position, luck: Luck, tell: Teller | None) -> Table:
        table = self._empty(luck, tell, deals=1)
        dealing.arrange(table, position)
        return table

    def _empty(self, luck: Luck, tell: Teller | None, deals: int) -> Table:
        zeros = [0] * self.seats
        return Table(
            rules=self,
            luck=luck,
            narration=tell,
            hands=[],
            deals=deals,
            tally=zeros,
            epaulettes=zeros[:],
        )

    def zones(self, state: Table) -> list[Zone]:
        face_up = [state.bottom - 1] if state.bottom else []
        zones = [
            *(
                replace(zone, seen_by=witnesses(state, seat))
                for seat, zone in enumerate(hand_zones(state.hands))
            ),
            Zone("stock", "Stock", state.stock, "stack", face_up=face_up),
            Zone("table", "Table", state.attacks, "pairs", seen_by=EVERYONE, covers=state.covers),
        ]
        attacks, covers = state.last_bout
        if attacks and not state.attacks:
            last = Zone("last", "Last bout", list(attacks), "pairs", covers=covers, echo=True)
            zones.append(replace(last, seen_by=EVERYONE))
        if state.dead:
            zones.append(Zone("dead", "Dead cards", state.dead, "row", seen_by=EVERYONE))
        for name, heap in self.packets.items():
            packets = enumerate(state.packets[name])
            zones += [
                _heap(f"{name}-{seat}", heap, cards, seat) for seat, cards in packets if cards
            ]
        piles = state.piles.items()
        zones += [_heap(name, self.piles[name], cards, None) for name, cards in piles if cards]
        return [*zones, Zone("discard", "Discards", state.discard, "stack")]

    def controller(self, state: Table, seat: int) -> int:
        return state.controllers[seat]

    def circle(self, state: Table) -> Sequence[int]:
        return state.circle

    def badges(self, state: Table, seat: int) -> list[str]:
        badges = [_role(state, seat), *(badge(state, seat) for badge in self.extra_badges)]
        if state.deals > 1:
            badges.append(f"score {state.tally[seat]}")
        if state.epaulettes[seat]:
            badges.append(count(state.epaulettes[seat], "epaulette"))
        if len(set(state.trumps)) > 1:
            badges.append(f"trumps: {suits_named(state.trumps[seat])}")
        return [badge for badge in badges if badge]

    def notes(self, state: Table) -> list[str]:
        notes = [note(state) for note in self.extra_notes]
        if state.deals > 1:
            notes.append(f"Deal {state.deal} of {state.deals}")
        if state.blocked and state.attacks:
            notes.append("No more throw-ins")
        return [note for note in notes if note]

    def totals(self, state: Table) -> Sequence[int]:
        return state.tally if state.deals > 1 else ()

    def standing(self, state: Table) -> Result:
        return aftermath.ranked(state, state.tally, "later-deals")

    def trumps(self, state: Table, seat: int) -> str:
        return "".join(suit for suit in state.trumps[seat] if suit in SUITS)

    def hand_order(self, state: Table, seat: int, card: Card) -> tuple[int, ...]:
        return card.suit == NO_SUIT, *super().hand_order(state, seat, card)

    def forget(self, state: Table) -> None:
        state.positions = {}

    def settle(self, state: Table, free: list[tuple[list[Card], int]], generator: Random) -> None:
        for settle in self.settlers:
            settle(state)


def _heap(zone_id: str, heap: Heap, cards: list[Card], owner: int | None) -> Zone:
    seen_by = EVERYONE if heap.layout == "row" else ()
    face_up = [len(cards) - 1] if heap.layout == "pile" else []
    return Zone(zone_id, heap.label, cards, heap.layout, owner, seen_by, face_up)


def _role(table: Table, seat: int) -> str:
    if seat not in table.playing:
        return "" if seat in table.bystanders else table.rules.gone
    if table.phase == BETWEEN_DEALS or not table.bouts:
        return ""
    if seat == table.defender:
        return "taking" if table.taking else "defending"
    return "attacking" if seat == table.attacker else ""


_LEAD = Say("Your attack: choose what to lead.", "Your turn to attack. Pick a card.")
_DEFEND = Say("Beat the attack, or take.", "Beat the card, or tap Take.")
_THROW_IN = Say(
    "Throw in a rank that is on the table, or pass.", "Add a card that matches, or tap Pass."
)
_LAST = Say(
    "The defender is taking. Add matching cards now, or pass.",
    "Last chance! Add a card that matches, or tap Pass.",
)
_DEAL = Action[Table]("deal", "Next deal", dealing.next_deal, bare=True)
