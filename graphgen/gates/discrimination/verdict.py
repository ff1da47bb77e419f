"""Turn how the rewrites, impostors and guessers did into findings and a table."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from math import fsum
from typing import Any, Literal

from graphgen.errors import GraderError
from graphgen.executor.evidence import evidence_for
from graphgen.executor.failure import Failure
from graphgen.executor.grading import Grading
from graphgen.gates.discrimination import overlays
from graphgen.gates.discrimination.edits import Edits, edits_of
from graphgen.gates.discrimination.guessers import guessed
from graphgen.gates.discrimination.showing import Showing
from graphgen.gates.dynamic import runner
from graphgen.gates.framework.subject import (
    Fault,
    GateOutcome,
    Spot,
    Subject,
    counted,
    error,
    listed,
    over,
    rounded,
    warning,
)
from graphgen.model.digest import list_files
from graphgen.model.tree import Node

Table = dict[str, dict[Node, Showing]]
"""By contender, then by task."""
Overlay = Literal["rewrites", "impostors"]

_SEPARATE = "Narrow its band, average more `repeats`, add `agree`, or let `vary` draw settings on which they differ."


def check(subject: Subject) -> GateOutcome:
    folder, root = subject.folder, subject.folder.path / "reference"
    rewritten = {name: edits_of(root, path) for name, path in folder.overlays("rewrites").items()}
    faked = {name: edits_of(root, path) for name, path in folder.overlays("impostors").items()}
    try:
        with runner.grading(subject) as base:
            guessers = guessed(subject, base)
            rewrites = _each(base, rewritten, lambda name: overlays.rewrite(subject, base, name))
            impostors = _each(base, faked, lambda name: overlays.impostor(subject, base, name, faked[name]))
    except Failure as failure:
        raise GraderError(failure.explained("the reference")) from None
    faults = [*_failed_rewrites(subject, rewrites), *_copies(subject, rewritten), *_idle(subject, impostors)]
    impostors = {name: _blaming_reached(subject, each, faked[name]) for name, each in impostors.items()}
    passers = {leaf: found for leaf, _ in subject.results if (found := _passers(leaf, impostors, guessers))}
    for leaf, who in passers.items():
        faults.append(
            warning(leaf, ("check",), f'"{leaf.id}" has only the evidence `margin`: {"; ".join(who)}', _SEPARATE)
        )
    weak = [leaf for leaf, each in subject.results if leaf in passers or not evidence_for(folder, each).confirmed]
    share = fsum(leaf.weight for leaf in weak) / (fsum(leaf.weight for leaf, _ in subject.results) or 1)
    faults += [*_too_weak(subject, list(passers), share), *_untried(subject, rewrites, impostors)]
    facts = {
        "margin": [leaf.id for leaf in passers],
        "unconfirmed": rounded(share),
        "rewrites": list(rewrites),
        "impostors": list(impostors),
        "results": _by_result(subject, {"rewrites": rewrites, "impostors": impostors, "guessers": guessers}),
    }
    tried = f"{counted(len(rewrites), 'rewrite')}, {counted(len(impostors), 'impostor')}"
    return GateOutcome(faults, facts, f"{tried}; {len(passers)} of {counted(len(subject.results), 'result')} by margin")


def _each(base: Grading, names: Mapping[str, Edits], work: Callable[[str], dict[Node, Showing]]) -> Table:
    return dict(zip(names, runner.in_parallel(base, work, names), strict=True))


def _spot(subject: Subject, kind: Overlay, name: str) -> Spot:
    home = f"checks/{kind}/{name}"
    return Spot(file=next(iter(list_files(subject.folder.path, [home])), home), line=1)


def _how_far(showing: Showing) -> str:
    parts = [f"{showing.distance:.3g} of the band"] if showing.distance is not None else []
    parts += [f"a disagreement of {showing.disagreement:.3g}"] if showing.disagreement is not None else []
    return f" (at {' and '.join(parts)})" if parts else ""


def _failed_rewrites(subject: Subject, rewrites: Table) -> Iterator[Fault]:
    for name, showings in rewrites.items():
        for leaf, each in (pair for pair in showings.items() if pair[1].status != "passed"):
            message = f'the rewrite "{name}" fails "{leaf.id}"{_how_far(each)}: {each.reason}'
            fix = (
                "If it is a fair reading of the paper, so will a solver: widen the band, or state the choice in"
                " `details` and follow it in the rewrite. Otherwise mend it, or move it to checks/impostors/."
            )
            yield replace(error(leaf, ("check",), message, fix), related=(_spot(subject, "rewrites", name),))


def _copies(subject: Subject, rewritten: Mapping[str, Edits]) -> Iterator[Fault]:
    for name in (name for name, edits in rewritten.items() if not edits):
        message = f'the rewrite "{name}" is the reference\'s own code, so it shows nothing'
        fix = "Make a choice that the paper leaves open in another way, in a file named as in reference/."
        yield Fault(message, fix, _spot(subject, "rewrites", name), severity="warning")


def _idle(subject: Subject, impostors: Table) -> Iterator[Fault]:
    for name, showings in impostors.items():
        if any(each.status in ("passed", "failed") for each in showings.values()):
            continue
        if crash := next((each for each in showings.values() if each.status == "crashed"), None):
            message = f'the impostor "{name}" only crashes, so it shows nothing: {crash.reason}'
            fix = "Mend it, so that it runs and is wrong."
        else:
            message = f'the impostor "{name}" changes what no experiment returns'
            fix = "Name its files as in reference/, and let the experiments reach a setting where it goes wrong."
        yield Fault(message, fix, _spot(subject, "impostors", name), severity="warning")


def _blaming_reached(subject: Subject, showings: dict[Node, Showing], edits: Edits) -> dict[Node, Showing]:
    """Other code with the very same answers everywhere is the hardest of all to tell from the reference."""
    if any(each.status != "unchanged" for each in showings.values()):
        return showings
    reached = (leaf for leaf, each in overlays.answerable(subject) if edits.reach(subject, each))
    return showings | dict.fromkeys(reached, Showing("passed", 0))


def _passers(leaf: Node, impostors: Table, guessers: Table) -> list[str]:
    def passing(table: Table) -> dict[str, Showing]:
        return {name: each[leaf] for name, each in table.items() if leaf in each and each[leaf].status == "passed"}

    who = [f'the impostor "{name}" passes{_how_far(each)}' for name, each in passing(impostors).items()]
    guesses = passing(guessers)
    if "constant" in guesses:
        guesses.pop("formula", None)
    how = {name: f" {each.reason}" if each.reason else "" for name, each in guesses.items()}
    return who + [f'the guesser "{name}" passes{how[name]}{_how_far(each)}' for name, each in guesses.items()]


def _too_weak(subject: Subject, marginal: list[Node], share: float) -> Iterator[Fault]:
    most = subject.policy.contracts.most_unconfirmed
    if marginal and over(share, most + 1e-6):
        names = tuple(leaf.id for leaf in marginal)
        message = (
            f"with {listed(names)}, {share:.0%} of the results' weight is unconfirmed; the policy allows {most:.0%}"
        )
        yield Fault(message, _SEPARATE, Spot(marginal[0].path), names)


def _untried(subject: Subject, rewrites: Table, impostors: Table) -> Iterator[Fault]:
    folder = subject.folder
    training = [
        leaf for leaf, each in subject.results if each.agree or each.run_by(folder).scorer or each.scaled(folder)
    ]
    wanted = {
        "rewrites": (rewrites, "an honest solver passes", "an honest variation of the reference"),
        "impostors": (impostors, "a cheaper method fails", "a wrong or cheap method"),
    }
    for kind, (found, unknown, what) in wanted.items():
        if training and not found:
            message = f'there are no {kind}, so nothing shows that {unknown} "{training[0].id}"'
            yield warning(training[0], ("check",), message, f"Put the files of {what} in checks/{kind}/NAME/.")


def _by_result(subject: Subject, tables: Mapping[str, Table]) -> dict[str, Any]:
    return {
        leaf.id: {
            kind: {name: each[leaf].facts() for name, each in table.items() if leaf in each}
            for kind, table in tables.items()
        }
        for leaf, _ in subject.results
    }
