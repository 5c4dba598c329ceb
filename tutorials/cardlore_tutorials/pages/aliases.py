"""YAML's aliases, which can make a few lines stand for more than fits in memory."""

from contextlib import suppress

import yaml

from cardlore_tutorials.pages.problems import Problems
from cardlore_tutorials.pages.source import Line

MOST_REPEATED = 100_000


def has_modest_aliases(lines: list[Line], problems: Problems) -> bool:
    """False, with an error, if the aliases of the first document in `lines` repeat too much.

    Other faults are left to YAML's reader.
    """
    text = "\n".join(line.text for line in lines)
    sizes: dict[str | None, int] = {}
    opened: list[tuple[str | None, int]] = []
    written = repeated = 0
    with suppress(yaml.YAMLError):
        for event in yaml.parse(text, yaml.BaseLoader) if "*" in text else ():
            if isinstance(event, yaml.DocumentEndEvent):
                break
            if isinstance(event, yaml.AliasEvent):
                repeated += sizes.get(event.anchor, 0)
            elif isinstance(event, yaml.ScalarEvent):
                sizes[event.anchor] = len(event.value) + 1
                written += sizes[event.anchor]
            elif isinstance(event, yaml.CollectionStartEvent):
                opened.append((event.anchor, written + repeated))
                sizes[event.anchor] = MOST_REPEATED + 1  # Inside itself, it would never end.
                written += 1
            elif isinstance(event, yaml.CollectionEndEvent):
                anchor, start = opened.pop()
                sizes[anchor] = written + repeated - start
            if repeated > MOST_REPEATED:
                at = event.start_mark.line if event.start_mark else 0
                problems.error(
                    lines[min(at, len(lines) - 1)].place,
                    f"The aliases (*name) here repeat more than {MOST_REPEATED:,} characters. "
                    "Write the values out.",
                )
                return False
    return True
