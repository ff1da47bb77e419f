"""The gates, in the order in which they run. A gate's module has a `check`, and its docstring explains it."""

from dataclasses import dataclass
from importlib import import_module
from inspect import cleandoc
from typing import Literal

from graphgen.errors import GraphgenError
from graphgen.gates.framework.subject import GateOutcome, Subject
from graphgen.model.validation import did_you_mean


@dataclass(frozen=True)
class Gate:
    module: str
    stage: Literal["static", "sandboxed", "dynamic"] = "static"
    """`sandboxed` runs code. `dynamic` also needs a reference, and is run on request."""

    def check(self, subject: Subject) -> GateOutcome:
        outcome: GateOutcome = import_module(f"graphgen.gates.{self.module}").check(subject)
        return outcome

    @property
    def explanation(self) -> str:
        return cleandoc(import_module(f"graphgen.gates.{self.module}").__doc__ or "")


GATES = {
    "structure": Gate("structure"),
    "duplicate-padding": Gate("duplicate_padding"),
    "claim-coverage": Gate("claim_coverage"),
    "category-balance": Gate("category_balance"),
    "grounding": Gate("grounding"),
    "contracts": Gate("contracts"),
    "tolerance": Gate("tolerance"),
    "leakage": Gate("leakage"),
    "free-credit": Gate("free_credit", "sandboxed"),
    "reference": Gate("reference", "dynamic"),
    "discrimination": Gate("discrimination", "dynamic"),
    "mutation": Gate("mutation", "dynamic"),
    "trials": Gate("trials"),
}


def gate_name(typed: str) -> str:
    name = typed.strip().lower().replace("_", "-")
    if name not in GATES:
        fix = did_you_mean(name, GATES) or f"The gates are: {', '.join(GATES)}."
        raise GraphgenError(f'there is no gate "{typed}"', fix=fix)
    return name
