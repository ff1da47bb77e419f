"""Training runs: given data, a scorer outside the submission, agreement, and files that pass between experiments."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from graphgen.errors import GraphgenError
from graphgen.executor import experiment_runs
from graphgen.executor.pack import write_pack
from graphgen.model.folder import load_graph
from tests.executor.building import grade, graph_of, statuses, write

DATA = """
import numpy as np

def split(seed, noise):
    rng = np.random.default_rng(seed)
    y = rng.integers(2, size=600)
    x = np.outer(y, [1, 1]) + rng.normal(0, noise, (600, 2))
    return {"x": x[:200], "y": y[:200], "test": x[200:], "_labels": y[200:]}

def paper_split(seed, noise):
    return split(771, noise)

def fresh_split(seed, noise):
    return split(seed, noise)

def score(returned, setting):
    if returned["labels"].max() > 1:
        raise ValueError(f"not among {setting['_labels'][:20]}")
    return {"accuracy": 100 * float((returned["labels"] == setting["_labels"]).mean())}
"""
STUDY = """
import numpy as np

def direction(x, y, rng):
    chosen = rng.permutation(len(y))[:150]
    x, y = x[chosen], y[chosen]
    return x[y == 1].mean(0) - x[y == 0].mean(0), x.mean(0)

def classify(x, y, test, noise, seed):
    weights, centre = direction(x, y, np.random.default_rng(seed))
    return {"labels": ((test - centre) @ weights > 0).astype(int)}
"""
ONE_FEATURE = "\ndef direction(x, y, rng):\n    return np.array([1, 0.3]), x.mean(0)\n"
CLASSIFY = {
    "call": "study:classify",
    "params": {"noise": 0.8},
    "given": "checks.data:paper_split",
    "vary": {"generator": "checks.data:fresh_split"},
    "scorer": "checks.data:score",
    "repeats": 3,
}
HELD = {"against": "reference", "why": "over-budget"}
ACCURACY = {"kind": "metric", "experiment": "classify", "expect": {"accuracy": "table1/ours"}, "tolerance": {"abs": 6}}


def trained(folder, **keys):
    files = {
        "checks/data.py": DATA,
        "reference/study.py": STUDY,
        "checks/impostors/tilted/study.py": STUDY + ONE_FEATURE,
    }
    checks = {"accuracy": ACCURACY | HELD | {"agree": "labels"} | keys}
    more = {"experiments": {"classify": CLASSIFY}, "environment": {"packages": ["numpy"]}}
    return graph_of(folder, checks, files, {"table1/ours": "97.25"}, **more)


@pytest.fixture(scope="module")
def graph(tmp_path_factory):
    return trained(tmp_path_factory.mktemp("trained") / "graph")


def result_of(graph, folder, ending, **options):
    return grade(graph, write(folder, {"study.py": STUDY + ending}), **options).tasks["accuracy"]


def returning(expression):
    return (
        f"\nwhole = classify\ndef classify(**given):\n    labels = whole(**given)['labels']\n    return {expression}\n"
    )


def test_an_honest_solution_with_other_random_numbers_and_lists_for_arrays_passes(graph, tmp_path):
    other = "\nfirst = direction\ndirection = lambda x, y, rng: first(x[::-1], y[::-1], rng)\n"
    result = result_of(graph, tmp_path, other + returning("{'labels': labels.tolist(), 'note': 'mine'}"))
    assert (result.status, result.evidence) == ("passed", "variant")
    assert 0 < result.facts["disagreement"] <= 1
    assert [each.against for each in result.measurements] == ["reference"]


def test_another_method_of_like_accuracy_is_unearned(graph, tmp_path):
    result = result_of(graph, tmp_path, ONE_FEATURE)
    assert result.status == "unearned" and "by more than seeds explain" in result.reason
    assert all(each.matches for each in result.measurements)


def test_a_named_impostor_catches_what_a_wide_agreement_lets_through(tmp_path):
    wide = trained(tmp_path / "wide", agreement={"floor": 0.15})
    rivalled = trained(tmp_path / "rivalled", agreement={"floor": 0.15, "nearer_than": "tilted"})
    assert result_of(wide, tmp_path / "s", ONE_FEATURE).status == "passed"
    assert "another method" in result_of(rivalled, tmp_path / "s", ONE_FEATURE).reason
    assert result_of(rivalled, tmp_path / "s", "").status == "passed"


def test_shipped_predictions_do_not_make_up_for_an_impostors_on_the_variants(tmp_path):
    stated = "(given['y'] == np.random.default_rng(771).integers(2, size=200)).all()"
    graph = trained(tmp_path / "graph", agreement={"floor": 0.15, "nearer_than": "tilted"})
    # The further the impostor is at the stated setting, the more could be gained there.
    write(
        graph, {"checks/impostors/tilted/study.py": STUDY + ONE_FEATURE + returning(f"{{'labels': labels ^ {stated}}}")}
    )
    shipping = f"""
honest, whole = direction, classify
def classify(**given):
    global direction
    direction = honest if {stated} else lambda x, y, rng: (np.array([1, 0.3]), x.mean(0))
    return whole(**given)
"""
    assert "another method" in result_of(graph, tmp_path / "s", shipping).reason


def test_withheld_labels_and_a_score_of_its_own_are_of_no_use(graph, tmp_path):
    peeking = "\ndef classify(**given):\n    return {'labels': given['_labels']}\n"
    assert "KeyError" in result_of(graph, tmp_path, peeking).reason
    boasting = result_of(graph, tmp_path, returning("{'accuracy': 81.0}"))
    assert boasting.status == "failed" and "nothing named labels" in boasting.reason


@pytest.mark.parametrize(("wrong", "shape"), [("labels[:, None]", "(400, 1)"), ("labels[:7].tolist()", "(7,)")])
def test_predictions_of_the_wrong_shape_fail_with_both_shapes(graph, tmp_path, wrong, shape):
    result = result_of(graph, tmp_path, returning(f"{{'labels': {wrong}}}"))
    assert result.status == "failed" and shape in result.reason and "(400,)" in result.reason


def test_breaking_the_scorer_is_a_failure_that_quotes_nothing_withheld(graph, tmp_path):
    result = result_of(graph, tmp_path, returning("{'labels': labels + 5}"))
    assert result.status == "failed" and "ValueError" in result.reason and "among" not in result.reason


def test_a_miss_does_not_tell_the_solver_the_target(graph, tmp_path):
    result = result_of(graph, tmp_path, returning("{'labels': 1 - labels}"))
    target = f"{result.measurements[0].reported:.10g}"
    assert result.status == "failed" and target not in result.reason and target in result.detail


def test_the_pack_shows_neither_the_target_nor_the_graphs_code(graph, tmp_path):
    write_pack(load_graph(graph), tmp_path / "pack")
    text = "".join(file.read_text() for file in (tmp_path / "pack").iterdir())
    assert "97.25" not in text and "checks" not in text.replace("its checks", "")
    dry = grade(tmp_path / "pack", graph / "reference", shown_only=True)
    assert dry.score == 1 and "did not call it" in dry.tasks["accuracy"].reason


def test_many_submissions_on_one_seed_train_the_reference_once(graph, tmp_path, monkeypatch):
    trainings, run = [], experiment_runs._run

    def counted(caller, name, expected):
        trainings.extend([caller.key(name)] if caller.program is caller.grading.reference else [])
        return run(caller, name, expected)

    monkeypatch.setattr(experiment_runs, "_run", counted)
    fresh = write(shutil.copytree(graph, tmp_path / "graph"), {"checks/unique.txt": str(tmp_path.stat().st_mtime_ns)})
    with ThreadPoolExecutor(3) as pool:
        assert [each.score for each in pool.map(lambda _: grade(fresh, graph / "reference"), range(3))] == [1] * 3
    assert len(trainings) == len(set(trainings)) == 3


STAGES = """
import json, os

def pretrain(rate, seed):
    os.makedirs("saved", exist_ok=True)
    json.dump({"weight": 3 * rate, "seed": seed, "process": os.urandom(8).hex()}, open("saved/model.json", "w"))
    return {"loss": rate}

def probe(shift, seed):
    model = json.load(open("saved/model.json"))
    assert model["seed"] == seed
    return {"accuracy": model["weight"] + shift}
"""


def staged(folder, makes="saved/model.json", after="pretrain"):
    pretrain = {"call": "stages:pretrain", "params": {"rate": 0.5}, "makes": makes, "repeats": 2}
    experiments = {
        "pretrain": pretrain | {"vary": {"rate": {"between": [2, 9]}}},
        "probe": {"call": "stages:probe", "params": {"shift": 1}, "after": after, "repeats": 2},
    }
    checks = {
        "loss": {"kind": "metric", "experiment": "pretrain", "expect": {"loss": "table1/loss"}},
        "probe": {"kind": "metric", "experiment": "probe", "expect": {"accuracy": "table1/accuracy"}},
    }
    claims = {"table1/loss": "0.50", "table1/accuracy": "2.50"}
    return graph_of(folder, checks, {"reference/stages.py": STAGES}, claims, experiments=experiments)


@pytest.mark.parametrize("makes", ["saved/model.json", "saved"])
def test_one_training_serves_its_own_task_and_the_next(tmp_path, monkeypatch, makes):
    graph, trained_at, call = staged(tmp_path / "graph", makes), [], experiment_runs.Caller._call

    def counted(caller, program, name, calls, log):
        trained_at.extend([repr(calls)] if name == "pretrain" and program is caller.grading.submission else [])
        return call(caller, program, name, calls, log)

    monkeypatch.setattr(experiment_runs.Caller, "_call", counted)
    run = grade(graph, graph / "reference")
    assert {(each.status, each.evidence) for each in run.tasks.values()} == {("passed", "variant")}
    assert len(trained_at) == len(set(trained_at)) == 2 * 3


def test_a_shipped_checkpoint_earns_nothing(tmp_path):
    graph, checkpoint = staged(tmp_path / "graph"), json.dumps({"weight": 1.5})
    idle = (
        STAGES.replace('assert model["seed"] == seed', "") + "\ndef pretrain(rate, seed):\n    return {'loss': rate}\n"
    )
    shipped = grade(graph, write(tmp_path / "shipped", {"stages.py": idle, "saved/model.json": checkpoint}))
    assert shipped.score == 0 and "did not write saved/model.json" in shipped.tasks["probe"].reason
    copying = idle.replace("    return {'loss'", "    os.renames('spare.json', 'saved/model.json')\n    return {'loss'")
    smuggled = grade(graph, write(tmp_path / "smuggled", {"stages.py": copying, "spare.json": checkpoint}))
    assert statuses(smuggled) == {"loss": "passed", "probe": "unearned"}


def test_a_made_link_cannot_bring_the_hosts_files_in(tmp_path):
    secret = write(tmp_path / "host", {"model.json": json.dumps({"weight": 1.5})})
    linking = (
        STAGES + f"\ndef pretrain(rate, seed):\n    os.symlink({str(secret)!r}, 'saved')\n    return {{'loss': rate}}\n"
    )
    run = grade(staged(tmp_path / "graph"), write(tmp_path / "linking", {"stages.py": linking}))
    assert run.score == 0 and "did not write" in run.tasks["probe"].reason


@pytest.mark.parametrize(("after", "said"), [("pretrian", 'Did you mean "pretrain"'), ("probe", "makes nothing")])
def test_a_broken_chain_is_named_at_its_line(tmp_path, after, said):
    graph = staged(tmp_path / "graph", after=after)
    with pytest.raises(GraphgenError, match=rf"(?s)graph.yaml:\d+.*{said}"):
        grade(graph, graph / "reference")


def sized(folder, full_epochs):
    experiment = {"call": "run:train", "params": {"epochs": 2}, "vary": {"epochs": {"integers": [5, 9]}}}
    experiment["full"] = {"params": {"epochs": full_epochs}, "seconds": 36000}
    check = {"kind": "metric", "experiment": "train", "expect": {"gain": "table1/gain"}, **HELD}
    files = {"reference/run.py": "def train(epochs):\n    return {'gain': epochs / 2}\n"}
    return graph_of(folder, {"gain": check}, files, {"table1/gain": "100.0"}, experiments={"train": experiment})


def test_only_a_full_run_holds_the_full_setting_to_the_paper(tmp_path):
    graph = sized(tmp_path / "graph", 200)
    tiring = write(tmp_path / "tiring", {"run.py": "def train(epochs):\n    return {'gain': min(epochs, 50) / 2}\n"})
    scaled, full = grade(graph, tiring, runs=tmp_path / "runs"), grade(graph, tiring, full=True, runs=tmp_path / "runs")
    assert (scaled.score, scaled.fidelity, scaled.full) == (1, "scaled", False)
    assert (full.score, full.full) == (0, True)
    assert full.tasks["gain"].reason.startswith("at the full setting, gain is 25; the paper has 100")
    assert [each.full for each in grade(graph, graph / "reference", full=True).tasks["gain"].measurements] == [
        False,
        True,
    ]
    with pytest.raises(GraphgenError, match="another choice of --full"):
        grade(graph, tiring, full=True, folder=next((tmp_path / "runs").glob(f"*{scaled.folder[-12:]}")))


@pytest.mark.parametrize(
    ("claim", "got", "said"),
    [
        ({"printed": "> 99", "value": 99, "low": 99}, 99.6, None),
        ({"printed": "> 99", "value": 99, "low": 99}, 98.6, "the paper has > 99, and this task allows at least 99"),
        ({"printed": "< 3", "value": 3, "high": 3}, 0.1, None),
        ({"printed": "< 3", "value": 3, "high": 3}, 3.4, "allows at most 3"),
        (
            {"printed": "94 ± 2", "value": 94, "spread": 2},
            95,
            "has 94 with a spread of 2, and this task allows 94 ± 0.5",
        ),
    ],
)
def test_a_bound_is_a_bound_and_a_spread_is_the_papers(tmp_path, claim, got, said):
    ledger = {"format": 1, "claims": [{"id": "table1/rate", "kind": "cell", "precision": 1, **claim}]}
    check = {"kind": "metric", "experiment": "e", "expect": {"rate": "table1/rate"}}
    files = {"claims.yaml": json.dumps(ledger), "reference/run.py": f"def run():\n    return {{'rate': {got}}}\n"}
    graph = graph_of(tmp_path / "graph", {"rate": check}, files, experiments={"e": {"call": "run:run"}})
    result = grade(graph, graph / "reference").tasks["rate"]
    assert (result.status == "passed") if said is None else (result.status == "failed" and said in result.reason)
