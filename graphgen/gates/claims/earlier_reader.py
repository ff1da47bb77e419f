"""Keep the grounding of a published ledger that another version of the reader wrote.

That reader is not here to be run, and anyone can write its name in a ledger. So the claims must be those of a ledger
that is known to have passed, the paper must be the same file, and it must still print every number where they say.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from graphgen.gates.framework.subject import Fault, Spot, counted, listed
from graphgen.model.ledger import Claim, Ledger, Place
from graphgen.reading import Paper
from graphgen.reading.numbers import normal, numbers_in, parse_cell
from graphgen.reading.text import blocks_at, texts_of


def vouching(ledger: Ledger, paper: Ledger, grounded: Iterable[Ledger]) -> Ledger | None:
    """The one of the `grounded` ledgers that has the same claims, if another reader took them from this paper."""
    today = paper.sources[0]
    if len(ledger.sources) != 1 or ledger.sources[0].sha256 != today.sha256 or ledger.sources[0].reader == today.reader:
        return None
    return next((twin for twin in grounded if (twin.sources, twin.claims) == (ledger.sources, ledger.claims)), None)


def faults_of(ledger: Ledger, paper: Paper) -> Iterator[Fault]:
    @cache
    def text_at(position: Place) -> str:
        return _compact(" ".join(text for block in blocks_at(paper.document, position) for text in texts_of(block)))

    fix = "To take today's reading, run `graphgen claims PAPER --out claims.yaml` and publish a new version."
    numeric = [claim for claim in ledger.claims if claim.value is not None and claim.kind != "point"]
    if unprinted := [claim.id for claim in numeric if not _is_printed(claim, text_at(claim.position))]:
        message = f"the paper does not print {counted(len(unprinted), 'number')} of the ledger: {listed(unprinted)}"
        yield Fault(message, fix, Spot(("claims",), "claims.yaml"), claims=tuple(unprinted))
    own, read = ({c.id: c.value for c in each.claims if _is_required(c)} for each in (ledger, paper.ledger))
    if changed := [name for name in own | read if own.get(name) != read.get(name)]:
        readers = f"{paper.ledger.sources[0].reader} reads {counted(len(changed), 'cell')} of the main text"
        message = f"{readers} otherwise than {ledger.sources[0].reader}, which wrote this ledger: {listed(changed)}"
        yield Fault(message, fix, Spot(("sources",), "claims.yaml"), severity="warning")


def _is_required(claim: Claim) -> bool:
    return claim.kind == "cell" and claim.part == "main"


def _is_printed(claim: Claim, text: str) -> bool:
    """Versions differ in where they cut and join cells, so only the leading number is looked for."""
    printed = normal(claim.printed or "")
    found = re.search(r"\d+(?:\.\d+)?|\.\d+", printed)
    readings = [*parse_cell(printed), *parse_cell(printed, decimal_comma=True), *numbers_in(printed)]
    return bool(found and found[0] in text) and any(each.value == claim.value for each in readings)


def _compact(text: str) -> str:
    return normal(text).replace(" ", "")
