from dataclasses import dataclass

from cardlore.authoring import (
    CardGame, Table, card_move, game, only_cards, only_if, pack_of, phase, plain_move, word_move,
)  # fmt: skip

SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}


@dataclass(slots=True, kw_only=True)
class Eights(Table):
    named: str = ""  # The suit that was named for an eight.
    passes: int = 0


def suit_due(table):
    return table.named or SUITS[table.pile[-1].suit]


def fits(table, card):
    return card.rank in (8, table.pile[-1].rank) or SUITS[card.suit] == suit_due(table)


def why_not(table, card):
    return f"{card} doesn't match {table.pile[-1]}. Play {suit_due(table)}, its rank, or an eight."


def is_stuck(table):
    return not any(fits(table, card) for card in table.hands[table.turn])


def play(table, card):
    table.lay([card], "match")
    table.named, table.passes = "", 0
    if not table.hands[table.turn]:
        table.finish([table.turn], "goal")
    elif card.rank == 8:
        table.phase = "name"
    else:
        table.turn = table.after(table.turn)


def name(table, suit):
    table.say("eights", f"$who name$s {suit}.", table.turn)
    table.named, table.phase, table.turn = suit, "play", table.after(table.turn)


def pass_turn(table):
    table.say("draw", "$who pass$es.", table.turn)
    table.turn, table.passes = table.after(table.turn), table.passes + 1
    if table.passes == len(table.hands):
        fewest = min(map(len, table.hands))
        table.finish([seat for seat, hand in enumerate(table.hands) if len(hand) == fewest], "goal")


@game("crazy-eights")
class CrazyEights(CardGame):
    table, pack, player_counts, hand_size = Eights, pack_of(52), range(2, 6), 5
    rule_ids = ("goal", "deal", "match", "eights", "draw")
    ending_ids = ("goal",)

    def build_phases(self):
        stuck = only_if("draw", is_stuck, "You have a card that fits, so play it.")
        stock = only_if("draw", lambda table: table.stock, "The stock is empty.")
        no_stock = only_if("draw", lambda table: not table.stock, "Draw while there is a stock.")
        moves = (
            card_move("play", "Play $cards", play, only_cards("match", fits, why_not)),
            plain_move("draw", "Draw", lambda table: table.draw(table.turn, 1, "draw"), stuck, stock),
            plain_move("pass", "Pass", pass_turn, stuck, no_stock),
        )
        naming = word_move("name", "Name $word", name, rule="eights", words=SUITS.values())
        return {
            "play": phase("match", "Match the top card, or play an eight.", *moves),
            "name": phase("eights", "Name the next suit.", naming),
        }

    def deal(self, table, pack):
        super().deal(table, pack)
        table.pile.append(table.stock.pop())

    def notes(self, table):
        return [f"Suit to play: {suit_due(table)}"]
