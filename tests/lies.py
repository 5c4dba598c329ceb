"""Plants one lie at a time in the library, and reports the share that `cardlore check` catches.

`python -m tests.lies [HOW_MANY [SEED]]`. It finds its places in the pages' text, and knows nothing
of what the checks cover.
"""

import re
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from cardlore.core.registry import recipe
from cardlore_tutorials.pages.book import check_book, open_book
from cardlore_tutorials.pages.library import built_in_docs

WORDS = "two three four five six seven eight nine ten eleven twelve thirteen".split()  # noqa: SIM905
NUMBER = re.compile(rf"(?<![\w,-])([0-9]+(,[0-9]{{3}})*|{'|'.join(WORDS)})(?![\w-])", re.IGNORECASE)
CARD = re.compile(r"(?<![\w-])(10|[2-9JQKA])[SHDC](?![\w-])")
NOT_READ = re.compile(r"\{[^{}]*\}|\]\([^)]*\)|`[^`]*`")
VERDICT = re.compile(r"^(allowed|refused)(?=:)")
OUTCOME = re.compile(r"^(?:taker|score|winner|next|holds): .*?([0-9]+)")
RULE_SECTIONS = ("Goal", "Set-up", "Play", "End and scoring", "House rules")


class Spot(NamedTuple):
    kind: str
    file: Path
    line: int
    start: int
    end: int


def spots_in(file):
    """Every place where a lie could stand. Rulings and option notes speak of other tables."""
    section, fence, is_claimed = "", "", False
    for at, line in enumerate(file.read_text("utf-8").splitlines()):
        read, found = NOT_READ.sub(lambda hidden: " " * len(hidden[0]), line), []
        if line.startswith("```"):
            fence = line[3:]
        elif line.startswith("## "):
            section, is_claimed = line[3:], False
        elif fence == "example":
            found = [("outcome", VERDICT.search(line)), ("outcome", OUTCOME.search(line))]
        elif fence == "cards":
            cards, _, caption = read.partition(":")
            found = [("card in a diagram", card) for card in CARD.finditer(cards)]
            found += [("number", n) for n in NUMBER.finditer(read, len(cards)) if caption]
        elif section in RULE_SECTIONS and not fence:
            if re.match("#|For children:|In short:|Ruling:", line):
                is_claimed = not line.startswith("Ruling:")
            found = [("number", n) for n in NUMBER.finditer(read) if is_claimed]
        elif section in ("Lesson", "Quiz") and not fence:
            found = [("card in a step", card) for card in CARD.finditer(read)]
            found += [("outcome", re.match(r"- \[(x)\]", line))]
        for kind, match in found:
            if match:
                yield Spot(kind, file, at, *match.span(1 if kind == "outcome" else 0))


def _other_number(said, generator):
    if said.lower() not in WORDS:
        number = int(said.replace(",", ""))
        return (
            f"{generator.choice([n for n in range(number - 2, number + 3) if 0 <= n != number]):,}"
        )
    at = WORDS.index(said.lower())
    word = generator.choice([w for w in WORDS[max(0, at - 2) : at + 3] if w != WORDS[at]])
    return word.capitalize() if said[0].isupper() else word


def _move_the_tick(lines, at, generator):
    start = next(n for n in range(at, 0, -1) if lines[n].startswith("###"))
    end = next((n for n in range(at, len(lines)) if lines[n].startswith("#")), len(lines))
    wrong = generator.choice([n for n in range(start, end) if lines[n].startswith("- [ ]")])
    lines[at], lines[wrong] = "- [ ]" + lines[at][5:], "- [x]" + lines[wrong][5:]


def _swap_the_verdicts(lines, at):
    start = next(n for n in range(at, 0, -1) if lines[n].startswith("```"))
    other = {"allowed": "refused", "refused": "allowed"}
    for n in range(start, lines.index("```", at)):
        lines[n] = VERDICT.sub(lambda verdict: other[verdict[0]], lines[n])


def planted(spot, generator):
    """The page's lines, with a lie at this spot."""
    lines = spot.file.read_text("utf-8").splitlines()
    line = lines[spot.line]
    said = line[spot.start : spot.end]
    if said == "x":
        _move_the_tick(lines, spot.line, generator)
    elif said in ("allowed", "refused"):
        _swap_the_verdicts(lines, spot.line)
    else:
        if spot.kind.startswith("card"):
            pack = recipe(spot.file.stem).compiled(None, {}).pack
            lie = generator.choice([card for card in pack if card != said and CARD.match(card)])
        else:
            lie = _other_number(said, generator)
        lines[spot.line] = line[: spot.start] + lie + line[spot.end :]
    return lines


def is_caught(name, lines):
    with TemporaryDirectory() as docs:
        (file := Path(docs, "games", name)).parent.mkdir()
        file.write_text("\n".join(lines) + "\n", "utf-8")
        return bool(check_book(open_book(Path(docs)), [file]).problems.errors)


def sample(size, seed):
    generator = Random(seed)
    files = sorted((built_in_docs() / "games").glob("*.md"))
    spots = generator.sample([spot for file in files for spot in spots_in(file)], size)
    return [(spot, planted(spot, generator)) for spot in sorted(spots, key=lambda s: s.file)]


def main(size=500, seed=1):
    lies = sample(size, seed)
    with ProcessPoolExecutor() as pool:
        names = [spot.file.name for spot, _ in lies]
        verdicts = list(pool.map(is_caught, names, [lines for _, lines in lies], chunksize=10))
    tried, caught = Counter(), Counter()
    for (spot, lines), verdict in zip(lies, verdicts, strict=True):
        tried.update([spot.kind, "all"])
        caught.update([spot.kind, "all"] * verdict)
        if not verdict:
            print(f"Missed, {spot.file.name}:{spot.line + 1}: {lines[spot.line]}")
    for kind in sorted(tried):
        print(f"{kind}: {caught[kind]} of {tried[kind]}, {caught[kind] / tried[kind]:.1%}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
