"""What the seats are called."""

from collections.abc import Sequence

from cardlore.core.messages import YOU, Message
from cardlore.core.timeline import Timeline

COMPANIONS = (
    Message("Fox"),
    Message("Owl"),
    Message("Bear"),
    Message("Hare"),
    Message("Wolf"),
    Message("Lynx"),
    Message("Crane"),
    Message("Otter"),
    Message("Elk"),
    Message("Stoat"),
    Message("Heron"),
    Message("Badger"),
    Message("Swan"),
    Message("Beaver"),
    Message("Finch"),
)


def seat_names(game: Timeline, given: Sequence[str]) -> list[str]:
    """A name for every seat: the given ones, and companions for the blanks."""
    spare = (name for name in map(str, COMPANIONS) if name not in given)
    names = [name or next(spare) for name in given]
    return names + [str(Message("Dummy"))] * (game.rules.seats - len(names))


def names_for(game: Timeline, seat: int) -> list[str]:
    """The names when one person, called "You", sits among the computer's players."""
    return seat_names(game, [YOU if other == seat else "" for other in range(game.rules.players)])
