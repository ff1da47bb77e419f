"""A graph's tasks as cards, with the words to find each by. Nothing hidden is among them."""

from collections.abc import Iterator
from pathlib import Path

from graphgen.errors import GraphgenError
from graphgen.library.parts.summary import PartSummary
from graphgen.model.faults import require_sound
from graphgen.model.folder import load_graph

_MOST_SIGNATURES = 12


def describe(path: Path) -> Iterator[tuple[PartSummary, str]]:
    """Each part and its further words. A graph that is not as it was published has none to lend."""
    try:
        folder = load_graph(path)
        require_sound(folder)
        report = folder.report()
        if report is None or report.digest != folder.digest:
            return
    except GraphgenError:
        return
    signatures = {leaf: leaf.task.check.signatures(folder) if leaf.task.check else [] for leaf in folder.tree.leaves}
    for node in folder.tree.nodes:
        # A borrowed part is listed where it came from.
        if node.task.source:
            continue
        leaves, check = node.leaves(), node.task.check
        card = PartSummary(
            source=f"{folder.graph.id}#{node.id}",
            digest=folder.digest,
            verdict=report.verdict,
            title=" ".join(node.task.title.split()),
            kind=check.kind if check else "group",
            categories=sorted({leaf.category for leaf in leaves if leaf.category}),
            signatures=list(dict.fromkeys(each for leaf in leaves for each in signatures[leaf]))[:_MOST_SIGNATURES],
            needs=list(dict.fromkeys(need for holder in node.lineage() for need in holder.task.needs)),
            leaves=len(leaves),
        )
        context = [holder.task.title for holder in node.lineage() if holder is not node]
        yield card, " ".join([node.task.details or "", *context, folder.graph.title])
