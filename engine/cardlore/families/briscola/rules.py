"""Briscola: three cards each, no need to follow suit, and a race for card points."""

from collections.abc import Sequence

from cardlore.authoring import (
    ACE,
    FACES,
    FOLLOWING,
    HANDS,
    JACK,
    KING,
    QUEEN,
    SEVEN,
    STOCK,
    THREE,
    Card,
    CardGame,
    Facts,
    Match,
    Message,
    Option,
    Part,
    Position,
    Rank,
    Ranking,
    ScoreLine,
    SetupError,
    Sides,
    Table,
    Text,
    TrickPlay,
    Zone,
    exchange_move,
    only_if,
    pack_of,
    without,
)
from cardlore.families.briscola.strategy import STRATEGY

RANKING = Ranking((ACE, THREE), {ACE: 11, THREE: 10, KING: 4, QUEEN: 3, JACK: 2})
DEAL_WON = 1
_EXCHANGE = exchange_move(
    SEVEN,
    only_if("exchange", lambda table: table.stock, Message("The turn-up has been drawn.")),
    only_if("exchange", lambda t: t.tricks[t.turn], Message("Win a trick before you exchange.")),
)


class _DealsWon(Match):
    """Its score is a count of deals, and says so, since card points stand beside it."""

    def badges(self, table: Table, seat: int) -> Sequence[Text]:
        return [Message("{n} deal won", plural="{n} deals won", n=table.scores[seat])]

    def notes(self, table: Table) -> Sequence[Text]:
        note = Message("First to win {n} deal", plural="First to win {n} deals", n=self.target)
        return [note] if self.target != 1 else []


class Briscola(CardGame[Table]):
    shelf, strategy = Message("Trick games"), STRATEGY
    player_counts, hand_size = (2, 3, 4), 3
    offered = (
        Option.number("target", Message("Deals to win"), 2, 1, 3, others=range(1, 100)),
        Option.switch("exchange", Message("The seven of trumps may be swapped for the turn-up")),
    )
    ending_ids = ("most-points", "match")
    rule_ids = (
        "goal", "pack", "partners", "card-points", "deal", "trick", "refill", "exchange",
        "most-points", "match",
    )  # fmt: skip

    def configure(self) -> None:
        self.pack = without(pack_of(40), [FACES["2C"]] if self.players == 3 else [])
        self.sides = Sides(self.players, 2 if self.players == 4 else None)

    def build_parts(self) -> Sequence[Part]:
        closing = Message("{who} wins the match.", you="You win the match.")
        if self.sides.has_partners:
            closing = Message("{who:whose} side wins the match.")
        target = int(self.options["target"])
        self.match = _DealsWon(target=target, sides=self.sides, closing=closing)
        self.tricks = TrickPlay(
            after_trick=self._after_trick,
            ranking=RANKING,
            follow=FOLLOWING["free"],
            with_lead=[_EXCHANGE] if self.options["exchange"] else [],
        )
        return self.tricks, self.match, self.sides

    def build_zones(self) -> Sequence[Zone]:
        return HANDS, STOCK.but(face_up="bottom")

    def facts(self) -> Facts:
        return super().facts() | {"swapped": Rank(SEVEN), "deal_won": DEAL_WON}

    def deal(self, table: Table, pack: list[Card]) -> None:
        table.deal_out(pack, self.hand_size * self.players)
        turn_up = pack.pop()
        table.stock = [turn_up, *pack]
        self.tricks.name_trumps(table, turn_up)

    def lay_out(self, table: Table, position: Position) -> None:
        super().lay_out(table, position)
        if not all(table.hands):
            raise SetupError(Message("Everyone must hold cards."), "hands")
        if len(table.stock) % self.players:
            raise SetupError(
                Message("The stock must go round evenly, counting the turn-up."), "stock"
            )

    def _after_trick(self, table: Table, winner: int) -> None:
        self.tricks.refill(table, table.still_in(winner))
        if table.hands[winner]:
            return
        totals = [self.sides.total(table.points, side[0]) for side in self.sides.all]
        best = max(totals)
        ahead = totals.index(best) if totals.count(best) == 1 else None
        table.tell("most-points", self._verdict(ahead), who=ahead, n=best)
        scores = Message(
            "{who} scores {points} towards the match.", you="You score {points} towards the match."
        )
        for side, n in enumerate(totals):
            took, won = Message("Took {n:points}", n=n), DEAL_WON if side == ahead else 0
            self.match.score(table, side, ScoreLine("most-points", took, won))
            table.tell("most-points", scores, who=side, points=won)
        self.match.end_deal(table, () if ahead is None else self.sides.of(ahead), "most-points")

    def _verdict(self, ahead: int | None) -> Message:
        if ahead is None:
            return Message("There is a tie on {n:points}, so nobody scores.")
        if self.sides.has_partners:
            return Message("{who:whose} side wins the deal with {n:points}.")
        return Message(
            "{who} wins the deal with {n:points}.", you="You win the deal with {n:points}."
        )
