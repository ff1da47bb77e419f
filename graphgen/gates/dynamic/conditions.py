"""All that an outcome depends on, by which the cache knows it. Titles, weights and most overlays are not among it."""

import functools
from collections.abc import Iterator
from importlib.metadata import version
from typing import Any

from graphgen.code_digest import code_digest
from graphgen.executor.grading import Grading
from graphgen.executor.seeds import digest_of
from graphgen.model.contracts import Contract, Result
from graphgen.model.tree import Node

# The gates may not import these. All else keys the cache, so a new package does so without being listed.
_ABOVE_THE_GATES = ("cli", "api", "interop", "views", "evaluation", "generator", "library")
_LIBRARIES_THAT_GRADE = ("jsonschema", "networkx", "numpy", "pydantic", "pytest", "pyyaml")


def of_graph(base: Grading) -> str:
    """For what depends on every task."""

    def work() -> str:
        checks = [(leaf.id, leaf.task.check.model_dump_json()) for leaf in base.folder.tree.leaves if leaf.task.check]
        rivals = [_rivals(base, check) for check in base.folder.tree.checks]
        experiments = base.folder.graph.model_dump_json(include={"experiments"})
        return digest_of(_surroundings(base), base.code.digest(), experiments, checks, rivals)

    return base.lasting.get("graph's conditions", work)


def of_task(base: Grading, leaf: Node) -> str:
    """For the grading of one task. Where it is not plain what a contract reads, that is taken to be everything."""
    folder, check = base.folder, leaf.task.check
    assert check is not None
    chain = check.chain(folder) if isinstance(check, Result) else []
    if check.in_process or not check.tested(folder) or any(each.run or each.controls for each in chain):
        return digest_of(of_graph(base), leaf.id, check.model_dump_json())
    stated = [each.model_dump_json(exclude={"details"}) for each in (check, *chain)]
    mentions = _names([each.model_dump(mode="json", exclude={"details", "kind"}) for each in (check, *chain)])
    # One task's `agree` changes what all keep of an experiment, and the seeds of every variant.
    agreed = sorted(
        {(c.experiment, c.agree) for c in folder.tree.checks if chain and isinstance(c, Result) and c.agree}
    )
    return digest_of(_surroundings(base), base.code.digest(mentions), leaf.id, stated, agreed, _rivals(base, check))


def _names(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        yield from (name for part in (value.values() if isinstance(value, dict) else value) for name in _names(part))


def _rivals(base: Grading, check: Contract) -> str:
    names = check.agreement.nearer_than if isinstance(check, Result) else ()
    return base.folder.digest_of(f"checks/impostors/{name}" for name in names)


def _surroundings(base: Grading) -> list[Any]:
    def work() -> list[Any]:
        folder, site = base.folder, base.site
        return [
            folder.digest_of(["claims.yaml", "inputs"]),
            folder.graph.environment.model_dump_json(),
            folder.reference is not None,
            sorted(site.runtime().packages.items()),
            site.mounts().names,
            site.builds(),
            site.name,
            _own_code(),
        ]

    return base.lasting.get("surroundings", work)


@functools.cache
def _own_code() -> list[str]:
    return [code_digest(_ABOVE_THE_GATES), *map(version, _LIBRARIES_THAT_GRADE)]
