"""PyTorch's data loaders and thread pools work on warm workers."""

import pytest

from graphgen.sandbox.choice import probed
from tests.executor.building import function, grade, graph_of, write

CODE = """
import torch
from torch.utils.data import DataLoader, TensorDataset

torch.set_num_threads(2)
WARMED = (torch.ones(300, 300) @ torch.ones(300, 300)).exp().sum()

def threads():
    return int((torch.ones(300, 300) @ torch.ones(300, 300) + 1).mean())

def load(method):
    loader = DataLoader(TensorDataset(torch.arange(8)), 2, num_workers=1, multiprocessing_context=method)
    return int(sum(batch.sum() for (batch,) in loader))

def train():
    network, loader = torch.nn.Linear(2, 1), DataLoader(range(3))
    return {"loss": torch.tensor(0.5, requires_grad=True), "network": network, "loader": loader, "dtype": torch.half}
"""


@pytest.mark.parametrize(("sandbox", "method"), [("bubblewrap", "spawn"), ("landlock", "fork")])
def test_loaders_with_workers_threads_used_at_import_and_a_returned_network(tmp_path, sandbox, method):
    if reason := probed(sandbox)[1]:
        pytest.skip(reason)
    checks = {
        "threads": function("m:threads", [], 301),
        "loader": function("m:load", [method], 28),
        "result": {"kind": "metric", "experiment": "train", "expect": {"loss": "c"}},
    }
    environment = {"packages": ["torch", "numpy"], "limits": {"cpus": 2, "seconds": 40}}
    keys = {"claims": {"c": "0.5"}, "experiments": {"train": {"call": "m:train"}}, "environment": environment}
    run = grade(
        graph_of(tmp_path / "g", checks, **keys), write(tmp_path / "s", {"m.py": CODE}), jobs=1, sandbox=sandbox
    )
    assert run.score == 1, [(task, result.reason, result.detail) for task, result in run.tasks.items()]
