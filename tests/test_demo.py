"""`make demo`, and the sample paper that it reads."""

import hashlib
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from graphgen.model.edges import prerequisites
from graphgen.model.folder import load_graph
from graphgen.model.manifest import Manifest
from graphgen.model.validation import read_record

ROOT = Path(__file__).parent.parent


def test_the_demo_takes_the_sample_from_paper_to_scores(tmp_path):
    env = os.environ | {"PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])}
    done = subprocess.run(["bash", ROOT / "scripts/demo.sh", tmp_path], env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert done.stdout.endswith(f"Open {tmp_path / 'pendulum.html'} in a browser.\n")

    folder = load_graph(tmp_path / "library/pendulum")
    # Nothing is waived, so the sample's code gives every number that its paper prints.
    assert (folder.report().gates["claim-coverage"].facts["coverage"], folder.graph.waivers) == (1, ())
    needed = prerequisites(folder.tree, folder.tree.by_id["table2-euler"])
    assert [leaf.id for leaf in needed] == ["setup", "acceleration", "euler-step", "first-crossing"]

    complete, partial, trained, cheap = (
        json.loads((tmp_path / "runs" / name / "run.json").read_text())
        for name in ("complete", "partial", "trained", "cheap")
    )
    assert (trained["confirmed_score"], cheap["score"]) == (1, pytest.approx(0.4))
    assert cheap["tasks"]["narrow-stripes"]["facts"]["disagreement"] > 1
    assert complete["confirmed_score"] == 1
    assert {task: result["status"] for task, result in partial["tasks"].items() if result["status"] != "passed"} == {
        "leapfrog-step": "failed",
        **dict.fromkeys(["table1-leapfrog", "table2-leapfrog", "figure1-order"], "blocked"),
        **dict.fromkeys(["table2-exact", "table2-euler", "table2-runge-kutta"], "unearned"),
    }


def test_the_samples_manifest_is_of_its_paper():
    text = (ROOT / "papers/sample/paper.md").read_bytes().replace(b"\r\n", b"\n")
    assert read_record(ROOT / "papers/sample.yaml", Manifest).files[0].sha256 == hashlib.sha256(text).hexdigest()
