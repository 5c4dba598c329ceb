"""Why a move is proposed. Every reason is worked out from what the seat knows."""

from random import Random

from cardlore.bots.search import Advice
from cardlore.core.knowledge import Knowledge
from cardlore.core.messages import Message
from cardlore.core.verbatim import as_message


def reason_for(knowledge: Knowledge, advice: Advice) -> Message:
    """A fact about the position where the game has one, and otherwise what the search found."""
    guess = knowledge.sample(Random(0))
    legal = knowledge.rules.legal(guess)
    if advice.is_a_change:
        return Message("Play has come round in a circle, so try something new.")
    if advice.sure_win:
        return Message(
            "You can tell where every card is, and from here you can win whatever they play."
        )
    if fact := knowledge.rules.strategy.reason(guess, advice.move, legal):
        return as_message(fact)
    if advice.is_exact:
        return Message(
            "You can tell where every card is, and against their best play no move does better."
        )
    if len(legal) == 1:
        return Message("It is your only move.")
    if not advice.guesses:
        return Message("It is the move that the computer's rules of thumb like best.")
    return Message(
        "The computer played your likely moves out, and none did clearly better than this."
    )
