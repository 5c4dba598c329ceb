"""Runs and bella."""

from cardlore.authoring import (
    FACES,
    SUITS,
    Action,
    Card,
    Melds,
    Message,
    Move,
    Refusal,
    Rule,
    plain_move,
)
from cardlore.families.jass.state import JassState, ShownMeld

SHORTEST_RUN = 3
RUNS = Melds(ace="high", shortest_run=SHORTEST_RUN)
KLABOR = 7
BELLAS = {suit: (FACES["Q" + suit], FACES["K" + suit]) for suit in SUITS}
SMALL_MELD, BIG_MELD = 20, 50
SHOWS_RUN = Message(
    "{who} shows {cards}: a run, worth {points}.", you="You show {cards}: a run, worth {points}."
)


def bella_of(table: JassState) -> tuple[Card, Card]:
    """The queen and king of trumps."""
    return BELLAS[table.order.trump]


def _rule_for(move: Move) -> str:
    return "bella" if len(move.cards) == 2 else "runs"


def _unshown(table: JassState, _: object = None) -> list[Move]:
    if any(table.tricks):
        return []
    hand, shown = table.hands[table.turn], [meld.cards for meld in table.melds]
    held = RUNS.whole_runs(hand)
    if table.rules.bella_is_shown and all(card in hand for card in bella_of(table)):
        held.append(bella_of(table))
    return [Move("meld", cards) for cards in held if cards not in shown]


def _why_no_meld(table: JassState, move: Move) -> Refusal:
    if any(table.tricks):
        late = Message("It is too late. Melds are shown before you play to the first trick.")
        return Refusal(late)
    if _rule_for(move) == "runs":
        what = Message("A run is shown whole: three or more cards of a suit, in unbroken order.")
    elif table.rules.bella_is_shown:
        what = Message("Bella is the king and queen of trumps.")
    else:
        what = Message("Bella is not shown now, but claimed when its second card is played.")
    ways = [Message("{cards:space}", cards=meld.cards) for meld in _unshown(table)]
    why = Message("{what} You have nothing more to show.", child="You can't show those cards.")
    if ways:
        why = Message("{what} You can show {ways:or}.", child="You can't show those cards.")
    return Refusal(why(what=what, ways=ways), move.cards, _rule_for(move))


def _meld(table: JassState, move: Move) -> None:
    seat, rules, rule = table.turn, table.rules, _rule_for(move)
    cards = tuple(sorted(move.cards, key=lambda card: card.rank))
    if rules.has_klabor and len(cards) >= KLABOR:
        message = Message("{who} shows {cards}: a klabor!", you="You show {cards}: a klabor!")
        table.tell("klabor", message, shows=True, who=seat, cards=cards)
        rules.match.win(table, [seat])
        return
    points = BIG_MELD if len(cards) >= rules.fifty_length else SMALL_MELD
    table.melds += (ShownMeld(seat, rule, cards, points),)
    message = SHOWS_RUN
    if rule == "bella":
        message = Message(
            "{who} shows {cards}: bella, worth {points}.",
            you="You show {cards}: bella, worth {points}.",
        )
    table.tell(rule, message, shows=True, who=seat, cards=cards, points=points)


def begin_play(table: JassState) -> None:
    """Eldest declares, where runs are compared, or else leads."""
    table.turn = table.after(table.dealer)
    table.phase = "declare" if table.rules.best_run_only else "lead"


def _finish_declaring(table: JassState) -> None:
    table.tell("runs", "{who} shows nothing more.", you="You show nothing more.", who=table.turn)
    if table.turn == table.dealer:
        _compare_runs(table)
        table.phase = "lead"
    table.turn = table.after(table.turn)


def _compare_runs(table: JassState) -> None:
    runs = [meld for meld in table.melds if meld.rule == "runs"]
    if not runs:
        return
    owners = table.best_among(runs)
    owner = owners.pop() if len(owners) == 1 else None
    table.melds = tuple(
        meld._replace(points=0) if meld in runs and meld.seat != owner else meld
        for meld in table.melds
    )
    message = Message(
        "{who} has the best run. Only {who:whose} runs count: {points}.",
        you="You have the best run. Only your runs count: {points}.",
    )
    if owner is None:
        message = Message("The best runs are level, so neither side scores for runs.")
    points = sum(run.points for run in runs if run.seat == owner)
    table.tell("best-run", message, who=owner, points=points)


_SHAPE = Rule("runs", _unshown, _why_no_meld, ("bella",))
MELD = Action("meld", Message("Show {cards}"), _meld, shape=_SHAPE, bare=True)
FINISH_DECLARING = plain_move("pass", Message("Nothing more"), _finish_declaring)
