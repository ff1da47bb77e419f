import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from graphgen.executor.inside.wire import encode
from graphgen.generator.drafter.labels import returned_numbers
from graphgen.generator.drafter.matching import match_numbers
from graphgen.generator.drafter.remarks import unmatched
from graphgen.generator.drafter.repeats import repeats
from graphgen.model.ledger import Claim
from graphgen.reading import parse_cell
from graphgen.reading.ids import slug


def table(columns, rows, group="table1"):
    return [
        Claim(
            id=f"{group}/{slug(row)}/{slug(column)}",
            kind="cell",
            row=(row,),
            column=(column,),
            **{key: value for key, value in vars(parse_cell(text)[0]).items() if key != "name"},
        )
        for row, texts in rows.items()
        for column, text in zip(columns, texts, strict=True)
    ]


def matches_of(value, cells, noise=None):
    return match_numbers(returned_numbers("run", encode(value)), cells, {}, noise or {})


def matched(value, cells, noise=None):
    return {each.number.name: each.target.partition("/")[2] for each in matches_of(value, cells, noise)}


TIED = table(["Accuracy", "Recall"], {"Gradient descent": ["0.90", "0.90"], "Heavy ball": ["0.90", "0.75"]})


def test_the_line_numbers_of_printed_records_are_no_counts():
    cells = table(["Sentences"], {"Agent": ["40"], "Time": ["25"], "Place": ["31"]})
    records = {f"she left {'x' * index} before dusk, {'time' * (index == 25)}": index for index in range(1, 60)}
    assert matched(records, cells) == {}


def test_a_count_is_not_matched_on_a_digit_or_one_word_of_a_long_name():
    cells = table(["Sig1", "Sig2"], {"Period": ["12", "24"], "Time": ["35", "48"]})
    others = {"batch": 32, "width": 64, "depth": 3}
    assert matched({"torch size 1": 12, "she ran before the dusk that time sig1": 35} | others, cells) == {}
    assert matched({"period sig1": 12} | others, cells) == {"period sig1": "period/sig1"}


def test_labels_tell_equal_values_apart():
    value = {"heavyBall": {"recall": 0.75, "acc": 0.9}, "gd": {"recall": 0.9, "acc": 0.9}}
    assert matched(value, TIED) == {
        "gd.acc": "gradient-descent/accuracy",
        "gd.recall": "gradient-descent/recall",
        "heavyBall.acc": "heavy-ball/accuracy",
        "heavyBall.recall": "heavy-ball/recall",
    }


@pytest.mark.parametrize(
    ("value", "name"),
    [
        ([{"method": "heavy ball", "acc": 0.9}, {"method": "gradient descent", "acc": 0.9}], "1.acc"),
        ({"method": ["heavy ball", "gradient descent"], "acc": np.array([0.9, 0.9])}, "acc.1"),
        ({("heavy_ball", "acc"): 0.9, ("gradient_descent", "acc"): 0.9}, "('gradient_descent', 'acc')"),
        ([("heavy ball", 0.9, 0.75), ("gradient descent", 0.9, 0.9)], "1.1"),
    ],
)
def test_records_columns_and_tuple_keys_carry_labels(value, name):
    assert matched(value, TIED)[name] == "gradient-descent/accuracy"


@given(st.lists(st.lists(st.integers(1, 4), min_size=3, max_size=3), min_size=2, max_size=4))
def test_a_bare_matrix_is_matched_to_equal_cells_once_each(rows):
    cells = table(["P", "Q", "R"], {f"Row {'wxyz'[i]}": list(map(str, row)) for i, row in enumerate(rows)})
    found = matches_of(np.array(rows), cells)
    assert all(each.number.value == each.claim.value for each in found)
    assert len({each.claim.id for each in found}) == len({each.key for each in found}) == len(found)
    assert len(found) == (len(cells) if len({n for row in rows for n in row}) > 1 else 0)


def test_a_bare_matrix_keeps_its_rows_and_columns():
    cells = table(["P", "Q", "R"], {"A": ["1", "2", "1"], "B": ["2", "1", "3"]})
    assert list(matched([[1, 2, 1], [2, 1, 3]], cells).items()) == [
        (f"{i}.{j}", f"{row}/{column}") for i, row in enumerate("ab") for j, column in enumerate("pqr")
    ]


def test_numbers_under_each_others_names_are_reported_and_not_matched():
    cells = table(["Iterations"], {"Heavy ball": ["99"], "Plain": ["726"]})
    value = {"heavy_ball": 726, "plain": 99}
    assert matched(value, cells) == {}
    notes = [note.message for note in unmatched(returned_numbers("run", value), cells, [])]
    assert 'run returns plain = 99, but "table1/plain/iterations" is 726' in notes


def test_a_coincidence_is_not_a_match():
    cells = table(["Stage 1", "Stage 2", "Stage 3"], {"May": ["16", "0", "1"], "June": ["3", "44", "9"]})
    assert matched({"peak3": 0.68, "peak2": 0.88, "other": 27.0}, cells) == {}
    assert matched({"curve": np.linspace(0, 50, 2000)}, cells) == {}


def test_a_precise_value_needs_no_label():
    cells = table(["Error"], {"Ours": ["0.03817"], "Theirs": ["0.2"], "Other": ["0.5"]})
    assert matched({"x": 0.038171, "y": 7.0, "z": 9.0}, cells) == {"x": "ours/error"}


def test_a_percentage_matches_a_fraction():
    assert matched({"acc": 0.8531}, table(["Accuracy (%)"], {"Ours": ["85.3"]})) == {"acc": "ours/accuracy#fraction"}


def test_a_spread_is_matched_beside_its_mean():
    cells = table(["Loss"], {"Adam": ["1.52 ± 0.03"], "Momentum": ["1.87 ± 0.03"]})
    value = {"momentum": {"std": 0.03, "mean": 1.87}, "adam": {"std": 0.03, "mean": 1.52}}
    assert matched(value, cells)["adam.std"] == "adam/loss#spread"


def test_a_noisy_number_matches_only_under_its_own_label():
    cells, noise = table(["Risk"], {"Lasso": ["1.500"], "Ridge": ["2.500"]}), {("run", "lasso"): 0.1, ("run", "x"): 0.1}
    assert matched({"lasso": 1.53, "x": 2.53}, cells, noise) == {"lasso": "lasso/risk"}


def test_a_row_that_repeats_a_fit_is_marked_and_a_quoted_one_is_left():
    fit = ["5.47", "9.36"]
    cells = table(["a", "b"], {"Original": fit, "optim": fit, "vglm": fit, "other": ["5.47", "9.99"]})
    found = matches_of({"a": 5.4657, "b": 9.364}, cells)
    assert {each.claim.row for each in found} == {("optim",)}
    assert {each.claim: each.same_as for each in repeats(cells, found)} == {
        "table1/vglm/a": "table1/optim/a",
        "table1/vglm/b": "table1/optim/b",
    }
