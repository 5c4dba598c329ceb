"""Runs and bella."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from cardlore.core.actions import Action, Rule
from cardlore.core.cards import FACES, SUITS, Card
from cardlore.core.former import Why, listed
from cardlore.core.moves import Move
from cardlore.core.zones import hand_id
from cardlore.families.jass.state import Contest, Meld

SHORTEST_RUN, KLABOR = 3, 7
SMALL_MELD, BIG_MELD = 20, 50


def bella_of(contest: Contest) -> tuple[Card, Card]:
    """The queen and king of trumps."""
    return FACES["Q" + contest.order.trump], FACES["K" + contest.order.trump]


def _held(contest: Contest) -> Iterator[tuple[Card, ...]]:
    hand = contest.hands[contest.turn]
    for suit in SUITS:
        cards = sorted((card for card in hand if card.suit == suit), key=lambda card: card.rank)
        for _, steps in groupby(enumerate(cards), lambda step: step[1].rank - step[0]):
            if len(run := tuple(card for _, card in steps)) >= SHORTEST_RUN:
                yield run
    if contest.rules.bella_is_shown and all(card in hand for card in bella_of(contest)):
        yield bella_of(contest)


def _unshown(contest: Contest, bare: Sequence[Move]) -> list[Move]:
    if any(contest.tricks):
        return []
    shown = [meld.cards for meld in contest.melds]
    return [Move("meld", cards) for cards in _held(contest) if cards not in shown]


def _why_no_meld(contest: Contest, move: Move) -> Why:
    if any(contest.tricks):
        return Why("It is too late. Melds are shown before you play to the first trick.")
    ways = " Or ".join(f"{listed(meld.cards)}." for meld in _unshown(contest, ()))
    advice = f"You can show {ways}" if ways else "You have nothing more to show."
    rule = "bella" if len(move.cards) == len(bella_of(contest)) else "runs"
    what = "Bella is the king and queen of trumps" if rule == "bella" else "A run is shown whole"
    what += "" if rule == "bella" else ": three or more cards of a suit, in unbroken order"
    if rule == "bella" and not contest.rules.bella_is_shown:
        what = "Bella is not shown now, but claimed when its second card is played"
    return Why(f"{what}. {advice}", "You can't show those cards.", move.cards, rule)


def _meld(contest: Contest, move: Move) -> None:
    seat, rules = contest.turn, contest.rules
    cards = tuple(sorted(move.cards, key=lambda card: card.rank))
    rule = "runs" if len(cards) >= SHORTEST_RUN else "bella"
    meld = Meld(seat, rule, cards, BIG_MELD if len(cards) >= rules.fifty_length else SMALL_MELD)
    if rules.has_klabor and len(cards) >= KLABOR:
        if contest.teller:
            contest.teller("klabor", "$who show$s $cards: a klabor!", seat, cards, to=hand_id(seat))
        contest.win([seat])
        return
    contest.melds += (meld,)
    if contest.teller:
        text = f"$who show$s $cards: {'a run' if rule == 'runs' else rule}, worth {meld.points}."
        contest.teller(rule, text, seat, cards, to=hand_id(seat), points=meld.points)


def begin_play(contest: Contest) -> None:
    """Eldest declares, where runs are compared, or else leads."""
    contest.turn = 1 - contest.dealer
    contest.phase = "declare" if contest.rules.best_run_only else "lead"


def _finish_declaring(contest: Contest, move: Move) -> None:
    if contest.teller:
        contest.teller("runs", "$who show$s nothing more.", contest.turn)
    if contest.turn == contest.dealer:
        _compare_runs(contest)
        contest.phase = "lead"
    contest.turn = 1 - contest.turn


def _compare_runs(contest: Contest) -> None:
    def worth(run: Meld) -> tuple[int, int, bool]:
        return run.points, run.cards[-1].rank, run.cards[-1].suit == contest.order.trump

    runs = [meld for meld in contest.melds if meld.rule == "runs"]
    if not runs:
        return
    owners = {run.seat for run in runs if worth(run) == max(map(worth, runs))}
    owner = owners.pop() if len(owners) == 1 else None
    contest.melds = tuple(
        meld._replace(points=0) if meld in runs and meld.seat != owner else meld
        for meld in contest.melds
    )
    if contest.teller:
        points = sum(run.points for run in runs if run.seat == owner)
        text = f"$who $has the best run. Only $whose runs count: {points}."
        level = "The best runs are level, so neither side scores for runs."
        contest.teller("best-run", level if owner is None else text, owner, points=points)


MELD = Action(
    "meld", "Show $cards", _meld, shape=Rule("runs", _unshown, _why_no_meld, ("bella",)), bare=True
)
FINISH_DECLARING = Action("pass", "Nothing more", _finish_declaring, bare=True, idle=True)
