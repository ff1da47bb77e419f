"""Read a problem, or a whole set of them, from a checkout."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Annotated, Any

from pydantic import BeforeValidator, ConfigDict, Field, RootModel

from graphgen.errors import GraphgenError
from graphgen.model.base import Record, RelativePath
from graphgen.model.blocks import TAG, blocks_in, lines_of
from graphgen.model.digest import list_files
from graphgen.model.validation import read_record

TESTS = "paper2code_test.py"
PAPERS = ("paper2code_paper.tex", "paper2code_paper.md")


def _paths(value: Any) -> Any:
    listed = [] if value is None else [value] if isinstance(value, str) else value
    if not isinstance(listed, list):
        return value
    return [str(PurePosixPath(each.strip())) if isinstance(each, str) else each for each in listed]


_Paths = Annotated[tuple[RelativePath, ...], BeforeValidator(_paths)]


class _Files(Record):
    """A problem's own paper2code.yaml, which the benchmark no longer reads."""

    model_config = ConfigDict(extra="ignore")
    mask_file_path: _Paths = ()
    context_file_paths: _Paths = ()


class _PaperEntry(Record):
    model_config = ConfigDict(extra="ignore")
    id: RelativePath
    title: str | None = None
    arxiv_abs: str | None = None
    github_url: str | None = None
    annotated_file_paths: _Paths = Field(min_length=1)
    context_file_paths: _Paths = ()


class _Index(RootModel[list[_PaperEntry]]):
    pass


@dataclass(frozen=True)
class Problem:
    id: str
    title: str
    folder: Path
    files: tuple[str, ...]
    annotated: dict[str, list[str]]
    """The lines of each file with snippets."""
    context: tuple[str, ...]
    """The other files that the benchmark shows a solver."""
    links: dict[str, str]


def is_problem(source: Path) -> bool:
    return (source / TESTS).is_file()


def read_problem(folder: Path) -> Problem:
    index, name = folder.resolve().parent / "papers.yaml", folder.resolve().name
    entries = read_record(index, _Index).root if index.is_file() else []
    return _problem(folder, next((entry for entry in entries if entry.id == name), None) or _unlisted(folder, name))


def read_set(source: Path) -> tuple[list[Problem], list[str]]:
    """The problems of a `pset`, or of the checkout that holds one; and the ids of those whose folders are absent."""
    pset = next((each for each in (source, source / "pset") if (each / "papers.yaml").is_file()), None)
    if pset is None:
        fault = f"this holds neither {TESTS} nor papers.yaml" if source.is_dir() else "there is no such folder"
        raise GraphgenError(fault, where=str(source), fix="Name a problem's folder, or the benchmark's `pset`.")
    entries = {entry.id: entry for entry in read_record(pset / "papers.yaml", _Index).root}
    absent = [name for name in entries if not (pset / name).is_dir()]
    if len(absent) == len(entries):
        raise GraphgenError("no problem that papers.yaml lists has a folder here", where=str(pset))
    return [_problem(pset / name, entry) for name, entry in entries.items() if name not in absent], absent


def _unlisted(folder: Path, name: str) -> _PaperEntry:
    """A folder that was copied out of its set: its own settings say which files are masked, or else its tags do."""
    own = folder / "paper2code.yaml"
    stated = read_record(own, _Files) if own.is_file() else _Files()
    annotated = stated.mask_file_path or tuple(
        file
        for file in _files_in(folder)
        if file.endswith(".py") and not file.endswith("_ref.py") and file != TESTS
        if b"<paper2code" in (folder / file).read_bytes()
    )
    if not annotated:
        fix = 'Mark each snippet with `# <paper2code name="...">` and `# </paper2code name="...">`.'
        raise GraphgenError("no file here has a snippet", where=str(folder), fix=fix)
    return _PaperEntry.model_construct(
        id=name, annotated_file_paths=annotated, context_file_paths=stated.context_file_paths
    )


def _files_in(folder: Path) -> list[str]:
    return list_files(folder, [entry.name for entry in folder.iterdir() if entry.name not in (".git", "__pycache__")])


def _problem(folder: Path, entry: _PaperEntry) -> Problem:
    files = _files_in(folder)
    for name in (TESTS, *entry.annotated_file_paths, *entry.context_file_paths):
        if name not in files:
            raise GraphgenError("the problem needs this file", where=str(folder / name), fix="Restore it.")
    annotated = {name: _read_annotated(folder / name) for name in entry.annotated_file_paths}
    if not any(map(blocks_in, annotated.values())):
        raise GraphgenError("no annotated file here has a snippet", where=str(folder), fix="Check papers.yaml.")
    hidden = (TESTS, *annotated, *(f"{name.removesuffix('.py')}_ref.py" for name in annotated))
    context = tuple(name for name in entry.context_file_paths if name not in hidden)
    links = {key: link for key, link in (("paper", entry.arxiv_abs), ("code", entry.github_url)) if link}
    return Problem(entry.id, entry.title or entry.id, folder, tuple(files), annotated, context, links)


def _read_annotated(file: Path) -> list[str]:
    try:
        lines = lines_of(file.read_bytes())
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise GraphgenError("this is not UTF-8", where=f"{file}:{line}", fix="Save it as UTF-8.") from None
    _check_tags(file, lines)
    return lines


def _check_tags(file: Path, lines: Sequence[str]) -> None:
    opened: list[tuple[int, str]] = []
    fix = "Give each snippet an opening and a closing tag of one name, and close inner snippets first."
    for number, line in enumerate(lines, 1):
        if not (tag := TAG.fullmatch(line)):
            continue
        if not tag["closes"]:
            opened.append((number, tag["name"]))
        elif opened and opened[-1][1] == tag["name"]:
            opened.pop()
        else:
            state = f'"{opened[-1][1]}" (line {opened[-1][0]}) is still open' if opened else "no snippet is open"
            raise GraphgenError(f'this closes "{tag["name"]}", but {state}', where=f"{file}:{number}", fix=fix)
    if opened:
        raise GraphgenError(f'"{opened[-1][1]}" is never closed', where=f"{file}:{opened[-1][0]}", fix=fix)
