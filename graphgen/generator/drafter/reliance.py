"""Which functions each result rests on, found by knocking each one out."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import isclose, nan

from graphgen.executor.failure import Failure
from graphgen.executor.values import named_numbers
from graphgen.generator.drafter.measuring import Measured
from graphgen.generator.drafter.reference_runner import ReferenceRunner
from graphgen.generator.drafter.results import Planned

Callees = Mapping[str, Collection[str]]


@dataclass(frozen=True)
class Reliance:
    needs: list[str]
    uses: list[str]
    """Those whose knockout took it out of its band every time, and ended."""


def reliances(
    lab: ReferenceRunner, measured: Measured, results: Sequence[Planned], called: Sequence[str]
) -> dict[str, Reliance]:
    """`called` has the functions with a task that the experiment reaches."""
    found = {result.id: Reliance([], []) for result in results}
    for symbol in called:
        runs = _knockouts(lab, measured, symbol)
        touched = [result for result in results if any(run and result.moved(run, 1) for run in runs)]
        if not all(runs):
            touched += _disturbed(lab, measured, results, symbol)
        # If a change in it shows nowhere, the call is all there is to go by.
        for result in (each for each in results if each in touched or not touched):
            found[result.id].needs.append(symbol)
            if all(numbers is not None and result.moved(numbers, 1) for numbers in runs):
                found[result.id].uses.append(symbol)
    return found


def _disturbed(lab: ReferenceRunner, measured: Measured, results: Sequence[Planned], symbol: str) -> list[Planned]:
    """Noise that stops the whole experiment tells no result from another, but a small error may."""
    before = measured.values
    for factor in (0.97, 0.9999):
        with suppress(Failure):
            seconds = 2 + 5 * measured.seconds
            after = named_numbers(lab.run_disturbed(measured.symbol, measured.params, seconds, symbol, factor))
            changed = {name for name in before if not isclose(after.get(name, nan), before[name], rel_tol=1e-9)}
            return [result for result in results if changed & result.centres.keys()]
    return list(results)


def _knockouts(lab: ReferenceRunner, measured: Measured, symbol: str) -> list[dict[str, float] | None]:
    """A crash gives no numbers, and a run that does not end gives None."""
    runs: list[dict[str, float] | None] = []
    for seed in range(lab.affordable(3 * measured.seconds, 3, 1)):
        try:
            outcome = lab.run(measured.symbol, measured.params, 2 + 5 * measured.seconds, seed=seed, knockout=symbol)
            runs.append(named_numbers(outcome.value))
        except Failure as failure:
            if failure.timed_out:
                return [None]
            runs.append({})
    return runs


def reachable(symbol: str, callees: Callees) -> set[str]:
    found, waiting = set[str](), list(callees.get(symbol, ()))
    while waiting:
        if (callee := waiting.pop()) not in found:
            found.add(callee)
            waiting.extend(callees.get(callee, ()))
    return found


def without_implied(symbols: Collection[str], needs: Callees) -> list[str]:
    """Leave out each that another of them already needs. `needs` has no circles."""
    implied = {each for symbol in symbols for each in reachable(symbol, needs)}
    return [symbol for symbol in symbols if symbol not in implied]


def method_edges(symbols: Sequence[str], callees: Callees) -> dict[str, list[str]]:
    """A function needs those that it calls. Functions that call each other need neither."""
    below = {symbol: reachable(symbol, callees) for symbol in symbols}
    needs = {one: [other for other in symbols if other in below[one] and one not in below[other]] for one in symbols}
    return {symbol: without_implied(needed, needs) for symbol, needed in needs.items()}
