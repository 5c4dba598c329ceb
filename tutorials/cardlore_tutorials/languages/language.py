"""A translated catalogue, in the forms that the build and the browser need."""

import json
from collections.abc import Mapping
from gettext import GNUTranslations
from io import BytesIO

from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.mofile import write_mo

from cardlore.core.messages import spoken

_EMPTY = b"const CATALOGUE = {};"
_CATALOGUE_USERS = {"gettext.js": "words.js", "boot.js": "boot.js"}
"""For each holder of a catalogue, how the names of the scripts that use it end."""
_PLURALS_REPEAT_BY = 200
"""Plural rules look at a number's last two digits, and at whether it has more."""


class Language(GNUTranslations):
    """A site that is built while `speaking` one of these is in its language, browser and all."""

    def __init__(self, catalogue: Catalog) -> None:
        write_mo(file := BytesIO(), catalogue)
        self.compiled = file.getvalue()
        self.code = str(catalogue.locale_identifier).replace("_", "-")
        self._messages = catalogue
        super().__init__(BytesIO(self.compiled))

    def written_into(self, scripts: Mapping[str, bytes]) -> dict[str, bytes]:
        """The scripts that hold an empty `CATALOGUE`, with the messages that they look up."""
        filled = {}
        for holder, ending in _CATALOGUE_USERS.items():
            users = b"\n".join(scripts[name] for name in sorted(scripts) if name.endswith(ending))
            catalogue = _EMPTY.replace(b"{}", self._json(users))
            filled[holder] = scripts[holder].replace(_EMPTY, catalogue)
        return filled

    def _json(self, script: bytes) -> bytes:
        """A script's messages, keyed as in a .mo file. The empty key has each number's form."""
        form_of = vars(self)["plural"]
        entries: dict[str, object] = {"": [form_of(n) for n in range(_PLURALS_REPEAT_BY)]}
        for _, ids, _, context in extract("javascript", BytesIO(script)):
            text = ids if isinstance(ids, str) else ids[0]
            message = self._messages.get(text, context)
            if message and message.string and all(message.string) and not message.fuzzy:
                entries[f"{context}\x04{text}" if context else text] = message.string
        return json.dumps(entries, ensure_ascii=False, separators=(",", ":")).encode()


def site_language() -> Language | None:
    """The language that a site is being built in, unless that is English."""
    language = spoken()
    return language if isinstance(language, Language) else None
