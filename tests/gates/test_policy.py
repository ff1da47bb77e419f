"""Each threshold is stated in default.yaml, and can be changed by a file."""

import pytest
import yaml

from graphgen.errors import GraphgenError
from graphgen.gates.framework.policy import DEFAULT_FILE, load_policy


@pytest.fixture
def policy(tmp_path):
    def write(text):
        (tmp_path / "policy.yaml").write_text(f"format: 1\n{text}\n")
        return tmp_path / "policy.yaml"

    return write


def test_every_threshold_is_stated():
    stated = yaml.safe_load(DEFAULT_FILE.read_text())
    assert load_policy().model_dump(mode="json") == stated


def test_a_policy_decides_how_short_a_leak_may_be(specimen, policy):
    ball = specimen("heavy-ball")
    ball["step-right"]["details"] = "velocity = beta * v - rate * grad\nreturn (x + velocity, velocity)"
    assert "gives the solver the reference's `step`" in ball.said("leakage")
    assert not ball.said("leakage", policy=policy("leakage: {shortest_quoted: 500}"))


def test_a_policy_decides_how_wide_a_band_may_always_be(specimen, policy):
    ball = specimen("heavy-ball")
    ball["iterations"]["check"]["tolerance"] = {"abs": 100}
    assert ball.said("tolerance")
    assert not ball.said("tolerance", policy=policy("tolerance: {printed_units: 200}"))


def test_a_change_to_a_later_threshold_shows_in_the_label(policy):
    changes = (
        "mutation: {probes: 13}",
        "mutation: {probes: 14}",
        "leakage: {by_chance: 0.5}",
        "mutation: {probes: 12}",
    )
    labels = [load_policy(policy(change)).label for change in changes]
    assert len(set(labels)) == 4 and labels[-1] == load_policy(policy("")).label


def test_a_policy_under_which_no_guess_could_be_found_is_refused(policy):
    with pytest.raises(GraphgenError, match="most_variant_draws"):
        load_policy(policy("free-credit: {variants: 20}"))
