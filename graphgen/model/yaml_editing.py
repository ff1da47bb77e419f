"""Change values in a YAML file that a person wrote, and leave its comments, anchors and layout as they are."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import yaml

from graphgen.errors import GraphgenError
from graphgen.model.findings import KeyPath
from graphgen.model.yaml_file import parse_yaml

_MOST_EDITS = 10_000


@dataclass
class _Span:
    """Where a value is written."""

    event: Any
    end: int
    parts: list["_Span"] = field(default_factory=list)
    """A list's items, or a mapping's keys and values in turn."""

    def child(self, step: int | str) -> "_Span | None":
        if isinstance(self.event, yaml.SequenceStartEvent):
            return self.parts[int(step)]
        pairs = zip(self.parts[::2], self.parts[1::2], strict=True)
        return next((value for key, value in pairs if getattr(key.event, "value", None) == str(step)), None)


def with_values(text: str, name: str, values: Mapping[KeyPath, Any]) -> str:
    """Whatever shared a changed value through an alias or a merge is given its old one, unless it changes alike."""
    wanted = _unshared(parse_yaml(text, name).data)
    for path, value in values.items():
        parent = wanted
        for step in path[:-1]:
            parent = parent[_spelt(parent, step)]
        parent[_spelt(parent, path[-1])] = value
    for _ in range(_MOST_EDITS):
        try:
            differing = next(_differences(parse_yaml(text, name).data, wanted, ()), None)
        except GraphgenError:
            break
        if differing is None:
            return text
        text = _set(text, differing, wanted)
    raise GraphgenError("these changes cannot be made without losing an anchor", where=name, fix="Make them by hand.")


def in_flow_style(value: Any) -> str:
    return yaml.safe_dump([value], default_flow_style=True, width=2**30, sort_keys=False, allow_unicode=True)[1:-2]


def _unshared(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _unshared(part) for key, part in value.items()}
    return list(map(_unshared, value)) if isinstance(value, list) else value


def _spelt(parent: Any, step: int | str) -> Any:
    """Keys may be typed in any case."""
    if not isinstance(parent, dict) or step in parent:
        return step
    return next((key for key in parent if str(key).lower() == step), step)


def _differences(have: Any, want: Any, path: KeyPath) -> Iterator[KeyPath]:
    if isinstance(have, dict) and isinstance(want, dict) and have.keys() <= want.keys():
        for key in have:
            yield from _differences(have[key], want[key], (*path, key))
        yield from ((*path, key) for key in want if key not in have)
    elif isinstance(have, list) and isinstance(want, list) and len(have) == len(want):
        for index, pair in enumerate(zip(have, want, strict=True)):
            yield from _differences(*pair, (*path, index))
    elif have != want and repr(have) != repr(want):
        yield path


def _spans(text: str) -> _Span:
    stack = [_Span(None, 0)]
    event: Any
    for event in yaml.parse(text, Loader=yaml.SafeLoader):
        end = event.end_mark.index
        if isinstance(event, yaml.CollectionStartEvent):
            stack.append(_Span(event, 0))
        elif isinstance(event, yaml.CollectionEndEvent):
            closed = stack.pop()
            closed.end = end if closed.event.flow_style else closed.parts[-1].end
            stack[-1].parts.append(closed)
        elif isinstance(event, yaml.NodeEvent):
            stack[-1].parts.append(_Span(event, len(text[:end].rstrip())))
    return next(document for document in stack[0].parts if document.parts)


def _set(text: str, path: KeyPath, wanted: Any) -> str:
    span = _spans(text)
    for step in path:
        if isinstance(span.event, yaml.AliasEvent):
            break
        wanted = wanted[step]
        if (child := span.child(step)) is None:
            return _insert(text, span, in_flow_style({step: wanted})[1:-1])
        span = child
    anchor = "" if isinstance(span.event, yaml.AliasEvent) or not span.event.anchor else f"&{span.event.anchor} "
    start = span.event.start_mark.index
    gap = " " if text[start - 1] == ":" else ""
    inner = text[start : span.end] if span.parts else ""
    comments = "".join(f"  {each}" for each in re.findall(r"(?<=\s)#[^\r\n]*", inner))
    ending = _line_end(text, span.end)
    return f"{text[:start]}{gap}{anchor}{in_flow_style(wanted)}{text[span.end : ending]}{comments}{text[ending:]}"


def _insert(text: str, mapping: _Span, entry: str) -> str:
    if mapping.event.flow_style:
        at = mapping.parts[-1].end if mapping.parts else mapping.end - 1
        return f"{text[:at]}{', ' * bool(mapping.parts)}{entry}{text[at:]}"
    at, indent = _line_end(text, mapping.end), " " * mapping.parts[0].event.start_mark.column
    newline = "\r\n" if "\r\n" in text else "\n"
    return f"{text[:at]}{newline}{indent}{entry}{text[at:]}"


def _line_end(text: str, at: int) -> int:
    found = re.compile(r"[\r\n]").search(text, at)
    return found.start() if found else len(text)
