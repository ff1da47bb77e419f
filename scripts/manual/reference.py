"""Write the manual's reference pages from the code: `python scripts/manual/reference.py docs/reference`."""

import ast
import dataclasses
import html
import inspect
import json
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from pathlib import Path
from typing import Any

import typer
from pydantic import BaseModel

import graphgen
from graphgen import cli
from graphgen.contracts import KINDS
from graphgen.files import write_file
from graphgen.gates.framework import policy
from graphgen.gates.table import GATES

NOTICE = "<!-- Generated from the code by `make reference`. Do not edit. -->"
Schema = dict[str, Any]


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    cells = [[" ".join(cell.split()).replace("|", "&#124;") for cell in row] for row in rows]
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *cells]) if cells else ""


def commands() -> Iterator[str]:
    yield "# Commands"
    yield inspect.cleandoc((root := typer.main.get_command(cli.app)).help or "")
    yield (
        "`graphgen --install-completion` sets up completion of commands, flags and graph ids for the current shell, "
        "and `--show-completion` prints the script."
    )
    for title, names in cli.GROUPS.items():
        yield f"## {title}"
        for name in names:
            yield from _command(root.get_command(None, name), name)


def _command(command: Any, name: str) -> Iterator[str]:
    yield f"### {name}"
    yield inspect.cleandoc(command.help or "")
    if parts := getattr(command, "commands", None):
        for part, each in parts.items():
            yield from _command(each, f"{name} {part}")
        return
    shown = [each for each in command.params if not each.hidden and "completion" not in each.name]
    needed = [_typed(each) if each.required else f"[{_typed(each)}]" for each in shown if _in_usage(each)]
    yield f"```text\ngraphgen {' '.join([name, *needed])} [OPTIONS]\n```"
    rows = ([f"`{_typed(each)}`", each.help or "", _default(each.default)] for each in shown)
    yield table(["Argument or option", "Meaning", "Default"], rows)


def _in_usage(parameter: Any) -> bool:
    return bool(parameter.required) or parameter.param_type_name == "argument"


def _typed(parameter: Any) -> str:
    choices = ",".join(each.value for each in type(parameter.default)) if isinstance(parameter.default, Enum) else ""
    value = parameter.metavar or (f"{{{choices}}}" if choices else parameter.name.upper())
    if parameter.param_type_name == "argument":
        return str(value)
    return ", ".join(parameter.opts) + ("" if parameter.is_flag else f" {value}")


def _default(value: Any) -> str:
    if value is None or value is False or value in ([], {}, (), ""):
        return ""
    value = value.value if isinstance(value, Enum) else value
    return f"`{json.dumps(value) if isinstance(value, dict | list | bool) else value}`"


def python() -> Iterator[str]:
    yield "# Python API"
    yield inspect.cleandoc(graphgen.__doc__ or "")
    yield (
        '```python\nimport graphgen\n\nrun = graphgen.run("budworm-ordinal", "my-solution")\n'
        "print(run.score, {task: result.status for task, result in run.tasks.items()})\n```"
    )
    public = {name: getattr(graphgen, name) for name in sorted(graphgen.__all__)}
    yield "## Functions"
    for name, function in public.items():
        if not inspect.isclass(function):
            yield f"### {name}"
            yield f"```python\n{_unqualified(name + _signature(function))}\n```"
            yield inspect.getdoc(function) or ""
    yield "## Types"
    for name, kind in public.items():
        if inspect.isclass(kind):
            yield from _type(name, kind)


def _signature(function: Any) -> str:
    signature = inspect.signature(function)
    lines = [f"    {each}," for each in signature.parameters.values()]
    kinds = [each.kind for each in signature.parameters.values()]
    if inspect.Parameter.KEYWORD_ONLY in kinds and inspect.Parameter.VAR_POSITIONAL not in kinds:
        lines.insert(kinds.index(inspect.Parameter.KEYWORD_ONLY), "    *,")
    opening = "\n".join(["(", *lines, ")"]) if lines else "()"
    return f"{opening} -> {inspect.formatannotation(signature.return_annotation)}"


def _unqualified(text: str) -> str:
    return re.sub(r"\b(?:graphgen|pathlib|collections|typing)(?:\.[a-z_]+)*\.", "", text)


def _type(name: str, kind: type) -> Iterator[str]:
    yield f"### {name} (type)"
    # A dataclass with no docstring is given its signature as one.
    if (text := vars(kind).get("__doc__")) and not text.startswith(f"{name}("):
        yield inspect.cleandoc(text)
    if issubclass(kind, Exception):
        yield f"An exception, derived from `{kind.__base__.__name__}`."
    elif issubclass(kind, BaseModel) or dataclasses.is_dataclass(kind):
        yield table(["Field", "Type", "Meaning"], _fields(kind))


def _fields(kind: type) -> Iterator[list[str]]:
    """As the source spells them, which is shorter than what they evaluate to, and the same in every Python."""
    found = {}
    for owner in (each for each in reversed(kind.__mro__) if each.__module__.startswith("graphgen")):
        body = ast.parse(inspect.getsource(owner)).body[0].body
        for node, following in zip(body, [*body[1:], None], strict=True):
            match node:
                case ast.AnnAssign(target=ast.Name(id=name), annotation=annotation):
                    text = following.value.value if isinstance(following, ast.Expr) else ""
                case ast.FunctionDef(name=name, returns=annotation, decorator_list=[ast.Name(id=decorator)]) if (
                    decorator.endswith("property")
                ):
                    text = ast.get_docstring(node) or ""
                case _:
                    continue
            found[name] = [f"`{name}`", f"<code>{html.escape(ast.unparse(annotation), quote=False)}</code>", text]
    return (row for name, row in found.items() if not name.startswith("_"))


def graph_keys() -> Iterator[str]:
    schema = graphgen.Graph.model_json_schema()
    kinds = {contract.__name__: f"{kind} contract" for kind, contract in KINDS.items()}
    records = {"graph.yaml": schema} | {kinds.get(name, name): each for name, each in schema["$defs"].items()}
    first = ["graph.yaml", "Task", "Experiment", "Environment", "Waiver", *kinds.values()]
    yield "# The keys of a graph"
    yield "Every key of `graph.yaml`. [Writing a graph](../graphs.md) explains how they work together."
    for title in dict.fromkeys([*first, *records]):
        record = records[title]
        yield f"## {title}"
        yield record.get("description", "")
        if contract := KINDS.get(title.removesuffix(" contract")):
            yield f"Its task's category may be: {', '.join(contract.categories)}."
        rows = (
            [
                f"`{key}`",
                _value(field, kinds),
                "required"
                if key in record.get("required", ())
                else _default("$ref" not in field and field.get("default")),
                field.get("description", ""),
            ]
            for key, field in record["properties"].items()
        )
        yield table(["Key", "Value", "Default", "Meaning"], rows)


def _value(field: Schema, titles: dict[str, str]) -> str:
    if "$ref" in field:
        title = titles.get(name := field["$ref"].rpartition("/")[2], name)
        return f"[{title.removesuffix(' contract')}](#{title.lower().replace(' ', '-')})"
    if options := field.get("anyOf") or field.get("oneOf"):
        return " or ".join(dict.fromkeys(_value(each, titles) for each in options if each.get("type") != "null"))
    if words := field.get("enum") or ("const" in field and [field["const"]]):
        return " or ".join(f"`{word}`" for word in words)
    for key, container in (("items", "list"), ("additionalProperties", "mapping")):
        if isinstance(inner := field.get(key), dict) and inner:
            return f"{container} of ({text})" if " or " in (text := _value(inner, titles)) else f"{container} of {text}"
    plain = {"string": "text", "array": "list", "object": "mapping", "boolean": "true or false", None: "anything"}
    return plain.get(field.get("type"), field.get("type"))


def thresholds() -> Iterator[str]:
    yield "# The gates' thresholds"
    yield "Each gate's own explanation, and its part of the default [policy](../gates.md#policies)."
    text = Path(policy.__file__).with_name("default.yaml").read_text(encoding="utf-8")
    blocks = {block.partition(":")[0]: block.strip() for block in text.split("\n\n")}
    for name, gate in GATES.items():
        yield f"## {name}"
        yield gate.explanation
        yield f"```yaml\n{blocks[name]}\n```" if name in blocks else "It has no thresholds."


def pages() -> dict[str, str]:
    made = {"commands": commands(), "python": python(), "graph-keys": graph_keys(), "thresholds": thresholds()}
    return {f"{name}.md": "\n\n".join([*filter(None, blocks), NOTICE]) + "\n" for name, blocks in made.items()}


if __name__ == "__main__":
    for name, page in pages().items():
        write_file(Path(sys.argv[1]) / name, page)
