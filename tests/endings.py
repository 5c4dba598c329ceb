"""How many games between bots a guard against endless play has to stop."""

from random import Random

import cardlore
from cardlore.bots import advise
from cardlore.bots.slices import finished
from cardlore.core.game import timeline_of

LOW_EFFORT = 1500


def ending(game_id, players, level, seed, effort=LOW_EFFORT):
    game = timeline_of(cardlore.start(game_id, players=players, seed=seed))
    generator = Random(seed)
    while game.turn is not None:
        game = game.then_legal(finished(advise(game, level, generator, effort)).move)
    return game


def is_cut_short(game_id, players, level, seed):
    game = ending(game_id, players, level, seed)
    return game.rules.was_cut_short(game.state)
