"""Searching 100,000 parts, beside a plain scan of the same cards.

python benchmarks/parts.py
"""

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import graphgen
from graphgen.gates.table import GATES
from graphgen.model.findings import GateResult, Report
from graphgen.model.folder import load_graph

TOPICS = "gradient kernel bandit conformal spectral ordinal sampler manifold ranking martingale".split()  # noqa: SIM905
TYPED = "conformal kernel grad"


def fill(library: Path, graphs: int, tasks: int) -> None:
    """Words follow Zipf's law, so the first topic is in most parts."""
    chance = random.Random(0)
    words = TOPICS + ["".join(chance.choices("abcdefghiklmnoprstuvw", k=7)) for _ in range(20_000)]
    pool = chance.choices(words, [1 / rank for rank in range(1, len(words) + 1)], k=graphs * tasks * 24)
    for number in range(graphs):
        leaves = []
        for index in range(tasks):
            said = [pool.pop() for _ in range(24)]
            check = {"kind": "exists", "symbol": f"{said[0]}:{said[1]}", "parameters": said[2:4]}
            texts = {"title": " ".join(said[4:10]), "details": " ".join(said[10:])}
            leaves.append({"id": f"t{index}", **texts, "category": "method", "check": check})
        (folder := library / f"g{number}").mkdir(parents=True)
        (folder / "graph.yaml").write_text(json.dumps({"format": 1, "id": folder.name, "title": "G", "tasks": leaves}))
        report = Report(
            format=1,
            graph=folder.name,
            digest=load_graph(folder).digest,
            verdict="accepted",
            policy="none",
            gates=dict.fromkeys(GATES, GateResult(status="passed")),
        )
        (folder / "audit.json").write_text(report.model_dump_json())


def timed(work: Callable[..., object], *arguments: object, **options: object) -> float:
    started = time.perf_counter()
    work(*arguments, **options)
    return (time.perf_counter() - started) * 1000


def scan(library: Path, query: str) -> list[str]:
    tasks = (task for file in library.glob("*/graph.yaml") for task in json.loads(file.read_text())["tasks"])
    return [task["id"] for task in tasks if all(word in task["title"] + task["details"] for word in query.split())]


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        os.environ["GRAPHGEN_CACHE"], library = f"{name}/cache", Path(name, "library")
        fill(library, 200, 500)
        print(f"indexing 100,000 parts, once: {timed(graphgen.parts, 'x', library=library) / 1000:.1f} s")
        keys = [timed(graphgen.parts, TYPED[:end], library=library) for end in range(1, len(TYPED) + 1)]
        peer, middle = timed(scan, library, TYPED), statistics.median(keys)
        print(f'each keystroke of "{TYPED}": median {middle:.0f} ms, worst {max(keys):.0f} ms')
        print(f"an unranked scan of the same tasks as JSON: {peer:.0f} ms, {peer / middle:.1f} times the median")
        command = [sys.executable, "-m", "graphgen", "parts", TYPED, "--library", library]
        whole = min(timed(subprocess.run, command, check=True, capture_output=True) for _ in range(3))
        print(f"the whole command, start-up included: {whole:.0f} ms")


if __name__ == "__main__":
    main()
