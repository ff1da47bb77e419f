"""Have a release write one of everything that users keep, into stored.tar.gz. In a checkout of that release, run:

PYTHONPATH=THIS_CHECKOUT/tests python -m release.record_stored

It is an archive so that no formatter or search-and-replace can bring it up to date.
"""

import json
import os
import shutil
import sys
import tarfile
import tempfile
from contextlib import chdir, suppress
from pathlib import Path

import graphgen
from graphgen.agents import AgentChoice, ProviderError
from graphgen.files import cache_folder
from tests.agents.scripted import ScriptedServer, call

HERE, RELEASE = Path(__file__).parent, Path(graphgen.__file__).parents[1]
EXAMPLES = RELEASE / "tests/examples"
LIBRARY = {"library": "library"}

RECIPE = """\
format: 1
id: noisy-descent
title: Does momentum reach a noisy target sooner?
as: {heavy-ball: ball}
experiments:
  race: {call: "race:race", params: {rise: 2}, seeds: 6, vary: {rise: {between: [5, 9]}}}
tasks:
  - {from: "heavy-ball#step-right", weight: 2}
  - id: gaps
    title: Both gaps are reported
    category: benchmark
    needs: ["heavy-ball#step-right"]
    check: {kind: finding, experiment: race, names: [plain, momentum], uses: ["ball.optim:step"]}
  - id: verdict
    title: Whether momentum leaves the wider gap is reported truly
    category: analysis
    needs: [gaps]
    check: {kind: hypothesis, experiment: race, name: momentum-is-worse, ascending: [plain, momentum]}
"""
EVALUATION = """\
graphs: [heavy-ball]
repeats: 2
seed: 5
submissions: {handed-in: "submissions/try-{repeat}"}
agents: {idle: {command: "touch submission/optim.py"}}
budget: {steps: 5}
"""


def edit(file, old, new):
    text = Path(file).read_text()
    assert old in text, (file, old)
    Path(file).write_text(text.replace(old, new))


def publish(graph, paper=None):
    done = graphgen.publish(graph, paper, **LIBRARY)
    assert done.outcome == "published", done.report.findings


def write_library():
    """Two versions of a paper's graph, and a composition. They need no package, and so no network."""
    shutil.copy(EXAMPLES / "heavy-ball.md", "paper.md")
    shutil.copytree(EXAMPLES / "heavy-ball", "work/ball")
    edit("work/ball/graph.yaml", "  packages: [numpy]\n", "")
    publish("work/ball", "paper.md")
    edit("work/ball/graph.yaml", "title: The optimiser", "title: The method")
    publish("work/ball", "paper.md")

    shutil.copytree(EXAMPLES / "recipe", "work/recipe")
    Path("work/recipe/recipe.yaml").write_text(RECIPE)
    edit("work/recipe/reference/race.py", "from line_fit.lines import slope\n", "")
    slope = "slope(range(6), [rise * x + chance.gauss(0, 1) for x in range(6)])"
    edit("work/recipe/reference/race.py", slope, "rise + chance.gauss(0, 0.2)")
    findings = {"race": {"plain": 1.25, "momentum": 0.772}, "momentum-is-worse": "refuted"}
    Path("work/recipe/reference/findings.json").write_text(json.dumps(findings))
    publish(graphgen.compose("work/recipe/recipe.yaml", "work/composed", **LIBRARY))
    shutil.rmtree("work")
    listed = [entry.model_dump() for entry in graphgen.list_graphs("library", versions=True)]
    Path("listed.json").write_text(json.dumps(listed))
    graphgen.pack("heavy-ball", "pack", **LIBRARY)


def write_ledger_and_audit():
    graphgen.claims("paper.md", "claims.yaml")
    graphgen.amend("claims.yaml", "table1/plain/iterations", row=["Gradient descent"], reason="Its name in the text.")
    shutil.copytree(EXAMPLES / "line-fit", "draft")
    shutil.copy(RELEASE / "audit/strict.yaml", "policy.yaml")
    report = graphgen.audit("draft", static_only=True, policy="policy.yaml")
    Path("audit.json").write_text(report.model_dump_json())


def write_runs():
    def interrupt(task, result):
        if task == "step-right":
            raise KeyboardInterrupt

    solution = shutil.copytree("library/heavy-ball/reference", "submissions/try-1")
    graphgen.run("heavy-ball", solution, out="runs/paper", seed=1, **LIBRARY)
    graphgen.run("noisy-descent", "library/noisy-descent/reference", out="runs/composed", seed=1, **LIBRARY)
    graphgen.run("draft", "draft/reference", out="runs/draft", seed=1, draft=True)
    with suppress(KeyboardInterrupt):
        graphgen.run("heavy-ball", solution, out="runs/unfinished", seed=2, jobs=1, on_result=interrupt, **LIBRARY)


def write_attempts():
    """The second ends in an outage."""
    step = call("create_file", path="submission/optim.py", content=Path("submissions/try-1/optim.py").read_text())
    for name, script in {"finished": [step, call("submit_answer")], "unfinished": [step]}.items():
        with ScriptedServer(script) as server, suppress(ProviderError):
            agent = AgentChoice(model="openai/scripted", base_url=server.url())
            graphgen.attempt("heavy-ball", agent, out=f"attempts/{name}", seed=3, **LIBRARY)


def write_evaluation():
    """The second submission is missing."""
    Path("evaluation.yaml").write_text(EVALUATION)
    graphgen.evaluate("evaluation.yaml", "evaluation", jobs=1, **LIBRARY)


def write_plans():
    graphgen.plan_tasks(out="plans/tasks.jsonl", gold="plans/gold.jsonl", **LIBRARY)
    graphgen.plan_run("plans/tasks.jsonl", provider="rule", out="plans/predictions.jsonl")
    graphgen.plan_score("plans/predictions.jsonl", "plans/gold.jsonl", out="plans/scores.jsonl")
    graphgen.plan_summarize("plans/scores.jsonl", out="plans")


def archive(folder, out):
    def anonymous(member):
        return member.replace(uid=0, gid=0, uname="", gname="", mtime=0, deep=False)

    with tarfile.open(out, "w:gz") as tar:
        for file in filter(Path.is_file, folder.rglob("*")):
            content = file.read_bytes().replace(bytes(folder), b"/stored").replace(bytes(cache_folder("")), b"/cache")
            for private in (folder.parent, RELEASE, sys.prefix, Path.home()):
                assert os.fsencode(private) + b"/" not in content, f"{file} names {private}"
            file.write_bytes(content)
        for path in sorted(folder.iterdir()):
            tar.add(path, path.name, filter=anonymous)


def main():
    if HERE.is_relative_to(RELEASE):
        raise SystemExit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        (folder := Path(scratch).resolve() / "stored").mkdir()
        with chdir(folder):
            write_library()
            write_ledger_and_audit()
            write_runs()
            write_attempts()
            write_evaluation()
            write_plans()
        archive(folder, HERE / "stored.tar.gz")


if __name__ == "__main__":
    main()
