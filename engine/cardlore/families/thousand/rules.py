"""Thousand: bid for the stock, and make your bid with card points and marriages."""

from collections.abc import Sequence

from cardlore.authoring import (
    ACE,
    ACE_TEN,
    FOLLOWING,
    HANDS,
    SPOUSE,
    STOCK,
    Action,
    Auction,
    Card,
    CardGame,
    Facts,
    Match,
    Message,
    Move,
    Option,
    Part,
    Phase,
    Position,
    ScoreLine,
    SetupError,
    Text,
    TrickPlay,
    Zone,
    a_card,
    a_number,
    a_seat,
    marry_move,
    only,
    only_cards,
    only_if,
    pack_of,
    phase,
    plain_move,
    typed_move,
)
from cardlore.families.thousand import scoring
from cardlore.families.thousand.scoring import MARRIAGES, STEP, ThousandState
from cardlore.families.thousand.strategy import STRATEGY

OPENING, MOST_UNMARRIED, HIGHEST = 100, 120, 300
_HAS_TRICK = only_if(
    "marriage",
    lambda table: table.tricks[table.turn],
    Message("You must win a trick before you show a marriage."),
)
_IS_COVERED = only(
    "high-bids",
    lambda table, n: n <= max(MOST_UNMARRIED, table.bid()) or table.marriages(),
    Message("To bid over 120 you need a marriage in your hand."),
)


class Thousand(CardGame[ThousandState]):
    shelf, table, strategy = Message("Trick games"), ThousandState, STRATEGY
    pack, player_counts, hand_size = pack_of(24), (3,), 7
    offered = (
        Option.number("target", Message("Points to win"), 1000, 500),
        Option.switch("barrel", Message("The barrel"), on=True),
        Option.switch("zeros", Message("Three deals without a trick cost 120"), on=True),
        Option.switch("concede", Message("The maker may give up")),
        Option.switch("ace-marriage", Message("Four aces are a marriage")),
        Option.switch("dump", Message("555 goes back to 0")),
    )
    ending_ids = ("contract", "concede", "match")
    rule_ids = (
        "goal", "pack", "card-points", "deal", "bidding", "high-bids", "giving", "final-bid",
        "trick", "follow-suit", "must-trump", "marriage", "ace-marriage", "defenders", "zeros",
        "barrel", "dump", *ending_ids,
    )  # fmt: skip

    def build_parts(self) -> Sequence[Part]:
        self.barrel = int(self.options["target"]) - scoring.PENALTY
        self.match = Match(target=int(self.options["target"]))
        self.auction = Auction(then=self._take_stock, ends="last-bidder")
        why = Message("For that you need all four aces, and you lead one of them.")
        aces = only_cards("ace-marriage", lambda t, card: card.rank == ACE and t.has_aces(), why)
        label = Message("Show four aces and lead {cards}")
        four_aces = Action("ace-marriage", label, self._marry, [aces], checks=[_HAS_TRICK])
        self.tricks = TrickPlay(
            after_trick=self._after_trick,
            ranking=ACE_TEN,
            trumps="",
            follow=FOLLOWING["trump"],
            with_lead=[
                marry_move(self._marry, _HAS_TRICK),
                *[four_aces] * bool(self.options["ace-marriage"]),
            ],
        )
        return self.auction, self.tricks, self.match

    def build_zones(self) -> Sequence[Zone]:
        return HANDS, STOCK.but(label=Message("Stock", context="bid for"))

    def build_phases(self) -> dict[str, Phase[ThousandState]]:
        label = Message("Bid {number}")
        higher = a_number(lambda table: range(table.bid() + STEP, HIGHEST + 1, STEP))
        bid = typed_move("bid", label, self.auction.bid, higher, _IS_COVERED, rule="bidding")
        at_least = a_number(lambda table: range(table.bid(), HIGHEST + 1, STEP))
        final = typed_move("bid", label, self._settle, at_least, _IS_COVERED, rule="final-bid")
        is_due = only(
            "giving",
            lambda t, _, whom: whom not in t.given_to,
            Message("{whom} has had a card already."),
        )
        give = typed_move(
            "give",
            Message("Give {card} to {whom}"),
            self._give,
            a_card(),
            a_seat(),
            is_due,
            rule="giving",
        )
        in_time = only_if(
            "concede", lambda t: not t.given_to, Message("You have given a card, so you must play.")
        )
        concede = [plain_move("concede", Message("Give up the deal"), self._concede, in_time)]
        return {
            "bidding": phase(
                "bidding", Message("Bid more, or pass."), bid, self.auction.pass_move()
            ),
            "giving": phase(
                "giving",
                Message("Give each opponent one card."),
                give,
                *concede * bool(self.options["concede"]),
            ),
            "final-bid": phase("final-bid", Message("Keep your bid, or raise it."), final),
        }

    def facts(self) -> Facts:
        bids = {
            "opening": OPENING,
            "step": STEP,
            "most_unmarried": MOST_UNMARRIED,
            "highest": HIGHEST,
        }
        return (
            super().facts()
            | bids
            | {
                "marriages": MARRIAGES,
                "ace_marriage": scoring.ACE_MARRIAGE,
                "barrel": self.barrel,
                "penalty": scoring.PENALTY,
                "strikes": scoring.STRIKES,
                "conceded": scoring.CONCEDED,
                "dump": scoring.DUMP,
            }
        )

    def new_deal(self, table: ThousandState) -> None:
        table.given_to = ()

    def deal(self, table: ThousandState, pack: list[Card]) -> None:
        super().deal(table, pack)
        self._open(table, table.turn)

    def lay_out(self, table: ThousandState, position: Position) -> None:
        super().lay_out(table, position)
        table.zeros, table.barrel_deals = (
            position.numbers("zeros"),
            position.numbers("barrel-deals"),
        )
        if not all(table.hands):
            raise SetupError(Message("Everyone must hold cards."), "hands")
        if position.word("phase", ["bidding"]):
            if len(table.stock) != self.seats:
                raise SetupError(Message("Bidding needs a stock of three cards."), "stock")
            if not position.has("dealer"):
                table.dealer = (table.turn + 1) % self.seats
            self._open(table, (table.turn - 1) % self.seats)
            return
        table.order = ACE_TEN.under("".join(position.suits("trump")[:1]))
        table.maker, table.phase = position.seat("maker", table.turn), "lead"
        table.bids[table.maker] = position.number("bid", OPENING)

    def badges(self, table: ThousandState, seat: int) -> Sequence[Text]:
        tries = Message("barrel: try {n} of 3", n=table.barrel_deals[seat] + 1)
        barrel = [tries] if table.is_on_barrel(seat) else []
        zeros = [Message("no trick: {n} of 3", n=table.zeros[seat])] if table.zeros[seat] else []
        return [*super().badges(table, seat), *barrel, *zeros]

    def notes(self, table: ThousandState) -> Sequence[Text]:
        worth = [Message("{suit:symbol} {n}", suit=suit, n=n) for suit, n in MARRIAGES.items()]
        return [Message("Marriages: {worth:comma}", worth=worth)]

    def _open(self, table: ThousandState, eldest: int) -> None:
        table.turn = eldest
        self.auction.bid(
            table, OPENING, Message("{who} must start at {bid}.", you="You must start at {bid}.")
        )

    def _take_stock(self, table: ThousandState) -> None:
        stock, table.stock = table.stock, []
        table.turn, table.phase = table.maker or 0, "giving"
        takes = Message(
            "{who} shows the stock and takes it: {cards}.",
            you="You show the stock and take it: {cards}.",
        )
        table.give(table.turn, stock, "giving", takes)

    def _give(self, table: ThousandState, card: Card, whom: int) -> None:
        table.hand_over(table.turn, whom, [card], "giving")
        table.given_to += (whom,)
        table.phase = "final-bid" if len(table.given_to) == self.seats - 1 else "giving"

    def _settle(self, table: ThousandState, number: int) -> None:
        table.bids[table.turn], table.phase = number, "lead"
        table.tell(
            "final-bid", "{who} plays for {n}.", you="You play for {n}.", who=table.turn, n=number
        )

    def _concede(self, table: ThousandState) -> None:
        said = Message("{who} gives up the deal.", you="You give up the deal.")
        table.tell("concede", said, who=table.turn)
        lost = ScoreLine("concede", Message("Gave up"), -table.bid())
        won = ScoreLine("concede", Message("The maker gave up"), scoring.CONCEDED)
        scoring.score_deal(
            table, "concede", [lost if s == table.maker else won for s in table.still_in()]
        )

    def _marry(self, table: ThousandState, move: Move) -> None:
        seat, card = table.turn, move.cards[0]
        if card.rank == ACE:
            points, cards = scoring.ACE_MARRIAGE, [c for c in table.hands[seat] if c.rank == ACE]
            said = Message(
                "{who} shows four aces, worth {points}.", you="You show four aces, worth {points}."
            )
        else:
            points, cards, table.order = (
                MARRIAGES[card.suit],
                [card, SPOUSE[card]],
                ACE_TEN.under(card.suit),
            )
            said = Message(
                "{who} shows {cards}: a marriage, {points} points. {suit:suits} are trumps.",
                you="You show {cards}: a marriage, {points} points. {suit:suits} are trumps.",
            )
        table.points[seat] += points
        rule = "ace-marriage" if card.rank == ACE else "marriage"
        table.tell(rule, said, shows=True, who=seat, cards=cards, points=points, suit=card.suit)
        self.tricks.play(table, move)

    def _after_trick(self, table: ThousandState, winner: int) -> None:
        if not table.hands[winner]:
            scoring.score_deal(
                table, "contract", [scoring.played_out(table, s) for s in table.still_in()]
            )
