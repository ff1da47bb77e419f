"""Submissions that do no work: they return constants, and the numbers that the paper prints."""

from collections.abc import Iterable, Iterator
from typing import Any

from graphgen.executor.grading import Grading
from graphgen.gates.dynamic import runner
from graphgen.gates.static.cases import plain
from graphgen.model.contracts import Recitation
from graphgen.model.results import TaskResult
from graphgen.model.tree import Node

_MODULE = """
nan, inf, nanj, infj = float("nan"), float("inf"), complex("nanj"), complex("infj")
ANSWERS = {answers!r}


class Anything:
    def __init__(self, name):
        self._name = name

    def __getattr__(self, name):
        return __getattr__(name)

    def __call__(self, *args, **keywords):
        if self._name[:1].isupper() and {objects!r}:
            return Anything("instance")
        for wanted, answer in ANSWERS:
            if all(repr(keywords.get(key)) == repr(value) for key, value in wanted.items()):
                break
        return answer


def __getattr__(name):
    if name.startswith("_"):
        raise AttributeError(name)
    return Anything(name)
"""


def files(symbols: Iterable[str], answers: Recitation, *, objects: bool = False) -> dict[str, str]:
    """Modules in which every name is a function that gives these answers, or with `objects` a class of such."""
    source = _MODULE.format(answers=answers, objects=objects)
    made: dict[str, str] = {}
    for module, _, name in (symbol.partition(":") for symbol in symbols):
        file, head = f"{module.replace('.', '/')}/__init__.py", name.partition(".")[0]
        made[file] = made.get(file, source) + f"\n{head} = Anything({head!r})\n"
    return made


def constants(known: list[Any]) -> Iterator[Any]:
    """Each answer that is known, and zeros in the shape of one."""
    answers = list(map(plain, known))
    yield from answers
    yield _zeros(answers[0] if answers else 0)


def _zeros(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _zeros(item) for key, item in value.items()}
    return list(map(_zeros, value)) if isinstance(value, list) else "" if isinstance(value, str) else 0


def best(base: Grading, leaf: Node, submissions: list[dict[str, str]]) -> TaskResult:
    """What the first of these to pass gets."""
    for files in submissions:
        if (result := runner.graded(base, leaf, files)).status in ("passed", "error"):
            return result
    return TaskResult(status="failed")
