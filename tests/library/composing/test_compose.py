import json
import shutil

import pytest

import graphgen
from graphgen.library.composing.renaming import Renaming
from graphgen.model.folder import load_graph
from tests.agents.scripted import ScriptedServer, call
from tests.executor.building import EXAMPLES, grade, statuses, write
from tests.library.composing.conftest import shelve

RECIPE = EXAMPLES / "recipe"
HEAD = "format: 1\nid: new\ntitle: New\n"


@pytest.fixture
def graph(tmp_path, library):
    return graphgen.compose(RECIPE, tmp_path / "graph", library=library)


def compose(tmp_path, library, text, files=None):
    folder = write(tmp_path / "own", {"recipe.yaml": HEAD + text, **(files or {})})
    return graphgen.compose(folder / "recipe.yaml", tmp_path / "out", library=library)


def submission(tmp_path, graph, files):
    return write(shutil.copytree(graph / "reference", tmp_path / "submission"), files)


def replace_in(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


def test_a_composed_graph_is_published_packed_and_run_like_any_other(cli, tmp_path, library, graph):
    done = cli("publish", graph, "--library", library, "--verify")
    assert done.returncode == 0, done.stdout
    assert load_graph(library / "descent-fit").report().verdict == "verified"
    run = graphgen.run("descent-fit", graph / "reference", library=library)
    assert (run.score, run.confirmed_score, run.tasks["verdict"].facts["verdict"]) == (1, 1, "refuted")
    pack = graphgen.pack("descent-fit", tmp_path / "pack", library=library)
    assert "ball.optim:step" in (pack / "INSTRUCTIONS.md").read_text()
    assert graphgen.dry_run(pack, graph / "reference").tasks["verdict"].status == "passed"


def test_parts_bring_what_they_need_and_say_where_they_came_from(graph):
    tree = load_graph(graph).tree
    assert {leaf.id: leaf.task.source for leaf in tree.by_id["prerequisites"].children} == {
        "ball.setup": "heavy-ball#setup"
    }
    assert tree.by_id["prerequisites"].weight == pytest.approx(0.1, abs=1e-4)
    assert tree.by_id["ball.step-right"].task.needs == ("ball.setup",)
    assert tree.by_id["gaps"].task.needs == ("ball.step-right", "line_fit.slope")


def test_the_kept_recipe_is_pinned_and_gives_the_same_graph_again(tmp_path, library, graph):
    assert load_graph(graphgen.compose(graph, tmp_path / "again", library=library)).digest == load_graph(graph).digest
    shelve(library, "heavy-ball", edit=lambda folder: write(folder, {"+reference/optim.py": "# changed"}))
    with pytest.raises(graphgen.GraphgenError, match=r"recipe.yaml:\d+:\d+: error: heavy-ball has changed"):
        graphgen.compose(graph, tmp_path / "third", library=library)


@pytest.mark.parametrize(
    ("files", "lost"),
    [
        ({"findings.json": '{"race": {"plain": 9, "momentum": 0.7}}'}, {"gaps": "failed", "verdict": "blocked"}),
        ({"findings.json": "{"}, {"gaps": "failed", "verdict": "blocked"}),
        (
            {"+ball/optim.py": "def step(*_, **__): return 0, 0"},
            {"ball.step-right": "failed", "gaps": "blocked", "verdict": "blocked"},
        ),
        (
            {"+race.py": "real = race\ndef race(rise, seed): return real(2, seed)"},
            {"gaps": "unearned", "verdict": "blocked"},
        ),
        (
            {
                "+race.py": "def race(**_): return {'plain': 5, 'momentum': 1}",
                "findings.json": '{"race": {"plain": 5, "momentum": 1}}',
            },
            {"gaps": "failed", "verdict": "blocked"},
        ),
    ],
)
def test_what_is_misreported_made_up_or_broken_loses_its_credit(tmp_path, graph, files, lost):
    run = grade(graph, submission(tmp_path, graph, files))
    assert {task: status for task, status in statuses(run).items() if status != "passed"} == lost


@pytest.mark.parametrize(("gap", "verdict"), [(9, "supported"), (-9, "refuted"), (1.4, "undecided")])
def test_every_honest_verdict_scores_alike_and_no_other_does(tmp_path, library, gap, verdict):
    # The differences are gap - 1, gap and gap + 1, so the 95% interval is gap ± 4.303 / sqrt(3).
    text = """experiments: {e: {call: "m:e", seeds: 3}}
tasks:
- from: heavy-ball#setup
- {id: h, title: H, check: {kind: hypothesis, experiment: e, name: h, ascending: [a, b]}}
"""
    graph = compose(tmp_path, library, text)
    for stated in ("supported", "refuted", "undecided"):
        files = {
            "m.py": f"def e(seed): return {{'a': 1, 'b': {gap} + seed}}",
            "findings.json": json.dumps({"h": stated.title()}),
        }
        result = grade(graph, write(tmp_path / "s", files), only=["h"]).tasks["h"]
        assert (result.status, result.evidence) == (("passed", "rerun") if stated == verdict else ("failed", None))
        assert result.facts["interval"] == pytest.approx([gap - 2.48414, gap + 2.48414], abs=1e-4)


def test_whole_graphs_with_the_same_modules_and_inputs_are_kept_apart(tmp_path, library):
    def differ(folder):
        write(folder, {"+inputs/points.csv": ""})

    shelve(library, "line-fit", "twin", differ)
    tasks = [leaf.id for leaf in load_graph(EXAMPLES / "line-fit").tree.leaves]
    graph = compose(
        tmp_path, library, "tasks:\n" + "".join(f"- from: {g}#{t}\n" for g in ("line-fit", "twin") for t in tasks)
    )
    assert "inputs/twin/points.csv" in (graph / "reference/twin/study.py").read_text()
    run = grade(graph, graph / "reference")
    assert len(run.tasks) == 18
    assert {task: result.reason for task, result in run.tasks.items() if result.status != "passed"} == {}


def test_a_shared_prerequisite_is_credited_once(tmp_path, library):
    graph = compose(tmp_path, library, "tasks:\n- from: heavy-ball#iterations\n- from: heavy-ball#too-much-momentum\n")
    sources = [leaf.task.source.partition("#")[2] for leaf in load_graph(graph).tree.leaves]
    assert sources == ["iterations", "too-much-momentum", "setup", "step-exists", "step-right"]
    assert grade(graph, graph / "reference").score == 1


def test_a_borrowed_contract_that_was_changed_is_rejected(library, graph):
    replace_in(graph / "graph.yaml", "expect: 7.125", "expect: 7")
    findings = graphgen.audit(graph, library=library, static_only=True).findings
    assert [found.tasks for found in findings if found.gate == "grounding"] == [("line_fit.slope",)]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("tasks:\n- from: heavy-bal#setup\n", 5, 'Did you mean "heavy-ball"?'),
        ("tasks:\n- from: heavy-ball#setup\n- from: heavy-ball#step-rite\n", 6, 'Did you mean "step-right"?'),
        ("tasks:\n- from: heavy-ball #setup\n", 5, "with no spaces"),
        ("tasks:\n- from: heavy-ball#setup\n  digest: abcdef12\n", 6, "has changed"),
        ("tasks:\n- from: heavy-ball#method\n- from: heavy-ball#step-right\n", 6, "taken twice"),
        ("tasks:\n- from: heavy-ball#method\n- from: heavy-ball#setup\n  needs: heavy-ball#step-right\n", 7, "cycle"),
        ("tasks:\n- from: heavy-ball#setup\n- id: a\n  title: A\n  needs: [b]\n", 8, "not a task"),
        ("tasks:\n- from: old#setup\nenvironment:\n  packages:\n  - scipy\n  - NumPy>=2\n", 9, "old needs numpy<2 and"),
        ("as: {heavy-ball: json}\ntasks:\n- from: heavy-ball#setup\n", 6, "that name is taken"),
        ("tasks:\n- {id: a, title: A}\n", 4, "takes no part"),
    ],
)
def test_a_fault_is_told_at_the_recipe_s_line_and_nothing_is_written(tmp_path, library, text, line, words):
    def pin(folder):
        graph = load_graph(folder).graph.plain() | {"environment": {"packages": ["numpy<2"]}}
        (folder / "graph.yaml").write_text(json.dumps(graph))

    shelve(library, "heavy-ball", "old", pin)
    with pytest.raises(graphgen.GraphgenError) as caught:
        compose(tmp_path, library, text)
    assert f"recipe.yaml:{line}:" in str(caught.value)
    assert words in str(caught.value)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["library", "own"]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("import os, m  # é", "import os; import p.m as m  # é"),
        ("import m.sub", "import p.m.sub; import p.m as m"),
        ("if 'é': from m import (a,\n  b as c); x = 1", "if 'é': from p.m import a, b as c; x = 1"),
        ("from . import m\nfrom math import m", "from . import m\nfrom math import m"),
        ("from checks.data import f", "from checks.p.data import f"),
    ],
)
def test_imports_follow_a_module_into_its_package(before, after):
    assert Renaming("p", frozenset({"m"})).code(before) == after


def test_an_agent_searches_the_parts_and_repairs_its_recipe(cli, tmp_path, library):
    files = {
        f"recipe/{path.relative_to(RECIPE)}": path.read_text() for path in RECIPE.rglob("*.*") if path.suffix != ".pyc"
    }
    files["recipe/recipe.yaml"] = files["recipe/recipe.yaml"].replace("line-fit#slope", "line-fit#slop")
    script = [
        call("bash", command="./check parts least squares"),
        *(call("create_file", path=path, content=text) for path, text in files.items()),
        call("submit_answer"),
        call("bash", command="sed -i s/#slop/#slope/ recipe/recipe.yaml && ./check run gaps"),
        call("submit_answer"),
    ]
    with ScriptedServer(script) as server:
        agent = ["--agent", "openai/any", "--base-url", server.url()]
        done = cli(
            "compose", "--idea", "Momentum on slopes", "--out", "new", "--library", library, "--workspace", "w", *agent
        )
    assert done.returncode == 0, done.stdout + done.stderr
    told = json.dumps(server.requests[-1])
    for words in ("lines:slope(xs, ys)", "recipe/recipe.yaml:13:", "passed gaps"):
        assert words in told
    assert load_graph(tmp_path / "new").graph.provenance["idea"] == "Momentum on slopes"


def test_a_library_of_ones_own_takes_one_composition_after_another_from_the_shipped_parts(tmp_path):
    mine = tmp_path / "mine"
    mine.mkdir()
    for name, source in [("first", "classifier-posthoc-tests#holm"), ("second", "first#classifier_posthoc_tests.holm")]:
        tasks = [{"from": source}, {"from": "batch-racing-bandits#deviation"}]
        (tmp_path / "recipe.yaml").write_text(json.dumps({"format": 1, "id": name, "title": name, "tasks": tasks}))
        graph = graphgen.compose(tmp_path / "recipe.yaml", tmp_path / name, library=mine)
        assert graphgen.audit(graph, gates=["grounding"], library=mine).gates["grounding"].status == "passed"
        assert graphgen.publish(graph, library=mine).outcome == "published"
