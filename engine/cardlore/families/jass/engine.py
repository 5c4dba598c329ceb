"""Klabor: its slots, its deal and its table."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from cardlore.authoring import (
    FACES,
    FOLLOWING,
    HANDS,
    STOCK,
    Action,
    Card,
    CardGame,
    Facts,
    Match,
    Message,
    Option,
    Part,
    Phase,
    Position,
    Rank,
    SetupError,
    Text,
    TrickPlay,
    Zone,
    pack_of,
    pack_option,
    phase,
)
from cardlore.families.jass import melds
from cardlore.families.jass.bidding import CALLING
from cardlore.families.jass.melds import FINISH_DECLARING, MELD, begin_play
from cardlore.families.jass.scoring import LAST_TRICK, after_trick, score_hand
from cardlore.families.jass.state import RANKING, JassState
from cardlore.families.jass.strategy import STRATEGY

PACKET = 3
_EXTRA = Zone("extra", Message("Extra cards"), each="seat").while_filled()
_SHOWN = Zone(
    "shown",
    lambda table, _: Message("Turn-up, bottom card") if table.shown[1:] else Message("Turn-up"),
    "row",
    seen_by="everyone",
    keyword="turn-up",
)


class Klabor(CardGame[JassState]):
    """Whoever chooses trumps must outscore the other."""

    shelf = Message("Trick games")
    table = JassState
    strategy = STRATEGY
    player_counts = (2,)
    offered = (
        Option.number(
            "target", Message("Points to win"), 501, 301, 1001, 101, others=range(1, 10_001)
        ),
        pack_option(32, 24),
        Option(
            "fifty-length",
            Message("A run is worth 50 from"),
            {5: Message("Five cards"), 4: Message("Four cards")},
        ),
        Option(
            "runs",
            Message("Runs"),
            {"both-score": Message("Both players score"), "best-only": Message("Only the best")},
        ),
    )
    rule_ids = (
        "goal", "pack", "card-points", "deal", "bidding", "runs", "klabor", "bella", "best-run",
        "trick", "follow-suit", "must-trump", "must-head", "last-trick", "totals", "maker-wins",
        "maker-fails", "level", "match",
    )  # fmt: skip
    ending_ids = ("klabor", "maker-wins", "maker-fails", "level", "match")

    def configure(self) -> None:
        self.pack = pack_of(int(self.options["pack"]))
        self.bids: list[Action[JassState]] = []
        self.extra_phases: dict[str, Phase[JassState]] = {}
        self.after_pick_up: Callable[[JassState], None] = lambda table: None
        self.declarations = [MELD]
        self.fifty_length = int(self.options["fifty-length"])
        self.best_run_only = self.options["runs"] == "best-only"
        self.has_klabor = self.bella_is_shown = self.holds_level_points = True
        self.following = FOLLOWING["head"]
        self.on_card: Callable[[JassState, Card], None] | None = None

    def build_parts(self) -> Sequence[Part]:
        target, melding = int(self.options["target"]), [] if self.best_run_only else [MELD]
        self.match = Match(target=target, most_deals=1000, decides_positions=True)
        self.tricks = TrickPlay(
            after_trick=after_trick,
            ranking=RANKING,
            follow=self.following,
            with_lead=melding,
            with_follow=melding,
            on_card=self.on_card,
        )
        self.calling = replace(CALLING, others=self.bids)
        return [self.calling, self.tricks, self.match]

    def build_zones(self) -> Sequence[Zone]:
        unplayed = STOCK.but(label=Message("Not played"), layout="away")
        return [HANDS, unplayed, *self.tricks.zones(), _EXTRA, _SHOWN]

    def build_phases(self) -> dict[str, Phase[JassState]]:
        phases = self.calling.phases() | self.extra_phases
        if self.best_run_only:
            prompt = Message(
                "Have you anything to declare before the first lead?",
                child="Do you have a run to show?",
            )
            phases["declare"] = phase("runs", prompt, *self.declarations, FINISH_DECLARING)
        return phases

    def facts(self) -> Facts:
        hearts = [card for card in self.pack if card.suit == "H"]
        return super().facts() | {
            "packet": PACKET,
            "top_trumps": [Rank(FACES[card].rank) for card in RANKING.top_trumps("H")],
            "run_order": sorted(Rank(card.rank) for card in hearts),
            "shortest_run": melds.SHORTEST_RUN,
            "fifty_length": self.fifty_length,
            "klabor_length": melds.KLABOR,
            "small_run": melds.SMALL_MELD,
            "big_run": melds.BIG_MELD,
            "bella": melds.SMALL_MELD,
            "couple": [Rank(card.rank) for card in reversed(melds.BELLAS["H"])],
            "last_trick": LAST_TRICK,
        }

    def new_deal(self, table: JassState) -> None:
        table.melds, table.half_bella = (), None

    def deal(self, table: JassState, pack: list[Card]) -> None:
        table.deal_packets(pack, PACKET, PACKET, PACKET)
        for hand, extra in zip(table.hands, table.extra, strict=True):
            table.move_cards(hand[-PACKET:], hand, extra)
        table.shown, table.stock = [pack.pop()], pack
        table.tell("deal", "{cards} is turned up.", cards=table.shown)

    def lay_out(self, table: JassState, position: Position) -> None:
        start, table.held = position.word("phase", ["bidding", "melds"]), position.number("held", 0)
        self.lay_out_zones(table, position)
        if start != "bidding":
            self.tricks.lay_out(table, position)
            table.maker, table.phase = position.seat("maker", table.turn), "lead"
            if start == "melds":
                begin_play(table)
            return
        table.extra = position.by_seat("extra")
        sizes = {len(hand + extra) for hand, extra in zip(table.hands, table.extra, strict=True)}
        if len(table.shown) != 1 or len(sizes) > 1 or not all(table.hands):
            why = Message('Bidding needs one "turn-up", and as many cards for both players.')
            raise SetupError(why, "hands" if len(table.shown) == 1 else "turn-up")

    def piles_to_score(self) -> dict[str, tuple[Text, int, int]]:
        most = 6 * PACKET
        return {
            "won": (Message("The cards in your tricks"), 0, most),
            "lost": (Message("The cards in their tricks"), 0, most),
        }

    score_hand = staticmethod(score_hand)

    def badges(self, table: JassState, seat: int) -> Sequence[Text]:
        score = self.match.badges(table, seat)
        if table.maker is None:
            return [*score, *self.calling.badges(table, seat)]
        role = Message("maker") if seat == table.maker else Message("defender")
        badges = [role, *self.tricks.badges(table, seat), *score]
        for _, rule, cards, points in table.melds_of(seat):
            run = Message("run {low} to {high}: {n}", low=cards[0], high=cards[-1], n=points)
            badges.append(Message("bella: {n}", n=points) if rule == "bella" else run)
        return badges

    def notes(self, table: JassState) -> Sequence[Text]:
        return table.notes()
