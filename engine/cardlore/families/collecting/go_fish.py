"""Go Fish: ask for a rank that you hold, and lay down all four."""

from collections.abc import Sequence

from cardlore.authoring import (
    HANDS,
    STOCK,
    Card,
    CardGame,
    Message,
    Option,
    Phase,
    Position,
    Text,
    Zone,
    a_rank,
    a_seat,
    going_out,
    only,
    pack_of,
    phase,
    typed_move,
    without,
)
from cardlore.families.collecting.state import GoFishState
from cardlore.families.collecting.strategy import GO_FISH

_HAS_RUN_OUT = Message("{who} has run out of cards.", you="You have run out of cards.")
_NOBODY_TO_ASK = Message(
    "{who} has nobody to ask, so the turn passes.",
    you="You have nobody to ask, so the turn passes.",
)


def _of_rank(table: GoFishState, seat: int, rank: int) -> list[Card]:
    return [card for card in table.hands[seat] if card.rank == rank]


class GoFish(CardGame[GoFishState]):
    shelf, table, strategy = Message("Matching games"), GoFishState, GO_FISH
    pack, player_counts = pack_of(52), range(2, 7)
    has_ladder = False
    offered = (
        Option.number("book", Message("Cards in a book"), 4, 2),
        Option(
            "end",
            Message("The game ends"),
            {
                "all-books": Message("When every book is down"),
                "first-out": Message("When a hand is empty"),
            },
        ),
        Option(
            "next",
            Message("After fishing, the turn goes"),
            {"left": Message("To the left"), "asked": Message("To the player who was asked")},
        ),
    )
    ending_ids, safeguard_ids = ("most-books",), ("move-cap",)
    rule_ids = (
        "goal", "pack", "deal", "ask", "hand-over", "go-fish", "lucky-draw", "books", "empty-hand",
        "most-books", "move-cap",
    )  # fmt: skip

    def configure(self) -> None:
        self.hand_size = 7 if self.players == 2 else 5

    def build_zones(self) -> Sequence[Zone]:
        books = Zone("won", Message("Books"), "away", each="seat", seen_by="everyone")
        return HANDS, STOCK.but(label=Message("Pond")), books

    def build_phases(self) -> dict[str, Phase[GoFishState]]:
        not_held = Message(
            "You hold no {rank:ranks}, so you can't ask for them.",
            child="You can only ask for a card like one of yours.",
        )
        ask = typed_move(
            "ask",
            Message("Ask {whom} for {rank:ranks}"),
            self._ask,
            a_seat(),
            a_rank(),
            only("ask", lambda t, whom, _: t.hands[whom], Message("{whom} has no cards to give.")),
            only("ask", lambda table, _, rank: _of_rank(table, table.turn, rank), not_held),
            rule="ask",
            by_card=True,
        )
        prompt = Message("Tap a card, to ask for more like it.")
        return {"ask": phase("ask", prompt, ask)}

    def new_deal(self, table: GoFishState) -> None:
        table.scores, table.books = [0] * self.seats, [[] for _ in table.hands]
        table.holds, table.lacks = [set() for _ in table.hands], [set() for _ in table.hands]

    def deal(self, table: GoFishState, pack: list[Card]) -> None:
        super().deal(table, pack)
        self._begin(table)

    def lay_out(self, table: GoFishState, position: Position) -> None:
        super().lay_out(table, position)
        table.scores = position.numbers("scores", signed=True)
        self._begin(table)

    def badges(self, table: GoFishState, seat: int) -> Sequence[Text]:
        if not (books := sorted(table.books[seat])):
            return [Message("no books")]
        held = Message("{n} book: {ranks:index space}", plural="{n} books: {ranks:index space}")
        return [held(n=len(books), ranks=books)]

    def _begin(self, table: GoFishState) -> None:
        for seat in table.still_in(table.turn):
            self._lay_books(table, seat)
        self._give_turn(table, table.turn)

    def _ask(self, table: GoFishState, whom: int, rank: int) -> None:
        seat, found = table.turn, _of_rank(table, whom, rank)
        asks = Message(
            "{who} asks {whom} for {rank:ranks}.", you="You ask {whom} for {rank:ranks}."
        )
        table.tell("ask", asks, who=seat, whom=whom, rank=rank)
        table.holds[seat].add(rank)
        table.holds[whom].discard(rank)
        table.lacks[whom].add(rank)
        if found:
            table.move_cards(found, table.hands[whom], table.hands[seat])
            gives = Message("{who} gives {whom} {cards}.", you="You give {whom} {cards}.")
            table.tell("hand-over", gives, shows=True, who=whom, whom=seat, cards=found)
        goes_on = bool(found) or self._fish(table, whom, rank)
        self._lay_books(table, seat)
        following = whom if self.options["next"] == "asked" else table.after(seat)
        if going_out.has_gone_on_too_long(table):
            self._end(table)
        else:
            self._give_turn(table, seat if goes_on else following)

    def _fish(self, table: GoFishState, whom: int, rank: int) -> bool:
        """Draw a card, and say whether it is the one that was asked for."""
        has_none = Message("{who} has none. Go fish!", you="You have none. Go fish!")
        if not table.stock:
            has_none = Message(
                "{who} has none, and there are no cards left to fish for.",
                you="You have none, and there are no cards left to fish for.",
            )
        table.tell("go-fish", has_none, who=whom)
        if not table.stock or table.stock[-1].rank != rank:
            self._draw(table, table.turn, "go-fish")
            return False
        table.hands[table.turn].append(card := table.stock.pop())
        lucky = Message(
            "A lucky catch! {who} draws {cards}, and goes again.",
            you="A lucky catch! You draw {cards}, and go again.",
        )
        table.tell("lucky-draw", lucky, shows=True, who=table.turn, cards=[card])
        return True

    def _draw(self, table: GoFishState, seat: int, rule: str) -> None:
        if table.stock:
            table.lacks[seat] = set()
            table.draw(seat, 1, rule)

    def _lay_books(self, table: GoFishState, seat: int) -> None:
        size, ranks = int(self.options["book"]), [card.rank for card in table.hands[seat]]
        for rank in sorted({rank for rank in ranks if ranks.count(rank) >= size}):
            while len(book := _of_rank(table, seat, rank)[:size]) == size:
                table.hands[seat] = without(table.hands[seat], book)
                table.collect(seat, book)
                table.holds[seat].discard(rank)
                lays = Message(
                    "{who} lays down a book: {cards}.", you="You lay down a book: {cards}."
                )
                table.tell("books", lays, shows=True, who=seat, cards=book, points=1)

    def _give_turn(self, table: GoFishState, first: int) -> None:
        """To the first seat that holds a card or can draw one, and has someone to ask."""
        is_over = self.options["end"] == "first-out" and not all(table.hands)
        for seat in [] if is_over else table.still_in(first) * 2:
            if not table.hands[seat] and table.stock:
                table.tell("empty-hand", _HAS_RUN_OUT, who=seat)
                self._draw(table, seat, "empty-hand")
            if table.hands[seat] and sum(map(bool, table.hands)) > 1:
                table.turn = seat
                return
            if table.hands[seat] and table.stock:
                table.tell("empty-hand", _NOBODY_TO_ASK, who=seat)
        self._end(table)

    def _end(self, table: GoFishState) -> None:
        table.tell("most-books", "The game is over. Whoever has the most books wins.")
        table.most_books_win("most-books")
