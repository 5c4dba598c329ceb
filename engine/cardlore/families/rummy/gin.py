"""Gin Rummy: gather melds in secret, and knock when little is left outside them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from cardlore.authoring import (
    HANDS,
    Card,
    CardGame,
    DrawAndDiscard,
    Facts,
    Match,
    Melds,
    Message,
    Move,
    Option,
    Part,
    Phase,
    Position,
    Rule,
    ScoreLine,
    SetupError,
    Table,
    Text,
    Zone,
    only_if,
    pack_of,
    phase,
    plain_move,
)
from cardlore.families.rummy.strategy import STRATEGY

BIG_GIN, BOX, GAME_BONUS = 31, 25, 100
LIMIT, LAST_CARDS, MOST_MOVES = 10, 2, 2000


@dataclass(slots=True, kw_only=True)
class GinState(Table):
    """`limit` is the most deadwood to knock with, and `deal_winners` lasts for the match."""

    limit: int = LIMIT
    deal_winners: tuple[int, ...] = ()


class GinRummy(CardGame[GinState]):
    """A twist sets a deal's terms `after_turn_up` and `from_position`, and adds points
    `after_scoring(table, winner, points)`.
    """

    shelf = Message("Rummy games")
    table, strategy, melds = GinState, STRATEGY, Melds()
    pack, player_counts, hand_size = pack_of(52), (2,), 10
    offered = (
        Option.number("target", Message("Points to win"), 100, 250, others=range(1, 10_001)),
        Option.number("gin-bonus", Message("Bonus for gin"), 25, 20),
        Option.number("undercut-bonus", Message("Bonus for an undercut"), 25, 10),
        Option.switch("big-gin", Message("Big gin, with all eleven cards")),
        Option.switch("boxes", Message("Bonuses at the end of the match")),
    )
    ending_ids = ("less-deadwood", "undercut", "gin", "big-gin", "void", "match")
    rule_ids = (
        "goal", "pack", "deal", "melds", "deadwood", "offer", "draw", "discard", "knock", "lay-off",
        *ending_ids, "boxes",
    )  # fmt: skip

    def configure(self) -> None:
        self.after_turn_up: Callable[[GinState], None] = lambda table: None
        self.from_position: Callable[[GinState, Position], None] = lambda table, position: None
        self.after_scoring: Callable[[GinState, int, int], None] = lambda table, who, points: None

    def build_parts(self) -> Sequence[Part]:
        may_knock, label = (
            Rule("knock", self._knocking, self._why_not),
            Message("Knock with {cards}"),
        )
        endings = [DrawAndDiscard.discard_move("knock", label, self._knock, may_knock)]
        if self.options["big-gin"]:
            why = Message("For big gin, every card in your hand must be in a meld.")
            melded = only_if("big-gin", lambda t: not self.melds.as_held(t, t.turn).points, why)
            endings.append(plain_move("big-gin", Message("Big gin"), self._big_gin, melded))
        self.drawing = DrawAndDiscard(after_discard=self._after_discard, others=endings)
        self.match = Match(target=int(self.options["target"]))
        return [self.drawing, self.match, self.melds]

    def build_zones(self) -> Sequence[Zone]:
        return [HANDS.but(seen_by=lambda table, _: "everyone" if table.arranged else "owner")]

    def build_phases(self) -> dict[str, Phase[GinState]]:
        offer = Message("Take the face-up card, or pass.", child="Do you want the face-up card?")
        refused = Message("You both passed, so draw from the stock.", child="Draw a new card.")
        passing = plain_move("pass", Message("Pass"), self._pass)
        return {
            "offer": phase("offer", offer, self.drawing.take_move(), passing),
            "first-draw": phase("offer", refused, self.drawing.draw_move()),
        }

    def facts(self) -> Facts:
        bonuses = {"big_gin": BIG_GIN, "box": BOX, "game_bonus": GAME_BONUS}
        return super().facts() | bonuses | {"limit": LIMIT, "last_cards": LAST_CARDS}

    def deal(self, table: GinState, pack: list[Card]) -> None:
        super().deal(table, pack)
        table.turns = 0
        self.drawing.turn_up(table)
        self.after_turn_up(table)

    def lay_out(self, table: GinState, position: Position) -> None:
        super().lay_out(table, position)
        table.phase = position.word("phase", ["offer"]) or table.phase
        if table.phase == "offer" and not (table.stock and table.pile):
            raise SetupError(Message('The offer needs a "pile" and a "stock".'), "phase")
        self.from_position(table, position)

    def _pass(self, table: GinState) -> None:
        table.tell("offer", "{who} passes.", you="You pass.", who=table.turn)
        table.phase = "first-draw" if table.turn == table.dealer else "offer"
        table.turn, table.turns = table.after(table.turn), table.turns + 1

    def _after_discard(self, table: GinState) -> None:
        table.turns += 2  # A draw and a discard.
        if len(table.stock) > LAST_CARDS and table.turns < MOST_MOVES:
            return
        self.match.score(table, table.dealer, ScoreLine("void", Message("Nobody knocked"), 0))
        table.tell("void", "Nobody has knocked in time, so nobody scores.", points=0)
        self.match.end_deal(table, (), "void")

    def _knocking(self, table: GinState, cards: Sequence[Card]) -> list[Card]:
        left = self.melds.after_discard(table.hands[table.turn])
        return [card for card in cards if left[card] <= table.limit]

    def _why_not(self, table: GinState, move: Move) -> Message:
        return Message(
            "Without {card} your deadwood is {n}. To knock, it must be {limit} or less.",
            child="Your spare cards would add up to {n}. You need {limit} or less.",
            card=move.cards[0],
            n=self.melds.after_discard(table.hands[table.turn])[move.cards[0]],
            limit=table.limit,
        )

    def _big_gin(self, table: GinState) -> None:
        self._knock(table, ScoreLine("big-gin", Message("Big gin"), BIG_GIN))

    def _knock(self, table: GinState, big_gin: ScoreLine | None = None) -> None:
        knocker, defender = table.turn, table.after(table.turn)
        table.tell("knock", "{who} knocks.", you="You knock.", who=knocker)
        own, other = self.melds.show_down(table, knocker, defender)
        if not own:
            gin = ScoreLine("gin", Message("Gin"), int(self.options["gin-bonus"]))
            self._score(table, knocker, other, own, big_gin or gin)
        elif own < other:
            self._score(table, knocker, other, own)
        else:
            bonus = ScoreLine("undercut", Message("Undercut"), int(self.options["undercut-bonus"]))
            self._score(table, defender, own, other, bonus)

    def _score(self, table: GinState, winner: int, high: int, low: int, *bonus: ScoreLine) -> None:
        rule, lead = "less-deadwood", Message("{high} − {low}", high=high, low=low)
        said = Message("{who} scores {lead} = {points}.", you="You score {lead} = {points}.")
        if bonus:
            rule, name, n = bonus[0]
            said = Message(
                "{name}! {who} scores {lead}, and a bonus of {n}: {points} in all.",
                you="{name}! You score {lead}, and a bonus of {n}: {points} in all.",
            )(name=name, n=n)
        line = ScoreLine("deadwood", Message("Deadwood {lead}", lead=lead), high - low)
        points = self.match.score(table, winner, line, *bonus)
        table.tell(rule, said, who=winner, lead=lead, points=points)
        self.after_scoring(table, winner, points)
        table.deal_winners += (winner,)
        self.match.end_deal(table, [winner], rule)
        if table.result and self.options["boxes"] and not table.is_position:
            self._add_boxes(table, winner)
            table.result = replace(table.result, scores=tuple(table.scores))

    def _add_boxes(self, table: GinState, winner: int) -> None:
        self.match.score(table, winner, ScoreLine("boxes", Message("Match won"), GAME_BONUS))
        for seat in table.still_in():
            won = table.deal_winners.count(seat)
            line = ScoreLine("boxes", Message("Deals won: {n}", n=won), BOX * won)
            self.match.score(table, seat, line)
        table.tell("boxes", "With the bonuses, the scores are {scores}.", scores=table.scores)

    def piles_to_score(self) -> dict[str, tuple[Text, int, int]]:
        most = self.hand_size + bool(self.options["big-gin"])
        return {
            "hand": (Message("Your hand, after you knocked"), self.hand_size, most),
            "other": (Message("Your opponent's hand"), self.hand_size, self.hand_size),
        }

    def score_hand(self, count: Any) -> tuple[Text, list[tuple[Text, list[ScoreLine]]]]:
        table = count.table()
        table.hands = [list(count.cards["hand"]), list(count.cards["other"])]
        deadwood, is_big = self.melds.best(table.hands[0]).points, table.hands[0][self.hand_size :]
        if deadwood > (limit := 0 if is_big else table.limit):
            why = Message("Your deadwood is {n}. It must be {limit} or less.", n=deadwood)
            line = ScoreLine("big-gin" if is_big else "knock", why(limit=limit))
            return Message("You could not knock"), [(Message("Your hand"), [line])]
        (self._big_gin if is_big else self._knock)(table)
        shown = [event for event in table.narration if event.shows]
        hands = [ScoreLine(event.rule, event.message) for event in shown]
        winner = table.deal_winners[-1]
        upshot = Message("{who} scores {n}", you="You score {n}", who=winner, n=max(table.scores))
        return upshot, [
            (Message("The hands"), hands),
            (Message("The score"), count.written(table, winner)),
        ]

    def notes(self, table: GinState) -> Sequence[Text]:
        return [*super().notes(table), Message("Knock on {n} or less", n=table.limit)]

    def private_notes(self, table: GinState, seat: int) -> Sequence[Text]:
        note = Message("Your deadwood: {n}")
        if (table.turn, table.phase) == (seat, "discard"):
            note = Message("Your deadwood: {n}, before you discard")
        return [] if table.arranged else [note(n=self.melds.as_held(table, seat).points)]
