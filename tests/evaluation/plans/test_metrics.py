import pytest

from graphgen.evaluation.plans.metrics import measure, same_value
from graphgen.evaluation.plans.records import Gold, Prediction

GOLD = {
    "stages": ["a", "b", "c", "d"],
    "forbidden_stages": ["x", "y", "z"],
    "dependencies": [["a", "b"], ["a", "c"], ["b", "d"], ["c", "d"]],
    "parameters": {"evalue": 1e-5, "tool": "MAFFT", "bootstrap": 1000, "trim": True},
    "analysis_type": "Phylogeny",
}


def score(gold=GOLD, **plan):
    return measure(Prediction(task_id="t", **plan), Gold(task_id="t", **gold))


def test_gold_scores_1_against_itself():
    assert list(score(**GOLD).values()) == [1, 0, 1, 1, 1, 1, 1, 1, {}]


def test_stage_f1_counts_each_stage_once():
    # Two of three planned are right, and two of four are found: 2 * (2/3 * 1/2) / (2/3 + 1/2).
    found = score(stages=["a", "B", "b", "e"])
    assert found["stage_f1"] == pytest.approx(4 / 7)
    assert (found["errors"]["missing-stage"], found["errors"]["extra-stage"]) == (["c", "d"], ["e"])


def test_a_forbidden_stage_counts_once_wherever_it_is_named():
    assert score(stages=["a", "x", "X"], dependencies=[["y", "a"]])["forbidden_violations"] == 2


@pytest.mark.parametrize(
    ("edges", "share"),
    [
        ("ab bc cd", 1),
        ("ae eb", 1 / 4),
        ("ab bd", 2 / 4),
        ("ba ca db dc", 0),
        ("ad", 0),
        ("ab bc cd da", 0),
        ("ab ba bc bd", 2 / 4),
    ],
)
def test_dependency_score_is_the_share_of_pairs_implied_and_not_contradicted(edges, share):
    assert score(dependencies=[list(edge) for edge in edges.split()])["dependency_score"] == share


def test_parameter_score_is_the_share_of_golds_parameters():
    given = {"EValue": "0.00001", "tool": " mafft", "bootstrap": 100, "threads": 8}
    assert score(parameters=given)["parameter_score"] == 2 / 4


def test_one_straight_chain_claims_an_order_that_gold_does_not_have():
    found = score(**GOLD | {"dependencies": [["a", "b"], ["b", "c"], ["c", "d"]]})
    assert (found["dependency_score"], found["dependency_precision"], found["exact"]) == (1, 2 / 3, 0)
    assert found["errors"] == {"extra-dependency": ["b -> c"]}
    assert score(**GOLD | {"dependencies": [*GOLD["dependencies"], ["a", "d"]]})["exact"] == 1


def test_a_made_up_parameter_is_an_error_and_a_default_is_not():
    gold = GOLD | {"optional_parameters": {"threads": 8}}
    found = [score(gold, **GOLD | {"parameters": GOLD["parameters"] | {"Threads": count}}) for count in (8, 9)]
    assert [(each["parameter_precision"], each["exact"]) for each in found] == [(1, 1), (4 / 5, 0)]


def test_nothing_is_extra_where_gold_is_silent():
    plan = {"stages": ["a", "b"], "dependencies": [["a", "b"]], "parameters": {"n": 1}}
    assert score({"stages": ["a", "b"]}, **plan)["exact"] == 1
    stated = {"stages": ["a", "b"], "dependencies": [], "parameters": {}}
    assert list(score(stated, **plan)["errors"]) == ["extra-dependency", "extra-parameter"]


def test_an_optional_stage_may_be_planned_or_not():
    gold = {"stages": ["b"], "optional_stages": ["a"], "dependencies": [["a", "b"]]}
    assert score(gold, stages=["b"])["exact"] == score(gold, stages=["A", "b"], dependencies=[["a", "b"]])["exact"] == 1
    assert score(gold, stages=["a"])["stage_f1"] == 0


def test_two_spellings_of_a_name_are_not_two_guesses():
    assert score(parameters={"bootstrap": 1000, "Bootstrap": 100})["parameter_score"] == 0
    assert score({"stages": [], "parameters": {"n": 1, "N": 2}}, parameters={"n": 1, "N": 2})["parameter_score"] == 1


@pytest.mark.parametrize(
    ("got", "want", "same"),
    [
        ("1E3", 1000, True),
        (1000.0, "1000", True),
        ("−2", -2, True),
        (0.1 + 0.2, 0.3, True),
        (1e-20, 1e-30, False),
        (2**60 + 1, 2**60, False),
        (1, True, False),
        ("Tre\u0301e.", "ｔｒée", True),
        ("TRUE", True, True),
        (None, "none", False),
        (["1", "A"], [1, "a"], True),
        ([2, 1], [1, 2], False),
        ([40], 40, True),
        (40, [40, 40], False),
        ({"K": 1.0}, {"k": 1}, True),
    ],
)
def test_numbers_match_by_value_and_text_whatever_its_case(got, want, same):
    assert same_value(got, want) is same


def test_analysis_type_matches_whatever_its_case():
    assert [score(analysis_type=name)["analysis_type_match"] for name in ("phylogeny", "structure", None)] == [1, 0, 0]


def test_the_empty_plan_earns_only_where_nothing_is_asked():
    assert list(score(stages=[]).values())[:6] == [0] * 6
    assert list(score({"stages": []}, stages=[]).values())[:6] == [1, 0, 1, 1, 1, 1]
