"""An author's site and commands, as they were written for the release."""

import re
import shutil

import pytest
from click.testing import CliRunner

from cardlore_tutorials.cli import main
from tests.frozen import RELEASE, frozen
from tests.sites import succeed


@pytest.mark.parametrize(("command", "flags"), frozen("commands.json").items())
def test_a_command_has_the_flags_that_it_had(command, flags):
    done = CliRunner().invoke(main, [command, "--help"])
    assert done.exit_code == 0
    assert set(flags) <= set(re.findall(r"-[-\w]+", done.output))


def test_the_starter_with_the_manuals_examples_builds_and_plays(tmp_path):
    for part in ("starter", "examples"):
        shutil.copytree(RELEASE / part, tmp_path, dirs_exist_ok=True)
    succeed(tmp_path, "cardlore", "build", "--strict")
    rules = {
        "our-durak": "next-attacker",
        "grannys-durak": "transfer",
        "lucky-sevens": "lucky-seven",
        "crazy-eights": "eights",
    }
    for game, rule in rules.items():
        page = (tmp_path / f"site/games/{game}/index.html").read_text("utf-8")
        assert f'id="{rule}"' in page
        assert "<cardlore-table" in page
    (tmp_path / "game.txt").write_text(frozen("examples/games.jsonl")[0]["record"], "utf-8")
    assert "[goal]" in succeed(tmp_path, "cardlore", "replay", "game.txt")
