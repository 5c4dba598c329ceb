"""What earlier builds of a site worked out, kept under a hash of all that it depends on."""

import pickle
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from hashlib import sha256
from itertools import chain
from pathlib import Path
from typing import TypeVar

import jinja2
import markdown
import markdown_it

import cardlore
from cardlore.core.language import understood
from cardlore_tutorials.bundle.cache import cache_folder, store
from cardlore_tutorials.languages.language import site_language

T = TypeVar("T")
_DIGITS = 32


def digest(*parts: object) -> str:
    """A hash of some values, by their `repr`."""
    return sha256(repr(parts).encode("utf-8", "surrogatepass")).hexdigest()[:_DIGITS]


@cache
def _code() -> str:
    roots = Path(cardlore.__file__).parent, Path(__file__).parents[1]
    files = [f for root in roots for kind in ("*.py", "*.html") for f in sorted(root.rglob(kind))]
    hashes = [sha256(file.read_bytes()).digest() for file in files]
    return digest(hashes, markdown.__version__, markdown_it.__version__, jinja2.__version__)


def _in_any_language(entry: Path) -> Iterator[Path]:
    with suppress(OSError):
        yield from [folder / entry.name for folder in entry.parents[1].iterdir()]


def _keep(entry: Path, data: bytes) -> None:
    with suppress(OSError):
        store(entry, data)


class Memory:
    """It only saves time: what cannot be read or stored is worked out again.

    Every entry also depends on Cardlore's own code and on `context`. Each language has a folder.
    """

    def __init__(self, docs: Path | None, context: object = None) -> None:
        language = site_language()
        site = docs and cache_folder() / "builds" / digest(str(docs.resolve()))
        self._folder = site and site / (language.code if language else "en")
        original = getattr(understood()[1], "compiled", b"")
        self._context = docs and digest(_code(), sha256(original).digest(), context)
        self._language = language and sha256(language.compiled).digest()
        self._used: set[str] = set()

    def recall(self, work: Callable[[], T], *depends_on: object) -> T:
        """What `work` gives in this language. With no docs folder, nothing is kept."""
        return self._recalled(work, (self._language, depends_on), is_shared=False)

    def share(self, work: Callable[[], T], *depends_on: object) -> T:
        """The same, for work whose result is alike in every language. Any edition may have done it.

        None waits for another, so two that come to it at the same moment both do it.
        """
        return self._recalled(work, depends_on, is_shared=True)

    def _recalled(self, work: Callable[[], T], depends_on: object, is_shared: bool) -> T:
        if not self._folder:
            return work()
        own = self._folder / digest(self._context, is_shared, depends_on)
        self._used.add(own.name)
        for file in chain([own], _in_any_language(own) if is_shared else ()):
            with suppress(OSError, zlib.error):
                known: T = pickle.loads(zlib.decompress(data := file.read_bytes()))
                if file != own:  # The other edition may forget it.
                    _keep(own, data)
                return known
        found = work()
        _keep(own, zlib.compress(pickle.dumps(found), 1))
        return found

    def forget_the_rest(self) -> None:
        """Remove the entries that this build did not use."""
        for file in self._folder.glob("[0-9a-f]" * _DIGITS) if self._folder else ():
            if file.name not in self._used:
                with suppress(OSError):
                    file.unlink()
