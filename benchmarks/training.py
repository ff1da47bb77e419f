"""Grading a training experiment whose reference's answers are cached, beside the same calls in plain Python.

python benchmarks/training.py [--steps N] [--rounds N]

The graph is the trained example of the author's brief, with a longer training. Both sides are whole commands, start-up
included, and take turns. The exit status is 1 if grading takes over 1.15 times as long, or the reference trains twice.
"""

import argparse
import json
import os
import pickle
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from statistics import median
from unittest.mock import patch

import psutil

from graphgen.executor import RunOptions, execute
from graphgen.executor.experiment_calls import Caller
from graphgen.executor.packages import runtime_of
from graphgen.executor.values import from_wire
from graphgen.generator.workspace import write_example
from graphgen.model.folder import GraphFolder, load_graph, save_graph
from graphgen.sandbox import choose

TARGET = 1.15
SUBMISSIONS = 3
PLAIN = "import pickle, sys, study\nfor call in pickle.load(open(sys.argv[1], 'rb')):\n    study.classify(**call)"


def longer_example(place: Path, steps: int) -> GraphFolder:
    write_example(place)
    folder = load_graph(place / "training" / "graph")
    data = folder.graph.plain()
    narrow = data["experiments"]["narrow"]
    data["experiments"] = {"narrow": narrow | {"params": narrow["params"] | {"steps": steps}}}
    data["tasks"] = [task | {"needs": []} for task in data["tasks"] if task["id"] == "narrow-stripes"]
    save_graph(folder.path, type(folder.graph).model_validate(data), folder.ledger)
    # So that no earlier run has left its answers.
    (folder.path / "checks" / "stamp.txt").write_text(str(time.time_ns()))
    return load_graph(folder.path)


def first_gradings(folder: GraphFolder, place: Path) -> tuple[list[dict], list[str]]:
    """One submission that trains, and others beside it that fail at once. Gives its calls and the reference's."""
    submitted, trained, run = [], [], Caller.run

    def noted(caller: Caller, name: str, log: list[str]) -> list:
        calls = run(caller, name, log)
        if caller.program is caller.grading.reference:
            trained.append(caller.key(name))
        elif caller.grading.options.jobs == 1:
            submitted.extend(map(from_wire, caller.calls(name)))
        return calls

    (idle := place / "idle").mkdir()
    (idle / "study.py").write_text("def classify(test, **others):\n    return {'labels': [0] * len(test)}\n")
    entries = [(folder.path / "reference", 1), *[(idle, 2)] * (SUBMISSIONS - 1)]
    with patch.object(Caller, "run", noted), ThreadPoolExecutor(SUBMISSIONS) as pool:
        runs = list(pool.map(lambda entry: execute(folder, entry[0], RunOptions(seed=1, jobs=entry[1])), entries))
    assert [each.score for each in runs] == [1, *[0] * (SUBMISSIONS - 1)], runs
    return submitted, trained


def timed(command: list[object], folder: Path) -> tuple[float, float, str]:
    """Wall seconds, the CPU seconds of all its processes, and its output. The system does not add up a sandbox's."""
    env, used = os.environ | {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}, {}
    with tempfile.TemporaryFile("w+") as output:
        started = time.perf_counter()
        process = psutil.Popen(list(map(str, command)), cwd=folder, env=env, stdout=output)
        while process.poll() is None:
            with suppress(psutil.Error):
                for each in [process, *process.children(recursive=True)]:
                    used[each.pid] = sum(each.cpu_times()[:2])
            time.sleep(0.05)
        seconds = time.perf_counter() - started
        assert process.returncode == 0, command
        output.seek(0)
        return seconds, sum(used.values()), output.read()


def one_round(folder: GraphFolder, place: Path) -> tuple[float, float]:
    """Grading over plain Python, in wall time and in CPU time."""
    # The graph's own Python, so that both sides have the same NumPy.
    python, code = runtime_of(folder, choose(None)).folder / "bin" / "python", folder.path / "reference"
    plain = timed([python, "-B", "-c", PLAIN, place / "calls"], code)
    options = ["--draft", "--seed", 1, "--format", "json", "--out", place / f"run{time.time_ns()}"]
    graded = timed([sys.executable, "-m", "graphgen", "run", folder.path, code, *options], place)
    assert json.loads(graded[2])["confirmed_score"] == 1
    print(
        "plain: {:.2f} s, {:.2f} s of CPU; graded: {:.2f} s, {:.2f} s of CPU".format(*plain[:2], *graded[:2]),
        flush=True,
    )
    return graded[0] / plain[0], graded[1] / plain[1]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--steps", type=int, default=15_000, help="of each of the twelve trainings")
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        place = Path(scratch)
        folder = longer_example(place / "example", arguments.steps)
        calls, trained = first_gradings(folder, place)
        (place / "calls").write_bytes(pickle.dumps(calls))
        ratio, of_cpu = map(median, zip(*(one_round(folder, place) for _ in range(arguments.rounds)), strict=True))
    print(f"Grading takes {ratio:.2f} times as long (target: at most {TARGET}), and {of_cpu:.2f} times the CPU.")
    print(f"{SUBMISSIONS} submissions at once ran the reference {len(trained)} times at {len(set(trained))} settings.")
    return int(ratio > TARGET or len(trained) > len(set(trained)))


if __name__ == "__main__":
    sys.exit(main())
