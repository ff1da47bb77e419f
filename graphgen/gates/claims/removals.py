"""Check the amendments that take claims out of a ledger, since each makes the denominator smaller."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from graphgen.model.ledger import Claim, Ledger
from graphgen.reading.tables.vocabulary import METRIC, is_round, names_setting

_WAIVE = "If it is a result that the graph does not check, waive it with the true reason."


def refusals(ledger: Ledger, doubtful: Collection[str]) -> Iterator[tuple[str, tuple[str, str]]]:
    """Each removed claim that may be a result, with the problem and its fix. `doubtful` names tables."""
    removed = ledger.removed()
    kept = defaultdict[tuple[object, ...], int](int)
    for claim in ledger.claims:
        for line in _lines(claim):
            kept[line] += claim.id not in removed
    for claim in (claim for claim in ledger.claims if claim.id in removed):
        if claim.kind in ("figure", "algorithm"):
            yield claim.id, (f"removes a whole {claim.kind}", "Cover it, or waive it with the true reason.")
        elif claim.kind == "cell" and (why := _why_a_result(claim, claim.group in doubtful, kept)):
            yield claim.id, (f"removes {claim.printed}, {why}", _WAIVE)


def _lines(claim: Claim) -> list[tuple[object, ...]]:
    return [(claim.group, "row", claim.row), (claim.group, "column", claim.column)]


def _why_a_result(claim: Claim, in_doubt: bool, kept: dict[tuple[object, ...], int]) -> str | None:
    if claim.spread is not None:
        return "which has a spread, as only a result does"
    if in_doubt:
        return None
    whole = [labels for line, labels in zip(_lines(claim), (claim.row, claim.column), strict=True) if not kept[line]]
    if not whole:
        return "but leaves other numbers of both its row and its column"
    names = [" ".join(labels[-1:]) for labels in whole]
    if all(METRIC.search(name) for name in names):
        return f'which stands under the measure "{names[0]}"'
    looks_chosen = is_round(claim.printed or "") and ((claim.precision or 0) >= 1 or _has_one_digit(claim))
    return None if looks_chosen or any(map(names_setting, names)) else "which is not round, and has no setting's name"


def _has_one_digit(claim: Claim) -> bool:
    return len(f"{abs(claim.value or 0):e}".partition("e")[0].rstrip("0.")) <= 1
