"""How well the bots play: single deals, each played twice with the seats swapped."""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib import import_module
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from time import process_time
from types import ModuleType

import schnapsen
from schnapsen.game import Bot, SchnapsenGamePlayEngine

import cardlore
from cardlore.bots import advise
from cardlore.bots.playouts import worth
from cardlore.bots.slices import finished
from cardlore.core.game import timeline_of
from tests.benchmarks.report import Line
from tests.peer import OurSeat

# One game of each family in which the rules of thumb beat random play, and its pairs of deals.
FAMILIES = {
    "durak-throw-in": 25, "eroshki": 150, "onlookers": 4, "believe-it-or-not": 50,
    "own-trumps": 50, "kings": 80, "sixty-six": 30, "goat-draw": 25, "klaberjass": 250,
    "twenty-one": 1000,
}  # fmt: skip
PAIRS_WITH_RDEEP = 500
# The package's own `bots` would import scikit-learn and Flask, so an empty one stands in.
sys.modules["schnapsen.bots"] = _bots = ModuleType("schnapsen.bots")
_bots.__path__ = [str(Path(schnapsen.__path__[0], "bots"))]
RdeepBot = import_module("schnapsen.bots.rdeep").RdeepBot


def lead_after_a_deal(game_id, level, others, seed, seat):
    game, generator = cardlore.start(game_id, seed=seed), Random(seed)
    while (
        game.turn is not None
        and not timeline_of(game).rules.phases[timeline_of(game).state.phase].pause
    ):
        game.play(
            finished(
                advise(timeline_of(game), level if game.turn == seat else others, generator)
            ).move
        )
    return worth(timeline_of(game).rules, timeline_of(game).state, seat)


def share(ours, theirs):
    return 0.5 if ours == theirs else float(ours > theirs)


def won_pair(game_id, levels, seed):
    """Two players swap seats. Among more, both levels play one seat's cards against the weaker."""
    play = partial(lead_after_a_deal, game_id, others=levels[1], seed=seed)
    players = timeline_of(cardlore.start(game_id)).rules.players
    if players == 2:
        return fmean(share(play(levels[0], seat=seat), 0) for seat in range(2))
    return share(*(play(level, seat=seed % players) for level in levels))


def share_and_margin(pairs):
    return 100 * fmean(pairs), 196 * stdev(pairs) / sqrt(len(pairs))


def levels():
    with ProcessPoolExecutor() as pool:
        for game_id in FAMILIES:
            for both, times in ((("strong", "normal"), 1), (("normal", "easy"), 8)):
                seeds = range(FAMILIES[game_id] * times)
                pairs = list(pool.map(partial(won_pair, game_id, both), seeds, chunksize=2))
                won, margin = share_and_margin(pairs)
                name = f"{' against '.join(both).capitalize()}, {game_id}"
                found = f"{won:.1f} ± {margin:.1f}% of {2 * len(pairs)} deals"
                yield Line(name, found, "50%", "beyond the interval", won - margin > 50)


class Timed(Bot):
    """A bot of the package's, and the processor time that it takes."""

    def __init__(self, bot):
        super().__init__()
        self.bot, self.seconds = bot, 0.0

    def get_move(self, perspective, leader_move):
        started = process_time()
        move = self.bot.get_move(perspective, leader_move)
        self.seconds += process_time() - started
        return move


def pair_with_rdeep(effort, seed):
    """Our share of two deals, our seconds, and theirs."""
    wins, ours, theirs = 0, 0.0, 0.0
    for seat in range(2):
        rdeep = Timed(RdeepBot(16, 4, Random(seed)))
        us = OurSeat(seat, effort, Random(seed))
        bots = (us, us.watching(rdeep))[:: -1 if seat else 1]
        winner, _, _ = SchnapsenGamePlayEngine().play_game(*bots, Random(seed))
        wins, ours, theirs = wins + (winner is us), ours + us.seconds, theirs + rdeep.seconds
    return wins / 2, ours, theirs


def against_rdeep(pairs=PAIRS_WITH_RDEEP):
    """Our effort is first scaled, on other deals, until we take no longer than they do."""
    effort = 5000
    with ProcessPoolExecutor() as pool:
        for _ in range(3):
            _, ours, theirs = zip(
                *pool.map(partial(pair_with_rdeep, effort), range(-20, 0)), strict=True
            )
            effort = round(effort * 0.85 * sum(theirs) / sum(ours))
        played = pool.map(partial(pair_with_rdeep, effort), range(pairs), chunksize=10)
        shares, ours, theirs = zip(*played, strict=True)
    won, margin = share_and_margin(shares)
    yield Line(
        f"Strong against RdeepBot(16, 4), {2 * pairs} deals",
        f"{won:.1f} ± {margin:.1f}% in {sum(ours):.0f} s (effort {effort})",
        f"{sum(theirs):.0f} s",
        "at least 68%, in no more time",
        won >= 68 and sum(ours) <= sum(theirs),
    )
