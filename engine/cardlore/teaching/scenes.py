"""The position that a lesson step or a question starts from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cardlore.core.cards import without
from cardlore.core.errors import CardloreError, IllegalMove, UnknownKeyword, reading
from cardlore.core.luck import Outcome
from cardlore.core.messages import Message
from cardlore.core.moves import Move, read_move
from cardlore.core.notation import read_card, split_words
from cardlore.core.records import Header, read_outcome
from cardlore.core.timeline import Timeline
from cardlore.teaching.frames import Viewer

ANY_CARD = "?"
SCENE_KEYS = ("played", "luck", "seed", "you", "show")


def split_moves(text: str) -> list[str]:
    """The parts of a list that is separated by semicolons."""
    return [part.strip() for part in text.split(";") if part.strip()]


def whole_number(fields: Mapping[str, str], key: str, default: int) -> int:
    """A field that holds a count or a seat."""
    text = fields.get(key, str(default))
    if not text.isdecimal() or len(text) > 9:
        raise CardloreError(f'"{key}" must be a whole number, not "{text[:80]}".', key)
    return int(text)


def matches(game: Timeline, pattern: str, move: Move) -> bool:
    """Whether a move fits a pattern: a verb alone, or a move in which `?` is any card."""
    verb, *words = split_words(pattern) or [""]
    if verb.lower() != move.verb or not words:
        return verb.lower() == move.verb
    action = game.phase.action(move.verb)
    assert action
    if ANY_CARD not in words:
        return action.key(read_move(pattern)) == action.key(move)
    if len(words) != len(move.cards):
        return False
    if action.ordered or action.targets:
        pairs = zip(words, move.cards, strict=True)
        return all(word == ANY_CARD or read_card(word) is card for word, card in pairs)
    return not without([read_card(word) for word in words if word != ANY_CARD], move.cards)


def whole_plays(game: Timeline) -> list[Move]:
    """Each legal play once, the likeliest first."""
    if game.result:
        return []
    phase = game.phase
    legal = game.rules.legal(game.state)
    distinct = {a.key(m): m for a in phase.actions for m in legal if m.verb == a.verb}
    return game.rules.strategy.ranked(game.state, list(distinct.values()))


@dataclass(frozen=True)
class Scene:
    """A game brought to a moment, the learner's view of it, and its scripted luck."""

    game: Timeline
    viewer: Viewer
    luck: Sequence[Outcome]

    @classmethod
    def read(
        cls, fields: Mapping[str, str], own_keys: Sequence[str], *, in_match: bool = False
    ) -> "Scene":
        """The scene of a block of fields, of which `own_keys` belong to the caller.

        A position ends with its deal, unless it is `in_match`.
        """
        known = (*SCENE_KEYS, *own_keys)
        header = Header.from_fields({k: v for k, v in fields.items() if k not in known})
        luck = [read_outcome(part) for part in split_moves(fields.get("luck", ""))]
        try:
            game = Timeline.begin(header, whole_number(fields, "seed", 0), luck)
        except UnknownKeyword as error:
            keywords = [*error.known, *known, "players", "options", "twists"]
            raise UnknownKeyword(error.field, keywords) from None
        if in_match and hasattr(state := game.state.clone(), "is_position"):
            state.is_position = False
            game = game.supposing(state)
        you = game.rules.checked_seat(whole_number(fields, "you", 0), "you")
        shown = [word.removesuffix("s") for word in split_words(fields.get("show", "").lower())]
        scene = cls(game, Viewer.at(game, you, shown), luck)
        with reading("played"):
            return cls(scene.after(game, split_moves(fields.get("played", ""))), scene.viewer, luck)

    def after(self, game: Timeline, moves: Sequence[Move | str]) -> Timeline:
        """A game after some moves. A pattern stands for its likeliest legal move."""
        for move in moves:
            used = sum(len(turn.outcomes) for turn in game.turns()) if self.luck else 0
            try:
                game = game.then(_resolved(game, move), self.luck[used:])
            except IllegalMove as error:
                why = Message('"{move}" cannot be played: {why}', move=str(move), why=error.message)
                raise CardloreError(why) from error
        return game


def _resolved(game: Timeline, move: Move | str) -> Move:
    if isinstance(move, Move):
        return move
    if ANY_CARD not in move and len(split_words(move)) > 1:
        return read_move(move)
    fitting = [legal for legal in whole_plays(game) if matches(game, move, legal)]
    if not fitting and ANY_CARD in move:
        raise CardloreError(f'No legal move fits "{move}".')
    return fitting[0] if fitting else read_move(move)
