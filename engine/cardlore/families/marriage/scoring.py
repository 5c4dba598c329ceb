"""How a deal of Sixty-Six ends, and what it is worth."""

from cardlore.core.former import count
from cardlore.core.state import ScoreLine as Line
from cardlore.families.marriage.state import Race

WINNING_POINTS = 66
HALF_WAY = 33


def reach_sixty_six(race: Race, seat: int) -> None:
    """End the deal for a seat that has enough points."""
    rival = race.rival[seat]
    if race.teller:
        race.teller("sixty-six", "$who reach$es 66 and win$s the deal.", seat)
    if race.closer == rival:
        _fail_close(race, seat)
        return
    frozen = race.closer is not None and race.rules.closing_freezes_score
    tricks, points = race.rival_at_close if frozen else (race.tricks[rival], race.points[rival])
    when = " at the close" if frozen else ""
    if not tricks:
        award(race, seat, 3, "game-points", f"the other side had no trick{when}")
    else:
        short = points < HALF_WAY
        reason = f"the other side had {points}{when}, {'under' if short else 'at least'} 33"
        award(race, seat, 2 if short else 1, "game-points", reason)


def run_out(race: Race, last_winner: int) -> None:
    """End a deal whose cards are gone with nobody on 66."""
    if race.closer is None:
        race.rules.undecided(race, last_winner)
    else:
        _fail_close(race, race.rival[race.closer])


def draw_deal(race: Race, last_winner: int) -> None:
    """The plain `undecided`."""
    race.carried += race.rules.draw_bonus
    if race.teller:
        race.teller("level", "The cards are gone and nobody has 66, so nobody scores.", points=0)
    race.score(last_winner, Line("level", "Nobody reached 66", 0))
    race.end_deal((), "level", None if race.rules.deal_alternates else race.dealer)


def _fail_close(race: Race, seat: int) -> None:
    trickless = not race.rival_at_close[0]
    reason = "the close failed" + (", and was made against no tricks" if trickless else "")
    award(race, seat, 3 if trickless else 2, "failed-close", reason)


def award(race: Race, winner: int, points: int, rule: str, reason: str) -> None:
    """Give the deal to a seat."""
    rules, lines = race.rules, [Line(rule, reason.capitalize(), points)]
    if race.carried:
        lines.append(Line("level", "Left over from drawn deals", race.carried))
        reason += f", and {race.carried} came from drawn deals"
    points = race.score(winner, Line("card-points", f"{race.points[winner]} points"), *lines)
    race.carried = 0
    if race.teller:
        text = f"$who score$s {count(points, 'game point')}: {reason}."
        race.teller(rule, text, winner, points=points)
    if rules.players == 3:
        gain = max(0, min(points, rules.target - 1 - race.scores[race.dealer]))
        race.score(race.dealer, Line("three-players", "Dealt and sat out", gain))
        if race.teller:
            text = f"$who dealt and sat out, and score$s {count(gain, 'game point')}."
            race.teller("three-players", text, race.dealer)
    if race.scores[winner] >= rules.target:
        race.win([winner], f"$who reach$es {rules.target} and win$s the match.")
    else:
        race.end_deal(
            [winner], rule, None if rules.deal_alternates or rules.players == 3 else winner
        )
