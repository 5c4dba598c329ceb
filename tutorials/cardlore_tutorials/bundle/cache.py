"""The per-user cache. A file is in it whole or not at all."""

import os
import time
from contextlib import suppress
from functools import cache
from pathlib import Path
from uuid import uuid4

from platformdirs import user_cache_path

_UNFINISHED = ".cardlore-unfinished-"
_SECONDS_TO_FINISH = 600


def cache_folder() -> Path:
    """Where downloads and compiled bundles are kept."""
    return Path(os.environ.get("CARDLORE_CACHE") or user_cache_path("cardlore"))


def store(file: Path, data: bytes) -> None:
    """Write a file under another name and then rename it, so that no reader sees a part."""
    file.parent.mkdir(parents=True, exist_ok=True)
    _sweep(file.parent)
    aside = file.with_name(_UNFINISHED + uuid4().hex)
    try:
        aside.write_bytes(data)
        aside.replace(file)
    finally:
        aside.unlink(missing_ok=True)


@cache
def _sweep(folder: Path) -> None:
    """Remove what killed processes were writing here."""
    for aside in folder.glob(f"{_UNFINISHED}*"):
        with suppress(OSError):
            if aside.stat().st_mtime < time.time() - _SECONDS_TO_FINISH:
                aside.unlink()
