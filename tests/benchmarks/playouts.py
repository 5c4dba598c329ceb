"""Random playouts against the `schnapsen` package."""

from random import Random
from time import process_time

from schnapsen.game import Bot, SchnapsenGamePlayEngine

import cardlore
from cardlore.core.luck import Luck
from cardlore.core.registry import recipe
from tests.benchmarks.report import ratio

SECONDS = 0.1
FASTEST = ("schnapsen", "durak-throw-in")
PEER = SchnapsenGamePlayEngine()


class CountingRandomBot(Bot):
    def __init__(self, generator):
        super().__init__()
        self.generator = generator
        self.decisions = 0

    def get_move(self, perspective, leader_move):
        self.decisions += 1
        return self.generator.choice(perspective.valid_moves())


def peer_game(generator):
    bots = CountingRandomBot(generator), CountingRandomBot(generator)
    PEER.play_game(*bots, generator)
    return sum(bot.decisions for bot in bots)


def playout_of(game_id):
    rules = recipe(game_id).compiled(None, {})
    return lambda generator: rules.playout(rules.start(Luck(generator), None), generator)


def public_game_of(game_id):
    def play(generator):
        game, decisions = cardlore.start(game_id, seed=generator.getrandbits(32)), 0
        while game.turn is not None:
            game.play(generator.choice(game.legal_moves()))
            decisions += 1
        return decisions

    return play


def rate(play, generator):
    decisions, started = 0, process_time()
    while (spent := process_time() - started) < SECONDS:
        decisions += play(generator)
    return decisions / spent


def rates(play, rounds):
    """Each round times us and then the peer, so that a busy machine slows both alike."""
    generator = Random(1)
    play(generator)
    pairs = [(rate(play, generator), rate(peer_game, generator)) for _ in range(rounds)]
    return sorted(pairs, key=lambda pair: pair[0] / pair[1])[rounds // 2]


def playouts():
    for game_id in FASTEST:
        yield ratio(
            f"Random playouts, {game_id}", *rates(playout_of(game_id), 21), "/s", at_least=3
        )
    others = {g.id: rates(playout_of(g.id), 5) for g in cardlore.games() if g.id not in FASTEST}
    ranked = sorted(others, key=lambda game_id: others[game_id][0] / others[game_id][1])
    for game_id in ranked:
        line = ratio(f"Random playouts, {game_id}", *others[game_id], "/s", at_least=1)
        if line.is_met:
            rest = len(ranked) - ranked.index(game_id)
            yield line._replace(what=f"{line.what}, the slowest of the other {rest}")
            break
        yield line
    yield ratio(
        "Schnapsen through `Game`", *rates(public_game_of("schnapsen"), 21), "/s", at_least=1
    )
