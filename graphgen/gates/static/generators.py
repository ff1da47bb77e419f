"""A generator that a graph names must be there."""

from collections.abc import Iterator

from graphgen.gates.framework.subject import Fault, Subject, error
from graphgen.model.draws import Draws, Generator
from graphgen.model.folder import GraphFolder
from graphgen.model.tree import Node


def missing_module(folder: GraphFolder, symbol: str) -> str | None:
    """The file that a function of the graph's own should be in, if it is not there."""
    path = symbol.partition(":")[0].replace(".", "/")
    names = (f"{root}{path}{end}" for root in ("", "reference/") for end in (".py", "/__init__.py"))
    return None if any((folder.path / name).is_file() for name in names) else f"{path}.py"


def missing_generator(subject: Subject, leaf: Node, draws: Draws | None) -> Iterator[Fault]:
    if isinstance(draws, Generator) and (path := missing_module(subject.folder, draws.generator)):
        message = f'"{leaf.id}" draws from {draws.generator}, but there is no {path}'
        yield error(leaf, ("check",), message, "Put the generator in checks/, as `checks.module:function`.")
