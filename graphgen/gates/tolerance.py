"""Rejects a band narrower than the paper's printed digits, or so wide that it says nothing.

A result's band is too wide if it is a large part of the number, or if it also takes in every other number of its table.
A function's is too wide if it is a large part of what the function returns.
"""

from graphgen.gates.framework.subject import GateOutcome, Subject


def check(subject: Subject) -> GateOutcome:
    return GateOutcome([fault for leaf, contract in subject.checked for fault in contract.band_faults(subject, leaf)])
