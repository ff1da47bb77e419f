"""A borrowed contract or experiment, renamed. What it asks stays as it was."""

from typing import Any

from graphgen.library.composing.renaming import Renaming
from graphgen.model.contracts import Contract
from graphgen.model.controls import CompareControl, Control, PlantControl
from graphgen.model.experiments import Experiment


def borrow_check(check: Contract, renaming: Renaming) -> Contract:
    return type(check).model_validate(renaming.paths(check.plain()) | check.renamed(renaming))


def borrow_experiment(experiment: Experiment, renaming: Renaming) -> Experiment:
    renamed = {
        "call": experiment.call and renaming.name(experiment.call),
        "run": experiment.run and renaming.command(experiment.run)[0],
        "details": experiment.details and renaming.text(experiment.details),
        "open_details": experiment.open_details and renaming.text(experiment.open_details),
        "vary": renaming.draws(experiment.vary),
        "given": experiment.given and renaming.check_symbol(experiment.given),
        "scorer": experiment.scorer and renaming.check_symbol(experiment.scorer),
        "after": list(map(renaming.name, experiment.after)),
        "controls": [_borrow_control(control, renaming) for control in experiment.controls],
    }
    return Experiment.model_validate(renaming.paths(experiment.plain()) | renamed)


def _borrow_control(control: Control, renaming: Renaming) -> dict[str, Any]:
    if isinstance(control, CompareControl):
        return control.plain() | {"compare": {name: renaming.name(part) for name, part in control.compare.items()}}
    if isinstance(control, PlantControl):
        generator = renaming.check_symbol(control.generator)
        return control.plain() | {"plant": renaming.name(control.plant), "generator": generator}
    return control.plain() | {"worsen": renaming.name(control.worsen) if control.parts else control.worsen}
