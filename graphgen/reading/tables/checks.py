"""Signs that a table was misread, from its claims and its printed numbers alone. None knows how it was read."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from graphgen.model.ledger import Claim
from graphgen.reading.document import Table
from graphgen.reading.numbers import decimals_in, normal
from graphgen.reading.tables.vocabulary import RESULT, SETTING, VARIANT, is_round

_MEASUREMENT = re.compile(r"(?<![\w.-])(?<![=<>] )(?<![=<>_^])\d*\.\d+(?![\w.-])|\d ?± ?\d")
_FRAGMENT = re.compile(r"[a-z]-$|\ufffd|^[ˆ˜]|^[a-z]+ [a-z]+ .*\.$|^(?:of|and|the|by)$|^(?:of|and) | (?:of|and|the)$")


@dataclass(frozen=True)
class Doubt:
    share: float
    """Of the table, that it may have spoilt."""
    message: str


Check = Callable[[Sequence[Table], Sequence[Claim]], Iterator[Doubt]]


def unaccounted(panels: Sequence[Table], claims: Sequence[Claim]) -> Iterator[Doubt]:
    """Each number in the table's region is in a claim or in a label. A table of sentences may quote a few."""
    cells = [normal(cell.text) for panel in panels for cell in panel.cells]
    seen = {*decimals_in(" ".join(cells)), *(number for panel in panels for number in panel.decimals)}
    seen |= {text for text in cells if text.isdecimal() and not is_round(text)}
    seen = {number for number in seen if len(number.replace(".", "").strip("0")) > 1}
    texts = {text for claim in claims for text in (claim.printed or "", *claim.row, *claim.column)}
    known = normal(" ".join(texts)).replace(",", ".")
    known_numbers = {*re.findall(r"\d+", known), *decimals_in(known)}
    lost = sorted(number for number in seen - known_numbers if number not in known)
    if lost and (claims or 8 * len(lost) > sum(len(text.split()) for text in cells)):
        yield Doubt(min(1, 2 * len(lost) / len(seen)), f"{_some(lost, 'number')} in it gave no claim")


def results_in_labels(_: Sequence[Table], claims: Sequence[Claim]) -> Iterator[Doubt]:
    labels = {label for label in _labels(claims) if any(map(_is_measured, _MEASUREMENT.findall(label)))}
    if labels:
        yield Doubt(_share_with(claims, labels), f"{_some(sorted(labels), 'label')} may hold results")


def same_labels(_: Sequence[Table], claims: Sequence[Claim]) -> Iterator[Doubt]:
    """The numbers of one cell share their labels, and differ in the last segment of their ids."""
    uses = Counter(
        (c.row, c.column, re.sub(r"(?:-\d+)+$|^(?:column|row)\d+$", "", c.id.rpartition("/")[2])) for c in claims
    )
    if twins := sum(count for count in uses.values() if count > 1):
        yield Doubt(twins / len(claims), f"{twins} numbers have the same labels as another, so a label may be lost")


def uneven_labels(_: Sequence[Table], claims: Sequence[Claim]) -> Iterator[Doubt]:
    """A label that stands under a title in one place and under none in another has probably lost one."""
    for side, paths in (("row", Counter(c.row for c in claims)), ("column", Counter(c.column for c in claims))):
        titled = {path[at:] for path in paths for at in range(1, len(path) + 1)}
        if side == "column":
            titled |= {(path[0], *path[2:]) for path in paths if len(path) > 2 and not VARIANT.match(path[1])}
        if any("✓" in label for path in paths for label in path):  # A row with no tick has no label.
            continue
        if bare := [path for path in paths if path in titled and (side == "row" or not _is_varied(path, paths))]:
            share = sum(paths[path] for path in bare) / len(claims)
            name = f"the {side} {' · '.join(bare[0])[:40]!r} has no title, though its namesakes do"
            yield Doubt(share, name if bare[0] else f"some numbers have no {side} label")


def broken_labels(_: Sequence[Table], claims: Sequence[Claim]) -> Iterator[Doubt]:
    """The lines of one label may come as several, so brackets are matched along the whole row or column."""
    paths = Counter(path for claim in claims for path in (claim.row, claim.column))
    if broken := [path for path in paths if _is_broken(" ".join(path)) or _is_jumbled(path)]:
        share = min(1, sum(paths[path] for path in broken) / len(claims))
        yield Doubt(share, f"labels such as {' · '.join(broken[0])[-40:]!r} look like pieces of a longer text")


def settings_as_results(_: Sequence[Table], claims: Sequence[Claim]) -> Iterator[Doubt]:
    if 2 * sum("." in (claim.printed or "") for claim in claims) <= len(claims) or claims[0].kind != "cell":
        return
    lines = defaultdict[str, list[Claim]](list)
    for claim in claims:
        for name in {*claim.row[-1:], *claim.column[-1:]}:
            lines[name].append(claim)
    for name, own in lines.items():
        named = SETTING.search(name) and not RESULT.search(name) and not re.search(r"\d", name)
        if named and all((c.printed or "").isdecimal() and is_round(c.printed or "") for c in own):
            yield Doubt(max(0.25, len(own) / len(claims)), f"the numbers of {name[:40]!r} may be settings")
            return


def lone_titles(panels: Sequence[Table], claims: Sequence[Claim]) -> Iterator[Doubt]:
    """On a page, a title over one column between two that have none may be that of all three."""
    columns = list(dict.fromkeys(claim.column for claim in claims)) if panels[0].position.page else []
    for left, own, right in zip(columns, columns[1:], columns[2:], strict=False):
        if len(own) > max(len(left), len(right)) and left[:-1] == right[:-1] == own[:-2]:
            yield Doubt(3 / len(columns), f"the title {own[-2][:40]!r} may also be that of the columns beside it")
            return


def ragged(panels: Sequence[Table], _: Sequence[Claim]) -> Iterator[Doubt]:
    """In a source, a number that spans columns was meant to. On a page, its columns were not found."""
    numbers = [cell for panel in panels if panel.position.page for cell in panel.cells if cell.row > 1]
    numbers = [cell for cell in numbers if re.match(r"[-−+]?\d*\.\d", cell.text)]
    if spanning := sum(cell.columns > 1 for cell in numbers):
        yield Doubt(min(1, 2 * spanning / len(numbers)), f"{spanning} of its numbers stand in no one column")


def run_together(_: Sequence[Table], claims: Sequence[Claim]) -> Iterator[Doubt]:
    """A cell with more numbers than the others of its row and its column may be two cells."""
    cells = Counter((c.row, c.column, c.id.rpartition("/")[0]) for c in claims if c.id.rpartition("/")[2].isdigit())
    shared = [claim for claim in claims if cells[claim.row, claim.column, claim.id.rpartition("/")[0]] > 1]
    single = [claim for claim in claims if not cells[claim.row, claim.column, claim.id.rpartition("/")[0]]]
    rows, columns = {claim.row for claim in single}, {claim.column for claim in single}
    odd = sum(claim.row in rows and claim.column in columns for claim in shared)
    if odd and claims[0].kind == "cell":
        yield Doubt(odd / len(claims), f"{odd} numbers share a cell, though the cells around have one each")


CHECKS: tuple[Check, ...] = (
    unaccounted,
    results_in_labels,
    same_labels,
    uneven_labels,
    broken_labels,
    settings_as_results,
    lone_titles,
    ragged,
    run_together,
)


def _labels(claims: Iterable[Claim]) -> set[str]:
    return {label for claim in claims for label in (*claim.row, *claim.column)}


def _share_with(claims: Sequence[Claim], labels: set[str]) -> float:
    return sum(not labels.isdisjoint((*claim.row, *claim.column)) for claim in claims) / len(claims)


def _is_measured(number: str) -> bool:
    return "±" in number or (not is_round(number) and not number.rstrip("0").endswith((".", "25", "75", "99")))


def _is_varied(path: tuple[str, ...], paths: Iterable[tuple[str, ...]]) -> bool:
    """`Model`, beside `Model · + ours`."""
    return bool(path) and any(other[:1] == path[:1] and other[2:] == path[1:] and other != path for other in paths)


def _is_jumbled(path: tuple[str, ...]) -> bool:
    """It starts or ends in mid-phrase, lies in two panels, or is a whole row of numbers."""
    panels, numbers = (sum(bool(re.match(form, label)) for label in path) for form in (r"\([a-z]\) ", r"[\d.]+$"))
    is_cut = len(path) > 1 and path[0].lower().lstrip("-") in ("based", "methods", "tuning", "learning")
    return bool(_FRAGMENT.search("".join(path[-1:]))) or is_cut or panels > 1 or numbers > 4


def _is_broken(text: str) -> bool:
    text = re.sub(r"(?:^| )\w\)", "", text) if "(" not in text else text
    return "…" not in text and sum(map(text.count, "([")) != sum(map(text.count, ")]"))


def _some(names: Sequence[str], noun: str) -> str:
    first = repr(names[0][:40])
    return f"the {noun} {first}" if len(names) == 1 else f"{len(names)} {noun}s such as {first}"
