"""Short ways to lay out a position and ask what it allows."""

import json

import pytest

import cardlore
from cardlore.service import handle

ONLY_ANOTHER_NUMBER = {"pack=32", "cap=always-5"}
"""Durak's choices that sweeps try without twists. With twists, 24 and 4 stand for them."""


def lay(game_id, hands, moves="", **position):
    """A position with hands written as `7S 9C | 9S`, after moves separated by semicolons."""
    game = cardlore.setup(game_id, hands=hands.split("|"), **position)
    return play(game, moves)


def play(game, moves):
    for move in filter(str.strip, moves.split(";")):
        game.play(move)
    return game


def legal(game):
    return sorted(map(str, game.legal_moves()))


def held(game, seat):
    return sorted(game.hand(seat))


def cards(text):
    return sorted(text.split())


def zone(game, zone_id, seat=0):
    return next(zone for zone in game.view(seat)["zones"] if zone["id"] == zone_id)


def refusing_rule(game, move):
    with pytest.raises(cardlore.IllegalMove) as refusal:
        game.play(move)
    return refusal.value.rule


def outcome(game):
    return list(game.result.winners), list(game.result.losers)


def with_luck(game, *lines):
    """The game after more record lines, which may script chance as in `~ pick QS`."""
    return cardlore.replay(game.record() + "\n".join(lines))


def dealt(game_id, pack_top_first, players=2, dealer=None, header=""):
    """A new game from a shuffle. By default the last seat deals, so seat 0 gets the first card."""
    dealer = players - 1 if dealer is None else dealer
    return cardlore.replay(
        f"cardlore 1\ngame: {game_id}\nplayers: {players}\n{header}\n"
        f"~ lot {dealer}\n~ shuffle {' '.join(pack_top_first)}"
    )


def pack(lowest, on_top="", more=""):
    """A pack from the lowest rank up, with some cards moved to its top."""
    ranks = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
    whole = [rank + suit for rank in ranks[ranks.index(lowest) :] for suit in "SHDC"] + more.split()
    return on_top.split() + [card for card in whole if card not in on_top.split()]


def finish(game, seed=0):
    """Play to the end with the computer's moves."""
    while game.turn is not None:
        seed += 1
        game.play(cardlore.suggest(game, seed=seed))
    return game


def asked(request):
    """The service's answer once it has finished thinking, and how many slices that took."""
    slices = 1
    while (answer := json.loads(handle(json.dumps(request)))).get("thinking"):
        slices += 1
    return answer, slices
