"""Sites made as an author makes them: by the commands, from the manual's own examples."""

import os
import re
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

ROOT = Path(__file__).parents[1]
OWN_PROGRAMS = Path(sys.executable).parent
_EXAMPLE = re.compile(r'^(`{3,})\w+ title="([^"]+)"\n(.*?)^\1$', re.MULTILINE | re.DOTALL)


def examples(page):
    """The files that a page of the manual shows, by name."""
    text = (ROOT / "docs/manual" / page).read_text("utf-8")
    return {name: content for _, name, content in _EXAMPLE.findall(text)}


def write(site, files):
    for name, content in files.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_text(content, "utf-8")


def contents(folder):
    return {
        file.relative_to(folder): file.read_bytes() for file in folder.rglob("*") if file.is_file()
    }


def run(folder, *command, programs=OWN_PROGRAMS, typed="", **environment):
    return subprocess.run(
        [programs / command[0], *command[1:]],
        cwd=folder,
        env=os.environ | environment,
        input=typed,
        capture_output=True,
        encoding="utf-8",
    )


def succeed(folder, *command, **options):
    done = run(folder, *command, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def edit(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new), "utf-8")


@contextmanager
def previewing(folder, programs=OWN_PROGRAMS, program="cardlore", **environment):
    """Runs `cardlore serve`, and gives a test of whether a page comes to hold a text."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    command = [programs / program, "serve", "-a", address]
    server = subprocess.Popen(command, cwd=folder, env=os.environ | environment)
    opener = build_opener(ProxyHandler({}))

    def page_at(path):
        try:
            return opener.open(f"http://{address}/{path}", timeout=60).read().decode()
        except HTTPError as not_found:
            return not_found.read().decode()

    def comes_to_show(path, text):
        for _ in range(1500):
            with suppress(OSError):
                if text in page_at(path):
                    return True
            if server.poll() is not None:
                break
            time.sleep(0.2)
        return False

    try:
        yield comes_to_show
    finally:
        server.terminate()
        server.wait()
