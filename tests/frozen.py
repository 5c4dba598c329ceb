"""Reading what the release stored, from `tests/release`."""

import json
from pathlib import Path

RELEASE = Path(__file__).parent / "release"


def frozen(name):
    text = (RELEASE / name).read_text("utf-8")
    if name.endswith(".jsonl"):
        return [json.loads(line) for line in text.splitlines()]
    return json.loads(text)


def header_of(record):
    """The `key: value` lines of a record."""
    pairs = (line.partition(":") for line in record.splitlines() if ":" in line)
    return {key: value.strip() for key, _, value in pairs}


def moves_of(record):
    return [line for line in record.splitlines()[1:] if line and ":" not in line and line[0] != "~"]
