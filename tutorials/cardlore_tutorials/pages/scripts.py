"""An author's Python files, which lie beside the rules pages."""

import ast
import sys
import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from cardlore import CardloreError, service, start
from cardlore.conformance import Nonconformance, check_game
from cardlore.core.registry import recipe
from cardlore.core.scripts import run_script
from cardlore_tutorials.pages.problems import Place, Problems
from cardlore_tutorials.pages.source import decode, shown

_GAMES_A_CHECK = 3
_MOVES_SHOWN = 8


@dataclass
class Scripts:
    """`sources` are by file name, and `games` says where each game is registered."""

    sources: dict[str, str] = field(default_factory=dict)
    imports: set[str] = field(default_factory=set)
    games: dict[str, Place] = field(default_factory=dict)
    files: set[str] = field(default_factory=set)

    @contextmanager
    def blamed(self, problems: Problems, otherwise: Place | None = None) -> Iterator[None]:
        """Note a crash at the author's line. One with no such line is ours, unless `otherwise`."""
        try:
            yield
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            own = [Place(f.filename, f.lineno or 1) for f in frames if f.filename in self.files]
            if not (place := own[-1] if own else otherwise):
                raise
            problems.error(place, _cause(error))


def _cause(error: Exception) -> str:
    if isinstance(error, Nonconformance):
        header, _, body = error.record.partition("\n\n")
        moves = [line for line in body.splitlines() if not line.startswith("~")][-_MOVES_SHOWN:]
        game = ", ".join(header.splitlines()[1:])
        return (
            f"In a random game ({game}), {error.broken}. Last moves: {'; '.join(moves) or 'none'}."
        )
    return str(error) if isinstance(error, CardloreError) else f"{type(error).__name__}: {error}"


def _imports(tree: ast.AST) -> Iterator[tuple[str, int]]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((alias.name.partition(".")[0], node.lineno) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            name = "." * node.level + (node.module or "").partition(".")[0]
            yield name, node.lineno


def load_scripts(folder: Path, problems: Problems, but: Iterable[Path] = ()) -> Scripts:
    """Run a folder's Python files in the order of their names, in place of any run before."""
    service.forget()
    scripts = Scripts()
    for file in sorted({*folder.glob("[!.]*.py")}.difference(but)):
        name = shown(file)
        if (lines := decode(file.read_bytes(), name, problems)) is None:
            continue
        source = "\n".join(line.text for line in lines)
        try:
            imports = list(_imports(ast.parse(source)))
        except (SyntaxError, RecursionError, MemoryError) as error:
            cause = getattr(error, "msg", "it nests too deeply")
            problems.error(Place(name, getattr(error, "lineno", 1) or 1), f"Not Python: {cause}.")
            continue
        foreign = [(m, at) for m, at in imports if m not in ("cardlore", *sys.stdlib_module_names)]
        for module, at in foreign:
            cause = f'The browser has only cardlore and the standard library, and not "{module}".'
            problems.error(Place(name, at), cause)
        scripts.sources[file.name] = source
        scripts.imports.update(module for module, _ in imports)
        scripts.files.add(name)
        with scripts.blamed(problems):
            for game in () if foreign else run_script(name, source):
                naming = (line.place for line in lines if game in line.text)
                scripts.games[game] = next(naming, lines[0].place)
    return scripts


def conformance_of(scripts: Scripts) -> Problems:
    """Play each of the author's games at random, with every player count and option."""
    problems = Problems()
    for game, place in scripts.games.items():
        with scripts.blamed(problems, place):
            chosen = recipe(game)
            for players in (chosen.compiled(None, {}).players, *chosen.player_counts({})[1:]):
                for seed in range(_GAMES_A_CHECK):
                    check_game(start(game, players, seed=seed), seed, deep_checks=2)
            own = chosen.twists[-1].options if chosen.twists else chosen.family.offered
            for option in own:
                for value in list(option.choices)[1:]:
                    check_game(start(game, seed=0, options={option.name: value}), 0, deep_checks=2)
    return problems
