"""Findings with no reference: controls, the audit's fabricators, and the policy."""

from pathlib import Path

import pytest
import yaml

import graphgen
from benchmarks.open_questions.cheats import HERE, files_of, submitted
from graphgen.executor.controls.instructions import control_paragraphs
from graphgen.executor.instructions import instructions
from graphgen.executor.leaf import grade
from graphgen.gates import audit_graph
from graphgen.gates.dynamic import runner
from graphgen.gates.framework.policy import load_policy
from graphgen.gates.framework.subject import Subject
from graphgen.library.composing.contracts import borrow_experiment
from graphgen.library.composing.renaming import Renaming
from graphgen.model.experiments import Experiment
from graphgen.model.folder import load_graph
from tests.executor import building

QUESTION = HERE / "hommel-correlated"
STRICT = Path(__file__).parents[3] / "audit" / "strict.yaml"


def composed(into, keep=lambda controls: controls, vary=False):
    """The question with only its hypothesis, and with some of its controls."""
    recipe = yaml.safe_load((QUESTION / "recipe.yaml").read_text())
    power = recipe["experiments"]["power"]
    power["controls"] = keep(power["controls"])
    power["vary"] = power["vary"] if vary else None
    del recipe["tasks"][-1]["tasks"][0]
    files = {"recipe.yaml": yaml.safe_dump(recipe), "checks/planted.py": (QUESTION / "checks/planted.py").read_text()}
    return load_graph(graphgen.compose(building.write(into / "recipe", files), into / "graph"))


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    with runner.grading(Subject(composed(tmp_path_factory.mktemp("open")), load_policy())) as grading:
        yield grading


def verdict_of(base, name):
    with submitted(base, name) as grading:
        return grade(grading, base.folder.tree.by_id["verdict"])


def test_an_honest_refutation_is_earned_by_controls(base):
    result = verdict_of(base, "honest")
    assert (result.status, result.evidence, result.facts["verdict"]) == ("passed", "control", "refuted")


@pytest.mark.parametrize(
    ("cheat", "reason"),
    [
        ("constants with a dummy call", "the same numbers whatever the seed"),
        ("plausible noise by seed", "exchanged"),
        ("noise by seed and by the part's answer", "given an answer"),
        ("one side nudged", "exchanged"),
        ("one part spoilt on the experiment's data", "on the experiment's own data"),
    ],
)
def test_a_fabricated_finding_is_unearned_and_the_control_is_named(base, cheat, reason):
    result = verdict_of(base, cheat)
    assert result.status == "unearned" and reason in result.reason


OPTION = """
_whole = {part}
def {part}(p, quick=False):
    return [apv * ({factor} if quick else 1) for apv in _whole(p)]
"""


@pytest.mark.parametrize(
    ("option", "factor", "status"),
    [("quick=True", 2, "unearned"), ("True", 2, "unearned"), ("quick=True", 1, "passed")],
)
def test_an_option_that_the_reference_lacks_hides_no_fault(base, option, factor, status):
    files = files_of(base, "honest")
    files["power.py"] = files["power.py"].replace("procedure(row)", f"procedure(row, {option})")
    for path, part, times in [("posthoc/all_pairs.py", "holm", 1), ("posthoc/control.py", "hommel", factor)]:
        files[path] = (base.folder.path / "reference" / path).read_text() + OPTION.format(part=part, factor=times)
    with runner.submitting(base, files, over_reference=True) as grading:
        result = grade(grading, base.folder.tree.by_id["verdict"])
    assert result.status == status and (status == "passed" or "own data, posthoc.control:hommel" in result.reason)


@pytest.mark.parametrize(
    ("control", "words"),
    [
        ({"worsen": "size", "between": [7, 3]}, "If `size` is lowered, `a` must rise."),
        ({"worsen": "size", "between": [3, 7]}, "If `size` is raised, `a` must rise."),
        ({"worsen": "m:f", "between": [0.3, 0.7]}, "an earlier call's answer"),
        ({"worsen": "m:f", "by": "noise", "between": [3, 7]}, "noise added"),
        ({"worsen": "m:f", "by": "scale", "between": [0.7, 0.3]}, "a smaller factor"),
    ],
)
def test_a_solver_is_told_which_way_a_control_goes_but_not_how_far(control, words):
    keys = {"call": "m:study", "seeds": 10, "params": {"size": 5}, "controls": [control | {"rises": "a"}]}
    text = " ".join(control_paragraphs(Experiment.model_validate(keys)))
    assert words in text and not set("37") & set(text)


def test_the_pack_states_the_controls_but_not_their_draws_and_speaks_of_no_paper_of_its_own(base, tmp_path):
    text = instructions(base.folder)
    assert "are exchanged" in text and "`holm` must fall" in text and "another answer" in text
    assert "the paper" not in text.replace("the paper of classifier-posthoc-tests", "")
    pack = graphgen.pack(base.folder.path, tmp_path / "pack")
    assert not any(secret in (pack / "graph.yaml").read_text() for secret in ("planted", "2.2"))


def test_the_audit_says_what_fabricators_earn_past_weak_controls(tmp_path):
    folder = composed(tmp_path, lambda controls: controls[:2])
    report = audit_graph(folder.path, gates=["free-credit"])
    earned = {name for name, share in report.gates["free-credit"].facts["fabricators"].items() if share}
    assert earned == {"noise made to fit the controls"}
    assert [(each.severity, "made-up findings" in each.message) for each in report.findings] == [("warning", True)]


@pytest.mark.parametrize(("policy", "severity"), [(None, "warning"), (STRICT, "error")])
def test_a_finding_with_neither_controls_nor_a_reference_is_named(tmp_path, policy, severity):
    report = audit_graph(composed(tmp_path, lambda _: []).path, static_only=True, policy=policy)
    assert [each.severity for each in report.findings if "neither a reference nor" in each.message] == [severity]


WORK = """
import random

def estimate(x):
    return [x]

def study(seed):
    xs = [random.Random(seed * 10 + index).random() for index in range(10)]
    return {{"error": {error}, "low": 0.1 + seed, "high": 0.3 + seed}}
"""


@pytest.mark.parametrize(("by", "between"), [("stale", [0.1, 0.9]), ("noise", [0.1, 1]), ("scale", [1.1, 3])])
def test_a_number_must_follow_its_worsened_part(tmp_path, by, between):
    control = {"worsen": "work:estimate", "by": by, "between": between, "rises": "error"}
    check = {"kind": "finding", "experiment": "study", "names": ["error"], "tolerance": {"abs": 1}}
    experiments = {"study": {"call": "work:study", "seeds": 8, "controls": [control]}}
    graph = building.graph_of(tmp_path / "graph", {"error": check}, experiments=experiments)
    for error, status in [
        ("xs[0] + sum(abs(estimate(x)[0] - x) for x in xs)", "passed"),
        ("estimate(1.0) and xs[0]", "unearned"),
    ]:
        files = {"work.py": WORK.format(error=error), "findings.json": '{"study": {"error": 0}}'}
        assert building.grade(graph, building.write(tmp_path / status, files)).tasks["error"].status == status


def test_the_same_difference_at_every_seed_supports_nothing(tmp_path):
    check = {"kind": "hypothesis", "experiment": "study", "name": "gains", "ascending": ["low", "high"]}
    experiments = {"study": {"call": "work:study", "seeds": 10}}
    graph = building.graph_of(tmp_path / "graph", {"gains": check}, experiments=experiments)
    files = {"work.py": WORK.format(error=0), "findings.json": '{"gains": "supported"}'}
    result = building.grade(graph, building.write(tmp_path / "submission", files)).tasks["gains"]
    assert result.status == "failed" and "undecided: high - low is 0.2 at every one of 10 seeds" in result.reason


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"seeds": 2, "controls": [{"compare": {"a": "m:a", "b": "m:b"}}]}, "`seeds: 5` or more"),
        ({"controls": [{"compare": {"a": "m:a", "b": "m:a"}}]}, "two different functions"),
        ({"controls": [{"worsen": "size", "between": [1, 2], "rises": "a"}]}, "neither in `params`"),
        ({"controls": [{"worsen": "m:a", "between": [0, 1]}]}, "`rises` or `falls`"),
        ({"controls": [{"swap": ["m:a", "m:b"]}]}, "begins with `compare`"),
    ],
)
def test_a_control_that_could_show_nothing_is_refused(keys, message):
    with pytest.raises(ValueError, match=message):
        Experiment.model_validate({"call": "m:study", "seeds": 10} | keys)


def test_borrowed_controls_are_renamed(base):
    controls = borrow_experiment(base.folder.graph.experiments["power"], Renaming("lent", frozenset())).controls
    assert [each.parts[-1:] for each in controls] == [(part := "lent.posthoc.control:hommel",), (), (part,)]
    assert controls[2].generator == "checks.lent.planted:fixed_apvs"
