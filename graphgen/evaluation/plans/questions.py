"""Planning tasks, and any gold plans, from a set of questions in Markdown."""

import json
import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any, Final

from pydantic import ValidationError

from graphgen.errors import GraphgenError
from graphgen.evaluation.plans.jsonl import NumberedRecord, explain
from graphgen.evaluation.plans.outline import Question, read_outline
from graphgen.evaluation.plans.records import Gold, PlanTask, Stage, folded
from graphgen.evaluation.plans.rule import plan_by_rule
from graphgen.evaluation.spreadsheet import read_text
from graphgen.model.validation import did_you_mean

_NOTHING = ("", "none", "-", "–", "—")
_MAY_BE_UNSTATED: Final = ("dependencies", "parameters")


def convert(path: Path, notes: list[str]) -> Iterator[tuple[NumberedRecord[PlanTask], Gold]]:
    outline = read_outline(read_text(path), str(path), notes)
    if not outline.questions:
        fix = "Give each question a heading, a list item, or a row of a table with a column named Question."
        raise GraphgenError("there are no questions in this file", where=str(path), fix=fix)
    for number, question in enumerate(outline.questions, 1):
        where = f"{path}:{question.line}"
        try:
            task = PlanTask(
                task_id=question.fields.get("id") or f"{path.stem}-{number}",
                request=question.fields.get("request", ""),
                catalogue=tuple(map(_stage, outline.stages)),
                analysis_types=tuple(_stage(text).id for text in outline.types),
                definitions={each.id: each.description for each in map(_stage, outline.types) if each.description},
                layer=question.fields.get("layer") or None,
            )
            yield NumberedRecord(where, task, ""), _gold(question, task)
        except ValidationError as error:
            raise GraphgenError(explain(error.errors()[0]), where=where) from None
        except GraphgenError as error:
            raise GraphgenError(error.message, where=where, fix=error.fix) from None


def _stage(text: str) -> Stage:
    name, *description = re.split(r":\s+|\s+[-–—]\s+", text, maxsplit=1)
    words, _, last = "".join(description).rpartition("(")
    if re.fullmatch(r"\w+\s*=.+\)", last):
        return Stage(id=name, description=words.strip(), parameters=_parameters(last[:-1]))
    return Stage(id=name, description="".join(description))


def _gold(question: Question, task: PlanTask) -> Gold:
    fields = question.fields
    if not fields.get("stages"):
        if given := [name for name in fields.keys() - {"id", "request", "layer", "guidance"} if fields[name]]:
            raise GraphgenError(
                f"this question has {min(given)} but no stages", fix="Add `stages: ...` or `stages: none`."
            )
        return _guessed(task, fields.get("guidance") or None)
    chains = [_chain(text) for text in _items(fields.get("dependencies", ""))]
    stages, optional = _items(fields["stages"]), _items(fields.get("optional_stages", ""))
    gold = Gold(
        task_id=task.task_id,
        stages=stages,
        optional_stages=optional,
        optional_parameters=_defaults(task, (*stages, *optional)),
        unstated=tuple(key for key in _MAY_BE_UNSTATED if not fields.get(key)),
        forbidden_stages=_items(fields.get("forbidden_stages", "")),
        dependencies=tuple(pair for chain in chains for pair in pairwise(chain)),
        parameters=_parameters(fields.get("parameters", "")),
        analysis_type=fields.get("analysis_type") or None,
        layer=task.layer,
        guidance=fields.get("guidance") or None,
    )
    offered = [stage.id for stage in task.catalogue]
    _require_among((*stages, *optional, *gold.forbidden_stages), offered, "the catalogue")
    _require_among(tuple(name for chain in chains for name in chain), [*stages, *optional], "this question's stages")
    _require_among((gold.analysis_type,) if gold.analysis_type else (), list(task.analysis_types), "the types")
    return gold


def _guessed(task: PlanTask, guidance: str | None) -> Gold:
    """A draft for a reviewer to correct. If the rule finds no stage, answers are only queued."""
    guess = plan_by_rule(task)
    stages = tuple(guess["stages"])
    return Gold(
        task_id=task.task_id,
        stages=stages,
        parameters=guess["parameters"] if stages else {},
        unstated=_MAY_BE_UNSTATED if stages else ("stages", *_MAY_BE_UNSTATED),
        heuristic=True,
        layer=task.layer,
        guidance=guidance,
    )


def _defaults(task: PlanTask, stages: tuple[str, ...]) -> dict[str, Any]:
    chosen = set(map(folded, stages))
    return {name: v for stage in task.catalogue if folded(stage.id) in chosen for name, v in stage.parameters.items()}


def _items(text: str) -> tuple[str, ...]:
    return tuple(item for part in re.split(r"[,;]", text) if folded(item := part.strip()) not in _NOTHING)


def _chain(text: str) -> list[str]:
    if len(names := [name.strip() for name in re.split(r"-{1,2}>|→", text)]) < 2:
        raise GraphgenError(f'"{text}" is not a dependency', fix="Write it as in `align -> build-tree`.")
    return names


def _parameters(text: str) -> dict[str, Any]:
    """A comma ends a value only where another name follows, so lists need no quotes."""
    found: dict[str, Any] = {}
    for part in [] if folded(text) in _NOTHING else re.split(r"[,;]\s*(?=[^\s,;=]+\s*=)", text):
        name, equals, value = (piece.strip() for piece in part.partition("="))
        if not (name and equals and value) or name in found or re.fullmatch(r"[-+]?[\d.]+(?:,\d+)+", value):
            fix = "Write each once, as in `evalue = 1e-5, sizes = [10, 20]`, with no commas inside a number."
            raise GraphgenError(f'"{part}" is not a clear parameter', fix=fix)
        try:
            found[name] = json.loads(value)
        except (ValueError, RecursionError):
            found[name] = value
    return found


def _require_among(names: tuple[str, ...], known: list[str], what: str) -> None:
    choices = set(map(folded, known))
    for name in names if known else ():
        if folded(name) not in choices:
            raise GraphgenError(f'"{name}" is not in {what}', fix=did_you_mean(name, known))
