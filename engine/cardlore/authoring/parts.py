"""What a game is composed of."""

from collections.abc import Sequence
from typing import Any, ClassVar

from cardlore.authoring.table import Table
from cardlore.authoring.zones import Zone
from cardlore.core.actions import Phase
from cardlore.core.facts import Facts
from cardlore.core.faults import Declared
from cardlore.core.position import Position
from cardlore.core.verbatim import Text


class Part(Declared):
    """One mechanism of a game. It keeps what it knows on the table, so that it can be copied."""

    safeguard_ids: ClassVar[tuple[str, ...]] = ()
    """The rules that it cites only to stop endless play."""

    def phases(self) -> dict[str, Phase[Any]]:
        """Its phases. The game's own of the same name replace them."""
        return {}

    def phases_needed(self) -> Sequence[str]:
        """The phases that it leaves to the game to write."""
        return ()

    def zones(self) -> Sequence[Zone]:
        """Its places for cards."""
        return ()

    def new_deal(self, table: Table) -> None:
        """Forget the last deal."""

    def lay_out(self, table: Table, position: Position) -> None:
        """Read its keywords of a position."""

    def facts(self) -> Facts:
        """Its numbers, for the page."""
        return {}

    def badges(self, table: Table, seat: int) -> Sequence[Text]:
        """Words beside a seat."""
        return ()

    def notes(self, table: Table) -> Sequence[Text]:
        """Words on the table."""
        return ()
