"""The solver's view of the authors' commands: functions that take parameters and return named numbers."""

import keyword
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any

from graphgen.generator.drafter.measuring import SEED
from graphgen.generator.repository.harness.printed import slug
from graphgen.generator.repository.parameters import visible
from graphgen.generator.repository.scaling import ScriptRun

_HEAD = '''"""The experiments. Each runs the authors' own script, and names the numbers that it gave."""

from _harness import running as _running
'''


@dataclass
class ScriptFunction:
    """One function serves the runs of a script that differ only in its parameters."""

    name: str
    runs: dict[str, ScriptRun]
    """By experiment."""
    names: dict[str, str] = field(default_factory=dict)
    """The solver's name for each number that is returned, by the harness's."""
    random: bool = False

    @property
    def first(self) -> ScriptRun:
        return next(iter(self.runs.values()))

    @property
    def parameters(self) -> dict[str, str]:
        """The solver's name for each, by the code's."""
        found = visible(self.first.probe.parameters)
        return {own: name for own, name in found.items() if not (self.random and SEED.fullmatch(name))}

    def params(self, run: ScriptRun) -> dict[str, Any]:
        return {name: run.setting[own] for own, name in self.parameters.items()} | ({"seed": 0} if self.random else {})


def telling(runs: Sequence[ScriptRun]) -> list[str]:
    """The parameters in which they differ."""
    return [own for own in runs[0].setting if any(run.setting.get(own) != runs[0].setting[own] for run in runs)]


def functions_of(runs: Sequence[ScriptRun]) -> list[ScriptFunction]:
    groups: list[list[ScriptRun]] = []
    for run in runs:
        if group := next((group for group in groups if _one_function(group[0], run)), None):
            shown = visible(run.probe.parameters)
            group += [run] if all(shown.keys() & telling([run, other]) for other in group) else []
        else:
            groups.append([run])
    taken, functions = set[str](), []
    for group in groups:
        name = _unused(slug(PurePosixPath(group[0].entry.script).stem).replace(".", "_") or "experiment", taken)
        shown = visible(group[0].probe.parameters)
        differing = [own for own in telling(group) if own in shown and own not in group[0].counts]
        labels = [
            "_".join([name, *filter(None, (_label(shown[own], run.setting[own]) for own in differing))])
            for run in group
        ]
        experiments = [name] if len(group) == 1 else [_unused(label[:80], taken) for label in labels]
        functions.append(ScriptFunction(name, dict(zip(experiments, group, strict=True))))
    return functions


def _one_function(first: ScriptRun, other: ScriptRun) -> bool:
    same = (first.entry.script, first.entry.steps[:-1], first.until) == (
        other.entry.script,
        other.entry.steps[:-1],
        other.until,
    )
    if not same or first.setting.keys() != other.setting.keys():
        return False
    differing = set(telling([first, other]))
    # Where the commands differ and no parameter does, the script reads its arguments in some way of its own.
    parsed = any(flag.source == "flag" for flag in first.probe.parameters.values()) or first.entry == other.entry
    return parsed and all(own in visible(first.probe.parameters) or "config" not in own.lower() for own in differing)


def _label(name: str, value: Any) -> str:
    if isinstance(value, bool):
        return name if value else ""
    return slug(value if isinstance(value, str) else f"{name} {value}").replace(".", "_")


def _unused(name: str, taken: set[str]) -> str:
    stem = name if name.isidentifier() and not keyword.iskeyword(name) else f"run_{name}"
    name = next(each for each in (stem, *(f"{stem}_{n}" for n in range(2, len(taken) + 3))) if each not in taken)
    taken.add(name)
    return name


def module_text(functions: Sequence[ScriptFunction], steps: Mapping[str, list[dict[str, Any]]]) -> str:
    """`steps` has each function's, as the harness takes them."""
    return "\n\n".join([_HEAD, *("\n".join(_function_lines(each, steps[each.name])) + "\n" for each in functions)])


def _function_lines(function: ScriptFunction, steps: list[dict[str, Any]]) -> Iterator[str]:
    defaults = function.params(function.first)
    yield f"def {function.name}({', '.join(f'{name}={value!r}' for name, value in defaults.items())}):"
    yield f"    # {re.sub(r'[^ -~]', '?', str(function.first.entry))}"
    scripts = (
        ", ".join(f"{key}={value!r}" for key, value in step.items() if value not in (None, [], ".")) for step in steps
    )
    yield f"    _steps = [{', '.join(f'_running.Script({script})' for script in scripts)}]"
    values = ", ".join(f"{own!r}: {name}" for own, name in function.parameters.items())
    yield f"    _found = _running.run(_steps, {{{values}}}{', seed' * function.random})"
    yield from ["    _names = {", *(f"        {name!r}: {own!r}," for own, name in function.names.items()), "    }"]
    yield "    return {name: _found[own] for name, own in _names.items() if own in _found}"


def details_of(function: ScriptFunction, run: ScriptRun, returned: Sequence[str]) -> str | None:
    """What the code says of its parameters, and what those of the `returned` numbers are that no claim explains."""
    flags = run.probe.parameters
    helps = {name: " ".join(flags[own].help.split()) for own, name in function.parameters.items()}
    lines = [f"- `{name}`: {re.sub(r' *[(]default[^)]*[)]+s?[)]?', '', text)}" for name, text in helps.items() if text]
    lines += ["- `seed`: the seed of all its random numbers, which need not be the reference's."] * function.random
    meanings = {
        name: run.probe.numbers[own].meaning for own, name in function.names.items() if own in run.probe.numbers
    }
    lines += [f"- It returns `{name}`: {meanings[name]}." for name in returned if meanings.get(name)]
    return "\n".join(lines) or None
