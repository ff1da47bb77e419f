"""What `audit --verify` costs beside one grading of the reference: the first time, and after an edit.

python benchmarks/verification.py [GRAPH...]    (three of the library's cheapest if left out)

Times are CPU seconds of the command and all its sandboxes, or wall seconds where Linux will not count those.
"""

import ctypes
import json
import os
import platform
import shutil
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from graphgen.files import cache_folder, write_file
from graphgen.model.folder import load_graph
from graphgen.model.yaml_file import dump_yaml

ROOT = Path(__file__).parent.parent
GRAPHS = ("classifier-posthoc-tests", "budworm-ordinal", "detectors-ranked")
KEPT = ("answers", "audits")
PERF_EVENT_OPEN = {"x86_64": 298, "aarch64": 241}


def open_clock() -> Callable[[], float]:
    """`getrusage` leaves out what a sandbox's killed processes used, and an inherited task clock does not."""
    call = PERF_EVENT_OPEN.get(platform.machine()) if sys.platform == "linux" else None
    task_clock = struct.pack("IIQQQQQ", 1, 128, 1, 0, 0, 0, 0b1100010).ljust(128, b"\0")
    if call is None or (counter := ctypes.CDLL(None).syscall(call, task_clock, 0, -1, -1, 0)) < 0:
        print("times are wall seconds")
        return time.monotonic
    return lambda: struct.unpack("Q", os.read(counter, 8))[0] / 1e9


def timed(clock: Callable[[], float], cache: Path, *words: Any, cold: bool = False) -> tuple[float, Any]:
    for name in KEPT if cold else ():
        shutil.rmtree(cache / name, ignore_errors=True)
    command, started = [sys.executable, "-m", "graphgen", *map(str, words), "--format", "json"], clock()
    done = subprocess.run(command, env=os.environ | {"GRAPHGEN_CACHE": str(cache)}, capture_output=True, cwd=cache)
    assert done.stdout, done.stderr.decode()
    return clock() - started, json.loads(done.stdout)


def edit(graph: Path, kinds: tuple[str, ...], change: Callable[[dict[str, Any]], None]) -> None:
    """The heaviest task with one of these kinds of contract."""
    folder = load_graph(graph)
    leaves = [leaf for leaf in folder.tree.leaves if leaf.task.check and leaf.task.check.kind in kinds]
    data = task = folder.graph.plain()
    for step in max(leaves, key=lambda leaf: leaf.weight).path:
        task = task[step]
    change(task)
    write_file(graph / "graph.yaml", dump_yaml(data))


EDITS = {
    "a title": (("function",), lambda task: task.update(title=task["title"] + ", retitled"), 1 / 10),
    "a function's draws": (
        ("function",),
        lambda task: task["check"].update(draws=task["check"].get("draws", 5) + 1),
        1 / 3,
    ),
    "a result's variants": (("metric", "finding"), lambda task: task["check"].update(variants=4), 1 / 3),
}


def measure(source: Path, scratch: Path, clock: Callable[[], float]) -> bool:
    graph, cache = Path(shutil.copytree(source, scratch / source.name)), scratch / "cache"
    audit = ("audit", graph, "--verify")
    grading, run = timed(clock, cache, "run", graph, graph / "reference", "--draft", "--seed", 1, cold=True)
    first, report = timed(clock, cache, *audit, cold=True)
    assert run["score"] == 1 and report["gates"]["mutation"]["status"] == "passed", report["findings"]
    print(f"{source.name}: a grading takes {grading:.1f} s")
    print(f"  a first audit: {first:.1f} s, {first / grading:.1f} gradings (target 5)")
    met = [first <= 5 * grading]
    for name, (kinds, change, target) in EDITS.items():
        edit(graph, kinds, change)
        again, report = timed(clock, cache, *audit)
        print(f"  after an edit of {name}: {again:.1f} s, {again / first:.2f} of the first (target {target:.2f})")
        met.append(again <= target * first)
    equal = report == timed(clock, cache, *audit, cold=True)[1]
    print(f"  the last report {'equals' if equal else 'DIFFERS FROM'} that of a cold audit")
    return equal and all(met)


def main() -> int:
    graphs, clock = [Path(each) for each in sys.argv[1:]] or [ROOT / "graphs" / name for name in GRAPHS], open_clock()
    with tempfile.TemporaryDirectory() as folder:
        (cache := Path(folder, "cache")).mkdir()
        # Packages are installed beforehand, and shared with the usual cache.
        for graph in graphs:
            subprocess.run([sys.executable, "-m", "graphgen", "fetch", str(graph)], check=True, capture_output=True)
        for part in cache_folder("answers").parent.iterdir():
            if part.name not in KEPT:
                (cache / part.name).symlink_to(part)
        met = [measure(graph, Path(folder), clock) for graph in graphs]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
