"""The deals of a match at the table, where everyone with the same link must get the same cards."""

from random import Random

from cardlore.core.luck import Luck, Outcome
from cardlore.core.moves import Move
from cardlore.core.timeline import Timeline


def deal_starts(game: Timeline) -> list[int]:
    """For each deal so far, how many turns the game had once it was dealt."""
    phases = game.rules.phases
    return [1, *(at + 2 for at, t in enumerate(game.turns()[:-1]) if phases[t.state.phase].pause)]


def play_at_table(game: Timeline, move: Move) -> Timeline:
    """The game after a move. In a deal, each seat's cards depend on the seed and its number alone.

    A game's own luck depends on how many moves were made, and who gets what on who deals. So the
    deal is tried once, to see which places in the pack go to which seat, and then stacked.
    """
    is_dealing = game.phase.pause
    after = game.then(move)
    tried = after.last
    kinds = [outcome.kind for outcome in tried.outcomes]
    if not (is_dealing and "shuffle" in kinds):
        return after
    earlier = tried.outcomes[: kinds.index("shuffle")]
    pack = tried.outcomes[len(earlier)].shuffled
    holders = {card: seat for seat, hand in enumerate(tried.state.hands) for card in hand}
    places = sorted(range(len(pack)), key=lambda at: holders.get(pack[at], game.rules.seats))
    cards = sorted(pack)
    Luck(Random(f"{game.seed} {len(deal_starts(after))}")).shuffle(cards)
    stacked = " ".join(card for _, card in sorted(zip(places, cards, strict=True)))
    return game.then(move, [*earlier, Outcome("shuffle", stacked)])
