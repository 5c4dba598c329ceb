"""Kozel, the modern Goat: several cards are led at once, and beaten card for card."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import permutations

from cardlore.core.actions import Action, AnySet, Phase, Rule
from cardlore.core.cards import FACES, NO_SUIT, Card
from cardlore.core.errors import SetupError
from cardlore.core.former import Say, Teller, Why, Zone, count, listed
from cardlore.core.luck import Luck
from cardlore.core.moves import Move
from cardlore.core.options import Option, Value
from cardlore.core.packs import pack_of
from cardlore.core.position import Position
from cardlore.core.seats import clockwise, deal_round, from_left_of
from cardlore.core.state import Result
from cardlore.core.state import ScoreLine as Line
from cardlore.core.trick_games import TrickRules
from cardlore.core.tricks import Tricks, ace_ten, draw_one_each
from cardlore.core.zones import EVERYONE, hand_id

HAND_SIZE = 4
TOP_CARD = FACES["6S"]
_SUIT_OF = {card: card.suit for card in pack_of(36)} | {TOP_CARD: NO_SUIT}


@dataclass(slots=True, kw_only=True)
class Sets(Tricks):
    """Kozel's state. Won cards may be unseen, so `points` is not kept up."""

    laid: list[list[Card]] = field(default_factory=list)
    face_up: tuple[int, ...] = ()
    """Who has played face up to the trick. The last of them is winning."""
    is_doubled: bool = False


def _one_suit(cards: Sequence[Card]) -> bool:
    return len({_SUIT_OF[card] for card in cards}) == 1


def _why_mixed(sets: Sets, move: Move) -> Why:
    text = f"{TOP_CARD} has no suit, so it is led alone."
    if TOP_CARD not in move.cards:
        text = f"{listed(move.cards)} are not of one suit. Lead up to four cards of one suit."
    return Why(text, "Lead cards of one suit.", move.cards)


def _best(sets: Sets) -> list[Card]:
    return sets.laid[sets.face_up[-1]]


def _beating(sets: Sets, moves: Sequence[Move]) -> list[Move]:
    best = _best(sets)
    if len(best) == 1:
        beaters = sets.order.beaters[best[0]]
        return [move for move in moves if move.cards[0] in beaters]
    beats = sets.order.beats
    return [
        m for m in moves if any(all(map(beats, cards, best)) for cards in permutations(m.cards))
    ]


def _why_not_beaten(sets: Sets, move: Move) -> Why:
    text = f"{listed(move.cards)} can't beat {listed(_best(sets))}"
    text += " card for card." if len(move.cards) > 1 else "."
    return Why(text, text, (*move.cards, *_best(sets)))


def _as_many(sets: Sets) -> range:
    led = len(_best(sets))
    return range(led, led + 1)


_AS_MANY = AnySet[Sets](
    "answer",
    _as_many,
    lambda sets, move: Why(f"Play exactly {count(len(_best(sets)))}, as many as were led."),
)


class Kozel(TrickRules[Sets]):
    """Two sides. Scores are penalties."""

    offered = (Option("target", "Penalties that lose", {12: "12", 6: "6"}, range(1, 100)),)
    rule_ids = (
        "goal", "pack", "card-points", "six-of-spades", "partners", "deal", "lead", "answer",
        "beat", "trick", "refill", "penalties", "level", "match",
    )  # fmt: skip
    ending_ids = ("penalties", "level", "match")

    def __init__(self, players: int, options: Mapping[str, Value]) -> None:
        super().__init__(players, options)
        self.pack = pack_of(36)
        self.player_counts = (2, 4)
        self.order_under = partial(ace_ten, top_trumps=(TOP_CARD,))

    def all_phases(self) -> dict[str, Phase[Sets]]:
        sizes = range(1, HAND_SIZE + 1)
        shape = AnySet[Sets]("lead", lambda sets: sizes, _why_mixed, (), _one_suit, _SUIT_OF.get)
        beat = Action("play", "Beat with $cards", self._lay, shape=_AS_MANY)
        answers = [
            replace(beat, checks=[Rule("beat", _beating, _why_not_beaten)]),
            replace(beat, verb="discard", label="Lay $cards face down"),
        ]
        lead = Say("Lead one to four cards of one suit.", "Play cards of one suit.")
        answer = Say(
            "Beat every card, or lay as many face down.", "Pick as many cards as were led."
        )
        return self.between_deals() | {
            "lead": Phase("lead", lead, [Action("play", "Lead $cards", self._lay, shape=shape)]),
            "follow": Phase("answer", answer, answers),
        }

    def new_match(self, luck: Luck, tell: Teller | None) -> Sets:
        return Sets(luck=luck, narration=tell, hands=[], scores=[0] * self.seats)

    def clear(self, match: Sets) -> None:
        super().clear(match)
        match.laid, match.face_up = [[] for _ in range(self.seats)], ()

    def deal(self, match: Sets, pack: list[Card]) -> None:
        seats = from_left_of(range(self.seats), match.dealer)
        deal_round(pack, match.hands, seats, HAND_SIZE * self.seats)
        match.turn, match.stock = seats[0], [pack.pop(), *pack]
        self.name_trumps(match, match.stock[0])

    def lay_out(self, match: Sets, position: Position) -> None:
        self.lay_out_play(match, position)
        match.is_doubled = position.word("doubled", ["on", "off"]) == "on"
        if len(match.stock) % self.seats or not 0 < min(map(len, match.hands)) <= HAND_SIZE:
            raise SetupError("Each hand has one to four cards, and the stock must go round evenly.")

    def _lay(self, sets: Sets, move: Move) -> None:
        seat, is_face_up = sets.turn, move.verb == "play"
        for card in move.cards:
            sets.hands[seat].remove(card)
        sets.laid[seat] += move.cards
        if sets.teller and is_face_up:
            rule, verb = ("beat", "beat$s that with") if sets.face_up else ("lead", "lead$s")
            sets.teller(rule, f"$who {verb} $cards.", seat, move.cards)
        elif sets.teller:
            text = "$who lay$s $cards face down."
            sets.teller("answer", text, seat, move.cards, seen_by=(seat,), source=hand_id(seat))
        sets.face_up += (seat,) * is_face_up
        sets.turn, sets.phase = (seat + 1) % self.seats, "follow"
        if sets.turn == sets.face_up[0]:
            self._take(sets, sets.face_up[-1])

    def _take(self, sets: Sets, winner: int) -> None:
        for cards in sets.laid:
            sets.won[winner] += cards
        sets.tricks[winner] += 1
        if sets.teller:  # Nobody looks at the last trick of a playout.
            shown = [(card, seat) for seat in sets.face_up for card in sets.laid[seat]]
            sets.last_trick = tuple(card for card, _ in shown), tuple(seat for _, seat in shown)
            text = "$who played last face up, and take$s the trick."
            sets.teller("trick", text, winner, sets.last_trick[0], to=f"won-{winner}", takes=True)
        sets.laid, sets.face_up = [[] for _ in range(self.seats)], ()
        sets.turn, sets.phase = winner, "lead"
        while sets.stock and len(sets.hands[winner]) < HAND_SIZE:
            draw_one_each(sets, clockwise(range(self.seats), winner))
        if not sets.hands[winner]:
            self._count(sets)

    def _count(self, sets: Sets) -> None:
        worth, sides = sets.order.points, [range(side, self.seats, 2) for side in range(2)]
        totals = [
            sum(sets.points[s] + sum(worth[c] for c in sets.won[s]) for s in side) for side in sides
        ]
        low = min(totals)
        losers, winners = sides if totals[0] == low else sides[::-1]
        if low == max(totals):
            sets.is_doubled = True
            sets.score(0, Line("level", f"{low} each", 0))
            if sets.teller:
                sets.teller("level", f"It is {low} each. The next penalty is doubled.", points=0)
            sets.end_deal((), "level")
            return
        penalty = 2 if low > 30 else 4 if any(sets.tricks[seat] for seat in losers) else 6
        reason = "no trick" if penalty == 6 else f"{low} points against {max(totals)}"
        lines = [Line("penalties", reason.capitalize(), penalty)]
        lines += [Line("level", "Doubled after a level deal", penalty)] * sets.is_doubled
        taken, sets.is_doubled = [sets.score(seat, *lines) for seat in losers], False
        if sets.teller:
            text = (
                f"$whose side has {reason}: a{' doubled' * (len(lines) > 1)} penalty of {taken[0]}."
            )
            sets.teller("penalties", text, losers[0], points=taken[0])
        if sets.scores[losers[0]] >= int(self.options["target"]):
            sets.win(winners, "The other side has too many penalties, so $whose side wins.")
        else:
            sets.end_deal(winners, "penalties")

    def standing(self, state: Sets) -> Result:
        return Result.by_score([-penalty for penalty in state.scores], "match")

    def zones(self, state: Sets) -> list[Zone]:
        seats = clockwise(range(self.seats), state.face_up[0]) if state.face_up else ()
        return super().zones(state) + [
            Zone(
                f"laid-{seat}",
                "Play",
                state.laid[seat],
                "row",
                seat,
                EVERYONE if seat in state.face_up else (),
            )
            for seat in seats
        ]

    def badges(self, state: Sets, seat: int) -> list[str]:
        badges = [count(state.tricks[seat], "trick"), f"penalties {state.scores[seat]}"]
        badges += [f"team {seat % 2 + 1}"] * (self.seats > 2)
        return badges + ["winning"] * (state.face_up[-1:] == (seat,))

    def notes(self, state: Sets) -> list[str]:
        return ["6♠ beats everything", *["The next penalty is doubled"] * state.is_doubled]
