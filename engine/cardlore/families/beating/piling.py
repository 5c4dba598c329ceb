"""Own Trumps and the Navalkas: beat the top card, and pile another on it."""

from collections.abc import Callable, Mapping, Sequence

from cardlore.core.actions import Action, Phase, Rule
from cardlore.core.cards import SIX, SUITS, Card
from cardlore.core.errors import SetupError
from cardlore.core.former import Say, Teller, Why, listed, suits_named
from cardlore.core.luck import Luck
from cardlore.core.moves import Move
from cardlore.core.notation import read_suit
from cardlore.core.options import Option, Value
from cardlore.core.packs import pack_of
from cardlore.core.position import Position
from cardlore.core.rounds import PLAY_ON
from cardlore.core.twists import twist
from cardlore.core.zones import hand_id
from cardlore.families.beating.common import ANSWER, LEAD, MUST_BEAT, Beating, BeatingRules

NAVALKA_HAND = 5


def _free_suits(state: Beating, bare: Sequence[Move] = ()) -> list[Move]:
    return [Move("name", word=suits_named(suit)) for suit in SUITS if suit not in state.trumps]


def _why_not_free(state: Beating, move: Move) -> Why:
    return Why(
        f"Choose a suit that nobody has: {listed((m.word for m in _free_suits(state)), 'or')}."
    )


class OwnTrumps(BeatingRules[Beating]):
    """In the plain game everyone chooses a trump suit, and the whole pack is dealt."""

    offered = (PLAY_ON, Option.switch("own-sixes", "Each six goes to its suit's owner"), MUST_BEAT)
    rule_ids = (
        "goal", "pack", "own-suit", "deal", "lead", "beat", "pile-on", "pick-up", "going-out",
        "last-one-in", "turn-cap",
    )  # fmt: skip
    ending_ids = ("going-out", "last-one-in", "turn-cap")

    def __init__(self, players: int, options: Mapping[str, Value]) -> None:
        super().__init__(players, options)
        self.pack = pack_of(36)
        self.player_counts = range(2, 5)
        self.has_turn_up = False
        self.shared_deal: Callable[[OwnTrumps, Beating, list[Card]], None] | None = None
        """The deal, where everyone has the same trumps."""
        self.takes_whole_pile = True
        self.draws: Callable[[Beating, int], int] = lambda state, played: 0

    def all_phases(self) -> dict[str, Phase[Beating]]:
        pile_on = Say("Now lay any card on top, for the next player.", "Now put any card on top.")
        phases = {
            "lead": Phase("lead", LEAD, [Action("play", "Lead $cards", self._lay)]),
            "answer": Phase("beat", ANSWER, self.answers(self._beat, self._take)),
            "pile-on": Phase("pile-on", pile_on, [Action("play", "Pile on $cards", self._lay)]),
        }
        name = Action(
            "name",
            "Choose $word",
            self._name,
            shape=Rule("own-suit", _free_suits, _why_not_free),
            bare=True,
        )
        choose = Phase(
            "own-suit", Say("Choose your own trump suit.", "Pick your own suit."), [name]
        )
        return phases if self.shared_deal else phases | {"own-suit": choose}

    def new_state(self, luck: Luck, tell: Teller | None) -> Beating:
        return Beating(luck=luck, narration=tell, hands=[], phase="lead", trumps=[""] * self.seats)

    def deal(self, state: Beating, pack: list[Card]) -> None:
        if self.shared_deal:
            self.shared_deal(self, state, pack)
        else:
            state.stock, state.phase = pack, "own-suit"

    def lay_out(self, state: Beating, position: Position) -> None:
        if self.shared_deal:
            super().lay_out(state, position)
        else:
            given = position.suits("trump")
            state.trumps = [*given, *(suit for suit in SUITS if suit not in given)][: self.seats]
            self.seat_out_empty_hands(state)
            if len(set(state.trumps)) < self.seats:
                raise SetupError('Name a different trump suit for each seat, as in trump="H D".')
        state.pile = position.pile("pile")
        state.phase = "answer" if state.pile else "lead"
        if state.stock and not (all(state.hands) and self.has_turn_up):
            raise SetupError("A stock needs a game with drawing, and everyone to hold cards.")

    def _name(self, state: Beating, move: Move) -> None:
        state.trumps[state.turn] = read_suit(move.word)
        if state.teller:
            state.teller("own-suit", f"$who choose$s {move.word}.", state.turn)
        state.turn = state.after(state.turn)
        if all(state.trumps):
            state.deal_out(state.stock, len(state.stock))
            state.phase = "lead"
            if self.options["own-sixes"]:
                self._hand_out_sixes(state)

    @staticmethod
    def _hand_out_sixes(state: Beating) -> None:
        for hand in state.hands:
            for six in [card for card in hand if card.rank == SIX and card.suit in state.trumps]:
                owner = state.trumps.index(six.suit)
                hand.remove(six)
                state.hands[owner].append(six)
                if state.teller:
                    state.teller(
                        "own-suit", "$cards goes to $who.", owner, [six], to=hand_id(owner)
                    )

    def _lay(self, state: Beating, move: Move) -> None:
        is_lead = state.phase == "lead"
        state.lay(move, state.phase, "lead$s" if is_lead else "pile$s on")
        self._played(state, 1 if is_lead else 2)

    def _beat(self, state: Beating, move: Move) -> None:
        state.lay(move, "beat", f"beat$s {state.pile[-1]} with")
        if state.hands[state.turn]:
            state.phase = "pile-on"
        else:
            self._played(state, 1)

    def _played(self, state: Beating, cards: int) -> None:
        state.draw(state.turn, self.draws(state, cards), "refill", bottom_shows=True)
        state.empty_hands_go_out(first_out_wins=not self.options["play-on"])
        state.end_turn(state.after(state.turn), "answer")

    def _take(self, state: Beating, move: Move) -> None:
        left = 0 if self.takes_whole_pile else len(state.pile) - 1
        state.give(state.turn, state.pile[left:], "pick-up")
        state.discard(state.pile[:left], "pick-up", "The rest of the pile is discarded.")
        state.pile = []
        state.end_turn(state.after(state.turn), "lead")

    def badges(self, state: Beating, seat: int) -> list[str]:
        own = "" if self.shared_deal else suits_named(state.trumps[seat] or "")
        return super().badges(state, seat) + [f"trumps: {own}"] * bool(own and state.trumps[seat])


def _deal_five(rules: OwnTrumps, state: Beating, pack: list[Card]) -> None:
    rules.name_trumps(state, pack[0])
    state.deal_out(pack, NAVALKA_HAND * rules.seats)
    state.stock = pack


@twist(
    "navalka",
    adds=["refill"],
    removes=["own-suit"],
    options=[
        PLAY_ON.defaulting_to(True),
        Option("refill", "Draw", {"replace": "As many as you played", "up-to-five": "Up to five"}),
        Option("pick-up", "Pick up", {"whole-pile": "The whole pile", "top-card": "The top card"}),
    ],
    drops=["own-sixes"],
)
def navalka(rules: OwnTrumps) -> None:
    def draws(state: Beating, played: int) -> int:
        short = NAVALKA_HAND - len(state.hands[state.turn])
        return played if rules.options["refill"] == "replace" else short

    rules.player_counts = range(2, 7)
    rules.shared_deal, rules.has_turn_up, rules.draws = _deal_five, True, draws
    rules.takes_whole_pile = rules.options["pick-up"] == "whole-pile"


def _deal_all(rules: OwnTrumps, state: Beating, pack: list[Card]) -> None:
    shown = state.deal_out(pack, len(pack))[-1]
    if all(any(card.suit == shown.suit for card in hand) for hand in state.hands):
        rules.name_trumps(state, shown)
    else:
        if state.teller:
            state.teller("deal", "Someone has no trump, so the cards are dealt again.")
        _deal_all(rules, state, rules.gathered(state))


@twist("navalka-open", parts=[navalka], removes=["refill"], drops=["refill", "pick-up"])
def open_navalka(rules: OwnTrumps) -> None:
    rules.shared_deal, rules.has_turn_up, rules.takes_whole_pile = _deal_all, False, False
