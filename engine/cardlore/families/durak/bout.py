"""A bout: lead, cover, throw in, take."""

from collections.abc import Sequence
from dataclasses import replace

from cardlore.authoring import FACES, Action, AnySet, Card, Message, Move, Refusal, Rule
from cardlore.families.durak.aftermath import end_bout
from cardlore.families.durak.beating import Beating
from cardlore.families.durak.state import DurakState, room, table_cards

RANK_SLOTS = max(card.rank for card in FACES.values()) + 1
"""The length of a list that any rank can index."""


def proceed(table: DurakState) -> None:
    """Give the turn to whoever must act next, or end the bout."""
    rules = table.rules
    for interrupt in rules.interruptions:
        if interrupt(table):
            return
    if table.taking:
        rules.last_turns(table)
    elif table.open:
        table.turn, table.phase = table.defender, "defend"
    elif not ask_next_thrower(table, "throw-in"):
        for offer in rules.last_words:
            if offer(table):
                return
        end_bout(table)


def ask_next_thrower(table: DurakState, phase: str) -> bool:
    """Give the next thrower a turn. Only what everyone can see makes it skip one."""
    while table.waiting and not table.blocked and room(table) > 0:
        seat, table.waiting = table.waiting[0], table.waiting[1:]
        if table.hands[seat]:
            table.turn, table.phase = seat, phase
            return True
    return False


def plain_last_turns(table: DurakState) -> None:
    """The plain `last_turns`: one last throw-in each, and the defender picks up."""
    if not ask_next_thrower(table, "last-throw-in"):
        end_bout(table)


def lay(table: DurakState, seat: int, cards: Sequence[Card]) -> None:
    """Put attack cards on the table."""
    for card in cards:
        table.attacks.append(card)
        table.covers.append(None)
        table.owners.append(seat)
    table.open += cards
    table.laid += cards
    table.last_attack = cards


def lay_from_hand(table: DurakState, cards: Sequence[Card]) -> None:
    """Put attack cards of the seat to act on the table."""
    hand = table.hands[table.turn]
    for card in cards:
        hand.remove(card)
    lay(table, table.turn, cards)


def tell_played(table: DurakState, rule: str, message: Message, cards: Sequence[Card]) -> None:
    """Say what the seat to act did with some cards, which everyone sees."""
    table.tell(rule, message, shows=True, who=table.turn, cards=cards)


def send_on(table: DurakState, cards: Sequence[Card]) -> None:
    """Have the defender answer a lead, or an attack that was turned on them."""
    for hook in table.rules.after_lead:
        hook(table, cards)
    proceed(table)


def cover(table: DurakState, attack: Card, card: Card) -> None:
    """Cover an attack card for the defender, and let the twists react."""
    index = table.attacks.index(attack)
    while table.covers[index]:
        index = table.attacks.index(attack, index + 1)
    table.covers[index] = card
    table.open.remove(attack)
    table.laid.append(card)
    table.covered = True
    table.waiting = table.throwers
    for hook in table.rules.after_cover:
        hook(table, index, card)


def block(table: DurakState, rule: str, card: Card) -> None:
    """Allow no more throw-ins in this bout."""
    if table.rules.throw_ins and not table.blocked:
        table.tell(rule, "{card} blocks: nothing more may be thrown in.", shows=True, card=card)
    table.blocked = True


# Room


def room_for(table: DurakState, defender: int, facing: int, in_bout: int) -> Message:
    """Why no more cards fit on a defender who faces `facing` uncovered ones, of `in_bout`."""
    holds = len(table.hands[defender])
    is_capped = table.cap - in_bout < holds - facing
    if is_capped and in_bout:
        why = Message(
            "A bout holds at most {cap} attack cards, and this one has {in_bout}.",
            child="Too many! An attack can have {cap:cards} at most.",
        )
    elif is_capped:
        why = Message(
            "A bout holds at most {cap} attack cards.",
            child="Too many! An attack can have {cap:cards} at most.",
        )
    elif facing:
        why = Message(
            "That is too many for the defender. They hold only {holds:cards}, and would already "
            "face {facing}.",
            child="Too many! They have only {holds:cards} to answer with.",
        )
    else:
        why = Message(
            "That is too many for the defender. They hold only {holds:cards}, so that is the most "
            "they can face.",
            child="Too many! They have only {holds:cards} to answer with.",
        )
    return why(cap=table.cap, in_bout=in_bout, holds=holds, facing=facing)


def why_no_room(table: DurakState, move: Move) -> Refusal:
    """The refusal of an attack that is too big."""
    why = room_for(table, table.defender, len(table.open), len(table.attacks))
    return Refusal(why, move.cards, "room")


# Leading


def lead(table: DurakState, move: Move) -> None:
    """Play the bout's first cards."""
    lay_from_hand(table, move.cards)
    if table.narration is not None:
        message = Message(
            "{who} attacks {whom} with {cards}.", you="You attack {whom} with {cards}."
        )
        tell_played(table, "lead", message(whom=table.defender), move.cards)
    send_on(table, move.cards)


class _Group(dict[Card, "_Group"]):
    """Cards of one rank. Indexing adds a card; `new_leads` are those that the last one allows."""

    def __init__(self, leads: Sequence[Move] = (), new_leads: Sequence[Move] = ()) -> None:
        self.leads = (*leads, *new_leads)
        self.new_leads = new_leads

    def __missing__(self, card: Card) -> "_Group":
        grown = [Move("attack", (*lead.cards, card)) for lead in self.leads]
        group = self[card] = _Group(self.leads, (Move("attack", (card,)), *grown))
        return group


_EMPTY_GROUPS = [_Group()] * RANK_SLOTS


def _sets_of_one_rank(table: DurakState, cards: Sequence[Card]) -> list[Move]:
    moves: list[Move] = []
    groups = _EMPTY_GROUPS.copy()
    for card in cards:
        group = groups[card.rank] = groups[card.rank][card]
        moves += group.new_leads
    return moves


def _why_mixed(table: DurakState, move: Move) -> Message:
    return Message(
        "{cards} are not of one rank. Lead one card, or several of the same rank.",
        child="{cards} don't match. Pick cards with the same number or picture.",
        cards=move.cards,
    )


def _within_room(table: DurakState, moves: Sequence[Move]) -> Sequence[Move]:
    most = room(table)
    if most >= table.rules.largest_group:
        return moves
    return [move for move in moves if len(move.cards) <= most]


ROOM = Rule("room", _within_room, why_no_room)
LEAD = Action(
    "attack",
    Message("Attack with {cards}"),
    lead,
    shape=Rule("lead", _sets_of_one_rank, _why_mixed),
    checks=[ROOM],
)


# Defending


def _beat(table: DurakState, move: Move) -> None:
    attack, card = move.cards
    table.hands[table.turn].remove(card)
    if table.narration is not None:
        layer, _ = table.rules.beating.decide(attack, card, table.trumps[table.defender])
        message = Message(
            "{who} beats {attack} with {cards}.", you="You beat {attack} with {cards}."
        )
        tell_played(table, layer.rule, message(attack=attack), [card])
    cover(table, attack, card)
    proceed(table)


def covers_for(
    table: DurakState, cards: Sequence[Card], attacks: Sequence[Card] = ()
) -> list[Move]:
    """Every way for the seat to act to beat one of `attacks`: by default, an uncovered card."""
    beaters = table.rules.beating.under(table.trumps[table.defender])
    moves = []
    for attack in attacks or table.open:
        covers = beaters[attack]
        for card in cards:
            if card in covers:
                moves.append(covers[card])
    return moves


def why_not_covered(table: DurakState, move: Move, attacks: Sequence[Card], rule: str) -> Refusal:
    """The refusal of a cover, where `attacks` are the cards that may be covered."""
    attack, *cards = move.cards
    if attack not in attacks:
        return Refusal(Message("{card} is not a card for you to beat.", card=attack), attacks, rule)
    if len(cards) > 1:
        return Refusal(Message("Beat one card at a time.", child="Use just one card."), cards, rule)
    beating: Beating = table.rules.beating
    return beating.why_not(attack, cards[0], table.trumps[table.defender])


def beat_action(layer_ids: tuple[str, ...]) -> Action[DurakState]:
    """Covering a card, refused under whichever layer of `beats` objects."""
    shape = Rule[DurakState](
        "defend",
        covers_for,
        lambda table, move: why_not_covered(table, move, table.open, "defend"),
        also=layer_ids,
    )
    return Action(
        "beat",
        Message("Beat {first} with {second}"),
        _beat,
        shape=shape,
        targets=lambda table: table.open,
    )


def _take(table: DurakState, move: Move) -> None:
    table.taking = True
    table.waiting = table.throwers if table.rules.last_throw_ins else ()
    if table.narration is not None:
        message = Message("{who} will take the cards.", you="You will take the cards.")
        table.tell("defend", message, who=table.turn)
    proceed(table)


TAKE = Action("take", Message("Take"), _take, bare=True)


# Throwing in


def _offering(table: DurakState) -> Sequence[Card]:
    return table.laid[:1] if table.rules.led_rank_only else table.laid


def matching(table: DurakState, cards: Sequence[Card]) -> list[Card]:
    """The cards whose rank may be thrown in."""
    ranks = 0
    for card in table.laid[:1] if table.rules.led_rank_only else table.laid:
        ranks |= card.rank_bit
    return [card for card in cards if card.rank_bit & ranks]


def why_unmatched(table: DurakState, move: Move) -> Refusal:
    """The refusal of a throw-in whose rank is not on offer."""
    odd = next(card for card in move.cards if not matching(table, [card]))
    why = Message(
        "You can't throw in {odd}: there is no {rank:rank} on the table. "
        "You need {ranks:a_rank or}.",
        child="{odd} doesn't match. Find {ranks:a_rank or}.",
    )
    if table.rules.led_rank_only:
        why = Message(
            "You can't throw in {odd}: only the rank that was led may be added. "
            "You need {ranks:a_rank or}.",
            child="{odd} doesn't match. Find {ranks:a_rank or}.",
        )
    elif any(card.rank == odd.rank for card in table_cards(table)):
        why = Message(
            "You can't throw in {odd}: the {rank:rank} on the table is not the defender's, so it "
            "doesn't count. You need {ranks:a_rank or}.",
            child="{odd} doesn't match. Find {ranks:a_rank or}.",
        )
    ranks = sorted({card.rank for card in _offering(table)})
    return Refusal(why(odd=odd, rank=odd.rank, ranks=ranks), (odd, *_offering(table)))


def throw_in(table: DurakState, move: Move) -> None:
    """Add cards to the attack."""
    lay_from_hand(table, move.cards)
    if table.narration is not None:
        message = Message("{who} throws in {cards}.", you="You throw in {cards}.")
        tell_played(table, table.phase, message, move.cards)
    proceed(table)


def pass_turn(table: DurakState, move: Move) -> None:
    """Decline an optional move."""
    if table.narration is not None:
        table.tell_pass(table.rules.phases[table.phase].rule)
    proceed(table)


MATCHING = Rule("throw-in", matching, why_unmatched)
THROW_IN = Action(
    "attack",
    Message("Throw in {cards}"),
    throw_in,
    rules=[MATCHING],
    shape=AnySet("room", lambda table: range(1, room(table) + 1), why_no_room),
)
PASS = Action("pass", Message("Pass"), pass_turn, bare=True, idle=True)
ALL_BEATEN = replace(PASS, label=Message("Pass", context="all is beaten"))
NO_MORE = replace(PASS, label=Message("Pass", context="after a take"))
