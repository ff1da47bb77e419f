"""The table of the library's graphs: what their audits found, how blind solutions score, and how long grading takes.

python benchmarks/library.py
"""

import json
import os
import sys
import tempfile
from pathlib import Path

import graphgen
from graphgen.evaluation.plans.summary import markdown_table
from graphgen.files import cache_folder
from graphgen.library import published
from graphgen.model.folder import load_graph

ROOT = Path(__file__).parent.parent
BLIND = ROOT / "audit" / "blind"
COLUMNS = ["Graph", "Tasks", "Edges", "Coverage", "Claims waived", "Mutants caught", "By variant"]
COLUMNS += ["Blind, first", "Blind, now", "Reciter", "Seconds"]


def row(path: Path, first_tries: dict[str, float]) -> list[object]:
    folder = load_graph(path)
    report, name = folder.report(), folder.graph.id
    assert report and report.digest == folder.digest, f"{name} has changed since it was published"
    facts = {gate: result.facts for gate, result in report.gates.items()}
    reference = graphgen.run(path, path / "reference", seed=1)
    assert reference.score == 1, name
    coverage, mutation = facts["claim-coverage"], facts["mutation"]
    return [
        name,
        len(folder.tree.leaves),
        sum(len(node.task.needs) for node in folder.tree.nodes),
        f"{coverage['coverage']:.0%}" if coverage else None,
        ", ".join(f"{count} {reason}" for reason, count in coverage.get("waivers", {}).items()) or None,
        f"{mutation['caught']} of {mutation['changing']}",
        f"{facts['contracts']['evidence']['variant']:.0%}",
        first_tries.get(name),
        graphgen.run(path, BLIND / name, seed=2).score if (BLIND / name).is_dir() else None,
        float(facts["free-credit"]["reciter"]),
        round(reference.seconds),
    ]


def main() -> None:
    first_tries = json.loads((BLIND / "first-tries.json").read_text())
    with tempfile.TemporaryDirectory() as cache:
        # With packages installed and no answers cached, a time includes the reference's answers to the variants.
        Path(cache, "runtimes").symlink_to(cache_folder("runtimes"))
        os.environ["GRAPHGEN_CACHE"] = cache
        rows = []
        for path in published(ROOT / "graphs"):
            # An open question has no reference to time.
            if (report := load_graph(path).report()) and report.verdict != "verified":
                continue
            rows.append(row(path, first_tries))
            print(*rows[-1], sep="; ", file=sys.stderr)
        print("\n".join(markdown_table(COLUMNS, rows)))


if __name__ == "__main__":
    main()
