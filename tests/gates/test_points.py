"""A graph for a paper whose only results are the points of a figure."""

import pytest

from graphgen.model.yaml_file import dump_yaml
from tests.reading import papers

PLOT = r"""\begin{figure}\begin{tikzpicture}\begin{axis}
\addplot coordinates {(1,90.5) (2,91.5) (3,92.5)};\addlegendentry{Ours}
\end{axis}\end{tikzpicture}\caption{Accuracy, which reaches 92.5.}\end{figure}"""


@pytest.fixture
def plotted(specimen, tmp_path):
    ledger = papers.latex(tmp_path, PLOT).ledger
    check = {"kind": "metric", "experiment": "run", "expect": {"best": "figure1/ours/3"}, "tolerance": {"abs": 0.5}}
    graph = {"format": 1, "id": "plotted", "title": "Plotted", "experiments": {"run": {"call": "study:run"}}}
    graph["tasks"] = [{"id": "best", "title": "Reach the best accuracy", "category": "benchmark", "check": check}]
    (folder := tmp_path / "plotted").mkdir()
    (folder / "graph.yaml").write_text(dump_yaml(graph))
    (folder / "claims.yaml").write_text(dump_yaml(ledger.plain()))
    return specimen(folder, paper=tmp_path / "paper.tex")


def test_a_point_covers_its_figure_and_the_others_are_only_counted(plotted):
    facts = plotted.audit("claim-coverage").gates["claim-coverage"].facts
    assert facts["coverage"] == 1
    assert facts["not_required"] == {"point": {"covered": 1, "missed": 2}}
    assert list(facts["claims"]) == ["figure1", "figure1/ours/3"]


def test_an_amended_point_covers_no_figure(plotted):
    plotted.amend("figure1/ours/1", printed="92.5", value=92.5)
    plotted["best"]["check"]["expect"] = {"best": "figure1/ours/1"}
    assert "figure1 is neither checked nor waived" in plotted.said("claim-coverage")


@pytest.mark.parametrize(("key", "value"), [("x", 30), ("value", 95), ("precision", 5), ("panel", "(b)")])
def test_a_point_is_grounded_like_any_claim(plotted, key, value):
    assert not plotted.findings("grounding")
    plotted.claim("figure1/ours/3")[key] = value
    assert f"has the {key}" in plotted.said("grounding")


def test_no_number_repeats_a_point(plotted):
    plotted.amend("figure1/ours/2", "same_as", same_as="figure1/ours/3")
    assert "some point of a figure fits almost any number" in plotted.said("grounding")


@pytest.mark.parametrize(("band", "said"), [(0.5, ""), (0.01, "narrower than"), (10, "so wide")])
def test_a_band_lies_between_the_points_precision_and_the_range_of_its_plot(plotted, band, said):
    plotted["best"]["check"]["tolerance"] = {"abs": band}
    assert said in plotted.said("tolerance") if said else not plotted.findings("tolerance")
