"""A game that was played, written out as a step for a lesson."""

from cardlore.core.steps import PICK
from cardlore.core.timeline import Timeline


def draft_step(game: Timeline, seat: int) -> str:
    """Markdown for a step whose goal is the seat's last move. Before any, it is only looked at."""
    turns = [turn for turn in game.turns() if not (turn.move and turn.move.verb.startswith(PICK))]
    own = [at for at, turn in enumerate(turns) if turn.seat == seat]
    turns = turns[: own[-1] + 1] if own else turns
    moves = [str(turn.move) for turn in turns[1:]]
    goal = moves.pop() if own else ""
    _, *header = game.header.lines()
    fields = {
        "you": str(seat or ""),
        "luck": "; ".join(str(outcome) for turn in turns for outcome in turn.outcomes),
        "played": "; ".join(moves),
        "do": goal,
    }
    lines = [line for line in header if not line.startswith(("game:", "twists:"))]
    lines += [f"{key}: {value}" for key, value in fields.items() if value]
    text = ["### A new step", "", "Say what to do here.", "", "```position", *lines, "```", ""]
    return "\n".join(text)
