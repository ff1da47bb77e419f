"""What the drafter makes of real repositories, with no model.

python benchmarks/repositories.py FOLDER [NAME ...]

repositories.yaml lists them. Check each one out in FOLDER/NAME at its commit. If its paper is not among its own files,
save that in FOLDER/papers/ under the name given. The drafts and each outcome go to FOLDER/drafts/, and the table has
every outcome that is there.
"""

import argparse
import json
import shutil
import subprocess
import sys
import traceback
from pathlib import Path
from typing import Any

import yaml

import graphgen
from graphgen.evaluation.plans.summary import markdown_table
from graphgen.model.contracts import Result
from graphgen.model.folder import load_graph

LISTED = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text())["repositories"]
TESTS = ("function", "model", "pytest")


def paper_of(name: str, folder: Path) -> Path:
    paper = LISTED[name]["paper"]
    return folder / name / paper["path"] if "path" in paper else folder / "papers" / paper["name"]


def fault_in(name: str, folder: Path) -> str | None:
    """Why the inputs are not those that are listed."""
    entry, code = LISTED[name], folder / name
    if not code.is_dir():
        return f"check out https://github.com/{entry['repository']} at {entry['commit']} in {code}"
    if (code / ".git").exists():
        head = subprocess.run(["git", "-C", code, "rev-parse", "HEAD"], capture_output=True, text=True, check=False)
        if head.stdout.strip() != entry["commit"]:
            return f"{code} is not at {entry['commit']}"
    if not paper_of(name, folder).exists():
        return f"save {entry['paper'].get('address', 'its paper')} as {paper_of(name, folder)}"
    return None


def outcome(name: str, folder: Path) -> dict[str, Any]:
    entry, out = LISTED[name], folder / "drafts" / name
    shutil.rmtree(out, ignore_errors=True)
    try:
        done = graphgen.generate(
            paper_of(name, folder),
            out,
            reference=folder / name,
            commands=entry.get("commands", ()),
            seconds=entry.get("seconds"),
            progress=lambda line: print(f"{name}: {line}", file=sys.stderr, flush=True),
        )
    except graphgen.GraphgenError as error:
        return {"verdict": "no draft", "said": str(error).splitlines()}
    except Exception:
        return {"verdict": "traceback", "said": traceback.format_exc().splitlines()}
    checks = [leaf.task.check for leaf in load_graph(out).tree.leaves if leaf.task.check]
    errors = [finding for finding in done.report.findings if finding.severity == "error"]
    return {
        "verdict": done.report.verdict,
        "methods": sum(check.kind in TESTS for check in checks),
        "results": sum(isinstance(check, Result) for check in checks),
        "gates": sorted({finding.gate for finding in errors}),
        "said": [finding.message for finding in (*errors, *done.notes)],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*", help="which to draft (default: each that has no outcome yet)")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in LISTED]:
        parser.error(f"{unknown[0]} is not one of {', '.join(LISTED)}")
    folder = arguments.folder.resolve()
    records = {name: folder / "drafts" / f"{name}.json" for name in LISTED}
    for name in arguments.names or [name for name, record in records.items() if not record.exists()]:
        if fault := fault_in(name, folder):
            print(f"{name} is left out: {fault}", file=sys.stderr)
            continue
        records[name].parent.mkdir(exist_ok=True)
        records[name].write_text(json.dumps(outcome(name, folder), indent=1) + "\n")
    found = {name: json.loads(record.read_text()) for name, record in records.items() if record.exists()}
    rows = [
        [name, each["verdict"], each.get("methods", 0), each.get("results", 0), ", ".join(each.get("gates", ()))]
        for name, each in found.items()
    ]
    print("\n".join(markdown_table(["Repository", "Verdict", "Tested methods", "Results", "Gates that reject"], rows)))


if __name__ == "__main__":
    main()
