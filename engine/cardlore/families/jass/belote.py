"""Belote: partners choose trumps, and must take more points than the other side."""

from collections.abc import Sequence
from dataclasses import replace

from cardlore.authoring import (
    FOLLOW_SUIT,
    HANDS,
    JACK,
    NINE,
    STOCK,
    Card,
    CardGame,
    Facts,
    Match,
    Message,
    Option,
    Part,
    Position,
    Rank,
    SetupError,
    Text,
    TrickPlay,
    Zone,
    duty,
    pack_of,
    trick_taking,
)
from cardlore.families.jass.belote_scoring import (
    ALL_TRICKS,
    BELOTE,
    RUN_POINTS,
    SIDES,
    after_trick,
    note_belote,
    score_hand,
    show_runs,
)
from cardlore.families.jass.belote_strategy import STRATEGY
from cardlore.families.jass.bidding import CALLING
from cardlore.families.jass.scoring import LAST_TRICK
from cardlore.families.jass.state import RANKING, JassState

_FIRST_PACKETS, _SECOND_PACKET = (3, 2), 3


def _must_trump(table: JassState, cards: Sequence[Card]) -> bool:
    """Whether a trump is due from these cards: one was led, or they can't follow an opponent."""
    order, led = table.order, table.order.suit[table.trick[0]]
    is_void = not order.of_suit(led, cards)
    return led == order.trump or (is_void and not trick_taking.is_partner_winning(table))


def _overtrumps(table: JassState, cards: Sequence[Card]) -> Sequence[Card]:
    beaters = table.order.beaters[table.order.best(table.trick)]
    trumps = table.order.trumps_among(cards) if _must_trump(table, cards) else ()
    return [card for card in trumps if card in beaters]


def _trumps(table: JassState, cards: Sequence[Card]) -> Sequence[Card]:
    if not table.rules.options["undertrump"] and table.order.trumps_among(table.trick):
        return ()
    return table.order.trumps_among(cards) if _must_trump(table, cards) else ()


_DUTIES = (
    FOLLOW_SUIT,
    duty(
        "must-trump",
        _trumps,
        Message(
            "You can't follow suit and your partner is not winning, so you must trump.",
            child="You must play a trump now.",
        ),
    ),
    duty(
        "must-head",
        _overtrumps,
        Message(
            "You can beat the best trump, so you must.", child="You must play a trump that wins."
        ),
    ),
)


class Belote(CardGame[JassState]):
    shelf, table, strategy = Message("Trick games"), JassState, STRATEGY
    pack, player_counts = pack_of(32), (4,)
    offered = (
        Option.number("target", Message("Points to win"), 1001, 501, others=range(1, 10_001)),
        Option.switch("undertrump", Message("You must trump even if you can't win"), on=True),
        Option.switch("runs", Message("Runs score")),
    )
    ending_ids = ("maker-wins", "maker-fails", "level", "match")
    rule_ids = (
        "goal", "pack", "partners", "card-points", "deal", "bidding", "pick-up", "runs", "trick",
        "follow-suit", "must-trump", "must-head", "belote", "last-trick", *ending_ids,
    )  # fmt: skip

    def build_parts(self) -> Sequence[Part]:
        self.match = Match(target=int(self.options["target"]), sides=SIDES)
        self.calling = replace(CALLING, then=self._pick_up)
        self.tricks = TrickPlay(
            after_trick=after_trick, ranking=RANKING, follow=_DUTIES, on_card=note_belote
        )
        return self.calling, self.tricks, self.match, SIDES

    def build_zones(self) -> Sequence[Zone]:
        shown = Zone("shown", Message("Turn-up"), "row", seen_by="everyone", keyword="turn-up")
        return HANDS, STOCK, shown

    def facts(self) -> Facts:
        return super().facts() | {
            "first_packets": [*_FIRST_PACKETS],
            "second_packet": _SECOND_PACKET,
            "top_trumps": [Rank(JACK), Rank(NINE)],
            "belote": BELOTE,
            "last_trick": LAST_TRICK,
            "all_tricks": ALL_TRICKS,
            "run_lengths": [*RUN_POINTS],
            "run_points": [*RUN_POINTS.values()],
        }

    def new_deal(self, table: JassState) -> None:
        table.melds, table.half_bella = (), None

    def deal(self, table: JassState, pack: list[Card]) -> None:
        table.deal_packets(pack, *_FIRST_PACKETS)
        table.shown, table.stock = [pack.pop()], pack
        table.tell("deal", "{cards} is turned up.", cards=table.shown)

    def lay_out(self, table: JassState, position: Position) -> None:
        self.lay_out_zones(table, position)
        table.held = position.number("held", 0)
        if not all(table.hands) or len({*map(len, table.hands)}) > 1:
            raise SetupError(Message("Everyone must hold the same number of cards."), "hands")
        if not position.word("phase", ["bidding"]):
            self.tricks.lay_out(table, position)
            table.maker, table.phase = position.seat("maker", table.turn), "lead"
        elif len(table.shown) != 1 or (len(table.stock) + 1) % self.seats:
            why = Message(
                'Bidding needs one "turn-up", and a "stock" that goes round evenly with it.'
            )
            raise SetupError(why, "stock" if len(table.shown) == 1 else "turn-up")

    def piles_to_score(self) -> dict[str, tuple[Text, int, int]]:
        return {"won": (Message("The cards in your side's tricks"), 0, len(self.pack))}

    score_hand = staticmethod(score_hand)

    def badges(self, table: JassState, seat: int) -> Sequence[Text]:
        points = [] if table.maker is None else self.tricks.badges(table, seat)
        return [*self.calling.badges(table, seat), *points, *self.match.badges(table, seat)]

    def notes(self, table: JassState) -> Sequence[Text]:
        return table.notes()

    def _pick_up(self, table: JassState) -> None:
        each, maker = (len(table.stock) + 1) // self.seats, table.turn
        turn_up, table.shown = table.shown, []
        table.give(maker, turn_up, "pick-up")
        table.turn, table.phase = table.after(table.dealer), "lead"
        for seat in table.still_in(table.turn):
            table.draw(seat, each - (seat == maker), "pick-up")
        if self.options["runs"]:
            show_runs(table)
