"""Believe It or Not, and Cheat: cards go down unseen, and what is said of them may be false."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from cardlore.core.actions import Action, AnySet, Phase, Rule
from cardlore.core.cards import ACE, Card
from cardlore.core.former import RANK_NAMES, Say, Teller, Why, Zone, count, ranks_named
from cardlore.core.luck import Luck
from cardlore.core.moves import Move
from cardlore.core.options import Option, Value
from cardlore.core.packs import pack_of
from cardlore.core.position import Position
from cardlore.core.rounds import PLAY_ON, Circle, CircleRules
from cardlore.core.sets import rank_of
from cardlore.core.twists import twist
from cardlore.core.zones import EVERYONE, hand_id

OF_A_RANK = 4
_TRUTHFULNESS = 0.7
RANK_OF = {ranks_named(rank): rank for rank in range(2, ACE + 1)}
_NAMING = {rank: Move("name", word=word) for word, rank in RANK_OF.items()}


@dataclass(slots=True, kw_only=True)
class Claims(Circle):
    """`batch` is the latest play, which `claimant` calls `rank`. Earlier ones are the `pile`."""

    rules: "Bluff" = field(compare=False)
    pile: list[Card] = field(default_factory=list)
    batch: list[Card] = field(default_factory=list)
    claimant: int = 0
    rank: int = 0
    gone: tuple[int, ...] = ()
    """The ranks whose four cards have been discarded."""
    exposed: tuple[Card, ...] = ()


def _claimed(claims: Claims) -> str:
    cards = len(claims.batch)
    return (
        f"one {RANK_NAMES[claims.rank]}"
        if cards == 1
        else f"{RANK_NAMES[cards]} {ranks_named(claims.rank)}"
    )


def _discard_fours(claims: Claims, seat: int) -> None:
    hand = claims.hands[seat]
    ranks = [*map(rank_of, hand)] if claims.rules.discards_fours else []
    for rank in dict.fromkeys(ranks):
        if ranks.count(rank) == OF_A_RANK:
            four = [card for card in hand if card.rank == rank]
            hand[:] = [card for card in hand if card.rank != rank]
            claims.gone += (rank,)
            claims.discards += four
            if claims.teller:
                claims.teller(
                    "fours", f"$who discard$s four {ranks_named(rank)}.", seat, four, to="discard"
                )


def _lay(claims: Claims, move: Move) -> None:
    seat, rule = claims.turn, claims.rules.phases[claims.phase].rule
    claims.pile += claims.batch
    claims.batch, claims.claimant, claims.exposed = list(move.cards), seat, ()
    for card in move.cards:
        claims.hands[seat].remove(card)
    if claims.teller:
        text = "$who lay$s $cards face down."
        claims.teller(rule, text, seat, move.cards, seen_by=(seat,), source=hand_id(seat))
    if claims.rank:
        _announce(claims, rule)
    else:
        claims.phase = "name"


def _name(claims: Claims, move: Move) -> None:
    claims.rank = RANK_OF[move.word]
    _announce(claims, "claim")


def _announce(claims: Claims, rule: str) -> None:
    seat = claims.claimant
    if claims.teller:
        claims.teller(rule, f'$who say$s "{_claimed(claims)}".', seat, takes=True)
    claims.end_turn(claims.after(seat), "answer")
    if not claims.hands[seat] and claims.result is None:
        if claims.teller:
            claims.teller("last-cards", "Last cards are always doubted.")
        _doubt(claims)


def _doubt(claims: Claims, move: Move | None = None) -> None:
    doubter, batch = claims.turn, claims.batch
    is_true = all(card.rank == claims.rank for card in batch)
    taker, cards = doubter if is_true else claims.claimant, claims.pile + batch
    claims.hands[taker] += cards
    claims.pile, claims.batch, claims.exposed = [], [], tuple(batch)
    if claims.teller:
        claims.teller(
            "doubt", "$who doubt$s it, and turn$s up $cards.", doubter, batch, to=hand_id(taker)
        )
        text = f"It was {'true' if is_true else 'a bluff'}. $who take$s {count(len(cards))}."
        claims.teller("doubt", text, taker, takes=True)
    first_out_wins = not claims.rules.options["play-on"]
    if claims.empty_hands_go_out(first_out_wins=first_out_wins):
        return
    _discard_fours(claims, taker)
    if not claims.empty_hands_go_out(first_out_wins=first_out_wins):
        claims.rules.after_doubt(claims, claims.after(doubter) if is_true else doubter)


def _new_round(claims: Claims, leader: int) -> None:
    claims.rank = 0
    claims.end_turn(leader, "lead")


def _nameable(claims: Claims, bare: Sequence[Move]) -> list[Move]:
    ranks = range(claims.rules.pack[0].rank, ACE + 1)
    return [_NAMING[rank] for rank in ranks if rank not in claims.gone]


def _why_not_named(claims: Claims, move: Move) -> Why:
    if RANK_OF.get(move.word) in claims.gone:
        return Why(f"All four {move.word} have been discarded. Name another rank.")
    return Why('Name a rank of this pack, as in "name aces".')


def _laying(rule: str, most: int) -> Action[Claims]:
    why = Why(f"Lay at most {count(most)}.", f"Too many! {most} is the most.")
    sizes = range(1, most + 1)
    shape = AnySet[Claims](rule, lambda claims: sizes, lambda claims, move: why)
    return Action("lay", "Lay $cards", _lay, shape=shape)


_DOUBT = Action("doubt", "I doubt it!", _doubt, bare=True)


def _plain_phases(rules: "Bluff") -> dict[str, Phase[Claims]]:
    follow = rules.options["max-follow"]
    lead = Say("Lay some cards face down. You will name them next.", "Pick cards to put down.")
    name = Say("Say what they are. It need not be true.", "What will you say they are?")
    answer = Say("Add cards as the same rank, or doubt.", "Add your own cards, or doubt it.")
    naming = Action(
        "name", "$word", _name, shape=Rule("claim", _nameable, _why_not_named), bare=True
    )
    believe = _laying("believe", follow if isinstance(follow, int) else rules.largest_batch)
    return {
        "lead": Phase("claim", lead, [_laying("claim", rules.largest_batch)]),
        "name": Phase("claim", name, [naming]),
        "answer": Phase("believe", answer, [believe, _DOUBT]),
    }


class Bluff(CircleRules[Claims]):
    """The plain game: one rank a round, and only the next player doubts."""

    offered = (
        Option("pack", "Pack", {36: "36 cards", 52: "52 cards"}),
        Option("max-batch", "Most cards laid at once", {4: "4", 3: "3"}),
        Option("max-follow", "Most cards added at once", {"as-max-batch": "The same", 2: "2"}),
        PLAY_ON,
    )
    rule_ids = (
        "goal", "pack", "deal", "fours", "claim", "believe", "doubt", "last-cards", "going-out",
        "last-one-in", "turn-cap",
    )  # fmt: skip
    ending_ids = ("last-cards", "going-out", "last-one-in", "turn-cap")

    def __init__(self, players: int, options: Mapping[str, Value]) -> None:
        super().__init__(players, options)
        self.pack = pack_of(int(options["pack"]))
        self.player_counts = range(2, 7)
        self.largest_batch = int(options["max-batch"])
        self.discards_fours = self.dealer_leads = True
        self.first_rank = 0
        """The rank that must be claimed first. With 0, a leader names one."""
        self.phases_of: Callable[[Bluff], dict[str, Phase[Claims]]] = _plain_phases
        self.after_doubt: Callable[[Claims, int], None] = _new_round

    def all_phases(self) -> dict[str, Phase[Claims]]:
        return self.phases_of(self)

    def new_state(self, luck: Luck, tell: Teller | None) -> Claims:
        return Claims(
            rules=self, luck=luck, narration=tell, hands=[], phase="lead", rank=self.first_rank
        )

    def deal(self, state: Claims, pack: list[Card]) -> None:
        state.deal_out(pack, len(pack))
        self._begin(state, state.dealer if self.dealer_leads else state.turn)

    def lay_out(self, state: Claims, position: Position) -> None:
        state.pile = position.pile("pile")
        if self.first_rank:
            state.rank = RANK_OF.get(position.word("rank", list(RANK_OF)), state.rank)
        self.seat_out_empty_hands(state)
        self._begin(state, state.turn)

    def _begin(self, claims: Claims, leader: int) -> None:
        for seat in range(self.seats):
            _discard_fours(claims, seat)
        claims.empty_hands_go_out(first_out_wins=not self.options["play-on"])
        claims.turn = claims.or_next(leader)

    def zones(self, state: Claims) -> list[Zone]:
        return [
            *super().zones(state),
            Zone("pile", "Pile", state.pile, "stack"),
            Zone("batch", "Latest cards", state.batch, "row", state.claimant, (state.claimant,)),
            Zone("last", "Turned up", list(state.exposed), "row", None, EVERYONE, echo=True),
        ]

    def notes(self, state: Claims) -> list[str]:
        gone = [f"Gone: {', '.join(map(ranks_named, sorted(state.gone)))}"] * bool(state.gone)
        if state.phase == "answer" and state.batch:
            return [f"The claim: {_claimed(state)}", *gone]
        return [f"To be claimed: {ranks_named(state.rank)}"] if state.rank else gone

    def settle(self, state: Claims, free: list[tuple[list[Card], int]], generator: Random) -> None:
        """People mostly tell the truth, so most guesses make the latest claim true."""
        if state.rank and generator.random() < _TRUTHFULNESS:
            claimed = [(cards, at) for cards, at in free if cards is state.batch]
            false = [at for _, at in claimed if state.batch[at].rank != state.rank]
            true = [(c, at) for c, at in free if c is not state.batch and c[at].rank == state.rank]
            true.sort(key=lambda _: generator.random())
            for at, (cards, other) in zip(false, true, strict=False):
                state.batch[at], cards[other] = cards[other], state.batch[at]

    def ladder(self) -> list[tuple[int, int | None]]:
        return []


# Cheat: the rank rises by itself, and anyone may challenge.


def _next_rank(claims: Claims, _: int = 0) -> None:
    claims.rank = 2 if claims.rank == ACE else claims.rank + 1
    claims.pile += claims.batch
    claims.batch, claims.turn, claims.phase = [], claims.after(claims.claimant), "lead"


def _let_it_go(claims: Claims, move: Move) -> None:
    if claims.teller:
        claims.teller("doubt", "$who let$s it go.", claims.turn)
    claims.turn = claims.after(claims.turn)
    if claims.turn == claims.claimant:
        _next_rank(claims)


def _cheat_phases(rules: Bluff) -> dict[str, Phase[Claims]]:
    lead = Say("Lay some cards face down, as the rank that is due.", "Pick cards to put down.")
    answer = Say("Challenge that claim, or let it go.", "Do you think that was true?")
    answers = [
        Action("doubt", "Cheat!", _doubt, bare=True),
        Action("pass", "Let it go", _let_it_go, bare=True),
    ]
    return {
        "lead": Phase("claim", lead, [_laying("claim", rules.largest_batch)]),
        "answer": Phase("doubt", answer, answers),
    }


@twist("cheat", removes=["fours", "believe"], drops=["pack", "max-follow"])
def cheat(rules: Bluff) -> None:
    rules.pack, rules.player_counts = pack_of(52), range(3, 9)
    rules.discards_fours = rules.dealer_leads = False
    rules.first_rank, rules.phases_of, rules.after_doubt = ACE, _cheat_phases, _next_rank
