"""YAML 1.2 in and out, with the line and column of every key."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from graphgen.errors import GraphgenError
from graphgen.model.findings import KeyPath, Position

MAX_BYTES = 64 * 2**20
MAX_VALUES = 8_000_000
MAX_NESTING = 200

_SCALARS: dict[str, tuple[str, Callable[[str], Any]]] = {
    "null": (r"~|null|Null|NULL|", lambda _: None),
    "bool": (r"true|True|TRUE|false|False|FALSE", lambda text: text[0] in "tT"),
    "int": (r"[-+]?[0-9]{1,4000}", int),
    "radix": (r"0o[0-7]+|0x[0-9a-fA-F]+", lambda text: int(text, 0)),
    "float": (r"[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)(?:[eE][-+]?[0-9]+)?", float),
    "special": (r"[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN)", lambda text: float(text.replace(".", ""))),
}
_SCALAR = re.compile("|".join(f"(?P<{name}>{pattern})" for name, (pattern, _) in _SCALARS.items()))
_NO_KEY = object()


@dataclass(frozen=True)
class YamlFile:
    name: str
    data: Any
    _marks: dict[int, dict[Any, Any]] = field(default_factory=dict, repr=False)

    def locate(self, path: KeyPath) -> Position:
        """Where a key path leads. Steps that the file does not have are passed over."""
        node, mark = self.data, None
        for step in path:
            marks = self._marks.get(id(node), {})
            key = step if step in marks else next((key for key in marks if str(key).lower() == step), _NO_KEY)
            if key is not _NO_KEY:
                node, mark = node[key], marks[key]
        return _position(self.name, mark)


def read_yaml(path: Path) -> YamlFile:
    try:
        with path.open("rb") as stream:
            content = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise GraphgenError(f"cannot read it: {error.strerror}", where=str(path), fix="Check the path.") from None
    return parse_yaml(content, str(path))


def parse_yaml(content: bytes | str, name: str) -> YamlFile:
    if len(content) > MAX_BYTES:
        raise GraphgenError("the file is over the limit of 64 MB", where=name, fix="Move large data into files.")
    try:
        return _Builder(name).build(content)
    except yaml.MarkedYAMLError as error:
        context = f" ({error.context}, line {error.context_mark.line + 1})" if error.context_mark else ""
        raise GraphgenError(
            f"not valid YAML: {error.problem}{context}",
            where=str(_position(name, error.problem_mark)),
            fix=_fix(content, error),
        ) from None
    except yaml.reader.ReaderError as error:
        message = f"not readable as text at byte {error.position}: {error.reason}"
        raise GraphgenError(message, where=name, fix="Save the file as UTF-8.") from None


def _fix(content: bytes | str, error: yaml.MarkedYAMLError) -> str:
    """Names the causes that an editor does not show."""
    lines = (content if isinstance(content, bytes) else content.encode(errors="replace")).splitlines()
    last = error.problem_mark.line if error.problem_mark else 0
    for at in range(max(last - 1, 0), min(last + 1, len(lines))):
        if lines[at].startswith(b"```"):
            return "Remove the lines of ``` around the YAML."
        if re.search(rb"(?:^[ -]*|:)\xc2\xa0", lines[at]):
            return f"Line {at + 1} has a no-break space. Type a plain space in its place."
    return "Indent with spaces, close every bracket, and put quotes around text that holds ': ' or '#'."


def _position(name: str, mark: Any) -> Position:
    return Position(file=name, line=mark.line + 1 if mark else 1, column=mark.column + 1 if mark else 1)


@dataclass(slots=True)
class _Open:
    """A list or mapping that is being filled, and the totals when it began."""

    value: Any
    start: Any
    size: int
    count: int
    key: Any = _NO_KEY
    height: int = 1


class _Builder:
    """Builds data from the parser's events without recursion, and counts an alias as what it stands for."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.marks: dict[int, dict[Any, Any]] = {}
        self.anchors: dict[str, tuple[Any, int, int, int]] = {}
        self.size = self.count = 0

    def build(self, content: bytes | str) -> YamlFile:
        documents: list[Any] = []
        stack = [_Open(documents, None, 0, 0)]
        self.marks[id(documents)] = {}
        for event in yaml.parse(content, Loader=yaml.CSafeLoader):
            kind, height = type(event), 0
            if kind is yaml.ScalarEvent:
                value = self._scalar(event)
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                stack.append(_Open({} if kind is yaml.MappingStartEvent else [], event, self.size, self.count))
                self.marks[id(stack[-1].value)] = {}
                self.count += 1
                self._check_limits(len(stack), event)
                continue
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                closed = stack.pop()
                value, event, height = self._close(closed), closed.start, closed.height
            elif kind is yaml.AliasEvent:
                value, height = self._alias(event, len(stack))
            else:
                continue
            self._add(stack[-1], value, event, height)
        filled = [index for index, document in enumerate(documents) if document is not None]
        if len(filled) > 1:
            mark = self.marks[id(documents)][filled[1]]
            raise self._error("a second document begins here", mark, "Keep one document in a file.")
        return YamlFile(self.name, documents[filled[0]] if filled else None, self.marks)

    def _scalar(self, event: Any) -> Any:
        value = event.value
        size = len(value) + 1
        if event.tag not in (None, "!", "tag:yaml.org,2002:str"):
            raise self._error(f"the tag {event.tag} is not supported", event.start_mark, "Remove it, or add quotes.")
        if not event.style and not event.tag and (found := _SCALAR.fullmatch(value)):
            value = _SCALARS[str(found.lastgroup)][1](value)
        if event.anchor:
            self.anchors[event.anchor] = (value, size, 1, 0)
        self.size += size
        self.count += 1
        return value

    def _close(self, closed: _Open) -> Any:
        value = closed.value
        if isinstance(value, dict) and "<<" in value:
            self._merge(value)
        if closed.start.anchor:
            size, count = self.size - closed.size, self.count - closed.count
            self.anchors[closed.start.anchor] = (value, size, count, closed.height)
        return value

    def _merge(self, mapping: dict[Any, Any]) -> None:
        marks = self.marks[id(mapping)]
        others, mark = mapping.pop("<<"), marks.pop("<<")
        for other in others if isinstance(others, list) else [others]:
            if not isinstance(other, dict):
                raise self._error("only mappings can be merged with <<", mark, "Give it the alias of a mapping.")
            for key in other:
                mapping.setdefault(key, other[key])
                marks.setdefault(key, self.marks[id(other)][key])

    def _alias(self, event: Any, depth: int) -> tuple[Any, int]:
        if event.anchor not in self.anchors:
            fix = f"Define &{event.anchor} earlier and outside this value, or put the text in quotes."
            raise self._error(f"the alias *{event.anchor} stands for nothing", event.start_mark, fix)
        value, size, count, height = self.anchors[event.anchor]
        self.size += size
        self.count += count
        self._check_limits(depth + height, event)
        return value, height

    def _add(self, parent: _Open, value: Any, event: Any, height: int) -> None:
        container = parent.value
        marks = self.marks[id(container)]
        if height >= parent.height:
            parent.height = height + 1
        if type(container) is list:
            marks[len(container)] = event.start_mark
            container.append(value)
        elif parent.key is not _NO_KEY:
            if value is None and parent.start.flow_style and getattr(event, "value", None) == "":
                self._check_bare_key(parent.key, marks[parent.key])
            container[parent.key] = value
            parent.key = _NO_KEY
        elif height:
            raise self._error("a list or mapping cannot be a key", event.start_mark, "Put quotes around the text.")
        elif value in marks:
            message = f'the key "{value}" is repeated (first on line {marks[value].line + 1})'
            raise self._error(message, event.start_mark, "Remove one of the two.")
        else:
            marks[value] = event.start_mark
            parent.key = value

    def _check_bare_key(self, key: Any, mark: Any) -> None:
        """To YAML, `{n:100}` and the end of `{n: 1,000}` are keys with no value."""
        if isinstance(key, str) and ":" in key:
            raise self._error(f'"{key}" is read as a key with no value', mark, "Put a plain space after the colon.")
        if type(key) in (int, float):
            fix = "Write numbers as 1000 and 0.5: between braces, a comma starts the next entry."
            raise self._error("this number is read as a key with no value", mark, fix)

    def _check_limits(self, depth: int, event: Any) -> None:
        if depth > MAX_NESTING:
            message = f"nested past the limit of {MAX_NESTING} lists and mappings (a graph may have 64 levels)"
            raise self._error(message, event.start_mark, "Flatten it.")
        if self.size > MAX_BYTES or self.count > MAX_VALUES:
            message = f"with its aliases expanded, the file is over the limit of 64 MB or {MAX_VALUES:,} values"
            raise self._error(message, event.start_mark, "Repeat less.")

    def _error(self, message: str, mark: Any, fix: str) -> GraphgenError:
        return GraphgenError(message, where=str(_position(self.name, mark)), fix=fix)


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _represent_text(dumper: Any, text: str) -> Any:
    # PyYAML quotes by YAML 1.1, where 1e3 is not a number.
    style = "|" if "\n" in text else "'" if _SCALAR.fullmatch(text) else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style=style)


def _represent_list(dumper: Any, items: Sequence[Any]) -> Any:
    flat = not any(isinstance(item, dict | list | tuple) for item in items)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=flat)


def _represent_mapping(dumper: Any, mapping: dict[Any, Any]) -> Any:
    short = len(mapping) <= 6 and "title" not in mapping and _width(mapping, 80) <= 80
    short |= mapping.get("kind") == "point"  # A ledger may have thousands, which take a dozen lines each otherwise.
    return dumper.represent_mapping("tag:yaml.org,2002:map", mapping, flow_style=short)


def _width(value: Any, enough: int) -> int:
    if not isinstance(value, dict | list | tuple):
        return len(str(value)) + 2
    total = 2
    for item in value.items() if isinstance(value, dict) else value:
        total += _width(item, enough - total) if total <= enough else 0
        if total > enough:
            break
    return total


_Dumper.add_representer(str, _represent_text)
_Dumper.add_representer(list, _represent_list)
_Dumper.add_representer(tuple, _represent_list)
_Dumper.add_representer(dict, _represent_mapping)


def dump_yaml(data: Any) -> str:
    """YAML that people can edit and that `parse_yaml` reads back unchanged."""
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=116)
