"""A game that has a page and no engine. It stands in for one wherever nothing is played."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cardlore.authoring import CardGame, Table
from cardlore.core.cards import Card
from cardlore.core.facts import Facts
from cardlore.core.options import Value
from cardlore.core.packs import pack_of
from cardlore.core.registry import Recipe
from cardlore.core.rules import AnyRules
from cardlore_tutorials.pages.model import Page


class _NoEngine(CardGame[Table]):
    rule_ids = ending_ids = ()

    def compile(self) -> None:
        self.phases = {}

    def safeguards(self) -> set[str]:
        return set()

    def ladder(self) -> list[tuple[int, int | None]]:
        """Only the page can say how its cards rank."""
        return []

    def trump_ladder(self) -> list[tuple[Card, int]]:
        return []

    def seatable(self) -> bool:
        return self.players in self.player_counts

    def facts(self) -> Facts:
        return {}


@dataclass(frozen=True)
class RulesOnly(Recipe):
    """What the pages of such a game state, in the place of what an engine would."""

    players: tuple[int, ...] = ()
    packs: tuple[int, ...] = ()
    written_ids: tuple[str, ...] = ()

    @classmethod
    def of(cls, page: Page, layers: Sequence[Page]) -> "RulesOnly":
        """From a page, and all those whose rules it has."""
        ids = dict.fromkeys(rule.id for layer in layers for rule in layer.rules)
        return cls(page.game, _NoEngine, (), page.players, page.pack, tuple(ids))

    @property
    def rule_ids(self) -> list[str]:
        """Whichever rules its pages have."""
        return list(self.written_ids)

    def draft(self, players: int, options: Mapping[str, Value]) -> AnyRules:
        """Rules that know their pack and their players, and have no moves."""
        rules = self.family(players, options)
        rules.player_counts = self.players
        rules.pack = [card for size in self.packs for card in pack_of(size)]
        return rules
