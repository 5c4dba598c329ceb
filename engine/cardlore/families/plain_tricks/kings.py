"""Kings: an election for titles, and then a reign in which rank has its privileges."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from cardlore.core.actions import Action, Phase, Rule
from cardlore.core.cards import Card
from cardlore.core.errors import SetupError
from cardlore.core.former import Say, Teller, Why, Zone, count, gate
from cardlore.core.luck import Luck
from cardlore.core.moves import Move
from cardlore.core.options import Option, Value
from cardlore.core.packs import pack_of
from cardlore.core.position import Position
from cardlore.core.seats import deal_round
from cardlore.core.state import ScoreLine as Line
from cardlore.core.tricks import duty, trumps_among
from cardlore.core.zones import EVERYONE, hand_id
from cardlore.families.plain_tricks.quotas import Quota, QuotaRules

TITLES = ("King", "Prince", "Soldier", "Peasant")
ELECTION_QUOTAS, REIGN_QUOTAS = (10, 9, 8), (9, 9, 9)
HAND_SIZE = 9
TRUMP_LEADS = 2


@dataclass(slots=True, kw_only=True)
class Court(Quota):
    """Kings' state. `ranks` lists the seats from the King down, and is empty in the election."""

    ranks: tuple[int, ...] = ()
    reign: int = 0
    last_won: list[int] = field(default_factory=list)
    """The seats in the order of their latest tricks, which breaks a tie for a title."""
    trump_leads: int = 0
    tributes: int = 0
    turn_up: list[Card] = field(default_factory=list)


_TRUMP_LEAD = duty(
    "trump-leads",
    lambda court, cards: trumps_among(court, cards) if court.trump_leads else (),
    lambda court: "This trick must be led with a trump.",
    "You must start with a trump now.",
)


def _highest_trump(court: Court, cards: Sequence[Card]) -> list[Card]:
    return sorted(trumps_among(court, cards), key=lambda card: card.rank)[-1:]


def _why_not_tribute(court: Court, move: Move) -> Why:
    due = _highest_trump(court, court.hands[court.turn])
    text = f"The tribute is your highest trump, {due[0]}." if due else "You have no trump to give."
    return Why(text, text, due)


def _hand_over(court: Court, move: Move, receiver: int) -> None:
    giver, court.turn = court.turn, receiver
    court.hands[giver].remove(move.cards[0])
    court.hands[receiver] += move.cards
    if court.teller:
        court.teller(
            "tribute",
            "$who give$s $whom $cards.",
            giver,
            move.cards,
            whom=receiver,
            seen_by=(giver, receiver),
            source=hand_id(giver),
            to=hand_id(receiver),
        )


def _pay(court: Court, move: Move) -> None:
    _hand_over(court, move, court.ranks[court.tributes])
    court.phase = "return"


def _give_back(court: Court, move: Move) -> None:
    _hand_over(court, move, court.ranks[-1])
    court.tributes += 1
    court.turn, court.phase = (
        (court.ranks[-1], "tribute") if court.tributes < 2 else (court.ranks[0], "lead")
    )


class Kings(QuotaRules[Court]):
    """Scores are the latest titles, from 3 for the King to 0 for the Peasant."""

    offered = (
        Option("reigns", "Reigns after the election", {n: str(n) for n in (1, 0, 2, 3, 4, 5)}),
        Option(
            "follow", "Without the suit led", {"follow": "Play any card", "trump": "You must trump"}
        ),
        Option(
            "reign-lead",
            "In a reign, the lead goes to",
            {"highest-rank": "The highest rank", "trick-winner": "The trick's winner"},
        ),
        Option.switch("prince-trump-leads", "Two more trump leads when the King retires"),
    )
    rule_ids = (
        "goal", "pack", "deal", "trick", "follow-suit", "must-trump", "trump-leads", "tally",
        "retiring", "election", "rank-order", "tribute", "peasants-swap", "new-titles", "match",
    )  # fmt: skip
    ending_ids = ("election", "new-titles", "match")

    def __init__(self, players: int, options: Mapping[str, Value]) -> None:
        super().__init__(players, options)
        self.pack = pack_of(36)
        self.player_counts = (4,)

    def all_phases(self) -> dict[str, Phase[Court]]:
        no_trump: Rule[Court] = gate(
            "tribute",
            lambda court: not trumps_among(court, court.hands[court.turn]),
            Say("You hold a trump, so you must pay."),
        )
        tribute = [
            Action(
                "give", "Give $cards", _pay, [Rule("tribute", _highest_trump, _why_not_tribute)]
            ),
            Action(
                "pass", "I have no trump", self._decline, checks=[no_trump], bare=True, idle=True
            ),
        ]
        # The card just received is the hand's last.
        another = Rule[Court](
            "tribute",
            lambda court, cards: cards[:-1],
            lambda court, move: Why("Give back a card other than the tribute.", cards=move.cards),
        )
        swap = [
            Action("exchange", "Discard $cards for it", self._swap),
            Action("pass", "Leave it", self._decline, bare=True),
        ]
        return self.trick_phases(str(self.options["follow"]), _TRUMP_LEAD) | {
            "tribute": Phase(
                "tribute", Say("Give up your highest trump.", "Give your best trump."), tribute
            ),
            "return": Phase(
                "tribute",
                Say("Give a card back."),
                [Action("give", "Give $cards", _give_back, [another])],
            ),
            "swap": Phase(
                "peasants-swap", Say("Discard a card to take the turn-up, or leave it."), swap
            ),
        }

    def new_match(self, luck: Luck, tell: Teller | None) -> Court:
        return Court(
            luck=luck,
            narration=tell,
            hands=[],
            scores=[0] * 4,
            tally=[0] * 4,
            last_won=[0, 1, 2, 3],
        )

    def around(self, state: Court) -> tuple[int, ...] | range:
        return state.ranks or range(self.seats)

    def clear(self, match: Court) -> None:
        super().clear(match)
        match.trump_leads, match.tributes, match.turn_up = TRUMP_LEADS, 0, []
        if len(match.retired) == self.seats:
            match.ranks, match.reign = tuple(match.retired), match.reign + 1
            match.retired, match.tally = [], [0] * self.seats

    def deal(self, match: Court, pack: list[Card]) -> None:
        seats = self.after_dealer(match)
        match.turn, match.aside = seats[0], pack
        if match.ranks and match.retired:
            deal_round(pack, match.hands, seats, HAND_SIZE * len(seats))
            match.turn_up = [pack.pop()]
            self.name_trumps(match, match.turn_up[0])
        else:
            self.deal_showing_last(match, pack, seats, HAND_SIZE)
        if match.ranks and match.ranks[-1] in seats:
            match.turn, match.phase = match.ranks[-1], "swap" if match.retired else "tribute"

    def lay_out(self, match: Court, position: Position) -> None:
        super().lay_out(match, position)
        match.ranks, match.turn_up = tuple(position.seats("ranks")), position.cards("turn-up")
        match.reign, match.trump_leads = (
            int(bool(match.ranks)),
            position.number("trump-leads", TRUMP_LEADS),
        )
        phase = position.word("phase", ["tribute", "swap"] if match.ranks else [])
        if phase:
            ready = len(match.turn_up) == 1 if phase == "swap" else not match.retired
            if not (ready and match.hands[match.ranks[-1]]):
                raise SetupError(
                    'Tribute needs all four players, and a swap the Peasant and a "turn-up".'
                )
            match.turn, match.phase = match.ranks[-1], phase

    def _lead_by_rank(self, court: Court) -> None:
        court.turn, court.phase = self.active(court, court.ranks[0])[0], "lead"

    def _decline(self, court: Court, move: Move) -> None:
        if court.teller:
            what = "$has no trump to give" if court.phase == "tribute" else "leave$s the turn-up"
            court.teller(self.phases[court.phase].rule, f"$who {what}.", court.turn)
        self._lead_by_rank(court)

    def _swap(self, court: Court, move: Move) -> None:
        seat, taken, court.turn_up = court.turn, court.turn_up, []
        court.hands[seat].remove(move.cards[0])
        court.hands[seat] += taken
        court.aside += move.cards
        if court.teller:
            rule, hand = "peasants-swap", hand_id(seat)
            court.teller(
                rule, "$who discard$s $cards.", seat, move.cards, seen_by=(seat,), source=hand
            )
            court.teller(rule, "$who take$s $cards.", seat, taken, to=hand)
        self._lead_by_rank(court)

    def after_trick(self, state: Court, winner: int) -> None:
        state.tally[winner] += 1
        state.last_won.remove(winner)
        state.last_won.append(winner)
        state.trump_leads = max(0, state.trump_leads - 1)
        rule = "new-titles" if state.ranks else "election"
        self._give_titles(state, rule)
        if len(state.retired) == self.seats:
            self._crown(state, rule)
            return
        state.turn = self.active(state, winner)[0]
        if state.ranks and self.options["reign-lead"] == "highest-rank":
            self._lead_by_rank(state)
            if state.teller and state.turn != winner and state.hands[state.turn]:
                state.teller("rank-order", "$who $has the highest rank, and lead$s.", state.turn)
        if not state.hands[state.turn]:
            if state.teller:
                state.teller("tally", "The hands are played out. The tallies carry on.")
            lowest = self.active(state, state.ranks[0])[-1] if state.ranks else None
            state.end_deal(
                state.retired[:1], rule, self.after_dealer(state)[0] if lowest is None else lowest
            )

    def _give_titles(self, court: Court, rule: str) -> None:
        quotas = (*(REIGN_QUOTAS if court.ranks else ELECTION_QUOTAS), 0)
        for place in range(len(court.retired), self.seats):
            waiting = [seat for seat in court.last_won if seat not in court.retired]
            seat = max(waiting, key=court.tally.__getitem__)
            if court.tally[seat] < quotas[place]:
                return
            title = f"the {'next ' * bool(court.ranks)}{TITLES[place]}"
            self.retire(
                court, seat, rule, f"With {count(court.tally[seat], 'trick')}, $who $is {title}."
            )
            if court.ranks[:1] == (seat,) and self.options["prince-trump-leads"]:
                court.trump_leads = TRUMP_LEADS

    def _crown(self, court: Court, rule: str) -> None:
        for place, seat in enumerate(court.retired):
            title = f"{TITLES[place]}, with {count(court.tally[seat], 'trick')}"
            court.score(seat, Line(rule, title, len(TITLES) - 1 - place - court.scores[seat]))
        if court.reign >= int(self.options["reigns"]):
            court.win(court.retired[:1], "$who $is King at the end, and win$s the match.")
        else:
            court.end_deal(court.retired[:1], rule, court.retired[-1])

    def zones(self, state: Court) -> list[Zone]:
        return [
            *super().zones(state),
            Zone("turn-up", "Turn-up", state.turn_up, "row", None, EVERYONE),
        ]

    def badges(self, state: Court, seat: int) -> list[str]:
        badges = [TITLES[state.ranks.index(seat)]] if state.ranks else []
        if seat in state.retired:
            badges.append("next " * bool(state.ranks) + TITLES[state.retired.index(seat)])
        return [*badges, count(state.tally[seat], "trick")]

    def notes(self, state: Court) -> list[str]:
        quotas = (REIGN_QUOTAS if state.ranks else ELECTION_QUOTAS)[len(state.retired) :]
        stage = f"Reign {state.reign}" if state.ranks else "Election"
        return (
            [f"{stage}: {quotas[0]} tricks make the {TITLES[len(state.retired)]}"] if quotas else []
        )
