"""What every kind of contract must do. A new kind needs a sample here."""

from dataclasses import dataclass

import pytest

from graphgen.contracts import KINDS
from graphgen.executor.instructions import instructions
from graphgen.executor.pack import write_pack
from graphgen.gates.framework.policy import load_policy
from graphgen.gates.framework.subject import Subject
from graphgen.library.composing.contracts import borrow_check
from graphgen.library.composing.renaming import Renaming, modules_of
from graphgen.model.folder import load_graph
from graphgen.views.withheld import shown_fields
from tests.executor.building import grade, graph_of, statuses, write

SECRET = 771007
WORK = """
def double(x):
    return 2 * x

def study(size, seed=0):
    return {"low": double(size) + seed / 100, "high": double(double(size)) + seed / 50}

if __name__ == "__main__":
    open("made.json", "w").write('{"size": 1}')
"""
BLOCK = 'def double(x):\n    # <paper2code name="double">\n    {}\n    # </paper2code name="double">\n'
FILES = {
    "reference/net.py": "import torch\n\ndef build(width):\n    return torch.nn.Linear(width, 2)\n",
    "reference/work.py": WORK,
    "reference/findings.json": '{"study": {"low": 3.01}, "grows": "supported"}',
    "reference/block.py": BLOCK.format("return 2 * x"),
    "starter/block.py": BLOCK.format("pass"),
    "checks/block.py": BLOCK.format("return 2 * x"),
    "checks/script.py": f"from block import double\nassert double({SECRET}) == 2 * {SECRET}\n",
    "checks/test_work.py": f"def test(submission):\n    assert submission('work:double')({SECRET}) == 2 * {SECRET}\n",
}
EXPERIMENTS = {"study": {"call": "work:study", "params": {"size": 1.5}, "seeds": 3}}
EXPERIMENTS["study"]["vary"] = {"size": {"between": [SECRET, 2 * SECRET]}}
RESULT = {"experiment": "study", "uses": ["work:double"]}


@dataclass(frozen=True)
class Sample:
    keys: dict
    passes: str = "passed"
    fails: str = "failed"
    packages: tuple = ()


SAMPLES = {
    "command": Sample({"run": "python work.py"}),
    "exists": Sample({"symbol": "work:double", "parameters": ["x"]}),
    "artifact": Sample(
        {"run": "python work.py", "path": "made.json", "schema": {"type": "object", "required": ["size"]}}
    ),
    "function": Sample({"call": "work:double", "cases": [{"args": {"x": SECRET}, "expect": 2 * SECRET}]}),
    "model": Sample(
        {"call": "net:build", "args": {"width": 1}, "inputs": ["x"], "biases": True, "cases": [{"x": [SECRET + 0.5]}]},
        packages=("torch", "numpy"),
    ),
    "pytest": Sample({"tests": "checks/test_work.py", "symbols": ["work:double"]}),
    "snippet": Sample({"file": "block.py", "name": "double", "tests": "checks/script.py"}),
    "metric": Sample(RESULT | {"expect": {"low": "table1/low"}}),
    "comparison": Sample(RESULT | {"ascending": ["low", "high"]}),
    "finding": Sample(RESULT | {"names": ["low"]}),
    "hypothesis": Sample(RESULT | {"name": "grows", "ascending": ["low", "high"]}),
    "judged": Sample({"question": "Why?"}, passes="unchecked", fails="unchecked"),
}


@pytest.fixture(params=KINDS)
def kind(request):
    return request.param


@pytest.fixture
def folder(kind, tmp_path):
    checks = {"task": {"kind": kind, **SAMPLES[kind].keys}}
    keys = {"experiments": EXPERIMENTS, "environment": {"packages": list(SAMPLES[kind].packages)}}
    return load_graph(graph_of(tmp_path / "graph", checks, FILES, {"table1/low": "3.01"}, **keys))


def test_it_is_listed_under_its_own_name_and_describes_itself(kind, folder):
    (check,) = folder.tree.checks
    assert type(check) is KINDS[kind] and check.kind == kind
    assert check.categories and check.proves and type(check).__doc__
    keys = {field.alias or name for name, field in type(check).model_fields.items()}
    assert set(check.public) <= keys and set(check.substance) <= set(type(check).model_fields)
    assert type(check).model_validate(check.plain()) == check
    assert check.longest(folder) > 0


def test_the_reference_passes_and_nothing_fails(kind, folder, tmp_path):
    sample = SAMPLES[kind]
    assert statuses(grade(folder.path, folder.reference)).get("task", "unchecked") == sample.passes
    assert statuses(grade(folder.path, write(tmp_path / "empty", {}))).get("task", "unchecked") == sample.fails


def test_a_solver_is_told_every_symbol_and_nothing_hidden(folder, tmp_path):
    (check,) = folder.tree.checks
    assert list(check.instructions(folder))
    assert all(symbol in instructions(folder) for symbol in check.required(folder))
    write_pack(folder, tmp_path / "pack")
    texts = [file.read_text() for file in (tmp_path / "pack").rglob("*") if file.is_file()]
    texts += [str(shown_fields(check, hidden=False)), *check.signatures(folder), str(check.shown_text())]
    assert str(SECRET) not in "".join(texts)
    assert load_graph(tmp_path / "pack").tree.by_id["task"]


def test_composing_renames_its_symbols_and_keeps_what_it_asks(folder):
    (check,) = folder.tree.checks
    borrowed = borrow_check(check, Renaming("lent", modules_of(folder)))
    assert borrowed.substantial() == check.substantial()
    assert not any(f'"{module}:' in borrowed.model_dump_json() for module in ("work", "net"))


def test_a_vast_tolerance_is_never_passed_over(kind, folder):
    (leaf,), (check,) = folder.tree.leaves, folder.tree.checks
    subject = Subject(folder, load_policy())
    assert not list(check.band_faults(subject, leaf))
    for key in (key for key in type(check).model_fields if "tolerance" in key):
        loose = type(check).model_validate(check.plain() | {key: {"rel": 50}})
        assert list(loose.band_faults(subject, leaf)), key
