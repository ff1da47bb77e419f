"""The paper's tables that hold what goes into its experiments: settings, small data sets, and the data's statistics."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from graphgen.gates.static.solver_text import NUMBER
from graphgen.generator.drafter.draft import Draft
from graphgen.generator.drafter.waivers import FEWEST_DATA, waivers_of
from graphgen.generator.drafter.wording import grouped, listed
from graphgen.model.graph import Waiver
from graphgen.model.ledger import Claim
from graphgen.model.yaml_file import dump_yaml

_SETTINGS = re.compile(
    r"\b(?:(?:hyper-?)?parameters?|settings?|configurations?|constants|(?:initial|boundary) (?:conditions?|values?)"
    r"|inputs?|stimul(?:us|i)|(?:applied|external) \w+|(?:simulation|integration|simulated) (?:time|step))\b",
    re.I,
)
_STATISTICS = re.compile(
    r"\b(?:data(?: ?sets?)?|corpus|corpora)\W+(?:statistics|characteristics)\b"
    r"|^(?:statistics|details|summary|characteristics) (?:of|for) (?:\w+ ){0,3}(?:data(?: ?sets?)?|corpus|corpora)\b",
    re.I,
)
_RESULTS = re.compile(
    r"\b(?:results?|estimat\w+|fit(?:s|ted)?|learn(?:ed|t)|inferred|accura\w+|errors?|scores?|performances?|loss(?:es)?"
    r"|compar\w+|effects?|impact|sensitivity|ablations?|versus|vs|different|various|varying)\b",
    re.I,
)
_IN_THE_CODE = 2 / 3
_LARGEST_FILE = 100_000
"""In bytes. Settings are not kept in a larger one."""


def with_input_tables(draft: Draft, tables: Mapping[str, str], checked: Iterable[str], folder: Path) -> Draft:
    """Waivers for those among the `tables`, given with their captions. `folder` has the reference and its inputs."""
    claims, taken = draft.ledger.claims, {claim.partition("/")[0] for claim in checked}
    cells = grouped((claim for claim in claims if claim.kind == "cell"), lambda cell: cell.group)
    code = {_digits(number) for file in _authors_files(folder / "reference") for number in _numbers(file)}
    data = [_numbers(file) for file in _authors_files(folder / "inputs")]
    waivers, files = list[Waiver](), dict[str, str]()
    for name, own in cells.items():
        heading = re.split(r"(?<=[a-z)])\. ", tables.get(name, ""))[0]
        labels = " ".join([heading, *{label for cell in own for label in cell.column}])
        values = {abs(cell.value) for cell in own if cell.value is not None}
        if name in taken or not values or _RESULTS.search(labels):
            continue
        if _STATISTICS.search(heading):
            why = "Its caption says that it describes the data."
        elif len(values) >= FEWEST_DATA and any(_is_the_file(values, numbers) for numbers in data):
            why = "The code reads every one of these numbers from a file in inputs/."
        elif _SETTINGS.search(labels) and sum(_digits(each) in code for each in values) >= _IN_THE_CODE * len(values):
            why = f"It is labelled as settings, the code is written with them, and solvers get inputs/{name}.yaml."
            files[f"inputs/{name}.yaml"] = _as_text(own)
        else:
            continue
        waivers += waivers_of(own, claims, "input-data", why)
    waived = {pattern.partition("/")[0] for waiver in waivers for pattern in waiver.claims}
    others = [each for each in draft.suggested if each.claims[0].partition("/")[0] not in waived]
    settings = f"The paper's tables of settings are in {listed((f'`{name}`' for name in files), len(files))}."
    details = " ".join(filter(None, [draft.graph.details, settings * bool(files)])) or None
    graph = draft.graph.model_copy(update={"details": details})
    return replace(draft, graph=graph, suggested=(*others, *waivers), files={**draft.files, **files})


def _is_the_file(values: set[float], numbers: set[float]) -> bool:
    """A file with many more numbers may hold the table's by chance."""
    return values <= numbers and len(numbers) <= 2 * len(values)


def _authors_files(folder: Path) -> Iterator[Path]:
    files = (file for file in folder.rglob("*") if file.is_file() and "_harness" not in file.relative_to(folder).parts)
    return (file for file in files if file.stat().st_size <= _LARGEST_FILE)


def _numbers(file: Path) -> set[float]:
    return set(map(float, NUMBER.findall(file.read_text("utf-8", "replace"))))


def _digits(number: float) -> str:
    """The same in any unit, since a paper's 0.07 V is its code's 70 mV."""
    return f"{number:.5e}".partition("e")[0]


def _as_text(cells: Sequence[Claim]) -> str:
    rows = [{"row": list(cell.row), "column": list(cell.column), "value": cell.printed} for cell in cells]
    return dump_yaml({"cells": rows})
