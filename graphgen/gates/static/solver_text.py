"""Every piece of an author's own text that reaches a solver."""

import ast
import gzip
import re
import tarfile
import textwrap
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from graphgen.gates.framework.policy import LeakagePolicy
from graphgen.gates.framework.subject import Spot
from graphgen.gates.static import code
from graphgen.gates.static.cases import arguments, numbers, plain, scalars
from graphgen.model.contracts import Case
from graphgen.model.digest import list_files
from graphgen.model.findings import KeyPath
from graphgen.model.folder import GraphFolder

# Of each file, and of all the members of an archive.
_MOST_BYTES = 8 * 2**20
NUMBER = re.compile(r"(?<![\w.])(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d{1,3})?")


@dataclass(frozen=True)
class SolverText:
    name: str
    spot: Spot
    text: str

    @cached_property
    def squeezed(self) -> str:
        return squeeze(self.text)

    @cached_property
    def functions(self) -> list[code.Definition]:
        """Those of a Python file, or of code set in prose."""
        if "def " not in self.text:
            return []
        blocks = re.findall(r"^([ \t]*def .*\n(?:(?:[ \t]+.*)?(?:\n|\Z))+)", self.text, re.MULTILINE)
        trees = [whole] if (whole := code.parse(self.text)) else [code.parse(textwrap.dedent(b)) for b in blocks]
        return [node for tree in trees if tree for node in ast.walk(tree) if isinstance(node, code.Definition)]

    @cached_property
    def numbers(self) -> list[str]:
        """In order, to six digits and without signs."""
        return [f"{float(text):.6g}" for text in NUMBER.findall(self.text)]

    @cached_property
    def number_set(self) -> frozenset[str]:
        return frozenset(self.numbers)

    def has_run(self, run: list[str], beside: list[str]) -> bool:
        """Whether these numbers stand in a row, with the others next to them."""
        if not self.number_set.issuperset([*run, *beside]):
            return False
        wanted, numbers = sorted(beside), self.numbers
        for start in (index for index, number in enumerate(numbers) if number == run[0]):
            end = start + len(run)
            sides = numbers[max(start - len(beside), 0) : start], numbers[end : end + len(beside)]
            # In a long column of small counts, any short run turns up by chance.
            if numbers[start:end] == run and wanted in map(sorted, sides):
                return len(str(len(numbers))) < len({*run, *beside})
        return False


def squeeze(text: str) -> str:
    """Without what differs between two layouts of the same code."""
    return re.sub(r"[\s()'\";]+|\\n", "", text)


def pieces(folder: GraphFolder) -> Iterator[SolverText]:
    graph = folder.graph
    yield from _fields("the graph", (), title=graph.title, details=graph.details, open_details=graph.open_details)
    yield from _fields("the environment", ("environment",), setup=graph.environment.setup)
    for name, experiment in graph.experiments.items():
        texts = {"details": experiment.details, "open_details": experiment.open_details, "run": experiment.run}
        texts |= {"params": _texts(experiment.params), "grid": _texts(experiment.grid)}
        yield from _fields(f'the experiment "{name}"', ("experiments", name), **texts)
    for node in folder.tree.nodes:
        yield from _fields(f'"{node.id}"', node.path, title=node.task.title, details=node.task.details)
        shown = {key: _texts(data) for key, data in node.task.check.shown_text().items()} if node.task.check else {}
        yield from _fields(f'"{node.id}"', (*node.path, "check"), **shown)
    for name in list_files(folder.path, ["inputs", "starter"]):
        for member, content in _contents(folder.path / name):
            yield SolverText(name + member, Spot(file=name, line=1), content.decode("utf-8-sig", "replace"))


def _texts(data: object) -> str:
    return "\n".join(value for value in scalars(data) if isinstance(value, str))


def _fields(owner: str, path: KeyPath, **texts: str | None) -> Iterator[SolverText]:
    return (SolverText(f"the `{key}` of {owner}", Spot((*path, key)), text) for key, text in texts.items() if text)


def _contents(file: Path) -> Iterator[tuple[str, bytes]]:
    with file.open("rb") as stream:
        yield "", (start := stream.read(_MOST_BYTES))
    left = _MOST_BYTES
    with suppress(OSError, EOFError, RuntimeError, zlib.error, zipfile.BadZipFile, tarfile.TarError):
        for name, content in _members(file, start):
            yield f" ({name})", content[:left]
            if (left := left - len(content) - 1024) <= 0:
                return


def _members(file: Path, start: bytes) -> Iterator[tuple[str, bytes]]:
    if zipfile.is_zipfile(file):
        with zipfile.ZipFile(file) as archive:
            for info in sorted(archive.infolist(), key=lambda info: info.file_size):
                with archive.open(info) as member:
                    yield info.filename, member.read(_MOST_BYTES)
    elif tarfile.is_tarfile(file):
        with tarfile.open(file) as tar:
            for entry in tar:
                if entry.isfile() and (packed := tar.extractfile(entry)):
                    yield entry.name, packed.read(_MOST_BYTES)
    elif start.startswith(b"\x1f\x8b"):
        with gzip.open(file) as unpacked:
            yield file.stem, unpacked.read(_MOST_BYTES)


@dataclass(frozen=True)
class Given:
    """The pack, to be searched for answers."""

    pieces: list[SolverText]
    policy: LeakagePolicy

    @cached_property
    def holding(self) -> dict[str, list[SolverText]]:
        holding = defaultdict[str, list[SolverText]](list)
        for piece in self.pieces:
            for number in piece.number_set:
                holding[number].append(piece)
        return holding

    def answering(self, cases: Sequence[Case], shown: Sequence[Case], *, loads: bool) -> SolverText | None:
        """A piece that tells an answer, if every one of these cases is told. The numbers of `shown` tell nothing."""
        known = {f"{abs(n):.6g}" for case in shown for n in numbers([arguments(case), plain(case.expect)])}
        telling = [_telling(case, known, self, loads=loads) for case in cases]
        return telling[0] if telling and all(telling) else None


def _telling(case: Case, known: set[str], given: Given, *, loads: bool) -> SolverText | None:
    """A piece with all the answer's long numbers, or with its numbers in order next to the arguments."""
    holding, policy = given.holding, given.policy
    asked, answer = ([f"{abs(n):.6g}" for n in numbers(part)] for part in (arguments(case), plain(case.expect)))
    long = {text for text in answer if len(re.sub(r"e.*|\.", "", text).strip("0")) >= policy.telling_digits}
    long -= {*asked, *known}
    for piece in (
        min((holding.get(number, []) for number in sorted(long) or [*answer, *asked]), key=len) if answer else ()
    ):
        # A loader's answer is the data itself.
        if loads and piece.name.startswith("inputs/"):
            continue
        # Among many numbers, one or two long ones turn up by chance.
        crowded = min(1, len(piece.number_set) / 10**policy.telling_digits)
        if long and long <= piece.number_set and crowded ** len(long) < policy.by_chance:
            return piece
        if len({*asked, *answer}) >= policy.least_numbers and piece.has_run(answer, beside=asked):
            return piece
    return None
