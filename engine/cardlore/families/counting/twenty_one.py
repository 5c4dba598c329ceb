"""Twenty-One: draw towards 21, and don't go over."""

from collections.abc import Sequence
from random import Random
from typing import Any

from cardlore.authoring import (
    ACE,
    BETWEEN_DEALS,
    HANDS,
    STOCK,
    Card,
    CardGame,
    Facts,
    Match,
    Message,
    Option,
    Part,
    Phase,
    Position,
    Rule,
    ScoreLine,
    Table,
    Text,
    Zone,
    only_if,
    pack_of,
    phase,
    plain_move,
)
from cardlore.families.counting.strategy import TWENTY_ONE
from cardlore.families.counting.values import BEST, TOWARDS_21

BANKER_STANDS_ON = 17
_LOW_ACE = 1
_COUNTERS_FOR_A_WIN = 1
_FAIR_TOTAL, _TRIES_FOR_A_FAIR_TOTAL = 15, 40


class TwentyOne(CardGame[Table]):
    """The dealer is the banker. Scores are counters, one for each round won."""

    shelf = Message("Counting games")
    strategy = TWENTY_ONE
    pack = pack_of(36)
    player_counts = (2,)
    offered = (
        Option.number(
            "rounds", Message("Rounds"), 10, 2, 4, 20, others=range(2, 1000, 2), alias="deals"
        ),
        Option(
            "ties",
            Message("A tie goes to"),
            {"banker": Message("The banker"), "nobody": Message("Nobody")},
        ),
        Option(
            "ace",
            Message("An ace counts"),
            {11: Message("{n}", n=11), "1-or-11": Message("1 or 11")},
        ),
        Option(
            "banker",
            Message("The banker"),
            {
                "free": Message("Chooses freely"),
                "draws-to-16": Message("Draws to 16, stands on 17"),
            },
        ),
    )
    rule_ids = (
        "goal", "pack", "values", "deal", "draw-or-stand", "two-aces", "twenty-one", "too-many",
        "bankers-turn", "higher-total", "match",
    )  # fmt: skip
    ending_ids = ("two-aces", "twenty-one", "too-many", "higher-total", "match")

    def total(self, hand: Sequence[Card]) -> int:
        """What a hand counts, with its aces at their best."""
        total = sum(map(TOWARDS_21.__getitem__, hand))
        for card in hand:
            if total > BEST and card.rank == ACE and self.options["ace"] == "1-or-11":
                total -= TOWARDS_21[card] - _LOW_ACE
        return total

    def build_parts(self) -> Sequence[Part]:
        closing = Message("That was the last round. The most counters win.")
        self.match = Match(deals=int(self.options["rounds"]), closing=closing)
        return [self.match]

    def facts(self) -> Facts:
        facts = super().facts() | {
            "best": BEST,
            "low_ace": _LOW_ACE,
            "banker_stands_on": BANKER_STANDS_ON,
            "counters_for_a_win": _COUNTERS_FOR_A_WIN,
        }
        facts.pop("ace", None)  # The option's number would hide the rank in `points[ace]`.
        return facts

    def build_zones(self) -> Sequence[Zone]:
        return [
            HANDS.but(seen_by=lambda t, _: "everyone" if t.phase == BETWEEN_DEALS else "owner"),
            STOCK.but(tap=lambda table, _: "" if table.phase == BETWEEN_DEALS else "draw"),
        ]

    def build_phases(self) -> dict[str, Phase[Table]]:
        def is_low(table: Table) -> bool:
            return bool(table.stock) and self.total(table.hands[table.turn]) < BANKER_STANDS_ON

        def choosing(rule: str, draw: list[Rule[Table]], stand: list[Rule[Table]]) -> Phase[Table]:
            has_stock = only_if("draw-or-stand", lambda t: t.stock, Message("The stock is empty."))
            return phase(
                rule,
                Message("Draw another card, or stand.", child="Do you want one more card?"),
                plain_move("draw", Message("Draw a card"), self._draw, has_stock, *draw),
                plain_move("stand", Message("Stand"), self._stand, *stand),
            )

        rule, draw, stand = "bankers-turn", [], []
        if self.options["banker"] != "free":
            draw = [only_if(rule, is_low, Message("The banker must stand on 17 or more."))]
            stand = [only_if(rule, lambda t: not is_low(t), Message("The banker must draw to 16."))]
        return {"player": choosing("draw-or-stand", [], []), "banker": choosing(rule, draw, stand)}

    def deal(self, table: Table, pack: list[Card]) -> None:
        table.stock = pack
        self._draw(table)

    def lay_out(self, table: Table, position: Position) -> None:
        self.lay_out_zones(table, position)
        table.phase = "banker" if table.turn == table.dealer else "player"
        self._test(table)

    def _draw(self, table: Table) -> None:
        table.draw(table.turn, 1, self.phases[table.phase].rule)
        self._test(table)

    def _test(self, table: Table) -> None:
        seat, hand = table.turn, table.hands[table.turn]
        if [card.rank for card in hand] == [ACE, ACE]:
            why = Message("{who} has two aces.", you="You have two aces.")
            self._end_round(table, seat, "two-aces", why)
        elif (total := self.total(hand)) == BEST:
            why = Message("{who} has exactly 21.", you="You have exactly 21.")
            self._end_round(table, seat, "twenty-one", why)
        elif total > BEST:
            why = Message(
                "{who} has {points}, which is too many.",
                you="You have {points}, which is too many.",
            )
            self._end_round(table, table.after(seat), "too-many", why)

    def _stand(self, table: Table) -> None:
        banker, player = table.dealer, table.after(table.dealer)
        table.tell(self.phases[table.phase].rule, "{who} stands.", you="You stand.", who=table.turn)
        if table.turn != banker:
            table.turn, table.phase = banker, "banker"
            if table.stock and not table.hands[banker]:
                self._draw(table)
            return
        own, other = self.total(table.hands[banker]), self.total(table.hands[player])
        tie = banker if self.options["ties"] == "banker" else None
        winner = tie if own == other else banker if own > other else player
        why = Message("{who} has {points}, against {n}.", you="You have {points}, against {n}.")
        self._end_round(table, winner, "higher-total", why(n=other))

    def _end_round(self, table: Table, winner: int | None, rule: str, why: Message) -> None:
        for seat, hand in enumerate(table.hands):
            lines = [ScoreLine(rule, Message("Not won"), 0)]
            if seat == winner:
                lines = [ScoreLine(rule, Message("Won"), _COUNTERS_FOR_A_WIN)]
            if hand and table.narration is not None:
                total = Message("{cards:space}: {n}", cards=hand, n=self.total(hand))
                lines.insert(0, ScoreLine("values", total))
            self.match.score(table, seat, *lines)
        table.tell(rule, why, who=table.turn, points=self.total(table.hands[table.turn]))
        if winner is None:
            table.tell(rule, "Nobody wins the round.")
        else:
            table.tell(
                rule, "{who} wins the round.", you="You win the round.", takes=True, who=winner
            )
        self.match.end_deal(table, () if winner is None else [winner], rule)

    def piles_to_score(self) -> dict[str, tuple[Text, int, int]]:
        most = BEST // min(TOWARDS_21.values())
        return {
            "hand": (Message("The player's cards"), 1, most),
            "banker": (Message("The banker's cards, if any"), 0, most),
        }

    def score_hand(self, count: Any) -> tuple[Text, list[tuple[Text, list[ScoreLine]]]]:
        table = count.table()
        table.hands, table.dealer = [list(count.cards["hand"]), list(count.cards["banker"])], 1
        sheets: list[tuple[Text, list[ScoreLine]]] = []
        for seat, title in enumerate([Message("The player"), Message("The banker")]):
            if hand := table.hands[seat]:
                lines = count.items("values", hand, TOWARDS_21.__getitem__)
                if lowered := self.total(hand) - sum(line.points for line in lines):
                    lines.append(ScoreLine("values", Message("Aces that count 1"), lowered))
                sheets.append((title, lines))
            if not table.result:
                table.turn = seat
                self._test(table)
        if not table.result and not table.hands[1]:
            return Message("The player has {n}", n=self.total(table.hands[0])), sheets
        if not table.result:
            self._stand(table)
        upshots = {(0,): Message("The player wins"), (1,): Message("The banker wins")}
        upshot = upshots.get(table.result.winners, Message("Nobody wins"))
        sheets[-1][1].append(ScoreLine(table.result.rule, upshot))
        return upshot, sheets

    def settle(self, table: Table, free: list[tuple[list[Card], int]], generator: Random) -> None:
        """A player who stood is under 21, and most stand only on a fair total."""
        stood = table.hands[table.after(table.dealer)]
        if table.phase != "banker" or not any(cards is stood for cards, _ in free):
            return
        for tries in range(10 * _TRIES_FOR_A_FAIR_TOTAL):
            if _FAIR_TOTAL * (tries < _TRIES_FOR_A_FAIR_TOTAL) <= self.total(stood) < BEST:
                return
            at, (cards, other) = table.luck.lot(len(stood)), free[table.luck.lot(len(free))]
            stood[at], cards[other] = cards[other], stood[at]

    def badges(self, table: Table, seat: int) -> Sequence[Text]:
        counters = Message("{n:counters}", n=table.scores[seat])
        is_banker = seat == table.dealer and table.phase != BETWEEN_DEALS
        return [counters, Message("banker")] if is_banker else [counters]

    def notes(self, table: Table) -> Sequence[Text]:
        return [Message("Round {n} of {rounds}", n=table.deal_number, rounds=self.match.deals)]

    def private_notes(self, table: Table, seat: int) -> Sequence[Text]:
        hand = table.hands[seat]
        return [Message("Your total: {n}", n=self.total(hand))] if hand else []

    def ladder(self) -> list[tuple[int, int | None]]:
        values = {card.rank: value for card, value in TOWARDS_21.items()}
        return [(rank, values[rank]) for rank in sorted(values, key=values.__getitem__)]
