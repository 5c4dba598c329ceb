"""Drunkard and War: both turn up a card, and the higher takes them."""

from dataclasses import dataclass, field
from typing import NamedTuple

from cardlore.authoring import ACE, Card, Facts, Message, Option, Zone, pack_of, twist
from cardlore.families.flipping.packets import (
    LAST_TRICK,
    LIMIT,
    PACKETS,
    TURNS_UP,
    Flipping,
    Guards,
    PacketState,
)


class TieWords(NamedTuple):
    """All that names a tie."""

    prompt: Message
    tied: Message
    one_is_short: Message
    both_are_short: Message


_DISPUTE = TieWords(
    Message(
        "A dispute: lay {n:cards} face down and turn up the next.",
        child="A tie! Tap your cards again.",
    ),
    Message("{tied} tie: a dispute!"),
    Message(
        "{who} has too few cards left for the dispute.",
        you="You have too few cards left for the dispute.",
    ),
    Message("Both have too few cards left for the dispute."),
)
_WAR = TieWords(
    Message(
        "A war: lay {n:cards} face down and turn up the next.", child="A tie! Tap your cards again."
    ),
    Message("{tied} tie: a war!"),
    Message(
        "{who} has too few cards left for the war.", you="You have too few cards left for the war."
    ),
    Message("Both have too few cards left for the war."),
)
_LAYS_DOWN = Message(
    "{who} lays {n:cards} face down and turns up {card}.",
    you="You lay {n:cards} face down and turn up {card}.",
)
_TAKES = Message(
    "{high} beats {low}. {who} takes {n:cards}.", you="{high} beats {low}. You take {n:cards}."
)


@dataclass(slots=True, kw_only=True)
class DrunkardState(PacketState):
    """`laid` holds each seat's cards in the trick, face up and down."""

    laid: list[list[Card]] = field(default_factory=list)

    def held(self) -> list[int]:
        return [len(hand) + len(laid) for hand, laid in zip(self.hands, self.laid, strict=True)]


class Drunkard(Flipping[DrunkardState]):
    """Two packets, no choices."""

    shelf = Message("Flipping games")
    table = DrunkardState
    offered = (
        Option.switch("low-beats-ace", Message("The lowest card beats an ace")),
        Option(
            "return-order",
            Message("Won cards go under the packet"),
            {"fixed": Message("In a fixed order"), "shuffled": Message("Shuffled")},
        ),
        LIMIT,
    )
    rule_ids = (
        "goal", "deal", "flip", "higher-card", "dispute", "under-the-packet", "out-of-cards",
        "short-dispute", "repeat-guard", "trick-limit",
    )  # fmt: skip
    ending_ids = ("out-of-cards", "short-dispute", "repeat-guard", "trick-limit")

    def configure(self) -> None:
        self.pack = pack_of(36)
        self.player_counts = (2,)
        self.tie_words, self.cards_down = _DISPUTE, 1
        self.shuffles_winnings = self.options["return-order"] == "shuffled"
        limit = int(self.options["limit"])
        self.guards = Guards(limit, wants_cards=True, can_repeat=not self.shuffles_winnings)

    def facts(self) -> Facts:
        return super().facts() | {"cards_down": self.cards_down}

    def build_zones(self) -> list[Zone]:
        laid = Zone(
            "laid",
            Message("Turned up"),
            "row",
            each="seat",
            listed=lambda table: (table.leader, 1 - table.leader),
            face_up=lambda table, seat: range(0, len(table.laid[seat]), self.cards_down + 1),
        )
        return [PACKETS, laid, LAST_TRICK.but(when=lambda table: not any(table.laid))]

    def later_prompts(self) -> dict[str, Message]:
        return {"dispute": self.tie_words.prompt(n=self.cards_down)}

    def deal(self, table: DrunkardState, pack: list[Card]) -> None:
        table.deal_out(pack, len(pack))
        self.guards.begin_trick(table, table.turn)

    def flip(self, table: DrunkardState) -> None:
        seat, down = table.turn, self.cards_down if table.phase == "dispute" else 0
        packet, laid = table.hands[seat], table.laid[seat]
        laid += packet[: down + 1]
        del packet[: down + 1]
        if down:
            table.tell("dispute", _LAYS_DOWN, who=seat, n=down, card=laid[-1])
        else:
            table.tell("flip", TURNS_UP, who=seat, cards=laid)
        if seat == table.leader:
            table.turn = 1 - seat
        elif table.laid[0][-1].rank == table.laid[1][-1].rank:
            self._dispute(table)
        else:
            self._take(table)

    def _dispute(self, table: DrunkardState) -> None:
        table.turn, table.phase, words = table.leader, "dispute", self.tie_words
        table.tell("dispute", words.tied, tied=[laid[-1] for laid in table.laid])
        sizes = [len(packet) for packet in table.hands]
        if min(sizes) <= self.cards_down:
            short = words.both_are_short if sizes[0] == sizes[1] else words.one_is_short
            table.end("short-dispute", short(who=sizes.index(min(sizes))), sizes)

    def _take(self, table: DrunkardState) -> None:
        shown = table.laid[0][-1], table.laid[1][-1]
        taker = int(shown[1].rank > shown[0].rank)
        is_upset = shown[taker].rank == ACE and shown[1 - taker].rank == self.pack[0].rank
        if is_upset and self.options["low-beats-ace"]:
            taker = 1 - taker
        won = table.laid[taker] + table.laid[1 - taker]
        if self.shuffles_winnings:
            table.luck.shuffle(won)
        table.hands[taker] += won
        first, second = table.leader, 1 - table.leader
        table.laid, table.last_trick = [[], []], ((shown[first], shown[second]), (first, second))
        table.turns += 1
        table.tell(
            "higher-card", _TAKES, takes=True, who=taker, cards=shown, n=len(won),
            high=shown[taker], low=shown[1 - taker],
        )  # fmt: skip
        if table.hands[1 - taker]:
            self.guards.begin_trick(table, table.leader)
        else:
            has_all = Message("{who} has all the cards.", you="You have all the cards.", who=taker)
            table.end("out-of-cards", has_all, table.held())


_WAR_CARDS = Option.number("war-cards", Message("Cards face down in a war"), 1, 3)


@twist(
    "war",
    options=[_WAR_CARDS],
    talk=(
        Message("How many cards are in your pack?"),
        Message("36 cards, from the sixes up."),
        Message("All 52 cards."),
    ),
)
def war(rules: Drunkard) -> None:
    rules.pack = pack_of(52)
    rules.tie_words, rules.cards_down = _WAR, int(rules.options["war-cards"])
