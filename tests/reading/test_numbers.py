import pytest
from hypothesis import given
from hypothesis import strategies as st

from graphgen.reading import parse_cell
from graphgen.reading.ids import numbered, slug


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("90.0 ± 0.5", {"value": 90, "precision": 0.1, "spread": 0.5}),
        ("90.0+/-0.5", {"value": 90, "spread": 0.5}),
        ("0.220 (0.013)", {"value": 0.22, "precision": 0.001, "spread": 0.013}),
        ("0.33 [0.14, 0.85]", {"value": 0.33, "low": 0.14, "high": 0.85}),
        ("4.5×10⁻⁷", {"value": 4.5e-7, "precision": 1e-8}),
        ("2.9 e 1", {"value": 29, "precision": 1}),
        ("(1.2 ± 0.1)×10^3", {"value": 1200, "spread": 100}),
        ("51.2(+1.8)", {"value": 51.2, "spread": None}),
        ("0.219 (3)", {"value": 0.219, "spread": None}),
        ("0.572 (4.5)", {"value": 0.572, "spread": None}),
        ("12,345", {"value": 12345, "precision": 1}),
        ("12\u2009345", {"value": 12345}),
        ("25 703 (26%)", {"value": 25703, "spread": None}),
        ("85%", {"value": 85, "unit": "%"}),
        ("−0.0457", {"value": -0.0457, "precision": 0.0001}),
        ("0.107***", {"value": 0.107}),
        ("3.1_0.2", {"value": 3.1, "spread": 0.2}),
        ("0.55 nA", {"value": 0.55, "unit": "nA"}),
        ("50 mV²", {"value": 50, "unit": "mV^2"}),
        ("3.5 mg/mL", {"value": 3.5, "unit": "mg/mL"}),
        ("1.8 million", {"value": 1.8, "unit": "million"}),
        ("1.00 ± NA", {"value": 1, "spread": None}),
        ("<0.001", {"value": 0.001, "high": 0.001}),
        ("↓ 0.3%", {"value": 0.3, "unit": "%"}),
        ("41.9 ▲0.7", {"value": 41.9, "spread": None}),
        ("81.2_+1.3", {"value": 81.2, "spread": None}),
        ("81.2 -1.3", {"value": 81.2, "spread": None}),
        ("41.2^+0.8_-0.3", {"value": 41.2, "low": 40.9, "high": 42}),
        ("41.2 ± 0.3 ± 0.1", {"value": 41.2, "spread": 0.3}),
        ("41.2 (SD = 0.3)", {"value": 41.2, "spread": 0.3}),
        ("41.2 [±0.3]", {"value": 41.2, "spread": 0.3}),
        ("0.37k^(‡)", {"value": 0.37, "unit": "k"}),
        ("0.85 •", {"value": 0.85}),
        ("412^7", {"value": 412}),
        ("9.479e^-5", {"value": 9.479e-5, "precision": 1e-8}),
    ],
)
def test_a_cell_is_read_as_printed(text, facts):
    (quantity,) = parse_cell(text)
    assert {key: getattr(quantity, key) for key in facts} == facts


def test_a_cell_may_hold_several_numbers():
    assert [(each.name, each.value) for each in parse_cell("21.6 / 23.2")] == [("1", 21.6), ("2", 23.2)]
    assert [each.value for each in parse_cell("0.68x,0.27x")] == [0.68, 0.27]
    assert [(each.name, each.value) for each in parse_cell("- / 23.2")] == [("2", 23.2)]
    assert [(each.name, each.value) for each in parse_cell("-0.99 - 0.99")] == [("low", -0.99), ("high", 0.99)]


@pytest.mark.parametrize("text", ["2^7", "224^2", "90 × 90"])
def test_a_power_or_a_size_is_no_number_with_a_mark(text):
    assert parse_cell(text) == ()


@pytest.mark.parametrize(
    "text", ["NA", "–", "", "ResNet-50", "2(n-1)", "2^(n-1)", "28.70.8", "3.63e-", "1e999", "(12,34)", "1:30", "32×32"]
)
def test_no_number_is_invented(text):
    assert parse_cell(text) == ()


@given(st.text("0123456789.,-+±()[]/ e×^_%<*", max_size=20))
def test_what_is_read_is_printed(text):
    assert all(set(quantity.printed) & set("0123456789") for quantity in parse_cell(text))


@given(st.decimals(-(10**6), 10**6, places=3))
def test_a_number_reads_back(number):
    (quantity,) = parse_cell(f"{number:,}")
    assert (quantity.value, quantity.precision) == (float(number), 0.001)


def test_ids_do_not_depend_on_a_formats_spelling():
    assert slug("α_1") == slug("α₁") == slug("α1") == "alpha1"
    assert [slug("K = 10^9"), slug("RoBERTa_base"), slug("8×7B")] == ["k-1e9", "roberta-base", "8x7b"]
    assert [numbered("table", number) for number in ("IV", "S.1", "2")] == ["table4", "table-s1", "table2"]
