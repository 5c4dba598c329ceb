"""Games of many deals: the scores, the score sheet, and the pause between deals."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from cardlore.core.actions import Action, Phase
from cardlore.core.cards import Card
from cardlore.core.former import EVERY_ZONE, Say, Teller
from cardlore.core.luck import Luck
from cardlore.core.moves import Move
from cardlore.core.position import Position
from cardlore.core.rules import Rules
from cardlore.core.state import DealScore as Entry
from cardlore.core.state import Result, State
from cardlore.core.state import ScoreLine as Line

BETWEEN_DEALS = "next-deal"
MOST_DEALS = 1000
NEXT_DEAL = Say("The deal is over. Deal again.", "Time to deal again.")


@dataclass(slots=True, kw_only=True)
class Match(State):
    """A match in progress. One that starts from a position is `one_deal`."""

    scores: list[int]
    dealer: int = 0
    deal: int = 0
    one_deal: bool = False

    def score(self, seat: int, *lines: Line) -> int:
        """Add these lines' points to a seat's score, and to the sheet. Returns their sum."""
        points = sum([line.points or 0 for line in lines])
        self.scores[seat] += points
        if self.teller:  # Nobody reads the sheet of a playout.
            self.sheet += (Entry(self.deal, seat, lines),)
        return points

    def win(self, winners: Iterable[int], text: str = "$who win$s the match.") -> None:
        """End the match."""
        self.result = Result.won_by(winners, self.scores, "match")
        self.phase = BETWEEN_DEALS
        if self.teller:
            self.teller("match", text, self.result.winners[0])

    def end_on_scores(self, text: str) -> None:
        """End the match, which the top score wins."""
        top = Result.by_score(self.scores, "match").winners
        self.result, self.phase = Result.won_by(top, self.scores, "match"), BETWEEN_DEALS
        if self.teller:
            self.teller("match", text)

    def end_deal(self, winners: Iterable[int], rule: str, next_dealer: int | None = None) -> None:
        """Wait for the next dealer, by default on the left. A single deal ends here."""
        self.phase = BETWEEN_DEALS
        if self.one_deal:
            self.result = Result.won_by(winners, self.scores, rule)
        elif self.deal >= MOST_DEALS:
            self.end_on_scores(f"That was deal {MOST_DEALS:,}, so the match stops here.")
        else:
            left = (self.dealer + 1) % len(self.hands)
            self.turn = self.dealer = left if next_dealer is None else next_dealer


M = TypeVar("M", bound=Match)


class MatchRules(Rules[M]):
    """Rules for a match. Their page has the rules `deal` and `match`."""

    @abstractmethod
    def new_match(self, luck: Luck, tell: Teller | None) -> M:
        """A state with no cards in it yet."""

    @abstractmethod
    def clear(self, match: M) -> None:
        """Empty the table for a deal."""

    @abstractmethod
    def deal(self, match: M, pack: list[Card]) -> None:
        """Deal from a shuffled pack, whose top is its last card, and give someone the turn."""

    @abstractmethod
    def lay_out(self, match: M, position: Position) -> None:
        """Read the rest of a position, once its hands, turn and scores are in place."""

    def between_deals(self) -> dict[str, Phase[M]]:
        """The pause, to add to the game's own phases."""
        deal = Action[M]("deal", "Next deal", self._next_deal, bare=True)
        return {BETWEEN_DEALS: Phase("match", NEXT_DEAL, [deal], pause=True)}

    def start(self, luck: Luck, tell: Teller | None) -> M:
        match = self.new_match(luck, tell)
        match.dealer = luck.lot(self.players)
        self._next_deal(match)
        return match

    def _next_deal(self, match: M, move: Move | None = None) -> None:
        match.deal += 1
        match.hands, match.aside = [[] for _ in range(self.seats)], []
        self.clear(match)
        pack = self.pack.copy()
        match.luck.shuffle(pack)
        if match.teller:
            match.teller("deal", "$who shuffle$s and deal$s.", match.dealer, source=EVERY_ZONE)
        self.deal(match, pack)

    def arrange(self, position: Position, luck: Luck, tell: Teller | None) -> M:
        match = self.new_match(luck, tell)
        match.deal, match.one_deal, turn = 1, True, position.seat("turn")
        match.dealer = position.seat("dealer", (turn - 1) % self.seats)
        self.clear(match)
        match.hands, match.turn = position.by_seat("hands"), turn
        if position.has("scores"):
            match.scores = position.numbers("scores")
        self.lay_out(match, position)
        return match

    def totals(self, state: M) -> Sequence[int]:
        return state.scores
