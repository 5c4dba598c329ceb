"""Scoring a deal of Sixty-Six that was played at a real table."""

from typing import Any

from cardlore.authoring import Message, ScoreLine, Text
from cardlore.families.marriage.play import MARRIAGE, TRUMP_MARRIAGE, after_trick
from cardlore.families.marriage.scoring import WINNING_POINTS, reach_sixty_six, run_out
from cardlore.families.marriage.state import SixtySixState

_YOU, _RIVAL = 0, 1
_CLOSERS = {"nobody": None, "me": _YOU, "rival": _RIVAL}


def score_hand(count: Any) -> tuple[Text, list[tuple[Text, list[ScoreLine]]]]:
    """One player's card points, and the game points if they decide the deal."""
    table, won = count.table(), count.cards["won"]
    lines = count.items("card-points", won, table.order.points.__getitem__)
    sums = range(0, TRUMP_MARRIAGE + 3 * MARRIAGE + 1, MARRIAGE)
    asks = Message("What were your marriages worth?")
    choices = {str(n): Message("{n}", n=n) if n else Message("I had none") for n in sums}
    if married := int(count.choice("marriages", asks, choices)):
        lines.append(ScoreLine("marriage", Message("Marriages"), married))
    table.points[_YOU], table.tricks[_YOU] = table.order.worth(won) + married, 1
    closers = {"nobody": Message("Nobody"), "me": Message("I did"), "rival": Message("They did")}
    table.closer = _CLOSERS[count.choice("closer", Message("Who closed the stock?"), closers)]
    asks = Message("Was every card played, with the last trick yours?")
    took_last = table.closer != _YOU or table.rules.options["last-trick-when-closed"]
    took_last = took_last and count.whether("last", asks)
    if took_last and (bonus := _last_trick_bonus(table)):
        lines.append(ScoreLine("last-trick", Message("Last trick"), bonus))
        table.points[_YOU] += bonus
    points = table.points[_YOU]
    sheets: list[tuple[Text, list[ScoreLine]]] = [(Message("Your card points"), lines)]
    if points < WINNING_POINTS and table.closer != _YOU and not took_last:
        return Message("You have {n:points}, short of 66", n=points), sheets
    _settle(table, count, points >= WINNING_POINTS)
    for seat, title in enumerate([Message("Your game points"), Message("Their game points")]):
        if earned := [line for line in count.written(table, seat) if line.points is not None]:
            sheets.append((title, earned))
    upshot = Message("You score {n} game point", plural="You score {n} game points")
    if table.scores[_RIVAL]:
        upshot = Message("They score {n} game point", plural="They score {n} game points")
    return upshot(n=max(table.scores)), sheets


def _last_trick_bonus(table: SixtySixState) -> int:
    played_out = table.clone()
    played_out.hands = [[], []]
    after_trick(played_out, _YOU)
    return played_out.points[_YOU] - table.points[_YOU]


def _settle(table: SixtySixState, count: Any, has_enough: bool) -> None:
    asks = Message("Had the other player won a trick?")
    at_close = Message("Had the other player won a trick when you closed?")
    if table.closer == _RIVAL:
        at_close = Message("Had you won a trick when the other player closed?")
    how_many = Message("How many points had the other player?")
    if table.closer == _RIVAL or (table.closer == _YOU and not has_enough):
        table.rival_at_close = count.whether("trick-at-close", at_close), 0
    elif has_enough:
        if table.closer == _YOU and table.rules.closing_freezes_score:
            asks = at_close
            how_many = Message("How many points had the other player when you closed?")
        tricks = table.tricks[_RIVAL] = count.whether("trick", asks)
        table.points[_RIVAL] = tricks and count.number("points", how_many, WINNING_POINTS - 1)
        table.rival_at_close = tricks, table.points[_RIVAL]
    (reach_sixty_six if has_enough else run_out)(table, _YOU)
