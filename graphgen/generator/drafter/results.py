"""The results to check: a metric for each matched row, and a comparison for each figure that an experiment names."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import ceil, floor, log10

from graphgen.contracts.comparison import Comparison
from graphgen.contracts.metric import Metric
from graphgen.generator.drafter.candidates import Match
from graphgen.generator.drafter.measuring import Measured
from graphgen.generator.drafter.values import significant
from graphgen.generator.drafter.wording import grouped, row_id, row_of, row_title, spoken
from graphgen.model.tolerance import Band
from graphgen.reading.ids import Namer

_WIDEST = 0.25
"""Of the paper's number. The gates allow a little more."""
_CROWDED = 0.1
_MOST_ORDERED = 5
_MOST_FIGURES = 3


@dataclass(frozen=True)
class Planned:
    """A result's task, before it is known what it needs and whether variants move it."""

    id: str
    title: str
    group: str
    check: Metric | Comparison
    centres: dict[str, float]
    widths: dict[str, float]
    figures: tuple[str, ...] = ()
    too_noisy: tuple[str, ...] = field(default=())
    """The claims that chance moves by more than any band that the gates allow."""

    def moved(self, numbers: Mapping[str, float], times: float) -> bool:
        """Whether any of its numbers is more than `times` its band from where it was."""
        gaps = ((abs(numbers.get(name, float("nan")) - centre), name) for name, centre in self.centres.items())
        return any(not gap <= times * self._width(name, numbers) for gap, name in gaps)

    def _width(self, name: str, numbers: Mapping[str, float]) -> float:
        stated = self.check.variant_tolerance
        band = stated.get(name) if isinstance(stated, dict) else stated
        return max(self.widths[name], band.around(numbers.get(name, 0)) if isinstance(band, Band) else 0)


def metrics(measured: Measured, matches: Sequence[Match], tables: Mapping[str, list[float]]) -> Iterator[Planned]:
    """`tables` has every printed value, by table."""
    ids = Namer()
    for shared in grouped(
        matches, lambda each: row_of(each.claim) if each.claim.kind == "cell" else each.claim.id
    ).values():
        row = [match for match in shared if match.number.experiment == measured.name]
        if not row:
            continue
        cells = list({match.claim.id: match.claim for match in row}.values())
        bands, too_noisy = {}, []
        for match in row:
            noise, widest = (
                measured.noise.get(match.number.name, 0),
                widest_band(match, tables.get(match.claim.group, [])),
            )
            if noise > match.width and (noise <= widest or not measured.repeatable or not match.is_printed):
                bands[match.number.name] = max(min(rounded_up(noise), widest), match.width)
            too_noisy += [match.claim.id] if noise > max(widest, match.width) else []
        check = Metric(
            kind="metric",
            experiment=measured.name,
            expect={match.number.name: match.target for match in row},
            tolerance={name: Band(abs=width) for name, width in bands.items()} or "printed",
            variant_tolerance=_variant_tolerance(measured, row, bands),
        )
        centres = {match.number.name: match.reported for match in row}
        widths = {match.number.name: bands.get(match.number.name, match.width) for match in row}
        title = row_title(cells) + (f", by {measured.name}" if len(row) < len(shared) else "")
        yield Planned(ids(row_id(cells)), title, cells[0].group, check, centres, widths, (), tuple(too_noisy))


def widest_band(match: Match, table: list[float]) -> float:
    """A band that holds the whole table would tell no row from another."""
    size, value = abs(match.reported), (match.claim.value or 0)
    reach = max((abs(value - other) for other in table), default=0) * match.scale
    return significant(min(_WIDEST * size, max(0.9 * reach, 0.9 * _CROWDED * size)), 2)


def rounded_up(number: float) -> float:
    unit = 10 ** (floor(log10(number)) - 1)
    return significant(ceil(number / unit) * unit, 2)


def _variant_tolerance(measured: Measured, row: list[Match], bands: dict[str, float]) -> Band | dict[str, Band] | None:
    """Another setting may make a number larger, and its error with it."""
    sizes = {match.number.name: abs(match.reported) for match in row}
    if bands:
        shares = {name: min(width / (sizes[name] or float("inf")), _WIDEST) for name, width in bands.items()}
        return {name: Band(abs=bands[name], rel=significant(share, 2)) for name, share in shares.items()}
    if not measured.definition.approximate:
        return None
    loose = {match.number.name: Band(abs=significant(match.width, 2), rel=1e-3) for match in row}
    return next(iter(loose.values())) if len(set(loose.values())) == 1 else loose


def comparison(measured: Measured, figures: Sequence[str], pinned: set[str]) -> Planned | None:
    """The order that the docstring states, or else that of the numbers which no metric has `pinned`."""
    values = measured.values
    names = _stated_order(measured.definition.doc, values) or _spread_out(measured, pinned)
    if len(names) < 2 or not figures or set(names) <= pinned:
        return None
    gap = min(values[high] - values[low] - _blur(measured, low, high) for low, high in pairwise(names))
    sizes = [abs(values[name]) for name in names if abs(values[name]) > 1e-9 * gap]
    noise = max(measured.noise.get(name, 0) / (abs(values[name]) or 1) for name in names)
    check = Comparison(
        kind="comparison",
        experiment=measured.name,
        ascending=tuple(names),
        margin=significant(max(min([gap, *sizes]), 0) / 10, 1),
        variant_tolerance=Band(rel=min(rounded_up(noise), _WIDEST)) if noise > 0.05 else None,
    )
    centres = {name: values[name] for name in names}
    widths = {name: check.band(name).around(value) for name, value in centres.items()}
    title = f"Reproduce the order of {', '.join(names)} in {spoken(figures[0])}"
    return Planned(f"{figures[0]}-order", title, figures[0], check, centres, widths, tuple(figures[:_MOST_FIGURES]))


def _stated_order(doc: str, values: Mapping[str, float]) -> list[str]:
    for chain in re.finditer(r"[\w.]*\w(?:\s*[<>]\s*[\w.]*\w)+", doc.replace("`", "")):
        names = re.split(r"\s*[<>]\s*", chain[0])[:: -1 if ">" in chain[0] else 1]
        if set(names) <= values.keys() and all(values[low] < values[high] for low, high in pairwise(names)):
            return names
    return []


def _blur(measured: Measured, one: str, other: str) -> float:
    return max(measured.noise.get(one, 0), measured.noise.get(other, 0))


def _spread_out(measured: Measured, pinned: set[str]) -> list[str]:
    """A few numbers, so far apart that any right implementation has them in the same order."""
    values = measured.values
    free = [name for name in values if name not in pinned]
    chain: list[str] = []
    for name in sorted(free if len(free) > 1 else values, key=values.__getitem__):
        last = chain[-1] if chain else name
        if not chain or values[name] - values[last] > max(0.02 * abs(values[last]), _blur(measured, name, last), 1e-9):
            chain.append(name)
    count = min(len(chain), _MOST_ORDERED)
    return [chain[index * (len(chain) - 1) // max(count - 1, 1)] for index in range(count)]
