"""Whether the bands that `calibrate` proposes pass a solution that it never saw, on 50 fresh seeds (target: 48).

python benchmarks/calibration.py [monte-carlo | training]...

The graphs are the two worked examples, with the bands of every noisy result taken out. To keep this quick, the Monte
Carlo one is vectorised and has a quarter of its samples, and one set of warm sandboxes grades all the seeds. The
solutions draw their random numbers from another generator than the references and the rewrites do.
"""

import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any

import graphgen
from graphgen.executor.leaf import grade
from graphgen.executor.once import Once
from graphgen.files import write_file
from graphgen.gates.calibration import calibration_lines
from graphgen.gates.dynamic import runner
from graphgen.gates.framework.policy import load_policy
from graphgen.gates.framework.subject import Subject
from graphgen.generator.workspace import write_example
from graphgen.model.yaml_file import dump_yaml

SEEDS = range(7001, 7051)
OTHER_NUMBERS = """

import numpy as _numpy


def _other_generator(seed=None):
    generator = _numpy.random.Generator(_numpy.random.SFC64([271828, seed]))
    generator.random(17)
    return generator


_numpy.random.default_rng = _other_generator
"""
LOOP = "    huber = np.array([robust.huber(sample, k) for sample in data])\n"
VECTORISED = """\
    huber = np.median(data, axis=1, keepdims=True)
    cutoff = k * np.median(np.abs(data - huber), axis=1, keepdims=True) / 0.6745
    for _ in range(5):
        huber = np.average(data, axis=1, weights=robust.weights(data - huber, cutoff), keepdims=True)
"""


def examples(home: Path) -> Path:
    write_example(home)
    code, graph = home / "graph/reference/experiments.py", home / "graph/graph.yaml"
    write_file(code, code.read_text().replace(LOOP, VECTORISED))
    write_file(graph, graph.read_text().replace('uses: ["robust:huber"]', 'uses: ["robust:contaminate"]'))
    return home


def unbanded(home: Path, experiments: dict[str, dict[str, Any]]) -> Path:
    graph = graphgen.load_graph(home / "graph")
    data = graph.graph.plain()
    for name, changes in experiments.items():
        data["experiments"][name] |= changes
    for leaf in graph.tree.leaves:
        task = data
        for step in leaf.path:
            task = task[step]
        if task["check"].get("experiment") in experiments:
            del task["check"]["tolerance"]
    write_file(graph.path / "graph.yaml", dump_yaml(data))
    return graph.path


def measure(name: str, home: Path, experiments: dict[str, dict[str, Any]], module: str) -> bool:
    graph = unbanded(home, experiments)
    print(*calibration_lines(graphgen.calibrate(graph, write=True)), sep="\n", flush=True)
    source = (graph / "reference" / module).read_text()
    assert "np.random.default_rng(" in source
    subject = Subject(graphgen.load_graph(graph), load_policy())
    with runner.grading(subject) as base:
        solution = base.edited({module: source + OTHER_NUMBERS})

        def passes(seed: int) -> bool:
            grading = replace(base, submission=solution, seed=seed, once=Once())
            return all(grade(grading, leaf).status == "passed" for leaf, _ in subject.checked)

        passed = sum(runner.in_parallel(base, passes, SEEDS))
    print(f"{name}: the solution passes every task on {passed} of {len(SEEDS)} seeds", flush=True)
    verdict = graphgen.audit(graph, home / "paper.md", verify=True).verdict
    print(f"{name}: the calibrated graph is {verdict}\n", flush=True)
    return passed >= 48 and verdict == "verified"


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        home = examples(Path(folder, "example"))
        fewer = {"params": {"k": 1.345, "n": 20, "samples": 2000, "normal": None, "uniform": None}}
        graphs = {
            "monte-carlo": (home, {"simulation": fewer}, "experiments.py"),
            "training": (home / "training", {"broad": {}, "narrow": {}}, "study.py"),
        }
        met = [measure(name, *graphs[name]) for name in sys.argv[1:] or graphs]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
