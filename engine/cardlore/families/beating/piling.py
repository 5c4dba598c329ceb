"""Own Trumps and the Navalkas: beat the top card, and pile another on it."""

from collections.abc import Callable

from cardlore.authoring import (
    DISCARDS,
    HANDS,
    PILE,
    SIX,
    STOCK,
    SUITS,
    Card,
    Message,
    Option,
    Phase,
    Position,
    SetupError,
    Text,
    Zone,
    a_suit,
    card_move,
    going_out,
    only,
    pack_of,
    phase,
    twist,
    typed_move,
)
from cardlore.families.beating.common import MUST_BEAT, Beating, BeatingGame, BeatingState, leading
from cardlore.families.beating.strategy import STRATEGY

NAVALKA_HAND, BEAT_AND_PILE = 5, 2
_PILES_ON = Message("{who} piles on {cards}.", you="You pile on {cards}.")


def _why_not_free(table: BeatingState, _: str) -> Message:
    free = [suit for suit in SUITS if suit not in table.trumps]
    return Message("Choose a suit that nobody has: {free:suits or}.", free=free)


def _hand_out_sixes(table: BeatingState) -> None:
    for hand in table.hands:
        for six in [card for card in hand if card.rank == SIX and card.suit in table.trumps]:
            owner = table.trumps.index(six.suit)
            table.move_cards([six], hand, table.hands[owner])
            message = Message("{cards} goes to {who}.", you="{cards} goes to you.")
            table.tell("own-suit", message, shows=True, who=owner, cards=six)


class OwnTrumps(BeatingGame[BeatingState]):
    """In the plain game everyone chooses a trump suit, and the whole pack is dealt."""

    shelf = Message("Beating games")
    table = BeatingState
    strategy = STRATEGY
    offered = (
        going_out.PLAY_ON,
        Option.switch("own-sixes", Message("Each six goes to its suit's owner")),
        MUST_BEAT,
    )
    rule_ids = (
        "goal", "pack", "own-suit", "deal", "lead", "beat", "pile-on", "pick-up", "going-out",
        "last-one-in", "turn-cap",
    )  # fmt: skip

    def configure(self) -> None:
        self.pack = pack_of(36)
        self.player_counts = range(2, 5)
        self.has_turn_up = False
        self.shared_deal: Callable[[OwnTrumps, BeatingState, list[Card]], None] | None = None
        """The deal, where everyone has the same trumps."""
        self.takes_whole_pile = True
        self.draws: Callable[[BeatingState, int], int] = lambda table, played: 0

    def build_zones(self) -> list[Zone]:
        stock = STOCK.but(face_up="bottom" if self.has_turn_up else ())
        return [HANDS, stock if self.shared_deal else stock.but(keyword=""), DISCARDS, PILE]

    def build_phases(self) -> dict[str, Phase[BeatingState]]:
        must_beat = bool(self.options["must-beat"])
        phases = {
            "lead": leading("lead", self._lead),
            "answer": Beating().answering(self._beat, self._take, must_beat=must_beat),
            "pile-on": phase(
                "pile-on",
                Message(
                    "Now lay any card on top, for the next player.",
                    child="Now put any card on top.",
                ),
                card_move("play", Message("Pile on {cards}"), self._pile_on),
            ),
        }
        is_free = only("own-suit", lambda table, suit: suit not in table.trumps, _why_not_free)
        label = Message("Choose {suit:suits}")
        name = typed_move("name", label, self._name, a_suit(), is_free, rule="own-suit")
        prompt = Message("Choose your own trump suit.", child="Pick your own suit.")
        return (
            phases if self.shared_deal else phases | {"own-suit": phase("own-suit", prompt, name)}
        )

    def deal(self, table: BeatingState, pack: list[Card]) -> None:
        if self.shared_deal:
            self.shared_deal(self, table, pack)
        else:
            table.stock, table.trumps, table.phase = pack, [""] * self.seats, "own-suit"

    def lay_out(self, table: BeatingState, position: Position) -> None:
        self.lay_out_zones(table, position)
        if self.shared_deal:
            table.read_trumps(position, table.stock)
        else:
            self._read_own_trumps(table, position)
        table.phase = "answer" if table.pile else "lead"
        if table.stock and not (all(table.hands) and self.has_turn_up):
            why = Message("A stock needs a game with drawing, and everyone to hold cards.")
            raise SetupError(why, "stock")

    def _read_own_trumps(self, table: BeatingState, position: Position) -> None:
        given = position.suits("trump")
        table.trumps = [*given, *(suit for suit in SUITS if suit not in given)][: self.seats]
        going_out.seat_out_empty_hands(table)
        if len(set(table.trumps)) < self.seats:
            why = Message('Name a different trump suit for each seat, as in trump="H D".')
            raise SetupError(why, "trump")

    def _name(self, table: BeatingState, suit: str) -> None:
        table.trumps[table.turn] = suit
        message = Message("{who} chooses {suit:suits}.", you="You choose {suit:suits}.")
        table.tell("own-suit", message, who=table.turn, suit=suit)
        table.turn = table.after(table.turn)
        if all(table.trumps):
            table.deal_out(table.stock, len(table.stock))
            table.phase = "lead"
            if self.options["own-sixes"]:
                _hand_out_sixes(table)

    def _lead(self, table: BeatingState, card: Card) -> None:
        table.lead(card, "lead")
        self._played(table, 1)

    def _beat(self, table: BeatingState, card: Card) -> None:
        table.beat(card)
        if table.hands[table.turn]:
            table.phase = "pile-on"
        else:
            self._played(table, 1)

    def _pile_on(self, table: BeatingState, card: Card) -> None:
        table.play_to(table.pile, [card], "pile-on", _PILES_ON)
        self._played(table, BEAT_AND_PILE)

    def _played(self, table: BeatingState, cards: int) -> None:
        table.draw(table.turn, self.draws(table, cards), "refill", bottom_shows=True)
        going_out.empty_hands_go_out(table, first_out_wins=not self.options["play-on"])
        going_out.end_turn(table, table.after(table.turn), "answer")

    def _take(self, table: BeatingState) -> None:
        left = 0 if self.takes_whole_pile else len(table.pile) - 1
        table.give(table.turn, table.pile[left:], "pick-up")
        table.discard(table.pile[:left], "pick-up", Message("The rest of the pile is discarded."))
        table.pile = []
        going_out.end_turn(table, table.after(table.turn), "lead")

    def badges(self, table: BeatingState, seat: int) -> list[Text]:
        own = [Message("trumps: {suit:suits}", suit=table.trumps[seat])]
        has_own = table.trumps[seat] and not self.shared_deal
        return [*super().badges(table, seat), *(own if has_own else [])]


def _deal_five(rules: OwnTrumps, table: BeatingState, pack: list[Card]) -> None:
    table.name_trumps(pack[0])
    table.deal_out(pack, NAVALKA_HAND * rules.seats)
    table.stock = pack


@twist(
    "navalka",
    adds=["refill"],
    removes=["own-suit"],
    options=[
        going_out.PLAY_ON.defaulting_to(True),
        Option(
            "refill",
            Message("Cards to draw"),
            {"replace": Message("As many as you played"), "up-to-five": Message("Up to five")},
        ),
        Option(
            "pick-up",
            Message("Pick up"),
            {"whole-pile": Message("The whole pile"), "top-card": Message("The top card")},
        ),
    ],
    drops=["own-sixes"],
    facts={"played": BEAT_AND_PILE},
    talk=(
        Message("Does everyone have the same trumps?"),
        Message("Each player has a trump suit of their own."),
        Message("One suit is trumps for everyone."),
    ),
)
def navalka(rules: OwnTrumps) -> None:
    def draws(table: BeatingState, played: int) -> int:
        short = NAVALKA_HAND - len(table.hands[table.turn])
        return played if rules.options["refill"] == "replace" else short

    rules.player_counts = range(2, 7)
    rules.shared_deal, rules.has_turn_up, rules.draws = _deal_five, True, draws
    rules.takes_whole_pile = rules.options["pick-up"] == "whole-pile"


def _deal_all(rules: OwnTrumps, table: BeatingState, pack: list[Card]) -> None:
    shown = table.deal_out(pack, len(pack))[-1]
    if all(any(card.suit == shown.suit for card in hand) for hand in table.hands):
        table.name_trumps(shown)
    else:
        table.tell("deal", "Someone has no trump, so the cards are dealt again.")
        _deal_all(rules, table, rules.gathered(table))


@twist(
    "navalka-open",
    parts=[navalka],
    removes=["refill"],
    drops=["refill", "pick-up"],
    talk=(
        Message("Is the whole pack dealt?"),
        Message("We hold small hands, and draw from a stock."),
        Message("Every card is dealt, and there is no stock."),
    ),
)
def open_navalka(rules: OwnTrumps) -> None:
    rules.shared_deal, rules.has_turn_up, rules.takes_whole_pile = _deal_all, False, False
