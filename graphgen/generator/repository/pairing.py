"""Which claim each number of a run stands for: by its value, or, where it is not the paper's, by its labels."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from math import log
from pathlib import PurePosixPath

from graphgen.generator.drafter import links
from graphgen.generator.drafter.candidates import LabelFit, Match, explained, label_score
from graphgen.generator.drafter.labels import Returned, agreement, words
from graphgen.generator.drafter.matching import match_numbers
from graphgen.generator.drafter.results import widest_band
from graphgen.generator.drafter.waivers import is_quoted, is_timing
from graphgen.generator.drafter.wording import grouped
from graphgen.generator.repository.parameters import visible
from graphgen.generator.repository.scaling import ScriptRun
from graphgen.model.ledger import Claim

_MOST_COMPARED = 600
_FURTHEST = log(4)
"""How far from the paper's a number may be and still be taken for the same quantity."""
_FURTHEST_SCALED = log(20)
"""The same for a run that was scaled down, and that has every label of the cell."""


@dataclass
class Pairing:
    reproduced: list[Match] = field(default_factory=list)
    held: list[Match] = field(default_factory=list)
    """The number is the claim's by its labels, and its value is another."""
    too_noisy: list[Match] = field(default_factory=list)


def numbers_of(name: str, run: ScriptRun, telling: Sequence[str]) -> list[Returned]:
    """`telling` are the parameters that tell this run from the others of its script, and so label its numbers."""
    shown = {own: run.setting[own] for own in visible(run.probe.parameters)}
    labels = {word for own in telling if own in shown for word in _setting_words(own, shown[own])}
    texts = [value for value in shown.values() if isinstance(value, str)]
    hints = {"ours", *words(" ".join([PurePosixPath(run.entry.script).stem, *texts]))}
    found = []
    for key, number in run.probe.numbers.items():
        own = frozenset({*_name_words(key), *labels})
        found.append(Returned(name, key, number.value, own, frozenset({*hints, *words(number.context)}), own))
    return found


def _name_words(name: str) -> tuple[str, ...]:
    return words(re.sub(r"(?<!\d)\.|\.(?!\d)", " ", name))


def _setting_words(name: str, value: object) -> tuple[str, ...]:
    if isinstance(value, bool):
        return words(name) if value else ()
    return words(value if isinstance(value, str) else f"{name} {value}")


def pair(
    numbers: Sequence[Returned],
    runs: Mapping[str, ScriptRun],
    noise: Mapping[tuple[str, str], float],
    cells: Sequence[Claim],
    captions: Mapping[str, str],
) -> Pairing:
    """Curves are left to the figures."""
    numbers = [number for number in numbers if not runs[number.experiment].probe.numbers[number.name].meaning]
    cells = [cell for cell in cells if not is_timing(cell)]
    named = {name: links.named_groups(f"{run.entry} {' '.join(run.probe.written)}") for name, run in runs.items()}
    tables = {name: [cell.value or 0 for cell in own] for name, own in grouped(cells, lambda cell: cell.group).items()}
    result = Pairing()
    for match in match_numbers(numbers, cells, named, noise):
        band, gap = noise.get(match.key, 0), abs(match.number.value - match.reported)
        if band > max(widest_band(match, tables[match.claim.group]), match.width):
            continue
        # Half of the band is left for the solver's own luck.
        if gap <= max(match.width, band / 2) and (gap <= match.width or not is_quoted(match.claim)):
            result.reproduced.append(match)
    keys, claims = {match.key for match in result.reproduced}, {match.claim.id for match in result.reproduced}
    spare = [number for number in numbers if (number.experiment, number.name) not in keys]
    left = [cell for cell in cells if cell.kind == "cell" and cell.id not in claims and not is_quoted(cell)]
    # A run whose own cell is taken has numbers to spare, and they are not those of the row beside it.
    for match in filter(LabelFit(cells).is_best, by_labels(spare, left, captions, runs)):
        usable = noise.get(match.key, 0) <= max(0.25 * abs(match.number.value), match.width)
        (result.held if usable else result.too_noisy).append(match)
    return result


def by_labels(
    numbers: Sequence[Returned], cells: Sequence[Claim], captions: Mapping[str, str], runs: Mapping[str, ScriptRun]
) -> list[Match]:
    """The pairs that are the clear best for both the number and the cell."""
    scored = []
    for name, own in grouped(numbers, lambda number: number.experiment).items():
        for number, cell in product(own[-_MOST_COMPARED:], cells):
            if found := _scored(number, cell, captions.get(cell.group, ""), scaled=bool(runs[name].counts)):
                scored.append(found)
    best: dict[object, list[float]] = {}
    for score, match in scored:
        for side in (match.key, match.claim.id):
            best.setdefault(side, []).append(score)
    tops = {side: max(scores) for side, scores in best.items() if scores.count(max(scores)) == 1}
    return [match for score, match in scored if tops.get(match.key) == score == tops.get(match.claim.id)]


def _scored(number: Returned, cell: Claim, caption: str, *, scaled: bool) -> tuple[float, Match] | None:
    if not cell.value or number.value * cell.value <= 0:
        return None
    distances = {name: abs(log(number.value / cell.value * by)) for name, by in (("value", 1), ("fraction", 100))}
    percentage = abs(number.value) <= 1 and abs(cell.value) <= 100 and (cell.unit == "%" or cell.precision != 1)
    form = "fraction" if percentage and distances["fraction"] < distances["value"] else "value"
    if distances[form] > (_FURTHEST_SCALED if scaled else _FURTHEST):
        return None
    axes = [agreement(number.words | number.hints, labels)[0] for labels in (cell.row, cell.column) if labels]
    if not axes or min(axes) < 0.3 or sum(axes) < 0.65 * len(axes) or (distances[form] > _FURTHEST and min(axes) < 1):
        return None
    own = frozenset(_name_words(number.name))
    said = explained(own, cell) | agreement(own, (caption,))[1]
    # What the labels and the caption leave unexplained, as `train` in `train_accuracy`, counts against it.
    score = label_score(number, cell) + len(said) / len(own) / 2 + ("test" in own) / 2 if said else 0
    # The run on `set2` has every word of the row `Set` too, and one to spare.
    score += len(explained(number.words, cell)) / max(len(number.words), 1) / 4
    return (round(score - distances[form] / 100, 6), Match(number, cell, form)) if said else None
