"""The library's puzzles, and the command that finds a site's own."""

import json

import pytest

import cardlore
from cardlore.bots.mining import holds
from cardlore.bots.puzzles import Puzzle
from cardlore.core.game import timeline_of
from cardlore.core.records import Header
from cardlore.teaching.puzzles import Solving
from tests.sites import ROOT, run, succeed, write

FILE = "docs/cardlore-puzzles.json"
STORED = json.loads((ROOT / FILE).read_text("utf-8"))["games"]
SAMPLE = ("durak-throw-in", "sixty-six", "hearts")


def can_be_forced(game, side):
    """Plain minimax through the public interface, which shares nothing with the solver."""
    past = timeline_of(game)
    if game.result or past.phase.pause:
        winners = (game.result or past.rules.standing(past.state)).winners
        return side[0] in winners and (bool(game.result) or set(winners) <= set(side))
    is_ours = past.rules.controller(past.state, game.turn) in side
    return (any if is_ours else all)(
        wins_after(game, m, side) for m in past.rules.legal(past.state)
    )


def wins_after(game, move, side):
    game.play(move)
    is_won = can_be_forced(game, side)
    game.undo()
    return is_won


@pytest.mark.parametrize(
    "game_id",
    [pytest.param(g, marks=[] if g in SAMPLE else pytest.mark.exhaustive) for g in STORED],
)
def test_a_puzzle_holds_and_following_its_answers_solves_it(game_id):
    header = Header(game_id)
    for entry in STORED[game_id]["all"][::4]:
        solving, moves = Solving(header, puzzle := Puzzle(**entry)), []
        while (frame := solving.frame(moves))["status"] == "going":
            moves.append(frame["answer"]["move"])
        assert frame["status"] == "done"
        assert holds(puzzle, header)


@pytest.mark.parametrize("game_id", SAMPLE)
def test_plain_minimax_agrees_that_just_one_first_move_wins(game_id):
    header = Header(game_id)
    for entry in STORED[game_id]["all"][::4]:
        solving = Solving(header, puzzle := Puzzle(**entry))
        game = cardlore.Game(past := puzzle.game(header))
        player = past.rules.controller(past.state, game.turn)
        sides = getattr(past.rules, "sides", None)
        side = [player, *(sides.of(player) if sides else [])]
        legal = past.rules.legal(past.state)
        winning = [move for move in legal if wins_after(game, move, side)]
        assert len({(m.verb, frozenset(m.cards), m.word) for m in winning}) == 1
        for move in set(legal) - set(winning):
            missed = solving.frame([str(move)])
            assert missed["status"] == "missed"


@pytest.mark.exhaustive
def test_the_command_finds_a_house_variants_puzzles_and_spares_a_file_that_is_not_its_own(tmp_path):
    succeed(tmp_path, "cardlore", "new", "site")
    site = tmp_path / "site"
    write(site, {FILE: "my notes"})
    refused = run(site, "cardlore", "puzzles")
    assert refused.returncode == 1
    assert "left as it is" in refused.stderr + refused.stdout
    assert (site / FILE).read_text() == "my notes"
    (site / FILE).unlink()
    succeed(site, "cardlore", "puzzles")
    assert len(json.loads((site / FILE).read_text())["games"]["our-durak"]["all"]) == 5
    succeed(site, "cardlore", "build", "-d", "out")
    assert "<cardlore-puzzles" in (site / "out/games/our-durak/index.html").read_text("utf-8")
    assert not (site / "out/cardlore-puzzles.json").exists()
