"""Audits for graphs that a test puts in a library by hand. The gates themselves are tested elsewhere."""

from graphgen.gates.table import GATES
from graphgen.model.findings import GateResult

PASSED_GATES = dict.fromkeys(GATES, GateResult(status="passed"))
"""A stored verdict is believed only as far as its gates bear it out."""
