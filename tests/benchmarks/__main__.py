"""`make bench`: every line of the manual's table, or only the groups named."""

import sys

from tests.benchmarks.building import building
from tests.benchmarks.coaching import coach
from tests.benchmarks.guards import guards
from tests.benchmarks.loading import in_the_browser
from tests.benchmarks.playouts import playouts
from tests.benchmarks.strength import against_rdeep, levels

GROUPS = {
    "browser": in_the_browser,
    "playouts": playouts,
    "rdeep": against_rdeep,
    "levels": levels,
    "coach": coach,
    "guards": guards,
    "building": building,
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(GROUPS):
        sys.exit(f"There is no group {min(unknown)}. Choose from: {', '.join(GROUPS)}.")
    print("| What | Measured | Baseline | Target | |\n|---|---|---|---|---|")
    for group in sys.argv[1:] or GROUPS:
        for line in GROUPS[group]():
            print(line, flush=True)
