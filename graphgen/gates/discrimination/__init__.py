"""Rejects a graph that fails an honest rewrite, and finds the results that a wrong method or a guess can pass.

Each folder of checks/rewrites/ and checks/impostors/ is laid over the reference. A rewrite must pass every task. An
impostor is graded on the results alone, and counts against those whose experiment it changes. Built-in guessers try
constants, the paper's numbers scaled by the drawn settings, constant and shipped predictions, and an under-trained
reference. A result that any of them passes has the evidence `margin`, which is weak. The gate's facts give everyone's
distance from the target as a share of the band: a good band has the rewrites well under 1, and the rest well over it.
"""

from graphgen.gates.discrimination.verdict import check

__all__ = ["check"]
