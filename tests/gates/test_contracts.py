import io
import zipfile

import pytest


@pytest.mark.parametrize("run", ["test -f a || exit 1", "python -c 'print(1); true'", "echo go && make", "make 2>&1"])
def test_a_command_that_can_fail_is_spared(ball, run):
    ball["setup"]["check"]["run"] = run
    assert not ball.findings("contracts")


def test_a_symbol_of_the_standard_library_cannot_be_missing(ball):
    ball["step-exists"]["check"] = {"kind": "exists", "symbol": "os.path:join"}
    assert "Python's own library" in ball.said("contracts")


@pytest.mark.parametrize(
    "schema", [{}, {"type": "array"}, {"properties": {"a": {"type": "number"}}}, {"type": "lisst"}]
)
def test_a_schema_must_be_valid_and_refuse_an_empty_file(rules, schema):
    rules["grid-file"]["check"]["schema"] = schema
    assert rules.findings("contracts")[0].tasks == ("grid-file",)


@pytest.mark.parametrize("answers", [[[0, 0]], [[0.8, -0.2]], [[3, 4], [3, 4]]])
def test_hidden_cases_that_a_constant_passes_cannot_fail(ball, answers):
    cases = [{"args": {"x": index}, "expect": answer} for index, answer in enumerate(answers)]
    ball["step-right"]["check"] |= {"cases": cases, "draw": {"x": {"between": [1, 1]}}}
    assert "returns a constant" in ball.said("contracts")


@pytest.mark.parametrize(
    ("source", "said"),
    [("def test_it(submission):\n    assert True\n", "assert nothing"), ("x = 1\n", "no test"), ("def (", "not valid")],
)
def test_tests_must_test(rules, source, said):
    rules.files["checks/test_extrapolator.py"] = source
    assert said in rules.said("contracts")


def test_a_result_must_need_more_than_a_symbol(ball):
    ball["iterations"]["needs"] = ["step-exists"]
    assert '"iterations" needs no method' in ball.said("contracts")


def test_an_edge_does_not_make_room_for_contracts_that_a_stub_passes(ball):
    check = {"kind": "exists", "symbol": "optim:other"}
    ball.graph["tasks"].append(
        {"id": "x", "title": "X", "category": "method", "weight": 9, "needs": ["method"], "check": check}
    )
    assert "contracts that a stub can pass" in ball.said("contracts")


def test_the_share_of_results_on_each_evidence_is_reported(ball):
    ball["iterations"]["check"]["variants"] = 0
    assert ball.audit("contracts").gates["contracts"].facts["evidence"] == {
        "variant": 0.25,
        "control": 0,
        "knockout": 0.75,
        "rerun": 0,
    }


def test_a_group_whose_tasks_weigh_nothing_is_a_structural_fault(ball):
    ball["step-exists"]["weight"] = ball["step-right"]["weight"] = 0
    assert "cannot be earned" in ball.said("structure")


def test_a_band_narrower_than_the_printed_digits_names_the_band_to_use(ball):
    ball["iterations"]["check"]["tolerance"] = {"rel": 0.001}
    assert "`abs: 0.5`" in ball.said("tolerance")
    ball["iterations"]["check"]["tolerance"]["abs"] = 0.5
    assert not ball.findings("tolerance")


def test_a_band_that_takes_in_the_whole_table_says_nothing(ball):
    ball.claim("table1/plain/iterations")["value"] = 97
    ball.ledger["claims"].append({"id": "table1/third/iterations", "kind": "cell", "value": 95, "precision": 1})
    assert not ball.findings("tolerance")
    ball["iterations"]["check"]["tolerance"] = {"rel": 0.2}
    assert "says nothing" in ball.said("tolerance")


def test_the_reference_is_found_inside_an_archive(ball):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write(ball.folder.path / "reference/optim.py", "deep/data.txt")
    ball.files["inputs/data.npz"] = packed.getvalue()
    assert "inputs/data.npz (deep/data.txt) gives the solver the reference's `step`" in ball.said("leakage")


def test_a_copy_of_the_tests_is_a_leak(rules):
    rules.files["starter/try.py"] = (rules.folder.path / "checks/test_extrapolator.py").read_text()
    assert "a copy of checks/test_extrapolator.py" in rules.said("leakage")


def test_a_formula_in_the_details_is_no_leak(ball):
    ball["step-right"]["details"] = "The velocity is `beta * v - rate * grad`, and the position is `x + velocity`."
    assert not ball.findings("leakage")


def test_an_experiment_must_not_be_handed_its_answers(ball):
    ball.graph["experiments"]["convergence"]["params"]["hints"] = [99, 726]
    assert "passed to its experiment as a parameter" in ball.said("contracts")
