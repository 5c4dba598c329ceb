"""A build replaces only what a build wrote, and a failure or a kill leaves a working site."""

import errno
import json
import os
import subprocess
import sys
from itertools import count

import pytest

from cardlore import CardloreError
from cardlore_tutorials.output import site_folder
from cardlore_tutorials.output.site_folder import LIST, built_aside
from tests.sites import ROOT, contents, write

OLD = {"index.html": "v1.js", "v1.js": "", "gone/index.html": "v1.js", "same.css": "", "a": ""}
NEW = {"index.html": "v2.js", "v2.js": "", "come/index.html": "v2.js", "same.css": "", "a/b": ""}
USERS = {".git/HEAD": "main", ".nojekyll": "", "CNAME": "club.example", "gone/.DS_Store": ""}


def build(site, files):
    with built_aside(site) as fresh:
        write(fresh, files)


def texts(site):
    found = {path.as_posix(): data.decode() for path, data in contents(site).items()}
    return {path: text for path, text in found.items() if path != LIST}


@pytest.fixture
def site(tmp_path):
    build(tmp_path / "site", OLD)
    write(tmp_path / "site", USERS)
    return tmp_path / "site"


def test_a_rebuild_keeps_what_the_user_keeps_there_and_leaves_nothing_else(site):
    unchanged = (site / "same.css").stat().st_ino
    build(site, NEW)
    assert texts(site) == NEW | USERS
    assert (site / "same.css").stat().st_ino == unchanged
    build(site, OLD)
    assert texts(site) == OLD | USERS
    assert (os.listdir(site.parent), (site / "come").exists()) == (["site"], False)


@pytest.mark.parametrize("path", ["notes.txt", "gone/photo.jpg", "come/index.html", "x/y/z.html"])
def test_a_users_file_inside_an_earlier_build_stops_the_next(site, path):
    write(site, {path: "mine"})
    before = contents(site.parent)
    with pytest.raises(CardloreError, match=f'did not write: "{path}"'):
        build(site, NEW)
    assert contents(site.parent) == before


def test_a_file_that_arrives_during_the_build_is_safe_too(site):
    with pytest.raises(CardloreError, match="did not write"), built_aside(site) as fresh:  # noqa: PT012
        write(fresh, NEW)
        write(site, {"v2.js": "mine"})
    assert texts(site) == OLD | USERS | {"v2.js": "mine"}


def test_a_users_cname_is_not_overwritten_or_adopted(site):
    with pytest.raises(CardloreError, match='did not write: "CNAME"'):
        build(site, NEW | {"CNAME": "other.example"})
    build(site, NEW | {"CNAME": USERS["CNAME"], ".htaccess": "ours"})
    build(site, NEW)
    assert texts(site) == NEW | USERS


def test_nothing_is_reached_through_a_link_or_a_list(site, tmp_path):
    write(tmp_path, {"photos/index.html": "mine"})
    listing = json.loads((site / LIST).read_text())
    listing["files"] += ["../photos/index.html", str(tmp_path / "photos/index.html")]
    (site / LIST).write_text(json.dumps(listing))
    (site / "come").symlink_to(tmp_path / "photos")
    with pytest.raises(CardloreError, match='did not write: "come"'):
        build(site, NEW)
    (site / "come").unlink()
    build(site, NEW)
    assert texts(tmp_path / "photos") == {"index.html": "mine"}


def test_a_build_of_the_release_counts_as_an_earlier_build(tmp_path):
    listing = {"version": "3828ef3a", "assets": "assets", "files": dict.fromkeys(OLD, 0)}
    unlisted = dict.fromkeys(["sitemap.xml", "sitemap.xml.gz", "v1.js.map"], "")
    write(
        tmp_path / "site", OLD | USERS | unlisted | {"cardlore-offline.json": json.dumps(listing)}
    )
    build(tmp_path / "site", NEW)
    assert texts(tmp_path / "site") == NEW | USERS


@pytest.mark.parametrize("listing", ["{", "[]", '{"version": 2, "files": ["a"]}'])
def test_a_list_that_cannot_be_read_allows_nothing(tmp_path, listing):
    write(tmp_path / "site", {LIST: listing, "a": ""})
    with pytest.raises(CardloreError, match='did not write: "a"'):
        build(tmp_path / "site", NEW)


def fail_once(monkeypatch, step, error):
    """Of the renames and removals in the site, that one fails."""
    steps = count()

    def failing(real):
        def change(*paths, **options):
            if "site/" in str(paths[-1]) and next(steps) == step:
                raise error
            return real(*paths, **options)

        return change

    for name in ("replace", "rename", "unlink"):
        monkeypatch.setattr(os, name, failing(getattr(os, name)))


STEPS = 9  # The list twice, four files written and three removed.


@pytest.mark.parametrize("step", range(STEPS))
@pytest.mark.parametrize("error", [PermissionError(errno.EACCES, "In use"), KeyboardInterrupt()])
def test_a_failure_at_any_step_leaves_the_old_site(site, monkeypatch, step, error):
    before = contents(site.parent)
    fail_once(monkeypatch, step, error)
    with pytest.raises((CardloreError, KeyboardInterrupt)) as raised:
        build(site, NEW)
    assert raised.value is error or "is as it was. In use" in str(raised.value)
    assert contents(site.parent) == before


def test_those_are_all_the_steps(site, monkeypatch):
    fail_once(monkeypatch, STEPS, OSError())
    build(site, NEW)
    assert texts(site) == NEW | USERS


_KILLED = """
import os, pathlib, pytest, sys
from tests.generator.test_site_folder import NEW, build, fail_once
class Killed(BaseException):
    def __init__(self): os._exit(9)
fail_once(pytest.MonkeyPatch(), int(sys.argv[2]), Killed)
build(pathlib.Path(sys.argv[1]), NEW)
"""


@pytest.mark.parametrize("step", range(0, STEPS, 2))
def test_after_a_kill_every_page_works_and_the_next_build_tidies_up(site, step):
    killed = subprocess.run([sys.executable, "-c", _KILLED, site, str(step)], cwd=ROOT)
    assert killed.returncode == 9
    left = texts(site)
    assert left.items() >= USERS.items()
    assert "index.html" in left
    assert all(script in left for path, script in left.items() if path.endswith(".html"))
    build(site, OLD)
    assert (texts(site), os.listdir(site.parent)) == (OLD | USERS, ["site"])


@pytest.mark.parametrize("is_parent_writable", [True, False])
def test_a_mount_point_works(site, monkeypatch, is_parent_writable):
    def within_the_mount(real):
        def rename(source, target):
            if site in (source, target):
                raise OSError(errno.EBUSY, "Device or resource busy")
            if source.is_relative_to(site) != target.is_relative_to(site):
                raise OSError(errno.EXDEV, "Invalid cross-device link")
            real(source, target)

        return rename

    for name in ("replace", "rename"):
        monkeypatch.setattr(os, name, within_the_mount(getattr(os, name)))
    monkeypatch.setattr(site_folder.os, "access", lambda *_: is_parent_writable)
    with built_aside(site) as fresh:
        write(fresh, NEW)
        assert fresh.is_relative_to(site) != is_parent_writable
    assert texts(site) == NEW | USERS


def test_the_releases_leftovers_are_cleared_unless_they_hold_an_old_site(site):
    kept = {".site-b2c4d6e8/new/assets/cardlore/x": "", ".site-b2c4d6e8/old/.git/HEAD": ""}
    kept |= {".site-my_notes/new/idea.txt": ""}
    write(site.parent, kept | {".site-a1b2c3_4/new/assets/cardlore/x": ""})
    build(site, NEW)
    assert {path for path in texts(site.parent) if path.startswith(".")} == set(kept)


def test_a_second_build_does_not_disturb_the_first(site):
    with built_aside(site) as fresh:
        write(fresh, NEW)
        with pytest.raises(CardloreError, match="Another build"):
            build(site, OLD)
    assert texts(site) == NEW | USERS
