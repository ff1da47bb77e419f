"""Choose how a paper is drafted: by itself, from code that offers experiments, or from its authors' scripts."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import inf
from pathlib import Path

from graphgen.errors import GraphgenError
from graphgen.generator.drafter import Draft, draft_from_paper, write_draft
from graphgen.generator.drafter.draft import note
from graphgen.model.findings import Finding
from graphgen.reading import Paper
from graphgen.sandbox import remove_tree

_TAKES_NO_ARGUMENTS = re.compile(r"^def [a-zA-Z]\w*\(\s*(?:\*,\s*)?(?:\)|\w+(?::[^=,)]+)? *=)", re.M)
_RETURNS_NAMES = re.compile(_TAKES_NO_ARGUMENTS.pattern + r"(?:.*\n(?!\w))*?.*\breturn (?:\{|dict\()", re.M)


@dataclass(frozen=True)
class PaperCode:
    folder: Path
    experiments: tuple[str, ...] = ()
    commands: tuple[str, ...] = ()
    seconds: float | None = None


def code_of(
    reference: str | Path | None, experiments: Sequence[str], commands: Sequence[str], seconds: float | None
) -> PaperCode | None:
    commands = [commands] if isinstance(commands, str) else commands
    if reference is None and (experiments or commands):
        flag = "--experiments" if experiments else "--command"
        raise GraphgenError(f"{flag} names code, and there is none", fix="Add --reference DIR.")
    if experiments and commands:
        raise GraphgenError("--experiments names functions, and --command names scripts", fix="Give one of the two.")
    if seconds is not None and not 0 < seconds < inf:
        raise GraphgenError(f"--seconds is {seconds:g}, and must be a time above 0")
    if reference is not None and not Path(reference).is_dir():
        raise GraphgenError("there is no such folder", where=str(reference), fix="Name the folder of the paper's code.")
    return None if reference is None else PaperCode(Path(reference), tuple(experiments), tuple(commands), seconds)


def first_draft(
    paper: Paper,
    graph_id: str,
    folder: Path,
    code: PaperCode | None,
    sandbox: str | None,
    progress: Callable[[str], None] | None,
    *,
    for_author: bool = False,
) -> tuple[Finding, ...]:
    """Fill the empty `folder`, and return the notes. An author still gets an outline where the code cannot be run."""
    if code is None:
        draft = draft_from_paper(paper, graph_id)
    elif code.experiments or (not code.commands and _offers_experiments(code.folder)):
        from graphgen.generator.drafter.drafting import draft_from_code

        draft = draft_from_code(
            paper, graph_id, code.folder, folder, code.experiments, sandbox=sandbox, progress=progress
        )
    else:
        draft = _from_scripts(paper, graph_id, folder, code, sandbox, progress, for_author)
    write_draft(draft, folder)
    return draft.notes


def _from_scripts(
    paper: Paper,
    graph_id: str,
    folder: Path,
    code: PaperCode,
    sandbox: str | None,
    progress: Callable[[str], None] | None,
    for_author: bool,
) -> Draft:
    from graphgen.generator.repository.drafting import draft_from_repository
    from graphgen.generator.repository.notes import CannotRunError

    options = {"seconds": code.seconds} if code.seconds else {}
    try:
        return draft_from_repository(
            paper, graph_id, code.folder, folder, code.commands, sandbox=sandbox, progress=progress, **options
        )
    except CannotRunError as error:
        if not for_author:
            raise
        remove_tree(folder / "reference")
        outline = draft_from_paper(paper, graph_id)
        graph = outline.graph.model_copy(update={"provenance": error.provenance})
        return replace(outline, graph=graph, notes=(note(error.message), *error.notes))


def _offers_experiments(code: Path) -> bool:
    """Many repositories have an experiments.py that is a script, or that holds helpers for one."""
    top = [file for file in (code / "experiments.py", code / "experiments/__init__.py") if file.is_file()]
    files = top[:1] or [file for file in code.rglob("experiments.py") if "/." not in f"/{file.relative_to(code)}"]
    if len(files) != 1:
        return False
    texts = {
        file: file.read_bytes().decode(errors="replace") for file in files[0].parent.glob("*.py") if file.is_file()
    }
    scripts = {file for file, text in texts.items() if re.search(r"^if +__name__|parse_args\(", text, re.M)}
    if files[0] in scripts:
        return bool(_RETURNS_NAMES.search(texts[files[0]]))
    return not scripts or bool(_TAKES_NO_ARGUMENTS.search(texts[files[0]]))
