"""Score gold plans and four baselines on the library's planning tasks and on the gene-family set.

Usage: python benchmarks/plans.py [GRAPH]...
"""

import json
import sys
import tempfile
from collections import Counter
from itertools import pairwise
from pathlib import Path

import graphgen
from graphgen.evaluation.plans.records import METRICS
from graphgen.evaluation.plans.summary import markdown_table

GENE_FAMILY = Path(__file__).parent.parent / "examples/gene-family/questions.md"
ORDER = ("gold", "template (offline baseline)", "rule (offline baseline)", "every stage", "empty")


def controls(made):
    for gold in made.gold:
        yield gold.model_dump() | {"provider": "gold"}
    for task in made.tasks:
        names = [stage.id for stage in task.catalogue]
        yield {"task_id": task.task_id, "provider": "empty", "stages": []}
        yield {"task_id": task.task_id, "provider": "every stage", "stages": names, "dependencies": [*pairwise(names)]}


def report(title, sources, folder):
    tasks, plans, scores = (folder / f"{name}.jsonl" for name in ("tasks", "plans", "scores"))
    made = graphgen.plan_tasks(sources, out=tasks)
    plans.write_text("".join(json.dumps(plan) + "\n" for plan in controls(made)))
    for baseline in ("template", "rule"):
        graphgen.plan_run(tasks, provider=baseline, out=plans)
    graphgen.plan_score(plans, made.gold_file, out=scores)
    means = {group.provider: group.means for group in graphgen.plan_summarize(scores).groups if group.by == "provider"}
    layers = ", ".join(f"{count} {layer.lower()}" for layer, count in Counter(t.layer for t in made.tasks).items())
    pairs, settings = (sum(bool(getattr(gold, key)) for gold in made.gold) for key in ("dependencies", "parameters"))
    print(f"{title}: {len(made.tasks)} tasks ({layers}). {pairs} have dependencies and {settings} have parameters.\n")
    print(*markdown_table(["Plan", *METRICS], [[name, *means[name].values()] for name in ORDER]), "", sep="\n")
    for note in made.notes:
        print(note, file=sys.stderr)


if __name__ == "__main__":
    for title, sources in (("The gene-family set", [GENE_FAMILY]), ("The library", sys.argv[1:])):
        with tempfile.TemporaryDirectory() as scratch:
            report(title, sources, Path(scratch))
