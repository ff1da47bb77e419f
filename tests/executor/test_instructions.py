from pathlib import Path

import pytest

from graphgen.executor.claim_labels import label_of
from graphgen.executor.instructions import instructions
from graphgen.model.folder import load_graph
from graphgen.model.ledger import Claim


def test_the_solver_is_told_what_the_other_settings_ask():
    text = instructions(load_graph(Path(__file__).parent.parent / "examples/heavy-ball"))
    assert text.count("always passed every parameter of its setting") == 1
    assert text.count("must match a correct implementation") == 2
    assert "see Equation 2 in the paper" in text and '(Table 1, row "' in text and "table1/" not in text
    assert text.count("Their order is not asked there") == 1
    assert text.index("Their order") > text.index("`heavy_ball` < `overshoot`")


@pytest.mark.parametrize(
    ("claim", "label"),
    [
        ({"id": "equation3.1", "kind": "equation"}, "Equation 3.1"),
        ({"id": "outer.ball.algorithm2", "kind": "algorithm"}, "Algorithm 2"),
        (
            {"id": "table-s1/a/b", "kind": "cell", "row": ["Ours", "k_1"], "column": ["<b>"]},
            r'Table S1, row "Ours / k\_1", column "\<b>"',
        ),
        (
            {"id": "figure2/a/td/100", "kind": "point", "row": ["TD"], "x": 100.0, "panel": "a"},
            'Figure 2, panel "a", the series "TD" at 100',
        ),
        (
            {"id": "text/results/gain", "kind": "number", "row": ["gain"], "position": {"page": 4}},
            'the text, "gain", page 4',
        ),
    ],
)
def test_a_claim_goes_by_the_papers_own_label(claim, label):
    assert label_of(Claim(**claim)) == label
