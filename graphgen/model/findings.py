"""What an audit says."""

from typing import Any, Literal

from pydantic import Field

from graphgen.model.base import Record
from graphgen.model.environment import Revision

KeyPath = tuple[str | int, ...]
Verdict = Literal["rejected", "incomplete", "accepted", "verified"]
Fidelity = Literal["full", "scaled"]


class Position(Record):
    file: str
    line: int
    column: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


class Finding(Record):
    gate: str
    severity: Literal["error", "warning"]
    message: str
    fix: str | None = None
    tasks: tuple[str, ...] = ()
    claims: tuple[str, ...] = ()
    position: Position | None = None
    related: tuple[Position, ...] = ()


class GateResult(Record):
    status: Literal["passed", "failed", "skipped", "error", "not-applicable"]
    note: str | None = None
    facts: dict[str, Any] = Field(default_factory=dict)
    """What the gate measured."""


class Report(Record):
    """An audit of one graph. `publish` keeps it beside the graph as audit.json."""

    format: Literal[1]
    graph: str
    digest: str
    verdict: Verdict
    policy: str
    origin: str = "paper"
    fidelity: Fidelity = "full"
    """`full` if at least half of the paper's results are reproduced, and otherwise `scaled`."""
    gates: dict[str, GateResult] = Field(default_factory=dict)
    findings: tuple[Finding, ...] = ()
    packages: dict[str, str] = Field(default_factory=dict)
    """The versions that the graph's packages resolved to. Runs use the same ones."""
    huggingface: dict[str, Revision] = Field(default_factory=dict, exclude_if=lambda recorded: not recorded)
    """What its Hugging Face entries stood for when it was published. Runs use the same files."""
