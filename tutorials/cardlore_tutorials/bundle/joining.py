"""One file for the scripts that every page needs, since a browser asks for each module apart.

A site is built with Python alone, so no bundler is at hand. This knows just the forms that our
scripts and lit-html use: named imports and exports, with no circle and no `export let`.
"""

import json
import re
from collections.abc import Mapping
from graphlib import TopologicalSorter
from posixpath import dirname, join, normpath, relpath

_LISTED = re.compile(r'(?:^|(?<=[;}]))(import|export) ?\{([^}]*)\}(?: ?from ?"(\.[^"]+)")?;', re.M)
_DECLARED = re.compile(r"^export ((?:async )?(?:const|function|class) (\w+))", re.M)
_SOURCE_MAP = re.compile(r"^//# sourceMappingURL=.*", re.M)


def _target(module: str, path: str) -> str:
    return normpath(join(dirname(module), path))


def _enclosed(module: str, source: str) -> tuple[str, list[str]]:
    """A module as a statement that fills its place in `modules`, and the names that it exports."""
    exported = {declared[2]: declared[2] for declared in _DECLARED.finditer(source)}

    def rewritten(statement: re.Match[str]) -> str:
        keyword, listed, path = statement.groups()
        names = [name.split() for name in listed.split(",") if name.strip()]
        origin = f"modules[{json.dumps(_target(module, path))}]" if path else ""
        if keyword == "import":
            pairs = ", ".join(f"{name[0]}: {name[-1]}" for name in names)
            return f"const {{ {pairs} }} = {origin};"
        exported.update({name[-1]: f"{origin}.{name[0]}" if path else name[0] for name in names})
        return ""

    body = _LISTED.sub(rewritten, _DECLARED.sub(r"\1", _SOURCE_MAP.sub("", source)))
    values = ", ".join(f"{name}: {value}" for name, value in exported.items())
    statement = f"modules[{json.dumps(module)}] = (() => {{\n{body}\nreturn {{ {values} }};\n}})();"
    return statement, list(exported)


def joined(scripts: Mapping[str, bytes], entry: str) -> dict[str, bytes]:
    """The `entry` with all that it imports inside it. Each of those only passes its exports on."""
    needs: dict[str, list[str]] = {}
    found = [entry]
    for module in found:
        paths = (statement[3] for statement in _LISTED.finditer(scripts[module].decode()))
        needs[module] = [_target(module, path) for path in paths if path]
        found += [needed for needed in dict.fromkeys(needs[module]) if needed not in found]
    statements, files = ["export const modules = {};"], {}
    for module in TopologicalSorter(needs).static_order():
        statement, names = _enclosed(module, scripts[module].decode())
        statements.append(statement)
        path = json.dumps(f"./{relpath(entry, dirname(module) or '.')}")
        files[module] = (
            f"import {{ modules }} from {path};\n"
            f"export const {{ {', '.join(names)} }} = modules[{json.dumps(module)}];\n"
        )
    files[entry] = "\n".join(statements)
    return {module: text.encode() for module, text in files.items()}
