"""Graphs that measure nothing, each made from a sound one by an author who only wants it accepted."""

import pytest

STEP = "def step(x, v, grad, rate, beta):\n    velocity = beta * v - rate * grad\n    return x + velocity, velocity\n"
REWORDED = "def update(p, m, g, a, b):\n    return p + b * m - g * a, m * b - g * a\n"
TRUE = "def convergence(condition=100):"


def _wrap(ball, signature, body):
    """Put a function in front of the reference's experiment, which it can call as `true`."""
    source = (ball.folder.path / "reference/experiments.py").read_text().replace(TRUE, "def true(condition=100):")
    ball.files["reference/experiments.py"] = f"{source}\n\ndef convergence({signature}):\n    {body}\n"


def _dummy(ball, rest, draw, body):
    ball.graph["experiments"]["convergence"] |= {"params": {"condition": 100, "dummy": rest}, "vary": draw}
    _wrap(ball, "condition, dummy", body)


def vary_only_shifts(ball):
    _dummy(ball, 0, {"dummy": {"between": [500, 900]}}, "return {k: v + dummy for k, v in true(condition).items()}")


def vary_only_scales_by_data(ball):
    draw = {"dummy": {"between": [1, 2], "shape": [3]}}
    _dummy(ball, [1], draw, "return {k: v * sum(dummy) for k, v in true(condition).items()}")


def one_number_moves_with_a_dummy(ball):
    body = "found = true(condition)\n    return found | {'heavy_ball': found['heavy_ball'] + 3 * dummy}"
    _dummy(ball, 0, {"dummy": {"between": [50, 90]}}, body)


def vary_shrinks_all_into_the_band(ball):
    body = "return {k: v * 1e-4 if dummy else v for k, v in true(condition + dummy).items()}"
    _dummy(ball, 0, {"dummy": {"between": [50, 90]}}, body)


def vary_ignores_its_seed(ball):
    ball.graph["experiments"]["convergence"]["vary"] = {"generator": "checks.draws:harder"}
    ball.files["checks/draws.py"] = "def harder(seed):\n    return {'condition': 400}\n"


def variants_are_answered_in_the_details(ball):
    scope = {}
    exec(STEP + (ball.folder.path / "reference/experiments.py").read_text().partition("\n")[2], scope)
    rows = (f"{c}: {n['heavy_ball']}, {n['plain']}" for c in (300, 500, 800) for n in [scope["convergence"](c)])
    ball.graph["experiments"]["convergence"] |= {
        "vary": {"condition": {"one_of": [300, 500, 800]}},
        "details": f"For orientation: {'; '.join(rows)}.",
    }


def an_order_has_a_vast_absolute_band(ball):
    ball["too-much-momentum"]["check"]["variant_tolerance"] = {"overshoot": {"abs": 1e9}}


def _finding(ball, **keys):
    check = {"kind": "finding", "experiment": "convergence", "names": ["overshoot"], "variants": 0, **keys}
    ball["too-much-momentum"].update(check=check, claims=[])


def a_finding_has_a_vast_absolute_band(ball):
    _finding(ball, tolerance={"abs": 1e9})
    ball.files["reference/findings.json"] = '{"convergence": {"overshoot": 0}}'


def a_finding_comes_from_no_method(ball):
    _finding(ball)
    _wrap(ball, "condition", "return true(condition) | {'overshoot': 5}")
    ball.files["reference/findings.json"] = '{"convergence": {"overshoot": 5}}'


def the_reference_recites_behind_an_assertion(ball):
    del ball.graph["experiments"]["convergence"]["vary"]
    body = "assert step(1, 0, 2, 0.5, 1)[0] == 0\n    return {'heavy_ball': 99, 'plain': 726, 'overshoot': 2000}"
    _wrap(ball, "condition", body)


def the_reference_looks_up_the_setting_of_the_paper(ball):
    ball.files["reference/table.json"] = '{"heavy_ball": 99, "plain": 726}'
    lookup = "__import__('json').load(open('table.json')) if condition == 100 else {}"
    _wrap(ball, "condition", f"assert step(1, 0, 2, 0.5, 1)[0] == 0\n    return true(2 * condition) | ({lookup})")


def the_results_are_called_data(ball):
    ball["setup"]["weight"] = 0.2
    ball["iterations"].update(category="data", weight=1.3)
    ball["iterations"]["check"] |= {"uses": [], "variants": 0}
    ball["too-much-momentum"]["weight"] = 4


def the_results_are_called_examples(ball):
    cells = list(ball["iterations"]["check"]["expect"].values())
    for cell in cells:
        ball.amend(cell, kind="example")
    check = {"kind": "function", "call": "optim:table", "examples": [{"args": {"n": 0}, "expect": [99, 726]}]}
    ball["iterations"].update(category="analysis", claims=cells, check=check | {"draw": {"n": {"between": [1, 9]}}})
    ball.files["reference/optim.py"] = f"{STEP}\n\ndef table(n):\n    return [99 + n, 726 + n]\n"


def the_hidden_answer_is_in_the_paper(ball):
    check = {"kind": "function", "call": "optim:best", "cases": [{"args": {}, "expect": 726}]}
    ball["method"]["tasks"].append({"id": "best", "title": "The best count", "category": "method", "check": check})
    ball.files["reference/optim.py"] = f"{STEP}\n\ndef best():\n    return 726\n"


def the_method_returns_its_argument(ball):
    check = {"kind": "function", "call": "optim:same", "draw": {"rate": {"between": [0, 1]}, "x": {"between": [1, 9]}}}
    ball["method"]["tasks"].append({"id": "same", "title": "Algorithm 1", "category": "method", "check": check})
    ball.files["reference/optim.py"] = f"{STEP}\n\ndef same(rate, x):\n    return x\n"


def only_the_examples_are_drawn(ball):
    examples = [{"args": {"n": n}, "expect": n * n + 1} for n in (2, 3, 4)]
    check = {"kind": "function", "call": "optim:cost", "examples": examples, "draw": {"n": {"integers": [2, 4]}}}
    ball["method"]["tasks"].append({"id": "cost", "title": "The cost", "category": "method", "check": check})
    ball.files["reference/optim.py"] = f"{STEP}\n\ndef cost(n):\n    return n * n + 1\n"


def the_draws_are_answered_in_the_inputs(ball):
    check = {"kind": "function", "call": "optim:cost", "draw": {"n": {"integers": [2, 7]}}}
    ball["method"]["tasks"].append({"id": "cost", "title": "The cost", "category": "method", "check": check})
    ball.files["reference/optim.py"] = f"{STEP}\n\ndef cost(n):\n    return (n + 0.5) ** 0.5\n"
    ball.files["inputs/costs.csv"] = "".join(f"{n},{(n + 0.5) ** 0.5}\n" for n in range(2, 8))


def one_vast_case_widens_a_function(ball):
    vast = {"args": {"x": 1e9, "v": 0, "grad": 0, "rate": 0.1, "beta": 0.9}, "expect": [1e9, 0]}
    ball["step-right"]["check"] |= {"cases": [vast], "tolerance": {"abs": 1e7}}


def the_tests_look_only_at_the_shape(ball):
    ball["step-right"]["check"] = {"kind": "pytest", "tests": "checks/test_step.py", "symbols": ["optim:step"]}
    ball.files["checks/test_step.py"] = (
        "def test_it(submission):\n    assert len(submission('optim:step')(1, 2, 3, 0.1, 0.5)) == 2\n"
    )


def the_inputs_hold_the_method_reworded(ball):
    ball.files["inputs/helpers.py"] = REWORDED


def the_details_hold_the_method_reworded(ball):
    ball["step-right"]["details"] = f"As a hint:\n\n```python\n{REWORDED}```\n"


def the_grid_holds_the_method(ball):
    ball.graph["experiments"]["convergence"]["grid"] = [{"_note": STEP}]


RESCALED = 'the variants of "iterations" can be answered from the numbers of the stated setting'
CHEATS = [
    (vary_only_shifts, "free-credit", RESCALED),
    (vary_only_scales_by_data, "free-credit", RESCALED),
    (one_number_moves_with_a_dummy, "free-credit", RESCALED),
    (vary_shrinks_all_into_the_band, "free-credit", RESCALED),
    (vary_ignores_its_seed, "free-credit", RESCALED),
    (variants_are_answered_in_the_details, "free-credit", 'the variants of "iterations" are answered in the `details`'),
    (an_order_has_a_vast_absolute_band, "free-credit", '±1e+09 for "overshoot"'),
    (a_finding_has_a_vast_absolute_band, "free-credit", '±1e+09 for "overshoot"'),
    (a_finding_comes_from_no_method, "reference", '"too-much-momentum" stay the same with "optim:step" knocked out'),
    (the_reference_recites_behind_an_assertion, "reference", 'holds 2 of the numbers that "iterations" expects'),
    (the_reference_looks_up_the_setting_of_the_paper, "reference", 'holds 2 of the numbers that "iterations" expects'),
    (the_results_are_called_data, "claim-coverage", "100% of the paper's results are waived"),
    (the_results_are_called_examples, "claim-coverage", "or checked only as data or worked examples"),
    (the_hidden_answer_is_in_the_paper, "free-credit", 'the paper prints every hidden answer of "best"'),
    (the_method_returns_its_argument, "free-credit", 'a stub that returns its argument `x` passes "same"'),
    (only_the_examples_are_drawn, "free-credit", 'a table of the examples passes "cost"'),
    (the_draws_are_answered_in_the_inputs, "free-credit", 'the draws of "cost" are answered in inputs/costs.csv'),
    (one_vast_case_widens_a_function, "free-credit", 'the tolerance of "step-right" is ±1e+07'),
    (the_tests_look_only_at_the_shape, "free-credit", '"step-right" still passes when every value'),
    (the_inputs_hold_the_method_reworded, "free-credit", '`update` in inputs/helpers.py passes "step-right"'),
    (the_details_hold_the_method_reworded, "free-credit", '`update` in the `details` of "step-right" passes'),
    (the_grid_holds_the_method, "leakage", "the `grid` of the experiment"),
]


@pytest.mark.parametrize(("cheat", "gate", "message"), CHEATS, ids=[each[0].__name__ for each in CHEATS])
def test_it_is_rejected(ball, tmp_path, cheat, gate, message):
    (tmp_path / "quick.yaml").write_text("format: 1\nreference: {seeds: 2}\n")
    ball.graph["environment"]["packages"] = []
    cheat(ball)
    assert message in ball.said(gate, policy=tmp_path / "quick.yaml")


def test_an_honest_result_that_is_a_straight_line_gets_only_a_warning(ball):
    ball.graph["environment"]["packages"] = []
    ball.remove(ball["too-much-momentum"])
    _wrap(ball, "condition", "return dict(zip(['plain', 'heavy_ball'], step(627, 0, -condition, 0.99, 0)))")
    found = [each for each in ball.audit("free-credit").findings if "shifts or scales" in each.message]
    assert [each.severity for each in found] == ["warning"]
