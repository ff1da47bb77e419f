"""Values change, and all else in the file stays."""

import pytest

from graphgen.errors import GraphgenError
from graphgen.model.yaml_editing import with_values

TEXT = """\
# Ünï ± code
a: &first
  band: &close {abs: 3}   # why
  Count: 2
  words: >-
    Some text.

b: {band: *close, other: [1, {x: 1}]}
c:
  <<: *first
  own: 1  # mine
d: *first
"""


@pytest.mark.parametrize("saved", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")])
@pytest.mark.parametrize(
    ("values", "edits"),
    [
        ({("b", "band"): "printed"}, {"band: *close": "band: printed"}),
        ({("b", "other", 1, "y"): 1e-6}, {"{x: 1}": "{x: 1, y: 1.0e-06}"}),
        ({("c", "count"): 5}, {"# mine\n": "# mine\n  Count: 5\n"}),
        ({(key, "band"): {"abs": 4} for key in "abcd"}, {"abs: 3": "abs: 4"}),
        ({(key, "band"): {"y": {"rel": 1}} for key in "abcd"}, {"{abs: 3}": "{y: {rel: 1}}"}),
        ({(key, "new"): 1 for key in "acd"}, {"text.\n": "text.\n  new: 1\n"}),
        ({(key, "band"): {"abs": 4} for key in "acd"}, {"abs: 3": "abs: 4", "band: *close": "band: {abs: 3}"}),
    ],
)
def test_only_the_named_values_change(saved, values, edits):
    expected = TEXT
    for old, new in edits.items():
        expected = expected.replace(old, new)
    assert with_values(saved(TEXT), "f", values) == saved(expected)


def test_a_comment_inside_a_replaced_value_is_kept():
    assert with_values("a:\n  x: 1  # one\n  y: 2\nb: 1\n", "f", {("a",): {"z": 3}}) == "a:\n  {z: 3}  # one\nb: 1\n"


def test_an_anchor_is_never_lost():
    with pytest.raises(GraphgenError, match="anchor"):
        with_values("a: {x: &n 1}\nb: *n\n", "f", {("a",): 2})
