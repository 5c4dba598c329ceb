"""A site in several languages. Each further one is a whole site, built by a process of its own."""

import json
import logging
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from babel import Locale, UnknownLocaleError
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException, PluginError
from mkdocs.localization import parse_locale

from cardlore import CardloreError
from cardlore.core.errors import unknown
from cardlore_tutorials.output.site_folder import LIST
from cardlore_tutorials.pages.problems import NOT_BUILT
from cardlore_tutorials.sweeping import sweep_seldom

_SAID_BY_EVERY_BUILD = (NOT_BUILT, "Checking", "Rendering", "Aborted with a BuildError")
_CHECKED = "checked"
"""A file that an edition's process puts beside its site."""
_SECONDS_BETWEEN_LOOKS = 0.05


def name_of_language(code: str) -> str:
    """What a language calls itself. An unknown one is an error."""
    try:
        return str(Locale.parse(code.replace("-", "_")).display_name).capitalize()
    except (ValueError, UnknownLocaleError):
        raise CardloreError(f'Unknown language "{code[:40]}". Give its code, as in "ru".') from None


def theme_language(config: MkDocsConfig) -> str:
    """Material's `language`, or another theme's `locale`."""
    return str(config.theme.get("language") or config.theme.locale).replace("_", "-")


def labels_of(config: MkDocsConfig) -> list[str]:
    """The words of a configuration that readers see."""
    found: dict[str, str] = {}
    _relabel(config, lambda label: found.setdefault(label, label))
    return list(found)


def _relabel(config: MkDocsConfig, change: Callable[[str], str]) -> None:
    def nav(entry: Any) -> Any:
        if isinstance(entry, dict):
            return {change(str(title)): nav(inner) for title, inner in entry.items()}
        return [*map(nav, entry)] if isinstance(entry, list) else entry

    for key in ("site_name", "site_description", "copyright"):
        config[key] = config[key] and change(config[key])
    config.nav = nav(config.nav)
    palettes = config.theme.get("palette")
    for palette in palettes if isinstance(palettes, list) else ():
        if "name" in palette.get("toggle", {}):
            palette["toggle"]["name"] = change(palette["toggle"]["name"])


def _as_material_names_it(config: MkDocsConfig, code: str) -> str:
    name = code.replace("_", "-")
    folders = [Path(folder, "partials/languages") for folder in config.theme.dirs]
    known = [file.stem for folder in folders for file in folder.glob("*.html")]
    if known and name not in known:
        cause = unknown("language of the theme", name, known)
        raise PluginError(
            f'{cause} To add one, give its "custom_dir" partials/languages/{name}.html.'
        )
    return name


def turn_into(config: MkDocsConfig, code: str, labels: dict[str, str]) -> None:
    """Make a configuration that of another edition."""
    _relabel(config, lambda label: labels.get(label, label))
    if "language" in config.theme:
        config.theme["language"] = _as_material_names_it(config, code)
    else:
        config.theme["locale"] = parse_locale(code.replace("-", "_"))
    config.site_url = config.site_url and f"{config.site_url.rstrip('/')}/{code}/"


class Edition:
    """The build of a further language, which starts at once."""

    def __init__(self, config: MkDocsConfig, code: str, is_preview: bool) -> None:
        self.code = code
        self._folder = TemporaryDirectory(prefix="cardlore-edition-")
        self._log = Path(self._folder.name, "log")
        self._site = Path(self._folder.name, "site")
        given = {
            key: config[key] for key in ("docs_dir", "strict", "site_url", "use_directory_urls")
        }
        given |= {"config_file": config.config_file_path, "site_dir": str(self._site)}
        command = [sys.executable, "-m", __name__, code, "serve" if is_preview else "build"]
        with self._log.open("wb") as log:
            self._process = subprocess.Popen([*command, json.dumps(given)], stdout=log, stderr=log)

    def wait_until_checked(self) -> None:
        """Return once only MkDocs' own work is left. If the build has failed, that is an error."""
        while not self._site.with_name(_CHECKED).exists():
            if self._process.poll() is not None:
                self.wait()
                return
            time.sleep(_SECONDS_BETWEEN_LOOKS)

    def wait(self) -> list[str]:
        """The warnings of a build that has ended well. If it has failed, that is an error."""
        has_failed = self._process.wait()
        lines = self._log.read_text("utf-8", "replace").splitlines()
        said = [line for line in lines if line and not line.startswith(_SAID_BY_EVERY_BUILD)]
        if has_failed:
            raise CardloreError("\n".join([f'In the edition "{self.code}":', *said]))
        return said

    def publish(self, site: Path) -> None:
        """Put its files in their folder of the site."""
        (self._site / LIST).unlink()
        shutil.copytree(self._site, site / self.code, dirs_exist_ok=True)

    def close(self) -> None:
        """Stop it, and leave nothing behind."""
        self._process.kill()
        self._process.wait()
        self._folder.cleanup()


def _build(code: str, command: Any, given: str) -> None:
    logging.basicConfig(format="%(message)s")
    sweep_seldom()
    try:
        config = load_config(**json.loads(given))
        plugin: Any = config.plugins["cardlore"]
        plugin.become_edition(config, code, Path(config.site_dir).with_name(_CHECKED).touch)
        config.plugins.on_startup(command=command, dirty=False)
        build(config, serve_url=config.site_url if command == "serve" else None)
        config.plugins.on_shutdown()
    except MkDocsException as error:
        sys.exit(error.message)


if __name__ == "__main__":
    _build(*sys.argv[1:])
