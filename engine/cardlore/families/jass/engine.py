"""Klabor: its slots, its deal, and the scoring of a deal."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from cardlore.core.actions import Action, Phase, Rule
from cardlore.core.cards import Card
from cardlore.core.errors import SetupError
from cardlore.core.former import Say, Teller, Zone, count
from cardlore.core.luck import Luck
from cardlore.core.moves import Move
from cardlore.core.options import Option, Value
from cardlore.core.packs import pack_of
from cardlore.core.position import Position
from cardlore.core.state import ScoreLine as Line
from cardlore.core.trick_games import TrickRules
from cardlore.core.tricks import POLICIES, jass
from cardlore.core.words import with_symbols
from cardlore.core.zones import EVERYONE
from cardlore.families.jass import melds
from cardlore.families.jass.bidding import ROUND, bidding_phases
from cardlore.families.jass.state import Contest

LAST_TRICK_POINTS = 10
PACKET = 3


class Klabor(TrickRules[Contest]):
    """Whoever chooses trumps must outscore the other."""

    offered = (
        Option(
            "target",
            "Points to win",
            {501: "501", 301: "301", 1001: "1001", 101: "101"},
            range(1, 10_001),
        ),
        Option("pack", "Pack", {32: "32 cards", 24: "24 cards"}),
        Option("fifty-length", "A run is worth 50 from", {5: "Five cards", 4: "Four cards"}),
        Option("runs", "Runs", {"both-score": "Both players score", "best-only": "Only the best"}),
    )
    rule_ids = (
        "goal", "pack", "card-points", "deal", "bidding", "runs", "klabor", "bella", "best-run",
        "trick", "follow-suit", "must-trump", "must-head", "last-trick", "totals", "maker-wins",
        "maker-fails", "level", "match",
    )  # fmt: skip
    ending_ids = ("klabor", "maker-wins", "maker-fails", "level", "match")

    def __init__(self, players: int, options: Mapping[str, Value]) -> None:
        super().__init__(players, options)
        self.pack = pack_of(int(options["pack"]))
        self.player_counts = (2,)
        self.order_under = jass
        self.bids: list[Action[Contest]] = []
        self.extra_phases: dict[str, Phase[Contest]] = {}
        self.after_pick_up: list[Callable[[Contest], None]] = []
        self.declarations: list[Action[Contest]] = [melds.MELD]
        self.fifty_length = int(options["fifty-length"])
        self.best_run_only = options["runs"] == "best-only"
        self.has_klabor = self.bella_is_shown = self.holds_level_points = True
        self.following: Sequence[Rule[Contest]] = POLICIES["head"]
        self.following_prompt = self.PROMPTS["head"]
        self.before_card: list[Callable[[Contest, Card], None]] = []

    def all_phases(self) -> dict[str, Phase[Contest]]:
        phases = self.trick_phases("head") | bidding_phases(self.bids) | self.extra_phases
        follow = replace(phases["follow"].actions[0], rules=self.following)
        phases["follow"] = Phase("trick", self.following_prompt, [follow])
        if self.best_run_only:
            prompt = Say(
                "Have you anything to declare before the first lead?", "Do you have a run to show?"
            )
            phases["declare"] = Phase("runs", prompt, [*self.declarations, melds.FINISH_DECLARING])
        else:
            phases["lead"].actions.append(melds.MELD)
            phases["follow"].actions.append(melds.MELD)
        return phases

    def new_match(self, luck: Luck, tell: Teller | None) -> Contest:
        return Contest(rules=self, luck=luck, narration=tell, hands=[], scores=[0, 0])

    def clear(self, match: Contest) -> None:
        super().clear(match)
        match.extra, match.shown, match.order = [[], []], [], jass("")
        match.passes, match.maker, match.melds, match.half_bella = 0, None, (), None

    def deal(self, match: Contest, pack: list[Card]) -> None:
        match.turn, match.phase = 1 - match.dealer, "accept"
        for heaps in (match.hands, match.hands, match.extra):
            for seat in (match.turn, match.dealer):
                heaps[seat] += pack[-PACKET:]
                del pack[-PACKET:]
        match.shown, match.stock = [pack.pop()], pack
        if match.teller:
            match.teller("deal", "$cards is turned up.", cards=match.shown)

    def lay_out(self, match: Contest, position: Position) -> None:
        phase, match.shown = position.word("phase", ["bidding", "melds"]), position.cards("turn-up")
        match.held = position.number("held", 0)
        if phase != "bidding":
            self.lay_out_play(match, position)
            match.maker = position.seat("maker", match.turn)
            if phase:
                melds.begin_play(match)
            return
        match.extra, match.stock = position.by_seat("extra"), position.pile("stock")
        sizes = {len(hand + extra) for hand, extra in zip(match.hands, match.extra, strict=True)}
        if len(match.shown) != 1 or len(sizes) > 1 or not all(match.hands):
            raise SetupError('Bidding needs one "turn-up", and as many cards for both players.')
        match.phase = "accept"

    def play_card(self, state: Contest, move: Move) -> None:
        for hook in self.before_card:
            hook(state, move.cards[0])
        super().play_card(state, move)

    def after_trick(self, state: Contest, winner: int) -> None:
        if state.hands[winner]:
            return
        assert state.maker is not None
        if state.teller:
            text = "$who score$s 10 for the last trick."
            state.teller("last-trick", text, winner, points=LAST_TRICK_POINTS)
        sums = [_sum(state, seat, winner) for seat in range(2)]
        higher, rule = self._settle(state, state.maker, sums)
        top = max(state.scores)
        if top >= int(self.options["target"]) and top > min(state.scores):
            state.win([state.scores.index(top)], f"$who $has {top} and win$s the match.")
        else:
            state.end_deal(higher, rule)

    def _settle(self, state: Contest, maker: int, sums: list[list[Line]]) -> tuple[list[int], str]:
        """Score the deal. Returns who had the higher total, and the rule that applied."""
        defender, totals = 1 - maker, [sum(line.points or 0 for line in lines) for lines in sums]
        made, against = totals[maker], totals[defender]
        rule = "maker-wins" if made > against else "maker-fails" if made < against else "level"
        higher = [] if rule == "level" else [totals.index(max(totals))]
        if rule == "maker-fails":
            wasted = (
                0 if state.tricks[maker] else sum(m.points for m in state.melds if m.seat == maker)
            )
            sums[maker].append(Line(rule, "Lost to the defender", -made))
            sums[defender].append(Line(rule, "Won from the maker", made + wasted))
        if rule == "level":
            state.held += made * self.holds_level_points
            sums[maker].append(
                Line(rule, "Held over" if self.holds_level_points else "Lost", -made)
            )
        elif state.held:
            sums[higher[0]].append(Line("level", "Held over from before", state.held))
            state.held = 0
        scored = [state.score(seat, *lines) for seat, lines in enumerate(sums)]
        if state.teller:
            text = f"$who made trumps and $has {made}, against {against}."
            state.teller("totals", text, maker)
            for seat in (defender, maker) if rule == "maker-wins" else (maker, defender):
                state.teller(rule, f"$who score$s {scored[seat]}.", seat, points=scored[seat])
        return higher, rule

    def stock_zone(self, state: Contest) -> Zone:
        return Zone("stock", "Not played", state.stock, "away")

    def zones(self, state: Contest) -> list[Zone]:
        extras = [
            Zone(f"extra-{seat}", "Extra cards", cards, "stack", seat)
            for seat, cards in enumerate(state.extra)
            if cards
        ]
        label = "Turn-up" if len(state.shown) < 2 else "Turn-up, bottom card"
        return [
            *super().zones(state),
            *extras,
            Zone("shown", label, state.shown, "row", None, EVERYONE),
        ]

    def badges(self, state: Contest, seat: int) -> list[str]:
        score = f"score {state.scores[seat]}"
        if state.maker is None:
            passes = (state.passes + (seat != state.dealer)) // ROUND
            return [score, *["passed", "passed twice"][passes - 1 : passes]]
        shown = [with_symbols(f"{m.name}: {m.points}") for m in state.melds if m.seat == seat]
        role = "maker" if seat == state.maker else "defender"
        return [role, count(state.points[seat], "point"), score, *shown]

    def notes(self, state: Contest) -> list[str]:
        return ["Top trumps: jack (20), nine (14)", *[f"{state.held} held over"] * bool(state.held)]


def _sum(contest: Contest, seat: int, last_winner: int) -> list[Line]:
    if not contest.tricks[seat]:
        return [Line("totals", "No trick", 0)]
    lines = [Line("card-points", "Cards", contest.points[seat])]
    lines += [Line("last-trick", "Last trick", LAST_TRICK_POINTS)] * (seat == last_winner)
    own = [meld for meld in contest.melds if meld.seat == seat]
    return lines + [Line(m.rule, m.name[0].upper() + m.name[1:], m.points) for m in own]
