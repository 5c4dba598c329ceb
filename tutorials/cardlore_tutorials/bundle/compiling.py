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


def _bytecode(sources: Files, compiler: Compiler) -> Files:
    """Each source's bytecode, by the source's name."""
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "python.zip")
        archive.write_bytes(zipped(sources, ZIP_STORED))
        compiler(archive)
        with ZipFile(archive) as result:
            files = {entry: bytearray(result.read(entry)) for entry in result.namelist()}
    for bytecode in files.values():
        bytecode[_STAMP] = bytes(_STAMP.stop - _STAMP.start)  # The source's date and size.
    return {entry.removesuffix("c"): bytes(code) for entry, code in files.items()}


def _cache_file(sources: Files, compiler_name: str) -> Path:
    hashes = [(file, sha256(sources[file]).digest()) for file in sorted(sources)]
    key = sha256(f"{PYODIDE} {compiler_name} {_RECIPE} {hashes}".encode()).hexdigest()
    return cache_folder() / "bytecode" / f"{key}.zip"


def _compiled(parts: Mapping[str, Files], name: str, compiler: Compiler) -> dict[str, bytes]:
    """Each part as a zip file. A compiler is slow to start, so it gets all that the cache lacks."""
    files = {part: _cache_file(sources, name) for part, sources in parts.items()}
    bundles = {part: file.read_bytes() if file.is_file() else b"" for part, file in files.items()}
    if lacking := [part for part, data in bundles.items() if not _is_sound(data)]:
        log.info("Compiling Python for the browser with %s.", name)
        code = _bytecode({f: text for part in lacking for f, text in parts[part].items()}, compiler)
        for part in lacking:
            bundles[part] = zipped({f"{file}c": code[file] for file in parts[part]})
            store(files[part], bundles[part])
    return bundles


def _is_sound(data: bytes) -> bool:
    try:
        return ZipFile(io.BytesIO(data)).testzip() is None
    except (BadZipFile, zlib.error):
        return False


def python_bundles(runtime: Path, imports: Collection[str] = ()) -> dict[str, bytes]:
    """The zip files of the standard library, and of the engine's core and each of its portions."""
    portions: dict[str, dict[str, bytes]] = {}
    for file, source in sorted(engine_sources().items()):
        portions.setdefault(portion_of(file.replace("/", ".")), {})[file] = source
    parts = {"stdlib": standard_sources(runtime, imports), **portions}
    lack = "neither Python 3.14 with pyodide-build nor Node is installed"
    for name, compiler in compilers(runtime).items():
        try:
            return _compiled(parts, name, compiler)
        except (subprocess.SubprocessError, OSError):
            lack = f"compiling with {name} failed"
    log.info("Shipping the engine as source, which starts more slowly: %s.", lack)
    return {part: zipped(files) for part, files in parts.items()}
