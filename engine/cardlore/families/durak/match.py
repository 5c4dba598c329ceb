"""Durak's kind of match."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardlore.authoring import (
    BETWEEN_DEALS,
    Match,
    Message,
    Position,
    Result,
    ScoreLine,
    Table,
    Text,
)


@dataclass(kw_only=True)
class DurakMatch(Match):
    """Each deal has a result of its own, and only the lowest total loses the match.

    A single deal is no match: its result is the game's. `bystanders` neither win nor lose.
    """

    rule: str = "later-deals"
    bystanders: tuple[int, ...] = ()

    def is_played(self, table: Table) -> bool:
        """Whether there is more than one deal."""
        return self.deals != 1 and not table.is_position

    def end_with(self, table: Table, result: Result, next_dealer: int | None = None) -> None:
        """End a deal with this result."""
        if not self.is_played(table):
            table.phase, table.result = BETWEEN_DEALS, result
            return
        for seat, points in enumerate(result.scores):
            text = Message("Won") if seat in result.winners else Message("Not won")
            self.score(table, seat, ScoreLine(result.rule, text, points))
        self.end_deal(table, result.winners, result.rule, next_dealer)
        if table.result:
            table.result = self.standing(table)
        else:
            message = Message(
                "That was deal {n}. {who} deals next.", you="That was deal {n}. You deal next."
            )
            table.tell(self.rule, message, who=table.dealer, n=table.deal_number)

    def ranked(self, scores: Sequence[int], rule: str) -> Result:
        """The result by score, among the seats that can win or lose."""
        seats = [seat for seat in range(len(scores)) if seat not in self.bystanders]
        among = Result.by_score([scores[seat] for seat in seats], rule)
        winners, losers = ([seats[at] for at in group] for group in (among.winners, among.losers))
        return Result(tuple(winners), tuple(losers), tuple(scores), rule)

    def standing(self, table: Table) -> Result:
        return self.ranked(table.scores, self.rule)

    def read_scores(self, table: Table, position: Position) -> None:
        """A position is a single deal, so it has none."""

    def badges(self, table: Table, seat: int) -> Sequence[Text]:
        return super().badges(table, seat) if self.is_played(table) else ()

    def notes(self, table: Table) -> Sequence[Text]:
        return super().notes(table) if self.is_played(table) else ()
