"""The tagged blocks of a source file, found and counted as ResearchCodeBench does it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

TAG = re.compile(r'(?P<indent>\s*)#\s*<(?P<closes>/?)paper2code\s+name="(?P<name>[^"]+)">\s*')


@dataclass(frozen=True)
class TaggedBlock:
    name: str
    occurrence: int
    """From 1, among the blocks of its file that have its name."""
    start: int
    """The index of the line with its opening tag."""
    end: int
    """The index of the line with its closing tag."""

    def body(self, lines: Sequence[str]) -> list[str]:
        return list(lines[self.start + 1 : self.end])

    def holds(self, other: "TaggedBlock") -> bool:
        return self.start < other.start and other.end <= self.end

    def filled(self, lines: Sequence[str], body: Sequence[str]) -> list[str]:
        """The whole file, with `body` between this block's tags."""
        return [*lines[: self.start + 1], *body, *lines[self.end :]]


def lines_of(content: bytes) -> list[str]:
    """Raises UnicodeDecodeError."""
    return content.decode("utf-8-sig").splitlines()


def blocks_in(lines: Sequence[str]) -> list[TaggedBlock]:
    """In the order of their opening tags. A tag with no partner is passed over."""
    opened: dict[str, list[int]] = {}
    counts: dict[str, int] = {}
    blocks = []
    for index, line in enumerate(lines):
        if not (tag := TAG.fullmatch(line)):
            continue
        name = tag["name"]
        if not tag["closes"]:
            opened.setdefault(name, []).append(index)
            continue
        for start in opened.pop(name, ()):
            counts[name] = counts.get(name, 0) + 1
            blocks.append(TaggedBlock(name, counts[name], start, index))
    return sorted(blocks, key=lambda block: block.start)


def block_named(blocks: Sequence[TaggedBlock], name: str, occurrence: int) -> TaggedBlock | None:
    return next((block for block in blocks if (block.name, block.occurrence) == (name, occurrence)), None)


def code_lines(lines: Sequence[str]) -> list[str]:
    """Those that are neither blank nor only a comment."""
    return [line for line in lines if line.strip() and not line.lstrip().startswith("#")]


def indent_of(lines: Sequence[str]) -> str:
    """The least indentation of any code among them."""
    return min((line[: len(line) - len(line.lstrip())] for line in code_lines(lines)), key=len, default="")
