"""Keeping the bulk of a rules page aside for the moment in which a search plugin parses it.

Material's parses all of it only to skip it, and MkDocs' own would index it.
"""

import re

_FOLD = "<!--cardlore-fold-->"
_UNSEARCHED = re.compile(
    r'(<template data-base=.*?</template>|<div hidden id="cl-data".*?</div>'
    r"|<cardlore-examples.*?</cardlore-examples>"
    r'|<section class="cl-rule[^>]* data-search-exclude>.*?</section>)',
    re.DOTALL,
)


def fold(html: str) -> tuple[str, list[str]]:
    """A page's content without what search leaves out, and those parts."""
    pieces = _UNSEARCHED.split(html)
    return _FOLD.join(pieces[::2]), pieces[1::2]


def unfold(html: str, parts: list[str]) -> str:
    """The content with those parts back in place."""
    rest = iter(parts)
    return re.sub(_FOLD, lambda _: next(rest, ""), html)
