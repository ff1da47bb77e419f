"""The pairs of a returned number and a claim that have equal values, and how far each can be believed."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

from graphgen.generator.drafter.labels import Returned, agreement
from graphgen.generator.drafter.waivers import is_quoted
from graphgen.generator.drafter.wording import grouped
from graphgen.model.ledger import Claim
from graphgen.model.tolerance import printed_width

_CHANCE = 0.02
_MOST_OF_A_TABLE = 0.75
_MOST_CANDIDATES = 60
_NOT_THE_TEST = frozenset({"train", "training", "val", "valid", "validation", "dev"})

Key = tuple[str, str]
Line = tuple[str, str, tuple[str, ...]]


@dataclass(frozen=True)
class Match:
    number: Returned
    claim: Claim
    field: str = "value"
    """As in a metric's `expect`. `fraction` is a percentage that the code returns out of 1."""

    @property
    def key(self) -> Key:
        return self.number.experiment, self.number.name

    @property
    def target(self) -> str:
        return self.claim.id if self.field == "value" else f"{self.claim.id}#{self.field}"

    @property
    def scale(self) -> float:
        return 0.01 if self.field == "fraction" else 1

    @property
    def reported(self) -> float:
        return float(getattr(self.claim, "value" if self.field == "fraction" else self.field) * self.scale)

    @property
    def width(self) -> float:
        return printed_width(self.claim) * self.scale

    @property
    def is_printed(self) -> bool:
        """Whether the number is the claim's to the printed digits."""
        return abs(self.number.value - self.reported) <= self.width


@dataclass(frozen=True)
class Pair:
    match: Match
    score: float
    sure: bool


def label_score(number: Returned, claim: Claim) -> float:
    """From 0 to 2: one for the row and one for the column."""
    return _label_score(number.words | number.hints, claim)


def _label_score(own: frozenset[str], claim: Claim) -> float:
    return sum(agreement(own, labels)[0] for labels in _labels(claim))


class LabelFit:
    """How a match's `label_score` compares with those that its number has for the other cells of the table."""

    def __init__(self, cells: Sequence[Claim]) -> None:
        tables = grouped(cells, lambda cell: cell.group)
        self._scores = cache(lambda own, group: [_label_score(own, cell) for cell in tables[group]])

    def is_best(self, match: Match) -> bool:
        return label_score(match.number, match.claim) >= max(self._in_table(match))

    def is_only_best(self, match: Match) -> bool:
        """Noise reaches several cells of a column, so this is what it takes for the labels to single one out."""
        score = label_score(match.number, match.claim)
        return sum(other >= score for other in self._in_table(match)) == 1

    def _in_table(self, match: Match) -> list[float]:
        return self._scores(match.number.words | match.number.hints, match.claim.group)


def _labels(claim: Claim) -> tuple[tuple[str, ...], tuple[str, ...]]:
    return (claim.row, claim.column) if claim.row or claim.column else ((claim.id.partition("/")[2],), ())


def explained(own: frozenset[str], claim: Claim) -> frozenset[str]:
    row, column = _labels(claim)
    return agreement(own, row)[1] | agreement(own, column)[1]


def candidate_pairs(
    numbers: Sequence[Returned], cells: Sequence[Claim], named: Mapping[str, Sequence[str]], noise: Mapping[Key, float]
) -> Iterator[Pair]:
    tables = grouped(cells, lambda cell: cell.group)
    printed = sorted(abs(cell.value or 0) for cell in cells)
    sizes = Counter(line for cell in cells for line in lines_of(cell))
    fit = LabelFit(cells)

    @cache
    def readings(own: frozenset[str], group: str) -> set[frozenset[str]]:
        return {explained(own, cell) for cell in tables[group]}

    def misnamed(match: Match) -> bool:
        """Another cell of the table fits its name better, or its run does, where only noise joins it to this one."""
        number, cell = match.number, match.claim
        if not match.is_printed and not fit.is_best(match):
            return True
        own = explained(number.words, cell)
        return any(own < other for other in readings(number.words, cell.group))

    for experiment, own in grouped(numbers, lambda number: number.experiment).items():
        returned = sorted(abs(number.value) for number in own)
        equal = [match for match in _equal(own, cells, noise) if match.claim.kind != "cell" or not misnamed(match)]
        hits = Counter(
            line for cell in {match.claim.id: match.claim for match in equal}.values() for line in lines_of(cell)
        )
        for group, found in grouped(equal, lambda match: match.claim.group).items():
            linked = group in named.get(experiment, ())
            gives_table = _gives_table(found, len(own), len(tables[group]), linked=linked)
            for match in found:
                labels = label_score(match.number, match.claim)
                row, column = (hits[line] / sizes[line] for line in lines_of(match.claim))
                chance = max(_chance(match.reported, match.width, returned), _chance_in_paper(match, printed))
                if match.claim.kind == "cell":
                    in_line = max(row, column) > 0.5 and not _is_stray(match, chance)
                    labelled = labels >= 1.5 or (labels >= 0.5 and (chance < 5 * _CHANCE or in_line))
                    evident = (labelled and not _is_stray_count(match)) or chance < _CHANCE
                    sure = gives_table or (evident and (match.is_printed or fit.is_only_best(match)))
                else:
                    sure = chance < _CHANCE / 10 or (labels > 0 and chance < 5 * _CHANCE)
                doubts = (match.field != "value") + (match.claim.part != "main") + is_quoted(match.claim)
                doubts += bool((match.number.words & _NOT_THE_TEST) - explained(match.number.words, match.claim))
                yield Pair(match, labels + linked + row / 2 - doubts / 4, sure)


def _is_stray(match: Match, chance: float) -> bool:
    """Printed records have a number for every count, and now and then a word of some label in their text."""
    own = match.number.words
    return chance >= 0.5 and 3 * len(explained(own, match.claim)) < len(own)


def _is_stray_count(match: Match) -> bool:
    """Any run prints small whole numbers, such as shapes and row numbers, so the labels must explain much of a name."""
    own = match.number.words
    said = [word for word in explained(own, match.claim) if word.isalpha()]
    return match.claim.precision == 1 and 3 * len(said) < sum(map(str.isalpha, own))


def lines_of(cell: Claim) -> tuple[Line, Line]:
    return (cell.group, "row", cell.row), (cell.group, "column", cell.column)


def _equal(numbers: list[Returned], cells: Sequence[Claim], noise: Mapping[Key, float]) -> Iterator[Match]:
    ordered = sorted(numbers, key=lambda number: number.value)
    values = [number.value for number in ordered]
    widest = max((noise.get((number.experiment, number.name), 0) for number in numbers), default=0)
    for cell in cells:
        for field in ("value", "fraction") if 0 < abs(cell.value or 0) <= 100 else ("value",):
            wanted = Match(ordered[0], cell, field)
            reach = max(wanted.width, widest)
            near = ordered[bisect_left(values, wanted.reported - reach) : bisect_right(values, wanted.reported + reach)]
            found = [match for number in near if _fits(match := replace(wanted, number=number), noise)]
            yield from sorted(found, key=lambda match: -label_score(match.number, cell))[:_MOST_CANDIDATES]


def _fits(match: Match, noise: Mapping[Key, float]) -> bool:
    """Anything looser than the printed digits in the printed unit must be backed by the labels."""
    claim, gap = match.claim, abs(match.number.value - match.reported)
    per_cent = claim.unit == "%" or any(
        "%" in label or "percent" in label.lower() for label in claim.column + claim.row
    )
    if gap <= match.width and (match.field == "value" or per_cent):
        return True
    return gap <= max(match.width, noise.get(match.key, 0)) and label_score(match.number, claim) >= 1


def _chance(value: float, width: float, others: list[float]) -> float:
    """How many numbers of about this size would be expected to fall in the band by luck."""
    value = abs(value)
    near = bisect_right(others, 2 * value) - bisect_left(others, value / 2)
    return max(near, 1) * 2 * width / (1.5 * value) if value else 1


def _chance_in_paper(match: Match, printed: list[float]) -> float:
    return _chance(match.reported / match.scale, match.width / match.scale, printed) / 4


def _gives_table(found: list[Match], returned: int, cells: int, *, linked: bool) -> bool:
    hits = min(len({match.key for match in found}), len({match.claim.id for match in found}))
    varied = len({match.reported for match in found}) > 1
    most = varied and hits >= _MOST_OF_A_TABLE * min(returned, cells)
    return returned <= 4 * cells + 4 and (linked or most)
