"""A base game with a family's own twists and options: what can be played, and what clashes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardlore.core.errors import CardloreError, UnknownName, plain_words
from cardlore.core.messages import Message
from cardlore.core.options import Option, written
from cardlore.core.records import Header
from cardlore.core.registry import recipe
from cardlore.core.verbatim import Text
from cardlore.core.views import Json, ladder_view
from cardlore.teaching.rulebooks import merge, option_view, setup_of


class Choice(NamedTuple):
    """A twist by its id, or an option with its value."""

    name: str
    value: str | None = None


def _with(base: Header, choices: Sequence[Choice]) -> Header:
    twists = [name for name, value in choices if value is None]
    options = {name: value for name, value in choices if value is not None}
    return replace(base, twists=(*base.twists, *twists), options={**base.options, **options})


def _refusal(base: Header, choices: Sequence[Choice]) -> CardloreError | None:
    header = _with(base, choices)
    try:
        recipe(header.game, header.twists).compiled(None, header.options)
    except CardloreError as error:
        return error
    return None


def _playable(base: Header, choices: Sequence[Choice]) -> list[Choice]:
    """As many as go together, the earliest first. One that needs a later one is tried again."""
    if not _refusal(base, choices):
        return list(choices)
    kept: list[Choice] = []
    for choice in [*choices, *choices]:
        if choice not in kept and not _refusal(base, [*kept, choice]):
            kept.append(choice)
    return kept


def _rivals(base: Header, kept: Sequence[Choice], choice: Choice) -> dict[Choice, CardloreError]:
    """What would have to go for a choice to be played, and why. Empty if nothing would help."""
    rivals, allies = {}, [choice]
    for other in [] if _refusal(base, allies) else kept:
        if error := _refusal(base, [*allies, other]):
            rivals[other] = error
        else:
            allies.append(other)
    return rivals


class _Names(NamedTuple):
    """What a player calls each choice."""

    titles: Mapping[str, str]
    options: Mapping[str, Option]

    def of(self, choice: Choice) -> Text:
        if choice.value is None:
            return self.titles[choice.name]
        option = self.options[choice.name]
        labels = {written(value): label for value, label in option.choices.items()}
        value = labels.get(choice.value, choice.value)
        return Message("“{option}: {value}”", option=option.label, value=value)


def _clash(choice: Text, other: Text, error: CardloreError) -> Message:
    plain = plain_words(error)
    if plain and "reason" in plain.arguments:
        why = Message("{choice} does not go with {other}: {reason}.", **plain.arguments)
    elif isinstance(error, UnknownName):
        why = Message("{choice} does not go with {other}.")
    else:
        why = Message("{choice} does not go with {other}. {why}", why=plain or error.message)
    return why(choice=choice, other=other)


def _left_out(
    base: Header, kept: Sequence[Choice], choice: Choice, names: _Names, base_title: str
) -> Json:
    """Why a choice is not played. One that this game has never heard of has no `why`."""
    is_twist = choice.value is None
    told: Json = {"name": choice.name, "isTwist": is_twist, "rivals": [], "why": ""}
    error = _refusal(base, [*kept, choice])
    if not error or choice.name not in (names.titles if is_twist else names.options):
        return told
    if rivals := _rivals(base, kept, choice):
        rival, error = next(iter(rivals.items()))
        why: Text = _clash(names.of(choice), names.of(rival), error)
    elif is_twist:
        why = _clash(names.of(choice), base_title, _refusal(base, [choice]) or error)
    else:
        why = plain_words(error) or error.message
    listed = [{"name": rival.name, "isTwist": rival.value is None} for rival in rivals]
    return told | {"title": str(names.of(choice)), "rivals": listed, "why": str(why)}


def _fields(header: Header) -> dict[str, str]:
    options = " ".join(f"{name}={value}" for name, value in header.options.items())
    return {"game": header.game, "twists": " ".join(header.twists), "options": options}


def mix(request: Json) -> Json:
    """The set-up and the rulebook of as much of a mix as can be played, and what is `leftOut`.

    `base` has the base game's fields, and `layers` its pages, its own last. `pages` gives each
    page's `title`, and its `rules` as [id, after, is a custom].
    """
    base, pages = Header.from_fields(request["base"]), request["pages"]
    choices = [*map(Choice, request["twists"]), *map(Choice._make, request["options"].items())]
    kept = _playable(base, [c for c in choices if c.value is not None or c.name in pages])
    header = _with(base, kept)
    plain, chosen = recipe(base.game, base.twists), recipe(header.game, header.twists)
    titles = {game: page["title"] for game, page in pages.items()}
    names = _Names(titles, plain.options | chosen.options)
    layers = [
        page for page in dict.fromkeys([*request["layers"], *chosen.twist_ids]) if page in pages
    ]
    rules = [(*rule, page) for page in layers for rule in pages[page]["rules"]]
    customs = [rule for rule, _, is_custom, _ in rules if is_custom]
    usual = chosen.read_options(base.options)
    return {
        "fields": _fields(header),
        "setup": setup_of(header),
        "ladder": ladder_view(chosen.compiled(None, header.options)),
        "layers": layers,
        "book": merge(
            [(rule, after, page) for rule, after, _, page in rules], {*chosen.rule_ids, *customs}
        ),
        "safeguards": chosen.safeguard_ids,
        "offered": [
            option_view(option, usual.get(name, option.default))
            for name, option in chosen.options.items()
        ],
        "leftOut": [
            _left_out(base, kept, choice, names, titles[request["layers"][-1]])
            for choice in choices
            if choice not in kept
        ],
    }
