"""A generator that a graph names must be there."""

from collections.abc import Iterator

from graphgen.gates.framework.subject import Fault, Subject, error
from graphgen.model.draws import Draws, Generator
from graphgen.model.tree import Node


def missing_generator(subject: Subject, leaf: Node, draws: Draws | None) -> Iterator[Fault]:
    if isinstance(draws, Generator):
        path = draws.generator.partition(":")[0].replace(".", "/")
        names = (f"{root}{path}{end}" for root in ("", "reference/") for end in (".py", "/__init__.py"))
        if not any((subject.folder.path / name).is_file() for name in names):
            message = f'"{leaf.id}" draws from {draws.generator}, but there is no {path}.py'
            yield error(leaf, ("check",), message, "Put the generator in checks/, as `checks.module:function`.")
