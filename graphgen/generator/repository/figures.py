"""Results from what the code plots: in each panel of a figure, the order of its curves."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from graphgen.generator.drafter.measuring import Measured
from graphgen.generator.drafter.results import Planned, comparison
from graphgen.generator.drafter.wording import grouped, spoken
from graphgen.generator.repository.scaling import ScriptRun

_MOST_PANELS = 4


def plotted(run: ScriptRun, figures: Collection[str]) -> dict[str, str]:
    """The solver's name for each curve or bar that is in one of the paper's `figures`, by the harness's."""
    drawn = [name for name, number in run.probe.numbers.items() if number.meaning]
    names: dict[str, str] = {}
    for figure, own in grouped(drawn, lambda name: name.partition(".")[0]).items():
        # A paper with one figure, and code that draws one, need no number to say which it is.
        alone = len(figures) == 1 and len(own) == len(drawn)
        if claim := figure if figure in figures else next(iter(figures)) if alone else None:
            names |= {name: claim + name.removeprefix(figure) for name in own}
    return names


def orders(measured: Measured, figures: Collection[str]) -> Iterator[Planned]:
    curves = [number for number in measured.numbers if number.name.partition(".")[0] in figures]
    for figure, own in grouped(curves, lambda number: number.name.partition(".")[0]).items():
        panels = grouped(own, lambda number: number.name.split(".")[1])
        found = {panel: comparison(replace(measured, numbers=each), [figure], set()) for panel, each in panels.items()}
        for panel, order in [(panel, order) for panel, order in found.items() if order][:_MOST_PANELS]:
            title = f"Reproduce the order in {spoken(figure)}, {panel.replace('panel', 'panel ')}"
            yield replace(order, id=f"{figure}-{panel}", title=title)
