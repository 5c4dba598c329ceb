"""The folder that a site is built into. Only what a build wrote there is replaced or removed."""

import filecmp
import json
import os
import re
import shutil
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path, PurePosixPath

from filelock import FileLock, Timeout

from cardlore import CardloreError
from cardlore_tutorials.output.changes import SWAP, Changes

LIST = ".cardlore-files.json"
VERSION = 1
_OFFLINE_LIST = "cardlore-offline.json"
_SITEMAPS = ("sitemap.xml", "sitemap.xml.gz")
_LEFT_BY_FILE_MANAGERS = (".DS_Store", "Thumbs.db", "desktop.ini")
_READ_BY_HOSTS = ("CNAME",)
_MOST_NAMED = 3


def _is_hidden(path: str) -> bool:
    return "/." in f"/{path}"


def _files(folder: Path, hidden: Collection[str] | None = None) -> Iterator[str]:
    """Its files and links. Given `hidden`, other hidden names at its top are passed over."""
    for parent, folders, names in os.walk(folder):
        here = Path(parent)
        if here == folder and hidden is not None:
            for found in (folders, names):
                found[:] = [name for name in found if name in hidden or not _is_hidden(name)]
        folders.sort()
        for name in sorted([*names, *(name for name in folders if (here / name).is_symlink())]):
            yield (here / name).relative_to(folder).as_posix()


def _written(folder: Path) -> set[str]:
    """The files there that a build wrote."""
    with suppress(OSError, ValueError, KeyError, TypeError):
        if (folder / LIST).exists():
            listing = json.loads((folder / LIST).read_bytes())
            if listing["version"] != VERSION:
                return set()
            listed = set(_files(folder, ()) if listing["files"] is None else listing["files"])
        else:  # Release 0.1.0 listed its files only for offline use, and left out some.
            listed = set(json.loads((folder / _OFFLINE_LIST).read_bytes())["files"])
            listed |= {_OFFLINE_LIST, *_SITEMAPS, *(f"{path}.map" for path in listed)}
        return listed.intersection(
            _files(folder, {path.split("/")[0] for path in map(str, listed)})
        )
    return set()


def _listing(files: Iterable[str] | None) -> str:
    return json.dumps({"version": VERSION, "files": files if files is None else sorted(files)})


def _others(folder: Path, written: Collection[str]) -> Iterator[str]:
    for path in _files(folder, ()):
        if path not in written and PurePosixPath(path).name not in _LEFT_BY_FILE_MANAGERS:
            yield path


def _refuse(folder: Path, others: Iterable[str]) -> None:
    if named := [f'"{path}"' for path in islice(others, _MOST_NAMED + 1)]:
        names = ", ".join(named[:_MOST_NAMED]) + " and more" * (len(named) > _MOST_NAMED)
        raise CardloreError(
            f"Nothing was changed, because {folder} holds what Cardlore did not write: {names}. "
            "Build into another folder, or move that away. To publish a file, put it in docs."
        )


def lend_to_mkdocs(folder: Path) -> None:
    """MkDocs is about to empty a folder. Refuse, unless that loses only an earlier build."""
    is_listed = (folder / LIST).exists() or (folder / _OFFLINE_LIST).exists()
    if is_listed or not all((folder / name).is_file() for name in _SITEMAPS):
        _refuse(folder, _others(folder, _written(folder)))
    folder.mkdir(parents=True, exist_ok=True)
    # Until `take_stock`, whatever appears there is the build's.
    (folder / LIST).write_text(_listing(None), "utf-8")


def take_stock(folder: Path) -> None:
    """Note what MkDocs has written."""
    (folder / LIST).write_text(_listing(_files(folder, ())), "utf-8")


@contextmanager
def built_aside(site: Path) -> Iterator[Path]:
    """Gives an empty folder to build in. If all goes well, its files become the site's."""
    _refuse_others(site)
    site.parent.mkdir(parents=True, exist_ok=True)
    aside = (site.parent if os.access(site.parent, os.W_OK) else site) / f".{site.name}-cardlore"
    aside.mkdir(exist_ok=True)
    try:
        (lock := FileLock(aside / "lock")).acquire(timeout=0)
    except Timeout:
        raise CardloreError(f"Another build is writing {site}. Wait for it to end.") from None
    try:
        for leftover in (fresh := aside / "new", site / SWAP, *_left_by_the_first_release(site)):
            shutil.rmtree(leftover, ignore_errors=True)
        yield fresh
        _refuse_others(site)
        _update(site, fresh)
    finally:
        shutil.rmtree(aside / "new", ignore_errors=True)
        lock.release()
        with suppress(OSError):  # The next build may be here already.
            (aside / "lock").unlink(missing_ok=True)
            aside.rmdir()


def _refuse_others(site: Path) -> None:
    others = _others(site, _written(site))
    _refuse(site, (p for p in others if not _is_hidden(p) and p not in _READ_BY_HOSTS))


def _left_by_the_first_release(site: Path) -> Iterator[Path]:
    """Its killed builds. One that also has `old` may hold the only copy of someone's files."""
    for folder in site.parent.glob(".*"):
        if re.fullmatch(rf"\.{re.escape(site.name)}-[a-z0-9_]{{8}}", folder.name):
            is_a_build = (folder / "new/assets/cardlore").is_dir()
            if is_a_build and os.listdir(folder) == ["new"]:
                yield folder


def _update(site: Path, fresh: Path) -> None:
    """Change a site file by file, and change it back on a failure.

    The folder itself never moves, so it may be a mount point, and its `.git` is never touched.
    New files come first, then pages, and old files go last. So even after a kill every page is
    whole, and has what it needs.
    """
    old, new = _written(site), set(_files(fresh)) - {LIST}
    in_the_way = list(_clashing(old - new, new))
    renamed = {path.casefold() for path in in_the_way}  # A disk may ignore letter case.
    theirs = {p for p in new - old if os.path.lexists(site / p) and p.casefold() not in renamed}
    theirs = {p for p in theirs if not (site / p).is_dir()}
    changed = [
        p for p in sorted(new) if p.casefold() in renamed or not _is_same(fresh / p, site / p)
    ]
    _refuse(site, (path for path in changed if path in theirs))
    owned = new - theirs
    changed.sort(key=lambda path: (path == _OFFLINE_LIST, path.endswith(".html"), path in old))
    with Changes(site) as changes:
        ready = {path: changes.prepared((fresh / path).read_bytes()) for path in changed}
        changes.put(LIST, changes.prepared(_listing(old | owned).encode()))
        for path in in_the_way:
            changes.remove(path)
        for path, file in ready.items():
            changes.put(path, file)
        for path in sorted(old.difference(new, in_the_way)):
            changes.remove(path)
        changes.put(LIST, changes.prepared(_listing(owned).encode()))


def _is_same(file: Path, other: Path) -> bool:
    return other.is_file() and filecmp.cmp(file, other, shallow=False)


def _clashing(old: Iterable[str], new: Iterable[str]) -> Iterator[str]:
    """The old files that have the name of a new file or folder, or lie in a new file's place."""
    files = {PurePosixPath(path.casefold()) for path in new}
    names = files.union(*(file.parents for file in files))
    for path in sorted(old):
        file = PurePosixPath(path.casefold())
        if file in names or not files.isdisjoint(file.parents):
            yield path
