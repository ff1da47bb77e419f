"""The processor time of `graphgen list`, beside that of another checkout on the same library.

python benchmarks/listing.py CHECKOUT

For the last release: git worktree add ../release c59e18c
"""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

ROUNDS = 7


def seconds(checkout: Path, library: Path, cache: Path) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.executable, "-m", "graphgen", "list", "--library", str(library)]
    subprocess.run(
        command, cwd=checkout, env=os.environ | {"GRAPHGEN_CACHE": str(cache)}, check=True, capture_output=True
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main(other: Path) -> None:
    here, library = Path(__file__).resolve().parents[1], other / "graphs"
    times: dict[str, list[float]] = {"the other checkout": [], "first after a change": [], "from then on": []}
    for _ in range(ROUNDS):
        with tempfile.TemporaryDirectory() as cache:
            for name, checkout in zip(times, (other, here, here), strict=True):
                times[name].append(seconds(checkout, library, Path(cache)))
    base = statistics.median(times["the other checkout"])
    for name, taken in times.items():
        print(f"{name:22}{statistics.median(taken):6.3f} s {statistics.median(taken) / base:6.2f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve()) if len(sys.argv) == 2 else sys.exit(__doc__)
