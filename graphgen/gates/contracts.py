"""Rejects a leaf with no contract or one that cannot fail, a kind outside its category, a result that needs no method.

A benchmark or analysis result must need, directly or through other tasks, a method task that tests returned values.
Contracts that the solver is shown whole (`command`, `exists`, `artifact`) may carry only part of the score, wherever
they stand. The share of the results' weight that rests on each kind of evidence is reported.

If the graph offers the level `open`, what a solver is shown there may name no task or function that it is not shown.
"""

from collections.abc import Iterator
from math import fsum

from graphgen.executor.evidence import EVIDENCE, evidence_for
from graphgen.gates.framework.subject import Fault, GateOutcome, Spot, Subject, error, listed, over, rounded, warning
from graphgen.gates.static import open_level
from graphgen.gates.static.dependencies import behind
from graphgen.gates.static.generators import missing_generator, missing_module
from graphgen.model.contracts import Agreement, Result
from graphgen.model.controls import PlantControl
from graphgen.model.experiments import chain
from graphgen.model.fidelity import by_weight
from graphgen.model.tree import Node


def check(subject: Subject) -> GateOutcome:
    results = subject.results
    evidence = {leaf: evidence_for(subject.folder, check) for leaf, check in results}
    total = fsum(leaf.weight for leaf in evidence) or 1
    shares: dict[str, float] = {
        name: rounded(fsum(leaf.weight for leaf in evidence if evidence[leaf].name == name) / total)
        for name, kind in EVIDENCE.items()
        if kind.applies
    }
    faults = [fault for leaf in subject.leaves for fault in _own_faults(subject, leaf)]
    faults += [*_without_method(subject, results), *_experiment_faults(subject, results), *_mostly_form(subject)]
    if subject.folder.graph.origin == "composed" and not subject.policy.coverage.allow_scaled:
        faults += _mostly_scaled(subject)
    faults += open_level.faults(subject)
    weak = [leaf for leaf in evidence if not evidence[leaf].confirmed]
    unconfirmed, most = fsum(leaf.weight for leaf in weak) / total, subject.policy.contracts.most_unconfirmed
    if over(unconfirmed, most + 1e-6):
        message = (
            f"{unconfirmed:.0%} of the results' weight has no variants to confirm it; the policy allows {most:.0%}"
        )
        fix = f"Add a reference, and `vary` to the experiments of {listed(leaf.id for leaf in weak)}."
        faults.append(Fault(message, fix, Spot(weak[0].path), tuple(leaf.id for leaf in weak)))
    note = ", ".join(f"{share:.0%} by {name}" for name, share in shares.items() if share)
    return GateOutcome(faults, {"evidence": shares}, f"results: {note}" if note else None)


def _own_faults(subject: Subject, leaf: Node) -> Iterator[Fault]:
    if (check := leaf.task.check) is None:
        yield error(leaf, (), f'"{leaf.id}" has no contract', "Give it a `check`, or remove it.")
        return
    if leaf.category not in check.categories:
        has = f"the category {leaf.category}" if leaf.category else "no category"
        fix = f"Give it one of these, or another kind of contract: {', '.join(check.categories)}."
        yield error(leaf, ("category",), f'"{leaf.id}" has a `{check.kind}` contract and {has}', fix)
    yield from check.vacuities(subject, leaf)


def _mostly_scaled(subject: Subject) -> Iterator[Fault]:
    """A composed graph has no coverage to tell its fidelity by."""
    if by_weight(subject.folder) == "scaled":
        message = "most of this graph's results are held to a reference, and the policy takes no scaled graph"
        yield Fault(message, "Borrow results that are held to their papers.", Spot(("tasks",)))


def _mostly_form(subject: Subject) -> Iterator[Fault]:
    shown = sorted((leaf for leaf in subject.leaves if leaf.proves == "form"), key=lambda leaf: -leaf.weight)
    share, most = fsum(leaf.weight for leaf in shown), subject.policy.contracts.most_shown
    if over(share, most):
        names = tuple(leaf.id for leaf in shown)
        message = f"{share:.1%} of the score is on contracts that a stub can pass, and at most {most:.0%} may be"
        fix = f"Move weight from {listed(names)} to tasks that check returned values."
        yield Fault(message, fix, Spot(shown[0].path), names)


def _without_method(subject: Subject, results: list[tuple[Node, Result]]) -> Iterator[Fault]:
    if not results:
        return
    methods = [leaf for leaf, _ in subject.checked if leaf.category == "method"]
    tested = [leaf for leaf in methods if leaf.proves == "behaviour"]
    after_tested, after_any = behind(subject.folder.tree, tested), behind(subject.folder.tree, methods)
    choice = f" ({listed(node.id for node in tested)})" if tested else "; first add one"
    for leaf, check in results:
        # A submission in another language has no function to call, so a command may stand for its method.
        foreign = subject.folder.graph.experiments[check.experiment].run is not None
        if leaf.category != "data" and leaf not in (after_any if foreign else after_tested):
            fix = (
                f"Add to its `needs` the method tasks with a `function` or `pytest` contract that it rests on{choice}."
            )
            yield error(leaf, ("needs",), f'the result "{leaf.id}" needs no method whose behaviour is tested', fix)


def _agreement_faults(subject: Subject, leaf: Node, check: Result) -> Iterator[Fault]:
    policy, near = subject.policy.contracts, check.agreement
    if check.agree and not subject.folder.reference:
        message = f'"{leaf.id}" must agree with the reference, and there is none'
        yield error(leaf, ("check", "agree"), message, "Add reference/, or remove `agree`.")
    if not check.agree and near != Agreement():
        message = f'"{leaf.id}" has an `agreement`, but no outputs to agree on'
        yield error(leaf, ("check", "agreement"), message, "Name the returned outputs under `agree`.")
    if near.spreads > policy.widest_agreement or near.floor > policy.highest_agreement_floor:
        fix = f"Use at most `spreads: {policy.widest_agreement:g}` and `floor: {policy.highest_agreement_floor:g}`."
        yield error(
            leaf, ("check", "agreement"), f'the `agreement` of "{leaf.id}" is so wide that it says nothing', fix
        )


def _experiment_faults(subject: Subject, results: list[tuple[Node, Result]]) -> Iterator[Fault]:
    folder, seen = subject.folder, set[str]()
    for leaf, check in results:
        experiment = folder.graph.experiments[check.experiment]
        if experiment.call in check.uses:
            message = f'"{leaf.id}" uses {experiment.call}, which is its own experiment, so a knockout shows nothing'
            yield error(leaf, ("check", "uses"), message, "Name the method's functions that the experiment calls.")
        yield from _agreement_faults(subject, leaf, check)
        for name in (name for name in chain(folder.graph.experiments, check.experiment) if name not in seen):
            seen.add(name)
            experiment = folder.graph.experiments[name]
            yield from missing_generator(subject, leaf, experiment.vary)
            planted = (("controls", each.generator) for each in experiment.controls if isinstance(each, PlantControl))
            for key, symbol in (("given", experiment.given), ("scorer", experiment.scorer), *planted):
                if symbol and (path := missing_module(folder, symbol)):
                    message = f'the `{key}` of "{name}" is {symbol}, but there is no {path}'
                    yield Fault(
                        message, "Put it in checks/, as `checks.module:function`.", Spot(("experiments", name, key))
                    )
            if experiment.vary and not folder.reference and not experiment.controls:
                message = f'"{name}" has `vary`, but there is no reference to answer its variants'
                yield warning(leaf, ("check", "experiment"), message, "Add reference/, or remove `vary`.")
    for name in folder.graph.experiments:
        if name not in seen:
            message, fix = f'no task reads the experiment "{name}"', "Add a `metric` or `comparison`, or remove it."
            yield Fault(message, fix, Spot(("experiments", name)), severity="warning")
