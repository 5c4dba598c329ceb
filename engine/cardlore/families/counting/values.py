"""What the cards count."""

from cardlore.authoring import ACE, JACK, KING, QUEEN, pack_of, pips

BEST = 21
_PICTURES = {KING: 4, QUEEN: 3, JACK: 2}
TOWARDS_21 = {c: 11 if c.rank == ACE else _PICTURES.get(c.rank, c.rank) for c in pack_of(36)}
IN_A_SUM = {card: 0 if card.rank in _PICTURES else pips(card) for card in pack_of(52)}
"""In Butterfly a picture counts nothing, and is in no sum."""
