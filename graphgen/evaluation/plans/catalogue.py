"""What a derived task tells a planner of a graph. All of it is in the graph's pack too, so none of it is a secret."""

import json
import re
import textwrap
from collections.abc import Iterable, Sequence

from graphgen.evaluation.plans.records import Stage, folded
from graphgen.evaluation.plans.stages import Stages, results_of, title_of
from graphgen.evaluation.plans.wording import RULES, SHORTCUTS, SPARE_STAGES
from graphgen.model.tree import Node

_OTHER_RESULTS = 5
_OTHER_STAGES = 24
_MOST_DETAILS = 700
_MOST_BACKGROUND = 2500
_MOST_OUTPUTS = 12


def are_distinct(chosen: Iterable[Node]) -> bool:
    """Each can be told from the others by its id and by its title, and from those that every catalogue has."""
    names = [name for stage in chosen for name in {folded(stage.id), folded(title_of(stage))}]
    return len(set(names) - SHORTCUTS.keys() - SPARE_STAGES.keys()) == len(names)


def with_distractors(stages: Stages, needed: frozenset[Node], others: Sequence[Node]) -> frozenset[Node]:
    """Each comes with all that it rests on, so that every stage's count can be met from the catalogue."""
    shown, most = needed, len(needed) + _OTHER_STAGES
    results = [stage for stage in others if results_of(stage)][:_OTHER_RESULTS]
    for stage in (*results, *(stage for stage in others if not results_of(stage))):
        if len(wider := shown | stages.whole(stage)) <= most and are_distinct(wider):
            shown = wider
    return shown


def entry(stages: Stages, stage: Node) -> Stage:
    sentences = [f"{title_of(stage)}.", _clipped(stage.task.details, _MOST_DETAILS), _experiment(stage)]
    sentences += _training(stages, stage)
    description = " ".join(filter(None, sentences))
    rests_on = len(stages.before(stage))
    return Stage(id=stage.id, description=description, parameters=stages.settings(stage), rests_on=rests_on)


def background(stages: Stages, shown: Iterable[Node]) -> str:
    graph = stages.folder.graph
    names = sorted({check.experiment for stage in shown for check in results_of(stage)})
    told = {"The project": graph.details} | {f"Experiment `{name}`": graph.experiments[name].details for name in names}
    return "\n".join([RULES, *(f"{name}: {_clipped(text, _MOST_BACKGROUND)}" for name, text in told.items() if text)])


def _experiment(stage: Node) -> str:
    """One experiment often serves several methods, and only the outputs that a result reads say which is its own."""
    if not (checks := results_of(stage)):
        return ""
    outputs = sorted({name for check in checks for name in check.reads()})
    if len(outputs) > _MOST_OUTPUTS:
        outputs = sorted({re.sub(r"\[\d+\]", "", part) for name in outputs for part in name.split(".")})
    listed = json.dumps(outputs[: 2 * _MOST_OUTPUTS], ensure_ascii=False)
    return f"Runs the experiment `{checks[0].experiment}`" + (f", and reads {listed}." if outputs else ".")


def _training(stages: Stages, stage: Node) -> list[str]:
    """It names files and not the stage that makes them, which is for the planner to find."""
    if not (checks := results_of(stage)):
        return []
    folder = stages.folder
    experiment = checks[0].run_by(folder)
    read = [path for name in experiment.after for path in folder.graph.experiments[name].makes]
    said = {
        "Its data is given.": experiment.given,
        "It returns outputs, which the grader scores.": experiment.scorer,
        f"It reads {', '.join(read)}.": read,
        f"It writes {', '.join(experiment.makes)}.": experiment.makes,
        "Its setting is smaller than the paper's.": any(each.full for each in checks[0].chain(folder)),
        "The paper's numbers are not its target.": all(check.scaled(folder) for check in checks),
    }
    return [sentence for sentence, holds in said.items() if holds]


def _clipped(text: str | None, most: int) -> str:
    return textwrap.shorten(text or "", most)
