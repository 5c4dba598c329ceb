"""Twists on how trumps are named."""

from collections.abc import Sequence

from cardlore.core.cards import NO_SUIT, SUITS, Card
from cardlore.core.errors import SetupError
from cardlore.core.former import suits_named
from cardlore.core.options import Option
from cardlore.core.position import Position
from cardlore.core.twists import twist
from cardlore.families.durak.aftermath import After
from cardlore.families.durak.beating import Layer, Precedence
from cardlore.families.durak.dealing import Dealing
from cardlore.families.durak.engine import Durak
from cardlore.families.durak.roles import target_of
from cardlore.families.durak.state import Table
from cardlore.families.durak.trumps import FixedTrumps, set_trumps, trumps_in_words
from cardlore.families.durak.twists.bases import NEEDS_STOCK, ONE_TRUMP_RULE


@twist(
    "durak-no-trump",
    adds=["no-trumps"],
    removes=["trump"],
    drops=["ace-turn-up"],
    traits=["trump-rule"],
    refuses=ONE_TRUMP_RULE,
)
def no_trump(rules: Durak) -> None:
    rules.trump = FixedTrumps("", "no-trumps")


class _PersonalTrumps:
    def name(self, table: Table, dealt: Sequence[Card]) -> None:
        free = list(SUITS)
        for seat in range(table.rules.seats):
            table.trumps[seat] = suit = free.pop(table.luck.lot(len(free)))
            if table.teller:
                table.teller("own-trumps", f"$whose trumps are {suits_named(suit)}.", seat)

    def arrange(self, table: Table, given: list[str]) -> None:
        """One suit a seat. A single suit is the first defender's."""
        seats = table.rules.seats
        if len(given) < 2:
            suits = [suit for suit in SUITS if suit not in given][: seats - len(given)]
            defender = target_of(table, table.turn)
            given = [*suits[:defender], *given, *suits[defender:]]
        if len(set(given)) != seats or len(given) != seats:
            raise SetupError('Name a different trump suit for each seat, as in trump="S H".')
        table.trumps = given


@twist(
    "durak-double-trump",
    adds=["own-trumps"],
    removes=["trump"],
    options=[Option.switch("higher-trump", "Your own suit needs a higher trump", on=True)],
    drops=["ace-turn-up"],
    traits=["trump-rule"],
    refuses=ONE_TRUMP_RULE,
)
def double_trump(rules: Durak) -> None:
    def any_own_trump(attack: Card, cover: Card, trumps: str) -> bool | None:
        free = attack.suit not in trumps or not rules.options["higher-trump"]
        return True if cover.suit in trumps and free else None

    rules.trump = _PersonalTrumps()
    rules.beats.append(Layer("own-trumps", Precedence.SUIT, any_own_trump))
    rules.seat_limits.append(lambda rules: rules.seats <= len(SUITS))


# Secret trump: a hidden card under the turn-up.

_TURN_UP_AND_SECRET = 2


def _hide_secret(table: Table) -> None:
    if table.bottom:
        table.stock.insert(0, table.stock.pop())
        table.bottom = _TURN_UP_AND_SECRET
        if table.teller:
            table.teller("secret-trump", "A secret card goes face down under the turn-up.")


def _arrange_secret(table: Table, position: Position) -> None:
    secret = position.cards("secret")
    if len(secret) > 1 or (secret and not table.stock):
        raise SetupError('"secret" is one card, and lies under a stock.')
    table.stock[:0] = secret
    table.bottom += len(secret)


def _reveal_secret(table: Table, drawing: int) -> None:
    if table.bottom == _TURN_UP_AND_SECRET and drawing >= len(table.stock) - 1:
        table.marks["secret"] = secret = table.stock[0]
        if table.teller:
            table.teller("secret-trump", f"The secret card is uncovered: {secret}.")


def _change_trumps(table: Table) -> None:
    secret = table.marks.pop("secret", None)
    if secret and secret.suit != NO_SUIT:
        set_trumps(table, secret.suit)
        if table.teller:
            table.teller("secret-trump", f"From now on: {trumps_in_words(secret.suit).lower()}")


@twist(
    "durak-secret",
    adds=["secret-trump"],
    traits=["trump-rule"],
    refuses=ONE_TRUMP_RULE | NEEDS_STOCK,
)
def secret(rules: Durak) -> None:
    rules.after_deal.append((Dealing.AFTER_TRUMP, _hide_secret))
    rules.arrangers.append((Dealing.AFTER_TRUMP, _arrange_secret))
    rules.before_draw.append(_reveal_secret)
    rules.after_bout.append((After.AFTER_REFILL, _change_trumps))
    rules.seat_limits.append(lambda rules: rules.stock_size() >= _TURN_UP_AND_SECRET)
