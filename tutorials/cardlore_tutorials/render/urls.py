"""Links to a site's files, by path. Only MkDocs knows their addresses, and not until late.

So what is rendered holds marks, which `resolved` replaces for the page that it ends up on.
"""

import re
from collections.abc import Callable
from urllib.parse import quote, unquote

_OPEN, _CLOSE = "\ufdd0", "\ufdd1"
_MARK = re.compile(f"{_OPEN}([^{_OPEN}{_CLOSE}]*){_CLOSE}")


def to(path: str) -> str:
    """Stands for the address of a page or file. Paths start at the docs folder."""
    return f"{_OPEN}{quote(path, errors='surrogateescape')}{_CLOSE}"


def resolved(text: str, address_of: Callable[[str], str]) -> str:
    """HTML or JSON with an address in the place of each mark."""
    return _MARK.sub(lambda mark: address_of(unquote(mark[1], errors="surrogateescape")), text)
