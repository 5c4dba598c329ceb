"""Questions for games of tricks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from cardlore.authoring.games import part_of
from cardlore.authoring.table import Table
from cardlore.authoring.tricks import TrickPlay
from cardlore.core.actions import AnySet
from cardlore.core.cards import Card
from cardlore.core.events import Event
from cardlore.core.messages import Message
from cardlore.core.moves import Move
from cardlore.teaching.referee.bouts import BEATS, MAY_LEAD
from cardlore.teaching.referee.circumstances import circumstances, how_many, table_in
from cardlore.teaching.referee.disputes import (
    NO,
    NO_OR_YES,
    YES,
    Dispute,
    Finding,
    Place,
    Question,
    Unknown,
    World,
)
from cardlore.teaching.referee.hands import HAND, try_from_hand, try_move
from cardlore.teaching.referee.inquiry import MOST_NAMED
from cardlore.teaching.referee.stage import Stage, force

MAY_I_PLAY = Message("May I play this?")
MAY_PLAY = Message("You may play {cards}.")
WHO_TAKES = Message("Who takes this?")
TAKES = Message("{cards} takes it")
YOUR_CARD = Place("cards", Message("Your card"))
_MOST_IN_A_RUN = 9
_ENOUGH_STOCK = 6
_OTHERS = "others"
_DECLARATIONS = {
    "marry": (
        Message("May I marry with this?"),
        Message("You may show the marriage, and lead {cards}."),
        [Place("cards", Message("The card you would lead"))],
    ),
    "meld": (
        Message("May I declare these?"),
        Message("You may declare {cards}."),
        [Place("cards", Message("The cards you would show"), 2, _MOST_IN_A_RUN)],
    ),
    "close": (Message("May I close the stock?"), Message("You may, when it is your lead."), []),
    "exchange": (
        Message("May I exchange for the turn-up?"),
        Message("You may, when it is your lead."),
        [],
    ),
}
"""By verb: the question, the sentence that allows it, and its places."""


def trick_questions(stage: Stage) -> Iterator[Question]:
    """Those that the game has the moves for."""
    follow = stage.action("follow", "play")
    if not (part_of(stage.rules, TrickPlay) and follow):
        return
    if isinstance(follow.shape, AnySet):
        yield from _of_several_cards(stage)
        return
    counts = [n for n in stage.counts if n <= MOST_NAMED and stage.table(n)]
    if not counts:
        return
    so_far = Place("trick", Message("The trick so far, if any"), 0, counts[-1] - 1)
    yield Question("play", MAY_I_PLAY, [YOUR_CARD, so_far, HAND], _play, _about_the_deal)
    trick = Place("trick", Message("The trick, in the order played"), 2, counts[-1])
    yield Question("takes", WHO_TAKES, [trick], _takes, _about_trumps)
    for verb, (title, yes, places) in _DECLARATIONS.items():
        phases = ["lead", "declare"] if places else ["lead"]
        if phase := next((name for name in phases if stage.action(name, verb)), ""):
            find, unknowns = partial(_declare, verb, phase, yes), partial(_before_declaring, verb)
            yield Question(verb, title, places, find, unknowns)


def _about_trumps(dispute: Dispute) -> list[Unknown]:
    return circumstances(dispute.stage, "trump")


def _about_the_deal(dispute: Dispute) -> list[Unknown]:
    unknowns = circumstances(dispute.stage, "stock", "trump-leads", "trump", "broken")
    opener = dispute.stage.opener
    if opener and not dispute.cards["trick"] and opener not in dispute.in_sight():
        return [Unknown("first", Message("Is this the first trick?"), NO_OR_YES), *unknowns]
    return unknowns


def _lay_trick(
    dispute: Dispute, world: World, cards: Sequence[Card], players: int
) -> tuple[Table | None, list[Event]]:
    """A table of at least so many players, with these cards played."""
    fewest = next(n for n in dispute.stage.counts if n >= players)
    table, events = table_in(dispute.stage, {**world, "players": str(fewest)}), []
    if table:
        table.phase = "lead"
        for card in cards:
            table.hands[table.turn].append(card)
            events += force(table, Move("play", (card,)))
    return table, events


def _play(dispute: Dispute, world: World) -> list[Finding]:
    cards, trick = tuple(dispute.cards["cards"]), dispute.cards["trick"]
    if (opener := dispute.stage.opener) and world.get("first") == YES:
        if world.get("broken") == YES:
            return []
        hand = [*dispute.cards[HAND.id], opener]
        dispute = replace(dispute, cards={**dispute.cards, HAND.id: hand})
    table, _ = _lay_trick(dispute, world, trick, len(trick) + 1)
    yes = (MAY_PLAY if trick else MAY_LEAD)(cards=cards)
    return try_from_hand(dispute, table, Move("play", cards), yes) if table else []


def _takes(dispute: Dispute, world: World) -> list[Finding]:
    trick = dispute.cards["trick"]
    table, events = _lay_trick(dispute, world, trick, len(trick))
    if not table:
        return []
    best = table.order.best(trick)
    if said := [(event.rule, event.message) for event in events if event.takes][:1]:
        if points := table.order.worth(trick):
            said.append(("card-points", Message("It holds {n:points}.", n=points)))
        return [Finding("told", TAKES(cards=best), said)]
    why = Message("It takes the trick, unless someone who has yet to play beats it.")
    return [Finding("told", Message("{cards} is winning", cards=best), [("trick", why)])]


def _before_declaring(verb: str, dispute: Dispute) -> list[Unknown]:
    won = {NO: Message("No"), YES: Message("Yes, by me"), _OTHERS: Message("Yes, but not by me")}
    unknowns = [Unknown("won", Message("Has a trick been won in this deal?"), won)]
    if verb in ("close", "exchange"):
        asks = Message("How many cards are in the stock, with the turn-up?")
        size = how_many("size", asks, 1, _ENOUGH_STOCK)
        even = {value: label for value, label in size.choices.items() if int(value) % 2 == 0}
        unknowns.append(size._replace(choices=even))
    return [*circumstances(dispute.stage, "stock", "trump"), *unknowns]


def _declare(verb: str, phase: str, yes: Message, dispute: Dispute, world: World) -> list[Finding]:
    cards = tuple(dispute.cards.get("cards", ()))
    if not (table := table_in(dispute.stage, world)):
        return []
    table.phase, table.tricks[:2] = phase, [world["won"] == YES, world["won"] == _OTHERS]
    if table.stock and "size" in world:
        table.stock = dispute.stage.spare(cards, int(world["size"]))
    return try_from_hand(dispute, table, Move(verb, cards), yes(cards=cards))


def _of_several_cards(stage: Stage) -> Iterator[Question]:
    most = stage.rules.hand_size or _MOST_IN_A_RUN
    low = Place("low", Message("The cards to beat"), 1, most)
    cards = Place("cards", Message("Your cards"), 1, most)
    yield Question("beat", Message("Do these beat them?"), [low, cards], _beat, _about_trumps)
    yield Question("lead", Message("May I lead these?"), [cards], _lead, _about_trumps)


def _beat(dispute: Dispute, world: World) -> list[Finding]:
    low, cards = tuple(dispute.cards["low"]), tuple(dispute.cards["cards"])
    if not (table := table_in(dispute.stage, world)):
        return []
    table.hands[0] += low
    force(table, Move("play", low))
    table.hands[table.turn] += cards
    yes = Message("{cards} beat {low}, card for card.") if cards[1:] else BEATS(card=cards[0])
    return [try_move(table, Move("play", cards), yes(cards=cards, low=low))]


def _lead(dispute: Dispute, world: World) -> list[Finding]:
    cards, table = tuple(dispute.cards["cards"]), table_in(dispute.stage, world)
    return (
        try_from_hand(dispute, table, Move("play", cards), MAY_LEAD(cards=cards)) if table else []
    )
