"""Sixty-Six: its slots, its parts, its deal and how it looks on a table."""

from collections.abc import Callable, Sequence

from cardlore.authoring import (
    ACE_TEN,
    FOLLOWING,
    HANDS,
    SPOUSE,
    STOCK,
    Action,
    Card,
    CardGame,
    Facts,
    Match,
    Message,
    Option,
    Part,
    Position,
    Rank,
    SetupError,
    Text,
    TrickPlay,
    Zone,
    pack_of,
)
from cardlore.families.marriage import counting, play, scoring
from cardlore.families.marriage.scoring import WINNING_POINTS, draw_deal
from cardlore.families.marriage.state import SixtySixState
from cardlore.families.marriage.strategy import STRATEGY

FIRST_PACKET = 3
TARGET = Option.number("target", Message("Game points to win"), 8, 7, 3, others=range(1, 100))
_STOCK = STOCK.but(
    label=lambda table, _: STOCK.label if table.closer is None else Message("Closed stock"),
    face_up=lambda table, _: "bottom" if table.closer is None else (),
)


class SixtySix(CardGame[SixtySixState]):
    """A race to 66 card points, over deals, to a target of game points."""

    shelf = Message("Trick games")
    table = SixtySixState
    strategy = STRATEGY
    offered = (
        TARGET,
        Option.switch("last-trick-when-closed", Message("Last trick earns 10 after closing")),
    )
    rule_ids = (
        "goal", "pack", "card-points", "deal", "three-players", "trick", "free-play", "refill",
        "marriage", "closing", "follow-suit", "must-trump", "last-trick", "sixty-six",
        "game-points", "failed-close", "level", "match",
    )  # fmt: skip
    ending_ids = ("sixty-six", "game-points", "failed-close", "level", "match")

    def configure(self) -> None:
        self.pack = pack_of(24)
        self.player_counts = (2, 3)
        self.target = int(self.options["target"])
        self.turn_up_at = 12
        """How many cards are dealt before the turn-up."""
        self.second_packet = 3
        self.late_play = "trump"
        self.with_lead: Sequence[Action[SixtySixState]] = (play.MARRY, play.CLOSE)
        self.fewest_to_close: int = 5
        self.closing_freezes_score = False
        self.failed_close = scoring.FAILED_CLOSE
        self.last_trick_points = 10
        self.undecided: Callable[[SixtySixState, int], None] = draw_deal
        self.draw_bonus = 0
        self.deal_alternates = False

    def build_parts(self) -> Sequence[Part]:
        closing = Message(
            "{who} reaches {target} and wins the match.",
            you="You reach {target} and win the match.",
            target=self.target,
        )
        self.match = Match(
            target=self.target, closing=closing, most_deals=1000, decides_positions=True
        )
        self.tricks = TrickPlay(
            after_trick=play.after_trick,
            ranking=ACE_TEN,
            follow=FOLLOWING[self.late_play],
            with_lead=self.with_lead,
            is_free=SixtySixState.is_open,
        )
        return self.match, self.tricks

    def build_zones(self) -> Sequence[Zone]:
        return HANDS, _STOCK

    def facts(self) -> Facts:
        return super().facts() | {
            "first_packet": FIRST_PACKET,
            "second_packet": self.second_packet,
            "couple": sorted({Rank(card.rank) for card in SPOUSE}, reverse=True),
            "marriage": play.MARRIAGE,
            "trump_marriage": play.TRUMP_MARRIAGE,
            "fewest_to_close": self.fewest_to_close,
            "last_trick": self.last_trick_points,
            "winning": WINNING_POINTS,
            "half_way": scoring.HALF_WAY,
            "plain_win": scoring.PLAIN_WIN,
            "big_win": scoring.BIG_WIN,
            "win_to_no_trick": scoring.WIN_TO_NO_TRICK,
            "failed_close": self.failed_close,
            "failed_close_to_no_trick": scoring.FAILED_CLOSE_TO_NO_TRICK,
            "draw_bonus": self.draw_bonus,
        }

    def new_deal(self, table: SixtySixState) -> None:
        table.waiting, table.marriages, table.closer = [0] * self.players, (), None

    def deal(self, table: SixtySixState, pack: list[Card]) -> None:
        table.out = (table.dealer,) if self.players == 3 else ()
        turn_up = pack.pop(-1 - self.turn_up_at)
        table.deal_packets(pack, FIRST_PACKET, self.second_packet)
        table.stock = [turn_up, *pack]
        self.tricks.name_trumps(table, turn_up)

    def lay_out(self, table: SixtySixState, position: Position) -> None:
        super().lay_out(table, position)
        table.out = tuple(seat for seat, hand in enumerate(table.hands) if not hand)
        table.dealer = table.out[0] if table.out else table.dealer
        table.carried = position.number("carried", 0)
        if position.has("closed"):
            table.close(position.seat("closed"))
        if len(table.out) != self.players - 2 or table.closer in table.out:
            why = Message("Two seats play, the leader among them. A third has an empty hand.")
            raise SetupError(why, "hands")
        if len(table.stock) % 2:
            why = Message("The stock must hold an even number of cards, counting the turn-up.")
            raise SetupError(why, "stock")
        if max(table.points) >= WINNING_POINTS or max(table.scores) >= self.target:
            why = Message("Points must be under 66, and scores under {n}.", n=self.target)
            raise SetupError(why, "points" if max(table.points) >= WINNING_POINTS else "scores")

    def piles_to_score(self) -> dict[str, tuple[Text, int, int]]:
        return {"won": (Message("The cards in your tricks"), 1, len(self.pack))}

    score_hand = staticmethod(counting.score_hand)

    def badges(self, table: SixtySixState, seat: int) -> list[Message]:
        total = Message("game points {n} of {target}", n=table.scores[seat], target=self.target)
        if seat in table.out:
            return [Message("sits out"), total]
        points = Message("{n:points}")
        if table.waiting[seat]:
            points = Message("{n:points} (+{waiting} waiting)", waiting=table.waiting[seat])
        married = [suit for who, suit in table.marriages if who == seat]
        return [
            points(n=table.points[seat]),
            Message("{n:tricks}", n=table.tricks[seat]),
            total,
            *(Message("{suit:symbol} marriage", suit=suit) for suit in married),
            *([Message("closed the stock")] if table.closer == seat else []),
        ]

    def notes(self, table: SixtySixState) -> list[Message]:
        return [Message("The next winner gets {n} more", n=table.carried)] if table.carried else []
