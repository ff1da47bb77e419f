"""Results from what the code plots: the order of a panel's curves, of a curve's parts, or of a figure's panels."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from graphgen.generator.drafter.labels import Returned
from graphgen.generator.drafter.measuring import Measured
from graphgen.generator.drafter.results import Planned, comparison
from graphgen.generator.drafter.wording import grouped, spoken
from graphgen.generator.repository.harness.series import PARTS
from graphgen.generator.repository.scaling import ScriptRun
from graphgen.reading import Paper
from graphgen.reading.document import Figure
from graphgen.reading.ids import numbered

_MOST_PANELS = 4
_PLOTTED = re.compile(r"(?:figure|plot)[^.]*\.panel\d+\.")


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
    in_turn = _in_turn(list(dict.fromkeys(name.partition(".")[0] for name in drawn)), list(figures))
    names, panels = {}, dict[str, dict[str, int]]()
    for name, file in drawn.items():
        own, panel, series = name.split(".", 2)
        if figure := included.get(file) or (own if by_number and own in figures else in_turn.get(own)):
            known = panels.setdefault(figure, {})
            names[name] = f"{figure}.panel{known.setdefault(own + panel, len(known) + 1)}.{series}"
    return names


def _in_turn(drawn: Sequence[str], figures: Sequence[str]) -> dict[str, str]:
    """Code that draws as many figures as the paper has draws them in order, if each that it numbers is in its place."""
    pairs = dict(zip(drawn, figures, strict=False))
    numbered_ones = [own for own in pairs if own.startswith("figure")]
    agreed = numbered_ones and all(pairs[own] == own for own in numbered_ones)
    return pairs if len(drawn) == len(figures) and (agreed or len(figures) == 1) else {}


def orders(measured: Measured, figures: Collection[str]) -> Iterator[Planned]:
    curves = [number for number in measured.numbers if number.name.partition(".")[0] in figures]
    for figure, own in grouped(curves, lambda number: number.name.partition(".")[0]).items():
        panels = grouped(own, lambda number: number.name.split(".")[1])
        found = {panel: _panel_order(measured, figure, each) for panel, each in panels.items()}
        if not any(found.values()) and (order := _order(measured, figure, _wholes(own), "the order of the panels")):
            yield order
        for panel, order in [(panel, order) for panel, order in found.items() if order][:_MOST_PANELS]:
            title = order.title + f", {panel.replace('el', 'el ')}" * (len(panels) > 1)
            yield replace(order, id=f"{figure}-{panel}", title=title)


def without_curves(measured: Measured) -> Measured:
    """A curve's height is no number of a table, so it is not worth a note when no task reads it."""
    return replace(measured, numbers=[each for each in measured.numbers if not _PLOTTED.match(each.name)])


def _panel_order(measured: Measured, figure: str, numbers: list[Returned]) -> Planned | None:
    """That of its curves, or where they have none, the rise and fall of the first curve that has any."""
    parts = grouped((each for each in numbers if each.name.endswith(PARTS)), lambda each: each.name.rpartition(".")[0])
    tries = [(_wholes(numbers), "the order"), *((each, "the course of a curve") for each in parts.values())]
    return next(filter(None, (_order(measured, figure, own, what) for own, what in tries)), None)


def _wholes(numbers: list[Returned]) -> list[Returned]:
    return [number for number in numbers if not number.name.endswith(PARTS)]


def _order(measured: Measured, figure: str, numbers: list[Returned], what: str) -> Planned | None:
    order = comparison(replace(measured, numbers=numbers), [figure], set())
    return replace(order, title=f"Reproduce {what} in {spoken(figure)}") if order else None
