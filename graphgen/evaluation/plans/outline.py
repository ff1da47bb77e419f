"""Find the questions in Markdown: under headings of their own, in lists, or in tables."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node

from graphgen.errors import GraphgenError
from graphgen.evaluation.plans.jsonl import key_name
from graphgen.model.validation import did_you_mean

_FIELDS = {
    **{name: name for name in ("id", "request", "layer", "stages", "dependencies", "parameters", "guidance")},
    "task_id": "id",
    "question": "request",
    "type": "analysis_type",
    "analysis_type": "analysis_type",
    **dict.fromkeys(("forbidden", "forbidden_stages"), "forbidden_stages"),
    **dict.fromkeys(("optional", "optional_stages"), "optional_stages"),
}
_CATALOGUE = ("stages", "catalogue", "catalog", "stage_catalogue", "stage_catalog")
_LISTS = ("bullet_list", "ordered_list")
_NUMBERED = re.compile(r"([A-Za-z][\w-]{0,30}\d)[.:)]\s+(.+)", re.DOTALL)


@dataclass(frozen=True)
class Question:
    line: int
    fields: dict[str, str]


@dataclass(frozen=True)
class Outline:
    stages: list[str] = field(default_factory=list)
    types: list[str] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)


@dataclass(frozen=True)
class _Section:
    title: str
    level: int
    line: int
    blocks: list[Node] = field(default_factory=list)


def read_outline(text: str, name: str, notes: list[str]) -> Outline:
    sections = _sections(text)
    # A lone first heading is the set's title, not a layer.
    top = min((section.level for section in sections[1:]), default=0)
    titles = [section for section in sections[1:] if section.level == top]
    title = sections[1] if len(titles) == 1 and top == 1 and titles[0] is sections[1] else None
    outline = Outline()
    above: list[_Section] = []
    for section, following in zip(sections, [*sections[1:], None], strict=True):
        above = [other for other in above if other.level < section.level]
        is_leaf = following is None or following.level <= section.level
        named = section.level > 0 and section is not title
        if key_name(section.title) in _CATALOGUE:
            outline.stages.extend(_entries(section))
        elif key_name(section.title) in ("analysis_types", "types", "types_of_analysis"):
            outline.types.extend(_entries(section))
        elif found := list(_questions(section, above[-1].title if above else "", named, is_leaf, name)):
            outline.questions.extend(found)
        elif section.blocks and named:
            notes.append(f"{name}:{section.line}: the text under this heading is no question, and was passed over")
        above += [section] if named else []
    return outline


def _sections(text: str) -> list[_Section]:
    sections = [_Section("", 0, 1)]
    body = re.sub(r"\A---\n.*?\n---\n", lambda found: "\n" * found[0].count("\n"), text, flags=re.DOTALL)
    for node in Node(MarkdownIt("commonmark").enable("table").parse(body)).children:
        if node.type == "heading":
            sections.append(_Section(_text(node), int(node.tag[1]), _line(node)))
        elif node.type not in ("hr", "html_block"):
            sections[-1].blocks.append(node)
    return sections


def _entries(section: _Section) -> Iterator[str]:
    for block in section.blocks:
        if block.type in _LISTS:
            yield from filter(None, map(_text, block.children))
        elif block.type == "table":
            yield from (": ".join(cells[:2]).removesuffix(": ") for _, cells in _rows(block)[1:] if cells[0])


def _questions(section: _Section, parent: str, named: bool, is_leaf: bool, name: str) -> Iterator[Question]:
    items = [item for block in section.blocks if block.type in _LISTS for item in block.children]
    tables = [rows for block in section.blocks if block.type == "table" and _has_requests(rows := _rows(block))]
    layer = section.title if named and key_name(section.title) not in ("questions", "tasks") else parent
    if tables:
        yield from (question for rows in tables for question in _tabled(rows, layer, name))
    elif named and (any(map(_field_of, items)) or (is_leaf and (not items or _is_id(section.title)))):
        numbered = _NUMBERED.fullmatch(section.title)
        short = " " not in section.title or _is_id(section.title)
        own, lead = numbered.groups() if numbered else (section.title, "") if short else ("", section.title)
        yield _question(section.line, {"id": own, "layer": parent}, lead, section.blocks, name)
    elif named or is_leaf or any(block.type == "ordered_list" for block in section.blocks):
        for item in (item for item in items if item.children):
            first = _text(item.children[0])
            own, lead = numbered.groups() if (numbered := _NUMBERED.fullmatch(first)) else ("", first)
            yield _question(_line(item), {"id": own, "layer": layer}, lead, item.children[1:], name)


def _is_id(title: str) -> bool:
    return re.fullmatch(r"(?:question|task|q|t)[ -]?\d+", title, re.IGNORECASE) is not None


def _question(line: int, defaults: dict[str, str], lead: str, blocks: list[Node], name: str) -> Question:
    prose, fields = [lead], {}
    for block in blocks:
        if block.type not in _LISTS or not any(map(_field_of, block.children)):
            prose.append(_text(block))
            continue
        for item in block.children:
            key, label, _, value = _field_of(item), *_text(item).partition(":")
            if key is None or key in fields:
                fix = did_you_mean(key_name(label), _FIELDS.keys() - {key}) or f"Use each once: {', '.join(_FIELDS)}."
                message = f'"{label:.40}" is {"repeated" if key else "not a field of a question"}'
                raise GraphgenError(message, where=f"{name}:{_line(item)}", fix=fix)
            fields[key] = value.strip()
    return Question(line, defaults | {"request": " ".join(filter(None, prose))} | fields)


def _field_of(item: Node) -> str | None:
    label, colon, _ = _text(item).partition(":")
    return _FIELDS.get(key_name(label)) if colon else None


def _has_requests(rows: list[tuple[int, list[str]]]) -> bool:
    return any(_FIELDS.get(key_name(cell)) == "request" for cell in rows[0][1])


def _tabled(rows: list[tuple[int, list[str]]], layer: str, name: str) -> Iterator[Question]:
    (line, head), *body = rows
    for cell in head:
        if key_name(cell) not in _FIELDS and (fix := did_you_mean(key_name(cell), _FIELDS)):
            raise GraphgenError(f'"{cell}" is not a field of a question', where=f"{name}:{line}", fix=fix)
    for line, cells in body:
        given = {_FIELDS.get(key_name(key)): cell for key, cell in zip(head, cells, strict=True) if cell}
        if given:
            yield Question(line, {"layer": layer} | {key: cell for key, cell in given.items() if key})


def _rows(table: Node) -> list[tuple[int, list[str]]]:
    return [(_line(row), [_text(cell) for cell in row.children]) for part in table.children for row in part.children]


def _text(node: Node) -> str:
    """A list under a field is that field's items."""
    if node.type == "inline":
        pieces = (
            " " if token.type.endswith("break") else token.content for token in node.to_tokens()[0].children or ()
        )
        return " ".join("".join(pieces).split())
    if node.type in ("fence", "code_block"):
        return node.content.strip()
    return ("; " if node.type in _LISTS else " ").join(map(_text, node.children))


def _line(node: Node) -> int:
    return node.map[0] + 1 if node.map else 1
