"""Crazy Eights: its slots, its deal and its penalties."""

from collections.abc import Callable, Sequence
from typing import Any

from cardlore.authoring import (
    ACE,
    EIGHT,
    HANDS,
    PILE,
    QUEEN,
    STOCK,
    TWO,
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
    ScoreLine,
    SetupError,
    Text,
    Zone,
    a_suit,
    card_move,
    pack_of,
    phase,
    pips,
    plain_move,
    typed_move,
)
from cardlore.families.shedding import eights_turn as turn
from cardlore.families.shedding.eights_turn import EightsState
from cardlore.families.shedding.strategy import EIGHTS

WILD_PENALTY = 50
Lines = list[list[ScoreLine]]


def of_rank(rank: int, cards: int) -> dict[Card, int]:
    """For `pick_ups`: every card of a rank makes the next player draw so many."""
    return {card: cards for card in pack_of(52) if card.rank == rank}


def _bury_wild_cards(table: EightsState) -> None:
    while (card := table.stock.pop()).rank == table.rules.wild:
        table.stock.insert(len(table.stock) // 2, card)
    table.pile.append(card)
    table.tell("deal", "{cards} is turned up.", cards=table.pile)


class CrazyEights(CardGame[EightsState]):
    """Scores are penalties. A rank that does nothing special is None."""

    shelf, table, strategy = Message("Shedding games"), EightsState, EIGHTS
    player_counts = range(2, 6)
    has_order = False
    offered = (
        Option.number("target", Message("The match ends at"), 100, 200, others=range(1, 1000)),
        Option(
            "draw",
            Message("In a turn you may draw"),
            {"any": Message("Any number of cards"), "one": Message("One card")},
        ),
        Option.switch("reshuffle", Message("Shuffle the pile when the stock runs out")),
        Option.switch("specials", Message("Twos, queens and aces are special")),
    )
    ending_ids, safeguard_ids = ("penalties", "match"), ("move-cap",)
    rule_ids = (
        "goal", "pack", "deal", "matching", "wild", "draw", "pass", "restock", "pick-up", "skip",
        "reverse", "penalties", "match", "move-cap",
    )  # fmt: skip

    def configure(self) -> None:
        has_specials = self.options["specials"]
        self.pack, self.hand_size = pack_of(52), 7 if self.players == 2 else 5
        self.wild, self.wild_on_wild = EIGHT, True
        self.skips: int | None = QUEEN if has_specials else None
        self.reverses: int | None = ACE if has_specials else None
        self.covered: int | None = None
        self.pick_ups = of_rank(TWO, 2) if has_specials else {}
        self.stacked_ranks: Sequence[int] = ()
        """Those whose debt can be passed on, if the game `stacks`."""
        self.stacks = self.last_card_acts = self.plays_only_drawn = False
        self.draws_one, self.restocks = (
            self.options["draw"] == "one",
            bool(self.options["reshuffle"]),
        )
        self.penalties = {EIGHT: WILD_PENALTY}
        """By rank, where they are not the pips."""
        self.length = {"target": int(self.options["target"])}
        self.start_pile: Callable[[EightsState], None] = _bury_wild_cards
        self.adjust: Callable[[EightsState, int | None, Lines], None] = lambda *_: None
        """Adds to each seat's lines, given who went out."""
        self.out_at: int | None = None
        """The least score that puts a player out of the match."""
        self.resets_at: int | None = None
        """The score that goes back to 0."""

    def build_parts(self) -> Sequence[Part]:
        length = self.length
        self.match = Match(target=length.get("target"), deals=length.get("deals"), low_wins=True)
        return [self.match]

    def build_zones(self) -> Sequence[Zone]:
        return HANDS, STOCK.but(tap=lambda t, _: "draw" if t.phase == "play" else ""), PILE

    def build_phases(self) -> dict[str, Phase[EightsState]]:
        fits = [turn.PASSES_DEBT_ON] if self.stacked_ranks else []
        fits += [turn.IS_THE_DRAWN_CARD] if self.plays_only_drawn else []
        fits += [turn.MATCHES] if self.wild_on_wild else [turn.NOT_WILD_ON_WILD, turn.MATCHES]
        may_draw = [*turn.MAY_DRAW, turn.CANNOT_COVER] if self.covered else turn.MAY_DRAW
        may_pass = [turn.OWES_NOTHING, turn.MAY_PASS] if self.stacked_ranks else [turn.MAY_PASS]
        moves = (
            card_move("play", Message("Play {cards}"), turn.play, *fits),
            plain_move("draw", Message("Draw"), turn.draw, *may_draw),
            plain_move("pass", Message("Pass"), turn.pass_turn, *may_pass),
        )
        naming = typed_move("name", Message("{suit:suits}"), turn.name, a_suit(), rule="wild")
        return {
            "play": phase("matching", self._prompt, *moves),
            "name": phase("wild", Message("Name the suit that comes next."), naming),
        }

    def _prompt(self, table: EightsState) -> Message:
        if table.owed:
            return turn.why_owing(table)
        if table.has_drawn and self.plays_only_drawn:
            return Message("Play the card that you drew, or pass.")
        if table.has_drawn:
            return Message("Play a card, or pass.")
        if not table.can_draw():
            return Message("There is nothing to draw. Play if you can, or else pass.")
        if table.is_covering:
            return Message("Cover your own card. If you can't, draw until you can.")
        if table.named:
            return Message("Play {suit:a_suit}, or draw.", suit=table.named)
        return Message(
            "Match the suit or the rank, or draw.",
            child="Match the top card, or take a new one.",
        )

    def penalty(self, card: Card) -> int:
        """What it costs to be left with a card."""
        return self.penalties.get(card.rank, pips(card))

    def ladder(self) -> list[tuple[int, int | None]]:
        return sorted({card.rank: self.penalty(card) for card in self.pack}.items())

    def facts(self) -> Facts:
        ranks = {"wild": self.wild, "skips": self.skips, "reverses": self.reverses}
        named: Facts = {k: Rank(r) for k, r in (ranks | {"covered": self.covered}).items() if r}
        if self.pick_ups:
            drawing = [card.rank for card in self.pick_ups]
            named["pick_ups"] = {
                card.rank if drawing.count(card.rank) > 1 else card: n
                for card, n in self.pick_ups.items()
            }
        # A trial deal would miscount the hands whenever its first card makes somebody draw.
        return super().facts() | named | {"hand": self.hand_size}

    def new_deal(self, table: EightsState) -> None:
        table.named, table.owed, table.direction, table.passes, table.turns = "", 0, 1, 0, 0
        table.has_drawn = table.is_covering = False
        table.out = self._knocked_out(table)
        table.turn = table.or_next(table.turn)

    def deal(self, table: EightsState, pack: list[Card]) -> None:
        super().deal(table, pack)
        self.start_pile(table)

    def lay_out(self, table: EightsState, position: Position) -> None:
        super().lay_out(table, position)
        table.out = tuple(seat for seat, hand in enumerate(table.hands) if not hand)
        table.named = "".join(position.suits("suit")[:1])
        table.owed = position.number("owed", 0) if self.stacked_ranks else 0
        top = table.pile[-1].rank if table.pile else None
        if table.named and top != self.wild:
            raise SetupError(Message("A suit is named only for a wild card on the pile."), "suit")
        if table.owed and top not in self.stacked_ranks:
            raise SetupError(Message("The card on the pile makes nobody draw."), "owed")

    def _knocked_out(self, table: EightsState) -> tuple[int, ...]:
        return tuple(s for s, n in enumerate(table.scores) if self.out_at and n >= self.out_at)

    def end_deal(self, table: EightsState, winner: int | None) -> None:
        """Score the cards that are left. With no winner, the least penalty wins the deal."""
        held = [sum(map(self.penalty, hand)) for hand in table.hands]
        lines = [[ScoreLine("penalties", Message("Cards left"), n)] for n in held]
        if winner is not None:
            goes_out = Message(
                "{who} goes out, and wins the deal.", you="You go out, and win the deal."
            )
            table.tell("goal", goes_out, who=winner)
        self.adjust(table, winner, lines)
        for seat in table.still_in():
            self._tell_score(table, seat, lines[seat])
        least = min(held[seat] for seat in table.still_in())
        winners = [s for s in table.still_in() if held[s] == least] if winner is None else [winner]
        out = self._knocked_out(table)
        left = [seat for seat in table.still_in(table.after(table.dealer)) if seat not in out]
        if len(left) < 2 and not table.is_position:
            lowest = min(table.scores[seat] for seat in table.still_in())
            self.match.win(table, [s for s in table.still_in() if table.scores[s] == lowest])
        else:
            self.match.end_deal(table, winners, "penalties", next(iter(left), None))

    def _tell_score(self, table: EightsState, seat: int, lines: list[ScoreLine]) -> None:
        points = sum(line.points or 0 for line in lines)
        total = table.scores[seat] + points
        if total == self.resets_at:
            back = Message("Exactly {n}, so back to 0", n=total)
            lines = [*lines, ScoreLine("match", back, -total)]
        self.match.score(table, seat, *lines)
        message = Message(
            "{who} scores {points}, and has {total}.", you="You score {points}, and have {total}."
        )
        if hand := table.hands[seat]:
            message = Message(
                "{who} is left with {cards}, scores {points}, and has {total}.",
                you="You are left with {cards}, score {points}, and have {total}.",
            )
        if hand or points:
            table.tell(
                "penalties", message, shows=True, who=seat, cards=hand, points=points, total=total
            )
        if total == self.resets_at:
            resets = Message(
                "{who} has exactly {n}, and goes back to 0.",
                you="You have exactly {n}, and go back to 0.",
            )
            table.tell("match", resets, who=seat, n=total)
        if seat in self._knocked_out(table):
            drops = Message("{who} drops out of the match.", you="You drop out of the match.")
            table.tell("match", drops, who=seat)

    def piles_to_score(self) -> dict[str, tuple[Text, int, int]]:
        return {"hand": (Message("The cards left in your hand"), 1, len(self.pack) // 2)}

    def score_hand(self, count: Any) -> tuple[Text, list[tuple[Text, list[ScoreLine]]]]:
        table, hand = count.table(), list(count.cards["hand"])
        table.hands[0], lines = hand, count.items("penalties", hand, self.penalty)
        self.adjust(table, None, [lines, *([] for _ in table.hands[1:])])
        total = sum(line.points for line in lines)
        return Message("You score {n}", n=total), [(Message("Your penalty"), lines)]

    def notes(self, table: EightsState) -> Sequence[Text]:
        notes = [*super().notes(table)]
        if self.out_at:
            notes.append(Message("Players drop out at {n}", n=self.out_at))
        if table.named:
            notes.append(Message("Suit to play: {suit:suits} {suit:symbol}", suit=table.named))
        if table.direction < 0 and len(table.still_in()) > 2:
            notes.append(Message("Play goes to the right"))
        return notes
