"""What must hold for any game. Every registered game is put through this."""

import json
from collections import Counter
from collections.abc import Iterator
from random import Random

from cardlore.bots import LEVELS, listed_suggestion
from cardlore.core.game import Game, timeline_of
from cardlore.core.history import remembered, shown_to_lack
from cardlore.core.messages import Voice
from cardlore.core.moves import Move
from cardlore.core.registry import recipe
from cardlore.core.steps import PICK
from cardlore.core.timeline import Timeline
from cardlore.core.views import sheet_view, view_of
from cardlore.leaks import leaks_in
from cardlore.teaching.frames import Viewer, actor_of, playable

MOST_MOVES = 60_000
_PROBES = 30
_BOT_EFFORT = 600
_TIMES_A_SENTENCE_IS_READ = 6


class Nonconformance(AssertionError):
    """A game broke one of the promises that every game makes."""

    def __init__(self, broken: str, record: str) -> None:
        super().__init__(f"{broken}, in this game:\n{record}")
        self.broken, self.record = broken, record


def check_game(game: Game, seed: int, deep_checks: int = 6) -> None:
    """Play a game to its end at random, checking every move and a few positions in depth."""
    generator, past = Random(seed), timeline_of(game)
    known_ids = set(recipe(past.header.game, past.header.twists).rule_ids)
    undeclared = sorted(past.rules.refusing_ids() - known_ids)
    _require(past, not undeclared, f"the rules {undeclared} can refuse a move, but are undeclared")
    sentences: Counter[object] = Counter()
    _check_turn(past, known_ids, sentences)
    while game.turn is not None:
        moves = game.legal_moves()
        _require(past, bool(moves), "there is no legal move, yet the game is not over")
        _require(past, past.length < MOST_MOVES, "the game does not end")
        game.play(generator.choice(moves))
        past = timeline_of(game)
        hands = [game.hand(seat) for seat in range(len(past.state.hands))]
        is_same = (game.turn, game.result, hands) == (past.turn, past.result, past.state.hands)
        _require(past, is_same, "a move goes differently each time")
        _check_turn(past, known_ids, sentences)
    _check_result(past, known_ids)
    sampled = (generator.randint(1, past.length) for _ in range(deep_checks))
    for length in sorted({1, past.length, *sampled}):
        _check_position(past.cut(length), generator, known_ids)


def _require(game: Timeline, holds: bool, broken: str) -> None:
    if not holds:
        raise Nonconformance(broken, game.record())


def _check_turn(game: Timeline, known_ids: set[str], sentences: Counter[object]) -> None:
    zones = [zone for zone in game.rules.all_zones(game.state) if not zone.echo]
    cards = [card for zone in zones for card in (*zone.cards, *zone.covers) if card]
    _require(game, Counter(cards) == Counter(game.rules.pack), "cards were lost or copied")
    cited = {event.rule for event in game.events}
    _require(game, cited <= known_ids, f"events cite undeclared rules {sorted(cited - known_ids)}")
    wordings = [event.message.text for event in game.events]
    sentences.update(wordings)
    if any(sentences[wording] <= _TIMES_A_SENTENCE_IS_READ for wording in wordings):
        for leak in leaks_in(game):
            _require(game, False, leak)


def _check_result(game: Timeline, known_ids: set[str]) -> None:
    result, seats = game.result, range(game.rules.seats)
    assert result
    placed = [*result.winners, *result.losers]
    _require(game, len(set(placed)) == len(placed) and set(placed) <= set(seats), "bad places")
    _require(game, [type(score) for score in result.scores] == [int for _ in seats], "bad scores")
    _require(game, result.rule in known_ids, f'the result cites undeclared "{result.rule}"')
    _require(game, game.legal_moves() == [], "a finished game lists moves")


def _check_position(game: Timeline, generator: Random, known_ids: set[str]) -> None:
    before, record = game.state.clone(), game.record()
    copy = Timeline.replay(record)
    _require(game, copy.state == before and copy.record() == record, "replay differs")
    listed, public = game.legal_moves(), Game(game)
    for move in generator.sample(listed, min(len(listed), _PROBES)):
        _require(game, not game.refusal(move), f"{move} is listed but refused")
        public.play(str(move))
        is_same = timeline_of(public).state == game.then(move).state
        _require(game, is_same, f"{move} goes differently after an undo")
        public.undo()
    probes = list(_probes(game, generator))
    stepwise = any(move.verb.startswith(PICK) for move in [*listed, *game.picks()])
    keys = {(move.verb, tuple(sorted(move.cards)), move.word) for move in listed}
    for move in probes:
        rule, _ = _verdict(game, move)
        if not rule and not stepwise:
            is_listed = (move.verb, tuple(sorted(move.cards)), move.word) in keys
            _require(game, is_listed, f"{move} is accepted but not listed")
        _require(game, not rule or rule in known_ids, f'{move} cites undeclared "{rule}"')
    _require(game, game.state == before, "a move or a refusal left a trace")
    for seat in range(game.rules.seats):
        _check_secrets(game, seat, probes, generator)


def _probes(game: Timeline, generator: Random) -> Iterator[Move]:
    """Moves of every verb, with cards from the hand, the table and the rest of the pack."""
    rules, state = game.rules, game.state
    verbs = sorted({action.verb for phase in rules.phases.values() for action in phase.actions})
    in_sight = [card for zone in rules.zones(state) for card in zone.seen_cards(state.turn)]
    hand = state.hands[state.turn] or rules.pack
    for verb in verbs:
        yield Move(verb)
        yield from (Move(verb, (card,)) for card in hand[:_PROBES])
    for _ in range(_PROBES):
        first = generator.choice(generator.choice([in_sight or hand, hand, rules.pack]))
        more = generator.sample(hand, generator.randint(0, min(2, len(hand))))
        yield Move(generator.choice(verbs), (first, *more))


def _verdict(game: Timeline, move: Move) -> tuple[str, object]:
    """The rule and the sentences that refuse a move; both empty if it is accepted."""
    if refusal := game.refusal(move):
        return refusal.rule, Viewer.at(game, game.state.turn).voice.with_child(refusal.worded())
    return "", ""


def _all_that_shows(game: Timeline, seat: int) -> str:
    """A seat's view, the score sheet, and for the seat to act its prompt, buttons and refusals."""
    shown = [view_of(game.rules, game.state, seat, Voice())]
    shown.append(sheet_view(game.rules, game.state, Voice()) or {})
    if seat == game.turn == actor_of(game):
        frame = playable(game, Viewer.at(game, seat))
        shown += [frame[part] for part in ("prompt", "moves", "refusals", "taps")]
    return json.dumps(shown)


def _check_secrets(game: Timeline, seat: int, probes: list[Move], generator: Random) -> None:
    zones = {zone.id: zone for zone in game.rules.all_zones(game.state)}
    for card, zone_id in remembered(game.rules, game.last, seat).items():
        lies_there = zone_id in zones and card in zones[zone_id].cards
        _require(game, lies_there, f"seat {seat} wrongly remembers {card} in {zone_id}")
    for zone_id, lacked in shown_to_lack(game.rules, game.last).items():
        _require(game, lacked.isdisjoint(zones[zone_id].cards), f"{zone_id} is misread")
    twin = game.supposing(game.knowledge(seat).sample(generator))
    is_same = _all_that_shows(twin, seat) == _all_that_shows(game, seat)
    _require(game, is_same, f"hidden cards show in seat {seat}'s view")
    if seat != game.turn:
        return
    _require(game, twin.legal_moves() == game.legal_moves(), "hidden cards change the legal moves")
    for move in probes:
        same = _verdict(twin, move) == _verdict(game, move)
        _require(game, same, f"hidden cards change the answer to {move}")
    legal, reason = game.rules.legal(game.state), game.rules.strategy.reason
    for move in legal[:_PROBES]:
        same = str(reason(twin.state, move, legal)) == str(reason(game.state, move, legal))
        _require(game, same, f"hidden cards change the reason for {move}")
    for level in LEVELS:
        advice, blind = (listed_suggestion(each, level, 1, _BOT_EFFORT) for each in (game, twin))
        _require(game, advice in game.legal_moves(), f"{level} suggests the unlisted {advice}")
        _require(game, blind == advice, f"{level} sees hidden cards")
