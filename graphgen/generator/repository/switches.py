"""Other values of a script's options that the paper's tables name, such as its other data sets."""

from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import Any

from graphgen.generator.drafter.labels import words
from graphgen.generator.repository.parameters import visible
from graphgen.generator.repository.probing import Flag
from graphgen.generator.repository.scaling import ScriptRun
from graphgen.model.ledger import Claim

_MOST = 8


def other_settings(run: ScriptRun, cells: Sequence[Claim], mentioned: str) -> Iterator[dict[str, Any]]:
    """`mentioned` is the repository's code and file names. Those that change the fewest options come first."""
    flags = {own: run.probe.parameters[own] for own in visible(run.probe.parameters)}
    axes = {own: found for own, flag in flags.items() if (found := _siblings(flag, cells, mentioned))}
    rows = islice(product(*([flags[own].value, *others] for own, others in axes.items())), 1, 200)
    changes = ({own: value for own, value in zip(axes, row, strict=True) if value != flags[own].value} for row in rows)
    return islice(sorted(changes, key=len), _MOST)


def _siblings(flag: Flag, cells: Sequence[Claim], mentioned: str) -> list[str]:
    """The labels that stand where the flag's own value stands in some table, as the code would spell them."""
    if not isinstance(flag.value, str) or not (own := words(flag.value)):
        return []
    places = {
        (cell.group, axis, index)
        for cell in cells
        for axis in ("row", "column")
        for index, label in enumerate(getattr(cell, axis))
        if words(label) == own
    }
    labels = [
        label
        for cell in cells
        for axis in ("row", "column")
        for index, label in enumerate(getattr(cell, axis))
        if (cell.group, axis, index) in places and words(label) != own
    ]
    if flag.choices:
        return [choice for choice in flag.choices if words(choice) in set(map(words, labels))]
    spelt = (label.lower() if flag.value.islower() else label for label in dict.fromkeys(labels))
    return [text for text in spelt if len(text) > 2 and text in mentioned]
