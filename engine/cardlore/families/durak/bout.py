"""A bout: lead, cover, throw in, take."""

from collections.abc import Sequence

from cardlore.core.actions import Action, AnySet, Rule
from cardlore.core.cards import MEGA, Card
from cardlore.core.former import RANK_NAMES, Why, a_rank, count, listed
from cardlore.core.moves import Move
from cardlore.families.durak.aftermath import end_bout
from cardlore.families.durak.state import Table, room, table_cards


def proceed(table: Table) -> None:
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


def ask_next_thrower(table: Table, phase: str) -> bool:
    """Give the next thrower a turn. Only what everyone can see makes it skip one."""
    while table.waiting and not table.blocked and room(table) > 0:
        seat, table.waiting = table.waiting[0], table.waiting[1:]
        if table.hands[seat]:
            table.turn, table.phase = seat, phase
            return True
    return False


def plain_last_turns(table: Table) -> None:
    """The plain `last_turns`: one last throw-in each, and the defender picks up."""
    if not ask_next_thrower(table, "last-throw-in"):
        end_bout(table)


def lay(table: Table, seat: int, cards: Sequence[Card]) -> None:
    """Put attack cards on the table."""
    for card in cards:
        table.attacks.append(card)
        table.covers.append(None)
        table.owners.append(seat)
    table.open += cards
    table.laid += cards
    table.last_attack = cards


def lay_from_hand(table: Table, cards: Sequence[Card]) -> None:
    """Put attack cards of the seat to act on the table."""
    hand = table.hands[table.turn]
    for card in cards:
        hand.remove(card)
    lay(table, table.turn, cards)


def send_on(table: Table, cards: Sequence[Card]) -> None:
    """Have the defender answer a lead, or an attack that was turned on them."""
    for hook in table.rules.after_lead:
        hook(table, cards)
    proceed(table)


def cover(table: Table, attack: Card, card: Card) -> None:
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


def covering_rule(table: Table, attack: Card, card: Card) -> str:
    """The rule by which a card beats another."""
    return table.rules.beating.decide(attack, card, table.trumps[table.defender])[0].rule


def block(table: Table, rule: str, card: Card) -> None:
    """Allow no more throw-ins in this bout."""
    if table.teller and not table.blocked:
        table.teller(rule, f"{card} blocks: nothing more may be thrown in.")
    table.blocked = True


# Room


def room_for(table: Table, defender: int, facing: int, in_bout: int) -> Why:
    """Why no more cards fit on a defender who faces `facing` uncovered ones, of `in_bout`."""
    holds = len(table.hands[defender])
    if table.cap - in_bout < holds - facing:
        text = f"A bout holds at most {count(table.cap, 'attack card')}"
        text += f", and this one has {in_bout}." if in_bout else "."
        return Why(text, f"Too many! An attack can have {count(table.cap)} at most.", rule="room")
    text = f"They hold only {count(holds)}"
    text += (
        f", and would already face {facing}." if facing else ", so that is the most they can face."
    )
    child = f"Too many! They have only {count(holds)} to answer with."
    return Why(f"That is too many for the defender. {text}", child, rule="room")


def why_no_room(table: Table, move: Move) -> Why:
    """The refusal of an attack that is too big."""
    why = room_for(table, table.defender, len(table.open), len(table.attacks))
    return why._replace(cards=move.cards)


# Leading


def lead(table: Table, move: Move) -> None:
    """Play the bout's first cards."""
    lay_from_hand(table, move.cards)
    if table.teller:
        text = "$who attack$s $whom with $cards."
        table.teller("lead", text, table.turn, move.cards, whom=table.defender)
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


_EMPTY_GROUPS = [_Group()] * (MEGA + 1)


def _sets_of_one_rank(table: Table, cards: Sequence[Card]) -> list[Move]:
    moves: list[Move] = []
    groups = _EMPTY_GROUPS.copy()
    for card in cards:
        group = groups[card.rank] = groups[card.rank][card]
        moves += group.new_leads
    return moves


def _why_mixed(table: Table, move: Move) -> Why:
    return Why(
        f"{listed(move.cards)} are not of one rank. Lead one card, or several of the same rank.",
        f"{listed(move.cards)} don't match. Pick cards with the same number or picture.",
        move.cards,
    )


def _within_room(table: Table, moves: Sequence[Move]) -> Sequence[Move]:
    most = room(table)
    if most >= table.rules.largest_group:
        return moves
    return [move for move in moves if len(move.cards) <= most]


ROOM = Rule("room", _within_room, why_no_room)
LEAD = Action(
    "attack",
    "Attack with $cards",
    lead,
    shape=Rule("lead", _sets_of_one_rank, _why_mixed),
    checks=[ROOM],
)


# Defending


def _beat(table: Table, move: Move) -> None:
    attack, card = move.cards
    table.hands[table.turn].remove(card)
    if table.teller:
        text = f"$who beat$s {attack} with $cards."
        table.teller(covering_rule(table, attack, card), text, table.turn, [card])
    cover(table, attack, card)
    proceed(table)


def covers_for(table: Table, cards: Sequence[Card], attacks: Sequence[Card] = ()) -> list[Move]:
    """Every way for the seat to act to beat one of `attacks`: by default, an uncovered card."""
    beaters = table.rules.beating.under(table.trumps[table.defender])
    moves: list[Move] = []
    for attack in attacks or table.open:
        moves += filter(None, map(beaters[attack].get, cards))
    return moves


def why_not_covered(table: Table, move: Move, attacks: Sequence[Card], rule: str) -> Why:
    """The refusal of a cover, where `attacks` are the cards that may be covered."""
    attack, *cards = move.cards
    if attack not in attacks:
        return Why(f"{attack} is not a card for you to beat.", "", attacks, rule)
    if len(cards) > 1:
        return Why("Beat one card at a time.", "Use just one card.", cards, rule)
    return table.rules.beating.why_not(attack, cards[0], table.trumps[table.defender])


def beat_action(layer_ids: tuple[str, ...]) -> Action[Table]:
    """Covering a card, refused under whichever layer of `beats` objects."""
    shape = Rule[Table](
        "defend",
        covers_for,
        lambda table, move: why_not_covered(table, move, table.open, "defend"),
        also=layer_ids,
    )
    return Action("beat", "Beat $1 with $2", _beat, shape=shape, targets=lambda table: table.open)


def _take(table: Table, move: Move) -> None:
    table.taking = True
    table.waiting = table.throwers if table.rules.last_throw_ins else ()
    if table.teller:
        table.teller("defend", "$who will take the cards.", table.turn)
    proceed(table)


TAKE = Action("take", "Take", _take, bare=True)


# Throwing in


def _offering(table: Table) -> Sequence[Card]:
    return table.laid[:1] if table.rules.led_rank_only else table.laid


def matching(table: Table, cards: Sequence[Card]) -> list[Card]:
    """The cards whose rank may be thrown in."""
    ranks = 0
    for card in table.laid[:1] if table.rules.led_rank_only else table.laid:
        ranks |= card.rank_bit
    return [card for card in cards if card.rank_bit & ranks]


def why_unmatched(table: Table, move: Move) -> Why:
    """The refusal of a throw-in whose rank is not on offer."""
    odd = next(card for card in move.cards if not matching(table, [card]))
    ranks = listed(map(a_rank, sorted({card.rank for card in _offering(table)})), "or")
    fault = f"there is no {RANK_NAMES[odd.rank]} on the table"
    if table.rules.led_rank_only:
        fault = "only the rank that was led may be added"
    elif any(card.rank == odd.rank for card in table_cards(table)):
        fault = (
            f"the {RANK_NAMES[odd.rank]} on the table is not the defender's, so it doesn't count"
        )
    return Why(
        f"You can't throw in {odd}: {fault}. You need {ranks}.",
        f"{odd} doesn't match. Find {ranks}.",
        (odd, *_offering(table)),
    )


def throw_in(table: Table, move: Move) -> None:
    """Add cards to the attack."""
    lay_from_hand(table, move.cards)
    if table.teller:
        table.teller(table.phase, "$who throw$s in $cards.", table.turn, move.cards)
    proceed(table)


def pass_turn(table: Table, move: Move) -> None:
    """Decline an optional move."""
    if table.teller:
        table.teller(table.rules.phases[table.phase].rule, "$who pass$es.", table.turn)
    proceed(table)


MATCHING = Rule("throw-in", matching, why_unmatched)
THROW_IN = Action(
    "attack",
    "Throw in $cards",
    throw_in,
    rules=[MATCHING],
    shape=AnySet("room", lambda table: range(1, room(table) + 1), why_no_room),
)
PASS = Action("pass", "Pass", pass_turn, bare=True, idle=True)
