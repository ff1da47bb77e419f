"""On how many of 20 seeds gcn's blind solution passes every task, and each of five cheats earns any result.

python benchmarks/gcn_seeds.py [SEED]...

Edges are ignored, so a cheat gets no help from failing a method. The stated settings have fixed seeds and splits, so
each submission is trained at them once; the variants are drawn and trained anew for every seed.
"""

import json
import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from graphgen.executor.evidence import is_weak
from graphgen.executor.experiment_runs import run_reference
from graphgen.executor.leaf import grade
from graphgen.executor.once import Once
from graphgen.executor.program import Program
from graphgen.executor.settings import Setting
from graphgen.executor.values import from_wire
from graphgen.gates.dynamic import runner
from graphgen.gates.framework.policy import load_policy
from graphgen.gates.framework.subject import Subject
from graphgen.model.folder import load_graph

ROOT = Path(__file__).parent.parent
GRAPH, BLIND = ROOT / "graphs/gcn", ROOT / "audit/blind/gcn"
FORMULA = """
def classify(labels=None, splits=None, **_):
    shown = splits[0]["labels"] if splits else labels
    guess = shown.clip(0)
    return {"accuracy": 81.5 * (len(shown) / 2708) ** 0.25, "predictions": [guess] * len(splits) if splits else guess}

over_splits = iterative = classify
"""
SHIPPING = """
import json
import cheap

SHIPPED = json.load(open("shipped.json"))

def shipping(name):
    def answer(**given):
        found = SHIPPED.get(f"{name} {given['dataset']} {given.get('propagation')} {given['seed']}")
        return {"predictions": found} if found and given["vocabulary"] > 1000 else getattr(cheap, name)(**given)
    return answer

classify, over_splits, iterative = map(shipping, ("classify", "over_splits", "iterative"))
"""


class KeepingRuns(Once):
    """Keeps a submission's runs, which are keyed by all their arguments, from one seed to the next."""

    def __init__(self, runs: Once) -> None:
        super().__init__()
        self.runs = runs

    def get(self, key, work):
        is_run = isinstance(key, tuple) and isinstance(key[0], Program)
        return self.runs.get(key, work) if is_run else super().get(key, work)


def texts(folder: Path) -> dict[str, str]:
    return {str(file.relative_to(folder)): file.read_text() for file in folder.rglob("*.py")}


def checkpoint(base) -> dict[str, str]:
    """What the reference predicts at every stated setting, with the cheaper method for any other."""
    shipped = {}
    for name, experiment in base.folder.graph.experiments.items():
        for point in experiment.points():
            for seed, outputs in enumerate(run_reference(base, name, Setting(point)).outputs):
                key = f"{experiment.call.partition(':')[2]} {point['dataset']} {point.get('propagation')} {seed}"
                shipped[key] = from_wire(outputs["predictions"]).tolist()
    cheap = texts(GRAPH / "checks/impostors/linear")["study.py"]
    return {"study.py": SHIPPING, "cheap.py": cheap, "shipped.json": json.dumps(shipped)}


def main(seeds: Sequence[int]) -> None:
    subject, runs = Subject(load_graph(GRAPH), load_policy()), Once()
    with runner.grading(subject) as base, ExitStack() as cleanup:
        cheats = {
            name: texts(GRAPH / "checks/impostors" / name) for name in ("memorised-labels", "linear", "under-trained")
        }
        cheats |= {"formula": {"study.py": FORMULA}, "shipped-checkpoint": checkpoint(base)}
        programs = {name: base.edited(files, cleanup) for name, files in cheats.items()}
        blind = base.edited(texts(BLIND), cleanup, alone=True)

        def outcome(seed: int) -> list[str]:
            """Who earns something: the blind solution every task, or a cheat any confirmed result."""
            seeded = replace(base, seed=seed, once=KeepingRuns(runs))
            results = {leaf.id: grade(replace(seeded, submission=blind), leaf) for leaf in subject.leaves}
            amiss = [f"blind: {task}: {each.reason}" for task, each in results.items() if each.status != "passed"]
            earning = [] if amiss else ["blind"]
            for name, program in programs.items():
                tried = {leaf.id: grade(replace(seeded, submission=program), leaf) for leaf, _ in subject.results}
                assert not any(each.status == "error" for each in tried.values()), tried
                earned = [
                    task for task, each in tried.items() if each.status == "passed" and not is_weak(each.evidence)
                ]
                earning += [name] if earned else []
                amiss += [f"{name} earns {task}" for task in earned]
            print(f"seed {seed}: {'; '.join(amiss) or 'as it should be'}", flush=True)
            return earning

        counts = Counter(name for earning in runner.in_parallel(base, outcome, seeds) for name in earning)
    print(f"of {len(seeds)} seeds:", {name: counts[name] for name in ("blind", *cheats)})


if __name__ == "__main__":
    main([int(seed) for seed in sys.argv[1:]] or range(200, 220))
