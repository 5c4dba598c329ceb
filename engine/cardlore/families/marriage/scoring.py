"""How a deal of Sixty-Six ends, and what it is worth."""

from cardlore.authoring import Message, ScoreLine
from cardlore.families.marriage.state import SixtySixState

WINNING_POINTS = 66
HALF_WAY = 33
PLAIN_WIN, BIG_WIN, WIN_TO_NO_TRICK = 1, 2, 3
FAILED_CLOSE, FAILED_CLOSE_TO_NO_TRICK = 2, 3
_WHY = {
    WIN_TO_NO_TRICK: Message("The other side had no trick"),
    BIG_WIN: Message("The other side had {n}, under 33"),
    PLAIN_WIN: Message("The other side had {n}, at least 33"),
}
_WHY_AT_CLOSE = {
    WIN_TO_NO_TRICK: Message("The other side had no trick at the close"),
    BIG_WIN: Message("The other side had {n} at the close, under 33"),
    PLAIN_WIN: Message("The other side had {n} at the close, at least 33"),
}


def reach_sixty_six(table: SixtySixState, seat: int) -> None:
    """End the deal for a seat that has enough points."""
    rival = table.after(seat)
    table.tell(
        "sixty-six",
        "{who} reaches 66 and wins the deal.",
        you="You reach 66 and win the deal.",
        who=seat,
    )
    if table.closer == rival:
        _fail_close(table, seat)
        return
    tricks, points, why = table.tricks[rival], table.points[rival], _WHY
    if table.closer is not None and table.rules.closing_freezes_score:
        (tricks, points), why = table.rival_at_close, _WHY_AT_CLOSE
    earned = WIN_TO_NO_TRICK if not tricks else BIG_WIN if points < HALF_WAY else PLAIN_WIN
    award(table, seat, ScoreLine("game-points", why[earned](n=points), earned))


def run_out(table: SixtySixState, last_winner: int) -> None:
    """End a deal whose cards are gone with nobody on 66."""
    if table.closer is None:
        table.rules.undecided(table, last_winner)
    else:
        _fail_close(table, table.after(table.closer))


def draw_deal(table: SixtySixState, last_winner: int) -> None:
    """The plain `undecided`."""
    rules = table.rules
    table.carried += rules.draw_bonus
    table.tell("level", "The cards are gone and nobody has 66, so nobody scores.", points=0)
    rules.match.score(table, last_winner, ScoreLine("level", Message("Nobody reached 66"), 0))
    rules.match.end_deal(table, (), "level", None if rules.deal_alternates else table.dealer)


def _fail_close(table: SixtySixState, seat: int) -> None:
    cost = table.rules.failed_close
    if table.rival_at_close[0] or cost == FAILED_CLOSE_TO_NO_TRICK:
        award(table, seat, ScoreLine("failed-close", Message("The close failed"), cost))
    else:
        why = Message("The close failed, and was made against no tricks")
        award(table, seat, ScoreLine("failed-close", why, FAILED_CLOSE_TO_NO_TRICK))


def award(table: SixtySixState, winner: int, earned: ScoreLine) -> None:
    """Give the deal to a seat."""
    rules, carried, table.carried = table.rules, table.carried, 0
    lines = [earned]
    if table.narration is not None:
        lines.insert(0, ScoreLine("card-points", Message("{n:points}", n=table.points[winner])))
    if carried:
        lines.append(ScoreLine("level", Message("Left over from drawn deals"), carried))
    points = rules.match.score(table, winner, *lines)
    if table.narration is not None:
        message = Message("{who} scores {score}. {why}.", you="You score {score}. {why}.")
        message = message(score=_game_points(points), why=earned.text)
        table.tell(earned.rule, message, who=winner, points=points)
    if carried:
        table.tell(earned.rule, "That score includes {n} from drawn deals.", n=carried)
    if table.out:
        _score_for_sitting_out(table, points)
    next_dealer = None if rules.deal_alternates or table.out else winner
    rules.match.end_deal(table, [winner], earned.rule, next_dealer)


def _score_for_sitting_out(table: SixtySixState, points: int) -> None:
    rules, seat = table.rules, table.dealer
    gain = max(0, min(points, rules.target - 1 - table.scores[seat]))
    rules.match.score(table, seat, ScoreLine("three-players", Message("Dealt and sat out"), gain))
    message = Message(
        "{who} dealt and sat out, and scores {score}.",
        you="You dealt and sat out, and score {score}.",
    )
    table.tell("three-players", message, who=seat, score=_game_points(gain))


def _game_points(points: int) -> Message:
    return Message("{n} game point", plural="{n} game points", n=points)
