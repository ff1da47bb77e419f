"""Floors on the figures of benchmarks/figure_accuracy.py."""

import json

import pytest

from benchmarks import figure_accuracy as accuracy
from graphgen.reading import read_paper

TRUTH = {truth["paper"].split("/")[1]: truth for truth in json.loads(accuracy.PAPERS.read_text("utf-8"))}


@pytest.mark.parametrize(
    ("tool", "form", "style"),
    [("matplotlib", "pdf", "ggplot"), ("matplotlib", "svg", "default"), ("pgfplots", "tex", "")],
)
def test_figures_of_known_data_are_read(tmp_path, tool, form, style):
    counts = accuracy.measure(tool, form, [style], 3, tmp_path)
    assert counts["right"] >= 0.98 * counts["wanted"] > 100
    assert counts["invented"] < 0.01 * counts["read"]
    assert counts["bars_right"] == counts["bars"] > 0


@pytest.mark.parametrize("name", ["gzip-knn", "fan"])
def test_a_paper_plots_the_numbers_that_it_prints(shared, name):
    counts = accuracy.measure_paper(TRUTH[name], shared)
    assert counts["right"] == counts["wanted"] == counts["read"]


def test_the_curves_of_lc_etd_end_at_its_stated_fixed_points(shared):
    claims = read_paper(shared / "ml-papers/lc-etd/paper.pdf").ledger.amended()
    for name, stated in {"off-policy-td": 1.523, "etd-beta-etd": 1.251}.items():
        point = claims[f"figure2/a/{name}/100"]
        assert abs(point.value - stated) <= point.precision <= 0.002
    assert (point.row, point.column, point.x) == (("ETD(β) (ETD)",), ("Steps / 1000", ""), 100)
    assert point.panel == "(a) Best learning curves"
    # The text of Figure 6 is outlines, with the minus signs of its powers of ten drawn last.
    outlined = claims["figure6/etd-beta/beta-0.0/100"]
    assert outlined.log == "y" and 0.2 < outlined.value < 0.3
