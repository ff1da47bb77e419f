"""Results from what the code plots: the order of a panel's curves, or of a figure's panels."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from pathlib import PurePosixPath

from graphgen.generator.drafter.measuring import Measured
from graphgen.generator.drafter.results import Planned, comparison
from graphgen.generator.drafter.wording import grouped, spoken
from graphgen.generator.repository.scaling import ScriptRun
from graphgen.reading import Paper
from graphgen.reading.document import Figure
from graphgen.reading.ids import numbered

_MOST_PANELS = 4


def figure_files(paper: Paper) -> dict[str, set[str]]:
    """The names of the files that each figure includes, where the paper's source says."""
    found = {claim.id: set[str]() for claim in paper.ledger.claims if claim.kind == "figure"}
    for block in paper.document.blocks:
        if isinstance(block, Figure) and (name := numbered("figure", block.number)) in found:
            found[name] |= {PurePosixPath(each).stem for graphic in block.graphics for each in graphic.names}
    return found


def plotted(run: ScriptRun, figures: Mapping[str, set[str]]) -> dict[str, str]:
    """The solver's name for each curve or bar that is in one of the paper's `figures`, by the harness's."""
    drawn = {name: number.context for name, number in run.probe.numbers.items() if number.meaning}
    included = {file: figure for figure, files in figures.items() for file in files}
    # A replication's files are often numbered after the figures of the paper that it replicates.
    by_number = not included.keys() & set(drawn.values())
    # A paper with one figure, and code that draws one, need no number to say which it is.
    alone = next(iter(figures)) if len(figures) == 1 == len({name.partition(".")[0] for name in drawn}) else None
    names, panels = {}, dict[str, dict[str, int]]()
    for name, file in drawn.items():
        own, panel, series = name.split(".", 2)
        if figure := included.get(file) or (own if by_number and own in figures else alone):
            known = panels.setdefault(figure, {})
            names[name] = f"{figure}.panel{known.setdefault(own + panel, len(known) + 1)}.{series}"
    return names


def orders(measured: Measured, figures: Collection[str]) -> Iterator[Planned]:
    curves = [number for number in measured.numbers if number.name.partition(".")[0] in figures]
    for figure, own in grouped(curves, lambda number: number.name.partition(".")[0]).items():
        panels = grouped(own, lambda number: number.name.split(".")[1])
        found = {panel: comparison(replace(measured, numbers=each), [figure], set()) for panel, each in panels.items()}
        if not any(found.values()) and (order := comparison(replace(measured, numbers=own), [figure], set())):
            yield replace(order, title=f"Reproduce the order of the panels of {spoken(figure)}")
        for panel, order in [(panel, order) for panel, order in found.items() if order][:_MOST_PANELS]:
            title = f"Reproduce the order in {spoken(figure)}" + f", {panel.replace('el', 'el ')}" * (len(panels) > 1)
            yield replace(order, id=f"{figure}-{panel}", title=title)
