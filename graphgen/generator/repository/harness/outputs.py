"""Name the numbers in the files that a run wrote: JSON, CSV, NumPy arrays, pickles, logs and TensorBoard events."""

import contextlib
import csv
import json
import pickle
import re
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path, PurePath
from typing import Any

from . import events, printed
from .printed import Number, slug

Named = Iterator[tuple[str, float]]

_LARGEST = 20_000_000
_MOST_ITEMS = 24
_MOST_ROWS = 100
_MOST_FILES = 300
_MOST_OF_A_FILE = 2000


def numbers_in(files: dict[str, Path]) -> dict[str, Number]:
    found = {}
    readable = {name: reader for name in list(files)[:_MOST_FILES] if (reader := _reader(PurePath(name)))}
    for name, prefix in _prefixes(list(readable)).items():
        # A file that is not what its name says has no numbers to give.
        with contextlib.suppress(Exception):
            if files[name].stat().st_size <= _LARGEST:
                for key, value in list(dict(readable[name](files[name])).items())[:_MOST_OF_A_FILE]:
                    found[".".join(filter(None, (prefix, key)))] = Number(value, slug(name))
    return found


def _prefixes(names: list[str]) -> dict[str, str]:
    """A file's name without its numbers, which may be the parameters or the date, unless they tell it from another."""
    stems = {name: "events" if "tfevents" in name else PurePath(name).stem for name in names}
    choices = [
        {name: slug(re.sub(r"\d[\d.]*(?:e-?\d+)?", " ", stem)) for name, stem in stems.items()},
        {name: slug(stem) for name, stem in stems.items()},
        {name: f"{slug(str(PurePath(name).parent))}.{slug(stem)}" for name, stem in stems.items()},
    ]
    counts = [Counter(choice.values()) for choice in choices]
    unique = {name: [c[name] for c, n in zip(choices, counts, strict=True) if n[c[name]] == 1] for name in names}
    return {name: [*unique[name], choices[-1][name]][0] for name in names}


def flattened(value: Any, name: str = "") -> Named:
    """A short list gives each item, and a long one its last and its mean."""
    if hasattr(value, "to_dict"):
        value = value.to_dict()
    if getattr(value, "size", 0) and getattr(value, "ndim", 0) > 1:
        value = value.squeeze()
    if getattr(value, "ndim", 0) > 1 and max(value.shape) > _MOST_ITEMS:
        yield f"{name}.mean".lstrip("."), float(value.mean())
        return
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, dict):
        for key, item in list(value.items())[: 4 * _MOST_ROWS]:
            yield from flattened(item, f"{name}.{slug(str(key))}".lstrip("."))
    elif isinstance(value, (list, tuple)) and len(value) > _MOST_ITEMS and not _labels(value):
        yield from flattened(value[-1], f"{name}.last".lstrip("."))
        if all(type(item) in (int, float) for item in value):
            yield f"{name}.mean".lstrip("."), sum(value) / len(value)
    elif isinstance(value, (list, tuple)):
        for label, item in zip(_labels(value) or range(len(value)), value, strict=True):
            yield from flattened(item, f"{name}.{label}".lstrip("."))
    elif type(value) in (int, float):
        yield name, float(value)


def _labels(records: Any) -> list[str]:
    """The texts in each record, if they tell the records apart."""
    if not all(isinstance(record, dict) for record in records):
        return []
    labels = [slug(" ".join(item for item in record.values() if isinstance(item, str))) for record in records]
    return labels if all(labels) and len(set(labels)) == len(labels) else []


def _json(file: Path) -> Named:
    text = file.read_text("utf-8-sig")
    try:
        yield from flattened(json.loads(text))
    except ValueError:
        records = [json.loads(line) for line in text.splitlines() if line.strip()]
        yield from flattened(records) if _labels(records) else (pair for each in records for pair in flattened(each))


def _table(file: Path) -> Named:
    lines = file.read_text("utf-8-sig").splitlines()
    delimiter = max(",\t;", key=lines[0].count)
    header, *rows = ([cell.strip() for cell in row] for row in csv.reader(lines, delimiter=delimiter) if row)
    if all(map(printed.is_cell, header)):
        yield from flattened([[float(cell) for cell in row] for row in (header, *rows)])
        return
    if len(rows) > _MOST_ROWS or len(rows) == 1:
        yield from ((slug(name), float(cell)) for name, cell in zip(header, rows[-1], strict=False) if _is_number(cell))
        return
    texts = [
        index for index in range(len(header)) if any(row[index] and not printed.is_cell(row[index]) for row in rows)
    ]
    numeric = [index for index in range(len(header)) if index not in texts and (header[index] or not texts)]
    keys = list(texts)
    while (
        len(numeric) > 1 and len(keys) < len(texts) + 3 and len({tuple(r[i] for i in keys) for r in rows}) < len(rows)
    ):
        keys.append(numeric.pop(0))
    for row in rows:
        label = " ".join(row[index] if index in texts else f"{header[index]} {row[index]}" for index in keys)
        label = "last" if re.match(r"(?i)(epoch|step|iter)\w* \d", label) else label
        names, cells = [header[index] for index in numeric], [row[index] for index in numeric]
        yield from printed.row_cells(["", *names], [label or "row", *cells], len(cells))


def _is_number(cell: str) -> bool:
    return bool(re.fullmatch(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?", cell))


def _arrays(file: Path) -> Named:
    import numpy

    loaded = numpy.load(file, allow_pickle=True)
    return flattened(dict(loaded) if hasattr(loaded, "files") else loaded)


def _text(file: Path) -> Named:
    text = file.read_text("utf-8-sig", "replace")
    if all(map(_is_number, words := text.split())):
        return flattened([float(word) for word in words])
    return ((name, number.value) for name, number in printed.numbers_in(text).items())


_READERS: dict[str, Callable[[Path], Named]] = {
    **dict.fromkeys((".json", ".jsonl"), _json),
    **dict.fromkeys((".csv", ".tsv"), _table),
    **dict.fromkeys((".npy", ".npz"), _arrays),
    **dict.fromkeys((".pkl", ".pickle"), lambda file: flattened(pickle.loads(file.read_bytes()))),
    **dict.fromkeys((".txt", ".log", ".out", ".dat", ".md", ".tex"), _text),
}


def _reader(name: PurePath) -> Callable[[Path], Named] | None:
    if "tfevents" in name.name:
        return lambda file: ((slug(tag), value) for tag, value in events.scalars(file.read_bytes()))
    return None if ".hydra" in name.parts else _READERS.get(name.suffix.lower())
