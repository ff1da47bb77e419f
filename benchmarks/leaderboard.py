"""How the time to write an evaluation's pages grows with its jobs, and how soon they open.

python -m benchmarks.leaderboard [JOBS]    10,000 if left out. The jobs' results are made up, and nothing is graded.
"""

import random
import shutil
import sys
import tempfile
import time
from itertools import product
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from benchmarks.views import milliseconds
from graphgen.evaluation.batch.records import Price
from tests.views.evaluations import job, plain_graphs, write_up

GRAPHS, REPEATS, TASKS = 20, 5, 30
VIEWS = {
    view: f"location.hash = 'view={view}'; await new Promise((done) => addEventListener('hashchange', done))"
    for view in ("compare", "graphs", "tasks", "jobs")
}


def write(root: Path, jobs: int) -> float:
    """The CPU seconds of all that follows the grading. Every fifth name is an agent, with a conversation."""
    graphs, chance = plain_graphs(root, [f"graph-{number}" for number in range(GRAPHS)], TASKS), random.Random(0)
    slots = product(range(jobs // (GRAPHS * REPEATS)), graphs.values(), range(1, REPEATS + 1))
    rows = [
        job(
            root,
            f"name-{name}",
            graph,
            repeat,
            chance.randint(TASKS // 2, TASKS),
            0 if name % 5 else 10_000 * (name + 1),
        )
        for name, graph, repeat in slots
    ]
    started = time.process_time()
    write_up(root, rows, graphs, {row.name: Price(input=3, output=15) for row in rows})
    return time.process_time() - started


def opening(browser: Browser, root: Path) -> list[str]:
    largest = max((root / "pages").iterdir(), key=lambda page: page.stat().st_size)
    times = milliseconds(browser, root / "leaderboard.html", VIEWS)
    times["a job's page"] = milliseconds(browser, largest, {})["open"]
    lines = [f"leaderboard.html has {(root / 'leaderboard.html').stat().st_size:,} bytes"]
    return lines + [f"  {name:<14}{wall:>8.0f} ms{cpu:>8.0f} ms of CPU" for name, (wall, cpu) in times.items()]


def main() -> None:
    most = int(sys.argv[1]) if sys.argv[1:] else 10_000
    with tempfile.TemporaryDirectory() as scratch:
        for jobs in (most // 10, most):
            seconds = write(Path(scratch, str(jobs)), jobs)
            print(f"{jobs:,} jobs: {seconds:.1f} s of CPU to write, {1000 * seconds / jobs:.2f} ms a job", flush=True)
        with sync_playwright() as driver:
            browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
            print("\n".join(opening(browser, Path(scratch, str(most)))))


if __name__ == "__main__":
    main()
