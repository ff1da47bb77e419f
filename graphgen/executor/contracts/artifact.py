"""`artifact`: a file that the rerun makes fits a schema."""

import csv
import io
import json
import math
from pathlib import PurePosixPath
from typing import Any

from graphgen.errors import GraderError
from graphgen.executor.failure import Failure
from graphgen.executor.grading import Grading
from graphgen.executor.snapshot import clear_place
from graphgen.executor.worker_channel import MAX_VALUE_MB
from graphgen.model.contracts import Artifact
from graphgen.model.results import TaskResult
from graphgen.sandbox import read_file, remove_tree


def grade(grading: Grading, check: Artifact, log: list[str]) -> TaskResult:
    try:
        with grading.submission.box() as box:
            clear_place(box.workdir, check.path, remove_tree)
            grading.submission.shell(box, check.run, grading.allowed(check.seconds), log)
            try:
                content = read_file(box.workdir, check.path, MAX_VALUE_MB * 2**20)
            except OSError as error:
                raise Failure(f"made no {check.path} that can be read", error.strerror or str(error)) from None
    except Failure as failure:
        return TaskResult(status="failed", reason=failure.explained("the command"))
    try:
        misfit = _misfit(parse(check.path, content), check.fits)
    except (ValueError, RecursionError, OverflowError, csv.Error) as error:
        misfit = f"cannot be read: {error}"
    return TaskResult(status="failed", reason=f"{check.path} {misfit:.300}") if misfit else TaskResult(status="passed")


def parse(path: str, content: bytes) -> Any:
    text, suffix = content.decode("utf-8-sig"), PurePosixPath(path).suffix.lower()
    if suffix == ".json":
        return json.loads(text, parse_constant=str)
    if suffix == ".jsonl":
        return [json.loads(line, parse_constant=str) for line in text.split("\n") if line.strip()]
    if suffix in (".csv", ".tsv"):
        rows = csv.DictReader(io.StringIO(text, newline=""), delimiter="," if suffix == ".csv" else "\t")
        return [{str(key): _cell(cell) for key, cell in row.items()} for row in rows if any(row.values())]
    return text


def _cell(text: Any) -> Any:
    """NaN stays text here and in JSON, since it would slip past any `minimum`."""
    try:
        number = float(text)
    except (TypeError, ValueError):
        return text
    return number if math.isfinite(number) else text


def _misfit(document: Any, schema: dict[str, Any]) -> str | None:
    from jsonschema import Draft202012Validator, SchemaError
    from referencing import Registry
    from referencing.exceptions import Unresolvable

    try:
        Draft202012Validator.check_schema(schema)
        # With a registry of its own, a `$ref` is never fetched.
        error = next(Draft202012Validator(schema, registry=Registry()).iter_errors(document), None)
    except (SchemaError, Unresolvable) as fault:
        raise GraderError(f"the contract's schema is faulty: {str(fault).splitlines()[0]}") from None
    return None if error is None else f"does not fit the schema at {error.json_path}: {error.message[-200:]}"
