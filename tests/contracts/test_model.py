"""The `model` contract, on real PyTorch. All the networks share one module, so that it is started only twice."""

import pytest

from graphgen.contracts.model import Network
from graphgen.executor.instructions import instructions
from graphgen.executor.pack import write_pack
from graphgen.gates.framework.policy import load_policy
from graphgen.gates.framework.subject import Subject
from graphgen.model.folder import load_graph
from tests.executor.building import grade, graph_of, statuses, write

COMMON = """
import torch
from torch import nn
from torch.nn import functional as F

class Net(nn.Module):
    def __init__(self, width, classes):
        super().__init__()
        self.query, self.key, self.value = (nn.Linear(width, width) for _ in range(3))
        self.norm, self.out = nn.BatchNorm1d(width), nn.Linear(width, classes)

    def mixed(self, x):
        return torch.softmax(self.query(x) @ self.key(x).T / 2, 1) @ self.value(x)

    def forward(self, x):
        return self.out(F.dropout(torch.relu(self.norm(x + self.mixed(x))), 0.5, self.training))

def loss(network, outputs, labels):
    return F.cross_entropy(outputs, labels) + 0.01 * network.query.weight.square().sum()
"""
SUBMITTED = """
class reordered(nn.Module):
    def __init__(self, width, classes):
        super().__init__()
        shapes = dict(o=(width, classes), v=(width, width), k=(width, width), gain=(1, width), shift=(width,))
        shapes |= dict(bo=(classes,), bv=(width,), bq=(width, 1), bk=(width,), q=(width, width))
        self.p = nn.ParameterDict({name: nn.Parameter(torch.zeros(shape)) for name, shape in shapes.items()})

    def forward(self, features):
        p = self.p
        values, keys = features @ p.v + p.bv, features @ p.k.T + p.bk
        hidden = features + torch.softmax((features @ p.q + p.bq.T) @ keys.T / 2, 1) @ values
        return (hidden / (1 + 1e-5) ** 0.5 * p.gain + p.shift).clamp(min=0) @ p.o + p.bo

def reordered_loss(model, logits, labels):
    return -logits.log_softmax(1)[range(len(labels)), labels].mean() + 0.01 * (model.p.q ** 2).sum()

class single(Net):
    def forward(self, x):
        return super().forward(x.float())

def lazy(width, classes):
    network = Net(width, classes)
    network.out = nn.LazyLinear(classes)
    return network

def unbiased(width, classes):
    network = Net(width, classes)
    network.out.bias = None
    return network

def fused(width, classes):
    network = Net(width, classes)
    network.query, network.key = nn.Linear(width, 2 * width), None
    return network

class unscaled(Net):
    def mixed(self, x):
        return torch.softmax(self.query(x) @ self.key(x).T, 1) @ self.value(x)

class dropping(Net):
    def forward(self, x):
        return F.dropout(super().forward(x), 0.5)

class flat(Net):
    def forward(self, x):
        return super().forward(x).repeat(1, 2)

class detached(Net):
    def mixed(self, x):
        return torch.softmax(self.query(x) @ self.key(x).T.detach() / 2, 1) @ self.value(x)

class alike_when_shared(Net):
    def forward(self, x):
        return super().forward(x) + (self.key.weight - self.value.weight).square().mean()

def summed_loss(network, outputs, labels):
    return loss(network, outputs, labels) + (len(labels) - 1) * F.cross_entropy(outputs, labels)

def scope_loss(network, outputs, labels):
    return F.cross_entropy(outputs, labels) + 0.01 * network.key.weight.square().sum()

def constant(width, classes):
    return 0
"""
VERDICTS = {
    "reordered": "",
    "single": "",
    "lazy": "",
    "unbiased": "wrong parameter count: got 80, expected 83",
    "fused": "parameters of the wrong shapes",
    "unscaled": "wrong outputs",
    "dropping": "as if dropout were on",
    "flat": "outputs of the wrong shapes",
    "summed": "wrong loss",
    "scope": "wrong gradients",
    "detached": "wrong gradients",
    "alike_when_shared": "wrong outputs",
    "constant": "must give a torch.nn.Module",
}
DEFAULTS = "".join(
    f"{name} = globals().get('{name}', Net)\n{name}_loss = globals().get('{name}_loss', loss)\n" for name in VERDICTS
)
TORCH = {"packages": ["torch", "numpy"]}


def contract(name="Net", **keys):
    return {
        "kind": "model",
        "call": f"nets:{name}",
        "args": {"width": 4, "classes": 3},
        "parameters": 83,
        "inputs": ["x"],
        "biases": True,
        "loss": {"call": f"nets:{name}_loss", "targets": ["labels"], "reduction": "the mean", "penalty": "on queries"},
        "example": {"x": [[0.5, -1.0, 2.0, 0.0], [1.0, 0.3, -0.7, 0.2]], "labels": [2, 0]},
        "draw": {"x": {"between": [-2, 2], "shape": [6, 4]}, "labels": {"integers": [0, 2], "shape": [6]}},
    } | keys


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    root = tmp_path_factory.mktemp("model")
    checks = {name: contract(name) for name in VERDICTS}
    checks["no-loss"] = contract("reordered", loss=None, example={}, draw={"x": {"between": [-2, 2], "shape": [5, 4]}})
    graph = graph_of(root / "graph", checks, {"reference/nets.py": COMMON + DEFAULTS}, environment=TORCH)
    return graph, write(root / "submission", {"nets.py": COMMON + SUBMITTED + DEFAULTS})


@pytest.fixture(scope="module")
def run(folders):
    return grade(*folders, jobs=1)


@pytest.mark.parametrize(("name", "reason"), [*VERDICTS.items(), ("no-loss", "")])
def test_honest_networks_pass_however_they_are_laid_out_and_a_failure_says_what_differed(run, name, reason):
    result = run.tasks[name]
    assert result.status == ("failed" if reason else "passed"), result
    assert reason in result.reason


def test_a_dry_run_checks_the_count_and_the_example(folders, tmp_path):
    write_pack(load_graph(folders[0]), tmp_path / "pack")
    failed = {task for task, result in grade(tmp_path / "pack", folders[1], jobs=1).tasks.items() if result.reason}
    assert failed >= {"unbiased", "dropping", "constant"} and not failed & {"reordered", "single", "lazy", "unscaled"}


def test_the_instructions_state_every_convention(folders):
    text = instructions(load_graph(folders[0]))
    for words in ("transposed", "names and order are free", "Biases", "running statistics", "the mean", "on queries"):
        assert words in text
    assert "dropout" in text and "83 trainable" in text


@pytest.mark.parametrize(
    ("keys", "message"),
    [({"cases": [{"depth": 2}]}, '"depth" is passed nowhere'), ({"example": {"x": [1.0]}}, '"labels" needs a value')],
)
def test_a_name_that_is_passed_nowhere_or_has_no_value_is_refused(keys, message):
    with pytest.raises(ValueError, match=message):
        Network.model_validate(contract(**keys))


def test_a_contract_that_could_check_nothing_is_named(tmp_path):
    folder = load_graph(graph_of(tmp_path, {"net": contract(example={}, draw=None)}))
    (leaf,) = folder.tree.leaves
    messages = " ".join(fault.message for fault in leaf.task.check.vacuities(Subject(folder, load_policy()), leaf))
    assert "no reference" in messages and "never runs" in messages and "torch and numpy" in messages


def test_a_knocked_out_network_still_trains_so_a_dummy_step_earns_nothing(tmp_path):
    study = """
def factory(width, classes):
    return nn.Linear(width, classes)

def study():
    factory(4, 3)(torch.ones(2, 4)).sum().backward()
    network = Net(4, 3)
    nn.init.zeros_(network.out.weight), nn.init.constant_(network.out.bias, 0.25)
    total = network(torch.ones(2, 4)).sum()
    total.backward()
    return {"recited": 1.5, "computed": total.item()}
"""
    uses = {"class": ("computed", "Net"), "dummy": ("recited", "Net"), "dummy-factory": ("recited", "factory")}
    checks = {
        task: {"kind": "metric", "experiment": "study", "expect": {name: "table1/x"}, "uses": [f"nets:{used}"]}
        for task, (name, used) in uses.items()
    }
    keys = {"environment": TORCH, "experiments": {"study": {"call": "nets:study"}}}
    graph = graph_of(tmp_path / "graph", checks, claims={"table1/x": "1.50"}, **keys)
    run = grade(graph, write(tmp_path / "submission", {"nets.py": COMMON + study}), jobs=1)
    assert statuses(run) == {"class": "passed", "dummy": "unearned", "dummy-factory": "unearned"}
