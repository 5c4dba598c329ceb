"""The text form of a game: a header, then one move or chance outcome a line."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from cardlore.core.errors import CardloreError, RecordError, UnknownName, brief, plainly
from cardlore.core.luck import Outcome
from cardlore.core.messages import Message
from cardlore.core.notation import split_words
from cardlore.core.options import written

VERSION = 1
MOST_CHARACTERS = 2_000_000
_SIGNATURE = "cardlore"
_OUTCOME_KINDS = ("shuffle", "pick", "lot")


@dataclass(frozen=True)
class Header:
    """Which game is played. With a `position`, one deal is played from it."""

    game: str
    players: int | None = None
    twists: tuple[str, ...] = ()
    options: Mapping[str, object] = field(default_factory=dict)
    position: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def from_fields(cls, fields: Mapping[str, str]) -> "Header":
        """The header that `key: value` lines describe."""
        position = dict(fields)
        if "game" not in position:
            why = Message('The game is not named. Add a line such as "{line}".', line="game: witch")
            raise CardloreError(why, "game")
        players = position.pop("players", None)
        if players is not None and not (players.isdecimal() and len(players) < 4):
            why = Message('"players" must be a small whole number, not "{word}".')
            raise CardloreError(why(word=brief(players)), "players")
        return cls(
            game=position.pop("game").lower(),
            players=None if players is None else int(players),
            twists=tuple(split_words(position.pop("twists", "").lower())),
            options=_read_options(position.pop("options", "")),
            position=position,
        )

    def lines(self) -> Iterator[str]:
        """The header as a record writes it."""
        yield f"{_SIGNATURE} {VERSION}"
        yield f"game: {self.game}"
        yield f"players: {self.players}"
        if self.twists:
            yield f"twists: {' '.join(self.twists)}"
        if self.options:
            pairs = (f"{name}={written(value)}" for name, value in self.options.items())
            yield f"options: {' '.join(pairs)}"
        yield from (f"{key}: {value}".rstrip() for key, value in self.position.items())


@dataclass
class Entry:
    """A move and the chance it set off. The first entry has no move: its chance is the deal."""

    line: int
    move: str = ""
    outcomes: list[Outcome] = field(default_factory=list)
    outcome_lines: list[int] = field(default_factory=list)
    field_lines: dict[str, int] = field(default_factory=dict)
    """Where the header's fields stand, in the first entry."""

    def line_of(self, key: str) -> int:
        """The line of an error here, in the field of this key if it has one."""
        return self.field_lines.get(key, self.line)


def field_value(text: str) -> str:
    """What follows a key's colon, without quotes or odd spaces."""
    return " ".join(text.strip().strip("\"“”'‘’").split())


def _read_options(text: str) -> dict[str, str]:
    options: dict[str, str] = {}
    for pair in split_words("=".join(part.strip() for part in text.lower().split("="))):
        name, equals, value = pair.partition("=")
        if not equals or name in options:
            why = Message('Write each option once, as name=value. Found "{pair}".')
            raise CardloreError(why(pair=brief(pair)), "options")
        options[name] = value
    return options


def read_outcome(text: str) -> Outcome:
    """The outcome written as `pick QS`."""
    kind, *value = text.split() or [""]
    if kind.lower() not in _OUTCOME_KINDS:
        why = Message('Unknown kind of chance "{name}".')
        raise UnknownName(why, kind, _OUTCOME_KINDS, "luck")
    return Outcome(kind.lower(), " ".join(value))


def read_record(text: str) -> tuple[Header, list[Entry]]:
    """Split a record into its header and entries, without playing it."""
    if not isinstance(text, str) or len(text) > MOST_CHARACTERS:
        why = Message("A record is text of at most {n} characters.", n=f"{MOST_CHARACTERS:,}")
        raise RecordError(1, why)
    numbered = enumerate(text.removeprefix("\ufeff").splitlines(), 1)
    stripped = ((number, line.partition("#")[0].strip()) for number, line in numbered)
    (first, signature), *lines = [pair for pair in stripped if pair[1]] or [(1, "")]
    _check_signature(first, signature)
    entries = [head := Entry(first)]
    fields, number = dict[str, str](), first
    try:
        for number, line in lines:
            if line.startswith("~"):
                entries[-1].outcomes.append(read_outcome(line[1:]))
                entries[-1].outcome_lines.append(number)
            elif ":" not in line:
                entries.append(Entry(number, line))
            else:
                key, _, value = line.partition(":")
                key = key.strip().lower()
                if key in fields or len(entries) > 1:
                    why = Message('"{key}" must come once, before the moves.', key=brief(key))
                    raise CardloreError(why, key)
                fields[key], head.field_lines[key] = field_value(value), number
        number = 0
        return Header.from_fields(fields), entries
    except CardloreError as error:
        line_number = number or head.line_of(error.field)
        raise RecordError(line_number, error.message, error.field) from error


def _check_signature(number: int, line: str) -> None:
    words = line.lower().split()
    if len(words) != 2 or words[0] != _SIGNATURE:
        why = Message('A record starts with "{line}".', line=f"{_SIGNATURE} {VERSION}")
        raise RecordError(number, why)
    if words[1] != str(VERSION):
        why = Message(
            "This record is in format {given}, and this Cardlore reads format {known}. "
            "A newer Cardlore may open it."
        )
        error = RecordError(number, why(given=words[1][:20], known=VERSION))
        raise plainly(error, Message("A newer Cardlore may open it."))
