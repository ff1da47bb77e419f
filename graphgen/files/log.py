"""Files of JSON lines that grow as work goes on, so that work that was cut short can be resumed."""

import json
import os
from collections.abc import Iterable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from filelock import FileLock, Timeout

from graphgen.files import write_file


@dataclass(frozen=True)
class ResumableLog:
    """A kill or a full disk can cut the last line short. That line is not read, and the next to be added replaces it.

    What any other faulty line means is for the caller to say. One process writes at a time: see `try_lock`.
    """

    path: Path

    def lines(self) -> list[tuple[int, str]]:
        """The lines that are not blank, each with its number. A log that is not there yet has none."""
        text = self.path.read_bytes().decode(errors="replace") if self.path.exists() else ""
        lines = (line.strip().removeprefix("\ufeff") for line in whole_lines(text).split("\n"))
        return [(number, line) for number, line in enumerate(lines, 1) if line]

    def append(self, line: str) -> None:
        with self.path.open("a+b") as stream:
            _end_last_line(stream)
            stream.write(_ended(line).encode())

    def rewrite(self, lines: Iterable[str]) -> None:
        """Replace the whole log in one step."""
        write_file(self.path, "".join(map(_ended, lines)))


def whole_lines(text: str) -> str:
    """A log's text without a last line that was cut short."""
    last = text[text.rfind("\n") + 1 :]
    return text.removesuffix(last) if _cut_short(last) else text


def try_lock(path: Path, stack: ExitStack) -> bool:
    """Hold the lock at `path` until `stack` closes, unless another holds it. A lock ends with its process."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        stack.enter_context(FileLock(path, timeout=0))
    except Timeout:
        return False
    return True


def _cut_short(line: str) -> bool:
    try:
        json.loads(line)
    except (ValueError, RecursionError):
        # After a loss of power, what had not reached the disk reads as zeros.
        return line.startswith(("{", "\0"))
    return False


def _end_last_line(stream: BinaryIO) -> None:
    stream.seek(max(stream.seek(0, os.SEEK_END) - 1, 0))
    if stream.read(1) in (b"", b"\n"):
        return
    stream.seek(0)
    content = stream.read()
    start = content.rfind(b"\n") + 1
    if _cut_short(content[start:].decode(errors="replace")):
        stream.truncate(start)
    else:
        stream.write(b"\n")


def _ended(line: str) -> str:
    return line.removesuffix("\n") + "\n"
