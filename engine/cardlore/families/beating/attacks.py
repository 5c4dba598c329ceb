"""Kralya and Flocked: one attack of several cards, to which nothing is added later."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple

from cardlore.authoring import (
    DISCARDS,
    HANDS,
    Action,
    Card,
    Message,
    Move,
    Option,
    Phase,
    Position,
    Refusal,
    Rule,
    SetupError,
    Zone,
    going_out,
    only_if,
    pack_for,
    pack_option,
    phase,
    plain_move,
    twist,
    without,
)
from cardlore.families.beating.common import (
    BEATS,
    QUEEN_OF_SPADES,
    STOCK_WITH_TURN_UP,
    Beating,
    BeatingGame,
    BeatingState,
)
from cardlore.families.beating.strategy import STRATEGY

_ATTACKS = Message("{who} attacks {whom} with {cards}.", you="You attack {whom} with {cards}.")
_DISCARDED = Message("The beaten cards are discarded.")


@dataclass(slots=True, kw_only=True)
class AttackState(BeatingState):
    """The pile holds the attack cards, and `covers` what lies on each."""

    attacker: int = 0
    covers: list[Card | None] = field(default_factory=list)
    last_attack: tuple[Card, ...] = ()
    last_covers: tuple[Card | None, ...] = ()

    @property
    def unbeaten(self) -> list[Card]:
        """The attack cards that are not covered."""
        return [card for card, cover in zip(self.pile, self.covers, strict=True) if not cover]

    @property
    def room(self) -> int:
        """How many cards the defender of the next attack holds."""
        return len(self.hands[self.after(self.turn)])


class Leads(NamedTuple):
    """Attacks of any cards that are of one kind."""

    kind: Callable[[Card], Hashable]
    prompt: Message
    mixed: Message

    def listed(self, table: AttackState, hand: Sequence[Card]) -> list[Move]:
        """Every attack from a hand."""
        groups: dict[Hashable, list[Card]] = {}
        for card in hand:
            groups.setdefault(self.kind(card), []).append(card)
        return [
            Move("attack", cards)
            for group in groups.values()
            for size in range(1, len(group) + 1)
            for cards in combinations(group, size)
        ]


_BY_SUIT = Leads(
    lambda card: card.suit,
    Message("Attack with cards of one suit.", child="Your turn to attack."),
    Message("{cards} are not of one suit."),
)
_BY_RANK = Leads(
    lambda card: card.rank,
    Message("Attack with cards of one rank.", child="Your turn to attack."),
    Message("{cards} are not of one rank."),
)


def _within_room(table: AttackState, moves: Sequence[Move]) -> list[Move]:
    most = table.room
    return [move for move in moves if len(move.cards) <= most]


def _why_no_room(table: AttackState, move: Move) -> Refusal:
    why = Message(
        "The defender holds only {n:cards}, so that is the most you can lead.",
        child="Too many! They have only {n:cards}.",
    )
    return Refusal(why(n=table.room), move.cards)


def _whole_suits(table: AttackState, moves: Sequence[Move]) -> list[Move]:
    suits = [card.suit for card in table.hands[table.turn]]
    return [m for m in moves if len(m.cards) >= min(suits.count(m.cards[0].suit), table.room)]


class Kralya(BeatingGame[AttackState]):
    """The plain game leads by suit, and a defender may beat only some of the cards."""

    shelf = Message("Beating games")
    table = AttackState
    strategy = STRATEGY
    offered = (
        Option.switch("queen-takes-all", Message("An attack with the queen is taken whole")),
        Option.switch("queen-beats", Message("The queen may defend")),
        Option.switch("whole-suit", Message("Lead every card of the suit")),
    )
    rule_ids = (
        "goal", "pack", "deal", "lead", "room", "defend", "beat", "queen", "pick-up", "refill",
        "next-attacker", "going-out", "last-one-in", "turn-cap",
    )  # fmt: skip

    def configure(self) -> None:
        self.pack = pack_for(self.options, self.players, {36: 6})
        self.player_counts = range(2, 7)
        self.hand_size, self.has_stock = 6, True
        powerless = None if self.options["queen-beats"] else QUEEN_OF_SPADES
        self.beating = Beating(QUEEN_OF_SPADES, powerless)
        self.leads = _BY_SUIT
        self.lead_checks = [Rule("room", _within_room, _why_no_room)]
        if self.options["whole-suit"]:
            whole = Message("Lead as many cards of that suit as the defender can face.")
            self.lead_checks.append(Rule("lead", _whole_suits, lambda table, move: whole))
        self.after_lead: list[Callable[[AttackState], None]] = []
        self.may_beat_some = True

    def build_zones(self) -> list[Zone]:
        attack = Zone("table", Message("Table"), "pairs", "pile", seen_by="everyone")
        last = Zone(
            "last",
            Message("Last attack"),
            "pairs",
            cards=lambda table: () if table.pile else table.last_attack,
            covers=lambda table, _: () if table.pile else table.last_covers,
            seen_by="everyone",
            echo=True,
        )
        attack = attack.but(covers=lambda table, _: table.covers)
        return [HANDS, STOCK_WITH_TURN_UP, DISCARDS, attack, last]

    def build_phases(self) -> dict[str, Phase[AttackState]]:
        leads = Rule("lead", self.leads.listed, lambda _, move: self.leads.mixed(cards=move.cards))
        attack = Action(
            "attack", Message("Attack with {cards}"), self._lead, (), leads, self.lead_checks
        )
        no_queen = only_if(
            "queen",
            lambda table: QUEEN_OF_SPADES not in table.pile,
            Message("An attack with {queen} in it must be picked up whole.", queen=QUEEN_OF_SPADES),
        )
        beat = Action(
            "beat",
            Message("Beat {first} with {second}"),
            self._beat,
            rules=[no_queen] if self.options["queen-takes-all"] else [],
            shape=Rule("beat", self._covers, self._why_no_cover, self.beating.also),
            targets=lambda table: table.unbeaten,
        )
        take = Message("Take")
        prompt = Message("Beat every card, or take them all.", child="Beat the cards, or tap Take.")
        if self.may_beat_some:
            take = Message("Take the rest")
            prompt = Message(
                "Beat what you can, then take the rest.", child="Beat the cards, or tap Take."
            )
        return {
            "lead": phase("lead", self.leads.prompt, attack),
            "defend": phase("defend", prompt, beat, plain_move("take", take, self._take)),
        }

    def deal(self, table: AttackState, pack: list[Card]) -> None:
        table.deal_and_turn_up(pack, self.hand_size)
        self._drop_unused_stock(table)

    def lay_out(self, table: AttackState, position: Position) -> None:
        self.lay_out_zones(table, position)
        turned_up = table.stock
        self._drop_unused_stock(table)
        table.read_trumps(position, turned_up)
        if table.stock and not all(table.hands):
            raise SetupError(Message("Everyone holds cards while there is a stock."), "hands")

    def _drop_unused_stock(self, table: AttackState) -> None:
        if not self.has_stock:
            table.aside, table.stock = table.stock, []

    def _covers(self, table: AttackState, hand: Sequence[Card]) -> list[Move]:
        beaters = {low: self.beating.beaters(table, low) for low in table.unbeaten}
        return [
            Move("beat", (low, card)) for low in beaters for card in hand if card in beaters[low]
        ]

    def _why_no_cover(self, table: AttackState, move: Move) -> Refusal:
        if move.cards[0] not in table.unbeaten or len(move.cards) != 2:
            why = Message("Beat one of the unbeaten cards, with one of yours.")
            return Refusal(why, rule="defend")
        return self.beating.why_not(table, move.cards[1], move.cards[0])

    def _lead(self, table: AttackState, move: Move) -> None:
        table.play_to(table.pile, move.cards, "lead", _ATTACKS, whom=table.after(table.turn))
        table.attacker, table.turn, table.phase = table.turn, table.after(table.turn), "defend"
        for step in self.after_lead:
            step(table)
        table.covers = [None] * len(table.pile)

    def _beat(self, table: AttackState, move: Move) -> None:
        low, card = move.cards
        table.hands[table.turn].remove(card)
        table.covers[table.pile.index(low)] = card
        table.tell("beat", BEATS, who=table.turn, low=low, cards=card)
        if not table.unbeaten:
            self._clear(table, [])

    def _take(self, table: AttackState) -> None:
        everything = [*table.pile, *filter(None, table.covers)]
        self._clear(table, table.unbeaten if self.may_beat_some else everything)

    def _clear(self, table: AttackState, taken: list[Card]) -> None:
        defender, cards = table.turn, [*table.pile, *filter(None, table.covers)]
        table.give(defender, taken, "pick-up")
        table.discard(without(cards, taken), "defend", _DISCARDED)
        table.last_attack, table.last_covers = tuple(table.pile), tuple(table.covers)
        table.pile, table.covers = [], []
        for seat in (table.attacker, defender):
            table.draw(seat, self.hand_size - len(table.hands[seat]), "refill", bottom_shows=True)
        going_out.empty_hands_go_out(table)
        going_out.end_turn(table, table.after(defender) if taken else defender, "lead")
        if table.result is None:
            table.tell(
                "next-attacker", "{who} attacks next.", you="You attack next.", who=table.turn
            )


def _flock(table: AttackState) -> None:
    for seat in table.still_in(table.attacker)[1:]:
        if cards := [card for card in table.hands[seat] if card.rank == table.pile[0].rank]:
            table.move_cards(cards, table.hands[seat], table.pile)
            message = Message("{who} must add {cards}.", you="You must add {cards}.")
            table.tell("flock", message, who=seat, cards=cards)


@twist(
    "flocked",
    adds=["flock"],
    removes=["room", "queen", "refill"],
    options=[
        Option.switch("partial-defence", Message("Take only the unbeaten cards")),
        pack_option(36, by_players=True),
    ],
    drops=["queen-takes-all", "queen-beats", "whole-suit"],
    talk=(
        Message("What is an attack made of?"),
        Message("Cards of one suit, from the attacker."),
        Message("Cards of one rank, and everyone must add theirs."),
    ),
)
def flocked(rules: Kralya) -> None:
    rules.pack = pack_for(rules.options, rules.players, {32: 3, 36: 4})
    rules.player_counts = range(2, 5)
    rules.hand_size, rules.has_stock = 9, False
    rules.beating, rules.leads, rules.lead_checks = Beating(), _BY_RANK, []
    rules.after_lead.append(_flock)
    rules.may_beat_some = bool(rules.options["partial-defence"])
