"""Changing the files of a folder, all or none."""

import shutil
from contextlib import suppress
from pathlib import Path
from typing import Self

from cardlore import CardloreError

SWAP = ".cardlore-swap"


class Changes:
    """Changes to a site's files, each of which is one rename, and can be taken back."""

    def __init__(self, site: Path) -> None:
        self._site, self._swap = site, site / SWAP
        self._kept: list[tuple[Path, Path | None]] = []
        self._prepared = 0

    def __enter__(self) -> Self:
        self._swap.mkdir(parents=True)
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        is_restored = True
        for file, earlier in reversed(self._kept if error else []):
            try:
                self._set(file, earlier)
            except OSError:
                is_restored = False
        shutil.rmtree(self._swap, ignore_errors=True)
        if isinstance(error, OSError):
            state = "is as it was" if is_restored else "has some old pages and some new"
            raise CardloreError(
                f"{self._site} could not be updated, and {state}. {error.strerror or error}: "
                f"{error.filename2 or error.filename or self._site}"
            ) from error

    def prepared(self, data: bytes) -> Path:
        """A file on the site's own disk, from where it can be renamed."""
        self._prepared += 1
        (file := self._swap / str(self._prepared)).write_bytes(data)
        return file

    def put(self, path: str, prepared: Path | None) -> None:
        """Give a file of the site new contents, or with None remove it."""
        file = self._site / path
        self._kept.append((file, self.prepared(file.read_bytes()) if file.is_file() else None))
        try:
            self._set(file, prepared)
        except OSError:
            self._kept.pop()
            self._prune(file)
            raise

    def remove(self, path: str) -> None:
        """Remove a file of the site."""
        self.put(path, None)

    def _set(self, file: Path, prepared: Path | None) -> None:
        if prepared:
            file.parent.mkdir(parents=True, exist_ok=True)
            if file.is_dir():
                file.rmdir()  # It goes only if it is empty, as a kill may leave it.
            prepared.replace(file)
        else:
            file.unlink(missing_ok=True)
            self._prune(file)

    def _prune(self, file: Path) -> None:
        with suppress(OSError):  # It stops at the first folder that is not empty.
            for folder in file.relative_to(self._site).parents[:-1]:
                (self._site / folder).rmdir()
