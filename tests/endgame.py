"""The end of a whole game of Throw-in Durak, where the player has seen every card go.

Hearts are trumps, and you hold 9D and JD against JH and 7C. Only 9D wins: Fox must cover it with
the jack, which lets you throw yours in. After JD, the nine is left in your hand.
"""

import cardlore

_MOVES = """
attack QD QH; beat QD KD; beat QH KH; pass; attack 8S 8C; take; pass; attack 9S; beat 9S 8H; pass;
attack 7D; beat 7D AD; pass; attack QC QS; take; pass; attack 10S; beat 10S QS; pass; attack 8S 8C;
beat 8S JS; beat 8C KC; attack JC; beat JC AH; pass; attack 6H 6D; beat 6D 8D; take; attack 6S;
attack 7S; beat 7S 6H; pass; attack 6D 6S; beat 6S KS; beat 6D 7H; pass; attack 6C; beat 6C 9C;
pass; attack 8D; beat 8D 10D; pass; attack AS AC; beat AS 9H; beat AC 10H; attack 10C; beat 10C QC;
pass
""".split(";")  # noqa: SIM905


def endgame(*more):
    game = cardlore.start("durak-throw-in", seed=7)
    for move in (*_MOVES, *more):
        game.play(move)
    return game
