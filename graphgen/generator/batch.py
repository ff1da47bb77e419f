"""The papers of a batch: those in a folder, or those that a file lists with their repositories."""

from pathlib import Path

from pydantic import Field

from graphgen.errors import GraphgenError
from graphgen.generator.drafter import graph_id_for
from graphgen.model.base import Names, Record, Seconds
from graphgen.model.validation import validate
from graphgen.model.yaml_file import read_yaml
from graphgen.reading.locate import FORMATS, suffixes

_ARCHIVES = (".zip", ".tar", ".tgz", ".gz", ".bz2", ".xz")


class ListedPaper(Record):
    paper: str
    """A path from the list's own folder, an arXiv id or a URL."""
    id: str | None = None
    """The graph's. It is the name of the repository or of the paper, if left out."""
    reference: str | None = None
    commands: Names = ()
    experiments: Names = ()
    seconds: Seconds | None = None


class PaperList(Record):
    papers: tuple[ListedPaper, ...] = Field(min_length=1)


def listed_papers(source: Path, *, but: tuple[Path, ...] = ()) -> dict[str, ListedPaper]:
    """By the id of each one's graph."""
    if source.is_dir() or source.suffix.lower() not in (".yaml", ".yml", ".json"):
        return {name: ListedPaper(paper=str(paper)) for name, paper in papers_in(source, but=but).items()}
    file, found = read_yaml(source), dict[str, ListedPaper]()
    for index, each in enumerate(validate(file, PaperList).papers):
        paper, code = (source.parent / Path(path).expanduser() for path in (each.paper, each.reference or ""))
        name = graph_id_for(Path(each.id or (code if each.reference else paper.stem if paper.is_file() else paper)))
        if name in found:
            where = str(file.locate(("papers", index)))
            raise GraphgenError(f"two papers would both be the graph {name}", where=where, fix="Give each an `id`.")
        places = {"paper": str(paper) if paper.exists() else each.paper, "reference": each.reference and str(code)}
        found[name] = each.model_copy(update=places)
    return found


def papers_in(folder: Path, *, but: tuple[Path, ...] = ()) -> dict[str, Path]:
    """Each file or folder in it that can be a paper, by the id of its graph."""
    if not folder.is_dir():
        raise GraphgenError("there is no such folder", where=str(folder), fix="--batch takes a folder, or a YAML list.")
    found: dict[str, Path] = {}
    for entry in sorted(folder.iterdir()):
        readable = entry.is_dir() or entry.suffix.lower() in (*FORMATS, *_ARCHIVES)
        if not readable or entry.name.lower().startswith((".", "_", "readme.")) or entry.resolve() in but:
            continue
        name = graph_id_for(Path(entry.name if entry.is_dir() else entry.stem.removesuffix(".tar")))
        if name in found:
            fix = "Keep one of them here, or rename one."
            raise GraphgenError(
                f"this and {found[name].name} would both be the graph {name}", where=str(entry), fix=fix
            )
        found[name] = entry
    if not found:
        raise GraphgenError("there is no paper here", where=str(folder), fix=f"Expected folders, or: {suffixes()}.")
    return found
