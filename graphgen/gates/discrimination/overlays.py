"""Grade the graph's own rewrites and impostors."""

from dataclasses import replace
from functools import partial

from graphgen.executor.experiment_runs import run_submission
from graphgen.executor.failure import Failure
from graphgen.executor.grading import Grading
from graphgen.executor.once import Once
from graphgen.executor.settings import Setting
from graphgen.gates.discrimination.edits import Edits
from graphgen.gates.discrimination.showing import (
    Change,
    Showing,
    change_in,
    graded,
    leaving_unchanged,
    reference_of,
    show,
)
from graphgen.gates.dynamic import conditions
from graphgen.gates.framework import cache
from graphgen.gates.framework.subject import Subject
from graphgen.model.contracts import Result
from graphgen.model.tree import Node


def answerable(subject: Subject) -> list[tuple[Node, Result]]:
    """A composed graph's reference may hold only the borrowed parts."""
    folder = subject.folder
    return [
        (leaf, check)
        for leaf, check in subject.results
        if check.run_by(folder).call is None or folder.reference_runs(check.experiment)
    ]


def rewrite(subject: Subject, base: Grading, name: str) -> dict[Node, Showing]:
    """On every task. A task that it passed is not graded again until it, or what grades that task, changes."""
    subject.progress(f"discrimination: grading the rewrite {name}")
    own, results = subject.folder.digest_of([f"checks/rewrites/{name}"]), dict(answerable(subject))
    grading = replace(base, submission=base.overlay("rewrites", name), once=Once())

    def work(leaf: Node) -> Showing:
        if check := results.get(leaf):
            real = partial(run_submission, grading, check.experiment, seconds=check.seconds)
            return show(grading, leaf, check, real)[0]
        result = graded(grading, leaf)
        return Showing("passed" if result.status == "passed" else "failed", reason=result.reason)

    showings = dict[Node, Showing]()
    for leaf in (leaf for leaf, check in subject.checked if leaf in results or not isinstance(check, Result)):
        # Its files may import any of the reference's.
        question = ["rewrite", own, base.reference_digest, conditions.of_task(base, leaf)]
        showings[leaf] = cache.cached(question, Showing, partial(work, leaf), lambda each: each.status == "passed")
    grading.submission.close()
    return showings


def impostor(subject: Subject, base: Grading, name: str, edits: Edits) -> dict[Node, Showing]:
    """On the results. Its runs are kept among the reference's answers, so a change of band runs nothing again."""
    subject.progress(f"discrimination: grading the impostor {name}")
    grading, tried = replace(base, submission=base.overlay("impostors", name), once=Once()), {}
    for leaf, check in answerable(subject):
        if not edits.reach(subject, check) and _returns_the_same(base, check, name):
            tried[leaf] = Showing("unchanged"), Change(returned=False, read=False)
        else:
            showing, runs = show(grading, leaf, check, reference_of(base, check, name))
            tried[leaf] = showing, change_in(base, check, runs)
    grading.submission.close()
    return leaving_unchanged(tried)


def _returns_the_same(base: Grading, check: Result, name: str) -> bool:
    """Code can be reached by ways that reading it does not show, so one setting is run all the same."""
    setting = Setting(check.points(base.folder)[0])
    try:
        return reference_of(base, check, name)(setting).digest == reference_of(base, check)(setting).digest
    except Failure:
        return False
