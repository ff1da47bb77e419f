"""Join the graphs of a paper's parts, each of which grew from the first."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from graphgen.files import write_file
from graphgen.model.contracts import Result
from graphgen.model.digest import list_files
from graphgen.model.folder import GraphFolder, save_graph
from graphgen.model.graph import Environment, Graph, Limits, Task

T = TypeVar("T")

_FILES = ("inputs", "starter", "checks", "reference")


def merge(base: GraphFolder, parts: Mapping[str, GraphFolder], into: Path, leftovers: Path) -> list[str]:
    """Write the whole into `into`, and say what could not be joined. Files that clash are put under `leftovers`."""
    graph, amendments, notes = base.graph, base.ledger.amendments, list[str]()
    base.copy(_FILES, into)
    for name, part in parts.items():
        own = _renamed(part.graph, base.graph, graph, name)
        notes += [f'{name} changed "{key}", and that was not taken over' for key in _edits(base.graph, own)]
        added = {key: each for key, each in own.experiments.items() if key not in graph.experiments}
        graph = graph.model_copy(
            update={
                "environment": _environment(graph.environment, own.environment),
                "experiments": graph.experiments | added,
                "tasks": _tasks(graph.tasks, own.tasks, set(_by_id(graph.tasks))),
                "waivers": _union(graph.waivers, own.waivers),
            }
        )
        amendments = _union(amendments, part.ledger.amendments)
        for file in _files(base, part, into, leftovers / name):
            notes.append(f"{name} has another {file}, which is in {leftovers.name}/{name}/")
    save_graph(into, graph, base.ledger.model_copy(update={"amendments": amendments}))
    return notes


def _union(one: Sequence[T], other: Sequence[T]) -> tuple[T, ...]:
    return (*one, *(item for item in other if item not in one))


def _by_id(tasks: Sequence[Task]) -> dict[str, Task]:
    return {name: each for task in tasks for name, each in {task.id: task, **_by_id(task.tasks)}.items()}


def _renamed(part: Graph, base: Graph, whole: Graph, suffix: str) -> Graph:
    """The part, with new names for whatever another part has named first and made otherwise."""
    taken = {key: each for key, each in whole.experiments.items() if key not in base.experiments}
    experiments = {key: f"{key}-{suffix}" for key, each in part.experiments.items() if taken.get(key, each) != each}

    def redirected(task: Task) -> Task:
        check = task.check
        if isinstance(check, Result) and check.experiment in experiments:
            check = check.model_copy(update={"experiment": experiments[check.experiment]})
        return task.model_copy(update={"check": check, "tasks": tuple(map(redirected, task.tasks))})

    tasks, shared = tuple(map(redirected, part.tasks)), _by_id(base.tasks)
    others = {name: task for name, task in _by_id(whole.tasks).items() if name not in shared}
    ids = {name: f"{name}-{suffix}" for name, task in _by_id(tasks).items() if others.get(name, task) != task}

    def renamed(task: Task) -> Task:
        needs = tuple(ids.get(name, name) for name in task.needs)
        inner = tuple(map(renamed, task.tasks))
        return task.model_copy(update={"id": ids.get(task.id, task.id), "needs": needs, "tasks": inner})

    named = {experiments.get(key, key): each for key, each in part.experiments.items()}
    return part.model_copy(update={"tasks": tuple(map(renamed, tasks)), "experiments": named})


def _edits(base: Graph, part: Graph) -> Iterator[str]:
    own = _by_id(part.tasks)
    yield from (name for name, task in _by_id(base.tasks).items() if task.check and own.get(name, task) != task)
    yield from (name for name, each in base.experiments.items() if part.experiments.get(name, each) != each)


def _tasks(whole: Sequence[Task], part: Sequence[Task], known: set[str]) -> tuple[Task, ...]:
    """The whole's tasks, and the part's new ones in the groups where it put them."""
    places = {task.id: task for task in whole}
    for task in part:
        if task.id in places and places[task.id].tasks:
            inner = _tasks(places[task.id].tasks, task.tasks, known)
            places[task.id] = places[task.id].model_copy(update={"tasks": inner})
        elif task.id in known:
            places |= {each.id: each for each in _tasks((), task.tasks, known)}
        elif (inner := _tasks((), task.tasks, known)) or not task.tasks:
            places[task.id] = task.model_copy(update={"tasks": inner})
    return tuple(places.values())


def _environment(one: Environment, other: Environment) -> Environment:
    limits = Limits(**{key: max(value, getattr(other.limits, key)) for key, value in one.limits})
    joined = {"packages": _union(one.packages, other.packages), "data": _union(one.data, other.data), "limits": limits}
    either = {key: getattr(one, key) or getattr(other, key) for key in ("setup", "solver_packages")}
    return one.model_copy(update=joined | either)


def _files(base: GraphFolder, part: GraphFolder, into: Path, leftovers: Path) -> Iterator[str]:
    """Copy what the part wrote, and name the files that another part wrote too."""
    for name in list_files(part.path, _FILES):
        own, before, now = (_content(folder / name) for folder in (part.path, base.path, into))
        if own is None or own in (before, now):
            continue
        if now == before and not (into / name).is_dir() and not any(map(Path.is_file, (into / name).parents)):
            part.copy([name], into)
        else:
            write_file(leftovers / name, own)
            yield name


def _content(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None
