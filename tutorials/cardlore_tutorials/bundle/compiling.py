"""Python for the browser, as bytecode where this machine can make it.

Bytecode halves the start-up, but must come from the runtime's own Python version. It has no
docstrings and no column numbers, which makes it a fifth smaller.
"""

import io
import json
import logging
import re
import shutil
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Callable, Collection, Mapping
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

import cardlore
from cardlore.core.portions import portion_of
from cardlore_tutorials.bundle.cache import cache_folder, store
from cardlore_tutorials.bundle.pins import PYODIDE, PYODIDE_LOCK, PYODIDE_PYTHON

# What Pyodide imports as it starts, and what the engine imports. Leaving out the rest saves 1.3 MB.
STANDARD_MODULES = """
    __future__ _collections_abc _colorize _opcode_metadata _py_warnings _pyodide _sitebuiltins
    _weakrefset abc annotationlib ast asyncio base64 bisect codecs codeop collections
    concurrent contextlib contextvars copy copyreg dataclasses difflib dis
    encodings/__init__ encodings/aliases encodings/ascii encodings/cp437 encodings/latin_1
    encodings/utf_8 enum fnmatch functools genericpath gettext glob heapq importlib/__init__
    importlib/_abc importlib/_bootstrap importlib/_bootstrap_external importlib/abc
    importlib/machinery importlib/util inspect io json keyword linecache locale logging/__init__
    ntpath opcode operator os pathlib posixpath pyodide random re reprlib selectors shutil
    signal site socket stat string struct subprocess tempfile textwrap threading token
    tokenize traceback types typing warnings weakref zipfile zipimport
""".split()  # noqa: SIM905
_SECONDS_TO_COMPILE = 300
_RECIPE = 2
"""Raise it when the way of compiling changes, so that no cache is trusted."""
_STAMP = slice(4, 16)
log = logging.getLogger("mkdocs.plugins.cardlore")
Files = Mapping[str, bytes]
Compiler = Callable[[Path], object]
"""Turns the sources in a zip file into bytecode, in place."""


def engine_sources() -> Files:
    """The engine's modules."""
    root = Path(cardlore.__file__).parent
    return {f.relative_to(root.parent).as_posix(): f.read_bytes() for f in root.rglob("*.py")}


def standard_sources(runtime: Path, imports: Collection[str] = ()) -> Files:
    """The part of the runtime's standard library that is used; all, if `imports` go beyond it."""
    prefixes = tuple(module + end for module in STANDARD_MODULES for end in (".py", "/"))
    with ZipFile(runtime / "python_stdlib.zip") as library:
        names = [name for name in library.namelist() if name.endswith(".py")]
        left_out = {re.split("[./]", name)[0] for name in names if not name.startswith(prefixes)}
        wanted = prefixes if left_out.isdisjoint(imports) else ""
        return {name: library.read(name) for name in names if name.startswith(wanted)}


def zipped(files: Files, method: int = ZIP_DEFLATED) -> bytes:
    """A zip file whose bytes depend on nothing but the files."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = ZipInfo(name)
            entry.create_system = 0
            archive.writestr(entry, files[name], method, 9)
    return buffer.getvalue()


def _run(*command: str | Path) -> None:
    subprocess.run(command, check=True, capture_output=True, timeout=_SECONDS_TO_COMPILE)


def with_pyodide_build(python: str) -> Compiler:
    """`pyodide py-compile`, under this interpreter of the runtime's version."""
    flags = "-OO", "-X", "no_debug_ranges"
    return lambda archive: _run(python, *flags, "-m", "pyodide_cli", "py-compile", archive)


def with_node(node: str, runtime: Path) -> Compiler:
    """Pyodide itself, under Node."""
    script = Path(__file__).with_name("compile.mjs")
    return lambda archive: _run(node, script, runtime, json.dumps(PYODIDE_LOCK), archive)


def compilers(runtime: Path) -> dict[str, Compiler]:
    """The ways to compile that this machine has, best first."""
    found: dict[str, Compiler] = {}
    if sys.version_info[:2] == PYODIDE_PYTHON and find_spec("pyodide_build"):
        found["pyodide-build"] = with_pyodide_build(sys.executable)
    if node := shutil.which("node"):
        found["Node"] = with_node(node, runtime)
    return found


def _compiled(part: str, sources: Files, name: str, compiler: Compiler) -> bytes:
    hashes = [(file, sha256(sources[file]).digest()) for file in sorted(sources)]
    key = sha256(f"{PYODIDE} {name} {_RECIPE} {hashes}".encode()).hexdigest()
    cached = cache_folder() / "bytecode" / f"{key}.zip"
    if cached.is_file() and _is_sound(data := cached.read_bytes()):
        return data
    log.info("Compiling the %s for the browser with %s.", part, name)
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "python.zip")
        archive.write_bytes(zipped(sources, ZIP_STORED))
        compiler(archive)
        with ZipFile(archive) as result:
            files = {entry: bytearray(result.read(entry)) for entry in result.namelist()}
    for bytecode in files.values():
        bytecode[_STAMP] = bytes(_STAMP.stop - _STAMP.start)  # The source's date and size.
    store(cached, data := zipped({entry: bytes(code) for entry, code in files.items()}))
    return data


def _is_sound(data: bytes) -> bool:
    try:
        return ZipFile(io.BytesIO(data)).testzip() is None
    except (BadZipFile, zlib.error):
        return False


def python_bundles(runtime: Path, imports: Collection[str] = ()) -> dict[str, bytes]:
    """The zip files of the standard library, and of the engine's core and each of its portions."""
    whole = _whole_bundles(runtime, imports)
    portions: dict[str, dict[str, bytes]] = {}
    with ZipFile(io.BytesIO(whole["engine"])) as engine:
        for name in engine.namelist():
            portions.setdefault(portion_of(name.replace("/", ".")), {})[name] = engine.read(name)
    return {"stdlib": whole["stdlib"]} | {name: zipped(files) for name, files in portions.items()}


def _whole_bundles(runtime: Path, imports: Collection[str]) -> dict[str, bytes]:
    sources = {"stdlib": standard_sources(runtime, imports), "engine": engine_sources()}
    lack = "neither Python 3.14 with pyodide-build nor Node is installed"
    for name, compiler in compilers(runtime).items():
        try:
            return {part: _compiled(part, files, name, compiler) for part, files in sources.items()}
        except (subprocess.SubprocessError, OSError):
            lack = f"compiling with {name} failed"
    log.info("Shipping the engine as source, which starts more slowly: %s.", lack)
    return {part: zipped(files) for part, files in sources.items()}
