"""Getting the pinned runtime, and compiling for it. No test here leaves this machine."""

import io
import logging
import shutil
import subprocess
import tarfile
from hashlib import sha256
from zipfile import ZipFile

import pytest

from cardlore_tutorials.bundle import compiling, downloads
from cardlore_tutorials.bundle.joining import joined
from cardlore_tutorials.bundle.pins import Package
from tests.serving import serving
from tests.sites import write

CONTENT = b"the pinned file"
PACKAGE = Package("thing", "1.0.0", {"thing.js": sha256(CONTENT).hexdigest()})


@pytest.fixture
def cdn(tmp_path, monkeypatch):
    """A stand-in for jsDelivr, on a machine with no npm and an empty cache."""
    folder = tmp_path / "cdn/thing@1.0.0"
    folder.mkdir(parents=True)
    monkeypatch.setenv("CARDLORE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("CARDLORE_RUNTIME", raising=False)
    with serving(folder.parent) as address:
        monkeypatch.setattr(downloads, "JSDELIVR", address)
        yield folder


def tarball(folder, content, keep=None):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        entry = tarfile.TarInfo("package/thing.js")
        entry.size = len(content)
        archive.addfile(entry, io.BytesIO(content))
    (folder / "thing-1.0.0.tgz").write_bytes(buffer.getvalue()[:keep])


COPY = shutil.which("cp")


def install_npm(tmp_path):
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/npm").write_text(f"#!/bin/sh\n{COPY} '{tmp_path}/thing-1.0.0.tgz' .\n")
    (tmp_path / "bin/npm").chmod(0o755)


def fetched():
    return (downloads.fetch(PACKAGE) / "thing.js").read_bytes()


@pytest.mark.usefixtures("cdn")
def test_npm_comes_first_and_then_the_cache(tmp_path):
    install_npm(tmp_path)
    tarball(tmp_path, CONTENT)
    assert fetched() == CONTENT
    (tmp_path / "bin/npm").unlink()
    assert fetched() == CONTENT


def test_a_cut_off_tarball_falls_back_to_jsdelivr(tmp_path, cdn):
    install_npm(tmp_path)
    tarball(tmp_path, CONTENT, keep=40)
    (cdn / "thing.js").write_bytes(CONTENT)
    assert fetched() == CONTENT


@pytest.mark.usefixtures("cdn")
@pytest.mark.parametrize("is_packed", [True, False])
def test_a_named_folder(tmp_path, monkeypatch, is_packed):
    monkeypatch.setenv("CARDLORE_RUNTIME", str(tmp_path))
    tarball(tmp_path, CONTENT) if is_packed else (tmp_path / "thing.js").write_bytes(CONTENT)
    assert fetched() == CONTENT


def test_a_corrupt_download_is_never_used(tmp_path, cdn):
    (cdn / "thing.js").write_bytes(CONTENT[:5])
    with pytest.raises(downloads.DownloadError, match=r"(?s)npm: .*hash differs.*CARDLORE_RUNTIME"):
        fetched()
    assert not (tmp_path / "cache").exists()


def test_a_corrupt_cache_is_mended(cdn):
    (cdn / "thing.js").write_bytes(CONTENT)
    (downloads.fetch(PACKAGE) / "thing.js").write_bytes(b"rot")
    assert fetched() == CONTENT


def test_with_no_compiler_source_is_shipped_and_one_line_says_so(monkeypatch, caplog):
    runtime = downloads.fetch(compiling.PYODIDE)
    monkeypatch.setattr(compiling, "compilers", lambda runtime: {})
    with caplog.at_level(logging.INFO):
        bundles = compiling.python_bundles(runtime)
    assert b"cardlore/service.pyc" not in bundles["engine"]
    assert [message.split(",")[0] for message in caplog.messages] == [
        "Shipping the engine as source"
    ]


def test_one_run_of_the_compiler_makes_just_the_bundles_that_are_not_cached(tmp_path, monkeypatch):
    runtime, given = downloads.fetch(compiling.PYODIDE), []

    def compiler(archive):
        with ZipFile(archive) as sources:
            given.append(sources.namelist())
            code = {f"{name}c": bytes(16) + sources.read(name) for name in given[-1]}
        archive.write_bytes(compiling.zipped(code))

    engine = {"cardlore/service.py": b"1", "cardlore/families/war.py": b"2"}
    monkeypatch.setenv("CARDLORE_CACHE", str(tmp_path))
    monkeypatch.setattr(compiling, "compilers", lambda runtime: {"a stand-in": compiler})
    monkeypatch.setattr(compiling, "engine_sources", lambda: engine)
    first = compiling.python_bundles(runtime)
    assert compiling.python_bundles(runtime) == first
    engine["cardlore/families/war.py"] = b"3"
    second = compiling.python_bundles(runtime)
    assert given[1:] == [["cardlore/families/war.py"]]
    assert [part for part in first if first[part] != second[part]] == ["war"]


def test_joined_scripts_run_as_the_modules_did_and_share_their_state(tmp_path):
    scripts = {
        "main.js": b'import {\n  add,\n} from "./sub/sum.js";\nadd(2);',
        "sub/sum.js": b'import{a as all}from"../min.js";\nexport function add(n) { all.push(n); }',
        "min.js": b"const b=[1];export{b as a};",
        "lazy.js": b'import { a } from "./min.js";\nconsole.log(a.join());',
    }
    files = scripts | joined(scripts, "main.js") | {"package.json": b'{"type": "module"}'}
    assert b"import" not in files["main.js"]
    write(tmp_path, {name: text.decode() for name, text in files.items()})
    assert subprocess.check_output(["node", "lazy.js"], cwd=tmp_path, text=True) == "1,2\n"
