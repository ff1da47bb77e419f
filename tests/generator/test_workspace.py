import re
import shlex
import subprocess
from typing import get_args

import pytest

import graphgen
from graphgen.errors import GraphgenError
from graphgen.executor import RunOptions, execute
from graphgen.gates import audit_graph
from graphgen.gates.reports import FORMATS
from graphgen.gates.table import GATES
from graphgen.generator.check_command import check
from graphgen.generator.intake import stamp
from graphgen.generator.judging import Judge
from graphgen.generator.state import occupied, read_order
from graphgen.generator.workspace import write_example
from graphgen.model.experiments import Experiment
from graphgen.model.folder import load_graph
from graphgen.model.graph import Waiver, WaiverReason
from graphgen.model.ledger import Amendment
from graphgen.model.yaml_file import parse_yaml, read_yaml
from graphgen.reading import read_paper
from tests.generator.heavy_ball import GOOD, PAPER, UNWAIVED, write_into


@pytest.fixture
def hand_in(tmp_path):
    def run(paper=PAPER, out=tmp_path / "out"):
        return graphgen.generate(paper, out, workspace=tmp_path / "my work")

    assert run().report is None and not (tmp_path / "out").exists()
    return run


@pytest.fixture
def work(hand_in, tmp_path):
    return tmp_path / "my work"


def test_an_outside_author_can_follow_the_brief_to_a_verified_graph(work, tmp_path):
    def run(*words, **options):
        return subprocess.run([work / "check", *words], cwd=work, capture_output=True, text=True, **options)

    write_into(work, GOOD)
    assert "table1/plain/iterations  cell  value=726" in run("claims", "table1").stdout
    assert run("python", "-", input="import optim; print(optim.step(1, 0, 1, 1, 0))").stdout == "(0, -1)\n"
    command = re.search(r"^    (.* generate .*)$", (work / "BRIEF.md").read_text(), re.MULTILINE)[1]
    done = subprocess.run(shlex.split(command), cwd=work, capture_output=True, text=True)
    assert done.returncode == 0 and "heavy-ball: verified" in (work / "FINDINGS.md").read_text()
    assert load_graph(tmp_path / "out").graph.provenance == {"agent": "outside", "rounds": 1}


def test_amendments_are_kept_and_other_edits_of_the_ledger_are_not(hand_in, work, tmp_path):
    write_into(work, UNWAIVED)
    ledger = work / "graph/claims.yaml"
    amendment = "{action: add, claim: order, kind: ordering, position: {line: 33}, reason: In the caption.}"
    ledger.write_text(ledger.read_text().replace("726", "1") + f"amendments: [{amendment}]\n")
    hand_in()
    claims = load_graph(tmp_path / "out").claims
    assert claims["table1/plain/iterations"].value == 726 and "order" in claims


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("graph.yaml", "tasks: [\n", "not valid YAML"),
        ("graph.yaml", "", "should be a mapping"),
        ("graph.yaml", GOOD.replace("weight: 6", "wieght: 6", 1), "wieght"),
        ("claims.yaml", "amendmnts: []\n", "amendmnts"),
        ("reference/link.py", None, "not links"),
    ],
)
def test_whatever_is_broken_is_a_finding_in_the_authors_own_file(hand_in, work, name, text, said):
    write_into(work, GOOD)
    (work / "graph" / name).symlink_to(PAPER) if text is None else (work / "graph" / name).write_text(text)
    report = hand_in().report
    assert report.verdict == "rejected" and said in report.findings[0].message
    assert report.findings[0].position.file == str(work / "graph" / name)


def test_nothing_of_the_users_is_overwritten(hand_in, work, tmp_path):
    (tmp_path / "other.md").write_text(PAPER.read_text() + "More.\n")
    with pytest.raises(GraphgenError, match="for another paper"):
        hand_in(tmp_path / "other.md")
    with pytest.raises(GraphgenError, match="in the workspace"):
        hand_in(out=work / "graph")
    with occupied(work), pytest.raises(GraphgenError, match="another command"):
        hand_in()
    (work / "graph/graph.yaml").write_text("format: 1")
    hand_in()
    (tmp_path / "out/notes.txt").write_text("mine")
    with pytest.raises(GraphgenError, match="not as this workspace left it"):
        hand_in()
    with pytest.raises(GraphgenError, match="already exists"):
        graphgen.generate(PAPER, tmp_path / "new", workspace=tmp_path / "out")
    assert not (tmp_path / "out.record").exists()


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("# Mine.\r\nprovenance:\r\n  agent: expert\r\nid: a\r\n", True),
        ("\ufeff# Mine.\n\n\nid: a", True),
        ("{id: a, Provenance: {agent: expert}}", False),
    ],
)
def test_provenance_is_ours_and_moves_no_line(tmp_path, text, kept):
    file = tmp_path / "graph.yaml"
    file.write_bytes(text.encode())
    stamp(file, {"agent": "outside"})
    assert read_yaml(file).data == {"id": "a", "provenance": {"agent": "outside"}}
    assert not kept or (read_yaml(file).locate(("id",)).line == 4 and "# Mine." in file.read_text())


def test_the_brief_agrees_with_the_format(work):
    brief = (work / "BRIEF.md").read_text()
    assert not [word for word in (*GATES, *get_args(WaiverReason)) if f"`{word}`" not in brief] and "<<" not in brief
    assert not [key for key in set(Experiment.model_fields) - {"seeds"} if f"`{key}`" not in brief]
    blocks = [parse_yaml(block, "brief").data for block in re.findall(r"```yaml\n(.*?)```", brief, re.DOTALL)]
    shown = {key: value for block in blocks for key, value in block.items()}
    assert [Waiver(**each) for each in shown["waivers"]] and [Amendment(**each) for each in shown["amendments"]]


def test_the_worked_example_passes_the_static_gates_and_its_reference_scores_1(tmp_path):
    write_example(tmp_path / "example")
    graph = tmp_path / "example/graph"
    assert audit_graph(graph, paper=tmp_path / "example/paper.md", static_only=True).findings == ()
    assert execute(load_graph(graph), graph / "reference", RunOptions(seed=1)).confirmed_score == 1


def test_the_trained_example_is_verified_and_tells_its_rewrites_from_its_impostors(tmp_path):
    write_example(tmp_path / "example")
    home = tmp_path / "example/training"
    report = audit_graph(home / "graph", paper=home / "paper.md", verify=True)
    facts = report.gates["discrimination"].facts
    assert (report.verdict, report.findings, facts["margin"]) == ("verified", (), [])
    neighbours = facts["results"]["narrow-stripes"]["impostors"]["neighbours"]
    assert neighbours["status"] == "failed" and len(facts["rewrites"]) == 2
    assert re.search(r"broad-stripes +rewrite single-precision +passed +0\.\d+ +0\.\d+", FORMATS["text"]([report]))


def test_a_pdf_comes_with_its_pages_and_nothing_from_around_it(shared, tmp_path):
    graphgen.generate(shared / "papers/constrained-hmc/paper.pdf", tmp_path / "out", workspace=tmp_path / "work")
    paper = tmp_path / "work/paper"
    assert (paper / "pages/01.png").read_bytes().startswith(b"\x89PNG") and "<!-- page 2 -->" in (
        paper / "paper.md"
    ).read_text()
    assert [file.name for file in (paper / "original").iterdir()] == ["paper.pdf"]


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        (["audit", "--static"], 1, "graph/claims.yaml:"),
        (["pack"], 0, "## How you are scored"),
        (["explain", "mutation"], 0, "least_caught"),
        (["run", "metod"], 2, 'Did you mean "method"?'),
        (["run", "method"], 0, "2 of 2 tasks passed"),
        (["python", "../secret.py"], 2, "leads outside"),
        (["publish"], 2, "./check pack"),
    ],
)
def test_check_answers_in_the_authors_terms(work, words, status, said):
    write_into(work, UNWAIVED)
    reply = check(Judge(work, read_order(work), read_paper(PAPER)), words)
    assert reply[0] == status and said in reply[1]
