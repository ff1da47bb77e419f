"""Make a graph of one problem, or of a set: a task for each snippet, weighted by its lines of code."""

import re
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path

from graphgen.contracts.snippet import Snippet
from graphgen.contracts.snippet.problems import PRELOAD, REQUIREMENTS
from graphgen.files import new_folder, write_file
from graphgen.interop.imported import Imported
from graphgen.interop.researchcodebench.masking import interfaces, mask_all
from graphgen.interop.researchcodebench.packages import libraries_of, packages_for
from graphgen.interop.researchcodebench.problem import PAPERS, TESTS, Problem, is_problem, read_problem, read_set
from graphgen.interop.researchcodebench.stand_ins import idle_libraries, stand_in_files
from graphgen.model.blocks import code_lines
from graphgen.model.folder import save_graph
from graphgen.model.graph import Environment, Graph, Limits, Task
from graphgen.model.ledger import Ledger

# The benchmark's own limit for one check.
_SECONDS = 60
_LIGHT = {"torch", "numpy", "scipy", "matplotlib"}
# What a library loads on first use takes seconds, and a worker that has to learn of it pays twice.
_LOADED_LATE = {"torch.optim": ("torch._dynamo", "torch.distributed.tensor")}


def import_problems(source: Path, out: Path, graph_id: str) -> Imported:
    alone = is_problem(source)
    problems, absent = ([read_problem(source)], []) if alone else read_set(source)
    placed = [(problem, "" if alone else f"{problem.id}/") for problem in problems]
    libraries = {problem.id: libraries_of(problem) for problem in problems}
    idle = {problem.id: idle_libraries(problem, libraries[problem.id]) for problem in problems}
    libraries = {name: [each for each in found if each not in idle[name]] for name, found in libraries.items()}
    packages = {problem.id: packages_for(libraries[problem.id], problem.files) for problem in problems}
    # Problems that need only the common packages share an environment, and so a warm worker. The others have their own.
    apart = {name: needed for name, needed in packages.items() if not (alone or _LIGHT.issuperset(needed))}
    sharing = [problem.id for problem in problems if problem.id not in apart]
    groups = [_group(problem, prefix, apart.get(problem.id, ()), idle[problem.id]) for problem, prefix in placed]
    graph = Graph(
        format=1,
        id=graph_id,
        title=problems[0].title if alone else "ResearchCodeBench",
        details=groups[0].details if alone else None,
        origin="imported",
        provenance={"imported_from": "ResearchCodeBench", **(problems[0].links if alone else {})},
        environment=Environment(
            packages=tuple(sorted({each for name in sharing for each in packages[name]})),
            limits=Limits(seconds=_SECONDS),
        ),
        tasks=groups[0].tasks if alone else tuple(groups),
    )
    with new_folder(out) as draft:
        for problem, prefix in placed:
            _write_files(problem, prefix, draft)
            for name, text in stand_in_files(idle[problem.id]).items():
                write_file(draft / "starter" / prefix / name, text)
            if not alone:
                write_file(
                    draft / "checks" / prefix / REQUIREMENTS, "".join(f"{each}\n" for each in packages[problem.id])
                )
                write_file(draft / "checks" / prefix / f"{PRELOAD}.py", _preload(libraries[problem.id]))
        write_file(
            draft / "checks" / f"{PRELOAD}.py", _preload(sorted({each for name in sharing for each in libraries[name]}))
        )
        save_graph(draft, graph, Ledger(format=1))
    leaves = sum(len(group.tasks) for group in groups)
    return Imported(
        out, graph_id, leaves + (0 if alone else len(groups)), leaves, tuple(_notes(packages, idle, absent, alone))
    )


def _group(problem: Problem, prefix: str, own_packages: Sequence[str], idle: Sequence[str]) -> Task:
    tasks = tuple(_tasks(problem, re.sub(r"[\s#]+", "-", prefix), prefix))
    papers = [f"`inputs/{prefix}{name}`" for name in PAPERS if name in problem.files]
    told = [f"The paper is {' and '.join(papers)}."] * bool(papers)
    told += [f"Its tests run with these packages: {', '.join(own_packages)}."] * bool(own_packages)
    told += [f"`{library}` is only a stand-in, and cannot be used." for library in idle]
    return Task(
        id=re.sub(r"[\s#]+", "-", problem.id),
        title=problem.title,
        details=" ".join(told) or None,
        weight=sum(task.weight for task in tasks),
        tasks=tasks,
    )


def _tasks(problem: Problem, id_prefix: str, prefix: str) -> Iterator[Task]:
    taken: set[str] = set()
    for file, lines in problem.annotated.items():
        for block, (takes, gives) in interfaces(lines).items():
            stem = re.sub(r"[\W_]+", "-", block.name.lower())[:60].strip("-") or "snippet"
            name = next(
                each for each in (stem, *(f"{stem}-{n}" for n in range(2, len(taken) + 3))) if each not in taken
            )
            taken.add(name)
            check = Snippet(
                kind="snippet",
                file=prefix + file,
                name=block.name,
                occurrence=block.occurrence,
                tests=f"checks/{prefix}{TESTS}",
            )
            yield Task(
                id=id_prefix + name,
                title=block.name + ("" if name == stem else f" ({name.removeprefix(stem + '-')})"),
                details=_interface(takes, gives),
                weight=len(code_lines(block.body(lines))),
                category="method",
                check=check,
            )


def _interface(takes: Sequence[str], gives: Sequence[str]) -> str | None:
    sentences = ((takes, "Other blocks provide {}."), (gives, "The rest of the file expects it to set {}."))
    return " ".join(text.format(", ".join(f"`{name}`" for name in names)) for names, text in sentences if names) or None


def _write_files(problem: Problem, prefix: str, into: Path) -> None:
    """Only the paper, the masked files and those that the benchmark names as context reach a solver."""
    for name in problem.files:
        part = "inputs" if name in PAPERS else "starter" if name in problem.context else "checks"
        for each in (part, "reference") if name in problem.annotated else (part,):
            target = into / each / (prefix + name)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(problem.folder / name, target)
    for name, lines in problem.annotated.items():
        write_file(into / "starter" / (prefix + name), mask_all(lines))


def _preload(libraries: Sequence[str]) -> str:
    late = [name for library in libraries for name in _LOADED_LATE.get(library, ())]
    return (
        '"""Libraries that are loaded once, ahead of all the checks."""\n\n'
        "import contextlib\nimport gc\nimport importlib\n\n"
        "# Nearly all that they make is kept, so looking for garbage in it is wasted time.\ngc.disable()\n"
        f"for name in {['unittest', *libraries, *late]!r}:\n"
        "    with contextlib.suppress(Exception):\n"
        "        importlib.import_module(name)\n"
        "gc.freeze()\ngc.enable()\n"
    )


def _notes(
    packages: dict[str, list[str]], idle: dict[str, list[str]], absent: Sequence[str], alone: bool
) -> Iterator[str]:
    if absent:
        yield f"left out, since their folders are not here: {', '.join(absent)}"
    for name, library in ((name, library) for name, found in idle.items() for library in found):
        yield f"{name} imports {library}, which has no wheel and is not used as its files load: starter/ has a stand-in"
    heavy = {name: others for name, needed in packages.items() if (others := sorted(set(needed) - _LIGHT))}
    for name, others in heavy.items():
        place = "under `environment.packages` in graph.yaml" if alone else f"in checks/{name}/{REQUIREMENTS}"
        yield f"{name} imports {', '.join(others)}: check these names {place}"
