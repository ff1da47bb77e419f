"""`artifact`: a file that the rerun makes fits a schema."""

import csv
import io
import json
import math
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath
from typing import Any, Literal

from pydantic import Field

from graphgen.contracts.command import essence
from graphgen.errors import GraderError
from graphgen.executor.failure import Failure
from graphgen.executor.grading import Grading
from graphgen.executor.snapshot import clear_place
from graphgen.executor.spelling import block, code
from graphgen.executor.worker_channel import MAX_VALUE_MB
from graphgen.gates.framework.subject import Fault, Subject, error
from graphgen.model.base import RelativePath
from graphgen.model.contracts import Contract, Renamer
from graphgen.model.folder import GraphFolder
from graphgen.model.results import TaskResult
from graphgen.model.tree import Node
from graphgen.sandbox import read_file, remove_tree


class Artifact(Contract):
    """A file that a command makes fits a JSON Schema. A copy that came with the submission is removed first."""

    categories = ("data", "analysis")
    proves = "form"
    public = ("run", "path", "schema")
    substance = ("fits",)
    kind: Literal["artifact"]
    run: str = Field(min_length=1)
    """The shell command that makes the file."""
    path: RelativePath
    """.json is one value; .jsonl, .csv and .tsv are lists of rows; any other file is one text."""
    fits: dict[str, Any] = Field(alias="schema")
    """A JSON Schema."""

    def grade(self, grading: Grading, log: list[str]) -> TaskResult:
        try:
            with grading.submission.box() as box:
                clear_place(box.workdir, self.path, remove_tree)
                grading.submission.shell(box, self.run, grading.allowed(self.seconds), log)
                try:
                    content = read_file(box.workdir, self.path, MAX_VALUE_MB * 2**20)
                except OSError as error:
                    raise Failure(f"made no {self.path} that can be read", error.strerror or str(error)) from None
        except Failure as failure:
            return TaskResult(status="failed", reason=failure.explained("the command"))
        try:
            misfit = _misfit(parse(self.path, content), self.fits)
        except (ValueError, RecursionError, OverflowError, csv.Error) as error:
            misfit = f"cannot be read: {error}"
        return (
            TaskResult(status="failed", reason=f"{self.path} {misfit:.300}") if misfit else TaskResult(status="passed")
        )

    def instructions(self, folder: GraphFolder) -> Iterator[str]:
        rows = " (read as a list of rows)" if self.path.lower().endswith((".csv", ".tsv", ".jsonl")) else ""
        yield f"{code(self.run)} must make {code(self.path)}{rows}, fitting this JSON Schema:"
        yield block(json.dumps(self.fits))

    def shown(self, folder: GraphFolder) -> Contract:
        return self

    def shown_text(self) -> dict[str, Any]:
        return {"run": self.run, "schema": self.fits}

    def signatures(self, folder: GraphFolder) -> list[str]:
        return [f"{self.run} -> {self.path}"]

    def vacuities(self, subject: Subject, leaf: Node) -> Iterable[Fault]:
        from jsonschema import Draft202012Validator, SchemaError
        from referencing import Registry
        from referencing.exceptions import Unresolvable

        suffix = self.path.lower().rpartition(".")[2]
        empties: list[Any] = (
            [{}, [], "", None] if suffix == "json" else [[]] if suffix in ("jsonl", "csv", "tsv") else [""]
        )
        try:
            Draft202012Validator.check_schema(self.fits)
            fitted = any(map(Draft202012Validator(self.fits, registry=Registry()).is_valid, empties))
        except (SchemaError, Unresolvable, RecursionError) as fault:
            message = f'the schema of "{leaf.id}" is faulty: {str(fault).splitlines()[0]:.200}'
            yield error(leaf, ("check", "schema"), message, "Write a JSON Schema (2020-12) with no outside `$ref`.")
            return
        if fitted:
            fix = "Give it a `type`, and `required`, `minItems` or `minLength`."
            yield error(leaf, ("check", "schema"), f'an empty file fits the schema of "{leaf.id}"', fix)

    def band_faults(self, subject: Subject, leaf: Node) -> Iterable[Fault]:
        return ()

    def identity(self) -> Any:
        return essence(self.run), self.path

    def renamed(self, renaming: Renamer) -> dict[str, Any]:
        run, moved = renaming.command(self.run)
        return {"run": run} | ({"path": f"{renaming.package}/{self.path}"} if moved else {})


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
