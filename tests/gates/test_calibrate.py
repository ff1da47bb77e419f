"""`calibrate` proposes what honest solutions need, and no more than keeps wrong ones out."""

import random

import pytest

import graphgen
from graphgen.gates.calibration.noise import BandNoise, Miss, MissSample
from tests.executor.building import write
from tests.gates.test_discrimination import audited, single

WILD = "80 + 60 * sin(n - 4000)"


def noise(deviation):
    return f" + random.Random(seed).gauss(0, {deviation})"


def changes(found):
    return {change.path[-1]: change.value for change in found.changes}


def test_a_band_fitted_to_a_few_runs_is_missed_as_seldom_as_it_says():
    chance, missed = random.Random(0), 0
    for _ in range(400):
        sample = MissSample(misses=[Miss(chance.gauss(0.3, 1), 0, 0.01) for _ in range(6)], runs=6)
        size = BandNoise("tolerance", "y", {"": sample}).least(lambda size: lambda _: size, 0.05)
        missed += abs(chance.gauss(0.3, 1)) > size
    assert 0.015 < missed / 400 < 0.07


def test_what_is_deterministic_is_left_alone_after_three_seeds(tmp_path):
    found = graphgen.calibrate(single(tmp_path, WILD, "80.0", 0.3), write=True)
    assert (found.risk, found.changes, found.tasks[0].seeds, found.written) == (0, (), 3, False)


def test_variants_get_room_for_two_independent_noises(tmp_path):
    graph = single(tmp_path, WILD + noise(0.5), "80.0", 0.3, repeats=1)
    found = graphgen.calibrate(graph, write=True)
    stated, varied = (changes(found)[key]["abs"] for key in ("tolerance", "variant_tolerance"))
    assert found.before > 0.5 and found.fair and 1.1 < stated < varied < 3.6
    assert not graphgen.calibrate(graph).changes


def test_no_band_is_widened_past_a_guesser_or_an_impostor(tmp_path):
    guessable = single(tmp_path / "a", "80 * (n / 4000) ** 0.25" + noise(0.5), "80.0", 0.1, seeds=1)
    near = single(tmp_path / "b", WILD + noise(2), "80.0", 0.5, repeats=1)
    code = (near / "reference/run.py").read_text()
    write(near, {"checks/impostors/biased/run.py": code.replace("80 + 60", "81.2 + 60")})
    for graph, name in [(guessable, "formula"), (near, "biased")]:
        found = graphgen.calibrate(graph, write=True, seeds=4)
        assert not found.fair and any(f'"{name}"' in note for note in found.notes)
        assert audited(graph)[1]["margin"] == []


def test_a_number_that_does_not_come_out_is_held_to_the_reference_and_not_banded_in(tmp_path):
    found = graphgen.calibrate(single(tmp_path, WILD, "90.0", 0.3))
    assert changes(found) == {"against": "reference", "why": "not-reproduced"}
    assert (found.before, found.risk) == (1, 0)


def test_a_published_graph_is_not_written_to():
    with pytest.raises(graphgen.GraphgenError, match="never changed"):
        graphgen.calibrate("budworm-ordinal", write=True)
