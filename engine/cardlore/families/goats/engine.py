"""Goat: the four jacks are the top trumps, and any card may be played."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from cardlore.authoring import (
    ACE_TEN,
    FACES,
    FOLLOWING,
    HANDS,
    STOCK,
    Card,
    CardGame,
    Facts,
    Match,
    Message,
    Option,
    Part,
    Position,
    SetupError,
    Sides,
    Text,
    TrickPlay,
    Zone,
    from_left_of,
    pack_of,
    trick_taking,
)
from cardlore.families.goats.marks import (
    DEALERS_MARKS_LOST,
    MARKS_LOST,
    MORE_THAN_HALF,
    play_for_marks,
)
from cardlore.families.goats.state import GoatState

JACK_ORDER = "jc-js-jh-jd"


def jacks_in(order: str) -> tuple[Card, ...]:
    """The cards of an order that is written like `JACK_ORDER`."""
    return tuple(FACES[jack] for jack in order.upper().split("-"))


def _clockwise(table: GoatState) -> Sequence[int]:
    return from_left_of(range(len(table.hands)), table.dealer)


class Goat(CardGame[GoatState]):
    """The plain game is dealt in two halves, and played for marks."""

    shelf = Message("Trick games")
    table = GoatState
    strategy = trick_taking.STRATEGY
    hand_size = 4
    offered = (
        Option.number(
            "marks", Message("Marks to take"), 12, 6, 2, others=range(1, 100), alias="target"
        ),
        Option(
            "count",
            Message("Count"),
            {"both-halves": Message("Both halves together"), "each-half": Message("Each half")},
        ),
        Option(
            "follow",
            Message("Following suit"),
            {"free": Message("Is free"), "follow": Message("Is a duty")},
        ),
        Option(
            "deal-winner",
            Message("A deal is won by"),
            {
                MORE_THAN_HALF: Message("{n:points}", n=MORE_THAN_HALF),
                "sole-highest-total": Message("The most points"),
            },
        ),
        Option.switch("teams", Message("Play in pairs")),
    )
    rule_ids = (
        "goal", "pack", "card-points", "jacks", "deal", "trick", "follow-suit", "second-half",
        "sixty-one", "marks", "match",
    )  # fmt: skip
    ending_ids = ("sixty-one", "marks", "match")

    def configure(self) -> None:
        self.jacks = jacks_in(str(self.options.get("jack-order", JACK_ORDER)))
        self.pack = pack_of(32)
        self.player_counts = (4,)
        self.dealing_order: Callable[[GoatState], Sequence[int]] = _clockwise
        self.opening: Callable[[GoatState, list[Card]], None] = GoatState.deal_first_half
        self.stock = STOCK.but(label=Message("To deal"))
        self.trick_taken: Callable[[GoatState, int], None] = play_for_marks
        self.score_badge = Message("marks {n}")

    def build_parts(self) -> Sequence[Part]:
        self.match = Match(most_deals=1000)
        self.sides = Sides(self.seats, 2 if self.options["teams"] else None)
        self.tricks = TrickPlay(
            after_trick=self.trick_taken,
            ranking=replace(ACE_TEN, top_trumps=lambda _: self.jacks),
            follow=FOLLOWING[str(self.options["follow"])],
        )
        return self.match, self.sides, self.tricks

    def build_zones(self) -> Sequence[Zone]:
        return HANDS, self.stock

    def facts(self) -> Facts:
        facts = super().facts() | {f"jack_{n}": jack for n, jack in enumerate(self.jacks, 1)}
        return facts | {
            "jacks": len(self.jacks),
            "winning": MORE_THAN_HALF,
            "marks_lost": MARKS_LOST,
            "dealers_marks_lost": DEALERS_MARKS_LOST,
        }

    def deal(self, table: GoatState, pack: list[Card]) -> None:
        table.marks = table.marks or self._marks_behind(table.scores)
        table.points = list(table.standing_points) or table.points
        self.opening(table, pack)

    def lay_out(self, table: GoatState, position: Position) -> None:
        super().lay_out(table, position)
        table.marks, target = self._marks_behind(table.scores), int(self.options["marks"])
        if len(table.stock) % self.seats or not all(table.hands):
            why = Message("Everyone must hold cards, and the stock must go round evenly.")
            raise SetupError(why, "stock" if all(table.hands) else "hands")
        if self.trick_taken is play_for_marks and max(table.scores) >= target:
            why = Message('"scores" must be below {n}: so many marks have won the goat.', n=target)
            raise SetupError(why, "scores")

    def _marks_behind(self, scores: Sequence[int]) -> list[list[int]]:
        """As if each seat had taken its score from every other."""
        seats = range(self.seats)
        return [[scores[seat] * (other != seat) for other in seats] for seat in seats]

    def badges(self, table: GoatState, seat: int) -> list[Text]:
        return [
            *self.tricks.badges(table, seat),
            *([self.score_badge(n=table.scores[seat])] if table.scores[seat] else []),
            *self.sides.badges(table, seat),
            *([Message("dealer")] if seat == table.dealer else []),
        ]

    def notes(self, table: GoatState) -> list[Message]:
        return [Message("Top trumps: {jacks:space}", jacks=self.jacks)]
