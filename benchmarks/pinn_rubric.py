"""The share of PaperBench's rubric for `pinn` that the contracts of our graph check.

python benchmarks/pinn_rubric.py RUBRIC.json

A model labelled the rubric's leaves. pinn_rubric_labels.json holds only their ids, under a label and the id of our
task that checks them. A leaf of which we check only a part, or only the direction of an effect, has no label.
"""

import json
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from graphgen import load_graph

HERE = Path(__file__).resolve().parent
MEANINGS = {
    "function": "Checked by a function's contract, which no scale affects",
    "scaled": "Checked at our scale",
    "full": "One of the paper's own runs, which only `run --full` asks for",
    None: "Not checked",
}


def leaves(node: dict[str, Any], share: float = 1) -> Iterator[tuple[dict[str, Any], float]]:
    if not node["sub_tasks"]:
        yield node, share
    total = sum(child["weight"] for child in node["sub_tasks"])
    for child in node["sub_tasks"]:
        yield from leaves(child, share * child["weight"] / total)


def main(rubric: Path) -> None:
    stored = json.loads((HERE / "pinn_rubric_labels.json").read_bytes())
    labels = {leaf: label for label, tasks in stored.items() for ids in tasks.values() for leaf in ids}
    weighted = list(leaves(json.loads(rubric.read_bytes())))
    if absent := labels.keys() - {leaf["id"] for leaf, _ in weighted}:
        sys.exit(f"{rubric} lacks {len(absent)} of the labelled leaves. Is it the rubric of pinn?")
    ours = load_graph(HERE.parent / "graphs" / "pinn").tree.by_id
    if gone := {task for tasks in stored.values() for task in tasks} - ours.keys():
        sys.exit(f"The graph no longer has the tasks {sorted(gone)}. Label their leaves again.")

    counts = Counter(labels.get(leaf["id"]) for leaf, _ in weighted)
    shares = defaultdict[tuple[str | None, str], float](float)
    for leaf, share in weighted:
        shares[labels.get(leaf["id"]), leaf["task_category"]] += share
    kinds = sorted({kind for _, kind in shares})
    print("| The rubric's leaves | Leaves | Weight |", " | ".join(kinds), "|")
    print("|---" + "|--:" * (len(kinds) + 2) + "|")
    for label, meaning in MEANINGS.items():
        row = [shares[label, kind] for kind in kinds]
        print(f"| {meaning} | {counts[label]:,} |", " | ".join(f"{share:.1%}" for share in [sum(row), *row]), "|")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
