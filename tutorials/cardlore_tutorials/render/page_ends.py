"""What a page has once, however many excerpts of others it shows: Settings, and the card art."""

from cardlore_tutorials.render.art import sprite
from cardlore_tutorials.render.site import Site

_END = "<!--cardlore-end-->"
_DRAWS_CARDS = ('"#cl-', "<cardlore-")


def with_settings(content: str, site: Site) -> str:
    """A page's content under Settings, with a place at its end for `with_sprite`."""
    return f"{site.render('settings')}\n{content}{_END}"


def with_sprite(html: str) -> str:
    """A whole page with the pictures of the cards, if it may show any."""
    drawing = html.replace("<cardlore-settings", "")
    is_needed = any(sign in drawing for sign in _DRAWS_CARDS)
    return html.replace(_END, sprite() if is_needed else "", 1)
