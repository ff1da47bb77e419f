"""The data of a page, where no browser is needed to judge it."""

import json
from statistics import fmean

import pytest

import graphgen
from graphgen.errors import GraphgenError
from graphgen.library import published
from graphgen.model.findings import Report
from graphgen.model.folder import load_graph
from graphgen.model.levels import at_level
from graphgen.views.citations import citations
from graphgen.views.claims import shares
from graphgen.views.prose import prose
from graphgen.views.safe_summaries import safe_summary
from graphgen.views.view import View
from tests.views.crowded import MANIFEST, crowded_graph, crowded_run
from tests.views.samples import leaf, make_graph


@pytest.fixture(scope="module")
def graph(tmp_path_factory):
    return crowded_graph(tmp_path_factory.mktemp("crowded") / "graph")


def exported(graph, tmp_path, **options):
    report = Report(format=1, graph="crowded", digest=load_graph(graph).digest, verdict="incomplete", policy="default")
    return graphgen.export(graph, tmp_path / "out.json", audit=report, **options).read_text()


def test_every_shipped_graph_has_counts_that_give_its_shares_kinds_of_warning_and_a_citation():
    for folder in map(load_graph, published()):
        if found := shares(View(folder, folder.audit)):
            sizes = [
                (each, sum(each.get(key, 0) for key in ("covered", "held", "waived", "missed")))
                for each in found["groups"]
            ]
            for share, states in {"coverage": ["covered"], "checked": ["covered", "held"]}.items():
                mean = fmean(sum(each.get(state, 0) for state in states) / size for each, size in sizes if size)
                assert (
                    found[share] <= mean + 1e-5
                    if folder.ledger.amendments
                    else found[share] == pytest.approx(mean, abs=1e-5)
                )
        withheld = [each for each in folder.audit.findings if each.gate in ("reference", "mutation", "discrimination")]
        assert not [each.message for each in withheld if safe_summary(each).endswith("a problem.")]
        if folder.graph.origin == "paper":
            assert all(citations(folder)[0][key] for key in ("title", "authors", "year")), folder.graph.id


def test_the_references_numbers_and_a_trials_code_need_hidden(graph, tmp_path):
    secrets, run = ["771001", "771002", "771234.5", "77123.45"], crowded_run(graph)
    shown, whole = (exported(graph, tmp_path, run=run, hidden=hidden) for hidden in (False, True))
    assert [(secret in shown, secret in whole) for secret in secrets] == [(False, True)] * 4
    assert "a shape differs" in shown


def test_a_run_at_the_level_open_is_drawn_on_its_own_tree(graph, tmp_path):
    guided, tree = crowded_run(graph), at_level(load_graph(graph), "open").tree
    run = guided.model_copy(update={"level": "open", "tasks": {each.id: guided.tasks[each.id] for each in tree.leaves}})
    assert [task["effective_weight"] for task in json.loads(exported(graph, tmp_path, run=run))["tasks"]] == [0.25] * 4
    assert "(scaled graph, level open)" in graphgen.show(graph, run=run).plain
    with pytest.raises(GraphgenError, match="at the level `guided`, and the other at `open`"):
        exported(graph, tmp_path, run=run, against=guided)


def test_ones_own_graph_is_cited_from_a_manifest_of_its_name(tmp_path, monkeypatch):
    monkeypatch.setenv("GRAPHGEN_PAPERS", str(tmp_path))
    folder = load_graph(make_graph(tmp_path / "deep" / "library" / "g", leaf("a")))
    assert citations(folder) == []
    (tmp_path / "sample.yaml").write_text(MANIFEST.replace("doi: 10.1000/xyz", "url: 'javascript:alert(1)'"), "utf-8")
    assert [(each["year"], each["url"]) for each in citations(folder)] == [(2021, None)]
    (tmp_path / "sample.yaml").write_text(MANIFEST.replace("2021", "soon"), "utf-8")
    assert citations(folder)[0]["problem"].startswith("sample.yaml cannot be read")


@pytest.mark.parametrize("text", ["2*x*y and __init__.py", "<script>x</script>", "[a](file:///etc/passwd)", "[a](b)"])
def test_what_only_looks_like_markdown_stays_as_typed(text):
    ((tag, _, *parts),) = prose(text)
    assert (tag, "".join(parts)) == ("p", text)
