"""How a family at home is asked about its Durak. What is not here is asked in its page's words."""

from cardlore.authoring import Message, Text

_AT_ONCE = ""
_TRUMPS, _STARTING = Message("Trumps"), Message("Who starts")
_THROWING, _DRAWING, _WINNING = Message("Throwing in"), Message("Drawing"), Message("Winning")
_JOKERS, _BEATING, _ATTACK = Message("Jokers"), Message("What beats what"), Message("The attack")

TABLE_TALK: dict[str, tuple[Text, Text, dict[str, Text]]] = {
    "durak-simple": (
        _AT_ONCE,
        Message("Once an attack has begun, can more cards be thrown in?"),
        {
            "off": Message("Cards that match a rank on the table can be thrown in."),
            "on": Message("Nobody throws in."),
        },
    ),
    "durak-transfer": (
        _AT_ONCE,
        Message("Can the defender pass the attack on to the next player?"),
        {
            "on": Message("The defender can pass it on, with a card of the same rank."),
            "off": Message("The defender must beat the cards or take them."),
        },
    ),
    "durak-japanese": (
        _AT_ONCE,
        Message("Are trumps the same suit in every game?"),
        {
            "off": Message("Trumps change from game to game, or we have none."),
            "on": Message("Diamonds are always trumps, and only a spade beats a spade."),
        },
    ),
    "durak-capital": (
        _JOKERS,
        "",
        {"on": Message("Twos and threes beat jokers, and a mega joker beats all but a four.")},
    ),
    "pack": (
        _AT_ONCE,
        Message("How many cards are in your pack?"),
        {
            "24": Message("24 cards, from the nines up."),
            "32": Message("32 cards, from the sevens up."),
            "36": Message("36 cards, from the sixes up."),
            "52": Message("52 cards, from the twos up."),
        },
    ),
    "whole-group": (
        _AT_ONCE,
        Message("You hold three sevens, and attack with sevens. Must you play all three?"),
        {
            "off": Message("You choose how many of a rank to lead."),
            "on": Message("You must lead every card of that rank."),
        },
    ),
    "show-trump": (
        _AT_ONCE,
        Message("Can you pass an attack on by only showing a trump?"),
        {
            "off": Message("You must lay a card down to pass it on."),
            "on": Message("You may show the trump of that rank, and keep it."),
        },
    ),
    "no-first-bout-transfer": (
        _AT_ONCE,
        Message("Can the very first attack of a game be passed on?"),
        {
            "off": Message("The first attack can be passed on, like any other."),
            "on": Message("The first attack cannot be passed on."),
        },
    ),
    "ace-turn-up": (
        _TRUMPS,
        Message("What if the card turned up for trumps is an ace?"),
        {
            "replace": Message("We turn up another card instead of the ace."),
            "allow": Message("The ace stays, like any other card."),
        },
    ),
    "first-attacker": (
        _STARTING,
        Message("Who attacks first?"),
        {
            "lowest-trump": Message("Whoever holds the lowest trump."),
            "dealers-left": Message("The player on the dealer's left."),
            "lowest-trump-else-by-lot": Message(
                "Whoever holds the lowest trump. If nobody has one, we draw lots."
            ),
        },
    ),
    "later-lead": (
        _STARTING,
        Message("Who attacks first in the next game?"),
        {
            "fools-left": Message("The player on the loser's left."),
            "fools-right": Message("The player on the loser's right, so the loser defends."),
            "lowest-trump": Message("Whoever holds the lowest trump."),
        },
    ),
    "spades-on-spades": (
        _BEATING,
        Message("Can a trump beat a spade?"),
        {
            "off": Message("A trump beats a spade, as it beats any other suit."),
            "on": Message("Spades cannot be trumped: it takes a higher spade."),
        },
    ),
    "lowest-beats-ace": (
        _BEATING,
        Message("Can the lowest card, such as a six, beat an ace?"),
        {
            "off": Message("The lowest card has no special power."),
            "on": Message("The lowest card of a suit beats the ace of that suit."),
        },
    ),
    "cap": (
        _ATTACK,
        Message("How many cards can one attack have, at most?"),
        {
            "6": Message("Six cards."),
            "5": Message("Five until the first cards are discarded, and then six."),
            "always-5": Message("Five cards, all through the game."),
            "4": Message("Four cards."),
            "none": Message("As many as the defender holds."),
        },
    ),
    "throwers": (
        _THROWING,
        Message("Who may throw in?"),
        {
            "all": Message("Everyone but the defender."),
            "neighbours": Message("Only the two players beside the defender."),
            "attacker": Message("Only the attacker."),
        },
    ),
    "throw-ranks": (
        _THROWING,
        Message("Which cards may be thrown in?"),
        {
            "any": Message("Any rank that lies on the table."),
            "led-rank": Message("With four or more players, only the rank that was led."),
        },
    ),
    "throw-after-take": (
        _THROWING,
        Message('Can you still throw in after the defender says "I take"?'),
        {
            "on": Message("More cards can be added to what the defender takes."),
            "off": Message("Nothing more is added once the defender takes."),
        },
    ),
    "refill-order": (
        _DRAWING,
        Message("In what order do you draw new cards?"),
        {
            "defender-last": Message("The attacker draws first, and the defender last."),
            "clockwise": Message("Round the table from the attacker, the defender in turn."),
        },
    ),
    "draw": (
        _WINNING,
        Message("What if the defender's last card beats the attacker's last card?"),
        {
            "allowed": Message("It is a draw."),
            "last-defender-loses": Message("The attacker wins, for going out first."),
        },
    ),
    "deals": (_WINNING, Message("How many deals make a match?"), {}),
}
