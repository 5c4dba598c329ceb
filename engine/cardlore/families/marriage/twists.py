"""The usual Western Sixty-Six, and its Austrian cousin."""

from dataclasses import replace

from cardlore.core.actions import Action, Rule
from cardlore.core.cards import FACES, SUITS, Card
from cardlore.core.former import Say, gate
from cardlore.core.moves import Move
from cardlore.core.packs import pack_of
from cardlore.core.twists import twist
from cardlore.core.zones import hand_id
from cardlore.families.marriage import play
from cardlore.families.marriage.engine import TARGET, SixtySix
from cardlore.families.marriage.scoring import award
from cardlore.families.marriage.state import Race


def _while_open(rule: str, what: str) -> Rule[Race]:
    return gate(
        rule, lambda race: race.is_open, Say(f"You can {what} only while the stock is open.")
    )


def _exchange_of(rank: str, *conditions: Rule[Race]) -> Action[Race]:
    """Swapping the lowest trump, which has this rank, for the turn-up."""

    by_trump = {suit: FACES[rank + suit] for suit in SUITS}

    def lowest(race: Race) -> Card:
        return by_trump[race.order.trump]

    def exchange(race: Race, move: Move) -> None:
        seat, taken, race.stock[0] = race.turn, race.stock[0], lowest(race)
        race.hands[seat].remove(race.stock[0])
        race.hands[seat].append(taken)
        if race.teller:
            race.teller("exchange", "$who lay$s $cards under the stock.", seat, race.stock[:1])
            race.teller("exchange", "$who take$s $cards for it.", seat, [taken], to=hand_id(seat))

    holds_it: Rule[Race] = gate(
        "exchange",
        lambda race: by_trump[race.order.trump] in race.hands[race.turn],
        lambda race: Say(f"Only {lowest(race)} can be exchanged, and you don't hold it."),
    )
    checks = [holds_it, _while_open("exchange", "exchange"), *conditions]
    return Action("exchange", "Exchange for the turn-up", exchange, checks=checks, bare=True)


@twist("sixty-six-standard", adds=["must-head", "exchange"], options=[TARGET.defaulting_to(7)])
def standard(rules: SixtySix) -> None:
    has_trick: Rule[Race] = gate(
        "exchange", lambda race: race.tricks[race.turn], Say("Win a trick before you exchange.")
    )
    marry = replace(play.MARRY, checks=[_while_open("marriage", "marry")])
    rules.leads = (play.LEAD, marry, _exchange_of("9", has_trick), play.CLOSE)
    rules.late_play = "head"
    rules.fewest_to_close = 1
    rules.draw_bonus = 1
    rules.deal_alternates = True


def _last_trick_decides(race: Race, last_winner: int) -> None:
    award(race, last_winner, 1, "last-trick", "nobody reached 66, so the last trick decides")


@twist(
    "schnapsen",
    parts=[standard],
    endings=["last-trick"],
    removes=["level"],
    drops=["last-trick-when-closed"],
)
def schnapsen(rules: SixtySix) -> None:
    rules.pack = pack_of(20)
    rules.turn_up_at, rules.second_packet = 6, 2
    rules.leads = (play.LEAD, play.MARRY, _exchange_of("J"), play.CLOSE)
    rules.closing_freezes_score = True
    rules.last_trick_points = 0
    rules.undecided = _last_trick_decides
