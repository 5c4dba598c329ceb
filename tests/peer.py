"""Our Schnapsen in the `schnapsen` package's dialect, and our bot at that package's table.

The dialect has no closing, a marriage always leads the king, and its points wait for the
declarer's next trick.
"""

from dataclasses import replace
from time import process_time

from schnapsen.game import Bot

import cardlore
from cardlore.bots import advise
from cardlore.bots.slices import finished
from cardlore.core.actions import Rule
from cardlore.core.cards import KING
from cardlore.core.game import timeline_of
from cardlore.core.registry import recipe
from cardlore.families.marriage import play

RANKS = {"TEN": "10", "JACK": "J", "QUEEN": "Q", "KING": "K", "ACE": "A"}


def notation(card):
    return RANKS[card.rank.name] + card.suit.name[0]


def written(move):
    if move.is_trump_exchange():
        return "exchange"
    return (
        f"marry {notation(move.king_card)}" if move.is_marriage() else f"play {notation(move.card)}"
    )


def same_deal(perspective):
    """Our game with the cards that the package has just dealt. Seat 0 leads."""
    state = perspective._PlayerPerspective__game_state
    hands = [list(map(notation, side.hand.cards)) for side in (state.leader, state.follower)]
    return cardlore.setup("schnapsen", hands, stock=list(map(notation, state.talon.get_cards())))


def _marry_and_wait(table, move):
    tricks, table.tricks[table.turn] = table.tricks[table.turn], 0
    seat = table.turn
    play.MARRY.play(table, move)
    table.tricks[seat] = tricks


def _dialect():
    rules = recipe("schnapsen").draft(2, {})
    kings = Rule("marriage", lambda table, cards: [card for card in cards if card.rank == KING])
    marry = replace(play.MARRY, play=_marry_and_wait, rules=[*play.MARRY.rules, kings])
    rules.with_lead = [marry, *(action for action in rules.with_lead if action.verb == "exchange")]
    rules.compile()
    return rules


DIALECT = _dialect()


class OurSeat(Bot):
    """Strong, choosing on a game of ours that follows the package's move for move."""

    def __init__(self, seat, effort, generator):
        super().__init__()
        self.seat, self.effort, self.generator = seat, effort, generator
        self.game, self.seconds = None, 0.0

    def follow(self, perspective):
        if not self.game:
            dealt = timeline_of(same_deal(perspective))
            dealt.state.rules = DIALECT
            self.game = cardlore.Game(replace(dealt, rules=DIALECT))
        return self.game

    def get_move(self, perspective, leader_move):
        game, started = self.follow(perspective), process_time()
        assert game.turn == self.seat
        move = finished(advise(timeline_of(game), "strong", self.generator, self.effort)).move
        self.seconds += process_time() - started
        game.play(move)
        return next(each for each in perspective.valid_moves() if written(each) == str(move))

    def watching(self, bot):
        """Their bot, with its moves copied into our game."""
        ours = self

        class Watched(Bot):
            def get_move(self, perspective, leader_move):
                move = bot.get_move(perspective, leader_move)
                ours.follow(perspective).play(written(move))
                return move

        return Watched()
