"""A translated catalogue, in the forms that the build and the browser need."""

import json
from collections.abc import Mapping
from datetime import UTC, datetime
from functools import lru_cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages import Message as Entry
from babel.messages.extract import extract
from babel.messages.mofile import write_mo

from cardlore import languages
from cardlore.core.language import for_age, inflected, speaking, spoken
from cardlore_tutorials.languages.catalogues import (
    empty_catalogue,
    is_another_programs,
    is_done,
    read_catalogue,
)
from cardlore_tutorials.languages.fidelity import message_faults
from cardlore_tutorials.pages.problems import Place, Problems
from cardlore_tutorials.pages.source import shown

_EMPTY = b"const CATALOGUE = {};"
_CATALOGUE_USERS = {"gettext.js": "words.js", "boot.js": "boot.js"}
"""For each holder of a catalogue, how the names of the scripts that use it end."""
_PLURALS_REPEAT_BY = 200
"""Plural rules look at a number's last two digits, and at whether it has more."""
_DECLINED_IN_SCRIPTS = ("rank", "name")
"""The contexts whose cases reading aloud needs."""
_NO_DATE = datetime.fromtimestamp(0, UTC)
"""Babel would stamp a catalogue with the time, and so no two builds would be alike."""


class Language(GNUTranslations):
    """A site that is built while `speaking` one of these is in its language, browser and all."""

    def __init__(self, catalogue: Catalog) -> None:
        write_mo(file := BytesIO(), catalogue)
        self.compiled = file.getvalue()
        self.code = str(catalogue.locale_identifier).replace("_", "-")
        self.messages = catalogue
        self.problems = Problems()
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
        """A script's messages, keyed as gettext.js says."""
        form_of = vars(self)["plural"]
        entries: dict[str, object] = {"": [form_of(n) for n in range(_PLURALS_REPEAT_BY)]}
        entries["\x04"] = self.code
        for _, ids, _, context in extract("javascript", BytesIO(script)):
            text = ids if isinstance(ids, str) else ids[0]
            message = self.messages.get(text, context)
            if message and message.string and is_done(message):
                key = f"{context}\x04{text}" if context else text
                entries[key] = adult = _worded(message, for_child=False)
                if (child := _worded(message, for_child=True)) != adult:
                    entries[f"\x05{key}"] = child
        return json.dumps(entries, ensure_ascii=False, separators=(",", ":")).encode()


def _worded(message: Entry, for_child: bool) -> str | list[str]:
    """A message, or its plural forms, as a script says it to an adult or to a child."""
    word = for_age if message.context in _DECLINED_IN_SCRIPTS else inflected
    if isinstance(message.string, str):
        return word(message.string, for_child=for_child)
    return [word(form, for_child=for_child) for form in message.string or ()]


def built_in_messages(code: str) -> Path:
    """Where Cardlore's own catalogue for a language is, if it has one."""
    return languages.FOLDER / f"{code}.po"


def language_of(code: str, own: Path) -> Language | None:
    """Cardlore's messages, with a site's `own` laid over them. None if there are neither."""
    found = (file for file in (built_in_messages(code), own) if file.is_file())
    files = {file.resolve(): file for file in found if not is_another_programs(file)}
    return _merged(code, *((f, f.read_bytes()) for f in files.values())) if files else None


@lru_cache(maxsize=4)
def _merged(code: str, *files: tuple[Path, bytes]) -> Language:
    merged = empty_catalogue(code, fuzzy=False, creation_date=_NO_DATE)
    problems, places = Problems(), {}
    for file, _ in files:
        for entry in read_catalogue(file, code, problems):
            if entry.id and is_done(entry):
                merged.delete(entry.id if isinstance(entry.id, str) else entry.id[0], entry.context)
                merged[entry.id] = entry
                places[id(entry)] = file
    with speaking(language := Language(merged)):
        for entry in merged:
            for cause in message_faults(entry) if entry.id else ():
                problems.error(Place(shown(places[id(entry)]), entry.lineno or 1), cause)
    language.problems = problems
    return language


def site_language() -> Language | None:
    """The language that a site is being built in, unless that is English."""
    language = spoken()
    return language if isinstance(language, Language) else None
