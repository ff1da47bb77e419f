"""A borrowed contract or experiment, renamed. What it asks stays as it was."""

from graphgen.library.composing.renaming import Renaming
from graphgen.model.contracts import Contract
from graphgen.model.experiments import Experiment


def borrow_check(check: Contract, renaming: Renaming) -> Contract:
    return type(check).model_validate(renaming.paths(check.plain()) | check.renamed(renaming))


def borrow_experiment(experiment: Experiment, renaming: Renaming) -> Experiment:
    renamed = {
        "call": experiment.call and renaming.name(experiment.call),
        "run": experiment.run and renaming.command(experiment.run)[0],
        "details": experiment.details and renaming.text(experiment.details),
        "vary": renaming.draws(experiment.vary),
        "given": experiment.given and renaming.check_symbol(experiment.given),
        "scorer": experiment.scorer and renaming.check_symbol(experiment.scorer),
        "after": list(map(renaming.name, experiment.after)),
    }
    return Experiment.model_validate(renaming.paths(experiment.plain()) | renamed)
