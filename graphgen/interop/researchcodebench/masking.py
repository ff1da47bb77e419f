"""Take the code out of a file's blocks, and say what the rest of the file expects of each."""

import ast
from collections.abc import Iterator, Sequence

from graphgen.gates.static.code import Definition, parse
from graphgen.model.blocks import TAG, TaggedBlock, blocks_in, code_lines, indent_of

_Use = tuple[str, int, bool]
"""A name, the index of its line, and whether it is set there."""


def mask_all(lines: Sequence[str]) -> str:
    """Every block is emptied, since each one's code would give away another's. All the tags stay."""
    blocks = blocks_in(lines)
    masked = list(lines)
    for outer in reversed([block for block in blocks if not any(other.holds(block) for other in blocks)]):
        starts = {block.start: block for block in blocks if outer.holds(block)}
        inner = []
        for index in range(outer.start + 1, outer.end):
            if TAG.fullmatch(lines[index]):
                inner += [lines[index], *(_notice(lines, starts[index]) if index in starts else ())]
        masked = _emptied(masked, outer, _notice(lines, outer), inner)
    return "\n".join(masked) + "\n"


def mask_one(lines: Sequence[str], block: TaggedBlock) -> str:
    """The file as the benchmark shows it for one snippet: all other code is there, and no other tag."""
    masked = _emptied(lines, block, _notice(lines, block), [])
    last = len(masked) - (len(lines) - block.end)
    kept = (line for index, line in enumerate(masked) if index in (block.start, last) or not TAG.fullmatch(line))
    return "\n".join(kept) + "\n"


def _notice(lines: Sequence[str], block: TaggedBlock) -> list[str]:
    body = block.body(lines)
    return [f"{indent_of(body)}# TODO: about {len(code_lines(body))} line(s) of code, indented as this one is."]


def _emptied(lines: Sequence[str], block: TaggedBlock, notice: list[str], inner: list[str]) -> list[str]:
    """With `pass`, unless the block stands where no statement can, as among a call's arguments."""
    with_pass = block.filled(lines, [*notice, f"{indent_of(block.body(lines))}pass", *inner])
    without = block.filled(lines, [*notice, *inner])
    return without if not parse("\n".join(with_pass)) and parse("\n".join(without)) else with_pass


def interfaces(lines: Sequence[str]) -> dict[TaggedBlock, tuple[list[str], list[str]]]:
    """For each block, the names that it takes from other masked code, and those that it must set for the rest."""
    blocks, tree = blocks_in(lines), parse("\n".join(lines))
    if tree is None:
        return {block: ([], []) for block in blocks}
    masked = {index for block in blocks for index in range(block.start, block.end)}
    functions = [node for node in ast.walk(tree) if isinstance(node, Definition)]
    attributes = [use for use in _uses(tree) if "." in use[0]]
    found = {}
    for block in blocks:
        scope = _scope(tree, functions, lines, block)
        uses = sorted([*(use for use in _uses(scope) if "." not in use[0]), *attributes], key=lambda use: use[1])
        inside = [use for use in uses if block.start < use[1] < block.end]
        outside = [use for use in uses if not block.start < use[1] < block.end]
        offered = {name for name, at, sets in outside if sets and at in masked and (at < block.start or "." in name)}
        wanted = {name for name, at, sets in outside if not sets and (at > block.end or "." in name or scope is tree)}
        takes = [
            name for name, at, sets in inside if not sets and name in offered and not _set_before(inside, name, at)
        ]
        gives = [name for name, _, sets in inside if sets and name in wanted]
        found[block] = list(dict.fromkeys(takes)), list(dict.fromkeys(gives))
    return found


def _scope(tree: ast.AST, functions: Sequence[Definition], lines: Sequence[str], block: TaggedBlock) -> ast.AST:
    """The innermost function around a block, or else the module."""
    first = next((index for index in range(block.start, block.end) if code_lines([lines[index]])), block.start)
    around = [each for each in functions if each.lineno <= block.start and first < (each.end_lineno or 0)]
    return max(around, key=lambda each: each.lineno, default=tree)


def _set_before(uses: Sequence[_Use], name: str, index: int) -> bool:
    return any(other == name and sets and at < index for other, at, sets in uses)


def _uses(scope: ast.AST) -> Iterator[_Use]:
    for node in ast.walk(scope):
        if isinstance(node, ast.Name):
            yield node.id, node.lineno - 1, isinstance(node.ctx, ast.Store)
        elif isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and node.value.id == "self":
            yield f"self.{node.attr}", node.lineno - 1, isinstance(node.ctx, ast.Store)
        elif isinstance(node, Definition | ast.ClassDef):
            yield node.name, node.lineno - 1, True
