import pytest

GATE = "claim-coverage"


def waive(graph, claims, reason, **more):
    graph.graph["waivers"].append({"claims": claims, "reason": reason, "note": "Why.", **more})


def facts(graph):
    return graph.audit(GATE).gates[GATE].facts


def test_each_claim_has_a_state(ball):
    claims = facts(ball)["claims"]
    assert claims["table1/plain/iterations"] == {"state": "covered", "required": True, "tasks": ["iterations"]}
    assert claims["table2/plain/milliseconds"] == {"state": "waived", "required": True, "reason": "machine-dependent"}
    assert claims["equation1"] == {"state": "missed", "required": False}


def test_a_dropped_table_is_one_finding_that_names_its_claims(rules):
    rules.remove(rules["extrapolated-errors"])
    (finding,) = rules.findings(GATE)
    assert finding.claims == ("table2/first/error", "table2/second/error", "table2/third/error")
    assert finding.position.file.endswith("claims.yaml")


def test_each_table_counts_alike(rules):
    rules.remove(rules["simpson-errors"])
    rules.remove(rules["trapezoid-errors"])
    waive(rules, "table1/*", "over-budget")
    assert facts(rules)["coverage"] == 0.5
    assert not rules.findings(GATE)
    del rules["extrapolated-errors"]["check"]["expect"]["level0"]
    waive(rules, "table2/first/error", "over-budget")
    assert "33% of the paper's results are covered" in rules.said(GATE)


@pytest.mark.parametrize(("least", "said"), [(0, "at least one result must be"), (0.004, "at least 0.4% must be")])
def test_a_graph_that_covers_nothing_is_told_a_floor_that_it_misses(rules, tmp_path, least, said):
    for name in ("simpson", "trapezoid", "extrapolated"):
        rules.remove(rules[f"{name}-errors"])
    (policy := tmp_path / "policy.yaml").write_text(f"format: 1\nclaim-coverage: {{least_covered: {least}}}\n")
    assert said in rules.said(GATE, policy=policy)


def test_an_algorithm_is_not_covered_by_a_contract_that_only_finds_a_symbol(rules):
    rules["extrapolator"]["claims"], rules["simpson-exists"]["claims"] = [], ["algorithm1"]
    assert rules.findings(GATE)[0].claims == ("algorithm1",)


def test_figures_count_where_there_are_no_tables(ball):
    ball.remove(ball["iterations"])
    ball.ledger["claims"] = [claim for claim in ball.ledger["claims"] if claim["kind"] != "cell"]
    assert not ball.findings(GATE)
    ball["too-much-momentum"]["claims"] = []
    assert "figure1 is neither checked nor waived" in ball.said(GATE)


def test_one_comparison_cannot_cover_every_figure(ball):
    ball.ledger["claims"] += [{"id": f"figure{number}", "kind": "figure"} for number in (2, 3, 4)]
    ball["too-much-momentum"]["claims"] += ["figure2", "figure3", "figure4"]
    assert "cites 4 figures" in ball.said(GATE)


def test_an_empty_ledger_is_rejected(ball):
    ball.remove(ball["iterations"])
    ball["step-right"]["claims"] = ball["too-much-momentum"]["claims"] = ball.ledger["claims"] = []
    assert "the ledger is empty" in ball.said(GATE)


@pytest.mark.parametrize("reason", ["quoted", "input-data", "machine-dependent"])
def test_waiving_the_only_table_does_not_leave_a_figure_to_decide(ball, reason):
    ball.remove(ball["iterations"])
    waive(ball, "table1/*", reason)
    assert "every table of the paper is waived" in ball.said(GATE)


def test_a_table_that_the_solver_is_given_is_input_data(ball):
    ball.remove(ball["iterations"])
    waive(ball, "table1/*", "input-data")
    ball.files["inputs/table1.csv"] = "steps\n99\n726\n"
    assert not ball.findings(GATE)


def test_waivers_that_leave_the_denominator_are_capped(rules):
    rules.remove(rules["simpson-errors"])
    rules.remove(rules["trapezoid-errors"])
    rules["extrapolated-errors"]["check"]["expect"] = {"level0": "table2/first/error"}
    waive(rules, ["table1/*", "table2/second/error", "table2/third/error"], "quoted")
    assert "83% of the paper's results are waived" in rules.said(GATE)


def test_a_blanket_waiver_cannot_sweep_up_what_is_left(rules):
    rules.remove(rules["simpson-errors"])
    waive(rules, "*", "quoted")
    assert "waives whatever is left" in rules.said(GATE)


def test_a_number_that_did_not_reproduce_needs_the_value_obtained(rules):
    del rules["extrapolated-errors"]["check"]["expect"]["level0"]
    waive(rules, "table2/first/error", "not-reproduced")
    assert "obtained" in rules.said(GATE)
    rules.graph["waivers"][-1]["obtained"] = 4.4
    assert not rules.findings(GATE)


@pytest.mark.parametrize("kind", ["hyperparameter", "figure"])
def test_an_amendment_cannot_change_what_a_result_is(ball, kind):
    del ball["iterations"]["check"]["expect"]["plain"]
    ball["too-much-momentum"]["claims"].append("table1/plain/iterations")
    ball.amend("table1/plain/iterations", kind=kind)
    assert ball.findings(GATE)[0].claims == ("table1/plain/iterations",)


def test_added_tables_cannot_raise_coverage(ball):
    ball.amend("table9/kappa", "add", printed="100", value=100, position={"line": 19})
    ball["iterations"]["check"]["expect"] = {"condition": "table9/kappa"}
    waive(ball, "table1/*", "over-budget")
    assert facts(ball)["coverage"] == 0


def test_a_pattern_of_many_stars_is_quick(ball):
    ball.ledger["claims"].append({"id": "a" * 200, "kind": "equation"})
    waive(ball, "*a" * 40 + "*b", "quoted")
    assert "names no claim" in ball.said(GATE, "warning")


def test_the_papers_results_must_carry_some_of_the_score(ball):
    ball["iterations"]["weight"], ball["too-much-momentum"]["weight"] = 0.3, 7.7
    assert "have 2.0% of the score" in ball.said(GATE)


def test_a_worked_example_is_covered_only_by_a_case_that_expects_it(ball):
    del ball["iterations"]["check"]["expect"]["plain"]
    ball.amend("table1/plain/iterations", kind="example")
    ball["step-right"]["claims"].append("table1/plain/iterations")
    assert ball.findings(GATE)[0].claims == ("table1/plain/iterations",)
    ball["step-right"]["check"]["examples"].append({"args": [726, 0, 0, 0, 0], "expect": [726, 0]})
    assert not ball.findings(GATE)
