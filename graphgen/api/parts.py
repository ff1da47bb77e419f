"""`graphgen.parts`."""

from pathlib import Path

from graphgen.contracts import KINDS
from graphgen.errors import GraphgenError
from graphgen.library import published
from graphgen.library.parts import PartSummary, search
from graphgen.model.contracts import CATEGORIES
from graphgen.model.validation import did_you_mean


def parts(
    query: str = "",
    *,
    category: str | None = None,
    kind: str | None = None,
    interface: str = "",
    graph: str | None = None,
    limit: int = 20,
    library: str | Path | None = None,
) -> list[PartSummary]:
    """Search the library's tasks and groups, best first. `interface` is words of a symbol, parameter or result."""
    graphs, tags = published(library), {"category": category, "kind": kind, "graph": graph}
    choices: dict[str, list[str]] = {
        "category": list(CATEGORIES),
        "kind": ["group", *KINDS],
        "graph": [path.name.lower() for path in graphs],
    }
    for key, value in tags.items():
        if value and value.strip().lower() not in choices[key]:
            fix = did_you_mean(value, choices[key]) or f"Use one of: {', '.join(choices[key][:20])}."
            raise GraphgenError(f'there is no {key} "{value}"', fix=fix)
    return search(graphs, query, interface=interface, tags=tags, limit=limit)
