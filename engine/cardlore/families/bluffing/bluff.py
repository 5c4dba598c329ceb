"""Believe It or Not: cards go down unseen, and what is said of them may be false."""

from collections.abc import Callable
from random import Random

from cardlore.authoring import (
    ACE,
    DISCARDS,
    HANDS,
    PILE,
    RANKS_BY_WORD,
    STOCK,
    Card,
    CardGame,
    Facts,
    Message,
    Option,
    Phase,
    Position,
    Rank,
    Text,
    Zone,
    a_rank,
    going_out,
    only,
    pack_of,
    pack_option,
    phase,
    plain_move,
    typed_move,
)
from cardlore.families.bluffing import claims
from cardlore.families.bluffing.claims import BluffState
from cardlore.families.bluffing.strategy import STRATEGY

_TRUTHFULNESS = 0.7


def _new_round(table: BluffState, leader: int) -> None:
    table.rank = 0
    going_out.end_turn(table, leader, "lead")


def _plain_phases(rules: "Bluff") -> dict[str, Phase[BluffState]]:
    gone = Message("All four {rank:ranks} have been discarded. Name another rank.")
    naming = typed_move(
        "name",
        Message("{rank:ranks}"),
        claims.announce,
        a_rank(range(rules.pack[0].rank, ACE + 1)),
        only("claim", lambda table, rank: rank not in table.gone, gone),
        rule="claim",
    )
    believe = claims.laying("believe", rules.most_added)
    doubt = plain_move("doubt", Message("I doubt it!"), claims.doubt)
    lead = Message(
        "Lay some cards face down. You will name them next.", child="Pick cards to put down."
    )
    name = Message("Say what they are. It need not be true.", child="What will you say they are?")
    answer = Message(
        "Add cards as the same rank, or doubt.", child="Add your own cards, or doubt it."
    )
    return {
        "lead": phase("claim", lead, claims.laying("claim", rules.largest_batch)),
        "name": phase("claim", name, naming),
        "answer": phase("believe", answer, believe, doubt),
    }


class Bluff(CardGame[BluffState]):
    """The plain game: one rank a round, and only the next player doubts."""

    shelf = Message("Shedding games")
    table = BluffState
    strategy = STRATEGY
    has_ladder = False
    offered = (
        pack_option(36, 52),
        Option.number("max-batch", Message("Most cards laid at once"), 4, 3),
        Option(
            "max-follow",
            Message("Most cards added at once"),
            {"as-max-batch": Message("As many as may be laid"), 2: Message("{n}", n=2)},
        ),
        going_out.PLAY_ON,
    )
    rule_ids = (
        "goal", "pack", "deal", "fours", "claim", "believe", "doubt", "last-cards", "going-out",
        "last-one-in", "turn-cap",
    )  # fmt: skip
    ending_ids = ("last-cards", "going-out", "last-one-in", "turn-cap")
    safeguard_ids = ("turn-cap",)

    def configure(self) -> None:
        self.pack = pack_of(int(self.options["pack"]))
        self.player_counts = range(2, 7)
        self.largest_batch = int(self.options["max-batch"])
        self.discards_fours = self.dealer_leads = True
        self.first_rank = 0
        """The rank that must be claimed first. With 0, a leader names one."""
        self.phases_of: Callable[[Bluff], dict[str, Phase[BluffState]]] = _plain_phases
        self.after_doubt: Callable[[BluffState, int], None] = _new_round

    def facts(self) -> Facts:
        facts: Facts = super().facts() | {
            "ranks": sorted({Rank(card.rank) for card in self.pack}),
            "of_a_rank": claims.OF_A_RANK,
            "most_added": self.most_added,
        }
        return facts | ({"first_rank": Rank(self.first_rank)} if self.first_rank else {})

    @property
    def most_added(self) -> int:
        """The most cards that a player who believes may lay."""
        follow = self.options.get("max-follow")
        return follow if isinstance(follow, int) else self.largest_batch

    def build_zones(self) -> list[Zone]:
        batch = Zone("batch", Message("Latest cards"), "row", seen_by="owner")
        last = Zone("last", Message("Turned up"), "row", seen_by="everyone", echo=True)
        return [
            HANDS,
            STOCK.but(keyword=""),
            DISCARDS,
            PILE.but(layout="stack", face_up=()),
            batch.but(owner=lambda table, _: table.claimant),
            last.but(cards=lambda table: table.exposed),
        ]

    def build_phases(self) -> dict[str, Phase[BluffState]]:
        return self.phases_of(self)

    def new_deal(self, table: BluffState) -> None:
        table.rank = self.first_rank

    def deal(self, table: BluffState, pack: list[Card]) -> None:
        table.deal_out(pack, len(pack))
        self._begin(table, table.dealer if self.dealer_leads else table.turn)

    def lay_out(self, table: BluffState, position: Position) -> None:
        self.lay_out_zones(table, position)
        if self.first_rank:
            table.rank = RANKS_BY_WORD.get(position.word("rank", [*RANKS_BY_WORD]), table.rank)
        going_out.seat_out_empty_hands(table)
        self._begin(table, table.turn)

    def _begin(self, table: BluffState, leader: int) -> None:
        for seat in range(self.seats):
            claims.discard_fours(table, seat)
        claims.see_who_is_out(table)
        table.turn = table.or_next(leader)

    def notes(self, table: BluffState) -> list[Text]:
        gone: list[Text] = []
        if table.gone:
            gone = [Message("Gone: {ranks:ranks comma}", ranks=sorted(table.gone))]
        if table.phase == "answer" and table.batch:
            return [Message("The claim: {claim}", claim=table.claim()), *gone]
        return [Message("To be claimed: {rank:ranks}", rank=table.rank)] if table.rank else gone

    def settle(
        self, table: BluffState, free: list[tuple[list[Card], int]], generator: Random
    ) -> None:
        """People mostly tell the truth, so most guesses make the latest claim true."""
        if table.rank and generator.random() < _TRUTHFULNESS:
            claimed = [(cards, at) for cards, at in free if cards is table.batch]
            false = [at for _, at in claimed if table.batch[at].rank != table.rank]
            true = [(c, at) for c, at in free if c is not table.batch and c[at].rank == table.rank]
            true.sort(key=lambda _: generator.random())
            for at, (cards, other) in zip(false, true, strict=False):
                table.batch[at], cards[other] = cards[other], table.batch[at]
