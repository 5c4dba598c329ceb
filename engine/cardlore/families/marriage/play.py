"""The moves of Sixty-Six: playing a card, marrying and closing."""

from collections.abc import Sequence

from cardlore.core.actions import Action, Rule
from cardlore.core.cards import FACES, KING, QUEEN, SUITS, Card
from cardlore.core.former import Say, Why, count, gate
from cardlore.core.moves import Move
from cardlore.core.tricks import draw_one_each, tell_trick
from cardlore.core.zones import hand_id
from cardlore.families.marriage.scoring import WINNING_POINTS, reach_sixty_six, run_out
from cardlore.families.marriage.state import Race

PARTNER = {FACES[one + suit]: FACES[other + suit] for suit in SUITS for one, other in ("KQ", "QK")}


def _lead(race: Race, move: Move) -> None:
    seat = race.turn
    race.hands[seat].remove(move.cards[0])
    race.trick.append(move.cards[0])
    if race.teller:
        race.teller("trick", "$who lead$s $cards.", seat, move.cards)
    race.turn = race.rival[seat]
    race.played_by = seat, race.turn
    race.phase = "answer" if race.stock and race.closer is None else "follow"


def _answer(race: Race, move: Move) -> None:
    seat, card, led, order = race.turn, move.cards[0], race.trick.pop(), race.order
    race.hands[seat].remove(card)
    winner = seat if card in order.beaters[led] else race.rival[seat]
    points = order.points[led] + order.points[card]
    race.last_trick = (led, card), race.played_by
    race.won[winner] += led, card
    race.tricks[winner] += 1
    race.points[winner] += points
    if race.teller:
        race.teller(race.rules.phases[race.phase].rule, "$who play$s $cards.", seat, [card])
        tell_trick(race, winner, points)
    if race.waiting[winner]:
        _count_marriages(race, winner)
    race.turn, race.phase = winner, "lead"
    if not (race.hands[winner] or race.is_open):
        _end_of_hands(race, winner)
    elif race.points[winner] >= WINNING_POINTS:
        reach_sixty_six(race, winner)
    elif race.stock and race.closer is None:
        draw_one_each(race, (winner, race.rival[winner]))
        if race.teller and not race.stock:
            race.teller("follow-suit", "The stock is gone. From now on, follow suit.")


def _count_marriages(race: Race, seat: int) -> None:
    points, race.waiting[seat] = race.waiting[seat], 0
    race.points[seat] += points
    if race.teller:
        text = f"$whose {points} for marriages now count. $who $has {race.points[seat]}."
        race.teller("marriage", text, seat)


def _end_of_hands(race: Race, winner: int) -> None:
    rules = race.rules
    if rules.last_trick_points and (race.closer is None or rules.options["last-trick-when-closed"]):
        race.points[winner] += rules.last_trick_points
        if race.teller:
            text = f"The last trick earns 10 more. $who $has {race.points[winner]}."
            race.teller("last-trick", text, winner, points=rules.last_trick_points)
    if race.points[winner] >= WINNING_POINTS:
        reach_sixty_six(race, winner)
    else:
        run_out(race, winner)


def _married(race: Race, cards: Sequence[Card]) -> list[Card]:
    return [card for card in cards if card in PARTNER and PARTNER[card] in cards]


def _why_unmarried(race: Race, move: Move) -> Why:
    card = move.cards[0]
    if card.rank not in (KING, QUEEN):
        text = f"{card} can't marry. A marriage is the king and queen of one suit."
        return Why(text, "Only a king and a queen can marry.", [card])
    text = f"To marry {card} you also need {PARTNER[card]} in your hand."
    return Why(text, f"{card} needs {PARTNER[card]} to marry.", [card])


def _marry(race: Race, move: Move) -> None:
    seat, card = race.turn, move.cards[0]
    points = 40 if card.suit == race.order.trump else 20
    race.marriages += ((seat, card.suit),)
    counts_now = race.tricks[seat] > 0
    (race.points if counts_now else race.waiting)[seat] += points
    if race.teller:
        total = f"$who $has {race.points[seat]}." if counts_now else "They count after a won trick."
        text = f"$who show$s $cards: a marriage, {points} points. {total}"
        race.teller("marriage", text, seat, [card, PARTNER[card]], to=hand_id(seat), points=points)
    if race.points[seat] >= WINNING_POINTS:
        reach_sixty_six(race, seat)
    else:
        _lead(race, move)


def _close(race: Race, move: Move) -> None:
    race.closer = seat = race.turn
    race.rival_at_close = race.tricks[race.rival[seat]], race.points[race.rival[seat]]
    if race.teller:
        race.teller("closing", "$who close$s the stock. No more drawing, and follow suit.", seat)


def _why_not_closable(race: Race) -> Say:
    if race.closer is not None:
        return Say("The stock is closed already.")
    needed = count(race.rules.fewest_to_close)
    text = f"Closing needs at least {needed} in the stock. It has {len(race.stock)}."
    return Say(text, "The stock is too small to close now.")


LEAD = Action("play", "Lead $cards", _lead)
ANSWER = Action("play", "Play $cards", _answer)
MARRY = Action(
    "marry", "Marry and lead $cards", _marry, rules=[Rule("marriage", _married, _why_unmarried)]
)
CLOSE = Action[Race](
    "close",
    "Close the stock",
    _close,
    checks=[
        gate(
            "closing",
            lambda race: len(race.stock) >= race.rules.fewest_to_close and race.closer is None,
            _why_not_closable,
        )
    ],
    bare=True,
)
