"""The titles of Kings: who has which, and how they are earned."""

from dataclasses import dataclass, field
from typing import NamedTuple

from cardlore.authoring import Card, Message
from cardlore.families.plain_tricks.quotas import QuotaState

ELECTION_QUOTAS, REIGN_QUOTAS = (10, 9, 8, 0), (9, 9, 9, 0)


class Title(NamedTuple):
    """Its name, and that of one who has earned it for the coming reign."""

    name: Message
    heir: Message


TITLES = (
    Title(Message("King"), Message("next King")),
    Title(Message("Prince"), Message("next Prince")),
    Title(Message("Soldier"), Message("next Soldier")),
    Title(Message("Peasant"), Message("next Peasant")),
)


@dataclass(slots=True, kw_only=True)
class KingsState(QuotaState):
    """`ranks` lists the seats from the King down, and is empty in the election."""

    ranks: tuple[int, ...] = ()
    reign: int = 0
    last_won: list[int] = field(default_factory=lambda: [0, 1, 2, 3])
    """The seats in the order of their latest tricks, which breaks a tie for a title."""
    trump_leads: int = 0
    tributes: int = 0
    turn_up: list[Card] = field(default_factory=list)

    def around(self) -> tuple[int, ...] | range:
        return self.ranks or range(len(self.hands))

    def quota(self) -> int:
        """The tricks that earn the next title."""
        return (REIGN_QUOTAS if self.ranks else ELECTION_QUOTAS)[len(self.retired)]

    def title_earned(self, seat: int) -> Message:
        """What a seat that has retired is called."""
        title = TITLES[self.retired.index(seat)]
        return title.heir if self.ranks else title.name

    def give_titles(self, rule: str) -> list[int]:
        """Retire those who have earned a title, and say who they are."""
        before = len(self.retired)
        while waiting := [seat for seat in self.last_won if seat not in self.retired]:
            seat = max(waiting, key=self.tally.__getitem__)
            if self.tally[seat] < self.quota():
                break
            self.retire(seat)
            message = Message(
                "With {n:tricks}, {who} is the {title}.",
                you="With {n:tricks}, you are the {title}.",
            )
            self.tell(rule, message, who=seat, n=self.tally[seat], title=self.title_earned(seat))
        return self.retired[before:]
