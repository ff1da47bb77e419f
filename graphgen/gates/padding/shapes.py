"""The same command, symbol, file or tests."""

import re
from collections.abc import Callable, Hashable, Iterator
from typing import Any

from graphgen.gates.framework.subject import Subject
from graphgen.gates.padding.overlap import Overlap, sharing
from graphgen.gates.static.cases import canonical
from graphgen.model.contracts import Pytest, Result
from graphgen.model.tree import Node


def _command(text: str) -> Hashable:
    """Without what changes nothing: quotes, spacing, comments, and a `true` on either side."""
    text = re.sub(r"(?<!\S)#[^\"'\n]*$", "", text, flags=re.MULTILINE)
    text = re.sub(r"\A\s*(?:true|:)\s*(?:&&|;)|&&\s*(?:true|:)\s*\Z", "", text)
    words = re.findall(r"[^\s\"';]+", text)
    return tuple(re.sub(r"^python3[.\d]*$", "python", word).removeprefix("./") for word in words)


SAME: dict[str, Callable[[Any], Hashable]] = {
    "command": lambda check: _command(check.run),
    "exists": lambda check: check.symbol,
    "artifact": lambda check: (_command(check.run), check.path),
    "pytest": lambda check: check.tests,
}
"""What makes two contracts of a kind the same. For a kind that is not here it is every key but the limits."""


def _whole(check: Any) -> Hashable:
    return canonical(check.model_dump(exclude={"seconds", "tolerance", "draws"}))


def overlaps(subject: Subject) -> Iterator[Overlap]:
    checks = [(leaf, check) for leaf, check in subject.checked if not isinstance(check, Result)]
    for leaves in sharing(((check.kind, SAME.get(check.kind, _whole)(check)), leaf) for leaf, check in checks).values():
        yield Overlap(leaves, "repeat(s) the contract of")
    yield from _tests(subject, [(leaf, check) for leaf, check in checks if isinstance(check, Pytest)])


def _tests(subject: Subject, checks: list[tuple[Node, Pytest]]) -> Iterator[Overlap]:
    runs = {check.tests: leaf for leaf, check in checks}
    for leaf, check in checks:
        for cut in re.finditer(r"::|\[", check.tests):
            if whole := runs.get(check.tests[: cut.start()]):
                yield Overlap((whole, leaf), "run(s) tests that are already run by", "Remove it, or split the file.")
    files = {tests.partition("::")[0] for tests in runs}
    content = {name: (subject.folder.path / name).read_bytes().split() for name in files if _is_file(subject, name)}
    keyed = (
        ((tuple(content[name]), chosen), leaf)
        for leaf, check in checks
        for name, _, chosen in [check.tests.partition("::")]
        if name in content
    )
    for leaves in sharing(keyed).values():
        yield Overlap(leaves, "run(s) a copy of the tests of")


def _is_file(subject: Subject, name: str) -> bool:
    return name.startswith("checks/") and (subject.folder.path / name).is_file()
