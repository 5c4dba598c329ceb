"""A rules page, as read."""

from dataclasses import dataclass, field

from cardlore.core.messages import Message
from cardlore_tutorials.pages.diagrams import Group
from cardlore_tutorials.pages.outline import Block
from cardlore_tutorials.pages.problems import Place

FORMAT = 2
"""The latest. Every earlier one is read too."""
_SECTION_TITLES = (
    Message("Goal"),
    Message("Set-up"),
    Message("Play"),
    Message("End and scoring"),
    Message("House rules"),
)
RULE_SECTIONS = {title.text: title for title in _SECTION_TITLES}
"""What readers see, by the heading that a page's source has."""
BODY = ("intro", "rules", "option_notes", "tips", "sources", "steps", "questions", "original")
"""The fields of a page that do not come from its front matter."""
Picture = tuple[tuple[str, ...], ...]
"""Places on a table, each a card and any that cover it."""
MOST_PICTURED = 4


@dataclass(frozen=True)
class Origin:
    """The page that a passage stands on, with its link, abbreviation and footnote definitions."""

    path: str
    definitions: tuple[str, ...] = ()


@dataclass(frozen=True)
class Wording:
    """Markdown, and the same for children. An empty `child` means that `text` serves both.

    Both share the `diagrams`, which are no part of either text. In a translated page, one that
    still lacks its translation has the `language` that it is in.
    """

    place: Place
    origin: Origin
    text: str
    diagrams: tuple[Group, ...] = field(default=(), compare=False)
    child: str = ""
    child_place: Place | None = None
    language: str = ""

    def __bool__(self) -> bool:
        return bool(self.text or self.diagrams)


@dataclass(frozen=True)
class Rule:
    """A passage that the engine knows by its id. An added rule may stand `after` another.

    It applies only `when` some conditions hold. The last of its `rewordings` whose own hold stands
    in for it. `in_short` is its line in the page's summary. No engine enforces a `custom`.
    """

    id: str
    title: str
    section: str
    wording: Wording
    rulings: tuple[Wording, ...]
    after: str
    page: str
    when: str = ""
    in_short: Wording | None = None
    examples: tuple[Block, ...] = ()
    rewordings: tuple["Rule", ...] = ()
    custom: bool = False
    is_bound: bool = False
    """Whether its page's format has bindings."""
    is_idle: bool = False
    """As read in a setting, whether its conditions fail there."""
    is_same: bool = False
    """Whether its author says that it only rewords the rule that it inherits."""


@dataclass(frozen=True)
class LessonStep:
    """One thing said, and done from a position. `replies` are its hint, done and missed texts."""

    chapter: str
    title: str
    wording: Wording
    replies: dict[str, Wording]
    position: Block
    id: str
    marked: "LessonStep | None" = None
    """In format 2, the same with its bindings."""
    named_by: str = ""
    """The title, as it was written, that its id was made of. Empty if the author gave the id."""

    def replaces(self, other: "LessonStep") -> bool:
        """Whether it stands in for another page's step: by an id that is given, or by its title."""
        is_same = len({self.named_by, other.named_by} - {""}) < 2
        return is_same and self.id == other.id and self.wording.origin != other.wording.origin


@dataclass(frozen=True)
class Choice:
    """An answer in the author's words. The engine settles its `claim`, if it has one."""

    wording: Wording
    right: bool
    feedback: Wording
    claim: str = ""


@dataclass(frozen=True)
class Question:
    """A position for the engine to find the key of, `choices` and their rule, or both."""

    wording: Wording
    why: Wording | None
    position: Block | None
    choices: tuple[Choice, ...]
    rule: str
    id: str
    marked: "Question | None" = None
    """In format 2, the same with its bindings."""


@dataclass
class Page:
    """One file. `path` is relative to the docs folder, and `places` locates its front matter.

    `passed_on` is the rest of the front matter, which is MkDocs', as YAML. A page that is
    `rules_only` has no engine, so it states its `players` and the size of each `pack`.
    """

    path: str
    places: dict[str, Place]
    game: str
    title: str
    format: int = 1
    summary: str = ""
    description: str = ""
    russian: str = ""
    back_translation: str = ""
    names: list[str] = field(default_factory=list)
    search: list[str] = field(default_factory=list)
    picture: Picture = ()
    age: int = 0
    minutes: int = 0
    teaches: str = ""
    extends: str = ""
    group: str = ""
    base: bool = False
    twists: list[str] = field(default_factory=list)
    options: list[str] = field(default_factory=list)
    rules_only: bool = False
    players: tuple[int, ...] = ()
    pack: tuple[int, ...] = ()
    passed_on: str = ""
    language: str = "en"
    """The one that it was written in, less any region."""

    intro: Wording | None = None
    rules: list[Rule] = field(default_factory=list)
    option_notes: dict[str, Wording] = field(default_factory=dict)
    tips: Wording | None = None
    sources: Wording | None = None
    steps: list[LessonStep] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    original: "Page | None" = None
    """Of a translated page. The checks and the comparison of rules go by it."""

    @property
    def place(self) -> Place:
        """Where the page names its game."""
        return self.places["game"]
