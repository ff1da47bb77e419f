"""Makes `point` claims of a paper's plots, and notes on the figures that gave none."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal

from graphgen.model.ledger import Claim
from graphgen.reading.document import Document, Figure, Note
from graphgen.reading.figures.plot import LETTER, FigureReading, Plot
from graphgen.reading.ids import Namer, numbered, slug

MOST_IN_A_FIGURE = 600
MOST_IN_A_PAPER = 2500
"""Points. Whole panels are left out past either limit, so no curve is ever cut short."""

_TOO_MANY = f"panels past {MOST_IN_A_FIGURE} points in a figure or {MOST_IN_A_PAPER:,} in a paper were left out"
_LOG: dict[tuple[bool, bool], Literal["x", "y", "xy"]] = {(True, False): "x", (False, True): "y", (True, True): "xy"}


def point_claims(
    document: Document, files: Sequence[Path], folder: Path, taken: Sequence[Claim]
) -> tuple[list[Claim], list[Note]]:
    """`files` are those that were read, the main one first, and `taken` its other claims."""
    figures = [block for block in document.blocks if isinstance(block, Figure) and block.number]
    namer, claims, notes = Namer(), list[Claim](), list[Note]()
    for claim in taken:
        namer(claim.id)
    bare = defaultdict(list)
    for figure, reading in zip(figures, _readings(figures, files, folder), strict=True):
        remarks, room = list(reading.remarks), min(MOST_IN_A_FIGURE, MOST_IN_A_PAPER - len(claims))
        before = len(claims)
        for plot, panel in zip(_told_apart(reading.plots), _panel_ids(reading.plots), strict=True):
            if len(claims) - before + sum(len(series.points) for series in plot.series) > room:
                remarks.append(_TOO_MANY)
            else:
                claims += _claims(figure, plot, panel, namer)
        said = list(dict.fromkeys(remarks))
        text = "; ".join(said[:3]) + (f"; and {len(said) - 3} more like these" if len(said) > 3 else "")
        if said and len(claims) > before:
            notes.append(Note(f"Figure {figure.number} was read in part: {text}", figure.position))
        elif said:
            bare[text].append(figure)
    for text, alike in bare.items():
        numbers = ", ".join(figure.number for figure in alike)
        opening = f"Figure {numbers} gave no points" if len(alike) == 1 else f"Figures {numbers} each gave no points"
        notes.append(Note(f"{opening}: {text}", alike[0].position))
    return claims, notes


def _readings(figures: Sequence[Figure], files: Sequence[Path], folder: Path) -> list[FigureReading]:
    if files[0].suffix.lower() == ".pdf":
        from graphgen.reading.figures.pdf_figures import read_pages

        return read_pages(files[0], figures)
    if not any(figure.graphics for figure in figures):
        return [FigureReading()] * len(figures)
    from graphgen.reading.figures.source_figures import read_sources

    return read_sources(figures, files, folder)


def _told_apart(plots: Sequence[Plot]) -> list[Plot]:
    counts = Counter(plot.panel for plot in plots)
    return [
        plot
        if len(plots) == 1 or (plot.panel and counts[plot.panel] == 1)
        else replace(plot, panel=f"{plot.panel} [panel {number}]".strip())
        for number, plot in enumerate(plots, 1)
    ]


def _panel_ids(plots: Sequence[Plot]) -> list[str]:
    """A panel's letter or name, or its place if that does not tell it from the others."""
    if len(plots) == 1 and not LETTER.match(plots[0].panel):
        return [""]
    names = [own[1] if (own := LETTER.match(plot.panel)) else slug(plot.panel) for plot in plots]
    counts, seen = Counter(names), Counter[str]()
    ids = []
    for number, name in enumerate(names, 1):
        seen[name] += 1
        ids.append(f"panel{number}" if not name else name if counts[name] == 1 else f"{name}-{seen[name]}")
    return ids


def _claims(figure: Figure, plot: Plot, panel: str, namer: Namer) -> Iterator[Claim]:
    group, series_names = numbered("figure", figure.number), Namer()
    for series in plot.series:
        stem = "/".join(filter(None, (group, panel, series_names(slug(series.name) or "series"))))
        for point in series.points:
            x = point.x if isinstance(point.x, str) else f"{point.x:.12g}".replace("e+", "e")
            yield Claim(
                id=namer(f"{stem}/{slug(x) or 'x'}"),
                kind="point",
                value=point.value,
                precision=point.precision,
                low=point.low,
                high=point.high,
                row=(series.name,),
                column=(plot.x_title, plot.y_title),
                x=point.x,
                panel=plot.panel or None,
                log=_LOG.get((plot.log_x, plot.log_y)),
                part="appendix" if figure.part == "appendix" else "main",
                position=figure.position,
            )
