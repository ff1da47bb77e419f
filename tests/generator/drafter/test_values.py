import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from graphgen.executor.inside.wire import encode
from graphgen.executor.values import from_wire
from graphgen.generator.drafter import values
from graphgen.generator.drafter.draws import ranges_for
from graphgen.generator.drafter.inside.arguments import as_namespace
from graphgen.generator.drafter.shipped.drawing import blend, build, jitter

SEEDS = st.integers(0, 10**6)


@pytest.mark.parametrize("dtype", ["float64", "float32", "int64", "uint8", "bool"])
def test_a_readable_array_is_the_same_array(dtype):
    array = np.arange(6).reshape(2, 3).astype(dtype)
    spelt = values.readable(encode(array))
    for back in (from_wire(spelt), build(spelt)):
        assert back.dtype == array.dtype
        assert (back == array).all()


def test_settings_whose_missing_attribute_is_a_key_error_are_data():
    class Configuration(dict):
        __getattr__ = dict.__getitem__

    assert as_namespace(Configuration(rate=0.1, model=object())) == {"rate": 0.1}


def test_shrinking_keeps_the_relations_between_lengths():
    args = {"counts": [[1] * 7] * 120, "cuts": [0.5] * 6, "weights": [1 / 120] * 120, "n": 120}
    small = next(values.shrunk(args))
    assert len(small["counts"]) == len(small["weights"]) == small["n"] < 10
    assert len(small["counts"][0]) == len(small["cuts"]) + 1 < small["n"]
    assert sum(small["weights"]) == pytest.approx(1)


@given(SEEDS)
def test_fresh_data_keeps_order_symmetry_and_unit_sums(seed):
    one = {"t": [1.0, 1.1, 5.0], "p": [0.2, 0.8], "c": [[2.0, 0.5], [0.5, 3.0]], "k": "x"}
    other = {"t": [0.0, 4.0, 4.5], "p": [0.6, 0.4], "c": [[1.0, 0.1], [0.1, 9.0]], "k": "x"}
    for fresh in (jitter(one, random.Random(seed)), blend([one, other], random.Random(seed))):
        assert fresh not in (one, other)
        assert fresh["t"] == sorted(fresh["t"])
        assert sum(fresh["p"]) == pytest.approx(1)
        assert fresh["c"][0][1] == fresh["c"][1][0]


def test_arguments_that_bound_each_other_are_not_drawn_apart():
    assert ranges_for([{"k": 1, "n": 3}, {"k": 5, "n": 9}, {"k": 2, "n": 2}]) is None
    ranges = ranges_for([{"x": 0.0, "link": "logit"}, {"x": 1.0, "link": "probit"}])
    assert 0 <= ranges["x"].between[0] < ranges["x"].between[1] <= 1
    assert ranges["link"].one_of == ("logit", "probit")
