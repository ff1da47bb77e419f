"""Records in and out of JSON Lines, with every fault at its line."""

import json
import re
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from graphgen.errors import GraphgenError
from graphgen.evaluation.plans.records import Line
from graphgen.evaluation.spreadsheet import read_text
from graphgen.files import write_file

L = TypeVar("L", bound=Line)

MOST_BYTES = 256 * 2**20
MOST_NESTING = 32
_IN_JSON_TERMS = {"tuple_type": "should be a list", "dict_type": "should be an object"}


@dataclass(frozen=True)
class NumberedRecord(Generic[L]):
    where: str
    record: L
    source: str


def read_lines(path: Path, model: type[L], notes: list[str]) -> list[NumberedRecord[L]]:
    if path.is_file() and path.stat().st_size > MOST_BYTES:
        raise GraphgenError(f"this is over the limit of {MOST_BYTES >> 20} MB", where=str(path), fix="Split it.")
    if not (entries := parse_lines(read_text(path), str(path), model, notes)):
        raise GraphgenError("this file is empty", where=str(path), fix="Write one JSON object on each line.")
    return entries


def parse_lines(text: str, name: str, model: type[L], notes: list[str]) -> list[NumberedRecord[L]]:
    entries = []
    unread: dict[str, None] = {}
    for number, line in enumerate(text.split("\n"), 1):
        # Files that were joined have a byte-order mark at each seam.
        if source := line.strip().removeprefix("\ufeff"):
            try:
                record, unknown = to_record(parse_object(source), model)
            except GraphgenError as error:
                raise GraphgenError(error.message, where=f"{name}:{number}", fix=error.fix) from None
            entries.append(NumberedRecord(f"{name}:{number}", record, source))
            unread |= dict.fromkeys(unknown)
    if unread:
        notes.append(f"{name}: these keys mean nothing here and were passed over: {some(unread)}")
    return entries


def parse_object(source: str) -> dict[str, Any]:
    fix = "Write one whole JSON object on each line."
    try:
        data = json.loads(source, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise GraphgenError(f"not valid JSON at column {error.colno}: {error.msg}", fix=fix) from None
    except (RecursionError, ValueError):
        raise GraphgenError("this JSON is nested too deeply, or has a number that is too long") from None
    if not isinstance(data, dict):
        raise GraphgenError("this is not a JSON object", fix=fix)
    level: list[Any] = [data]
    for _ in range(MOST_NESTING):
        holders = (each.values() if isinstance(each, dict) else each for each in level)
        if not (level := [item for holder in holders for item in holder if isinstance(item, dict | list)]):
            return data
    raise GraphgenError(f"this JSON is nested past the limit of {MOST_NESTING} levels")


def to_record(data: dict[str, Any], model: type[L]) -> tuple[L, list[str]]:
    """The record, and the keys that it has no use for. A null is a key left out."""
    fields = model.model_fields
    spelt = _without_repeats([(key_name(key), value) for key, value in data.items()])
    given = {key: value for key, value in spelt.items() if key in fields and value is not None}
    unknown = []
    for key in (key for key in spelt if key not in fields and spelt[key] is not None):
        if (meant := model.synonyms.get(key)) and meant not in given:
            given[meant] = spelt[key]
        elif close := get_close_matches(key, fields.keys() - spelt.keys(), n=1, cutoff=0.85):
            raise GraphgenError(f'unknown key "{key}"', fix=f'Did you mean "{close[0]}"?')
        elif meant != "":
            unknown.append(key)
    try:
        return model.model_validate(given), unknown
    except ValidationError as error:
        raise GraphgenError(explain(error.errors()[0])) from None


def key_name(key: str) -> str:
    return re.sub(r"[\s_-]+", "_", re.sub(r"(?<=[a-z])(?=[A-Z])", "_", key.strip()).lower())


def unique(entries: Iterable[NumberedRecord[L]], key: Callable[[L], Hashable] = lambda line: line.task_id) -> list[L]:
    first: dict[Hashable, NumberedRecord[L]] = {}
    for entry in entries:
        if (other := first.setdefault(key(entry.record), entry)) is not entry:
            message = f'the task id "{entry.record.task_id}" is repeated (first at {other.where})'
            raise GraphgenError(message, where=entry.where, fix="Remove one of the two.")
    return [entry.record for entry in first.values()]


def to_line(record: Line, *, whole: bool = False) -> str:
    data = {"format": 1, "task_id": record.task_id} | record.model_dump(exclude_defaults=not whole)
    return json.dumps(data) + "\n"


def write_lines(path: Path, records: Iterable[Line], *, whole: bool = False) -> None:
    write_file(path, "".join(to_line(record, whole=whole) for record in records))


def some(names: Iterable[str], most: int = 10) -> str:
    listed = list(names)
    return ", ".join(listed[:most]) + (f" and {len(listed) - most} more" if len(listed) > most else "")


def explain(error: ErrorDetails) -> str:
    key, *rest = error["loc"] or ("",)
    if error["type"] == "value_error":
        return str(error["ctx"]["error"])
    if key == "dependencies":
        return '`dependencies` should be a list of pairs, as in [["align", "build-tree"]]'
    subject = f"`{key}`" + "".join(f", item {step + 1}" if isinstance(step, int) else f", `{step}`" for step in rest)
    if error["type"] == "missing":
        return f"{subject} is missing"
    return f"{subject}: {_IN_JSON_TERMS.get(error['type'], error['msg'].removeprefix('Input '))}"


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in pairs:
        if key in data:
            raise GraphgenError(f'the key "{key}" is repeated', fix="Remove one of the two.")
        data[key] = value
    return data
