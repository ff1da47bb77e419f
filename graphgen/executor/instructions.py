"""A solver's instructions, generated from the contracts so that nothing is required without being stated."""

from collections.abc import Iterator

from graphgen.executor.claim_labels import label_of
from graphgen.executor.controls.instructions import control_paragraphs
from graphgen.executor.environment_instructions import environment_lines
from graphgen.executor.spelling import arguments_of, code, drawn, one_line, point_of
from graphgen.model.draws import Generator
from graphgen.model.experiments import Experiment
from graphgen.model.folder import GraphFolder
from graphgen.model.tree import Node

_RULES = """\
## How you are scored

Hand in one folder. `a.b:f` means the function or class `f` in `a/b.py` (or the package `a/b/`) in that folder,
which is also the working directory. A task passes or fails whole, and is tried only when all that it needs has
passed. Each starts from a fresh copy of your folder, in a sandbox with no network.

Only returned values count: numbers, text, lists, tuples, dicts, sets, NumPy arrays and tensors. A list, a tuple and
an array of the same shape are alike. What you print, your own tests and any results that you hand in count for
nothing. """

_OF_A_PAPER = """\
Functions are also called on arguments that are not shown here, and experiments on settings that the paper
does not report, so compute every number from its arguments. A number copied from the paper earns nothing.

`graphgen dry-run PACK FOLDER` tries the shown examples and the paper's numbers. graph.yaml and claims.yaml hold the
same tasks as data."""

_OF_A_COMPOSITION = """A finding that you state counts only where a clean rerun bears it out. Functions and
experiments are also called on arguments that are not shown here, so compute every number from its arguments.

`graphgen dry-run PACK FOLDER` tries the shown examples and your findings. graph.yaml holds the same tasks as data."""

_OPEN = "Only the experiments are called. How the code behind them is designed is up to you."

_ALL_PARAMETERS = (
    "An experiment is always passed every parameter of its setting, at each point and on the other settings too."
)


def instructions(folder: GraphFolder) -> str:
    graph = folder.graph
    own = {leaf.task.check.rules if leaf.task.check else None for leaf in folder.tree.leaves}
    rules = (len(own) == 1 and own.pop()) or _RULES + (_OF_A_COMPOSITION if graph.origin == "composed" else _OF_A_PAPER)
    rules += f"\n\n{_OPEN}" if folder.level == "open" else ""
    parts = [f"# {one_line(graph.title)}", graph.details, rules, "## Environment", "\n".join(environment_lines(folder))]
    if graph.experiments:
        parts += ["## Experiments", _ALL_PARAMETERS]
        parts.extend(part for name, each in graph.experiments.items() for part in _experiment(folder, name, each))
    parts.append("## Tasks")
    parts.extend(part for node in folder.tree.nodes for part in _task(folder, node))
    return "\n\n".join(part.strip("\n") for part in parts if part) + "\n"


def _experiment(folder: GraphFolder, name: str, experiment: Experiment) -> Iterator[str | None]:
    yield f"### Experiment {code(name)}"
    if experiment.call:
        returns = "the outputs that are described here" if experiment.scorer else "a dict of numbers by name"
        yield f"{code(experiment.call)} takes the parameters as keywords, and returns {returns}."
    else:
        yield (
            f"{code(str(experiment.run))} is run in a shell. It reads the parameters from the JSON file `{{params}}`"
            " (also `$GRAPHGEN_PARAMS`), and writes"
            f" {'its outputs' if experiment.scorer else 'numbers by name'} to the JSON file `{{results}}`"
            " (`$GRAPHGEN_RESULTS`)."
        )
    yield experiment.details
    yield f"Its setting: {code(arguments_of(experiment.params))}." if experiment.params else None
    yield from _training(folder, experiment)
    if experiment.grid:
        points = dict.fromkeys(f"- {code(point_of(point))}" for point in experiment.points())
        yield "It is run at each of these points:\n\n" + "\n".join(points)
    if experiment.repeats:
        yield f"It also gets an integer `seed`. The numbers are averaged over {experiment.repeats} seed(s)."
    if experiment.seeds:
        yield f"It is called with each `seed` from 0 to {experiment.seeds - 1}, and the numbers are averaged."
    if experiment.seconds:
        yield f"The time limit for one call is {experiment.seconds:g} s."
    if isinstance(experiment.vary, Generator):
        yield "It is run again with other values of its parameters, generated data among them."
    elif experiment.vary:
        yield f"It is run again with other values of {drawn(experiment.vary)}."
    yield from control_paragraphs(experiment)


def _training(folder: GraphFolder, experiment: Experiment) -> Iterator[str]:
    if experiment.full:
        larger = f", {code(arguments_of(experiment.full.params))}" if experiment.full.params else ""
        yield f"That is smaller than the paper's own setting{larger}, which is run only in a full run."
    if experiment.given:
        yield "The grader passes it more arguments by keyword, as described above. A dry run cannot make them."
    if experiment.scorer:
        yield (
            "The grader works out the numbers from the outputs, which must have just the shapes that are described."
            " A score that you compute is not read. A dry run only looks for the function."
        )
    if experiment.makes:
        yield (
            f"Each call must write {', '.join(map(code, experiment.makes))} in the working directory."
            " A copy that you hand in is removed first."
        )
    for name in experiment.after:
        made = ", ".join(map(code, folder.graph.experiments[name].makes))
        yield f"It finds {made} in the working directory, as {code(name)} wrote it at the same setting and seed."


def _task(folder: GraphFolder, node: Node) -> Iterator[str | None]:
    task = node.task
    depth = min(2 + len(node.path) // 2, 6)
    share = f"{node.weight:.1%} of the score" if node.scored else "judged apart from the score"
    needs = f"; needs {', '.join(map(code, task.needs))}" if task.needs else ""
    cited = [label_of(folder.claims[claim]) for claim in task.claims if claim in folder.claims]
    paper = f"the paper of {task.source.partition('#')[0]}" if task.source else "the paper"
    see = f"; see {' and '.join(dict.fromkeys(cited))} in {paper}" if cited else ""
    yield f"{'#' * depth} {one_line(task.title)}"
    yield f"{code(task.id)}: {share}{needs}{see}."
    yield task.details
    if task.check:
        yield from task.check.instructions(folder)
        yield f"The time limit here is {task.check.seconds:g} s." if task.check.seconds else None
