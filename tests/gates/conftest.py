import itertools
from pathlib import Path

import pytest

from audit.calibration.copies import Copy
from graphgen.gates import audit_graph
from graphgen.gates.framework import cache
from graphgen.model.folder import load_graph

ROOT = Path(__file__).parent.parent.parent
SPECIMENS = {"heavy-ball": ROOT / "tests/examples/heavy-ball", "quadrature": ROOT / "audit/specimens/quadrature"}


@pytest.fixture(autouse=True)
def nothing_remembered(tmp_path, monkeypatch):
    """Each test has its own memory of audits. Runtimes are dear, and stay shared."""
    monkeypatch.setattr(cache, "cache_folder", lambda name: tmp_path / "memory")


class Specimen(Copy):
    """A sound graph to spoil."""

    def __init__(self, source, paper, place, seed=0):
        super().__init__(load_graph(source), seed)
        self.paper, self.place = paper, place

    def __getitem__(self, task):
        return next(each for each in self.tasks() if each["id"] == task)

    def claim(self, name):
        return next(each for each in self.ledger["claims"] if each["id"] == name)

    def amend(self, claim, action="correct", **fields):
        position = fields.pop("position", None) or self.claim(claim)["position"]
        amendment = {"action": action, "claim": claim, "position": position, "reason": "Misread.", **fields}
        self.ledger.setdefault("amendments", []).append(amendment)

    def save(self):
        return self.write(self.place)

    def audit(self, *gates, **options):
        return audit_graph(self.save(), gates=gates, **{"paper": self.paper, **options})

    def findings(self, gate, severity="error", **options):
        found = self.audit(gate, **options).findings
        assert {each.gate for each in found} <= {gate}, found
        return [each for each in found if each.severity == severity]

    def said(self, gate, severity="error", **options):
        return "\n".join(f"{each.message}. {each.fix}" for each in self.findings(gate, severity, **options))


@pytest.fixture
def specimen(tmp_path):
    numbers = itertools.count()

    def make(source="quadrature", seed=0, paper=None):
        source = SPECIMENS.get(source, source)
        return Specimen(source, paper or source.with_suffix(".md"), tmp_path / f"graph{next(numbers)}", seed)

    return make


@pytest.fixture
def ball(specimen):
    return specimen("heavy-ball")


@pytest.fixture
def rules(specimen):
    return specimen("quadrature")
