import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from audit.calibration import harmless
from audit.calibration.defects import DEFECTS
from graphgen.gates.framework.policy import load_policy
from graphgen.gates.table import GATES

STATIC = [(gate, defect) for gate in DEFECTS if GATES[gate].stage == "static" for defect in DEFECTS[gate]]


def test_every_gate_that_rejects_by_default_has_defects_to_catch():
    assert load_policy().trials.least_blind_score == 0
    assert [gate for gate in DEFECTS if DEFECTS[gate]] == [gate for gate in GATES if gate != "trials"]


@pytest.mark.parametrize(("gate", "defect"), STATIC, ids=lambda each: getattr(each, "__name__", each))
def test_a_planted_defect_is_rejected_by_its_gate_with_a_place_and_a_fix(specimen, gate, defect):
    for seed in range(2):
        defect(graph := specimen(seed=seed))
        report = graph.audit(gate)
        errors = [each for each in report.findings if (each.gate, each.severity) == (gate, "error")]
        assert report.verdict == "rejected"
        assert errors
        assert all(each.position and each.fix for each in errors)


@pytest.mark.parametrize("edit", harmless.HARMLESS, ids=lambda each: each.__name__)
def test_a_harmless_edit_raises_no_error(rules, edit):
    edit(rules)
    assert [each for each in rules.audit(static_only=True).findings if each.severity == "error"] == []


@settings(max_examples=30, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from([None, *(defect for _, defect in STATIC)]), st.integers(0, 1000))
def test_reordering_siblings_and_renaming_ids_changes_no_verdict(specimen, defect, seed):
    graph = specimen(seed=seed)
    if defect:
        defect(graph)
    before = graph.audit(static_only=True)
    harmless.siblings_reordered(graph)
    harmless.ids_renamed(graph)
    after = graph.audit(static_only=True)
    assert after.verdict == before.verdict
    assert [each.status for each in after.gates.values()] == [each.status for each in before.gates.values()]
