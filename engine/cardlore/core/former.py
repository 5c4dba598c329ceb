"""The earlier ways of wording and of describing zones, for the families not yet on the parts."""

from typing import Any

from cardlore.core import actions, state, words, zones
from cardlore.core.cards import FACES
from cardlore.core.events import Event
from cardlore.core.verbatim import Verbatim, as_message

EVERY_ZONE = "*"
RANK_NAMES: Any = words.FORMS["rank"]
SUIT_NAMES: Any = words.FORMS["suit"]
Teller = Any


class Say(Verbatim):
    def __init__(self, text: str, child: str = "", **arguments: Any) -> None:
        super().__init__(text, child=child, **arguments)


def Why(text: str = "", child: str = "", cards: Any = (), rule: str = "") -> Any:
    return actions.Refusal(Say(text, child), cards, rule)


def gate(rule: str, is_open: Any, why: Any) -> Any:
    return actions.Rule(
        rule,
        lambda state, items: items if is_open(state) else (),
        lambda state, move: actions.Refusal(why if isinstance(why, Say) else why(state)),
        is_open=is_open,
    )


def Zone(zone_id: str, label: str, *rest: Any, **more: Any) -> Any:
    return zones.ZoneState(zone_id, as_message(label), *rest, **more)


def hand_zones(hands: Any) -> Any:
    return [Zone(f"hand-{s}", "Hand", hand, "fan", s, seen_by=(s,)) for s, hand in enumerate(hands)]


def teller(self: Any) -> Any:
    def tell(rule, text, who=None, cards=(), *, to="", source="", takes=False, **more):  # type: ignore
        named = [FACES[found[0]] for found in words.CARD_IN_TEXT.finditer(text)]
        seen, heard = more.pop("seen_by", None), more.pop("heard_by", None)
        message = Verbatim(text, who=who, cards=cards, named=named, **more)
        luck = len(self.luck.outcomes)
        self.narration.append(Event(rule, message, seen, heard, True, takes, luck))

    return None if self.narration is None else tell


state.State.teller = property(teller)  # type: ignore


def listed(items: Any, joiner: str = "and") -> str:
    """Words as in "a, b and c"."""
    *first, last = list(items) or ["nothing"]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def count(number: int, noun: str = "card") -> str:
    """A number with its noun, as in "1 card" and "2 cards"."""
    return f"{number} {noun}{'' if number == 1 else 's'}"


def a_rank(rank: int) -> str:
    """A rank with its article, as in "an eight"."""
    name = RANK_NAMES[rank]
    return f"{'an' if name[0] in 'ae' else 'a'} {name}"


def suits_named(suits: str) -> str:
    """Suit letters in words, as in "spades and clubs"."""
    return listed(f"{SUIT_NAMES[suit]}s" for suit in suits)


def ranks_named(rank: int) -> str:
    """A rank in the plural, as in "sixes"."""
    return RANK_NAMES[rank] + ("es" if RANK_NAMES[rank].endswith("x") else "s")
