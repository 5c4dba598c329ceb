"""Cheat: the rank rises by itself, and anyone may challenge."""

from cardlore.authoring import ACE, TWO, Message, Phase, pack_of, phase, plain_move, twist
from cardlore.families.bluffing.bluff import Bluff
from cardlore.families.bluffing.claims import BluffState, doubt, laying
from cardlore.families.bluffing.strategy import CHEAT


def _next_rank(table: BluffState, _: int = 0) -> None:
    table.rank = TWO if table.rank == ACE else table.rank + 1
    table.pile += table.batch
    table.batch, table.turn, table.phase = [], table.after(table.claimant), "lead"


def _let_it_go(table: BluffState) -> None:
    table.tell("doubt", "{who} lets it go.", you="You let it go.", who=table.turn)
    table.turn = table.after(table.turn)
    if table.turn == table.claimant:
        _next_rank(table)


def _phases(rules: Bluff) -> dict[str, Phase[BluffState]]:
    lead = Message(
        "Lay some cards face down, as the rank that is due.", child="Pick cards to put down."
    )
    return {
        "lead": phase("claim", lead, laying("claim", rules.largest_batch)),
        "answer": phase(
            "doubt",
            Message("Challenge that claim, or let it go.", child="Do you think that was true?"),
            plain_move("doubt", Message("Cheat!"), doubt),
            plain_move("pass", Message("Let it go"), _let_it_go),
        ),
    }


@twist(
    "cheat",
    removes=["fours", "believe"],
    drops=["pack", "max-follow"],
    talk=(
        Message("Which rank must you say that you are laying?"),
        Message("The first player chooses it, and it stays the same all round."),
        Message("It goes up by one every turn."),
    ),
)
def cheat(rules: Bluff) -> None:
    rules.pack, rules.player_counts = pack_of(52), range(3, 9)
    rules.discards_fours = rules.dealer_leads = False
    rules.first_rank, rules.phases_of, rules.after_doubt = ACE, _phases, _next_rank
    rules.strategy = CHEAT
