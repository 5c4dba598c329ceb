"""Our Schnapsen against the `schnapsen` package, move for move.

Its dialect has no closing, and a marriage always leads the king, so we make neither move. Its
marriage points wait for the declarer's next trick, so a deal that ours ends on them is compared up
to that point.
"""

from random import Random

from schnapsen.game import Bot, SchnapsenGamePlayEngine

from cardlore.core.game import timeline_of
from tests.peer import notation, same_deal, written
from tests.tables import held, legal


class Shadowed(Bot):
    """Plays at random in the package, and makes each move in our game too."""

    def __init__(self, shared):
        super().__init__()
        self.shared = shared

    def get_move(self, perspective, leader_move):
        shared, moves = self.shared, perspective.valid_moves()
        move = shared["generator"].choice(moves)
        if "game" not in shared:
            shared |= {"game": same_deal(perspective), "first": self}
        game, seat = shared["game"], int(self is not shared["first"])
        if game.result:
            assert shared["married"], "only a marriage can end our deal before the package's"
            shared["dialect"] = True
            return move
        ours = [m for m in legal(game) if m != "close" and not m.startswith("marry Q")]
        score = perspective.get_my_score()
        assert (game.turn, ours) == (seat, sorted(map(written, moves)))
        assert held(game, seat) == sorted(map(notation, perspective.get_hand().cards))
        assert (
            timeline_of(game).state.points[seat] + timeline_of(game).state.waiting[seat]
            == score.direct_points + score.pending_points
        )
        shared["married"] |= move.is_marriage()
        game.play(written(move))
        return move


def test_a_thousand_deals_agree():
    engine, compared = SchnapsenGamePlayEngine(), 0
    for seed in range(1000):
        shared = {"generator": Random(seed), "married": False, "dialect": False}
        bots = Shadowed(shared), Shadowed(shared)
        winner, points, _ = engine.play_game(*bots, Random(seed))
        game, seat = shared["game"], int(winner is not shared["first"])
        loser_married = any(who != seat for who, _ in timeline_of(game).state.marriages)
        if not shared["dialect"] and not loser_married:
            compared += 1
            assert (game.result.winners, game.result.scores[seat]) == ((seat,), points), seed
    assert compared > 800
