"""A position is refused at set-up, or else it can be played."""

from random import Random

import pytest

import cardlore
from tests.frozen import frozen

OFFERS = frozen("offers.json")
_NUMBERS = [0, 0, 1, 1, 2, 3, 4, 5, 6, 7, 11, 12, 13, 30, 61, 66, 120, 501, 999999]
_CARDS = [rank + suit for rank in ("6", "7", "8", "9", "10", *"JQKA") for suit in "SHDC"]
_WORDS = {
    "phase": ["bidding", "melds", "tribute", "swap", "playing-off"],
    "doubled": ["on"],
    "rank": ["fives", "aces"],
}
_KINDS = {
    "cards": "stock discard secret centre pile turn-up table hidden middle",
    "cards by seat": "locked reserve piles extra shops reserves stores",
    "seat": "turn dealer took controller closed maker target",
    "number": "hand-size beat-offs carried held trump-leads swaps pick-ups",
    "numbers": "scores points tricks",
    "order": "ranks",
    "suits": "trump",
    "word": " ".join(_WORDS),
}
KEYWORDS = {key: kind for kind, keys in _KINDS.items() for key in keys.split()}


def odd_value(key, seats, pack, lot):
    def cards(sizes):
        return " ".join(pack.pop() for _ in range(min(lot.choice(sizes), len(pack))))

    def number():
        return str(lot.choice(_NUMBERS[: lot.choice([5, len(_NUMBERS)])]))

    sizes = lot.choice([[0], [1], [1], [2], [3], [4], [0, 1], [0, 1, 2, 3], [1, 2, 7], [0, 2, 2]])
    return {
        "cards": lambda: cards([1, 1, 1, 2, 3, 4, seats, 2 * seats, 30]),
        "cards by seat": lambda: " | ".join(cards(sizes) for _ in range(seats)),
        "seat": lambda: str(lot.randrange(seats)),
        "number": number,
        "numbers": lambda: " ".join(number() for _ in range(seats)),
        "order": lambda: " ".join(map(str, lot.sample(range(seats), seats))),
        "suits": lambda: " ".join(lot.choices("SHDC", k=lot.choice([1, 1, 1, seats]))),
        "word": lambda: lot.choice(_WORDS[key]),
    }[KEYWORDS.get(key, "cards by seat")]()


def odd_games(game_id, lot, tries):
    """The games that set-up makes of random cards and numbers, under random keywords."""
    record, keys = cardlore.start(game_id, seed=1).record(), dict(KEYWORDS)
    shuffled = record.partition("~ shuffle ")[2].partition("\n")[0].split() or _CARDS
    offer = OFFERS.get(game_id) or {"players": [2, 3, 4], "options": {}}
    for _ in range(tries):
        seats = lot.choice(offer["players"][:4]) + ("dummy" in game_id)
        pack = lot.sample(shuffled, len(shuffled))
        chosen = [
            "hands",
            *(key for key in keys if lot.random() < (0.9 if key == "trump" else 0.4)),
        ]
        position = {key: odd_value(key, seats, pack, lot) for key in chosen}
        options = {n: lot.choice(v) for n, v in offer["options"].items() if lot.random() < 0.15}
        hands = position.pop("hands").split("|")
        while True:
            try:
                yield cardlore.setup(game_id, hands, seed=1, options=options, **position)
            except cardlore.CardloreError as refusal:
                if unknown := [key for key in position if f'keyword "{key}"' in str(refusal)]:
                    del position[unknown[0]]
                    continue
            break


def play_on(game, lot):
    for number in range(100):
        game.view(0)
        if game.turn is None:
            break
        moves = game.legal_moves()
        assert moves, "The game is not over, and nobody can move."
        game.play(lot.choice(moves) if number else cardlore.suggest(game, "easy", seed=1))
    assert cardlore.replay(game.record()).result == game.result


@pytest.mark.parametrize("game_id", OFFERS)
def test_what_set_up_accepts_can_be_played(game_id, everything):
    lot, accepted = Random(game_id), 0
    for game in odd_games(
        game_id, lot, 200 if everything else 10 if game_id.startswith("durak-") else 40
    ):
        accepted += 1
        try:
            play_on(game, lot)
        except Exception as error:
            error.add_note(game.record())
            raise
    assert accepted


def test_a_goat_that_is_won_already_is_refused():
    hands = ["7S", "AD", "9H", "AC"]
    with pytest.raises(cardlore.CardloreError, match='"scores" must be below 12'):
        cardlore.setup("goat", hands, scores="12 0 12 0", trump="C")
    assert (
        cardlore.setup("goat", hands, scores="12 0 12 0", trump="C", options={"marks": 13}).turn
        == 0
    )
