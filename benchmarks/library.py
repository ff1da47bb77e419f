"""The table of the library's graphs: what their audits found, how blind solvers scored, and how long grading takes.

python benchmarks/library.py            # from the audits, the trials and the times on record
python benchmarks/library.py --time ID  # first grade these references, and put their times on record
"""

import argparse
import json
import os
import tempfile
from pathlib import Path

import graphgen
from graphgen.evaluation.plans.summary import markdown_table
from graphgen.files import cache_folder
from graphgen.library import published
from graphgen.model.folder import load_graph
from graphgen.model.trials import trials_of

ROOT = Path(__file__).parent.parent
SECONDS = ROOT / "audit/seconds.json"
# Blind solutions from before trials were kept on record.
FIRST_TRIES = json.loads((ROOT / "audit/blind/first-tries.json").read_text())
COLUMNS = [
    "Graph",
    "Fidelity",
    "Tasks",
    "Reproduced",
    "Checked",
    "First blind",
    "Best blind",
    "No paper",
    "Open",
    "Seconds",
]


def row(path: Path, seconds: dict[str, float]) -> list[object]:
    folder = load_graph(path)
    name, record = folder.graph.id, trials_of(folder)
    assert folder.audit and not record.doubts, f"{name} has changed since it was published"
    shares = folder.audit.gates["claim-coverage"].facts
    blind = [each.score for each in (*record.earlier, *record.current) if each.paper and each.level == "guided"]
    scores = [
        FIRST_TRIES.get(name, blind[0] if blind else None),
        record.best(paper=True),
        record.best(paper=False),
        record.best(paper=True, level="open"),
    ]
    return [
        name,
        folder.audit.fidelity,
        len(folder.tree.leaves),
        *(f"{shares.get(key, shares['coverage']):.0%}" if shares else None for key in ("coverage", "checked")),
        *(None if score is None else f"{score:.2f}" for score in scores),
        seconds.get(name),
    ]


def timed(names: list[str]) -> dict[str, int]:
    """With packages and data at hand and no answers cached, a time includes the reference's answers."""
    with tempfile.TemporaryDirectory() as cache:
        for kept in (path for path in cache_folder("answers").parent.iterdir() if path.name not in ("answers", "runs")):
            Path(cache, kept.name).symlink_to(kept)
        os.environ["GRAPHGEN_CACHE"] = cache
        runs = {
            name: graphgen.run(ROOT / "graphs" / name, ROOT / "graphs" / name / "reference", seed=1) for name in names
        }
    assert all(run.score == 1 for run in runs.values())
    return {name: round(run.seconds) for name, run in runs.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--time", nargs="+", default=[], metavar="ID")
    seconds = json.loads(SECONDS.read_text())
    if names := parser.parse_args().time:
        seconds |= timed(names)
        SECONDS.write_text(json.dumps(seconds, indent=1, sort_keys=True) + "\n")
    print("\n".join(markdown_table(COLUMNS, [row(path, seconds) for path in published(ROOT / "graphs")])))


if __name__ == "__main__":
    main()
