"""One snippet as a graph of its own, posed as the benchmark poses it: with all the other code in view."""

from pathlib import Path
from posixpath import dirname

from graphgen.contracts.snippet import Snippet
from graphgen.contracts.snippet.splicing import PRELOAD, original_of
from graphgen.files import write_file
from graphgen.interop.researchcodebench.masking import mask_one
from graphgen.model.blocks import TAG, lines_of
from graphgen.model.folder import GraphFolder, load_graph, save_graph


def snippets_of(folder: GraphFolder) -> dict[str, Snippet]:
    return {leaf.id: leaf.task.check for leaf in folder.tree.leaves if isinstance(leaf.task.check, Snippet)}


def write_single(folder: GraphFolder, task: str, into: Path) -> GraphFolder:
    """The result gives away the problem's other snippets, so it is for one episode only."""
    leaf, checks = folder.tree.by_id[task], snippets_of(folder)
    check = checks[task]
    home = dirname(check.tests).removeprefix("checks")
    folder.copy([f"inputs{home}", f"starter{home}", f"checks{home}", f"checks/{PRELOAD}.py", "audit.json"], into)
    for file in {other.file for other in checks.values() if other.tests == check.tests}:
        lines = lines_of((into / "checks" / file).read_bytes())
        write_file(into / "starter" / file, "".join(f"{line}\n" for line in lines if not TAG.fullmatch(line)))
    lines, block = original_of(folder, check)
    write_file(into / "starter" / check.file, mask_one(lines, block))
    # The starter has no other tags, so the original keeps none: blocks of one name are told apart by their order.
    kept = (line for at, line in enumerate(lines) if at in (block.start, block.end) or not TAG.fullmatch(line))
    write_file(into / "checks" / check.file, "\n".join(kept) + "\n")
    alone = {"check": check.model_copy(update={"occurrence": 1}), "details": None, "weight": 1, "needs": ()}
    problem = leaf.parent.task if leaf.parent else folder.graph
    graph = {"title": problem.title, "details": problem.details, "tasks": (leaf.task.model_copy(update=alone),)}
    save_graph(into, folder.graph.model_copy(update=graph), folder.ledger)
    return load_graph(into)
