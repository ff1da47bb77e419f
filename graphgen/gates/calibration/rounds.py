"""Measure, propose, and try each proposal on impostors and guessers, until the graph is fair or can be no fairer."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from math import ceil

from graphgen.errors import GraderError, GraphgenError
from graphgen.executor.failure import Failure
from graphgen.executor.grading import Grading
from graphgen.gates.calibration.changes import band_changes, held_changes, part_way
from graphgen.gates.calibration.noise import any_of
from graphgen.gates.calibration.proposals import ResultNeeds, needs_of
from graphgen.gates.calibration.report import Calibration, ProposedChange, TaskRisk
from graphgen.gates.calibration.sampling import ResultNoise, add_seed, variants_of
from graphgen.gates.discrimination import overlays
from graphgen.gates.discrimination.edits import edits_of
from graphgen.gates.discrimination.guessers import guessed
from graphgen.gates.discrimination.variants import at_each_seed
from graphgen.gates.dynamic import runner
from graphgen.gates.framework.policy import load_policy
from graphgen.gates.framework.subject import Subject, listed
from graphgen.model.faults import require_sound
from graphgen.model.folder import GraphFolder
from graphgen.model.graph import Graph
from graphgen.model.validation import validate
from graphgen.model.yaml_editing import with_values
from graphgen.model.yaml_file import parse_yaml

TARGET = 0.02
# Bands are fitted to this part of the target, since wider ones screen the variants anew.
_AIM = 0.6
_FEWEST_SEEDS = 3
# Beyond this many honest gradings, more would narrow a band by under a tenth.
_ENOUGH_SOLVERS = 30
_MOST_REPEATED = 16
_HALVINGS = 4
_UNVARIED = "no variant far enough from the stated setting"


@dataclass(frozen=True)
class _Proposed:
    """The graph with some changes."""

    subject: Subject
    base: Grading
    text: str
    changes: tuple[ProposedChange, ...] = ()

    def changed(self, changes: Iterable[ProposedChange]) -> "_Proposed":
        folder, added = self.subject.folder, tuple(changes)
        text = with_values(self.text, folder.graph_file.name, {each.path: each.value for each in added})
        file = parse_yaml(text, folder.graph_file.name)
        folder = replace(folder, graph=validate(file, Graph), graph_file=file)
        latest = {each.path: each for each in (*self.changes, *added)}
        return _Proposed(
            replace(self.subject, folder=folder), replace(self.base, folder=folder), text, (*latest.values(),)
        )


def calibrate_graph(
    folder: GraphFolder,
    *,
    seeds: int | None = None,
    sandbox: str | None = None,
    progress: Callable[[str], None] | None = None,
) -> Calibration:
    """`seeds` is the most that any result is run on."""
    require_sound(folder)
    if folder.reference is None:
        raise GraphgenError("the graph has no reference/", where=str(folder.path), fix="Write a solution there first.")
    if seeds is not None and seeds < _FEWEST_SEEDS:
        raise GraphgenError(f"{seeds} seeds are too few to tell noise by", fix=f"Allow {_FEWEST_SEEDS} or more.")
    try:
        text = (folder.path / "graph.yaml").read_bytes().decode()
    except UnicodeError:
        raise GraphgenError("it is not UTF-8", where=folder.graph_file.name, fix="Save it as UTF-8.") from None
    with ExitStack() as cleanup:
        subject = Subject(
            folder, load_policy(), sandbox=sandbox, progress=progress or (lambda _: None), cleanup=cleanup
        )
        base = cleanup.enter_context(runner.grading(subject))
        try:
            found = _calibrated(_Proposed(subject, base, text), seeds or _ENOUGH_SOLVERS)
        except Failure as failure:
            raise GraphgenError(failure.explained("the reference"), fix="Mend it first.") from None
        runner.require_whole(base)
    return found


def _calibrated(original: _Proposed, seeds: int) -> Calibration:
    passing, current = _passers(original), original
    first = noises = _measured(original, seeds, narrowed=set(passing))
    while True:
        fair = any_of(each.risk for each in noises) <= TARGET
        risk = _share(noises)
        needs = {
            each.leaf.id: needs_of(
                current.subject,
                each,
                risk,
                fair=fair,
                can_repeat=_room(original, current, each) > 1,
                narrow=each.leaf.id in passing,
            )
            for each in noises
        }
        steps = [change for each in noises if (why := needs[each.leaf.id].why) for change in held_changes(each, why)]
        steps += _repeats(original, current, noises, {task: each.repeats for task, each in needs.items()})
        if not steps:
            barred = _barred(_resized(current, noises, needs, {}), passing)
            more = list(_repeats(original, current, noises, dict.fromkeys(barred, 4)))
            # A guess that only noise kept out would pass steadier numbers, with the bands as they are.
            spoilt = _barred(current.changed(more), passing) if more else {}
            left = {each.check.experiment for each in noises if each.leaf.id in spoilt}
            if not (steps := [change for change in more if change.owner not in left]):
                break
        current = current.changed(steps)
        noises = _measured(current, seeds, narrowed=set(passing))
    final = _resized(current, noises, needs, _safe_shares(current, noises, needs, passing, barred))
    last = _measured(final, seeds, like=noises) if final.changes != current.changes else noises
    notes = [note for each in needs.values() for note in each.notes] + list(_notes(last, barred))
    tasks = [TaskRisk(new.leaf.id, new.seeds, old.risk, new.risk) for old, new in zip(first, last, strict=True)]
    before, risk = any_of(each.before for each in tasks), any_of(each.risk for each in tasks)
    graph = original.subject.folder.graph.id
    return Calibration(graph, before, risk, TARGET, tuple(tasks), final.changes, tuple(notes), final.text)


def _measured(
    graph: _Proposed, seeds: int, *, narrowed: Iterable[str] = (), like: list[ResultNoise] | None = None
) -> list[ResultNoise]:
    """Seed by seed, for each result until its bands are clearly enough, or more seeds would tell little."""
    noises = [ResultNoise(leaf, check) for leaf, check in overlays.answerable(graph.subject)]
    as_before = {each.leaf.id: each.seeds for each in like or ()}

    def undecided(noise: ResultNoise) -> bool:
        if like is not None or noise.seeds < _FEWEST_SEEDS:
            return noise.seeds < as_before.get(noise.leaf.id, _FEWEST_SEEDS)
        unclear = (band.is_noisy and (noise.leaf.id in narrowed or band.risk() > share) for band in noise.bands)
        return noise.seeds < seeds and noise.solvers < _ENOUGH_SOLVERS and any(unclear)

    share = _share(noises)
    while waiting := list(filter(undecided, noises)):
        graph.subject.progress(
            f"calibrate: seed {waiting[0].seeds + 1}, for {listed(each.leaf.id for each in waiting)}"
        )
        list(runner.in_parallel(graph.base, lambda noise: add_seed(graph.base, noise), waiting))
        share = _share(noises)
    return noises


def _share(noises: list[ResultNoise]) -> float:
    """The risk that each noisy band may leave."""
    return _AIM * TARGET / max(1, sum(band.is_noisy for each in noises for band in each.bands))


def _room(original: _Proposed, current: _Proposed, noise: ResultNoise) -> float:
    """The factor by which a result's repeats may still grow."""
    old, now = (each.subject.folder.graph.experiments[noise.check.experiment] for each in (original, current))
    count = now.repeats or now.seeds
    return min(10_000, _MOST_REPEATED * (old.repeats or old.seeds or 0)) / count if count else 1


def _repeats(
    original: _Proposed, current: _Proposed, noises: list[ResultNoise], factors: dict[str, float]
) -> Iterator[ProposedChange]:
    wanted = dict[str, tuple[float, str]]()
    for each in (each for each in noises if any(band.is_noisy for band in each.bands)):
        factor = min(factors.get(each.leaf.id, 1), _room(original, current, each))
        wanted[each.check.experiment] = max(wanted.get(each.check.experiment, (1, "")), (factor, each.leaf.id))
    for name, (factor, task) in wanted.items():
        experiment = current.subject.folder.graph.experiments[name]
        key = "seeds" if experiment.seeds else "repeats"
        if factor > 1:
            reason = f'With fewer, "{task}" needs a band that the gates refuse, or that lets a wrong method through.'
            yield ProposedChange(
                name, ("experiments", name, key), ceil(getattr(experiment, key) * factor - 1e-9), reason
            )


def _resized(
    graph: _Proposed, noises: list[ResultNoise], needs: dict[str, ResultNeeds], shares: dict[str, float]
) -> _Proposed:
    """Each result's bands go its share of the way to what it needs, which is all of it if left out."""
    return graph.changed(
        change
        for each in noises
        for change in band_changes(
            graph.subject, each, [part_way(one, shares.get(each.leaf.id, 1)) for one in needs[each.leaf.id].resizings]
        )
    )


def _passers(graph: _Proposed) -> dict[str, set[str]]:
    """By task, the impostors and guessers that pass it, as `discrimination` would find them."""
    subject, folder = replace(graph.subject, progress=lambda _: None), graph.subject.folder
    tables = guessed(subject, graph.base)
    for name, path in folder.overlays("impostors").items():
        tables[name] = overlays.impostor(subject, graph.base, name, edits_of(folder.path / "reference", path))
    found = dict[str, set[str]]()
    for name, showings in tables.items():
        for leaf in (leaf for leaf, each in showings.items() if each.status == "passed"):
            found.setdefault(leaf.id, set()).add(name)
    return found


def _barred(graph: _Proposed, passing: dict[str, set[str]]) -> dict[str, set[str]]:
    """By task, what these bands let through that the author's did not."""
    unvaried = {leaf.id: {_UNVARIED} for leaf, _ in overlays.answerable(graph.subject)}
    for leaf, check in overlays.answerable(graph.subject):
        with suppress(GraderError):
            for grading in at_each_seed(graph.subject, graph.base):
                variants_of(grading, leaf, check)
            del unvaried[leaf.id]
    if unvaried:
        return unvaried
    return {task: new for task, names in _passers(graph).items() if (new := names - passing.get(task, set()))}


def _safe_shares(
    graph: _Proposed,
    noises: list[ResultNoise],
    needs: dict[str, ResultNeeds],
    passing: dict[str, set[str]],
    barred: dict[str, set[str]],
) -> dict[str, float]:
    """How far each result can be widened and stay barred to them. `barred` gains what is found on the way."""
    safe, step = dict.fromkeys(barred, 0.0), 0.5
    while barred and (hidden := _barred(_resized(graph, noises, needs, safe), passing)).keys() - barred.keys():
        barred |= hidden
        safe = dict.fromkeys(barred, 0.0)
    for _ in range(_HALVINGS if barred else 0):
        tried = {task: share + step for task, share in safe.items()}
        failed = _barred(_resized(graph, noises, needs, tried), passing)
        # Nothing else is tried while some result has no variants.
        if not any(_UNVARIED in names for names in failed.values()):
            safe |= {task: share for task, share in tried.items() if task not in failed}
        step /= 2
    return safe


def _notes(noises: list[ResultNoise], barred: dict[str, set[str]]) -> Iterator[str]:
    for task, names in barred.items():
        cause = f"leave {_UNVARIED}" if _UNVARIED in names else f"let {listed(sorted(names))} pass"
        yield f'fair bands for "{task}" would {cause}, so they stop short. Let `vary` draw further, or add `agree`.'
    for each in noises:
        if each.prescribed:
            numbers = listed(sorted({name for _, name in each.prescribed}))
            yield f'in "{each.leaf.id}", only the reference\'s own random numbers pass {numbers}. State them.'
        if each.mistaken:
            yield f'in "{each.leaf.id}", {each.mistaken} of {each.solvers} honest runs were taken for an impostor.'
