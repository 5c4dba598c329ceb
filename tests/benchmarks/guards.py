"""The share of games between bots that end by a guard against endless play."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial

import cardlore
from cardlore.core.registry import recipe
from tests.benchmarks.report import Line
from tests.endings import is_cut_short

GAMES = {"easy": 200, "normal": 200, "strong": 50}


def tables():
    """Each game that has a guard and a choice, for its fewest players and for three and four."""
    for info in cardlore.games():
        game = recipe(info.id)
        if game.safeguard_ids and not game.compiled(None, {}).is_pure_luck:
            counts = game.player_counts({})
            yield info.id, [players for players in counts if players in (counts[0], 3, 4)]


def guards():
    with ProcessPoolExecutor() as pool:
        for level, games in GAMES.items():
            shares = {}
            for game_id, counts in tables():
                plays = [partial(is_cut_short, game_id, players, level) for players in counts]
                cut = [cut for play in plays for cut in pool.map(play, range(games), chunksize=10)]
                shares[game_id] = sum(cut) / len(cut), len(cut)
            worst = max(shares, key=shares.get)
            share, played = shares[worst]
            found = f"{share:.1%} of {played}, in {worst}"
            what = f"Games that a guard ends, at worst: {level}"
            yield Line(what, found, "", "under 2%", share < 0.02)
