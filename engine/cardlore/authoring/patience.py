"""Games for one: turning the stock, giving up, and the end."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from cardlore.authoring.moves import only_if, plain_move
from cardlore.authoring.parts import Part
from cardlore.authoring.table import Table
from cardlore.authoring.zones import PILE, STOCK, Zone
from cardlore.core.actions import Action
from cardlore.core.errors import SetupError
from cardlore.core.facts import Facts
from cardlore.core.messages import Message
from cardlore.core.position import Position
from cardlore.core.verbatim import Text

_MOST_MOVES = 2000
_WASTE = PILE.but(id="waste", label=Message("Waste"), field="pile", keyword="waste")


@dataclass(kw_only=True)
class Patience(Part):
    """Its rules are `goal`, `draw` and `stuck`. The table's `pile` is the waste.

    The game is won once `is_won(table)`, and lost with no move left. Either way it is worth
    `score(table)`. The stock is turned `draw` cards at a time, for so many `passes` or for ever.
    """

    is_won: Callable[[Any], object]
    score: Callable[[Any], int]
    draw: int = 1
    passes: int | None = None

    def moves(self) -> list[Action[Any]]:
        """The moves `draw` and `give-up`, for the game's phase."""
        empty = Message("The stock and the waste are both empty.")
        spent = Message("That was your last time through the stock.")
        limits = (
            only_if("draw", lambda table: table.stock or table.pile, empty),
            only_if("draw", lambda table: table.stock or table.redeals + 1 != self.passes, spent),
        )
        given_up = Message("The game is given up.")
        return [
            plain_move("draw", Message("Turn the stock"), self._draw, *limits),
            plain_move("give-up", Message("Give up"), lambda t: self._end(t, "stuck", given_up)),
        ]

    def moved(self, table: Table) -> None:
        """Call this after each of the game's own moves."""
        table.idle_redeals = 0
        self._go_on(table)

    def _draw(self, table: Table) -> None:
        if table.stock:
            table.move_cards(table.stock[::-1][: self.draw], table.stock, table.pile)
            table.tell("draw", "{cards} is turned onto the waste.", cards=table.pile[-1:])
        else:
            table.move_cards(table.pile[::-1], table.pile, table.stock)
            table.redeals, table.idle_redeals = table.redeals + 1, table.idle_redeals + 1
            table.tell("draw", "The waste is turned over, and is the stock again.")
        self._go_on(table)

    def _go_on(self, table: Table) -> None:
        table.turns += 1
        if self.is_won(table):
            self._end(table, "goal", Message("It has come out."))
        elif len(table.rules.legal(table)) == 1:
            self._end(table, "stuck", Message("No card can move."))
        elif table.turns >= _MOST_MOVES:
            stopped = Message("That was move {n}, so the game stops.", n=_MOST_MOVES)
            self._end(table, "stuck", stopped)

    def _end(self, table: Table, rule: str, why: Message) -> None:
        table.tell(rule, why)
        table.tell("goal", "That scores {points:points}.", points=self.score(table))
        table.finish([0] if rule == "goal" else [], rule, [sum(table.scores) + self.score(table)])

    def facts(self) -> Facts:
        return {"draw": self.draw, "most_moves": _MOST_MOVES}

    def zones(self) -> Sequence[Zone]:
        return [STOCK.but(tap="draw"), _WASTE]

    def lay_out(self, table: Table, position: Position) -> None:
        """Read `scores`. It comes after the game's own cards, and may find the game over."""
        if any(table.hands):
            raise SetupError(Message("Nobody holds cards in this game."), "hands")
        table.scores = position.numbers("scores", signed=True)
        self._go_on(table)
        table.turns = 0

    def notes(self, table: Table) -> Sequence[Text]:
        passes = Message("Time {n} of {most} through the stock", most=self.passes)
        score = Message("{n:points}", n=self.score(table))
        return [score, passes(n=table.redeals + 1)] if self.passes else [score]
