import codecs
import json
import shutil

import pytest

import graphgen
from graphgen.errors import GraphgenError
from graphgen.model.findings import Report
from graphgen.model.folder import load_graph
from tests.reports import PASSED_GATES
from tests.views.samples import HEAVY_BALL, MARKUP, edited, leaf, make_graph


def shelve(library, name, *changes):
    """A copy of the example with an audit.json that says `verified`."""
    path = edited(HEAVY_BALL, library / name, ("id: heavy-ball", f"id: {name}"), *changes)
    report = Report(
        format=1, graph=name, digest=load_graph(path).digest, verdict="verified", policy="default", gates=PASSED_GATES
    )
    (path / "audit.json").write_text(report.model_dump_json())
    return path


def test_export_names_its_file_or_prints(cli, tmp_path):
    assert cli("export", HEAVY_BALL).stdout == "Wrote heavy-ball.html\n"
    assert (tmp_path / "heavy-ball.html").read_text().startswith("<!doctype html>")
    assert "setup -> " in cli("export", HEAVY_BALL, "--to", "DOT", "--out", "-").stdout


def test_show_draws_the_tree_and_the_costliest_failure(cli, failed_run):
    lines = cli("show", HEAVY_BALL, "--run", failed_run).stdout.splitlines()
    assert any("33.3%" in line and "✗ failed" in line and "└─ One step follows" in line for line in lines)
    assert lines[-1] == "Costliest failure: step-right, worth 33.3%, and it held up 53.3% more."


def test_show_keeps_a_task_to_its_line():
    assert max(map(len, graphgen.show(HEAVY_BALL, width=60).plain.splitlines())) == 60
    assert "step-right" not in graphgen.show(HEAVY_BALL, depth=1).plain


@pytest.mark.parametrize(
    ("out", "options", "message"),
    [
        ("out", {"to": "gif"}, 'no format "gif"'),
        ("out.txt", {}, "does not tell the format"),
        ("out.html", {"subtree": "methd"}, 'Did you mean "method"'),
        ("out.html", {"depth": 0}, "would show nothing"),
        ("out.dot", {"against": HEAVY_BALL}, "no use for --against"),
        ("out.html", {"run": HEAVY_BALL}, "not a finished run"),
        ("out.html", {"run": HEAVY_BALL / "graph.yaml"}, r"graph.yaml:\d+:\d+: error: this is not a finished run"),
        ("out.html", {"audit": HEAVY_BALL / "claims.yaml"}, "not an audit"),
        ("out.html", {"against": "run.json"}, "only with another run"),
        ("", {"to": "html"}, "is a folder"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(tmp_path, out, options, message):
    with pytest.raises(GraphgenError, match=message):
        graphgen.export(HEAVY_BALL, tmp_path / out, **options)
    assert not list(tmp_path.iterdir())


def test_a_run_is_not_drawn_on_another_graph_or_version(tmp_path, failed_run):
    with pytest.raises(GraphgenError, match="another version"):
        graphgen.show(edited(HEAVY_BALL, tmp_path / "a", ("weight: 5", "weight: 4")), run=failed_run)
    with pytest.raises(GraphgenError, match='a run of "heavy-ball"'):
        graphgen.show(make_graph(tmp_path / "b", leaf("a")), run=failed_run)


def test_an_export_cannot_overwrite_what_it_reads(tmp_path, failed_run):
    graph, run = edited(HEAVY_BALL, tmp_path / "graph"), shutil.copytree(failed_run, tmp_path / "run")
    for out in (graph / "audit.json", graph / "inputs" / "graph.json", run / "run.json"):
        with pytest.raises(GraphgenError, match="would change what is exported"):
            graphgen.export(graph, out, run=run)


def test_a_run_saved_on_windows_reads_the_same(tmp_path, failed_run):
    (tmp_path / "run.json").write_bytes(
        codecs.BOM_UTF8 + (failed_run / "run.json").read_bytes().replace(b"\n", b"\r\n")
    )
    assert graphgen.show(HEAVY_BALL, run=tmp_path / "run.json") == graphgen.show(HEAVY_BALL, run=failed_run)


def test_a_published_verdict_is_shown_only_for_the_version_that_earned_it(tmp_path):
    def verdict(graph):
        path = graphgen.export(graph, tmp_path / "out.json", library=tmp_path / "library")
        return json.loads(path.read_text())["audit"]["verdict"]

    published = shelve(tmp_path / "library", "one")
    assert verdict("one") == verdict(edited(HEAVY_BALL, tmp_path / "twin", ("id: heavy-ball", "id: one"))) == "verified"
    assert verdict(edited(published, tmp_path / "edited", ("The optimiser", "The step"))) == "incomplete"
    assert verdict(shelve(tmp_path / "library", "forged", ("weight: 2", "weight: 2000"))) == "rejected"


def test_a_saved_audit_is_shown_on_its_own_version_only(cli, tmp_path):
    (tmp_path / "saved.json").write_text(cli("audit", HEAVY_BALL, "--gate", "tolerance", "--format", "json").stdout)
    path = graphgen.export(HEAVY_BALL, tmp_path / "out.json", audit=tmp_path / "saved.json")
    passed = [gate["name"] for gate in json.loads(path.read_text())["audit"]["gates"] if gate["status"] == "passed"]
    assert passed == ["structure", "tolerance"]
    with pytest.raises(GraphgenError, match="another version"):
        graphgen.export(make_graph(tmp_path / "other", leaf("a")), path, audit=tmp_path / "saved.json")


def test_a_site_leads_to_each_graph_and_back(cli, tmp_path, visit):
    shelve(tmp_path / "library", "index", ("Heavy-ball descent on ill-conditioned quadratics", json.dumps(MARKUP)))
    shelve(tmp_path / "library", "other")
    assert cli("site", "--library", "library", "--out", "site").stdout == "Wrote site/index.html\n"
    page = visit(tmp_path / "site" / "index.html")
    page.get_by_role("searchbox").fill("IMG")
    assert page.locator(".card:visible h2").all_text_contents() == [MARKUP]
    page.locator(".card:visible").click()
    assert "verified" in page.locator(".verdict").text_content()
    page.get_by_role("link", name="Library").click()
    page.get_by_role("heading", name="Graph library").wait_for()


def test_a_site_replaces_its_own_pages_and_no_others(tmp_path):
    library, site = tmp_path / "library", tmp_path / "site"
    withdrawn, _ = shelve(library, "one"), shelve(library, "two")
    graphgen.site(site, library=library)
    (site / "graphs" / "mine.html").write_text("mine")
    shutil.rmtree(withdrawn)
    graphgen.site(site, library=library)
    assert sorted(page.name for page in (site / "graphs").iterdir()) == ["mine.html", "two.html"]
    (site / "index.html").write_text("mine")
    with pytest.raises(GraphgenError, match="in the way"):
        graphgen.site(site, library=library)
