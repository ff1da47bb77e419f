"""What a run of the original code may record, and how much of it a snippet's run is given. No answer adds to it."""

from __future__ import annotations

import ast
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel

from graphgen.contracts.snippet.problems import CodingProblem
from graphgen.executor.inside.replay import HOOK
from graphgen.executor.inside.script import Mode
from graphgen.gates.static.code import Definition, parse
from graphgen.model.blocks import block_named, blocks_in

if TYPE_CHECKING:
    from graphgen.contracts.snippet import Snippet

_CALCULATING = frozenset(
    {
        *("__future__", "bisect", "cmath", "collections", "functools", "heapq", "itertools", "json", "math"),
        *("numpy", "operator", "pandas", "random", "re", "scipy", "statistics", "string", "typing"),
    }
)
"""A replay knows the state that these keep. The calls of a file that imports anything else are always made."""


class _RecordedCall(BaseModel):
    file: str
    name: str
    turn: int
    given: str
    entered: list[int]
    """The first line of each function of its file that it ran."""
    outcome: str
    """Only a box opens it."""


class Recording(BaseModel):
    calls: list[_RecordedCall] = []
    kernels: dict[str, str] = {}


@dataclass(frozen=True)
class Staging:
    sources: dict[str, str]
    mode: Mode = "plain"
    recording: dict[str, Any] | None = None


def may_gain(problem: CodingProblem) -> bool:
    imported = [_imported(tree) for tree in map(parse, problem.sources.values()) if tree]
    return any(names <= _CALCULATING or "jax" in names for names in imported)


def for_recording(problem: CodingProblem) -> Staging:
    sources = dict(problem.sources)
    for file, text in problem.sources.items():
        if (tree := parse(text)) and _imported(tree) <= _CALCULATING:
            sources[file] = _watched(file, ast.unparse(_reporting(tree)))
    return Staging(sources, "record")


def for_replay(problem: CodingProblem, check: Snippet, sources: dict[str, str], recording: Recording) -> Staging:
    """A call that ran the function around the snippet is always made, whatever the answer says."""
    line = _function_filled(problem.originals[check.file], sources[check.file], check) if recording.calls else None
    calls = [call for call in recording.calls if line and not (call.file == check.file and line in call.entered)]
    if not (calls or recording.kernels):
        return Staging(sources)
    watched = {file: _watched(file, sources[file]) for file in sources.keys() & {call.file for call in calls}}
    return Staging(sources | watched, "replay", Recording(calls=calls, kernels=recording.kernels).model_dump())


def _function_filled(original: str, text: str, check: Snippet) -> int | None:
    """The first line of the outermost function around the block, if `text` changes nothing but its body."""
    block = block_named(blocks_in(original.splitlines()), check.name, check.occurrence)
    before, after = parse(original), parse(text.encode())
    if not (block and before and after):
        return None
    around = (each for each in _functions(before) if each.lineno <= block.start < (each.end_lineno or 0))
    if not (function := next(around, None)):
        return None
    for each in (*_functions(before), *_functions(after)):
        if each.lineno == function.lineno:
            each.body = []
    try:
        return function.lineno if ast.dump(before) == ast.dump(after) else None
    except RecursionError:
        return None


def _reporting(tree: ast.Module) -> ast.Module:
    """Its functions say when they are entered, and its sets what they are made from."""
    for node in list(ast.walk(tree)):
        if isinstance(node, Definition):
            node.body.insert(ast.get_docstring(node) is not None, ast.parse(f"{HOOK}.enter({node.lineno})").body[0])
        elif isinstance(node, ast.Call) and getattr(node.func, "id", None) == "set" and node.args:
            node.args = [ast.Call(ast.parse(f"{HOOK}.source", mode="eval").body, node.args, [])]
    return tree


def _watched(file: str, text: str) -> str:
    return f"{text}\n{HOOK}.watch({file!r}, globals())\n"


def _functions(tree: ast.Module) -> list[Definition]:
    """The outer ones first."""
    return [node for node in ast.walk(tree) if isinstance(node, Definition)]


def _imported(tree: ast.Module) -> set[str]:
    names = {name.name for node in ast.walk(tree) if isinstance(node, ast.Import) for name in node.names}
    names |= {"" if node.level else node.module or "" for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)}
    return {name.partition(".")[0] for name in names}
