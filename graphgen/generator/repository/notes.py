"""What the drafter found in a repository, what it changed to run it, and what it left out."""

from collections.abc import Iterator, Mapping, Sequence

from graphgen.errors import GraphgenError
from graphgen.generator.drafter.draft import note
from graphgen.generator.drafter.wording import grouped, listed
from graphgen.generator.repository.entry_points import EntryPoints
from graphgen.generator.repository.files import NO_LICENCE, Repository
from graphgen.generator.repository.first_runs import CommandTrials
from graphgen.generator.repository.obstacles import Obstacle, data_entry
from graphgen.generator.repository.packages import Packages
from graphgen.generator.repository.scaling import ScriptRun
from graphgen.model.findings import Finding

_MOST_CAUSES = 8


def on_entry_points(entries: EntryPoints, tried: CommandTrials) -> Iterator[Finding]:
    origins = grouped(entries.found, lambda entry: entry.origin)
    where = listed((f"{len(own)} from {origin}" for origin, own in origins.items()), 6)
    ran = listed((f"`{run.entry}`" for run in tried.runs if not run.switches), 6)
    yield note(f"found {len(entries.found)} entry point(s) ({where})" + (f"; these gave numbers: {ran}" if ran else ""))
    yield from on_obstacles(tried.obstacles)
    for why, own in grouped(entries.skipped, entries.skipped.__getitem__).items():
        yield note(f"skipped {listed((f'`{command}`' for command in own), 2)}, as {why}")
    if tried.untried:
        message = (
            f"{len(tried.untried)} command(s) were not tried: {listed((f'`{each}`' for each in tried.untried), 3)}"
        )
        yield note(message, "Name those that matter with --command.")
    if addresses := list(dict.fromkeys(entries.downloads)):
        wanted = listed((data_entry("download", address) for address in addresses), 3)
        yield note("its shell commands download files", f"The graph may need these under `environment.data`: {wanted}")


def on_obstacles(obstacles: Sequence[Obstacle]) -> Iterator[Finding]:
    for cause, own in grouped(obstacles, lambda each: each.cause).items():
        others = f" (as do {len(own) - 1} more)" if len(own) > 1 else ""
        yield note(f"`{own[0].entry}` {cause}{others}", own[0].fix)


def on_runs(runs: Mapping[str, ScriptRun]) -> Iterator[Finding]:
    for name, run in runs.items():
        if run.counts:
            changes = ", ".join(f"{own} from {run.probe.parameters[own].value} to {n}" for own, n in run.counts.items())
            message = (
                f"{name} is scaled down ({changes}), since it would take about {run.full_seconds:,.0f} s of CPU time"
            )
            yield note(message, "Its `full` has the authors' setting. A larger --seconds keeps more of it.")
        if run.cut:
            yield note(
                f"{name} is only the first {run.until} statements of `{run.entry}`, which then {run.cut.cause}",
                run.cut.fix,
            )


def on_repository(repository: Repository, packages: Packages) -> Iterator[Finding]:
    if packages.replaced:
        changes = listed((f"{new} for {old}" for old, new in packages.replaced.items()), 8)
        yield note(
            f"some declared versions cannot be run here, so it uses {changes}", "They are recorded in `provenance`."
        )
    if repository.licence() == NO_LICENCE:
        yield note(
            "the repository has no licence, and reference/ is a copy of its code", "Ask its authors before you publish."
        )


class CannotRunError(GraphgenError):
    """No command gave a number. An author can still begin from the `notes`."""

    def __init__(self, repository: Repository, message: str, notes: Sequence[Finding]) -> None:
        lines = [f"- {each.message}." + (f"\n    {each.fix}" if each.fix else "") for each in notes[:_MOST_CAUSES]]
        lines += [f"- {len(notes) - _MOST_CAUSES} more stop for other reasons."] * (len(notes) > _MOST_CAUSES)
        lines += ["With --workspace DIR or --agent, an author starts from the paper, the repository and these notes."]
        super().__init__(message, where=str(repository.shown), fix="\n  ".join(lines))
        self.notes = tuple(notes)
        self.provenance = {"generator": "drafter", "repository": repository.facts()}


def cannot_run(repository: Repository, entries: EntryPoints, obstacles: Sequence[Obstacle]) -> CannotRunError:
    if obstacles:
        # What the user can mend says more than a script that has nothing to print.
        causes = list(on_obstacles(sorted(obstacles, key=lambda each: each.cause.startswith("prints"))))
        return CannotRunError(
            repository, f"none of the {len(obstacles)} command(s) that were tried gives numbers", causes
        )
    if languages := repository.other_languages():
        how = note(
            f"an author can write a Python reference from the {languages[0]}",
            "Or give the experiment a `run` command, and the graph an `image` that has it.",
        )
        return CannotRunError(repository, f"this code is {languages[0]}, and only Python can be drafted from", [how])
    how = note(
        "the README names no command, and no file looks like a script", 'Name one with --command "python train.py".'
    )
    skipped = [note(f"`{command}` was skipped, as {why}") for command, why in entries.skipped.items()]
    return CannotRunError(
        repository, "there is no experiments.py here, and no script or notebook to run", [how, *skipped]
    )
