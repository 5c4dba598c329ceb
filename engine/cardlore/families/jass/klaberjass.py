"""Klaberjass: Klabor as it is played in the West."""

from collections.abc import Sequence
from dataclasses import replace

from cardlore.core.actions import Action, Phase
from cardlore.core.cards import FACES, Card
from cardlore.core.former import Say, gate
from cardlore.core.moves import Move
from cardlore.core.tricks import MUST_HEAD, POLICIES, trumps_among
from cardlore.core.twists import twist
from cardlore.core.zones import hand_id
from cardlore.families.jass.bidding import NAME, ROUND, make_trumps, void_deal
from cardlore.families.jass.engine import Klabor
from cardlore.families.jass.melds import SMALL_MELD, bella_of
from cardlore.families.jass.state import Contest, Meld


def _schmeiss(contest: Contest, move: Move) -> None:
    if contest.teller:
        contest.teller(
            "schmeiss", "$who say$s schmeiss: shall we throw the cards in?", contest.turn
        )
    contest.turn, contest.phase = 1 - contest.turn, "schmeiss"


def _refuse(contest: Contest, move: Move) -> None:
    if contest.teller:
        contest.teller("schmeiss", "$who say$s no.", contest.turn)
    contest.turn, contest.phase = 1 - contest.turn, "must-name"
    if contest.passes < ROUND:
        make_trumps(contest, contest.turn, contest.shown[0].suit)


_ANSWERS = [
    Action[Contest](
        "agree",
        "Throw the cards in",
        lambda contest, move: void_deal(contest, "schmeiss", "$who agree$s."),
        bare=True,
    ),
    Action("refuse", "Make them play", _refuse, bare=True),
]


def _show_bottom(contest: Contest) -> None:
    if contest.stock:
        contest.shown.append(contest.stock.pop(0))
        if contest.teller:
            contest.teller("bottom-card", "The bottom card is $cards.", cards=contest.shown[1:])


def _seven(contest: Contest) -> Card:
    return FACES["7" + contest.order.trump]


def _exchange(contest: Contest, move: Move) -> None:
    seat, taken, contest.shown[0] = contest.turn, contest.shown[0], _seven(contest)
    contest.hands[seat].remove(contest.shown[0])
    contest.hands[seat].append(taken)
    if contest.teller:
        contest.teller("exchange", "$who lay$s down $cards.", seat, contest.shown[:1])
        contest.teller("exchange", "$who take$s $cards for it.", seat, [taken], to=hand_id(seat))


_EXCHANGE = Action[Contest](
    "exchange",
    "Exchange the seven",
    _exchange,
    checks=[
        gate(
            "exchange",
            lambda contest: any(card.suit == contest.order.trump for card in contest.shown[:1]),
            Say("There is no exchange unless the turn-up's suit is trumps."),
        ),
        gate(
            "exchange",
            lambda contest: _seven(contest) in contest.hands[contest.turn],
            lambda contest: Say(f"Only {_seven(contest)} can be exchanged, and you don't hold it."),
        ),
        gate(
            "exchange",
            lambda contest: all(meld.seat != contest.turn for meld in contest.melds),
            Say("It is too late to exchange once you have shown a run."),
        ),
    ],
    bare=True,
)


def _claim_bella(contest: Contest, card: Card) -> None:
    seat, bella = contest.turn, bella_of(contest)
    if card not in bella:
        return
    if contest.half_bella == seat:
        contest.melds += (Meld(seat, "bella", bella, SMALL_MELD),)
        if contest.teller:
            contest.teller("bella", "$who claim$s bella, worth 20.", seat, points=SMALL_MELD)
    contest.half_bella = seat


def _head_in_trumps(contest: Contest, cards: Sequence[Card]) -> Sequence[Card]:
    return MUST_HEAD.keep(contest, cards) if trumps_among(contest, contest.trick[:1]) else cards


@twist(
    "klaberjass",
    adds=["schmeiss", "bottom-card", "exchange"],
    removes=["klabor"],
    drops=["fifty-length", "runs"],
)
def klaberjass(rules: Klabor) -> None:
    asked = Say("Throw the cards in, or make the caller play.", "Start again, or make them play?")
    rules.bids.append(Action("schmeiss", "Schmeiss", _schmeiss, bare=True))
    rules.extra_phases["schmeiss"] = Phase("schmeiss", asked, _ANSWERS)
    rules.extra_phases["must-name"] = Phase("schmeiss", Say("You must name trumps."), [NAME])
    rules.after_pick_up.append(_show_bottom)
    rules.declarations.insert(0, _EXCHANGE)
    rules.fifty_length, rules.best_run_only = 4, True
    rules.has_klabor = rules.bella_is_shown = rules.holds_level_points = False
    rules.before_card.append(_claim_bella)
    rules.following = (*POLICIES["trump"], replace(MUST_HEAD, keep=_head_in_trumps))
    rules.following_prompt = rules.PROMPTS["trump"]
