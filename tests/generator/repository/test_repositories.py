"""From a repository as its authors left it to a graph, in the real sandbox."""

import json

import pytest

import graphgen
from graphgen.model.folder import load_graph
from tests.evaluation.batch.cluster import cluster
from tests.generator.repository.samples import FLAGS, PAPER, notebook, write

SOLUTION = {
    "solver.py": "def step(position, velocity, options):\n"
    "    velocity = velocity * options.momentum - position * options.rate\n"
    "    return [velocity + position, velocity]\n",
    "experiments.py": "from types import SimpleNamespace\nfrom solver import step\n"
    "def run_descent(method, rate, steps):\n"
    "    state, options = (1, 0), SimpleNamespace(rate=rate, momentum=0.06 * (method == 'momentum'))\n"
    "    for _ in range(steps):\n        state = step(*state, options)\n"
    "    return {'final_error': abs(state[0])}\n",
}
DESCENT = "def descend(rate, steps):\n    return (1 - rate) ** steps\n"


def draft(tmp_path, files, **options):
    write(tmp_path, {"paper.md": PAPER})
    code = write(tmp_path / "code", files)
    return graphgen.generate(tmp_path / "paper.md", tmp_path / "g", reference=code, **options)


def said(done):
    return " ".join(f"{note.message} {note.fix}" for note in done.notes)


def test_a_script_with_flags_gives_an_accepted_graph_that_another_implementation_passes(tmp_path):
    done = draft(tmp_path, FLAGS)
    assert done.report.verdict == "accepted"
    graph = load_graph(done.path).graph
    # The README runs one method, and the paper's table names the other.
    assert [each.params for each in graph.experiments.values()] == [
        {"method": method, "rate": 0.05, "steps": 20} for method in ("plain", "momentum")
    ]
    assert all(each.vary for each in graph.experiments.values())
    assert graph.provenance["repository"]["licence"] == "MIT"
    assert [waiver.reason for waiver in graph.waivers] == ["quoted"]
    assert [path.name for path in done.path.rglob("*.txt")] == ["start.txt"] * 2
    assert "blanks to fill in" in said(done)
    assert "no task for solver:coin (it draws from a global random generator), solver:distance" in said(done)

    solution = write(tmp_path / "solution", SOLUTION)
    assert graphgen.run(done.path, solution, draft=True, seed=1).score == 1
    write(
        solution,
        {"experiments.py": SOLUTION["experiments.py"].replace("rate=rate", "rate=0.05").replace("(steps", "(20")},
    )
    results = graphgen.run(done.path, solution, draft=True, seed=1).tasks
    assert {results[task].status for task in results if task.startswith("table1")} == {"unearned"}


def test_a_notebook_is_cut_short_where_it_fails_and_its_constants_are_parameters(tmp_path):
    cells = ["%load_ext autoreload\nRATE, STEPS = 0.05, 20", DESCENT, "plain_error = descend(RATE, STEPS)\nplain_error"]
    done = draft(tmp_path, {"My analysis.ipynb": notebook(*cells, "open('/Users/me/more.csv')")})
    folder = load_graph(done.path)
    assert folder.graph.experiments["my_analysis"].params == {"rate": 0.05, "steps": 20}
    assert folder.tree.by_id["descend"].task.check.call == "My_analysis:descend"
    assert "which then reads /Users/me/more.csv" in said(done)
    assert "has no licence" in said(done)
    published = graphgen.publish(done.path, tmp_path / "paper.md", library=tmp_path / "library")
    assert "code has no licence" in published.report.findings[-1].message


def test_a_long_run_is_scaled_down_by_its_configuration_and_held_to_the_reference(tmp_path):
    script = (
        f"import json\n{DESCENT}def main():\n    settings = json.load(open('config.json'))\n"
        "    total = sum(descend(settings['sgd']['rate'], 10) for _ in range(settings['runs']))\n"
        "    json.dump({'plain': {'error': total / settings['runs']}}, open('out/result.json', 'w'))\n"
        "if __name__ == '__main__':\n    main()\n"
    )
    files = {"main.py": script, "config.json": json.dumps({"runs": 10**7, "sgd": {"rate": 0.05}})}
    done = draft(tmp_path, files, seconds=0.3)
    folder = load_graph(done.path)
    experiment, check = folder.graph.experiments["main"], folder.tree.leaves[-1].task.check
    assert experiment.params["runs"] < 10**6
    assert experiment.full.params == {"runs": 10**7}
    assert (check.against, check.why, list(check.expect.values())) == (
        "reference",
        "over-budget",
        ["table1/plain/error"],
    )
    assert "scaled down (runs from 10000000 to" in said(done)
    assert not (done.path / "inputs").exists()


def test_a_figure_of_one_curve_is_checked_by_its_course(tmp_path):
    script = f"import matplotlib.pylab as plt\nrate = 0.05\n{DESCENT}"
    script += "plt.plot([descend(rate, n) for n in range(30)])\nplt.savefig('decay.pdf')\n"
    paper = "# Damped descent\n\nThe error falls.\n\n![Figure 1: The error at each step.](decay.pdf)\n"
    write(tmp_path, {"paper.md": paper, "code/draw.py": script})
    done = graphgen.generate(tmp_path / "paper.md", tmp_path / "g", reference=tmp_path / "code", seconds=0.5)
    check = load_graph(done.path).tree.leaves[-1].task.check
    assert check.ascending == tuple(f"figure1.panel1.curve.{part}_third" for part in ("last", "middle", "first"))
    assert done.report.verdict == "accepted"


def test_a_network_that_asks_for_cuda_is_traced_into_a_model_contract(tmp_path):
    script = """\
import torch
class Net(torch.nn.Module):
    def __init__(self, width, classes):
        super().__init__()
        self.hidden, self.out = torch.nn.Linear(width, 3), torch.nn.Linear(3, classes)
    def forward(self, x):
        return self.out(torch.tanh(self.hidden(x)))
net = Net(300, 4).cuda()
x, labels = torch.randn(64, 300, device="cuda:0"), torch.arange(64).to("cuda") % 4
print("loss:", torch.nn.CrossEntropyLoss()(net(x), labels).item())
"""
    write(tmp_path, {"paper.md": PAPER, "code/train.py": script})
    place = tmp_path / "work"
    graphgen.generate(tmp_path / "paper.md", tmp_path / "g", reference=tmp_path / "code", workspace=place, seconds=5)
    task = load_graph(place / "graph").tree.by_id["net"].task
    assert (task.check.kind, task.check.args, task.check.parameters) == ("model", {"width": 5, "classes": 4}, 34)
    assert task.check.draw["x"].shape == (3, 5)
    assert "cross_entropy" in task.check.loss.reduction


@pytest.mark.slow
def test_a_large_sparse_graph_gives_cases_with_edges_and_a_symbolic_tensor_stops_no_trace(tmp_path):
    script = """\
import argparse
import numpy as np
import scipy.sparse as sp
class _Symbolic:
    def __array__(self, *args, **kwargs):
        raise NotImplementedError("it has no value yet")
def scaled(tensor, by):
    return by
def normalise(links):
    links = sp.csr_matrix(links)
    return sp.diags(1 / np.ravel(links.sum(1))) @ links
parser = argparse.ArgumentParser()
parser.add_argument("--method", choices=["plain", "momentum"], default="plain")
parser.add_argument("--rate", type=float, default=0.2)
args = parser.parse_args()
star = sp.coo_matrix((np.ones(60), (np.full(60, 900), np.arange(500, 560))), (1000, 1000))
error = normalise(star + star.T + sp.eye(1000))[500, 900] * scaled(_Symbolic(), args.rate)
print("error:", error * (2 if args.method == "plain" else 2.5))
"""
    done = draft(tmp_path, {"train.py": script})
    tree = load_graph(done.path).tree
    links = tree.by_id["normalise"].task.check.examples[0].args["links"]["$array"]
    assert all(links[0]) and len(links) < 10
    assert "train:scaled (it is passed more than data (_Symbolic))" in said(done)


def test_each_command_that_cannot_be_run_is_explained_and_nothing_is_written(tmp_path):
    mark = tmp_path / "mark"
    scripts = {
        "fetch": "import urllib.request\n"
        "try:\n    urllib.request.urlopen('http://data.invalid/cora.tgz')\nexcept Exception:\n    pass",
        "hub": "from transformers import AutoModel\nAutoModel.from_pretrained('bert-base-cased')",
        "solve": "import gurobipy\ngurobipy.Model()",
        "read": "open('data/missing.csv')",
        "lab": "import lab_library\nlab_library.run()",
        "old": "print 'hello'",
        "flags": "import argparse\np = argparse.ArgumentParser()\np.add_argument('--k', required=True)\np.parse_args()",
        "leave": f"open({str(mark)!r}, 'w').close()",
    }
    with pytest.raises(graphgen.GraphgenError) as caught:
        draft(tmp_path, {f"{name}.py": text for name, text in scripts.items()}, commands=[f"{n}.py" for n in scripts])
    for words in (
        '{name: "cora.tgz", url: "http://data.invalid/cora.tgz", sha256: ...}',
        "{huggingface: bert-base-cased}",
        "needs Gurobi, which needs a licence",
        "reads data/missing.csv, which is not in the repository (in read.py: `open('data/missing.csv')`)",
        "provides lab_library in requirements.txt",
        "this is Python 2",
        "the following arguments are required: --k",
        "`leave.py` prints, writes and plots no named numbers",
    ):
        assert words in str(caught.value)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["code", "paper.md"]
    with pytest.raises(graphgen.GraphgenError, match=r"there is no reed\.py(.|\n)*read\.py"):
        draft(tmp_path, {}, commands=["python reed.py"])


def test_what_a_library_would_fetch_is_reported_without_installing_the_library(tmp_path):
    said, files = [], {"requirements.txt": "minicons\ntorchtext"}
    files["score.py"] = "from minicons import scorer\nprint(scorer.MaskedLMScorer('bert-base-cased', 'cpu'))"
    files["texts.py"] = "from torchtext.datasets import IMDB\nprint(IMDB(root='data'))"
    with pytest.raises(graphgen.GraphgenError, match=r"(?s)huggingface: bert-base-cased.*downloads torchtext.*IMDB"):
        draft(tmp_path, files, progress=said.append)
    assert not [line for line in said if line.startswith("Installing")]


def test_an_author_gets_the_repository_even_if_it_cannot_be_run_and_its_licence_is_kept(tmp_path):
    place = tmp_path / "work"
    done = draft(tmp_path, {"descent.jl": "println(1)", ".env": "KEY=1"}, workspace=place)
    assert "this code is Julia" in said(done)
    assert [(path.name, path.stat().st_mode & 0o222) for path in (place / "repository").iterdir()] == [
        ("descent.jl", 0)
    ]
    assert "## The authors' repository" in (place / "BRIEF.md").read_text()
    text = (place / "graph/graph.yaml").read_text()
    (place / "graph/graph.yaml").write_text(text.replace("licence: none", "licence: MIT"))
    graphgen.generate(tmp_path / "paper.md", tmp_path / "g", workspace=place)
    assert load_graph(tmp_path / "g").graph.provenance["repository"] == {"name": "code", "licence": "none"}


@pytest.mark.parametrize("where", ["here", "cluster"])
def test_a_list_of_papers_is_drafted_in_order_and_a_bad_one_stops_no_other(tmp_path, where):
    listing = """\ufeffpapers:\r
- {paper: paper.md, reference: missing}\r
- {paper: paper.md, reference: code, id: descent, commands: python prepare.py && python run.py}\r
"""
    run = f"{DESCENT}print('plain error', descend(0.05, int(open('steps').read())))"
    files = {"code/prepare.py": "open('steps', 'w').write('20')", "code/run.py": run}
    write(tmp_path, {"paper.md": PAPER, "list.yaml": listing, **files})
    if where == "here":
        bad, good = graphgen.generate_batch(tmp_path / "list.yaml", tmp_path / "out", jobs=2)
    else:
        pytest.importorskip("distributed")
        with cluster(tmp_path / "dask", 1) as (address, _):
            bad, good = graphgen.generate_batch(tmp_path / "list.yaml", tmp_path / "out", scheduler=address)
    assert "there is no such folder" in str(bad[1])
    assert good[1].path == tmp_path / "out/descent"
    assert load_graph(good[1].path).tree.leaves[-1].task.check.uses == ("run:descend",)
    assert all(found.position.file.startswith(str(good[1].path)) for found in good[1].report.findings)
