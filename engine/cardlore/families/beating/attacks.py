"""Kralya and Flocked: one attack of several cards, to which nothing is added later."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, combinations

from cardlore.core.actions import Action, Phase, Rule
from cardlore.core.cards import Card
from cardlore.core.errors import SetupError
from cardlore.core.former import Say, Teller, Why, Zone, count, gate, listed
from cardlore.core.luck import Luck
from cardlore.core.moves import Move, moves_of
from cardlore.core.options import Option, Value
from cardlore.core.position import Position
from cardlore.core.rounds import pack_option
from cardlore.core.twists import twist
from cardlore.core.zones import EVERYONE
from cardlore.families.beating.common import QUEEN_OF_SPADES, Beating, BeatingRules


@dataclass(slots=True, kw_only=True)
class Attack(Beating):
    """The pile holds the attack cards, and `covers` what lies on each."""

    attacker: int = 0
    covers: list[Card | None] = field(default_factory=list)
    last: tuple[tuple[Card, ...], tuple[Card | None, ...]] = ((), ())

    @property
    def unbeaten(self) -> list[Card]:
        """The attack cards that are not covered."""
        return [card for card, cover in zip(self.pile, self.covers, strict=True) if not cover]


def _room(attack: Attack) -> int:
    return len(attack.hands[attack.after(attack.turn)])


def _within_room(attack: Attack, moves: Sequence[Move]) -> list[Move]:
    most = _room(attack)
    return [move for move in moves if len(move.cards) <= most]


def _why_no_room(attack: Attack, move: Move) -> Why:
    text = f"The defender holds only {count(_room(attack))}, so that is the most you can lead."
    return Why(text, f"Too many! They have only {count(_room(attack))}.", move.cards)


def _whole_suits(attack: Attack, moves: Sequence[Move]) -> list[Move]:
    suits = [card.suit for card in attack.hands[attack.turn]]
    return [m for m in moves if len(m.cards) >= min(suits.count(m.cards[0].suit), _room(attack))]


class Kralya(BeatingRules[Attack]):
    """The plain game leads by suit, and a defender may beat only some of the cards."""

    offered = (
        Option.switch("queen-takes-all", "An attack with the queen is taken whole"),
        Option.switch("queen-beats", "The queen may defend"),
        Option.switch("whole-suit", "Lead every card of the suit"),
    )
    rule_ids = (
        "goal", "pack", "deal", "lead", "room", "defend", "beat", "queen", "pick-up", "refill",
        "next-attacker", "going-out", "last-one-in", "turn-cap",
    )  # fmt: skip
    ending_ids = ("going-out", "last-one-in", "turn-cap")

    def __init__(self, players: int, options: Mapping[str, Value]) -> None:
        super().__init__(players, options)
        self.pack = self.pack_for({36: 6})
        self.player_counts = range(2, 7)
        self.hand_size, self.has_stock = 6, True
        self.unbeatable = QUEEN_OF_SPADES
        self.powerless = None if options["queen-beats"] else QUEEN_OF_SPADES
        self.led_by = "suit"
        self.lead_checks = [Rule("room", _within_room, _why_no_room)]
        if options["whole-suit"]:
            whole = Why("Lead as many cards of that suit as the defender can face.")
            self.lead_checks.append(Rule("lead", _whole_suits, lambda attack, move: whole))
        self.after_lead: list[Callable[[Attack], None]] = []
        self.may_beat_some = True

    def _leads(self, attack: Attack, hand: Sequence[Card]) -> list[Move]:
        groups: dict[object, list[Card]] = {}
        for card in hand:
            groups.setdefault(getattr(card, self.led_by), []).append(card)
        sizes = [combinations(g, size + 1) for g in groups.values() for size in range(len(g))]
        return moves_of("attack", chain.from_iterable(sizes))

    def _covers(self, attack: Attack, hand: Sequence[Card]) -> list[Move]:
        beaters = self.beaters(attack.trumps[attack.turn])
        covers = [(low, card) for low in attack.unbeaten for card in hand if card in beaters[low]]
        return moves_of("beat", covers)

    def _why_no_cover(self, attack: Attack, move: Move) -> Why:
        if move.cards[0] not in attack.unbeaten or len(move.cards) != 2:
            return Why("Beat one of the unbeaten cards, with one of yours.", rule="defend")
        return self.why_not_beaten(attack, move.cards[1], move.cards[0])

    def all_phases(self) -> dict[str, Phase[Attack]]:
        def why_mixed(attack: Attack, move: Move) -> Why:
            return Why(f"{listed(move.cards)} are not of one {self.led_by}.", cards=move.cards)

        no_queen: Rule[Attack] = gate(
            "queen",
            lambda attack: QUEEN_OF_SPADES not in attack.pile,
            Say(f"An attack with {QUEEN_OF_SPADES} in it must be picked up whole."),
        )
        covers = Rule(
            "beat", self._covers, self._why_no_cover, ("queen",) if self.unbeatable else ()
        )
        lead = Action(
            "attack",
            "Attack with $cards",
            self._lead,
            shape=Rule("lead", self._leads, why_mixed),
            checks=self.lead_checks,
        )
        beat = Action(
            "beat",
            "Beat $1 with $2",
            self._beat,
            rules=[no_queen] if self.options["queen-takes-all"] else [],
            shape=covers,
            targets=lambda attack: attack.unbeaten,
        )
        take = Action(
            "take", "Take the rest" if self.may_beat_some else "Take", self._take, bare=True
        )
        text = (
            "Beat what you can, then take the rest."
            if self.may_beat_some
            else "Beat every card, or take them all."
        )
        return {
            "lead": Phase(
                "lead",
                Say(f"Attack with cards of one {self.led_by}.", "Your turn to attack."),
                [lead],
            ),
            "defend": Phase("defend", Say(text, "Beat the cards, or tap Take."), [beat, take]),
        }

    def new_state(self, luck: Luck, tell: Teller | None) -> Attack:
        return Attack(luck=luck, narration=tell, hands=[], phase="lead", trumps=[])

    def deal(self, state: Attack, pack: list[Card]) -> None:
        self.deal_and_turn_up(state, pack, self.hand_size)
        self._drop_unused_stock(state)

    def lay_out(self, state: Attack, position: Position) -> None:
        super().lay_out(state, position)
        self._drop_unused_stock(state)
        self.seat_out_empty_hands(state)
        if state.stock and not all(state.hands):
            raise SetupError("Everyone holds cards while there is a stock.")

    def _drop_unused_stock(self, attack: Attack) -> None:
        if not self.has_stock:
            attack.aside, attack.stock = attack.stock, []

    def _lead(self, attack: Attack, move: Move) -> None:
        attack.attacker, attack.turn, attack.phase = (
            attack.turn,
            attack.after(attack.turn),
            "defend",
        )
        for card in move.cards:
            attack.hands[attack.attacker].remove(card)
        attack.pile = list(move.cards)
        if attack.teller:
            text = "$who attack$s $whom with $cards."
            attack.teller("lead", text, attack.attacker, move.cards, whom=attack.turn)
        for hook in self.after_lead:
            hook(attack)
        attack.covers = [None] * len(attack.pile)

    def _beat(self, attack: Attack, move: Move) -> None:
        beaten, card = move.cards
        attack.hands[attack.turn].remove(card)
        attack.covers[attack.pile.index(beaten)] = card
        if attack.teller:
            attack.teller("beat", f"$who beat$s {beaten} with $cards.", attack.turn, [card])
        if not attack.unbeaten:
            self._clear(attack, [])

    def _take(self, attack: Attack, move: Move) -> None:
        everything = [*attack.pile, *filter(None, attack.covers)]
        self._clear(attack, attack.unbeaten if self.may_beat_some else everything)

    def _clear(self, attack: Attack, taken: list[Card]) -> None:
        defender, cards = attack.turn, [*attack.pile, *filter(None, attack.covers)]
        attack.give(defender, taken, "pick-up")
        attack.discard(
            [c for c in cards if c not in taken], "defend", "The beaten cards are discarded."
        )
        attack.last, attack.pile, attack.covers = (tuple(attack.pile), tuple(attack.covers)), [], []
        for seat in (attack.attacker, defender):
            attack.draw(seat, self.hand_size - len(attack.hands[seat]), "refill", bottom_shows=True)
        attack.empty_hands_go_out()
        attack.end_turn(attack.after(defender) if taken else defender, "lead")
        if attack.teller and attack.result is None:
            attack.teller("next-attacker", "$who attack$s next.", attack.turn)

    def zones(self, state: Attack) -> list[Zone]:
        last, covers = ((), ()) if state.pile else state.last
        return [
            *super().zones(state)[:-1],
            Zone("table", "Table", state.pile, "pairs", None, EVERYONE, covers=state.covers),
            Zone(
                "last", "Last attack", list(last), "pairs", None, EVERYONE, covers=covers, echo=True
            ),
        ]


def _flock(attack: Attack) -> None:
    rank = attack.pile[0].rank
    for seat in attack.still_in(attack.attacker)[1:]:
        cards = [card for card in attack.hands[seat] if card.rank == rank]
        attack.hands[seat] = [card for card in attack.hands[seat] if card.rank != rank]
        attack.pile += cards
        if cards and attack.teller:
            attack.teller("flock", "$who must add $cards.", seat, cards)


@twist(
    "flocked",
    adds=["flock"],
    removes=["room", "queen", "refill"],
    options=[Option.switch("partial-defence", "Take only the unbeaten cards"), pack_option(36)],
    drops=["queen-takes-all", "queen-beats", "whole-suit"],
)
def flocked(rules: Kralya) -> None:
    rules.pack, rules.player_counts = rules.pack_for({32: 3, 36: 4}), range(2, 5)
    rules.hand_size, rules.has_stock = 9, False
    rules.unbeatable = rules.powerless = None
    rules.led_by, rules.lead_checks = "rank", []
    rules.after_lead.append(_flock)
    rules.may_beat_some = bool(rules.options["partial-defence"])
