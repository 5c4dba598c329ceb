"""What is wrong with a book, gathered so that an author sees all of it at once."""

from dataclasses import dataclass, field

from cardlore import CardloreError

NOT_BUILT = "The site was not built."


@dataclass(frozen=True, order=True)
class Place:
    """A line of a file, counted from 1."""

    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass(frozen=True, order=True)
class Problem:
    """An error stops the build. A warning is advice."""

    place: Place
    cause: str
    is_warning: bool = False

    def __str__(self) -> str:
        return f"{self.place}: {'warning: ' if self.is_warning else ''}{self.cause}"


class BookError(CardloreError):
    """The book has errors. The message lists them, one a line."""


@dataclass
class Problems:
    """The problems found so far."""

    found: set[Problem] = field(default_factory=set)

    def error(self, place: Place, cause: object) -> None:
        """Note something that must be mended."""
        self.found.add(Problem(place, " ".join(str(cause).split())))

    def warn(self, place: Place, cause: str) -> None:
        """Note something that could be better."""
        self.found.add(Problem(place, cause, is_warning=True))

    @property
    def errors(self) -> list[Problem]:
        """The errors, by file and line."""
        return sorted(problem for problem in self.found if not problem.is_warning)

    @property
    def warnings(self) -> list[Problem]:
        """The warnings, by file and line."""
        return sorted(problem for problem in self.found if problem.is_warning)

    def raise_errors(self) -> None:
        """Stop if there is any error."""
        if self.errors:
            raise BookError("\n".join(map(str, self.errors)))


def count(number: int, noun: str) -> str:
    """A number with its noun, as in "1 page" and "2 pages", for an author's terminal."""
    return f"{number} {noun}{'' if number == 1 else 's'}"
