"""What a solver is told of an experiment's controls: all that they require, and none of what they draw."""

from collections.abc import Iterator

from graphgen.executor.spelling import code
from graphgen.model.controls import CompareControl, Control, PlantControl, WorsenControl
from graphgen.model.experiments import Experiment


def control_paragraphs(experiment: Experiment) -> Iterator[str]:
    if experiment.controls:
        yield (
            "The grader also runs it under controls, on these seeds and on fresh ones. So take all its randomness from"
            " `seed`, keep nothing from one call to the next, and call the functions named below each time that you"
            " need them, in the same process. The grader changes what they do. One that has a task of its own must"
            " answer here as that task requires, whatever options you add to it."
        )
        yield "\n".join(f"- {_required(control)}" for control in experiment.controls)


def _required(control: Control) -> str:
    if isinstance(control, CompareControl):
        (one, other), (first, second) = map(code, control.names), map(code, control.parts)
        return (
            f"{one} must come from {first}, and {other} from {second}, called alike on the same data and random"
            " numbers. If the two functions are exchanged, so must the numbers be; with one in both places, they must"
            " be equal."
        )
    if isinstance(control, PlantControl):
        names = " and ".join(map(code, control.names))
        return f"If {code(control.plant)} is made to return another answer, {names} must be what follows from that."
    effects = [f"{code(name)} must {'rise' if name in control.rises else 'fall'}" for name in control.names]
    return f"If {code(control.worsen)} {_change(control)}, {' and '.join(effects)}."


def _change(control: WorsenControl) -> str:
    """Which way it is changed, but not how far."""
    mild, worst = control.between
    if not control.parts:
        return "is raised" if worst > mild else "is lowered"
    if control.by == "stale":
        return "is made to repeat an earlier call's answer on some calls"
    if control.by == "noise":
        return "has noise added to the real numbers that it returns"
    return f"has the real numbers that it returns multiplied by a {'larger' if worst > mild else 'smaller'} factor"
