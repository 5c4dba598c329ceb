"""The deals of a match at the table, where everyone with the same link must get the same cards."""

from random import Random

from cardlore.core.cards import read_cards
from cardlore.core.game import Game
from cardlore.core.luck import Luck, Outcome
from cardlore.core.moves import Move


def deal_starts(game: Game) -> list[int]:
    """For each deal so far, how many turns the game had once it was dealt."""
    phases = game._rules.phases
    return [1, *(at + 2 for at, t in enumerate(game._turns[:-1]) if phases[t.state.phase].pause)]


def play_at_table(game: Game, move: Move | str) -> None:
    """Play a move. If it deals, each seat's cards depend on the seed and the deal's number alone.

    A game's own luck depends on how many moves were made, and who gets what on who deals. So the
    deal is tried once, to see which places in the pack go to which seat, and then stacked.
    """
    is_dealing = game._rules.phases[game._state.phase].pause
    game.play(move)
    tried = game._turns[-1]
    kinds = [outcome.kind for outcome in tried.outcomes]
    if not (is_dealing and tried.move and "shuffle" in kinds):
        return
    earlier = tried.outcomes[: kinds.index("shuffle")]
    pack = read_cards(tried.outcomes[len(earlier)].value)
    holders = {card: seat for seat, hand in enumerate(tried.state.hands) for card in hand}
    places = sorted(range(len(pack)), key=lambda at: holders.get(pack[at], game._rules.seats))
    cards = sorted(pack)
    Luck(Random(f"{game._seed} {len(deal_starts(game))}")).shuffle(cards)
    stacked = " ".join(card for _, card in sorted(zip(places, cards, strict=True)))
    game.undo()
    game._play(tried.move, [*earlier, Outcome("shuffle", stacked)])
