"""A leaderboard as CSV, Markdown and a page."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from graphgen.evaluation.batch.by_task import TaskRate
from graphgen.evaluation.batch.leaderboard import RESAMPLES, Leaderboard, LeaderboardRow, Mean
from graphgen.evaluation.batch.paired import PairedDifference
from graphgen.evaluation.batch.records import Row
from graphgen.evaluation.batch.replication import Replication
from graphgen.evaluation.plans.summary import markdown_table
from graphgen.evaluation.spreadsheet import write_table
from graphgen.files import write_file
from graphgen.model.contracts import CATEGORIES
from graphgen.views import html
from graphgen.views.leaderboard_data import leaderboard_data
from graphgen.views.wording import count, dollars, duration

HEADS = ("Rank", "Name", "Score", "Confirmed", "All or nothing", "Time", "Tokens", "Cost", "Covers")
_SPLITS: dict[str, Callable[[LeaderboardRow], Mapping[str, Mean]]] = {
    "category": lambda standing: standing.categories,
    "graph": lambda standing: standing.graphs,
}
_MEANS = ("score", "confirmed_score", "reward")
_COUNTS = ("jobs", "errors", "missing", "tokens_in", "tokens_out", "seconds", "agent_seconds", "cost")


def write_leaderboard(
    board: Leaderboard, out: Path, rows: Sequence[Row] = (), rates: Mapping[str, Sequence[TaskRate]] | None = None
) -> None:
    """The page links to those of the jobs in `rows`."""
    _write_tables(board, out)
    write_file(out / "leaderboard.md", "\n".join(_markdown(board)) + "\n")
    page = html.render(
        "leaderboard.html",
        board=board,
        fidelity=fidelity(board),
        notes=notes(board),
        replications=replication_lines(board),
        plain=[HEADS, *(row(board, each) for each in board.standings)],
        data=leaderboard_data(board, rows, rates or {}),
    )
    write_file(out / "leaderboard.html", page)


def _write_tables(board: Leaderboard, out: Path) -> None:
    whole = fidelity(board)

    def write(name: str, columns: Sequence[str], rows: Iterable[tuple[Sequence[object], str | None]]) -> None:
        """Each row comes with its graph, if it is about one."""
        labelled = ([*cells, board.level, board.fidelity.get(graph or "", whole)] for cells, graph in rows)
        write_table(out / f"{name}.csv", [*columns, "level", "fidelity"], labelled)

    means = [f"{mean}{end}" for mean in _MEANS for end in ("", "_low", "_high")]
    ranked = ((_csv_row(each), None) for each in board.standings)
    write("leaderboard", ["name", "rank", *means, "graphs", "scored", *_COUNTS], ranked)
    for split, read in _SPLITS.items():
        rows = (
            ([each.name, key, *mean.model_dump().values()], key if split == "graph" else None)
            for each in board.standings
            for key, mean in read(each).items()
        )
        write(f"by-{split}", ["name", split, "score", "score_low", "score_high", "graphs", "scored"], rows)
    differences = ((list(each.model_dump().values()), None) for each in board.differences)
    write("differences", ["first", "second", "difference", "low", "high", "graphs", "pairs"], differences)


def _csv_row(standing: LeaderboardRow) -> list[object]:
    means = [getattr(getattr(standing, mean), part) for mean in _MEANS for part in ("value", "low", "high")]
    covered = [standing.score.graphs, standing.score.tries]
    return [standing.name, standing.rank, *means, *covered, *(getattr(standing, key) for key in _COUNTS)]


def _markdown(board: Leaderboard) -> Iterator[str]:
    yield from ("# Leaderboard", "", *markdown_table(HEADS, [row(board, each) for each in board.standings]), "")
    yield " ".join(notes(board))
    if board.differences:
        heads = ["First", "Second", "Paired difference", "Pairs"]
        yield from ("", "## Each against the next", "", *markdown_table(heads, list(map(_pair, board.differences))))
    for split, (keys, read) in _splits(board).items():
        rows = [[each.name, *(_cell(read(each).get(key)) for key in keys)] for each in board.standings]
        yield from ("", f"## By {split}", "", *markdown_table(["Name", *keys], rows))
    if lines := replication_lines(board):
        yield from (
            "",
            "## Replication",
            "",
            *markdown_table(["Findings with no reference"], [[line] for line in lines]),
        )


def _splits(board: Leaderboard) -> dict[str, tuple[list[str], Callable[[LeaderboardRow], Mapping[str, Mean]]]]:
    kinds: list[str] = [kind for kind in CATEGORIES if any(kind in each.categories for each in board.standings)]
    return {"category": (kinds, _SPLITS["category"]), "graph": (list(board.graphs), _SPLITS["graph"])}


def row(board: Leaderboard, standing: LeaderboardRow) -> list[str]:
    means = [spelt(getattr(standing, mean)) for mean in _MEANS]
    time = duration(standing.seconds + (standing.agent_seconds or 0))
    spent = [time, tokens(standing), "-" if standing.cost is None else dollars(standing.cost)]
    return [str(standing.rank or "-"), standing.name, *means, *spent, covers(board, standing)]


def _pair(each: PairedDifference) -> list[object]:
    return [each.first, each.second, spelt(each), each.pairs]


def spelt(mean: Mean | PairedDifference) -> str:
    if mean.value is None:
        return "-"
    return f"{mean.value:.3f}" + ("" if mean.low is None else f" ({mean.low:.2f} to {mean.high:.2f})")


def _cell(mean: Mean | None) -> str:
    return "-" if mean is None or mean.value is None else f"{spelt(mean)}, n={mean.tries}"


def tokens(standing: LeaderboardRow) -> str:
    return "-" if standing.tokens_in is None else f"{standing.tokens_in:,} in, {standing.tokens_out:,} out"


def covers(board: Leaderboard, standing: LeaderboardRow) -> str:
    parts = [
        f"{standing.score.graphs} of {count(len(board.graphs), 'graph')}",
        f"{standing.score.tries} of {standing.jobs} jobs",
    ]
    parts += [count(standing.errors, "error")] if standing.errors else []
    return ", ".join([*parts, *([f"{standing.missing} missing"] if standing.missing else [])])


def fidelity(board: Leaderboard) -> str:
    """That of all its graphs, or `mixed`."""
    kinds = set(board.fidelity.values()) or {"full"}
    return kinds.pop() if len(kinds) == 1 else "mixed"


def labels(board: Leaderboard) -> list[str]:
    """What every score on it must be read with."""
    drafts = ["These graphs were run as drafts."] if board.draft else []
    return [f"Level: {board.level}. Fidelity: {fidelity(board)}.", *drafts, *scaled_note(board)]


def scaled_note(board: Leaderboard) -> list[str]:
    scaled = ", ".join(graph for graph, fidelity in board.fidelity.items() if fidelity == "scaled")
    return [f"Scaled, with most results held to a reference and not to the paper: {scaled}."] if scaled else []


def replication_lines(board: Leaderboard) -> list[str]:
    def said(each: Replication) -> Iterator[str]:
        by = f"is replicated by {', '.join(each.replicated_by)}" if each.replicated_by else "is not replicated"
        yield f'In {each.graph}, "{each.task}" {by}.'
        yield from (f"{name} {why}." for name, why in each.others.items())

    return [" ".join(said(each)) for each in board.replications]


def notes(board: Leaderboard) -> list[str]:
    return [
        *labels(board),
        f"{count(len(board.graphs), 'graph')}, {count(board.repeats, 'repeat')} each, seed {board.seed}.",
        "A mean counts each graph alike, over its n scored jobs. Errors and missing submissions are in no mean, and a"
        " name with either has no rank.",
        f"Intervals are 95%, from {RESAMPLES:,} resamples of the graphs and of their tries.",
    ]
